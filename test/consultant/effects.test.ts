// Runs the consultant's lines in a folder made for the purpose, and looks at what they did to it.
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { loadConsultant } from "../../src/consultant/index.ts";
import { bundledModels } from "../../src/node/models.ts";

const consultant = await loadConsultant(bundledModels);

const FILES = {
  "a.txt": "one\n",
  "b.txt": "two\n",
  "my notes.txt": "mine\n",
  "list.txt": "pear\n\napple 1.5\npear\nfig 125\n",
  "pets.txt": "a cat catalogue\n",
  "backup/kept.txt": "kept\n",
  "logs/new.log": "new\n",
  "logs/old.log": "old\n",
  "logs/old.tmp": "old\n",
  "logs/deep/deep.log": "deep\n",
};
const GONE = undefined;

let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "utterly-ask-"));
  const fortyDaysAgo = new Date(Date.now() - 40 * 24 * 3600 * 1000);
  for (const [name, text] of Object.entries(FILES)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    if (name.includes("old")) utimesSync(path, fortyDaysAgo, fortyDaysAgo);
  }
});
afterEach(() => rmSync(folder, { recursive: true }));

function contents() {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Runs the last answer's line, once it is seen to use only file tools and to name no path outside the folder. */
function run(questions) {
  const conversation = consultant.converse();
  const { example } = [questions]
    .flat()
    .map((question) => conversation.ask(question))
    .at(-1);
  const unquoted = example.replace(/'[^']*'/g, "''");
  for (const part of unquoted.split("|"))
    expect(part).toMatch(/^ ?(?:cat|chmod|cp|echo|find|grep|mkdir|mv|rm|sed|sort|truncate|uniq|wc) /);
  expect(unquoted).not.toMatch(/[ >]\/|[~$`;&]/);
  expect(example).not.toContain("..");
  return execFileSync("sh", ["-c", example], {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: process.env.PATH, LC_ALL: "C" },
  });
}

// The lines are for GNU tools.
describe.skipIf(process.platform !== "linux")("a filled-in line does what was asked, and nothing else", () => {
  test.each([
    ["Add a.txt to the end of b.txt", { "b.txt": "two\none\n" }],
    ["append to a.txt the file b.txt", { "a.txt": "one\ntwo\n" }],
    ['add "it is $5; ok" to a.txt', { "a.txt": "one\nit is $5; ok\n" }],
    ['write "two" in a.txt', { "a.txt": "one\ntwo\n" }],
    ["hey, sorry, dumb question: how do i get rid of b.txt? thx", { "b.txt": GONE }],
    ["combine a.txt and b.txt into c.txt", { "c.txt": "one\ntwo\n" }],
    ["make a copy of a.txt called c.txt", { "c.txt": "one\n" }],
    ["copy to c.txt from b.txt", { "c.txt": "two\n" }],
    ["copy kept.txt from backup/ to here", { "kept.txt": "kept\n" }],
    ["copy the contents of backup/ to logs/", { "logs/kept.txt": "kept\n" }],
    ["overwrite a.txt with b.txt", { "a.txt": "two\n" }],
    ["restore b.txt from a.txt", { "b.txt": "one\n" }],
    ['rename "my notes.txt" to c.txt', { "my notes.txt": GONE, "c.txt": "mine\n" }],
    ["put a.txt in the backup folder", { "a.txt": GONE, "backup/a.txt": "one\n" }],
    ["move everything from backup/ to logs/", { "backup/kept.txt": GONE, "logs/kept.txt": "kept\n" }],
    ["replace 1.5 with 2.0 in list.txt", { "list.txt": "pear\n\napple 2.0\npear\nfig 125\n" }],
    ["delete the lines containing pear from list.txt", { "list.txt": "\napple 1.5\nfig 125\n" }],
    ["delete the word cat from pets.txt", { "pets.txt": "a  catalogue\n" }],
    ["replace the word cat with dog in pets.txt", { "pets.txt": "a dog catalogue\n" }],
    ["delete the first two lines of list.txt", { "list.txt": "apple 1.5\npear\nfig 125\n" }],
    ["delete lines 2-4 of list.txt", { "list.txt": "pear\nfig 125\n" }],
    ["get rid of the empty lines in list.txt", { "list.txt": "pear\napple 1.5\npear\nfig 125\n" }],
    ["sort list.txt in place", { "list.txt": "\napple 1.5\nfig 125\npear\npear\n" }],
    ["append the contents of a.txt to b.txt", { "b.txt": "two\none\n" }],
    ["I've got a folder named backup. How do I delete it?", { "backup/kept.txt": GONE }],
    ["delete everything in a.txt", { "a.txt": "" }],
    ["delete old.log in logs/", { "logs/old.log": GONE }],
    ["delete the files in logs/", { "logs/new.log": GONE, "logs/old.log": GONE, "logs/old.tmp": GONE }],
    ["delete files older than 2 weeks in logs/", { "logs/old.log": GONE, "logs/old.tmp": GONE }],
    ["delete files older than 8 weeks in logs/", {}],
    ["delete .tmp files older than 30 days in logs/", { "logs/old.tmp": GONE }],
    [
      ["find *.log in logs/", "delete them"],
      { "logs/new.log": GONE, "logs/old.log": GONE, "logs/deep/deep.log": GONE },
    ],
    [["show line 1 of list.txt", "delete it"], { "list.txt": "\napple 1.5\npear\nfig 125\n" }],
    [["count the lines in a.txt", "save that to c.txt"], { "c.txt": "1 a.txt\n" }],
    [["append a.txt to b.txt", 'and "my notes.txt"'], { "b.txt": "two\nmine\n" }],
  ])("%j", (questions, changes) => {
    run(questions);
    expect(contents()).toEqual({ ...FILES, ...changes });
  });

  test("deleting the duplicate lines that were found leaves the file", () => {
    expect(run(["Find the duplicate lines in list.txt", "delete them"])).toBe("\napple 1.5\nfig 125\npear\n");
    expect(contents()).toEqual(FILES);
  });

  test("deleting the files in a folder that was spoken of keeps the folder", () => {
    run("I have a folder called backup, how do I delete the files in it");
    expect(readdirSync(join(folder, "backup"))).toEqual([]);
  });

  test("emptying a folder keeps it", () => {
    run("empty the folder logs");
    expect(readdirSync(join(folder, "logs"))).toEqual([]);
  });

  test("files smaller than a megabyte are found, though they are not empty", () => {
    expect(run("find files smaller than 1MB in backup/")).toBe("backup/kept.txt\n");
  });

  test("a private file is closed to others", () => {
    run("make a.txt private");
    expect(statSync(join(folder, "a.txt")).mode & 0o077).toBe(0);
  });
});

import { chmodSync, chownSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { chat, example, scratch, utterly } from "../command.ts";

const A = chat("*CHI:\tshe is singing .");
const B = chat("*CHI:\tthey are eating .");
const GROUP = readFileSync(new URL("../../models/measures/enni.json", import.meta.url), "utf8");
const CALLS = example("lattices/calls.jsonl");

const read = (...path) => readFileSync(join(...path), "utf8");
const modeOf = (...path) => statSync(join(...path)).mode & 0o777;
const contents = (cwd) => Object.fromEntries(readdirSync(cwd).map((name) => [name, read(cwd, name)]));
const run = (call, cwd) => utterly(call.replace("CALLS", CALLS).split(" "), { cwd });

describe("a slip of the hand", () => {
  const FILES = {
    "a.cha": A,
    "b.cha": B,
    "a.txt": "the dog ran\n",
    "b.txt": "the cat sat\n",
    "talk.txt": "Child: hello\nMother: hi\n",
    "talk.csv": "file,speaker,text\nx,Child,hello\n",
    "children.csv": "id,age\n1,30\n",
    "clinic.json": GROUP,
    "lab.rules": "",
    "story.txt": "The hen laid an egg.\nThen she sat on it.\n",
    "ages.csv": "file,age,group\na.cha,30,TD\n",
    "names.csv": "child,school\nAnn,Elm\n",
    "excel.csv": "id;age\n1;30\n",
    "words.csv": "file,line,lemma,upos\na.cha,7,she,PRON\n",
    "index.html": "<!doctype html>\n<h1>Our lab</h1>\n",
  };

  test.each([
    ["measure -o a.cha b.cha", "a.cha"],
    ["parse -o a.cha b.cha", "a.cha"],
    ["measure -o a.txt b.txt talk.txt", "a.txt"],
    ["convert -o a.cha b.cha a.txt", "a.cha"],
    ["convert b.cha -o a.cha", "a.cha"],
    ["convert --output=a.cha b.cha", "a.cha"],
    ["convert b.txt --to text -o story.txt", "story.txt"],
    ["lattice decode CALLS -o story.txt", "story.txt"],
    ["check b.cha -o talk.txt", "talk.txt"],
    ["progressives b.cha -o talk.csv", "talk.csv"],
    ["progressives b.cha -o children.csv", "children.csv"],
    ["measure b.cha -o story.txt", "story.txt"],
    ["search zebra b.cha -o story.txt", "story.txt"],
    ["acts b.cha -o ages.csv", "ages.csv"],
    ["development b.cha -o names.csv", "names.csv"],
    ["acts b.cha -o excel.csv", "excel.csv"],
    ["progressives b.cha -o words.csv", "words.csv"],
    ["acts b.cha -o index.html", "index.html"],
    ["convert b.cha -o clinic.json", "clinic.json"],
    ["measure b.cha -o clinic.json", "clinic.json"],
    ["measure b.cha --reference clinic.json -o ./clinic.json", "clinic.json"],
    ["measure b.cha --reference clinic.json --save-reference clinic.json", "clinic.json"],
    ["measure b.cha --save-reference ./x.json -o x.json", "x.json"],
    ["measure b.cha --save-reference b.cha", "b.cha"],
    ["measure b.cha --save-reference a.cha", "a.cha"],
    ["parse b.cha --review -o a.cha", "a.cha"],
    ["learn b.cha -o a.cha", "a.cha"],
    ["lattice train CALLS -o a.cha", "a.cha"],
    ["lattice train --text a.txt --write-lm a.txt", "a.txt"],
    ["lattice decode CALLS --boost a.txt -o a.txt", "a.txt"],
    ["lattice eval CALLS -o a.cha", "a.cha"],
    ["ask ls -o a.cha", "a.cha"],
    ["app --export a.cha", "a.cha"],
  ])("in `%s` costs no file", (call, named) => {
    const cwd = scratch(FILES);
    expect(run(call, cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining(named) });
    expect(contents(cwd)).toEqual(FILES);
  });

  test("in a pattern that spans folders costs no file", () => {
    const cwd = scratch({ "ann/first.cha": A, "ben/second.cha": B });
    expect(run("convert -o ann/first.cha ben/second.cha", cwd).status).toBe(2);
    expect(read(cwd, "ann/first.cha")).toBe(A);
  });

  const PROMPTS = Array(3).fill("*MOT:\ttell me what you see in this picture .");
  test.each([
    ["same.cha", A, B],
    ["same.cha", chat(...PROMPTS, "*CHI:\ta big dog is running ."), chat(...PROMPTS, "*CHI:\tit's a horse .")],
    ["same.txt", "the dog ran\n", "the cat sat\n"],
    ["same.txt", "The hen laid an egg.\nThen she sat on it.\n", "The fox came by.\nThen he ran off.\n"],
  ])("in a pattern that finds a %s in each folder costs no file", (name, ann, ben) => {
    const cwd = scratch({ [`ann/${name}`]: ann, [`ben/${name}`]: ben });
    expect(run(`convert -o ann/${name} ben/${name}`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("delete that file"),
    });
    expect(read(cwd, "ann", name)).toBe(ann);
  });

  test("in a pattern of folders costs no file", () => {
    const cwd = scratch({ "ann/visit.cha": A, "ben/visit.cha": B });
    expect(run("convert -o ann/ ben/", cwd).status).toBe(1);
    expect(read(cwd, "ann/visit.cha")).toBe(A);
  });

  test("costs no result that a person has edited, nor the first of a folder of results", () => {
    const cwd = scratch({ "in/a.cha": A, "in/b.cha": B });
    run("convert in -o out", cwd);
    expect(run("convert -o out/a.cha out/b.cha", cwd).status).toBe(2);
    writeFileSync(join(cwd, "out/a.cha"), A.replace("singing", "swinging"));
    expect(run("convert in/b.cha -o out/a.cha", cwd).status).toBe(2);
    expect(read(cwd, "out/a.cha")).toContain("swinging");
  });

  test("does not put scores in place of a workbook of talk", async () => {
    const cwd = scratch({ "a.cha": A });
    await writeXlsxFile([["Child", "she is singing"]]).toFile(join(cwd, "talk.xlsx"));
    const before = read(cwd, "talk.xlsx");
    expect(run("measure a.cha -o talk.xlsx", cwd).status).toBe(2);
    expect(read(cwd, "talk.xlsx")).toBe(before);
  });

  test("cannot send two results to one file through a linked folder", () => {
    const cwd = scratch({ "a.cha": A });
    symlinkSync(cwd, join(cwd, "here"));
    expect(run("measure a.cha -o x.json --save-reference here/x.json", cwd).status).toBe(2);
  });
});

test.each([
  "convert FILE -o out.cha",
  "convert FILE --to conllu -o out.txt",
  "convert FILE -o out.json",
  "convert FILE -o out.txt",
  "measure FILE -o out.txt",
  "measure FILE -o out.xlsx",
  "search *ing FILE -o out.txt",
  "progressives FILE -o out.csv",
  "words FILE --count gloss -o out.csv",
  "acts FILE -o out.csv",
  "acts FILE -o out.html",
])("`%s` replaces its own earlier result", (call) => {
  const cwd = scratch({ "a.cha": A, "b.cha": B });
  const output = call.split(" ").at(-1);
  run(call.replace("FILE", "a.cha"), cwd);
  const earlier = read(cwd, output);
  expect(run(call.replace("FILE", "b.cha"), cwd).status).toBe(0);
  expect(read(cwd, output)).not.toBe(earlier);
});

test("text with no labels replaces an earlier result that had them", () => {
  const cwd = scratch({ "a.cha": A, "a.txt": "she is singing\n" });
  expect(["a.cha", "a.txt"].map((input) => run(`convert ${input} -o out.txt`, cwd).status)).toEqual([0, 0]);
});

test("one list of frequencies replaces another", () => {
  const cwd = scratch({ "a.cha": A });
  expect(["gloss", "form"].map((by) => run(`words a.cha --count ${by} -o n.csv`, cwd).status)).toEqual([0, 0]);
});

test.each(["measure", "search sing*", "progressives", "acts --by dialogue", "acts --scheme help", "development"])(
  "the page from `%s` does not show where its file is kept",
  (call) => {
    const cwd = scratch({ "clinic/roe/a.cha": A });
    const { stdout } = run(`${call} clinic/roe/a.cha --to html`, cwd);
    expect(stdout).toContain("<h1>");
    expect(stdout).not.toMatch(/clinic\/|roe\//);
  },
);

test("a call that names its output first can be repeated, whatever the input has become", () => {
  const cwd = scratch({ "talk.cha": A });
  expect([1, 2].map(() => run("convert -o out.cha talk.cha", cwd).status)).toEqual([0, 0]);
  writeFileSync(join(cwd, "talk.cha"), B);
  expect(run("convert -o out.cha talk.cha", cwd).status).toBe(0);
  expect(read(cwd, "out.cha")).toBe(B);
});

test.each(["chat", "conllu", "json", "text", "elan", "praat"])(
  "a copy of a result in %s is replaced after a correction",
  (to) => {
    const talk = (verb) => chat("*MOT:\twhat did the goat do ?", `*CHI:\the ate my hat and then he ${verb} .`);
    const cwd = scratch({ "a.cha": talk("ran") });
    writeFileSync(join(cwd, "out"), run(`convert a.cha --to ${to}`, cwd).stdout);
    writeFileSync(join(cwd, "a.cha"), talk("runned"));
    expect(run(`convert a.cha --to ${to} -o out`, cwd).status).toBe(0);
    expect(read(cwd, "out")).toContain("runned");
  },
);

test("a table that is written into the folder that it sums up is not read the next time", () => {
  const cwd = scratch({ "a.cha": A });
  run("acts . -o acts.csv", cwd);
  const first = read(cwd, "acts.csv");
  expect(run("acts . -o acts.csv", cwd)).toMatchObject({ status: 0, stderr: "" });
  expect(read(cwd, "acts.csv")).toBe(first);
});

test.each([
  "measure bad.json worse.docx",
  "measure a.cha --speaker XYZ",
  "progressives missing.cha bad.json",
  "acts damaged.cha",
  "parse --review bad.json",
  "development adults.txt",
  "development damaged.cha",
  "words damaged.cha",
  "check worse.docx",
])("`%s`, in which every input fails, leaves the earlier table", (call) => {
  const files = {
    "a.cha": A,
    "bad.json": "{",
    "worse.docx": "?",
    "damaged.cha": chat("*CHI:\tno [/ end ."),
    "adults.txt": "Ana: Is it late?\nBen: It is.\nAna: Let's go.\nBen: Shall we?\n",
  };
  const cwd = scratch({ ...files, "t.csv": "file,line\na.cha,7\n" });
  expect(run(`${call} -o t.csv`, cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("left as it was") });
  expect(contents(cwd)).toEqual({ ...files, "t.csv": "file,line\na.cha,7\n" });
});

test("--resume after a finished run leaves alone only what it would write again", () => {
  const cwd = scratch({ "a.cha": A, "b.cha": B, "out/a.cha": A, "out/b.cha": A, "out/.b.cha.partial": "@UT" });
  const before = statSync(join(cwd, "out/a.cha")).ino;
  expect(run("convert . -o out --resume", cwd)).toMatchObject({ status: 0, stderr: "" });
  expect(contents(join(cwd, "out"))).toEqual({ "a.cha": A, "b.cha": B });
  expect(statSync(join(cwd, "out/a.cha")).ino).toBe(before);
});

describe.skipIf(process.platform === "win32")("who may read a result", () => {
  const isRoot = process.getuid?.() === 0;

  test.each([
    "convert a.cha -o out",
    "progressives b.cha a.cha -o out",
    "parse a.cha --review -o out",
    "measure a.cha --save-reference out",
    "lattice train --text a.cha -o out",
  ])("`%s` keeps private talk private", (call) => {
    const cwd = scratch({ "a.cha": chat(...Array(60).fill("*CHI:\tshe is singing .")), "b.cha": B });
    chmodSync(join(cwd, "a.cha"), 0o600);
    run(call, cwd);
    expect(modeOf(cwd, "out")).toBe(0o600);
  });

  test("in a folder depends on its own source, and on the file that it replaces", () => {
    const cwd = scratch({ "in/a.cha": A, "in/b.cha": A, "in/c.cha": A, "in/d.cha": A, "out/a.cha": A, "out/d.cha": A });
    const modes = { "in/a": 0o600, "out/a": 0o644, "in/b": 0o640, "in/c": 0o644, "in/d": 0o644, "out/d": 0o600 };
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(cwd, `${name}.cha`), mode);
    const umask = process.umask(0o022);
    run("convert in -o out", cwd);
    process.umask(umask);
    expect([..."abcd"].map((name) => modeOf(cwd, `out/${name}.cha`))).toEqual([0o600, 0o640, 0o644, 0o600]);
  });

  test("depends on a closed folder that it leaves, and on the files that options name", () => {
    const cwd = scratch({ "closed/a.cha": A, "b.cha": B, "lab.rules": "utterly rules 1\nscheme ud\n" });
    const modes = { "/": 0o755, closed: 0o700, "closed/a.cha": 0o644, "b.cha": 0o644, "lab.rules": 0o600 };
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(cwd, name), mode);
    const umask = process.umask(0o022);
    run("convert closed/a.cha -o left.cha", cwd);
    run("convert closed/a.cha -o closed/stayed.cha", cwd);
    run("parse b.cha --rules lab.rules -o ruled.cha", cwd);
    process.umask(umask);
    expect(["left", "closed/stayed", "ruled"].map((name) => modeOf(cwd, `${name}.cha`))).toEqual([0o600, 0o644, 0o600]);
  });

  test.runIf(isRoot)("is the source's group, where only that group could read the source", () => {
    const cwd = scratch({ "a.cha": A });
    chownSync(join(cwd, "a.cha"), 0, 4321);
    chmodSync(join(cwd, "a.cha"), 0o640);
    run("convert a.cha -o b.cha", cwd);
    expect(statSync(join(cwd, "b.cha")).gid).toBe(4321);
  });

  test("--in-place keeps the mode, owner and group, and refuses a read-only file", () => {
    const cwd = scratch({ "a.cha": A, "b.cha": B });
    chmodSync(join(cwd, "a.cha"), 0o444);
    chmodSync(join(cwd, "b.cha"), 0o666);
    if (isRoot) chownSync(join(cwd, "b.cha"), 1234, 4321);
    const { mode, uid, gid } = statSync(join(cwd, "b.cha"));
    expect(run("parse . --in-place", cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("read-only") });
    expect(contents(cwd)).toEqual({ "a.cha": A, "b.cha": expect.stringContaining("%gra") });
    expect(statSync(join(cwd, "b.cha"))).toMatchObject({ mode, uid, gid });
  });
});

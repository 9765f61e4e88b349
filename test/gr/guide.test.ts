import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GRAMMATICAL_RELATIONS } from "../../src/childes/relations/relations.ts";
import { readBundledModel } from "../../src/node/models.ts";
import { loadParser } from "../../src/node/network.ts";
import { chooseParser } from "../../src/pipeline/parsers.ts";

const guide = readFileSync(new URL("../../docs/relations.md", import.meta.url), "utf8");
const examples = [...guide.matchAll(/^\| ([A-Z\d-]+) \|[^|]+\| ([^|]*\*\*[^|]*) \|$/gm)].flatMap(([, relation, cell]) =>
  cell.split(" <br> ").map((example) => [relation, example]),
);
const network = await loadParser();

test("the guide has an example of each of the 30 relations", () => {
  const plain = new Set(examples.map(([relation]) => relation).filter((relation) => !relation.includes("-")));
  expect(plain.size).toBe(30);
  expect(plain).toEqual(new Set(GRAMMATICAL_RELATIONS));
});

test.each([
  ["I know you were washing it .", "washing", "COMP"],
  ["so what happened then ?", "what", "SUBJ"],
  ["can you show us the binoculars ?", "binoculars", "OBJ2"],
  ["please turn off the light .", "light", "OBJ"],
])("the paper's definitions outweigh Eve's habits in: %s", async (text, form, relation) => {
  const parser = await chooseParser(network, readBundledModel, { scheme: "gr" });
  const [{ words }] = await parser.parse([text.split(" ")]);
  expect(words.find((word) => word.form === form).relation).toBe(relation);
});

describe.each(["neural", "grammar"])("the %s parser follows the guide", async (name) => {
  const parser = await chooseParser(network, readBundledModel, { scheme: "gr", parser: name });

  test.each(examples)("%s: %s", async (relation, example) => {
    const marked = example.split(" ");
    const [{ words }] = await parser.parse([marked.map((word) => word.replaceAll("*", ""))]);
    const head = marked.findIndex((word) => /^\*\w/.test(word)) + 1;
    expect(words[marked.findIndex((word) => word.startsWith("**"))]).toMatchObject({ head, relation });
  });
});

import { expect, test } from "vitest";
import { readText } from "../../src/formats/index.ts";
import { searchTranscript as withModels } from "../../src/node/index.ts";
import { loadParser } from "../../src/node/network.ts";
import { searchTranscript } from "../../src/pipeline/search.ts";
import { CONSTRUCTIONS } from "../../src/query/constructions.ts";
import { parsePattern } from "../../src/query/search/index.ts";
import { matchedText } from "../../src/report/concordance.ts";

async function found(pattern, line) {
  const { hits } = await searchTranscript(readText(`Ann: ${line}`), parsePattern(pattern), () => loadParser());
  return hits.flatMap((hit) => hit.places.map((places) => matchedText(hit, places)));
}

test.each(Object.entries(CONSTRUCTIONS))(
  "%s is found at the word that its example marks",
  async (name, { example }) => {
    const [marked] = /[A-Z]{2,}/.exec(example);
    expect(await found(`is:${name}`, example.replace(marked, marked.toLowerCase()))).toEqual([marked.toLowerCase()]);
  },
);

test.each([
  ["wh-question", "do you know what he wants?"],
  ["wh-question", "I know where he went."],
  ["yes-no-question", "what is it?"],
  ["yes-no-question", "you like it, don't you?"],
  ["tag-question", "what colour is it?"],
  ["tag-question", "oh, is it?"],
  ["intonation-question", "you don't want it, do you?"],
  ["negation", "no, no, no."],
  ["passive", "she has eaten it."],
  ["double-object", "tell me."],
  ["prepositional-dative", "take it to school."],
  ["object-relative", "this is the house where we live."],
  ["imperative", "want more juice."],
  ["progressive", "I'm going to eat it."],
  ["perfect", "I've got a hat."],
])("there is no %s in: %s", async (name, line) => expect(await found(`is:${name}`, line)).toEqual([]));

test.each([
  ["wh-question", "where the ball go", ["where"]],
  ["yes-no-question", "can I have one", ["can"]],
  ["yes-no-question", "does the cow eat grass", ["does"]],
  ["question", "what a mess", []],
  ["question", "when I was little", []],
  ["question", "I know where he went", []],
  ["question", "where it goes.", []],
])("with no question mark, %s in %j is %j", async (name, line, words) => {
  expect(await found(`is:${name}`, line)).toEqual(words);
});

test("each sentence of a typed line is judged by itself", async () => {
  expect(await found("is:wh-question", "What a mess. Where is the cat? I want it.")).toEqual(["Where"]);
});

test("a pattern can see what was omitted, and what was not adult", async () => {
  const { hits } = await withModels(
    readText("Child: He sleeping. He runned home."),
    "W [kind=omitted] | [nonadult=overregularisation]",
  );
  expect(hits.flatMap((hit) => hit.places.map((places) => matchedText(hit, places)))).toEqual(["0is", "runned"]);
});

test("a pattern can ask more of a construction", async () => {
  const pattern = "V [construction=passive]; V -> A; A [lemma=get]";
  expect(await found(pattern, "It was eaten by the dog. He got stung by a bee.")).toEqual(["got stung"]);
});

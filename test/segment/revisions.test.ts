import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTranscript, readTranscript, segmentTranscript } from "../../src/node/index.ts";
import { probabilitiesOf } from "../../src/segment/revisions.ts";

/** The lines' C-units, with the words of mazes in parentheses. */
async function segmented(...lines) {
  const text = lines.map((line) => `Child: ${line}`).join("\n");
  const { utterances } = await segmentTranscript(await readTranscript(text, { name: "a.txt" }));
  return utterances.map(({ tokens }) =>
    tokens
      .flatMap(({ kind, text: word, retrace }) => (kind === "word" ? [retrace ? `(${word})` : word] : []))
      .join(" ")
      .replaceAll(") (", " "),
  );
}

test.each([
  ["And then he, she went home.", "And then (he) she went home"],
  ["The boy was the boy is climbing a tree.", "(The boy was) the boy is climbing a tree"],
  ["She put it on the in the box.", "She put it (on the) in the box"],
  ["He wanted a um the red balloon.", "He wanted (a) the red balloon"],
  ["The girl, I mean the boy, fell down.", "(The girl I mean) the boy fell down"],
  ["Before you eat, you need to, you have to wash.", "Before you eat (you need to) you have to wash"],
])("the revision is found in: %s", async (line, expected) => {
  expect(await segmented(line)).toEqual([expected]);
});

test.each([
  "Mommy, look at my tower.",
  "I got a car, a boat and a plane.",
  "He said he wanted to go to the park.",
  "Me want more cookie.",
  "They walking to they school.",
  "A goalie should know when to jump and when to dive.",
  "We saw a horse, a goat, a duck.",
  "I made a green one, a pink one and a purple one.",
  "My aunt, my uncle, and my cousin came over.",
  "He had a big big big nose.",
  "Uh uh.",
  "The thing is he is running.",
  "The scary part was the lights went out.",
  "When it stopped raining, we went outside.",
  "The dog that I saw was the biggest dog in the world.",
])("nothing is taken from: %s", async (line) => {
  expect(await segmented(line)).toEqual([line.replace(/[,.]/g, "")]);
});

test.each([[["I went home", "and I ate", "and I slept", "and I woke up"]], [["And he saw a dog", "and he saw a cat"]]])(
  "a run-on loses none of its clauses: %j",
  async (clauses) => {
    expect(await segmented(`${clauses.join(" ")}.`)).toEqual(clauses);
  },
);

test.each([
  [["She looked in the bag", "she looked in the shed", "she looked everywhere"]],
  [["I don't want it", "I hate it"]],
  [["She was hurt", "she was crying"]],
])("commas between whole clauses cost none of them: %j", async (clauses) => {
  expect(await segmented(`${clauses.join(", ")}.`)).toEqual(clauses);
});

test.each([
  ["It was, I mean, really cold.", "It was really cold"],
  ["It's, like, so far because, you know, we moved.", "It's so far because we moved"],
  ["I like it, you know.", "I like it you know"],
])("only the filler phrases go from: %s", async (line, expected) => {
  expect(await segmented(line)).toEqual([expected]);
});

test.each([" ", ", "])("a turn with only %j between its sentences is cut where they end", async (between) => {
  const sentences = [
    "the boy had a frog",
    "he kept it in a jar",
    "one night the frog got out",
    "the boy looked in his boots",
    "the dog fell out the window",
    "they went to the woods",
    "an owl came out of a tree",
  ];
  expect(await segmented(sentences.join(between))).toEqual(sentences);
});

test("a list survives its fillers", async () => {
  expect(await segmented("We got a cake, um, a pie, um, a muffin.")).toEqual(["We got a cake a pie a muffin"]);
});

test("a filler's commas do not part a verb from its auxiliary", async () => {
  const transcript = await segmentTranscript(
    await readTranscript("Child: He is, uh, running home.", { name: "a.txt" }),
  );
  const [{ analysis }] = (await parseTranscript(transcript)).utterances;
  expect(analysis.words.map(({ relation }) => relation)).toEqual(["nsubj", "aux", "root", "advmod", "punct"]);
});

test("a typist who marks her own mazes is not overruled", async () => {
  const lines = ["(The girl) the girl fell.", "(He was) he is sad.", "She put it on the in the box."];
  expect((await segmented(...lines))[2]).toBe("She put it on the in the box");
});

test.each([
  ["You have to stretch so you don't get sore.", 1],
  ["She wears a hat so she doesn't get burned.", 1],
  ["He climbed up so he could see.", 1],
  ["We went to the lake, which was freezing.", 1],
  ["He took one and then when he pulled it out something happened.", 2],
  ["He had no money so he couldn't buy it.", 2],
  ["It was raining so we stayed home.", 2],
  ["He a doctor and my mom is a nurse.", 2],
  ["Then the boy, the dog, and the frog went home.", 1],
  ["You can't touch the line, that's called a fault.", 2],
])("%s has %i C-units", async (line, count) => {
  expect(await segmented(line)).toHaveLength(count);
});

test("a stretch's probability is its share of all the ways to divide the words", () =>
  fc.assert(
    fc.property(fc.array(fc.double({ min: -3, max: 3, noNaN: true }), { minLength: 3, maxLength: 3 }), (scores) => {
      // Of three words, the first, the second or both may be abandoned.
      const [first, both, second] = scores.map(Math.exp);
      const stretches = [
        [0, 1],
        [0, 2],
        [1, 2],
      ].map(([start, end], index) => ({ start, end, score: scores[index] }));
      const total = 1 + first + second + first * second + both;
      const expected = [first * (1 + second), both, second * (1 + first)].map((weight) =>
        expect.closeTo(weight / total),
      );
      expect(probabilitiesOf(stretches, [true, true, true])).toEqual(expected);
    }),
  ));

import { expect, test } from "vitest";
import { measureTranscript, readTranscript } from "../../src/node/index.ts";

async function measured(...lines) {
  const transcript = await readTranscript(lines.map((line) => `Child: ${line}`).join("\n"), { name: "a.txt" });
  return (await measureTranscript(transcript)).measurements[0];
}

const pointsFor = (category, { marks }) =>
  marks.filter((mark) => mark.category === category).map(({ points }) => points);
const ipsynPoints = ({ ipsyn }, item) => ipsyn.items.find(({ id }) => id === item).points.length;

test("DSS scores a sentence whole, while MLU scores its C-units", async () => {
  const { dss, scores } = await measured("It was snowing so he wore his boots.");
  expect(scores.utterances.value).toBe(2);
  // it 1, was snowing 2, so 5, he 2, wore 2, his 2, and one sentence point.
  expect(dss.sentences.map(({ total }) => total)).toEqual([15]);
});

test("DSS cuts a run-on at its second and, which then earns nothing", async () => {
  const { dss } = await measured("He ran and she hid and I counted and we laughed.");
  expect(dss.sentences.map((sentence) => pointsFor("conjunction", sentence))).toEqual([[3], [3]]);
});

test("a participle after an object is a secondary verb", async () => {
  const { dss } = await measured("I see a girl running.");
  expect(pointsFor("secondary-verb", dss.sentences[0])).toEqual([4]);
});

test("IPSyn credits negation before there is an auxiliary", async () => {
  expect(ipsynPoints(await measured("no want milk", "no go bed"), "Q3")).toBe(2);
});

test("IPSyn takes a particle for a particle, and not for a medial adverb", async () => {
  const sample = await measured("She fell down because I bumped her.", "It came out and licked me.");
  expect([ipsynPoints(sample, "V2"), ipsynPoints(sample, "V14")]).toEqual([2, 0]);
  expect(ipsynPoints(await measured("I just ate it.", "He always wins."), "V14")).toBe(2);
});

test("two prepositional phrases differ by their possessives", async () => {
  expect(ipsynPoints(await measured("It is on my bed.", "It is on your bed."), "V3")).toBe(2);
});

test("IPSyn credits conjoined clauses that were cut into C-units", async () => {
  expect(ipsynPoints(await measured("I ran and she hid.", "He knocked but nobody came."), "S12")).toBe(2);
});

test.each([
  ["N1", "Andrew Holmes.", 1],
  ["N7", "Oh whoops.", 0],
  ["N10", "So what?", 0],
  ["V15", "I dunno.", 0],
  ["S3", "Let's go.", 0],
])("IPSyn's %s, for %s, gives %i", async (item, line, points) => {
  expect(ipsynPoints(await measured(line), item)).toBe(points);
});

test("a set phrase typed in two halves is one word and one morpheme", async () => {
  const { scores } = await measured("night night", "uh oh", "uh huh", "my choo choo");
  expect([scores.mlu_words.value, scores.mlu_morphemes.value]).toEqual([5 / 4, 5 / 4]);
  expect(scores.ndw.value).toBe(5);
});

test.each([
  "The girl who lives there is my friend.",
  "Whoever finds it is the winner.",
  "Whoever gets there first is on my team.",
  "The hat gets passed around until somebody's out.",
])("there are two clauses in: %s", async (line) => {
  expect((await measured(line)).scores.subordination_index.value).toBe(2);
});

test.each([
  ["The trouble was that she fell.", 2],
  ["I think the best part is that you win.", 3],
  ["The idea is to get the ball.", 1],
  ["It's hard, you know.", 1],
  ["I mean, it's big.", 1],
  ["Look, it's a bird.", 1],
  ["You know what I want.", 2],
])("the subordination index of “%s” is %i", async (line, index) => {
  expect((await measured(line)).scores.subordination_index.value).toBe(index);
});

test.each([
  ["secondary-verb", "I have to get dressed.", [7]],
  ["conjunction", "It looks like a cat.", [8]],
  ["conjunction", "I like a cat.", []],
])("DSS's %s, for %s, gives %j", async (category, line, points) => {
  expect(pointsFor(category, (await measured(line)).dss.sentences[0])).toEqual(points);
});

test.each([
  ["I wanna go.", 4, 4],
  ["It's hard, you know.", 2, 3],
  ["Uh oh it fell.", 3, 3],
])("SUGAR counts “%s” as %i words and %i morphemes", async (line, words, morphemes) => {
  const { scores } = await measured(...Array(50).fill(line));
  expect([scores.sugar_wps.value, scores.sugar_mlu.value]).toEqual([words, morphemes]);
});

test.each([
  ["", "aae"],
  ["Dialect: non-standard English", "aae"],
  ["Dialect: mainstream", undefined],
  ["Dialect: General American English", undefined],
])("with the header “%s”, the dialect that is asked about is %s", async (header, dialect) => {
  const text = [header, ...Array(10).fill("Child: He like it.\nChild: She running.\nChild: I see a dog.")].join("\n");
  const { measurements } = await measureTranscript(await readTranscript(text, { name: "a.txt" }));
  expect(measurements[0].otherDialect?.dialect).toBe(dialect);
});

test.each([
  ["The thing is he is running.", [2]],
  ["The trouble is, she doesn't know.", [2]],
  ["The problem was the door was locked.", [2]],
  ["It was so loud I couldn't hear.", [2]],
  ["You're out if you hit it and they catch it.", [3]],
  ["My brother, he likes trucks.", [1]],
  ["My dad, who is a doctor, works at night.", [2]],
  ["I went there yesterday, however it was closed.", [1, 1]],
  ["Don't know.", []],
])("the subordination index counts the clauses of %s as %j", async (line, counts) => {
  const { scores } = await measured(line);
  expect(scores.subordination_index.evidence.map(({ count }) => count)).toEqual(counts);
});

test.each([
  ["He got all wet.", [2]],
  ["She's pushed me.", [7]],
  ["The thing is he fell.", [1, 2]],
])("DSS gives the main verbs of %s %j", async (line, points) => {
  expect(pointsFor("main-verb", (await measured(line)).dss.sentences[0])).toEqual(points);
});

test("IPSyn takes a passive for no clause after a verb, and a closing `right here` for no medial adverb", async () => {
  const sample = await measured("It was eaten by the dog.", "Put it right here.");
  expect(["S20", "S11", "V14"].map((item) => ipsynPoints(sample, item))).toEqual([1, 0, 0]);
});

test("`got` is an irregular past where it tells an event, and not where it may mean `have`", async () => {
  const { morphemes } = await measured("I got a hat.", "He got a red one.", "And then she got the ball.");
  expect(morphemes.find(({ morpheme }) => morpheme === "irregular-past").supplied).toMatchObject([{ utterance: 2 }]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import {
  buildReference,
  compareWithReference,
  loadReference,
  readReference,
  REFERENCE_NAMES,
  writeReference,
} from "../../src/measures/index.ts";
import { readBundledModel } from "../../src/node/models.ts";
import { measureReport, measureText, parentsReport, sampleJson } from "../../src/report/measures/index.ts";
import { measured } from "./samples.ts";

const SCORER = { models: { "parser/encoder.onnx": "a1" }, rules: "b2" };
const child = (index, ageMonths, mlu, more = {}) => ({
  file: `${index}.cha`,
  speaker: "CHI",
  ageMonths,
  unchecked: false,
  scoredBy: SCORER,
  profile: { mlu_words: mlu, clauses_per_utterance: mlu / 5, mattr: mlu / 10 },
  ...more,
});

// Two children at each month from 60 to 71, one a word above the line 0.1 × age and one a word below.
const children = Array.from({ length: 24 }, (_, index) => {
  const age = 60 + Math.floor(index / 2);
  return child(index, age, age / 10 + (index % 2 ? 1 : -1));
});
const groupOf = (samples) => buildReference(samples, { name: "test", origin: "Made up." });
const DEVIATION = Math.sqrt(24 / 22);

test("a z-score is the distance from the group's trend at the child's age", () => {
  const { standings, children: size, window, compositeZ } = compareWithReference(child(99, 70, 5), groupOf(children));
  expect([size, window]).toEqual([24, [60, 71]]);
  expect(standings.mlu_words.expected).toBeCloseTo(7);
  expect(standings.mlu_words.z).toBeCloseTo(-2 / DEVIATION);
  expect(compositeZ).toBeCloseTo(-2 / DEVIATION);
});

test("the composite falls as a score does", () => {
  const group = groupOf(children);
  const composite = (mlu) => compareWithReference(child(99, 66, mlu), group).compositeZ;
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), (mlu) => {
      expect(composite(mlu - 0.5)).toBeLessThan(composite(mlu));
    }),
  );
});

test.each([
  ["19 children", child(99, 66, 6), children.slice(0, 19), /has 19 children/],
  [
    "many samples of few children",
    child(99, 66, 6),
    children.map((own, index) => ({ ...own, childId: `c${index % 6}` })),
    /has 6 children/,
  ],
  ["an age far from the group's", child(99, 100, 6), children, /has 0 children/],
  ["no age", child(99, undefined, 6), children, /age is not known/],
  ["an unchecked recogniser", child(99, 66, 6, { unchecked: true }), children, /recogniser/],
  ["a short sample", child(99, 66, 6, { profile: {} }), children, /too short/],
])("there are no z-scores with %s", (_, sample, samples, reason) => {
  const comparison = compareWithReference(sample, groupOf(samples));
  expect([comparison.standings, comparison.compositeZ]).toEqual([{}, undefined]);
  expect(comparison.reason).toMatch(reason);
});

test("a group holds a child once for each month, and only typical, checked children with an age", () => {
  const ann = { childId: "ann" };
  const { samples } = groupOf([
    child(1, 60.1, 5, ann),
    child(2, 60.8, 6, ann),
    child(3, 61, 7, ann),
    child(4, 60, 5, { group: "SLI" }),
    child(5, undefined, 5),
    child(6, 60, 5, { unchecked: true }),
  ]);
  expect(samples.map((own) => [own.child, own.profile.mlu_words])).toEqual([
    [1, 5],
    [1, 7],
  ]);
});

test("a saved group reads back, names nobody, and has its version checked", () => {
  const group = groupOf(children.map((own) => ({ ...own, childId: `Ann ${own.file}` })));
  const text = writeReference(group);
  expect(readReference(text)).toEqual(group);
  expect(text).not.toMatch(/Ann|\.cha/);
  expect(() => readReference(text.replace('"version":2', '"version":3'))).toThrow(/version 1 or 2/);
});

test.each([
  ["the same models and rules", SCORER, /^$/],
  ["another model", { ...SCORER, models: { "parser/encoder.onnx": "c3" } }, /other models/],
  ["one more model", { ...SCORER, models: { ...SCORER.models, "new/model.bin": "c3" } }, /other models/],
  ["other rules", { ...SCORER, rules: "c3" }, /other rules/],
])("a comparison says whether the group is stale, given %s", (_, scoredBy, message) => {
  const { stale = "", compositeZ } = compareWithReference(child(99, 70, 5, { scoredBy }), groupOf(children));
  expect(stale).toMatch(message);
  expect(compositeZ).toBeCloseTo(-2 / DEVIATION);
});

test("a group in format version 1 opens, and is stale", () => {
  const { samples } = groupOf(children);
  const old = readReference(
    JSON.stringify({ format: "utterly-reference", version: 1, name: "old", origin: "", samples }),
  );
  const { stale, mismatch, compositeZ } = compareWithReference(child(99, 70, 5), old);
  expect(stale).toMatch(/earlier version/);
  expect(mismatch).toMatch(/another version/);
  expect(compositeZ).toBeCloseTo(-2 / DEVIATION);
});

test("a percentile is the z-score's place on the normal curve", () => {
  const { standings, compositePercentile } = compareWithReference(child(99, 70, 7 - DEVIATION), groupOf(children));
  expect([standings.mlu_words.percentile, compositePercentile]).toEqual([
    expect.closeTo(15.87, 1),
    expect.closeTo(15.87, 1),
  ]);
});

test("a clinic's group remembers its task, and refuses the other one", () => {
  const group = readReference(writeReference(groupOf(children.map((own) => ({ ...own, task: "story" })))));
  const reasons = ["story", undefined, "conversation"].map(
    (task) => compareWithReference(child(99, 66, 6, { task }), group).reason,
  );
  expect(reasons).toEqual([undefined, undefined, expect.stringMatching(/reads as conversation/)]);
});

const bundled = (name) => loadReference(name, readBundledModel);
const asSample = (sample, more) => ({ ...sample, scoredBy: SCORER, ...more });

test.each(REFERENCE_NAMES)("the bundled group %s compares every age that it states, and no other", async (name) => {
  const group = await bundled(name);
  const [youngest, oldest] = group.ages;
  const { profile } = group.samples.findLast(
    (sample) => sample.profile.finite_verb_percent && sample.profile.well_formed_percent,
  );
  const at = (ageMonths) => compareWithReference(asSample({ profile, ageMonths }, { stories: name }), group);
  for (let age = youngest; age < oldest + 1; age += 0.9)
    expect(at(age).standings.mlu_words, `${age} months`).toBeDefined();
  expect([youngest - 0.1, oldest + 1].map((age) => at(age).reason)).toEqual(
    Array(2).fill(expect.stringMatching(/is for ages/)),
  );
});

test.each(REFERENCE_NAMES)("typical children from outside a part of %s average within 0.4 of zero", async (name) => {
  const group = await bundled(name);
  const isPooled = group.samples.some(({ study }) => study !== group.samples[0].study);
  const partOf = ({ study, child: number }) => (isPooled ? study : number % 5);
  // Each child counts once.
  const composites = [...new Map(group.samples.map((sample) => [sample.child, sample])).values()].flatMap((sample) => {
    const rest = { ...group, samples: group.samples.filter((other) => partOf(other) !== partOf(sample)) };
    return compareWithReference(asSample(sample, { stories: name }), rest).compositeZ ?? [];
  });
  expect(composites.length).toBeGreaterThan(40);
  expect(Math.abs(composites.reduce((sum, z) => sum + z) / composites.length)).toBeLessThan(0.4);
});

const TALK = [
  "*MOT:\ttell me .",
  "I see a dog .",
  "*MOT:\tand ?",
  "what is that ?",
  "*MOT:\ta cat .",
  "I want to go .",
];
const STORY = ["he jumped .", "and she fell .", "so he cried .", "the dog is big ."];
const sampleOf = (lines, ageMonths) => measured(Array(9).fill(lines).flat(), { ageMonths });

test.each([
  ["conversation", 26, TALK, "play"],
  ["conversation", 52, TALK, "conversation"],
  ["story", 66, STORY, "enni"],
  ["story", 135, STORY, "gillam"],
  ["story", 36, STORY, undefined],
  ["conversation", 110, TALK, undefined],
  ["story", 160, STORY, undefined],
])("for a %s at %d months the suggested group fits, or none is", async (task, ageMonths, lines, name) => {
  const { suggestion, ...measurement } = await sampleOf(lines, ageMonths);
  expect([measurement.task, suggestion.name]).toEqual([task, name]);
  expect(suggestion.text).toContain(name ?? "None of Utterly's reference groups");
});

test("a conversation gets no verdict from a story group, and the report names the group that fits", async () => {
  const measurement = await sampleOf(TALK, 52);
  const comparison = compareWithReference(measurement, await bundled("enni"));
  expect([comparison.compositeZ, comparison.standings]).toEqual([undefined, {}]);
  expect(measureText({ ...measurement, comparison })).toContain("--reference conversation");
});

test("a header that calls the sample a story outranks the shape of the talk", async () => {
  expect((await sampleOf(["@Comment:\tContext: story retell", ...TALK], 66)).task).toBe("story");
});

test.each([
  ["a conversation", "conversation"],
  ["free play", "conversation"],
  ["a story about a playground", "story"],
  ["looking at story books", undefined],
])("where the talk leaves the task unclear, the context “%s” gives %s", async (context, task) => {
  expect((await sampleOf([`@Comment:\tContext: ${context}`, ...Array(3).fill("dog .")], 66)).task).toBe(task);
});

test("a story that names few things is known by two of them, and no other story is", async () => {
  const told = async (...nouns) => {
    const lines = nouns.flatMap((noun) => Array(10).fill(`${noun} .`));
    return (await measured(["@Comment:\tContext: story retell", ...lines], { ageMonths: 66 })).stories;
  };
  expect([await told("milk", "shoe", "dog"), await told("milk", "dog")]).toEqual(["gillam", undefined]);
});

test("a subordination index from a few sentences has no z-score", async () => {
  const { scores, profile } = await measured([...Array(20).fill("dog ."), "he fell ."]);
  expect([scores.subordination_index.value, profile.subordination_index]).toEqual([1, undefined]);
});

test.each([
  ["at four", 52, [...TALK, "dog ."], "mlu_words ndw_20 clauses_per_utterance well_formed_percent finite_verb_percent"],
  ["with no one-word answers", 52, TALK, "mlu_sentences subordination_index well_formed_percent finite_verb_percent"],
  ["before three", 32, TALK, "mlu_words ndw_20 clauses_per_utterance"],
])("the composite of a conversation %s has the parts that are fair to it", async (_, ageMonths, lines, names) => {
  const sample = await sampleOf([...lines, "he likes it ."], ageMonths);
  const { parts, compositeZ } = compareWithReference(sample, await bundled("conversation"));
  expect(parts.join(" ")).toBe(names);
  expect(compositeZ).toBeDefined();
});

test("a child who speaks in phrases, with no one-word answers, still gets a verdict", async () => {
  const sample = await sampleOf(["@Comment:\tContext: free play", ...Array(3).fill("a big dog .")], 52);
  const { parts, compositeZ, cautions } = compareWithReference(sample, await bundled("conversation"));
  expect(parts).toEqual(["mlu_words", "ndw_20", "clauses_per_utterance"]);
  expect(compositeZ).toBeLessThan(-1);
  expect(cautions.join()).toContain("the comparison flatters it");
});

test("accuracy comes into the composite gradually, so the third birthday overturns no verdict", async () => {
  const [sample, group] = await Promise.all([sampleOf([...TALK, "dog .", "he likes it ."], 30), bundled("play")]);
  const inaccurate = { ...sample.profile, well_formed_percent: 15, finite_verb_percent: 5 };
  const compositeOf = (profile, ageMonths) => compareWithReference({ ...sample, profile, ageMonths }, group).compositeZ;
  const costAt = (ageMonths) => compositeOf(sample.profile, ageMonths) - compositeOf(inaccurate, ageMonths);
  expect(costAt(33)).toBe(0);
  expect(costAt(34.5)).toBeGreaterThan(0.5);
  expect(costAt(36)).toBeGreaterThan(costAt(34.5));
  expect(costAt(35.99)).toBeCloseTo(costAt(36), 0);
});

test("one more short answer overturns no verdict", async () => {
  const [sample, group] = await Promise.all([sampleOf([...TALK, "he likes it ."], 52), bundled("conversation")]);
  const compositeAt = (oneWordShare) => compareWithReference({ ...sample, oneWordShare }, group).compositeZ;
  const [few, usual] = [compositeAt(0.1), compositeAt(0.2)];
  expect([compositeAt(0), compositeAt(0.4)]).toEqual([few, usual]);
  expect(few).not.toBeCloseTo(usual, 1);
  expect(compositeAt(0.14)).toBeCloseTo(0.6 * few + 0.4 * usual);
});

test("a child with no complex sentence is not praised for keeping up in them", async () => {
  const sample = await sampleOf(["I see a dog .", "what is that ?", "he likes it ."], 36);
  const comparison = compareWithReference(sample, await bundled("conversation"));
  const level = { ...comparison.standings.subordination_index, z: -0.5 };
  const standings = { ...comparison.standings, subordination_index: level };
  expect([level.value, comparison.parts]).toEqual([1, expect.arrayContaining(["subordination_index"])]);
  expect(parentsReport([{ ...sample, comparison: { ...comparison, standings } }])).not.toContain("joining ideas");
});

test("a table names each composite's parts, and a page warns where they differ", async () => {
  const group = await bundled("conversation");
  const samples = await Promise.all([30, 50, 60].map((ageMonths) => sampleOf([...TALK, "dog ."], ageMonths)));
  const [toddler, ...older] = samples.map((own) => ({ ...own, comparison: compareWithReference(own, group) }));
  expect(JSON.parse(sampleJson(toddler)).composite_parts).toBe("mlu_words ndw_20 clauses_per_utterance");
  expect(measureReport([toddler, ...older])).toContain("not all made of the same scores");
  expect(measureReport(older)).not.toContain("not all made of the same scores");
});

test("what is expected of a child never falls with age", () => {
  const falling = children.map((own, index) => child(index, own.ageMonths, 14 - own.profile.mlu_words));
  expect(compareWithReference(child(99, 71, 5), groupOf(falling)).standings.mlu_words.expected).toBeCloseTo(7.45);
});

test("a child who is older than nearly all of the group is told so", async () => {
  const group = await bundled("conversation");
  const mismatchAt = async (ageMonths) => compareWithReference(await sampleOf(TALK, ageMonths), group).mismatch;
  expect([await mismatchAt(84), await mismatchAt(94)]).toEqual([undefined, expect.stringContaining("younger")]);
});

test("another story than the group's gets no vocabulary z-scores", async () => {
  const [measurement, enni] = await Promise.all([sampleOf(STORY, 66), bundled("enni")]);
  const compared = (sample) => Object.keys(compareWithReference(sample, enni).standings);
  expect(compared({ ...measurement, stories: "enni" }).filter((name) => !compared(measurement).includes(name))).toEqual(
    ["ndw_100", "ndw_20", "mattr", "vocd"],
  );
});

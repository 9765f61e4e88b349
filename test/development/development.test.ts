import fc from "fast-check";
import { expect, test } from "vitest";
import { readChat } from "../../src/formats/chat/read.ts";
import { developmentPage, developmentSamples, developmentTable } from "../../src/node/index.ts";
import { agreementWithBrown, morphemeHistories } from "../../src/query/development/morphemes.ts";
import { repetitionOf } from "../../src/query/development/repetition.ts";
import { chat, scratch, utterly } from "../command.ts";

const named = (name, age, ...lines) =>
  chat(...lines)
    .replace("CHI Target", `CHI ${name} Target`)
    .replace("3;00.00", age);
const samplesOf = async (...files) =>
  (await Promise.all(files.map((file) => developmentSamples(readChat(file, "a.cha"))))).flatMap(
    ({ samples }) => samples,
  );
const lines = (table) => table.map((row) => row.join());

/** One sample a month from 24 months, each given as supplied and contexts. */
const monthly = (morphemes) =>
  Object.values(morphemes)[0].map((_, month) => ({
    ageMonths: 24 + month,
    morphemes: Object.fromEntries(
      Object.entries(morphemes).map(([name, counts]) => [
        name,
        { supplied: counts[month][0], contexts: counts[month][1] },
      ]),
    ),
  }));
const historyOf = (samples, name) => morphemeHistories(samples).find(({ morpheme }) => morpheme === name);
const ofTen = (...supplied) => supplied.map((count) => [count, 10]);

test("mastery is the first of three samples running at 90%", () => {
  expect(historyOf(monthly({ ing: ofTen(9, 10, 8, 9, 9, 10, 2) }), "ing").masteredMonths).toBe(27);
  expect(historyOf(monthly({ ing: ofTen(5, 10, 10) }), "ing").masteredMonths).toBeUndefined();
});

test("a few right uses are pooled, and are not mastery", () => {
  const history = historyOf(
    monthly({
      plural: [
        [2, 2],
        [3, 3],
        [4, 4],
        [0, 3],
        [1, 1],
      ],
    }),
    "plural",
  );
  expect(history.samples).toEqual([{ supplied: 9, contexts: 12, fromMonths: 24, toMonths: 27 }]);
  expect(history).toMatchObject({ masteredMonths: undefined, supplied: 10, contexts: 13 });
});

test("what is never mastered ranks last, by how near it comes", () => {
  const histories = morphemeHistories(
    monthly({
      ing: ofTen(5, 9, 9, 9),
      plural: ofTen(9, 9, 9, 9),
      articles: ofTen(9, 5, 5, 5),
      third: ofTen(0, 8, 8, 8),
    }),
  );
  expect(histories.flatMap(({ rank }) => rank ?? [])).toEqual([2, 1, 4, 3]);
  // Each of the four is one place out: 1 - 6 * 4 / (4 * 15).
  expect(agreementWithBrown(histories)).toBeCloseTo(0.6);
});

test("overregularised verbs are counted apart from nouns, pronouns, participles and bare stems", async () => {
  const samples = await samplesOf(
    named(
      "Ida",
      "2;06.00",
      "*CHI:\tit falled [: fell] down .",
      "*CHI:\tI goed home .",
      "*CHI:\the hurted hisself .",
      "*MOT:\tit fell .",
    ),
    named(
      "Ida",
      "3;00.00",
      "*CHI:\tit fell down .",
      "*CHI:\tI fell on my foots .",
      "*CHI:\the fall [: fell] down .",
      "*CHI:\tit's broked .",
    ),
  );
  expect(lines(developmentTable(samples, "overregularisation"))).toEqual([
    "child,lemma,correct,overregularised,percent,bare,said",
    "Ida,fall,2,1,33.33,1,falled",
    "Ida,go,0,1,100,0,goed",
  ]);
  expect(lines(developmentTable(samples, "overregularisation", { byAge: true })).slice(1)).toEqual([
    "Ida,30,32,0,2,100,0",
    "Ida,36,38,2,0,0,1",
  ]);
  const said = (forms) =>
    developmentTable(samples, "overregularisation", { forms })
      .slice(1)
      .map((row) => row.at(-1));
  expect(["nouns", "pronouns", "other"].map(said)).toEqual([["foots"], ["hisself"], ["broked", "hurted"]]);
});

const EXCHANGE = [
  "*CHI:\tbig dog .",
  "*MOT:\tit is a big dog .",
  "*CHI:\tdog .",
  "*CHI:\tmy dog .",
  "*CHI:\tno .",
  "*MOT:\tNo ?",
];

test("a response repeats, expands or reduces the other's latest utterance", () => {
  const { utterances } = readChat(chat(...EXCHANGE));
  expect(repetitionOf(utterances, "MOT", ["CHI"])).toEqual({
    utterances: 2,
    responses: 2,
    overlapping: 2,
    exact: 1,
    expanded: 1,
    reduced: 0,
    sharesRepeated: 1.4,
  });
  expect(repetitionOf(utterances, "CHI", ["MOT"])).toEqual({
    utterances: 4,
    responses: 3,
    overlapping: 2,
    exact: 0,
    expanded: 0,
    reduced: 1,
    sharesRepeated: 1.5,
  });
});

test("only the five utterances after a source respond to it", () => {
  fc.assert(
    fc.property(fc.nat(12), (count) => {
      const { utterances } = readChat(chat("*MOT:\tgo go .", ...Array(count).fill("*CHI:\tgo go go .")));
      const near = Math.min(count, 5);
      expect(repetitionOf(utterances, "CHI", ["MOT"])).toMatchObject({ responses: near, expanded: near });
    }),
    { numRuns: 20 },
  );
});

test("a line with no words takes its place in the window, but is neither source nor response", () => {
  const responsesAfter = (count) => {
    const { utterances } = readChat(chat("*MOT:\tgo .", ...Array(count).fill("*MOT:\txxx ."), "*CHI:\tgo ."));
    return repetitionOf(utterances, "CHI", ["MOT"]).exact;
  };
  expect([responsesAfter(4), responsesAfter(5)]).toEqual([1, 0]);
});

test("growth has the parent at the child's age, and two children of one name stay apart", async () => {
  const samples = await samplesOf(
    named("Ida", "2;00.00", ...EXCHANGE),
    named("Ida", "2;01.00", "*CHI:\tgo .").replaceAll("|test|", "|other|"),
  );
  expect(lines(developmentTable(samples, "growth", { measures: ["mlu_words", "expanded_percent"] })).slice(1)).toEqual([
    "Ida (test),a.cha,24,CHI,Target_Child,1.5,0",
    "Ida (test),a.cha,24,MOT,Mother,3,50",
    "Ida (other),a.cha,25,CHI,Target_Child,1,",
  ]);
  const page = developmentPage(samples.map((sample) => ({ ...sample, child: "<b>Ida" })));
  expect(page).toContain("&lt;b&gt;Ida");
  expect(page).not.toMatch(/NaN|undefined/);
});

test("unnamed children in one folder are not pooled if their sexes or birthdays differ", async () => {
  const visit = (sex, birth) => chat(`@Birth of CHI:\t${birth}`, "*CHI:\tI runned .").replace("female", sex);
  const files = [visit("female", "02-MAR-2001"), visit("male", "09-JUN-2001"), visit("female", "02-MAR-2001")];
  const samples = [];
  for (const [at, file] of files.entries())
    samples.push(...(await developmentSamples(readChat(file, `study/${at}.cha`))).samples);
  expect(lines(developmentTable(samples, "overregularisation")).slice(1)).toEqual([
    "study (0.cha),run,0,2,100,0,runned",
    "study (1.cha),run,0,1,100,0,runned",
  ]);
});

test("the command takes a folder for an unnamed child, says so, and may replace its own table", () => {
  const cwd = scratch({ "talk/ben/1.cha": chat("*CHI:\tI runned .") });
  const run = () => utterly(["development", "talk", "-o", "growth.csv"], { cwd });
  expect([run().status, run().status]).toEqual([0, 0]);
  const { stdout, stderr } = utterly(["development", "talk", "--table", "overregularisation"], { cwd });
  expect(stdout).toContain("ben,run,0,1,100,0,runned");
  expect(stderr).toContain("does not name the child");
});

test("a speaker who is named and is not in the file gets a warning", async () => {
  const transcript = readChat(chat("*MOT:\twhat is it ?", "*CHI:\ta dog ."), "a.cha");
  const { samples, diagnostics } = await developmentSamples(transcript, { speakers: ["MOT", "XYZ"] });
  expect(samples.map(({ speaker }) => speaker)).toEqual(["CHI", "MOT"]);
  expect(diagnostics).toMatchObject([{ severity: "warning", cause: "The file has no speaker called XYZ." }]);
});

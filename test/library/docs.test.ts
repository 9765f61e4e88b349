import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as library from "../../src/node/index.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const page = (name) => readFileSync(`${ROOT}docs/${name}`, "utf8");

/** The whole programs in the docs. A block with no import is only a fragment. */
const programs = readdirSync(`${ROOT}docs`)
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) =>
    [...page(name).matchAll(/^```js\n(import [^]*?)^```/gm)].map(([, code], index) => [name, index + 1, code]),
  );

test.each(programs)("in %s, example %i runs and prints what its comments say", (_page, _number, code) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const promised = [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line);
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised));
});

test("the library exports at most 80 names, and its page lists each of them", () => {
  const names = Object.keys(library);
  expect(names.length).toBeLessThanOrEqual(80);
  expect(names.filter((name) => !page("library.md").includes(`\`${name}\``))).toEqual([]);
});

test("every name in the docs of 0.1.0 is still exported", () => {
  const documented = `ACT_NAMES GrammarParser InputError LatticeScorer ParseScorer PatternError checkTranscript
    chooseParser chooseReviewers compareIntentions convertUdTree countIntentions createActLabeller createParser drawTree
    examplesFromGrammar examplesFromTrees expertiseOf findMatches findOmissions findProgressives fitProgressives
    groupIntentions intentionsOf labelActs latticeDecoder latticeModel learnRuleSet loadConsultant loadGeneralKnowledge
    loadMeasureModels loadOmissionModel loadParser markedOmissions measureReport measureTranscript mostDoubtful
    parsePattern parseTranscript prepareSample readBundledModel readGrammar readLattices readRules readTiers
    readTranscript restoreTranscript reviewTranscript scoreParses scoreSample searchTranscript speechAware
    trainLatticeModel withActTiers withOmissionsSpelledOut writeLattices writeRules writeTranscript`;
  expect(Object.keys(library)).toEqual(expect.arrayContaining(documented.split(/\s+/)));
});

test("as in 0.1.0, a page can prepare a sample with just the parser that it made", async () => {
  const inPage = await import("../../src/index.ts");
  const parser = await inPage.createParser(await import("onnxruntime-web"), library.readBundledModel);
  const transcript = await inPage.readTranscript("Child: The dog running away.", { name: "dog.txt" });
  const sample = await inPage.prepareSample(transcript, transcript.participants[0], parser);
  const { utterances } = inPage.scoreSample(sample, await inPage.loadMeasureModels(library.readBundledModel));
  expect(utterances.map(({ wellFormed }) => wellFormed)).toEqual([false]);
});

test("as in 0.1.0, spelling out omissions keeps the speakers and the history", async () => {
  const transcript = await library.readTranscript("*CHI:\the 0is sleeping .", { format: "chat" });
  const { participants, provenance } = library.withOmissionsSpelledOut(transcript);
  expect(participants.map(({ code }) => code)).toEqual(["CHI"]);
  expect(provenance).toEqual({ words: "person", utterances: "person", mazes: "person" });
});

// Writes the examples of one stage as numbers, for fit.py: npx tsx training/omissions/prepare.ts simulate|tune WORK
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { treeOf } from "../../src/transcript/tree.ts";
import { seededRandom } from "../random.ts";
import { judgedExamples, markedExamples } from "./coded.ts";
import type { Example } from "./example.ts";
import { linesOf, parsedLines } from "./lines.ts";
import { modelLabelled, writtenAdultLike, writtenExamples } from "./model-made.ts";
import { retyped, simulated, speakerFor } from "./simulate.ts";
import { writeTables } from "./tables.ts";
import { unlabelledExamples } from "./unlabelled.ts";
import { Usage } from "./usage.ts";
import { Vocabulary } from "./vocabulary.ts";
import { isWhole } from "./whole.ts";

const [stage, work = ""] = process.argv.slice(2);
const [linesFile, usageFile] = [join(work, "lines.jsonl"), join(work, "usage.json")];

const random = seededRandom(1973);

/** Each real utterance is written out in several ways, with and without its punctuation and its speaker's age. */
function* inVersions(examples: Iterable<Example>, versions: number): Generator<Example> {
  for (const example of examples) {
    for (let version = 0; version < versions; version++) {
      const { source, passage } = example;
      // A transcriber's marks on an adult's line say nothing of what a child would be faulted for.
      const speaker = source === "marks" && passage.speaker === "adult" ? "adult" : speakerFor(passage, random);
      yield { ...example, passage: retyped({ ...passage, speaker }, random) };
    }
  }
}

async function* firstExamples(marked: Example[], usage: Usage): AsyncGenerator<Example> {
  for await (const line of parsedLines(linesFile)) {
    const tree = treeOf(line.words);
    if (isWhole(tree, line, usage)) yield* simulated(tree, line, usage, random);
  }
  yield* inVersions(marked, 8);
}

async function prepareSimulation(): Promise<void> {
  mkdirSync(work, { recursive: true });
  const [usage, vocabulary, marked] = [new Usage(), new Vocabulary(), [...markedExamples()]];
  for await (const { kind, passage, words } of parsedLines(linesFile)) {
    if (kind !== "toddlers") usage.add(treeOf(words));
    vocabulary.add(passage);
  }
  for (const { passage } of marked) vocabulary.add(passage);
  writeFileSync(usageFile, JSON.stringify(usage));
  await writeTables(join(work, "simulate"), { features: vocabulary.features() }, firstExamples(marked, usage));
}

async function* tuningExamples(): AsyncGenerator<Example> {
  yield* inVersions([...judgedExamples(), ...writtenExamples()], 8);
  yield* inVersions(modelLabelled(), 4);
  yield* inVersions(unlabelledExamples(), 1);
  const usage = new Usage(JSON.parse(readFileSync(usageFile, "utf8")));
  const talk = writtenAdultLike().map((transcript) => ({ transcript, speakers: /CHI/, kind: "written" as const }));
  for await (const line of linesOf(talk)) yield* simulated(treeOf(line.words), line, usage, random);
}

async function prepareTuning(): Promise<void> {
  const lists = JSON.parse(readFileSync(join(work, "simulate", "lists.json"), "utf8"));
  await writeTables(join(work, "tune"), lists, tuningExamples());
}

await (stage === "simulate" ? prepareSimulation() : prepareTuning());

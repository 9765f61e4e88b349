import { mean } from "simple-statistics";
import { loadMeasureModels, loadReference, type Measurement } from "../src/measures/index.ts";
import { readBundledModel } from "../src/node/models.ts";
import { loadParser } from "../src/node/network.ts";
import { measureTranscript } from "../src/pipeline/measure.ts";
import { markRevisions } from "../src/segment/revisions.ts";
import { TYPED } from "../src/transcript/provenance.ts";
import type { Token, Transcript, Utterance } from "../src/transcript/model.ts";
import { NARRATIVES } from "../training/mazes/corpora.ts";
import { runTogether } from "../training/mazes/made-up.ts";
import { unpunctuatedTurns } from "../training/mazes/sentence-ends.ts";
import { partOf, prepared, typedWordForWord } from "../training/mazes/talk.ts";
import { transcriptsIn } from "../training/chat-files.ts";

// The maze figures of docs/measures.md, on the children whom the revision model never saw.

const parser = await loadParser({ threads: 1 });
const models = await loadMeasureModels(readBundledModel);
const heldOut = (folder: string): Transcript[] =>
  [...transcriptsIn(folder)].filter((own) => partOf(own) === "held-out");
const percent = (share: number): string => (100 * share).toFixed(1);

class Tally {
  right = 0;
  found = 0;
  marked = 0;

  add(tokens: Token[], inMaze: boolean[]): void {
    for (const [index, { kind, retrace }] of tokens.entries()) {
      if (kind !== "word") continue;
      this.found += Number(!!retrace);
      this.marked += Number(inMaze[index]);
      this.right += Number(!!retrace && inMaze[index]);
    }
  }

  toString(): string {
    const { right, found, marked } = this;
    const f1 = (2 * right) / (found + marked);
    return `${marked} maze words, precision ${percent(right / found)}, recall ${percent(right / marked)}, F1 ${percent(f1)}`;
  }
}

const TYPINGS = {
  "word for word": { fragments: true, runsOn: false },
  "without broken-off words": { fragments: false, runsOn: false },
  "with lines that run on": { fragments: true, runsOn: true },
};

for (const folder of NARRATIVES) {
  for (const [typing, { fragments, runsOn }] of Object.entries(TYPINGS)) {
    const [byRule, withModel] = [new Tally(), new Tally()];
    for (const transcript of heldOut(folder)) {
      const typed = transcript.utterances
        .filter(({ speaker }) => speaker === "CHI")
        .map((own) => typedWordForWord(own, { fillers: true, fragments, commaAfterMaze: false }));
      const examples = await prepared(runsOn ? runTogether(typed) : typed, transcript, parser);
      const lines = examples.map(({ line }) => line);
      const marked = markRevisions(lines, models.revisions.revisions);
      for (const [index, { line, inMaze }] of examples.entries()) {
        byRule.add(line.tokens, inMaze);
        withModel.add(marked[index]!, inMaze);
      }
    }
    console.log(`${folder}, ${typing}: ${withModel}; by rule alone ${byRule}`);
  }
}

const reference = await loadReference("enni", readBundledModel);

async function compositeOf(transcript: Transcript): Promise<number | undefined> {
  const options = { speaker: "CHI", settings: { reference: "enni" }, findReference: async () => reference };
  const [measurement] = (await measureTranscript(transcript, parser, models, options)).measurements as [Measurement];
  return measurement.comparison?.compositeZ;
}

const WORD_FOR_WORD = { fillers: true, fragments: true, commaAfterMaze: false };
const RETYPINGS: Record<string, (coded: Transcript) => Transcript> = {
  "with no marks on the mazes": (coded) => ({
    ...coded,
    utterances: coded.utterances.map((own) => typedWordForWord(own, WORD_FOR_WORD).line),
    provenance: { ...coded.provenance, mazes: "nobody" },
  }),
  "with whole turns and no punctuation": (coded) => ({
    ...coded,
    utterances: turnsOf(coded, false),
    provenance: TYPED,
  }),
  "with whole turns and commas for stops": (coded) => ({
    ...coded,
    utterances: turnsOf(coded, true),
    provenance: TYPED,
  }),
};
const turnsOf = (coded: Transcript, commas: boolean): Utterance[] =>
  unpunctuatedTurns(coded, commas).map(({ line }) => line);

const originals = new Map<Transcript, number | undefined>();
for (const coded of heldOut("clinical/enni")) originals.set(coded, await compositeOf(coded));
for (const [typing, retyped] of Object.entries(RETYPINGS)) {
  const gaps: number[] = [];
  for (const [coded, original] of originals) {
    const typed = await compositeOf(retyped(coded));
    if (typed !== undefined && original !== undefined) gaps.push(typed - original);
  }
  console.log(
    `composite_z of ${gaps.length} ENNI children, ${typing}, less coded: mean ${mean(gaps).toFixed(2)},`,
    `mean size ${mean(gaps.map(Math.abs)).toFixed(2)}`,
  );
}

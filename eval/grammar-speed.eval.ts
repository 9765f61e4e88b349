// The speed in docs/grammar.md.
import { readdirSync, readFileSync } from "node:fs";
import { readTranscript } from "../src/formats/registry.ts";
import { readBundledModel } from "../src/node/models.ts";
import { loadParser } from "../src/node/network.ts";
import { parseTranscript } from "../src/pipeline/parse.ts";
import { chooseParser } from "../src/pipeline/parsers.ts";
import type { Parser } from "../src/parser/parser.ts";
import type { Transcript } from "../src/transcript/model.ts";
import { isWord } from "../src/transcript/words.ts";
import { corpusPath } from "../training/corpora.ts";
import { printTable } from "./table.ts";

const adam = readdirSync(corpusPath("brown", "Adam")).filter((name) => name.endsWith(".cha"));
const TALK = {
  "Brown's Adam, every tenth file": adam
    .sort()
    .filter((_, index) => index % 10 === 0)
    .map((name) => corpusPath("brown", "Adam", name)),
  "Adult talk (GUM)": [corpusPath("ud-adult", "gum-talk-dev.conllu")],
};

async function secondsFor(transcripts: Transcript[], parser: Parser): Promise<number> {
  const start = performance.now();
  for (const transcript of transcripts) await parseTranscript(transcript, parser);
  return (performance.now() - start) / 1000;
}

const network = await loadParser({ threads: 1 });
const grammar = await chooseParser(network, readBundledModel, { parser: "grammar" });
const rows: (string | number)[][] = [];
for (const [name, paths] of Object.entries(TALK)) {
  const transcripts = await Promise.all(paths.map((path) => readTranscript(readFileSync(path), { name: path })));
  const words = transcripts.flatMap(({ utterances }) =>
    utterances.flatMap(({ tokens }) => tokens.filter(isWord)),
  ).length;
  // The network remembers its tags, which leaves the second pass only the grammar's work.
  const tagging = await secondsFor(transcripts, network);
  const parsing = await secondsFor(transcripts, grammar);
  rows.push([name, words, ...[parsing, tagging + parsing].map((seconds) => Math.round(words / seconds / 100) * 100)]);
}
printTable("The grammar's speed", ["Talk", "Words", "Words a second", "With tagging"], rows);

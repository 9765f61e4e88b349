import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readTranscripts } from "../src/formats/index.ts";
import { oneLine } from "../src/formats/reading.ts";
import { InputError } from "../src/transcript/diagnostics.ts";
import { corpusPath } from "../training/corpora.ts";
import { printTable } from "./table.ts";

// Text and tables that other people wrote, read with no options. What each holds is known from its own documentation,
// and is worked out here without Utterly's readers. A file is right only if every speaker has exactly their own talk.

type Said = [speaker: string | undefined, text: string | undefined];

interface FileSet {
  name: string;
  folder: string;
  files: RegExp;
  truth(text: string): Said[];
}

const MOST_FILES = 30;
const MOST_LINES = 1500;

const rows = (text: string, separator: string): string[][] => text.split(/\r?\n/).map((line) => line.split(separator));
const records = (text: string): Record<string, string>[] => parse(text, { columns: true, relax_quotes: true });

const SETS: FileSet[] = [
  {
    name: "Switchboard: speaker, talk and act, between bars",
    folder: "dialogue/swda/val",
    files: /\.txt$/,
    truth: (text) => rows(text, "|").map(([speaker, talk]) => [speaker, talk]),
  },
  {
    name: "Apiza: CSV with nine columns",
    folder: "dialogue/apiza/annotations",
    files: /\.csv$/,
    truth: (text) => records(text).map((row) => [row["speaker"], row["text"]]),
  },
  {
    name: "Grammaticality: CSV with many children",
    folder: "clinical/grammaticality",
    files: /\.csv$/,
    truth: (text) => records(text).map((row) => [row["speaker_code"], row["transcript_clean"]]),
  },
  {
    name: "ELAN's tab-separated export",
    folder: "exports",
    files: /^elan-.*\.txt$/,
    truth: (text) =>
      rows(text, "\t").flatMap(([tier, speaker, , , , talk]) => (tier === speaker ? [[speaker, talk]] : [])),
  },
  {
    name: "NIST's STM",
    folder: "audio/real",
    files: /\.stm$/,
    truth: (text) => rows(text, " ").map(([, , speaker, , , ...words]) => [speaker, words.join(" ")]),
  },
];

/** In no order, since a file's samples and tiers are read one after another. */
const summary = (said: Said[]): string =>
  said
    .flatMap(([speaker = "", text = ""]) => (oneLine(text) ? `${speaker.trim().toLowerCase()}|${oneLine(text)}` : []))
    .sort()
    .join("\n");

async function verdictOn(source: string, name: string, truth: Said[]): Promise<"right" | "asked" | "wrong"> {
  try {
    const transcripts = await readTranscripts(source, { name: name.replace(/\.stm$/, ".txt") });
    const parts = transcripts.flatMap(({ layout = [] }) => layout);
    if (parts.some(({ key, question }) => question && key !== "target")) return "asked";
    const said = transcripts.flatMap(({ utterances }) => utterances.map(({ speaker, text }): Said => [speaker, text]));
    return summary(said) === summary(truth) ? "right" : "wrong";
  } catch (error) {
    if (error instanceof InputError) return "wrong";
    throw error;
  }
}

const table: (string | number)[][] = [];
for (const { name, folder, files, truth } of SETS) {
  const count = { files: 0, right: 0, asked: 0, wrong: 0 };
  const names = readdirSync(corpusPath(folder)).filter((own) => files.test(own));
  for (const file of names.sort().slice(0, MOST_FILES)) {
    const source = readFileSync(join(corpusPath(folder), file), "utf8")
      .split("\n")
      .slice(0, MOST_LINES)
      .join("\n");
    const verdict = await verdictOn(source, file, truth(source));
    if (verdict !== "right") console.error(`${folder}/${file}: ${verdict}`);
    count.files++;
    count[verdict]++;
  }
  table.push([name, ...Object.values(count)]);
}
printTable("Files that others wrote, read with no options", ["Files", "Count", "Right", "Asked", "Wrong"], table);

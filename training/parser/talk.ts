// Prints the distinct utterances of the unlabelled corpora as lines of JSON, split into words as the product splits
// them. A child's utterance comes with its full form, where a transcriber's marks or an adult's reply give one.
import { readdirSync, readFileSync } from "node:fs";
import { readMainTier } from "../../src/formats/chat/main-tier.ts";
import { readChat } from "../../src/formats/chat/read.ts";
import { intendedForms } from "../../src/parser/intended.ts";
import type { Intended, WordForms } from "../../src/parser/parser.ts";
import { standardSpelling } from "../../src/english/tagging/spelling.ts";
import { tokenise } from "../../src/english/tokeniser.ts";
import type { Utterance } from "../../src/transcript/model.ts";
import { corpusPath } from "../corpora.ts";
import { CHILDREN } from "../omissions/manchester.ts";
import { expansionOf, wordsIn } from "./expansions.ts";

type Turn = Pick<Utterance, "speaker" | "tokens">;

function* files(folders: string[]): Generator<string> {
  for (const folder of folders) {
    for (const name of readdirSync(corpusPath(folder), { recursive: true, encoding: "utf8" }).sort()) {
      if (/\.(?:cha|tsv|txt)$/.test(name)) yield readFileSync(corpusPath(folder, name), "utf8");
    }
  }
}

function* transcribed(...folders: string[]): Generator<Turn> {
  for (const text of files(folders)) yield* readChat(text).utterances;
}

function* inColumns(folder: string, separator: string): Generator<Turn> {
  for (const text of files([folder])) {
    for (const line of text.split("\n")) {
      const [speaker = "", said] = line.split(separator);
      // Switchboard ends an unfinished turn with a comma. Lines with leftover mark-up are not worth mending.
      if (!said || /[[\]<>()*#]|[.?!] \w/.test(said)) continue;
      yield { speaker, tokens: readMainTier(said.replace(/,$/, ".")).tokens };
    }
  }
}

const SOURCES = {
  manchester: transcribed(...CHILDREN.training.map((child) => `manchester/${child}`)),
  brown: transcribed("brown"),
  // The other corpora of `conversation` are in `child-text`.
  conversation: transcribed(...["Evans", "Garvey", "Hall", "Nadig"].map((corpus) => `conversation/${corpus}`)),
  "child-text": inColumns("child-text", "\t"),
  swda: inColumns("dialogue/swda/train", "|"),
  bnc: transcribed("bnc/chat"),
};

const spelt = (forms: WordForms): string[] => forms.map((form, index) => standardSpelling(form, forms[index - 1]));
const seen = new Set<string>();
const lines: string[] = [];

function print(source: string, said: string[], intended?: Intended): void {
  const line = JSON.stringify({ said: spelt(said), full: intended && spelt(intended.forms), places: intended?.places });
  if (!seen.has(line)) lines.push(`${source}\t${line}\n`);
  seen.add(line);
}

for (const [source, turns] of Object.entries(SOURCES)) {
  let childSaid: string[] = [];
  for (const { speaker, tokens } of turns) {
    const pieces = tokenise(tokens);
    if (!pieces.length || tokens.some(({ kind }) => kind === "unintelligible")) continue;
    const said = pieces.map(({ form }) => form);
    const intended = intendedForms(said, pieces, tokens);
    print(intended ? "marked" : source, said, intended);

    const expansion = speaker === "CHI" ? undefined : expansionOf(childSaid, said);
    if (expansion) print("expanded", wordsIn(childSaid), expansion);
    childSaid = speaker === "CHI" ? said : [];
  }
}
process.stdout.write(lines.join(""));

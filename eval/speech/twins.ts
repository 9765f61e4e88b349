import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { inflect } from "../../src/english/paradigms.ts";
import { ARTICLES, FINITE_BE, FINITE_DO, FINITE_HAVE } from "../../src/english/word-classes.ts";
import { wordSet } from "../../src/english/word-set.ts";
import { readChat } from "../../src/formats/chat/read.ts";
import type { Token, Utterance } from "../../src/transcript/model.ts";
import { chatFiles } from "../../training/chat-files.ts";
import { corpusPath } from "../../training/corpora.ts";
import { spellingOf } from "./recordings.ts";

/** A line with one non-adult form, and the same line put right. */
export interface Twins {
  said: string[];
  corrected: string[];
  /** The position in `corrected` of the word that differs or is missing. */
  at: number;
  kind: "word left out" | "ending left off" | "other form";
}

export const OMISSIBLE = wordSet("to", ARTICLES, FINITE_BE, FINITE_DO, FINITE_HAVE);
const LENGTH = { least: 4, most: 11 };

/** The adult word, which a transcriber either gave or left to the code. */
function targetOf(token: Token): string | undefined {
  const word = spellingOf(token);
  if (token.kind === "omission") return OMISSIBLE.has(word) ? word : undefined;
  const codes = (token.codes ?? []).join("\n");
  if (!/^\* m/m.test(codes)) return undefined;
  const given = token.replacement?.join(" ") ?? /^:: (.*)/m.exec(codes)?.[1];
  if (given) return /^[a-z']+$/.test(given) ? given : undefined;
  if (codes.includes("m:0's")) return `${word}'s`;
  const ending = /m:(?:a:)?0(?:3|e(?=s))?(s|ed|ing)\b/.exec(codes)?.[1] as "s" | "ed" | "ing" | undefined;
  return ending && inflect(word, ending);
}

function twinsOf(tokens: Token[]): Twins | undefined {
  const kept = tokens.filter(({ kind, retrace }) => !retrace && ["word", "omission", "unintelligible"].includes(kind));
  const isOdd = ({ kind, codes, replacement, marker }: Token): boolean =>
    kind !== "word" || !!(codes?.length || replacement || marker);
  const at = kept.findIndex(isOdd);
  const target = kept.filter(isOdd).length === 1 ? targetOf(kept[at]!) : undefined;
  if (!target || kept.length < LENGTH.least || kept.length > LENGTH.most) return undefined;
  const words = kept.map(spellingOf);
  const corrected = words.with(at, target);
  if (kept[at]!.kind === "omission") return { said: words.toSpliced(at, 1), corrected, at, kind: "word left out" };
  const isStem = words[at] !== "a" && target.startsWith(words[at]!.slice(0, -1)) && target.length > words[at]!.length;
  return words[at] === target
    ? undefined
    : { said: words, corrected, at, kind: isStem ? "ending left off" : "other form" };
}

/** Takes `count` lines, evenly spread. */
function sampled(all: Twins[], count: number): Twins[] {
  const step = Math.max(1, all.length / count);
  return Array.from({ length: Math.min(count, all.length) }, (_, index) => all[Math.floor(index * step)]!);
}

const isImpaired = (path: string): boolean => /[\\/]SLI[\\/]/.test(path);

const twinsIn = (utterances: Utterance[]): Twins[] =>
  utterances.flatMap(({ speaker, tokens }) => (speaker === "CHI" && twinsOf(tokens)) || []);

/** Every other impaired child of the Gillam corpus. */
function gillamTwins(half: 0 | 1): Twins[] {
  const paths = chatFiles("clinical/gillam")
    .filter(isImpaired)
    .filter((_, index) => index % 2 === half);
  return twinsIn(paths.flatMap((path) => readChat(readFileSync(path, "utf8")).utterances));
}

/** The lines that the weight on the decoder's prior was chosen on. */
export const developmentTwins = (count: number): Twins[] => sampled(gillamTwins(0), count);

/** Impaired children of the ENNI corpus. Its codes have no words left out, so a third come from Gillam's other half. */
export function testTwins(count: number): Twins[] {
  const impaired = new Set(
    chatFiles("clinical/enni")
      .filter(isImpaired)
      .map((path) => basename(path)),
  );
  const rows = readFileSync(corpusPath("coded", "enni-errors.tsv"), "utf8")
    .split("\n")
    .map((row) => row.split("\t"));
  const lines = rows.flatMap(([file, coded]) => (impaired.has(file!) ? [`*CHI:\t${coded}\n`] : []));
  const enni = twinsIn(readChat(`@Begin\n${lines.join("")}@End\n`).utterances);
  const omissions = sampled(
    gillamTwins(1).filter(({ kind }) => kind === "word left out"),
    Math.round(count / 3),
  );
  return [...sampled(enni, count - omissions.length), ...omissions];
}

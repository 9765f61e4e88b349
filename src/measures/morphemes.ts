import { isCounted } from "../omissions/departure.ts";
import { endingOf, isIrregularPast, overregularisationOf } from "../english/endings.ts";
import { RUN_TOGETHER } from "../english/clitics.ts";
import { BROWN_MORPHEMES, morphemeOfBe, type BrownMorpheme } from "../english/morphemes.ts";
import { isOwnPast } from "../english/paradigms.ts";
import { ARTICLES } from "../english/word-classes.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { evidenceIn, type Evidence } from "./score.ts";
import { faultedWords, type Sentence } from "./sentence.ts";

export interface MorphemeUse {
  morpheme: BrownMorpheme;
  supplied: Evidence[];
  /** Obligatory contexts in which the transcriber marked it as omitted or wrong. */
  coded: Evidence[];
  /** Those that only Utterly found. */
  detected: Evidence[];
  /** Supplied in all obligatory contexts. Absent where those are too few. */
  percent?: number;
  /** The same, trusting the transcriber's marks alone. Absent where the sample has none. */
  percentCoded?: number;
}

/** Brown scored a morpheme only where a sample had five obligatory contexts. */
export const LEAST_CONTEXTS = 5;

/** `I got a hat` and `I got to go` may well mean `have`. `he got mad`, `she got it out` and a story's `then he got the ball` do not. */
function mayMeanHave(word: TreeWord): boolean {
  if (!word.says("got") || word.child("compound", "iobj")) return false;
  const complement = word.child("xcomp");
  const object = word.child("obj");
  if (complement || !object) return !object && !!complement?.child("mark");
  const isNarrated = !!word.child("nsubj") && !word.child("nsubj")!.says("i", "you", "we");
  const isEvent =
    word.dependents.some((own) => own.says("and", "then", "so")) ||
    object.says("it") ||
    !!object.child("det")?.says("the");
  return !(isNarrated && isEvent);
}

function morphemeOf(word: TreeWord): BrownMorpheme | undefined {
  if (overregularisationOf(word)) return undefined;
  if (word.xpos === "POS" && word.relation === "case") return "possessive";
  if (word.lemma === "be") return word.says("be", "been", "being", "ai") ? undefined : morphemeOfBe(word);
  if (word.says("in", "on")) return word.relation === "case" ? (word.text as "in" | "on") : undefined;
  if (ARTICLES.has(word.text) && word.is("DET")) return "articles";
  if (word.says("has", "does") && !RUN_TOGETHER.has(word.said)) return "irregular-third";
  // `put` and `cut` look the same in a command, so they show nothing of the past.
  if (isIrregularPast(word)) return isOwnPast(word.text) || mayMeanHave(word) ? undefined : "irregular-past";
  const ending = endingOf(word);
  if (ending === "ing") return word.child("aux", "nsubj") || word.serves("root", "conj") ? "ing" : undefined;
  return ending === "participle" ? undefined : ending;
}

export function morphemeUse(sentences: Sentence[]): MorphemeUse[] {
  const names = Object.keys(BROWN_MORPHEMES) as BrownMorpheme[];
  const uses = new Map(
    names.map((morpheme): [BrownMorpheme, MorphemeUse] => [
      morpheme,
      { morpheme, supplied: [], coded: [], detected: [] },
    ]),
  );
  let hasCodes = false;
  for (const sentence of sentences) {
    const departures = sentence.departures.filter(isCounted);
    const wrong = faultedWords(sentence);
    for (const word of sentence.words) {
      const morpheme = morphemeOf(word);
      if (morpheme && !wrong.has(word.position)) uses.get(morpheme)!.supplied.push(evidenceIn(sentence, [word]));
    }
    for (const { morpheme, words, source } of departures) {
      hasCodes ||= source === "transcriber";
      if (morpheme)
        uses.get(morpheme)![source === "transcriber" ? "coded" : "detected"].push({ utterance: sentence.index, words });
    }
  }
  return [...uses.values()].map((use) => ({
    ...use,
    percent: percentSupplied(use.supplied.length, use.coded.length + use.detected.length),
    percentCoded: hasCodes ? percentSupplied(use.supplied.length, use.coded.length) : undefined,
  }));
}

function percentSupplied(supplied: number, missed: number): number | undefined {
  return supplied + missed < LEAST_CONTEXTS ? undefined : (100 * supplied) / (supplied + missed);
}

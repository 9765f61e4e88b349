// How foreign a line looks, from how many of its words are everyday English. This needs no library, so it costs little.
import { COMMON_WORDS } from "../../english/common-words.ts";
import { memoised } from "../../models/cache.ts";
import { tally } from "../../statistics/groups.ts";
import type { Utterance } from "../../transcript/model.ts";
import { plain, soundsLikeFiller } from "../../transcript/words.ts";

/** The share of words that are not in the list. Other languages have a few that look English, such as `no` and `me`. */
const UNLISTED = { english: 0.08, other: 0.8 };
const FOR_UNLISTED = Math.log(UNLISTED.other / UNLISTED.english);
const FOR_LISTED = Math.log((1 - UNLISTED.other) / (1 - UNLISTED.english));
/** Phonetic spellings of English borrow a Greek letter or two. */
const OTHER_SCRIPT = /^(?:(?!\p{Script=Latin}|\p{Script=Common})[\p{L}\p{M}])+$/u;
/** `sí` or `más`. Phonetic spellings have other letters, and English has borrowed a few such words. */
const ACCENTED =
  /^(?!caf[eé]|piñat|jalapeñ|fianc|naïv|pok[eé]mon|crêp|résum|entrée|déjà|voilà|olé$)[a-zà-ÿ]*[à-åç-ïñ-öø-ü][a-zà-ÿ]*$/;
const ENGLISH_ENDING = /(?:n't|'(?:s|m|d|re|ve|ll))$/;
const ROUNDS = 8;
const WORDS_JUDGED = 100;

export interface LanguageEvidence {
  utterance: Utterance;
  /** How many words it rests on. */
  words: number;
  /** The natural logarithm of how much likelier its words are in another language than in English. */
  weight: number;
  /** They are in another alphabet, or have accents and no English word among them, which leaves no doubt. */
  isSpelledForeign: boolean;
}

interface Spelling {
  word: string;
  weight: number;
  isOtherScript: boolean;
  isAccented: boolean;
  hasDigit: boolean;
  mayBeName: boolean;
}

const isListed = (word: string): boolean =>
  COMMON_WORDS.has(word) || ENGLISH_ENDING.test(word) || word.split(/[+_'-]/).every((part) => COMMON_WORDS.has(part));

/** This is asked of every word of every file. */
const spellingOf = memoised((text): Spelling => {
  const word = plain(text);
  const weight = isListed(word) ? FOR_LISTED : soundsLikeFiller(word) ? 0 : FOR_UNLISTED;
  const mayBeName = /^\p{Lu}./u.test(text);
  // `Sí` may open a line, but so may `José`.
  const isAccented = ACCENTED.test(word) && !(mayBeName && word.length > 3);
  return { word, weight, isAccented, isOtherScript: OTHER_SCRIPT.test(word), hasDigit: /\d/.test(text), mayBeName };
});

/** A line's words, each once. Names, numbers and whatever the transcriber marked or corrected belong to no language. */
export function tellingWords({ tokens }: Utterance): Spelling[] {
  const found: Spelling[] = [];
  for (let index = 0; index < tokens.length && found.length < WORDS_JUDGED; index++) {
    const { kind, text, marker, replacement } = tokens[index]!;
    if (kind !== "word" || marker || replacement) continue;
    const own = spellingOf(text);
    const isTelling = !own.hasDigit && !(index > 0 && own.mayBeName);
    if (isTelling && !found.some(({ word }) => word === own.word)) found.push(own);
  }
  return found;
}

export function evidenceIn(utterance: Utterance): LanguageEvidence {
  const words = tellingWords(utterance);
  let weight = 0;
  for (const word of words) weight += word.weight;
  return { utterance, words: words.length, weight, isSpelledForeign: weight > 0 && areSpelledForeign(words) };
}

function areSpelledForeign(words: Spelling[]): boolean {
  if (words.filter(({ isOtherScript }) => isOtherScript).length > words.length / 2) return true;
  // Other languages have `no`, `a` and `me` too.
  return (
    words.some(({ isAccented }) => isAccented) && words.every(({ weight, word }) => weight >= 0 || word.length < 3)
  );
}

/** The share of some lines that are in another language, by expectation maximisation. It is never quite 0 or 1. */
export function foreignShare(lines: LanguageEvidence[]): number {
  // Most lines have one of a few weights.
  const counts = tally(lines.map(({ weight }) => weight));
  let share = 0.5;
  for (let round = 0; round < ROUNDS; round++) {
    let expected = 0;
    for (const [weight, count] of counts) expected += count * foreignChance(weight, share);
    share = (expected + 0.1) / (lines.length + 0.2);
  }
  return share;
}

export const foreignChance = (weight: number, share: number): number =>
  1 / (1 + ((1 - share) / share) * Math.exp(-weight));

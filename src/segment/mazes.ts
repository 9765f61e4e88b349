import { SUBJECT_PRONOUNS } from "../english/pronouns.ts";
import { isSetPhrase } from "../english/set-phrases.ts";
import type { Token } from "../transcript/model.ts";
import { isWord, plain, soundsLikeFiller } from "../transcript/words.ts";
import { endsSentence } from "./c-units.ts";
import { wordSet } from "../english/word-set.ts";

const LONGEST_REPETITION = 8;

/** Words that are doubled for effect or by the grammar, not from hesitation. */
const MEANT_TWICE = wordSet(
  "very really so way far long big little tiny ever had no stop wait help please goodbye ow ouch",
);

/** Where the grammar itself puts a word twice. Each pattern reads up to the word after the pair. */
const GRAMMATICAL_PAIRS = [
  /\b(?:tell|told|bet|promise) you you \S+$/,
  /\b(?:g[ai]ves?|giving|show\w*|bring|brought|handed) her her \S+$/,
  /\bthat that (?:is|was|will|would)$/,
  /\b(?:when|after|before|if) \S+ .+ it it \S+$/,
  // One clause ends on its object and the next begins: `I like it, it is fun`.
  /\b(?:(?:like|love|hate|want|need|drop|touch)\w*|g[eo]t|take|took|ate|eat|broke|found|at|with|of|for) (it|you) \1 (?:is|was|are|were|has|can|will)(?:n?'t)?$/,
];

/** Phrases that only fill a pause, where commas set them off inside a sentence: `it was, like, huge`. */
const FILLER_PHRASES = new Set(["like", "you know", "i mean"]);

const formAt = (tokens: Token[], index: number): string => plain(tokens[index]?.text ?? "");

/** Marks the hesitation sounds that were typed as words. */
export function markFillers(tokens: Token[]): Token[] {
  // `uh oh` is a word, typed in two halves. So is `uh uh`, but only as a whole answer.
  const isTwoWords = tokens.filter(isWord).length === 2;
  const isHalf = (index: number): boolean => {
    const [first, second] = [formAt(tokens, index), formAt(tokens, index + 1)];
    return isSetPhrase(first, second) && (first !== second || isTwoWords);
  };
  return withFillers(tokens, (token, index) => {
    if (token.marker || token.replacement) return false;
    return soundsLikeFiller(token.text) && !isHalf(index) && !isHalf(index - 1);
  });
}

export function markFillerPhrases(tokens: Token[]): Token[] {
  const commas = [...tokens.keys()].filter((index) => tokens[index]!.kind === "separator");
  const inside = new Set<number>();
  for (const [at, comma] of commas.slice(0, -1).entries()) {
    const next = commas[at + 1]!;
    if (next - comma > 3) continue;
    const phrase = tokens.slice(comma + 1, next).map(({ text }) => plain(text));
    if (FILLER_PHRASES.has(phrase.join(" "))) inside.add(comma + 1).add(next - 1);
  }
  return inside.size ? withFillers(tokens, (_, index) => inside.has(index)) : tokens;
}

/** The comma after a filler goes with it, and so does one before: neither belongs in `he is, uh, running`. */
function withFillers(tokens: Token[], hesitates: (word: Token, index: number) => boolean): Token[] {
  const fillers = tokens.map((token, index) => token.kind === "word" && hesitates(token, index));
  return tokens.map((token, index) => {
    if (fillers[index]) return { ...token, kind: "filler" };
    const setsOneOff = token.kind === "separator" && (fillers[index - 1] || fillers[index + 1]);
    return setsOneOff ? { ...token, excluded: true } : token;
  });
}

/** Marks the first saying of each stretch that is said twice running: `he was he was running`. */
export function markRepetitions(tokens: Token[]): Token[] {
  const indexes = tokens.flatMap((token, index) => (isWord(token) ? [index] : []));
  const words = indexes.map((index) => plain(tokens[index]!.text));
  const marked = [...tokens];
  for (let at = 0; at < words.length;) {
    const length = repeatedLength(words, at);
    // A sentence that is said again is a new utterance.
    if (length && !tokens.slice(indexes[at], indexes[at + length]).some(endsSentence)) {
      // The commas and dashes inside the stretch, and after it, go with it.
      for (let index = indexes[at]!; index < indexes[at + length]!; index++) {
        if (tokens[index]!.kind !== "filler") marked[index] = { retrace: "repetition", ...tokens[index]! };
      }
    }
    at += length || 1;
  }
  return marked;
}

/**
 * The last word may come back with a contraction on it: `and he and he's running`.
 * Not so `it`, `that` and `you`, which may end a clause: `look at it it's big`.
 */
const isSaidAgain = (word: string, again: string, isLast: boolean): boolean =>
  word === again || (isLast && SUBJECT_PRONOUNS.has(word) && again.startsWith(`${word}'`));

function isMeantTwice(words: string[], at: number): boolean {
  const context = words.slice(Math.max(0, at - LONGEST_REPETITION), at + 3).join(" ");
  const word = words[at]!;
  return MEANT_TWICE.has(word) || isSetPhrase(word, word) || GRAMMATICAL_PAIRS.some((pattern) => pattern.test(context));
}

function repeatedLength(words: string[], at: number): number {
  for (let length = 1; length <= LONGEST_REPETITION && at + 2 * length <= words.length; length++) {
    const stretch = words.slice(at, at + length);
    if (!stretch.every((word, offset) => isSaidAgain(word, words[at + length + offset]!, offset === length - 1)))
      continue;
    if (length === 1) return isMeantTwice(words, at) ? 0 : 1;
    // `he ran and ran and ran`
    const chained =
      stretch[1] === "and" ? words[at + 4] === stretch[0] : stretch[0] === "and" && words[at - 1] === stretch[1];
    return length === 2 && chained ? 0 : length;
  }
  return 0;
}

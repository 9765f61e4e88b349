import { isNumberWord } from "../../english/numerals.ts";
import type { Lattice } from "../../transcript/lattice/lattice.ts";
import { firstChoice, spellingsOf } from "../../transcript/lattice/paths.ts";
import type { NgramTable } from "../ngrams/table.ts";
import type { SpellingLexicon } from "../spelling.ts";
import { wordErrors } from "../word-errors.ts";
import { keysOf, wordKey } from "../words.ts";
import type { Constraint } from "./constraint.ts";

// A modern recogniser has read far more than our models have. When it chooses a name, a term or a number that they
// hardly know, their surprise is ignorance and not evidence, so they take its word for it.

/** Gives the keys in a lattice's first choice that are taken on trust. */
export type NewWordFinder = (lattice: Lattice) => ReadonlySet<string>;

/** As a natural logarithm: what a language model gives a word that it expected. */
export const NEW_WORD_SCORE = -2;
/** In base 10. The bundled n-grams have seen a less likely word only a few times. */
const LEAST_FAMILIAR = -5.25;
/** A word that the books lack must be commoner in talk, since one recipe or video is enough to make `quinoa` look familiar. */
const LEAST_FAMILIAR_MODERN = -4.5;
/** Short names and coinages are often a letter from another word, as `Anya` is from `Anna`, and `boba` from `bob`. */
const SHORTEST_MISSPELT = { word: 3, unknown: 5, name: 6 };
/** A word this long may have two letters wrong. */
const LONG_WORD = 7;
/** Of a compound. */
const SHORTEST_PART = 3;
/** Each unfamiliar word is compared with every other, so a huge lattice has only its first ones compared. */
const MOST_COMPARED = 100;

/** Only their context tells these from `won`, `to`, `for`, `forth` and `ate`. */
const HOMOPHONES = new Set(["one", "two", "four", "fourth", "eight"]);

const isFigure = (key: string): boolean => /^\d[^\p{L}]*(?:st|nd|rd|th|s)?$/u.test(key);
const isNumber = (key: string): boolean =>
  isFigure(key) || (key.split("-").every(isNumberWord) && !HOMOPHONES.has(key));
const isCapitalised = (word: string): boolean => /^\P{L}*\p{Lu}/u.test(word);

/** The words that a recogniser gave a capital within a sentence. Some are common words too, as `Slack` and `Zoom` are. */
function namesAmong(words: readonly string[]): string[] {
  if (!words.some((word) => /\p{Ll}/u.test(word))) return [];
  const opensSentence = (at: number): boolean => !at || /[.?!:]\P{L}*$/u.test(words[at - 1]!);
  return words.filter((word, at) => isCapitalised(word) && !/^I(?!\p{L})/u.test(word) && !opensSentence(at));
}

/** A misspelling starts as its word does, unlike `vlog` and `blog`, and adds no accent. A name misspells only a name. */
function mayBeMisspelt(word: string, rival: string): boolean {
  const [key, other] = [wordKey(word), wordKey(rival)];
  const slips = key.length >= LONG_WORD ? 2 : 1;
  if (key[0] !== other[0] || Math.abs(key.length - other.length) > slips || /\P{ASCII}/u.test(key)) return false;
  if (isCapitalised(word) && !isCapitalised(rival)) return false;
  const shortest = SHORTEST_MISSPELT[isCapitalised(word) ? "name" : "word"];
  return key.length >= shortest && wordErrors([...key], [...other]) <= slips;
}

function isCompoundOf(words: ReadonlySet<string>, key: string): boolean {
  for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART; cut++) {
    if (words.has(key.slice(0, cut)) && words.has(key.slice(cut))) return true;
  }
  return false;
}

const keysAsLikelyAs = (least: number, { vocabulary, logProbabilities }: NgramTable): string[] =>
  keysOf(vocabulary.filter((_, id) => logProbabilities[id + 1]! >= least));

/**
 * A word is new if it is a number or a name, or if the n-grams hardly know it. It is not if the lattice offers a
 * better-known word that is spelt nearly alike, unless it is modern: a real word that the books lack.
 */
export function newWordFinder(
  { talk, books, own }: { talk: NgramTable; books: NgramTable; own: readonly NgramTable[] },
  lexicon: SpellingLexicon,
): NewWordFinder {
  const inBooks = new Set(books.vocabulary);
  const inTalk = new Set(talk.vocabulary);
  const attested = keysAsLikelyAs(LEAST_FAMILIAR, talk);
  const established = new Set(attested.filter((key) => inBooks.has(key)));
  const familiar = new Set([
    ...established,
    // The books write `goodbye` and `seafood` in two parts.
    ...attested.filter((key) => isCompoundOf(established, key)),
    ...keysAsLikelyAs(LEAST_FAMILIAR_MODERN, talk),
    ...own.flatMap((table) => keysAsLikelyAs(LEAST_FAMILIAR, table)),
  ]);
  const isModern = (key: string): boolean =>
    !inBooks.has(key) && (inTalk.has(key) || lexicon.has(key) || key.length < SHORTEST_MISSPELT.unknown);
  const isBetterKnown = (rival: string, key: string): boolean =>
    familiar.has(rival) || (lexicon.has(rival) && !lexicon.has(key));

  function find(lattice: Lattice): Set<string> {
    if (lattice.spelt) return new Set();
    const heard = spellingsOf(firstChoice(lattice));
    const unfamiliar = heard.filter((word) => wordKey(word) && !familiar.has(wordKey(word)));
    const rivals = unfamiliar.length ? [...new Set(spellingsOf(lattice.arcs))] : [];
    const misspelt = new Set(
      unfamiliar
        .filter((word) => !isModern(wordKey(word)))
        .slice(0, MOST_COMPARED)
        .filter((word) =>
          rivals.some((rival) => mayBeMisspelt(word, rival) && isBetterKnown(wordKey(rival), wordKey(word))),
        ),
    );
    const trusted = [...unfamiliar, ...namesAmong(heard)].filter((word) => !misspelt.has(word));
    return new Set([...keysOf(trusted), ...keysOf(heard).filter(isNumber)]);
  }

  const found = new WeakMap<Lattice, Set<string>>();
  return (lattice) => found.get(lattice) ?? found.set(lattice, find(lattice)).get(lattice)!;
}

/** The new words on a path so far, the latest first. */
interface Kept {
  newWords: ReadonlySet<string>;
  word?: string;
  before?: Kept;
}

/**
 * Each new word that a path lacks costs 1. The words around a new one have no context that the models know, so a rival
 * with only common words would otherwise still look better.
 */
export function newWordConstraint(newWordsIn: NewWordFinder): Constraint<Kept> {
  return {
    name: "new-words",
    start: (lattice) => ({ newWords: newWordsIn(lattice) }),
    next: (before, word) => ({ state: before.newWords.has(word) ? { ...before, word, before } : before, score: 0 }),
    finish(last) {
      const kept = new Set<string>();
      for (let state = last; state.before; state = state.before) kept.add(state.word!);
      return kept.size - last.newWords.size;
    },
  };
}

/** The same constraint, except that it scores a new word no lower than `least`. */
export function trustingNewWords(
  constraint: Constraint,
  newWordsIn: NewWordFinder,
  least: number,
): Constraint<{ own: unknown; newWords: ReadonlySet<string> }> {
  return {
    name: constraint.name,
    start: (lattice) => ({ own: constraint.start(lattice), newWords: newWordsIn(lattice) }),
    next({ own, newWords }, word) {
      const { state, score } = constraint.next(own, word);
      return { state: { own: state, newWords }, score: newWords.has(word) ? Math.max(score, least) : score };
    },
    finish: ({ own }) => constraint.finish?.(own) ?? 0,
    key: ({ own }) => constraint.key!(own),
  };
}

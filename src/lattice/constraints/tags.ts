import { memoised } from "../../models/cache.ts";
import { addCount } from "../../statistics/groups.ts";
import { addPairCount, commonest, isSignificant, sumOf } from "../statistics/counts.ts";
import { buildWordTable, rounded, rowFinder, type WordValues, type WordTable } from "../statistics/word-table.ts";
import type { Constraint } from "./constraint.ts";

export interface TaggedWord {
  word: string;
  tag: string;
}

export interface TagModel {
  /** The first stands for the start and end of a sentence. */
  names: string[];
  /** P(tag | word) / P(tag). Keys that start with a space are the endings of rare words, which serve for unknown ones. */
  lexicon: WordTable;
  /** P(tag | previous tag), row by row. */
  bigrams: Float32Array;
  /** Three tags and the probability of the third, only where the first makes a significant difference. */
  trigrams: [number, number, number, number][];
}

const MOST_TAGS = 4;
const LEAST_SHARE = 0.02;
const RARE = 3;
const LONGEST_ENDING = 3;

const endingOf = (word: string, length: number): string => ` ${length ? word.slice(-length) : ""}`;

export function learnTags(sentences: readonly (readonly TaggedWord[])[]): TagModel {
  const names = ["", ...new Set(sentences.flatMap((sentence) => sentence.map(({ tag }) => tag)))].sort();
  const ids = new Map(names.map((name, id) => [name, id]));
  const size = names.length;
  const totals = names.map(() => 0);
  const byWord = new Map<string, Map<number, number>>();
  const afterOne = new Map<number, Map<number, number>>();
  const afterTwo = new Map<number, Map<number, number>>();
  for (const sentence of sentences) {
    let context = 0;
    for (const { word, tag } of [...sentence, { word: "", tag: "" }]) {
      const id = ids.get(tag)!;
      totals[id]!++;
      if (word) addPairCount(byWord, word, id);
      addPairCount(afterOne, context % size, id);
      addPairCount(afterTwo, context, id);
      context = (context % size) * size + id;
    }
  }
  const priors = totals.map((total) => total / sumOf(totals));

  const bigrams = new Float32Array(size * size);
  for (const [previous, counts] of afterOne) {
    // Witten-Bell smoothing.
    const total = sumOf(counts.values()) + counts.size;
    bigrams.set(
      priors.map((prior, id) => rounded(((counts.get(id) ?? 0) + counts.size * prior) / total)),
      previous * size,
    );
  }
  const trigrams: TagModel["trigrams"] = [];
  for (const [context, counts] of afterTwo) {
    const previous = context % size;
    const seen = sumOf(counts.values());
    for (const [id, bigramCount] of afterOne.get(previous)!) {
      const count = counts.get(id) ?? 0;
      if (!isSignificant(count, seen, bigramCount, totals[previous]!)) continue;
      const probability = (count + counts.size * bigrams[previous * size + id]!) / (seen + counts.size);
      trigrams.push([Math.floor(context / size), previous, id, probability]);
    }
  }
  return { names, lexicon: tagLexicon(byWord, priors), bigrams, trigrams };
}

function tagLexicon(byWord: Map<string, Map<number, number>>, priors: number[]): WordTable {
  const endings = new Map<string, Map<number, number>>();
  for (const [word, counts] of byWord) {
    if (sumOf(counts.values()) > RARE) continue;
    for (let length = 0; length <= Math.min(LONGEST_ENDING, word.length); length++) {
      for (const [id, count] of counts) addPairCount(endings, endingOf(word, length), id, count);
    }
  }
  const lists = new Map<string, Map<number, number>>();
  for (const [word, seen] of [...byWord, ...endings]) {
    const counts = new Map(seen);
    // A few sightings do not show all that a word can be, so its ending adds one more.
    const guess = (sumOf(seen.values()) <= RARE && endings.get(endingOf(word, 2))) || new Map<number, number>();
    for (const [id, count] of guess) addCount(counts, id, count / sumOf(guess.values()));
    const total = sumOf(counts.values());
    const likeliest = commonest(counts, MOST_TAGS).filter(([, count], rank) => !rank || count / total >= LEAST_SHARE);
    lists.set(word, new Map(likeliest.map(([id, count]) => [id, count / total / priors[id]!])));
  }
  return buildWordTable(lists);
}

/** Gives any word's row of a tag lexicon. */
export function tagFinder({ lexicon }: TagModel): (word: string) => WordValues {
  const find = rowFinder(lexicon);
  return memoised((word) => {
    let row = find(word);
    for (let length = LONGEST_ENDING; !row && length >= 0; length--) row = find(endingOf(word, length));
    return row ?? { position: 0, from: 0, to: lexicon.starts[1]! };
  });
}

/** The pairs of last two tags that are still possible, and their probabilities. */
interface TagBelief {
  contexts: number[];
  probabilities: number[];
}

/**
 * Word-tag n-grams in Atwell's augmented first-order model. The score sums over all taggings, and says how much
 * likelier the words are in this order than on their own.
 */
export function tagConstraint(model: TagModel): Constraint<TagBelief> {
  const size = model.names.length;
  const { ids, values } = model.lexicon;
  const tagsOf = tagFinder(model);
  const rows = transitionRows(model);
  return {
    name: "tags",
    start: () => ({ contexts: [0], probabilities: [1] }),
    next(before, word) {
      const { from, to } = tagsOf(word);
      const contexts: number[] = [];
      const probabilities: number[] = [];
      let total = 0;
      for (let at = from; at < to; at++) {
        const tag = ids[at]!;
        for (let index = 0; index < before.contexts.length; index++) {
          const earlier = before.contexts[index]!;
          const probability = before.probabilities[index]! * rows[earlier]![tag]! * values[at]!;
          const context = (earlier % size) * size + tag;
          // Contexts are in order of their last tag, so those that merge are neighbours.
          if (contexts.at(-1) === context) {
            probabilities[probabilities.length - 1]! += probability;
          } else {
            contexts.push(context);
            probabilities.push(probability);
          }
          total += probability;
        }
      }
      for (let index = 0; index < probabilities.length; index++) probabilities[index]! /= total;
      return { state: { contexts, probabilities }, score: Math.log(total) };
    },
    finish: ({ contexts, probabilities }) =>
      Math.log(sumOf(contexts.map((context, index) => probabilities[index]! * rows[context]![0]!))),
  };
}

/** P(tag | two tags): the bigram's row, with any significant trigrams put in and the whole scaled back to 1. */
function transitionRows({ names: { length: size }, bigrams, trigrams }: TagModel): Float32Array[] {
  const plain = Array.from({ length: size }, (_, previous) => bigrams.subarray(previous * size, (previous + 1) * size));
  const augmented = new Map<number, Float32Array>();
  for (const [first, second, third, probability] of trigrams) {
    const context = first * size + second;
    if (!augmented.has(context)) augmented.set(context, plain[second]!.slice());
    augmented.get(context)![third] = probability;
  }
  return Array.from({ length: size * size }, (_, context) => {
    const row = augmented.get(context);
    const total = sumOf(row ?? []);
    return row?.map((probability) => probability / total) ?? plain[context % size]!;
  });
}

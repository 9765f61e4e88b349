import { tally } from "../../statistics/groups.ts";
import type { Constraint } from "../constraints/constraint.ts";
import { posteriorBand, promptEdges } from "../constraints/mistakes.ts";
import type { Lattice } from "../../transcript/lattice/lattice.ts";
import { wordPosteriors } from "../posteriors.ts";
import { sumOf } from "../statistics/counts.ts";
import { BOUNDARY, feature, hashWord, weigh } from "../../statistics/hashed-features.ts";
import { positionIn } from "../statistics/sorted.ts";
import { keysOfText } from "../words.ts";

/** A path's word keys, and its scores, of which the recogniser's is the first. */
export interface Choice {
  words: readonly string[];
  scores: readonly number[];
}

/** Gives the positions in a path of the words that were probably never said. */
export type SpuriousFinder = (lattice: Lattice, choice: Choice) => number[];

/** A path stays whole if the recogniser is this sure of its every word. */
const SURE = 0.99;
/** The features describe the whole utterance, which says little about one word of a longer stretch. */
const MOST_WORDS = 100;
/** In log odds. Where it is a toss-up, the word stays. */
const LEAST_EVIDENCE = 0.2;
const MOST_UNFAMILIAR = 1;

const capped = (value: number, most: number): number => Math.max(0, Math.min(most, Math.floor(value)));

export interface DoubtfulWord {
  position: number;
  features: number[];
}

/** The words of a path that might be left out. `ngrams` says how well each fits where it stands. */
export function doubtfulWords(lattice: Lattice, { words, scores }: Choice, ngrams: Constraint): DoubtfulWord[] {
  if (words.length > MOST_WORDS) return [];
  const [expected, uses] = [wordPosteriors(lattice), tally(words)];
  const posteriors = words.map((word) => expected.get(word)! / uses.get(word)!);
  if (posteriors.every((posterior) => posterior > SURE)) return [];
  let state = ngrams.start(lattice);
  const surprises = words.map((word) => {
    const step = ngrams.next(state, word);
    state = step.state;
    return -step.score;
  });
  surprises.push(-(ngrams.finish?.(state) ?? 0));
  const oddness = capped(sumOf(surprises) / surprises.length, 8);
  const doubt = capped(Math.sqrt(6 * Math.abs(scores[0]!)), 7);
  const [opening = BOUNDARY] = promptEdges(keysOfText(lattice.prompt ?? ""));
  const hashes = [BOUNDARY, ...words.map(hashWord), BOUNDARY];

  return posteriors.map(posteriorBand).map((band, position) => {
    const [before, hash, after] = hashes.slice(position) as [number, number, number];
    const [surprise, nextSurprise] = [capped(surprises[position]! / 2, 6), capped(surprises[position + 1]! / 2, 6)];
    const pairs = [
      ...[0, band, doubt, oddness, surprise, before, after, opening].map((other) => [hash, other]),
      ...[band, doubt, opening, capped(words.length, 9)].map((other) => [oddness, other]),
      [0, 0],
      [band, doubt],
      [band, surprise],
      [surprise, nextSurprise],
      [before, after],
    ];
    return { position, features: pairs.map(([a, b], kind) => feature(kind, a!, b)) };
  });
}

export interface SpuriousModel {
  weights: Float32Array;
  /** The words of the paths that it learned from, sorted. */
  vocabulary: string[];
}

/** On another subject, good sentences look like noise. So words are left out only of paths that are mostly familiar. */
export function spuriousAmong(
  words: readonly string[],
  doubtful: readonly DoubtfulWord[],
  { weights, vocabulary }: SpuriousModel,
): number[] {
  if (words.filter((word) => positionIn(vocabulary, word) < 0).length > MOST_UNFAMILIAR) return [];
  return doubtful.filter(({ features }) => weigh(weights, features) > LEAST_EVIDENCE).map(({ position }) => position);
}

export const spuriousFinder =
  (model: SpuriousModel, ngrams: Constraint): SpuriousFinder =>
  (lattice, choice) =>
    spuriousAmong(choice.words, doubtfulWords(lattice, choice, ngrams), model);

import { sum } from "simple-statistics";
import { weigh } from "../statistics/hashed-features.ts";
import { logSum } from "../statistics/probability.ts";
import type { Token, Utterance } from "../transcript/model.ts";
import {
  breakFeatures,
  spokenSentences,
  startFeatures,
  stretchFeatures,
  type RevisionWord,
} from "./revision-features.ts";
import { markRepetitions } from "./mazes.ts";

// A semi-Markov conditional random field. It weighs every stretch of a sentence as words that the speaker abandoned.

const LONGEST_STRETCH = 9;
/** The least probabilities at which a stretch is considered, and a word marked. They were chosen on development children. */
const LEAST_FOR_STRETCH = 0.05;
const LEAST_FOR_WORD = 0.35;

interface Stretch {
  start: number;
  /** The first word of the repair. */
  end: number;
  /** The log odds of its being abandoned, against its words being meant. */
  score: number;
}

/** Every stretch that could be abandoned, in order of its end. */
export function stretchesOf(words: RevisionWord[], weights: Float32Array): Stretch[] {
  const starts = words.map((_, start) => weigh(weights, startFeatures(words, start)));
  const stretches: Stretch[] = [];
  for (let end = 1; end < words.length; end++) {
    const breaking = weigh(weights, breakFeatures(words, end));
    for (let start = Math.max(0, end - LONGEST_STRETCH); start < end; start++) {
      stretches.push({
        start,
        end,
        score: starts[start]! + breaking + weigh(weights, stretchFeatures(words, start, end)),
      });
    }
  }
  return stretches;
}

/** Each stretch's probability, over all the ways of dividing a sentence into stretches and words that may be meant. */
export function probabilitiesOf(stretches: Stretch[], mayBeMeant: boolean[]): number[] {
  const { length } = mayBeMeant;
  const meant = mayBeMeant.map((may) => (may ? 0 : -Infinity));
  const forward = [0];
  let at = 0;
  for (let end = 1; end <= length; end++) {
    let total = forward[end - 1]! + meant[end - 1]!;
    for (; stretches[at]?.end === end; at++)
      total = logSum(total, forward[stretches[at]!.start]! + stretches[at]!.score);
    forward.push(total);
  }
  const backward = Array.from({ length: length + 1 }, (_, position) => (position === length ? 0 : -Infinity));
  for (let end = length; end > 0; end--) {
    backward[end - 1] = logSum(backward[end - 1]!, backward[end]! + meant[end - 1]!);
    for (; stretches[at - 1]?.end === end; at--) {
      const { start, score } = stretches[at - 1]!;
      backward[start] = logSum(backward[start]!, backward[end]! + score);
    }
  }
  return stretches.map(({ start, end, score }) =>
    Math.exp(forward[start]! + score + backward[end]! - forward[length]!),
  );
}

/** The stretches that may well have been abandoned, each scored by how far its words are likelier than need be. */
function likelyStretches(words: RevisionWord[], weights: Float32Array): Stretch[] {
  const stretches = stretchesOf(words, weights);
  const anyMayBeMeant = words.map(() => true);
  const probabilities = probabilitiesOf(stretches, anyMayBeMeant);
  const margins = words.map(() => -LEAST_FOR_WORD);
  for (const [index, { start, end }] of stretches.entries()) {
    for (let position = start; position < end; position++) margins[position]! += probabilities[index]!;
  }
  // The rule for repetitions has already let `a big big dog` stand.
  const isDoubled = ({ start, end }: Stretch): boolean =>
    words.slice(start, end).every(({ form }) => form === words[end]!.form);
  return stretches
    .filter((stretch, index) => probabilities[index]! >= LEAST_FOR_STRETCH && !isDoubled(stretch))
    .map(({ start, end }) => ({ start, end, score: sum(margins.slice(start, end)) }));
}

/** Those, none overlapping, that score most together. Choosing word by word would leave half of a phrase behind. */
function bestStretches(stretches: Stretch[]): Stretch[] {
  /** For each position, the best score of the words before it, and the stretch that then ends there. */
  const best: { score: number; last?: Stretch }[] = [{ score: 0 }];
  for (const stretch of stretches) {
    const { start, end } = stretch;
    while (best.length <= end) best.push({ score: best.at(-1)!.score });
    const score = best[start]!.score + stretch.score;
    if (score > best[end]!.score) best[end] = { score, last: stretch };
  }
  const chosen: Stretch[] = [];
  for (let end = best.length - 1; end > 0; end = best[end]!.last?.start ?? end - 1) {
    const { last } = best[end]!;
    if (last) chosen.push(last);
  }
  return chosen;
}

function markedTokens({ tokens }: Utterance, sentences: RevisionWord[][], weights: Float32Array): Token[] {
  const marked = [...tokens];
  for (const words of sentences) {
    for (const { start, end } of bestStretches(likelyStretches(words, weights))) {
      // The commas and dashes inside the stretch, and after it, go with it.
      for (let index = words[start]!.token; index < words[end]!.token; index++) {
        if (marked[index]!.kind !== "filler") marked[index] = { retrace: "revision", ...marked[index]! };
      }
    }
  }
  return marked;
}

/** The tokens of a transcript's parsed lines, with the words that a speaker took back marked: `he went she went home`. */
export function markRevisions(lines: Utterance[], weights: Float32Array): Token[][] {
  const sentences = spokenSentences(lines);
  // Taking `need to` out of `you need to you have to` leaves a word said twice.
  return lines.map((line, index) => markRepetitions(markedTokens(line, sentences[index]!, weights)));
}

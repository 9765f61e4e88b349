import { softmax } from "../../statistics/probability.ts";
import { MistakeFeatures } from "../constraints/mistakes.ts";
import type { Lattice } from "../../transcript/lattice/lattice.ts";
import { BOUNDARY, hashWord, learnHashedWeights } from "../../statistics/hashed-features.ts";
import { isContested, type Candidates } from "./weights.ts";

/** Many short lists of numbers in one array. */
class Lists {
  readonly #items: Uint32Array;
  readonly #starts: Uint32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.#items = Uint32Array.from(lists.flat());
    this.#starts = new Uint32Array(lists.length + 1);
    for (const [index, { length }] of lists.entries()) this.#starts[index + 1] = this.#starts[index]! + length;
  }

  /** For each list, the sum of the values that it points to. */
  gather(values: ArrayLike<number>): number[] {
    const sums: number[] = [];
    for (let list = 1, at = 0; list < this.#starts.length; list++) {
      let sum = 0;
      for (; at < this.#starts[list]!; at++) sum += values[this.#items[at]!]!;
      sums.push(sum);
    }
    return sums;
  }

  /** Visits each item with the amount for its list, unless that is next to nothing. */
  scatter(amounts: ArrayLike<number>, visit: (item: number, amount: number) => void): void {
    for (let list = 0; list < amounts.length; list++) {
      if (Math.abs(amounts[list]!) < 1e-3) continue;
      for (let at = this.#starts[list]!; at < this.#starts[list + 1]!; at++) visit(this.#items[at]!, amounts[list]!);
    }
  }
}

/** Candidates share most of their words and word sequences. Each such event lists its features once. */
export interface MistakeExample {
  eventCount: number;
  featuresByEvent: Lists;
  eventsByCandidate: Lists;
}

export function mistakeExample(lattice: Lattice, candidates: readonly (readonly string[])[]): MistakeExample {
  const features = new MistakeFeatures(lattice);
  const ids = new Map<string, number>();
  const events: number[][] = [];
  function event(name: string, featuresOf: () => number[]): number {
    if (!ids.has(name)) ids.set(name, events.push(featuresOf()) - 1);
    return ids.get(name)!;
  }
  const eventsByCandidate = candidates.map((words) => {
    const padded = ["", "", ...words, ""];
    const hashAt = (at: number): number => (padded[at] ? hashWord(padded[at]) : BOUNDARY);
    const sequences = padded
      .slice(2)
      .map((word, at) =>
        event(`${padded[at]} ${padded[at + 1]} ${word}`, () =>
          features.ofSequence(hashAt(at), hashAt(at + 1), hashAt(at + 2)),
        ),
      );
    return [...sequences, ...words.map((word) => event(word, () => features.ofWord(word)))];
  });
  return {
    eventCount: events.length,
    featuresByEvent: new Lists(events),
    eventsByCandidate: new Lists(eventsByCandidate),
  };
}

export function mistakeScores({ featuresByEvent, eventsByCandidate }: MistakeExample, weights: Float32Array): number[] {
  return eventsByCandidate.gather(featuresByEvent.gather(weights));
}

export interface RankingExample {
  example: MistakeExample;
  candidates: Candidates;
  /** Each candidate's total under the other constraints. */
  totals: number[];
}

const EPOCHS = 3;
/** So large that only the candidates with the fewest errors are a target. */
const TARGET_SHARPNESS = 8;
/** For each error that they save, the best candidates must win by this much. */
const MARGIN = 2;

/** Learns the features' weights. The loss is softmax-margin. */
export function learnMistakes(rankings: readonly RankingExample[]): Float32Array {
  const contested = rankings.filter(({ candidates }) => isContested(candidates));
  return learnHashedWeights(contested, EPOCHS, ({ example, candidates, totals }, weights, descend) => {
    const scores = mistakeScores(example, weights);
    const withErrors = (factor: number): number[] =>
      softmax(candidates.map(({ errors }, rank) => totals[rank]! + scores[rank]! + factor * errors));
    const targets = withErrors(-TARGET_SHARPNESS);
    const gradients = withErrors(MARGIN).map((probability, rank) => probability - targets[rank]!);
    const eventGradients = new Float64Array(example.eventCount);
    example.eventsByCandidate.scatter(gradients, (event, gradient) => (eventGradients[event]! += gradient));
    example.featuresByEvent.scatter(eventGradients, descend);
  });
}

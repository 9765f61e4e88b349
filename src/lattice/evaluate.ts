import { positionOfBest } from "../statistics/probability.ts";
import type { Decoding } from "./decode.ts";
import { firstChoice } from "../transcript/lattice/paths.ts";
import { CONSENSUS, consensusScorer } from "./search/consensus.ts";
import { ownTotals, scoreNames, weightsOf } from "./search/search.ts";
import { sumOf } from "./statistics/counts.ts";
import { Reference } from "./reference.ts";
import { wordKey } from "./words.ts";

/** A share of the reference words, with its 95% confidence interval. */
export interface RateEstimate {
  value: number;
  low: number;
  high: number;
}

export interface LatticeEvaluation {
  lattices: number;
  words: number;
  firstChoice: RateEstimate;
  decoded: RateEstimate;
  oracle: RateEstimate;
  /** The share of the first choice's errors that decoding removes. */
  reduction: RateEstimate;
  /** For each constraint, the word error without it, and how much higher that is. */
  ablations: { name: string; without: number; change: RateEstimate }[];
}

const NORMAL_QUANTILE = 1.96;
const COUNTS_OF_WORDS = new Set(["length", "padding", "splits", "joins", "silence"]);

/** A ratio of two sums over utterances. Its interval, by the delta method, needs only running totals. */
class Ratio {
  #count = 0;
  #top = 0;
  #bottom = 0;
  #topSquares = 0;
  #bottomSquares = 0;
  #products = 0;

  add(top: number, bottom: number): void {
    this.#count++;
    this.#top += top;
    this.#bottom += bottom;
    this.#topSquares += top * top;
    this.#bottomSquares += bottom * bottom;
    this.#products += top * bottom;
  }

  /** The bounds are not numbers until there are two utterances. */
  estimate(least = -Infinity): RateEstimate {
    const value = this.#top / this.#bottom;
    const squares = Math.max(0, this.#topSquares - 2 * value * this.#products + value ** 2 * this.#bottomSquares);
    const variance = this.#count > 1 ? (squares * this.#count) / (this.#count - 1) : NaN;
    const margin = (NORMAL_QUANTILE * Math.sqrt(variance)) / this.#bottom;
    return { value, low: Math.max(least, value - margin), high: value + margin };
  }
}

/** Adds up word errors, one decoded lattice at a time. */
export class LatticeScorer {
  #lattices = 0;
  #words = 0;
  readonly #rates = { firstChoice: new Ratio(), decoded: new Ratio(), oracle: new Ratio(), reduction: new Ratio() };
  readonly #ablations = new Map<string, Ratio>();

  /** The lattice must have a reference. */
  add(decoding: Decoding): void {
    const { lattice } = decoding;
    const reference = new Reference(lattice);
    const { length } = reference.words;
    const first = reference.errorsOf(firstChoice(lattice));
    const decoded = reference.errorsOf(decoding.words);
    this.#lattices++;
    this.#words += length;
    this.#rates.firstChoice.add(first, length);
    this.#rates.decoded.add(decoded, length);
    this.#rates.oracle.add(reference.oracleErrors, length);
    this.#rates.reduction.add(first - decoded, first);
    const { paths, spuriousIn } = decoding;
    const addAblation = (name: string, errors: number): void => {
      if (!this.#ablations.has(name)) this.#ablations.set(name, new Ratio());
      this.#ablations.get(name)!.add(errors - decoded, length);
    };
    for (const [name, rank] of ablatedChoices(decoding)) {
      const spurious = (rank && spuriousIn?.(paths[rank]!)) || [];
      const spoken = paths[rank]!.arcs.filter(({ word }) => wordKey(word));
      addAblation(name, rank ? reference.errorsOf(spoken.filter((_, at) => !spurious.includes(at))) : decoded);
    }
    if (spuriousIn) addAblation("spurious", decoding.spurious.length ? reference.errorsOf(paths[0]!.arcs) : decoded);
  }

  result(): LatticeEvaluation {
    const { firstChoice, decoded, oracle, reduction } = this.#rates;
    return {
      lattices: this.#lattices,
      words: this.#words,
      firstChoice: firstChoice.estimate(0),
      decoded: decoded.estimate(0),
      oracle: oracle.estimate(0),
      reduction: reduction.estimate(),
      ablations: [...this.#ablations].map(([name, ratio]) => {
        const change = ratio.estimate();
        return { name, without: decoded.estimate().value + change.value, change };
      }),
    };
  }
}

/**
 * The rank of the path that would win without each constraint. The length weight was tuned to offset what the constraints charge
 * for any word, so a constraint that is taken out leaves its mean score for a word behind.
 */
function ablatedChoices({ cost, paths }: Decoding): [name: string, rank: number][] {
  const weights = weightsOf(cost);
  const tokens = sumOf(paths.map(({ words }) => words.length + 1));
  const own = ownTotals(paths, cost);
  const consensusOf = consensusScorer(paths);
  const consensusWeight = cost.weights[CONSENSUS] ?? 0;
  return scoreNames(cost).flatMap((name, at): [string, number][] => {
    // Word error takes no notice of apostrophes.
    if (!at || cost.constraints[at - 1]?.readsApostrophes) return [];
    if (name === CONSENSUS) return [[name, positionOfBest(own)]];
    const mean = COUNTS_OF_WORDS.has(name) ? 0 : sumOf(paths.map(({ scores }) => scores[at]!)) / tokens;
    const totals = paths.map(
      ({ scores, words }, rank) => own[rank]! - weights[at]! * (scores[at]! - mean * words.length),
    );
    if (!consensusWeight) return [[name, positionOfBest(totals)]];
    const agreed = consensusOf(totals).map((score, rank) => totals[rank]! + consensusWeight * score);
    return [[name, positionOfBest(agreed)]];
  });
}

import jStat from "jstat";
import { sum, variance } from "simple-statistics";
import { LEAST_FOR_RATE, totalOf, unitsOf, type Evidence, type Interval } from "./score.ts";

// 95% confidence intervals: how far a score might move in another sample of the same size, taken in the same way.

const Z = 1.96;
const LEAST_STRETCHES = 4;
const LONGEST_STRETCH = 5;

/** The standard errors to either side, where the error itself is estimated from so few parts. */
export const errorsFor = (parts: number): number => jStat.studentt.inv(0.975, parts - 1);

export function around(value: number, standardError: number, errors = Z, most = Infinity): Interval {
  return [Math.max(0, value - errors * standardError), Math.min(most, value + errors * standardError)];
}

/** Neighbouring utterances are alike, as they share a topic, so a short stretch of them counts as one observation. */
function stretchesOf(evidence: Evidence[]): Evidence[][] {
  const size = Math.min(LONGEST_STRETCH, Math.ceil(evidence.length / 10));
  const spoken = evidence.toSorted((one, other) => one.utterance - other.utterance);
  return Array.from({ length: Math.ceil(spoken.length / size) }, (_, at) => spoken.slice(at * size, (at + 1) * size));
}

function varianceOfRatio(stretches: Evidence[][]): number {
  const units = sum(stretches.map(unitsOf));
  const ratio = sum(stretches.map(totalOf)) / units;
  const squares = sum(stretches.map((stretch) => (totalOf(stretch) - ratio * unitsOf(stretch)) ** 2));
  return (squares * stretches.length) / (stretches.length - 1) / units ** 2;
}

/** For a mean, or any other total divided by another. */
export function aroundMean(value: number, evidence: Evidence[]): Interval | undefined {
  const stretches = stretchesOf(evidence);
  if (stretches.length < LEAST_STRETCHES) return undefined;
  // A sample in which every count is the same must still allow for the odd different one.
  const error = Math.max(Math.sqrt(varianceOfRatio(stretches)), 1 / unitsOf(evidence));
  const [low, high] = around(value, error, errorsFor(stretches.length));
  const isAtLeastOne = evidence.every(({ count = 0, outOf = 1 }) => count >= outOf);
  return [isAtLeastOne ? Math.max(low, 1) : low, high];
}

/** Wilson's interval for a percentage. */
export const aroundPercent = (percent: number, evidence: Evidence[]): Interval =>
  wilson(percent / 100, effectiveTrials(percent / 100, evidence));

/** These are fewer than there were if the misses come in runs. */
export function effectiveTrials(share: number, evidence: Evidence[]): number {
  const variance = varianceOfRatio(stretchesOf(evidence));
  const trials = unitsOf(evidence);
  return variance > 0 ? Math.min(trials, (share * (1 - share)) / variance) : trials;
}

/** The interval for a share of so many trials, in percent. */
export function wilson(share: number, trials: number): Interval {
  const prior = Z ** 2 / trials;
  const centre = (share + prior / 2) / (1 + prior);
  const error = Math.sqrt((share * (1 - share) + prior / 4) / trials) / (1 + prior);
  return around(100 * centre, 100 * error, Z, 100);
}

const JACKKNIFE_STRETCHES = 8;

/** Works a figure out again without each eighth of the sample in turn, and gives the margin of error that this shows. */
export function jackknifeMargin<Unit>(units: Unit[], figureOf: (units: Unit[]) => number): number {
  const figures = Array.from({ length: JACKKNIFE_STRETCHES }, (_, stretch) =>
    figureOf(units.filter((_unit, index) => Math.floor((index * JACKKNIFE_STRETCHES) / units.length) !== stretch)),
  );
  return errorsFor(JACKKNIFE_STRETCHES) * Math.sqrt((JACKKNIFE_STRETCHES - 1) * variance(figures));
}

/** For a count of the different things among those that each utterance has. */
export function aroundCount<Thing>(
  utterances: Thing[][],
  countOf: (things: Thing[]) => number,
  most = Infinity,
): Interval | undefined {
  if (utterances.length < LEAST_FOR_RATE) return undefined;
  // Even where nothing was seen only once, another sample might show one more or one less.
  const margin = Math.max(
    1,
    jackknifeMargin(utterances, (some) => countOf(some.flat())),
  );
  return around(countOf(utterances.flat()), margin, 1, most);
}

export interface Estimate {
  value: number;
  interval?: Interval;
}

/** Whether two estimates differ by more than chance would explain (Newcombe 1998). Absent where either has no interval. */
export function differBeyondNoise(one: Estimate, other: Estimate): boolean | undefined {
  const [low, high] = one.value < other.value ? [one, other] : [other, one];
  if (!low.interval || !high.interval) return undefined;
  return high.value - low.value > Math.hypot(low.interval[1] - low.value, high.value - high.interval[0]);
}

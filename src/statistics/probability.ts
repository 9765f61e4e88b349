/** The position of the largest score, or of the largest of `count` from `start`, counted from there. A tie goes to the first. */
export function positionOfBest(scores: ArrayLike<number>, start = 0, count = scores.length): number {
  let best = 0;
  for (let at = 1; at < count; at++) if (scores[start + at]! > scores[start + best]!) best = at;
  return best;
}

/** Turns scores into probabilities that sum to 1. */
export function softmax(scores: ArrayLike<number>): number[] {
  const best = scores[positionOfBest(scores)]!;
  const odds: number[] = [];
  for (let at = 0; at < scores.length; at++) odds.push(Math.exp(scores[at]! - best));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The logarithm of the sum of two probabilities that are given as logarithms. */
export const logSum = (one: number, other: number): number =>
  one === -Infinity ? other : Math.max(one, other) + Math.log1p(Math.exp(-Math.abs(one - other)));

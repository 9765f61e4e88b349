import { addCount } from "../../statistics/groups.ts";

/** Counts an item among those that go with a key. */
export function addPairCount<Key, Item>(counts: Map<Key, Map<Item, number>>, key: Key, item: Item, amount = 1): void {
  if (!counts.has(key)) counts.set(key, new Map());
  addCount(counts.get(key)!, item, amount);
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

export function weightedSum(weights: readonly number[], scores: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) sum += weights[index]! * scores[index]!;
  return sum;
}

export function commonest<Key>(counts: Map<Key, number>, most = Infinity): [key: Key, count: number][] {
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
}

/** Chi-squared with one degree of freedom, at p = 0.001. */
const CRITICAL_VALUE = 10.83;

/** Dunning's log-likelihood ratio test of whether two events, seen `both` times together among `total`, depend on each other. */
export function isSignificant(both: number, first: number, second: number, total: number): boolean {
  const cell = (seen: number, row: number, column: number): number =>
    seen > 0 ? seen * Math.log((seen * total) / (row * column)) : 0;
  const half =
    cell(both, first, second) +
    cell(first - both, first, total - second) +
    cell(second - both, total - first, second) +
    cell(total - first - second + both, total - first, total - second);
  return 2 * half > CRITICAL_VALUE;
}

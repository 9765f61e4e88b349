import { addCount } from "../statistics/groups.ts";
import { logSum } from "../statistics/probability.ts";
import type { Lattice } from "../transcript/lattice/lattice.ts";
import { wordKey } from "./words.ts";

/** For each word key, how many times the recogniser expects the path to hold it. */
export function wordPosteriors({ nodes, arcs }: Lattice): Map<string, number> {
  const forward = new Float64Array(nodes).fill(-Infinity, 1);
  const backward = new Float64Array(nodes).fill(-Infinity, 0, nodes - 1);
  for (const { from, to, score } of arcs) forward[to] = logSum(forward[to]!, forward[from]! + score);
  for (const { from, to, score } of arcs.toReversed()) backward[from] = logSum(backward[from]!, backward[to]! + score);
  const posteriors = new Map<string, number>();
  for (const { from, to, word, score } of arcs) {
    addCount(posteriors, wordKey(word), Math.exp(Math.min(0, forward[from]! + score + backward[to]! - backward[0]!)));
  }
  return posteriors;
}

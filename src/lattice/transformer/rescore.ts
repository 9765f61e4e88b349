import { wordConstraint } from "../constraints/constraint.ts";
import { ownTotals, ranked, scoreNames, type CostFunction, type ScoredPath } from "../search/search.ts";
import { sumOf } from "../statistics/counts.ts";
import { keyWithApostrophes, wordKey } from "../words.ts";
import type { Transformer } from "./network.ts";

/** It holds a place among the scores. The search leaves that at 0, and `rescored` fills it. */
export const transformerConstraint = wordConstraint("transformer", () => 0);

/** The transformer is slow, and seldom lifts a path that is further than this behind the best. */
const CONTENDERS = { most: 5, margin: 3 };
/** After this many words in agreement, two paths score nearly alike. */
const REACH = 5;

/** The words' scores on each path. Once a rival has ended its differences with the first, it borrows the rest from that. */
async function wordScores(paths: string[][], transformer: Transformer): Promise<number[][]> {
  const borrowed = paths.map((words, rank) => {
    const lastOwn = words.findLastIndex((word, at) => word !== paths[0]!.at(at - words.length));
    return rank ? Math.max(0, words.length - 1 - lastOwn - REACH) : 0;
  });
  const read = await transformer.score(paths.map((words, rank) => words.slice(0, words.length - borrowed[rank]!)));
  return read.map((scores, rank) =>
    borrowed[rank] ? [...scores.slice(0, -1), ...read[0]!.slice(-borrowed[rank] - 1)] : scores,
  );
}

/**
 * Ranks the best paths again. The score is how much likelier the transformer finds a path than the n-grams did, so its
 * weight moves that much say from them to it, and the weight for length still holds.
 */
export async function rescored(
  paths: ScoredPath[],
  cost: CostFunction,
  transformer: Transformer,
  floorOf: (word: string) => number,
): Promise<ScoredPath[]> {
  const totals = ownTotals(paths, cost);
  const contenders = paths
    .slice(0, CONTENDERS.most)
    .filter((_, rank) => totals[rank]! > totals[0]! - CONTENDERS.margin);
  if (contenders.length < 2) return paths;

  const spelt = contenders.map(({ arcs }) =>
    arcs.filter(({ word }) => wordKey(word)).map(({ word }) => keyWithApostrophes(word)),
  );
  const names = scoreNames(cost);
  // Paths that differ only in apostrophes gain alike. The transformer sees no punctuation, so `apostrophes` knows better.
  const gains = new Map<string, number>();
  for (const [rank, scores] of (await wordScores(spelt, transformer)).entries()) {
    const { words, scores: others } = contenders[rank]!;
    const floored = scores.map((score, at) => (at < words.length ? Math.max(score, floorOf(words[at]!)) : score));
    const gain = sumOf(floored) - others[names.indexOf("words")]!;
    gains.set(words.join(" "), Math.max(gain, gains.get(words.join(" ")) ?? -Infinity));
  }
  if (gains.size < 2) return paths;

  // A path that was not read gains nothing on any that was.
  const least = Math.min(...gains.values());
  const at = names.indexOf(transformerConstraint.name);
  return ranked(
    paths.map((path) => ({ ...path, scores: path.scores.with(at, gains.get(path.words.join(" ")) ?? least) })),
    cost,
  );
}

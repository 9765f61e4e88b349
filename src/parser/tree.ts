import { positionOfBest } from "../statistics/probability.ts";

/** Larger than any difference between log probabilities that matters, and small enough to keep their precision. */
const ROOT_PENALTY = 1e6;

/**
 * The best tree with exactly one root. `scores[d * size + h]` scores word `h` as the head of word `d`, and the
 * diagonal scores being the root. The result uses the same convention: the root is its own head.
 */
export function decodeTree(scores: ArrayLike<number>, size: number): number[] {
  const heads = bestHeads(scores, size);
  if (isTree(heads)) return heads;

  // The last node is the wall. Penalising every arc from it leaves the best tree just one.
  const matrix = noArcs(size + 1);
  for (let word = 0; word < size; word++) {
    for (let head = 0; head < size; head++) {
      const score = scores[word * size + head]!;
      if (head === word) matrix[word * (size + 1) + size] = score - ROOT_PENALTY;
      else matrix[word * (size + 1) + head] = score;
    }
  }
  matrix[matrix.length - 1] = 0;
  const rooted = chuLiuEdmonds(matrix, size + 1);
  for (let word = 0; word < size; word++) heads[word] = rooted[word] === size ? word : rooted[word]!;
  return heads;
}

const noArcs = (size: number): Float64Array => new Float64Array(size * size).fill(-Infinity);

function bestHeads(scores: ArrayLike<number>, size: number): number[] {
  const heads: number[] = [];
  for (let word = 0; word < size; word++) heads.push(positionOfBest(scores, word * size, size));
  return heads;
}

function isTree(heads: number[]): boolean {
  let roots = 0;
  for (let word = 0; word < heads.length; word++) if (heads[word] === word) roots++;
  return roots === 1 && !findCycle(heads);
}

/** A cycle of two or more nodes. A node that is its own head ends a path. */
function findCycle(heads: number[]): number[] | undefined {
  const visitedFrom = heads.map(() => -1);
  for (let start = 0; start < heads.length; start++) {
    let node = start;
    for (; visitedFrom[node] === -1; node = heads[node]!) visitedFrom[node] = start;
    if (visitedFrom[node] !== start || heads[node] === node) continue;
    const cycle = [node];
    for (let next = heads[node]!; next !== node; next = heads[next]!) cycle.push(next);
    return cycle;
  }
  return undefined;
}

/** The maximum spanning arborescence from the one node that may be its own head. */
function chuLiuEdmonds(scores: Float64Array, size: number): number[] {
  const heads = bestHeads(scores, size);
  const cycle = findCycle(heads);
  if (!cycle) return heads;

  const { contracted, outside, exits, entries } = contract(scores, heads, cycle);
  const merged = outside.length;
  const inner = chuLiuEdmonds(contracted, merged + 1);
  for (let index = 0; index < merged; index++)
    heads[outside[index]!] = inner[index] === merged ? exits[index]! : outside[inner[index]!]!;
  heads[entries[inner[merged]!]!] = outside[inner[merged]!]!;
  return heads;
}

/** A graph in which a cycle has become one node, the last. */
interface Contraction {
  contracted: Float64Array;
  outside: number[];
  /** For each node outside, the member of the cycle that is its best head, and the one that gains most by having it as head. */
  exits: number[];
  entries: number[];
}

function contract(scores: Float64Array, heads: number[], cycle: number[]): Contraction {
  const size = heads.length;
  const outside: number[] = [];
  for (let node = 0; node < size; node++) if (!cycle.includes(node)) outside.push(node);
  const merged = outside.length;
  const contracted = noArcs(merged + 1);
  const [exits, entries] = [outside.map(() => cycle[0]!), outside.map(() => cycle[0]!)];
  for (let index = 0; index < merged; index++) {
    const node = outside[index]!;
    const row = index * (merged + 1);
    const fromNode = merged * (merged + 1) + index;
    for (let other = 0; other < merged; other++) contracted[row + other] = scores[node * size + outside[other]!]!;
    for (const member of cycle) {
      if (scores[node * size + member]! > contracted[row + merged]!) {
        contracted[row + merged] = scores[node * size + member]!;
        exits[index] = member;
      }
      const gain = scores[member * size + node]! - scores[member * size + heads[member]!]!;
      if (gain > contracted[fromNode]!) {
        contracted[fromNode] = gain;
        entries[index] = member;
      }
    }
  }
  return { contracted, outside, exits, entries };
}

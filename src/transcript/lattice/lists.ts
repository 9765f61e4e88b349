import { checkFurtherScores, checkLatticeSize } from "./limits.ts";
import { latticeOfSortedArcs, type Arc, type Lattice, type Turn } from "./lattice.ts";

export type TimedWord = Pick<Arc, "word" | "start" | "end">;

export interface ListEntry {
  words: TimedWord[];
  score?: number;
  scores?: Arc["scores"];
}

export interface SlotEntry extends TimedWord {
  score?: number;
  scores?: Arc["scores"];
}

/** Fills in missing scores by rank, below the lowest that is given: the n-th is 1/n as likely. */
export function scoresByRank(entries: readonly { score?: number }[]): number[] {
  const lowest = entries.reduce((least, { score = Infinity }) => Math.min(least, score), Infinity);
  const base = lowest === Infinity ? 0 : lowest;
  let rank = lowest === Infinity ? 0 : 1;
  return entries.map(({ score }) => score ?? base - Math.log(++rank));
}

/** An entry that lacks a further score gets the lowest among its rivals, since 0 would be the best of log probabilities. */
function furtherScoresOf(entries: readonly Pick<Arc, "scores">[]): Arc["scores"][] {
  const lowest = new Map<string, number>();
  for (const { scores } of entries) {
    if (scores)
      for (const [name, value] of Object.entries(scores)) lowest.set(name, Math.min(value, lowest.get(name) ?? value));
  }
  checkFurtherScores(lowest.size);
  return lowest.size ? entries.map(({ scores }) => ({ ...Object.fromEntries(lowest), ...scores })) : [];
}

/** Every field is given, because the search is quicker when all arcs have one shape. */
function arcOf(from: number, to: number, { word, start, end }: TimedWord, score = 0, scores?: Arc["scores"]): Arc {
  return { from, to, word, score, language: undefined, scores, start, end };
}

/** A confusion network: each slot offers candidates for one position. */
export function latticeOfSlots(turn: Turn, slots: readonly (readonly SlotEntry[])[]): Lattice {
  const arcs: Arc[] = [];
  for (const [from, slot] of slots.filter(({ length }) => length).entries()) {
    const scores = scoresByRank(slot);
    const further = furtherScoresOf(slot);
    for (const [index, entry] of slot.entries()) arcs.push(arcOf(from, from + 1, entry, scores[index], further[index]));
  }
  return latticeOfSortedArcs(turn, arcs);
}

/** Sharing only saves work, so it stops where looking for a branch would cost more. */
const MOST_SHARED_BRANCHES = 200;

/** An n-best list, as a tree that shares common beginnings. An empty arc ends each entry and carries its score. */
export function latticeOfNbest(turn: Turn, entries: readonly ListEntry[]): Lattice {
  const leaving: Arc[][] = [[]];
  const closing: Arc[] = [];
  const scores = scoresByRank(entries);
  const further = furtherScoresOf(entries);
  for (const [index, { words }] of entries.entries()) {
    let from = 0;
    for (const timed of words) {
      const { word, start, end } = timed;
      const branches = leaving[from]!;
      const shared = branches.length > MOST_SHARED_BRANCHES ? [] : branches;
      let arc = shared.find((branch) => branch.word === word && branch.start === start && branch.end === end);
      if (!arc) branches.push((arc = arcOf(from, leaving.push([]) - 1, timed)));
      from = arc.to;
    }
    checkLatticeSize(leaving.length + index, "arcs");
    closing.push(arcOf(from, 0, { word: "" }, scores[index], further[index]));
  }
  for (const arc of closing) {
    arc.to = leaving.length;
    leaving[arc.from]!.push(arc);
  }
  const arcs: Arc[] = [];
  for (const branches of leaving) for (const arc of branches) arcs.push(arc);
  return latticeOfSortedArcs(turn, arcs);
}

import type { WordValues } from "../statistics/word-table.ts";
import type { Constraint } from "./constraint.ts";

/** How many earlier content words a word is compared with. */
export const WINDOW = 6;

/** The content words so far, the latest first. */
export interface Earlier {
  row: WordValues;
  before: Earlier | undefined;
}

/** A constraint that adds up a score for every pair of nearby words that both have a row. */
export function windowConstraint(
  name: string,
  rowOf: (word: string) => WordValues | null,
  scorePair: (earlier: WordValues, later: WordValues) => number,
): Constraint<Earlier | undefined> {
  return {
    name,
    start: () => undefined,
    next(before, word) {
      const row = rowOf(word);
      if (!row) return { state: before, score: 0 };
      let score = 0;
      for (let earlier = before, distance = 0; earlier && distance < WINDOW; earlier = earlier.before, distance++) {
        // A word's likeness to itself would only reward stutters.
        if (earlier.row.position !== row.position) score += scorePair(earlier.row, row);
      }
      return { state: { row, before }, score };
    },
  };
}

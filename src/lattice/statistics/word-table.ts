import { memoised } from "../../models/cache.ts";
import { positionIn } from "./sorted.ts";

/** For each word, a short list of numbered things and their values. Flat arrays load far faster than objects. */
export interface WordTable {
  /** Sorted. */
  words: string[];
  /** Where each word's list starts, and where the last ends. */
  starts: Uint32Array;
  /** Ascending within each list. */
  ids: Uint32Array;
  values: Float32Array;
}

/** One word's list: the stretch of `ids` and `values` from `from` up to `to`. */
export interface WordValues {
  position: number;
  from: number;
  to: number;
}

/** Keeps about two digits, which is all that the counts support, and lets a model compress. */
export function rounded(value: number): number {
  const step = 2 ** (Math.floor(Math.log2(Math.abs(value))) - 5);
  return value ? Math.round(value / step) * step : 0;
}

export function buildWordTable(lists: Map<string, Map<number, number>>): WordTable {
  const words = [...lists.keys()].sort();
  const starts = new Uint32Array(words.length + 1);
  const entries = words.flatMap((word, position) => {
    starts[position + 1] = starts[position]! + lists.get(word)!.size;
    return [...lists.get(word)!].sort((a, b) => a[0] - b[0]);
  });
  const ids = Uint32Array.from(entries, ([id]) => id);
  return { words, starts, ids, values: Float32Array.from(entries, ([, value]) => rounded(value)) };
}

export function rowFinder({ words, starts }: WordTable): (word: string) => WordValues | null {
  return memoised((word) => {
    const position = positionIn(words, word);
    return position < 0 ? null : { position, from: starts[position]!, to: starts[position + 1]! };
  });
}

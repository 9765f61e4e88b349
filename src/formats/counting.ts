// A reader judges a file by how often things happen in it.

export function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** It is `NaN` where there are no items, and so passes no threshold. */
export const shareOf = <T>(items: T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length / items.length;

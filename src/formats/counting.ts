// A reader judges a file by how often things happen in it.

/** It is `NaN` where there are no items, and so passes no threshold. */
export const shareOf = <T>(items: T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length / items.length;

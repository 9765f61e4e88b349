/** Park and Miller's generator, so that a recipe gives the same weights every time. */
export function seededRandom(seed = 2004): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Park and Miller's generator, so that a recipe gives the same weights every time. */
export function seededRandom(): () => number {
  let state = 2004;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** How many characters two texts have in common at the start, and then at the end. None is counted in both. */
export function sharedEnds(one: string, other: string): [start: number, end: number] {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}

/** The one slip of the keys, if there is one, that turns a word into another that was typed. */
export function slipIn(typed: string, meant: string): "added" | "dropped" | "changed" | "swapped" | undefined {
  const [start, end] = sharedEnds(typed, meant);
  const [own = "", other = ""] = [typed, meant].map((word) => word.slice(start, word.length - end));
  if (own.length === 2 && other === own[1]! + own[0]!) return "swapped";
  if (own.length > 1 || other.length > 1 || own === other) return undefined;
  return own && other ? "changed" : own ? "added" : "dropped";
}

import type { Inventory, JointTag } from "./inventory.ts";

/** The regular ending of each inflected Penn tag. A word with any other tag is its own lemma. */
const ENDINGS = new Map<string, RegExp>([
  ...["NNS", "NNPS", "VBZ"].map((tag) => [tag, /(?<=..)(?:es|(?<!s)s)$/] as const),
  ...["VBD", "VBN"].map((tag) => [tag, /(?<=..)e[dn]$/] as const),
  ...["JJR", "RBR", "JJS", "RBS"].map((tag) => [tag, /(?<=...)(?:er|est)$/] as const),
  ["VBG", /(?<=..)in[g']?$/],
]);

/** A known form takes its usual lemma, and any other the edit that the network chose. */
export function lemmaOf(form: string, tag: JointTag, edit: string, first: boolean, inventory: Inventory): string {
  const lower = form.toLowerCase();
  const lemma = inventory.lemmas.get(lower)?.get(tag.xpos) ?? stem(lower, tag, edit, inventory);
  if (lemma === "i") return "I";
  return form !== lower && keepsCapitals(form, tag, first) && lower.startsWith(lemma)
    ? form.slice(0, lemma.length)
    : lemma;
}

/** Names, adjectives such as `French`, and initials such as `TV`. */
function keepsCapitals(form: string, { upos }: JointTag, first: boolean): boolean {
  if (upos === "ADJ") return !first && form !== form.toUpperCase();
  return upos === "PROPN" || (upos === "NOUN" && /^[A-Z]{2}s?$/.test(form));
}

/** Of the stems that could take the ending, a known one wins, and among equals the network's. */
function stem(form: string, { xpos }: JointTag, edit: string, inventory: Inventory): string {
  const ending = ENDINGS.get(xpos)?.exec(form);
  if (!ending) return form;
  const bare = form.slice(0, ending.index);
  const withE = ending[0] === "s" ? [] : [`${bare}e`, bare.replace(/(.)\1$/, "$1"), bare.replace(/i$/, "y")];
  const possible = [bare, ...withE];
  const [cut, added] = edit.split("|");
  const predicted = form.slice(0, form.length - Number(cut)) + added;
  const candidates = possible.includes(predicted) ? [predicted, ...possible] : possible;
  return (
    candidates.find((word) => inventory.stems.has(word)) ??
    candidates.find((word) => inventory.knows(word)) ??
    candidates[0]!
  );
}

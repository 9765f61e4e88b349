// How much say each score has, where no training has decided that. It depends on what made the lattice.
import type { Lattice } from "../transcript/lattice/lattice.ts";
import { firstChoice } from "../transcript/lattice/paths.ts";

export type Weights = Readonly<Record<string, number>>;

/**
 * The weights where the n-grams know something that the recogniser does not: for print, and for the user's own subject.
 * Training starts from them.
 */
export const PLAIN_WEIGHTS: Weights = {
  recogniser: 1,
  length: 1.51,
  padding: 2.26,
  splits: 0,
  joins: 0,
  silence: 10,
  lexicon: 0.68,
  words: 0.27,
  rarity: 0,
  transformer: 0,
  "new-words": 2,
  apostrophes: 0.3,
  tags: 0.02,
  collocations: 0.17,
  definitions: 0.05,
  semantics: 0.27,
  brackets: 0,
  intention: 0.16,
  consensus: 3,
};

/** The scores that are our opinion of the English. A modern recogniser's opinion is better, so they keep only a share of their say. */
const OPINIONS = [
  "length",
  "splits",
  "joins",
  "words",
  "rarity",
  "transformer",
  "collocations",
  "definitions",
  "semantics",
];
const SHARE_OF_SAY = 0.4;

/** The weights that change for one lattice from those that were tuned for speech. */
export function changedWeights(lattice: Lattice, tuned: Weights): Weights {
  if (lattice.spelt) return PLAIN_WEIGHTS;
  const heard = firstChoice(lattice);
  // A modern recogniser writes capitals and punctuation, or lists the rivals of each word that it has timed.
  const text = heard.map(({ word }) => word).join(" ");
  const isPrinted = /\p{Ll}/u.test(text) && /^\P{L}*\p{Lu}|[,.?!]( |$)/u.test(text);
  const isWordByWord = heard.length === lattice.nodes - 1 && lattice.arcs.every(({ from, to }) => to === from + 1);
  const isModern = isPrinted || (isWordByWord && heard[0]?.start !== undefined);
  return isModern ? Object.fromEntries(OPINIONS.map((name) => [name, SHARE_OF_SAY * (tuned[name] ?? 0)])) : {};
}

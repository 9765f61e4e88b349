import type { ParsedWord } from "../../transcript/model.ts";
import { treeOf, type Tree, type TreeWord } from "../../transcript/tree.ts";

/** What a rule can see of the wall, or of a neighbour that is not there. */
const NONE = "none";

/** A tree, and its words' relations as the rules so far have rewritten them. */
export interface RelabelledTree {
  tree: Tree;
  relations: string[];
}

export function relabelledTree(words: readonly ParsedWord[]): RelabelledTree {
  return { tree: treeOf(words), relations: words.map(({ relation }) => relation) };
}

/** The values that a property has for the word at an index. Most have one. */
type Property = (state: RelabelledTree, index: number) => string[];

/** Saved rules name words as the parse spells them, so these read `source`. */
const FIELDS: Record<string, (word: TreeWord, relations: string[]) => string | undefined> = {
  word: ({ source }) => source.form.toLowerCase(),
  lemma: ({ source }) => source.lemma.toLowerCase(),
  pos: ({ upos }) => upos,
  tag: ({ xpos }) => xpos,
  class: (word) => (word.is("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ") ? "function" : "content"),
  relation: ({ index }, relations) => relations[index],
};

/** A head with more dependents than this is no clause, and only the nearest on each side are looked at. */
const REACH = 12;

function siblings(word: TreeWord, side: -1 | 1): TreeWord[] {
  if (word.head?.dependents.length === 1) return [];
  const nearby = Array.from({ length: REACH }, (_, step) => word.neighbour(side * (step + 1)));
  return nearby.filter((other): other is TreeWord => !!other && other.head === word.head);
}

const RELATIVES: Record<string, (word: TreeWord) => (TreeWord | undefined)[]> = {
  "": (word) => [word],
  "head.": ({ head }) => [head],
  "previous.": ({ previous }) => [previous],
  "next.": ({ next }) => [next],
  "dependent.": ({ dependents }) => dependents,
  "earlier.": (word) => siblings(word, -1),
  "later.": (word) => siblings(word, 1),
};

/** Everything that a condition can name: `word`, `head.lemma`, `dependent.relation`, `side` and so on. */
export const PROPERTIES = new Map<string, Property>([
  ["side", ({ tree }, index) => [tree[index]!.source.head > index ? "left" : "right"]],
  ...Object.entries(RELATIVES).flatMap(([prefix, relatives]) =>
    Object.entries(FIELDS).map(([name, field]): [string, Property] => [
      prefix + name,
      ({ tree, relations }, index) => {
        const values = relatives(tree[index]!).map((other) => (other && field(other, relations)) || NONE);
        return values.length > 1 ? [...new Set(values)] : [values[0] ?? NONE];
      },
    ]),
  ),
]);

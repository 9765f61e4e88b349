import { memoised } from "../models/cache.ts";

export const INVENTORY_VERSION = 1;
const SHAPES = 6;
export const FEATURES_PER_FORM = 7;

interface InventoryFile {
  version: number;
  words: string[];
  affixes: string[];
  tags: string[];
  edits: string[];
  relations: string[];
  lemmas: [form: string, xpos: string, lemma: string][];
  stems: string[];
}

export interface JointTag {
  upos: string;
  xpos: string;
  feats: string;
}

/** What the network reads and predicts, as numbered lists. `training/parser/inventory.py` numbers them the same way. */
export class Inventory {
  readonly tags: JointTag[];
  readonly edits: string[];
  readonly relations: string[];
  /** By form, then by Penn tag. */
  readonly lemmas = new Map<string, Map<string, string>>();
  /** The nouns, verbs and adjectives that the treebanks have as lemmas. */
  readonly stems: Set<string>;
  readonly #words = new Map<string, number>();
  readonly #affixes = new Map<string, number>();
  readonly #featuresWhenFirst = memoised((form) => this.#lookUp(form, true));
  readonly #featuresWhenLater = memoised((form) => this.#lookUp(form, false));

  constructor(file: InventoryFile) {
    file.words.forEach((word, index) => this.#words.set(word, index));
    file.affixes.forEach((affix, index) => this.#affixes.set(affix, index));
    this.tags = file.tags.map((tag) => {
      const [upos = "", xpos = "", feats = ""] = tag.split(" ");
      return { upos, xpos, feats: feats === "_" ? "" : feats };
    });
    this.edits = file.edits;
    this.relations = file.relations;
    for (const [form, xpos, lemma] of file.lemmas)
      this.lemmas.set(form, (this.lemmas.get(form) ?? new Map()).set(xpos, lemma));
    this.stems = new Set(file.stems);
  }

  knows(word: string): boolean {
    return this.#words.has(word);
  }

  /** A form's rows in the embedding table, which holds words, then shapes, then affixes. */
  features(form: string, first: boolean): number[] {
    return first ? this.#featuresWhenFirst(form) : this.#featuresWhenLater(form);
  }

  #lookUp(form: string, first: boolean): number[] {
    const lower = form.toLowerCase();
    const kind = /\d/.test(form) ? 2 : Number(form[0] !== lower[0]);
    const affixes = [1, 2, 3, 4].map((length) => `${length}>${lower.slice(-length)}`).concat(`<${lower.slice(0, 3)}`);
    return [
      this.#words.get(lower) ?? 0,
      this.#words.size + kind * 2 + Number(first),
      ...affixes.map((affix) => this.#words.size + SHAPES + (this.#affixes.get(affix) ?? 0)),
    ];
  }
}

/** A set of one feature's values, a bit for each. Two sets unify to their intersection. */
export type ValueSet = number;

export interface Feature {
  name: string;
  values: string[];
  /** What a phrase has where nothing says otherwise: the starred value, or else all of them. */
  usual: ValueSet;
}

export interface Category {
  name: string;
  /** Its place among the grammar's categories. */
  index: number;
  /** The indexes of the features that it carries. */
  features: number[];
}

/** A category with its brackets, such as `VP[finite, Agr]`. */
export interface Pattern {
  category: Category;
  /** For each feature of the grammar, the values that the brackets name, if any. */
  values: (ValueSet | undefined)[];
  /** The features named in the brackets. Wherever one rule names a feature, the values must agree. */
  shared: number[];
}

export type Daughter =
  /** Its f-structure is the mother's, or with a path, the value of that function in it. */
  | { kind: "phrase"; pattern: Pattern; path: string[] }
  /** A node that nobody said, put in at a cost. */
  | { kind: "insertion"; name: string; path: string[] }
  /** The place of a phrase that has moved to the front of its clause. */
  | { kind: "gap"; path: string[] };

export interface Rule {
  mother: Pattern;
  daughters: Daughter[];
  cost: number;
}

/** A test on a word, passed when it has one of the properties, or when negated, none of them. */
export interface Test {
  properties: Set<string>;
  negated: boolean;
}

export interface Entry {
  /** An entry with no category refines every other entry that the word matches. */
  category: Category | undefined;
  values: (ValueSet | undefined)[];
  tests: Test[];
  cost: number;
  /** A word that matches this takes no later category. */
  only: boolean;
}

export interface Grammar {
  features: Feature[];
  categories: Category[];
  /** The category of a whole utterance. */
  start: Category;
  lexicon: Entry[];
  rules: Rule[];
}

/** The function of a fronted phrase, which also fills the gap in its clause. */
export const FOCUS = "FOCUS";

export function allValues({ values }: Pick<Feature, "values">): ValueSet {
  return 2 ** values.length - 1;
}

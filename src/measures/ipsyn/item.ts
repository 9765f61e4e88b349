import type { Clause } from "../../english/clauses.ts";
import type { Lexicon } from "../../english/lexicon.ts";
import { inOrder, type TreeWord } from "../../transcript/tree.ts";
import { textOf, type Sentence } from "../sentence.ts";
import type { IpsynForm } from "../settings.ts";

/** One use of a structure. */
export interface Exemplar {
  words: TreeWord[];
  /** A second exemplar earns its point only if this differs from the first's. */
  key: string;
  /** The key is a whole phrase. */
  phrasal?: boolean;
  /** A stock form, which counts only once the structure has been seen in another. */
  secondOnly?: boolean;
  /** It is of a kind that does not show the easier items which its own item credits. */
  creditsNothing?: boolean;
}

export interface Context {
  form: IpsynForm;
  lexicon: Lexicon;
}

export interface Item {
  id: string;
  label: string;
  /** The easier items that an exemplar of this one also counts for. */
  credits?: string[];
  find: (sentence: Sentence, context: Context) => (Exemplar | false | undefined)[];
}

type Words = (TreeWord | undefined)[];

/** An exemplar that another must differ from in its key word or morpheme, or in that word's host. */
export function lexical(key: string, words: Words, secondOnly = false): Exemplar {
  return { words: inOrder(words), key, secondOnly };
}

/** An exemplar that another must differ from as a phrase. */
export function phrasal(words: Words, secondOnly = false): Exemplar {
  const phrase = inOrder(words);
  return { words: phrase, key: textOf(phrase), phrasal: true, secondOnly };
}

type Rule<Subject> = (subject: Subject, sentence: Sentence, context: Context) => Exemplar | false | undefined;

export const eachWord =
  (rule: Rule<TreeWord>): Item["find"] =>
  (sentence, context) =>
    sentence.words.map((word) => rule(word, sentence, context));

export const eachClause =
  (rule: Rule<Clause>): Item["find"] =>
  (sentence, context) =>
    sentence.clauses.map((clause) => rule(clause, sentence, context));

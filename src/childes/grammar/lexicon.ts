import { plain } from "../../transcript/words.ts";
import { isPunctuation } from "../relations/relations.ts";
import type { ParsedWord } from "../../transcript/model.ts";
import type { Entry, Grammar, Test } from "./grammar.ts";
import type { Sign, Unifier } from "./unification.ts";

export interface LexicalReading {
  sign: Sign;
  cost: number;
}

/** A word as the chart sees it. Punctuation is not among these, though the lexicon can ask about it. */
export interface Terminal {
  /** Its position among all the words, punctuation included, from 1. */
  position: number;
  word: ParsedWord;
  readings: LexicalReading[];
}

/** Gives words their categories, from their forms and tags. It never looks at a head or a relation. */
export class GrammarLexicon {
  readonly #entries: Entry[];
  readonly #unifier: Unifier;
  /** The properties that some entry tests. Words that agree in these have the same readings. */
  readonly #tested: Set<string>;
  readonly #known = new Map<string, LexicalReading[]>();

  constructor({ lexicon }: Grammar, unifier: Unifier) {
    this.#entries = lexicon;
    this.#unifier = unifier;
    this.#tested = new Set(lexicon.flatMap(({ tests }) => tests.flatMap(({ properties }) => [...properties])));
  }

  terminals(words: readonly ParsedWord[]): Terminal[] {
    const terminals: Terminal[] = [];
    for (const [index, word] of words.entries()) {
      if (isPunctuation(word)) continue;
      const properties = propertiesOf(words, index).filter((property) => this.#tested.has(property));
      const key = properties.join(" ");
      if (!this.#known.has(key)) this.#known.set(key, this.#readings(properties));
      terminals.push({ position: index + 1, word, readings: this.#known.get(key)! });
    }
    return terminals;
  }

  #readings(properties: string[]): LexicalReading[] {
    const passes = (test: Test): boolean => properties.some((own) => test.properties.has(own)) !== test.negated;
    const matches = this.#entries.filter(({ tests }) => tests.every(passes));
    const refinements = matches.filter(({ category }) => !category);
    const readings: LexicalReading[] = [];
    for (const { category, values, cost, only } of matches) {
      if (!category) continue;
      const refined = values.map((own, index) => own ?? refinements.find((more) => more.values[index])?.values[index]);
      readings.push({ sign: this.#unifier.sign(category, refined), cost });
      if (only) break;
    }
    return readings;
  }
}

function propertiesOf(words: readonly ParsedWord[], index: number): string[] {
  const { form, lemma, upos, xpos, feats } = words[index]!;
  const properties = [plain(form), upos, xpos, ...feats.split("|")];
  if (upos === "VERB" || upos === "AUX" || upos === "NOUN") properties.push(lemma.toLowerCase());
  if (form.endsWith("ing")) properties.push("-ing");
  const [before, after] = [words[index - 1], words[index + 1]];
  if (after) properties.push(`next=${after.form.toLowerCase()}`, `next=${after.upos}`);
  if (!before) properties.push("FIRST");
  else if (isPunctuation(before)) properties.push("AFTER-COMMA");
  if (!after || isPunctuation(after)) properties.push(index + 2 < words.length ? "BEFORE-COMMA" : "LAST");
  if (words.at(-1)!.form.endsWith("?")) properties.push("IN-QUESTION");
  return properties;
}

import { readStatements } from "../../parser/statements.ts";
import { InputError } from "../../transcript/diagnostics.ts";
import { allValues, type Category, type Daughter, type Entry, type Feature } from "./grammar.ts";
import type { Grammar, Pattern, Rule, Test, ValueSet } from "./grammar.ts";

const FORMAT_VERSION = 1;
/** A feature's values are the bits of one integer. */
const MOST_VALUES = 30;
/** Each is many times what the bundled grammar has, and keeps the parser's tables small. */
const MOST = { statements: 10_000, features: 100, categories: 1000, daughters: 30 };
const REMEDY = "See the notation in docs/grammar.md.";

/** Reads a grammar. Throws an `InputError` that names the line of the first fault. */
export function readGrammar(text: string): Grammar {
  const reader = new NotationReader();
  const statements = readStatements(text, "grammar", FORMAT_VERSION);
  checkCount("statements", statements.length);
  for (const statement of statements) {
    try {
      reader.read(statement.text);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, error.remedy, statement.line) : error;
    }
  }
  const { features, categories, lexicon, rules } = reader;
  if (!rules[0]) throw fault("The grammar has no rules.");
  return { features, categories: [...categories.values()], lexicon, rules, start: rules[0].mother.category };
}

function fault(cause: string): InputError {
  return new InputError(cause, REMEDY);
}

function checkCount(things: keyof typeof MOST, count: number): void {
  if (count > MOST[things]) throw fault(`This goes over the limit of ${MOST[things].toLocaleString("en")} ${things}.`);
}

/** Splits at spaces, other than those in brackets. */
function items(text: string): string[] {
  return text.match(/(?:\[[^[\]]*\]|\S)+/g) ?? [];
}

class NotationReader {
  readonly features: Feature[] = [];
  readonly lexicon: Entry[] = [];
  readonly rules: Rule[] = [];
  readonly categories = new Map<string, Category>();
  readonly #classes = new Map<string, string[]>();

  read(statement: string): void {
    const [, keyword, names = "", members = ""] = /^(feature|category|class)\s([^:]*):?(.*)$/.exec(statement) ?? [];
    if (keyword === "feature") return this.#declareFeature(names.trim(), items(members));
    if (keyword === "category") return this.#declareCategories(items(names), items(members));
    if (keyword === "class") return this.#declareClass(names.trim(), items(members));

    const [body = "", ...notes] = statement.split(";").map((part) => part.trim());
    const [left = "", arrow, right = "", second] = body.split(/(->|<-)/).map((part) => part.trim());
    if (second) throw fault("There are two arrows here. Give each rule or entry a line of its own.");
    if (!arrow) throw fault("This is not a feature, category, class, entry (<-) or rule (->).");
    const cost = costIn(notes.filter((note) => arrow === "->" || note !== "only"));
    if (arrow === "->") this.rules.push(this.#rule(left, items(right), cost));
    else this.lexicon.push({ ...this.#entry(left, items(right)), cost, only: notes.includes("only") });
  }

  #declareFeature(name: string, written: string[]): void {
    const values = written.map((value) => value.replace(/^\*/, ""));
    if (this.categories.size || this.lexicon.length) throw fault("Features must come before categories and entries.");
    checkCount("features", this.features.length + 1);
    if (!values.length || values.length > MOST_VALUES) throw fault(`A feature takes 1 to ${MOST_VALUES} values.`);
    const taken = this.features.flatMap((feature) => [feature.name, ...feature.values]);
    const clash = [name, ...values].find((word, index, own) => taken.includes(word) || own.indexOf(word) < index);
    if (clash) throw fault(`${clash} is already a feature or a value.`);
    const starred = written.findIndex((value) => value.startsWith("*"));
    this.features.push({ name, values, usual: starred < 0 ? allValues({ values }) : 1 << starred });
  }

  #declareCategories(names: string[], carried: string[]): void {
    const features = carried.map((name) => {
      const index = this.features.findIndex((feature) => feature.name === name);
      if (index < 0) throw fault(`There is no feature ${name}.`);
      return index;
    });
    checkCount("categories", this.categories.size + names.length);
    for (const name of names) {
      if (this.categories.has(name)) throw fault(`${name} is already a category.`);
      this.categories.set(name, { name, index: this.categories.size, features });
    }
  }

  /** A second line for the same class adds to it. */
  #declareClass(name: string, words: string[]): void {
    if (!/^@\S+$/.test(name)) throw fault("A class needs one name that begins with @, and then a colon.");
    this.#classes.set(name, [...(this.#classes.get(name) ?? []), ...words]);
  }

  #entry(left: string, written: string[]): Pick<Entry, "category" | "values" | "tests"> {
    const tests = written.map((test) => this.#test(test));
    if (!tests.length) throw fault("An entry needs a word, tag or class to look for.");
    const { category, values } = left.startsWith("[")
      ? { category: undefined, ...this.#brackets(left.slice(1).replace(/\]$/, "")) }
      : this.#pattern(left);
    return { category, values, tests };
  }

  #test(written: string): Test {
    const properties = written
      .replace(/^!/, "")
      .split("|")
      .flatMap((property) => {
        const members = property.startsWith("@") ? this.#classes.get(property) : [property];
        if (!members) throw fault(`There is no class ${property}.`);
        return members;
      });
    return { properties: new Set(properties), negated: written.startsWith("!") };
  }

  #rule(left: string, right: string[], cost: number): Rule {
    checkCount("daughters", right.length);
    const daughters = right.map((daughter) => this.#daughter(daughter));
    if (daughters.filter(({ path }) => !path.length).length !== 1) throw fault("A rule needs exactly one head (^).");
    return { mother: this.#pattern(left), daughters, cost };
  }

  #daughter(written: string): Daughter {
    if (written.startsWith("^")) return { kind: "phrase", pattern: this.#pattern(written.slice(1)), path: [] };
    const [, symbol, functions] = /^([^:]+):([A-Z][A-Z\d]*(?:\.[A-Z][A-Z\d]*)*)$/.exec(written) ?? [];
    if (!symbol || !functions) throw fault(`${written} needs a function, as in NP:OBJ, or the head's mark, ^.`);
    const path = functions.split(".");
    const unknown = path.find((name) => name === "ROOT" || name === "PUNCT");
    if (unknown) throw fault(`${unknown} is not a function that a rule can give.`);
    if (symbol === "gap") return { kind: "gap", path };
    const name = /^<([\w-]+)>$/.exec(symbol)?.[1];
    return name ? { kind: "insertion", name, path } : { kind: "phrase", pattern: this.#pattern(symbol), path };
  }

  #pattern(written: string): Pattern {
    const [, name = written, brackets = ""] = /^([^[]+)(?:\[(.*)\])?$/.exec(written) ?? [];
    const category = this.categories.get(name);
    if (!category) throw fault(`There is no category ${name}.`);
    const { values, shared } = this.#brackets(brackets);
    const stray = this.features.find(
      (_, index) => (values[index] || shared.includes(index)) && !category.features.includes(index),
    );
    if (stray) throw fault(`${name} does not carry the feature ${stray.name}.`);
    return { category, values, shared };
  }

  #brackets(text: string): Omit<Pattern, "category"> {
    const values = this.features.map((): ValueSet | undefined => undefined);
    const shared: number[] = [];
    for (const word of text.match(/[^\s,|]+/g) ?? []) {
      const index = this.features.findIndex((feature) => feature.name === word || feature.values.includes(word));
      const feature = this.features[index];
      if (!feature) throw fault(`${word} is neither a feature nor a value.`);
      if (feature.name === word) shared.push(index);
      else values[index] = (values[index] ?? 0) | (1 << feature.values.indexOf(word));
    }
    return { values, shared };
  }
}

function costIn(notes: string[]): number {
  let cost = 0;
  for (const note of notes) {
    const amount = /^cost\s+(\d*\.?\d+)$/.exec(note)?.[1];
    if (!amount) throw fault(`"${note}" is not a cost such as "cost 1.5".`);
    cost += Number(amount);
  }
  return cost;
}

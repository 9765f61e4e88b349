import { allValues, type Category, type Grammar, type Pattern, type Rule, type ValueSet } from "./grammar.ts";

/** A category with its feature values. Equal signs are one object. */
export interface Sign {
  id: number;
  category: Category;
  values: ValueSet[];
  wants: undefined;
}

/** A rule partway through its daughters. Equal ones are one object. */
export interface DottedRule {
  id: number;
  rule: Rule;
  /** The daughters still to be found, and the category of the first. */
  wanted: Wanted[];
  wants: Category;
  /** The mother's values so far. */
  values: ValueSet[];
  /** What the daughters so far allow for each shared feature. */
  agreed: ValueSet[];
  /** Where each sign has led. `null` is a failure to unify. */
  next: Map<Sign, EdgeLabel | null>;
}

interface Wanted {
  pattern: Pattern;
  isHead: boolean;
}

/** What a daughter makes of a dotted rule: the finished mother, or the rule one step on. */
export type EdgeLabel = Sign | DottedRule;

export interface Start {
  rule: Rule;
  step: EdgeLabel;
  insertions: number;
}

/**
 * Features have finitely many values, so there are finitely many signs and dotted rules. This unifies each pair
 * when it is first met and remembers the result, which leaves the chart nothing to do but look it up.
 */
export class Unifier {
  readonly #grammar: Grammar;
  readonly #steps = new Map<string, EdgeLabel>();
  readonly #starts = new Map<Sign, Start[]>();
  readonly #unstarted: DottedRule[];

  constructor(grammar: Grammar) {
    this.#grammar = grammar;
    const any = grammar.features.map(allValues);
    this.#unstarted = grammar.rules.map((rule) => {
      const wanted = rule.daughters.flatMap((daughter) =>
        daughter.kind === "phrase" ? { pattern: daughter.pattern, isHead: !daughter.path.length } : [],
      );
      return this.#dotted(rule, wanted, any, any);
    });
  }

  /** Features that the category does not carry are dropped. */
  sign(category: Category, given: readonly (ValueSet | undefined)[]): Sign {
    const values = this.#grammar.features.map(
      ({ usual }, index) => (category.features.includes(index) ? given[index] : undefined) ?? usual,
    );
    return this.#intern(`${category.name} ${values}`, (id) => ({ id, category, values, wants: undefined }));
  }

  /** The rules that can begin with a sign. */
  starts(sign: Sign): Start[] {
    let starts = this.#starts.get(sign);
    if (!starts) {
      starts = this.#unstarted.flatMap((dotted) => {
        const { rule, wants } = dotted;
        const step = wants === sign.category && this.advance(dotted, sign);
        const insertions = rule.daughters.filter(({ kind }) => kind === "insertion").length;
        return step ? { rule, step, insertions } : [];
      });
      this.#starts.set(sign, starts);
    }
    return starts;
  }

  /** The sign must be of the category that the rule wants next. */
  advance(dotted: DottedRule, sign: Sign): EdgeLabel | null {
    let step = dotted.next.get(sign);
    if (step === undefined) dotted.next.set(sign, (step = this.#unify(dotted, sign)));
    return step;
  }

  #unify(dotted: DottedRule, sign: Sign): EdgeLabel | null {
    const { rule } = dotted;
    const [{ pattern, isHead }, ...wanted] = dotted.wanted as [Wanted, ...Wanted[]];
    const narrowed = this.#grammar.features.map(({ usual }, index) => {
      // A head passes up whatever it has. Any other daughter must be as usual, unless the rule says otherwise.
      const free = isHead || pattern.shared.includes(index);
      return sign.values[index]! & (pattern.values[index] ?? (free ? -1 : usual));
    });
    const agreed = dotted.agreed.map((values, index) =>
      pattern.shared.includes(index) ? values & narrowed[index]! : values,
    );
    if (narrowed.includes(0) || agreed.includes(0)) return null;

    const { category, values: given, shared } = rule.mother;
    const inherited = isHead ? narrowed : dotted.values;
    const values = inherited.map((own, index) => given[index] ?? (shared.includes(index) ? agreed[index]! : own));
    return wanted.length ? this.#dotted(rule, wanted, values, agreed) : this.sign(category, values);
  }

  #dotted(rule: Rule, wanted: Wanted[], values: ValueSet[], agreed: ValueSet[]): DottedRule {
    const carried = rule.mother.category.features.map((index) => values[index]);
    const wants = wanted[0]!.pattern.category;
    const key = `${this.#grammar.rules.indexOf(rule)} ${wanted.length} ${carried} ${agreed}`;
    return this.#intern(key, (id) => ({ id, rule, wanted, wants, values, agreed, next: new Map() }));
  }

  #intern<S extends EdgeLabel>(key: string, make: (id: number) => S): S {
    if (!this.#steps.has(key)) this.#steps.set(key, make(this.#steps.size));
    return this.#steps.get(key) as S;
  }
}

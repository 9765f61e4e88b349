import { InputError } from "../../transcript/diagnostics.ts";
import type { ParsedWord } from "../../transcript/model.ts";
import { PROPERTIES, relabelledTree, type RelabelledTree } from "./conditions.ts";
import { matchesOf, type RelabellingRule } from "./rules.ts";

/** The conjunctions that a learned rule may test. Among equally good rules, the earliest here wins. */
const TEMPLATES = `
  , class, pos, tag, word, lemma, side, head.class, head.pos, head.lemma, head.relation, dependent.relation, dependent.word
  pos side, pos head.pos, tag head.pos, word head.pos, pos head.lemma, word head.lemma, word side, tag head.tag
  pos head.relation, pos head.pos side, pos head.lemma side, word head.pos side, pos dependent.relation
  word dependent.relation, head.pos dependent.relation, head.lemma dependent.relation, earlier.relation side
  later.relation side, earlier.relation head.lemma, earlier.relation pos, later.relation pos
  previous.word, next.word, pos previous.pos, pos next.pos, word previous.pos, word next.pos
  head.class dependent.relation, head.class pos, head.class side`
  .trim()
  .split(/\s*[\n,]\s*/)
  .map((template) => template.split(" ").filter(Boolean));

const USED_PROPERTIES = [...new Set(TEMPLATES.flat())];

/** Each word is counted under every template, so this bounds the memory. */
const MOST_WORDS_TO_LEARN_FROM = 500_000;

export interface LabelledExample {
  /** As the parser has them. */
  words: readonly ParsedWord[];
  /** The right relation for each. A word with none, such as one under the wrong head, is no evidence. */
  targets: readonly (string | undefined)[];
}

export interface LearningOptions {
  /** A rule must put right at least this many more labels than it puts wrong. */
  minGain?: number;
  maxRules?: number;
}

export const DEFAULT_LEARNING: Required<LearningOptions> = { minGain: 2, maxRules: 500 };

interface Case {
  state: RelabelledTree;
  targets: LabelledExample["targets"];
  /** How many times it occurs. */
  weight: number;
}

/** What a rule with one left side would meet. */
interface Tally {
  template: number;
  /** Words whose label is right as it is. */
  right: number;
  /** Wrongly labelled words, by the label that they should have. */
  wrong?: Map<string, number>;
}

/** Transformation-based learning: takes the rule that puts most labels right, applies it, and looks again. */
export function learnRules(examples: Iterable<LabelledExample>, options: LearningOptions = {}): RelabellingRule[] {
  const { minGain = DEFAULT_LEARNING.minGain, maxRules = DEFAULT_LEARNING.maxRules } = options;
  const cases = distinctCases(examples);
  const scores = new RuleScores();
  for (const own of cases) scores.count(own, 1);

  const rules: RelabellingRule[] = [];
  for (let rule; rules.length < maxRules && (rule = scores.best(Math.max(1, minGain)));) {
    rules.push(rule);
    // Only the utterances that change are counted again, as in Ngai and Florian's fast learner.
    for (const own of cases) {
      const matches = matchesOf(rule, own.state);
      if (!matches.length) continue;
      scores.count(own, -1);
      for (const index of matches) own.state.relations[index] = rule.to;
      scores.count(own, 1);
    }
  }
  return rules;
}

function distinctCases(examples: Iterable<LabelledExample>): Case[] {
  const cases = new Map<string, Case>();
  let wordCount = 0;
  for (const { words, targets } of examples) {
    const key = JSON.stringify([words.map((w) => [w.form, w.lemma, w.upos, w.xpos, w.head, w.relation]), targets]);
    const known = cases.get(key);
    if (known) known.weight++;
    else cases.set(key, { state: relabelledTree(words), targets, weight: 1 });
    if (!known && (wordCount += words.length) > MOST_WORDS_TO_LEARN_FROM) {
      const limit = MOST_WORDS_TO_LEARN_FROM.toLocaleString("en");
      throw new InputError(`There are over ${limit} words to learn from, repeats aside.`, "Give fewer files.");
    }
  }
  return [...cases.values()];
}

class RuleScores {
  /** By template number, relation and values, with a tab between each. */
  readonly #tallies = new Map<string, Tally>();
  /** The few that have met a wrong label. */
  readonly #promising = new Map<string, Tally>();

  count({ state, targets, weight }: Case, sign: 1 | -1): void {
    for (const [index, target] of targets.entries()) {
      if (target === undefined) continue;
      const values = new Map(USED_PROPERTIES.map((name) => [name, PROPERTIES.get(name)!(state, index)]));
      const relation = state.relations[index]!;
      for (const [template, names] of TEMPLATES.entries()) {
        let keys = [`${template}\t${relation}`];
        for (const name of names) keys = keys.flatMap((key) => values.get(name)!.map((value) => `${key}\t${value}`));
        for (const key of keys) this.#add(key, template, relation === target ? undefined : target, sign * weight);
      }
    }
  }

  #add(key: string, template: number, correction: string | undefined, amount: number): void {
    let tally = this.#tallies.get(key);
    if (!tally) this.#tallies.set(key, (tally = { template, right: 0 }));
    if (correction === undefined) {
      tally.right += amount;
    } else {
      const wrong = (tally.wrong ??= new Map());
      const count = (wrong.get(correction) ?? 0) + amount;
      if (count) wrong.set(correction, count);
      else wrong.delete(correction);
      if (wrong.size) this.#promising.set(key, tally);
      else this.#promising.delete(key);
    }
    if (!tally.right && !tally.wrong?.size) this.#tallies.delete(key);
  }

  best(minGain: number): RelabellingRule | undefined {
    let best: { key: string; to: string; fixes: number; tally: Tally } | undefined;
    let bestGain = minGain;
    for (const [key, tally] of this.#promising) {
      for (const [to, fixes] of tally.wrong!) {
        const gain = fixes - tally.right;
        if (gain < bestGain || (gain === bestGain && best && best.tally.template <= tally.template)) continue;
        best = { key, to, fixes, tally };
        bestGain = gain;
      }
    }
    if (!best) return undefined;
    const { key, to, fixes, tally } = best;
    const [, from, ...values] = key.split("\t");
    const conditions = TEMPLATES[tally.template]!.map((name, index): [string, string] => [name, values[index]!]);
    return { from: from!, to, conditions, fixes, breaks: tally.right };
  }
}

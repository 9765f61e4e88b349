import type { Category, Rule } from "./grammar.ts";
import type { LeftCorners } from "./left-corners.ts";
import type { Terminal } from "./lexicon.ts";
import type { DottedRule, Sign, EdgeLabel, Unifier } from "./unification.ts";

/** Everything over one span that has the same sign, or is at the same point of a rule, with the same repairs. */
export interface Edge<S extends EdgeLabel = EdgeLabel> {
  step: S;
  start: number;
  end: number;
  skips: number;
  insertions: number;
  ways: Way[];
}

/** One way to make an edge: from a word, or from a rule's earlier daughters and its next one. */
export type Way = { terminal: Terminal; cost: number } | { rule: Rule; earlier: Edge | undefined; daughter: Edge };

export interface ChartLimits {
  maxSkips: number;
  maxInsertions: number;
  maxWork: number;
}

/** What a chart needs of a grammar. */
export interface CompiledGrammar {
  start: Category;
  unifier: Unifier;
  corners: LeftCorners;
}

/** The place between two words. */
interface Boundary {
  /** The rules that stop here, by the category that they want next. */
  waiting: Map<Category, Edge<DottedRule>[]>;
  /** By category index, whether a phrase could begin with the words here, and whether one is of any use. */
  possible: Uint8Array;
  useful: Uint8Array;
}

/**
 * A left-corner chart, filled a word at a time. It packs rival analyses of a span into one edge, and leaves their
 * costs to the ranking.
 */
export class Chart {
  /** How many pairs of an edge and a rule have been tried. */
  work = 0;
  /** Whole utterances, including those that stop short by words that may be skipped. */
  readonly utterances: Edge[] = [];
  readonly #terminals: Terminal[];
  readonly #grammar: CompiledGrammar;
  readonly #limits: ChartLimits;
  readonly #boundaries: Boundary[] = [];
  /** The edges that end after the current word, and the complete ones among them that are yet to be used. */
  #edges = new Map<number, Edge>();
  readonly #agenda: Edge<Sign>[] = [];
  #end = 0;

  constructor(terminals: Terminal[], grammar: CompiledGrammar, limits: ChartLimits) {
    this.#terminals = terminals;
    this.#grammar = grammar;
    this.#limits = limits;
  }

  /** Returns false if the work ran out. */
  fill(): boolean {
    const { start, corners } = this.#grammar;
    this.#open().useful = corners.thatBegin([start]);
    for (const terminal of this.#terminals) {
      this.#end++;
      const boundary = this.#open();
      // A skipped word goes with the word after it, so that there is only one way to skip it.
      for (let skips = 0; skips < this.#end && skips <= this.#limits.maxSkips; skips++) {
        for (const { sign, cost } of terminal.readings) {
          this.#add(sign, this.#end - 1 - skips, skips, 0, { terminal, cost });
        }
      }
      for (let edge; (edge = this.#agenda.pop());) {
        this.#use(edge);
        if (this.work > this.#limits.maxWork) return false;
      }
      boundary.useful = corners.thatBegin(boundary.waiting.keys());
    }
    return true;
  }

  #open(): Boundary {
    const ahead = this.#terminals.slice(this.#end, this.#end + 1 + this.#limits.maxSkips);
    const categories = ahead.flatMap(({ readings }) => readings.map(({ sign }) => sign.category));
    const possible = this.#grammar.corners.thatBeginWith(categories);
    this.#edges = new Map();
    return (this.#boundaries[this.#end] = { waiting: new Map(), possible, useful: possible });
  }

  /** Tries a complete edge as the next daughter of each rule that waits for it, and as the first of the others. */
  #use(daughter: Edge<Sign>): void {
    const { unifier, start: whole } = this.#grammar;
    const { step: sign, start, skips, insertions } = daughter;
    const { waiting, useful } = this.#boundaries[start]!;
    for (const earlier of waiting.get(sign.category) ?? []) {
      this.work++;
      const step = unifier.advance(earlier.step, sign);
      if (!step) continue;
      const way = { rule: earlier.step.rule, earlier, daughter };
      this.#add(step, earlier.start, earlier.skips + skips, earlier.insertions + insertions, way);
    }
    for (const { rule, step, insertions: more } of unifier.starts(sign)) {
      if (!useful[rule.mother.category.index] || !this.#canGoOn(step)) continue;
      this.work++;
      this.#add(step, start, skips, insertions + more, { rule, earlier: undefined, daughter });
    }
    const unread = this.#terminals.length - this.#end;
    if (!start && sign.category === whole && skips + unread <= this.#limits.maxSkips) this.utterances.push(daughter);
  }

  #canGoOn({ wants }: EdgeLabel): boolean {
    return !wants || !!this.#boundaries[this.#end]!.possible[wants.index];
  }

  #add(step: EdgeLabel, start: number, skips: number, insertions: number, way: Way): void {
    const { maxSkips, maxInsertions } = this.#limits;
    if (skips > maxSkips || insertions > maxInsertions || !this.#canGoOn(step)) return;
    const key = ((step.id * this.#end + start) * (maxSkips + 1) + skips) * (maxInsertions + 1) + insertions;
    const known = this.#edges.get(key);
    if (known) return void known.ways.push(way);

    const edge = { step, start, end: this.#end, skips, insertions, ways: [way] };
    this.#edges.set(key, edge);
    if (!step.wants) return void this.#agenda.push(edge as Edge<Sign>);
    const { waiting } = this.#boundaries[this.#end]!;
    if (!waiting.has(step.wants)) waiting.set(step.wants, []);
    waiting.get(step.wants)!.push(edge as Edge<DottedRule>);
  }
}

import { InputError } from "../../transcript/diagnostics.ts";
import type { Utterance } from "../../transcript/model.ts";
import { Graph, headOf, placeOf, WALL, type Node } from "./nodes.ts";
import type { SearchPattern, TreePattern } from "./pattern.ts";
import { matchPhrase } from "./phrase.ts";
import type { Check, SearchPlan, SearchStep } from "./plan.ts";

/** For each utterance. Nodes that no arc joins multiply the work, and these keep that in bounds. */
const SEARCH_LIMITS = { steps: 1_000_000, matches: 10_000 } as const;

/**
 * Every match in an analysed utterance, as the position of each node's word, counted from 1.
 * The head of the root is 0. Throws an `InputError` past one of `SEARCH_LIMITS`.
 */
export function matchPattern(pattern: SearchPattern, utterance: Utterance): number[][] {
  const graph = new Graph(utterance);
  return placesOfMatches(pattern, graph).map((places) => places.map((place) => graph.elements[place]?.position ?? 0));
}

/** Every match, as indexes into the graph's elements. */
export function placesOfMatches(pattern: SearchPattern, graph: Graph, previous?: Utterance): number[][] {
  if ("phrase" in pattern) return matchPhrase(pattern.phrase, graph.elements, graph.utterance.tokens);
  const isEmpty = !graph.words.length && !pattern.plan.steps.some(({ mayBeOutside }) => mayBeOutside);
  if (isEmpty || !pattern.globals.every((holds) => holds(graph))) return [];

  const search = new Search();
  let before: Graph | undefined;
  const passes = ({ plan, keyword }: TreePattern["filters"][number]): boolean => {
    if (keyword !== "previous") return search.run(plan, graph, () => true) === (keyword === "with");
    return !!previous && search.run(plan, (before ??= new Graph(previous)), () => true);
  };
  const matches: number[][] = [];
  search.run(pattern.plan, graph, () => {
    if (pattern.filters.every(passes)) {
      matches.push(search.found.slice(0, pattern.nodes.length).map(placeOf));
      if (matches.length > SEARCH_LIMITS.matches) throw past("matches");
    }
    return false;
  });
  return matches;
}

function past(limit: keyof typeof SEARCH_LIMITS): InputError {
  const size = SEARCH_LIMITS[limit].toLocaleString("en");
  const cause = `The pattern passed the limit of ${size} ${limit} in this utterance, so it was left out.`;
  return new InputError(cause, "Join the pattern's nodes with arcs, or give them features.");
}

class Search {
  /** Each node's word, as far as the search has got. */
  readonly found: Node[] = [];
  #work = 0;

  /** Calls `onMatch` for each way to carry out a plan, until it returns true. Returns whether it did. */
  run({ checks, steps }: SearchPlan, graph: Graph, onMatch: () => boolean): boolean {
    const extend = (index: number): boolean => {
      const step = steps[index];
      if (!step) return onMatch();
      for (const candidate of this.#candidates(step, graph)) {
        this.#spend(1);
        if (candidate === WALL && !step.mayBeWall) continue;
        if (step.distinctFrom.some((node) => this.found[node] === candidate)) continue;
        this.found[step.node] = candidate;
        if (this.#passes(step.checks, graph) && extend(index + 1)) return true;
      }
      return false;
    };
    return this.#passes(checks, graph) && extend(0);
  }

  #candidates({ node, arc, mayBeWall, mayBeOutside }: SearchStep, graph: Graph): Node[] {
    if (!arc) return mayBeWall ? [WALL, ...graph.words] : mayBeOutside ? graph.nodes : graph.words;
    const [head, dependent] = arc.nodes as [number, number];
    if (node === dependent) return graph.dependentsOf(this.found[head]!);
    const above = headOf(this.found[dependent]!);
    return above === undefined ? [] : [above];
  }

  #passes(checks: Check[], graph: Graph): boolean {
    return checks.every(({ condition, nodes }) => {
      if (condition.needsTree && !graph.analysis.hasTree) return false;
      const found = nodes.map((node) => this.found[node]!);
      this.#spend(1 + (condition.cost?.(graph, ...found) ?? 0));
      return condition.holds(graph, ...found);
    });
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > SEARCH_LIMITS.steps) throw past("steps");
  }
}

import type { Condition } from "./conditions.ts";

/** A condition, with its nodes as numbers. */
export interface Check {
  condition: Condition;
  nodes: number[];
}

/** Finds a word for one node. */
export interface SearchStep {
  node: number;
  /** An arc that joins it to a node found earlier. */
  arc?: Check;
  /** Only the head of an arc may be the wall, and only if no condition speaks of it in another way. */
  mayBeWall: boolean;
  /** Only a node whose `kind` is asked about may stand for something outside the tree. */
  mayBeOutside: boolean;
  /** Two nodes are never one word, unless either has a name that ends in `$`. */
  distinctFrom: number[];
  /** The conditions that can be tested once it is found. */
  checks: Check[];
}

export interface SearchPlan {
  /** The conditions that speak only of nodes found before the plan starts. */
  checks: Check[];
  steps: SearchStep[];
}

/** Orders the search so that it follows arcs where it can, and tests each condition as early as possible. */
export function planOf(conditions: Condition[], names: string[], foundAlready: number): SearchPlan {
  const all = conditions.map((condition) => ({
    condition,
    nodes: condition.nodes.map(({ text }) => names.indexOf(text)),
  }));
  const found = Array.from({ length: foundAlready }, (_, node) => node);
  const waiting = new Set(all);
  const readyChecks = (): Check[] =>
    [...waiting].filter((check) => check.nodes.every((node) => found.includes(node)) && waiting.delete(check));
  const isExclusive = (node: number): boolean => !names[node]!.endsWith("$");

  const plan: SearchPlan = { checks: readyChecks(), steps: [] };
  while (found.length < names.length) {
    const arc = [...waiting].find(
      ({ condition, nodes }) => condition.isArc && nodes.some((node) => found.includes(node)),
    );
    const node = (arc?.nodes ?? [...names.keys()]).find((own) => !found.includes(own))!;
    const mentions = all.filter(({ nodes }) => nodes.includes(node));
    const mayBeWall = mentions.every(({ condition, nodes }) => condition.isArc && nodes[1] !== node);
    const mayBeOutside = mentions.some(({ condition }) => condition.features?.includes("kind"));
    const distinctFrom = isExclusive(node) ? found.filter(isExclusive) : [];
    found.push(node);
    plan.steps.push({ node, arc, mayBeWall, mayBeOutside, distinctFrom, checks: readyChecks() });
  }
  return plan;
}

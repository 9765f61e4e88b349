import type { Depth } from "../elements.ts";
import { readCondition, type Condition } from "./conditions.ts";
import { readGlobal, type GraphTest } from "./globals.ts";
import { checkLength, Lexemes, PatternError } from "./lexer.ts";
import { isPhrase, readPhrase, type WordTests } from "./phrase.ts";
import { planOf, type SearchPlan } from "./plan.ts";

interface AnyPattern {
  /** The nodes that a match reports, in the order that they were first named. Plain words have none. */
  nodes: string[];
  /** Every relation that it names, as typed. */
  labels: string[];
  depth: Depth;
}

export interface PhrasePattern extends AnyPattern {
  phrase: WordTests;
}

/** A request in Grew's notation, ready to run. */
export interface TreePattern extends AnyPattern {
  globals: GraphTest[];
  plan: SearchPlan;
  /** A match stands if each `with` can extend it, as can each `previous` in the utterance before, and no `without` can. */
  filters: { plan: SearchPlan; keyword: Keyword }[];
}

export type SearchPattern = PhrasePattern | TreePattern;

const MOST_NODES = 40;
const KEYWORDS = ["pattern", "with", "without", "previous", "global"] as const;
type Keyword = (typeof KEYWORDS)[number];

/**
 * Reads plain words, the name of a construction after `is:`, or a pattern in Grew's notation.
 * Throws a `PatternError` that points at any fault.
 */
export function parsePattern(text: string): SearchPattern {
  checkLength(text);
  const [, name] = /^\s*is:\s*([\w|-]+)\s*$/i.exec(text) ?? [];
  if (name) return namedConstruction(name.toLowerCase(), text.indexOf(":") + 1);
  return isPhrase(text) ? { nodes: [], labels: [], depth: "words", phrase: readPhrase(text) } : treePattern(text);
}

function namedConstruction(name: string, offset: number): TreePattern {
  try {
    return treePattern(`W [construction=${name}]`);
  } catch (error) {
    throw error instanceof PatternError ? new PatternError(error.message, offset) : error;
  }
}

function treePattern(text: string): TreePattern {
  const lexemes = new Lexemes(text);
  const atBlock = (): boolean => lexemes.peek(1).text === "{" || lexemes.peek().kind === "end";
  const globals: GraphTest[] = [];
  const filters: { conditions: Condition[]; keyword: Keyword }[] = [];
  // At the start, `pattern { }` may be left off.
  const conditions = readUntil(atBlock, readCondition, lexemes);
  while (lexemes.peek().kind !== "end") {
    const keyword = lexemes.expect(...KEYWORDS);
    if (keyword === "global") globals.push(...readBlock(readGlobal, lexemes));
    else if (keyword === "pattern") conditions.push(...readBlock(readCondition, lexemes));
    else filters.push({ conditions: readBlock(readCondition, lexemes), keyword });
  }
  if (!conditions.length && !filters.length && !globals.length) lexemes.fail("a clause, such as V -[obj]-> N");

  const nodes = nodesOf(conditions, []);
  const all = [...conditions, ...filters.flatMap((filter) => filter.conditions)];
  const features = new Set(all.flatMap((condition) => condition.features ?? []));
  return {
    nodes,
    labels: all.flatMap(({ labels = [] }) => labels),
    depth: features.has("nonadult") || features.has("kind") ? "departures" : "parse",
    globals,
    plan: planOf(conditions, nodes, 0),
    filters: filters.map(({ conditions: own, keyword }) => ({
      plan: planOf(own, nodesOf(own, nodes), nodes.length),
      keyword,
    })),
  };
}

/** Whether the pattern asks about the utterance before. */
export const looksBack = (pattern: SearchPattern): boolean =>
  "filters" in pattern && pattern.filters.some(({ keyword }) => keyword === "previous");

function readUntil<Item>(isDone: () => boolean, read: (lexemes: Lexemes) => Item, lexemes: Lexemes): Item[] {
  const items: Item[] = [];
  while (!isDone()) if (!lexemes.accept(";")) items.push(read(lexemes));
  return items;
}

function readBlock<Item>(read: (lexemes: Lexemes) => Item, lexemes: Lexemes): Item[] {
  lexemes.expect("{");
  const isDone = (): boolean =>
    lexemes.peek().text === "}" || lexemes.peek().kind === "end" || lexemes.peek(1).text === "{";
  const items = readUntil(isDone, read, lexemes);
  lexemes.expect("}");
  return items;
}

/** The nodes that are already known, then those that the conditions declare. */
function nodesOf(conditions: Condition[], known: string[]): string[] {
  const nodes = new Set(known);
  for (const { text, offset } of conditions.flatMap((condition) => (condition.declares ? condition.nodes : []))) {
    if (nodes.add(text).size > MOST_NODES)
      throw new PatternError(`It is over the limit of ${MOST_NODES} nodes.`, offset);
  }
  const unknown = conditions.flatMap((condition) => condition.nodes).find(({ text }) => !nodes.has(text));
  if (unknown) {
    throw new PatternError(`There is no node ${unknown.text}. Declare it, as in ${unknown.text} [].`, unknown.offset);
  }
  return [...nodes];
}

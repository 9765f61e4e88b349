import { tally } from "../../statistics/groups.ts";
import { commonest } from "../statistics/counts.ts";
import { buildWordTable, rowFinder, type WordTable } from "../statistics/word-table.ts";
import type { Constraint } from "./constraint.ts";
import { windowConstraint } from "./window.ts";

/** As in the Longman Defining Vocabulary. */
const DEFINING_VOCABULARY = 2000;
const MOST_DEFINING_WORDS = 12;

/**
 * Reduces each word's definitions to the words of a defining vocabulary, which act as semantic primitives. Rarer ones
 * weigh more, and each word's weights have length 1. The words of a definition come with the commonest sense first.
 */
export function learnDefinitions(definitions: ReadonlyMap<string, readonly string[]>): WordTable {
  const uses = tally([...definitions.values()].flatMap((words) => [...new Set(words)]));
  const primitives = new Map(commonest(uses, DEFINING_VOCABULARY).map(([word], id) => [word, id]));
  const lists = new Map<string, Map<number, number>>();
  for (const [word, definition] of definitions) {
    const kept = [...new Set(definition)].filter((part) => primitives.has(part)).slice(0, MOST_DEFINING_WORDS);
    const weights = kept.map((part) => Math.log(1 + definitions.size / uses.get(part)!));
    const length = Math.hypot(...weights);
    if (kept.length)
      lists.set(word, new Map(kept.map((part, index) => [primitives.get(part)!, weights[index]! / length])));
  }
  return buildWordTable(lists);
}

/** Definition overlap: how far the definitions of nearby words use the same primitives, from 0 to 1 for each pair. */
export function definitionConstraint(table: WordTable): Constraint {
  const { ids, values } = table;
  return windowConstraint("definitions", rowFinder(table), (earlier, later) => {
    let overlap = 0;
    let other = later.from;
    for (let at = earlier.from; at < earlier.to; at++) {
      while (other < later.to && ids[other]! < ids[at]!) other++;
      if (other < later.to && ids[other] === ids[at]) overlap += values[at]! * values[other]!;
    }
    return overlap;
  });
}

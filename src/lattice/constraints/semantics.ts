import { sumOf } from "../statistics/counts.ts";
import { rowFinder, type WordValues, type WordTable } from "../statistics/word-table.ts";
import type { Constraint } from "./constraint.ts";

/** WordNet's lexicographer files, such as `noun.time` and `verb.motion`. */
const FIELDS = 45;

export interface SemanticModel {
  /** P(field | word), for content words. */
  fields: WordTable;
  /** P(field | previous field) / P(field), row by row. */
  transitions: Float32Array;
}

/** Each row starts from this many pairs that follow the earlier model, or chance. */
const SMOOTHING = 100;

/** Counts which field follows which among a text's content words. An ambiguous word counts in part for each of its fields. */
export function learnSemantics(
  sentences: Iterable<readonly string[]>,
  fields: WordTable,
  earlier?: Float32Array,
): SemanticModel {
  const { ids, values } = fields;
  const find = rowFinder(fields);
  const pairs = new Float64Array(FIELDS * FIELDS);
  const columns = new Float64Array(FIELDS).fill(1);
  for (const sentence of sentences) {
    const rows = sentence.flatMap((word) => find(word) ?? []);
    for (const [index, row] of rows.slice(1).entries()) {
      for (let before = rows[index]!.from; before < rows[index]!.to; before++) {
        for (let at = row.from; at < row.to; at++) {
          pairs[ids[before]! * FIELDS + ids[at]!]! += values[before]! * values[at]!;
          columns[ids[at]!]! += values[before]! * values[at]!;
        }
      }
    }
  }
  const all = sumOf(columns);
  const transitions = Float32Array.from(pairs, (count, cell) => {
    const first = cell - (cell % FIELDS);
    const rowTotal = sumOf(pairs.subarray(first, first + FIELDS));
    return ((count * all) / columns[cell % FIELDS]! + SMOOTHING * (earlier?.[cell] ?? 1)) / (rowTotal + SMOOTHING);
  });
  return { fields, transitions };
}

/** The last content word, and the probability of each of its fields. */
type FieldBelief = { row: WordValues; probabilities: number[] } | undefined;

/** A Markov model over semantic tags: how much likelier the content words' fields are in this order than by chance. */
export function semanticConstraint({ fields, transitions }: SemanticModel): Constraint<FieldBelief> {
  const { ids, values } = fields;
  const find = rowFinder(fields);

  function expectation(before: FieldBelief, field: number): number {
    if (!before) return 1;
    let sum = 0;
    for (let at = before.row.from; at < before.row.to; at++) {
      sum += before.probabilities[at - before.row.from]! * transitions[ids[at]! * FIELDS + field]!;
    }
    return sum;
  }

  return {
    name: "semantics",
    start: () => undefined,
    next(before, word) {
      const row = find(word);
      if (!row) return { state: before, score: 0 };
      const joint: number[] = [];
      for (let at = row.from; at < row.to; at++) joint.push(values[at]! * expectation(before, ids[at]!));
      const total = sumOf(joint);
      return { state: { row, probabilities: joint.map((value) => value / total) }, score: Math.log(total) };
    },
  };
}

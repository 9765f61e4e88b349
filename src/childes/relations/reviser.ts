import { positionOfBest, softmax } from "../../statistics/probability.ts";
import type { ParsedWord } from "../../transcript/model.ts";
import { decodeTree } from "../../parser/tree.ts";
import { convertUdTree, withPunctuationUnderRoot } from "./convert.ts";
import { ArcFeatures } from "./features.ts";
import { GRAMMATICAL_RELATIONS, type Link } from "./relations.ts";

/** The rules alone handle longer utterances, which are like nothing that the reviser learned from. */
export const LONGEST_REVISED = 40;
export const WEIGHT_COUNT = 2 ** 21;
/** Weights are stored as bytes, in steps of this size. */
export const WEIGHT_STEP = 1 / 48;
/** ROOT follows from the head. Eve labels particles JCT, so only the rules can tell PTL from it. */
export const CHOSEN_RELATIONS = GRAMMATICAL_RELATIONS.filter((relation) => relation !== "ROOT" && relation !== "PTL");
/** Eve has next to none of these, so an utterance with one is left to the rules. */
const UNKNOWN_TO_EVE = /^[CX](?:SUBJ|PRED)$/;

/** Where the model says the first of a pair and the rules say the second, the rules know more. */
const BETTER_BY_RULE = /^(?:JCT PTL|JCT IOBJ|XCOMP XJCT)$/;
const ONE_TO_A_HEAD = /^(?:SUBJ|OBJ2?|PRED)$/;

/** The chance of a head that is not worth scoring. It is above zero so that some tree is always possible. */
const OUTSIDE_CHANCE = 1e-9;

interface Labelling {
  relation: string;
  chance: number;
}

/** Where a feature's weights begin. Those for its outcomes lie side by side. */
export const weightIndex = (feature: number): number => (feature >>> 1) % (WEIGHT_COUNT - CHOSEN_RELATIONS.length);

/**
 * Converts the network's tree by rule, then revises it with two log-linear models learned from people's trees:
 * one picks each word's head, and the other its relation.
 */
export function revisedTree(words: readonly ParsedWord[], weights: Int8Array): Link[] {
  const converted = convertUdTree(words);
  if (words.length > LONGEST_REVISED || converted.some(({ relation }) => UNKNOWN_TO_EVE.test(relation))) {
    return converted.map((link, index) => ({ ...link, confidence: words[index]!.confidence }));
  }
  const features = new ArcFeatures(words, converted);
  const { positions } = features;
  const size = positions.length;
  if (!size) return converted;

  // As the decoder has it, a word's own column stands for the wall.
  const headAt = (row: number, column: number): number => (row === column ? 0 : positions[column]!);
  const chances = positions.flatMap((position, row) =>
    headChances(
      features,
      position,
      positions.map((_, column) => headAt(row, column)),
      weights,
    ),
  );
  const columns = decodeTree(chances.map(Math.log), size);
  const heads = columns.map((column, row) => headAt(row, column));
  features.setTree(heads);

  const links = [...converted];
  for (const [row, { relation, chance }] of chooseRelations(features, heads, weights).entries()) {
    const [index, head] = [positions[row]! - 1, heads[row]!];
    const byRule = converted[index]!;
    const keepsRule = head === byRule.head && BETTER_BY_RULE.test(`${relation} ${byRule.relation}`);
    links[index] = {
      head,
      relation: keepsRule ? byRule.relation : relation,
      confidence: Number((chance * chances[row * size + columns[row]!]!).toFixed(3)),
    };
  }
  return withPunctuationUnderRoot(withObjectsOutOfParticles(links, converted), words);
}

/** Eve sometimes has `off` in `turn off the light` as a preposition. As a particle, it leaves its object to the verb. */
function withObjectsOutOfParticles(links: Link[], converted: Link[]): Link[] {
  return links.map((link, index) => {
    const particle = links[link.head - 1];
    if (link.relation !== "POBJ" || particle?.relation !== "PTL") return link;
    const { head, relation } = converted[index]!;
    return { ...link, head: particle.head, relation: head === particle.head ? relation : "JCT" };
  });
}

function headChances(features: ArcFeatures, position: number, heads: number[], weights: Int8Array): number[] {
  const own = heads.map((head) =>
    features.isPlausible(position, head) ? scores(weights, features.forHead(position, head), 1)[0]! : -Infinity,
  );
  return softmax(own).map((chance) => chance || OUTSIDE_CHANCE);
}

/** The surest words choose first, and no head gets two subjects or two of one object. */
function chooseRelations(features: ArcFeatures, heads: number[], weights: Int8Array): Labelling[] {
  const labellings = heads.map((): Labelling => ({ relation: "ROOT", chance: 1 }));
  const waiting = heads.flatMap((head, row) => {
    if (!head) return [];
    const active = features.forRelation(features.positions[row]!, head);
    const chances = softmax(scores(weights, active, CHOSEN_RELATIONS.length));
    return { row, head, chances, highest: Math.max(...chances) };
  });
  const taken = heads.map((): number[] => []);
  for (const { row, head, chances } of waiting.sort((a, b) => b.highest - a.highest)) {
    const filled = taken[features.positions.indexOf(head)]!;
    for (const outcome of filled) chances[outcome] = -1;
    const chosen = positionOfBest(chances);
    const relation = CHOSEN_RELATIONS[chosen]!;
    if (ONE_TO_A_HEAD.test(relation)) filled.push(chosen);
    labellings[row] = { relation, chance: chances[chosen]! };
  }
  return labellings;
}

function scores(weights: Int8Array, features: Int32Array, outcomes: number): number[] {
  const sums = new Int32Array(outcomes);
  for (const feature of features) {
    const start = weightIndex(feature);
    for (let outcome = 0; outcome < outcomes; outcome++) sums[outcome]! += weights[start + outcome]!;
  }
  return Array.from(sums, (sum) => sum * WEIGHT_STEP);
}

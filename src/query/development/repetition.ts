// How much a speaker takes up the other's words, after CLAN's CHIP (Sokolov and MacWhinney 1990).
import { tally } from "../../statistics/groups.ts";
import type { Utterance } from "../../transcript/model.ts";
import { isWord, plain, targetsOf } from "../../transcript/words.ts";

/** CHIP's window of six is the response and the five utterances before it, with or without words. */
const FURTHEST_SOURCE = 5;

export interface Repetition {
  /** The speaker's utterances that have words. CHIP's percentages are of these, and not of the responses. */
  utterances: number;
  responses: number;
  /** Responses that share a word with their source. */
  overlapping: number;
  /** Those that have just the source's words, all of them and more, or only some of them. */
  exact: number;
  expanded: number;
  reduced: number;
  /** The share of each overlapping response's words that are the source's, added up. */
  sharesRepeated: number;
}

const wordsOf = ({ tokens }: Utterance): string[] => tokens.filter(isWord).flatMap(targetsOf).map(plain);

/** Each word of the source can be repeated once. */
function sharedWords(source: string[], response: string[]): number {
  const unused = tally(source);
  let shared = 0;
  for (const word of response) {
    const left = unused.get(word);
    if (!left) continue;
    unused.set(word, left - 1);
    shared++;
  }
  return shared;
}

/** Compares each of a speaker's utterances with the latest by any of the others who are named. */
export function repetitionOf(utterances: Utterance[], speaker: string, others: string[]): Repetition {
  const counts: Repetition = {
    utterances: 0,
    responses: 0,
    overlapping: 0,
    exact: 0,
    expanded: 0,
    reduced: 0,
    sharesRepeated: 0,
  };
  let source: string[] = [];
  let distance = Infinity;
  for (const utterance of utterances) {
    const words = wordsOf(utterance);
    distance++;
    if (!words.length) continue;
    if (others.includes(utterance.speaker)) [source, distance] = [words, 0];
    if (utterance.speaker !== speaker) continue;
    counts.utterances++;
    if (distance > FURTHEST_SOURCE) continue;
    counts.responses++;
    const shared = sharedWords(source, words);
    if (!shared) continue;
    counts.overlapping++;
    counts.sharesRepeated += shared / words.length;
    const [adds, drops] = [shared < words.length, shared < source.length];
    if (!adds && !drops) counts.exact++;
    else if (!drops) counts.expanded++;
    else if (!adds) counts.reduced++;
  }
  return counts;
}

const ofUtterances =
  (count: (own: Repetition) => number) =>
  (own: Repetition): number | undefined =>
    own.responses ? (100 * count(own)) / own.utterances : undefined;

/** The figures that a growth table has besides the scores of `measure`. */
export const REPETITION_FIGURES = {
  responses: { label: "Responses", decimals: 0, of: ({ responses }) => responses },
  overlap_percent: {
    label: "Utterances that repeat a word, %",
    decimals: 1,
    of: ofUtterances((own) => own.overlapping),
  },
  imitation_percent: {
    label: "Imitations, %",
    decimals: 1,
    of: ofUtterances(({ exact, expanded, reduced }) => exact + expanded + reduced),
  },
  exact_percent: { label: "Exact repetitions, %", decimals: 1, of: ofUtterances((own) => own.exact) },
  expanded_percent: { label: "Expansions, %", decimals: 1, of: ofUtterances((own) => own.expanded) },
  reduced_percent: { label: "Reductions, %", decimals: 1, of: ofUtterances((own) => own.reduced) },
  repetition_index: {
    label: "Repetition index",
    decimals: 2,
    of: ({ overlapping, sharesRepeated }) => (overlapping ? sharesRepeated / overlapping : undefined),
  },
} satisfies Record<string, { label: string; decimals: number; of: (own: Repetition) => number | undefined }>;

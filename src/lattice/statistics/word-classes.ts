import { addCount, tally } from "../../statistics/groups.ts";
import { positionOfBest } from "../../statistics/probability.ts";
import { addPairCount, commonest, sumOf } from "./counts.ts";
import { buildWordTable, rowFinder, type WordTable } from "./word-table.ts";

/** A unigram model for each class of utterance: naive Bayes. */
export interface WordClasses {
  labels: string[];
  priors: number[];
  /** A word's probability in a class over its probability anywhere is its value in `ratios`, plus the class's floor. */
  ratios: WordTable;
  floors: number[];
}

export interface LabelledWords {
  label: string;
  words: readonly string[];
}

/** Each class is smoothed with this many words drawn from all the text. */
const SMOOTHING = 200;
const LEAST_COUNT = 3;

export function learnWordClasses(examples: readonly LabelledWords[]): WordClasses {
  const sizes = tally(examples.map(({ label }) => label));
  const labels = [...sizes.keys()].sort();
  const counts = new Map<string, Map<number, number>>();
  const totals = labels.map(() => 0);
  for (const { label, words } of examples) {
    const id = labels.indexOf(label);
    for (const word of words) addPairCount(counts, word, id);
    totals[id]! += words.length;
  }
  const all = sumOf(totals);
  for (const [word, byClass] of counts) {
    const count = sumOf(byClass.values());
    if (count < LEAST_COUNT) counts.delete(word);
    for (const [id, within] of byClass) byClass.set(id, (within * all) / count / (totals[id]! + SMOOTHING));
  }
  return {
    labels,
    priors: labels.map((label) => sizes.get(label)! / examples.length),
    ratios: buildWordTable(counts),
    floors: totals.map((total) => SMOOTHING / (total + SMOOTHING)),
  };
}

/** Gives the probability of each class once one more word has been heard. */
export type BeliefUpdate = (belief: number[], word: string) => number[];

export function beliefUpdate({ ratios, floors }: WordClasses): BeliefUpdate {
  const find = rowFinder(ratios);
  return (belief, word) => {
    const row = find(word);
    if (!row) return belief;
    const next = belief.slice();
    for (let id = 0; id < next.length; id++) next[id]! *= floors[id]!;
    for (let at = row.from; at < row.to; at++) next[ratios.ids[at]!]! += belief[ratios.ids[at]!]! * ratios.values[at]!;
    let total = 0;
    for (let id = 0; id < next.length; id++) total += next[id]!;
    for (let id = 0; id < next.length; id++) next[id]! /= total;
    return next;
  };
}

export function classifier(classes: WordClasses): (words: readonly string[]) => string {
  const update = beliefUpdate(classes);
  return (words) => {
    const belief = words.reduce(update, classes.priors);
    return classes.labels[positionOfBest(belief)]!;
  };
}

const CLUSTERS = 24;
const ROUNDS = 3;

/** Sorts unlabelled utterances into classes by hard expectation maximisation, starting from common ones that differ. */
export function clusterUtterances(utterances: readonly (readonly string[])[]): string[] {
  const texts = new Map<string, number>();
  for (const words of utterances) addCount(texts, words.join(" "));
  const seeds: Set<string>[] = [];
  const overlap = (words: readonly string[], seed: Set<string>): number =>
    words.filter((word) => seed.has(word)).length / Math.max(words.length, seed.size);
  for (const [text] of commonest(texts)) {
    const words = text.split(" ");
    if (seeds.length < CLUSTERS && seeds.every((seed) => overlap(words, seed) < 0.5)) seeds.push(new Set(words));
  }
  let labels = utterances.map((words) => {
    const overlaps = seeds.map((seed) => overlap(words, seed));
    return `cluster ${positionOfBest(overlaps) + 1}`;
  });
  for (let round = 0; round < ROUNDS; round++) {
    const classes = learnWordClasses(utterances.map((words, index) => ({ label: labels[index]!, words })));
    labels = utterances.map(classifier(classes));
  }
  return labels;
}

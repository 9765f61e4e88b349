import {
  breakFeatures,
  spokenSentences,
  startFeatures,
  stretchFeatures,
  type RevisionWord,
} from "../../src/segment/revision-features.ts";
import { probabilitiesOf, stretchesOf } from "../../src/segment/revisions.ts";
import { learnHashedWeights, type Descend } from "../../src/statistics/hashed-features.ts";
import type { Example } from "./talk.ts";

const EPOCHS = 4;
const LEARNING_RATE = 0.05;
const FAINTEST_GRADIENT = 0.01;

export interface Sentence {
  words: RevisionWord[];
  abandoned: boolean[];
}

/** The sentences of one typist's parsed lines. */
export function sentencesOf(examples: Example[]): Sentence[] {
  const lines = spokenSentences(examples.map(({ line }) => line));
  return examples
    .flatMap(({ inMaze }, at) =>
      lines[at]!.map((words) => ({ words, abandoned: words.map(({ token }) => inMaze[token]!) })),
    )
    .filter(({ words, abandoned }) => words.length > 1 && !abandoned.at(-1));
}

/** Where one maze runs into the next, any division of the two counts as right. */
function differentiate({ words, abandoned }: Sentence, weights: Float32Array, descend: Descend): void {
  const stretches = stretchesOf(words, weights);
  const possible = stretches.filter(({ start, end }) => abandoned.slice(start, end).every(Boolean));
  const meant = abandoned.map((own) => !own);
  const right = new Map(probabilitiesOf(possible, meant).map((share, index) => [possible[index], share]));

  const anyMayBeMeant = words.map(() => true);
  for (const [index, probability] of probabilitiesOf(stretches, anyMayBeMeant).entries()) {
    const { start, end } = stretches[index]!;
    const gradient = probability - (right.get(stretches[index]) ?? 0);
    if (Math.abs(gradient) < FAINTEST_GRADIENT) continue;
    const features = [startFeatures(words, start), breakFeatures(words, end), stretchFeatures(words, start, end)];
    for (const id of features.flat()) descend(id, gradient);
  }
}

export const fit = (sentences: Sentence[]): Float32Array =>
  learnHashedWeights(sentences, EPOCHS, differentiate, LEARNING_RATE);

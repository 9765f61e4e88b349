import { RUN_TOGETHER } from "../english/clitics.ts";
import { completesSetPhrase } from "../english/set-phrases.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { aroundCount } from "./interval.ts";
import { defineMeasure, type Unnamed, type Talk } from "./measure.ts";
import { counted, distinct, evidenceIn, totalOf, type Evidence, type Score } from "./score.ts";
import { spokenWordsOf, type Sentence } from "./sentence.ts";

/** Inflected forms share a root, but each pronoun and determiner is a word of its own. */
function rootOf(word: TreeWord): string {
  if (RUN_TOGETHER.has(word.said)) return word.said;
  if (word.next && completesSetPhrase(word.next)) return `${word.text} ${word.next.text}`;
  return word.is("NOUN", "VERB", "AUX") ? word.lemma : word.text;
}

/** One word as it was said, with the root that it counts as. */
export interface CountedWord {
  sentence: Sentence;
  word: TreeWord;
  root: string;
}

export const spokenIn = (sentence: Sentence): CountedWord[] =>
  spokenWordsOf(sentence).map((word) => ({ sentence, word, root: rootOf(word) }));

export function spokenWordsIn({ analysed }: Talk): CountedWord[] {
  // Several measures call this, and `flatMap` is many times slower.
  const words: CountedWord[] = [];
  for (const sentence of analysed) for (const word of spokenIn(sentence)) words.push(word);
  return words;
}

/** The first use of each root. */
export const firstUses = (words: CountedWord[]): Evidence[] =>
  distinct(words, ({ root }) => root).map(({ sentence, word, root }) => ({
    ...evidenceIn(sentence, [word], 1),
    item: root,
  }));

function differentAmong(words: CountedWord[], basis: string): Score {
  const evidence = firstUses(words);
  return { value: evidence.length, basis, evidence };
}

export const wordsIn = (sentence: Sentence): Evidence => evidenceIn(sentence, [], spokenWordsOf(sentence).length);

export const totalWords = defineMeasure({
  name: "total_words",
  area: "Vocabulary",
  label: "Total words",
  meaning: "All the words, without mazes",
  decimals: 0,
  select: ({ analysed }) => analysed.map(wordsIn),
  score: (evidence) => ({ value: totalOf(evidence), basis: counted(evidence.length, "utterance"), evidence }),
});

/** Counts the different roots among the words that `pick` takes from each utterance. */
const different = (thing: string, pick: (sentence: Sentence) => CountedWord[]): Unnamed<CountedWord[]> => ({
  area: "Vocabulary",
  decimals: 0,
  select: ({ analysed }) => analysed.map(pick),
  needs: [1, "utterance"],
  score: (said) => differentAmong(said.flat(), counted(said.flat().length, thing)),
  interval: (_value, _evidence, said) => aroundCount(said, (words) => new Set(words.map(({ root }) => root)).size),
  growsWithSample: true,
  headline: true,
});

export const differentWords = defineMeasure({
  ...different("word", spokenIn),
  name: "ndw",
  label: "Different words",
  meaning: "Different word roots; it grows with the sample",
});

export const differentWordsIn100 = defineMeasure({
  name: "ndw_100",
  area: "Vocabulary",
  label: "Different words in 100",
  meaning: "Different word roots among the first 100 words",
  decimals: 0,
  select: spokenWordsIn,
  needs: [100, "word"],
  score: (words) => differentAmong(words.slice(0, 100), "the first 100 words"),
  compared: { scale: "linear", dependsOnStory: true },
});

/** The `go` of `is going to fall` and `gonna fall` marks the future, and names no action. */
const marksFuture = (word: TreeWord): boolean =>
  word.says("gon") || (word.says("going") && !!word.next?.says("to") && word.next.is("PART"));

const verbsIn = (sentence: Sentence): CountedWord[] =>
  sentence.words
    .filter((word) => word.is("VERB") && word.lemma !== "be" && !marksFuture(word))
    .map((word) => ({ sentence, word, root: word.lemma }));

export const differentVerbs = defineMeasure({
  ...different("verb", verbsIn),
  name: "different_verbs",
  label: "Different verbs",
  meaning: "Main verbs other than be; it grows with the sample",
  suitsUpTo: 5,
});

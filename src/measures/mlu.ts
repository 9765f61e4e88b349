import type { TreeWord } from "../transcript/tree.ts";
import { clanMorphemes, morItemsOf } from "./clan-morphemes.ts";
import { fullClausesOf } from "./clause-density.ts";
import { isGerund } from "../english/clauses.ts";
import { endingOf, isContracted, overregularisationOf } from "../english/endings.ts";
import { aroundMean } from "./interval.ts";
import { defineMeasure } from "./measure.ts";
import { analysisSet } from "./sample/analysis-set.ts";
import { evidenceIn, meanOver, type Evidence, type Score } from "./score.ts";
import { forEachTree, hasCode, spokenWordsOf, type Sentence } from "./sentence.ts";
import type { MluRule } from "./settings.ts";
import { wordsIn } from "./vocabulary.ts";

/** One utterance's length in words and in morphemes. */
type Length = [words: Evidence, morphemes: Evidence];

/** Brown: each regular inflection and each contracted word adds one. */
const addsMorpheme = (word: TreeWord): boolean => isContracted(word) || !!endingOf(word);

/** SALT: each slash adds one. A SALT file's own are counted, once for each written word. */
function slashesIn(word: TreeWord, sentence: Sentence): number {
  const { token, next } = word;
  if (token?.slashes === undefined) return Number(takesSlash(word, sentence));
  return next?.token === token ? 0 : token.slashes;
}

function takesSlash(word: TreeWord, { clauses }: Sentence): boolean {
  if (overregularisationOf(word) || /^(?:don|won|ain)'?t$|^let'?s$/.test(word.said)) return false;
  if (word.xpos === "VBN" && word.text.startsWith(word.lemma) && /^[^e]?e?n$/.test(word.text.slice(word.lemma.length)))
    return word.text !== "been";
  return addsMorpheme(word) && !clauses.some((clause) => clause.head === word && isGerund(clause));
}

/** `bound` has a word once for each morpheme that it adds. */
function lengthWith(bound: TreeWord[], sentence: Sentence): Length {
  const words = spokenWordsOf(sentence).length;
  return [evidenceIn(sentence, [], words), evidenceIn(sentence, bound, words + bound.length)];
}

const boundByBrown = forEachTree((words) => words.filter(addsMorpheme));
const boundBySalt = (sentence: Sentence): TreeWord[] =>
  sentence.words.flatMap((word) => Array.from({ length: slashesIn(word, sentence) }, () => word));

/** CLAN keeps asides and imitations, and joins an utterance that begins `+,` to the one that it completes. */
function clanLengths(sentences: Sentence[], rule: "clan" | "clan-2024"): Length[] {
  const lengths: Length[] = [];
  let open = false;
  for (const sentence of sentences) {
    if (sentence.unit.tokens.some(({ kind }) => kind === "unintelligible") || !sentence.words.length) continue;
    const counts = morItemsOf(sentence.words).map((item) => clanMorphemes(item, rule));
    const [words, morphemes] = [counts.filter(Boolean).length, counts.reduce((total, count) => total + count, 0)];
    const completed = open && sentence.unit.text.startsWith("+,") ? lengths.at(-1) : undefined;
    if (completed) {
      completed[0].count! += words;
      completed[1].count! += morphemes;
    } else if (words) {
      lengths.push([evidenceIn(sentence, [], words), evidenceIn(sentence, [], morphemes)]);
    }
    open = sentence.unfinished;
  }
  return lengths;
}

/** It takes all the speaker's utterances, because each rule chooses its own. */
function lengthsOf(all: Sentence[], rule: MluRule): Length[] {
  const wanted = all.filter((sentence) => !hasCode(sentence, "mlue"));
  switch (rule) {
    case "brown":
      return analysisSet(wanted).map((sentence) => lengthWith(boundByBrown(sentence), sentence));
    case "salt":
      return analysisSet(wanted)
        .filter(({ unfinished }) => !unfinished)
        .map((sentence) => lengthWith(boundBySalt(sentence), sentence));
    default:
      return clanLengths(analysisSet(wanted, "aside", "imitation", "rote"), rule);
  }
}

export const mluWords = defineMeasure({
  name: "mlu_words",
  area: "Length",
  label: "MLU in words",
  meaning: "How long utterances are, on average",
  decimals: 2,
  select: ({ all, method }) => lengthsOf(all, method.mluRule).map(([words]) => words),
  needs: [1, "utterance"],
  score: (lengths) => meanOver(lengths, "word"),
  interval: aroundMean,
  rule: "mluRule",
  headline: true,
  compared: { scale: "linear" },
});

export const mluMorphemes = defineMeasure({
  name: "mlu_morphemes",
  area: "Length",
  label: "MLU in morphemes",
  meaning: "Utterance length, counting word endings too",
  decimals: 2,
  select: ({ all, method }) => lengthsOf(all, method.mluRule).map(([, morphemes]) => morphemes),
  needs: [1, "utterance"],
  score: (lengths) => meanOver(lengths, "morpheme"),
  interval: aroundMean,
  rule: "mluRule",
  headline: true,
  compared: { scale: "linear", countsEndings: true },
});

export const mluSentences = defineMeasure({
  name: "mlu_sentences",
  area: "Length",
  label: "MLU of full sentences",
  meaning: "Words per utterance, leaving out those with no clause",
  decimals: 2,
  select: ({ analysed }) => analysed.filter((sentence) => fullClausesOf(sentence).length),
  needs: [10, "full sentence"],
  score: (sentences) => meanOver(sentences.map(wordsIn), "word", "sentence"),
  interval: aroundMean,
  compared: { scale: "linear" },
});

const STAGES: [below: number, name: string][] = [
  [2, "I"],
  [2.5, "II"],
  [3, "III"],
  [3.75, "IV"],
  [4.5, "V"],
  [Infinity, "beyond V"],
];
export const LEAST_FOR_STAGE = 50;

/** Brown's stage, from the MLU in morphemes by his own rule. */
export function brownStage({ value, evidence }: Score): string | undefined {
  return evidence.length < LEAST_FOR_STAGE ? undefined : STAGES.find(([below]) => value! < below)![1];
}

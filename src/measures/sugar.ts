import { affixOf } from "../english/affixes.ts";
import { RUN_TOGETHER } from "../english/clitics.ts";
import { endingOf } from "../english/endings.ts";
import type { Lexicon } from "../english/lexicon.ts";
import { completesSetPhrase } from "../english/set-phrases.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { fullClausesOf, isParenthetical, type FullClause } from "./clause-density.ts";
import { aroundMean } from "./interval.ts";
import { defineMeasure, type Measure, type Talk } from "./measure.ts";
import { analysisSet } from "./sample/analysis-set.ts";
import { evidenceIn, meanOver, tooShort, totalOf, type Evidence, type Score } from "./score.ts";
import type { Sentence } from "./sentence.ts";

// Sampling Utterances and Grammatical Analysis Revised (Pavelko and Owens 2017), which cuts and counts in its own way.

const SAMPLE_SIZE = 50;
const LEAST_SENTENCES = 10;
const MOST_UNINTELLIGIBLE = 2;
const MOST_JOINED_BY_AND = 2;

/** A main clause with all that hangs on it. One or more of these make one of SUGAR's utterances. */
interface Part {
  sentence: Sentence;
  words: TreeWord[];
  clauses: FullClause[];
  /** Each stands for a word that nobody could make out, and counts as one word and one morpheme. */
  unintelligible: number;
}

/** SUGAR's transcribers leave out `like` and `you know` as fillers, and type `uh oh` as one word. */
function typedWords({ words, clauses }: Sentence): TreeWord[] {
  const fillers = clauses
    .filter((clause) => clause.subject && isParenthetical(clause))
    .flatMap(({ head, subject }) => [head, subject]);
  const isFiller = (word: TreeWord): boolean => fillers.includes(word) || (word.says("like") && word.is("INTJ"));
  return words.filter((word) => !isFiller(word) && !completesSetPhrase(word));
}

/** Cuts a line that its transcriber left whole before each `and` that opens a further main clause. */
function partsOf(sentence: Sentence): Part[] {
  const clauses = fullClausesOf(sentence);
  const ands = clauses.flatMap(({ head }) => (head.head && !head.head.head ? head.children("cc") : []));
  const starts = [0, ...ands.filter((word) => word.says("and")).map(({ index }) => index)];
  const lost = sentence.unit.tokens.filter(({ kind, retrace }) => kind === "unintelligible" && !retrace).length;
  const typed = typedWords(sentence);
  return [...new Set(starts)]
    .sort((one, other) => one - other)
    .map((start, at, all) => {
      const end = all[at + 1] ?? Infinity;
      const inside = clauses.filter(({ head }) => head.index >= start && head.index < end);
      const words = typed.filter(({ index }) => index >= start && index < end);
      return { sentence, words, clauses: inside, unintelligible: at ? 0 : lost };
    });
}

const runsOn = (before: Sentence, after: Sentence): boolean => before.index + 1 === after.index && after.continues;

function* partsIn(all: Sentence[]): Generator<Part> {
  for (const sentence of analysisSet(all, "unintelligible")) yield* partsOf(sentence);
}

const isClearEnough = (parts: Part[]): boolean =>
  parts.some(({ words }) => words.length) &&
  parts.reduce((lost, { unintelligible }) => lost + unintelligible, 0) <= MOST_UNINTELLIGIBLE;

/** Whole sentences, except that a run-on is cut after every second clause, where its `and` is dropped. */
function utterancesOf({ all }: Talk): Part[][] {
  const utterances: Part[][] = [];
  let joined = 0;
  let finished = 0;
  for (const part of partsIn(all)) {
    const current = utterances.at(-1);
    const last = current?.at(-1)?.sentence;
    const continues = !!last && (last === part.sentence || runsOn(last, part.sentence));
    joined = continues ? joined + Number(!!part.words[0]?.says("and")) : 1;
    if (!continues) utterances.push([part]);
    else if (joined <= MOST_JOINED_BY_AND) current!.push(part);
    else {
      utterances.push([{ ...part, words: part.words.slice(1) }]);
      joined = 1;
    }
    if (current && current !== utterances.at(-1) && isClearEnough(current) && ++finished === SAMPLE_SIZE) break;
  }
  return utterances.filter(isClearEnough).slice(0, SAMPLE_SIZE);
}

type Count = (part: Part) => Evidence;

/** Every syntactic word counts, so `wanna` is 2. `gonna` is 3, for the -ing inside it. */
function morphemesIn({ sentence, words, unintelligible }: Part, lexicon: Lexicon): Evidence {
  const affixes = (word: TreeWord): number =>
    Number(!!endingOf(word) || word.text === "gon") + Number(!!affixOf(word, lexicon));
  const bound = words.filter((word) => affixes(word) || word.source.clitic);
  return evidenceIn(
    sentence,
    bound,
    bound.reduce((total, word) => total + affixes(word), words.length + unintelligible),
  );
}

/** A contraction is one word, but `wanna` and `gonna` are typed out as two. */
const isOwnWord = (word: TreeWord): boolean =>
  word.previous?.token !== word.token || (RUN_TOGETHER.has(word.said) && word.lemma === "to");

const wordsIn: Count = ({ sentence, words, unintelligible }) =>
  evidenceIn(sentence, [], words.filter(isOwnWord).length + unintelligible);

const clausesIn: Count = ({ sentence, clauses }) =>
  evidenceIn(
    sentence,
    clauses.map(({ verb }) => verb),
    clauses.length,
  );

function evidenceOf(utterances: Part[][], count: Count): Evidence[] {
  const continued = { outOf: 0, item: "the same utterance" };
  return utterances.flatMap((parts) => parts.map((part, at) => ({ ...count(part), ...(at > 0 && continued) })));
}

/** The mean of a count over the utterances that have a subject and verb. */
function perSentence(utterances: Part[][], count: Count, thing: string): Score {
  const sentences = utterances.filter((parts) => parts.some(({ clauses }) => clauses.length));
  if (sentences.length < LEAST_SENTENCES) return tooShort(LEAST_SENTENCES, sentences.length, "complete sentence");
  return meanOver(evidenceOf(sentences, count), thing, "sentence");
}

const SUGAR = {
  area: "SUGAR",
  select: utterancesOf,
  needs: [SAMPLE_SIZE, "utterance"],
  compared: { scale: "linear", dependsOnSentences: true },
} satisfies Partial<Measure>;

export const sugarMlu = defineMeasure({
  ...SUGAR,
  name: "sugar_mlu",
  label: "MLU-S",
  meaning: "Utterance length, counting derivational affixes too",
  decimals: 2,
  score: (utterances, { lexicon }) =>
    meanOver(
      evidenceOf(utterances, (part) => morphemesIn(part, lexicon)),
      "morpheme",
    ),
  interval: aroundMean,
  compared: { scale: "linear", dependsOnSentences: true, countsEndings: true },
});

export const sugarTotalWords = defineMeasure({
  ...SUGAR,
  name: "sugar_tnw",
  label: "Total words in 50 utterances",
  meaning: "How much is said",
  decimals: 0,
  score(utterances) {
    const evidence = evidenceOf(utterances, wordsIn);
    return { value: totalOf(evidence), basis: "the first 50 utterances", evidence };
  },
  interval(total, evidence) {
    const [low, high] = aroundMean(total / SAMPLE_SIZE, evidence)!;
    return [low * SAMPLE_SIZE, high * SAMPLE_SIZE];
  },
});

export const sugarWordsPerSentence = defineMeasure({
  ...SUGAR,
  name: "sugar_wps",
  label: "Words per sentence",
  meaning: "The length of utterances that have a subject and verb",
  decimals: 2,
  score: (utterances) => perSentence(utterances, wordsIn, "word"),
  interval: aroundMean,
});

export const sugarClausesPerSentence = defineMeasure({
  ...SUGAR,
  name: "sugar_cps",
  label: "Clauses per sentence",
  meaning: "How often utterances with a subject and verb combine clauses",
  decimals: 2,
  score: (utterances) => perSentence(utterances, clausesIn, "clause"),
  interval: aroundMean,
});

import { writeFileSync } from "node:fs";
import { tally } from "../../src/statistics/groups.ts";
import { corpusPath } from "../corpora.ts";
import { learnBrackets } from "../../src/lattice/constraints/brackets.ts";
import { learnCollocations } from "../../src/lattice/constraints/collocations.ts";
import { learnDefinitions } from "../../src/lattice/constraints/definitions.ts";
import { learnIntentions } from "../../src/lattice/constraints/intention.ts";
import { learnSemantics } from "../../src/lattice/constraints/semantics.ts";
import { learnTags } from "../../src/lattice/constraints/tags.ts";
import { packModel } from "../../src/lattice/model-file.ts";
import type { GeneralKnowledge, WrittenKnowledge } from "../../src/lattice/model.ts";
import { estimateKneserNey } from "../../src/lattice/ngrams/kneser-ney.ts";
import { addPairCount, commonest, sumOf } from "../../src/lattice/statistics/counts.ts";
import { buildWordTable, type WordTable } from "../../src/lattice/statistics/word-table.ts";
import { readBnc, readSwitchboard, recognisedWords } from "./talk.ts";
import { phraseOf, readTreebanks, type WrittenWord } from "./treebank.ts";
import { inflections, readWordNet, type Sense } from "./wordnet.ts";

// Builds models/lattice/general.model.

const CLOSED_CLASSES = new Set(["ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ"]);
/** These are frequent in talk, and too rare in the treebanks to be found there. */
const FILLERS = ["er", "erm", "mm", "ah", "uh", "um", "huh", "ooh", "cos"];
/** A rarer word that WordNet lacks may be a slip of the transcriber's. */
const LEAST_WORD_COUNT = 3;
const DEFINED_SENSES = 3;
const MOST_FIELDS = 3;

function functionWordsOf(words: WrittenWord[]): Set<string> {
  const totals = tally(words.map(({ word }) => word));
  const closed = tally(words.filter(({ upos }) => CLOSED_CLASSES.has(upos)).map(({ word }) => word));
  return new Set([
    ...FILLERS,
    ...[...closed].filter(([word, count]) => count >= 10 && count > totals.get(word)! / 2).map(([word]) => word),
  ]);
}

/** The senses of every form, the commonest first. The treebanks' lemmas supply the irregular forms. */
function sensesByForm(senses: Sense[], words: WrittenWord[]): Map<string, Sense[]> {
  const irregular = new Map<string, Map<string, number>>();
  for (const { word, lemma, upos } of words)
    addPairCount(irregular, `${lemma} ${["", "NOUN", "VERB", "ADJ"].indexOf(upos)}`, word);
  const byForm = new Map<string, Sense[]>();
  for (const sense of senses.toSorted((a, b) => b.weight - a.weight)) {
    const seen = [...(irregular.get(`${sense.lemma} ${sense.category}`) ?? [])].filter(
      ([, count]) => count >= LEAST_WORD_COUNT,
    );
    for (const form of new Set([sense.lemma, ...inflections(sense), ...seen.map(([word]) => word)])) {
      if (!byForm.has(form)) byForm.set(form, []);
      byForm.get(form)!.push(sense);
    }
  }
  return byForm;
}

function fieldTable(entries: [form: string, senses: Sense[]][]): WordTable {
  const weights = new Map<string, Map<number, number>>();
  for (const [form, senses] of entries)
    for (const { field, weight } of senses) addPairCount(weights, form, field, weight);
  for (const [form, byField] of weights) {
    const kept = commonest(byField, MOST_FIELDS);
    const total = sumOf(kept.map(([, weight]) => weight));
    weights.set(form, new Map(kept.map(([field, weight]) => [field, weight / total])));
  }
  return buildWordTable(weights);
}

const treebank = readTreebanks(
  ["ewt", "gum-spoken", "gum-written"].map((name) => corpusPath("ud-adult", `${name}-train.conllu`)),
);
const wordNet = readWordNet();
const switchboard = readSwitchboard();
const sentences = [
  ...treebank.map((sentence) => sentence.flatMap(({ word }) => recognisedWords(word))),
  ...switchboard.sentences,
  ...readBnc(),
  ...wordNet.sentences.map(recognisedWords).filter(({ length }) => length),
];
const counts = tally(sentences.flat());
const functionWords = functionWordsOf(treebank.flat());
const byForm = sensesByForm(wordNet.senses, treebank.flat());
const contentWords = [...byForm].filter(([form]) => (counts.get(form) ?? 0) >= 2 && !functionWords.has(form));

function definingWords(senses: Sense[]): string[] {
  return senses
    .slice(0, DEFINED_SENSES)
    .flatMap(({ lemma, definition }) => [lemma, ...recognisedWords(definition)])
    .filter((word) => !functionWords.has(word))
    .map((word) => byForm.get(word)?.[0]!.lemma ?? word);
}

const words = estimateKneserNey(sentences, { leastCounts: [1, 2] });
// A thirty-second of a decade is finer than the estimates are, and compresses far better.
for (const logs of [words.logProbabilities, words.backoffs]) logs.set(logs.map((value) => Math.round(value * 32) / 32));
const tags = learnTags(treebank);
const common = [...counts].filter(([, count]) => count >= LEAST_WORD_COUNT).map(([word]) => word);
const knowledge: Omit<GeneralKnowledge, "weights" | keyof WrittenKnowledge> = {
  words,
  lexicon: [...new Set([...common, ...byForm.keys()])].sort(),
  functionWords: [...functionWords].sort(),
  tags,
  collocations: learnCollocations(sentences, functionWords),
  definitions: learnDefinitions(new Map(contentWords.map(([form, senses]) => [form, definingWords(senses)]))),
  semantics: learnSemantics(sentences, fieldTable(contentWords)),
  brackets: learnBrackets(
    treebank.flatMap((sentence) => phraseOf(sentence) ?? []),
    tags,
  ),
  intention: learnIntentions(switchboard.exchanges),
};
const bytes = await packModel("general", knowledge);
writeFileSync(new URL("../../models/lattice/general.model", import.meta.url), bytes);
console.table({
  "words of text": sumOf(counts.values()),
  "word n-grams": words.words.length - 1,
  lexicon: knowledge.lexicon.length,
  tags: tags.names.length - 1,
  "significant tag trigrams": tags.trigrams.length,
  collocations: knowledge.collocations.ids.length,
  "defined words": knowledge.definitions.words.length,
  exchanges: switchboard.exchanges.length,
  bytes: bytes.length,
});

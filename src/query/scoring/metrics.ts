import { wordSet } from "../../english/word-set.ts";
import { UD_RELATIONS, withoutSubtype } from "../../transcript/ud-relations.ts";
import type { ScoredWord } from "./sentences.ts";

/** A gold word and its system word, with the means to compare the words around them. */
export interface WordPair {
  gold: ScoredWord;
  system: ScoredWord;
  /** Whether two words, or two roots, are the same. */
  same(gold: ScoredWord | undefined, system: ScoredWord | undefined): boolean;
  functionWordsOf(word: ScoredWord): ScoredWord[];
}

export interface WordMetric {
  /** Which words of either file it counts. */
  counts(word: ScoredWord): boolean;
  isRight(pair: WordPair): boolean;
}

// These three lists are those of the CoNLL 2018 shared task.
const UNIVERSAL_FEATURES = wordSet(`Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number
  Person Polarity Polite Poss PronType Reflex Tense VerbForm Voice`);
const FUNCTION_RELATIONS = wordSet("aux case cc clf cop det mark");
const CONTENT_RELATIONS = new Set(
  [...UD_RELATIONS].filter((name) => name !== "punct" && !FUNCTION_RELATIONS.has(name)),
);

export const isFunctionWord = ({ arc }: ScoredWord): boolean =>
  !!arc && FUNCTION_RELATIONS.has(withoutSubtype(arc.relation));
const isContentWord = ({ arc }: ScoredWord): boolean => !!arc && CONTENT_RELATIONS.has(withoutSubtype(arc.relation));
const isTagged = ({ tags }: ScoredWord): boolean => !!tags;
const isAttached = ({ arc }: ScoredWord): boolean => !!arc;

function universalFeatures({ tags }: ScoredWord): string {
  const features = tags!.feats.split("|").filter((feature) => UNIVERSAL_FEATURES.has(feature.split("=")[0]!));
  return features.sort().join("|");
}

type Test = WordMetric["isRight"];
const upos: Test = ({ gold, system }) => gold.tags!.upos === system.tags!.upos;
const xpos: Test = ({ gold, system }) => gold.tags!.xpos === system.tags!.xpos;
const features: Test = ({ gold, system }) =>
  gold.tags!.feats === system.tags!.feats || universalFeatures(gold) === universalFeatures(system);
/** Any lemma is right where the gold file gives none. */
const lemma: Test = ({ gold, system }) => ["", "_", system.tags!.lemma].includes(gold.tags!.lemma);
const head: Test = ({ gold, system, same }) => same(gold.arc!.head, system.arc!.head);
const label: Test = ({ gold, system }) => gold.arc!.relation === system.arc!.relation;

function allOf(...tests: Test[]): Test {
  return (pair) => tests.every((test) => test(pair));
}
const labelAndTags = allOf(label, upos, features);

const functionWords: Test = (pair) => {
  const [golds, systems] = [pair.functionWordsOf(pair.gold), pair.functionWordsOf(pair.system)];
  if (golds.length !== systems.length) return false;
  return golds.every(
    (gold, at) => pair.same(gold, systems[at]) && labelAndTags({ ...pair, gold, system: systems[at]! }),
  );
};

/** Under their names in the shared task. `Labels` is ours: the relation alone, whatever its head. */
export const WORD_METRICS = {
  Words: { counts: () => true, isRight: () => true },
  UPOS: { counts: isTagged, isRight: upos },
  XPOS: { counts: isTagged, isRight: xpos },
  UFeats: { counts: isTagged, isRight: features },
  AllTags: { counts: isTagged, isRight: allOf(upos, xpos, features) },
  Lemmas: { counts: isTagged, isRight: lemma },
  Labels: { counts: isAttached, isRight: label },
  UAS: { counts: isAttached, isRight: head },
  LAS: { counts: isAttached, isRight: allOf(head, label) },
  CLAS: { counts: isContentWord, isRight: allOf(head, label) },
  MLAS: { counts: isContentWord, isRight: allOf(head, labelAndTags, functionWords) },
  BLEX: { counts: isContentWord, isRight: allOf(head, label, lemma) },
} satisfies Record<string, WordMetric>;

export type MetricName = "Tokens" | "Sentences" | keyof typeof WORD_METRICS;

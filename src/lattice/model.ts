import { ModelStore, type Model, type ModelSource } from "../models/store.ts";
import { memoised } from "../models/cache.ts";
import { changedWeights, PLAIN_WEIGHTS, type Weights } from "./bundled-weights.ts";
import { apostropheConstraint } from "./constraints/apostrophes.ts";
import { bracketConstraint, type BracketModel } from "./constraints/brackets.ts";
import { collocationConstraint } from "./constraints/collocations.ts";
import { furtherScoreConstraint, type Constraint } from "./constraints/constraint.ts";
import { definitionConstraint } from "./constraints/definitions.ts";
import { intentionConstraint, type IntentionModel } from "./constraints/intention.ts";
import {
  joinConstraint,
  lengthConstraint,
  paddingConstraint,
  silenceConstraint,
  splitConstraint,
} from "./constraints/length.ts";
import { lexiconConstraint, lexiconOf } from "./constraints/lexicon.ts";
import { mistakeConstraint } from "./constraints/mistakes.ts";
import { mixedNgramConstraint, type OwnNgrams } from "./constraints/mixed-words.ts";
import { NEW_WORD_SCORE, newWordConstraint, newWordFinder, trustingNewWords } from "./constraints/new-words.ts";
import { rarityConstraint } from "./constraints/rarity.ts";
import { semanticConstraint, type SemanticModel } from "./constraints/semantics.ts";
import { tagConstraint, type TagModel } from "./constraints/tags.ts";
import { wordNgramConstraint } from "./constraints/words.ts";
import type { ByteSource } from "../formats/recognisers/bytes.ts";
import type { Lattice } from "../transcript/lattice/lattice.ts";
import type { SpellingLexicon } from "./spelling.ts";
import { packModel, unpackModel } from "./model-file.ts";
import type { NgramTable } from "./ngrams/table.ts";
import type { CostFunction } from "./search/search.ts";
import { spuriousFinder, type SpuriousFinder, type SpuriousModel } from "./search/spurious.ts";
import type { WordTable } from "./statistics/word-table.ts";
import { keysOf, keysOfText } from "./words.ts";

/** The part of the bundled model that is learned from books. */
export interface WrittenKnowledge {
  /** Mixed with the other word n-grams, where no trained ones are. */
  written: OwnNgrams;
  apostrophes: Float32Array;
}

/** What the bundled model knows about English. Saved models were tuned against its tables, so those must not change. */
export interface GeneralKnowledge extends WrittenKnowledge {
  words: NgramTable;
  /** Sorted keys. */
  lexicon: string[];
  functionWords: string[];
  tags: TagModel;
  collocations: WordTable;
  definitions: WordTable;
  semantics: SemanticModel;
  brackets: BracketModel;
  intention: IntentionModel;
  /** For a recogniser of speech, which has a language model of its own. */
  weights: Record<string, number>;
}

/** What training learns about one subject and one recogniser. It is used together with the general knowledge. */
export interface TrainedKnowledge {
  /** Of the model file. */
  version: number;
  words: OwnNgrams;
  collocations: WordTable;
  semanticTransitions: Float32Array;
  /** Absent where the training lattices had no prompts. */
  intention?: IntentionModel;
  mistakes?: Float32Array;
  /** Absent unless leaving words out clearly helped in training. */
  spurious?: SpuriousModel;
  /** The names of the further scores that the training lattices had. */
  furtherScores?: string[];
  weights: Record<string, number>;
}

export interface LatticeModel extends CostFunction {
  lexicon: SpellingLexicon;
  findSpurious?: SpuriousFinder;
  /** For one lattice, the lowest log probability that the transformer may give a word. */
  floorIn?(lattice: Lattice): (word: string) => number;
  /** The weights that change for one lattice, because of the kind of recogniser that made it. */
  weightsFor?(lattice: Lattice): Weights;
}

export interface LatticeModelOptions {
  trained?: TrainedKnowledge;
  /** Word n-grams to use in place of the model's own. */
  lm?: NgramTable;
  /** Names and phrases whose words the lexicon should know. */
  phrases?: readonly string[];
  /** The names of further scores in the lattices to count, besides those that the model was trained with. */
  furtherScores?: readonly string[];
  /** Weights to use in place of the model's own. */
  weights?: Weights;
}

const GENERAL_MODEL: Model<GeneralKnowledge> = {
  folder: "lattice",
  files: ["general.model", "written.model", "weights.json"],
  async load(files) {
    const general = await unpackModel<GeneralKnowledge>("general", files.bytes("general.model"));
    const written = await unpackModel<WrittenKnowledge>("written", files.bytes("written.model"));
    return { ...general, ...written, weights: files.json("weights.json") };
  },
};

export const loadGeneralKnowledge = (models: ModelSource): Promise<GeneralKnowledge> =>
  ModelStore.of(models).load(GENERAL_MODEL);

export const readTrainedKnowledge = (source: ByteSource): Promise<TrainedKnowledge> => unpackModel("trained", source);
export const writeTrainedKnowledge = ({ version, ...trained }: TrainedKnowledge): Promise<Uint8Array> =>
  packModel("trained", trained, version);

/** As a log ratio. The transformer spells a rare name in pieces, and finds it far less likely than it is. */
const WORST_FIT = 3;

/** Puts the constraints together. */
export function latticeModel(general: GeneralKnowledge, options: LatticeModelOptions = {}): LatticeModel {
  const { trained, lm, phrases = [] } = options;
  const ownTables = [trained?.words.table, lm].filter((table) => table !== undefined);
  const vocabularies = ownTables.flatMap(({ vocabulary }) => vocabulary.filter((word) => !word.startsWith("<")));
  const lexicon = lexiconOf([general.lexicon, [...keysOf(vocabularies), ...phrases.flatMap(keysOfText)].sort()]);
  const transitions = trained?.semanticTransitions ?? general.semantics.transitions;
  const mixedNgrams = mixedNgramConstraint(trained?.words ?? general.written, general.words);
  const ngrams = lm ? wordNgramConstraint(lm) : mixedNgrams;
  const newWordsIn = newWordFinder({ talk: general.words, books: general.written.table, own: ownTables }, lexicon);
  const isBundled = !trained && !lm;
  const outOfContext = memoised((word) => mixedNgrams.next([[], []], word).score);

  function deferringToRecogniser(): Constraint[] {
    return [
      paddingConstraint,
      splitConstraint,
      joinConstraint,
      silenceConstraint,
      trustingNewWords(lexiconConstraint(lexicon), newWordsIn, 0),
      trustingNewWords(ngrams, newWordsIn, NEW_WORD_SCORE),
      ...(isBundled ? [rarityConstraint(outOfContext, newWordsIn)] : []),
      newWordConstraint(newWordsIn),
      apostropheConstraint(general.apostrophes, general.tags),
    ];
  }

  const constraints = [
    lengthConstraint,
    // A model of version 1 had its weights tuned for just these.
    ...(trained?.version === 1 ? [lexiconConstraint(lexicon), ngrams] : deferringToRecogniser()),
    tagConstraint(general.tags),
    collocationConstraint(general.collocations),
    trained && collocationConstraint(trained.collocations, "own-collocations"),
    definitionConstraint(general.definitions),
    semanticConstraint({ ...general.semantics, transitions }),
    bracketConstraint(general.brackets, general.tags),
    intentionConstraint(trained?.intention ?? general.intention),
    ...[...new Set([...(trained?.furtherScores ?? []), ...(options.furtherScores ?? [])])].map(furtherScoreConstraint),
    trained?.mistakes && mistakeConstraint(trained.mistakes),
  ];
  return {
    constraints: constraints.filter((constraint) => constraint !== undefined),
    weights: { ...(isBundled ? general.weights : (trained?.weights ?? PLAIN_WEIGHTS)), ...options.weights },
    weightsFor: isBundled
      ? (lattice) => ({ ...changedWeights(lattice, general.weights), ...options.weights })
      : undefined,
    lexicon,
    floorIn: (lattice) => (word) => (newWordsIn(lattice).has(word) ? NEW_WORD_SCORE : outOfContext(word) - WORST_FIT),
    findSpurious: trained?.spurious && spuriousFinder(trained.spurious, mixedNgrams),
  };
}

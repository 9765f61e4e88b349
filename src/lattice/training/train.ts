import { tally } from "../../statistics/groups.ts";
import { PLAIN_WEIGHTS } from "../bundled-weights.ts";
import { learnCollocations } from "../constraints/collocations.ts";
import { learnIntentions, promptCues, type Exchange } from "../constraints/intention.ts";
import { learnShare, mixedNgramConstraint } from "../constraints/mixed-words.ts";
import { learnSemantics } from "../constraints/semantics.ts";
import { furtherScoreNames, type Lattice } from "../../transcript/lattice/lattice.ts";
import { firstChoice, pathCount } from "../../transcript/lattice/paths.ts";
import { checkFurtherScores } from "../../transcript/lattice/limits.ts";
import { spellWords } from "../spelling.ts";
import { latticeModel, type GeneralKnowledge, type TrainedKnowledge } from "../model.ts";
import { estimateKneserNey } from "../ngrams/kneser-ney.ts";
import { CONSENSUS } from "../search/consensus.ts";
import { DEFAULT_SEARCH, scoreNames, searchLattice } from "../search/search.ts";
import { doubtfulWords } from "../search/spurious.ts";
import { commonest, sumOf, weightedSum } from "../statistics/counts.ts";
import { clusterUtterances } from "../statistics/word-classes.ts";
import { MODEL_VERSIONS } from "../model-file.ts";
import { Reference } from "../reference.ts";
import { keysOfText } from "../words.ts";
import { learnMistakes, mistakeExample, mistakeScores, type MistakeExample } from "./mistakes.ts";
import { learnSpurious } from "./spurious.ts";
import { calibrate, spreadOf, tuneConsensus, tuneWeights, type Candidate } from "./weights.ts";

export interface LatticeTrainingOptions {
  /** More sentences of the kind that will be recognised. */
  text?: readonly string[];
  /** Of the word n-grams. */
  order?: number;
  folds?: number;
  onProgress?(share: number): void;
}

export interface LatticeTraining {
  trained: TrainedKnowledge;
  /** Word errors over the training lattices, each decoded by models that had not seen its fold. */
  heldOut: { words: number; firstChoice: number; decoded: number };
}

interface Example {
  lattice: Lattice;
  reference: string[];
  exchange: Exchange | undefined;
  fold: number;
  /** The last score is that of the mistake features. */
  candidates: Candidate[];
  /** Whether the candidates are all the paths that there are, so that searching again would add none. */
  complete: boolean;
  mistakes?: MistakeExample;
}

/** Each round searches with the last round's weights, and learns from the new errors that they lead to. */
const ROUNDS = 3;
/** Stands in for a weight of 0 in the search, since tuning needs every score. */
const FAINT = 1e-9;
/** About how far a language model's scores differ among one lattice's paths. */
const USUAL_SPREAD = 4;
const MOST_ACTS = 40;
/** Requests to one service repeat whole phrases, which trigrams are too short to tell apart. */
const DEFAULT_ORDER = 4;

/** Learns models from the references and text, and weights from held-out folds. Lattices with no reference are left out. */
export function trainLatticeModel(
  general: GeneralKnowledge,
  lattices: readonly Lattice[],
  options: LatticeTrainingOptions = {},
): LatticeTraining {
  const { examples, folds } = toExamples(
    lattices.filter(({ reference }) => reference !== undefined),
    options.folds ?? 5,
  );
  const prior: Record<string, number> = {
    ...PLAIN_WEIGHTS,
    "own-collocations": PLAIN_WEIGHTS["collocations"]!,
    mistakes: 0.5,
  };
  const furtherScores = [...new Set(examples.flatMap(({ lattice }) => furtherScoreNames(lattice)))].filter(
    (name) => !Object.hasOwn(prior, name) && name !== "boost",
  );
  checkFurtherScores(furtherScores.length);
  const learnTables = tableLearner(general, examples, options);
  const learn = (some: Example[]): TrainedKnowledge => ({ ...learnTables(some), furtherScores });
  const whole = learn(examples);
  const names = [...scoreNames(latticeModel(general, { trained: whole })), "mistakes"];
  const start = names.map((name) => (furtherScores.includes(name) ? 0 : prior[name]!));
  // A further score may be a cost, on any scale.
  const signed = names.map((name) => name === "length" || furtherScores.includes(name));
  const byName = (weights: number[]): Record<string, number> =>
    Object.fromEntries(names.map((name, at) => [name, weights[at]!]));
  const parts = Array.from({ length: folds }, (_, fold) => ({
    held: examples.filter((example) => example.fold === fold),
    trained: learn(examples.filter((example) => example.fold !== fold)),
  }));

  const lists = examples.map(({ candidates }) => candidates);
  let weights = start;
  for (let round = 0; round < ROUNDS && examples.some(({ complete }) => !complete); round++) {
    for (const [fold, { held, trained }] of parts.entries()) {
      addCandidates(held, general, { ...trained, weights: byName(weights.map((weight) => weight || FAINT)) });
      options.onProgress?.((round + (fold + 1) / (folds + 1)) / ROUNDS);
    }
    for (const { scores } of lists.flat()) scores[names.length - 1] = 0;
    const units = names.map((name, at) => (furtherScores.includes(name) ? spreadOf(lists, at) / USUAL_SPREAD : 1));
    const others = calibrate(lists, tuneWeights(lists, start, signed, units));
    const rankings = examples.map(({ candidates, mistakes, fold }) => ({
      example: mistakes!,
      candidates,
      totals: candidates.map(({ scores }) => weightedSum(others, scores)),
      fold,
    }));
    whole.mistakes = learnMistakes(rankings);
    for (const [fold, { held, trained }] of parts.entries()) {
      trained.mistakes = learnMistakes(rankings.filter((ranking) => ranking.fold !== fold));
      for (const { candidates, mistakes } of held) {
        for (const [rank, score] of mistakeScores(mistakes!, trained.mistakes).entries())
          candidates[rank]!.scores[names.length - 1] = score;
      }
    }
    weights = calibrate(lists, tuneWeights(lists, others.with(-1, prior["mistakes"]!), signed, units));
  }

  const consensus = tuneConsensus(lists, weights);
  const ngrams = parts.map(({ trained }) => mixedNgramConstraint(trained.words, general.words));
  const spurious = learnSpurious(
    examples.map(({ lattice, reference, fold }, index) => {
      const choice = consensus.chosen[index]!;
      return { words: choice.words, reference, fold, doubtful: doubtfulWords(lattice, choice, ngrams[fold]!) };
    }),
  );
  const firstErrors = ({ lattice }: Example): number => new Reference(lattice).errorsOf(firstChoice(lattice));
  return {
    trained: { ...whole, spurious: spurious?.model, weights: { ...byName(weights), [CONSENSUS]: consensus.weight } },
    heldOut: {
      words: sumOf(examples.map(({ lattice }) => new Reference(lattice).words.length)),
      firstChoice: sumOf(examples.map(firstErrors)),
      decoded: sumOf(consensus.chosen.map(({ errors }) => errors)) - (spurious?.saved ?? 0),
    },
  };
}

function toExamples(lattices: Lattice[], mostFolds: number): { examples: Example[]; folds: number } {
  // A fold should be as new to the others as a future user will be, so a speaker's turns stay together if they can.
  const groupings = [lattices.map(({ speaker }) => speaker), lattices.map(({ dialogue }) => dialogue)];
  const groups: unknown[] = groupings.find(
    (names) => !names.includes(undefined) && new Set(names).size >= mostFolds,
  ) ?? [...lattices.keys()];
  const sizes = Array.from({ length: Math.min(mostFolds, lattices.length) }, () => 0);
  const foldOf = new Map<unknown, number>();
  for (const [group, size] of commonest(tally(groups))) {
    const emptiest = sizes.indexOf(Math.min(...sizes));
    foldOf.set(group, emptiest);
    sizes[emptiest]! += size;
  }
  const examples = lattices.map((lattice, index): Example => {
    const reference = keysOfText(lattice.reference!);
    return {
      lattice,
      reference,
      exchange: undefined,
      fold: foldOf.get(groups[index])!,
      candidates: [],
      complete: false,
    };
  });
  addExchanges(examples.filter(({ lattice }) => keysOfText(lattice.prompt ?? "").length));
  return { examples, folds: sizes.length };
}

/** Prompts have no labels, so clusters stand in for their intentions. So they do for replies that have no `act`. */
function addExchanges(examples: Example[]): void {
  const prompts = examples.map(({ lattice }) => promptCues(lattice.prompt!));
  const promptLabels = clusterUtterances(prompts);
  const acts = examples.map(({ lattice }) => lattice.act);
  const common = new Set(commonest(tally(acts), MOST_ACTS).map(([act]) => act));
  const replyLabels = acts.some(Boolean)
    ? acts.map((act) => (common.has(act) && act) || "other")
    : clusterUtterances(examples.map(({ reference }) => reference));
  for (const [index, example] of examples.entries()) {
    example.exchange = {
      prompt: { label: `prompt ${promptLabels[index]}`, words: prompts[index]! },
      reply: { label: replyLabels[index]!, words: example.reference },
    };
  }
}

/** Gives a function that learns every table from some of the examples and all of the text. */
function tableLearner(
  general: GeneralKnowledge,
  all: Example[],
  options: LatticeTrainingOptions,
): (examples: Example[]) => TrainedKnowledge {
  const { order = DEFAULT_ORDER } = options;
  const text = options.text?.map(keysOfText).filter(({ length }) => length) ?? [];
  const sentencesOf = (examples: Example[]): string[][] => [...examples.map(({ reference }) => reference), ...text];
  const share = learnShare(sentencesOf(all), general.words, order);
  const { fields, transitions } = general.semantics;
  return (examples) => {
    const sentences = sentencesOf(examples);
    const exchanges = examples.flatMap(({ exchange }) => exchange ?? []);
    return {
      version: MODEL_VERSIONS.trained,
      words: { table: estimateKneserNey(sentences, { order }), share },
      collocations: learnCollocations(sentences, new Set(general.functionWords)),
      semanticTransitions: learnSemantics(sentences, fields, transitions).transitions,
      intention: exchanges.length ? learnIntentions(exchanges) : undefined,
      weights: {},
    };
  };
}

function addCandidates(examples: Example[], general: GeneralKnowledge, trained: TrainedKnowledge): void {
  const model = latticeModel(general, { trained });
  for (const example of examples.filter(({ complete }) => !complete)) {
    const { candidates } = example;
    const lattice = (example.lattice = spellWords(example.lattice, model.lexicon));
    const known = new Set(candidates.map(({ words }) => words.join(" ")));
    const paths = searchLattice(lattice, model);
    const reference = new Reference(lattice);
    for (const { arcs, words, scores } of paths) {
      if (!known.has(words.join(" "))) candidates.push({ words, scores, errors: reference.errorsOf(arcs) });
    }
    example.complete = pathCount(lattice) <= DEFAULT_SEARCH.paths;
    example.mistakes = mistakeExample(
      lattice,
      candidates.map(({ words }) => words),
    );
  }
}

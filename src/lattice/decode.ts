import { ModelStore, type ModelSource } from "../models/store.ts";
import { softmax } from "../statistics/probability.ts";
import { boostConstraint, BROKEN_DEMAND, demandConstraint } from "./constraints/phrases.ts";
import type { Arc, Lattice } from "../transcript/lattice/lattice.ts";
import { firstChoice, spellingsOf } from "../transcript/lattice/paths.ts";
import { spellWords } from "./spelling.ts";
import { LATTICE_LIMITS } from "../transcript/lattice/limits.ts";
import type { LatticeModel } from "./model.ts";
import {
  ownTotals,
  searchLattice,
  type CostFunction,
  type ScoredPath,
  type LatticeSearchOptions,
} from "./search/search.ts";
import { TRANSFORMER_MODEL } from "./transformer/network.ts";
import { rescored, transformerConstraint } from "./transformer/rescore.ts";
import { matchedWords } from "./word-errors.ts";
import { keysOfText, wordKey } from "./words.ts";

export interface LatticeDecodeOptions extends LatticeSearchOptions {
  /** Words that the path should hold, and words that it must not. */
  require?: readonly string[];
  forbid?: readonly string[];
  /** Phrases to favour. */
  boost?: readonly string[];
  /** Take out the recogniser's own language model scores, where the lattice keeps them apart, and add their weight to ours. */
  replaceLm?: boolean;
  /** Keep the words that a trained model would leave out as spurious. */
  wholePaths?: boolean;
}

export interface Decoding {
  /** The word lattice that was searched. */
  lattice: Lattice;
  cost: CostFunction;
  /** The best first. */
  paths: ScoredPath[];
  /** The best path's words, as the recogniser spelt them. */
  words: Arc[];
  /** Required words that the best path lacks, since no path has them all. */
  missing: string[];
  /** Forbidden words that no path avoids. They are left out of `words`. */
  dropped: string[];
  /** Words of the best path that were probably never said. They too are left out of `words`. */
  spurious: Arc[];
  /** Gives the positions of such words in any path, where the model looks for them. */
  spuriousIn?(path: ScoredPath): number[];
}

/** Enough, for each word of a phrase, to lift a name that the models have never seen. */
const BOOST_WEIGHT = 5;

/** A lattice's best paths, before the words are read from the first. */
type Search = Pick<Decoding, "lattice" | "cost" | "paths">;

/** Gives a function that picks the words of one lattice, by every score but the transformer's. */
export function latticeDecoder(
  model: LatticeModel,
  options: LatticeDecodeOptions = {},
): (lattice: Lattice) => Decoding {
  const { search, choose } = decodingSteps(model, options);
  return (lattice) => choose(search(lattice));
}

/** The same, with the bundled transformer's score where the model gives that a weight. It is slower and more accurate. */
export async function loadLatticeDecoder(
  model: LatticeModel,
  options: LatticeDecodeOptions,
  models: ModelSource,
): Promise<(lattice: Lattice) => Promise<Decoding>> {
  const isOwn = model.constraints.some(({ name }) => name === transformerConstraint.name);
  if (isOwn || !model.weights[transformerConstraint.name]) {
    const decode = latticeDecoder(model, options);
    return async (lattice) => decode(lattice);
  }
  const store = ModelStore.of(models);
  const constraints = [...model.constraints, transformerConstraint];
  const { search, choose } = decodingSteps({ ...model, constraints }, options);
  return async (given) => {
    const { lattice, cost, paths } = search(given);
    if (paths.length < 2 || !cost.weights[transformerConstraint.name]) return choose({ lattice, cost, paths });
    const transformer = await store.load(TRANSFORMER_MODEL);
    const floorOf = model.floorIn?.(lattice) ?? (() => -Infinity);
    return choose({ lattice, cost, paths: await rescored(paths, cost, transformer, floorOf) });
  };
}

function decodingSteps(
  model: LatticeModel,
  options: LatticeDecodeOptions,
): { search(lattice: Lattice): Search; choose(search: Search): Decoding } {
  const required = [...new Set(options.require?.flatMap(keysOfText))];
  const forbidden = new Set(options.forbid?.flatMap(keysOfText));
  const phrases = options.boost?.map(keysOfText) ?? [];
  if (required.length > LATTICE_LIMITS.requiredWords) {
    throw new RangeError(
      `More words are required than the limit of ${LATTICE_LIMITS.requiredWords}. Boost them instead.`,
    );
  }
  const both = required.find((word) => forbidden.has(word));
  if (both) throw new RangeError(`"${both}" is both required and forbidden.`);

  const plain: CostFunction = {
    constraints: phrases.length ? [...model.constraints, boostConstraint(phrases)] : model.constraints,
    weights: { boost: BOOST_WEIGHT, ...model.weights },
  };
  const { recogniser = 1, words: wordWeight = 1 } = plain.weights;
  const replacing = { ...plain, weights: { ...plain.weights, words: wordWeight + recogniser } };
  const demands = required.length || forbidden.size ? [demandConstraint(required, forbidden)] : [];
  const findSpurious = options.wholePaths ? undefined : model.findSpurious;
  const wanted = new Set([...required, ...phrases.flat()]);

  function search(given: Lattice): Search {
    let lattice = spellWords(given, model.lexicon);
    let cost = { ...plain, weights: { ...plain.weights, ...model.weightsFor?.(lattice) } };
    if (options.replaceLm && lattice.arcs.some(({ language }) => language !== undefined)) {
      const arcs = lattice.arcs.map((arc) => ({ ...arc, score: arc.score - (arc.language ?? 0), language: undefined }));
      [lattice, cost] = [{ ...lattice, arcs }, replacing];
    }
    const paths = searchLattice(lattice, { ...cost, constraints: [...demands, ...cost.constraints] }, options);
    return { lattice, cost, paths: demands.length ? withoutDemandScores(paths) : paths };
  }

  function choose({ lattice, cost, paths }: Search): Decoding {
    const spoken = paths[0]!.arcs.filter(({ word }) => word);
    const isForbidden = ({ word }: Arc): boolean => forbidden.size > 0 && forbidden.has(wordKey(word));
    const spuriousIn =
      findSpurious && ((path: ScoredPath) => findSpurious(lattice, path).filter((at) => !wanted.has(path.words[at]!)));
    const spurious = spuriousIn?.(paths[0]!).map((at) => spoken.filter(({ word }) => wordKey(word))[at]!) ?? [];
    return {
      lattice,
      cost,
      paths,
      words: spoken.filter((arc) => !isForbidden(arc) && !spurious.includes(arc)),
      spurious,
      spuriousIn,
      missing: required.filter((word) => !paths[0]!.words.includes(word)),
      dropped: spellingsOf(spoken.filter(isForbidden)),
    };
  }

  return { search, choose };
}

/** Keeps the paths that meet the demands as well as any does, and takes off the demands' score, which follows the recogniser's. */
function withoutDemandScores(paths: ScoredPath[]): ScoredPath[] {
  const broken = ({ scores }: ScoredPath): number => scores[1]! / BROKEN_DEMAND;
  return paths
    .filter((path) => broken(path) === broken(paths[0]!))
    .map((path) => ({ ...path, scores: path.scores.toSpliced(1, 1), total: path.total - path.scores[1]! }));
}

/** For each decoded word, the share of probability held by the paths that agree with it. */
export function wordConfidences({ cost, paths, words }: Decoding): number[] {
  const keys = words.map(({ word }) => wordKey(word));
  const confidences = keys.map(() => 0);
  const probabilities = softmax(ownTotals(paths, cost));
  for (const [rank, path] of paths.entries()) {
    const other = path.arcs.filter(({ word }) => word).map(({ word }) => wordKey(word));
    for (const [index, matched] of matchedWords(keys, other).entries())
      if (matched) confidences[index]! += probabilities[rank]!;
  }
  return confidences.map((confidence) => Math.min(1, confidence));
}

/** Gives a function, to call on lattices in order, that makes the previous turn of a dialogue the prompt where there is none. */
export function promptFiller(): (lattice: Lattice) => Lattice {
  let previous: Lattice | undefined;
  return (lattice) => {
    const before = previous;
    previous = lattice;
    if (lattice.prompt !== undefined || !lattice.dialogue || before?.dialogue !== lattice.dialogue) return lattice;
    return { ...lattice, prompt: spellingsOf(firstChoice(before)).join(before.unit ? "" : " ") };
  };
}

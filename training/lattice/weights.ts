import { writeFileSync } from "node:fs";
import { latticeModel, loadGeneralKnowledge, loadLatticeDecoder } from "../../src/lattice/index.ts";
import { Reference } from "../../src/lattice/reference.ts";
import { scoreNames } from "../../src/lattice/search/search.ts";
import { sumOf, weightedSum } from "../../src/lattice/statistics/counts.ts";
import { tuneWeights, type Candidates } from "../../src/lattice/training/weights.ts";
import { bundledModels } from "../../src/node/models.ts";
import { cleanLibriSpeech } from "./sets.ts";

// Tunes models/lattice/weights.json on read speech that no figure is measured on.

/** Where tuning starts, and what it is held near. A word that is in no lexicon, and is not trusted as new, is nearly always wrong. */
const START: Record<string, number> = {
  recogniser: 1,
  lexicon: 3,
  words: 0.6,
  transformer: 0.5,
  tags: 0.02,
  definitions: 0.05,
  semantics: 0.1,
};
/** Tuning likes sure choices. Unless it starts that way, it gets them by raising only the recogniser's weight. */
const SHARPNESS = 2.5;

/**
 * These lattices have no silence, figures or prompts, and word error ignores apostrophes, so these are set by judgement.
 * The bracket parser is left out: one word can derail it for the rest of a run-on sentence, which swamps the other scores.
 * Collocations matter in short turns, which read speech lacks. Tuning would have a split cost more, and then a recogniser that runs two words together could never be put right.
 */
const JUDGED = {
  padding: 3.5,
  splits: 0.8,
  joins: 2,
  collocations: 0.12,
  silence: 10,
  "new-words": 6,
  apostrophes: 0.3,
  intention: 0.16,
  brackets: 0,
  consensus: 3,
};
/** As a share of the weight for `words`. Tuning would have more, and then a rare word could win for being rare. */
const RARITY = 0.9;

const general = await loadGeneralKnowledge(bundledModels);
const model = latticeModel({
  ...general,
  weights: { ...START, ...JUDGED, rarity: RARITY * START["words"]!, length: -0.5 },
});
const decode = await loadLatticeDecoder(model, {}, bundledModels);
const names = Object.keys(START);
const lists: Candidates[] = [];
for (const lattice of await cleanLibriSpeech("tuning")) {
  const reference = new Reference(lattice);
  const { cost, paths } = await decode(lattice);
  const positions = new Map(scoreNames(cost).map((name, at) => [name, at]));
  lists.push(
    paths.map(({ arcs, words, scores }) => {
      const scoreOf = (name: string): number => scores[positions.get(name)!]!;
      // A score whose weight is not tuned goes along with one whose weight is.
      const along: Record<string, number> = {
        recogniser: sumOf(
          (["padding", "splits", "joins", "new-words"] as const).map((name) => JUDGED[name] * scoreOf(name)),
        ),
        words: RARITY * scoreOf("rarity"),
      };
      return {
        words,
        scores: names.map((name) => scoreOf(name) + (along[name] ?? 0)),
        errors: reference.errorsOf(arcs),
      };
    }),
  );
}

// Left to itself, tuning favours short paths, which drops words that were said. So each score is set against its mean for
// a word, and the weight for length gives back just what a word costs on average.
const chosen = lists.map(([best]) => best!);
const tokens = sumOf(chosen.map(({ words }) => words.length + 1));
const means = names.map((name, at) =>
  name === "recogniser" ? 0 : sumOf(chosen.map(({ scores }) => scores[at]!)) / tokens,
);
for (const path of lists.flat()) {
  for (const [at, mean] of means.entries()) path.scores[at]! -= mean * path.words.length;
}
const tuned = tuneWeights(
  lists,
  Object.values(START).map((weight) => SHARPNESS * weight),
  names.map(() => false),
);
// With the recogniser's weight at 1, confidences stay on its own scale.
const scaled = tuned.map((weight) => weight / tuned[0]!);
const weights = Object.fromEntries(names.map((name, at) => [name, scaled[at]!]));
// The transformer takes its say from the n-grams, so it can have no more than they had.
const following = {
  transformer: Math.min(weights["transformer"]!, weights["words"]!),
  rarity: RARITY * weights["words"]!,
  length: -weightedSum(scaled, means),
};

const all = Object.entries({ ...weights, ...following, ...JUDGED });
const rounded = Object.fromEntries(all.map(([name, weight]) => [name, Number(weight.toFixed(2))]));
const json = `${JSON.stringify(rounded, undefined, 2)}\n`;
writeFileSync(new URL("../../models/lattice/weights.json", import.meta.url), json);
console.log(json);

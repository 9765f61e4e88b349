import { convertUdTree } from "../../src/childes/relations/convert.ts";
import { ArcFeatures } from "../../src/childes/relations/features.ts";
import { CHOSEN_RELATIONS, WEIGHT_COUNT, WEIGHT_STEP, weightIndex } from "../../src/childes/relations/reviser.ts";
import { softmax } from "../../src/statistics/probability.ts";
import type { ParsedWord } from "../../src/transcript/model.ts";
import { seededRandom } from "../random.ts";

const EPOCHS = 6;
const LEARNING_RATE = 0.05;
/** The share of features hidden at each step, so that no one of them is trusted alone. */
const DROPOUT = 0.25;
/** An outcome whose probability is this near to right teaches nothing worth the time. */
const NEGLIGIBLE = 0.01;
/** Keeps a feature's first small gradient from making a full step. */
const DAMPING = 0.3;

export interface TrainingTree {
  /** The network's parse. */
  words: ParsedWord[];
  /** The right head of each word, and its relation. One that is not the scheme's teaches nothing. */
  links: { head: number; relation: string }[];
  /** The positions of the words to learn from, where that is not all of them. */
  only?: number[];
  /** Sources annotate differently. The reviser comes to follow source 0, and learns from the rest what they share. */
  source: number;
}

/** One decision, among heads that each have their features, or among relations that share theirs. */
interface Choice {
  /** For each candidate, where its features' weights begin. */
  candidates: Int32Array[];
  outcomes: number;
  right: number;
  source: number;
}

/** Fits both of the reviser's models by Adagrad, into one table of weights. */
export function fitReviser(trees: TrainingTree[]): Int8Array {
  const all = trees.flatMap(choicesIn);
  const shared = new AdagradWeights();
  const own = Array.from(new Set(trees.map(({ source }) => source)), () => new AdagradWeights());
  const random = seededRandom();

  let choices = all;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = choices.map((choice) => ({ choice, key: random() })).sort((a, b) => a.key - b.key);
    const unsettled = order.filter(({ choice }) => learn(choice, [shared, own[choice.source]!], random));
    // Most choices are soon settled, and need only be looked at again now and then.
    choices = epoch % 3 === 2 ? all : unsettled.map(({ choice }) => choice);
  }
  return new Int8Array(WEIGHT_COUNT).map((_, index) =>
    Math.max(-127, Math.min(127, Math.round((shared.at(index) + own[0]!.at(index)) / WEIGHT_STEP))),
  );
}

/** Takes one step, and says whether there was anything to learn. */
function learn({ candidates, outcomes, right }: Choice, tables: AdagradWeights[], random: () => number): boolean {
  const kept: number[] = [];
  for (let template = 0; template < candidates[0]!.length; template++) if (random() >= DROPOUT) kept.push(template);
  const scores = Array<number>(candidates.length * outcomes).fill(0);
  for (const [index, starts] of candidates.entries()) {
    for (const table of tables) table.addTo(scores, index * outcomes, outcomes, starts, kept);
  }
  const chances = softmax(scores.map((score) => score / (1 - DROPOUT)));
  for (let index = 0; index < chances.length; index++) {
    const gradient = chances[index]! - Number(index === right);
    if (Math.abs(gradient) < NEGLIGIBLE) continue;
    for (const table of tables)
      table.descend(candidates[Math.floor(index / outcomes)]!, kept, index % outcomes, gradient);
  }
  return 1 - chances[right]! > NEGLIGIBLE;
}

function choicesIn({ words, links, only, source }: TrainingTree): Choice[] {
  const features = new ArcFeatures(words, convertUdTree(words));
  const { positions } = features;
  const heads = positions.map((position) => links[position - 1]!.head);
  if (heads.some((head) => head && !positions.includes(head))) return [];
  features.setTree(heads);

  const choices = positions.flatMap((position, row): Choice[] => {
    if (only && !only.includes(position)) return [];
    const head = heads[row]!;
    const rivals = [0, ...positions].filter((other) => other !== position && features.isPlausible(position, other));
    return [
      {
        candidates: rivals.map((rival) => features.forHead(position, rival).map(weightIndex)),
        outcomes: 1,
        right: rivals.length > 1 ? rivals.indexOf(head) : -1,
        source,
      },
      {
        candidates: [features.forRelation(position, head).map(weightIndex)],
        outcomes: CHOSEN_RELATIONS.length,
        right: head ? CHOSEN_RELATIONS.indexOf(links[position - 1]!.relation) : -1,
        source,
      },
    ];
  });
  return choices.filter(({ right }) => right >= 0);
}

class AdagradWeights {
  /** Each weight, then the sum of its squared gradients. */
  readonly #cells = new Float32Array(2 * WEIGHT_COUNT);

  at(index: number): number {
    return this.#cells[2 * index]!;
  }

  addTo(scores: number[], first: number, outcomes: number, starts: Int32Array, kept: number[]): void {
    for (const template of kept) {
      const start = starts[template]!;
      for (let outcome = 0; outcome < outcomes; outcome++) scores[first + outcome]! += this.at(start + outcome);
    }
  }

  descend(starts: Int32Array, kept: number[], outcome: number, gradient: number): void {
    for (const template of kept) {
      const cell = 2 * (starts[template]! + outcome);
      const squares = (this.#cells[cell + 1]! += gradient * gradient);
      this.#cells[cell]! -= (LEARNING_RATE * gradient) / Math.sqrt(squares + DAMPING);
    }
  }
}

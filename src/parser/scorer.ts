import type { OnnxNetwork, OnnxTensor } from "../models/runtime.ts";
import { FEATURES_PER_FORM, type Inventory } from "./inventory.ts";
import { decodeTree } from "./tree.ts";

/** What the network chose for each word of a batch, sentence after sentence, as numbers in the inventory's lists. */
export interface Choices {
  tags: Int32Array;
  edits: Int32Array;
  /** Counted from the batch's first word. A root is its own head. */
  heads: Int32Array;
  relations: Int32Array;
  confidences: Float64Array;
}

/** Runs the network's two graphs, with the tree decoder between them. */
export class ArcScorer {
  readonly #encoder: OnnxNetwork;
  readonly #labeller: OnnxNetwork;
  readonly #inventory: Inventory;

  constructor(encoder: OnnxNetwork, labeller: OnnxNetwork, inventory: Inventory) {
    this.#encoder = encoder;
    this.#labeller = labeller;
    this.#inventory = inventory;
  }

  /** Every sentence must have this length. */
  async choose(sentences: string[][], length: number): Promise<Choices> {
    const { tags, edits, arcs, dependents, governors } = await this.#encoder.run(this.#inputs(sentences, length));
    const arcScores = arcs!.data as Float32Array;
    const heads = new Int32Array(sentences.length * length);
    for (let first = 0; first < heads.length; first += length) {
      const tree = decodeTree(arcScores.subarray(first * length, (first + length) * length), length);
      for (let word = 0; word < length; word++) heads[first + word] = first + tree[word]!;
    }
    const labels = await this.#labeller.run({
      dependents: dependents!,
      governors: governors!,
      heads: this.#labeller.tensor("int32", heads, [heads.length]),
    });

    const probabilities = labels["relations"]!.data as Float32Array;
    const kinds = this.#inventory.relations.length;
    const root = this.#inventory.relations.indexOf("root");
    const relations = new Int32Array(heads.length);
    const confidences = new Float64Array(heads.length);
    for (let word = 0; word < heads.length; word++) {
      const isRoot = heads[word] === word;
      relations[word] = isRoot ? root : bestExcept(root, probabilities, word * kinds, kinds);
      const attached = Math.exp(arcScores[word * length + (heads[word]! % length)]!);
      confidences[word] = isRoot ? attached : attached * probabilities[word * kinds + relations[word]!]!;
    }
    return { tags: tags!.data as Int32Array, edits: edits!.data as Int32Array, heads, relations, confidences };
  }

  /** Each distinct form is embedded once, and `forms` points at it from every place where it stands. */
  #inputs(sentences: string[][], length: number): Record<string, OnnxTensor> {
    const forms = new Int32Array(length * sentences.length);
    const features = new Int32Array(forms.length * FEATURES_PER_FORM);
    const [openers, others] = [new Map<string, number>(), new Map<string, number>()];
    let distinct = 0;
    sentences.forEach((sentence, row) =>
      sentence.forEach((form, index) => {
        const seen = index === 0 ? openers : others;
        let id = seen.get(form);
        if (id === undefined) {
          seen.set(form, (id = distinct++));
          features.set(this.#inventory.features(form, index === 0), id * FEATURES_PER_FORM);
        }
        forms[index * sentences.length + row] = id;
      }),
    );
    const used = features.slice(0, distinct * FEATURES_PER_FORM);
    return {
      features: this.#encoder.tensor("int32", used, [distinct, FEATURES_PER_FORM]),
      forms: this.#encoder.tensor("int32", forms, [length, sentences.length]),
    };
  }
}

function bestExcept(excluded: number, values: Float32Array, start: number, count: number): number {
  let best = excluded === 0 ? 1 : 0;
  for (let id = 0; id < count; id++) if (id !== excluded && values[start + id]! > values[start + best]!) best = id;
  return best;
}

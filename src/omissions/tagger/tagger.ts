import { runInBatches } from "../../models/batches.ts";
import { ModelStore, type Model, type ModelSource } from "../../models/store.ts";
import type { OnnxNetwork } from "../../models/runtime.ts";
import { CONTEXT_FEATURES, FeatureIndex, FEATURES_PER_WORD } from "./features.ts";
import { SLOTS, type Label, type Slot, type Tag } from "./labels.ts";
import type { Passage } from "./passage.ts";

const FORMAT_VERSION = 2;
/** A slot that is less likely than this to be wrong gets no tag, and a tag leaves out its least likely labels. */
const LEAST_FOR_TAG = 0.04;
const LEAST_FOR_LABEL = 0.005;

interface TaggerLists {
  features: string[];
  /** The first label of each slot says that it is adult. */
  labels: Record<Slot, Label[]>;
}

/** A network that reads a sentence's words, and says of each what is missing before it and whether its form is adult. */
export class OmissionModel {
  readonly #network: OnnxNetwork;
  readonly #index: FeatureIndex;
  readonly #labels: TaggerLists["labels"];

  constructor(network: OnnxNetwork, { features, labels }: TaggerLists) {
    this.#network = network;
    this.#index = new FeatureIndex(features);
    this.#labels = labels;
  }

  /** The tags of each passage. */
  tag(passages: readonly Passage[]): Promise<Tag[][]> {
    return runInBatches(
      passages,
      ({ words }) => words.length,
      (batch) => this.#tagBatch(batch),
    );
  }

  async #tagBatch(passages: Passage[]): Promise<Tag[][]> {
    const places = passages[0]!.words.length + 1;
    // The network wants the first word of every passage, then the second, and so on.
    const words = new Int32Array(places * passages.length * FEATURES_PER_WORD);
    for (const [row, passage] of passages.entries()) {
      for (const [at, id] of this.#index.words(passage).entries()) {
        const place = Math.floor(at / FEATURES_PER_WORD);
        words[(place * passages.length + row) * FEATURES_PER_WORD + (at % FEATURES_PER_WORD)] = id;
      }
    }
    const context = Int32Array.from(passages.flatMap((passage) => this.#index.context(passage)));
    const { probabilities } = await this.#network.run({
      words: this.#network.tensor("int32", words, [places, passages.length, FEATURES_PER_WORD]),
      context: this.#network.tensor("int32", context, [passages.length, CONTEXT_FEATURES]),
    });
    const all = probabilities!.data as Float32Array;
    const width = all.length / passages.length;
    return passages.map((passage, row) => this.#tagsIn(passage, all.subarray(row * width, (row + 1) * width)));
  }

  #tagsIn({ words }: Passage, probabilities: Float32Array): Tag[] {
    const tags: Tag[] = [];
    for (let word = 0, start = 0; start < probabilities.length; word++) {
      for (const slot of SLOTS) {
        const names = this.#labels[slot];
        if (1 - probabilities[start]! >= LEAST_FOR_TAG) {
          const all = names.map((label, id): [Label, number] => [label, probabilities[start + id]!]);
          const labels = all.slice(1).filter(([, probability]) => probability >= LEAST_FOR_LABEL);
          if (labels.length) tags.push({ word, slot, labels, afterComma: words[word]?.after === "comma" });
        }
        start += names.length;
      }
    }
    return tags;
  }
}

/** The tags of utterances that may each have several sentences. A tag's word is counted from the start of its utterance. */
export async function tagUtterances(utterances: Passage[][], tagger: OmissionModel): Promise<Tag[][]> {
  const results = (await tagger.tag(utterances.flat())).values();
  return utterances.map((sentences) => {
    let end = 0;
    return sentences.flatMap(({ words }) => {
      const start = end;
      end += words.length;
      return results.next().value!.map((tag) => ({ ...tag, word: start + tag.word }));
    });
  });
}

export const OMISSION_MODEL: Model<OmissionModel> = {
  folder: "omissions",
  files: ["tagger.onnx", "tagger.json"],
  load: async (files) =>
    new OmissionModel(await files.network("tagger.onnx"), files.json("tagger.json", FORMAT_VERSION)),
};

/** Loads the bundled tagger of omitted and non-adult forms. */
export const loadOmissionModel = (models: ModelSource): Promise<OmissionModel> =>
  ModelStore.of(models).load(OMISSION_MODEL);

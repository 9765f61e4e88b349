import { gunzipSync } from "fflate";
import { ModelStore, type Model, type ModelSource } from "../models/store.ts";

/** The weights are stored as whole numbers of this, a byte for each, and compressed. */
export const WEIGHT_STEP = 1 / 64;

/** The weights of hashed features, for the two things that a typist may leave unmarked. */
export interface RevisionModel {
  revisions: Float32Array;
  sentenceEnds: Float32Array;
}

function weightsIn(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Int8Array(gunzipSync(bytes).buffer)).map((steps) => steps * WEIGHT_STEP);
}

const REVISION_MODEL: Model<RevisionModel> = {
  folder: "mazes",
  files: ["revisions.bin", "sentence-ends.bin"],
  load: (files) => ({
    revisions: weightsIn(files.bytes("revisions.bin")),
    sentenceEnds: weightsIn(files.bytes("sentence-ends.bin")),
  }),
};

export const loadRevisionModel = (models: ModelSource): Promise<RevisionModel> =>
  ModelStore.of(models).load(REVISION_MODEL);

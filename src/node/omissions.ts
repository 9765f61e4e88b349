// In Node, `findOmissions` gives its result and not a promise. ONNX Runtime answers only with promises, so the finder
// runs in a process of its own, and the call waits for that.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { ModelStore, type Model, type ModelSource } from "../models/store.ts";
import type { OmissionRule, PlacedOmission } from "../omissions/omitted-word.ts";
import { OMISSION_MODEL, type OmissionModel } from "../omissions/tagger/tagger.ts";
import type { Transcript } from "../transcript/model.ts";
import { bundledModels } from "./models.ts";

type Files = Map<string, Uint8Array>;

export interface OmissionsTask {
  transcript: Transcript;
  rule: OmissionRule | undefined;
  /** The tagger's files, by their paths below `models/`. Without them the bundled tagger is used. */
  files: Files | undefined;
}

const { folder, files: names } = OMISSION_MODEL;
const TAGGER_FILES: Model<Files> = {
  ...OMISSION_MODEL,
  load: ({ bytes }) => new Map(names.map((name) => [`${folder}/${name}`, bytes(name)])),
};
const filesByModel = new WeakMap<OmissionModel, Files>();

export async function loadOmissionModel(models: ModelSource = bundledModels): Promise<OmissionModel> {
  const store = ModelStore.of(models);
  const model = await store.load(OMISSION_MODEL);
  filesByModel.set(model, await store.load(TAGGER_FILES));
  return model;
}

/** For each utterance of a parsed transcript, the omitted auxiliaries and copulas that nobody has marked yet. */
export function findOmissions(transcript: Transcript, model?: OmissionModel, rule?: OmissionRule): PlacedOmission[][] {
  const input = serialize({ transcript, rule, files: model && filesByModel.get(model) } satisfies OmissionsTask);
  const script = fileURLToPath(new URL("./omissions-worker.js", import.meta.url));
  return deserialize(execFileSync(process.execPath, [script], { input, maxBuffer: Infinity }));
}

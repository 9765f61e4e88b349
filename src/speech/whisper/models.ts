import type { Model, ModelFiles } from "../../models/store.ts";
import { SPEECH_MODEL_VERSION, type WhisperShape } from "./shape.ts";
import { WHISPER_SIZES, type WhisperSize } from "./sizes.ts";
import { WhisperVocabulary } from "./vocabulary.ts";
import { Whisper } from "./whisper.ts";

async function loadWhisper(files: ModelFiles): Promise<Whisper> {
  const shape = files.json<WhisperShape>("model.json", SPEECH_MODEL_VERSION);
  const vocabulary = new WhisperVocabulary(files.json("tokenizer.json"), shape.vocabularySize);
  // The graphs are written as they should run, and optimising them again would double the time to load.
  const tuning = { graphOptimizationLevel: "disabled" };
  const decoder = await files.network("decoder.onnx", { tuning });
  return new Whisper(shape, vocabulary, await files.network("encoder.onnx", { tuning }), decoder);
}

const WHISPER_FILES = ["model.json", "tokenizer.json", "encoder.onnx", "decoder.onnx"];

/** Downloaded, each size by itself. */
export const WHISPER_MODELS = Object.fromEntries(
  WHISPER_SIZES.map((size) => [size, { folder: `whisper-${size}`, files: WHISPER_FILES, load: loadWhisper }]),
) as Record<string, Model<Whisper>> as Record<WhisperSize, Model<Whisper>>;

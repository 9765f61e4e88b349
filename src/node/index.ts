// The library in Node. A name that is exported here takes the place of the same name in `../index.ts`.
export * from "../index.ts";
export { readBundledModel, type LoadOptions } from "./models.ts";
export { loadParser } from "./network.ts";
export { findOmissions, loadOmissionModel } from "./omissions.ts";
export {
  chooseParser,
  countWords,
  developmentSamples,
  labelActs,
  listWords,
  loadConsultant,
  loadGeneralKnowledge,
  loadLatticeDecoder,
  measureTranscript,
  parseTranscript,
  prepareSample,
  restoreTranscript,
  searchTranscript,
  segmentTranscript,
} from "./with-bundled-models.ts";
export { openRecording, timeTranscript, transcribe } from "./with-speech-models.ts";

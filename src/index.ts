// The library, as docs/library.md lists it. All of it runs in a browser; `node/index.ts` adds what needs Node.

// Transcripts
export { checkTranscript } from "./formats/check/index.ts";
export { readTiers, type TierNames } from "./formats/chat/read-tiers.ts";
export { layoutOf } from "./formats/layout/describe.ts";
export type { LayoutChoices, LayoutPart } from "./transcript/layout.ts";
export { readTranscript, readTranscripts, writeTranscript } from "./formats/registry.ts";
export type { FormatName, OutputFormat, ReadOptions } from "./formats/registry.ts";
export { InputError, type Diagnostic } from "./transcript/diagnostics.ts";
export type * from "./transcript/model.ts";
export { isDraft } from "./transcript/provenance.ts";
export { treeOf, type Tree, type TreeWord } from "./transcript/tree.ts";

// Recordings
export { openRecording, timeTranscript, transcribe, type TranscribeOptions } from "./pipeline/transcribe.ts";
export type { Sound } from "./speech/audio/sound.ts";

// Models
export type { OnnxRuntime } from "./models/runtime.ts";
export { ModelStore, type ModelReader, type ModelSource } from "./models/store.ts";

// Parsing
export { createParser } from "./parser/network.ts";
export type { Parser, WordForms } from "./parser/parser.ts";
export { parseTranscript, type ParseOptions } from "./pipeline/parse.ts";
export type { ParserChoice } from "./pipeline/parser-choice.ts";
export { chooseParser } from "./pipeline/parsers.ts";
export { segmentTranscript } from "./pipeline/segment.ts";
export { loadRevisionModel, type RevisionModel } from "./segment/model.ts";
export { drawTree } from "./report/tree.ts";

// The CHILDES relations, the grammar and learning
export type { Grammar } from "./childes/grammar/grammar.ts";
export { readGrammar } from "./childes/grammar/notation.ts";
export { GrammarParser } from "./childes/grammar/parser.ts";
export { readRules, writeRules } from "./childes/learning/rule-file.ts";
export type { RuleSet } from "./childes/learning/rules.ts";
export { convertUdTree } from "./childes/relations/convert.ts";
export { examplesFromGrammar, examplesFromTrees, learnRuleSet } from "./pipeline/learn.ts";
export { chooseReviewers, mostDoubtful, reviewTranscript, type Review, type ReviewEntry } from "./pipeline/review.ts";

// Omitted words and progressives
export { findOmissions, loadOmissionModel, markedOmissions, withOmissionsSpelledOut } from "./omissions/index.ts";
export type { MarkedOmission, OmissionModel, OmittedWord } from "./omissions/index.ts";
export { findProgressives, fitProgressives, type Progressive, type ProgressiveFit } from "./progressives/index.ts";
export { restoreTranscript, type RestoreOptions } from "./pipeline/restore.ts";
export { speechAware } from "./pipeline/speech-aware.ts";

// Measures
export { loadMeasureModels, scoreSample } from "./measures/index.ts";
export type {
  Departure,
  Evidence,
  Measurement,
  MeasureModels,
  MeasureSettings,
  ReferenceGroup,
  Sample,
  Score,
  ScoredUtterance,
  ScoreName,
} from "./measures/index.ts";
export { measureTranscript, prepareSample, type MeasureOptions } from "./pipeline/measure.ts";
export { measureReport, measureWordReport, parentsReport } from "./report/measures/index.ts";

// Search, word tables and scoring against gold
export { searchTranscript, type SearchOptions } from "./pipeline/search.ts";
export { ParseScorer, scoreParses, type ParseScores } from "./query/scoring/scorer.ts";
export { findMatches, parsePattern, PatternError } from "./query/search/index.ts";
export type { SearchHit, SearchPattern, SearchResult, TreePattern } from "./query/search/index.ts";
export { developmentSamples, type DevelopmentOptions } from "./pipeline/development.ts";
export type { DevelopmentSample } from "./query/development/sample.ts";
export { developmentPage } from "./report/development/page.ts";
export { developmentTable, type DevelopmentChoices } from "./report/development/tables.ts";
export { countWords, listWords, type WordOptions } from "./pipeline/words.ts";
export type { WordRow } from "./query/words/columns.ts";
export { WordCounts, type CountOptions } from "./query/words/counts.ts";

// Speech acts and the consultant
export { loadConsultant, type Consultant, type ConsultantAnswer } from "./consultant/index.ts";
export {
  ACT_NAMES,
  compareIntentions,
  countIntentions,
  createActLabeller,
  expertiseOf,
  groupIntentions,
  intentionsOf,
} from "./dialogue/index.ts";
export type { ActLabeller, ActScheme, LabelledDialogue, LabelledUtterance } from "./dialogue/index.ts";
export { labelActs, withActTiers, type ActOptions } from "./pipeline/acts.ts";

// Lattices
export {
  latticeDecoder,
  latticeModel,
  LatticeScorer,
  loadLatticeDecoder,
  loadGeneralKnowledge,
  readLattices,
  trainLatticeModel,
  writeLattices,
} from "./lattice/index.ts";
export type { Constraint, Decoding, Lattice, LatticeModel } from "./lattice/index.ts";

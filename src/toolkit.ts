// `utterly/toolkit`: what an interactive front end needs beyond the library. The workbench is built from the two.
export { spokenText } from "./formats/chat/spoken-text.ts";
export { utteranceLines } from "./formats/chat/compose.ts";
export { readChat } from "./formats/chat/read.ts";
export { readOriginal, withOriginal } from "./formats/chat/original.ts";
export { writeChat } from "./formats/chat/write.ts";
export { readMainTier } from "./formats/chat/main-tier.ts";
export { bulletOf, withHeardWords, withRecordingTiers } from "./formats/chat/recording-tiers.ts";
export { readWriting } from "./formats/writing/read.ts";
export { asWriting } from "./formats/writing/write.ts";
export { layoutOf } from "./formats/layout/describe.ts";
export { checkAnswered, type Layout, type LayoutChoices, type LayoutPart } from "./transcript/layout.ts";
export { writeAge } from "./transcript/age.ts";
export { readTypedAge } from "./formats/ages.ts";
export { editableText, formatOfName, FORMATS } from "./formats/registry.ts";
export {
  BROWN_MORPHEMES,
  buildReference,
  DEPARTURE_KINDS,
  DSS_LABELS,
  LEFT_OUT,
  loadReference,
  REFERENCE_NAMES,
  samplesByChild,
  SCORES,
  speakersOf,
  STORY_ELEMENTS,
  STORY_RUBRIC,
  targetSpeakers,
  whyNoReference,
  writeReference,
  type Change,
  type Correction,
  type DssCategory,
  type DssMark,
  type IpsynPoint,
  type ReferenceName,
} from "./measures/index.ts";
export { align } from "./measures/alignment.ts";
export { carriedTo, correctionsOn, spellingOf, wordsSaid, type CorrectedLine } from "./measures/corrected-line.ts";
export { changesByKey, withChange } from "./measures/corrections.ts";
export { unitMaker, withKeys } from "./measures/sample/sample.ts";
export { readSavedWork, settingsFor, withoutSavedWork, withSavedWork, type SavedWork } from "./measures/saved-work.ts";
export { glanceAt, type Glance } from "./measures/score-sample.ts";
export { asScored, type ScoredTalk } from "./pipeline/as-scored.ts";
export { asTyped } from "./pipeline/as-typed.ts";
export { readReference } from "./measures/reference/group.ts";
export { counted, totalOf, unitsOf } from "./measures/score.ts";
export { IPSYN_FORMS } from "./measures/settings.ts";
export { type ProgressiveProperties } from "./progressives/index.ts";
export { PARSER_MODEL } from "./parser/network.ts";
export { CONSTRUCTIONS } from "./query/constructions.ts";
export {
  foreignLabels,
  patternFromTree,
  schemeOfPattern,
  type ExampleWord,
  type Likeness,
} from "./query/search/index.ts";
export { type ColumnName } from "./query/words/columns.ts";
export { wordCountsCsv, wordCsvRow, WORDS_CSV_HEADER } from "./report/words.ts";
export { actsOf } from "./dialogue/dialogues.ts";
export { ACTS_CSV_HEADER, actsCsvRows } from "./report/intentions-csv.ts";
export { intentionGraphSvg } from "./report/intentions-graph.ts";
export { intentionReportHtml } from "./report/intentions.ts";
export { splitsOf } from "./report/measures/analysis-set.ts";
export { utteranceHtml } from "./report/measures/evidence.ts";
export { DIALECT_LABELS, figure, labelOf, MLU_RULE_LABELS, shortAge, signed } from "./report/measures/format.ts";
export {
  MEASURE_SECTIONS,
  measureCsv,
  measureRow,
  measureWorkbook,
  progressSection,
  withoutEvidence,
} from "./report/measures/index.ts";
export { MEASURE_STYLE } from "./report/measures/style.ts";
export { REPORT_STYLE } from "./report/page.ts";
export { progressiveRow, PROGRESSIVES_HEADER } from "./report/progressives-csv.ts";
export { progressivesPage } from "./report/progressives-page.ts";
export { matchesCsvHeader, matchesCsvRows } from "./report/search.ts";
export { checkFileSize } from "./transcript/limits.ts";
export { isRecording } from "./speech/audio/names.ts";
export { SAMPLE_RATE } from "./speech/audio/sound.ts";
export { SEGMENTATION_MODEL, VOICE_MODEL } from "./speech/speakers/models.ts";
export { WHISPER_MODELS } from "./speech/whisper/models.ts";
export { DEFAULT_WHISPER, WHISPER_SIZES, type WhisperSize } from "./speech/whisper/sizes.ts";
export { sharedEnds } from "./transcript/shared-ends.ts";

import { isDraft } from "../transcript/provenance.ts";
import { changesByKey, type Correction } from "./corrections.ts";
import { isWellFormed, markDepartures } from "./departures.ts";
import { baselinesOf } from "./baselines.ts";
import { detailsOf } from "./details.ts";
import { dssSheet } from "./dss/score.ts";
import { inventoryOf } from "./inventory.ts";
import { ipsynSheet } from "./ipsyn/score.ts";
import { COMPARED, forEachMeasure, SCORES, type ScoreName } from "./list.ts";
import { scoreOf, type Talk } from "./measure.ts";
import type { Measurement, ScoredUtterance } from "./measurement.ts";
import { brownStage } from "./mlu.ts";
import type { MeasureModels } from "./models.ts";
import { morphemeUse } from "./morphemes.ts";
import { mayBeDialect, otherVerdict } from "./other-dialect.ts";
import { compare } from "./reference/compare.ts";
import type { Profile, ReferenceGroup } from "./reference/group.ts";
import { suggestGroup } from "./reference/suggestion.ts";
import { shapeOf } from "./reference/task.ts";
import { analysisSet, isPartlyChecked, sentencesOf } from "./sample/analysis-set.ts";
import type { Sample } from "./sample/sample.ts";
import { identityOf, nameOf } from "./sample/speaker.ts";
import { LEAST_FOR_RATE, unitsOf, type Score } from "./score.ts";
import type { Sentence } from "./sentence.ts";
import { STANDARD_METHOD, type MeasureSettings, type Method } from "./settings.ts";
import { storyGrammar } from "./story-grammar.ts";

export interface ScoreOptions {
  settings?: MeasureSettings;
  corrections?: Correction[];
  /** The group that `settings.reference` names, loaded. */
  reference?: ReferenceGroup;
}

/** Scores a prepared sample. It is pure and quick, so call it again after each correction or change of settings. */
export function scoreSample(sample: Sample, models: MeasureModels, options: ScoreOptions = {}): Measurement {
  const measurement = scoreInDialect(sample, models, options);
  if (options.settings?.dialect || !mayBeDialect(measurement)) return measurement;
  const other = scoreInDialect(sample, models, { ...options, settings: { ...options.settings, dialect: "aae" } });
  return { ...measurement, otherDialect: otherVerdict(measurement, other) };
}

/** Part of a measurement, which takes a fraction of the time. */
export interface Glance extends Pick<Measurement, "utterances" | "ipsyn" | "dss"> {
  values: Partial<Record<ScoreName, number>>;
}

/** The score sheets, the values of some scores and the utterances of some lines (by default all), as `scoreSample` gives them. */
export function glanceAt(
  sample: Sample,
  models: MeasureModels,
  options: ScoreOptions,
  { names = [], lineKeys }: { names?: ScoreName[]; lineKeys?: ReadonlySet<string> } = {},
): Glance {
  const talk = talkIn(sample, models, options);
  const wanted = talk.all.filter(({ line }) => lineKeys?.has(line.whole.key) ?? true);
  return {
    utterances: wanted.map((sentence) => scoredUtterance(sentence, talk.draft)),
    ipsyn: ipsynShown(talk),
    dss: talk.dss,
    values: Object.fromEntries(names.map((name) => [name, scoreOf(SCORES[name], talk).value])),
  };
}

function talkIn(sample: Sample, { lexicon }: MeasureModels, { settings = {}, corrections = [] }: ScoreOptions): Talk {
  const method: Method = {
    dialect: settings.dialect ?? STANDARD_METHOD.dialect,
    ipsynForm: settings.ipsynForm ?? STANDARD_METHOD.ipsynForm,
    mluRule: settings.mluRule ?? STANDARD_METHOD.mluRule,
  };
  const { transcript } = sample;
  const lines = sample.lines.map(({ whole }) => whole);
  // Once checking has begun, only the checked lines are scored.
  const isUnchecked = isDraft(transcript, lines) && !isPartlyChecked(sample, settings);
  const draft = settings.checked === undefined ? isUnchecked : !settings.checked;
  const all = sentencesOf(sample, changesByKey(corrections), settings);
  // A recogniser both mends a child's errors and makes its own, so those of a draft say nothing about the child.
  if (!draft) markDepartures(all, transcript, method.dialect);
  return talkOf({ transcript, gem: settings.gem, draft, all, lexicon }, method);
}

const ipsynShown = ({ ipsyn, ipsyn50 }: Talk): Measurement["ipsyn"] =>
  ipsyn.total === undefined && ipsyn50.total !== undefined ? ipsyn50 : ipsyn;

function scoreInDialect(sample: Sample, models: MeasureModels, options: ScoreOptions): Measurement {
  const { settings: chosen = {}, reference } = options;
  const { transcript, speaker } = sample;
  const talk = talkIn(sample, models, options);
  const { all, draft, method } = talk;
  const scores = scoresOf(talk);
  const isStandard = method.ipsynForm === STANDARD_METHOD.ipsynForm && method.mluRule === STANDARD_METHOD.mluRule;
  const standard = isStandard ? scores : scoresOf(talkOf(talk, { ...STANDARD_METHOD, dialect: method.dialect }));

  const { analysed, morphemes } = talk;
  const ageMonths = chosen.ageMonths ?? speaker.ageMonths;
  const shape = shapeOf(analysed, transcript);
  const measurement: Measurement = {
    file: transcript.name,
    speaker: speaker.code,
    child: chosen.child ?? nameOf(speaker),
    childId: chosen.child?.toLowerCase() ?? identityOf(speaker, transcript),
    ageMonths,
    sex: speaker.sex,
    corpus: speaker.details?.["corpus"],
    group: speaker.details?.["group"],
    details: detailsOf(speaker, transcript),
    settings: { ...chosen, ...method },
    unchecked: draft,
    coded: sample.coded,
    lacksStops: sample.lacksStops,
    utterances: all.map((sentence) => scoredUtterance(sentence, draft)),
    scores,
    brownStage: brownStage(standard.mlu_morphemes),
    ipsyn: ipsynShown(talk),
    dss: talk.dss,
    morphemes: draft ? morphemes.map((use) => ({ ...use, percent: undefined })) : morphemes,
    inventory: inventoryOf(analysed),
    baselines: draft ? [] : baselinesOf(analysed, morphemes),
    story: storyGrammar(analysed, transcript, chosen.story),
    ...shape,
    suggestion: suggestGroup(ageMonths, shape),
    profile: analysed.length < LEAST_FOR_RATE ? {} : profileOf(standard, method),
    scoredBy: models.scorer,
  };
  return reference ? { ...measurement, comparison: compare(measurement, reference) } : measurement;
}

function talkOf(source: Pick<Talk, "transcript" | "gem" | "draft" | "all" | "lexicon">, method: Method): Talk {
  const { all, lexicon } = source;
  const analysed = analysisSet(all);
  let morphemes: Talk["morphemes"] | undefined;
  return {
    ...source,
    method,
    analysed,
    // A glance has no need of these.
    get morphemes() {
      return (morphemes ??= morphemeUse(analysed));
    },
    ipsyn: ipsynSheet(all, method.ipsynForm, lexicon),
    ipsyn50: ipsynSheet(all, "clan", lexicon),
    dss: dssSheet(analysed),
  };
}

const scoresOf = (talk: Talk): Record<ScoreName, Score> => forEachMeasure((measure) => scoreOf(measure, talk));

function profileOf(scores: Record<ScoreName, Score>, { dialect }: Method): Profile {
  const isFair = (name: ScoreName): boolean => dialect === "mainstream" || !SCORES[name].compared?.countsEndings;
  const isSteady = (name: ScoreName): boolean => unitsOf(scores[name].evidence) >= (SCORES[name].compared?.least ?? 0);
  const names = COMPARED.filter((name) => scores[name].value !== undefined && isFair(name) && isSteady(name));
  return Object.fromEntries(names.map((name) => [name, scores[name].value]));
}

function scoredUtterance(sentence: Sentence, draft: boolean): ScoredUtterance {
  const { unit, line, words, leftOut, departures, doubts } = sentence;
  return {
    key: unit.key,
    lineKey: line.whole.key,
    line: unit.line,
    text: unit.text,
    tokens: unit.tokens,
    words: words.map(({ source, xpos, head }) => ({ ...source, xpos, head: head?.position ?? 0 })),
    segmentation: line.units.length === 1 ? undefined : unit === line.whole ? "kept" : "split",
    leftOut,
    departures,
    doubts,
    wellFormed: draft ? undefined : isWellFormed(sentence),
  };
}

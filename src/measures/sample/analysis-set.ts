import { spokenTree } from "../../english/spoken-tree.ts";
import { RUNS_ON } from "../../segment/c-units.ts";
import { punctuatorOf } from "../../segment/stops.ts";
import type { Transcript, Utterance } from "../../transcript/model.ts";
import { isDraft } from "../../transcript/provenance.ts";
import { withoutPunctuation } from "../../transcript/tree.ts";
import { isEnglish, isPartlyUnintelligible, isUnfinishedMark, isWord } from "../../transcript/words.ts";
import { changesOf, correctWords, type Change } from "../corrections.ts";
import { findClauses } from "../../english/clauses.ts";
import { isRecitedSeries } from "../../english/set-phrases.ts";
import type { Sentence } from "../sentence.ts";
import type { MeasureSettings } from "../settings.ts";
import type { LeftOut } from "./left-out.ts";
import { spokenWords, type Sample, type SampleLine, type Unit } from "./sample.ts";

const CODED_REASONS = new Map<string, LeftOut>([
  ["bch", "aside"],
  ["exc", "aside"],
  ["imit", "imitation"],
  ["imitation", "imitation"],
  ["i", "imitation"],
  ["rote", "rote"],
  ["ns", "code"],
]);

/** A line's C-units, unless the user wants the line kept as it was written. */
function unitsInUse(line: SampleLine, changes: Map<string, Change[]>, { keepLines }: MeasureSettings): Unit[] {
  const kept = keepLines || changesOf(changes.get(line.whole.key) ?? [], "keep-line").length > 0;
  return kept ? [line.whole] : line.units;
}

type Grammar = Pick<Sentence, "words" | "clauses">;

/** A sample is scored again after each correction, and nearly all of its trees are then as they were. */
const uncorrected = new WeakMap<Unit, Grammar>();

function grammarOf(unit: Unit, changes: Change[]): Grammar {
  const isCorrected = changes.some(({ kind }) => kind === "word");
  const known = !isCorrected && uncorrected.get(unit);
  if (known) return known;
  const words = spokenTree(
    correctWords(withoutPunctuation(unit.analysis?.words ?? [], unit.tokens), changes),
    unit.tokens,
  );
  const grammar = { words, clauses: findClauses(words) };
  if (!isCorrected) uncorrected.set(unit, grammar);
  return grammar;
}

/** Whether a person has checked some of a recogniser's lines for this speaker, and not yet the rest. */
export function isPartlyChecked({ transcript, lines }: Sample, settings: MeasureSettings): boolean {
  const own = lines.map(({ whole }) => whole);
  return settings.checked === undefined && isDraft(transcript, own) && own.some(({ checked }) => checked);
}

/** All of the speaker's utterances, each marked as in the analysis set or out of it. */
export function sentencesOf(
  sample: Sample,
  changesByKey: Map<string, Change[]>,
  settings: MeasureSettings,
): Sentence[] {
  const { transcript } = sample;
  const sentences: Sentence[] = [];
  const checkedOnly = isPartlyChecked(sample, settings);
  const punctuated = punctuatorOf(transcript);
  const terminatorOf = (utterance: Utterance): string =>
    punctuated(utterance).tokens.findLast(({ kind }) => kind === "terminator")!.text;
  let turn = 0;
  let included = 0;
  for (const line of sample.lines) {
    const before = transcript.utterances[line.index - 1];
    let prompt = before?.speaker === sample.speaker.code ? undefined : before;
    if (prompt) turn++;
    for (const unit of unitsInUse(line, changesByKey, settings)) {
      const changes = changesByKey.get(unit.key) ?? [];
      const { words, clauses } = grammarOf(unit, changes);
      let leftOut = reasonToLeaveOut(unit, changes, transcript, settings);
      if (checkedOnly && !line.whole.checked && leftOut !== "outside-gem") leftOut = "unchecked";
      if (!leftOut && ++included > (settings.first ?? Infinity)) leftOut = "past-first";
      sentences.push({
        index: sentences.length,
        unit,
        line,
        changes,
        words,
        clauses,
        asks: terminatorOf(unit).includes("?"),
        unfinished: isUnfinishedMark(terminatorOf(unit)),
        question: prompt && terminatorOf(prompt).includes("?") ? prompt : undefined,
        continues: !!sentences.at(-1)?.unit.postcodes.includes(RUNS_ON),
        echoes: !!prompt && words.length > 1 && spokenWords(prompt) === spokenWords(unit),
        turn,
        leftOut,
        departures: [],
        doubts: [],
      });
      prompt = undefined;
    }
  }
  return sentences;
}

/** `[+ bch]`, `+ bch` and `BCH` all name one code. */
const bareCode = (code: string): string => code.replace(/[[\]+\s]/g, "").toLowerCase();

function reasonToLeaveOut(
  unit: Unit,
  changes: Change[],
  transcript: Transcript,
  settings: MeasureSettings,
): LeftOut | undefined {
  const { gem, exclude = [] } = settings;
  if (changesOf(changes, "leave-out").length) return "user";
  if (gem !== undefined && !unit.gems?.some((name) => name.toLowerCase() === gem.toLowerCase())) return "outside-gem";
  if (unit.damaged) return "damaged";
  if (!isEnglish(unit, transcript)) return "foreign";
  const codes = unit.postcodes.map(bareCode);
  if (exclude.some((code) => codes.includes(bareCode(code)))) return "code";
  const coded = codes.find((code) => CODED_REASONS.has(code));
  if (coded) return CODED_REASONS.get(coded);
  if (isPartlyUnintelligible(unit)) return "unintelligible";
  if (!unit.tokens.some(isWord)) return "no-words";
  if (isRecitedSeries(spokenWords(unit))) return "rote";
  return unit.analysis?.words.length ? undefined : "no-tiers";
}

/** The analysis set, with the utterances that were left out for these reasons put back. Some measures keep them. */
export function analysisSet(sentences: Sentence[], ...keeping: LeftOut[]): Sentence[] {
  const end = sentences.findIndex(({ leftOut }) => leftOut === "past-first");
  return sentences.slice(0, end < 0 ? undefined : end).filter(({ leftOut }) => !leftOut || keeping.includes(leftOut));
}

import type { Transcript } from "../../transcript/model.ts";
import { RECOGNISED } from "../../transcript/provenance.ts";
import { isFinished } from "../../transcript/sentences.ts";
import { withHeardWords, type RecordedWord } from "../chat/recording-tiers.ts";
import { Decisions } from "../layout/decisions.ts";
import { withHiddenSpeakers } from "../layout/dialogue.ts";
import { addUtterance, type Written } from "../reading.ts";
import { Speakers } from "../speakers.ts";
import { readTyped } from "../typed.ts";
import type { Cue } from "./cue.ts";
import { withoutLoops } from "./loops.ts";
import { unmasked } from "./masks.ts";
import { withTurnTakers } from "./turns.ts";
import { LONGEST_GAP_MS, LONGEST_UNPUNCTUATED_GAP_MS } from "./words.ts";

/** Text with fewer stops than one in this many words has not been punctuated. */
const LONGEST_SENTENCE = 40;
const FEWEST_WORD_CUES = 8;
/** A shorter gap between two cues is no silence at all. */
const UNBROKEN_MS = 100;

/** Makes a draft of a recogniser's or a captioner's cues. Those of one sentence are joined again. */
export function withCues(empty: Transcript, all: Cue[], decisions = new Decisions()): Transcript {
  const transcript = { ...empty, provenance: RECOGNISED, layout: decisions.layout };
  const spoken = all.filter(({ text }) => text).map((cue) => ({ ...cue, text: unmasked(cue.text) }));
  const cues = withoutLoops(withTurnTakers(spoken, transcript, decisions), transcript, decisions);
  const speakers = new Speakers();
  const sentences = sentenceRuns(cues).map((run) => ({ run, label: run[0]!.speaker, text: textOf(run) }));
  for (const { run, label, text: said } of withHiddenSpeakers(sentences, decisions)) {
    const { line, time, language } = run[0]!;
    // Where a run has been shared between two speakers, its times are neither's.
    const isWhole = said === textOf(run);
    const written: Written = {
      speaker: speakers.participant(label).code,
      line,
      text: said,
      ...(time && isWhole && { time: [time[0], Math.max(time[1], run.at(-1)!.time![1])] }),
      ...(language && { language }),
    };
    const heard = isWhole ? run.flatMap((cue) => heardIn(cue, run.length > 1)) : [];
    addUtterance(transcript, written, (text) => {
      const read = readTyped(text);
      return { ...read, tokens: withHeardWords(read.tokens!, heard) };
    });
  }
  return { ...transcript, participants: speakers.list() };
}

const textOf = (run: Cue[]): string => run.map(({ text }) => text).join(" ");
const isOneWord = ({ text }: Cue): boolean => !text.includes(" ");

/** A cue of one word, among others of its sentence, is that word's time. */
function heardIn(cue: Cue, isPart: boolean): RecordedWord[] {
  const words = cue.words?.length ? cue.words : isPart && isOneWord(cue) ? [cue] : [];
  return words.map(({ text, time, confidence, alternatives }: RecordedWord) => ({
    text: unmasked(text),
    ...(time && { time }),
    ...(confidence !== undefined && { confidence }),
    ...(alternatives && { alternatives }),
  }));
}

/** Cues are cut to fit a screen or a window of sound. Only stops, or a cue for each word, show which belong together. */
function sentenceRuns(cues: Cue[]): Cue[][] {
  const words = cues.flatMap(({ text }) => text.split(" "));
  const stops = words.filter(isFinished).length;
  const isPunctuated = stops > 0 && stops >= words.length / LONGEST_SENTENCE;
  const longestGap = isPunctuated ? LONGEST_GAP_MS : isWordByWord(cues) ? LONGEST_UNPUNCTUATED_GAP_MS : -Infinity;
  const runs: Cue[][] = [];
  const open = new Map<string, Cue[]>();
  for (const [index, cue] of cues.entries()) {
    const run = open.get(cue.speaker);
    const last = run?.at(-1);
    // A sentence goes on past another's cue only if it never stopped for it.
    const gap = last === cues[index - 1] ? longestGap : Math.min(longestGap, UNBROKEN_MS);
    if (run && continues(last!, cue, gap)) run.push(cue);
    else open.set(cue.speaker, runs[runs.push([cue]) - 1]!);
  }
  return runs;
}

/** A toddler's cues are single words too, but they do not follow hard on each other. */
function isWordByWord(cues: Cue[]): boolean {
  const touching = cues.filter(
    (cue, index) => index && isOneWord(cue) && continues(cues[index - 1]!, cue, UNBROKEN_MS),
  );
  return (
    cues.length >= FEWEST_WORD_CUES &&
    cues.filter(isOneWord).length > 0.9 * cues.length &&
    touching.length > cues.length / 3
  );
}

function continues(before: Cue, cue: Cue, longestGap: number): boolean {
  if (!before.time || !cue.time || cue.newTurn) return false;
  if (before.speaker !== cue.speaker || before.language !== cue.language) return false;
  return cue.time[0] - before.time[1] <= longestGap && !isFinished(before.text) && !/[\])♪]$/.test(before.text);
}

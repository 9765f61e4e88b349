import { emptyTranscript } from "../formats/reading.ts";
import { ModelStore, type ModelSource } from "../models/store.ts";
import { PARSER_MODEL } from "../parser/network.ts";
import { loadRevisionModel } from "../segment/model.ts";
import { withMazes } from "../segment/segment.ts";
import { totalLength, type Sound } from "../speech/audio/sound.ts";
import { latticeOf, utteranceOf } from "../speech/lines/utterances.ts";
import { allLines, listen, type ListeningOptions } from "../speech/listen.ts";
import { matchWords } from "../speech/timing/matching.ts";
import type { HeardWord } from "../speech/words/recognise.ts";
import { InputError, type Diagnostic } from "../transcript/diagnostics.ts";
import type { Lattice } from "../transcript/lattice/lattice.ts";
import type { Participant, Recording, Transcript, Utterance } from "../transcript/model.ts";
import { RECOGNISED } from "../transcript/provenance.ts";
import { withRevisions } from "./segment.ts";

export interface TranscribeOptions extends ListeningOptions {
  /** The recording's file name, as diagnostics and `@Media` show it. */
  name?: string;
  /** Given the draft so far: first with its speakers and no lines, and then again as each line is added. */
  onDraft?: (draft: Transcript) => void;
}

/** A recording's draft, and the same lines as lattices. */
interface Drafting {
  transcript: Transcript;
  lines: HeardWord[][];
}

/** With more than this share of its speech in another language, a recording is not drafted. */
const MOSTLY = 0.7;
/** With fewer than this share of its words heard as they were typed, a transcript is not of this recording. */
const LEAST_FOUND = 0.2;
/** About how much of the work of timing a transcript goes into hearing the recording unaided. */
const HEARING_SHARE = 0.7;

/** A file's own account of its length can be out by this much, in seconds and as a share. */
const LENGTH_ERROR = { seconds: 1, share: 0.02 };

/** Opens the sound of a recording or a video. The decoders are large, so they are loaded only now. */
export async function openRecording(file: Blob): Promise<Sound> {
  return (await import("../speech/audio/decode.ts")).openSound(file);
}

/** Drafts a timed, speaker-labelled transcript, with every line unchecked. It throws an `InputError` if it cannot. */
export async function transcribe(
  sound: Sound,
  models: ModelSource,
  options: TranscribeOptions = {},
): Promise<Transcript> {
  return (await draft(sound, models, options)).transcript;
}

/** Gives each line of the draft as a lattice of the words that it might be. A line with no words is left out. */
export async function transcribeToLattices(
  sound: Sound,
  models: ModelSource,
  options: TranscribeOptions = {},
): Promise<{ lattices: Lattice[]; diagnostics: Diagnostic[] }> {
  const { transcript, lines } = await draft(sound, models, options);
  const dialogue = transcript.recording!.name.replace(/\s+/g, "_");
  const lattices = transcript.utterances.flatMap(({ speaker, line, time }, index) => {
    if (lines[index]!.every(({ readings }) => !readings.length)) return [];
    const before = transcript.utterances[index - 1];
    const id = `${dialogue}-${String(line).padStart(4, "0")}`;
    const turn = { id, dialogue, speaker, start: time![0] / 1000, end: time![1] / 1000 };
    return [latticeOf(lines[index]!, before && before.speaker !== speaker ? { ...turn, prompt: before.text } : turn)];
  });
  return { lattices, diagnostics: transcript.diagnostics };
}

/**
 * Gives each line of a typed transcript its time in the recording. No word, speaker or code is changed. What Whisper
 * hears unaided shows roughly where the lines are, and it then listens again with the typed words in hand.
 */
export async function timeTranscript(
  typed: Transcript,
  sound: Sound,
  models: ModelSource,
  options: TranscribeOptions = {},
): Promise<Transcript> {
  const { name = "recording", onProgress, signal } = options;
  const listening = await listen(sound, models, {
    ...options,
    english: true,
    onProgress: (share) => onProgress?.(HEARING_SHARE * share),
  });
  const rough = matchWords(typed.utterances, await allLines(listening.lines));
  const words = rough.typed.flat();
  const found = words.filter((word) => word.found).length;
  if (found < LEAST_FOUND * words.length) {
    throw new InputError(
      `Only ${found} of the ${words.length} words of ${typed.name} were heard in this recording.`,
      "Check that the two belong together.",
    );
  }
  const rest = (share: number): void => onProgress?.(HEARING_SHARE + (1 - HEARING_SHARE) * share);
  const times = await listening.time(typed.utterances, rough, { onProgress: rest, signal });
  const guessed = typed.utterances.filter(
    (_, index) => times[index] && !rough.typed[index]!.some((word) => word.found),
  );
  const doubts = guessed.map(({ line }): Diagnostic => ({
    severity: "note",
    file: typed.name,
    line,
    cause: "No word of this line was heard as it was typed, so its time is a guess.",
    remedy: "Play it to check.",
  }));
  return {
    ...typed,
    recording: recordingOf(name, sound),
    utterances: typed.utterances.map((own, index) => ({ ...own, time: times[index] ?? own.time })),
    diagnostics: [...typed.diagnostics, ...lengthWarnings(name, sound, listening.seconds), ...doubts],
  };
}

async function draft(sound: Sound, models: ModelSource, options: TranscribeOptions): Promise<Drafting> {
  const { name = "recording", onDraft } = options;
  const { participants, seconds, lines: heard } = await listen(sound, models, options);
  const provenance = { ...RECOGNISED, mazes: "utterly" } as const;
  const empty = emptyTranscript(name, "chat", { provenance, participants, recording: recordingOf(name, sound) });
  const [lines, utterances]: [HeardWord[][], Utterance[]] = [[], []];
  onDraft?.(empty);
  const [parser, revisions] = await Promise.all([ModelStore.of(models).load(PARSER_MODEL), loadRevisionModel(models)]);
  for await (const words of heard) {
    const utterance = utteranceOf(words, participants[words[0]!.speaker]!.code, utterances.at(-1));
    lines.push(words);
    const repeats = withMazes(utterance, { repetitions: true });
    utterances.push(...(await withRevisions([repeats], empty, parser, revisions)));
    onDraft?.({ ...empty, utterances: [...utterances] });
  }
  const speaking = participants.filter(({ code }) => utterances.some(({ speaker }) => speaker === code));
  const diagnostics = [
    ...lengthWarnings(name, sound, seconds),
    ...languageWarnings(name, lines.flat()),
    ...speakerWarnings(name, speaking),
  ];
  return { transcript: { ...empty, participants: speaking, utterances, diagnostics }, lines };
}

function recordingOf(path: string, { hasVideo }: Sound): Recording {
  return { name: path.replace(/^.*[\\/]|\.[^./\\]*$/g, ""), kind: hasVideo ? "video" : "audio" };
}

function lengthWarnings(file: string, { duration }: Sound, seconds: number): Diagnostic[] {
  if (duration - seconds <= LENGTH_ERROR.seconds + LENGTH_ERROR.share * duration) return [];
  const cause = `The recording should last ${Math.round(duration)} seconds, but its sound stops after ${Math.round(seconds)}.`;
  return [
    { severity: "warning", file, cause, remedy: "The file seems to be cut short. Copy it from the recorder again." },
  ];
}

function languageWarnings(file: string, words: HeardWord[]): Diagnostic[] {
  const foreign = words.filter(({ language }) => language);
  if (!foreign.length) return [];
  const secondsIn = (code: string | undefined): number =>
    totalLength(foreign.filter(({ language }) => language === code));
  const [code] = [...new Set(foreign.map(({ language }) => language!))].sort((a, b) => secondsIn(b) - secondsIn(a));
  const language = new Intl.DisplayNames("en", { type: "language" }).of(code!);
  const remedy = "If it is English, draft it with: utterly transcribe --english";
  if (totalLength(foreign) > MOSTLY * totalLength(words)) {
    throw new InputError(`This recording seems to be in ${language}, and Utterly transcribes only English.`, remedy);
  }
  const cause = `About ${Math.ceil(totalLength(foreign))} seconds of speech seem to be in ${language}, and are written as www.`;
  return [{ severity: "warning", file, cause, remedy }];
}

function speakerWarnings(file: string, participants: Participant[]): Diagnostic[] {
  const warning = (cause: string, remedy: string): Diagnostic[] => [{ severity: "warning", file, cause, remedy }];
  if (!participants.length)
    return warning("No speech was heard in this recording.", "Check that it is the right file.");
  if (participants.some(({ code }) => code === "CHI")) return [];
  return warning(
    "No voice sounded like a child's, so no speaker is CHI.",
    "If a child does speak, say how many people there are with --speakers, or change the labels in the draft.",
  );
}

import { ModelStore, type ModelSource } from "../models/store.ts";
import type { Participant, Utterance } from "../transcript/model.ts";
import { keptIfShort, SoundReader, totalLength, type Sound } from "./audio/sound.ts";
import { withChatCapitals } from "./lines/capitals.ts";
import { LineCutter } from "./lines/cutting.ts";
import { withoutStrays } from "./lines/strays.ts";
import { loadSpeakerModels } from "./speakers/models.ts";
import { matchWords, type Matching } from "./timing/matching.ts";
import { timeLines } from "./timing/time-lines.ts";
import { WHISPER_MODELS } from "./whisper/models.ts";
import { DEFAULT_WHISPER, type WhisperSize } from "./whisper/sizes.ts";
import { findSpeakers } from "./speakers/speakers.ts";
import { findTurns } from "./speakers/turns.ts";
import { scriptOf, textWithin } from "./timing/script.ts";
import { place, recognise, type HeardWord } from "./words/recognise.ts";
import { fillWindow, planWindows, type WindowPlan, type Speech, type Window } from "./words/windows.ts";

export interface ListeningOptions {
  /** Which size of Whisper to use. */
  model?: WhisperSize;
  /** How many people speak. Without it, the number is worked out from their voices. */
  speakers?: number;
  /** Names and story words to listen for, spelt as they should be written. */
  words?: readonly string[];
  /** Take all the speech for English, whatever it sounds like. */
  english?: boolean;
  /** Told how much of the work is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Stops the work within a window's time, by throwing the signal's reason. */
  signal?: AbortSignal;
}

export interface Listening {
  participants: Participant[];
  /** How much sound there proved to be. */
  seconds: number;
  /** The words of each line, as soon as they are heard. A word's speaker is a position in `participants`. */
  lines: AsyncIterable<HeardWord[]>;
  /**
   * When each typed line was said. `unaided` lays them beside the `lines` that were heard, which shows roughly where they
   * are. This then goes through the sound once more, with the typed words in hand.
   */
  time(typed: Utterance[], unaided: Matching, progress?: Progress): Promise<Utterance["time"][]>;
}

type Progress = Pick<ListeningOptions, "onProgress" | "signal">;

/** About how much of the work goes into finding the speakers. */
const SPEAKERS_SHARE = 0.1;
/** Decoding a phone's stereo again would add a tenth to the work, and this much of it takes only 77 MB. */
const LONGEST_KEPT_SECONDS = 600;

/** Goes through a sound once for its speakers. It goes through again, for the words, as `lines` is read. */
export async function listen(
  recording: Sound,
  source: ModelSource,
  options: ListeningOptions = {},
): Promise<Listening> {
  const sound = keptIfShort(recording, LONGEST_KEPT_SECONDS);
  const models = ModelStore.of(source);
  const whisper = await models.load(WHISPER_MODELS[options.model ?? DEFAULT_WHISPER]);
  const speakerModels = await loadSpeakerModels(models);
  const segmentation = await findTurns(sound, speakerModels, (seconds) =>
    advance(options, SPEAKERS_SHARE * Math.min(1, seconds / sound.duration || 0)),
  );
  const { participants, speech } = findSpeakers(segmentation, options.speakers);
  const { words = [], english = false, onProgress, signal } = options;
  const given = new Set(words.flatMap((name) => name.split(/\s+/)));
  const isName = (word: string): boolean => given.has(word) || whisper.vocabulary.prefersCapital(word);

  async function* lines(): AsyncGenerator<HeardWord[]> {
    const hear: Hearing = (window) => recognise(whisper, window, { words, english });
    const rest = (share: number): void => onProgress?.(SPEAKERS_SHARE + (1 - SPEAKERS_SHARE) * share);
    for await (const line of linesOf(sound, speech, hear, { onProgress: rest, signal }))
      yield withChatCapitals(line, isName);
  }
  const time: Listening["time"] = async (typed, unaided, progress = {}) => {
    const script = scriptOf(unaided);
    const follow: Hearing = (window, plan) => place(whisper, window, textWithin(script, plan.speech));
    return timeLines(unaided, matchWords(typed, await allLines(linesOf(sound, speech, follow, progress))));
  };
  return { participants, seconds: segmentation.seconds, lines: lines(), time };
}

export async function allLines(lines: AsyncIterable<HeardWord[]>): Promise<HeardWord[][]> {
  const all: HeardWord[][] = [];
  for await (const line of lines) all.push(line);
  return all;
}

type Hearing = (window: Window, plan: WindowPlan) => Promise<HeardWord[]>;

async function* linesOf(
  sound: Sound,
  speech: Speech[],
  hear: Hearing,
  progress: Progress,
): AsyncGenerator<HeardWord[]> {
  const [reader, cutter] = [new SoundReader(sound), new LineCutter()];
  const total = totalLength(speech);
  let done = 0;
  try {
    for (const plan of planWindows(speech)) {
      const heard = await hear(await fillWindow(plan, reader), plan);
      // Separate channels leave no doubt of who spoke.
      yield* cutter.add(plan.speech[0]!.channel === undefined ? withoutStrays(heard) : heard);
      done += totalLength(plan.speech);
      await advance(progress, done / total);
    }
    yield* cutter.finish();
  } finally {
    await reader.close();
  }
}

/** The networks run without a break, so this gives the program a moment to collect garbage and to hear a signal. */
async function advance({ onProgress, signal }: Progress, share: number): Promise<void> {
  onProgress?.(share);
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

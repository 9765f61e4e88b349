import type { OnnxNetwork } from "../../models/runtime.ts";
import { positionOfBest } from "../../statistics/probability.ts";
import { leadOf, mixed, SoundReader, toSamples, type Channels, type Sound, type Span } from "../audio/sound.ts";
import type { SpeakerModels } from "./models.ts";
import {
  FRAME_SECONDS,
  linksOf,
  SILENT,
  soundOf,
  STEP_FRAMES,
  timeOf,
  TurnCutter,
  type Labelling,
  type SpeakerLink,
  type FrameRun,
} from "./cutting.ts";
import { childlikeByPitch, isHigh, isTone, pitchesOf } from "./pitch.ts";

/** A few seconds of one person's unbroken speech. */
export interface SpeakerTurn extends Span {
  /** Of unit length. Like voices point the same way. */
  voice: Float32Array;
  /** The log odds that the speaker is a child. */
  childlike: number;
  /** In decibels, over the right channel. */
  leftLead: number;
}

export interface Segmentation {
  turns: SpeakerTurn[];
  links: SpeakerLink[];
  /** How much sound there proved to be. */
  seconds: number;
}

/** The network hears 10 seconds at once. */
const WINDOW_SECONDS = 10;
/** Each class of its output is a set of speakers. */
const CLASSES = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];
/** Lower than a half, since a quiet child who is missed here is never heard at all. */
const LEAST_SPEECH_SHARE = 0.35;
/** The network knows adults best, and doubts that a toddler is speaking at all. A high voice needs only this share. */
const LEAST_HIGH_SHARE = 0.15;
/** A voice is judged on at least this many seconds, by taking in the sound around a shorter turn. */
const SHORTEST_VOICE = 0.3;

/** Finds where anyone speaks, cut at every pause and change of speaker, and describes each voice. */
export async function findTurns(
  sound: Sound,
  models: SpeakerModels,
  onProgress: (seconds: number) => Promise<void>,
): Promise<Segmentation> {
  const reader = new SoundReader(sound);
  const cutter = new TurnCutter();
  const [turns, runs, labellings]: [SpeakerTurn[], FrameRun[], Labelling[]] = [[], [], []];
  try {
    for (let first = 0, ended = false; !ended; first += STEP_FRAMES) {
      // The window before is kept too, since a turn that ends in this one may have begun there.
      const start = first * FRAME_SECONDS;
      const held = { start: start - WINDOW_SECONDS, end: start + WINDOW_SECONDS };
      const channels = await reader.take(held);
      const window = channels.map((channel) => channel.subarray(-toSamples(WINDOW_SECONDS)));
      const labelling = { first, speakers: await labelFrames(models.segmentation, mixed(window)) };
      labellings.push(labelling);
      ended = reader.duration !== undefined;
      for (const run of cutter.add(labelling, window, ended)) {
        const span = { start: timeOf(run.first), end: Math.min(timeOf(run.last + 1), reader.duration ?? Infinity) };
        if (span.end <= span.start) continue;
        const margin = Math.max(0, SHORTEST_VOICE - (span.end - span.start)) / 2;
        const [from, to] = [span.start - margin - held.start, span.end + margin - held.start].map(toSamples);
        const description = await describeVoice(
          models,
          channels.map((own) => own.subarray(from, to)),
        );
        if (!description) continue;
        turns.push({ ...span, ...description });
        runs.push(run);
      }
      await onProgress(start);
    }
    return { turns, links: linksOf(runs, labellings), seconds: reader.duration! };
  } finally {
    await reader.close();
  }
}

async function labelFrames(network: OnnxNetwork, samples: Float32Array): Promise<Int8Array> {
  const { logits } = await network.run({ input_values: network.tensor("float32", samples, [1, 1, samples.length]) });
  const scores = logits!.data as Float32Array;
  const isHighAt = (frame: number): boolean => isHigh(pitchesOf(soundOf([samples], frame - 1, 3)[0]!));
  return Int8Array.from({ length: scores.length / CLASSES.length }, (_, frame) => {
    const shares = [0, 0, 0];
    for (const [index, speakers] of CLASSES.entries()) {
      for (const speaker of speakers) shares[speaker]! += Math.exp(scores[frame * CLASSES.length + index]!);
    }
    const speech = 1 - Math.exp(scores[frame * CLASSES.length]!);
    const isSpeech = speech >= LEAST_SPEECH_SHARE || (speech >= LEAST_HIGH_SHARE && isHighAt(frame));
    return isSpeech ? positionOfBest(shares) : SILENT;
  });
}

/** There is none in the notes of a toy, which the segmentation network can take for speech. */
async function describeVoice(
  { mel, voices }: SpeakerModels,
  channels: Channels,
): Promise<Omit<SpeakerTurn, keyof Span> | undefined> {
  const samples = mixed(channels);
  const pitches = pitchesOf(samples);
  if (isTone(pitches)) return undefined;
  const { embedding, child } = await voices.run(
    await mel.run({ samples: mel.tensor("float32", samples, [1, 1, samples.length]) }),
  );
  const direction = embedding!.data as Float32Array;
  const length = Math.hypot(...direction);
  // Digital silence has no voice, and gives no numbers.
  const voice = direction.map((value) => value / length || 0);
  // The voice model has heard no child under six, and may take one for an adult.
  const childlike = Math.max((child!.data as Float32Array)[0]! || 0, childlikeByPitch(pitches));
  return { voice, childlike, leftLead: leadOf(channels) };
}

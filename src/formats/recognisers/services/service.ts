// What every recogniser's JSON comes down to. Transcripts and lattices are both made from this.
import { InputError } from "../../../transcript/diagnostics.ts";
import type { RecordedWord } from "../../chat/recording-tiers.ts";
import { asLabel, asNumber, asObjects, isObject, type JsonObject } from "../json-values.ts";
import { logConfidence, readNumber } from "../reading.ts";

export type Time = [number, number];

export interface RecognisedWord extends RecordedWord {
  speaker?: string;
}

/** One way to read a stretch of sound. */
export interface ServiceChoice {
  text: string;
  /** The words as they were said, where `text` has been tidied for show. */
  lexical?: string;
  /** A natural logarithm. Choices with none go by their order. */
  score?: number;
  words: RecognisedWord[];
}

/** A stretch of sound, as the recogniser cut it. */
export interface Stretch {
  choices: ServiceChoice[];
  /** There is one choice, and its words have their own scores and rivals. */
  isWordByWord?: boolean;
  speaker?: string;
  channel?: string;
  /** In milliseconds, as all times are here. */
  time?: Time;
  language?: string;
  /** Somebody else speaks next. */
  endsTurn?: boolean;
  /** The recogniser itself doubted that this is speech. */
  isDoubted?: boolean;
}

/** A stretch, or why that one could not be read. */
export type StretchReading = Stretch | InputError;

/** Reads a response. It gives nothing for another service's. */
export type Service = (response: JsonObject) => StretchReading[] | undefined;

export const isStretch = (reading: StretchReading): reading is Stretch => !(reading instanceof InputError);

export function eachOf(list: unknown, read: (part: JsonObject) => Stretch): StretchReading[] {
  return asObjects(list, "results").map((part) => {
    try {
      return read(part);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
}

/** The services write numbers as numbers, as text, as `1.5s`, or as whole seconds and nanoseconds. */
export function numberOf(value: unknown, name: string): number | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "string") return readNumber(value.replace(/s$/, ""), name);
  if (!isObject(value)) return asNumber(value, name);
  const part = (number: unknown = 0): number => asNumber(typeof number === "string" ? Number(number) : number, name);
  return part(value.seconds) + part(value.nanos) / 1e9;
}

/** The milliseconds in each unit of time that the services use. A tick is 100 nanoseconds. */
export const UNITS = { seconds: 1000, milliseconds: 1, ticks: 1e-4 };
const LATEST_MS = 1e12;

export function timeOf(start: unknown, end: unknown, unit = UNITS.seconds): Time | undefined {
  const [from, to] = [start, end].map((moment) => numberOf(moment, "time"));
  if (from === undefined) return undefined;
  const milliseconds = (moment: number): number => Math.round(Math.min(Math.max(moment * unit, 0), LATEST_MS));
  return [milliseconds(from), milliseconds(Math.max(from, to ?? from))];
}

export function probabilityOf(confidence: unknown): number | undefined {
  const value = numberOf(confidence, "confidence");
  return value !== undefined && value >= 0 && value <= 1 ? value : undefined;
}

export const LEAST_CONFIDENCE = 0.001;

export function scoreOf(confidence: unknown): number | undefined {
  const value = numberOf(confidence, "confidence");
  return value === undefined ? undefined : logConfidence(value, LEAST_CONFIDENCE);
}

export const speakerOf = (label: unknown): string | undefined => asLabel(label, "speaker");

/** Who speaks at a moment, from a list of turns or words. Between two of them, it is the nearer. */
export function speakerFinder(turns: { speaker?: string; time?: Time }[]): (time?: Time) => string | undefined {
  const timed = turns.flatMap(({ speaker, time }) => (time ? { speaker, time } : []));
  timed.sort((one, other) => one.time[0] - other.time[0]);
  return (time) => {
    if (!time) return undefined;
    const middle = (time[0] + time[1]) / 2;
    let [low, high] = [0, timed.length];
    while (low < high) {
      const half = (low + high) >> 1;
      if (timed[half]!.time[0] <= middle) low = half + 1;
      else high = half;
    }
    const [before, after] = [timed[low - 1], timed[low]];
    return (!before || (after && after.time[0] - middle < middle - before.time[1]) ? after : before)?.speaker;
  };
}

import { positionOfBest } from "../../statistics/probability.ts";
import { joined, lengthOf, mixed, SAMPLE_RATE, toSamples, type SoundReader, type Span } from "../audio/sound.ts";

/** Speech by one person. */
export interface Speech extends Span {
  speaker: number;
  /** The channel that this speaker has to themselves, if there is one. */
  channel?: number;
}

/** Speech that lies in a window. Its start and end are the window's, and adding `shift` gives the recording's. */
export interface Placed extends Speech {
  shift: number;
}

/** Up to thirty seconds for Whisper to hear, spliced together so that long silences cost nothing and invite no words. */
export interface Window {
  samples: Float32Array;
  speech: Placed[];
}

/** The speech for a window. Its margins must stay within `bounds`, clear of the speech before and after it. */
export interface WindowPlan {
  speech: Speech[];
  bounds: Span;
}

/** The sound that is kept on each side of speech, in seconds. A pause of up to twice this is kept whole. */
const MARGIN = 0.3;
/** Whisper tends to drop the last words of a window that is quite full. */
const LONGEST_WINDOW = 29;
/** A window is at least this long, if that lets it end at a longer pause. */
const SHORTEST_WINDOW = LONGEST_WINDOW - 7;
/** A longer pause than this is no better a place to end. */
const CLEAR_PAUSE = 0.8;

/** Shares speech among windows, each of which ends at as clear a break as can be found. */
export function planWindows(speech: Speech[]): WindowPlan[] {
  const windows: WindowPlan[] = [];
  for (let first = 0; first < speech.length;) {
    const merits: number[] = [];
    let seconds = 2 * MARGIN;
    for (let index = first; index < speech.length; index++) {
      const [own, next] = [speech[index]!, speech[index + 1]];
      seconds += lengthOf(own);
      if (seconds > LONGEST_WINDOW && merits.length) break;
      const pause = next ? next.start - own.end : Infinity;
      const clearness = next ? Math.min(pause, CLEAR_PAUSE) + (next.speaker === own.speaker ? 0 : 0.2) : Infinity;
      merits.push(seconds / 100 + (seconds < SHORTEST_WINDOW && next ? -1 : clearness));
      seconds += Math.min(pause, 2 * MARGIN);
    }
    const end = first + positionOfBest(merits) + 1;
    const bounds = { start: speech[first - 1]?.end ?? 0, end: speech[end]?.start ?? Infinity };
    windows.push({ speech: speech.slice(first, end), bounds });
    first = end;
  }
  return windows;
}

export async function fillWindow({ speech, bounds }: WindowPlan, reader: Pick<SoundReader, "take">): Promise<Window> {
  const pieces: Float32Array[] = [];
  const placed: Placed[] = [];
  let filled = 0;
  for (const [index, own] of speech.entries()) {
    const [previous, next] = [speech[index - 1], speech[index + 1]];
    const start = Math.max(own.start - MARGIN, previous ? (previous.end + own.start) / 2 : bounds.start);
    const end = Math.min(own.end + MARGIN, next ? (own.end + next.start) / 2 : bounds.end);
    const channels = await reader.take({ start, end });
    pieces.push(own.channel === undefined ? mixed(channels) : channels[own.channel]!);
    const shift = start - filled;
    placed.push({ ...own, start: own.start - shift, end: own.end - shift, shift });
    filled += end - start;
  }
  return { samples: levelled(joined(pieces)), speech: placed };
}

/** A window of just some parts of another. Its shifts lead back to that window's times. */
export function excerpt({ samples }: Window, parts: Speech[]): Promise<Window> {
  const take = async ({ start, end }: Span): Promise<Float32Array[]> => [
    samples.subarray(toSamples(start), toSamples(end)),
  ];
  const mono = parts.map((part) => ({ ...part, channel: undefined }));
  return fillWindow({ speech: mono, bounds: { start: 0, end: samples.length / SAMPLE_RATE } }, { take });
}

const PEAK = 0.5;

/** Turns a quiet recording up. */
function levelled(samples: Float32Array): Float32Array {
  const gain = PEAK / samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 1e-4);
  return gain > 1 ? samples.map((sample) => sample * gain) : samples;
}

import { positionOfBest } from "../../statistics/probability.ts";
import { leadOf, powerOf, SAMPLE_RATE, type Channels } from "../audio/sound.ts";

/** The segmentation network gives 589 frames for a window. Windows overlap by half, and the middle of each is believed. */
const FRAME_SAMPLES = 270;
const FIRST_FRAME_SAMPLE = 360;
export const FRAME_SECONDS = FRAME_SAMPLES / SAMPLE_RATE;
export const STEP_FRAMES = 296;
const MARGIN_FRAMES = 147;
export const SILENT = -1;

const inFrames = (seconds: number): number => Math.round(seconds / FRAME_SECONDS);
const SHORTEST_PAUSE = inFrames(0.25);
const SHORTEST_TURN = inFrames(0.12);
const SHORTEST_CHANGE = inFrames(0.2);
const LONGEST_TURN = inFrames(7);
/** A lead of this many decibels for one channel puts a speaker on that side. */
export const SIDE_LEAD = 5;

export const timeOf = (frame: number): number => (FIRST_FRAME_SAMPLE + frame * FRAME_SAMPLES) / SAMPLE_RATE;

/** Frames of the whole recording, the last among them. */
export interface FrameRun {
  first: number;
  last: number;
}

/** The speaker of each frame of a window. Speakers are numbered afresh in every window. */
export interface Labelling {
  first: number;
  speakers: Int8Array;
}

/** The network's opinion that two turns, which it heard in one window, have one speaker or two. */
export interface SpeakerLink {
  turns: [number, number];
  same: boolean;
}

/** Cuts the frames of one window after another into runs, at pauses and at changes of speaker or of channel. */
export class TurnCutter {
  #next = 0;
  #run: FrameRun | undefined;
  /** The power around each frame since the run began. */
  #powers: number[] = [];
  #side = 0;

  /** Gives the runs that end in this window. */
  *add(labelling: Labelling, window: Channels, isLast: boolean): Generator<FrameRun> {
    const { first, speakers } = labelling;
    const end = first + (isLast ? speakers.length : MARGIN_FRAMES + STEP_FRAMES);
    let speaker = this.#run && mainSpeaker(labelling, { ...this.#run, first: this.#run.last - SHORTEST_CHANGE });
    for (; this.#next < end; this.#next++) {
      const frame = this.#next;
      const own = speakers[frame - first]!;
      if (own === SILENT) {
        if (this.#run && frame - this.#run.last >= SHORTEST_PAUSE) yield* this.#close();
      } else {
        const takesOver =
          own !== speaker && own === mainSpeaker(labelling, { first: frame, last: frame + SHORTEST_CHANGE });
        const changesSide = this.#changesSide(soundOf(window, frame - first, SHORTEST_CHANGE));
        if ((takesOver && speaker !== SILENT) || changesSide) yield* this.#close();
        if (takesOver || !this.#run) speaker = own;
        this.#run = { first: this.#run?.first ?? frame, last: frame };
      }
      if (!this.#run) continue;
      this.#powers.push(soundOf(window, frame - first - 2, 5).reduce((sum, channel) => sum + powerOf(channel), 0));
      if (this.#run.last - this.#run.first >= LONGEST_TURN) yield this.#splitAtQuietest(this.#run);
    }
    if (isLast) yield* this.#close();
  }

  #changesSide(sound: Channels): boolean {
    const lead = leadOf(sound);
    if (Math.abs(lead) < SIDE_LEAD) return false;
    const before = this.#side;
    this.#side = Math.sign(lead);
    return before === -this.#side;
  }

  *#close(): Generator<FrameRun> {
    if (this.#run && this.#run.last - this.#run.first >= SHORTEST_TURN) yield this.#run;
    this.#run = undefined;
    this.#powers = [];
  }

  /** The quietest moment in the later part of a long run is likely to lie between two words. */
  #splitAtQuietest({ first, last }: FrameRun): FrameRun {
    const earliest = Math.round(LONGEST_TURN / 3);
    const length = earliest + positionOfBest(this.#powers.slice(earliest, -SHORTEST_PAUSE).map((power) => -power));
    this.#run = { first: first + length, last };
    this.#powers = this.#powers.slice(length);
    return { first, last: first + length - 1 };
  }
}

export function soundOf(window: Channels, frame: number, frames: number): Channels {
  const start = Math.max(0, FIRST_FRAME_SAMPLE + frame * FRAME_SAMPLES);
  return window.map((channel) => channel.subarray(start, start + frames * FRAME_SAMPLES));
}

/** Who speaks in most of a run's frames. Frames outside the window have no say. */
function mainSpeaker({ first, speakers }: Labelling, run: FrameRun): number {
  const counts = [0, 0, 0];
  for (const speaker of speakers.subarray(Math.max(0, run.first - first), Math.max(0, run.last + 1 - first))) {
    if (speaker !== SILENT) counts[speaker]!++;
  }
  return counts.some(Boolean) ? positionOfBest(counts) : SILENT;
}

/** A link for each two runs that a window heard enough of. */
export function linksOf(runs: FrameRun[], labellings: Labelling[]): SpeakerLink[] {
  const links: SpeakerLink[] = [];
  let earliest = 0;
  for (const labelling of labellings) {
    const end = labelling.first + labelling.speakers.length;
    while (earliest < runs.length && runs[earliest]!.last < labelling.first) earliest++;
    const heard: { turn: number; speaker: number }[] = [];
    for (let turn = earliest; turn < runs.length && runs[turn]!.first < end; turn++) {
      const { first, last } = runs[turn]!;
      const frames = Math.min(last, end) - Math.max(first, labelling.first);
      const speaker = mainSpeaker(labelling, runs[turn]!);
      if (speaker === SILENT || frames < Math.min(last - first, inFrames(1))) continue;
      for (const other of heard) links.push({ turns: [other.turn, turn], same: other.speaker === speaker });
      heard.push({ turn, speaker });
    }
  }
  return links;
}

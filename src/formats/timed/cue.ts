import type { RecordedWord } from "../chat/recording-tiers.ts";
import type { Written } from "../reading.ts";

/** A timed stretch of one speaker's talk, on one line with single spaces. */
export interface Cue extends Pick<Written, "speaker" | "line" | "text" | "time" | "language"> {
  /** The speaker changes here, though the new one may have no name. */
  newTurn?: boolean;
  words?: RecordedWord[];
  /** The recogniser itself doubted that this is speech. */
  isDoubted?: boolean;
}

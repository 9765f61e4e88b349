// What ELAN and Praat have in common: named tiers of stretches of time, each with some text.
import type { Facts } from "./facts.ts";

export interface Annotation {
  text: string;
  /** Start and end in milliseconds. */
  time: [number, number];
}

export interface AnnotationTier {
  name: string;
  /** The name of the tier that this one depends on. */
  parent?: string;
  participant?: string;
  language?: string;
  /** It holds moments, or codes from a fixed list. Neither is talk. */
  isCoded?: boolean;
  /** Its annotations divide those of its parent, as words do an utterance. */
  subdivides?: boolean;
  annotations: Annotation[];
}

export interface TieredFile {
  tiers: AnnotationTier[];
  /** What Utterly knew of the transcript that tiers have no place for. Only its own files have this. */
  facts?: Facts;
}

export const byStart = (one: Annotation, other: Annotation): number => one.time[0] - other.time[0];

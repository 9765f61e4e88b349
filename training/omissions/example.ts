import type { Slot } from "../../src/omissions/tagger/labels.ts";
import type { Passage } from "../../src/omissions/tagger/passage.ts";

/** The labels that may be right in a slot, with `|` between them and `*` for any letters: `third|past`, `article:*`. */
export type Target = string;

/** Nobody said whether anything is wrong here. */
export const UNKNOWN: Target = "*";
/** Something is wrong here, and nobody said what. */
export const SOMETHING: Target = "?*";

export type Targets = Partial<Record<Slot, Target>>;

export const SOURCES = [
  "simulated",
  "marks",
  "eisenberg-guo",
  "grammaticality",
  "written",
  "model-labelled",
  "unlabelled",
] as const;

export interface Example {
  source: (typeof SOURCES)[number];
  passage: Passage;
  /** For each word and then for the ending. A slot that is not given is adult. */
  targets: Targets[];
  /** Where people only judged the whole utterance: the slots that are wrong at some word, or `any` of them. */
  faults?: (Slot | "any")[];
  /** A child said it and nobody checked it, so it may have errors besides its targets. */
  unchecked?: boolean;
  /** The Penn tag and relation of each word. Predicting them on the side teaches the network some syntax. */
  syntax?: [tag: string, relation: string][];
  /** Its part in cross-validation. */
  fold?: number;
}

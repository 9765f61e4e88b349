import type { Lattice } from "../../transcript/lattice/lattice.ts";
import { firstChoice, spellingsOf } from "../../transcript/lattice/paths.ts";
import { keysOf } from "../words.ts";
import { wordConstraint, type Constraint } from "./constraint.ts";

const wordsHeard = (lattice: Lattice): string[] => keysOf(spellingsOf(firstChoice(lattice)));

/** Each word earns 1. That offsets what the language models charge for any word, which would favour dropping some. */
export const lengthConstraint = wordConstraint("length", () => 1);

/** How a path so far compares with the first choice. */
interface Tally {
  heard: ReadonlySet<string>;
  /** How many more words it has, which starts below 0. */
  extra: number;
  /** How many of its words the first choice lacks. */
  others: number;
}

/** A reader of print often runs words together or breaks them, so its number of words is no guide. */
function tallyConstraint(name: string, scoreOf: (tally: Tally) => number): Constraint<Tally | undefined> {
  return {
    name,
    start(lattice) {
      const heard = wordsHeard(lattice);
      return lattice.spelt ? undefined : { heard: new Set(heard), extra: -heard.length, others: 0 };
    },
    next: (tally, word) => ({
      state: tally && {
        heard: tally.heard,
        extra: tally.extra + 1,
        others: tally.others + (tally.heard.has(word) ? 0 : 1),
      },
      score: 0,
    }),
    finish: (tally) => (tally ? scoreOf(tally) : 0),
  };
}

/** The extra words that come from hearing one word as two, as `when is` for `wins`. */
const splitsIn = ({ extra, others }: Tally): number => Math.max(0, Math.min(extra, others - extra));

/** Each word that is simply added to the first choice costs 1, so that a longer path does not gain by its length. */
export const paddingConstraint = tallyConstraint("padding", (tally) => splitsIn(tally) - Math.max(0, tally.extra));

// A recogniser that is lost breaks a word into shorter ones. So each split costs 1, and hearing two words as one earns 1.
export const splitConstraint = tallyConstraint("splits", (tally) => 0 - splitsIn(tally));
export const joinConstraint = tallyConstraint("joins", ({ extra, others }) => Math.max(0, Math.min(-extra, others)));

/**
 * Each word costs 1 where the recogniser heard none. Language models learn from sentences, so they prefer any to silence,
 * but only the sound can tell whether something was said.
 */
export const silenceConstraint: Constraint<boolean> = {
  name: "silence",
  start: (lattice) => !wordsHeard(lattice).length,
  next: (silent) => ({ state: silent, score: silent ? -1 : 0 }),
  key: () => 0,
};

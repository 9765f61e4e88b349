import type { ScoreName } from "../list.ts";
import type { ReferenceCandidate, ReferenceGroup } from "./group.ts";

// What the composite is made of. docs/reference-groups.md gives the reasons and the figures behind each choice.

const THREE_YEARS = 36;
/**
 * A toddler leaves out words as a matter of course, and how many depends on who wrote them down. Accuracy comes in over
 * these months before three, so that a birthday does not overturn a verdict.
 */
const PHASE_IN_MONTHS = 3;
const ACCURACY: ScoreName[] = ["well_formed_percent", "finite_verb_percent"];

/** At these shares of one-word utterances, the composite is all of full sentences and all of the usual parts. */
const ONE_WORD_SHARES = { few: 0.1, usual: 0.2 };

/** 0 at one end, 1 at the other, and evenly between, so that no month or utterance overturns a verdict. */
const ramp = (value: number, zeroAt: number, oneAt: number): number =>
  Math.min(1, Math.max(0, (value - zeroAt) / (oneAt - zeroAt)));

const pastToddlerhood = (ageMonths = 0): number => ramp(ageMonths, THREE_YEARS - PHASE_IN_MONTHS, THREE_YEARS);

/** How much a part counts, from 0 to 1. */
export const weightOf = (part: ScoreName, ageMonths: number): number =>
  ACCURACY.includes(part) ? pastToddlerhood(ageMonths) : 1;

/**
 * How far a sample lacks one-word answers, from 0 to 1. Open questions, or a typist who skips each `yes`, raise every
 * score that is per utterance. The bundled conversations, which state their ages, are full of such answers.
 */
export function lackOfReplies({ oneWordShare = 1 }: ReferenceCandidate, { ages, task }: ReferenceGroup): number {
  return ages && task === "conversation" ? ramp(oneWordShare, ONE_WORD_SHARES.usual, ONE_WORD_SHARES.few) : 0;
}

/**
 * How much of the composite rests on full sentences alone, from 0 to 1. In a toddler, having few one-word utterances is
 * itself the skill. A child who speaks in phrases has no sentences to judge.
 */
export function weightOfSentences(sample: ReferenceCandidate, group: ReferenceGroup): number {
  const { mlu_sentences, subordination_index, well_formed_percent } = sample.profile;
  const hasSentences = ![mlu_sentences, subordination_index, well_formed_percent].includes(undefined);
  return hasSentences ? lackOfReplies(sample, group) * pastToddlerhood(sample.ageMonths) : 0;
}

/** The sets of parts that a sample is judged by, each with its share of the composite. */
export function blendOf(sample: ReferenceCandidate, group: ReferenceGroup): { parts: ScoreName[]; share: number }[] {
  const accuracy = pastToddlerhood(sample.ageMonths) ? ACCURACY : [];
  // A group that an earlier version saved has only the ratio.
  const vocabulary = group.samples.some(({ profile }) => profile.ndw_20) ? "ndw_20" : "mattr";
  const usual: ScoreName[] = ["mlu_words", vocabulary, "clauses_per_utterance", ...accuracy];
  const ofSentences: ScoreName[] = ["mlu_sentences", "subordination_index", ...accuracy];
  const weight = weightOfSentences(sample, group);
  return [
    { parts: usual, share: 1 - weight },
    { parts: ofSentences, share: weight },
  ].filter(({ share }) => share > 0);
}

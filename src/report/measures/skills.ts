import type { Measurement, ScoreName } from "../../measures/index.ts";
import { isBelowRange } from "../../measures/reference/compare.ts";
import { list } from "./format.ts";

/** The skill that each part of the composite stands for, in a clinician's words and in a parent's. */
const SKILLS: Partial<Record<ScoreName, [clinical: string, plain: string]>> = {
  mlu_words: ["utterance length", "sentence length"],
  mlu_sentences: ["the length of full sentences", "sentence length"],
  ndw_20: ["vocabulary", "range of words"],
  mattr: ["vocabulary", "range of words"],
  clauses_per_utterance: ["use of clauses", "building sentences"],
  subordination_index: ["use of complex sentences", "joining ideas"],
  well_formed_percent: ["grammatical accuracy", "correct grammar"],
  finite_verb_percent: ["marking tense", "endings on action words"],
};

export const skillNames = (parts: ScoreName[]): string => list(parts.map((part) => SKILLS[part]![0]));
export const plainSkills = (parts: ScoreName[]): string => list(parts.map((part) => SKILLS[part]![1]));

/** The parts of the composite that are below the peers' range, and those that are not. */
export function skillsOf({ comparison, scores }: Measurement): { weak: ScoreName[]; usual: ScoreName[] } {
  const { parts: all = [], standings = {} } = comparison ?? {};
  // A composite may rest on both measures of length, and the words for it must not be both praised and faulted.
  const parts = all.filter((part) => part !== "mlu_words" || !all.includes("mlu_sentences"));
  const isLow = (part: ScoreName): boolean => isBelowRange(standings[part]!.z);
  // Where peers are nearly perfect, one slip in a short sample is below their range, and yet shows no weakness.
  const isOneSlip = (part: ScoreName): boolean =>
    part.endsWith("_percent") && scores[part].evidence.filter(({ count }) => !count).length === 1;
  // Many three-year-olds use no complex sentence, so a child can be within their range and yet show no such skill.
  const isUnseen = (part: ScoreName): boolean => part === "subordination_index" && standings[part]!.value <= 1;
  return {
    weak: parts.filter((part) => isLow(part) && !isOneSlip(part)),
    usual: parts.filter((part) => !isLow(part) && !isUnseen(part)),
  };
}

// A labelled dialogue, and what can be counted in it.
import type { Participant } from "../transcript/model.ts";
import { estimateExpertise, SATISFACTION, type Expertise } from "./expertise.ts";
import type { ActScheme } from "./schemes.ts";

export interface LabelledUtterance {
  line: number;
  speaker: string;
  text: string;
  /** Absent where the utterance is damaged, foreign or a silent action, or where people's codes were wanted and it has none. */
  act?: string;
  /** Nothing is said in it. */
  silent?: boolean;
  /** The probability that a predicted act is right. */
  confidence?: number;
  /** The act of each sentence, where a typed line holds several. `act` is then that of the main one. */
  sentences?: { act: string; confidence: number }[];
  source?: "model" | "human";
  /** Only in the `help` scheme. */
  topic?: string;
}

/** Plain data, with none of the transcript's bulk. */
export interface LabelledDialogue {
  name: string;
  scheme: ActScheme;
  participants: Participant[];
  utterances: LabelledUtterance[];
}

export const isSpeaker = (code: string, wanted: string): boolean => code.toLowerCase() === wanted.toLowerCase();

/** An act for each sentence. */
export const actsOf = ({ act, sentences }: LabelledUtterance): (string | undefined)[] =>
  sentences?.map((own) => own.act) ?? [act];

export function speakersOf({ utterances }: LabelledDialogue): string[] {
  return [...new Set(utterances.map(({ speaker }) => speaker))];
}

/**
 * A dialogue's intentions in order, or one speaker's, each then paired with that speaker's next. An utterance whose
 * intention is unknown leaves a gap. An uncoded silent action has no intention, and leaves none.
 */
export function intentionsOf({ utterances }: LabelledDialogue, speaker?: string): (string | undefined)[] {
  return utterances
    .filter((own) => speaker === undefined || isSpeaker(own.speaker, speaker))
    .filter(({ act, silent }) => act ?? !silent)
    .flatMap(actsOf);
}

/** The expertise of each speaker who has a ranked intention. Only the `help` scheme has any. */
export function expertiseOf({ utterances }: LabelledDialogue, only?: string): (Expertise & { speaker: string })[] {
  const moves = new Map<string, { intention: string; topic: string }[]>();
  for (const { speaker, act = "", topic = "" } of utterances) {
    if (!SATISFACTION.has(act) || (only !== undefined && !isSpeaker(speaker, only))) continue;
    if (!moves.has(speaker)) moves.set(speaker, []);
    moves.get(speaker)!.push({ intention: act, topic });
  }
  return [...moves].map(([speaker, own]) => ({ speaker, ...estimateExpertise(own) }));
}

// Sorts dialogues into the groups that are graphed and compared.
import { groupBy } from "../statistics/groups.ts";
import { intentionsOf, isSpeaker, type LabelledDialogue, type LabelledUtterance } from "./dialogues.ts";
import type { IntentionGroup } from "./comparison.ts";
import { isChild } from "./schemes.ts";

export interface Grouping {
  /** `dialogue`, `speaker`, `folder`, or a detail of the speaker such as `group` or `sex`. Without it, all are one group. */
  by?: string;
  /** Count only this speaker's intentions. */
  speaker?: string;
}

export const UNSTATED = "(not stated)";

function nameOf(dialogue: LabelledDialogue, { by, speaker }: Grouping): string {
  const { name, participants } = dialogue;
  if (by === undefined) return "all";
  if (by === "dialogue") return name;
  if (by === "folder") return name.split(/[/\\]/).at(-2) ?? ".";
  // A file's group is its speaker's: the one who was asked for, or else the child, or else the first to have one.
  const asked = participants.filter(({ code }) => speaker !== undefined && isSpeaker(code, speaker));
  const values = [...asked, ...participants.filter(isChild), ...participants].map(({ sex, role, details }) =>
    new Map(Object.entries({ ...details, sex, role })).get(by),
  );
  return values.find(Boolean) ?? UNSTATED;
}

function utterancesBySpeaker({ utterances }: LabelledDialogue): Iterable<LabelledUtterance[]> {
  return groupBy(utterances, ({ speaker }) => speaker.toLowerCase()).values();
}

/** The groups, in the order that they first appear. Each has one sequence for each of its dialogues. */
export function groupIntentions(dialogues: readonly LabelledDialogue[], grouping: Grouping = {}): IntentionGroup[] {
  const groups = new Map<string, IntentionGroup>();
  function add(name: string, sequence: (string | undefined)[]): void {
    if (!sequence.length) return;
    const key = grouping.by === "dialogue" ? name : name.toLowerCase();
    if (!groups.has(key)) groups.set(key, { name, sequences: [] });
    groups.get(key)!.sequences.push(sequence);
  }
  const { by, speaker } = grouping;
  for (const dialogue of dialogues) {
    if (by !== "speaker") {
      add(nameOf(dialogue, grouping), intentionsOf(dialogue, speaker));
      continue;
    }
    for (const utterances of utterancesBySpeaker(dialogue)) {
      const code = utterances[0]!.speaker;
      if (speaker === undefined || isSpeaker(code, speaker))
        add(code || UNSTATED, intentionsOf({ ...dialogue, utterances }));
    }
  }
  return [...groups.values()];
}

// From what a typed file or a table says that each speaker said, to a transcript's utterances.
import type { Transcript, Utterance } from "../transcript/model.ts";
import { RECOGNISED, TYPED } from "../transcript/provenance.ts";
import { childName } from "./facts.ts";
import type { Decisions } from "./layout/decisions.ts";
import { withRemarksSetAside } from "./layout/remarks.ts";
import type { Stamp } from "./layout/times.ts";
import { clockNote, insertNotes } from "./notes.ts";
import { addUtterance, type Written } from "./reading.ts";
import { Speakers } from "./speakers.ts";
import type { Cue } from "./timed/cue.ts";
import { withCues } from "./timed/cues.ts";
import { readTyped } from "./typed.ts";

export interface TypedTurn extends Pick<Written, "line" | "text" | "tiers" | "id"> {
  /** As it was typed. */
  label: string;
  stamp?: Stamp | undefined;
}

/**
 * Returns the people behind the labels. A start and an end become the utterance's time. A start alone says nothing of
 * its length, so it is a clock line.
 */
export function addTurns(transcript: Transcript, typed: TypedTurn[], decisions: Decisions): Speakers {
  const speakers = new Speakers(typed.map(({ label }) => label));
  if (transcript.provenance === RECOGNISED && typed[0]?.stamp?.end !== undefined) {
    Object.assign(transcript, withCues(transcript, asCues(typed, speakers), decisions));
    return speakers;
  }
  const name = childName(transcript.headers) ?? "";
  const turns = transcript.provenance === TYPED ? withRemarksSetAside(typed, name, decisions) : typed;
  const hasParentheses = turns.some(({ text }) => text.includes("("));
  const parentheses = hasParentheses
    ? decisions.decide("parentheses", { subject: "Words in parentheses", value: "mixed" })
    : undefined;
  const clocks = [];
  const read = (text: string): Partial<Utterance> => readTyped(text, parentheses);
  for (const { label, line, text, stamp, tiers = [], id } of turns) {
    const speaker = speakers.participant(label).code;
    const utterance = addUtterance(transcript, { speaker, line, text, tiers }, read);
    if (id) utterance.id = id;
    if (stamp?.end !== undefined) utterance.time = [stamp.start, stamp.end];
    else if (stamp) clocks.push(clockNote(stamp.start, line));
  }
  insertNotes(transcript, clocks);
  return speakers;
}

/** A recogniser cuts its lines as it does captions, with no regard for sentences. One may take several lines. */
function asCues(turns: TypedTurn[], speakers: Speakers): Cue[] {
  const cues: Cue[] = [];
  for (const { label, line, text, stamp } of turns) {
    const speaker = speakers.participant(label).code;
    const open = cues.at(-1);
    if (!stamp && open?.speaker === speaker) open.text += ` ${text}`;
    else cues.push({ speaker, line, text, time: stamp && [stamp.start, stamp.end ?? stamp.start] });
  }
  return cues;
}

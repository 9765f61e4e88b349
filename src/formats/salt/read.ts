import { CODED } from "../../transcript/provenance.ts";
import { InputError } from "../../transcript/diagnostics.ts";
import type { LayoutChoices } from "../../transcript/layout.ts";
import type { Header, Participant, Transcript } from "../../transcript/model.ts";
import { applyHeaders } from "../headers.ts";
import { Decisions } from "../layout/decisions.ts";
import { CLOCK } from "../layout/times.ts";
import { addUtterance, emptyTranscript, linesOf, oneLine, type Line } from "../reading.ts";
import { Speakers, roleOf, TARGET_CHILD } from "../speakers.ts";
import { headersIn } from "../header-lines.ts";
import { readSaltUtterance } from "./utterance.ts";

/** Speakers, information, comments, and clock times (which Word may dash) and pauses. */
const SIGIL = /^(?:[$+=:;]|[-–](?=\s*[\d:]))/;
const LABEL = /^(?:(\p{L}[\p{L}\d]{0,19}):|([\p{L}\d])(?=\s|$))/u;
const NAME_AS_LABEL = /^(\p{Lu}\p{L}{1,19})(?=\s)/u;
/** Transcribing programs put the time before a line, where SALT gives it a line of its own. */
const STAMPED = new RegExp(String.raw`^[[(]?(${CLOCK})[\])]?\s+(?=\p{Lu}\p{L}*:?\s)`, "u");
const ENDED = /[.?!~^>}]["”)]*(?:\s*\[[^[\]]*\])*$/;
/** A form's own lines, such as `Child: Ann Lee`, may stand above the line of speakers. */
const MOST_LINES_ABOVE = 20;

/** A logical line. It has a sigil, a speaker's label or, if it is stray text, neither. */
interface Entry extends Line {
  sigil?: string;
  label?: string;
}

export function readSalt(source: string, name = "transcript", { layout }: { layout?: LayoutChoices } = {}): Transcript {
  const transcript = emptyTranscript(name, "salt", { notation: "salt", provenance: CODED });
  const lines = linesOf(source).filter(({ text }) => text.trim() && text.trim() !== "@UTF8");
  const speakers = new Speakers();
  const declared = declaredSpeakers(lines, speakers);

  for (const { sigil, label, text, line } of entriesIn(lines, declared)) {
    const last = transcript.utterances.at(-1);
    if (label) {
      const speaker = (declared.get(label.toLowerCase()) ?? speakers.participant(label)).code;
      addUtterance(transcript, { speaker, line, text }, readSaltUtterance);
    } else if (sigil === "+") {
      transcript.headers.push(information(text, line));
    } else if (!sigil) {
      if (last) addUtterance(transcript, { speaker: speakers.participant("").code, line, text }, refuseStrayLine);
      else for (const header of headersIn(text, line)) transcript.headers.push(header);
    } else if (sigil === "$") {
      transcript.headers.push({ name: "Speakers", value: text, line });
    } else {
      const remark = sigil === "=" ? text : `${/[:;]/.test(sigil) ? "pause" : "time"} ${text}`.trim();
      if (!last) transcript.headers.push({ name: "Comment", value: remark, line });
      else if (last.tiers[0]) last.tiers[0].text += `; ${remark}`;
      else last.tiers.push({ name: "com", text: remark, line });
    }
  }
  if (lines.length && !declared.size && !transcript.utterances.length) {
    throw new InputError(
      "The file is not SALT: no line begins with a speaker's initial.",
      "Name its format with --from.",
    );
  }
  transcript.participants = speakers.list();
  applyHeaders(transcript, new Decisions(layout));
  return transcript;
}

function refuseStrayLine(): never {
  throw new InputError(
    "This line has no speaker, and the entry above it has ended.",
    "Begin it with the speaker's initial, or with = if it is a comment.",
  );
}

/** The people on the `$` line, by initial and by name. The first is the target, unless another is called the child. */
function declaredSpeakers(lines: Line[], speakers: Speakers): Map<string, Participant> {
  const listed = lines.find(({ text }) => text.trimStart().startsWith("$"))?.text.replace("$", "") ?? "";
  const names = listed.split(/[,;]/).map(oneLine).filter(Boolean);
  const childIsNamed = names.some((name) => roleOf(name) === TARGET_CHILD);
  const declared = new Map<string, Participant>();
  for (const [index, name] of names.entries()) {
    const initial = [...name][0]!.toUpperCase();
    const participant = speakers.participant(declared.has(initial.toLowerCase()) ? name : initial);
    participant.name = name;
    participant.role = index || childIsNamed ? (roleOf(name) ?? "Participant") : TARGET_CHILD;
    for (const key of [participant.code, name]) declared.set(key.toLowerCase(), participant);
  }
  return declared;
}

function entriesIn(lines: Line[], declared: Map<string, Participant>): Entry[] {
  const entries: Entry[] = [];
  const speakersAt = lines.slice(0, MOST_LINES_ABOVE).findIndex(({ text }) => text.trimStart().startsWith("$"));
  for (const [index, { text: written, line }] of lines.entries()) {
    const [stamp = "", clock] = STAMPED.exec(written) ?? [];
    if (clock) entries.push({ sigil: "-", text: clock, line: line - 1 });
    const text = written.slice(stamp.length).trim();
    const last = entries.at(-1);
    const unfinished = !!last?.label && !ENDED.test(lines[index - 1]!.text.trimEnd().slice(-80));
    const sigil = SIGIL.exec(text)?.[0];
    const named = unfinished ? null : NAME_AS_LABEL.exec(text);
    const match = named && declared.has(named[1]!.toLowerCase()) ? named : LABEL.exec(text);
    const [prefix = "", word, initial] = match ?? [];
    const label = word ?? initial ?? "";
    // A wrapped line may begin with "I" or "A".
    const plausible = word
      ? !!roleOf(word) || word.length === 1
      : /[A-Z]/.test(label) && !(unfinished && /[AI]/.test(label));
    if (sigil) entries.push({ sigil, text: text.slice(1).trim(), line });
    else if (index < speakersAt && !ENDED.test(text.slice(-80))) entries.push({ text, line });
    else if (declared.has(label.toLowerCase()) || (plausible && (last || !declared.size))) {
      entries.push({ label, text: text.slice(prefix.length).trim(), line });
    } else if (last && (unfinished || /^\s/.test(written) || last.sigil === "=" || last.sigil === "+"))
      last.text += ` ${text}`;
    else entries.push({ text, line });
  }
  return entries;
}

/** `CA: 4;3`, or in older files `DOB is 7/15/77.`, or free text. */
function information(text: string, line: number): Header {
  const [, name, value] = /^([^:]{1,30}):(.*)$/s.exec(text) ?? /^(DOB|DOE|CA)\s(?:is )?(.*)$/is.exec(text) ?? [];
  return name ? { name: name.trim(), value: value!.trim(), line } : { name: "Comment", value: text, line };
}

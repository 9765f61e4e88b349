import { InputError } from "../../transcript/diagnostics.ts";
import type { Transcript } from "../../transcript/model.ts";
import { RECOGNISED, TYPED } from "../../transcript/provenance.ts";
import { childName } from "../facts.ts";
import { headersIn } from "../header-lines.ts";
import { applyHeaders } from "../headers.ts";
import { Decisions, quoted } from "../layout/decisions.ts";
import { withHiddenSpeakers } from "../layout/dialogue.ts";
import { addLabels } from "../layout/labels.ts";
import type { TypedLine } from "../layout/lines.ts";
import type { ValueOf } from "../layout/topics.ts";
import { addNotes, headingNote, isFromService, noteIn, showNotes } from "../notes.ts";
import { emptyTranscript, linesOf, type Line } from "../reading.ts";
import { addTurns, type TypedTurn } from "../turns.ts";
import { markAsides, markNote } from "./asides.ts";
import { CHECKED, takeComments } from "./comments.ts";
import { markIdentifiers } from "./identifiers.ts";
import { withoutMargins } from "./margins.ts";
import { preambleLength } from "./preamble.ts";
import { withOneTurnEach } from "./run-ins.ts";
import { withPlainHeadings } from "./teams-pane.ts";
import { settleContent, settleUnlabelled } from "./unlabelled.ts";
import { mayRunOn, wrapTest, type WrapTest } from "./wrapping.ts";

/** Only a recogniser puts an arrow between a line's times, or numbers its speakers like this. */
const FROM_A_RECOGNISER = /^\W{0,2}\d[\d:.,s]{2,15} ?-{1,2}> ?\d|\bSPEAKER_\d\d\b/;

/** Reads one utterance a line, with an optional `Speaker:`, and the ways in which typists and programs depart from that. */
export function readText(source: string, name = "transcript"): Transcript {
  const transcript = emptyTranscript(name, "text");
  return withTypedLines(transcript, takeComments(linesOf(source), transcript), new Decisions());
}

export function withTypedLines(transcript: Transcript, typed: Line[], decisions: Decisions): Transcript {
  if (typed.some(({ text }) => text.includes("\0"))) {
    throw new InputError("The file is not plain text.", "Save it as UTF-8 text or as .docx.");
  }
  const isChecked = ({ text }: Line): boolean => CHECKED.test(text.slice(-40));
  const checked = new Set(typed.filter(isChecked).map(({ line }) => line));
  const unmarked = typed.map((own) => (checked.has(own.line) ? { ...own, text: own.text.replace(CHECKED, "") } : own));
  const lines = withOneTurnEach(withoutMargins(withPlainHeadings(unmarked), decisions));

  const style = markLabelsAndNotes(lines, decisions);
  const preamble = takePreamble(lines, transcript, decisions);
  const body = lines.slice(preamble.length);
  const child = childName(transcript.headers);
  markIdentifiers(
    body.filter(({ line }) => decisions.chosenLine(line) !== "talk"),
    preamble,
  );
  settleLabels(body, decisions);
  settleContent(body, child, decisions);
  const wraps = settleWrapping(body, decisions);
  // A recogniser writes no stage directions.
  if (style !== "heading") markAsides(body, child, wraps, decisions);
  settleUnlabelled(body, wraps, decisions);
  const notes = body.map(({ note }) => note).filter((note) => note !== undefined);
  showNotes([...preamble, ...body], decisions);
  addNotes(transcript, notes);

  const isRecognised = style === "heading" || typed.some(showsRecogniser);
  if (isRecognised && transcript.provenance === TYPED) transcript.provenance = RECOGNISED;
  const speakers = addTurns(transcript, withHiddenSpeakers(turnsIn(body, wraps, decisions), decisions), decisions);
  for (const utterance of transcript.utterances) if (checked.has(utterance.line)) utterance.checked = true;
  transcript.participants = speakers.list();
  applyHeaders(transcript, decisions);
  return transcript;
}

const showsRecogniser = ({ text }: Line): boolean => FROM_A_RECOGNISER.test(text) || isFromService(text);

/** Returns the file's style of label. A heading is a note, unless it turns out to be a label. */
function markLabelsAndNotes(lines: TypedLine[], decisions: Decisions): ValueOf<"labels"> {
  markKeyedNotes(lines, decisions);
  const rest = lines.filter(({ note }) => !note);
  const style = addLabels(rest, decisions);
  for (const line of rest) {
    const isNote = line.isHeading && !line.label && !decisions.chosenLine(line.line);
    if (isNote) line.note = headingNote(line.whole, line.line);
  }
  return style;
}

/** `Age: 4;3` and `Note: shy` look like turns, so they are set aside before labels are looked for. */
function markKeyedNotes(lines: TypedLine[], decisions: Decisions): void {
  for (const line of lines) {
    const note = noteIn(line.whole, line.line);
    const isOverruled =
      decisions.chosenLine(line.line) === "talk" ||
      (note && (decisions.chosen("label", [note.name]) ?? "note") !== "note");
    if (!isOverruled) line.note = note;
    if (decisions.chosenLine(line.line) === "note") markNote(line);
  }
}

/** Makes headers of the lines above the talk, and returns those lines. */
function takePreamble(lines: TypedLine[], transcript: Transcript, decisions: Decisions): TypedLine[] {
  const inferred = preambleLength(lines);
  const firstTalk = lines.findIndex(
    ({ line }, index) => (decisions.chosenLine(line) ?? (index < inferred ? "note" : "talk")) === "talk",
  );
  const length = firstTalk < 0 ? lines.length : firstTalk;
  for (const line of lines.slice(0, Math.max(length, inferred)))
    if (decisions.chosenLine(line.line) !== "talk") markNote(line);
  const preamble = lines.slice(0, length);
  transcript.headers = [...transcript.headers, ...preamble.flatMap(({ whole, line }) => headersIn(whole, line))];
  return preamble;
}

/** Shows each label in the layout, and makes notes of the lines whose label the user says is no speaker's. */
function settleLabels(lines: TypedLine[], decisions: Decisions): void {
  const values = new Map<string, string>();
  for (const line of lines) {
    const { label } = line;
    if (!label) continue;
    const key = label.toLowerCase();
    const part = { about: [label], subject: `The label ${quoted(label)}` };
    if (!values.has(key)) values.set(key, decisions.decide("label", { ...part, value: "speaker" }));
    if (values.get(key) === "note") markNote(line);
  }
}

function settleWrapping(lines: TypedLine[], decisions: Decisions): WrapTest {
  const inferred = wrapTest(lines);
  const wrapsAny = (test: WrapTest): boolean =>
    lines.some((line, index) => index && !line.note && test(lines[index - 1]!, line));
  if (!wrapsAny(mayRunOn)) return inferred;
  const value = decisions.decide("wrapping", { subject: "Line breaks", value: wrapsAny(inferred) ? "join" : "keep" });
  if (value === "keep") return () => false;
  return wrapsAny(inferred) ? inferred : mayRunOn;
}

/** A line with no label is the last speaker's: the rest of a wrapped line, or else a new utterance. */
function turnsIn(lines: TypedLine[], wraps: WrapTest, decisions: Decisions): TypedTurn[] {
  const isTimed =
    lines.some(({ stamp, note }) => stamp && !note) &&
    decisions.decide("times", { subject: "Times", value: "seconds" }) !== "none";
  const turns: TypedTurn[] = [];
  let label = "";
  let stamp: TypedTurn["stamp"];
  for (const [index, current] of lines.entries()) {
    const { text, line, note } = current;
    if (note) continue;
    label = current.label ?? label;
    if (isTimed) stamp = current.stamp ?? stamp;
    if (!text) continue;
    const above = lines[index - 1];
    if (above && !above.note && wraps(above, current)) turns.at(-1)!.text += ` ${text}`;
    else turns.push({ label, line, text, stamp });
    stamp = undefined;
  }
  return turns;
}

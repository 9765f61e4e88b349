// Lines among the talk that have no label and that nobody said: stage directions, the rest of a note, a closing report.
import { tally } from "../../statistics/groups.ts";
import type { Header } from "../../transcript/model.ts";
import { isFinished } from "../../transcript/sentences.ts";
import { doubtAbout, quoted, type Decisions } from "../layout/decisions.ts";
import { shareOf } from "../counting.ts";
import type { TypedLine } from "../layout/lines.ts";
import { PROMPT } from "../layout/manner.ts";
import { shapeOf } from "../layout/names.ts";
import { ABOUT_A_ROLE, THIRD_PERSON } from "../layout/remarks.ts";
import { plainNote } from "../notes.ts";
import { keyOf, isAdultLabel, roleOf } from "../speakers.ts";
import { readWriting } from "../writing/read.ts";
import type { WrapTest } from "./wrapping.ts";

/** What observers say that someone does, in the tense that they say it in. */
const OBSERVED =
  /^(?:\w+ly |then |now )?(?:point|nod|shake|shrug|gesture|smile|laugh|giggle|sigh|enter|exit|leave|stand|pick|hand|reache|glance|look|turn|walk|sit|hold|show|play|take|put)s\b/;
/** A page's number or a form's code, which may come in the middle of a sentence. */
const PAGE_CODE = /^(?=.{0,30}\d)(?=.{0,30}[A-Z])[A-Z\d /.-]{6,30}$/;
const GOES_ON =
  /^(?:I|he|she|it|we|they|you|me|my|his|her|him|our|th(?:e|en|ere|at|is|ey|ose|ese)|an?|and|but|so|or|(?:be)?cause|when|after|now|one|no|yes|yeah|oh|ok|okay|u[hm]|look|wh(?:at|ere|y|o)|can|let|do|don|mom\w*|mum\w*|dad\w*)\b/i;
/** With fewer turns than this, a file does not show how it treats a turn of several lines. */
const FEWEST_TO_JUDGE = 3;

type Verdict = "note" | "doubt" | undefined;

/** What the rest of a file shows about a line with no label. */
interface Habits {
  /** Nearly every utterance has a label of its own, so a line without one stands out. */
  labelsEachLine: boolean;
  labelsMostLines: boolean;
  hasLabels: boolean;
  doubleSpaced: boolean;
  /** Nearly every turn ends with a stop, and a heading would not. */
  punctuates: boolean;
  /** How the file might refer to those taking part, in lower case. */
  names: Set<string>;
}

/** Marks the lines that are notes, and asks about any that would count for the child and may be one. */
export function markAsides(
  lines: TypedLine[],
  childName: string | undefined,
  wraps: WrapTest,
  decisions: Decisions,
): void {
  const uses = tally(lines.flatMap(({ label }) => (label ? keyOf(label) : [])));
  const lastTurn = lines.findLastIndex(
    ({ label }) => label && (uses.get(keyOf(label))! > 1 || shapeOf(label) === "code"),
  );
  const habits = habitsOf(lines.slice(0, lastTurn + 1), childName, wraps);
  const setAside = (line: TypedLine): void => {
    if (!decisions.chosenLine(line.line)) markNote(line);
  };
  restsOfNotes(lines, wraps).forEach(setAside);
  let [speaker, inTrailer] = ["", false];
  for (const [index, line] of lines.entries()) {
    const isJudged = !line.note && !line.label;
    const verdict = inTrailer ? "note" : isJudged ? judge(lines, index, habits, wraps) : undefined;
    if (verdict === "note") setAside(line);
    // Whatever it is, it cannot change the child's score if it would be an adult's.
    else if (verdict === "doubt" && !isAdultLabel(speaker)) ask(line, decisions);
    inTrailer ||= index > lastTurn && opensTrailer(line, habits, verdict);
    speaker = line.label ?? speaker;
  }
}

/** A note runs on where it wraps. One that is only a key, as `Notes:` is, runs on to the next label or blank line. */
function restsOfNotes(lines: TypedLine[], wraps: WrapTest): TypedLine[] {
  const rests: TypedLine[] = [];
  let open: Header | undefined;
  for (const [index, line] of lines.entries()) {
    const runsOn =
      open && !line.note && !line.label && !line.afterBlank && (!open.value || wraps(lines[index - 1]!, line));
    if (runsOn) rests.push(line);
    else open = line.note?.name === "Heading" ? undefined : line.note;
  }
  return rests;
}

/** Below the last turn, a note that stands apart begins the typist's own report. A heading may begin more talk. */
function opensTrailer({ note, afterBlank }: TypedLine, habits: Habits, verdict: Verdict): boolean {
  const isKeyed = !verdict && note?.name !== "Heading";
  return !!note && !!afterBlank && habits.labelsMostLines && (isKeyed || habits.labelsEachLine);
}

export function markNote(line: TypedLine): void {
  line.note ??= plainNote(line.whole, line.line);
  line.text = line.whole;
  line.label = undefined;
}

function habitsOf(turns: TypedLine[], childName: string | undefined, wraps: WrapTest): Habits {
  const labelled = turns.filter(({ label, text }) => label && text);
  const labels = new Set(labelled.map(({ label }) => label!));
  const names = new Set(
    [childName ?? "", ...labels].map((name) => keyOf(name).split(" ")[0]!).filter((name) => name.length > 1),
  );
  // The lines that are in question cannot count against the habit.
  const isPlainTalk = (line: TypedLine, index: number): boolean =>
    !line.label &&
    !line.note &&
    !(index && wraps(turns[index - 1]!, line)) &&
    !looksLikeHeading(line.whole) &&
    !PAGE_CODE.test(line.whole) &&
    !describes(line.whole, names);
  // A typist who labels the same speaker twice running does not leave a turn's later lines bare.
  const repeats = labelled
    .map(({ label }) => keyOf(label!))
    .filter((key, index, keys) => key === keys[index - 1]).length;
  const mostBare = Math.max(1, labelled.length / 10, repeats >= FEWEST_TO_JUDGE ? 2 * repeats : 0);
  const turnEnds = turns.filter(({ text, note }, index) => text && !note && turns[index + 1]?.label);
  return {
    labelsEachLine: labelled.length >= FEWEST_TO_JUDGE && turns.filter(isPlainTalk).length <= mostBare,
    punctuates: labelled.length >= FEWEST_TO_JUDGE && shareOf(turnEnds, ({ text }) => isFinished(text)) >= 0.7,
    labelsMostLines: turns.filter(({ label }) => label).length > Math.max(1, turns.length / 2),
    hasLabels: turns.length > 0,
    doubleSpaced: turns.filter(({ afterBlank }) => afterBlank).length > 0.8 * turns.length,
    names,
  };
}

/** Whether a line is about someone who is there. A child may say `Mommy looks funny`, and hardly `Mother enters`. */
function describes(text: string, names: Set<string>): Verdict {
  const [, subject = "", predicate = ""] = /^(?:The )?(\p{L}+) (.{1,60})/u.exec(text) ?? [];
  if (!subject || (!names.has(subject.toLowerCase()) && !roleOf(subject))) return undefined;
  if (OBSERVED.test(predicate) && !/^(?:mommy|mummy|daddy)$/i.test(subject)) return "note";
  return THIRD_PERSON.test(predicate) ? "doubt" : undefined;
}

function judge(lines: TypedLine[], index: number, habits: Habits, wraps: WrapTest): Verdict {
  const [above, line, below] = [lines[index - 1], lines[index]!, lines[index + 1]];
  const { whole, afterBlank } = line;
  const { labelsEachLine, labelsMostLines, hasLabels, doubleSpaced, punctuates, names } = habits;
  // The talk of a label that stands alone.
  if (above?.label && !above.text) return undefined;
  if (labelsMostLines && PAGE_CODE.test(whole)) return "note";
  if (above && !above.note && wraps(above, line)) return undefined;
  if (ABOUT_A_ROLE.test(whole) || (hasLabels && isAction(whole))) return "note";
  const [isHeading, isSetApart] = [looksLikeHeading(whole), afterBlank && !doubleSpaced];
  if (!labelsEachLine) {
    const leadsIn = punctuates && !!below?.label && !isFinished(whole);
    return leadsIn && (isHeading || isSetApart || !readsAsMoreTalk(whole)) ? "doubt" : undefined;
  }
  if (isHeading && isSetApart) return "note";
  return describes(whole, names) ?? (isHeading || isSetApart || !readsAsMoreTalk(whole) ? "doubt" : undefined);
}

/** A turn goes on with a pronoun, a conjunction or the like. A question to `you` may have lost the adult's label. */
const readsAsMoreTalk = (text: string): boolean =>
  !/\byour?\b.*\?$/i.test(text.slice(-200)) &&
  !PROMPT.test(text) &&
  (!/^\p{Lu}\S* \S+ \S/u.test(text) || GOES_ON.test(text));

/** A few words with capitals and no stop: `Free Play`. */
const looksLikeHeading = (text: string): boolean =>
  text.length < 60 &&
  !isFinished(text) &&
  /^(?!I\b)\p{Lu}\S*(?: \S{1,4})* [\p{Lu}\d]\S*$|^\p{Lu}\S*(?: \p{Lu}\S*)+$/u.test(text);

function isAction(text: string): boolean {
  if (/^<[^<>]{10,300}>$/.test(text)) return true;
  return /^[[({*<].{1,300}$/.test(text) && readWriting(text).tokens.every(({ kind }) => kind === "event");
}

function ask({ whole, line }: TypedLine, decisions: Decisions): void {
  const question = doubtAbout(
    `The line ${quoted(whole)} has no label. Was it said, or is it a note?`,
    ["talk", "note"],
    line,
  );
  const value = decisions.chosenLine(line);
  const part = { about: [String(line)], subject: `Line ${line} (${quoted(whole)})` };
  decisions.decide("lines", value ? { ...part, value } : { ...part, value: "talk", question });
}

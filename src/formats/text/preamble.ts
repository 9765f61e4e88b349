// Where a file's title and headers end and its talk begins.
import { tally } from "../../statistics/groups.ts";
import { isFinished } from "../../transcript/sentences.ts";
import { isHeaderKey } from "../facts.ts";
import { headersIn, TITLE } from "../header-lines.ts";
import { labelsOf } from "../layout/labels.ts";
import type { TypedLine } from "../layout/lines.ts";
import { shapeOf } from "../layout/names.ts";
import { isFromService, isNoteKey } from "../notes.ts";
import { isAdultLabel, keyOf, roleOf } from "../speakers.ts";
import { isIdentifierHeader } from "./identifiers.ts";
import { isWrappedProse } from "./wrapping.ts";

export const MOST_TITLE_LINES = 5;
const LONGEST_PREAMBLE = 100;
const LONGEST_HEADER = 300;
const TITLE_WORD =
  /\b(?:transcript(?:ion)?|sample|narrative|retell|story|interview|session|recording|conversation|meeting)\b/i;
/** `C = Child, E = Examiner`. */
const LEGEND = /^(?:Key: *)?\(?(?:[A-Z]{1,4}\d?|Speaker \w) ?= ?\p{L}/u;
const PERSON =
  /^(?!(?:Hi|Hello|Hey|Bye|Yes|No|Oh|OK|Okay|I)\b)\p{Lu}[\p{L}.'’-]*(?:,? \p{Lu}[\p{L}.'’-]*){0,5}(?: \([^()]*\))?$/u;

/** `Age: 4;3`, `Language Sample: Ann`, or several such facts on one line. */
function isHeader({ label, whole, line }: TypedLine): boolean {
  if (label && !roleOf(label) && TITLE_WORD.test(label)) return true;
  if (whole.length > LONGEST_HEADER) return false;
  if (LEGEND.test(whole)) return true;
  const headers = headersIn(whole, line);
  // `C: my sister, 2 years old` is talk.
  if (label && headers.length > 1 && !/^\p{Lu}\S*(?: \p{Lu}\S*){0,3}(?:$|,| [(–-])/u.test(headers[0]!.value))
    return false;
  return headers.some(({ name, value }) => name !== TITLE && isHeaderKey(name) && isNoteKey(name, value));
}

/** A form has keys of its own. Above the first turn, a label that never comes again is one, unless it reads like a turn. */
function isFormField({ label, text, whole }: TypedLine, followsHeader: boolean, endsBlock: boolean): boolean {
  if (!label) return followsHeader && /^[^:]{1,200}: /.test(whole);
  if (!text) return false;
  if (followsHeader && endsBlock) return true;
  const isSentence = isFinished(text);
  return (
    shapeOf(label) !== "name" || !/\p{L}/u.test(text) || (!isSentence && (followsHeader || TITLE_WORD.test(whole)))
  );
}

/** Among headers, `Examiner: Jane Roe` says who took part, and is not something that she said. */
const isIntroduction = ({ label, text }: TypedLine): boolean =>
  !!label && !!roleOf(label) && PERSON.test(text) && !/\p{Ll}\.$/u.test(text);

/** How many lines at the top are a title and headers, and not yet talk. */
export function preambleLength(lines: TypedLine[]): number {
  const uses = tally(lines.flatMap(({ label }) => (label ? keyOf(label) : [])));
  const isSpeakers = ({ label }: TypedLine): boolean =>
    !!label && (shapeOf(label) === "code" || uses.get(keyOf(label))! > 1);
  const hasSpeakers = lines.some(isSpeakers);
  // Where nobody speaks twice, a label with a sentence or with a time is a turn all the same.
  const isTurn = (line: TypedLine): boolean =>
    isSpeakers(line) || (!!line.label && (!!line.stamp || (!hasSpeakers && (!line.text || isFinished(line.text)))));
  const lastLabel = lines.findLastIndex(({ label }) => label);
  let length = 0;
  for (const [index, line] of lines.slice(0, LONGEST_PREAMBLE).entries()) {
    const goesOn = length > 0 && length === index && !line.afterBlank;
    const isField = hasSpeakers && !isTurn(line) && isFormField(line, goesOn, !!lines[index + 1]?.afterBlank);
    // Below all the talk, a meeting program's own words are a footer.
    const opensMeeting = index < lastLabel && isFromService(line.whole);
    const isIdentifier = isIdentifierHeader(line) && !lines.slice(length, index).some(({ text }) => isFinished(text));
    if (isHeader(line) || isField || isIdentifier || opensMeeting || (goesOn && line.note)) length = index + 1;
    else if ((isTurn(line) && !isIntroduction(line)) || index - length >= MOST_TITLE_LINES) break;
  }
  length += introductionsLength(lines.slice(length), length > 0);
  return length + titleLength(lines.slice(length), length > 0);
}

/** A child may well open with `Mommy`, so a name counts only if it is in full, or ends a block of headers. */
function introductionsLength(lines: TypedLine[], afterHeaders: boolean): number {
  const count = lines.findIndex((line) => !isIntroduction(line));
  if (count < 1) return 0;
  const inFull = lines.slice(0, count).every(({ text }) => /^\S+ \S*\p{Ll}|^\S+ \p{Lu}\.$/u.test(text));
  const endsBlock = !!lines[count]!.afterBlank && !lines[count - 1]!.afterBlank;
  const below = labelsOf(lines.slice(count));
  const areUnused = below.size > 1 && lines.slice(0, count).every(({ label }) => !below.has(keyOf(label!)));
  const isSetApart = endsBlock || (inFull && !!lines[count]!.afterBlank);
  return areUnused || isSetApart || (afterHeaders && inFull) ? count : 0;
}

function titleLength(lines: TypedLine[], afterHeaders: boolean): number {
  const firstTurn = lines.findIndex(({ label }) => label);
  if (!firstTurn || lines.length < 2) return 0;
  const above = lines.slice(0, Math.max(firstTurn, 1));
  const setApart = !!lines[above.length]!.afterBlank;
  const headingLike = above.every(({ whole }) => !/^\p{Ll}/u.test(whole) && !isFinished(whole));
  const named = TITLE_WORD.test(above[0]!.whole);
  // Where only an adult has a label, the sentences above it are the child's.
  if (firstTurn > 0 && [...labelsOf(lines)].every(isAdultLabel) && above.every(({ whole }) => isFinished(whole)))
    return 0;
  if (firstTurn > 0) {
    // In a dialogue that labels its turns, what comes before the first is nobody's.
    const isDialogue = labelsOf(lines).size > 1 || !lines[firstTurn]!.text;
    const isShort = above.length <= MOST_TITLE_LINES;
    const isTitle =
      afterHeaders || (headingLike && (named || setApart || firstTurn < lines.length / 10)) || (named && setApart);
    return (isDialogue && firstTurn < lines.length - firstTurn + LONGEST_PREAMBLE / 10) || (isShort && isTitle)
      ? firstTurn
      : 0;
  }
  // With no labels, the first line is most likely just the first utterance.
  const words = lines[0]!.whole.split(/\s+/);
  const inTitleCase = words.length > 1 && words.every((word) => word.length < 4 || !/^\p{Ll}/u.test(word));
  const rest = lines.slice(1);
  const restFinished = rest.filter(({ whole }) => isFinished(whole)).length > lines.length / 2 || isWrappedProse(rest);
  return headingLike && setApart && (named || (inTitleCase && restFinished)) ? 1 : 0;
}

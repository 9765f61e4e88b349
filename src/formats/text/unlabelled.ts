// Whose the lines with no label are, and whether a file with no labels is talk at all.
import type { LayoutQuestion } from "../../transcript/layout.ts";
import { splitSentences } from "../../transcript/sentences.ts";
import { doubtAbout, quoted, type Decisions } from "../layout/decisions.ts";
import { labelsOf } from "../layout/labels.ts";
import type { TypedLine } from "../layout/lines.ts";
import { isAdultLabel } from "../speakers.ts";
import { markNote } from "./asides.ts";
import { MOST_TITLE_LINES } from "./preamble.ts";
import type { WrapTest } from "./wrapping.ts";

/** The words of a clinician's report or letter. Children use hardly any of them. */
const REPORT_WORD =
  /\b(?:referr(?:ed|al)|administered|assessment|evaluat(?:ed|ion)|recommend|therapy|standard score|percentile|diagnos|screened|intervention|articulation|expressive|receptive|within normal|average range|sincerely|kind regards|^dear \w)/gim;
const FEWEST_REPORT_WORDS = 3;

/** A report about a child has her name and age at the top too, but its sentences are the clinician's. */
export function settleContent(lines: TypedLine[], childName: string | undefined, decisions: Decisions): void {
  const labelled = lines.filter(({ label }) => label);
  const hasTurns = labelled.length > labelsOf(labelled).size + 1;
  const text = hasTurns ? "" : lines.map(({ whole }) => whole).join("\n");
  const signs = new Set(text.toLowerCase().match(REPORT_WORD));
  const isLetter =
    /^(?:Dear |To whom)/m.test(text) && /^(?:Yours|Sincerely|(?:Kind |Best )?regards|Best wishes)/im.test(text);
  if (signs.size < FEWEST_REPORT_WORDS && !isLetter && !isAbout(text, childName) && !decisions.chosen("content"))
    return;
  const asked = "This reads like a report or a letter. Is it something that the child said?";
  const question: LayoutQuestion = { text: asked, answers: ["talk", "document"], stops: "scores" };
  if (decisions.decide("content", { subject: "The text", value: "talk", question }) === "document")
    lines.forEach(markNote);
}

/** Sentences that begin with the child's name all through the text. A few are only remarks, which are looked for later. */
function isAbout(text: string, childName = ""): boolean {
  const [name] = childName.split(" ");
  if (!name) return false;
  const paragraphs = text.split("\n").filter((own) => own.split(" ").length > 5);
  const about = paragraphs.filter((own) => own.startsWith(`${name} `));
  const sentences = splitSentences(text).filter((own) => own.startsWith(`${name} `) && own.length > 40);
  const isThroughout = about.length > 0.75 * paragraphs.length && text.split(`${name} `).length > 2;
  return (isThroughout || sentences.length > 2) && !/\b(?:me|my)\b/.test(text);
}

/** Gives labels to lines with none where they are not simply the last speaker's, and asks where they may not be. */
export function settleUnlabelled(lines: TypedLine[], wraps: WrapTest, decisions: Decisions): void {
  const talk = lines.filter(({ note }) => !note);
  const labels = [...labelsOf(talk)];
  if (!labels.length && !decisions.chosen("unlabelled")) return;
  const startsUtterance = (line: TypedLine, above: TypedLine | undefined): boolean =>
    !line.label && !(above && (wraps(above, line) || !above.text));
  const bare = talk.filter((line, index) => startsUtterance(line, talk[index - 1]));
  if (!bare.length) return;
  const onlyAdults = labels.every(isAdultLabel) && talk.some(({ label, text }) => label && text);
  const value = decisions.decide("unlabelled", {
    subject: "Lines with no label",
    ...(onlyAdults && bare.length >= (talk.length - bare.length) / 2 && bare.length > 1
      ? { value: "child", reason: "only an adult has a label" }
      : { value: "same", question: talkAboveLabels(talk) ?? marksUnderTurns(talk, bare) }),
  });
  for (const line of bare) {
    if (value === "note") markNote(line);
    else if (value === "child") line.label = "Child";
  }
}

function talkAboveLabels(talk: TypedLine[]): LayoutQuestion | undefined {
  const count = talk.findIndex(({ label }) => label);
  if (count <= MOST_TITLE_LINES) return undefined;
  return doubtAbout(
    `The first ${count} lines have no label. Did the child say them?`,
    ["child", "note"],
    talk[0]!.line,
  );
}

/** Lines under a turn that have a bullet or some other mark may list more of its utterances, or comment on it. */
function marksUnderTurns(talk: TypedLine[], bare: TypedLine[]): LayoutQuestion | undefined {
  const turnsArePlain = talk.every(({ label, text, bulleted }) => !label || (text && !bulleted));
  const marked = bare.filter(({ bulleted, whole }) => (bulleted && turnsArePlain) || /^[*^#>~=→]|:$/.test(whole));
  if (marked.length <= bare.length / 3 || !talk.some(({ label }) => label)) return undefined;
  const text = `Are the lines with no label, such as ${quoted(marked[0]!.whole)}, more talk, or notes on it?`;
  return doubtAbout(text, ["same", "note"], marked[0]!.line);
}

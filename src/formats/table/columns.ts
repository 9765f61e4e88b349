// What each column of a table holds, judged by its heading where that is known, and otherwise by its cells.
import { NoTalkError } from "../../transcript/diagnostics.ts";
import type { LayoutQuestion } from "../../transcript/layout.ts";
import { childName } from "../facts.ts";
import { doubtAbout, quoted, type Decisions } from "../layout/decisions.ts";
import { shapeOf } from "../layout/names.ts";
import { isAdultLabel } from "../speakers.ts";
import * as cells from "./cells.ts";
import type { Frame } from "./frame.ts";
import { readHeading, type Use } from "./headings.ts";

export interface TableColumn {
  at: number;
  heading: string;
  use: Use;
  /** Whose talk it holds, if it holds one speaker's. */
  speaker: string;
}

/** A column whose use may be still to find. */
interface Draft extends Omit<TableColumn, "use">, cells.Cells {
  use: Use | undefined;
  /** Its heading's rank, or `CHOSEN`. */
  rank: number;
  reason?: string;
  question?: LayoutQuestion;
}

const CHOSEN = -1;
/** A table has at most one column of each of these. */
const SINGLE: Use[] = ["talk", "speaker", "tier", "start", "end", "id", "role", "age", "child-age", "act"];
const ID_HEADING = /^(?:(?:p|s|subj|part|case|study)[ _]?)?id$|^(?:case|pseudonym|initials)$/i;

export function columnsOf({ body, headings, headers }: Frame, decisions: Decisions): TableColumn[] {
  const rows = body.filter(({ note }) => !note).map((row) => row.cells);
  const drafts = headings.map((heading, at) => draftOf(heading, at, rows, decisions));
  correctHeadings(drafts);
  keepOneOfEach(drafts);
  findTimes(drafts);
  findTiers(drafts);
  findSpeaker(drafts);
  findSpeakersColumns(drafts, childName(headers));
  findTalk(drafts);
  askAboutChildren(drafts, rows[0] ?? []);
  const columns = drafts.map((draft) => decided(draft, decisions));
  if (columns.some(({ use }) => use === "talk" || use === "own-talk")) return columns;
  throw new NoTalkError(
    "The table has no column called text, and none that reads like talk.",
    "Head the column of talk with text, or give --layout column:NUMBER=talk.",
  );
}

/** A choice may name a column by its number or by its heading. */
export const namesOf = ({ at, heading }: Pick<TableColumn, "at" | "heading">): string[] =>
  [String(at + 1), heading].filter(Boolean);

function draftOf(heading: string, at: number, rows: string[][], decisions: Decisions): Draft {
  const filled = rows.map((row) => row[at] ?? "").filter(Boolean);
  const known = heading ? readHeading(heading) : undefined;
  const chosen = decisions.chosen("column", namesOf({ at, heading }));
  const [use, rank] = chosen ? [chosen, CHOSEN] : [known?.use, known?.rank ?? 0];
  return { at, heading, cells: filled, distinct: [...new Set(filled)], use, rank, speaker: known?.speaker ?? heading };
}

function decided(draft: Draft, decisions: Decisions): TableColumn {
  const { at, heading, reason, question, use: value = "unused" } = draft;
  const column = { at, heading, speaker: draft.speaker || `Column ${at + 1}` };
  const example = heading || draft.cells[0];
  if (!example) return { ...column, use: value };
  const subject = `Column ${at + 1} (${quoted(example)})`;
  return { ...column, use: decisions.decide("column", { about: namesOf(draft), subject, value, reason, question }) };
}

const having = (drafts: Draft[], ...uses: Use[]): Draft[] => drafts.filter(({ use }) => use && uses.includes(use));
const has = (drafts: Draft[], ...uses: Use[]): boolean => having(drafts, ...uses).length > 0;
const unknown = (drafts: Draft[]): Draft[] => drafts.filter((draft) => !draft.use && draft.cells.length);

/** An utterance's own number would never come twice. */
const isRepeatedId = (draft: Draft): boolean =>
  ID_HEADING.test(draft.heading) && draft.distinct.length > 1 && draft.distinct.length <= draft.cells.length / 2;

/** Headings can mislead: `Utterance` may number the rows, and beside `Text`, `Child` says whose sample it is. */
function correctHeadings(drafts: Draft[]): void {
  const inferred = drafts.filter(({ rank }) => rank !== CHOSEN);
  const hasText = [...having(drafts, "talk", "own-talk"), ...unknown(drafts)].some(cells.holdsText);
  for (const draft of having(inferred, "talk")) if (hasText && !cells.holdsText(draft)) draft.use = "unused";
  for (const draft of having(inferred, "start", "end")) if (!cells.holdsNumbers(draft)) draft.use = "unused";
  for (const draft of having(inferred, "id")) if (isRepeatedId(draft)) draft.use = undefined;
  if (!has(drafts, "talk")) return;

  const hasSpeaker = has(drafts, "speaker");
  for (const draft of having(inferred, "own-talk")) {
    const [isRoleAlone, isAdult] = [draft.speaker === draft.heading, isAdultLabel(draft.speaker)];
    if (isRoleAlone && !isAdult) draft.use = "child";
    else if (hasSpeaker || (isRoleAlone && cells.holdsLabels(draft))) draft.use = "unused";
    // What the child said is the talk, and a gloss beside it is not.
    else if (!isAdult) for (const gloss of having(inferred, "talk")) gloss.use = "note";
  }
}

/** A second column of people, such as `Participant` beside `Speaker`, may say whose sample it is. */
function keepOneOfEach(drafts: Draft[]): void {
  for (const use of SINGLE) {
    const [, ...others] = having(drafts, use).sort((one, other) => one.rank - other.rank);
    for (const other of others) other.use = use === "speaker" ? "child" : "unused";
  }
}

function findTimes(drafts: Draft[]): void {
  if (has(drafts, "start")) return;
  const [start, ...later] = unknown(drafts).filter((own) => cells.holdsNumbers(own) && !cells.countsUp(own));
  if (!start) return;
  const end = later.find((draft) => cells.endsAfter(start, draft));
  if (end) end.use = "end";
  if (end || cells.holdsClockTimes(start)) start.use = "start";
}

/** ELAN's export has no headings. It gives the tier, the participant if asked, the times and then the text. */
function findTiers(drafts: Draft[]): void {
  const [tier, participant] = drafts;
  const [start] = having(drafts, "start");
  const isUnheaded = drafts.every(({ heading }) => !heading);
  if (!tier || !start || !isUnheaded || !has(drafts, "end") || has(drafts, "speaker", "tier", "own-talk")) return;
  const texts = unknown(drafts).filter(cells.holdsText);
  if (texts[0] !== tier || texts.length < 2) return;
  if (start.at === 2) participant!.use ??= "speaker";
  if (start.at === 2 || tier.distinct.some((name) => name.includes("@"))) tier.use = "tier";
}

function findSpeaker(drafts: Draft[]): void {
  const texts = unknown(drafts).filter(cells.holdsText);
  const hasTalk = has(drafts, "talk");
  if (has(drafts, "speaker", "tier", "own-talk") || texts.length < (hasTalk ? 1 : 2)) return;
  // Labels mostly come before the talk. Anywhere else they must look like names, as a column of codes repeats too.
  const comesFirst = (draft: Draft): boolean => !hasTalk && draft !== texts.at(-1);
  const labels = texts.filter((draft) => cells.holdsLabels(draft) && (comesFirst(draft) || cells.holdsNames(draft)));
  const takesTurns = (draft: Draft): boolean =>
    draft.distinct.length > 1 && !cells.comesInBlocks(draft) && !isRepeatedId(draft);
  const speaker =
    texts.find((draft) => cells.holdsUsualLabels(draft) && (hasTalk || !draft.heading || labels.includes(draft))) ??
    labels.find(takesTurns) ??
    labels.find(comesFirst) ??
    texts.find((draft) => comesFirst(draft) && !draft.heading && cells.holdsNames(draft));
  if (speaker) Object.assign(speaker, { use: "speaker", reason: "it holds labels" });
}

/** Where nothing else holds the child's talk, a column under a name holds that person's. */
function findSpeakersColumns(drafts: Draft[], child = ""): void {
  const owners = having(drafts, "own-talk");
  if (has(drafts, "talk", "speaker", "tier") || owners.some(({ speaker }) => !isAdultLabel(speaker))) return;
  const isNamed = ({ heading }: Draft): boolean => !!heading && (!!shapeOf(heading) || heading.includes("@"));
  const named = unknown(drafts).filter((draft) => cells.holdsText(draft) && isNamed(draft));
  const isChilds = ({ heading }: Draft): boolean => child.toLowerCase().startsWith(heading.toLowerCase());
  if (owners.length + named.length < 2 && !named.some(isChilds)) return;
  for (const draft of named) Object.assign(draft, { use: "own-talk", reason: "a name heads it" });
}

/** Talk varies more than the notes and codes beside it. */
function findTalk(drafts: Draft[]): void {
  if (has(drafts, "talk", "own-talk")) return;
  const texts = unknown(drafts).filter(cells.holdsText);
  const [talk, rival] = texts.sort((one, other) => other.distinct.length - one.distinct.length);
  if (!talk) return;
  Object.assign(talk, { use: "talk", reason: "it holds the sentences" });
  if (!rival || rival.distinct.length < talk.distinct.length / 2) return;
  const [one, other] = [talk, rival].map((draft) => `column ${draft.at + 1} (${quoted(draft.cells[0]!)})`);
  talk.question = doubtAbout(`Is the talk in ${one}? If that is a note, it is in ${other}.`, ["talk", "note"]);
}

/** Children must never be pooled, so a column that might tell them apart is asked about. */
function askAboutChildren(drafts: Draft[], firstRow: string[]): void {
  const known = having(drafts, "child", "sample").map(({ distinct }) => distinct.length);
  if (having(drafts, "child").some(({ distinct }) => distinct.length > 1)) return;
  // Turns are numbered in blocks too, but short ones.
  const numbersTurns = (draft: Draft): boolean =>
    cells.holdsNumbers(draft) && draft.cells.length < 10 * draft.distinct.length;
  const suspect = unknown(drafts).find((draft) => {
    const repeats = isRepeatedId(draft) || (cells.comesInBlocks(draft) && !numbersTurns(draft));
    return repeats && firstRow[draft.at] && cells.holdsCodes(draft) && draft.distinct.length > Math.max(0, ...known);
  });
  if (!suspect) return;
  const examples = quoted(suspect.distinct.slice(0, 3).join(", "));
  const text = `Does column ${suspect.at + 1} (${examples}) tell different children apart?`;
  suspect.question = doubtAbout(text, ["child", "unused"]);
}

// From the rows of one sample to its utterances.
import type { Header, Participant, Tier, Transcript } from "../../transcript/model.ts";
import { RECOGNISED, TYPED } from "../../transcript/provenance.ts";
import { applyAges, OLDEST_CHILD_MONTHS, readTypedAge } from "../ages.ts";
import type { Decisions } from "../layout/decisions.ts";
import { withHiddenSpeakers } from "../layout/dialogue.ts";
import { labelLines } from "../layout/labels.ts";
import { isName } from "../layout/names.ts";
import { readMoment, readStamp, type Stamp } from "../layout/times.ts";
import { addNotes, plainNote, showNotes } from "../notes.ts";
import { diagnose } from "../reading.ts";
import { isAdult, isAdultLabel, roleOf, TARGET_CHILD, type Speakers } from "../speakers.ts";
import { settleUnlabelled } from "../text/unlabelled.ts";
import { addTurns, type TypedTurn } from "../turns.ts";
import type { TableColumn } from "./columns.ts";
import { filledCells, type BodyRow } from "./frame.ts";
import type { Use } from "./headings.ts";

/** A table's rows, with what is known of its columns. */
export interface Table {
  columns: TableColumn[];
  body: BodyRow[];
  separator: string;
}

/** One cell of talk, with its speaker's label as it was typed. */
interface Said {
  label: string;
  text: string;
  row: BodyRow;
}

export const columnFor = ({ columns }: Table, use: Use): TableColumn | undefined =>
  columns.find((own) => own.use === use);

export const cellOf = (table: Table, { cells }: BodyRow, use: Use): string =>
  cells[columnFor(table, use)?.at ?? cells.length] ?? "";

/** Returns a reader of each row's times. Whole numbers are milliseconds unless that would make the talk too quick. */
export function stampReader(table: Table, decisions: Decisions): (row: BodyRow) => Stamp | undefined {
  const start = columnFor(table, "start");
  if (!start) return () => undefined;
  const rows = table.body.filter(({ note }) => !note).slice(0, 200);
  const numbers = rows.flatMap((row) => [cellOf(table, row, "start"), cellOf(table, row, "end")]).filter(Boolean);
  const lengths = rows.map((row) => Number(cellOf(table, row, "end")) - Number(cellOf(table, row, "start")));
  const isHeadedSo = /(?<!ss\.)(?:\b|_)(?:ms|msec|milliseconds)\b/i.test(start.heading);
  const isMilliseconds =
    isHeadedSo ||
    (numbers.every((cell) => /^\d+(?:\.0+)?$/.test(cell)) &&
      lengths.filter((own) => own >= 100).length > lengths.length / 2);
  const unit = decisions.decide("times", { subject: "Times", value: isMilliseconds ? "milliseconds" : "seconds" });
  return (row) => {
    if (unit === "none") return undefined;
    const [from, to] = (["start", "end"] as const).map((use) =>
      readMoment(cellOf(table, row, use), unit === "seconds" ? 1000 : 1),
    );
    if (from === undefined) return readStamp(cellOf(table, row, "start"));
    return to !== undefined && to >= from ? { start: from, end: to } : { start: from };
  };
}

export function addRows(transcript: Transcript, table: Table, decisions: Decisions): void {
  const said = withHiddenSpeakers(saidIn(table, transcript, decisions), decisions);
  const stampOf = stampReader(table, decisions);
  const turns = said.map(({ label, text, row }, index): TypedTurn => {
    const id = cellOf(table, row, "id");
    const tiers = row === said[index + 1]?.row ? [] : tiersOf(table, row);
    const stamp = row === said[index - 1]?.row ? undefined : stampOf(row);
    return { label, line: row.line, text, tiers, stamp, id };
  });
  const rows = table.body.map((row) => ({
    line: row.line,
    note: row.note,
    whole: row.note ? filledCells(row).join(" ") : "",
  }));
  const notes = rows.map(({ note }) => note).filter((note) => note !== undefined);
  showNotes(rows, decisions);
  addNotes(transcript, notes);
  if (isFromRecogniser(table, said) && transcript.provenance === TYPED) transcript.provenance = RECOGNISED;
  const speakers = addTurns(transcript, turns, decisions);
  addDetails(transcript, table, said, speakers);
  transcript.participants = speakers.list();
}

/** Whisper's own table, or one with the speakers that WhisperX and pyannote find. */
function isFromRecogniser({ columns }: Table, said: Said[]): boolean {
  const isWhispers = columns.map(({ heading }) => heading).join() === "start,end,text";
  return isWhispers || (said.length > 0 && said.every(({ label }) => /^SPEAKER_\d+$/.test(label)));
}

/** Reads the talk in each row. A row that turns out to hold only a remark becomes a note. */
function saidIn(table: Table, transcript: Transcript, decisions: Decisions): Said[] {
  const talk = table.columns.filter(({ use }) => use === "talk" || use === "own-talk");
  const said: Said[] = [];
  let label = "";
  for (const row of table.body) {
    if (row.note) continue;
    row.cells = mended(row.cells, table, talk);
    const speaker = cellOf(table, row, "speaker");
    const filled = talk.filter(({ at }) => row.cells[at]);
    const isCutShort = talk.every(({ at }) => at >= row.cells.length) && !/^[[(]/.test(row.cells[0]!);
    // With a column for each speaker, there is no telling whose cell was cut in two.
    const isTooLong = row.cells.slice(table.columns.length).some((cell) => /\p{L}/u.test(cell));
    if (isCutShort || isTooLong) {
      const fault = isCutShort ? "ends before the text column" : "has more cells than the header";
      const remedy = "Give it the same columns as the header, with quotation marks around any cell that has a comma.";
      diagnose(transcript, "error", row.line, `This row ${fault}, so it was not read.`, remedy);
      row.note = plainNote(row.cells.join(table.separator), row.line);
      continue;
    }
    // A spreadsheet often names the speaker only on a turn's first row.
    if (speaker && (filled.length || isName(speaker))) label = speaker;
    if (!filled.length) row.note = remarkIn(table, row, label);
    for (const { use, at, speaker: owner } of filled) {
      said.push({ label: use === "talk" ? label : owner, text: row.cells[at]!, row });
    }
  }
  const isUnlabelled = talk.length === 1 && talk[0]!.use === "talk" && !columnFor(table, "speaker");
  return isUnlabelled ? withInnerLabels(said, decisions) : said;
}

/** What a row with no talk has to say, if it has notes or a single cell of words. */
function remarkIn(table: Table, row: BodyRow, label: string): Header | undefined {
  const words = filledCells(row).filter((cell) => /\p{L}/u.test(cell) && cell !== label);
  return words.length === 1 || tiersOf(table, row).length ? plainNote(words.join(" "), row.line) : undefined;
}

/** With no column of speakers, the labels may be in the cells: `Child: hi`. */
function withInnerLabels(said: Said[], decisions: Decisions): Said[] {
  const lines = labelLines(
    said.map(({ text, row }) => ({ text, line: row.line })),
    decisions,
  );
  settleUnlabelled(lines, () => false, decisions);
  let label = "";
  return lines.flatMap(({ text, note, label: own }, index) => {
    const { row } = said[index]!;
    row.note ??= note;
    label = own ?? label;
    return text && !note ? { label, text, row } : [];
  });
}

function tiersOf(table: Table, row: BodyRow): Tier[] {
  return table.columns
    .filter(({ at, use }) => (use === "act" || use === "note") && row.cells[at])
    .map(({ at, use }) => ({ name: use === "act" ? "xact" : "com", text: row.cells[at]!, line: row.line }));
}

/** Nobody has been chosen as the child yet, so `E` is still taken for the examiner. */
const isAdultOrE = (participant: Participant): boolean => isAdult(participant) || isAdultLabel(participant.code);

function addDetails(transcript: Transcript, table: Table, said: Said[], speakers: Speakers): void {
  const ages = new Map<Participant, Header[]>();
  const [ownAge, childAge] = [columnFor(table, "age"), columnFor(table, "child-age")];
  for (const { label, row } of said) {
    const participant = speakers.participant(label);
    const role = cellOf(table, row, "role");
    if (role) participant.role = roleOf(role) ?? role;
    const isChild = participant.role === TARGET_CHILD || /^C?$/.test(participant.code);
    const column = ownAge && row.cells[ownAge.at] ? ownAge : isChild ? childAge : undefined;
    const value = column && row.cells[column.at];
    const stated = ages.get(participant) ?? [];
    if (value && value !== stated.at(-1)?.value) stated.push({ name: unitOf(column, value), value, line: row.line });
    ages.set(participant, stated);
  }
  const childrens = [...ages].flatMap(([participant, stated]) => (isAdultOrE(participant) ? [] : stated));
  const isChilds = ({ name, value }: Header): boolean =>
    readTypedAge(value, name)! <= OLDEST_CHILD_MONTHS || childrens.some((own) => own.value === value);
  for (const [participant, stated] of ages) {
    // A column headed `Age` often has the child's on everyone's rows, or only on the first, which is an adult's.
    const misplaced = isAdultOrE(participant) ? stated.filter(isChilds) : [];
    if (!childrens.length) transcript.headers.push(...misplaced.slice(0, 2));
    if (!misplaced.length) applyAges(transcript, participant, stated);
  }
}

/** childes-db stores a child's age in days, and its R package gives it in months. No child has so many months. */
function unitOf({ heading, use }: TableColumn, value: string): string {
  const words = heading.replaceAll("_", " ");
  if (use === "age" || !/^target child age$/i.test(words)) return words;
  return Number(value) > OLDEST_CHILD_MONTHS ? "days" : "months";
}

/** Talk is full of commas that nobody quotes, so a row's extra cells are taken to be part of its text. */
function mended(cells: string[], table: Table, talk: TableColumn[]): string[] {
  const extra = cells.findLastIndex(Boolean) + 1 - table.columns.length;
  const at = talk.length === 1 ? talk[0]!.at : undefined;
  if (extra <= 0 || at === undefined) return cells;
  const glue = table.separator === "\t" ? " " : `${table.separator} `;
  return cells.toSpliced(at, extra + 1, cells.slice(at, at + extra + 1).join(glue));
}

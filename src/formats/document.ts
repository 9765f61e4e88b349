// The way in for everything whose layout must be inferred: plain text and tables, and so Word and Excel too.
import { NoTalkError } from "../transcript/diagnostics.ts";
import type { LayoutChoices } from "../transcript/layout.ts";
import { checkTalkSize } from "../transcript/limits.ts";
import type { Transcript } from "../transcript/model.ts";
import { isHeaderKey } from "./facts.ts";
import { headersIn } from "./header-lines.ts";
import { Decisions, quoted } from "./layout/decisions.ts";
import { readChoice } from "./layout/topics.ts";
import { emptyTranscript, linesOf, partOf, type Line } from "./reading.ts";
import { childrenOf, sheetsOf, type Section } from "./sections.ts";
import { gridOf, looksLikeTable, type Grid } from "./table/grid.ts";
import { findHeader, isUsualLabel } from "./table/headings.ts";
import { readTable } from "./table/read.ts";
import { takeComments } from "./text/comments.ts";
import { withTypedLines } from "./text/read.ts";

/** A file can carry its own answers, so that a folder of files needs no options. */
const LAYOUT_LINE = /^"?# ?Layout: *(.*?)["\s,;]*$/i;
const HAS_LETTER = /\p{L}/u;
/** A turn's name, its time and its words may each have a line. */
const MOST_LINES_A_TURN = 3;

type Reader = (source: string, name?: string, options?: { layout?: LayoutChoices }) => Transcript[];

export const readPlainText: Reader = (source, name, options) => readDocument(source, "text", name, options?.layout);
export const readCsv: Reader = (source, name, options) => readDocument(source, "csv", name, options?.layout);
export const readTsv: Reader = (source, name, options) => readDocument(source, "tsv", name, options?.layout);

function readDocument(source: string, format: string, name = "transcript", given: LayoutChoices = {}): Transcript[] {
  const all = linesOf(source);
  // Working out a layout is slow, so a file that is plainly too long is refused first.
  checkTalkSize(all.filter(({ text }) => HAS_LETTER.test(text)).length / MOST_LINES_A_TURN, 0);
  const isSetting = ({ text }: Line): boolean => text.length < 200 && LAYOUT_LINE.test(text);
  const own = all.filter(isSetting).map(({ text }) => readChoice(LAYOUT_LINE.exec(text)![1]!));
  const decisions = new Decisions({ ...Object.fromEntries(own), ...given });
  const file = emptyTranscript(name, format);
  const sheets = sheetsOfTalk(sheetsOf(own.length ? all.filter((line) => !isSetting(line)) : all), file, decisions);
  const counted = { utterances: 0, tokens: 0 };
  return sheets.flatMap((sheet) => {
    const whole = partOf(file, sheets.length > 1 ? sheet.part : undefined);
    return childrenOf(sheet.lines).flatMap(({ part, lines }) => {
      const transcripts = readSection(partOf(whole, part), lines, decisions.fork());
      // The samples are all in memory at once, so the limits hold for them together.
      for (const { utterances } of transcripts) {
        counted.utterances += utterances.length;
        for (const { tokens } of utterances) counted.tokens += tokens.length;
      }
      checkTalkSize(counted.utterances, counted.tokens);
      return transcripts;
    });
  });
}

function readSection(transcript: Transcript, source: Line[], decisions: Decisions): Transcript[] {
  const lines = takeComments(source, transcript);
  const isSaved = transcript.format !== "text";
  const chosen = decisions.chosen("shape");
  if (chosen !== "table" && !isSaved && (chosen || !looksLikeTable(lines)))
    return [withTypedLines(transcript, lines, decisions)];
  const grid = gridOf(lines, transcript.format === "csv" ? "," : "\t");
  const shape = decisions.decide("shape", { subject: "The file", value: isOneColumn(grid) ? "lines" : "table" });
  if (shape === "table") return readTable(transcript, grid, decisions);
  const glue = grid.separator === "\t" ? "\t" : grid.separator;
  const rows = new Map(
    grid.rows.map(({ cells, line }) => [line, cells.filter(Boolean).join(glue).replace(/\n/g, " ")]),
  );
  return [
    withTypedLines(
      transcript,
      lines.map(({ line }) => ({ text: rows.get(line) ?? "", line })),
      decisions,
    ),
  ];
}

/** People type a transcript down one column of a sheet, just as they would in a document. */
function isOneColumn({ rows, separator }: Grid): boolean {
  if (findHeader(rows.map(({ cells }) => cells)) >= 0) return false;
  const isWhole = (cells: string[]): boolean =>
    cells.filter((cell) => cell.trim()).length < 2 || (separator === "," && /^[^,]{1,30}: \S/.test(cells[0]!));
  return rows.filter(({ cells }) => isWhole(cells)).length >= 0.7 * rows.length;
}

/** Beside sheets of talk, the others hold scores, instructions, or the child's details, which are kept as headers. */
function sheetsOfTalk(sheets: Section[], file: Transcript, decisions: Decisions): Section[] {
  if (sheets.length < 2) return sheets;
  const holdsTalk = ({ lines }: Section): boolean => {
    const rows = gridOf(lines.slice(0, 200), "\t").rows.map(({ cells }) => cells);
    const labelled = rows.filter((cells) => cells.slice(0, 3).some((cell) => isUsualLabel(cell.replace(/: .*/s, ""))));
    return findHeader(rows) >= 0 || labelled.length > rows.length / 2;
  };
  const plain = sheets.map(holdsTalk);
  const isForm = ({ lines }: Section): boolean =>
    lines.slice(0, 20).some(({ text }) => isHeaderKey(text.split(/[:\t]/, 1)[0]!));
  const kept = sheets.filter((sheet, index) => {
    const value =
      plain[index] || !(plain.includes(true) || (isForm(sheet) && sheet.lines.length < 20)) ? "talk" : "unused";
    return (
      decisions.decide("sheet", { about: [sheet.part!], subject: `The sheet ${quoted(sheet.part!)}`, value }) === "talk"
    );
  });
  if (!kept.length)
    throw new NoTalkError("No sheet of the workbook holds talk.", "Give --layout sheet:NAME=talk for one that does.");
  for (const { part, lines } of sheets.filter((sheet) => !kept.includes(sheet))) {
    const facts = lines.slice(0, 50).flatMap(({ text, line }) => headersIn(text.trim(), line));
    if (kept.length === 1)
      file.headers.push(...facts.filter(({ name }) => (isHeaderKey(name) && name !== "Title") || isUsualLabel(name)));
    const cause = `The sheet ${quoted(part!)} was not read as talk.`;
    file.diagnostics.push({
      severity: "note",
      file: file.name,
      cause,
      remedy: `If it is, give --layout "sheet:${part}=talk".`,
    });
  }
  return kept;
}

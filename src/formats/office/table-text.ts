// The tables of a document or a sheet, as tab-separated text.
import { noteIn } from "../notes.ts";
import { oneLine } from "../reading.ts";
import { findHeader, readHeading, type Use } from "../table/headings.ts";
import { checkUnpackedSize } from "./archive.ts";
import type { OfficeBlock, OfficeCell } from "./blocks.ts";

/** A text for each column, whether or not the row has a cell there. */
function spread(cells: OfficeCell[]): string[] {
  const width = cells.reduce((widest, { column }) => Math.max(widest, column + 1), 0);
  const texts = Array.from({ length: width }, () => "");
  for (const { text, column } of cells) texts[column] = text;
  return texts;
}

/** The rows that are not empty. */
export const rowsIn = (blocks: OfficeBlock[]): string[][] =>
  blocks.flatMap((block) =>
    block.kind === "row" && block.cells.some(({ text }) => text) ? [spread(block.cells)] : [],
  );

export function tableText(blocks: OfficeBlock[]): string {
  let text = "";
  for (const line of linesIn(blocks)) checkUnpackedSize((text += `${line}\n`).length);
  return text;
}

function* linesIn(blocks: OfficeBlock[]): Generator<string> {
  const rows = rowsIn(blocks);
  const header = rows[findHeader(rows)] ?? [];
  const uses = header.map((cell) => (cell ? (readHeading(cell)?.use ?? "own-talk") : "unused"));
  let inBody = false;
  for (const block of blocks) {
    if (block.kind !== "row") yield inBody || block.kind === "remark" ? noteLine(block.text) : titleLine(block.text);
    else if (inBody || !header.length) {
      yield* bodyLines(block.cells, uses);
      inBody ||= block.cells.length > 1;
    } else {
      const texts = spread(block.cells);
      yield rowLine(texts);
      inBody = texts.join() === header.join();
    }
  }
}

const quoted = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);

const rowLine = (texts: string[]): string => texts.map(oneLine).map(quoted).join("\t");

/** A wide gap still parts two facts, where a tab would begin a column. */
const titleLine = (text: string): string => quoted(text.trim().replace(/[\t\n]/g, "   "));

const noteLine = (text: string): string => rowLine([!text.trim() || noteIn(oneLine(text), 0) ? text : `Note: ${text}`]);

/** Each paragraph in a cell is an utterance, and so takes a line. */
function* bodyLines(cells: OfficeCell[], uses: Use[]): Generator<string> {
  const placed: OfficeCell[] = [];
  for (const cell of cells) {
    const column = columnOf(cell, uses);
    if (column === undefined) yield noteLine(cell.text);
    else placed.push({ ...cell, column });
  }
  if (!placed.length) {
    if (!cells.length) yield "";
    return;
  }
  const texts = spread(placed);
  const width = Math.max(texts.length, uses.length);
  const paragraphs = Array.from({ length: width }, (_, column) => texts[column]?.split(/\n+/) ?? []);
  const height = paragraphs.reduce((tallest, { length }) => Math.max(tallest, length), 1);
  for (let index = 0; index < height; index++) yield rowLine(paragraphs.map((own) => own[index] ?? ""));
}

/** A merged cell belongs to the one column of talk that it covers. Across two speakers it is a note, and has none. */
function columnOf({ text, column, span }: OfficeCell, uses: Use[]): number | undefined {
  if (span < 2 || !/\p{L}/u.test(text)) return column;
  const covered = uses.slice(column, column + span);
  const [talk, more] = covered.flatMap((use, offset) => (use === "talk" || use === "own-talk" ? offset : []));
  if (talk === undefined) return column;
  const isNote = more !== undefined || covered.includes("speaker") || covered.length === uses.length;
  return isNote ? undefined : column + talk;
}

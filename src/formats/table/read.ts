import { NoTalkError } from "../../transcript/diagnostics.ts";
import type { Header, Transcript } from "../../transcript/model.ts";
import { applyHeaders } from "../headers.ts";
import { quoted, type Decisions } from "../layout/decisions.ts";
import { shapeOf } from "../layout/names.ts";
import { diagnose, partOf } from "../reading.ts";
import { transcriptOfTiers } from "../tiers/read.ts";
import { partsOfTable } from "./children.ts";
import { columnsOf, namesOf, type TableColumn } from "./columns.ts";
import { frameOf, type Frame } from "./frame.ts";
import type { Grid } from "./grid.ts";
import { isResultHeader, readHeading } from "./headings.ts";
import { addRows, type Table } from "./talk.ts";
import { holdsTiers, tiersIn } from "./tiers.ts";

/** Reads a table of talk as a transcript for each sample in it. `start` has what the file says outside the table. */
export function readTable(start: Transcript, grid: Grid, decisions: Decisions): Transcript[] {
  if (isResultHeader(grid.rows[0]?.cells ?? []) && decisions.chosen("content") !== "talk") {
    throw new NoTalkError(
      "This is a table of Utterly's results, and not a transcript.",
      "Give the transcripts that it was made from.",
    );
  }
  const frame = frameOf(grid, decisions);
  const columns = columnsOf(frame, decisions);
  const headers = [...start.headers, ...frame.headers];
  return partsOfTable(frame.body, columns).map(({ part, body }) => {
    const own = decisions.fork();
    const table: Table = { columns, body, separator: grid.separator };
    let transcript = { ...partOf(start, part), headers: [...headers, ...nameIn(table)] };
    if (holdsTiers(table)) transcript = transcriptOfTiers(transcript, { tiers: tiersIn(table, transcript, own) }, own);
    else addRows(transcript, table, own);
    reportUnread(transcript, columns, frame, own);
    applyHeaders(transcript, own);
    return transcript;
  });
}

/** A column that says whose sample it is may do so by name, which then tells which speaker is the child. */
function nameIn({ columns, body }: Table): Header[] {
  const row = body.find(({ note }) => !note);
  const cells = columns.filter(({ use }) => use === "child").map(({ at }) => row?.cells[at] ?? "");
  const name = cells.find((cell) => shapeOf(cell) === "name" && !/\d/.test(cell));
  return name ? [{ name: "Name", value: name, line: row!.line }] : [];
}

/** Beside columns of speakers' talk, one with some other name at its head may be a brother's or a friend's. */
function reportUnread(
  transcript: Transcript,
  columns: TableColumn[],
  { headingLine = 1, body }: Frame,
  decisions: Decisions,
): void {
  if (!columns.some(({ use }) => use === "own-talk")) return;
  const isUnread = ({ at, use, heading }: TableColumn): boolean =>
    use === "unused" &&
    !readHeading(heading) &&
    shapeOf(heading) === "name" &&
    !decisions.chosen("column", namesOf({ at, heading })) &&
    body.some(({ cells }) => /\p{L}/u.test(cells[at] ?? ""));
  for (const { at, heading } of columns.filter(isUnread)) {
    const cause = `The column ${quoted(heading)} was not read as anyone's talk.`;
    diagnose(transcript, "warning", headingLine, cause, `If it is, give --layout column:${at + 1}=own-talk.`);
  }
}

import { checkTalkSize } from "../../transcript/limits.ts";
import { readTypedAge } from "../ages.ts";
import { isAdultLabel } from "../speakers.ts";
import type { TableColumn } from "./columns.ts";
import type { BodyRow } from "./frame.ts";

/** The rows of one sample. */
export interface TablePart {
  /** Absent where the table holds only the one. */
  part?: string;
  body: BodyRow[];
}

/** Parts a table by whatever says whose sample a row belongs to, so that several children are never pooled. */
export function partsOfTable(body: BodyRow[], columns: TableColumn[]): TablePart[] {
  const speakerAt = columns.find(({ use }) => use === "speaker")?.at ?? -1;
  const varied = (uses: string[]): string[][] =>
    columns
      .filter(({ use }) => uses.includes(use))
      .map((column) => filledDown(body, column, speakerAt))
      .filter((labels) => labels.some((label) => label !== labels[0]));
  const named = [...varied(["child"]), ...varied(["sample"])];
  // With no column of samples, one child at two ages is two samples.
  const hasSamples = columns.some(({ use }) => use === "sample");
  const ages = hasSamples ? [] : varied(speakerAt < 0 ? ["age", "child-age"] : ["child-age"]);
  const keys = withoutEchoes([...named, ...ages, ...(named.length ? [] : agesOfChild(body, columns, speakerAt))]);
  if (!keys.length) return [{ body }];

  // The parts are all in memory at once, so the limit on utterances holds for them together.
  checkTalkSize(body.length, 0);
  const parts = new Map<string, TablePart>();
  for (const [index, row] of body.entries()) {
    const part = keys.map((own) => own[index]).join("-");
    if (!parts.has(part)) parts.set(part, { part, body: [] });
    parts.get(part)!.body.push(row);
  }
  return [...parts.values()];
}

/** A child's id and name say the same thing, and only one is needed in the name of a part. */
function withoutEchoes(columns: string[][]): string[][] {
  const kept: string[][] = [];
  const count = (own: string[][]): number =>
    new Set(own[0]?.map((_, row) => own.map((labels) => labels[row]).join("\t"))).size;
  for (const column of columns) if (count([...kept, column]) > Math.max(1, count(kept))) kept.push(column);
  return kept;
}

/** A column of each speaker's own age tells samples apart only on the rows of a single child. */
function agesOfChild(body: BodyRow[], columns: TableColumn[], speakerAt: number): string[][] {
  const column = columns.find(({ use }) => use === "age");
  const own = body.filter(({ cells, note }) => !note && column && cells[column.at] && !isAdultLabel(cells[speakerAt]));
  const isOneLabel = new Set(own.map(({ cells }) => cells[speakerAt])).size === 1;
  const months = new Set(own.map(({ cells }) => readTypedAge(cells[column!.at]!, column!.heading)));
  return isOneLabel && months.size > 1 ? [filledDown(body, column!, speakerAt)] : [];
}

/**
 * A column's labels, each spelled as it first was. A spreadsheet often has one only on the first row that it covers,
 * and a column of names has the adults' too, which begin no sample.
 */
function filledDown(body: BodyRow[], { at, use }: TableColumn, speakerAt: number): string[] {
  const spellings = new Map<string, string>();
  const typed = body.map(({ cells, note }) => {
    const label = note ? "" : (cells[at] ?? "");
    if (!spellings.has(label.toLowerCase())) spellings.set(label.toLowerCase(), label);
    return spellings.get(label.toLowerCase())!;
  });
  const speakerOf = (index: number): string => body[index]!.cells[speakerAt] ?? "";
  const ofChildren = new Set(typed.filter((_, index) => !isAdultLabel(speakerOf(index))));
  const isSpeakersOwn = use !== "sample" && speakerAt >= 0 && followsSpeaker(typed, speakerOf);
  const onlyOnFirstRows = typed.filter(Boolean).length === new Set(typed.filter(Boolean)).size;
  const own = typed.map((label) =>
    !isSpeakersOwn && (use === "sample" || onlyOnFirstRows || ofChildren.has(label)) ? label : "",
  );
  let current = own.find(Boolean) ?? "";
  return own.map((label) => (current = label || current));
}

/** Whether a column only gives each speaker another name, as `speaker_name` does beside `speaker_code`. */
function followsSpeaker(labels: string[], speakerOf: (index: number) => string): boolean {
  const names = new Map<string, string>();
  return labels.every((label, index) => {
    const speaker = speakerOf(index);
    if (label && !names.has(speaker)) names.set(speaker, label);
    return !label || (!!speaker && names.get(speaker) === label);
  });
}

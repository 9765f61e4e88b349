import type { Measurement } from "../measures/index.ts";
import type { ReferenceCandidate } from "../measures/reference/group.ts";
import { UsageError } from "../node/faults.ts";
import type { Content } from "../node/outputs.ts";
import { csvRow, type Cell } from "../report/csv.ts";
import type { WordReportOptions } from "../report/measures/index.ts";
import { MOST_IN_FULL } from "../report/measures/limits.ts";

export const MEASURE_OUTPUTS = ["table", "csv", "xlsx", "json", "html", "docx"] as const;

export interface OutputOptions extends WordReportOptions {
  to: (typeof MEASURE_OUTPUTS)[number];
  /** There are too many inputs for the page to show their evidence. */
  figuresOnly?: boolean;
}

/** What a worker sends back about one sample: no more than the output needs, as the evidence is large. */
export interface MeasureResult {
  candidate: ReferenceCandidate;
  /** What has changed since the reference group was scored. */
  stale?: string;
  text?: string;
  row?: Cell[];
  measurement?: Measurement;
}

export async function toResult(measurement: Measurement, { to, figuresOnly }: OutputOptions): Promise<MeasureResult> {
  const { measureRow, measureText, sampleJson, withoutEvidence } = await import("../report/measures/index.ts");
  const { asCandidate } = await import("../measures/reference/group.ts");
  const result = { candidate: asCandidate(measurement), stale: measurement.comparison?.stale };
  if (to === "html" || to === "docx")
    return { ...result, measurement: figuresOnly ? withoutEvidence(measurement) : measurement };
  if (to === "csv" || to === "xlsx") return { ...result, row: measureRow(measurement) };
  return { ...result, text: to === "json" ? sampleJson(measurement) : measureText(measurement) };
}

/** Writes each sample as it comes, except in the formats that need them all. */
export async function* renderMeasures(
  results: AsyncIterable<MeasureResult>,
  options: OutputOptions,
): AsyncGenerator<Content> {
  const { to, parents, figuresOnly } = options;
  const reports = await import("../report/measures/index.ts");
  const { JSON_FRAME, MEASURE_COLUMNS } = reports;
  const rows: Cell[][] = [];
  const measurements: Measurement[] = [];
  let separator = "";
  if (to === "csv") yield csvRow(MEASURE_COLUMNS);
  if (to === "json") yield JSON_FRAME.opening;
  for await (const { measurement, row, text } of results) {
    // One table may hold any number of children.
    if (measurement)
      measurements.push(measurements.length < MOST_IN_FULL ? measurement : reports.withoutEvidence(measurement));
    else if (to === "xlsx") rows.push(row!);
    else yield row ? csvRow(row) : separator + text;
    separator = to === "json" ? JSON_FRAME.separator : `\n${"─".repeat(100)}\n`;
    if ((to === "docx" || parents) && measurements.length > MOST_IN_FULL) throw tooManyForDocument();
  }
  if (to === "json") yield JSON_FRAME.closing;
  if (to === "xlsx") yield await reports.measureWorkbook(rows);
  if (!measurements.length) return;
  if (to === "docx") yield await reports.measureWordReport(measurements, options);
  else if (parents) yield reports.parentsReport(measurements);
  else yield reports.measureReport(measurements, !figuresOnly && measurements.length <= MOST_IN_FULL);
}

export const tooManyForDocument = (): UsageError =>
  new UsageError(
    `A Word report or a summary for parents takes at most ${MOST_IN_FULL} samples. Give fewer, or use --to xlsx.`,
  );

import { markup } from "../../formats/markup.ts";
import type { Measurement } from "../../measures/index.ts";
import { progressOf } from "../../measures/progress.ts";
import { samplesByChild } from "../../measures/same-child.ts";
import { page } from "../page.ts";
import { appendixOf } from "./appendix.ts";
import { blockHtml, type Chapter } from "./document.ts";
import { evaluationOf } from "./evaluation.ts";
import { parentsPageOf } from "./parents.ts";
import { MEASURE_STYLE, printedHeads } from "./style.ts";

/** For each child, the chapters on the latest sample. The earlier ones show as progress. */
function chaptersOf(
  measurements: Measurement[],
  write: (latest: Measurement, samples: Measurement[]) => Chapter[],
): Chapter[] {
  return samplesByChild(measurements).flatMap((samples) => write(progressOf(samples).latest, samples));
}

const parentsPages = (measurements: Measurement[]): Chapter[] =>
  chaptersOf(measurements, (latest, samples) => [parentsPageOf(latest, samples)]);

export interface WordReportOptions {
  /** Adds the IPSyn and DSS score sheets. */
  sheets?: boolean;
  /** Writes the one-page summary for parents, in place of the clinician's report. */
  parents?: boolean;
}

/** An editable Word document: the evaluation of each child, with progress where a child has several samples. */
export async function measureWordReport(
  measurements: Measurement[],
  options: WordReportOptions = {},
): Promise<Uint8Array> {
  const { wordFile } = await import("./word.ts");
  if (options.parents) return wordFile("Summary for parents", parentsPages(measurements));
  const chapters = chaptersOf(measurements, (latest, samples) =>
    options.sheets ? [evaluationOf(latest, samples), appendixOf(latest)] : [evaluationOf(latest, samples)],
  );
  return wordFile("Language sample analysis", chapters);
}

/** The summary for parents as a page to print, with one sheet of paper for each child. */
export function parentsReport(measurements: Measurement[]): string {
  const title = "Summary for parents";
  const chapters = parentsPages(measurements);
  const body = chapters.map(
    ({ blocks }, index) =>
      markup`<article class="sample parents" id="sample-${index + 1}">${blocks.map(blockHtml)}</article>`,
  );
  return page(
    title,
    body,
    MEASURE_STYLE +
      printedHeads(
        title,
        chapters.map(({ head }) => head),
      ),
  );
}

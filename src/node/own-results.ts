import { futimesSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Fflate from "fflate";
import { LIMITS } from "../transcript/limits.ts";
import { openingOf, statIfThere } from "./inputs.ts";

/** Each of Utterly's tables about files leads with the file, and is known by one of these columns. */
const MARK_OF_TABLE =
  /^file,.*?\b(mlu_words|p_zero|upos|remedy|gold_head|expertise|confidence,source,scheme|role,age_months,text)\b/;
const MARK_OF_COUNTS = /^.*,(per_1000_words,transcripts),/;
const LARGEST_PART = 2 ** 24;

/** What tells this table from Utterly's others, or undefined for a table that is not known to be Utterly's. */
export const markOfTable = (opening: string): string | undefined =>
  (MARK_OF_TABLE.exec(opening) ?? MARK_OF_COUNTS.exec(opening))?.[1];

/** Whether a file in a folder is a table that an earlier run left there. One that cannot be opened is for its reader to report. */
export function holdsResults(path: string): boolean {
  try {
    return /\.csv$/i.test(path) ? !!markOfTable(openingOf(path)) : /\.xlsx$/i.test(path) && isWorkbookOfScores(path);
  } catch {
    return false;
  }
}

export function isWorkbookOfScores(path: string): boolean {
  if (statIfThere(path)!.size > LIMITS.fileBytes) return false;
  // Few folders have a workbook, so the others start without this library.
  const { strFromU8, unzipSync } = createRequire(import.meta.url)("fflate") as typeof Fflate;
  const name = "xl/sharedStrings.xml";
  try {
    const parts = unzipSync(readFileSync(path), {
      filter: (part) => part.name === name && part.originalSize < LARGEST_PART,
    });
    return />file<.*>mlu_words</s.test(strFromU8(parts[name]?.subarray(0, 4000) ?? new Uint8Array()));
  } catch {
    return false;
  }
}

/**
 * Nothing in a parsed or converted transcript shows that it is a result, since every other byte is kept. So a result's time
 * of change ends in these digits of a second's millionths. Any edit sets another time, and so makes the file a person's.
 */
const STAMP = 7352;
const STAMP_PERIOD = 10_000;

export function stampAsResult(descriptor: number): void {
  const microseconds = (Math.floor((Date.now() * 1000) / STAMP_PERIOD) - 1) * STAMP_PERIOD + STAMP;
  // The half keeps the last digit safe from rounding.
  const seconds = (microseconds + 0.5) / 1e6;
  try {
    futimesSync(descriptor, seconds, seconds);
  } catch {
    // On a disk that keeps no such times, a result is guarded as a person's file is.
  }
}

/** Whether Utterly wrote this file, and nobody has changed it since. */
export function isUntouchedResult(path: string): boolean {
  const stats = statIfThere(path);
  return !!stats && Number(stats.mtimeNs / 1000n) % STAMP_PERIOD === STAMP;
}

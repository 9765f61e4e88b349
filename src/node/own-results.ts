import { readFileSync } from "node:fs";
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

// What a file holds, judged from how it opens, so that a result replaces only an earlier result of its own kind.
import { recogniseFormat } from "../formats/recognise.ts";
import { formatOfName } from "../formats/registry.ts";
import { recogniseLattices } from "../formats/recognisers/detect.ts";
import { openingOf } from "../node/inputs.ts";
import { isWorkbookOfScores, markOfTable } from "../node/own-results.ts";
import { hasExtensionOf } from "./output-format.ts";

export interface FileKind {
  format: string;
  /** Tells apart the files of one format: talk from prose, or a table of scores from a list of children. */
  variety?: string;
  /** A table's headings. */
  columns?: string[];
}

const TALK = "talk";
/** What Utterly wrote for a person to read. */
const REPORT = "report";
/** One short line, which is nobody's work. */
const SCRAP = "scrap";
const LONGEST_SCRAP = 80;

const TRANSCRIPT_FORMATS = ["chat", "conllu", "salt", "srt", "vtt", "elan", "praat", "csv", "tsv"];
/** The first line from `measure`, `check`, `eval`, `lattice eval` and `progressives --fit`. */
const OPENS_REPORT =
  /^(?:File: {2}|Checked \d|.* was read like this:|Labelled accuracy|Lattices: \d|[\d,]+ progressives? from)/;
const CONCORDANCE_LINE = /^(?=.*\]).* {2}\S.*:\d+ /;
const OWN_PAGE = `content="default-src 'none'; style-src 'unsafe-inline'`;

export function kindOf(path: string, opening = openingOf(path)): FileKind {
  if (opening.startsWith("PK\x03\x04")) {
    if (/xl\/(?:work|_rels)/.test(opening)) return inFormat("xlsx", isWorkbookOfScores(path));
    // Utterly's reports open with a bare folder. A transcript does not, nor does a report that was edited and saved.
    return inFormat("docx", /^.{4,30}word\/PK/s.test(opening));
  }
  if (/^\s*<!doctype html/i.test(opening)) return inFormat("html", opening.includes(OWN_PAGE));
  const [, firstKey] = /^\s*(?:\[\s*)?\{\s*"([^"\n]*)"/.exec(opening) ?? [];
  if (firstKey) return { format: "json", variety: /"(utterly-[a-z-]+)"/.exec(opening)?.[1] ?? firstKey };
  const lattices = recogniseLattices(opening);
  if (lattices) return { format: lattices };
  // Utterly's own tables have columns of speakers and text too, but are no transcripts.
  const format = /^file,(?:line,|.*,mlu_words,)/.test(opening) ? undefined : recogniseFormat(opening);
  if (format) return { format, variety: TALK };
  if (/^%PDF|[\x01-\x08]/.test(opening)) return { format: "binary", variety: opening.slice(0, 3) };
  if (/^"?[\w ]*"?,\S/.test(opening) && !OPENS_REPORT.test(opening)) return tableKind(opening);
  if (formatOfName(path) === "salt") return { format: "salt", variety: TALK };
  return { format: "text", variety: varietyOfText(opening) };
}

const inFormat = (format: string, isOwn: boolean): FileKind => ({ format, variety: isOwn ? REPORT : "document" });

function tableKind(opening: string): FileKind {
  const [headings = ""] = opening.split(/[\r\n]/, 1);
  const columns = headings.replaceAll('"', "").split(",");
  return { format: "csv", variety: markOfTable(columns.join()) ?? columns.slice(0, 2).join(), columns };
}

function varietyOfText(opening: string): string | undefined {
  const lines = opening.split(/[\r\n]+/).filter((line) => line.trim() && !line.startsWith("#"));
  // A search that finds nothing writes nothing.
  if (!opening || OPENS_REPORT.test(opening) || lines.some((line) => CONCORDANCE_LINE.test(line))) return REPORT;
  const labelled = lines.filter((line) => /^\*?[A-Za-z]\w*(?: \w+)?:\s/.test(line));
  if (labelled.length > lines.length / 2) return TALK;
  return lines.length < 2 && opening.length <= LONGEST_SCRAP ? SCRAP : undefined;
}

export const holdsTalk = ({ format, variety }: FileKind): boolean =>
  variety === TALK && TRANSCRIPT_FORMATS.includes(format);

/** A transcript, or text with no labels, which may be one. */
export const mayHoldTalk = ({ format, variety }: FileKind): boolean =>
  variety ? variety === TALK || variety === "utterly-transcript" : format === "text";

export const isScrap = ({ variety }: FileKind): boolean => variety === SCRAP;

export function isSameKind(path: string, existing: FileKind, result: FileKind): boolean {
  if (isScrap(existing)) return result.format === "text" || hasExtensionOf(path, result.format);
  if (existing.format !== result.format) return false;
  if (existing.variety === result.variety) return true;
  if (existing.columns) return existing.columns.every((column) => result.columns!.includes(column));
  if (existing.format !== "text") return false;
  // An edit can give talk its labels or take them away, so only the words can tell one text from another.
  return existing.variety === REPORT || result.variety !== REPORT;
}

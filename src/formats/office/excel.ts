// A workbook's sheets, with each cell as the text that it shows.
import { checkUnpackedSize, visitXml, type OfficeElement } from "./archive.ts";
import type { OfficeBlock, OfficeCell } from "./blocks.ts";

export interface Sheet {
  name: string;
  /** One for each row, empty or not, so that a line's number is its row's. */
  blocks: OfficeBlock[];
}

export const WORKBOOK_PARTS =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/i;

/** Excel's own limits. */
const MOST_ROWS = 2 ** 20;
const MOST_COLUMNS = 2 ** 14;
const DAY_MS = 86_400_000;
/** The formats of dates and times that Excel knows by number, and does not spell out. */
const BUILT_IN_FORMATS = new Map([
  ...[14, 15, 16, 17, 22].map((id) => [id, "y-m-d"] as const),
  ...[18, 20].map((id) => [id, "h:mm"] as const),
  ...[19, 21, 45, 46, 47].map((id) => [id, "h:mm:ss"] as const),
]);

interface Workbook {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  /** The moment of day 0. */
  epoch: number;
}

function elementsIn(xml: string | undefined): OfficeElement[] {
  const elements: OfficeElement[] = [];
  if (xml) visitXml(xml, { open: (element) => elements.push(element) });
  return elements;
}

export function excelSheets(parts: Map<string, string>): Sheet[] {
  const book = elementsIn(parts.get("xl/workbook.xml"));
  const targets = new Map(
    elementsIn(parts.get("xl/_rels/workbook.xml.rels")).map(({ attributes }) => [
      attributes["Id"],
      attributes["Target"],
    ]),
  );
  const countsFrom1904 = book.some(({ attributes }) => /^(?:1|true)$/.test(attributes["date1904"] ?? ""));
  const workbook = {
    strings: sharedStrings(parts.get("xl/sharedStrings.xml")),
    formats: numberFormats(parts.get("xl/styles.xml")),
    epoch: countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  const unread = new Map(parts);
  const size = { characters: 0 };
  return book.flatMap(({ name, attributes }) => {
    const path = `xl/${targets.get(attributes["id"])?.replace(/^\/?(?:xl\/)?/, "")}`;
    const xml = name === "sheet" ? unread.get(path) : undefined;
    if (!xml) return [];
    unread.delete(path);
    return { name: attributes["name"] ?? path, blocks: rowsOf(xml, workbook, size) };
  });
}

/** `rPh` holds a guide to pronouncing the text. */
const isShownText = ({ name, parent }: OfficeElement): boolean => name === "t" && parent?.name !== "rPh";

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  if (!xml) return strings;
  visitXml(xml, {
    open: ({ name }) => name === "si" && strings.push(""),
    text(text, element) {
      if (isShownText(element) && strings.length) strings[strings.length - 1] += text;
    },
  });
  return strings;
}

function numberFormats(xml: string | undefined): string[] {
  const elements = elementsIn(xml);
  const formats = new Map<number, string | undefined>(BUILT_IN_FORMATS);
  for (const { name, attributes } of elements) {
    if (name === "numFmt") formats.set(Number(attributes["numFmtId"]), attributes["formatCode"]);
  }
  const styles = elements.filter(({ parent }) => parent?.name === "cellXfs");
  // Quoted text, colours and locales are no part of the pattern.
  return styles.map(({ attributes }) =>
    (formats.get(Number(attributes["numFmtId"])) ?? "")
      .slice(0, 255)
      .replace(/"[^"]*"|\[(?![hms]+\])[^\]]*\]|\\./gi, ""),
  );
}

/** `B3` as a column and a row, each counted from 0. */
function placeOf(reference = ""): { column: number; row: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(reference) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;
  return { column: Math.min(column, MOST_COLUMNS), row: Math.min(Number(digits), MOST_ROWS) - 1 };
}

function rowsOf(xml: string, workbook: Workbook, size: { characters: number }): OfficeBlock[] {
  const rows = new Map<number, Map<number, OfficeCell>>();
  let [row, column, value, last] = [-1, -1, "", -1];
  visitXml(xml, {
    open({ name, attributes }) {
      if (name === "row") [row, column] = [placeOf(`A${attributes["r"]}`)?.row ?? row + 1, -1];
      if (name === "c") [column, value] = [placeOf(attributes["r"])?.column ?? column + 1, ""];
      if (name !== "mergeCell") return;
      const [from, to] = (attributes["ref"] ?? "").split(":").map(placeOf);
      const cell = from && rows.get(from.row)?.get(from.column);
      if (cell && to) cell.span = Math.max(1, to.column - cell.column + 1);
    },
    text(text, element) {
      if (element.name === "v" || isShownText(element)) value += text;
    },
    close(element) {
      const text = element.name === "c" ? shownText(value, element, workbook) : "";
      if (!text || row < 0) return;
      // A few bytes can repeat a long shared string, or put a cell far down and to the right.
      checkUnpackedSize((size.characters += text.length + (rows.has(row) ? 0 : column) + 30 * Math.max(0, row - last)));
      if (!rows.has(row)) rows.set(row, new Map());
      rows.get(row)!.set(column, { text, column, span: 1 });
      last = Math.max(last, row);
    },
  });
  return Array.from({ length: last + 1 }, (_, index) => ({
    kind: "row",
    cells: [...(rows.get(index)?.values() ?? [])],
  }));
}

function shownText(
  value: string,
  { attributes: { t: type = "n", s: style } }: OfficeElement,
  { strings, formats, epoch }: Workbook,
): string {
  if (!value || type === "e") return "";
  if (type === "b") return value === "1" ? "true" : "false";
  if (type === "d") return value.slice(0, 10);
  if (type !== "n") {
    const text = type === "s" ? (strings[Number(value)] ?? "") : value;
    return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))).trim();
  }
  const format = formats[Number(style)] ?? "";
  const moment = new Date(epoch + Math.round(Number(value) * DAY_MS));
  if (!/[ydhs]/i.test(format) || Number.isNaN(moment.getTime())) return String(Number(Number(value).toPrecision(15)));
  const [date = "", time = ""] = moment.toISOString().split(/[TZ]/);
  if (/[yd]/i.test(format)) return date;
  return /s/i.test(format) ? time.replace(".000", "") : time.slice(0, 5).replace(/^0/, "");
}

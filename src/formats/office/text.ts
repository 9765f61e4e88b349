// Word and Excel files are read as the text that they hold, which the workbench can then show and edit.
import { InputError } from "../../transcript/diagnostics.ts";
import { refuseArchive } from "../foreign.ts";
import { noteIn } from "../notes.ts";
import { oneLine } from "../reading.ts";
import { recogniseFormat, type RecognisedFormat } from "../recognise.ts";
import { sheetLine } from "../sections.ts";
import { findHeader } from "../table/headings.ts";
import { partsOf } from "./archive.ts";
import type { OfficeBlock } from "./blocks.ts";
import { withEmphasisAsLabels } from "./emphasis.ts";
import { excelSheets, WORKBOOK_PARTS, type Sheet } from "./excel.ts";
import { stylesIn } from "./styles.ts";
import { rowsIn, tableText } from "./table-text.ts";
import { wordBlocks } from "./word.ts";

interface OfficeText {
  text: string;
  format: RecognisedFormat | "text";
}

const DOCUMENT_PART = /^word\/document\d*\.xml$/;
const STYLES_PART = "word/styles.xml";
const PROGRAMS = { docx: ["a Word document", "Word"], xlsx: ["an Excel workbook", "Excel"] };

/** What the file holds decides how it is read. `expected` only words the error. */
export function officeText(bytes: Uint8Array, expected: keyof typeof PROGRAMS): OfficeText {
  const content = contentOf(bytes);
  if (content) return "sheets" in content ? workbookText(content.sheets) : documentText(content.blocks);
  refuseArchive(bytes);
  const [kind, program] = PROGRAMS[expected];
  throw new InputError(
    `The file is not ${kind}, or it is damaged.`,
    `Open it in ${program} and save it as .${expected}.`,
  );
}

/** Nothing, if the archive or its XML is damaged or is not Word's or Excel's. */
function contentOf(bytes: Uint8Array): { blocks: OfficeBlock[] } | { sheets: Sheet[] } | undefined {
  try {
    const parts = partsOf(bytes, new RegExp(`${DOCUMENT_PART.source}|^${STYLES_PART}$|${WORKBOOK_PARTS.source}`));
    const [, document] = [...parts].find(([name]) => DOCUMENT_PART.test(name)) ?? [];
    if (document !== undefined) return { blocks: wordBlocks(document, stylesIn(parts.get(STYLES_PART))) };
    return parts.has("xl/workbook.xml") ? { sheets: excelSheets(parts) } : undefined;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}

function workbookText(all: Sheet[]): OfficeText {
  const sheets = all.filter(({ blocks }) => blocks.length);
  if (sheets.length > 1) {
    const texts = sheets.map(({ name, blocks }) => `${sheetLine(oneLine(name))}\n${tableText(blocks)}`);
    return { text: texts.join(""), format: "tsv" };
  }
  // SALT's and CHAT's lines get pasted down a column too.
  const blocks = sheets[0]?.blocks ?? [];
  const format = findHeader(rowsIn(blocks)) < 0 && codedFormat(linesText(blocks));
  return format ? { text: linesText(blocks), format } : { text: tableText(blocks), format: "tsv" };
}

function codedFormat(text: string): "chat" | "salt" | undefined {
  const format = recogniseFormat(text);
  return format === "chat" || format === "salt" ? format : undefined;
}

/** A document's talk is in its tables if they outweigh the paragraphs below them. Otherwise they are a form at the top. */
function documentText(blocks: OfficeBlock[]): OfficeText {
  const text = linesText(blocks);
  const rows = rowsIn(blocks).filter((cells) => cells.length > 1);
  const below = blocks
    .slice(blocks.findIndex(({ kind }) => kind === "row"))
    .flatMap((block) => (block.kind === "paragraph" && block.text.trim()) || []);
  const turns = below.filter((line) => /^[^:]{1,40}[:\t]/.test(line) && !noteIn(line, 0));
  const isHeaded = findHeader(rows) >= 0 && rows.length > turns.length;
  const isTable =
    isHeaded || (rows.length > below.length && !codedFormat(text) && rows.some((cells) => cells.length > 2));
  if (isTable) return { text: tableText(blocks), format: "tsv" };
  const format = recogniseFormat(text) ?? "text";
  // Word turns the three stops of CHAT's `+...` into one character.
  if (format === "chat") return { text: linesText(blocks, "@Comment:\t", "").replaceAll("+…", "+..."), format };
  if (format === "salt") return { text: linesText(blocks, "= ", ""), format };
  return { text: format === "text" ? linesText(withEmphasisAsLabels(blocks)) : text, format };
}

function linesText(blocks: OfficeBlock[], beforeRemark = "# Comment: ", beforeHeading = "# "): string {
  const lines = blocks.flatMap((block) => {
    if (block.kind === "row") return block.cells.flatMap(({ text }) => text || []).join("\t");
    if (block.kind === "remark") return block.text.trim() ? beforeRemark + oneLine(block.text) : [];
    return block.kind === "heading" && block.text.trim() && !block.text.includes("\n")
      ? beforeHeading + block.text
      : block.text;
  });
  return lines.map((line) => `${line}\n`).join("");
}

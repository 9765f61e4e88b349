import { markup, type Fragment, type Html } from "../../formats/markup.ts";
import type { QuotedPiece } from "./quotation.ts";

// A document as plain data, so that one text can be written as a Word file, a page or for a terminal.

export type Run = string | { text: string; style?: QuotedPiece["style"] | "bold" | "muted" | "new-line" };
export type Text = Run | Run[];

export interface Column {
  title: string;
  /** Its share of the table's width. */
  width: number;
  number?: boolean;
}

export type Block =
  | { kind: "title" | "heading" | "subheading" | "paragraph" | "note" | "warning"; text: Text }
  | { kind: "list"; items: Text[] }
  | { kind: "table"; columns: Column[]; rows: Text[][] }
  /** Labels beside their values. An empty value is a blank to fill in. */
  | { kind: "facts"; facts: [string, string][] };

/** A part that begins on a new page, with its own running head. */
export interface Chapter {
  head: string;
  blocks: Block[];
  landscape?: boolean;
}

const textBlock =
  (kind: Extract<Block, { text: Text }>["kind"]) =>
  (text: Text): Block => ({ kind, text });
export const title = textBlock("title");
export const heading = textBlock("heading");
export const subheading = textBlock("subheading");
export const paragraph = textBlock("paragraph");
export const note = textBlock("note");
export const warning = textBlock("warning");
export const bullets = (items: Text[]): Block => ({ kind: "list", items });
export const table = (columns: Column[], rows: Text[][]): Block => ({ kind: "table", columns, rows });
export const bold = (text: string): Run => ({ text, style: "bold" });
export const muted = (text: string): Run => ({ text, style: "muted" });
export const NEW_LINE: Run = { text: "", style: "new-line" };
/** One text under another. */
export const lines = (texts: Run[][]): Run[] => texts.flatMap((runs, at) => (at ? [NEW_LINE, ...runs] : runs));

/** The blocks under a heading, or nothing where there are none. */
export function under(text: string, ...blocks: (Block | false | undefined)[]): Block[] {
  const present = blocks.filter((block) => !!block);
  return present.length ? [heading(text), ...present] : [];
}

export const runsOf = (text: Text): Exclude<Run, string>[] =>
  [text].flat().map((run) => (typeof run === "string" ? { text: run } : run));

function textHtml(text: Text): Fragment {
  return runsOf(text).map(({ text: words, style }) => {
    if (style === "new-line") return markup`<br>`;
    if (style === "bold" || style === "marked" || style === "gap") return markup`<strong>${words}</strong>`;
    return style ? markup`<span class="${style}">${words}</span>` : words;
  });
}

export function blockHtml(block: Block): Html {
  switch (block.kind) {
    case "title":
      return markup`<h1>${textHtml(block.text)}</h1>`;
    case "heading":
      return markup`<h2>${textHtml(block.text)}</h2>`;
    case "subheading":
      return markup`<h3>${textHtml(block.text)}</h3>`;
    case "paragraph":
      return markup`<p>${textHtml(block.text)}</p>`;
    case "note":
      return markup`<p class="muted">${textHtml(block.text)}</p>`;
    case "warning":
      return markup`<p class="warning">${textHtml(block.text)}</p>`;
    case "list":
      return markup`<ul>${block.items.map((item) => markup`<li>${textHtml(item)}</li>`)}</ul>`;
    case "facts":
      return markup`<dl class="facts">${block.facts.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
    case "table": {
      const align = (at: number): string => (block.columns[at]!.number ? "number" : "");
      const rows = block.rows.map(
        ([first = "", ...cells]) =>
          markup`<tr><th scope="row">${textHtml(first)}</th>${cells.map((cell, at) => markup`<td class="${align(at + 1)}">${textHtml(cell)}</td>`)}</tr>`,
      );
      return markup`<table class="sheet"><thead><tr>${block.columns.map((column, at) => markup`<th class="${align(at)}">${column.title}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
    }
  }
}

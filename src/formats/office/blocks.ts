/** A cell with its first column, counted from 0, and the number of columns that it covers. */
export interface OfficeCell {
  text: string;
  column: number;
  span: number;
}

/** The bold or italics that a paragraph begins with, and how many characters it covers. */
export interface Emphasis {
  kind: "bold" | "italic";
  length: number;
}

/** What documents and sheets are made of: paragraphs, tables' rows, and remarks that stand outside the text. */
export type OfficeBlock =
  | { kind: "paragraph" | "heading" | "remark"; text: string; emphasis?: Emphasis | undefined }
  | { kind: "row"; cells: OfficeCell[] };

// A Word document's body as its reader sees it, with tracked changes accepted.
import { visitXml, type OfficeElement, type Visitor } from "./archive.ts";
import type { OfficeBlock, OfficeCell, Emphasis } from "./blocks.ts";
import { isOn, lookOf, type Look } from "./styles.ts";

/** Text that tracked changes took out or moved away, formatting that they replaced, and the second copy of a text box. */
const UNSHOWN = new Set([
  "moveFrom",
  "del",
  "Fallback",
  "rPrChange",
  "pPrChange",
  "tcPrChange",
  "trPrChange",
  "tabs",
  "rt",
]);
const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Word's own limit. */
const MOST_COLUMNS = 63;

const columnsIn = ({ attributes: { val } }: OfficeElement): number =>
  Math.min(Math.max(Math.floor(Number(val)) || 0, 0), MOST_COLUMNS);

/** Gathers one flow of text: the body, or a text box in it. */
class Story {
  readonly blocks: OfficeBlock[] = [];
  /** From the text boxes of the paragraph or row in hand, which come after it. */
  remarks: OfficeBlock[] = [];
  text = "";
  tables = 0;
  cells: OfficeCell[] = [];
  column = 0;
  span = 1;
  isHeading = false;
  /** The paragraph's mark was deleted, so the next one carries on from it. */
  runsOn = false;
  isRowDeleted = false;
  paragraphLook: Look = {};
  runLook: Look = {};
  emphasis: Emphasis | undefined;

  /** Text that is hidden, or that the typist struck out, was not said. */
  write(text: string): void {
    const { hidden, struck, bold, italic } = this.runLook;
    if (hidden || struck) return;
    const kind = bold ? "bold" : italic ? "italic" : undefined;
    // A space or a stop is often left out of the emphasis around it.
    const goesOn = this.emphasis?.length === this.text.length && (kind === this.emphasis.kind || !/\w/.test(text));
    if (goesOn) this.emphasis!.length += text.length;
    else if (kind && !this.text.trim()) this.emphasis = { kind, length: this.text.length + text.length };
    this.text += text;
  }

  endParagraph(): void {
    if (this.runsOn) this.runsOn = false;
    else if (this.tables) this.text += "\n";
    else this.#add({ kind: this.isHeading ? "heading" : "paragraph", text: this.text, emphasis: this.emphasis });
    [this.isHeading, this.paragraphLook] = [false, {}];
  }

  endCell(): void {
    this.cells.push({ text: this.text.trim(), column: this.column, span: this.span });
    [this.text, this.column, this.span] = ["", this.column + this.span, 1];
  }

  endRow(): void {
    if (this.cells.length && !this.isRowDeleted) this.#add({ kind: "row", cells: this.cells });
    [this.cells, this.column, this.isRowDeleted] = [[], 0, false];
  }

  #add(block: OfficeBlock): void {
    for (const own of [block, ...this.remarks]) this.blocks.push(own);
    [this.text, this.remarks, this.emphasis] = ["", [], undefined];
  }
}

class BodyReader implements Visitor {
  readonly stories = [new Story()];
  /** The outermost element whose content is not shown. */
  #unshown: OfficeElement | undefined;

  constructor(readonly styles: Map<string, Look>) {}

  get #story(): Story {
    return this.stories.at(-1)!;
  }

  open(element: OfficeElement): void {
    if (this.#unshown) return;
    const story = this.#story;
    const { name, parent } = element;
    const owner = parent?.parent;
    const isRemoval = name === "del" || name === "moveFrom" || (name === "vanish" && isOn(element));
    if (isRemoval && owner?.name === "pPr") story.runsOn = true;
    else if (name === "del" && parent?.name === "trPr") story.isRowDeleted ||= story.tables === 1;
    else if (UNSHOWN.has(name)) this.#unshown = element;
    else if (name === "r") story.runLook = { ...story.paragraphLook };
    else if (parent?.name === "rPr" && owner?.name === "r") Object.assign(story.runLook, this.#lookOf(element));
    // A form's unfilled field shows a prompt.
    else if (name === "showingPlcHdr" && isOn(element) && owner?.parent?.name !== "tr") this.#unshown = owner;
    else if (name === "txbxContent") this.stories.push(new Story());
    else if (name === "tbl") story.tables++;
    else if (name === "pStyle") {
      story.isHeading = /^(?:heading ?\d|title|subtitle)$/i.test(element.attributes["val"] ?? "");
      story.paragraphLook = this.#lookOf(element);
    } else if (name === "gridBefore" && story.tables === 1) story.column = columnsIn(element);
    else if (name === "gridSpan" && story.tables === 1) story.span = columnsIn(element) || 1;
    else if (name === "br" && /page|column/.test(element.attributes["type"] ?? "")) story.write(" ");
    else if (CHARACTERS.has(name)) story.write(CHARACTERS.get(name)!);
  }

  #lookOf(element: OfficeElement): Look {
    const isStyle = element.name === "rStyle" || element.name === "pStyle";
    return isStyle ? (this.styles.get(element.attributes["val"] ?? "") ?? {}) : lookOf(element);
  }

  text(text: string, { name }: OfficeElement): void {
    if (name === "t" && !this.#unshown) this.#story.write(text.replaceAll("\u00A0", " "));
  }

  close(element: OfficeElement): void {
    const story = this.#story;
    if (this.#unshown) {
      if (element === this.#unshown) this.#unshown = undefined;
    } else if (element.name === "p") story.endParagraph();
    else if (element.name === "tc" && story.tables === 1) story.endCell();
    else if (element.name === "tr" && story.tables === 1) story.endRow();
    else if (element.name === "tbl" && !--story.tables) story.endRow();
    else if (element.name === "txbxContent" && this.stories.length > 1) {
      this.stories.pop();
      for (const block of story.blocks) this.#story.remarks.push(asRemark(block));
    }
  }
}

const asRemark = (block: OfficeBlock): OfficeBlock => ({
  kind: "remark",
  text: block.kind === "row" ? block.cells.map(({ text }) => text).join("\t") : block.text,
});

export function wordBlocks(xml: string, styles: Map<string, Look>): OfficeBlock[] {
  const reader = new BodyReader(styles);
  visitXml(xml, reader);
  const [body] = reader.stories;
  if (body!.text) body!.endParagraph();
  const { blocks } = body!;
  // Some templates put the whole transcript in a text box.
  const remarks = blocks.filter(({ kind }) => kind === "remark").length;
  const others = blocks.filter(
    (block) => block.kind === "row" || (block.kind === "paragraph" && block.text.trim()),
  ).length;
  if (remarks <= others) return blocks;
  return blocks.map((block) => (block.kind === "remark" ? { ...block, kind: "paragraph" } : block));
}

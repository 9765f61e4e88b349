// Some typists tell speakers apart only by bold or italics. Plain text has neither, so here they become labels.
import { isFinished } from "../../transcript/sentences.ts";
import { labelLines } from "../layout/labels.ts";
import { isName } from "../layout/names.ts";
import type { OfficeBlock } from "./blocks.ts";

type Paragraph = Extract<OfficeBlock, { text: string }>;

const PARAGRAPHS_JUDGED = 200;
/** A header, or a name with a time. */
const HAS_KEY = /^[^:\t]{1,40}[:\t]/;
const LABELS = { bold: "Bold", italic: "Italic" };

const isWhole = ({ text, emphasis }: Paragraph): boolean => !!emphasis && !text.slice(emphasis.length).trim();
const openingOf = ({ text, emphasis }: Paragraph): string => text.slice(0, emphasis?.length ?? 0).trim();
const hasName = (paragraph: Paragraph): boolean => !isWhole(paragraph) && isName(openingOf(paragraph));
/** Titles, names and stage directions are set off too, but they are not sentences. */
const isTurn = (paragraph: Paragraph): boolean =>
  isWhole(paragraph) && isFinished(paragraph.text.trim()) && !/^\s*[[({]/.test(paragraph.text);

export function withEmphasisAsLabels(blocks: OfficeBlock[]): OfficeBlock[] {
  const paragraphs = blocks.filter((block): block is Paragraph => block.kind === "paragraph" && !!block.text.trim());
  const bare = paragraphs.filter(({ text }) => !HAS_KEY.test(text));
  const texts = hasLabels(paragraphs) ? new Map<OfficeBlock, string>() : (afterNames(bare) ?? byTypeface(bare));
  return blocks.map((block) => (texts.has(block) ? { kind: "paragraph", text: texts.get(block)! } : block));
}

/** A header's key comes once, and a speaker's label again and again. */
function hasLabels(paragraphs: Paragraph[]): boolean {
  const lines = labelLines(paragraphs.slice(0, PARAGRAPHS_JUDGED).map(({ text }, line) => ({ text, line })));
  const labels = lines.flatMap(({ label }) => label ?? []);
  return new Set(labels).size < labels.length;
}

/** A name in bold, and then the talk. */
function afterNames(paragraphs: Paragraph[]): Map<OfficeBlock, string> | undefined {
  const named = paragraphs.filter(hasName);
  if (named.length < Math.max(2, paragraphs.length / 2)) return undefined;
  return new Map(named.map((own) => [own, `${openingOf(own)}: ${own.text.slice(own.emphasis!.length).trim()}`]));
}

/** One speaker's paragraphs are in bold or italics, and the other's are plain. */
function byTypeface(paragraphs: Paragraph[]): Map<OfficeBlock, string> {
  const start = paragraphs.findIndex(({ text }) => isFinished(text.trim()));
  const talk = paragraphs.slice(start).filter((own) => isTurn(own) || !isWhole(own));
  const labelOf = (own: Paragraph): string => (isTurn(own) ? LABELS[own.emphasis!.kind] : "Plain");
  const isDialogue = talk.filter(isTurn).length > 1 && new Set(talk.map(labelOf)).size > 1;
  return new Map(isDialogue ? talk.map((own) => [own, `${labelOf(own)}: ${own.text}`]) : []);
}

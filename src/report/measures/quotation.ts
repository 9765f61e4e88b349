import { isMazeWord } from "../../measures/mazes.ts";
import type { Departure, ScoredUtterance } from "../../measures/index.ts";
import type { Token } from "../../transcript/model.ts";

/** A stretch of an utterance, with the space before it. A `gap` is an omitted word that is being pointed at. */
export interface QuotedPiece {
  text: string;
  style?: "maze" | "unsaid" | "marked" | "gap";
}

/** An utterance may be quoted once for each of its words, so a quotation must not grow with it. */
const LONGEST_QUOTATION = 40;

/** CHAT's marks for endings, as a reader would write them. */
function ending(terminator: string): string {
  if (!terminator.startsWith("+")) return terminator;
  return terminator.includes("?") ? "?" : /^\+(?:\.\.|\/)/.test(terminator) ? "…" : ".";
}

function pieceOf(token: Token, marked: boolean): QuotedPiece[] {
  const { kind, text } = token;
  if (isMazeWord(token)) return [{ text: ` ${text}`, style: "maze" }];
  if (token.retrace || kind === "event" || kind === "pause") return [];
  if (kind === "terminator") return [{ text: ending(text) }];
  if (kind === "separator") return [{ text: "," }];
  if (kind === "omission") return [{ text: ` [${text}]`, style: "unsaid" }];
  if (kind === "punctuation") return [{ text: /^[.?!;:”)]/.test(text) ? text : ` ${text}` }];
  return [{ text: ` ${text}`, style: marked ? "marked" : undefined }];
}

/** A comma after a maze is part of it, and a quotation mark touches the words that it holds. */
function tidied(pieces: QuotedPiece[]): QuotedPiece[] {
  let isQuoting = false;
  let previous: QuotedPiece | undefined;
  return pieces.map(({ text, style }) => {
    const isMark = /^ ?["“”]$/.test(text);
    if (isMark) isQuoting = text.includes("“") || (text.includes('"') && !isQuoting);
    if (isMark) previous = { text: isQuoting ? " “" : "”" };
    else if (text === "," && previous?.style === "maze") previous = { text, style: "maze" };
    else previous = { text: previous?.text === " “" ? text.trimStart() : text, style };
    return previous;
  });
}

/** An utterance as it was said, with these words marked and an omitted word in its place. A long one is cut to the marks. */
export function piecesOf(
  { tokens, words, text }: ScoredUtterance,
  marked: number[] = [],
  unsaid?: Departure,
  longest = LONGEST_QUOTATION,
): QuotedPiece[] {
  if (!tokens.length) return [{ text }];
  const isGap = unsaid?.before !== undefined;
  const highlighted = new Set(isGap ? [] : marked.map((position) => words[position - 1]?.token));
  const gap = isGap ? (words[unsaid.before! - 1]?.token ?? words.at(-1)!.token + 1) : -1;
  const gapPiece: QuotedPiece = { text: ` [${unsaid?.expected ?? "…"}]`, style: "gap" };

  const focus = isGap ? gap : (words[(marked[0] ?? 1) - 1]?.token ?? 0);
  const start = Math.max(0, Math.min(focus - Math.floor(LONGEST_QUOTATION / 4), tokens.length - longest));
  const end = Math.min(start + longest, tokens.length);
  const pieces = tokens.slice(start, end).flatMap((token, offset) => {
    const isTheGap = isGap && token.kind === "omission" && token.text === unsaid.expected;
    const own = isTheGap ? [] : pieceOf(token, highlighted.has(start + offset));
    return start + offset === gap ? [gapPiece, ...own] : own;
  });
  if (gap === end) pieces.push(gapPiece);
  if (start > 0) pieces.unshift({ text: "…" });
  if (end < tokens.length) pieces.push({ text: " …" });
  return tidied(pieces);
}

/** Just the words that were meant, in quotation marks. */
export function inQuotes(utterance: ScoredUtterance, marked: number[] = []): string {
  const said = piecesOf(utterance, marked).filter(({ style }) => style !== "maze" && style !== "unsaid");
  const text = said.map((piece) => piece.text).join("");
  return `“${text
    .replace(/^[\s,]+|\.$/g, "")
    .replaceAll(/(?<=\p{L})[_+](?=\p{L})/gu, " ")
    .replaceAll("“", "‘")
    .replaceAll("”", "’")}”`;
}

/** What an adult would say in place of a word that was said. The adult form of `don't` is `doesn't`, not `does`. */
export function adultForm(
  { words }: ScoredUtterance,
  { before, expected, words: [position] }: Departure,
): string | undefined {
  if (before !== undefined || !expected) return undefined;
  const next = words[position ?? words.length];
  return next?.clitic && next.lemma === "not" ? expected + next.form : expected;
}

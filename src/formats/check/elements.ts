import { TERMINATOR } from "../chat/main-tier.ts";

/** Unlike the reader, which passes over what it has no use for, this accounts for every character. */
const KINDS = {
  bullet: /\x15[^\x15]*\x15?/,
  code: /\[[^[\]]*\]/,
  terminator: new RegExp(TERMINATOR),
  linker: /\+[<,"^+≋≈](?![\p{L}.])/u,
  pause: /\((?:\.{1,3}|(?:\d+:)?\d+\.\d*)\)/,
  opening: /[<“‹〔]/,
  closing: /[>”›〕]/,
  separator: /[,;„‡]|:(?!\S)/,
  // Stops inside a word stay in it, and those at its end do not.
  word: /(?:[^\s<>[\]\x15,;„‡“”‹›〔〕.?!+(]|\((?!\.{1,3}\))|[.?!](?=[\p{L}\p{N})])|\+(?![.!]|[/"=]+[.?]))+|\S/u,
};

export interface MainTierElement {
  kind: keyof typeof KINDS;
  text: string;
  /** There is no space between it and the element before. */
  touches: boolean;
}

const NAMES = Object.keys(KINDS) as MainTierElement["kind"][];
const ELEMENT = new RegExp(NAMES.map((name) => `(${KINDS[name].source})`).join("|"), "gu");

/** Cuts a main tier into its elements. */
export function elementsOf(text: string): MainTierElement[] {
  return Array.from(text.matchAll(ELEMENT), (match) => ({
    kind: NAMES.find((_, index) => match[index + 1] !== undefined)!,
    text: match[0],
    touches: /\S/.test(text[match.index - 1] ?? ""),
  }));
}

/** Marks of conversation analysis: overlaps with their numbers, underlining, pitch, tempo and voice. */
const CA_MARKS = /[⌈⌉⌊⌋]\d?|\x02[\x01\x02]|[↑↓↻⇗↗→↘⇘∞≈≋≡∙∾⁑≠⤇⤆°∆∇⁎⁇▁▔☺♋∬∮§◉ΫἩ]/g;

export const withoutCaMarks = (text: string): string => text.replace(CA_MARKS, "");

/** Whether an element is something said, if only a sound or a syllable. */
export function isSpeech({ kind, text }: MainTierElement): boolean {
  return kind === "word" && /^(?!&[={}*]|0)./.test(withoutCaMarks(text));
}

// A record number is never talk, whatever a clinic calls it, so it is known by its own shape and by where it stands.
import type { TypedLine } from "../layout/lines.ts";
import { keyOf } from "../speakers.ts";
import { markNote } from "./asides.ts";

/** Five digits or more, perhaps in groups, or an email address. A child's large numbers are round ones. */
const IDENTIFIER = /\d{5}(?<!000)|\d{3}[ /-]\d{2,4}[ /-]\d{3}|\w@\w+\.\w/;
/** `P01`, `TD-12` or `413`. It could be an answer, so it counts only above the first turn. */
const SHORT_CODE = /^#?(?:\p{Lu}{1,4}[_-]?\d{2,4}\p{L}?|\d{3,4}(?<!00))$/u;
const NAMES_NUMBER = /\b(?:number|no\.|id)(?: is)?:? #?\w{0,4}\d/i;
const LONGEST_LINE = 200;

/** Whether the text after a line's label is a form's entry with an identifier, and no sentence that has a number in it. */
function statesIdentifier({ text }: TypedLine): boolean {
  if (text.length > LONGEST_LINE || !IDENTIFIER.test(text)) return false;
  const plainWords = text.match(/(?<!\S)\p{Ll}+(?![\w@])/gu) ?? [];
  return NAMES_NUMBER.test(text) || plainWords.every((word) => /^(?:id|no|number|record|of|age)$/.test(word));
}

/** Whether a line above the talk gives a record number or a participant's code. */
export const isIdentifierHeader = (line: TypedLine): boolean =>
  statesIdentifier(line) || (!!line.label && SHORT_CODE.test(line.text));

/** Makes notes of the identifiers that come again on each page, or stand below the talk. A speaker may say a number. */
export function markIdentifiers(body: TypedLine[], preamble: TypedLine[]): void {
  const found = new Set(body.filter((line) => !line.note && statesIdentifier(line)));
  if (!found.size) return;
  const headers = new Set(preamble.map(({ whole }) => whole));
  const speakers = new Set(body.flatMap((line) => (line.label && !found.has(line) ? keyOf(line.label) : [])));
  for (const line of found) {
    const isFooter = line === body.at(-1) && line.afterBlank;
    const isSpoken = line.label ? speakers.has(keyOf(line.label)) : !line.afterBlank;
    if (headers.has(line.whole) || isFooter || !isSpoken) markNote(line);
  }
}

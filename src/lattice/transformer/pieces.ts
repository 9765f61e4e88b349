import { numeralReadings } from "../../english/numerals.ts";
import { memoised } from "../../models/cache.ts";

/** No word is longer, and splitting takes time with the square of the length. */
const LONGEST_WORD = 60;

/**
 * Gives a function that splits a word into the transformer's pieces by byte-pair encoding, in which the commonest
 * piece forms first. Figures are read as they are said, so that the words after them have a context. A word in
 * another alphabet has no pieces.
 */
export function pieceSplitter(pieces: readonly string[]): (word: string) => number[] {
  const ids = new Map(pieces.map((piece, id) => [piece, id]));

  function split(spaced: string): number[] {
    const parts = ids.has(spaced) ? [spaced] : [...spaced];
    for (;;) {
      const joins = parts.slice(1).map((part, at) => ids.get(parts[at] + part) ?? Infinity);
      const commonest = Math.min(...joins);
      if (commonest === Infinity) return parts.map((part) => ids.get(part)!);
      parts.splice(joins.indexOf(commonest), 2, pieces[commonest]!);
    }
  }

  return memoised((word) => {
    if (word.length > LONGEST_WORD) return [];
    const said = /\d/.test(word) ? (numeralReadings(word)[0] ?? word) : word;
    const plain = said.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
    return (plain.match(/[a-z']+/g) ?? []).flatMap((part) => split(` ${part}`));
  });
}

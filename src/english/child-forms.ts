import { BASE_OF_PAST, inflect } from "./paradigms.ts";
import { ARTICLES, FINITE_BE, FINITE_DO, FINITE_HAVE } from "./word-classes.ts";
import { wordSet } from "./word-set.ts";

/** The short words that children leave out, and that a recogniser supplies unasked. */
const OMISSIBLE = wordSet("to will", ARTICLES, FINITE_BE, FINITE_HAVE, FINITE_DO);

/** Forms that children use without the agreement that adults give them. */
const UNAGREEING = new Map(
  Object.entries({ has: "have", does: "do", "doesn't": "don't", were: "was", are: "is", an: "a", "didn't": "don't" }),
);

/** These only look as if they had an ending. */
const NO_ENDING = wordSet(
  "is as us his its was yes has does this hers ours yours always bed red need sing bring during",
);

/**
 * What a child may have said where a recogniser wrote this lower-case word: the word without its ending, its
 * regularised past, or nothing, which is the empty string. Where a spelling has several stems, as `tickled` has `tickle`
 * and `tickl`, it takes those of the least `rarity`.
 */
export function childFormsOf(word: string, rarity: (stem: string) => number): string[] {
  const stems = stemsOf(word);
  const forms = stems.filter((stem) => rarity(stem) === Math.min(...stems.map(rarity)));
  const host = /^(\p{L}+)'(?:s|re|m|ve|ll|d)$/u.exec(word)?.[1];
  if (host && host !== "let") forms.push(host);
  const base = BASE_OF_PAST.get(word);
  if (base && base !== word && !OMISSIBLE.has(word)) forms.push(base, inflect(base, "ed"), inflect(word, "ed"));
  if (UNAGREEING.has(word)) forms.push(UNAGREEING.get(word)!);
  if (OMISSIBLE.has(word)) forms.push("");
  return [...new Set(forms)];
}

function stemsOf(word: string): string[] {
  if (NO_ENDING.has(word) || word.includes("'")) return [];
  return (["s", "ed", "ing"] as const).flatMap((ending) => {
    if (!word.endsWith(ending)) return [];
    const cut = word.slice(0, -ending.length);
    const stems = [cut, `${cut}e`, cut.slice(0, -1), cut.replace(/ie?$/, "y")];
    return stems.filter((stem) => /[aeiouy]/.test(stem) && stem.length > 1 && inflect(stem, ending) === word);
  });
}

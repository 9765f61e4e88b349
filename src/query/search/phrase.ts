// Plain words and phrases. They need no parse.
import { RUN_TOGETHER } from "../../english/clitics.ts";
import { isStop } from "../../transcript/sentences.ts";
import { plain } from "../../transcript/words.ts";
import type { Element, ElementKind } from "../elements.ts";
import type { Token } from "../../transcript/model.ts";
import { anyOfWords } from "../wildcards.ts";
import { PatternError } from "./lexer.ts";

/** A test for each word of the phrase. */
export type WordTests = ((word: string) => boolean)[];

const MOST_WORDS = 100;
/** A phrase runs on past this many fillers, pauses and mazes in a row. */
const MOST_SKIPPED = 20;
const SKIPPED = new Set<ElementKind>([
  "maze",
  "filler",
  "fragment",
  "omitted",
  "nonword",
  "event",
  "pause",
  "punctuation",
]);

/** Every clause of a tree pattern has a bracket, an angle, an equals sign, or a stop before a feature's name. */
export const isPhrase = (text: string): boolean => !/[[\]{}<>=;%→]/.test(text) && /[\p{L}\p{N}*]/u.test(text);

/** Words may be typed as a transcript has them, with stops, quotes, and CHAT's marks as in `&-um` or `(be)cause`. */
const bare = (word: string): string => word.replace(/^["“]+|^&[-+~]?|[()]|@\p{L}+$|(?<![.,?!:"”])[.,?!:"”]+$/gu, "");

export function readPhrase(text: string): WordTests {
  const words = text
    .split(/\s+/)
    .map((word) => word.split("|").map(bare).filter(Boolean))
    .filter(({ length }) => length);
  if (words.length > MOST_WORDS) throw new PatternError(`It is over the limit of ${MOST_WORDS} words.`, 0);
  if (!words.length) throw new PatternError("Expected a word.", 0);
  return words.map(anyOfWords);
}

/** One way to read the elements from some place up to, but not including, `end`. */
interface Reading {
  words: string[];
  end: number;
}

/** A word may be read as spoken or in its standard form, whole or up to a clitic, and as the parts of a compound. */
function readingsAt(place: number, elements: Element[], tokens: Token[]): Reading[] {
  const { kind, form, spoken, clitic, token } = elements[place]!;
  if (kind === "punctuation" || kind === "pause") return [];
  if (kind === "omitted") return [{ words: [`0${form}`], end: place + 1 }];
  const readings: Reading[] = [];
  const read = (word: string, end: number): void => {
    readings.push({ words: [word], end });
    if (/[+_]/.test(word)) readings.push({ words: word.split(/[+_]/), end });
  };
  const isOfToken = (at: number): boolean => elements[at]?.token === token && elements[at].kind === kind;
  let [written, end] = [form, place + 1];
  while (isOfToken(end) && elements[end]!.clitic) written += elements[end++]!.form;
  const { text, replacement } = tokens[token]!;

  // The `got` of `gotta` is not what a search for `got` means.
  if (replacement || !RUN_TOGETHER.has(plain(text))) {
    read(form, place + 1);
    if (spoken !== form) read(spoken, place + 1);
  }
  if (!clitic && written !== form) read(written, end);
  if (!isOfToken(place - 1)) {
    let said = "";
    for (end = place; isOfToken(end); end++) said += elements[end]!.spoken;
    if (text !== written) read(text, end);
    if (said !== text) read(said, end);
  }
  return readings;
}

const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, index) => start + index);

/** Each match, as the places of its elements. Matches do not overlap, and none runs past the end of a sentence. */
export function matchPhrase(phrase: WordTests, elements: Element[], tokens: Token[]): number[][] {
  const failed = new Set<number>();

  /** The places that hold the phrase from this word of it on, if that word is at this place. */
  function startingAt(word: number, place: number): number[] | undefined {
    const fitting = readingsAt(place, elements, tokens).filter(({ words }) =>
      words.every((own, at) => phrase[word + at]?.(own)),
    );
    for (const { words, end } of fitting.sort((one, other) => other.end - one.end)) {
      const rest = following(word + words.length, end);
      if (rest) return [...range(place, end), ...rest];
    }
    return undefined;
  }

  /** The same, if that word is here or after something that a phrase skips. */
  function following(word: number, from: number): number[] | undefined {
    if (word === phrase.length) return [];
    const attempt = from * MOST_WORDS + word;
    if (failed.has(attempt)) return undefined;
    for (let place = from; place < Math.min(elements.length, from + MOST_SKIPPED); place++) {
      const found = startingAt(word, place);
      if (found) return found;
      if (!SKIPPED.has(elements[place]!.kind) || isStop(elements[place]!.form)) break;
    }
    failed.add(attempt);
    return undefined;
  }

  const matches: number[][] = [];
  for (let place = 0; place < elements.length; place++) {
    const found = startingAt(0, place);
    if (!found) continue;
    matches.push(found);
    place = found.at(-1)!;
  }
  return matches;
}

import type { Span } from "../audio/sound.ts";
import { bulletFor } from "../lines/utterances.ts";
import type { HeardWord } from "../words/recognise.ts";
import type { AlignableWord } from "./align-words.ts";
import { BREAK, type Matching, type TypedWord } from "./matching.ts";

/** The seconds that a line is given for each word when none of it was heard. */
const WORD_SECONDS = 0.4;

/** A line was heard well if so many of its words were heard as they were typed. */
const WELL_HEARD = { words: 3, share: 0.7 };

/** The most of a line that can run on from the line before it. */
const RUN_ON = { words: 4, seconds: 1 };

/** A typed line's number of spoken words, and when they were heard, if they were. */
interface Line {
  words: number;
  span: Span | undefined;
}

/**
 * When each typed line was said, in milliseconds. A line with nothing spoken in it has no time. Whisper places its own
 * words best, so the hearing that was `guided` by the typed words serves only for lines that it did not hear well.
 */
export function timeLines(unaided: Matching, guided: Matching): ([number, number] | undefined)[] {
  const [own, helped] = [linesOf(unaided), linesOf(guided)];
  const lines = own.map((line, index) => (isWellHeard(unaided.typed[index]!) ? line : helped[index]!));
  let earliest = 0;
  return lines.map(({ words, span }, index) => {
    if (!words) return undefined;
    const { start, end } = span ?? guessedSpan(lines, index, earliest / 1000);
    const time = bulletFor({ start, end: Math.min(end, lines[index + 1]?.span?.start ?? end) }, earliest);
    earliest = time[1];
    return time;
  });
}

function isWellHeard(words: TypedWord[]): boolean {
  const found = words.filter((word) => word.found).length;
  return found >= Math.max(WELL_HEARD.words, WELL_HEARD.share * words.length);
}

function linesOf({ typed, heard }: Matching): Line[] {
  const taken = new Set(typed.flat().map(({ place }) => place));
  const lines = typed.map((words) => {
    const places = words.flatMap(({ place }) => place ?? []);
    if (!places.length) return { words: words.length, span: undefined };
    const [first, last] = widened(places[0]!, places.at(-1)!, heard, taken);
    const span = { start: heard[afterRunOn(heard, first, last)]!.start, end: heard[last]!.end };
    return { words: words.length, span, firstWord: first };
  });
  // The words that ran on are played with the line that they ran on from.
  for (const [index, { span, firstWord }] of lines.entries()) {
    const before = lines[index - 1]?.span;
    if (before && span && heard[firstWord]!.start < span.start) {
      before.end = heard.slice(firstWord, firstWord + RUN_ON.words).findLast(({ end }) => end < span.start)!.end;
    }
  }
  return lines;
}

/** Heard words that nobody typed belong to the line that they run into without a break. */
function widened(
  first: number,
  last: number,
  heard: AlignableWord[],
  taken: Set<number | undefined>,
): [number, number] {
  let [start, end] = [first, last];
  while (start > 0 && !heard[start]!.opens && !taken.has(start - 1)) start--;
  while (heard[end + 1]?.opens === false && !taken.has(end + 1)) end++;
  return [heard[start]!.opens ? start : first, end];
}

/**
 * Children hold the floor by running on into `and the`, and only then pausing. Transcribers put the bullet's edge at
 * that pause, and not in mid-breath, so this gives the first word after it.
 */
function afterRunOn(heard: HeardWord[], first: number, last: number): number {
  const pauseBefore = (at: number): number => heard[at]!.start - (heard[at - 1]?.end ?? -Infinity);
  if (pauseBefore(first) >= BREAK || heard[first - 1]!.speaker !== heard[first]!.speaker) return first;
  for (let at = first + 1; at <= Math.min(last, first + RUN_ON.words); at++) {
    if (heard[at - 1]!.end - heard[first]!.start > RUN_ON.seconds) break;
    if (pauseBefore(at) >= BREAK) return at;
  }
  return first;
}

/** A line that was not heard goes straight after the one before it, in what room there is. */
function guessedSpan(lines: Line[], index: number, start: number): Span {
  const next = lines.findIndex(({ span }, at) => at > index && span);
  const room = next < 0 ? Infinity : (lines[next]!.span!.start - start - BREAK) / (next - index);
  return { start, end: start + Math.min(room, WORD_SECONDS * lines[index]!.words) };
}

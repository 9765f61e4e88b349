// Some captions show a word on several screens. Here each word is left on just one.
import type { RecordedWord } from "../chat/recording-tiers.ts";
import { plain, timedPieces, type Screen } from "./screens.ts";

export type FreshScreen = Screen & { words: RecordedWord[] };

const HIGHLIGHT = /<(u|b|font|c\.\w+)(?:\s[^<>]*)?>([^<>]*)</i;
/** A screen that rolls follows the last within this many milliseconds. */
const LONGEST_BLINK = 250;
const MOST_ROLLING_LINES = 10;

const textOf = ({ lines }: Screen): string => plain(lines.map(({ text }) => text).join(" "));

export function withoutRepeats(screens: Screen[]): FreshScreen[] {
  return unrolled(withoutHighlights(screens)).map((screen) => {
    const { time, lines, words } = screen;
    return time && !words.length ? { ...screen, words: lines.flatMap(({ text }) => timedPieces(text, time)) } : screen;
  });
}

/** Karaoke captions show one text again for each of its words, with that word marked. */
function withoutHighlights(screens: Screen[]): FreshScreen[] {
  const marks = screens.map(({ lines }) => HIGHLIGHT.exec(lines.map(({ text }) => text).join(" ")));
  const texts = screens.map(textOf);
  const isSame = (index: number): boolean => texts[index] === texts[index - 1];
  const isKaraoke = marks.some(
    (mark, index) => isSame(index) && mark && mark.index > (marks[index - 1]?.index ?? Infinity),
  );
  const merged: FreshScreen[] = [];
  let lastMark = -1;
  for (const [index, screen] of screens.entries()) {
    const mark = isKaraoke ? marks[index] : undefined;
    const open = merged.at(-1);
    // A mark that goes back to the start is the same thing said again.
    if (isKaraoke && isSame(index) && open?.time && screen.time && (!mark || mark.index > lastMark)) {
      open.time = [open.time[0], screen.time[1]];
    } else {
      merged.push({ ...screen, words: [] });
      lastMark = -1;
    }
    if (!mark) continue;
    merged.at(-1)!.words.push({ text: plain(mark[2]!), time: screen.time });
    lastMark = mark.index;
  }
  return merged;
}

interface Repeat {
  /** How many whole lines were on the screen before. */
  lines: number;
  /** What the line after those had grown to by then. */
  begun: string;
}

function repeatIn(screen: Screen, before: Screen | undefined): Repeat | undefined {
  if (!screen.time || !before?.time || screen.time[0] - before.time[1] > LONGEST_BLINK) return undefined;
  const [shown, earlier] = [screen, before].map(({ lines }) => lines.map(({ text }) => plain(text))) as [
    string[],
    string[],
  ];
  for (let count = Math.min(shown.length, earlier.length, MOST_ROLLING_LINES); count > 0; count--) {
    const old = earlier.slice(-count);
    if (!old.slice(0, -1).every((text, at) => text === shown[at])) continue;
    const [was, now] = [old.at(-1)!, shown[count - 1]!];
    if (now === was) return { lines: count, begun: "" };
    if (now.startsWith(`${was} `)) return { lines: count - 1, begun: was };
  }
  return undefined;
}

const isYouTubes = ({ lines }: Screen): boolean => lines.some(({ text }) => /\d><c>/.test(text));

/** Rolling captions show each line again above the next, or let it grow. A child who says a thing twice does neither. */
function unrolled(screens: FreshScreen[]): FreshScreen[] {
  const repeats = screens.map((screen, index) => repeatIn(screen, screens[index - 1]));
  const rolls = repeats.filter((repeat, index) => repeat && repeat.lines < screens[index]!.lines.length).length;
  const isUsual = repeats.filter(Boolean).length >= (screens.length - 1) / 2;
  // Once may be a second try at a sentence.
  if (!isUsual || (rolls < 2 && !screens.some(isYouTubes))) return screens;
  return screens.flatMap((screen, index) => {
    const { lines: count = 0, begun = "" } = repeats[index] ?? {};
    const [first, ...rest] = screen.lines.slice(count);
    if (!first) return [];
    const voice = /<v[\s.][^<>]*>/.exec(first.text)?.[0] ?? "";
    const text = begun ? voice + plain(first.text).slice(begun.length) : first.text;
    return { ...screen, lines: [{ ...first, text }, ...rest] };
  });
}

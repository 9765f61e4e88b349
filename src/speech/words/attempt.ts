import { loopsIn } from "../../transcript/loops.ts";
import { clamped, lengthOf, overlapOf, SAMPLE_RATE, totalLength, type Span } from "../audio/sound.ts";
import { alignTokens } from "../whisper/alignment.ts";
import { search, type DecoderStep } from "../whisper/search.ts";
import { FRAME_SECONDS, LONGEST_SEQUENCE, WINDOW_FRAMES } from "../whisper/shape.ts";
import type { Encoding, TokenTree } from "../whisper/token-tree.ts";
import type { WhisperVocabulary } from "../whisper/vocabulary.ts";
import type { Whisper } from "../whisper/whisper.ts";
import { loudFrames, withoutPauses } from "./loudness.ts";
import type { Placed, Window } from "./windows.ts";

/** A word as the decoder wrote it, with times in its window. */
export interface WrittenWord extends Span {
  text: string;
  /** The punctuation after it. */
  tail: string;
  /** The tokens of the word, and then of whatever comes before the next word. */
  steps: DecoderStep[];
  tailSteps: DecoderStep[];
  /** The moments at which its tokens were heard. */
  peaks: number[];
  speech: Placed;
  /** It lies in a run of words that the sound has no room for, which is the mark of a loop or an invention. */
  invented: boolean;
}

/** One decoding of a window, checked against where the speech is. */
export interface Attempt {
  /** The decoder as the search left it, ready to score other readings. */
  tree: TokenTree;
  opening: number[];
  words: WrittenWord[];
  /** The mean score of its tokens. */
  score: number;
  /** About how many words went wrong by being dropped or invented. */
  faults: number;
}

/** Well above the fastest talk, punctuation included. */
const MOST_TOKENS_A_SECOND = 8;
const WORDS_A_SECOND = 2;
/** A token accounts for the speech this many seconds to each side of where it was heard. */
const REACH = 0.6;
/** A word lies within this many frames of where it was heard, though alignment spreads it over any dropped speech. */
const SPREAD = 45;
const SHORTEST_UNHEARD = 0.6;
const SHORTEST_UNHEARD_TURN = 0.35;
/** The seconds that a sentence's first word takes. */
const FIRST_WORD = { least: 0.2, most: 0.5 };
const STOP = /[.?!]/;
/** Nobody says this many words in so few seconds. */
const CROWD = { words: 4, seconds: 0.2 };

export async function attempt(
  whisper: Whisper,
  window: Window,
  encoding: Encoding,
  { prompt, boosted }: { prompt: string; boosted: number[][] },
): Promise<Attempt> {
  const { vocabulary } = whisper;
  const opening = vocabulary.opening(prompt);
  const mostTokens = 12 + MOST_TOKENS_A_SECOND * totalLength(window.speech);
  const tree = whisper.tree(encoding);
  const steps = await search(tree, { opening, end: vocabulary.end, mostTokens, boosted });
  const words = wordsOf(steps, vocabulary, window);
  markInventions(words);
  const real = words.filter(({ invented }) => !invented);
  const unheard = unheardIn(window, real);
  const score = steps.reduce((sum, step) => sum + step.score, 0) / steps.length;
  const faults = words.length - real.length + WORDS_A_SECOND * totalLength(unheard);
  return { tree, opening, words, score, faults };
}

/** Lays a given text along a window, as if the decoder had written it. Words beyond the decoder's room are left out. */
export async function forceAlign(whisper: Whisper, window: Window, text: string): Promise<WrittenWord[]> {
  const { vocabulary } = whisper;
  const opening = vocabulary.opening("");
  const tokens = vocabulary.encode(text).slice(0, LONGEST_SEQUENCE - opening.length);
  const predictions = await whisper.tree(await whisper.encode(window.samples)).read([...opening, ...tokens]);
  const steps = [...tokens, vocabulary.end].map((token, at) => ({
    token,
    score: 0,
    prediction: predictions[opening.length - 1 + at]!,
  }));
  return wordsOf(steps, vocabulary, window);
}

function wordsOf(steps: DecoderStep[], vocabulary: WhisperVocabulary, { samples, speech }: Window): WrittenWord[] {
  const frames = Math.min(WINDOW_FRAMES, Math.ceil(samples.length / SAMPLE_RATE / FRAME_SECONDS));
  const placings = alignTokens(
    steps.map(({ prediction }) => prediction.attention),
    frames,
  );
  const groups: { own: number[]; tail: number[] }[] = [];
  for (const [index, { token }] of steps.entries()) {
    if (token === vocabulary.end) break;
    const text = vocabulary.decode([token]);
    const last = groups.at(-1);
    if (/^[ ,.?!"]+$/.test(text)) last?.tail.push(index);
    else if (!last || last.tail.length || text.startsWith(" ")) groups.push({ own: [index], tail: [] });
    else last.own.push(index);
  }
  const spelling = (indexes: number[]): string => vocabulary.decode(indexes.map((index) => steps[index]!.token)).trim();
  const loud = loudFrames(samples);
  const words = groups.map(({ own, tail }) => {
    const [opening, closing] = [placings[own[0]!]!, placings[own.at(-1)!]!];
    const [first, last] = [
      Math.max(opening.first, opening.peak - SPREAD),
      Math.min(closing.last, closing.peak + SPREAD),
    ];
    const span = withoutPauses(first, last, loud);
    const home = speech.reduce((best, other) => (overlapOf(other, span) > overlapOf(best, span) ? other : best));
    const peaks = own.map((index) => (placings[index]!.peak + 0.5) * FRAME_SECONDS);
    return {
      ...span,
      text: spelling(own),
      tail: spelling(tail),
      steps: own.map((index) => steps[index]!),
      tailSteps: tail.map((index) => steps[index]!),
      peaks: peaks.map((peak) => clamped(peak, home)),
      speech: home,
      invented: false,
    };
  });
  return words.map((word, index) => withItsSentence(word, words[index - 1], words[index + 1]));
}

/**
 * For a sentence's first word, the decoder listens to whatever follows the last, even a noise or another voice. It goes
 * with the second word, in later speech, if that is someone else's or has room for it at the start.
 */
function withItsSentence(
  word: WrittenWord,
  before: WrittenWord | undefined,
  next: WrittenWord | undefined,
): WrittenWord {
  const opens = (!before || STOP.test(before.tail)) && !STOP.test(word.tail);
  if (!opens || !next || next.speech === word.speech) return word;
  const hasRoom = next.start - next.speech.start >= FIRST_WORD.least;
  if (!hasRoom && next.speech.speaker === word.speech.speaker) return word;
  const start = Math.max(next.speech.start, next.start - FIRST_WORD.most);
  return { ...word, start, end: next.start, peaks: [start], speech: next.speech };
}

function markInventions(words: WrittenWord[]): void {
  for (const { start, end, period } of loopsIn(words.map(({ text }) => text.toLowerCase()))) {
    for (const word of words.slice(start + period, end)) word.invented = true;
  }
  for (let first = 0; first + CROWD.words <= words.length; first++) {
    const run = words.slice(first, first + CROWD.words);
    if (run.at(-1)!.end - run[0]!.start < CROWD.seconds) for (const word of run) word.invented = true;
  }
}

/** The speech that none of these words accounts for. */
export function unheardIn({ speech }: Window, words: WrittenWord[]): Placed[] {
  return speech.flatMap((own) => gapsIn(own, words));
}

function gapsIn(speech: Placed, words: WrittenWord[]): Placed[] {
  const peaks = words.flatMap((word) => (word.speech === speech ? word.peaks : []));
  if (!peaks.length) return lengthOf(speech) >= SHORTEST_UNHEARD_TURN ? [speech] : [];
  const starts = [speech.start, ...peaks.map((peak) => peak + REACH)];
  const ends = [...peaks.map((peak) => peak - REACH), speech.end];
  const gaps = starts.map((start, index) => ({ ...speech, start, end: Math.min(ends[index]!, speech.end) }));
  return gaps.filter((gap) => lengthOf(gap) >= SHORTEST_UNHEARD);
}

import { clamped, lengthOf, totalLength, type Span } from "../audio/sound.ts";
import type { LanguageDetection, Whisper } from "../whisper/whisper.ts";
import { attempt, forceAlign, unheardIn, type Attempt, type WrittenWord } from "./attempt.ts";
import { weighReadings, type Reading } from "./rivals.ts";
import { excerpt, type Placed, type Window } from "./windows.ts";

/** A word, or speech that could not be made out, with times in the recording. */
export interface HeardWord extends Span {
  speaker: number;
  /** The likeliest first. There are none where the speech could not be made out. */
  readings: Reading[];
  /** The punctuation after it. */
  tail: string;
  /** The ISO 639-1 code of a language other than English. Such speech has no readings. */
  language?: string;
}

/** The words of a window, and the speech that got none. */
interface Heard {
  words: HeardWord[];
  unheard: Placed[];
}

export interface RecognitionSettings {
  /** Names and story words to listen for. */
  words: readonly string[];
  /** Take all the speech for English. */
  english: boolean;
}

/** Whisper tidies speech unless the talk before it was untidy too. It names nothing that a child might talk about. */
const DISFLUENT_PROMPT = "Um, and then, and then he, uh, he went to the, the other one. And, um, it, it was like that.";

/** A first attempt with more faults than this is made again without the prompt. */
const FEW_FAULTS = 3;
/** Speech with no words is heard again by itself if there are this many seconds of it in one piece. */
const WORTH_HEARING_AGAIN = 0.8;
/** Whisper's own limits, beyond which it takes a decoding to have failed and a window to be silent. */
const LEAST_SCORE = -1;
const NO_SPEECH = 0.6;
/** A squeak or a rattle sounds like no language in particular, and so does babble. Words for either are inventions. */
const WORDLESS = { leastNoSpeech: 0.35, mostLanguageShare: 0.5 };
/** Children's English is often half taken for something else, so another language must be beyond doubt. */
const FOREIGN = { leastShare: 0.7, mostEnglish: 0.05, leastSeconds: 1.5 };

/** The words of a window, in order. Loops and dropped speech are found, and tried again. */
export async function recognise(whisper: Whisper, window: Window, settings: RecognitionSettings): Promise<HeardWord[]> {
  const { words, unheard } = await firstHearing(whisper, window, settings);
  const again = unheard.some((span) => lengthOf(span) >= WORTH_HEARING_AGAIN);
  const rest = again ? await secondHearing(whisper, window, unheard, settings) : unheard.map((span) => wordless(span));
  return [...words, ...rest].sort((a, b) => a.start - b.start);
}

/** Finds where in a window each word of a text is said. This serves even for words that could not be recognised. */
export async function place(whisper: Whisper, window: Window, text: string): Promise<HeardWord[]> {
  const words = text ? await forceAlign(whisper, window, text) : [];
  const readings = words.map((word) => [{ text: word.text, probability: 1, grammatical: true }]);
  return [...inRecording(words, readings), ...unheardIn(window, words).map(wordless)].sort((a, b) => a.start - b.start);
}

async function firstHearing(whisper: Whisper, window: Window, settings: RecognitionSettings): Promise<Heard> {
  const encoding = await whisper.encode(window.samples);
  const detection = await whisper.detectLanguage(encoding);
  if (!settings.english && isForeign(detection, window)) {
    return { words: window.speech.map((span) => ({ ...wordless(span), language: detection.language })), unheard: [] };
  }
  if (isWordless(detection))
    return { words: detection.noSpeech > NO_SPEECH ? [] : window.speech.map(wordless), unheard: [] };
  const boosted = spellingsOf(whisper, settings.words);
  const names = settings.words.length ? `${settings.words.join(", ")}. ` : "";
  const attempts = [await attempt(whisper, window, encoding, { prompt: names + DISFLUENT_PROMPT, boosted })];
  const prompted = attempts[0]!;
  if (prompted.faults > FEW_FAULTS || prompted.score < LEAST_SCORE) {
    const plain = await attempt(whisper, window, encoding, { prompt: "", boosted });
    if (plain.faults < prompted.faults || (prompted.score < LEAST_SCORE && plain.score > prompted.score))
      attempts.unshift(plain);
    else attempts.push(plain);
  }
  if (detection.noSpeech > NO_SPEECH && attempts[0]!.score < LEAST_SCORE) return { words: [], unheard: [] };
  return pooled(whisper, window, attempts);
}

/** Whisper may follow one speaker and pass over the other. So turns that an attempt left out are taken from the next. */
async function pooled(whisper: Whisper, window: Window, attempts: Attempt[]): Promise<Heard> {
  const [written, words]: [WrittenWord[], HeardWord[]] = [[], []];
  for (const [rank, made] of attempts.entries()) {
    if (rank && made.score < LEAST_SCORE) continue;
    const taken = new Set(written.map(({ speech }) => speech));
    const wanted = made.words.filter(({ speech, invented }) => !invented && !taken.has(speech));
    words.push(...inRecording(wanted, await weighReadings(whisper, made, wanted)));
    written.push(...wanted);
  }
  return { words, unheard: unheardIn(window, written) };
}

/** With nothing around it, speech cannot be skipped. But noise is more easily taken for words, so they must be sure. */
async function secondHearing(
  whisper: Whisper,
  whole: Window,
  unheard: Placed[],
  settings: RecognitionSettings,
): Promise<HeardWord[]> {
  const window = await excerpt(whole, unheard);
  for (const [index, speech] of window.speech.entries()) speech.shift += unheard[index]!.shift;
  const encoding = await whisper.encode(window.samples);
  const detection = await whisper.detectLanguage(encoding);
  if (detection.noSpeech > NO_SPEECH) return [];
  if (isWordless(detection)) return window.speech.map(wordless);
  const made = await attempt(whisper, window, encoding, { prompt: "", boosted: spellingsOf(whisper, settings.words) });
  if (made.score < LEAST_SCORE) return window.speech.map(wordless);
  const heard = await pooled(whisper, window, [made]);
  return [...heard.words, ...heard.unheard.map(wordless)];
}

function isWordless({ noSpeech, languageShare }: LanguageDetection): boolean {
  return noSpeech >= WORDLESS.leastNoSpeech && languageShare <= WORDLESS.mostLanguageShare;
}

function isForeign({ languageShare, englishShare, noSpeech }: LanguageDetection, { speech }: Window): boolean {
  const isSure = languageShare >= FOREIGN.leastShare && englishShare <= FOREIGN.mostEnglish;
  return isSure && noSpeech <= NO_SPEECH && totalLength(speech) >= FOREIGN.leastSeconds;
}

function spellingsOf({ vocabulary }: Whisper, words: readonly string[]): number[][] {
  return words.map((word) => vocabulary.encode(` ${word}`));
}

function wordless({ start, end, shift, speaker }: Placed): HeardWord {
  return { start: start + shift, end: end + shift, speaker, readings: [], tail: "" };
}

/** A first or last word that lies within so many seconds of the edge of its speech is stretched to meet it. */
const EDGE = 0.6;

function inRecording(words: WrittenWord[], readings: Reading[][]): HeardWord[] {
  return words.map(({ speech, tail, ...word }, index) => {
    const opens = words[index - 1]?.speech !== speech && word.start - speech.start < EDGE;
    const closes = words[index + 1]?.speech !== speech && speech.end - word.end < EDGE;
    const within = (time: number): number => clamped(time, speech) + speech.shift;
    const [start, end] = [within(opens ? 0 : word.start), within(closes ? Infinity : word.end)];
    return { start, end, speaker: speech.speaker, readings: readings[index]!, tail };
  });
}

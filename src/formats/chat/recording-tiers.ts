// The tiers that tie an utterance to its recording. CoNLL-U holds the same tiers as comments.
import type { Alternative, Tier, Token, Utterance } from "../../transcript/model.ts";
import { chatSpelling, terminatorOf } from "./compose-tokens.ts";

/** CHAT's own tier of word times. */
const TIMES = "wor";
/** Each word's confidence and then its alternatives: `the=0.98 puppy=0.6|poppy=0.3`. */
const DOUBTS = "xasr";
const CHECKED = "xchecked";

/** How many words may have been typed into a line before its timed words are no longer found. */
const LOOKAHEAD = 4;

export type RecordedWord = Pick<Token, "text" | "time" | "confidence" | "alternatives">;

const isHeard = ({ kind }: Token): boolean =>
  ["word", "filler", "fragment", "nonword", "unintelligible"].includes(kind);
const keyOf = (text: string): string => chatSpelling(text).toLowerCase().replace(/\P{L}/gu, "");

/** Gives each token what is known of the same word in `heard`. A word that has since been corrected gets nothing. */
export function withHeardWords(tokens: Token[], heard: readonly RecordedWord[]): Token[] {
  if (!heard.length) return tokens;
  const places = tokens.flatMap((token, index) => (isHeard(token) ? [index] : []));
  const keys = places.map((index) => keyOf(tokens[index]!.text));
  const heardKeys = heard.map(({ text }) => keyOf(text));
  const result = [...tokens];
  let next = 0;
  for (const [at, { text: _, ...known }] of heard.entries()) {
    const ahead = keys.slice(next, next + LOOKAHEAD).indexOf(heardKeys[at]!);
    // Where the next heard word fits here, this one was deleted, and a later match is another saying of it.
    if (ahead < 0 || (ahead > 0 && heardKeys[at + 1] === keys[next])) continue;
    const place = places[next + ahead]!;
    result[place] = { ...result[place]!, ...known };
    next += ahead + 1;
  }
  return result;
}

/** The utterance with whatever its tiers say of times, doubts and checking. */
export function readRecordingTiers(utterance: Utterance): Utterance {
  let read = utterance;
  for (const { name, text } of utterance.tiers) {
    if (name === CHECKED && /^yes\b/i.test(text)) read = { ...read, checked: true };
    else if (name === TIMES) read = { ...read, tokens: withHeardWords(read.tokens, readTimes(text)) };
    else if (name === DOUBTS) read = { ...read, tokens: withHeardWords(read.tokens, readDoubts(text)) };
  }
  return read;
}

function readTimes(text: string): RecordedWord[] {
  const words: RecordedWord[] = [];
  for (const item of text.split(/[\s\x15]+/)) {
    const [, start, end] = /^(\d{1,15})_(\d{1,15})$/.exec(item) ?? [];
    if (end && words.length) words.at(-1)!.time ??= [Number(start), Number(end)];
    else if (/\p{L}/u.test(item)) words.push({ text: item.replace(/^&[-+~]|@.*/g, "") });
  }
  return words;
}

function readDoubts(text: string): RecordedWord[] {
  return text.split(/\s+/).map((item) => {
    const [word, ...alternatives] = item.split("|").map(readAlternative);
    return { ...word!, ...(alternatives.length > 0 && { alternatives }) };
  });
}

function readAlternative(item: string): Alternative {
  const [text = "", figure = ""] = item.split("=");
  const isProbability = /^(?:0(?:\.\d+)?|1(?:\.0+)?)$/.test(figure);
  return { text: text.replaceAll("~", " "), ...(isProbability && { confidence: Number(figure) }) };
}

/** The utterance's tiers, with those that no longer say what it knows written afresh. */
export function withRecordingTiers(utterance: Utterance): Tier[] {
  const { tokens, tiers, checked = false, damaged } = utterance;
  const isTimed = tokens.some(({ time }) => time);
  const isDoubted = tokens.some(({ confidence, alternatives }) => confidence !== undefined || alternatives);
  if (damaged || !(isTimed || isDoubted || checked || tiers.some(({ name }) => name === CHECKED))) return tiers;

  const bare = tokens.map(({ kind, text, start, end }) => ({ kind, text, start, end }));
  const stated = readRecordingTiers({ ...utterance, tokens: bare, checked: false });
  const changed = new Map<string, string>();
  if (isTimed && timesText(tokens) !== timesText(stated.tokens)) changed.set(TIMES, timesText(tokens));
  if (isDoubted && doubtsText(tokens) !== doubtsText(stated.tokens)) changed.set(DOUBTS, doubtsText(tokens));
  if (checked !== stated.checked) changed.set(CHECKED, checked ? "yes" : "");
  const fresh = [...changed].flatMap(([name, text]) => (text ? [{ name, text }] : []));
  return [...tiers.filter(({ name }) => !changed.has(name)), ...fresh];
}

export const isRecordingTier = ({ name }: Tier): boolean => [TIMES, DOUBTS, CHECKED].includes(name);

/** CHAT has no bullet of no length. */
export function bulletOf([from, to]: [number, number]): string {
  const start = Math.max(Math.round(from), 0);
  return `\x15${start}_${Math.max(Math.round(to), start + 1)}\x15`;
}

/** The tier has an item for each word and filler, retraced or not. */
function timesText(tokens: Token[]): string {
  const items = tokens.flatMap(({ kind, text, time }) => {
    const word = (kind === "word" || kind === "filler") && chatSpelling(text);
    return word ? [time ? `${word} ${bulletOf(time)}` : word] : [];
  });
  return items.length ? [...items, terminatorOf(tokens)].join(" ") : "";
}

function doubtsText(tokens: Token[]): string {
  const item = (token: Token): string => [token, ...(token.alternatives ?? [])].map(writeAlternative).join("|");
  return tokens.filter(isHeard).map(item).join(" ");
}

function writeAlternative({ text, confidence }: Alternative): string {
  const word = text.replace(/[\s\p{Cc}|=]+/gu, "~");
  return confidence === undefined ? word : `${word}=${Number(confidence.toFixed(3))}`;
}

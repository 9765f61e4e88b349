// How an adult talks with a child. Each test compares one speaker's utterances with the other's.
import type { Utterance } from "../../transcript/model.ts";
import { shareOf } from "../counting.ts";

/** What an examiner says to keep a child talking. */
export const PROMPT =
  /^(?:(?:and|so|okay|ok|oh|now),? ){0,3}(?:(?:can you )?tell me\b|what happen(?:ed|s) (?:next|then|after)|anything else|what else|then what)/i;
const QUESTION = /\?\W*$|^(?:what|where|who|why|how|(?:do|did|can|are) you)\b[^.!]*$/i;

/** A whole question about the listener or about a story. A child's are mostly shorter, or ask what something is. */
const ADULT_QUESTION =
  /^(?:(?:and|so|okay|ok|oh|now|well),? ){0,2}(?:(?:what|where|who|why|how|when|which)\b.*\b(?:your?|did|does|was|were|happen\w*)\b|(?:do|did|have|were|are|can|would) you \w+).*\?\W*$/i;
/** A storyteller's own: she calls for the frog, or brings on her news. */
export const RHETORICAL =
  /\bwhere are you\b(?! going)|\bcan you (?:believe|guess)\b|\byou know what\b(?! (?:th|i)\w+ (?:is|are))/i;

export const isAdultQuestion = (sentence: string): boolean =>
  PROMPT.test(sentence) || (sentence.length < 200 && ADULT_QUESTION.test(sentence) && !RHETORICAL.test(sentence));

/** A question that was typed with no stop gets its mark. */
export const withQuestionMark = (sentence: string): string =>
  sentence.length < 200 && !sentence.includes("?") && QUESTION.test(sentence) ? `${sentence}?` : sentence;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** A child may tell of herself by name, so it counts only at a comma or a stop, or in a question. */
export function callsByName(own: Utterance[], other: Utterance[], name: string): boolean {
  if (name.length < 2) return false;
  const [anywhere, inAddress] = ["(?!\\p{L})", " ?(?:[,.!?]|$)|\\P{L}.*\\?"].map(
    (after) => new RegExp(`(?<!\\p{L})${name}(?:${after})`, "iu"),
  );
  return own.some(({ text }) => inAddress!.test(text.slice(0, 200))) && !other.some(({ text }) => anywhere!.test(text));
}

export function asks({ text, tokens }: Utterance): boolean {
  const stop = tokens.findLast(({ kind }) => kind === "terminator")?.text;
  return PROMPT.test(text) || (stop ? stop.includes("?") : QUESTION.test(text.slice(0, 200)));
}

const addresses = (utterance: Utterance): boolean => asks(utterance) || /\byour?\b/i.test(utterance.text);

/** A story has questions in it too, but nobody answers them. */
const getsAnswers = (own: Utterance[], other: Utterance[]): boolean => other.length > own.length / 10;

/** Young children ask a lot too, so only a lopsided share of the questions is enough to decide. */
export function interviews(own: Utterance[], other: Utterance[]): boolean {
  const share = shareOf(own, asks);
  return own.filter(asks).length > 1 && share >= 0.25 && share >= 4 * shareOf(other, asks) && getsAnswers(own, other);
}

/** Less is enough to bear out a `C`, or to cast doubt on it: the adult turns to the other more often, or listens while the other tells. */
export function leads(own: Utterance[], other: Utterance[]): boolean {
  const [share, otherShare] = [shareOf(own, addresses), shareOf(other, addresses)];
  const listens = other.length > 3 * own.length && (otherShare < 0.1 || (otherShare < 0.15 && share > otherShare));
  // A child who explains a game says `you` all the time, but asks little and holds the floor.
  const converses =
    shareOf(own, asks) > shareOf(other, asks) && own.filter(asks).length > 1 && shareOf(own, asks) >= 0.15;
  return listens || (converses && share > 1.2 * otherShare && getsAnswers(own, other));
}

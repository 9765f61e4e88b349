import { isOwnPast, ONLY_PARTICIPLE } from "../english/paradigms.ts";
import {
  PAST_AUXILIARIES,
  PAST_TIME_WORDS,
  PRESENT_TIME_WORDS,
  QUESTION_OPENERS,
  TIME_NOUNS,
} from "../english/word-classes.ts";
import type { Tree, TreeWord } from "../transcript/tree.ts";
import { tagAuxiliary } from "./questions.ts";
import type { PreviousTurn } from "./tagger/passage.ts";

export type Tense = "past" | "present";

/** What the talk before a sentence says about its time. */
export interface TalkTime {
  /** It answers a question about the past, or the last few sentences were in the past. */
  past: boolean;
  /** Much of the recent talk is in the past. This is weaker evidence than `past`. */
  recounting: boolean;
  /** A story in the past is well under way. This is stronger evidence than `past`. */
  story: boolean;
}

export const NO_TIME: TalkTime = { past: false, recounting: false, story: false };

/** How many earlier sentences set `past`, and how many set the other two. */
const SHORT_MEMORY = 4;
export const MEMORY = 10;
/** How many words on either side of a word can bear on its tense. */
const REACH = 15;

/** Follows the tenses of a conversation, a sentence at a time. */
export class RecentTenses {
  #sentences: Tense[][] = [];

  /** The time of the next sentence. A question or a quotation steps out of a story, to speak of here and now. */
  timeOf(stepsOut: boolean, previous: PreviousTurn | undefined): TalkTime {
    const [latest, all] = [this.#sentences.slice(-SHORT_MEMORY).flat(), this.#sentences.flat()];
    // One past verb is common in talk about the present: `it broke`.
    const carriesOn = arePasts(latest, 2, 0.75) && latest.at(-1) === "past";
    const past = !stepsOut && (carriesOn || asksAboutPast(previous));
    return { past, recounting: past || arePasts(all, 3, 0.5), story: past && arePasts(all, 5, 0.8) };
  }

  add(tree: Tree): void {
    this.#sentences = [...this.#sentences.slice(1 - MEMORY), tree.flatMap((word) => tenseOfVerb(word) ?? [])];
  }
}

function arePasts(tenses: Tense[], least: number, leastShare: number): boolean {
  const pasts = tenses.filter((tense) => tense === "past").length;
  return pasts >= least && pasts >= leastShare * tenses.length;
}

/** The words of someone else's wh-question, or none. */
export function whQuestionIn(turn: PreviousTurn | undefined): string[] {
  if (!turn || turn.sameSpeaker || turn.ending === "statement" || turn.ending === "unfinished") return [];
  return turn.words.slice(0, 3).some((word) => QUESTION_OPENERS.has(word)) ? turn.words : [];
}

/** `what were you doing?` sets the time of its answer. `what did you say?` does not. */
export function asksAboutPast(turn: PreviousTurn | undefined): boolean {
  const words = whQuestionIn(turn);
  const isPast = words.some((word) => PAST_AUXILIARIES.has(word) || word === "happened");
  return isPast && !words.includes("say") && !words.includes("that");
}

/** `what's happening?` asks for a whole sentence, where most questions need only a phrase. */
export function asksWhatHappens(turn: PreviousTurn | undefined): boolean {
  const words = whQuestionIn(turn);
  return words.some((word, at) => word.startsWith("happen") || (word === "going" && words[at + 1] === "on"));
}

export function namesPastTime(word: TreeWord): boolean {
  return PAST_TIME_WORDS.has(word.text) || (!!word.previous?.says("last") && TIME_NOUNS.has(word.text));
}

/** Nothing for a word that does not show the time that is being talked about. */
export function tenseOfVerb(word: TreeWord): Tense | undefined {
  // `got` is as often a present, and a modal or `you know` suits any time.
  if (!word.tagged("VBD", "VBP", "VBZ") || word.says("got", "know", "mean", "think", "see", "'d")) return undefined;
  if (word.tagged("VBD")) return ONLY_PARTICIPLE.test(word.text) || isOwnPast(word.text) ? undefined : "past";
  // A child's bare verb may stand for any tense.
  const isBare = word.is("VERB") && word.text === word.lemma && !word.child("nsubj")?.says("i", "you", "we");
  return isBare ? undefined : "present";
}

export const wordsNear = ({ tree, index }: TreeWord): Tree => tree.slice(Math.max(0, index - REACH), index + REACH);

/**
 * The tense that the rest of its sentence gives a clause. The first of these to speak decides: a tag question,
 * a time word in the clause, and the verb of a clause that shares its time.
 */
export function tenseInSentence(clause: TreeWord): Tense | undefined {
  const nearby = wordsNear(clause);
  const tag = tagAuxiliary(clause.tree);
  if (tag && clause.precedes(tag) && nearby.includes(tag)) return PAST_AUXILIARIES.has(tag.text) ? "past" : "present";

  const own = nearby.filter((word) => word.clauseHead === clause);
  if (own.some(({ text }) => PRESENT_TIME_WORDS.has(text))) return "present";
  if (own.some(namesPastTime)) return "past";

  const distance = ({ index }: TreeWord): number => Math.abs(index - clause.index);
  const verbs = nearby.filter((word) => tenseOfVerb(word) && sharesTime(clause, word.clauseHead));
  const [nearest] = verbs.sort((one, other) => distance(one) - distance(other));
  return nearest && tenseOfVerb(nearest);
}

/** Whether a clause with no finite verb is about the past. Where its sentence is silent, the talk before decides. */
export function isPastClause(clause: TreeWord, { past }: TalkTime): boolean {
  const tense = tenseInSentence(clause);
  return tense ? tense === "past" : past;
}

/** `he running when I saw him` is one time. `that the one I made` and `she said, you coming?` are two. */
function sharesTime(clause: TreeWord, other: TreeWord): boolean {
  // A past form in the clause itself is a mistagged participle: `I done it`.
  if (other === clause) return false;
  if (other.head === clause) {
    return other.relation === "conj" || other.leftEdge.says("when", "while", "as", "until", "before", "after");
  }
  if (clause.head?.clauseHead !== other) return false;
  return !["say", "tell", "ask", "go", "shout"].includes(other.lemma) && clause.relation !== "parataxis";
}

import { areVariants, inflect, IRREGULAR_PAST } from "../../english/paradigms.ts";
import { softmax } from "../../statistics/probability.ts";
import type { DecoderStep } from "../whisper/search.ts";
import type { Continuation, TokenTree } from "../whisper/token-tree.ts";
import { capitalised, type WhisperVocabulary } from "../whisper/vocabulary.ts";
import type { Whisper } from "../whisper/whisper.ts";
import type { Attempt, WrittenWord } from "./attempt.ts";
import { childFormsOf } from "../../english/child-forms.ts";

/** One thing that may have been said at a word's place. Empty text means that nothing was. */
export interface Reading {
  text: string;
  probability: number;
  /** It is the word that the decoder wrote, or another form of it, or nothing, so the choice is one of grammar. */
  grammatical: boolean;
}

interface Trial extends Continuation {
  text: string;
  /** A child's form can replace the written word. A rival that the search passed over, knowing more, can only tie. */
  kind: "written" | "child's form" | "other form" | "other word";
}

/** The decoder's second thoughts are tried if it gave them at least this probability. */
const LEAST_RIVAL = 0.02;
const MOST_RIVALS = 3;
/** This share of the decoder's preference for a form when it hears nothing is taken off, up to so many nats. */
const LANGUAGE_PRIOR = { weight: 0.4, most: 2.5 };
/** No allowance for the prior could bring a form this far behind into question. */
const HOPELESS = 7;

/** Scores some of an attempt's words against their rivals. For each, it gives the readings in order, the likeliest first. */
export async function weighReadings(
  whisper: Whisper,
  { tree, opening, words }: Attempt,
  wanted: WrittenWord[],
): Promise<Reading[][]> {
  const trials = wanted.map((word) => trialsAt(words, words.indexOf(word), opening, whisper.vocabulary));
  const heard = await scoresOf(tree, trials);
  const isClose = (trial: Trial, written: Trial): boolean => heard.get(trial)! > heard.get(written)! - HOPELESS;
  const closeCalls = trials.map((own) => own.filter((trial) => trial.kind !== "other word" && isClose(trial, own[0]!)));
  const expected = await scoresOf(whisper.tree(whisper.noSound), closeCalls);

  return trials.map((own, index) => {
    const scores = own.map((trial) => {
      const prior = expected.has(trial) ? expected.get(trial)! - expected.get(own[0]!)! : 0;
      const lead = (heard.get(trial) ?? 0) - (heard.get(own[0]!) ?? 0);
      const allowed = lead - Math.sign(prior) * Math.min(LANGUAGE_PRIOR.most, LANGUAGE_PRIOR.weight * Math.abs(prior));
      return trial.kind === "child's form" ? allowed : Math.min(0, allowed);
    });
    const covered = coverage(wanted[index]!, own, whisper.vocabulary);
    const readings = softmax(scores).map((share, at) => {
      const { text, kind } = own[at]!;
      return { text, grammatical: kind !== "other word", probability: share * covered };
    });
    return readings.sort((a, b) => b.probability - a.probability);
  });
}

/** A word with no rival needs no score. */
async function scoresOf(tree: TokenTree, contests: Trial[][]): Promise<Map<Trial, number>> {
  const trials = contests.filter((own) => own.length > 1).flat();
  const scores = await tree.score(trials);
  return new Map(trials.map((trial, index) => [trial, scores[index]!]));
}

const tokensOf = (steps: DecoderStep[]): number[] => steps.map(({ token }) => token);
const wholeTokens = ({ steps, tailSteps }: WrittenWord): number[] => tokensOf([...steps, ...tailSteps]);

/** The word as written comes first. Each reading is scored with the word after it, which is where a wrong one shows. */
function trialsAt(words: WrittenWord[], index: number, opening: number[], vocabulary: WhisperVocabulary): Trial[] {
  const word = words[index]!;
  const start = [...opening, ...words.slice(0, index).flatMap(wholeTokens)];
  const next = words[index + 1];
  const following = [...tokensOf(word.tailSteps), ...(next ? tokensOf(next.steps) : [vocabulary.end])];
  const trials: Trial[] = [];
  const add = (text: string, kind: Trial["kind"], ending: number[]): unknown =>
    trials.push({ text, kind, start, ending });
  add(word.text, "written", [...tokensOf(word.steps), ...following]);

  const lower = word.text.toLowerCase();
  const inCase = (text: string): string => (lower === word.text ? text : capitalised(text));
  const rarity = (stem: string): number => vocabulary.encode(` ${stem}`).length;
  for (const form of childFormsOf(lower, rarity).map(inCase)) {
    if (form) add(form, "child's form", [...vocabulary.encode(` ${form}`), ...following]);
    else if (next && !word.tail) add("", "child's form", vocabulary.encode(` ${inCase(next.text)}`));
  }
  // Whisper knows no `catched`, and may write `catch` for it.
  const regularised = IRREGULAR_PAST.has(lower) && inCase(inflect(lower, "ed"));
  if (regularised) add(regularised, "other form", [...vocabulary.encode(` ${regularised}`), ...following]);
  for (const { token, score } of word.steps[0]!.prediction.candidates.slice(0, MOST_RIVALS + 1)) {
    const text = /^ ([\p{L}']+)$/u.exec(vocabulary.decode([token]))?.[1];
    const isNew = text && token !== word.steps[0]!.token && !trials.some((trial) => sameWord(trial.text, text));
    if (isNew && score >= Math.log(LEAST_RIVAL))
      add(text, areVariants(text.toLowerCase(), lower) ? "other form" : "other word", [token, ...following]);
  }
  return trials;
}

const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The chance that the word is any of those tried. Doubt over a capital or a comma is no doubt of the word. */
function coverage({ steps }: WrittenWord, trials: Trial[], vocabulary: WhisperVocabulary): number {
  const [first, ...rest] = steps;
  const tried = trials.map(({ ending }) => vocabulary.decode(ending.slice(0, 1)));
  let share = 0;
  for (const { token, score } of first!.prediction.candidates) {
    const text = vocabulary.decode([token]);
    if (!/\p{L}/u.test(text) || tried.some((own) => sameWord(own, text))) share += Math.exp(score);
  }
  const spelling = rest.reduce((sum, { score }) => sum + score, 0) / Math.max(1, rest.length);
  return Math.min(1, share) * Math.exp(spelling);
}

// The tagger learnt omission from toddlers. Adults omit far less, and in a few constructions, so most of what it finds
// in their talk is a fragment, a formula or a restart. Here its findings are weighed by construction and by speaker.
import { ONLY_PARTICIPLE } from "../english/paradigms.ts";
import { DEMONSTRATIVES, PERSONAL_PRONOUNS } from "../english/pronouns.ts";
import { isBe } from "../english/verb-group.ts";
import { FINITE_HAVE, isWhWord, TIME_NOUNS } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import type { Tree, TreeWord } from "../transcript/tree.ts";
import {
  asks,
  followsWhPhrase,
  isAgentSubject,
  isPronounSubject,
  opensSentence,
  wordBeforeVerb,
} from "./clause-opening.ts";
import { roundedProbability } from "./findings.ts";
import type { OmittedWord } from "./omitted-word.ts";
import { endsInQuestionMark, tagAuxiliary } from "./questions.ts";
import type { ParsedTurn, TalkContext } from "./turns.ts";
import { signOfProgressive } from "./zero-progressive.ts";

/** How often the tagger is right in each: a model's rough estimates, from its findings in the BNC's CHAT edition. */
const RELIABILITY = {
  "opening pronoun": 0.97,
  "later pronoun": 0.85,
  noun: 0.7,
  "no subject": 0.75,
  perfect: 0.92,
  "copula in a question": 0.9,
  "other copula": 0.3,
};

type Construction = keyof typeof RELIABILITY;

/** A speaker who omits this many verbs, and this share of them, does so by habit. */
const HABIT = { count: 5, share: 0.25 };
/** Someone of unknown age who says `be` this often, with no such habit, is taken for an adult. */
const SAID_BY_ADULT = 10;
/** So is everyone in a file where it is said this many times for each omission. */
const ADULTS_TALK = 25;
/** These ask even where a transcript has no question marks: `you alright`. */
const ASKED_OF_HEARER = wordSet("alright okay ok ready sure");
/** The most words that the subject and its adverbs put between a gap and its verb. */
const REACH = 4;

/** How often a speaker says `be`, and how often omits a verb. */
interface Habit {
  said: number;
  unsaid: number;
}

/** What the tagger found in one sentence. */
export interface TurnOmissions {
  turn: ParsedTurn;
  omitted: OmittedWord[];
}

/**
 * Keeps the findings that are likely for whoever spoke each sentence, with probabilities to match. `byHabit` judges a
 * sentence again, for a speaker who leaves out verbs as a matter of course.
 */
export function weighedBySpeaker(
  sentences: TurnOmissions[],
  byHabit: (index: number) => TurnOmissions,
): TurnOmissions[] {
  const habits = habitsIn(sentences);
  const total = (key: keyof Habit): number => [...habits.values()].reduce((sum, habit) => sum + habit[key], 0);
  const isAdultsTalk = total("said") > ADULTS_TALK * (total("unsaid") + 1);
  return sentences.map(({ turn, omitted }, index) => {
    const { tree, context, utterance } = turn;
    const { said, unsaid } = habits.get(utterance.speaker)!;
    if (unsaid >= HABIT.count && unsaid >= HABIT.share * (said + unsaid)) return byHabit(index);
    if (context.speaker === "child") return { turn, omitted };
    const isAdult = context.speaker === "adult" || said >= SAID_BY_ADULT || isAdultsTalk;
    const weighed = omitted.flatMap((own) => {
      const construction = constructionOf(own, tree, context);
      if (!construction) return [];
      const probability = isAdult ? roundedProbability(own.probability * RELIABILITY[construction]) : own.probability;
      return probability > 0.5 ? { ...own, probability } : [];
    });
    return { turn, omitted: weighed };
  });
}

function habitsIn(sentences: TurnOmissions[]): Map<string, Habit> {
  const habits = new Map<string, Habit>();
  for (const { turn, omitted } of sentences) {
    const { tree, context, utterance } = turn;
    const habit = habits.get(utterance.speaker) ?? { said: 0, unsaid: 0 };
    habit.said += tree.filter(isBe).length;
    habit.unsaid += Number(omitted.some((own) => constructionOf(own, tree, context)));
    habits.set(utterance.speaker, habit);
  }
  return habits;
}

function constructionOf(
  { kind, word, position }: OmittedWord,
  tree: Tree,
  context: TalkContext,
): Construction | undefined {
  const next = tree[position]!;
  if (kind === "copula") return copulaConstruction(next);
  const following = tree.slice(position, position + REACH);
  const verb = following.find((own) => own.says("gon", "gonna") || (own.is("VERB", "AUX") && !own.says("been")));
  if (verb && /in[g']$|^gon(?:na)?$/.test(verb.text)) return signOfProgressive(verb, context);
  const participle = following.find((own) => own.is("VERB", "AUX"));
  if (!participle) return undefined;
  if (FINITE_HAVE.has(word)) return isPerfect(participle, context) ? "perfect" : undefined;
  return copulaConstruction(next);
}

/** `I got it` and `I done it` may be simple pasts. `you got a pen?`, `we gotta go` and `they been out` are not. */
function isPerfect(participle: TreeWord, { past }: TalkContext): boolean {
  const subject = wordBeforeVerb(participle);
  if (!subject) return false;
  if (!isPronounSubject(subject)) return participle.says("been") && isAgentSubject(subject);
  if (participle.says("been") || FINITE_HAVE.has(tagAuxiliary(participle.tree)?.text ?? "")) return true;
  const toHearer = PERSONAL_PRONOUNS.get(subject.text)!.person === 2;
  if (participle.says("got", "gotta")) {
    const obliges = participle.said === "gotta" || !!participle.next?.says("ta");
    const isPossession = toHearer && !participle.next?.is("ADJ", "VERB", "ADP", "PUNCT");
    return obliges || (toHearer && followsWhPhrase(subject) && asks(subject)) || (isPossession && !past);
  }
  const isQuestion = endsInQuestionMark(participle.tree) && (opensSentence(subject) || followsWhPhrase(subject));
  return isQuestion && (toHearer || ONLY_PARTICIPLE.test(participle.text));
}

/** `next` is the word after the gap, which in a question may be the subject. */
function copulaConstruction(next: TreeWord): Construction | undefined {
  const subject = next.says("you") ? next : next.previous;
  const predicate = subject === next ? next.next : next;
  if (!subject || !predicate || (predicate.is("INTJ") && !ASKED_OF_HEARER.has(predicate.text))) return undefined;
  if (subject.says("you") && isPronounSubject(subject) && opensSentence(subject)) {
    const describes = predicate.is("ADJ", "ADP") || predicate.says("still", "all", "not", "there", "off");
    if (ASKED_OF_HEARER.has(predicate.text) || (describes && asks(subject))) return "copula in a question";
  }
  return isPlainPredication(subject, predicate) ? "other copula" : undefined;
}

/** `that mine` and `where my shoes`, but not `this Sunday`, `you what` or `thanks a lot`. */
function isPlainPredication(subject: TreeWord, predicate: TreeWord): boolean {
  if (!opensSentence(subject.leftEdge) && !opensSentence(subject)) return false;
  if (isWhWord(predicate) || TIME_NOUNS.has(predicate.text)) return false;
  if (isWhWord(subject)) return predicate.is("PRON", "DET", "PROPN");
  if (predicate.is("PUNCT")) return false;
  if (predicate.is("ADV") && (!predicate.next || predicate.next.is("PUNCT"))) return predicate.says("here", "there");
  const isPronoun = PERSONAL_PRONOUNS.has(subject.text) || DEMONSTRATIVES.has(subject.text) || subject.says("there");
  return isPronoun || isAgentSubject(subject);
}

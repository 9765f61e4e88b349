// Two people's talk with no labels to tell them apart, in whatever format it comes.
import { splitSentences } from "../../transcript/sentences.ts";
import { shareOf } from "../counting.ts";
import { quoted, type Decisions } from "./decisions.ts";
import { SET_ASIDE } from "./remarks.ts";
import { isAdultQuestion, PROMPT, wordsOf } from "./manner.ts";

interface Said {
  label: string;
  text: string;
}

/** Talk shows what it is long before this many lines. */
const LINES_JUDGED = 300;
/** How much each sign tells. A child who talks alone seldom shows the first, and often enough the last. */
const WEIGHTS = { prompt: 3, question: 2, hint: 1 };
/** Two questions with their answers. */
const LEAST_WEIGHT = 4;
const PRAISE =
  /^(?:(?:okay|oh|yes|yeah),? )?(?:very good|good (?:job|girl|boy|story|work)|well done|that's (?:right|great|good|lovely)|go ahead|shall we|(?:great|excellent)\W*$)/i;
/** Children say these as often as adults do, so they show no dialogue, but where there is one they are the listener's. */
const ASSENT = /^(?:(?:okay|oh|yes|yeah),? )?(?:okay|right|al?l ?right|uh-?huh|good)\W*$/i;
const REPLY = /^(?:yes|yeah|yep|no|nope|uh-?huh|mhm|because)\b/i;
const SETTINGS = ["capitals", "quoted", "plain"] as const;

const asks = (text: string): boolean => /\?\W*$/.test(text.slice(-10)) || PROMPT.test(text);
const isAdults = (sentence: string): boolean => asks(sentence) || PRAISE.test(sentence) || ASSENT.test(sentence);

/** Asks whether talk with no labels is a dialogue, if it reads like one, and gives it the speakers that the answer calls for. */
export function withHiddenSpeakers<T extends Said>(said: T[], decisions: Decisions): T[] {
  if (said.some(({ label }) => label) || decisions.layout.some(({ key }) => key === "turns")) return said;
  const texts = said.slice(0, LINES_JUDGED).map(({ text }) => text.replace(SET_ASIDE, "").trim());
  const example = adultSentence(texts.flatMap(splitSentences));
  const [takesTurns, setting] = [alternates(texts), adultsSetting(texts)];
  if (!example && !takesTurns && !setting && !decisions.chosen("turns")) return said;

  const text = `Nobody has a label, but ${quoted(example ?? texts.find(asks) ?? "")} reads like an adult's turn. Who says what?`;
  const question = {
    text,
    answers: [takesTurns && !setting ? "alternate" : "answers", "same"],
    stops: "scores" as const,
  };
  const turns = decisions.decide("turns", { subject: "Talk with no labels", value: "same", question });
  if (turns === "same") return said;
  const labelled = (own: T, byAdult: boolean): T => ({ ...own, label: byAdult ? "Adult" : "Child" });
  if (turns === "alternate") return said.map((own, index) => labelled(own, index % 2 === 0));
  if (setting) return said.map((own) => labelled(own, settingOf(own.text) === setting));
  return said.flatMap((own) => cutAtAnswers(own.text).map((part) => labelled({ ...own, text: part }, isAdults(part))));
}

/** A sentence that reads like an adult's, if the talk has more signs of a second speaker than a child's alone has by chance. */
function adultSentence(sentences: string[]): string | undefined {
  const weights = sentences.map((own, index) => weightOf(own, sentences[index - 1], sentences[index + 1]));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // Fewer than one in a hundred stretches of a child's talk gets this far.
  const byChance = 0.06 * sentences.length + 1.1 * Math.sqrt(sentences.length);
  if (total < LEAST_WEIGHT || total <= byChance) return undefined;
  return sentences.find((own) => isAdultQuestion(own) || PRAISE.test(own));
}

/** A question hints at a second speaker if it says `you`, echoes the sentence before it or gets a yes or no. */
function weightOf(sentence: string, before = "?", after = "?"): number {
  if (PROMPT.test(sentence) || PRAISE.test(sentence)) return WEIGHTS.prompt;
  if (!asks(sentence)) return 0;
  const isAnswered = !asks(after);
  const echoes = !asks(before) && wordsOf(before).at(-1) === wordsOf(sentence).at(-1);
  const exchanges = Number(echoes) + Number(isAnswered && REPLY.test(after));
  const addresses = /\byour?\b/i.test(sentence) ? WEIGHTS.hint : 0;
  return (isAnswered && isAdultQuestion(sentence) ? WEIGHTS.question : addresses) + exchanges * WEIGHTS.hint;
}

function alternates(texts: string[]): boolean {
  const [odd, even] = [0, 1].map((parity) => texts.filter((_, index) => index % 2 === parity));
  return texts.length >= 4 && shareOf(odd!, asks) >= 0.7 && shareOf(even!, asks) <= 0.2;
}

/** A line may hold both a question and its answer. */
function cutAtAnswers(text: string): string[] {
  const parts: string[] = [];
  for (const [index, sentence] of splitSentences(text).entries()) {
    if (index && isAdults(sentence) === isAdults(parts.at(-1)!)) parts[parts.length - 1] += ` ${sentence}`;
    else parts.push(sentence);
  }
  return parts;
}

/** With no labels, a typist may still put one speaker in capitals or in quotation marks. */
function settingOf(text: string): (typeof SETTINGS)[number] {
  if (/^["“]/.test(text)) return "quoted";
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text) ? "capitals" : "plain";
}

/** The setting that nearly all the questions have, and few of the other lines. */
function adultsSetting(texts: string[]): string | undefined {
  const [questions, others] = [texts.filter(asks), texts.filter((text) => !asks(text))];
  if (questions.length < 3 || others.length < 3) return undefined;
  return SETTINGS.find((setting) => {
    const isSetSo = (text: string): boolean => settingOf(text) === setting;
    return shareOf(questions, isSetSo) >= 0.75 && shareOf(others, isSetSo) <= 0.35;
  });
}

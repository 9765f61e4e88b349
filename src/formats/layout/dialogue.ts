// Two people's talk with no labels to tell them apart, in whatever format it comes.
import { sum } from "simple-statistics";
import { splitSentences } from "../../transcript/sentences.ts";
import { shareOf } from "../counting.ts";
import { quoted, type Decisions } from "./decisions.ts";
import { SET_ASIDE } from "./remarks.ts";
import { isAdultQuestion, PROMPT, RHETORICAL, withQuestionMark, wordsOf } from "./manner.ts";

interface Said {
  label: string;
  text: string;
}

/** Talk shows what it is long before this many lines. */
const LINES_JUDGED = 300;
/** The points that a sentence has on average where a second speaker is likelier than not. */
const LEAST_POINTS = 0.3;
/** A short file is judged as if it had this many more sentences with no signs, so that one question and answer is never enough. */
const BLANK_SENTENCES = 18;
const PRAISE =
  /^(?:(?:okay|oh|yes|yeah),? )?(?:very good|good (?:job|girl|boy|story|work)|well done|that's (?:right|great|good|lovely)|go ahead|shall we|(?:great|excellent)\W*$)/i;
/** Children say these as often as adults do, so they show no dialogue, but where there is one they are the listener's. */
const ASSENT = /^(?:(?:okay|oh|yes|yeah),? )?(?:okay|right|al?l ?right|uh-?huh|good)\W*$/i;
const REPLY = /^(?:yes|yeah?|yep|yup|no|nope|uh-?huh|uh-?uh|mm?-?hm+|because|cause|cos|(?:I )?don't know|dunno)\b/i;
const INSTRUCTION = /\b(?:go ahead|tell me (?:the|your|a|about|what)|good job|let's see if|can you say)\b/i;
const LISTENING = /^(?:mm?-?hm+|uh-?huh|right|okay|oh|yeah)(?:,? (?:right|okay|dear|yeah))?\W*$/i;
const TAG_QUESTION =
  /\w,? (?:is|are|was|were|do|does|did|have|has|can|will|would|shall|wo)(?:n?'t)? (?:it|you|s?he|they|we|there)\?$/i;
const SETTINGS = ["capitals", "quoted", "plain"] as const;

const asks = (text: string): boolean => /\?\W*$/.test(text.slice(-10)) || PROMPT.test(text);
const isAdults = (sentence: string): boolean =>
  asks(withQuestionMark(sentence)) || PRAISE.test(sentence) || INSTRUCTION.test(sentence) || ASSENT.test(sentence);

/** Asks whether talk with no labels is a dialogue, if it reads like one, and gives it the speakers that the answer calls for. */
export function withHiddenSpeakers<T extends Said>(said: T[], decisions: Decisions): T[] {
  if (said.some(({ label }) => label) || decisions.layout.some(({ key }) => key === "turns")) return said;
  const texts = said.slice(0, LINES_JUDGED).map(({ text }) => text.replace(SET_ASIDE, "").trim());
  const sentences = texts.flatMap(splitSentences).map(withQuestionMark);
  const example = adultSentence(sentences.filter((own) => !RHETORICAL.test(own)));
  const [takesTurns, setting] = [alternates(texts), adultsSetting(texts)];
  if (!example && !takesTurns && !setting && !decisions.chosen("turns")) return said;

  const text = `Nobody has a label, but ${quoted(example ?? texts.find(asks) ?? "")} reads like an adult's turn. Who says what? The surest answer is a label on each line, as an adult's statements look like a child's.`;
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

const lengthOf = (sentence: string): number => wordsOf(sentence).length;
const addresses = (sentence: string): boolean => /\byour?\b/i.test(sentence);

/** The signs of a second speaker, each with its points. These are rounded from a regression on real transcripts. */
const SIGNS: [points: number, shows: (sentence: string, before: string, after: string) => boolean][] = [
  [6, (own) => PROMPT.test(own) || PRAISE.test(own) || INSTRUCTION.test(own)],
  [2, (own, _, after) => isAdultQuestion(own) && !asks(after)],
  [2, (own) => asks(own) && addresses(own)],
  [1, (own) => !asks(own) && addresses(own)],
  [3, (own) => lengthOf(own) > 3 && TAG_QUESTION.test(own)],
  // A question that echoes the sentence before it, and a short answer to a whole question.
  [3, (own, before) => asks(own) && !asks(before) && wordsOf(before).at(-1) === wordsOf(own).at(-1)],
  [3, (own, before) => asks(before) && !asks(own) && lengthOf(before) >= 4 && lengthOf(own) <= 2],
  // A listener's noise in the midst of a long turn.
  [4, (own, before, after) => LISTENING.test(own) && !asks(before) && Math.min(lengthOf(before), lengthOf(after)) >= 6],
  // A reply to nothing shows that the other speaker was left out.
  [-1, (own, before) => REPLY.test(own) && !asks(before)],
];

/** The sentence that reads most like an adult's, if the talk has more signs of a second speaker than a child's alone has. */
function adultSentence(sentences: string[]): string | undefined {
  const points = sentences.map((own, index) => {
    const [before = "", after = "?"] = [sentences[index - 1], sentences[index + 1]];
    return sum(SIGNS.map(([worth, shows]) => (shows(own, before, after) ? worth : 0)));
  });
  if (sum(points) <= LEAST_POINTS * (sentences.length + BLANK_SENTENCES)) return undefined;
  return (
    sentences.find((own) => isAdultQuestion(own) || PRAISE.test(own)) ?? sentences[points.indexOf(Math.max(...points))]
  );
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

// No list of layouts is ever whole. So whatever a reader made of a file, a last look at the talk asks about anything odd.
import type { LayoutChoices } from "../../transcript/layout.ts";
import type { Transcript, Utterance } from "../../transcript/model.ts";
import { Decisions, quoted } from "./decisions.ts";
import { oddSpeakers, ownAnswers, unseenCodes, unseenLabels, unseenNotes, unseenTimes, unseenTurns } from "./signs.ts";
import type { SpeakersLine, SpeakersTalk } from "./signs.ts";
import { isAdult } from "../speakers.ts";
import { findTargets, speakersOf } from "./target.ts";

/** A layout shows itself long before this many utterances. */
const UTTERANCES_JUDGED = 1000;
const CHARACTERS_JUDGED = 2000;

interface Oddity {
  subject: string;
  /** What may have gone wrong, as a sentence. */
  doubt: string;
  /** The utterances that show it, or none where they are too few to matter. */
  find(talk: SpeakersTalk): SpeakersLine[];
}

const ODDITIES: Record<string, Oddity> = {
  labels: { subject: "Words like labels", doubt: "Speakers' labels may have been read as words.", find: unseenLabels },
  turns: { subject: "Labels inside a line", doubt: "A line may hold more than one turn.", find: unseenTurns },
  times: { subject: "Numbers in the talk", doubt: "Times or numbers may have been read as words.", find: unseenTimes },
  codes: { subject: "Codes in the talk", doubt: "Codes or columns may have been read as words.", find: unseenCodes },
  notes: { subject: "Words like notes", doubt: "A header or a note may have been read as talk.", find: unseenNotes },
  answers: {
    subject: "Questions and their answers",
    doubt: "One speaker both asks and answers, so two people may have been read as one.",
    find: ownAnswers,
  },
  speakers: { subject: "The speakers", doubt: "One person may have been read as several.", find: oddSpeakers },
};

function saidIn(utterance: Utterance): SpeakersLine {
  let words = utterance.text.slice(0, CHARACTERS_JUDGED);
  for (const { kind, start, end } of utterance.tokens.toReversed()) {
    if (kind === "event" || kind === "pause" || kind === "unintelligible")
      words = words.slice(0, start) + words.slice(end);
  }
  return { utterance, words: words.replace(/\[[^[\]]*\]|\(\s*\)/g, "").trim() };
}

function talkIn(transcript: Transcript): SpeakersTalk {
  const all = transcript.utterances.slice(0, UTTERANCES_JUDGED).map(saidIn);
  const speakers = speakersOf(transcript);
  const { targets } = findTargets(transcript);
  const codes = new Set((targets.length ? targets : speakers.filter((own) => !isAdult(own))).map(({ code }) => code));
  const target = targets.length === 1 ? speakers.find(({ code }) => codes.has(code)) : undefined;
  return { all, speakers, target, scored: all.filter(({ utterance }) => codes.has(utterance.speaker)) };
}

/** Adds a question for each sign that a file was misread. Formats that have no layout to infer are left alone. */
export function withOddities(transcript: Transcript, choices: LayoutChoices = {}): Transcript {
  const { layout, notation, format } = transcript;
  if (!layout || notation === "chat" || format === "json") return transcript;
  // The answer to a question that is open already may change the whole reading.
  if (layout.some(({ key, question }) => question?.stops === "reading" || (question && key === "content")))
    return transcript;
  const decisions = new Decisions(choices);
  const talk = talkIn(transcript);
  // SALT's own codes would look like most of the signs.
  const oddities = notation === "salt" ? { turns: ODDITIES["turns"]! } : ODDITIES;
  for (const [name, { subject, doubt, find }] of Object.entries(oddities)) {
    const found = find(talk).filter(({ utterance }) => decisions.chosenLine(utterance.line) !== "talk");
    const { speaker, text, line } = found[0]?.utterance ?? {};
    if (text === undefined) continue;
    const example = quoted(speaker && name === "speakers" ? `${speaker}: ${text}` : found[0]!.words || text);
    const advice = "If so, correct the file or its layout. Or was it read rightly?";
    const question = { text: `${doubt} See ${example}. ${advice}`, answers: ["right"], line, stops: "scores" as const };
    decisions.decide("odd", { about: [name], subject, value: "right", question });
  }
  return decisions.layout.length ? { ...transcript, layout: [...decisions.layout, ...layout] } : transcript;
}

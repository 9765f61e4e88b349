import { codesOf, humanActsOf } from "../dialogue/codes.ts";
import { intentionsOf, speakersOf, type LabelledDialogue, type LabelledUtterance } from "../dialogue/dialogues.ts";
import { isNonVerbal, type ActLabeller } from "../dialogue/labeller.ts";
import { defaultActScheme, type ActScheme } from "../dialogue/schemes.ts";
import { topicsOf } from "../dialogue/topics.ts";
import { opensLikeQuestion } from "../english/questions.ts";
import { withTypedPunctuation } from "../formats/chat/typed-punctuation.ts";
import { splitSentences } from "../segment/c-units.ts";
import type { Diagnostic } from "../transcript/diagnostics.ts";
import type { Tier, Transcript, Utterance } from "../transcript/model.ts";
import { isEnglish, isWord, plain } from "../transcript/words.ts";
import { languageWarnings } from "./parse.ts";

export const ACT_SOURCES = ["model", "human", "both"] as const;

/** In a conversation, the speaker changes at about half of the utterances. */
const FEWEST_CHANGES = 0.15;

export interface ActOptions {
  /** By default, the one that suits the participants. */
  scheme?: ActScheme;
  /** Where acts come from. `both` takes a person's code where there is one, and predicts the rest. */
  codes?: (typeof ACT_SOURCES)[number];
}

/** Gives each utterance its act. Damaged and foreign ones get no prediction. */
export async function labelActs(
  transcript: Transcript,
  labeller: ActLabeller,
  options: ActOptions = {},
): Promise<LabelledDialogue> {
  const { name, participants, utterances } = transcript;
  const { scheme = defaultActScheme(transcript), codes = "model" } = options;
  const readable = codes === "human" ? [] : utterances.filter((own) => !own.damaged && isEnglish(own, transcript));
  const sentences = new Map(readable.map((own) => [own, sentencesOf(own, transcript, scheme)]));
  const said = [...sentences.values()].flat();
  const turns = scheme === "damsl" && isOneSided(readable) ? withTurnsAfterQuestions(said) : said;
  const predicted = said.length ? await labeller.label(turns, participants, scheme) : [];
  const predictions = new Map(said.map((sentence, index) => [sentence, predicted[index]]));

  const labelled = utterances.map((utterance): LabelledUtterance => {
    const row = {
      line: utterance.line,
      speaker: utterance.speaker,
      text: plainText(utterance),
      silent: !utterance.damaged && isNonVerbal(utterance),
    };
    const [human] = codes === "model" ? [] : humanActsOf(utterance, scheme);
    if (human) return { ...row, act: human, source: "human" };
    const own = sentences.get(utterance)?.filter((sentence) => predictions.get(sentence)) ?? [];
    if (!own.length) return row;
    const several = own.length > 1 && { sentences: own.map((sentence) => predictions.get(sentence)!) };
    return { ...row, ...predictions.get(mainSentence(own)), ...several, source: "model" };
  });
  if (scheme === "help") {
    const topics = topicsOf(
      utterances,
      labelled.map(({ act }) => act),
    );
    for (const [index, own] of labelled.entries()) own.topic = topics[index]!;
  }
  return { name, scheme, participants, utterances: labelled };
}

/**
 * The parts of an utterance that each get an act, with the question marks that a typist left off. A transcriber's utterance
 * is one part, and so is a whole turn in the `help` scheme, whose acts are what a turn asks for.
 */
function sentencesOf(utterance: Utterance, transcript: Transcript, scheme: ActScheme): Utterance[] {
  if (scheme === "help" || transcript.provenance.utterances === "person") return [utterance];
  return splitSentences(withTypedPunctuation(utterance)).map(withQuestionMark);
}

/** A line that ends in a comma or trails off is left so, as its speaker broke off. */
function withQuestionMark(sentence: Utterance): Utterance {
  const { tokens, text } = sentence;
  const body = tokens.at(-1)?.text === "." ? tokens.slice(0, -1) : tokens;
  const words = body.filter(isWord).map((word) => plain(word.text));
  if (body.at(-1)?.kind !== "word" || !opensLikeQuestion(words, { uninverted: false })) return sentence;
  return { ...sentence, tokens: [...body, { kind: "terminator", text: "?", start: text.length, end: text.length }] };
}

const asks = ({ tokens }: Utterance): boolean =>
  tokens.some(({ kind, text }) => kind === "terminator" && text.includes("?"));

/** The speaker hardly ever changes in a file that has no labels, or that has only the callers' side of some calls. */
function isOneSided(utterances: Utterance[]): boolean {
  const changes = utterances.filter(({ speaker }, at) => at > 0 && speaker !== utterances[at - 1]!.speaker);
  return changes.length < utterances.length * FEWEST_CHANGES;
}

/** A question that nobody else answers would pass for a rhetorical one, so the turn is taken to change after each. */
function withTurnsAfterQuestions(sentences: Utterance[]): Utterance[] {
  let questions = 0;
  return sentences.map((sentence) => {
    const speaker = questions % 2 ? `not ${sentence.speaker}` : sentence.speaker;
    if (asks(sentence)) questions++;
    return { ...sentence, speaker };
  });
}

/** A turn is known by its last question, which is what the other answers, or else by its longest sentence. */
function mainSentence(sentences: Utterance[]): Utterance {
  const length = ({ tokens }: Utterance): number => tokens.filter(isWord).length;
  return (
    sentences.findLast(asks) ?? sentences.reduce((longest, own) => (length(own) > length(longest) ? own : longest))
  );
}

/** On one line, and without CHAT's time bullets. */
function plainText({ text }: Utterance): string {
  return text
    .replace(/\x15[^\x15]*\x15/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Says why a dialogue has gaps, or nothing to count. */
export function actWarnings(
  transcript: Transcript,
  dialogue: LabelledDialogue,
  options: ActOptions & { speaker?: string },
): Diagnostic[] {
  const { codes, speaker } = options;
  const { name, scheme, utterances } = dialogue;
  const warnings = codes === "human" ? [] : languageWarnings(transcript);
  const warn = (cause: string, remedy: string): number =>
    warnings.push({ severity: "warning", file: name, cause, remedy });
  const strays =
    codes === "human" || codes === "both"
      ? transcript.utterances.filter((own, index) => utterances[index]!.source !== "human" && codesOf(own).length)
      : [];
  if (strays[0]) {
    warn(
      `The code ${codesOf(strays[0])[0]} on line ${strays[0].line} is not in the ${scheme} scheme. Utterances with only such codes (${strays.length}) count as uncoded.`,
      "Check --scheme, or correct the codes.",
    );
  } else if (codes === "human" && !utterances.some(({ act }) => act)) {
    warn(
      `No utterance has a person's code in the ${scheme} scheme.`,
      "Check --scheme, or use --codes both to predict them.",
    );
  }
  if (speaker !== undefined && !intentionsOf(dialogue, speaker).length) {
    warn(`${speaker} says nothing here.`, `The speakers are: ${speakersOf(dialogue).join(", ")}.`);
  }
  return warnings;
}

/** Each scheme's predictions have a tier of their own, so a person's %spa is never touched. */
const TIERS: Record<ActScheme, string> = { inca: "xspa", damsl: "xdamsl", help: "xhelp" };
const PREDICTED = /^(?:\$\S+ [01]\.\d\d(?:\s+|$))+$/;

/** Adds the predicted acts and their confidence, as in `%xspa: $YQ 0.93`, in place of any from an earlier run. */
export function withActTiers(transcript: Transcript, { scheme, utterances: labelled }: LabelledDialogue): Transcript {
  const name = TIERS[scheme];
  const utterances = transcript.utterances.map((utterance, index) => {
    const own = labelled[index]!;
    const earlier = utterance.tiers.find((tier) => tier.name === name);
    // A tier of this name that holds anything else is a person's.
    if (utterance.damaged || (earlier && !PREDICTED.test(earlier.text))) return utterance;
    const acts = own.source === "model" ? (own.sentences ?? [own]) : [];
    const text = acts.map(({ act, confidence }) => `$${act} ${confidence!.toFixed(2)}`).join(" ");
    const fresh: Tier[] = text ? [{ name, text }] : [];
    return { ...utterance, tiers: [...utterance.tiers.filter((tier) => tier !== earlier), ...fresh] };
  });
  return { ...transcript, utterances };
}

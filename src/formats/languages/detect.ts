import { groupBy } from "../../statistics/groups.ts";
import type { LayoutChoices } from "../../transcript/layout.ts";
import type { Transcript, Utterance } from "../../transcript/model.ts";
import { isEnglish } from "../../transcript/words.ts";
import { Decisions } from "../layout/decisions.ts";
import { languageCode, languageName } from "./codes.ts";
import { evidenceIn, foreignChance, foreignShare, tellingWords, type LanguageEvidence as Line } from "./evidence.ts";

type Detector = (typeof import("eld/extrasmall"))["eld"];

/** What the word list makes of one speaker. */
interface Doubts {
  /** The share of the lines that seem to be in another language. */
  share: number;
  isMostly: boolean;
  /** The lines that more likely are than not. */
  doubtful: Line[];
  /** Those of them that are worth loading the library for. */
  suspects: Line[];
  /** Doubtful lines of a few words each, where there are enough to show a language together. */
  phrases: Line[];
}

/** Until a line has this much weight, about three unlisted words and no listed one, the library is not even loaded. */
const SUSPECT = 6;
/** Below this share of a speaker's lines, only a long one is believed to be in another language. */
const BILINGUAL_SHARE = 0.05;
const LONE_SUSPECT = 9;
const FEWEST_PHRASES = 3;
const SAMPLE_LINES = 200;
/** How far its score for a language must pass its score for English. */
const CLEAR_LEAD = 0.15;

/**
 * Marks the utterances that are in another language, though the file does not say so. A toddler's English is too short
 * and odd for a library to judge line by line. So unlisted words first say which lines are in doubt, each speaker's
 * other lines say how likely that is, and the library has the last word.
 */
export async function withDetectedLanguages(given: Transcript, choices?: LayoutChoices): Promise<Transcript> {
  const transcript = choices?.["language"] === "english" ? asEnglish(given) : given;
  const speakers = linesBySpeaker(transcript).map(doubtsIn);
  if (!speakers.some(needsLibrary)) return transcript;

  const { eld } = await import("eld/extrasmall");
  const found = new Map<Utterance, string>();
  const languages = speakers.map((speaker) => spokenLanguage(speaker, eld));
  for (const [index, speaker] of speakers.entries()) {
    // A small child's few words may be too unclear to name the language that the family is speaking.
    const language = languages[index] ?? languages.find(Boolean);
    for (const { utterance } of language ? linesIn(language, speaker, eld) : []) found.set(utterance, language!);
    const foreign = speaker.suspects.filter((line) => line.isSpelledForeign && !found.has(line.utterance));
    const spelled = foreign.length ? (languageOf(foreign, eld) ?? language ?? guessOf(foreign, eld)) : "";
    for (const { utterance } of foreign) found.set(utterance, spelled);
  }
  return found.size ? withLanguages(transcript, found, choices) : transcript;
}

/** The user's word outranks the file's. */
function asEnglish(transcript: Transcript): Transcript {
  const utterances = transcript.utterances.map((own) =>
    isEnglish(own, transcript) ? own : { ...own, language: "eng" },
  );
  return { ...transcript, utterances };
}

function linesBySpeaker(transcript: Transcript): Line[][] {
  const unmarked = transcript.utterances.filter(({ language }) => !language);
  if (!unmarked[0] || !isEnglish(unmarked[0], transcript)) return [];
  return [
    ...groupBy(
      unmarked.map((utterance) => evidenceIn(utterance)),
      ({ utterance }) => utterance.speaker,
    ).values(),
  ];
}

const keyed = (line: Line): [string, Line] => [sampleOf([line]), line];

function doubtsIn(lines: Line[]): Doubts {
  const worded = lines.filter(({ words }) => words);
  const overall = foreignShare(worded);
  // A child who says `sí` all day may say everything else in English, so a line that is repeated counts once.
  const share = overall < BILINGUAL_SHARE ? overall : foreignShare([...new Map(worded.map(keyed)).values()]);
  const doubtful = lines.filter(
    ({ weight, isSpelledForeign }) => isSpelledForeign || foreignChance(weight, share) > 0.5,
  );
  const isMostly = share > 0.5 && lines.reduce((sum, { weight }) => sum + weight, 0) >= SUSPECT;
  // A treebank's odd sentence has been judged by whoever annotated it.
  const isSuspect = ({ weight, isSpelledForeign, utterance }: Line): boolean =>
    isMostly || (!utterance.analysis && (isSpelledForeign || weight >= SUSPECT));
  const phrases = doubtful.filter(({ words, utterance }) => words > 1 && !utterance.analysis);
  const areEnough = share >= BILINGUAL_SHARE && phrases.length >= FEWEST_PHRASES;
  return { share, isMostly, doubtful, suspects: doubtful.filter(isSuspect), phrases: areEnough ? phrases : [] };
}

const needsLibrary = ({ share, suspects, phrases }: Doubts): boolean =>
  phrases.length > 0 ||
  suspects.some(
    ({ weight, isSpelledForeign }) => share >= BILINGUAL_SHARE || isSpelledForeign || weight >= LONE_SUSPECT,
  );

/** The lines that show which language a speaker uses. Among English ones, each must show it by itself. */
const surest = ({ isMostly, suspects }: Doubts, eld: Detector): Line[] =>
  isMostly ? suspects : suspects.filter((line) => languageOf([line], eld));

/** One short line that looks foreign is as likely to be English spelled as it was said: `dat dats dea`. */
function spokenLanguage(speaker: Doubts, eld: Detector): string | undefined {
  const lines = surest(speaker, eld);
  const areEnough = speaker.isMostly || lines.reduce((sum, { weight }) => sum + weight, 0) >= LONE_SUSPECT;
  return (areEnough ? languageOf(lines, eld) : undefined) ?? languageOf(speaker.phrases, eld);
}

function linesIn(language: string, speaker: Doubts, eld: Detector): Line[] {
  const { share, isMostly, doubtful } = speaker;
  const lead = (lines: Line[]): number => leadOf(language, eld.detect(sampleOf(lines)).getScores());
  if (isMostly) return lead(doubtful) > 0 ? doubtful : [];
  // One rare word alone is as likely to be English or babble.
  if (share >= BILINGUAL_SHARE) return doubtful.filter((line) => line.words > 1 && lead([line]) >= 0);
  return surest(speaker, eld).filter(({ weight }) => weight >= LONE_SUSPECT);
}

/** The library reads only the start of a text, and long lines tell it most. */
function sampleOf(lines: Line[]): string {
  const longestFirst = lines.toSorted((one, other) => other.weight - one.weight).slice(0, SAMPLE_LINES);
  return longestFirst.flatMap(({ utterance }) => tellingWords(utterance).map(({ word }) => word)).join(" ");
}

const leadOf = (language: string, scores: Record<string, number>): number =>
  (scores[language] ?? 0) - (scores["en"] ?? 0);

/** The language other than English that lines are clearly in, if any. */
function languageOf(lines: Line[], eld: Detector): string | undefined {
  const result = eld.detect(sampleOf(lines));
  return result.isReliable() && leadOf(result.language, result.getScores()) > CLEAR_LEAD ? result.language : undefined;
}

function guessOf(lines: Line[], eld: Detector): string {
  const { language } = eld.detect(sampleOf(lines));
  return language && language !== "en" ? language : "und";
}

function withLanguages(transcript: Transcript, found: Map<Utterance, string>, choices?: LayoutChoices): Transcript {
  const decisions = new Decisions(choices);
  const names = [...new Set(found.values())].map(languageName).join(" or ");
  const reason = `${found.size} of the ${transcript.utterances.length} utterances seem to be ${names}`;
  const isDetected = decisions.decide("language", { subject: "Language", value: "detect", reason }) === "detect";
  const utterances = transcript.utterances.map((utterance) => {
    const language = found.get(utterance);
    // The user's answer is marked too, so that it survives in whatever is written.
    return language ? { ...utterance, language: isDetected ? languageCode(language) : "eng" } : utterance;
  });
  const others = transcript.layout?.filter(({ key }) => key !== "language") ?? [];
  return { ...transcript, utterances, layout: [...decisions.layout, ...others] };
}

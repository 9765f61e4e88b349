import type { LayoutChoices } from "../../../transcript/layout.ts";
import type { Transcript } from "../../../transcript/model.ts";
import { namesEnglish } from "../../facts.ts";
import { Decisions } from "../../layout/decisions.ts";
import { emptyTranscript, oneLine } from "../../reading.ts";
import type { Cue } from "../../timed/cue.ts";
import { withCues } from "../../timed/cues.ts";
import { joinWords } from "../../timed/words.ts";
import { readResponses } from "./list.ts";
import { isStretch, type ServiceChoice, type RecognisedWord, type Stretch, type Time } from "./service.ts";

type Spoken = Omit<Cue, "line">;

/** Reads a recogniser's first choices. JSON has no lines to speak of, so they are numbered in their order. */
export function readRecognised(source: string, name: string, format: string, choices?: LayoutChoices): Transcript {
  const readings = readResponses(source);
  const stretches = withoutCopiedChannels(readings.filter(isStretch));
  const transcript = emptyTranscript(name, format);
  for (const [index, reading] of readings.entries()) {
    if (isStretch(reading)) continue;
    if (!stretches.length) throw reading;
    transcript.diagnostics.push(reading.toDiagnostic(name, index + 1));
  }
  const language = stretches.find((own) => own.language)?.language;
  if (language && !isEnglishName(language)) transcript.languages = [language];

  const hasChannels = new Set(stretches.flatMap(({ channel }) => channel ?? [])).size > 1;
  const spoken = stretches.flatMap((stretch, index) =>
    spokenIn(stretch).map((own, at) => ({
      ...own,
      speaker: labelOf(own.speaker, hasChannels ? stretch.channel : undefined),
      newTurn: at === 0 && stretches[index - 1]?.endsTurn,
      isDoubted: stretch.isDoubted,
      language: stretch.language === language ? undefined : stretch.language,
    })),
  );
  if (hasChannels && spoken.every(({ time }) => time)) spoken.sort((one, other) => one.time![0] - other.time![0]);
  const cues = spoken.map((own, index) => ({ ...own, line: index + 1 }));
  return withCues(transcript, cues, new Decisions(choices));
}

const isEnglishName = (language: string): boolean => namesEnglish(language.replaceAll("_", "-"));

/** `0` and `A` are no names by themselves. */
function labelOf(speaker: string, channel: string | undefined): string {
  const named = (kind: string, label = ""): string =>
    /^(?:\d+[A-Z]?|[A-Z])$/.test(label) ? `${kind} ${label}` : label;
  return oneLine(`${named("Channel", channel)} ${named("Speaker", speaker)}`);
}

/** A mono recording that was saved as stereo is recognised once for each channel. */
function withoutCopiedChannels(stretches: Stretch[]): Stretch[] {
  const firstHeard = new Map<string, string | undefined>();
  const copies = new Map<string | undefined, number>();
  for (const { channel, choices, time = choices[0]?.words[0]?.time } of stretches) {
    const key = `${time?.[0]} ${choices[0]?.text}`;
    if (!firstHeard.has(key)) firstHeard.set(key, channel);
    copies.set(channel, (copies.get(channel) ?? 0) + (firstHeard.get(key) === channel ? -1 : 1));
  }
  return stretches.filter(({ channel }) => copies.get(channel)! <= 0);
}

/** The best choice, cut where its speaker changes and, if its words are timed, at its stops and silences. */
function spokenIn({ choices, speaker = "", time }: Stretch): Spoken[] {
  if (!choices[0]) return [];
  const best = choices.reduce((one, other) => (other.score! > one.score! ? other : one));
  const words = spelledWords(best);
  const turns: RecognisedWord[][] = [];
  for (const word of words ?? best.words) {
    const open = turns.at(-1);
    if (open && (word.speaker ?? open[0]!.speaker) === open[0]!.speaker) open.push(word);
    else turns.push([word]);
  }
  if (!words && turns.length < 2) {
    const [own = []] = turns;
    return [{ speaker: own[0]?.speaker ?? speaker, text: oneLine(best.text), time: time ?? spanOf(own), words: own }];
  }
  return turns.flatMap((turn): Spoken[] => {
    const whole = { text: oneLine(turn.map(({ text }) => text).join(" ")), time: spanOf(turn) ?? time, words: turn };
    const parts = turn.every(isTimed) ? joinWords(turn, []) : [whole];
    return parts.map((part) => ({ ...part, text: oneLine(part.text), speaker: turn[0]!.speaker ?? speaker }));
  });
}

const isTimed = (word: RecognisedWord): word is RecognisedWord & { time: Time } => !!word.time;

function spanOf(words: RecognisedWord[]): Time | undefined {
  const timed = words.filter(isTimed);
  return timed[0] && [timed[0].time[0], timed.at(-1)!.time[1]];
}

/** The listed words with the capitals and stops that only the text may have. Gives nothing where the two differ. */
function spelledWords({ text, words }: ServiceChoice): RecognisedWord[] | undefined {
  const spellings = text.match(/\S+/g) ?? [];
  if (!words.length || spellings.length !== words.length) return undefined;
  return words.map((word, index) => ({ ...word, text: spellings[index]! }));
}

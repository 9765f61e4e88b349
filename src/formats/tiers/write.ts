import type { Tier, Transcript, Utterance } from "../../transcript/model.ts";
import { analysisTiers } from "../chat/compose.ts";
import { withRecordingTiers } from "../chat/recording-tiers.ts";
import { spokenText } from "../chat/spoken-text.ts";
import { inOrder, isNote, writeNote } from "../history.ts";
import { LINE_READERS } from "../line-readers.ts";
import { oneLine } from "../reading.ts";
import { withoutOverlaps } from "../overlaps.ts";
import { lineOf } from "../writing/write.ts";
import { FACTS_NAME, writeFacts } from "./facts.ts";
import { fieldTiers } from "./fields.ts";
import { byStart, type Annotation, type AnnotationTier } from "./model.ts";

type Time = Annotation["time"];
type Placed = Annotation & { utterance: Utterance };

const NOTES = "notes";
const WORDS = "words";
/** The time given to an utterance that has none, where there is room. */
const UNTIMED_MS = 2000;

/** A tier for each speaker, with its words and dependent tiers below it, and one for the notes. */
export function tiersOfTranscript(transcript: Transcript): { tiers: AnnotationTier[]; facts: string } {
  const { utterances, participants, notation } = transcript;
  const times = timesFor(utterances);
  const bySpeaker = new Map<string, Placed[]>(participants.map(({ code }) => [code, []]));
  for (const [index, utterance] of utterances.entries()) {
    const text = spokenText(lineOf(utterance, LINE_READERS[notation]));
    if (!bySpeaker.has(utterance.speaker)) bySpeaker.set(utterance.speaker, []);
    bySpeaker.get(utterance.speaker)!.push({ utterance, text, time: times[index]! });
  }

  const tiers: AnnotationTier[] = [];
  const speakers = new Map<string, string>();
  const shown = new Map<Utterance, Time>();
  for (const [speaker, own] of bySpeaker) {
    let name = oneLine(speaker.replaceAll("@", " ")) || "utterances";
    while (speakers.has(name) || name === NOTES || name === FACTS_NAME) name += "_";
    speakers.set(name, speaker);
    const annotations = separated(own);
    for (const { utterance, time } of annotations) shown.set(utterance, time);
    tiers.push({ name, participant: speaker, annotations }, ...dependentTiers(name, annotations));
  }
  tiers.push({ name: NOTES, annotations: noteAnnotations(transcript, shown) });
  return {
    tiers: tiers.filter(({ name, annotations }) => annotations.length || speakers.has(name)),
    facts: writeFacts(transcript, [...speakers]),
  };
}

/** An annotation needs times, so utterances with none share out the time between their neighbours. */
function timesFor(utterances: Utterance[]): Time[] {
  const times: Time[] = [];
  while (times.length < utterances.length) {
    let next = times.length;
    while (next < utterances.length && !utterances[next]!.time) next++;
    const count = next - times.length;
    const limit = utterances[next]?.time![0] ?? Infinity;
    const from = Math.min(times.at(-1)?.[1] ?? 0, limit - count);
    const length = Math.min(UNTIMED_MS, Math.floor((limit - from) / count));
    for (let at = 0; at < count; at++) times.push([from + at * length, from + (at + 1) * length]);
    if (next < utterances.length) times.push(utterances[next]!.time!);
  }
  return times;
}

function separated<A extends Annotation>(annotations: A[]): A[] {
  const times = withoutOverlaps(annotations.sort(byStart));
  return annotations.map((annotation, index) => ({ ...annotation, time: times[index]! }));
}

function dependentTiers(parent: string, placed: Placed[]): AnnotationTier[] {
  const words = { name: `${WORDS}@${parent}`, parent, subdivides: true, annotations: placed.flatMap(timedWords) };
  const tiers = new Map<string, AnnotationTier>();
  for (const { utterance, time } of placed) {
    for (const tier of tiersOf(utterance, time)) {
      const name = `${tier.name.replaceAll("@", "")}@${parent}`;
      if (!tiers.has(name)) tiers.set(name, { name, parent, annotations: [] });
      const { annotations } = tiers.get(name)!;
      if (annotations.at(-1)?.time === time) annotations.at(-1)!.text += `; ${spokenText(tier.text)}`;
      else annotations.push({ text: spokenText(tier.text), time });
    }
  }
  return [words, ...tiers.values()];
}

function tiersOf(utterance: Utterance, time: Time): Tier[] {
  const parsed = utterance.analysis?.origin === "parser" ? analysisTiers(utterance) : [];
  const replaced = ["", "wor", WORDS, ...parsed.map(({ name }) => name)];
  const kept = withRecordingTiers(utterance).filter(({ name }) => !replaced.includes(name));
  return [...parsed, ...kept, ...fieldTiers(utterance, time)].filter(({ text }) => text);
}

/** ELAN wants a word inside its utterance. */
function timedWords({ utterance, time: [start, end] }: Placed): Annotation[] {
  const words = utterance.tokens.flatMap(({ text, time }): Annotation | [] =>
    time ? { text, time: [Math.max(time[0], start), Math.min(time[1], end)] } : [],
  );
  return separated(words).filter(({ time }) => time[1] <= end);
}

/** Notes have the time of the utterance that they stand before. */
function noteAnnotations(transcript: Transcript, shown: Map<Utterance, Time>): Annotation[] {
  const annotations: Annotation[] = [];
  let waiting: string[] = [];
  let end = 0;
  for (const entry of inOrder(transcript)) {
    if (isNote(entry)) {
      waiting.push(oneLine(writeNote(entry)));
      continue;
    }
    const time = shown.get(entry)!;
    if (waiting.length) annotations.push({ text: waiting.join("\n"), time });
    [waiting, end] = [[], Math.max(end, time[1])];
  }
  if (waiting.length) annotations.push({ text: waiting.join("\n"), time: [end, end + UNTIMED_MS] });
  return separated(annotations);
}

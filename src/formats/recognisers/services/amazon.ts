import { endsInStop } from "../../../transcript/sentences.ts";
import { asLabel, asObjects, asText, isObject, type JsonObject } from "../json-values.ts";
import { eachOf, probabilityOf, scoreOf, speakerFinder, speakerOf, timeOf } from "./service.ts";
import type { RecognisedWord, Service, Stretch, Time } from "./service.ts";

type SpeakerAt = ReturnType<typeof speakerFinder>;

export const amazon: Service = ({ results }) => {
  if (!isObject(results) || !(results.items ?? results.segments)) return undefined;
  const speakerAt = speakerFinder(turnsIn(results.speaker_labels));
  const language = asLabel(results.language_code, "language_code");
  // The channels' words are in `items` too, where older jobs do not say which is whose.
  if (isObject(results.channel_labels)) {
    return asObjects(results.channel_labels.channels, "channels").flatMap(({ items, channel_label }) => {
      const channel = asLabel(channel_label, "channel_label");
      return sentencesOf(wordsOf(items, speakerAt)).map((sentence) => ({ ...sentence, channel, language }));
    });
  }
  if (results.segments)
    return eachOf(results.segments, (segment) => ({ ...readSegment(segment, speakerAt), language }));
  return sentencesOf(wordsOf(results.items, speakerAt)).map((sentence) => ({ ...sentence, language }));
};

const timeIn = ({ start_time, end_time }: JsonObject): Time | undefined => timeOf(start_time, end_time);
const isPunctuation = ({ type }: JsonObject): boolean => type === "punctuation";

/** Older jobs name the speakers only in a list of their own. */
function turnsIn(labels: unknown): Parameters<typeof speakerFinder>[0] {
  const turns = asObjects((isObject(labels) && labels.segments) || [], "speaker_labels");
  return turns.map((turn) => ({ speaker: speakerOf(turn.speaker_label), time: timeIn(turn) }));
}

/** A mark of punctuation is an item of its own, and joins the word before it. */
function wordsOf(items: unknown, speakerAt: SpeakerAt): RecognisedWord[] {
  const words: RecognisedWord[] = [];
  for (const item of asObjects(items, "items")) {
    const [first, ...alternatives] = asObjects(item.alternatives ?? [item], "alternatives").map((own) => ({
      text: asText(own.content ?? "", "content"),
      confidence: probabilityOf(own.confidence),
    }));
    const last = words.at(-1);
    if (!first) continue;
    if (isPunctuation(item)) {
      for (const own of last ? [last, ...(last.alternatives ?? [])] : []) own.text += first.text;
    } else {
      const time = timeIn(item);
      const speaker = speakerOf(item.speaker_label) ?? speakerAt(time);
      words.push({ ...first, time, speaker, ...(alternatives.length > 0 && { alternatives }) });
    }
  }
  return words;
}

/** Without segments there is one run of words, which is cut at sentence ends and changes of speaker. */
function sentencesOf(words: RecognisedWord[]): Stretch[] {
  const sentences: RecognisedWord[][] = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    if (!before || before.speaker !== word.speaker || endsInStop(before.text)) sentences.push([]);
    sentences.at(-1)!.push(word);
  }
  return sentences.map((own) => ({
    choices: [{ text: own.map(({ text }) => text).join(" "), words: own }],
    isWordByWord: true,
  }));
}

/** Amazon ranks a segment's alternatives but rates only their words, so each scores as its words do and never above an earlier one. */
function readSegment(segment: JsonObject, speakerAt: SpeakerAt): Stretch {
  let ceiling = 0;
  const choices = asObjects(segment.alternatives, "alternatives").map(({ transcript, items = [] }, rank) => {
    const words = wordsOf(items, speakerAt);
    const rating = words.reduce((sum, { confidence }) => sum + (scoreOf(confidence) ?? 0), 0);
    ceiling = Math.min(ceiling, rating);
    return { text: asText(transcript, "transcript"), words, score: ceiling - Math.log(rank + 1) };
  });
  return { choices, time: timeIn(segment) };
}

import { asLabel, asObjects, asText, type JsonObject } from "../json-values.ts";
import { eachOf, numberOf, probabilityOf, scoreOf, speakerOf, timeOf, UNITS } from "./service.ts";
import type { ServiceChoice, RecognisedWord, Service, Stretch, Time } from "./service.ts";

/** Batch transcription, fast transcription and live speech. Only the last capitalises its names. */
export const azure: Service = (response) => {
  const phrases = response.recognizedPhrases ?? (response.combinedPhrases && response.phrases);
  if (phrases) return eachOf(phrases, readPhrase);
  return "NBest" in response || "RecognitionStatus" in response ? eachOf([response], readPhrase) : undefined;
};

function readPhrase(phrase: JsonObject): Stretch {
  const choices = asObjects(phrase.NBest ?? phrase.nBest ?? [], "NBest").map(readChoice);
  const only = phrase.text ?? phrase.DisplayText;
  if (!choices.length && only) choices.push({ text: asText(only, "text"), words: wordsOf(phrase.words) });
  return {
    choices,
    speaker: speakerOf(phrase.speaker ?? phrase.SpeakerId),
    channel: asLabel(phrase.channel ?? phrase.Channel, "channel"),
    time: timeIn(phrase),
    language: asLabel(phrase.locale, "locale"),
  };
}

function readChoice(entry: JsonObject): ServiceChoice {
  const lexical = entry.Lexical ?? entry.lexical;
  return {
    text: asText(entry.Display ?? entry.display ?? lexical, "Display"),
    lexical: asLabel(lexical, "Lexical"),
    score: scoreOf(entry.Confidence ?? entry.confidence),
    words: wordsOf(entry.Words ?? entry.words ?? entry.displayWords),
  };
}

function wordsOf(words: unknown): RecognisedWord[] {
  return asObjects(words ?? [], "words").map((word) => ({
    text: asText(word.Word ?? word.word ?? word.displayText ?? word.text ?? "", "word"),
    time: timeIn(word),
    confidence: probabilityOf(word.Confidence ?? word.confidence) || undefined,
  }));
}

/** A batch has `offset` too, as text such as `PT1.5S`. The first fast transcriptions have it in milliseconds. */
function timeIn(part: JsonObject): Time | undefined {
  const ways: [unknown, unknown, number][] = [
    [part.Offset, part.Duration, UNITS.ticks],
    [part.offsetInTicks, part.durationInTicks, UNITS.ticks],
    [part.offsetMilliseconds, part.durationMilliseconds, UNITS.milliseconds],
    [typeof part.offset === "number" ? part.offset : undefined, part.duration, UNITS.milliseconds],
  ];
  const [offset, duration, unit] = ways.find(([own]) => own !== undefined) ?? [];
  const start = numberOf(offset, "offset");
  return start === undefined ? undefined : timeOf(start, start + (numberOf(duration, "duration") ?? 0), unit);
}

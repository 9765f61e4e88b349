import { asLabel, asObjects, asText, isObject, type JsonObject } from "../json-values.ts";
import { logConfidence } from "../reading.ts";
import { eachOf, isStretch, LEAST_CONFIDENCE, numberOf, probabilityOf, speakerOf, timeOf } from "./service.ts";
import type { ServiceChoice, RecognisedWord, Service, Stretch, StretchReading } from "./service.ts";

/** Versions 1 and 2, in the REST interface's spelling or Python's. */
export const google: Service = ({ results }) => {
  const list = Array.isArray(results) ? results : resultsOfBatch(results);
  const settled = list && asObjects(list, "results").filter((own) => (own.isFinal ?? own.is_final) !== false);
  return settled && withSummary(eachOf(settled, readResult));
};

/** A batch of version 2 has its results below the recording's address. */
function resultsOfBatch(files: unknown): unknown[] | undefined {
  const [file, other] = isObject(files) ? Object.values(files).filter(isObject) : [];
  const inline = file?.inlineResult ?? file?.inline_result ?? file;
  const results = isObject(inline) && isObject(inline.transcript) ? inline.transcript.results : undefined;
  return Array.isArray(results) && !other ? results : undefined;
}

function readResult(result: JsonObject): Stretch {
  return {
    choices: rankedChoices(result.alternatives, ({ words = [] }) => asObjects(words, "words").map(readWord)),
    channel: asLabel(result.channelTag ?? result.channel_tag, "channelTag"),
    language: asLabel(result.languageCode ?? result.language_code, "languageCode"),
  };
}

/** Google leaves out whatever is zero, the first word's start too. */
function readWord(word: JsonObject): RecognisedWord {
  const end = word.endTime ?? word.end_time ?? word.endOffset ?? word.end_offset;
  const start = word.startTime ?? word.start_time ?? word.startOffset ?? word.start_offset ?? (end && 0);
  return {
    text: asText(word.word ?? "", "word"),
    time: timeOf(start, end),
    confidence: probabilityOf(word.confidence) || undefined,
    speaker: speakerOf(word.speakerLabel || word.speaker_label || word.speakerTag || word.speaker_tag || undefined),
  };
}

/** Often only the first alternative is rated, and the others share what it leaves. A confidence of 0 is none. */
export function rankedChoices(list: unknown, wordsOf: (alternative: JsonObject) => RecognisedWord[]): ServiceChoice[] {
  const alternatives = asObjects(list ?? [], "alternatives");
  const confidences = alternatives.map(({ confidence }) => numberOf(confidence, "confidence") || undefined);
  const given = confidences.filter((confidence) => confidence !== undefined);
  const left = given.reduce((least, confidence) => Math.min(least, confidence / 2, 1 - confidence), 1);
  let rank = 0;
  return alternatives.map((alternative, index) => ({
    text: asText(alternative.transcript ?? "", "transcript"),
    words: wordsOf(alternative),
    score: logConfidence(confidences[index] ?? left, LEAST_CONFIDENCE) - (confidences[index] ? 0 : Math.log(++rank)),
  }));
}

const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/**
 * In version 1 only the last result has speakers, and it lists all the words again. They are dealt back to the results
 * that they came from. Where they do not add up, the list alone is read.
 */
function withSummary(readings: StretchReading[]): StretchReading[] {
  const stretches = readings.filter(isStretch);
  const summary = stretches.at(-1)?.choices[0];
  if (!summary?.words[0]?.speaker || summary.words.length <= countWords(summary.text)) return readings;
  const firsts = stretches.flatMap(({ choices }) => choices[0] ?? []);
  const { words } = summary;
  if (firsts.reduce((sum, { text }) => sum + countWords(text), 0) !== words.length) {
    const text = words.map((word) => word.text).join(" ");
    return [{ ...stretches.at(-1), choices: [{ text, words }] }];
  }
  let dealt = 0;
  for (const choice of firsts) choice.words = words.slice(dealt, (dealt += countWords(choice.text)));
  return readings.filter((reading) => !isStretch(reading) || reading.choices[0]?.text);
}

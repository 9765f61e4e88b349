import type { Span } from "../audio/sound.ts";
import { capitalised } from "../whisper/vocabulary.ts";
import type { Matching } from "./matching.ts";

/** A word with its punctuation, and roughly when it is said, in seconds. */
export interface ScriptWord {
  text: string;
  time: number;
}

/**
 * All that is said in a recording: the typed words, and between them the heard words that nobody typed, such as the
 * examiner's. Without those, typed words would be spread over talk that is not theirs.
 */
export function scriptOf({ typed, heard }: Matching): ScriptWord[] {
  const script: ScriptWord[] = [];
  const timeOf = (place: number): number => (heard[place]!.start + heard[place]!.end) / 2;
  let next = 0;
  function addUntyped(end: number): void {
    for (; next < end; next++) {
      const { readings, tail } = heard[next]!;
      if (readings[0]) script.push({ text: readings[0].text + tail, time: timeOf(next) });
    }
  }
  for (const words of heard.length ? typed : []) {
    const line = words.filter(({ token }) => token.kind !== "unintelligible");
    const first = line.find(({ place }) => place !== undefined)?.place;
    addUntyped(first ?? next);
    let time = timeOf(first ?? Math.max(0, next - 1));
    for (const [index, { token, place }] of line.entries()) {
      if (place !== undefined) {
        addUntyped(place);
        [time, next] = [timeOf(place), place + 1];
      }
      const text = index ? token.text : capitalised(token.text);
      script.push({ text: index === line.length - 1 ? `${text}.` : text, time });
    }
  }
  addUntyped(heard.length);
  return script;
}

/** The part of a script that is said in some speech, as Whisper would write it. */
export function textWithin(script: ScriptWord[], speech: Span[]): string {
  const cues = script.filter(({ time }) => time >= speech[0]!.start && time <= speech.at(-1)!.end);
  return cues.map(({ text }) => ` ${text}`).join("");
}

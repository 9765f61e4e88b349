import type { Tag } from "../../omissions/tagger/labels.ts";
import type { Participant, Transcript, Utterance } from "../../transcript/model.ts";
import { isWord, plain } from "../../transcript/words.ts";

/** One speaker's talk, parsed and ready to score. It is plain data. */
export interface Sample {
  transcript: Transcript;
  speaker: Participant;
  /** Whether the transcriber marked mazes and utterance ends, so that we did not. */
  coded: boolean;
  /** Its lines hold several sentences with no stops between them, so Utterly supplied those. */
  lacksStops?: boolean;
  lines: SampleLine[];
}

/** One of the speaker's lines, both as it was written and as C-units. */
export interface SampleLine {
  /** Its index in `transcript.utterances`. */
  index: number;
  whole: Unit;
  /** Just `whole`, where the line holds one C-unit. */
  units: Unit[];
}

export interface Unit extends Utterance {
  /** Its name within the sample. */
  key: string;
  /** What the tagger makes of its spoken words. */
  tags?: Tag[];
}

export function spokenWords({ tokens }: Utterance): string {
  return tokens
    .filter(isWord)
    .map(({ text }) => plain(text))
    .join(" ");
}

/** The sample with keys of the caller's own. `keyOf` names a line, and its C-units are numbered after it. */
export function withKeys(sample: Sample, keyOf: (line: SampleLine) => string): Sample {
  const lines = sample.lines.map((line) => {
    const whole = { ...line.whole, key: keyOf(line) };
    const units =
      line.units.length > 1 ? line.units.map((unit, at) => ({ ...unit, key: `${whole.key}/${at}` })) : [whole];
    return { ...line, whole, units };
  });
  return { ...sample, lines };
}

/** Gives out keys. Utterances with the same words are told apart by their order. */
export function unitMaker(): (utterance: Utterance) => Unit {
  const seen = new Map<string, number>();
  return (utterance) => {
    const said = `${utterance.speaker}: ${spokenWords(utterance)}`;
    const occurrence = (seen.get(said) ?? 0) + 1;
    seen.set(said, occurrence);
    return { ...utterance, key: `${said} #${occurrence}` };
  };
}

import { isCounted } from "../omissions/departure.ts";
import { judge } from "../omissions/departures/find.ts";
import { passagesOf, previousTurn } from "../omissions/tagger/passage.ts";
import { tagUtterances, type OmissionModel } from "../omissions/tagger/tagger.ts";
import { punctuatorOf } from "../segment/stops.ts";
import type { Transcript, Utterance } from "../transcript/model.ts";
import { changesOf } from "./corrections.ts";
import type { Sample, Unit } from "./sample/sample.ts";
import type { Sentence } from "./sentence.ts";
import type { Dialect } from "./settings.ts";

/** Runs the tagger over each line and each C-unit. It reads only the words, so no correction to a tree calls for it again. */
export async function withTags(sample: Sample, model: OmissionModel): Promise<Sample> {
  const { transcript, speaker, lines } = sample;
  const punctuated = punctuatorOf(transcript);
  const passages = new Map(
    lines.flatMap(({ index, whole, units }) =>
      [whole, ...units].map((unit) => {
        const before = units[units.indexOf(unit) - 1] ?? transcript.utterances[index - 1];
        const previous = previousTurn(before && punctuated(before), speaker.code);
        // A teenager or an adult whose language is being assessed is held to the same standard as a child.
        return [unit, passagesOf(unit.analysis?.words ?? [], punctuated(unit).tokens, "child", previous)];
      }),
    ),
  );
  const tags = await tagUtterances([...passages.values()], model);
  const tagged = new Map([...passages.keys()].map((unit, at): [Unit, Unit] => [unit, { ...unit, tags: tags[at] }]));
  const taggedLines = lines.map((line) => ({
    ...line,
    whole: tagged.get(line.whole)!,
    units: line.units.map((unit) => tagged.get(unit)!),
  }));
  return { ...sample, lines: taggedLines };
}

/** Gives each sentence what is omitted or non-adult in it. */
export function markDepartures(sentences: Sentence[], transcript: Transcript, dialect: Dialect): void {
  const punctuated = punctuatorOf(transcript);
  const tagged = sentences.map(({ unit, line, words, changes }, index) => {
    const neighbour = (step: number): Utterance | undefined => {
      const beside = sentences[index + step];
      const utterance = beside?.line === line ? beside.unit : transcript.utterances[line.index + step];
      return utterance && punctuated(utterance);
    };
    const verdicts = changesOf(changes, "departure");
    return {
      utterance: punctuated(unit),
      words,
      tags: unit.tags!,
      previous: neighbour(-1),
      next: neighbour(1),
      verdicts,
    };
  });
  for (const [index, judgement] of judge(tagged, dialect).entries()) Object.assign(sentences[index]!, judgement);
}

export const isWellFormed = ({ departures }: Sentence): boolean => !departures.some(isCounted);

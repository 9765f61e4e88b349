import { findTargets, speakerCalled, speakersOf } from "../formats/layout/target.ts";
import { isAdult } from "../formats/speakers.ts";
import { targetSpeakers, type MeasureModels, type MeasureSettings, type Measurement } from "../measures/index.ts";
import type { Parser } from "../parser/parser.ts";
import { repetitionOf } from "../query/development/repetition.ts";
import { childFacts, figuresOf, type DevelopmentSample } from "../query/development/sample.ts";
import { InputError, type Diagnostic } from "../transcript/diagnostics.ts";
import type { Participant, Transcript } from "../transcript/model.ts";
import { measureTranscript } from "./measure.ts";
import type { ParseOptions } from "./parse.ts";

export interface DevelopmentOptions extends ParseOptions {
  /** Whom to follow besides the child, by default the parents. Where a file does not show its child, the first is taken for that. */
  speakers?: string[];
  /** Follow the child alone, which is about twice as quick. */
  childOnly?: boolean;
  settings?: Pick<MeasureSettings, "child" | "dialect" | "useTiers">;
}

/** A file need not have everyone who is named, so one who is missing only adds a warning. */
function speakersCalled(transcript: Transcript, names: string[], warnings: Set<Diagnostic>): Participant[] {
  return names.flatMap((name) => {
    try {
      return speakerCalled(transcript, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.add({ ...error.toDiagnostic(transcript.name), severity: "warning" });
      return [];
    }
  });
}

/** The parents, or where neither speaks, the other adults. */
function adultsIn(transcript: Transcript): Participant[] {
  const adults = speakersOf(transcript).filter(isAdult);
  const parents = adults.filter(({ role = "" }) => /^(?:mother|father|parent)$/i.test(role));
  return parents.length ? parents : adults;
}

/** One transcript's part in the record of a child: a sample for the child, and one for each adult who is followed. */
export async function developmentSamples(
  transcript: Transcript,
  parser: Parser,
  models: MeasureModels,
  { speakers, childOnly, settings, onProgress }: DevelopmentOptions = {},
): Promise<{ samples: DevelopmentSample[]; diagnostics: Diagnostic[] }> {
  const children = targetSpeakers(transcript, findTargets(transcript).targets.length ? undefined : speakers?.[0]);
  const isChild = ({ code }: Participant): boolean => children.some((child) => child.code === code);
  const talking = new Set(speakersOf(transcript).map(({ code }) => code));
  const diagnostics = new Set<Diagnostic>();
  const chosen = speakers ? speakersCalled(transcript, speakers, diagnostics) : adultsIn(transcript);
  const adults = [...new Set(chosen)].filter((own) => !isChild(own) && talking.has(own.code));

  async function measured({ code }: Participant, own: MeasureSettings | undefined): Promise<Measurement> {
    const result = await measureTranscript(transcript, parser, models, { speaker: code, settings: own, onProgress });
    for (const diagnostic of result.diagnostics) diagnostics.add(diagnostic);
    return result.measurements[0]!;
  }
  const followed = new Map<Participant, Measurement>();
  for (const adult of childOnly ? [] : adults)
    followed.set(adult, await measured(adult, { ...settings, child: undefined }));

  const samples: DevelopmentSample[] = [];
  for (const child of children) {
    const ofChild = await measured(child, settings);
    const facts = childFacts(ofChild, child, transcript);
    for (const [speaker, measurement] of [[child, ofChild] as const, ...followed]) {
      const others = (speaker === child ? adults : [child]).map(({ code }) => code);
      samples.push({
        file: transcript.name,
        ...facts,
        speaker: speaker.code,
        role: speaker.role,
        isChild: speaker === child,
        ...figuresOf(measurement, speaker === child),
        repetition: repetitionOf(transcript.utterances, speaker.code, others),
      });
    }
  }
  return { samples, diagnostics: [...diagnostics] };
}

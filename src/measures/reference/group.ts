import { z } from "zod";
import { ModelStore, type Model, type ModelSource } from "../../models/store.ts";
import { InputError } from "../../transcript/diagnostics.ts";
import type { ScoreName } from "../list.ts";
import { REFERENCE_NAMES, type ReferenceName } from "../settings.ts";
import type { GroupDescription } from "./bundled.ts";
import { Scorer } from "./scorer.ts";
import type { Shape } from "./task.ts";

const FORMAT = "utterly-reference";
const VERSION = 2;

/** The figures that a reference group holds, by rules that no setting changes. */
export type Profile = Partial<Record<ScoreName, number>>;

/** Typical children's figures on one task. It holds no child's name or talk. */
export interface ReferenceGroup extends GroupDescription {
  name: string;
  /** Absent in format version 1. */
  scoredBy?: Scorer;
  samples: ReferenceSample[];
}

export interface ReferenceSample {
  /** A number that is the same for all of one child's samples. */
  child: number;
  /** The study that it comes from, in a bundled group that pools several. */
  study?: string;
  /** With the study, this lets a pooled group be checked against itself. */
  oneWordShare?: number;
  ageMonths: number;
  profile: Profile;
}

const ReferenceFile = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  name: z.string(),
  origin: z.string(),
  activity: z.string().optional(),
  task: z.enum(["story", "conversation"]).optional(),
  ages: z.tuple([z.number(), z.number()]).optional(),
  storyWords: z.array(z.string()).optional(),
  scoredBy: Scorer.optional(),
  samples: z.array(
    z.object({
      child: z.int(),
      study: z.string().optional(),
      oneWordShare: z.number().optional(),
      ageMonths: z.number(),
      profile: z.record(z.string(), z.number()),
    }),
  ),
});

/** As much of a measurement as it takes to put it in a group, or to compare it with one. */
export interface ReferenceCandidate extends Shape {
  file: string;
  speaker: string;
  childId?: string;
  ageMonths?: number;
  group?: string;
  study?: string;
  unchecked: boolean;
  profile: Profile;
  scoredBy: Scorer;
}

export function asCandidate(measurement: ReferenceCandidate): ReferenceCandidate {
  const { file, speaker, childId, ageMonths, group, unchecked, profile, scoredBy } = measurement;
  const { task, stories, oneWordShare, joinsCUnits } = measurement;
  return {
    file,
    speaker,
    childId,
    ageMonths,
    group,
    unchecked,
    profile,
    scoredBy,
    task,
    stories,
    oneWordShare,
    joinsCUnits,
  };
}

const CLINICAL_GROUP = /^(?:S?LI|DLD|LT|ASD|DS|HL|impaired)$/i;

/** Why a sample cannot stand for typical children, if it cannot. */
export function whyNoReference({ ageMonths, group, unchecked, profile }: ReferenceCandidate): string | undefined {
  if (ageMonths === undefined) return "The child's age is not known.";
  if (!Object.keys(profile).length) return "The sample is too short to compare.";
  if (unchecked) return "A recogniser wrote this transcript, and nobody has confirmed that it was checked.";
  return CLINICAL_GROUP.test(group ?? "") ? `The file puts this child in the group ${group}.` : undefined;
}

const rounded = (value: number): number => Number(value.toPrecision(5));

/** The task that nearly all the samples plainly show. */
function commonTask(samples: ReferenceCandidate[]): Shape["task"] {
  const isCommon = (task: Shape["task"]): boolean =>
    samples.filter((own) => own.task === task).length > 0.8 * samples.length;
  return (["story", "conversation"] as const).find(isCommon);
}

/** A group made of the samples that can be in one. A child counts once for each month of age. */
export function buildReference(
  measurements: ReferenceCandidate[],
  about: GroupDescription & { name: string },
): ReferenceGroup {
  const usable = measurements.filter((measurement) => !whyNoReference(measurement));
  const children = new Map<string, number>();
  const samples = new Map<string, ReferenceSample>();
  for (const { file, speaker, childId = `${file}\t${speaker}`, study, ageMonths = 0, profile, ...shape } of usable) {
    if (!children.has(childId)) children.set(childId, children.size + 1);
    const child = children.get(childId)!;
    const key = `${child} ${Math.floor(ageMonths)}`;
    const figures = Object.entries(profile).map(([name, value]) => [name, rounded(value)]);
    const oneWordShare = about.task === "conversation" ? shape.oneWordShare : undefined;
    if (!samples.has(key))
      samples.set(key, {
        child,
        study,
        oneWordShare: oneWordShare && rounded(oneWordShare),
        ageMonths: Number(ageMonths.toFixed(1)),
        profile: Object.fromEntries(figures),
      });
  }
  return { task: commonTask(usable), ...about, scoredBy: usable[0]?.scoredBy, samples: [...samples.values()] };
}

/** The group as JSON, a sample to a line. */
export function writeReference({ samples, ...about }: ReferenceGroup): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...about }).slice(0, -1);
  return `${head},"samples":[\n${samples.map((sample) => JSON.stringify(sample)).join(",\n")}\n]}\n`;
}

export function readReference(text: string): ReferenceGroup {
  try {
    const { format: _format, version: _version, ...group } = ReferenceFile.parse(JSON.parse(text));
    return group;
  } catch {
    throw new InputError(
      `This is not a reference group in format version 1 or ${VERSION}.`,
      "Make one with `utterly measure FOLDER --save-reference FILE`.",
    );
  }
}

export const referenceFile = (name: ReferenceName): string => `measures/${name}.json`;

const GROUP_MODELS = new Map(
  REFERENCE_NAMES.map((name): [ReferenceName, Model<ReferenceGroup>] => [
    name,
    { folder: "measures", files: [`${name}.json`], load: (files) => readReference(files.text(`${name}.json`)) },
  ]),
);

export function loadReference(name: ReferenceName, models: ModelSource): Promise<ReferenceGroup> {
  return ModelStore.of(models).load(GROUP_MODELS.get(name)!);
}

import { withoutFolders } from "../../formats/file-names.ts";
import type { BrownMorpheme, Measurement, ScoreName } from "../../measures/index.ts";
import { SCORE_NAMES } from "../../measures/list.ts";
import { nameOf } from "../../measures/sample/speaker.ts";
import { groupBy } from "../../statistics/groups.ts";
import type { Participant, Transcript } from "../../transcript/model.ts";
import { irregularForms, type FormCount } from "./overregularisation.ts";
import type { Repetition } from "./repetition.ts";

export interface Contexts {
  supplied: number;
  /** All the places where an adult would use the morpheme. */
  contexts: number;
}

/** What one speaker's talk in one transcript adds to a child's record. It is plain data, and small. */
export interface DevelopmentSample {
  file: string;
  /** The child's name, or failing that the name of the file's folder. An adult's sample has it too. */
  child: string;
  /** Tells apart two children of one name: the corpus, and any identifier. */
  source: string;
  isNamed: boolean;
  /** These two tell apart children who have no names. */
  sex?: string;
  birth?: string;
  /** The child's. */
  ageMonths?: number;
  speaker: string;
  role?: string;
  isChild: boolean;
  scores: Partial<Record<ScoreName, number>>;
  /** These two are empty for an adult, and for a recogniser's draft. */
  morphemes: Partial<Record<BrownMorpheme, Contexts>>;
  forms: FormCount[];
  repetition: Repetition;
}

export type ChildFacts = Pick<DevelopmentSample, "child" | "source" | "isNamed" | "sex" | "birth" | "ageMonths">;

export function childFacts(
  measurement: Measurement,
  speaker: Participant,
  { name: path, part }: Transcript,
): ChildFacts {
  const { settings, corpus, details, sex, ageMonths } = measurement;
  if (settings.child) return { child: settings.child, source: "", isNamed: true, ageMonths };
  const name = nameOf(speaker) ?? details.id ?? part;
  if (name) return { child: name, source: [corpus, details.id].filter(Boolean).join(" "), isNamed: true, ageMonths };
  const folders = path.split(/[\\/]/).slice(0, -1);
  return {
    child: folders.at(-1)?.replace(/^\.+$/, "") || "child",
    source: folders.at(-2) ?? "",
    isNamed: false,
    sex,
    birth: details.birth?.toLowerCase().replace(/\b0/g, "").replace(/\W+/g, " "),
    ageMonths,
  };
}

/** The parts of a sample that come from its measurement. */
export function figuresOf(
  measurement: Measurement,
  isChild: boolean,
): Pick<DevelopmentSample, "scores" | "morphemes" | "forms"> {
  const scores = Object.fromEntries(SCORE_NAMES.map((name) => [name, measurement.scores[name].value]));
  if (!isChild || measurement.unchecked) return { scores, morphemes: {}, forms: [] };
  const morphemes = measurement.morphemes.map(({ morpheme, supplied, coded, detected }) => [
    morpheme,
    { supplied: supplied.length, contexts: supplied.length + coded.length + detected.length },
  ]);
  return { scores, morphemes: Object.fromEntries(morphemes), forms: irregularForms(measurement.utterances) };
}

/** One child's record. */
export interface ChildRecord {
  child: string;
  /** The child's and the adults', by age. Those of unknown age come last. */
  samples: DevelopmentSample[];
}

const byAge = (one: DevelopmentSample, other: DevelopmentSample): number =>
  (one.ageMonths ?? Number.MAX_VALUE) - (other.ageMonths ?? Number.MAX_VALUE);

/** A folder of unnamed children is one child's, unless their sexes or birthdays differ. Each is then called by a file. */
function toldApart(record: ChildRecord): ChildRecord[] {
  const { child, samples } = record;
  const varies = (fact: "sex" | "birth"): boolean => new Set(samples.flatMap((own) => own[fact] ?? [])).size > 1;
  if (!varies("sex") && !varies("birth")) return [record];
  const children = groupBy(samples, ({ sex, birth, file }) => (birth ? `${sex} ${birth}` : file));
  return [...children.values()].map((own) => ({ child: `${child} (${withoutFolders(own[0]!.file)})`, samples: own }));
}

/** Samples are one child's if they have the same name and source, in any letter case. */
export function recordsOf(samples: DevelopmentSample[]): ChildRecord[] {
  return [...groupBy(samples, ({ child }) => child.toLowerCase()).values()].flatMap((namesakes) => {
    const sources = groupBy(namesakes, ({ source }) => source.toLowerCase());
    return [...sources.values()].flatMap((own) => {
      const { child, source } = own[0]!;
      const label = sources.size > 1 && source ? `${child} (${source})` : child;
      return toldApart({ child: label, samples: own.sort(byAge) });
    });
  });
}

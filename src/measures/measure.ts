import type { Lexicon } from "../english/lexicon.ts";
import type { Transcript } from "../transcript/model.ts";
import type { DssSheet } from "./dss/score.ts";
import type { IpsynSheet } from "./ipsyn/score.ts";
import type { MorphemeUse } from "./morphemes.ts";
import { tooShort, type Evidence, type Interval, type Score } from "./score.ts";
import type { Sentence } from "./sentence.ts";
import type { Method } from "./settings.ts";

/** What a measure reads: one speaker's utterances, corrected and parsed, with the score sheets filled in. */
export interface Talk {
  transcript: Transcript;
  /** The part of the transcript that the user chose, if any. */
  gem?: string;
  /** A recogniser wrote the words and nobody has checked them, so no errors were looked for. */
  draft: boolean;
  /** Every utterance, those left out too. */
  all: Sentence[];
  /** The analysis set. */
  analysed: Sentence[];
  morphemes: MorphemeUse[];
  /** The chosen form of IPSyn, and the 50-utterance form. */
  ipsyn: IpsynSheet;
  ipsyn50: IpsynSheet;
  dss: DssSheet;
  method: Method;
  lexicon: Lexicon;
}

/** All that Utterly knows about one score. Tables, reports, reference groups and the workbench draw on nothing else. */
export interface Measure<Name extends string = string, Unit = unknown> {
  /** Its column in a table. */
  name: Name;
  area: "Length" | "Vocabulary" | "Grammar" | "Fluency" | "SUGAR";
  label: string | ((method: Method) => string);
  /** For a reader who is not a linguist. */
  meaning: string;
  decimals: number;
  /** The utterances, words or contexts that it is worked out from. */
  select(talk: Talk): Unit[];
  /** How many of those it needs, and what one is called. */
  needs?: [least: number, unit: string];
  /** Why it does not apply, however long the sample is. */
  withheld?(talk: Talk): string | undefined;
  /** The value, with its evidence. */
  score(units: Unit[], talk: Talk): Score;
  /** Its confidence interval. */
  interval?(value: number, evidence: Evidence[], units: Unit[], talk: Talk): Interval | undefined;
  /** A longer sample gets a higher figure, so only samples of about one size can be set side by side. */
  growsWithSample?: boolean;
  /** The setting that chooses between its published rules. Scores by different rules are never set side by side. */
  rule?: keyof Method;
  /** One of the main scores, which the Word report and the charts of progress show. */
  headline?: boolean;
  /** The last age, in years, that it was made for. An older speaker has it among the scores, and not the main ones. */
  suitsUpTo?: number;
  /** Set where reference groups hold it, which suits a score that does not grow with the sample. */
  compared?: {
    /** A scale on which children's scores are evenly spread. */
    scale: "linear" | "log" | "percent";
    /** How many units it must rest on to be compared, where that is more than it needs for a value. */
    least?: number;
    /** It depends on which story was told, so it is compared only with children who told the same one. */
    dependsOnStory?: boolean;
    /** It says little but how many one-word answers there were, in a sample that has far fewer than its peers. */
    dependsOnReplies?: boolean;
    /** It scores whole sentences, so it is higher than that of peers whose talk was cut into C-units. */
    dependsOnSentences?: boolean;
    /** It counts endings that a dialect may leave unmarked, so that dialect's speakers are compared with no group. */
    countsEndings?: boolean;
  };
}

/** All of a measure but its wording, which several can share. */
export type Unnamed<Unit> = Omit<Measure<string, Unit>, "name" | "label" | "meaning">;

/** Only infers the types. */
export const defineMeasure = <const Name extends string, Unit>(measure: Measure<Name, Unit>): Measure<Name> => measure;

export function scoreOf(measure: Measure, talk: Talk): Score {
  const reason = measure.withheld?.(talk);
  if (reason) return { reason, evidence: [] };
  const units = measure.select(talk);
  const [least, unit] = measure.needs ?? [0, ""];
  if (units.length < least) return tooShort(least, units.length, unit);
  const score = measure.score(units, talk);
  return score.value === undefined
    ? score
    : { ...score, interval: measure.interval?.(score.value, score.evidence, units, talk) };
}

/** For a measure of errors. */
export const withheldFromDraft = ({ draft }: Talk): string | undefined =>
  draft ? "Needs a transcript that a person has checked." : undefined;

import type { Token, Word } from "../transcript/model.ts";
import type { Departure } from "../omissions/departure.ts";
import type { Baseline } from "./baselines.ts";
import type { Details } from "./details.ts";
import type { DssSheet } from "./dss/score.ts";
import type { InventoryEntry } from "./inventory.ts";
import type { IpsynSheet } from "./ipsyn/score.ts";
import type { MorphemeUse } from "./morphemes.ts";
import type { Comparison } from "./reference/compare.ts";
import type { Profile } from "./reference/group.ts";
import type { Scorer } from "./reference/scorer.ts";
import type { Suggestion } from "./reference/suggestion.ts";
import type { Shape } from "./reference/task.ts";
import type { LeftOut } from "./sample/left-out.ts";
import type { Score } from "./score.ts";
import type { ScoreName } from "./list.ts";
import type { Dialect, MeasureSettings, Method } from "./settings.ts";
import type { StoryGrammar } from "./story-grammar.ts";

/** Everything known about one speaker's sample. It is plain data. */
export interface Measurement extends Shape {
  file: string;
  speaker: string;
  /** The child's name, from the settings or the file. */
  child?: string;
  /** Tells a reference group's children apart. `samplesByChild` asks for better proof. */
  childId?: string;
  ageMonths?: number;
  sex?: string;
  corpus?: string;
  details: Details;
  /** The file's own label for the child, such as `TD`. No score reads it. */
  group?: string;
  settings: MeasureSettings & Method;
  /** A recogniser wrote the words, and nobody has confirmed them. */
  unchecked: boolean;
  /** Whether the transcriber marked mazes and utterance ends, so that we did not. */
  coded: boolean;
  /** Its lines hold several sentences with no stops between them, so Utterly supplied those. */
  lacksStops?: boolean;
  /** All of the speaker's utterances, those left out too. `Evidence.utterance` indexes this. */
  utterances: ScoredUtterance[];
  scores: Record<ScoreName, Score>;
  brownStage?: string;
  /** The chosen form, or the 50-utterance form where the sample is too short for that. It may have no total. */
  ipsyn: IpsynSheet;
  /** It may have too few sentences for a score. */
  dss: DssSheet;
  morphemes: MorphemeUse[];
  inventory: InventoryEntry[];
  baselines: Baseline[];
  story: StoryGrammar;
  /** The figures that a reference group holds, by rules that no setting changes. */
  profile: Profile;
  scoredBy: Scorer;
  /** Present when a reference group was chosen. */
  comparison?: Comparison;
  suggestion: Suggestion;
  /** Present where no dialect was stated, and this one would give another verdict. */
  otherDialect?: { dialect: Dialect; wellFormedPercent?: number; compositeZ?: number };
}

export interface ScoredUtterance {
  /** What a correction to this utterance names. */
  key: string;
  /** What a `keep-line` correction names. */
  lineKey: string;
  line: number;
  text: string;
  tokens: Token[];
  /** The corrected tree, without punctuation. Heads and `Evidence.words` count these from 1. */
  words: Word[];
  /** `split` for one of several C-units on a line, and `kept` for a line that the user chose not to split. */
  segmentation?: "split" | "kept";
  /** Absent for the utterances of the analysis set. */
  leftOut?: LeftOut;
  departures: Departure[];
  /** Findings that are too unsure to cost anything, for a person to check. */
  doubts: Departure[];
  /** No departure counts against it. Absent in a draft. */
  wellFormed?: boolean;
}

import { crossValidatedAccuracy, fitLogistic, type LogisticTerm } from "../statistics/regression.ts";
import type { CodedProgressive } from "./progressives.ts";
import { ZERO_AUXILIARY_PREDICTORS } from "../omissions/published-model.ts";

/** Of the rarer outcome. Below this there is no fit at all. */
const FEWEST_CASES = 10;
/** The usual rule of thumb for stable estimates, again of the rarer outcome. */
const CASES_PER_TERM = 10;
/** With fewer, clustered standard errors are known to run small. */
const ENOUGH_SPEAKERS = 30;
const FOLDS = 10;

export type ProgressiveTerm = LogisticTerm & { name: string; label: string; published: number };

export interface ProgressiveFit {
  progressives: number;
  zeros: number;
  speakers: number;
  /** Empty where there are too few cases. */
  terms: ProgressiveTerm[];
  /** Shares of all the progressives that are classed rightly as zero or overt. */
  accuracy?: { heldOut: number; published: number; alwaysOvert: number };
  /** What a reader must know before trusting the estimates, or why there are none. */
  notes: string[];
}

/** Refits the zero-auxiliary model of Caines and Buttery (2010). */
export function fitProgressives(progressives: readonly CodedProgressive[]): ProgressiveFit {
  const cases = progressives.map((progressive) => ({
    predictors: ZERO_AUXILIARY_PREDICTORS.map(({ holds }) => Number(holds(progressive))),
    outcome: progressive.auxiliary === "zero",
    cluster: progressive.speakerLabel,
  }));
  const zeros = cases.filter(({ outcome }) => outcome).length;
  const overt = cases.length - zeros;
  const counts = { progressives: cases.length, zeros, speakers: new Set(cases.map(({ cluster }) => cluster)).size };
  if (Math.min(zeros, overt) < FEWEST_CASES) {
    const note = `There are too few cases to fit the model: ${zeros} zero and ${overt} overt auxiliaries, where it needs at least ${FEWEST_CASES} of each. Add more transcripts.`;
    return { ...counts, terms: [], notes: [note] };
  }

  const fit = fitLogistic(cases);
  const terms = ZERO_AUXILIARY_PREDICTORS.map(({ name, label, published }, column) => ({
    name,
    label,
    published,
    ...fit.terms[column]!,
  }));
  const publishedRight = progressives.filter(({ pZero, auxiliary }) => pZero > 0.5 === (auxiliary === "zero"));
  const accuracy = {
    heldOut: crossValidatedAccuracy(cases, FOLDS),
    published: publishedRight.length / cases.length,
    alwaysOvert: overt / cases.length,
  };
  const notes = [
    separationNote(terms, fit.cases, cases.length),
    redundancyNote(terms),
    fit.cases > 0 && sizeNote(terms, Math.min(zeros, overt)),
    fit.cases > 0 && speakersNote(fit.clusters),
  ];
  return { ...counts, terms, accuracy, notes: notes.filter((note) => typeof note === "string") };
}

function labelsOf(terms: ProgressiveTerm[], status: LogisticTerm["status"]): string {
  return terms.flatMap((term) => (term.status === status ? term.label.toLowerCase() : [])).join(", ");
}

function separationNote(terms: ProgressiveTerm[], used: number, all: number): string | undefined {
  const labels = labelsOf(terms, "separated");
  if (!labels) return undefined;
  if (!used) {
    return "Complete separation: the predictors tell every zero auxiliary from every overt one, so no coefficient has a finite estimate. Add more varied transcripts.";
  }
  return `Separation: no finite estimate exists for ${labels}, as ${all - used} cases are predicted perfectly (always zero, or always overt). The other coefficients come from the remaining ${used}.`;
}

function redundancyNote(terms: ProgressiveTerm[]): string | undefined {
  const labels = labelsOf(terms, "redundant");
  return labels ? `Left out, as they never vary here or follow from the other predictors: ${labels}.` : undefined;
}

function sizeNote(terms: ProgressiveTerm[], rarer: number): string | undefined {
  const wanted = CASES_PER_TERM * terms.filter(({ status }) => status === "estimated").length;
  if (rarer >= wanted) return undefined;
  return `The rarer outcome has only ${rarer} cases, and stable estimates need about ${wanted}. Treat these as rough.`;
}

function speakersNote(speakers: number): string | undefined {
  if (speakers === 1) return "There is one speaker, so standard errors cannot be clustered.";
  if (speakers >= ENOUGH_SPEAKERS) return undefined;
  return `With only ${speakers} speakers in the fitted rows, the clustered standard errors may be too small.`;
}

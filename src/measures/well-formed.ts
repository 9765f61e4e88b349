import { isCounted } from "../omissions/departure.ts";
import { isWellFormed } from "./departures.ts";
import { effectiveTrials, wilson } from "./interval.ts";
import { defineMeasure, withheldFromDraft } from "./measure.ts";
import { LEAST_FOR_RATE, percentOf } from "./score.ts";

/** Findings are weighed by the sample's own rate of errors, so the score varies more than a plain share would. */
const DESIGN_EFFECT = 1.4;

export const wellFormedPercent = defineMeasure({
  name: "well_formed_percent",
  area: "Grammar",
  label: "Well-formed utterances, %",
  meaning: "Utterances with nothing omitted or non-adult",
  decimals: 1,
  withheld: withheldFromDraft,
  // Only finished utterances with a predicate are judged: `yes` and `the end` show no grammar either way.
  select: ({ analysed }) =>
    analysed.filter((sentence) => !sentence.unfinished && (sentence.clauses.length || !isWellFormed(sentence))),
  needs: [LEAST_FOR_RATE, "finished clause"],
  score(sentences) {
    const evidence = sentences.map((sentence) => ({
      utterance: sentence.index,
      words: sentence.departures.filter(isCounted).flatMap(({ words }) => words),
      count: Number(isWellFormed(sentence)),
    }));
    return percentOf(evidence, "utterance");
  },
  interval: (percent, evidence) => wilson(percent / 100, effectiveTrials(percent / 100, evidence) / DESIGN_EFFECT),
  headline: true,
  compared: { scale: "percent" },
});

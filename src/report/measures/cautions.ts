import type { Measurement } from "../../measures/index.ts";
import { LEAST_FOR_STAGE } from "../../measures/mlu.ts";
import { counted } from "../../measures/score.ts";
import { otherLanguageCount } from "./findings.ts";
import { DIALECT_LABELS, firstName, inSentences, isAtSingleWords, upperFirst } from "./format.ts";
import { doubtsOf } from "./patterns.ts";

export const CAVEAT =
  "These scores were made automatically, and are comparisons, not norms or a diagnosis. Read the evidence before relying on one.";

export const DRAFT_WARNING =
  "A recogniser wrote this transcript, and recognisers repair a child's grammar. Until a person has checked it against the recording, its scores are provisional, and it has no comparison with peers and no list of errors.";

function dialectQuestion(measurement: Measurement): string | undefined {
  const { otherDialect, scores } = measurement;
  if (!otherDialect) return undefined;
  const { dialect, wellFormedPercent } = otherDialect;
  const share = scores.well_formed_percent.value;
  return inSentences([
    `Does ${firstName(measurement)} speak ${DIALECT_LABELS[dialect]} at home? No dialect was stated, and the answer changes the result.`,
    share !== undefined &&
      wellFormedPercent !== undefined &&
      `In that dialect, ${wellFormedPercent.toFixed(0)}% of the utterances are grammatical, and not ${share.toFixed(0)}%.`,
    "To settle it, put “Dialect: AAE” or “Dialect: mainstream” at the top of the transcript, or choose the dialect when you score it.",
  ]);
}

function aboutGroupChoice({ comparison, suggestion, unchecked, ageMonths }: Measurement): string | undefined {
  if (unchecked || (comparison && !comparison.reason)) return undefined;
  const why = comparison
    ? `There is no comparison with the ${comparison.name} group. ${comparison.reason}`
    : suggestion.name && "No reference group was chosen, so the scores are not compared with other children's.";
  const repeats = comparison && (suggestion.name === comparison.name || ageMonths === undefined);
  return inSentences([why, !repeats && suggestion.text]);
}

/** What Utterly had to assume because the typist did not mark it. */
export function cautionsAboutTyping({ speaker, lacksStops, settings }: Measurement): string[] {
  const cautions = [
    !speaker &&
      "No line has a speaker's label, so every line was scored as the child's. If an adult speaks too, label each line and score it again.",
    lacksStops &&
      !settings.keepLines &&
      "Many sentences have no full stop after them, so Utterly judged where they end. The scores are surer if you type the stops.",
  ];
  return cautions.flatMap((caution) => caution || []);
}

/** What the clinician should settle or bear in mind before she relies on the findings. */
export function cautionsOf(measurement: Measurement): string[] {
  const { comparison, unchecked, scores } = measurement;
  if (scores.mlu_words.value === undefined) return [];
  const doubts = isAtSingleWords(measurement) ? 0 : doubtsOf(measurement).length;
  const cautions = [
    unchecked && DRAFT_WARNING,
    ...cautionsAboutTyping(measurement),
    dialectQuestion(measurement),
    aboutGroupChoice(measurement),
    ...(comparison && !comparison.reason ? comparison.cautions : []),
    otherLanguageCount(measurement) > 0 &&
      `${upperFirst(firstName(measurement))} also uses another language. Scores in English alone understate what a bilingual child knows${comparison ? ", and the group's children were not chosen as bilingual" : ""}.`,
    scores.utterances.value! < LEAST_FOR_STAGE &&
      `The sample has fewer than ${LEAST_FOR_STAGE} utterances, so its averages are rough, and some measures are not given.`,
    doubts > 0 &&
      `${counted(doubts, "further finding")} ${doubts === 1 ? "was" : "were"} too doubtful to count, and should be checked.`,
  ];
  return cautions.flatMap((caution) => caution || []);
}

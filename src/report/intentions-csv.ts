// The tables of `utterly acts`, as CSV.
import type { GroupComparison, IntentionGroup } from "../dialogue/comparison.ts";
import { actsOf, expertiseOf, isSpeaker, type LabelledDialogue } from "../dialogue/dialogues.ts";
import { countIntentions, intentionPairs } from "../dialogue/matrix.ts";
import { addCount } from "../statistics/groups.ts";
import { csvRow, type Cell } from "./csv.ts";

const rounded = (value: number | undefined): Cell => (value === undefined ? undefined : Number(value.toPrecision(4)));
const csv = (rows: Cell[][]): string => rows.map(csvRow).join("");

export const ACTS_CSV_HEADER = csvRow([
  "file",
  "line",
  "speaker",
  "text",
  "act",
  "confidence",
  "source",
  "scheme",
  "acts",
]);

export function actsCsvRows({ name, scheme, utterances }: LabelledDialogue, only?: string): string {
  const wanted = utterances.filter(({ speaker }) => only === undefined || isSpeaker(speaker, only));
  return csv(
    wanted.map((own) => {
      const { line, speaker, text, act, confidence, source } = own;
      return [name, line, speaker, text, act, confidence?.toFixed(3), source, scheme, actsOf(own).join(" ")];
    }),
  );
}

/** A row for each first intention and a column for each second, the same in every group. */
export function intentionMatrixCsv(groups: IntentionGroup[]): string {
  const { labels } = countIntentions(groups.flatMap(({ sequences }) => sequences));
  const rows = groups.flatMap(({ name, sequences }) => {
    const own = countIntentions(sequences);
    const places = labels.map((label) => own.labels.indexOf(label));
    return places.map((from, index) => [
      name,
      labels[index],
      own.totals[from] ?? 0,
      ...places.map((to) => own.pairs[from]?.[to] ?? 0),
    ]);
  });
  return csv([["group", "from", "total", ...labels], ...rows]);
}

/** The graph's edges. `probability` is the share of the pairs that start with `from`. */
export function intentionGraphCsv(groups: IntentionGroup[]): string {
  const rows = groups.flatMap(({ name, sequences }) => {
    const pairs = intentionPairs(countIntentions(sequences));
    const leaving = new Map<string, number>();
    for (const { from, count } of pairs) addCount(leaving, from, count);
    return pairs.map(({ from, to, count }) => [name, from, to, count, rounded(count / leaving.get(from)!)]);
  });
  return csv([["group", "from", "to", "count", "probability"], ...rows]);
}

const COMPARISON_COLUMNS =
  "unit intention next group_1 group_2 dialogues_1 dialogues_2 count_1 count_2 mean_share_1 mean_share_2 " +
  "chi_square chi_df chi_p chi_p_holm cramers_v t t_df t_p t_p_holm hedges_g";

export function intentionComparisonCsv({ groups, types, pairs }: GroupComparison): string {
  const rows = Object.entries({ type: types, pair: pairs }).flatMap(
    ([unit, { dialogues, overall, rows: differences }]) => {
      const whole = [overall?.chiSquare, overall?.degrees, overall?.p, undefined, overall?.cramersV];
      const blank = (count: number): undefined[] => Array.from({ length: count });
      return [
        [unit, "(all)", "", ...groups, ...dialogues, ...blank(4), ...whole.map(rounded), ...blank(5)],
        ...differences.map(({ intentions: [intention, next], counts, meanShares, chiSquare: chi, t }) => {
          const tests = [
            chi?.chiSquare,
            chi?.degrees,
            chi?.p,
            chi?.correctedP,
            chi?.cramersV,
            t?.t,
            t?.degrees,
            t?.p,
            t?.correctedP,
            t?.hedgesG,
          ];
          return [unit, intention, next, ...groups, ...dialogues, ...counts, ...[...meanShares, ...tests].map(rounded)];
        }),
      ];
    },
  );
  return csv([COMPARISON_COLUMNS.split(" "), ...rows]);
}

export function expertiseCsv(dialogues: readonly LabelledDialogue[], only?: string): string {
  const rows = dialogues.flatMap((dialogue) =>
    expertiseOf(dialogue, only).flatMap(({ speaker, score, intentions, topics }) => [
      [dialogue.name, speaker, "global", "", intentions, score.toFixed(3)],
      ...topics.map((own) => [dialogue.name, speaker, "local", own.topic, own.intentions, own.score.toFixed(3)]),
    ]),
  );
  return csv([["file", "speaker", "scope", "topic", "intentions", "expertise"], ...rows]);
}

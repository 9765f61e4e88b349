import {
  BROWN_MORPHEMES,
  DEPARTURE_KINDS,
  DSS_CATEGORIES,
  IPSYN_SUBSCALES,
  SCORE_NAMES,
  SCORES,
} from "../../measures/index.ts";
import type { DssSentence, Measurement, ScoreName } from "../../measures/index.ts";
import { COMPARED } from "../../measures/list.ts";
import { csvRow, rounded, type Cell } from "../csv.ts";
import { cautionsAboutTyping } from "./cautions.ts";
import { otherLanguageCount } from "./findings.ts";
import { standingOf } from "./format.ts";
import { ipsynSubscale } from "./sheets.ts";

type Column = [name: string, read: (measurement: Measurement) => Cell];

const snake = (name: string): string => name.replaceAll("-", "_");

/** One place more than the report shows, except for whole counts. */
function scoreColumn(name: ScoreName): Column {
  const { decimals } = SCORES[name];
  return [name, ({ scores }) => rounded(scores[name].value, decimals && decimals + 1)];
}

function notesOn(measurement: Measurement): string {
  const { scores, comparison, suggestion } = measurement;
  const reasons = SCORE_NAMES.flatMap((name) => (scores[name].reason ? [`${name}: ${scores[name].reason}`] : []));
  const advice = suggestion.name && suggestion.name !== comparison?.name ? [suggestion.text] : [];
  const aboutGroup = comparison?.reason ? [comparison.reason, ...advice] : (comparison?.cautions ?? []);
  return [
    ...cautionsAboutTyping(measurement),
    ...reasons,
    ...(aboutGroup.length ? ["composite_z:", ...aboutGroup] : []),
  ].join(" ");
}

/** A sheet with too few sentences for a score has no subtotals either. */
const dssSentences = ({ dss, scores }: Measurement): DssSentence[] | undefined =>
  scores.dss.value === undefined ? undefined : dss.sentences;

/** No errors are looked for in a draft, and a count of 0 would say that it has none. */
const unlessDraft =
  (read: Column[1]): Column[1] =>
  (measurement) =>
    measurement.unchecked ? undefined : read(measurement);

function intervalColumns(name: ScoreName): Column[] {
  const { decimals, interval } = SCORES[name];
  const ends = interval ? ["low", "high"] : [];
  return ends.map((end, at) => [`${name}_${end}`, ({ scores }) => rounded(scores[name].interval?.[at], decimals + 1)]);
}

const COLUMNS: Column[] = [
  ["file", ({ file }) => file],
  ["speaker", ({ speaker }) => speaker],
  ["child", ({ child }) => child],
  ["age_months", ({ ageMonths }) => rounded(ageMonths, 2)],
  ["sex", ({ sex }) => sex],
  ["group", ({ group }) => group],
  ...SCORE_NAMES.map(scoreColumn),
  ["mlu_utterances", ({ scores }) => scores.mlu_words.evidence.length],
  ["left_out", ({ utterances }) => utterances.filter(({ leftOut }) => leftOut).length],
  ["brown_stage", ({ brownStage }) => brownStage],
  ["composite_z", ({ comparison }) => rounded(comparison?.compositeZ, 3)],
  ...COMPARED.map((name): Column => [`${name}_z`, (measurement) => rounded(standingOf(name, measurement)?.z, 3)]),
  ["reference", ({ comparison }) => comparison?.name],
  ["reference_children", ({ comparison }) => comparison?.window && comparison.children],
  ["mlu_rule", ({ settings }) => settings.mluRule],
  ["ipsyn_form", ({ settings }) => settings.ipsynForm],
  ["dialect", ({ settings }) => settings.dialect],
  ...Object.keys(IPSYN_SUBSCALES).map((letter): Column => [
    `ipsyn_${letter.toLowerCase()}`,
    ({ ipsyn, scores }) => (scores.ipsyn.value !== undefined ? ipsynSubscale(ipsyn, letter).points : undefined),
  ]),
  ...DSS_CATEGORIES.map((category): Column => [
    `dss_${snake(category)}`,
    (measurement) =>
      dssSentences(measurement)
        ?.flatMap(({ marks }) => marks)
        .reduce((total, mark) => total + (mark.category === category ? mark.points : 0), 0),
  ]),
  [
    "dss_sentence_points",
    (measurement) => dssSentences(measurement)?.filter(({ sentencePoint }) => sentencePoint).length,
  ],
  ...Object.keys(BROWN_MORPHEMES).flatMap((morpheme, index): Column[] => [
    [`${snake(morpheme)}_used`, ({ morphemes }) => morphemes[index]!.supplied.length],
    [`${snake(morpheme)}_missed_coded`, unlessDraft(({ morphemes }) => morphemes[index]!.coded.length)],
    [`${snake(morpheme)}_missed_found`, unlessDraft(({ morphemes }) => morphemes[index]!.detected.length)],
    [`${snake(morpheme)}_percent`, ({ morphemes }) => rounded(morphemes[index]!.percent, 1)],
  ]),
  ...Object.keys(DEPARTURE_KINDS).map((kind): Column => [
    `nonadult_${snake(kind)}`,
    unlessDraft(({ inventory }) =>
      inventory.reduce((total, entry) => total + (entry.kind === kind ? entry.coded + entry.detected : 0), 0),
    ),
  ]),
  ["composite_percentile", ({ comparison }) => rounded(comparison?.compositePercentile, 1)],
  ...COMPARED.map((name): Column => [`${name}_percentile`, (own) => rounded(standingOf(name, own)?.percentile, 1)]),
  ...SCORE_NAMES.flatMap(intervalColumns),
  ["provisional", ({ unchecked }) => Number(unchecked)],
  ["task", ({ task }) => task],
  ["suggested_reference", ({ suggestion }) => suggestion.name],
  ["other_language_utterances", otherLanguageCount],
  [
    "composite_parts",
    ({ comparison }) => (comparison?.compositeZ === undefined ? undefined : comparison.parts.join(" ")),
  ],
  ["other_dialect_composite_z", ({ otherDialect }) => rounded(otherDialect?.compositeZ, 3)],
  ["story_grammar", ({ story }) => story.total],
  ["notes", notesOn],
];

export const MEASURE_COLUMNS = COLUMNS.map(([name]) => name);

/** A sample's figures, in the order of `MEASURE_COLUMNS`. CSV, xlsx and JSON all carry these. */
export function measureRow(measurement: Measurement): Cell[] {
  return COLUMNS.map(([, read]) => read(measurement));
}

export function measureCsv(rows: Cell[][]): string {
  return [MEASURE_COLUMNS, ...rows].map(csvRow).join("");
}

export async function measureWorkbook(rows: Cell[][]): Promise<Uint8Array> {
  const { default: writeXlsx } = await import("write-excel-file/universal");
  const header = MEASURE_COLUMNS.map((value) => ({ value, fontWeight: "bold" as const }));
  const cells = rows.map((row) => row.map((cell) => cell ?? null));
  const columns = MEASURE_COLUMNS.map((name) => ({ width: name === "file" ? 40 : name.length + 3 }));
  const workbook = writeXlsx([header, ...cells], {
    sheet: "Scores",
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  });
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}

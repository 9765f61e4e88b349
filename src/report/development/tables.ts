import {
  bySpeaker,
  GROWTH_NAMES,
  growthFigure,
  inBands,
  meanOf,
  type GrowthName,
} from "../../query/development/growth.ts";
import { morphemeHistories, percentSupplied } from "../../query/development/morphemes.ts";
import { overregularisedPercent, sumForms, totalOfForms } from "../../query/development/overregularisation.ts";
import type { FormClass, FormCount, FormTotals } from "../../query/development/overregularisation.ts";
import { recordsOf, type ChildRecord, type DevelopmentSample } from "../../query/development/sample.ts";
import { DEFAULT_BAND_MONTHS } from "../../query/speakers.ts";
import { rounded, type Cell } from "../csv.ts";

export const DEVELOPMENT_TABLES = ["morphemes", "overregularisation", "growth"] as const;
export type DevelopmentTable = (typeof DEVELOPMENT_TABLES)[number];

export interface DevelopmentChoices {
  /** Give rows by age, in place of a row for each morpheme, word or transcript. */
  byAge?: boolean;
  /** The width of a band of age in months, by default 3. */
  band?: number;
  /** The fewest contexts that make a sample of a morpheme. */
  contexts?: number;
  /** Which irregular words to count, by default `verbs`. */
  forms?: FormClass;
  measures?: GrowthName[];
}

interface Table {
  header: string[];
  /** Without the first column, which is the child. */
  rowsOf(record: ChildRecord): Cell[][];
}

function morphemesTable({ byAge, contexts: least }: DevelopmentChoices): Table {
  if (byAge) {
    return {
      header: ["morpheme", "from_months", "to_months", "supplied", "contexts", "percent"],
      rowsOf: ({ samples }) =>
        morphemeHistories(samples, least).flatMap(({ morpheme, samples: pools }) =>
          pools.map((own) => [
            morpheme,
            rounded(own.fromMonths),
            rounded(own.toMonths),
            own.supplied,
            own.contexts,
            rounded(percentSupplied(own), 1),
          ]),
        ),
    };
  }
  return {
    header: ["morpheme", "age_months", "rank", "brown_rank", "supplied", "contexts", "percent", "samples"],
    rowsOf: ({ samples }) =>
      morphemeHistories(samples, least).map((own) => {
        const { morpheme, masteredMonths, rank, brownRank, supplied, contexts } = own;
        return [
          morpheme,
          rounded(masteredMonths),
          rank,
          brownRank,
          supplied,
          contexts,
          rounded(percentSupplied(own), 1),
          own.samples.length,
        ];
      }),
  };
}

export const formsIn = (samples: DevelopmentSample[], wanted: FormClass): FormCount[] =>
  samples.flatMap(({ forms }) => forms.filter((own) => own.class === wanted));

function overregularisationTable({ byAge, band = DEFAULT_BAND_MONTHS, forms = "verbs" }: DevelopmentChoices): Table {
  const columns = ["correct", "overregularised", "percent", "bare"];
  // The correct uses of the other words are not counted.
  const cells = (own: FormTotals): Cell[] =>
    forms === "other"
      ? [undefined, own.overregularised, undefined, undefined]
      : [own.correct, own.overregularised, rounded(overregularisedPercent(own)), own.bare];
  if (byAge) {
    return {
      header: ["from_months", "to_months", ...columns],
      rowsOf: ({ samples }) =>
        [...inBands(samples, band)].map(([from, own]) => [
          from,
          from + band - 1,
          ...cells(totalOfForms(formsIn(own, forms))),
        ]),
    };
  }
  return {
    header: ["lemma", ...columns, "said"],
    rowsOf: ({ samples }) =>
      sumForms(formsIn(samples, forms)).map((own) => [own.lemma, ...cells(own), own.said.join(" ")]),
  };
}

function growthTable({ byAge, band = DEFAULT_BAND_MONTHS, measures = GROWTH_NAMES }: DevelopmentChoices): Table {
  const figures = measures.map(growthFigure);
  const means = (samples: DevelopmentSample[]): Cell[] =>
    figures.map((figure) => rounded(meanOf(samples, figure.of), 3));
  if (byAge) {
    return {
      header: ["role", "from_months", "to_months", "transcripts", ...measures],
      rowsOf: ({ samples }) =>
        [...bySpeaker(samples)].flatMap(([role, spoken]) =>
          [...inBands(spoken, band)].map(([from, own]) => [role, from, from + band - 1, own.length, ...means(own)]),
        ),
    };
  }
  return {
    header: ["file", "age_months", "speaker", "role", ...measures],
    rowsOf: ({ samples }) =>
      samples.map((own) => [own.file, rounded(own.ageMonths), own.speaker, own.role, ...means([own])]),
  };
}

const TABLES = { morphemes: morphemesTable, overregularisation: overregularisationTable, growth: growthTable };

/** A table over any number of children's samples, with its header as the first row. */
export function developmentTable(
  samples: DevelopmentSample[],
  name: DevelopmentTable,
  choices: DevelopmentChoices = {},
): Cell[][] {
  const table = TABLES[name](choices);
  const rows = recordsOf(samples).flatMap((record) => table.rowsOf(record).map((row) => [record.child, ...row]));
  return [["child", ...table.header], ...rows];
}

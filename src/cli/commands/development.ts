import { InvalidArgumentError, Option } from "commander";
import { DIALECTS, loadMeasureModels, type Dialect } from "../../measures/index.ts";
import { counted } from "../../measures/score.ts";
import { UsageError } from "../../node/faults.ts";
import { bundledModels } from "../../node/models.ts";
import { TRANSCRIPTS } from "../../node/transcripts.ts";
import { developmentSamples } from "../../pipeline/development.ts";
import { GROWTH_NAMES, type GrowthName } from "../../query/development/growth.ts";
import { LEAST_CONTEXTS_POOLED } from "../../query/development/morphemes.ts";
import { FORM_CLASSES, type FormClass } from "../../query/development/overregularisation.ts";
import type { DevelopmentSample } from "../../query/development/sample.ts";
import { csvRow } from "../../report/csv.ts";
import { developmentPage } from "../../report/development/page.ts";
import { DEVELOPMENT_TABLES, developmentTable, type DevelopmentTable } from "../../report/development/tables.ts";
import { cacheOption, withCache, type CacheOptions } from "../cache.ts";
import { positiveInteger, transcriptCommand, type CommonOptions } from "../options.ts";
import { bandOption, names } from "../query-options.ts";
import { report } from "../terminal.ts";
import { writeTable } from "../write-table.ts";

interface Options extends CommonOptions, CacheOptions {
  to: "csv" | "html";
  table?: DevelopmentTable;
  by?: "age";
  band: number;
  contexts: number;
  forms?: FormClass;
  measure?: GrowthName[];
  speaker?: string[];
  child?: string;
  dialect?: Dialect;
  useTiers?: boolean;
}

export const job = withCache<Options, DevelopmentSample[]>({
  module: import.meta.url,
  reads: TRANSCRIPTS,
  async run(transcript, { table = "growth", speaker: speakers, child, dialect, useTiers }, { network, onProgress }) {
    const [parser, models] = await Promise.all([network(), loadMeasureModels(bundledModels)]);
    const options = { speakers, childOnly: table !== "growth", settings: { child, dialect, useTiers }, onProgress };
    const { samples, diagnostics } = await developmentSamples(transcript, parser, models, options);
    return { result: samples, diagnostics, failed: !samples.length };
  },
});

function noteGaps(samples: DevelopmentSample[]): void {
  const warn = (having: DevelopmentSample[], cause: string, remedy: string): void => {
    const others = having.length > 1 ? ` The same is true of ${counted(having.length - 1, "other transcript")}.` : "";
    if (having[0]) report([{ severity: "warning", file: having[0].file, cause: cause + others, remedy }]);
  };
  const children = samples.filter(({ isChild }) => isChild);
  warn(
    children.filter(({ ageMonths }) => ageMonths === undefined),
    "The file does not give the child's age, so it is in nothing that goes by age.",
    "Add the age to its header.",
  );
  warn(
    children.filter(({ isNamed }) => !isNamed),
    "The file does not name the child, so such files in one folder are taken for one child's, unless their sexes or birthdays differ.",
    "Keep each child's files in a folder of their own, or give --child.",
  );
}

async function* render(results: AsyncIterable<DevelopmentSample[]>, options: Options): AsyncGenerator<string> {
  const samples: DevelopmentSample[] = [];
  for await (const own of results) samples.push(...own);
  noteGaps(samples);
  const { to, table, by, band, contexts, forms, measure: measures } = options;
  const choices = { byAge: by === "age", band, contexts, forms, measures };
  if (to === "html") yield developmentPage(samples, choices, table && [table]);
  else
    yield developmentTable(samples, table ?? "growth", choices)
      .map(csvRow)
      .join("");
}

function measureNames(text: string, earlier: GrowthName[] = []): GrowthName[] {
  return names(text, earlier).map((name) => {
    const known = GROWTH_NAMES.find((own) => own === name.toLowerCase());
    if (!known) throw new InvalidArgumentError(`There is no measure ${name}. Choose from ${GROWTH_NAMES.join(", ")}.`);
    return known;
  });
}

export const command = transcriptCommand("development")
  .description("Follow children over time: Brown's morphemes, overregularisation, and growth beside their parents'")
  .addOption(
    new Option("--table <name>", "which table (default: growth, or all three in html)").choices(DEVELOPMENT_TABLES),
  )
  .addOption(new Option("--to <format>", "html is a page of plots").choices(["csv", "html"]).default("csv"))
  .addOption(new Option("--by <age>", "give the table's rows by age").choices(["age"]))
  .addOption(bandOption())
  .option("--measure <names>", "the figures for growth, such as mlu_words,vocd,expanded_percent", measureNames)
  .addOption(new Option("--forms <class>", "the words for overregularisation (default: verbs)").choices(FORM_CLASSES))
  .option(
    "--contexts <n>",
    "pool transcripts until a morpheme has this many contexts",
    positiveInteger,
    LEAST_CONTEXTS_POOLED,
  )
  .option("--speaker <codes>", "whom to follow, such as CHI,INV (default: the child and the parents)", names)
  .option("--child <name>", "say that every input is this child's")
  .addOption(
    new Option("--dialect <name>", "the variety whose features are no omissions (default: mainstream)").choices(
      DIALECTS,
    ),
  )
  .option("--use-tiers", "use the files' own %mor and %gra, in place of a new parse")
  .addOption(cacheOption())
  .addHelpText(
    "after",
    `
Examples:
  utterly development corpus/ -o development.html
  utterly development corpus/ --table morphemes
  utterly development corpus/ --table overregularisation --by age
  utterly development corpus/ --table growth --measure mlu_words,expanded_percent`,
  )
  .action((paths: string[], options: Options) => {
    if (options.forms && (options.table !== "overregularisation" || options.to !== "csv")) {
      throw new UsageError("--forms needs --table overregularisation, as CSV. The page shows every class.");
    }
    return writeTable(job, paths, options, (results) => render(results, options));
  });

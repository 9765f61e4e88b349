import { extname } from "node:path";
import { Command, Option } from "commander";
import { readTiers, type TierNames } from "../../formats/chat/read-tiers.ts";
import { FORMAT_NAMES, readTranscript, type FormatName } from "../../formats/registry.ts";
import { faultIn, UsageError } from "../../node/faults.ts";
import { ParseScorer, type ParseScores, type WordingDifference } from "../../query/scoring/scorer.ts";
import { disagreementsCsv, scoresText } from "../../report/parse-scores.ts";
import { readInput, STANDARD_INPUT, statIfThere, type Input } from "../../node/inputs.ts";
import { TRANSCRIPTS } from "../../node/transcripts.ts";
import type { Diagnostic } from "../../transcript/diagnostics.ts";
import type { Transcript } from "../../transcript/model.ts";
import { reserveReport, writeResult } from "../files.ts";
import { gatherInputs } from "../inputs.ts";
import { fromOption, jobsOption, layoutOption, outputOption, type CommonOptions } from "../options.ts";
import { report } from "../terminal.ts";
import { tierNames } from "../tier-names.ts";

const DISAGREEMENTS_LISTED = 30;
const JSON_VERSION = 1;

interface Options {
  output?: string;
  from?: FormatName;
  layout?: CommonOptions["layout"];
  to: "table" | "csv" | "json";
  goldTiers?: TierNames;
  systemTiers?: TierNames;
  punctuation: boolean;
  subtypes?: boolean;
  all?: boolean;
}

export const command = new Command("eval")
  .description("Score parses against gold trees, or measure how well two annotators agree")
  .argument("<gold>", "the gold trees, or the first annotator's: a file, a folder, or - for standard input")
  .argument("<system>", "the parser's trees, or the second annotator's, laid out in the same way")
  .addOption(outputOption())
  .addOption(fromOption(FORMAT_NAMES))
  .addOption(layoutOption())
  .addOption(
    new Option("--to <format>", "csv lists the disagreements").choices(["table", "csv", "json"]).default("table"),
  )
  .option("--gold-tiers <mor,gra>", "the CHAT tiers that hold the gold analysis", tierNames)
  .option("--system-tiers <mor,gra>", "the CHAT tiers that hold the other analysis", tierNames)
  .option("--no-punctuation", "leave punctuation out of the scores")
  .option("--subtypes", "tell relations apart by subtype, so that nmod:poss is not nmod")
  .option("--all", `list every disagreement, not just the first ${DISAGREEMENTS_LISTED}`)
  .addOption(jobsOption())
  .addHelpText(
    "after",
    `
Examples:
  utterly eval gold.conllu parsed.conllu
  utterly eval ann/ ben/ --to csv -o disagreements.csv
  utterly eval eve.cha eve.cha --gold-tiers trn,xgrt --no-punctuation`,
  )
  .action(async (gold: string, system: string, options: Options) => {
    const pairs = pairFiles(gold, system, options);
    const scorer = new ParseScorer(options);
    for (const [goldFile, systemFile] of pairs) {
      const expected = await readAnalysed(goldFile, options, options.goldTiers);
      const found = await readAnalysed(systemFile, options, options.systemTiers);
      try {
        if (expected && found) scorer.add(expected, found);
      } catch (error) {
        report([faultIn(systemFile.path, error)]);
      }
    }
    const scores = scorer.scores();
    report(scores.differences.map(differenceWarning));
    if (scores.utterances.scored) return writeResult(options.output, render(scores, options));
    if (process.exitCode) return;
    const cause = "Nothing was scored: no utterance has a gold tree and the same words in both files.";
    const remedy = "Check that the files belong together. Name other tiers than %mor and %gra with --gold-tiers.";
    report([{ severity: "error", file: gold, cause, remedy }]);
  });

/** Files in two folders belong together when they have the same name, whatever their formats. */
function pairFiles(gold: string, system: string, options: Options): [Input, Input][] {
  if (gold === STANDARD_INPUT && system === STANDARD_INPUT) throw new UsageError("Only one input can be -.");
  const [golds, systems] = [gatherInputs(TRANSCRIPTS, [gold], options), gatherInputs(TRANSCRIPTS, [system], options)];
  reserveReport(options.output, "-o");
  if (!golds[0] || !systems[0]) return [];
  const folders = [gold, system].filter((path) => statIfThere(path)?.isDirectory()).length;
  if (folders === 1) throw new UsageError("Give two files or two folders.");
  if (folders === 0) return [[golds[0], systems[0]]];

  const unpaired = new Set([...golds, ...systems]);
  const pairs: [Input, Input][] = [];
  const stem = ({ relative }: Input): string => relative.slice(0, -extname(relative).length);
  for (const nameOf of [({ relative }: Input): string => relative, stem]) {
    const named = new Map(systems.filter((file) => unpaired.has(file)).map((file) => [nameOf(file), file]));
    for (const file of golds.filter((own) => unpaired.has(own))) {
      const partner = named.get(nameOf(file));
      if (partner && unpaired.delete(partner) && unpaired.delete(file)) pairs.push([file, partner]);
    }
  }
  const cause = "The other folder has no file of this name, so it was not scored.";
  report([...unpaired].map(({ path }) => ({ severity: "error", file: path, cause, remedy: "Add it there." })));
  return pairs;
}

async function readAnalysed(
  { path, name }: Input,
  { from: format, layout }: Pick<CommonOptions, "from" | "layout">,
  tiers?: TierNames,
): Promise<Transcript | undefined> {
  try {
    const transcript = readTiers(await readTranscript(await readInput(path), { name, format, layout }), tiers);
    report(transcript.diagnostics);
    return transcript;
  } catch (error) {
    report([faultIn(name, error)]);
    return undefined;
  }
}

function differenceWarning({ gold, system }: WordingDifference): Diagnostic {
  const { file, line, text } = (gold ?? system)!;
  const cause =
    gold && system
      ? `The words differ, so this was not scored: "${text}" against "${system.text}" at ${system.file}:${system.line}.`
      : `The other file lacks this utterance, so it was not scored: "${text}".`;
  return { severity: "warning", file, line, cause, remedy: "Give both files the same words." };
}

function render(scores: ParseScores, { to, all }: Options): string {
  if (to === "json") return `${JSON.stringify({ version: JSON_VERSION, ...scores }, undefined, 2)}\n`;
  return to === "csv" ? disagreementsCsv(scores) : scoresText(scores, all ? Infinity : DISAGREEMENTS_LISTED);
}

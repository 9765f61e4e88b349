import { Option } from "commander";
import { OUTPUT_FORMATS, writeTranscript } from "../../formats/registry.ts";
import type { OutputFormat } from "../../formats/registry.ts";
import { UsageError } from "../../node/faults.ts";
import type { Job } from "../../node/job.ts";
import { readBundledModel as readModel } from "../../node/models.ts";
import { TRANSCRIPTS } from "../../node/transcripts.ts";
import { OMISSION_RULES, type OmissionRule } from "../../omissions/omitted-word.ts";
import { parseTranscript } from "../../pipeline/parse.ts";
import { type ParserChoice } from "../../pipeline/parser-choice.ts";
import { chooseParser } from "../../pipeline/parsers.ts";
import type { Parser } from "../../parser/parser.ts";
import type { Transcript } from "../../transcript/model.ts";
import { inPlaceOption, transcriptCommand, type CommonOptions } from "../options.ts";
import { addGrammarOptions, parserOption, readParserChoice, wholeNumber } from "../parser-options.ts";
import type { ParserOptions } from "../parser-options.ts";
import { writeEach } from "../write-each.ts";

const MOST_ANALYSES = 20;
const NOT_FOR_REVIEW = ["to", "inPlace", "speechAware", "segment", "analyses"];

interface OwnOptions extends CommonOptions {
  to?: OutputFormat;
  speechAware?: boolean;
  rule?: OmissionRule;
  segment?: boolean;
  review?: boolean;
  share?: number;
}
type Options = OwnOptions & ParserChoice;

const outputFormat = ({ to }: OwnOptions, input: string | undefined): OutputFormat =>
  to ?? (input === "chat" ? "chat" : "conllu");

async function buildParser(network: Parser, options: Options): Promise<Parser> {
  const chosen = await chooseParser(network, readModel, options);
  if (!options.speechAware) return chosen;
  const { speechAware } = await import("../../pipeline/speech-aware.ts");
  return speechAware(chosen, { network, readModel, rule: options.rule });
}

async function segmented(transcript: Transcript, network: Parser): Promise<Transcript> {
  const { segmentTranscript } = await import("../../pipeline/segment.ts");
  const { loadRevisionModel } = await import("../../segment/model.ts");
  return segmentTranscript(transcript, network, await loadRevisionModel(readModel));
}

/** A process serves one call, so one parser does for all its files. */
let parser: Parser | undefined;

export const job: Job<Options, string> = {
  module: import.meta.url,
  reads: TRANSCRIPTS,
  async run(transcript, options, { network, onProgress }) {
    parser ??= await buildParser(await network(), options);
    const lines = options.segment ? await segmented(transcript, await network()) : transcript;
    const parsed = await parseTranscript(lines, parser, { onProgress });
    return {
      result: await writeTranscript(parsed, outputFormat(options, transcript.format)),
      diagnostics: parsed.diagnostics,
    };
  },
};

async function parse(paths: string[], typed: OwnOptions & ParserOptions): Promise<void> {
  if (typed.rule && !typed.speechAware) throw new UsageError("--rule needs --speech-aware. For a file, use --rules.");
  if (typed.share && !typed.review) throw new UsageError("--share needs --review.");
  const options = await readParserChoice(typed, !!typed.review || (typed.parser ?? "neural") !== "neural");
  if (options.review) return (await import("../review.ts")).writeReview(paths, options);
  return writeEach(job, paths, options, (input) => outputFormat(options, input));
}

export const command = transcriptCommand("parse")
  .description("Tag and parse transcripts. CHAT comes back with new %mor and %gra tiers, and nothing else changed")
  .addOption(
    new Option("--to <format>", "the format to write (default: chat for CHAT, otherwise conllu)").choices(
      // Plain text has no place for a parse.
      OUTPUT_FORMATS.filter((format) => format !== "text"),
    ),
  )
  .addOption(inPlaceOption())
  .addOption(
    new Option("--scheme <scheme>", "Universal Dependencies, or CHILDES relations (default: ud)").choices(["ud", "gr"]),
  )
  .addOption(parserOption())
  .option("--rules <file>", "relabel the parses with rules from `utterly learn`")
  .option("--segment", "first mark mazes and cut typed or recognised text into C-units, as `measure` does")
  .option("--speech-aware", "parse as if omitted words had been said")
  .addOption(new Option("--rule <rule>", "how --speech-aware finds omitted words").choices(OMISSION_RULES))
  .addOption(
    new Option("--review", "list as CSV the utterances to check, the most doubtful first").conflicts(NOT_FOR_REVIEW),
  )
  .option("--share <percent>", "the most that --review lists, out of all utterances (default: 10)", wholeNumber(1, 100))
  .addHelpText(
    "after",
    `
Examples:
  utterly parse talk.cha                                  CHAT with new %mor and %gra
  utterly parse corpus/ -o parsed/                        a file for each file
  echo 'where did it go?' | utterly parse -               CoNLL-U
  utterly parse talk.cha --scheme gr                      the classic CHILDES tiers
  utterly parse talk.cha --parser grammar --analyses 3    the grammar's three best analyses
  utterly parse talk.cha --rules lab.rules                with your lab's corrections
  utterly parse corpus/ --review -o to-check.csv          the 10% most worth checking`,
  )
  .action(parse);

addGrammarOptions(command).option(
  "--analyses <n>",
  "show its n best analyses as f-structures, with their costs",
  wholeNumber(1, MOST_ANALYSES),
);

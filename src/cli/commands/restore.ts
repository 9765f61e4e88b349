import { Option } from "commander";
import { writeTranscript } from "../../formats/registry.ts";
import { UsageError } from "../../node/faults.ts";
import type { Job } from "../../node/job.ts";
import { readBundledModel } from "../../node/models.ts";
import { TRANSCRIPTS } from "../../node/transcripts.ts";
import { loadOmissionModel } from "../../omissions/tagger/tagger.ts";
import { OMISSION_RULES, type OmissionRule } from "../../omissions/omitted-word.ts";
import { wholeSentences } from "../../omissions/spelled-out.ts";
import { grammarFor, restoreTranscript } from "../../pipeline/restore.ts";
import { inPlaceOption, transcriptCommand, type CommonOptions } from "../options.ts";
import { writeEach } from "../write-each.ts";

const OUTPUTS = ["chat", "text", "json"] as const;

type Output = (typeof OUTPUTS)[number];
type Options = CommonOptions & { to?: Output; rule: OmissionRule };

const outputFormat = ({ to }: Options, input: string | undefined): Output => to ?? (input === "chat" ? "chat" : "text");

export const job: Job<Options, string> = {
  module: import.meta.url,
  reads: TRANSCRIPTS,
  async run(transcript, options, { network, onProgress }) {
    const model = await loadOmissionModel(readBundledModel);
    const [{ rule }, parser] = [options, await network()];
    const grammar = await grammarFor(rule, parser, readBundledModel);
    const restored = await restoreTranscript(transcript, parser, model, { rule, grammar, onProgress });
    const format = outputFormat(options, transcript.format);
    return {
      result: await writeTranscript(format === "text" ? wholeSentences(restored) : restored, format),
      diagnostics: restored.diagnostics,
    };
  },
};

export const command = transcriptCommand("restore")
  .description("Supply omitted auxiliaries and copulas: you talking to me? becomes 0are you talking to me?")
  .addOption(
    new Option("--to <format>", "the format to write (default: chat for CHAT, otherwise text)").choices(OUTPUTS),
  )
  .addOption(
    new Option("--rule <rule>", "the bundled model, or the rule of Caines and Buttery (2010)")
      .choices(OMISSION_RULES)
      .default("default"),
  )
  .addOption(inPlaceOption())
  .addHelpText(
    "after",
    `
Examples:
  utterly restore corpus/ -o restored/     mark omissions in CHAT, with a %xomit tier for each
  utterly restore talk.cha --to text       whole sentences, for translation
  echo "where she hiding?" | utterly restore - --from text`,
  )
  .action((paths: string[], options: Options) =>
    writeEach(job, paths, options, (input) => {
      const format = outputFormat(options, input);
      // Only CHAT keeps the rest of the file, and keeps what was said apart from what was supplied.
      if (options.inPlace && format !== "chat") {
        throw new UsageError("--in-place is for CHAT, and would overwrite what was said in any other format. Use -o.");
      }
      return format;
    }),
  );

import { formatOfName, readTranscript } from "../../formats/registry.ts";
import type { Lattice } from "../../transcript/lattice/lattice.ts";
import { writeTrainedKnowledge } from "../../lattice/model.ts";
import { writeArpa } from "../../lattice/ngrams/arpa.ts";
import type { LatticeTraining } from "../../lattice/training/train.ts";
import { UsageError } from "../../node/faults.ts";
import { readInput } from "../../node/inputs.ts";
import { splitSentences } from "../../transcript/sentences.ts";
import { readSetting, reserveReport, writeResult } from "../files.ts";
import { gatherInputs, inTurn, reported } from "../inputs.ts";
import { positiveInteger } from "../options.ts";
import { hideProgress, showProgress } from "../terminal.ts";
import { loadBundled } from "./general.ts";
import { latticeJob, readLatticeSetting, withReferences } from "./inputs.ts";
import { latticeCommand, type InputOptions } from "./options.ts";

type Options = InputOptions & { text?: string[]; order?: number; folds: number; writeLm?: string };

const LONGEST_ORDER = 6;
const MOST_FOLDS = 20;

function checkOptions(paths: string[], { output, writeLm, text, order = 0, folds }: Options): void {
  if (!output && !writeLm) throw new UsageError("Say where to write the model with -o.");
  if (!paths.length && !text) throw new UsageError("Give lattices with references, or --text, or both.");
  if (order > LONGEST_ORDER) throw new UsageError(`--order is over the limit of ${LONGEST_ORDER}.`);
  if (folds < 2 || folds > MOST_FOLDS) throw new UsageError(`--folds must be from 2 to ${MOST_FOLDS}.`);
}

/** A transcript gives its utterances as they were spoken. Any other file gives a sentence a line. */
function readSentences(path: string): Promise<string[]> {
  const format = formatOfName(path);
  if (!format || format === "text")
    return readLatticeSetting(path, (text) => text.split(/[\r\n]+/).flatMap(splitSentences));
  return readSetting(path, async () => {
    const { utterances } = await readTranscript(await readInput(path), { name: path });
    return utterances.map(({ tokens }) =>
      tokens.flatMap(({ kind, text }) => (kind === "word" || kind === "filler" ? text : [])).join(" "),
    );
  });
}

function summary({ words, firstChoice, decoded }: LatticeTraining["heldOut"]): string {
  const percent = (errors: number): string => `${((100 * errors) / words).toFixed(2)}%`;
  return words
    ? `Word error on held-out folds: ${percent(firstChoice)} for the first choice, ${percent(decoded)} decoded.\n`
    : "";
}

async function run(paths: string[], options: Options): Promise<void> {
  checkOptions(paths, options);
  const { output, writeLm, text: textPaths = [], order, folds } = options;
  reserveReport(output, "-o");
  reserveReport(writeLm, "--write-lm");
  const text = (await Promise.all(textPaths.map(readSentences))).flat();
  const job = await latticeJob(options);
  const inputs = gatherInputs(job.reads, paths, options);
  const lattices: Lattice[] = [];
  if (paths.length) {
    for await (const lattice of withReferences(reported(inTurn(job, inputs, options)), inputs)) lattices.push(lattice);
  }
  if (paths.length && !lattices.length) return;
  if (!lattices.length && !text.some((sentence) => sentence.trim()))
    throw new UsageError("The --text has no words to learn from.");

  const { trainLatticeModel } = await import("../../lattice/training/train.ts");
  const general = await loadBundled();
  const { trained, heldOut } = trainLatticeModel(general, lattices, { text, order, folds, onProgress: showProgress });
  hideProgress();
  if (output) await writeResult(output, await writeTrainedKnowledge(trained));
  if (writeLm) await writeResult(writeLm, writeArpa(trained.words.table));
  process.stderr.write(summary(heldOut));
  for (const name of trained.furtherScores ?? []) {
    process.stderr.write(
      `Weight of the further score ${JSON.stringify(name)}: ${trained.weights[name]!.toPrecision(2)}\n`,
    );
  }
}

export const trainCommand = latticeCommand("train", "[inputs...]")
  .description("Learn a model from lattices with references, and from any extra text")
  .option("-o, --output <file>", "where to write the model")
  .option(
    "--text <file>",
    "more text of the same kind, plain or a transcript (repeatable)",
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .option("--order <n>", "the length of the word n-grams (default: 4)", positiveInteger)
  .option("--folds <n>", "how many folds to hold out in turn", positiveInteger, 5)
  .option("--write-lm <file>", "also write the word n-grams as ARPA")
  .addHelpText(
    "after",
    `
Examples:
  utterly lattice train calls.jsonl -o shop.model
  utterly lattice train lattices/ --references text --text manuals.txt -o shop.model
  utterly lattice train --text manuals.txt --write-lm manuals.arpa`,
  )
  .action(run);

import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../node/faults.ts";
import { statIfThere, type Input } from "../node/inputs.ts";
import type { Job, Outcome } from "../node/job.ts";
import { Journal } from "../node/journal.ts";
import { isStandardOutput, type Content } from "../node/outputs.ts";
import { wasCutShort } from "../node/workers.ts";
import { kindOf } from "./file-kinds.ts";
import { reserveOutput, reserveReport, settingsOfCall, writeResult } from "./files.ts";
import { gatherInputs, inShard, inTurn, outcomesOf, reported } from "./inputs.ts";
import type { FrameOptions } from "./options.ts";
import { report } from "./terminal.ts";

/** Makes one file from results that come in order. It should yield each part as soon as it can, so that a corpus streams. */
export type Render<Result> = (results: AsyncIterable<Result>, inputs: Input[]) => AsyncIterable<Content>;

/** Ends a table without writing it, once the reason has been reported. */
export class NothingToWrite extends Error {}

/** Runs a command that makes one file from all its inputs. `optionsFor` lets the job depend on how many they are. */
export async function writeTable<Options extends FrameOptions, Result, Item>(
  job: Job<Options, Result, Item>,
  paths: string[],
  options: Options,
  render: Render<Result>,
  optionsFor: (inputs: Input[]) => Options = () => options,
): Promise<void> {
  const { output } = options;
  const isFile = !isStandardOutput(output) && statIfThere(output)?.isFile() !== false;
  const existing = isFile && statIfThere(output) ? kindOf(output) : undefined;
  const isOwnTable = (path: string): boolean => existing?.columns?.[0] === "file" && resolve(path) === resolve(output!);
  const found = gatherInputs(job.reads, paths, options, isOwnTable);
  if (options.to === "chat") reserveOutput(output, "-o");
  else reserveReport(output, "-o");
  if (!found.length) return;

  const inputs = inShard(found, options);
  const jobOptions = optionsFor(inputs);
  const journal =
    isFile && job.module
      ? new Journal<Outcome<Result>[]>(join(dirname(output), `.${basename(output)}.resume`), settingsOfCall(jobOptions))
      : undefined;
  let [isUsable, isFinished] = [false, true];

  async function* outcomes(): AsyncGenerator<Outcome<Result>> {
    for await (const outcome of journal
      ? journalled(job, inputs, jobOptions, journal)
      : inTurn(job, inputs, jobOptions)) {
      isUsable ||= outcome.result !== undefined && !outcome.failed;
      isFinished &&= !wasCutShort(outcome);
      yield outcome;
    }
    if (isFile && !isUsable && process.exitCode) throw new NothingToWrite();
  }

  try {
    await writeResult(output, render(reported(outcomes()), inputs));
  } catch (error) {
    // A call that was refused will not be resumed.
    if (error instanceof UsageError) journal?.remove();
    if (!(error instanceof NothingToWrite)) throw error;
    const cause = "No input could be used, so this file was left as it was.";
    if (existing) report([{ severity: "note", file: output!, cause, remedy: "See the errors above." }]);
  }
  if (isFinished) journal?.remove();
}

/** As `inTurn`, but keeping each input's outcomes for `--resume`, and using those that an earlier run kept. */
async function* journalled<Options extends FrameOptions, Result, Item>(
  job: Job<Options, Result, Item>,
  inputs: Input[],
  options: Options,
  journal: Journal<Outcome<Result>[]>,
): AsyncGenerator<Outcome<Result>> {
  const remaining = new Set(inputs.filter((input) => !options.resume || !journal.has(input)));
  const fresh = outcomesOf(job, [...remaining], options);
  try {
    for (const input of inputs) {
      if (!remaining.has(input)) {
        yield* journal.read(input) ?? inTurn(job, [input], options);
        continue;
      }
      const outcomes: Outcome<Result>[] = [];
      for await (const outcome of (await fresh.next()).value![1]) outcomes.push(outcome);
      if (inputs.length > 1 && outcomes.every(({ result }) => result !== undefined)) journal.write(input, outcomes);
      yield* outcomes;
    }
  } finally {
    await fresh.return(undefined);
  }
}

import { extname } from "node:path";
import { UsageError } from "../node/faults.ts";
import { findInputs, type Input } from "../node/inputs.ts";
import type { InputKind, Job, Outcome } from "../node/job.ts";
import { runJobs, type Outcomes } from "../node/workers.ts";
import { tally } from "../statistics/groups.ts";
import type { Diagnostic } from "../transcript/diagnostics.ts";
import { addSettings, addSources, isSetting } from "./files.ts";
import type { FrameOptions } from "./options.ts";
import { hideProgress, report, showProgress } from "./terminal.ts";

const MOST_NAMED = 5;

/** Finds what a command was given, but for earlier results, and says what it could not find or left out. */
export function gatherInputs<Options extends Pick<FrameOptions, "from" | "output" | "resume">>(
  kind: InputKind<unknown, Options>,
  paths: string[],
  options: Options,
  isEarlierResult: (path: string) => boolean = () => false,
): Input[] {
  if (options.resume && !options.output) throw new UsageError("--resume needs the -o of the run that it finishes.");
  const isAccountedFor = (path: string): boolean => isSetting(path) || isEarlierResult(path);
  const { inputs, skipped, faults } = findInputs(paths, (path) => kind.takes(path, options) && !isAccountedFor(path));
  addSources(inputs);
  addSettings([...new Set(inputs.flatMap((input) => kind.companions?.(input) ?? []))]);
  const unread = skipped.filter((path) => !isAccountedFor(path));
  report(unread.length ? [...faults, skippedNote(unread)] : faults);
  return inputs;
}

/** One line however many there are: their names, or else how many there are of each extension. */
function skippedNote(paths: string[]): Diagnostic {
  const counts = tally(paths.map((path) => extname(path).toLowerCase() || "with no extension"));
  const kinds = [...counts].map(([extension, count]) => `${count} ${extension}`);
  const list = paths.length > MOST_NAMED ? `${kinds.join(", ")}; the first is ${paths[0]}` : paths.join(", ");
  const subject = paths.length > 1 ? `${paths.length} files were` : "1 file was";
  return {
    severity: "note",
    file: "utterly",
    cause: `${subject} skipped, being hidden or in no format that this command reads: ${list}.`,
    remedy: "To read one, name it, with --from if need be.",
  };
}

export function inShard<T>(items: T[], { shard }: FrameOptions): T[] {
  return shard ? items.filter((_, index) => index % shard.count === shard.index - 1) : items;
}

/** Runs a job over the inputs behind a progress bar, and yields each input with its outcomes, in order. */
export async function* outcomesOf<Options extends FrameOptions, Result, Item>(
  job: Job<Options, Result, Item>,
  inputs: Input[],
  options: Options,
): AsyncGenerator<[Input, Outcomes<Result>]> {
  const total = inputs.reduce((sum, { size }) => sum + size + 1, 0);
  let done = 0;
  let index = 0;
  const onProgress = (share: number): void => showProgress((done + share * (inputs[index]?.size ?? 0)) / total);
  try {
    for await (const outcomes of runJobs(job, inputs, options, onProgress)) {
      yield [inputs[index]!, outcomes];
      done += inputs[index++]!.size + 1;
      onProgress(0);
    }
  } finally {
    hideProgress();
  }
}

/** The outcomes of all the inputs, one after another. */
export async function* inTurn<Options extends FrameOptions, Result, Item>(
  job: Job<Options, Result, Item>,
  inputs: Input[],
  options: Options,
): AsyncGenerator<Outcome<Result>> {
  for await (const [, outcomes] of outcomesOf(job, inputs, options)) yield* outcomes;
}

/** Reports each outcome's diagnostics, and yields its result if it has one. */
export async function* reported<Result>(outcomes: Outcomes<Result>): AsyncGenerator<Result> {
  for await (const { result, diagnostics } of outcomes) {
    report(diagnostics);
    // Results and the bar must not share a terminal line.
    if (process.stdout.isTTY) hideProgress();
    if (result !== undefined) yield result;
  }
}

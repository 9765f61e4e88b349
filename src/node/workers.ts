import type { Parser } from "../parser/parser.ts";
import { isRecording } from "../speech/audio/names.ts";
import { STANDARD_INPUT, type Input } from "./inputs.ts";
import { onInterrupt } from "./interrupts.ts";
import { loadNetwork, runJob, type Job, type Outcome } from "./job.ts";
import { startPool } from "./pool.ts";
import { startSharedParser } from "./shared-parser.ts";
import type { FileTask } from "./worker.ts";

/** Below this many bytes in all, starting workers costs more than it saves. */
const LEAST_BYTES_FOR_WORKERS = 400_000;
/** How many files each worker may finish ahead of the one awaited. It bounds the results held in memory. */
const LOOKAHEAD = 4;

/** The outcomes of one file's items. */
export type Outcomes<Result> = Iterable<Outcome<Result>> | AsyncIterable<Outcome<Result>>;

/** Runs a job over files, on up to `jobs` cores, and yields each file's outcomes in the files' order. */
export async function* runJobs<Options extends { jobs: number }, Result, Item>(
  job: Job<Options, Result, Item>,
  inputs: Input[],
  options: Options,
  onProgress: (share: number) => void,
): AsyncGenerator<Outcomes<Result>> {
  const isLarge = inputs.reduce((sum, { size }) => sum + size, 0) >= LEAST_BYTES_FOR_WORKERS;
  // Whisper uses all the cores itself, and a copy in each worker would take gigabytes.
  const cores = job.module && isLarge && !inputs.some(({ path }) => isRecording(path)) ? options.jobs : 1;
  if (cores > 1 && inputs.length > 1 && inputs.every(({ path }) => path !== STANDARD_INPUT)) {
    return yield* inWorkers(job.module!, inputs, options, Math.min(cores, inputs.length));
  }
  // One large file is read and written here, and the other cores help to parse it.
  let shared: ReturnType<typeof startSharedParser> | undefined;
  const network = (): Promise<Parser> => (cores > 1 ? (shared ??= startSharedParser(cores - 1)) : loadNetwork());
  try {
    for (const input of inputs) {
      const outcomes = runJob(job, input, options, { network, onProgress });
      yield job.module && inputs.length > 1 ? copied(outcomes) : outcomes;
    }
  } finally {
    await (await shared)?.stop();
  }
}

/** A string that was cut from a file's text holds all of that text in memory. A copy does not, like a worker's result. */
async function* copied<Result>(outcomes: AsyncIterable<Outcome<Result>>): AsyncGenerator<Outcome<Result>> {
  for await (const outcome of outcomes) yield structuredClone(outcome);
}

async function* inWorkers<Result>(
  module: string,
  inputs: Input[],
  options: unknown,
  workers: number,
): AsyncGenerator<Outcome<Result>[]> {
  const pool = await startPool(workers);
  const stopListening = onInterrupt(() => void pool.destroy());
  const start = (input: Input): Promise<Outcome<Result>[]> =>
    pool.run({ module, input, options } satisfies FileTask, { name: "runFile" }).catch(() => [workerDied(input)]);
  try {
    const running = inputs.slice(0, workers * LOOKAHEAD).map(start);
    for (let next = running.length; running.length; next++) {
      const outcomes = await running.shift()!;
      if (next < inputs.length) running.push(start(inputs[next]!));
      yield outcomes;
    }
  } finally {
    await pool.destroy();
    await stopListening();
  }
}

const WORKER_DIED = "The worker on this file stopped, perhaps for lack of memory.";

function workerDied({ name }: Input): Outcome<never> {
  const remedy = "Run the command again with --resume and fewer --jobs.";
  return { diagnostics: [{ severity: "error", file: name, cause: WORKER_DIED, remedy }] };
}

/** Whether the same call might do better another time. */
export const wasCutShort = ({ diagnostics }: Outcome<unknown>): boolean => diagnostics[0]?.cause === WORKER_DIED;

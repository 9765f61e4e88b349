import type { Parser } from "../parser/parser.ts";
import type { Diagnostic } from "../transcript/diagnostics.ts";
import type { Transcript } from "../transcript/model.ts";
import { collectLessWhileSmall, collectOften } from "./engine-settings.ts";
import { faultIn } from "./faults.ts";
import type { Input } from "./inputs.ts";

/** What became of one item of a file. */
export interface Outcome<Result> {
  /** Absent where the item could not be handled. */
  result?: Result;
  /** All that the user should see: usually the last stage's `transcript.diagnostics`. */
  diagnostics: Diagnostic[];
  /** There is a result, but nothing in the item could be used for it. */
  failed?: boolean;
  /** The format that the item was read from. */
  format?: string;
  /** Tells it from the other items of its file, where each gets an output of its own. */
  part?: string;
}

/** What a command reads: transcripts, lattices or recordings. */
export interface InputKind<Item, Options = unknown> {
  /** Whether a file that was found in a folder should be read. */
  takes(path: string, options: Options): boolean;
  /** Other files that are read along with this one. */
  companions?(input: Input): string[];
  /** Yields the items of a file, as they are needed. It throws where the rest of the file cannot be read. */
  open(input: Input, options: Options, onProgress: (share: number) => void): AsyncIterable<Outcome<Item>>;
}

export interface JobContext {
  /** The bundled network, loaded once for each process. */
  network(): Promise<Parser>;
  /** Says how much of this file is done, from 0 to 1. */
  onProgress(share: number): void;
}

/** What a command does with each item that it reads. */
export interface Job<Options, Result, Item = Transcript> {
  /**
   * The `import.meta.url` of a module that exports this as `job`. With it the job may run in other processes, so its
   * options and results must be plain data. Without it the job runs here, and its results stream.
   */
  module?: string;
  reads: InputKind<Item, Options>;
  run(item: Item, options: Options, context: JobContext): Promise<Outcome<Result>>;
}

/** Only the commands that parse pay for loading the parser's code. */
export const loadNetwork = async (): Promise<Parser> => (await import("./network.ts")).loadParser();

/** Runs a job on each item of a file. No fault escapes: each comes back as a diagnostic. */
export async function* runJob<Options, Result, Item>(
  job: Job<Options, Result, Item>,
  input: Input,
  options: Options,
  context: JobContext,
): AsyncGenerator<Outcome<Result>> {
  const fault = (error: unknown): Outcome<Result> => ({ diagnostics: [faultIn(input.name, error)] });
  const watchingMemory: JobContext = {
    ...context,
    onProgress(share) {
      collectLessWhileSmall();
      context.onProgress(share);
    },
  };
  collectOften();
  try {
    for await (const { result: item, diagnostics, ...about } of job.reads.open(input, options, context.onProgress)) {
      collectLessWhileSmall();
      const outcome: Outcome<Result> =
        item === undefined ? { diagnostics: [] } : await job.run(item, options, watchingMemory).catch(fault);
      yield {
        ...about,
        ...outcome,
        failed: about.failed || outcome.failed,
        diagnostics: [...diagnostics, ...outcome.diagnostics],
      };
    }
  } catch (error) {
    yield fault(error);
  }
}

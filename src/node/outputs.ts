import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../transcript/diagnostics.ts";
import { noMoreReadableThan, type AccessRule } from "./access.ts";
import { FileFault } from "./faults.ts";
import { statIfThere } from "./inputs.ts";
import { onInterrupt } from "./interrupts.ts";
import { stampAsResult } from "./own-results.ts";
import { newPartialFile, sweepPartialFiles } from "./partial-files.ts";

export type Content = string | Uint8Array;
type Chunks = Iterable<Content> | AsyncIterable<Content>;

const PRIVATE = 0o600;
const COPY_BYTES = 2 ** 18;

export interface WriteOptions {
  access?: AccessRule;
  /** Sees the finished file before it takes the place of another, and says whether it should. */
  shouldReplace?(finished: string): Promise<boolean>;
  /** Lets a later run know the file for a result. One that is edited in place stays its owner's. */
  stamped?: boolean;
}

export const isStandardOutput = (path: string | undefined): path is undefined | "-" => !path || path === "-";

/** Writes a file whole or not at all, or to standard output where there is no path. */
export async function writeOutput(
  path: string | undefined,
  content: Content | AsyncIterable<Content>,
  options: WriteOptions = {},
): Promise<void> {
  const isWhole = typeof content === "string" || content instanceof Uint8Array;
  const chunks = isWhole ? [content] : content;
  try {
    if (isStandardOutput(path)) return await writeStandardOutput(chunks);
    const existing = statIfThere(path);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return await pipeline(chunks, createWriteStream(path));
    const target = existing ? realpathSync(path) : path;
    const folder = dirname(target);
    mkdirSync(folder, { recursive: true });
    sweepPartialFiles(folder);
    // Version 0.1 gave its partial files this name.
    rmSync(join(folder, `.${basename(target)}.partial`), { force: true });
    if (isWhole) await replaceFile(target, chunks, options);
    else await spool(folder, content, (spooled) => replaceFile(target, spooled, options));
  } catch (error) {
    const isOfFile = error instanceof InputError || (error as NodeJS.ErrnoException).syscall;
    throw isOfFile ? new FileFault(path ?? "standard output", error) : error;
  }
}

async function writeStandardOutput(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    await new Promise<void>((resolve, reject) =>
      process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())),
    );
  }
}

/** Gathers slow content in a file that has no name, so that however the run is ended, nothing of it is left. */
async function spool(folder: string, chunks: Chunks, use: (spooled: Chunks) => Promise<void>): Promise<void> {
  const path = newPartialFile(folder);
  const file = await open(path, "wx+", PRIVATE);
  async function* readBack(): AsyncGenerator<Uint8Array> {
    for (let position = 0; ;) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(COPY_BYTES), { position });
      if (!bytesRead) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
  try {
    rmSync(path);
    for await (const chunk of chunks) writeFileSync(file.fd, chunk);
    await use(readBack());
  } finally {
    await file.close();
  }
}

async function replaceFile(target: string, chunks: Chunks, options: WriteOptions): Promise<void> {
  const { access = noMoreReadableThan([], target), shouldReplace = async () => true, stamped } = options;
  const partial = newPartialFile(dirname(target));
  const remove = (): void => rmSync(partial, { force: true });
  const stopListening = onInterrupt(remove);
  try {
    const file = await open(partial, "wx", PRIVATE);
    const replaced = statIfThere(target);
    try {
      for await (const chunk of chunks) await file.writeFile(chunk);
      await file.sync();
      if (stamped) stampAsResult(file.fd);
      access(file.fd, replaced);
    } finally {
      await file.close();
    }
    if (!replaced || (await shouldReplace(partial))) renameSync(partial, target);
  } finally {
    remove();
    await stopListening();
  }
}

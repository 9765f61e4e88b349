// Every file that this call reads or writes passes through here, so that no result takes the place of the wrong one.
import { accessSync, constants, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, normalize, resolve, sep } from "node:path";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { asBefore, noMoreReadableThan } from "../node/access.ts";
import { FileFault, UsageError } from "../node/faults.ts";
import { findInputs, identityOf, openingOf, readInput, statIfThere, versionOf, type Input } from "../node/inputs.ts";
import { isStandardOutput, writeOutput, type Content } from "../node/outputs.ts";
import { holdsTalk, isSameKind, kindOf } from "./file-kinds.ts";
import { GZIPPED } from "./output-format.ts";

/** The files that are read, by identity. */
const sources = new Map<string, Input>();
/** Those among them that bear on every result: models, rules, reference groups. */
const settings: Input[] = [];
/** The outputs that exist already, by identity. */
const replaced = new Map<string, string>();
/** What each output is for, by its one true name. */
const purposes = new Map<string, string>();

function refuseOverlap(identity: string): void {
  if (!sources.has(identity) || !replaced.has(identity)) return;
  const output = replaced.get(identity);
  replaced.delete(identity);
  throw new UsageError(`${output} is an input, and writing there would replace it. Choose another place.`);
}

/** Says that the call reads these files. */
export function addSources(inputs: Input[]): void {
  for (const input of inputs) {
    sources.set(input.identity, input);
    refuseOverlap(input.identity);
  }
}

/** Says that every result depends on these files. */
export function addSettings(paths: string[]): void {
  const { inputs } = findInputs(paths, () => false);
  addSources(inputs);
  settings.push(...inputs);
}

export function isSetting(path: string): boolean {
  const stats = settings.length ? statIfThere(path) : undefined;
  return !!stats && settings.some(({ identity }) => identity === identityOf(stats));
}

/** Reads a file that the whole command depends on, so that a fault in it ends the command. */
export async function readSetting<Value>(path: string, read: () => Promise<Value>): Promise<Value> {
  addSettings([path]);
  try {
    return await read();
  } catch (error) {
    throw new FileFault(path, error);
  }
}

export function readTextSetting<Value>(
  path: string,
  read: (text: string) => Value,
  readBytes: (path: string) => Promise<Uint8Array> = readInput,
): Promise<Value> {
  return readSetting(path, async () => read((await import("../formats/decode.ts")).decodeText(await readBytes(path))));
}

/** All that a result depends on but its input: the program, the command, its options and the files that they name. */
export function settingsOfCall(options: object): unknown {
  const program = statIfThere(process.argv[1]!);
  const named = Object.entries(options).filter(([name]) => !["output", "jobs", "resume"].includes(name));
  return [
    program && versionOf(program),
    process.argv[2],
    named.sort(([one], [other]) => (one < other ? -1 : 1)),
    settings.map(({ version }) => version ?? Math.random()),
  ];
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  if (statIfThere(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** Says where a result will go. Throws a `UsageError` if the call reads that file, or has another result for it. */
export function reserveOutput(path: string | undefined, purpose: string): void {
  if (isStandardOutput(path)) return;
  const stats = statIfThere(path);
  if (stats && !stats.isFile()) return;
  // Many disks ignore letter case.
  const name = realPath(resolve(path)).toLowerCase();
  const other = purposes.get(name) ?? purpose;
  if (other !== purpose) throw new UsageError(`${other} and ${purpose} would both be written to ${path}.`);
  purposes.set(name, purpose);
  if (!stats) return;
  replaced.set(identityOf(stats), path);
  refuseOverlap(identityOf(stats));
}

/** As `reserveOutput`, for a result that is no transcript. It refuses now what writing would refuse after all the work. */
export function reserveReport(path: string | undefined, purpose: string): void {
  reserveOutput(path, purpose);
  if (isStandardOutput(path) || !statIfThere(path)?.isFile()) return;
  refuseReadOnly(path);
  if (holdsTalk(kindOf(path))) throw anotherKind(path);
}

function refuseReadOnly(path: string): void {
  const stats = statIfThere(path);
  if (!stats?.isFile()) return;
  try {
    accessSync(path, constants.W_OK);
    // The administrator may write anything, but the mark still means that the file should be kept.
    if (stats.mode & 0o222n) return;
  } catch {
    // Said below.
  }
  throw new UsageError(`${path} is read-only, so it was not replaced. Write the result elsewhere.`);
}

const anotherKind = (path: string): UsageError =>
  new UsageError(`${path} holds something other than this result, so it was not replaced. Choose another name.`);

/**
 * `-o *.txt`, with the output's name forgotten, reaches us as `-o a.txt b.txt c.txt`. A pattern may span folders too,
 * but `-o parsed/a.cha raw/a.cha` is taken as it stands.
 */
function beginsPattern(path: string): boolean {
  const at = process.argv.indexOf(path);
  const next = process.argv[at + 1];
  if (at < 0 || !next || !process.argv[at - 1]!.startsWith("-") || !statIfThere(next)?.isFile()) return false;
  const isInOrder = path < next || path.localeCompare(next) < 0;
  const depthOf = (own: string): number => normalize(own).split(sep).length;
  const isAlike = extname(next) === extname(path) && depthOf(next) === depthOf(path);
  return isInOrder && isAlike && basename(next) !== basename(path);
}

function refuseLoss(path: string, finished: string): void {
  const [before, after] = [openingOf(path), openingOf(finished)];
  if (!before.trim() || before === after) return;
  if (beginsPattern(path)) {
    throw new UsageError(
      `${path} looks like the first of the inputs, so it was not replaced. If it is the output, name it after the inputs.`,
    );
  }
  if (!isSameKind(path, kindOf(path, before), kindOf(finished, after))) throw anotherKind(path);
}

function haveSameContent(one: string, other: string): boolean {
  const [first, second] = [statIfThere(one)!, statIfThere(other)!];
  return first.size === second.size && first.mode === second.mode && readFileSync(one).equals(readFileSync(other));
}

export interface ResultOptions {
  /** The one input that the result comes from, besides the files that options name. By default it comes from them all. */
  source?: Input;
  inPlace?: boolean;
  /** Leave a file untouched if it holds this result already. */
  resume?: boolean;
}

/** Writes a result to a reserved output. Text is gzipped if the file's name says so. */
export async function writeResult(
  path: string | undefined,
  content: Content | AsyncIterable<Content>,
  { source, inPlace, resume }: ResultOptions = {},
): Promise<void> {
  if (isStandardOutput(path)) return writeOutput(path, content);
  refuseReadOnly(path);
  if (GZIPPED.test(path) && !(content instanceof Uint8Array)) {
    // A fault in the source reaches whoever reads the stream, so the callback has nothing to do.
    content = pipeline(typeof content === "string" ? [content] : content, createGzip(), () => {});
  }
  const madeFrom = source ? [source, ...settings] : [...sources.values()];
  await writeOutput(path, content, {
    access: inPlace ? asBefore : noMoreReadableThan(madeFrom, path),
    shouldReplace(finished) {
      refuseLoss(path, finished);
      return !resume || !haveSameContent(path, finished);
    },
  });
}

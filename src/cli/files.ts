// Every file that this call reads or writes passes through here, so that no result takes the place of the wrong one.
import { accessSync, constants, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, normalize, resolve, sep } from "node:path";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { asBefore, noMoreReadableThan } from "../node/access.ts";
import { FileFault, UsageError } from "../node/faults.ts";
import { findInputs, identityOf, openingOf, readInput, statIfThere, versionOf, type Input } from "../node/inputs.ts";
import { isStandardOutput, writeOutput, type Content } from "../node/outputs.ts";
import { isUntouchedResult } from "../node/own-results.ts";
import { holdsTalk, isSameKind, isScrap, kindOf, mayHoldTalk } from "./file-kinds.ts";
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

/** `-o *.txt`, with the output's name forgotten, reaches us as `-o a.txt b.txt`. Gives `b.txt` where the call looks so. */
function nextInPattern(path: string): string | undefined {
  const at = process.argv.indexOf(path);
  const next = process.argv[at + 1];
  if (at < 0 || !next || !process.argv[at - 1]!.startsWith("-") || !statIfThere(next)?.isFile()) return undefined;
  const isInOrder = path < next || path.localeCompare(next) < 0;
  const depthOf = (own: string): number => normalize(own).split(sep).length;
  return isInOrder && extname(next) === extname(path) && depthOf(next) === depthOf(path) ? next : undefined;
}

/** Throws a `UsageError` if putting the `finished` result at `path` may cost someone her work. */
async function refuseLoss(path: string, finished: string, resume?: boolean): Promise<void> {
  const opening = openingOf(path);
  if (!opening.trim()) return;
  const [next, isOwn] = [nextInPattern(path), isUntouchedResult(path)];
  // `-o parsed/a.cha raw/a.cha` is a usual call, so the talk decides it.
  if (next && !isOwn && basename(next) !== basename(path)) {
    throw new UsageError(
      `${path} looks like the first of the inputs, so it was not replaced. If it is the output, name it after the inputs.`,
    );
  }
  const kind = kindOf(path, opening);
  if (!isSameKind(path, kind, kindOf(finished))) throw anotherKind(path);

  // A pattern may match nothing but results, such as a folder of converted transcripts.
  const isEarlierResult = resume || (isOwn && !(next && isUntouchedResult(next)));
  if (isEarlierResult || !(mayHoldTalk(kind) || (next && isScrap(kind)))) return;
  const { keepsTalkOf } = await import("./same-talk.ts");
  if (await keepsTalkOf(path, finished)) return;
  throw new UsageError(
    `${path} holds other talk than this result does, so it was not replaced. Give -o another name, or delete that file first.`,
  );
}

const haveSameContent = (one: string, other: string): boolean =>
  statIfThere(one)!.size === statIfThere(other)!.size && readFileSync(one).equals(readFileSync(other));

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
    stamped: !inPlace,
    async shouldReplace(finished) {
      if (haveSameContent(path, finished)) return !resume || statIfThere(path)!.mode !== statIfThere(finished)!.mode;
      if (!inPlace) await refuseLoss(path, finished, resume);
      return true;
    },
  });
}

// V8's defaults suit a server that runs for days. These suit a command that streams through files.
import { getHeapStatistics, setFlagsFromString } from "node:v8";

const SMALL_HEAP_BYTES = 192e6;

// Compiling with deep inlining takes a sixth of a run, and the code that it makes is no faster here.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");

/** V8 would spend longer inlining a lattice model's constraints into one another than a few thousand lattices win back. */
export const inlineOnlySmallFunctions = (): void => setFlagsFromString("--max-inlined-bytecode-size=60");

const allowGarbage = (percent: number): void => setFlagsFromString(`--heap-growing-percent=${percent}`);

/** Left to itself, V8 lets garbage reach four times what is live, and a large file then takes gigabytes. */
export const collectOften = (): void => allowGarbage(40);

/** A worker has a channel to its parent. */
const isWorker = !!process.send;

/**
 * While little is held, frequent collections cost more time than their memory is worth, except in workers, where each
 * would take as much again. Call it again as work goes on.
 */
export const collectLessWhileSmall = (): void =>
  allowGarbage(!isWorker && getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES ? 120 : 40);

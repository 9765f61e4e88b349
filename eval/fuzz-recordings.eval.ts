import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { openRecording } from "../src/node/index.ts";
import { InputError } from "../src/transcript/diagnostics.ts";
import { printTable } from "./table.ts";

// Damages short recordings in every container, and decodes them. `UTTERLY_FUZZ_INPUTS` sets how many.
const INPUTS = Number(process.env["UTTERLY_FUZZ_INPUTS"] ?? 2000);
const TONES = new URL("../test/speech/tones/", import.meta.url);
const HEADER_BYTES = 200;

const seeds = new Map(readdirSync(TONES).map((name) => [name, readFileSync(new URL(name, TONES))]));
const change = fc.tuple(fc.oneof(fc.nat(HEADER_BYTES), fc.nat()), fc.nat(255));
const damage = fc.tuple(fc.constantFrom(...seeds.keys()), fc.array(change, { minLength: 1, maxLength: 6 }));

const outcomes = { read: 0, refused: 0, slowest: 0 };
// Any other outcome fails the run, which then prints the least damage that has it.
const property = fc.asyncProperty(damage, async ([name, changes]) => {
  const bytes = Uint8Array.from(seeds.get(name)!);
  for (const [at, value] of changes) bytes[at % bytes.length] = value;
  const started = process.cpuUsage();
  try {
    for await (const channels of (await openRecording(new Blob([bytes]))).read()) {
      if (channels[0]?.some((sample) => !Number.isFinite(sample))) throw new Error("A sample is not a number.");
    }
    outcomes.read++;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcomes.refused++;
  }
  outcomes.slowest = Math.max(outcomes.slowest, Math.round(process.cpuUsage(started).user / 1000));
});
await fc.assert(property, { numRuns: INPUTS, seed: 1973 });
printTable(
  "Fuzzing recordings",
  ["Inputs", "Read", "Refused", "Slowest, ms of CPU"],
  [[INPUTS, ...Object.values(outcomes)]],
);

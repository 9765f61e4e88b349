import { InputError } from "../transcript/diagnostics.ts";
import { wholeBytes, type ByteSource } from "../formats/recognisers/bytes.ts";
import { LATTICE_LIMITS } from "../transcript/lattice/limits.ts";

// A model file is gzipped. Inside is a line that names its kind and version, a line of JSON, and then the typed
// arrays that the JSON points to, little-endian and aligned so that they can be used where they lie. The bundled files
// have theirs in byte planes, which gzip makes a third smaller.

const ALIGNMENT = 4;
const NEWLINE = 10;

type Numbers = Uint32Array | Float32Array;

/** The latest version of each kind. The earlier ones are read too. */
export const MODEL_VERSIONS = { general: 2, written: 2, trained: 2 };
export type ModelKind = keyof typeof MODEL_VERSIONS;

const heading = (kind: ModelKind): string => `utterly lattice ${kind} model `;

/** One long string is split far faster than a list of short ones is parsed. */
const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string" && !item.includes("\n"));

/** Whole numbers, all under 2 ** 31, come in rising runs. A rise is kept as an even number, and the start of a run as an odd one. */
const stepTo = (value: number, before = 0): number => (value < before ? 2 * value + 1 : 2 * (value - before));
const afterStep = (step: number, before: number): number => (step & 1 ? 0 : before) + (step >>> 1);

/** Every number's lowest byte, then every number's next, and so on. */
function toPlanes(numbers: Numbers): Uint8Array {
  const { buffer, byteOffset, length } = numbers;
  const bits = new Uint32Array(buffer, byteOffset, length);
  const kept = numbers instanceof Uint32Array ? bits.map((value, at) => stepTo(value, bits[at - 1])) : bits;
  return new Uint8Array(length * ALIGNMENT).map((_, at) => kept[at % length]! >>> (8 * Math.floor(at / length)));
}

function fromPlanes(stored: Numbers): Numbers {
  const { buffer, byteOffset, length } = stored;
  const planes = new Uint8Array(buffer, byteOffset, length * ALIGNMENT);
  const bits = new Uint32Array(length);
  const areSteps = stored instanceof Uint32Array;
  for (let at = 0, value = 0; at < length; at++) {
    const low = planes[at]! | (planes[at + length]! << 8);
    const kept = low | (planes[at + 2 * length]! << 16) | (planes[at + 3 * length]! << 24);
    bits[at] = value = areSteps ? afterStep(kept, value) : kept;
  }
  return areSteps ? bits : new Float32Array(bits.buffer);
}

export async function packModel(kind: ModelKind, content: object, version = MODEL_VERSIONS[kind]): Promise<Uint8Array> {
  const planes = kind !== "trained" || undefined;
  const arrays: Numbers[] = [];
  let offset = 0;
  const json = JSON.stringify(content, (_, value: unknown) => {
    if (isWordList(value)) return { $words: value.join("\n") };
    if (!(value instanceof Uint32Array || value instanceof Float32Array)) return value;
    arrays.push(value);
    offset += value.length;
    const $array = value instanceof Uint32Array ? "whole" : "real";
    return { $array, at: offset - value.length, length: value.length, planes };
  });
  const head = new TextEncoder().encode(`${heading(kind)}${version}\n${json}\n`);
  const bytes = new Uint8Array(aligned(head.length) + offset * ALIGNMENT);
  bytes.set(head);
  let at = aligned(head.length);
  for (const numbers of arrays) {
    const { buffer, byteOffset, byteLength } = numbers;
    bytes.set(planes ? toPlanes(numbers) : new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  return (await import("fflate")).gzipSync(bytes, { mtime: 0 });
}

const aligned = (offset: number): number => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;

/** Gzip's checksum shows that the content is as it was written. */
export async function unpackModel<Content>(
  kind: ModelKind,
  source: ByteSource,
): Promise<Content & { version: number }> {
  const whole = await wholeBytes(source, LATTICE_LIMITS.modelBytes);
  const bytes = whole.byteOffset % ALIGNMENT ? new Uint8Array(whole) : whole;
  const text = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  const [first = ""] = text(0, 100).split("\n");
  if (!first.startsWith(heading(kind))) {
    throw new InputError(
      "This is not a lattice model.",
      "Make one with `utterly lattice train`. An ARPA file goes with --lm.",
    );
  }
  const version = Number(first.slice(heading(kind).length));
  if (!(version >= 1 && version <= MODEL_VERSIONS[kind])) {
    throw new InputError(
      `The model's format is not version ${MODEL_VERSIONS[kind]} or earlier.`,
      "Train it again with this release of Utterly.",
    );
  }
  const end = bytes.indexOf(NEWLINE, first.length + 1);

  function withArrays(value: unknown): unknown {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    if ("$words" in value) return String(value.$words).split("\n");
    if (!("$array" in value))
      return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withArrays(part)]));
    const { $array, at, length, planes } = value as { $array: string; at: number; length: number; planes?: true };
    const Type = $array === "whole" ? Uint32Array : Float32Array;
    const numbers = new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + aligned(end + 1) + at * ALIGNMENT, length);
    return planes ? fromPlanes(numbers) : numbers;
  }
  try {
    return { ...(withArrays(JSON.parse(text(first.length, end))) as Content), version };
  } catch {
    throw new InputError("The model is damaged or cut short.", "Copy it again, or train it again.");
  }
}

import type { Wording } from "./sentences.ts";

/** Sentences from the two files that stand in the same place: usually one of each. */
export interface AlignedStretch {
  gold: Wording[];
  system: Wording[];
  /** They have the same characters, however those are cut into sentences and tokens. */
  comparable: boolean;
}

/** The files are first brought into step on long runs of equal sentences, as a lone "yeah" may match by chance. */
const ANCHOR_LENGTHS = [6, 2, 1];

const charactersOf = (sentences: Wording[], joint = ""): string =>
  sentences.map(({ characters }) => characters).join(joint);

/** Pairs up two files' sentences, getting back into step after any that were changed, added or dropped. */
export function* stretchesOf(
  gold: Wording[],
  system: Wording[],
  [length, ...shorter] = ANCHOR_LENGTHS,
): Generator<AlignedStretch> {
  if (charactersOf(gold) === charactersOf(system)) return yield* cutAtSharedBoundaries(gold, system);
  if (!length) {
    for (let index = 0; index < Math.max(gold.length, system.length); index++) {
      yield { gold: gold.slice(index, index + 1), system: system.slice(index, index + 1), comparable: false };
    }
    return;
  }
  for (let g = 0, s = 0; g < gold.length || s < system.length;) {
    if (gold[g]?.characters === system[s]?.characters) {
      yield { gold: [gold[g++]!], system: [system[s++]!], comparable: true };
    } else {
      const [goldEnd, systemEnd] = nextAnchor([gold, system], [g, s], length);
      yield* stretchesOf(gold.slice(g, goldEnd), system.slice(s, systemEnd), shorter);
      [g, s] = [goldEnd, systemEnd];
    }
  }
}

type Both<T> = [gold: T, system: T];

/** Where the nearest shared run of sentences starts in each file, or else their ends. */
function nextAnchor(files: Both<Wording[]>, from: Both<number>, length: number): Both<number> {
  const seen: Both<Map<string, number>> = [new Map(), new Map()];
  const steps = Math.max(files[0].length - from[0], files[1].length - from[1]);
  for (let step = 0; step < steps; step++) {
    for (const side of [0, 1] as const) {
      const start = from[side] + step;
      if (start + length > files[side].length) continue;
      const run = charactersOf(files[side].slice(start, start + length), " ");
      if (!seen[side].has(run)) seen[side].set(run, start);
      if (seen[0].has(run) && seen[1].has(run)) return [seen[0].get(run)!, seen[1].get(run)!];
    }
  }
  return [files[0].length, files[1].length];
}

function* cutAtSharedBoundaries(gold: Wording[], system: Wording[]): Generator<AlignedStretch> {
  for (let g = 0, s = 0; g < gold.length && s < system.length;) {
    const [goldStart, systemStart] = [g, s];
    let goldAhead = gold[g++]!.characters.length;
    while (goldAhead) goldAhead += goldAhead > 0 ? -system[s++]!.characters.length : gold[g++]!.characters.length;
    yield { gold: gold.slice(goldStart, g), system: system.slice(systemStart, s), comparable: true };
  }
}

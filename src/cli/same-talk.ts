// Whether a result holds the talk of the transcript that it would replace, as it does after a rerun on an edited input.
import { readFileSync } from "node:fs";
import { readTranscripts } from "../formats/registry.ts";
import { groupBy } from "../statistics/groups.ts";
import type { Utterance } from "../transcript/model.ts";
import { isWord, plain } from "../transcript/words.ts";

/** Two people share many words and pairs of words, but few runs of three. */
const RUN_LENGTH = 3;
/** A transcript shows whose it is long before its end. */
const MOST_UTTERANCES = 2000;
/** A speaker with a smaller share of the talk could lose all of it to one correction. */
const LEAST_SHARE = 0.1;

/** Each speaker's runs of words. The first runs are shorter, so that one word is a run too. */
function runsBySpeaker(utterances: Utterance[]): string[][] {
  return [...groupBy(utterances, ({ speaker }) => speaker).values()].map((own) => {
    const words = own.flatMap(({ tokens }) => tokens.filter(isWord).map(({ text }) => plain(text)));
    return words.map((_, at) => words.slice(Math.max(0, at + 1 - RUN_LENGTH), at + 1).join(" "));
  });
}

async function utterancesIn(path: string, most: number): Promise<Utterance[]> {
  // A result can have any name, so its format is judged from its content.
  const transcripts = await readTranscripts(readFileSync(path));
  return transcripts.flatMap(({ utterances }) => utterances).slice(0, most);
}

/** Each speaker is judged apart, because an examiner may say the same to every child. */
export async function keepsTalkOf(existing: string, result: string): Promise<boolean> {
  try {
    const speakers = runsBySpeaker(await utterancesIn(existing, MOST_UTTERANCES));
    const kept = new Set(runsBySpeaker(await utterancesIn(result, 2 * MOST_UTTERANCES)).flat());
    const total = speakers.flat().length;
    const isKept = (runs: string[]): boolean => runs.filter((run) => kept.has(run)).length >= runs.length / 2;
    return total > 0 && speakers.every((runs) => runs.length < LEAST_SHARE * total || isKept(runs));
  } catch {
    // What cannot be read is not known to be safe to replace.
    return false;
  }
}

import { InputError } from "../../transcript/diagnostics.ts";
import type { Arc, Lattice } from "../../transcript/lattice/lattice.ts";
import { firstChoice, spellingsOf, timeSpan, wordTimes } from "../../transcript/lattice/paths.ts";
import type { Transcript } from "../../transcript/model.ts";
import { RECOGNISED } from "../../transcript/provenance.ts";
import { sentenceSpans } from "../../transcript/sentences.ts";
import { withHeardWords, type RecordedWord } from "../chat/recording-tiers.ts";
import { addUtterance, emptyTranscript, type Written } from "../reading.ts";
import { Speakers } from "../speakers.ts";
import { readWriting } from "../writing/read.ts";
import { readLattices, type LatticeReadOptions } from "./read.ts";

/** The words that were picked from a lattice. */
export interface ChosenWords {
  lattice: Lattice;
  words: Arc[];
}

const milliseconds = (start: number, end: number): [number, number] => [
  Math.round(start * 1000),
  Math.round(end * 1000),
];

/** Chosen words as a transcript, a sentence to an utterance. Each keeps its lattice's id on `%xid`. */
export async function decodedTranscript(
  choices: Iterable<ChosenWords> | AsyncIterable<ChosenWords>,
  name: string,
): Promise<Transcript> {
  const transcript = emptyTranscript(name, "lattice", { provenance: RECOGNISED });
  const speakers = new Speakers();
  for await (const { lattice, words } of choices) {
    const speaker = speakers.participant(lattice.speaker ?? "").code;
    const spellings = spellingsOf(words);
    const span = timeSpan(lattice);
    const times = span && wordTimes(lattice, words);
    for (const { start: from, end: to } of sentenceSpans(spellings)) {
      const [start = 0, end = 0] = words.length ? [times?.[from]![0], times?.[to - 1]![1]] : (span ?? []);
      const written: Written = {
        speaker,
        line: transcript.utterances.length + 1,
        id: from ? `${lattice.id}+${from}` : lattice.id,
        text: spellings.slice(from, to).join(" ").replace(/<unk>/gi, "xxx"),
        tiers: [{ name: "xid", text: lattice.id }],
      };
      if (end > start) written.time = milliseconds(start, end);
      const heard = words.slice(from, to).flatMap(timedWord);
      addUtterance(transcript, written, (text) => ({ tokens: withHeardWords(readWriting(text).tokens, heard) }));
    }
  }
  return { ...transcript, participants: speakers.list() };
}

function timedWord({ word, start, end }: Arc): RecordedWord | [] {
  return start !== undefined && end !== undefined && end > start ? { text: word, time: milliseconds(start, end) } : [];
}

/** A lattice of characters has its words between its spaces. */
function firstWords(lattice: Lattice): Arc[] {
  const path = firstChoice(lattice);
  if (!lattice.unit) return path;
  const words = spellingsOf(path).join("").match(/\S+/g) ?? [];
  return words.map((word, from) => ({ from, to: from + 1, word, score: 0 }));
}

/** Reads a recogniser's own first choice from each lattice of a file. A faulty lattice is reported and left out. */
export async function readFirstChoices(
  text: string,
  options: LatticeReadOptions & { name: string },
): Promise<Transcript> {
  const faults: InputError[] = [];
  async function* choices(): AsyncGenerator<ChosenWords> {
    for await (const lattice of readLattices(text, options)) {
      if (lattice instanceof InputError) faults.push(lattice);
      else yield { lattice, words: firstWords(lattice) };
    }
  }
  const transcript = await decodedTranscript(choices(), options.name);
  if (faults[0] && !transcript.utterances.length) throw faults[0];
  const diagnostics = faults.map((fault) => fault.toDiagnostic(options.name));
  return { ...transcript, diagnostics: [...diagnostics, ...transcript.diagnostics] };
}

import { inLetters } from "../formats/chat/amounts.ts";
import { withTypedPunctuation } from "../formats/chat/typed-punctuation.ts";
import type { Parser } from "../parser/parser.ts";
import { asSaid, inStandardSpelling, namesIn, withApostrophes, withoutOuterQuotes } from "../segment/as-said.ts";
import type { RevisionModel } from "../segment/model.ts";
import { markRevisions } from "../segment/revisions.ts";
import { markSentenceEnds } from "../segment/sentence-ends.ts";
import { cUnitsOf, withMazes, type ParseUtterances } from "../segment/segment.ts";
import type { Transcript, Utterance } from "../transcript/model.ts";
import { isSettled } from "../transcript/provenance.ts";
import { isEnglish } from "../transcript/words.ts";
import { parseTranscript, type ParseOptions } from "./parse.ts";

/** These follow a line word by word, so they no longer fit once it has been marked or cut. */
const ALIGNED_TIERS = new Set(["conllu", "mor", "gra"]);

/**
 * Marks a transcript's mazes and cuts it into C-units, where nobody has yet done so. The result has no analyses.
 * `parser` must give Universal Dependencies.
 */
export async function segmentTranscript(
  transcript: Transcript,
  parser: Parser,
  revisions: RevisionModel,
  options: ParseOptions = {},
): Promise<Transcript> {
  const { words, utterances: cutBy, mazes: markedBy } = transcript.provenance;
  const [isCut, isMarked] = [isSettled(cutBy), isSettled(markedBy)];
  if (isCut && isMarked) return transcript;
  const repeats = transcript.utterances.map((own) =>
    isEnglish(own, transcript) ? markedLine(own, transcript, !isMarked) : own,
  );
  const stopped = isCut ? repeats : ((await withSentenceEnds(repeats, transcript, parser, revisions)) ?? repeats);
  const lines = isMarked ? stopped : await withRevisions(stopped, transcript, parser, revisions);
  const utterances = isCut ? lines : (await cUnitsOf(lines, parserOfSpeech(transcript, parser, options))).flat();
  const provenance = { words, utterances: isCut ? cutBy : "utterly", mazes: isMarked ? markedBy : "utterly" } as const;
  return { ...transcript, provenance, utterances, source: undefined };
}

/** A line ready to be cut: as it was typed, whatever format it has been through, and with its mazes marked. */
export function markedLine(line: Utterance, { provenance }: Transcript, repetitions: boolean): Utterance {
  const typed = provenance.utterances === "person" ? line : withTypedPunctuation(line);
  const tiers = typed.tiers.filter(({ name }) => !ALIGNED_TIERS.has(name));
  return withMazes({ ...typed, tiers, analysis: undefined }, { repetitions });
}

/** A typist who has put words in a maze more than once is marking them herself, and what she has left was meant. */
function typistMarksMazes({ utterances }: Transcript): boolean {
  return utterances.filter(({ tokens }) => tokens.some(({ kind, retrace }) => kind === "word" && retrace)).length > 1;
}

/** Supplies the stops that a typist has left out of lines whose fillers and repetitions are marked, if she has left them out. */
export async function withSentenceEnds(
  lines: Utterance[],
  transcript: Transcript,
  parser: Parser,
  model: RevisionModel,
): Promise<Utterance[] | undefined> {
  const marked = markSentenceEnds(await parserOfSpeech(transcript, parser)(lines), model.sentenceEnds);
  return marked && lines.map((line, index) => ({ ...line, tokens: marked[index]! }));
}

/** Marks the revisions in lines whose fillers and repetitions are marked. */
export async function withRevisions(
  lines: Utterance[],
  transcript: Transcript,
  parser: Parser,
  model: RevisionModel,
): Promise<Utterance[]> {
  if (typistMarksMazes(transcript)) return lines;
  const marked = markRevisions(await parserOfSpeech(transcript, parser)(lines), model.revisions);
  return lines.map((line, index) => ({ ...line, tokens: marked[index]! }));
}

/** Parses the words that were said, and gives the analysis to the utterance as it was written. */
export function parserOfSpeech(transcript: Transcript, parser: Parser, options?: ParseOptions): ParseUtterances {
  const names = namesIn(transcript.utterances);
  const typesApostrophes = transcript.utterances.some(({ text }) => /\p{L}['’]\p{L}/u.test(text));
  return async (utterances) => {
    const said = utterances.map((own) => ({
      ...own,
      tokens: withApostrophes(withoutOuterQuotes(inLetters(own.tokens)).map(asSaid), { typesApostrophes }),
    }));
    const parsed = await parseTranscript({ ...transcript, utterances: said }, parser, options);
    return parsed.utterances.map(({ analysis }, index) => ({
      ...utterances[index]!,
      analysis: analysis && { ...analysis, words: inStandardSpelling(analysis.words, names) },
    }));
  };
}

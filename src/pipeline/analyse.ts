// Gives a transcript as much analysis as a question needs, and no more, since parsing is most of the cost.
import { readTiers, type TierNames } from "../formats/chat/read-tiers.ts";
import { hasSavedWork } from "../measures/saved-tiers.ts";
import type { ModelSource } from "../models/store.ts";
import type { Parser } from "../parser/parser.ts";
import type { Depth } from "../query/elements.ts";
import { loadRevisionModel } from "../segment/model.ts";
import type { Scheme, Transcript, Utterance } from "../transcript/model.ts";
import { isSettled } from "../transcript/provenance.ts";
import { isEnglish, soundsLikeFiller } from "../transcript/words.ts";
import { languageWarnings, type ParseOptions } from "./parse.ts";
import { markedLine, parserOfSpeech, segmentTranscript } from "./segment.ts";

/** It is called only if there turn out to be words to parse. */
export type ParserLoader = (scheme: Scheme) => Promise<Parser>;

export interface AnalysisOptions extends ParseOptions {
  /** By default, that of the file's own trees where those are used, and otherwise `ud`. */
  scheme?: Scheme;
  /** Use a CHAT file's own %mor and %gra. Lines that have none are parsed. */
  useTiers?: boolean;
  /** Ignore the trees that the transcript has, as CoNLL-U does. */
  reparse?: boolean;
  /**
   * With the models, talk is read as `measure` reads it. Without them, lines stay as they were typed, saved corrections
   * are not applied, and the only non-adult forms are those that are marked or overregularised.
   */
  models?: ModelSource;
}

interface Need {
  depth: Depth;
  /** Whether an utterance is to be analysed. The others stay as they are. */
  isWanted: (utterance: Utterance) => boolean;
  /** Whether a file's tags will do without its trees, and if so whether those are worth reading. */
  trees: "required" | "wanted" | "unused";
}

/** The talk as `measure` reads it: typed lines have their revisions marked and are in C-units, and saved work holds. */
export async function asMeasured(
  transcript: Transcript,
  loadParser: ParserLoader,
  { models, useTiers, reparse }: AnalysisOptions,
): Promise<Transcript> {
  if (!models || useTiers) return transcript;
  const parser = lazyParser(loadParser, "ud");
  if (hasSavedWork(transcript)) return (await import("./as-corrected.ts")).asCorrected(transcript, parser, models);
  const { provenance, utterances } = transcript;
  const isCoded = isSettled(provenance.utterances) && isSettled(provenance.mazes);
  const keepsTrees = !reparse && utterances.some(({ analysis }) => analysis);
  return isCoded || keepsTrees ? transcript : segmentTranscript(transcript, parser, await loadRevisionModel(models));
}

export async function analyseTranscript(
  transcript: Transcript,
  { depth, isWanted, trees }: Need,
  loadParser: ParserLoader,
  options: AnalysisOptions,
): Promise<Transcript> {
  const indexes = [...transcript.utterances.keys()].filter((index) => isWanted(transcript.utterances[index]!));
  const chosen = { ...transcript, utterances: indexes.map((index) => transcript.utterances[index]!) };
  const tiers: TierNames = trees === "unused" && !options.scheme ? { gra: false } : {};
  // Tiers that no longer fit their line need no warning, as the line is parsed afresh.
  const lines = (options.useTiers && !options.reparse ? readTiers(chosen, tiers) : chosen).utterances;
  const ownScheme = options.reparse ? undefined : lines.find(({ analysis }) => analysis?.hasTree)?.analysis!.scheme;
  const scheme = options.scheme ?? ownScheme ?? "ud";

  const isReady = ({ analysis }: Utterance): boolean =>
    !options.reparse && !!analysis && (analysis.hasTree ? analysis.scheme === scheme : trees !== "required");
  const { provenance } = transcript;
  const marksRepetitions = !isSettled(provenance.mazes);
  const marked = (line: Utterance): Utterance => {
    if (line.analysis) return { ...line, analysis: undefined };
    const mayHaveMazes =
      marksRepetitions || provenance.utterances !== "person" || line.tokens.some(({ text }) => soundsLikeFiller(text));
    return mayHaveMazes && isEnglish(line, transcript) ? markedLine(line, transcript, marksRepetitions) : line;
  };
  const unparsed = lines.filter((line) => !isReady(line)).map(marked);
  const parser = lazyParser(loadParser, scheme);
  const isParsed = depth !== "words" && unparsed.length > 0;
  const fresh = (isParsed ? await parserOfSpeech(transcript, parser, options)(unparsed) : unparsed).values();

  const utterances = [...transcript.utterances];
  for (const [at, line] of lines.entries()) utterances[indexes[at]!] = isReady(line) ? line : fresh.next().value!;
  const warnings = isParsed ? languageWarnings({ ...transcript, utterances: unparsed }) : [];
  const analysed = { ...transcript, utterances, diagnostics: [...transcript.diagnostics, ...warnings] };
  if (depth !== "departures") return analysed;
  return (await import("../query/departures.ts")).withDepartures(analysed, indexes, options.models);
}

function lazyParser(load: ParserLoader, scheme: Scheme): Parser {
  let parser: Promise<Parser> | undefined;
  return {
    parse: async (sentences, intended) =>
      sentences.length ? (await (parser ??= load(scheme))).parse(sentences, intended) : [],
  };
}

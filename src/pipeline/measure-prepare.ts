import { readTiers } from "../formats/chat/read-tiers.ts";
import { applyHeaders } from "../formats/headers.ts";
import { unsettledIn } from "../formats/layout/unsettled.ts";
import { TARGET_CHILD } from "../formats/speakers.ts";
import { fromRelations } from "../childes/relations/to-ud.ts";
import { withTags } from "../measures/departures.ts";
import { loadMeasureModels, type MeasureModels } from "../measures/models.ts";
import { cUnitsOf, parseGroups } from "../segment/segment.ts";
import { unitMaker, type Sample, type SampleLine } from "../measures/sample/sample.ts";
import type { MeasureSettings } from "../measures/settings.ts";
import type { Parser } from "../parser/parser.ts";
import { InputError } from "../transcript/diagnostics.ts";
import { checkAnswered } from "../transcript/layout.ts";
import { checkScoredSize } from "../transcript/limits.ts";
import type { Analysis, Participant, Transcript, Utterance } from "../transcript/model.ts";
import { isSettled } from "../transcript/provenance.ts";
import type { ParseOptions } from "./parse.ts";
import { markedLine, parserOfSpeech, withRevisions, withSentenceEnds } from "./segment.ts";

export interface PrepareOptions extends ParseOptions {
  /** By default, those that are kept beside the parser. */
  models?: MeasureModels;
  settings?: Pick<MeasureSettings, "coded" | "useTiers">;
}

/** The slow half of measuring: finds one speaker's mazes and C-units, and parses and tags them. `scoreSample` does the rest. */
export async function prepareSample(
  transcript: Transcript,
  speaker: Participant,
  parser: Parser,
  options: PrepareOptions = {},
): Promise<Sample> {
  checkAnswered(transcript.layout);
  checkScoredSize(transcript.utterances);
  const { settings = {}, onProgress } = options;
  const { omissions, revisions } = options.models ?? (await modelsBeside(parser));
  const { useTiers = false } = settings;
  const isDone = (step: "utterances" | "mazes"): boolean =>
    useTiers || (settings.coded ?? isSettled(transcript.provenance[step]));
  const source = useTiers ? await withOwnTrees(transcript, speaker, parser) : transcript;
  const indexes = source.utterances.flatMap((utterance, index) => (utterance.speaker === speaker.code ? [index] : []));
  const written = indexes.map((index) => source.utterances[index]!);
  const parse = useTiers ? async (utterances: Utterance[]) => utterances : parserOfSpeech(source, parser);

  let marked = useTiers ? written : written.map((line) => markedLine(line, source, !isDone("mazes")));
  const stopped = isDone("utterances") ? undefined : await withSentenceEnds(marked, source, parser, revisions);
  marked = stopped ?? marked;
  if (!isDone("mazes")) marked = await withRevisions(marked, source, parser, revisions);
  const wholes = useTiers ? marked : await parserOfSpeech(source, parser, { onProgress })(marked);
  const units = isDone("utterances") ? [] : await parseGroups(await cUnitsOf(marked, parse), parse);

  const toUnit = unitMaker();
  const sampleLines = wholes.map((line, at): SampleLine => {
    const index = indexes[at]!;
    const whole = toUnit(line);
    const parts = units[at] ?? [];
    return {
      index,
      whole,
      units: parts.length > 1 ? parts.map(toUnit) : [whole],
    };
  });
  const sample = {
    transcript: { ...transcript, diagnostics: source.diagnostics },
    speaker: described(speaker, transcript),
    coded: isDone("utterances") && isDone("mazes"),
    lacksStops: !!stopped,
    lines: sampleLines,
  };
  return withTags(sample, omissions);
}

function modelsBeside({ models }: Parser): Promise<MeasureModels> {
  if (models) return loadMeasureModels(models);
  throw new TypeError("With a parser of your own, give prepareSample the option `models`, from loadMeasureModels.");
}

/** The transcript with the analyses of the speaker's own tiers, all as the trees that the rules read. */
async function withOwnTrees(transcript: Transcript, speaker: Participant, parser: Parser): Promise<Transcript> {
  const isOwn = (utterance: Utterance): boolean => utterance.speaker === speaker.code;
  const read = readTiers({ ...transcript, utterances: transcript.utterances.filter(isOwn) });
  if (!read.utterances.some(({ analysis }) => analysis)) {
    throw new InputError(
      "The file has no %mor tiers for this speaker.",
      "Leave off --use-tiers, and Utterly will parse it.",
    );
  }
  // Where %mor has no %gra, the tags are the file's and the tree is ours.
  const treeless = read.utterances.flatMap(({ analysis }) =>
    analysis?.words.length && !analysis.hasTree ? [analysis] : [],
  );
  const parses = await parser.parse(treeless.map(({ words }) => words.map(({ form }) => form)));
  const trees = new Map(treeless.map((analysis, index) => [analysis, parses[index]!.words]));

  const withTree = (analysis: Analysis): Analysis => {
    const tree = trees.get(analysis);
    const ours =
      tree && analysis.words.map((word, at) => ({ ...word, head: tree[at]!.head, relation: tree[at]!.relation }));
    const words = ours ?? (analysis.scheme === "gr" ? fromRelations(analysis.words) : analysis.words);
    return { ...analysis, scheme: "ud", hasTree: true, words };
  };
  const analyses = read.utterances.map(({ analysis }) => analysis && withTree(analysis)).values();
  const utterances = transcript.utterances.map((utterance) =>
    isOwn(utterance) ? { ...utterance, analysis: analyses.next().value } : utterance,
  );
  return { ...read, utterances };
}

/** Where a reader could not tell whom the headers describe, they are about the speaker that the user has chosen. */
function described(speaker: Participant, transcript: Transcript): Participant {
  const isKnown = ({ role, ageMonths }: Participant): boolean => role === TARGET_CHILD || ageMonths !== undefined;
  const isCoded = transcript.notation === "chat" && !unsettledIn(transcript).length;
  if (isCoded || transcript.participants.some(isKnown)) return speaker;
  const target = { ...speaker, role: TARGET_CHILD };
  applyHeaders({ ...transcript, participants: [target], diagnostics: [] });
  return target;
}

import { mean } from "simple-statistics";
import { readBundledModel } from "../../src/node/models.ts";
import { findOmissions, OMISSION_RULES, type OmissionModel } from "../../src/omissions/index.ts";
import { parseTranscript } from "../../src/pipeline/parse.ts";
import { grammarFor } from "../../src/pipeline/restore.ts";
import type { Parser } from "../../src/parser/parser.ts";
import type { Token, Transcript, Utterance } from "../../src/transcript/model.ts";
import { isParsed, isWord } from "../../src/transcript/words.ts";
import { isAuxiliaryMark, manchesterTranscripts } from "../../training/omissions/manchester.ts";
import { printTable } from "../table.ts";
import { share } from "./share.ts";

const wording = (tokens: Token[]): string =>
  tokens.flatMap((token) => (isParsed(token) ? token.text : isAuxiliaryMark(token) ? `0${token.text}` : [])).join(" ");

const distinct = (utterances: Utterance[]): Utterance[] => [
  ...new Map(utterances.map((utterance) => [wording(utterance.tokens), utterance])).values(),
];

/** As if the transcriber had marked nothing, not even a missing ending. */
function unmarked(utterance: Utterance): Utterance {
  const tokens = utterance.tokens.filter(({ kind }) => kind !== "omission");
  return { ...utterance, tokens: tokens.map((token) => ({ ...token, codes: undefined })) };
}

function filled(utterance: Utterance): Utterance {
  const tokens = utterance.tokens.map((token): Token => (isAuxiliaryMark(token) ? { ...token, kind: "word" } : token));
  return unmarked({ ...utterance, tokens });
}

const wordsBefore = (tokens: Token[], index: number): number => tokens.slice(0, index).filter(isWord).length;

const BANDS = [0.5, 0.75, 0.9, 1];

/**
 * How often a change to a child's line agrees with the transcriber, by the probability that it was given. Transcribers
 * passed over many omissions, so an unmarked line proves nothing. Only lines with a mark are used, where the others
 * were marked too, each both as it was said and with its marked words filled in.
 */
async function printCalibration(transcripts: Transcript[], parser: Parser, model: OmissionModel): Promise<void> {
  const all = transcripts.flatMap(({ utterances }) => utterances);
  const marked = distinct(all.filter(({ speaker, tokens }) => speaker === "CHI" && tokens.some(isAuxiliaryMark)));
  const utterances = [...marked.map(unmarked), ...marked.map(filled)];
  const found = await findOmissions(await parseTranscript({ ...transcripts[0]!, utterances }, parser), model);
  const changes = found.flatMap((own, index) => {
    const tokens = marked[index]?.tokens ?? [];
    const places = tokens.flatMap((token, at) => (isAuxiliaryMark(token) ? wordsBefore(tokens, at) : []));
    return own.map(({ probability, beforeToken }) => ({
      probability,
      right: places.includes(wordsBefore(utterances[index]!.tokens, beforeToken)),
    }));
  });
  const rows = BANDS.slice(1).map((top, band) => {
    const own = changes.filter(({ probability }) => probability >= BANDS[band]! && probability < top);
    const given = own.length ? mean(own.map(({ probability }) => probability)).toFixed(2) : "";
    return [`under ${top}`, given, share(own.filter(({ right }) => right).length, own.length)];
  });
  printTable("Children's probabilities", ["Probability", "Mean", "A word is marked there"], rows);
}

/** Scores both rules against the transcribers' marks for some of the Manchester children. */
export async function measureRestoration(children: string[], parser: Parser, model: OmissionModel): Promise<void> {
  const transcripts = [...manchesterTranscripts(children)];
  const parsed = (transcript: Transcript, utterances: Utterance[]): Promise<Transcript> =>
    parseTranscript({ ...transcript, utterances }, parser);

  const lines = distinct(
    transcripts
      .flatMap(({ utterances }) => utterances)
      .filter(({ speaker, tokens }) => speaker === "CHI" && tokens.filter(isAuxiliaryMark).length === 1),
  );
  const bare = await parsed(transcripts[0]!, lines.map(unmarked));
  const whole = await parsed(transcripts[0]!, lines.map(filled));
  const mothers: Transcript[] = [];
  for (const transcript of transcripts) {
    mothers.push(
      await parsed(transcript, transcript.utterances.filter(({ speaker }) => speaker === "MOT").map(unmarked)),
    );
  }
  const mothersLines = mothers.flatMap(({ utterances }) => utterances);

  await printCalibration(transcripts, parser, model);

  const rows: string[][] = [];
  for (const rule of OMISSION_RULES) {
    const grammar = await grammarFor(rule, parser, readBundledModel);
    const right = (await findOmissions(bare, model, rule, grammar)).filter(([own, ...others], index) => {
      const { tokens } = lines[index]!;
      const mark = tokens.findIndex(isAuxiliaryMark);
      if (!own || others.length || own.word !== tokens[mark]!.text) return false;
      return wordsBefore(bare.utterances[index]!.tokens, own.beforeToken) === wordsBefore(tokens, mark);
    });
    const alarms = (await findOmissions(whole, model, rule, grammar)).filter((own) => own.length);
    const found = (
      await Promise.all(mothers.map((transcript) => findOmissions(transcript, model, rule, grammar)))
    ).flat();
    const changed = mothersLines.filter((_, index) => found[index]!.length);
    rows.push([
      rule,
      share(right.length, lines.length),
      share(alarms.length, lines.length),
      share(changed.length, mothersLines.length),
      share(distinct(changed).length, distinct(mothersLines).length),
    ]);
  }
  printTable(
    `Restoration: ${children.join(" and ")}`,
    ["Rule", "Same word, same place", "Filled-in lines changed", "Mothers' lines changed", "Distinct mothers' lines"],
    rows,
  );
}

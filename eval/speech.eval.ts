import { matchedWords, wordErrors } from "../src/lattice/word-errors.ts";
import { openSoundFile } from "../src/node/sounds.ts";
import { tokensOf } from "../src/speech/lines/tokens.ts";
import { allLines, listen } from "../src/speech/listen.ts";
import { matchWords } from "../src/speech/timing/matching.ts";
import { isCounted, model, models, percent, recordingsIn, spellingOf, type Transcribed } from "./speech/recordings.ts";
import { printTable } from "./table.ts";

// Word error, the worth of the marks, and the timing of typed transcripts, each from the whole recording.

const TOLERANCE_MS = 500;
const SETS = (process.env["UTTERLY_SETS"] ?? "stories,dialogues,real").split(",");

type Counts = Record<"words" | "errors" | "written" | "wrong" | "marked" | "markedWrong" | "lines" | "timed", number>;

async function countsFor({ path, reference }: Transcribed): Promise<Counts> {
  const listening = await listen(await openSoundFile(path), models, { model });
  const lines = await allLines(listening.lines);
  const written = lines.flatMap(tokensOf).filter(({ kind }) => kind === "word");
  const said = reference.utterances.flatMap(({ tokens }) => tokens.filter(isCounted).map(spellingOf));
  const isRight = matchedWords(written.map(spellingOf), said);
  const times = await listening.time(reference.utterances, matchWords(reference.utterances, lines));
  const offsets = reference.utterances.flatMap(({ time }, index) => {
    const found = times[index];
    return time && found ? [Math.abs(time[0] - found[0])] : [];
  });
  return {
    words: said.length,
    errors: wordErrors(written.map(spellingOf), said),
    written: written.length,
    wrong: isRight.filter((right) => !right).length,
    marked: written.filter(({ codes }) => codes).length,
    markedWrong: written.filter(({ codes }, index) => codes && !isRight[index]).length,
    lines: offsets.length,
    timed: offsets.filter((offset) => offset <= TOLERANCE_MS).length,
  };
}

function rowOf(name: string, all: Counts[]): (string | number)[] {
  const sum = (key: keyof Counts): number => all.reduce((total, counts) => total + counts[key], 0);
  const marks = [percent(sum("marked"), sum("written")), percent(sum("markedWrong"), sum("wrong"))];
  return [
    name,
    sum("words"),
    percent(sum("errors"), sum("words")),
    ...marks,
    sum("lines"),
    percent(sum("timed"), sum("lines")),
  ];
}

const rows: (string | number)[][] = [];
for (const set of SETS) {
  const all: Counts[] = [];
  for (const recording of recordingsIn(set).filter(({ reference }) => reference.languages[0] === "eng")) {
    all.push(await countsFor(recording));
    rows.push(rowOf(recording.name, all.slice(-1)));
  }
  rows.push(rowOf(`**${set}**`, all));
}
printTable(
  `Drafts by Whisper ${model}, in percent`,
  ["Recording", "Words", "Word error", "Words marked", "Wrong words marked", "Typed lines", "Timed within 0.5 s"],
  rows,
);

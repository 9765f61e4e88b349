import { readFileSync } from "node:fs";
import { openSoundFile } from "../src/node/sounds.ts";
import { overlapOf, type Span } from "../src/speech/audio/sound.ts";
import { loadSpeakerModels } from "../src/speech/speakers/models.ts";
import { findSpeakers, type Diarisation } from "../src/speech/speakers/speakers.ts";
import { findTurns, type Segmentation } from "../src/speech/speakers/turns.ts";
import { positionOfBest } from "../src/statistics/probability.ts";
import { corpusPath } from "../training/corpora.ts";
import { models, percent, recordingsIn, type Transcribed } from "./speech/recordings.ts";
import { printTable } from "./table.ts";

// Who speaks when. No Whisper is run.

const STEP_SECONDS = 0.01;
/** As is usual, so many seconds on each side of a reference's boundary are not scored. */
const COLLAR = 0.25;

interface Labelled extends Span {
  speaker: string;
}

const speakerModels = await loadSpeakerModels(models);
const segmentationOf = async (path: string): Promise<Segmentation> =>
  findTurns(await openSoundFile(path), speakerModels, async () => {});

const turnsOf = ({ reference }: Transcribed): Labelled[] =>
  reference.utterances.flatMap(({ speaker, time, tokens }) =>
    time && tokens.some(({ kind }) => kind === "word") ? [{ speaker, start: time[0] / 1000, end: time[1] / 1000 }] : [],
  );

function rttmTurns(path: string): Labelled[] {
  const rows = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(/\s+/));
  return rows.map((row) => ({ speaker: row[7]!, start: Number(row[3]), end: Number(row[3]) + Number(row[4]) }));
}

function childRight(turns: Labelled[], { participants, speech }: Diarisation): number {
  return turns.filter((turn) => {
    const seconds = participants.map((_, speaker) =>
      speech.reduce((sum, own) => sum + (own.speaker === speaker ? Math.max(0, overlapOf(own, turn)) : 0), 0),
    );
    const found = positionOfBest(seconds);
    return seconds[found]! > 0 && (participants[found]!.code === "CHI") === (turn.speaker === "CHI");
  }).length;
}

/** The most frames that can agree when each of our speakers stands for at most one of the reference's. */
function bestAgreement(shared: Map<string, number>[], taken: string[] = []): number {
  const [own, ...rest] = shared;
  if (!own) return 0;
  const choices = [...own].filter(([name]) => !taken.includes(name));
  return Math.max(
    bestAgreement(rest, taken),
    ...choices.map(([name, frames]) => frames + bestAgreement(rest, [...taken, name])),
  );
}

/** Missed speech, false alarms and confusion of speakers, in frames, and the reference's frames of speech. */
function diarisationErrors(turns: Labelled[], { participants, speech }: Diarisation): number[] {
  const shared = participants.map(() => new Map<string, number>());
  let [missed, extra, both, total] = [0, 0, 0, 0];
  for (let time = turns[0]!.start; time < turns.at(-1)!.end; time += STEP_SECONDS) {
    if (turns.some(({ start, end }) => Math.abs(start - time) < COLLAR || Math.abs(end - time) < COLLAR)) continue;
    const covers = ({ start, end }: Span): boolean => start <= time && time < end;
    const [names, found] = [new Set(turns.filter(covers).map(({ speaker }) => speaker)), speech.find(covers)];
    total += names.size;
    missed += Math.max(0, names.size - (found ? 1 : 0));
    if (!found) continue;
    if (names.size) both++;
    else extra++;
    for (const name of names) shared[found.speaker]!.set(name, (shared[found.speaker]!.get(name) ?? 0) + 1);
  }
  return [missed, extra, both - bestAgreement(shared), total];
}

const spliced: (string | number)[][] = [];
for (const recording of [...recordingsIn("dialogues"), ...recordingsIn("stories")]) {
  const [turns, segmentation] = [turnsOf(recording), await segmentationOf(recording.path)];
  const [free, told] = [
    findSpeakers(segmentation),
    findSpeakers(segmentation, recording.reference.participants.length),
  ];
  const codes = free.participants.map(({ code }) => code).join(" ");
  spliced.push([recording.name, codes, turns.length, childRight(turns, free), childRight(turns, told)]);
}
printTable("Child or adult", ["Recording", "Speakers found", "Turns", "Right", "Right with --speakers"], spliced);

const conversations = [
  ...recordingsIn("real").map((recording) => ({ ...recording, turns: turnsOf(recording) })),
  { name: "sample", path: corpusPath("audio/real/sample.wav"), turns: rttmTurns(corpusPath("audio/real/sample.rttm")) },
];
const results: { name: string; speakers: string; free: number[]; told: number[] }[] = [];
for (const { name, path, turns } of conversations) {
  const [segmentation, count] = [await segmentationOf(path), new Set(turns.map(({ speaker }) => speaker)).size];
  const [free, told] = [findSpeakers(segmentation), findSpeakers(segmentation, count)];
  const speakers = `${free.participants.length} of ${count}`;
  results.push({ name, speakers, free: diarisationErrors(turns, free), told: diarisationErrors(turns, told) });
}
const summed = (key: "free" | "told"): number[] =>
  [0, 1, 2, 3].map((at) => results.reduce((sum, own) => sum + own[key][at]!, 0));
const errorRate = ([missed, extra, confused, total]: number[]): string => percent(missed! + extra! + confused!, total!);
printTable(
  "Diarisation error in real conversations, in percent of the speech",
  ["Recording", "Speakers found", "Missed", "False alarm", "Confused", "Error", "Error with --speakers"],
  [...results, { name: "**All**", speakers: "", free: summed("free"), told: summed("told") }].map(
    ({ name, speakers, free, told }) => [
      name,
      speakers,
      ...free.slice(0, 3).map((frames) => percent(frames, free[3]!)),
      errorRate(free),
      errorRate(told),
    ],
  ),
);

import { sum } from "simple-statistics";
import type { Token } from "../transcript/model.ts";
import { aroundMean } from "./interval.ts";
import { defineMeasure, type Talk } from "./measure.ts";
import { counted, distinct, evidenceIn, totalOf, type Evidence } from "./score.ts";
import type { Sentence } from "./sentence.ts";
import { marksIn, secondsIn, secondsTaken, silenceBetween } from "./timeline.ts";

const NO_TIMES = "The transcript has no times.";
/** SALT's convention: a shorter silence is not a pause. */
const SHORTEST_PAUSE = 2;

/** An utterance takes time whether or not it can be analysed, so it counts if it is in the part being scored. */
function inChosenPart({ all }: Talk): Sentence[] {
  const end = all.findIndex(({ leftOut }) => leftOut === "past-first");
  return all
    .slice(0, end < 0 ? undefined : end)
    .filter(({ leftOut }) => leftOut !== "outside-gem" && leftOut !== "unchecked");
}

/** The first C-unit of each line, which is the one that the line's times and the silence before it belong to. */
const lineStarts = (talk: Talk): Sentence[] => distinct(inChosenPart(talk), ({ line }) => line);

const clockTime = (seconds: number): string =>
  `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;

const isWholeWord = ({ kind }: Token): boolean => kind === "word";

/** The seconds that each utterance of the part being scored took, whoever said it. */
function timesInChosenPart({ all, transcript, gem }: Talk): Map<number, number> {
  const end = all.find(({ leftOut }) => leftOut === "past-first")?.line.index ?? Infinity;
  const inGem = (index: number): boolean =>
    gem === undefined || !!transcript.utterances[index]?.gems?.some((own) => own.toLowerCase() === gem.toLowerCase());
  // Others' talk takes time in the part that leads up to a checked line, and in no other.
  const isChecked = (index: number): boolean =>
    (all.find(({ line }) => line.index >= index) ?? all.at(-1))?.leftOut !== "unchecked";
  const isAllChecked = all.every(({ leftOut }) => leftOut !== "unchecked");
  return secondsTaken(transcript, (index) => index < end && inGem(index) && (isAllChecked || isChecked(index)));
}

/** An utterance, with the seconds since the speaker's utterance before. They are absent where it has no time. */
interface Timed {
  sentence: Sentence;
  seconds?: number;
}

/** The last utterance that has a time takes all that follows it too. */
function timedIn(talk: Talk): Timed[] {
  const taken = timesInChosenPart(talk);
  const all = inChosenPart(talk).map((sentence) => ({
    sentence,
    seconds: taken.has(sentence.line.index) ? 0 : undefined,
  }));
  const timed = all.filter(({ seconds }) => seconds === 0);
  let at = 0;
  for (const [index, seconds] of timed.length ? taken : []) {
    while (at < timed.length - 1 && timed[at]!.sentence.line.index < index) at++;
    timed[at]!.seconds! += seconds;
  }
  return all;
}

export const wordsPerMinute = defineMeasure({
  name: "words_per_minute",
  area: "Fluency",
  label: "Words a minute",
  meaning: "Whole words said, over the time that the sample took",
  decimals: 1,
  headline: true,
  select: timedIn,
  score(all: Timed[]) {
    const timed = all.filter(({ seconds }) => seconds !== undefined);
    const seconds = sum(timed.map((own) => own.seconds!));
    if (!seconds) return { reason: NO_TIMES, evidence: [] };

    const evidence = timed.map(({ sentence }) =>
      evidenceIn(sentence, [], sentence.unit.tokens.filter(isWholeWord).length),
    );
    const words = totalOf(evidence);
    const part = timed.length < all.length ? ", in the part that has times" : "";
    return {
      value: (60 * words) / seconds,
      basis: `${counted(words, "word")} in ${clockTime(seconds)}${part}`,
      evidence,
    };
  },
  interval(rate, evidence, all) {
    const minutes = all.flatMap(({ seconds }) => (seconds === undefined ? [] : seconds / 60));
    return aroundMean(
      rate,
      evidence.map((own, at) => ({ ...own, outOf: minutes[at] })),
    );
  },
});

/** The silence before each of the transcript's utterances, where a time or one of SALT's pause lines gives it. */
function silencesOf({ transcript }: Talk): Map<number, number | undefined> {
  const { utterances } = transcript;
  const silences = new Map(marksIn(transcript, "pause").map(({ before, seconds }) => [before, seconds]));
  const gaps = utterances.map((utterance, index) => silenceBetween(utterances[index - 1], utterance));
  // Bullets that were tapped in while listening each begin where the last one ended, and so show no silence.
  const abutting = utterances.filter(({ time }, index) => time && time[0] === utterances[index - 1]?.time?.[1]);
  if (2 * abutting.length > gaps.filter((gap) => gap !== undefined).length) return silences;
  for (const [index, gap] of gaps.entries()) if (gap !== undefined && !silences.has(index)) silences.set(index, gap);
  return silences;
}

/** The length of each pause inside an utterance: those that are marked, or else the gaps between timed words. */
function pausesInside({ unit: { tokens } }: Sentence): (number | undefined)[] {
  const marked = tokens.filter(({ kind }) => kind === "pause").map(({ text }) => secondsIn(text));
  if (marked.length) return marked;
  const timed = tokens.filter(({ time }) => time);
  return timed.map((token, at) => silenceBetween(timed[at - 1], token)).filter((gap) => gap! >= SHORTEST_PAUSE);
}

export const pauses = defineMeasure({
  name: "pauses",
  area: "Fluency",
  label: "Pauses",
  meaning: "Silences inside the speaker's own utterances and turns",
  decimals: 0,
  select: inChosenPart,
  score(sentences, talk) {
    const silences = silencesOf(talk);
    const speakerOf = (index: number): string | undefined => talk.transcript.utterances[index]?.speaker;
    const between = lineStarts(talk)
      .filter(({ line: { index } }) => silences.has(index) && speakerOf(index - 1) === speakerOf(index))
      .map((sentence) => ({ sentence, seconds: silences.get(sentence.line.index), place: "before it" }))
      .filter(({ seconds = SHORTEST_PAUSE }) => seconds >= SHORTEST_PAUSE);
    const inside = sentences.flatMap((sentence) =>
      pausesInside(sentence).map((seconds) => ({ sentence, seconds, place: "inside it" })),
    );
    const found = [...between, ...inside].sort((one, other) => one.sentence.index - other.sentence.index);
    if (!found.length && !silences.size) return { reason: "The transcript shows no silences.", evidence: [] };

    const evidence = found.map(({ sentence, seconds, place }) => ({
      ...evidenceIn(sentence, [], 1),
      item: `${seconds === undefined ? "untimed" : `${seconds.toFixed(1)} s`}, ${place}`,
    }));
    const lengths = found.flatMap(({ seconds }) => seconds ?? []);
    const total = lengths.length ? `; ${lengths.length} timed, at ${sum(lengths).toFixed(1)} s in all` : "";
    return {
      value: found.length,
      basis: `${inside.length} inside utterances and ${between.length} between${total}`,
      evidence,
    };
  },
});

export const responseTime = defineMeasure({
  name: "response_seconds",
  area: "Fluency",
  label: "Response time, seconds",
  meaning: "The average silence between someone else's question and the answer",
  decimals: 2,
  select(talk): Evidence[] {
    const silences = silencesOf(talk);
    return lineStarts(talk).flatMap((sentence) => {
      const seconds = silences.get(sentence.line.index);
      return sentence.question && seconds !== undefined ? [evidenceIn(sentence, [], seconds)] : [];
    });
  },
  needs: [1, "timed answer"],
  score(evidence, talk) {
    const answers = lineStarts(talk).filter(({ question }) => question).length;
    // A transcriber marks only the long silences, so their mean says nothing of the other answers.
    if (2 * evidence.length < answers)
      return { reason: `There is a time for only ${evidence.length} of the ${answers} answers.`, evidence: [] };
    const basis = `${evidence.length} of ${counted(answers, "answer")}`;
    return { value: totalOf(evidence) / evidence.length, basis, evidence };
  },
  interval: aroundMean,
});

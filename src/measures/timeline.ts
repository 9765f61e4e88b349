import { addCount } from "../statistics/groups.ts";
import type { Token, Transcript, Utterance } from "../transcript/model.ts";
import { statedIn } from "./details.ts";

// What a transcript says about time: bullets, SALT's clock and pause lines, and a stated length. All is in seconds.

/** A clock time or a silence, which stands before the utterance with this index. */
export interface Mark {
  before: number;
  /** Absent for a pause that nobody timed. */
  seconds: number | undefined;
}

/** Reads `1:05`, `:05`, `0:01:05` and CHAT's `(1.5)`. */
export function secondsIn(text: string): number | undefined {
  const clock = /[\d:]*\d(?:\.\d+)?/.exec(text)?.[0];
  return clock?.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** A clock line may be typed as `2` or `2.30`, and nobody marks a sample's time in seconds alone. */
function clockSecondsIn(text: string): number | undefined {
  return secondsIn(/^\d+$/.test(text) ? `${text}:00` : text.replace(/^(\d+)\.(\d\d)$/, "$1:$2"));
}

const REMARK = /^(?:Comment: )?(time|pause)(?: ([\d:.]+))?$/;

/** SALT's clock or pause lines. They are remarks such as `time 1:00`, which they stay in any format. */
export function marksIn({ headers, notes, utterances }: Transcript, kind: "time" | "pause"): Mark[] {
  const remarks = [
    ...[...headers, ...notes].map(({ line, value }) => ({ line, text: value })),
    ...utterances.flatMap(({ line, tiers }) =>
      tiers.flatMap(({ name, text }) => (name === "com" ? text.split("; ").map((own) => ({ line, text: own })) : [])),
    ),
  ].sort((one, other) => one.line - other.line);

  const read = kind === "time" ? clockSecondsIn : secondsIn;
  let before = 0;
  return remarks.flatMap(({ line, text }) => {
    while (before < utterances.length && utterances[before]!.line <= line) before++;
    const [, named, length = ""] = REMARK.exec(text) ?? [];
    return named === kind ? [{ before, seconds: read(length) }] : [];
  });
}

const LENGTH_HEADER = /^(?:(?:sample )?(?:duration|length)|(?:duration|length) of (?:the )?sample|elapsed time)$/i;

const LENGTH_IN_WORDS = /^(\d+(?:\.\d+)?) ?min(?:ute)?s?\.?(?:,? (?:and )?(\d+) ?s(?:ec(?:ond)?s?)?\.?)?$/i;

/** A header such as `Length of sample: 4:35` or `Duration: 4 minutes 35 seconds`. */
function statedLength(transcript: Transcript): number | undefined {
  const stated = statedIn(transcript, LENGTH_HEADER) ?? "";
  const [, minutes, seconds = 0] = LENGTH_IN_WORDS.exec(stated) ?? [];
  if (minutes) return 60 * Number(minutes) + Number(seconds);
  return /^\d+(?::\d\d){1,2}$/.test(stated) ? secondsIn(stated) : undefined;
}

/** Every time that is known, in order, from the best source that the transcript has. */
function timesOf(transcript: Transcript): Mark[] {
  const { utterances } = transcript;
  const bullets = utterances.flatMap(({ time }, index) =>
    (time ?? []).map((milliseconds, isEnd) => ({ before: index + isEnd, seconds: milliseconds / 1000 })),
  );
  if (bullets.length) return bullets;
  const clock = marksIn(transcript, "time").filter(({ seconds }) => seconds !== undefined);
  const length = statedLength(transcript);
  const hasRun = clock.some(({ before }) => before > 0);
  const known = hasRun || !length ? clock : [{ before: utterances.length, seconds: length }];
  // SALT's clock starts at zero unless it says otherwise.
  return known[0]?.before ? [{ before: 0, seconds: 0 }, ...known] : known;
}

/** A clock that goes back has been started again, but bullets go back a little whenever speakers overlap. */
const LONGEST_OVERLAP = 60;

/**
 * The time that each of the wanted utterances took, by its index, with the silence before it. Those between two marks
 * share that time equally, and one that no marks cover is absent.
 */
export function secondsTaken(transcript: Transcript, isWanted: (index: number) => boolean): Map<number, number> {
  const overlap = transcript.utterances.some(({ time }) => time) ? LONGEST_OVERLAP : 0;
  const taken = new Map<number, number>();
  let last: Mark | undefined;
  for (const mark of timesOf(transcript)) {
    const elapsed = last ? mark.seconds! - last.seconds! : -Infinity;
    if (!last || elapsed < -overlap) {
      last = mark;
      continue;
    }
    const from = last.before;
    const inside = Array.from({ length: mark.before - from }, (_, offset) => from + offset);
    if ((inside.length ? inside : [from - 1, from]).every(isWanted)) {
      const sharers = inside.length ? inside : [Math.min(from, transcript.utterances.length - 1)];
      for (const index of sharers) addCount(taken, index, Math.max(elapsed, 0) / sharers.length);
    }
    last = { before: mark.before, seconds: Math.max(mark.seconds!, last.seconds!) };
  }
  return taken;
}

/** The silence between two timed utterances or words. An overlap leaves none. */
export function silenceBetween(one: Utterance | Token | undefined, other: Utterance | Token): number | undefined {
  return one?.time && other.time && Math.max(other.time[0] - one.time[1], 0) / 1000;
}

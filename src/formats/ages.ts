import { DAYS_PER_MONTH, readAge, writeAge } from "../transcript/age.ts";
import type { Header, Participant, Transcript } from "../transcript/model.ts";
import { ageBetween } from "./dates.ts";
import type { Decisions } from "./layout/decisions.ts";
import { diagnose } from "./reading.ts";

export const OLDEST_CHILD_MONTHS = 18 * 12;
const NUMBER_NAMES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen`.split(/\s+/);
const SPELLED_AGE =
  /^(?:(\d+) ?y[a-z]*\.?(?:[,;:]| and| &)? ?)?(?:(\d+) ?m[a-z]*\.?)?(?:(?:[,;]| and)? ?(\d+) ?d[a-z]*\.?)?$/i;

/** Reads an age as people type it: `4;3`, `four years, 3 months`, `4½`, `4 y/o` or `51 months`. `4.3` could mean two things. */
export function readTypedAge(text: string, key = "age"): number | undefined {
  const typed = text
    .slice(0, 80)
    .replace(/\b[a-z]+\b/gi, (word) =>
      NUMBER_NAMES.includes(word.toLowerCase()) ? String(NUMBER_NAMES.indexOf(word.toLowerCase())) : word,
    )
    .replace(/(?<=\d)(?: y[a-z]*)? ?(?:½| 1\/2| and a half)(?: y[a-z]*)?/i, ";6")
    .normalize("NFKC")
    .replace(/(?<=[\da-z])-(?=[a-z])|(?<=[a-z])-(?=\d)/gi, " ")
    .replace(/(?<=\d) ?y[/.]o\b\.?/i, " years")
    .replace(/\(.*\)|\b(?:old|of age|aged?)\b/gi, "")
    .replace(/\s*([;:-]|–)\s*(?=\d)/g, ";")
    .trim();
  const number = /^\d+(?:[.,]\d+)?$/.test(typed) ? Number(typed.replace(",", ".")) : undefined;
  if (number !== undefined && /days/i.test(key)) return number / DAYS_PER_MONTH;
  if (number !== undefined && /months|\bmos?\b/i.test(key) && !/y/i.test(key)) return number;
  const [, years, months, days = 0] = SPELLED_AGE.exec(typed) ?? [];
  const [, wholeYears, oddMonths] = /^(\d+);(\d+)/.exec(typed) ?? [];
  // Nobody is four years and 52 months old.
  if (Number(years ?? wholeYears) && Number(months ?? oddMonths) > 11) return undefined;
  if (years ?? months)
    return Number(years ?? 0) * 12 + Number(months ?? 0) + Math.min(Number(days), 30) / DAYS_PER_MONTH;
  return readAge(typed.replace(/ ?(?:years?|yrs?|yo)?\.?$/i, ""));
}

/** Gives a speaker the age that the file states, unless it could mean two things or the file states several. */
export function applyAges(transcript: Transcript, speaker: Participant, stated: Header[]): void {
  const months = stated.map(({ name, value }) => {
    const age = readTypedAge(value, name);
    // A child of "36" is probably in months.
    const isChild = /^c(?:h|hi|hild)?$/i.test(speaker.code);
    return isChild && /^\d+$/.test(value) && age! > OLDEST_CHILD_MONTHS ? undefined : age;
  });
  const age = months.find((own) => own !== undefined);
  const rival = stated[months.findIndex((own) => Math.abs(own! - age!) >= 1)];
  if (rival) {
    const cause = "The file gives this speaker more than one age, so none was used.";
    diagnose(transcript, "warning", rival.line, cause, "Put each sample in a file of its own.");
  } else if (age !== undefined) speaker.ageMonths ??= age;
  else if (stated[0]) {
    const cause = `The age "${stated[0].value.slice(0, 40)}" is unclear, so it was not used.`;
    diagnose(transcript, "warning", stated[0].line, cause, "Write it as years;months, such as 4;3.");
  }
}

/** An age is only what a score is compared by, so dates that could mean two ages cost the comparison and no more. */
export function ageFromDates(
  birth: Header,
  date: Header,
  transcript: Transcript,
  decisions: Decisions,
): number | undefined {
  const monthFirst = ageBetween(birth.value, date.value, "month-first");
  const dayFirst = ageBetween(birth.value, date.value, "day-first");
  if (monthFirst === dayFirst) return monthFirst;
  const isPlain = monthFirst === undefined || dayFirst === undefined;
  // SALT's dates are month first unless its language setting says otherwise. Typed dates have no such rule.
  const isSalt = transcript.notation === "salt";
  if (!isPlain && !decisions.chosen("dates")) {
    const cause = `These dates give the age ${writeAge(monthFirst)} if the month is first and ${writeAge(dayFirst)} if the day is, so ${isSalt ? "the first" : "neither"} was used.`;
    const remedy = "State the age too, or give --layout dates=month-first or --layout dates=day-first.";
    diagnose(transcript, "warning", birth.line, cause, remedy);
    if (!isSalt) {
      decisions.decide("dates", { subject: "Dates", value: "unknown" });
      return undefined;
    }
  }
  const order = decisions.decide("dates", {
    subject: "Dates",
    value: monthFirst === undefined ? "day-first" : "month-first",
  });
  return order === "month-first" ? monthFirst : order === "day-first" ? dayFirst : undefined;
}

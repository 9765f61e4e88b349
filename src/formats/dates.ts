import { DAYS_PER_MONTH } from "../transcript/age.ts";

const MONTH_NAMES = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

export const DATE_ORDERS = ["month-first", "day-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

interface Day {
  year: number;
  month: number;
  day: number;
}

/** Reads `2021-03-30`, `30 March 2021`, `March 30th, 2021`, or `3/30/21` in the given order. */
function readDate(text: string, order: DateOrder): Day | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const named = MONTH_NAMES.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  if (numbers.length !== (named ? 2 : 3)) return undefined;
  const year = (/^\D*\d{4}/.test(text) ? numbers.shift() : numbers.pop())!;
  const dayFirst = order === "day-first" && !/^\d{4}/.test(text);
  const [month = 0, day = 0] = named ? [named, ...numbers] : dayFirst ? numbers.reverse() : numbers;
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? { year, month, day } : undefined;
}

const FAR_FUTURE = "2060-01-01";

/** How many months a date is before one fixed day. That is enough to put dates in order, and to set them side by side. */
export const monthsBack = (date: string, order: DateOrder): number | undefined => ageBetween(date, FAR_FUTURE, order);

/** The age in months on a date, where both dates make sense in the given order. */
export function ageBetween(birth: string, date: string, order: DateOrder): number | undefined {
  const [from, to] = [readDate(birth, order), readDate(date, order)];
  if (!from || !to) return undefined;
  // A two-digit year is in whichever century makes the speaker under a hundred.
  const years =
    from.year < 100 || to.year < 100 ? ((to.year % 100) - (from.year % 100) + 100) % 100 : to.year - from.year;
  const months = years * 12 + to.month - from.month + (to.day - from.day) / DAYS_PER_MONTH;
  return months >= 0 && months < 1500 ? months : undefined;
}

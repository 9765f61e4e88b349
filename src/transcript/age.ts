export const DAYS_PER_MONTH = 365.25 / 12;

/** Reads `3;`, `3;4`, `3;04.15`, `3;4;15`, `3-4` or `3:4` as months. */
export function readAge(text: string): number | undefined {
  const match = /^(\d{1,3})(?:[;:-](?:(\d{1,2})(?:[.;:-](\d{1,2})?)?)?)?$/.exec(text.trim());
  if (!match) return undefined;
  const [, years = 0, months = 0, days = 0] = match;
  return Number(years) * 12 + Number(months) + Number(days) / DAYS_PER_MONTH;
}

/** Writes months as CHAT does: `3;04.15`. */
export function writeAge(ageMonths: number): string {
  const months = Math.floor(ageMonths);
  const days = Math.round((ageMonths - months) * DAYS_PER_MONTH);
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${Math.floor(months / 12)};${pad(months % 12)}.${days ? pad(days) : ""}`;
}

/** Years and whole months, as clinicians write them: `4;2`. */
export function writeShortAge(ageMonths: number): string {
  const months = Math.floor(ageMonths);
  return `${Math.floor(months / 12)};${months % 12}`;
}

import { withoutFolders } from "../../formats/file-names.ts";
import { SCORE_NAMES, SCORES, type Measurement, type ScoreName, type Standing } from "../../measures/index.ts";
import { givenNameFirst } from "../../measures/sample/speaker.ts";
import { counted } from "../../measures/score.ts";
import { writeShortAge } from "../../transcript/age.ts";

export const figure = (name: ScoreName, value: number): string => value.toFixed(SCORES[name].decimals);

/** A score's value, or a dash. */
export function valueOf(name: ScoreName, { scores }: Pick<Measurement, "scores">): string {
  const { value } = scores[name];
  return value === undefined ? "–" : figure(name, value);
}

export const range = (name: ScoreName, ends: [number, number] | undefined): string =>
  ends ? `${figure(name, ends[0])}–${figure(name, ends[1])}` : "";

/** With a true minus sign, and none on zero. */
export function signed(value: number, decimals = 1): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** No group is large enough to tell the 0.1st percentile from the 0.5th. */
export function percentileText(percentile: number): string {
  return percentile < 1 ? "<1" : percentile > 99 ? ">99" : percentile.toFixed(0);
}

const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

/** `at the 6th percentile` */
export function atPercentile(percentile: number): string {
  if (percentile < 1) return "below the 1st percentile";
  if (percentile > 99) return "above the 99th percentile";
  const rank = Math.round(percentile);
  return `at the ${rank}${ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)]} percentile`;
}

export { writeShortAge as shortAge };

export function longAge(ageMonths: number): string {
  const [years, months] = [Math.floor(ageMonths / 12), Math.floor(ageMonths) % 12];
  return [years && counted(years, "year"), (months || !years) && counted(months, "month")].filter(Boolean).join(" ");
}

export type Sentences = (string | false | undefined)[];
/** Those of the sentences that apply, as one paragraph. */
export const inSentences = (sentences: Sentences): string => sentences.filter(Boolean).join(" ");

export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
export const lowerFirst = (text: string): string => text.replace(/^./, (first) => first.toLowerCase());
export const upperFirst = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

/** A report may be passed on, and the folders above a file can name a clinic, a class or a diagnosis. */
export const fileName = ({ file }: Pick<Measurement, "file">): string => withoutFolders(file);

export const fullName = ({ child }: Measurement): string | undefined => child?.replaceAll("_", " ");

/** What a sentence calls the speaker. `Ruiz, Maya` is Maya. */
export function firstName({ child, ageMonths = Infinity }: Measurement): string {
  const given = givenNameFirst(child ?? "").split(" ")[0];
  if (given) return upperFirst(given);
  return ageMonths < 18 * 12 ? "the child" : "the speaker";
}

/** What a heading calls the sample. */
export function titleOf(measurement: Measurement): string {
  const { ageMonths } = measurement;
  return `${fullName(measurement) ?? fileName(measurement)}${ageMonths === undefined ? "" : `, ${writeShortAge(ageMonths)}`}`;
}

/** The label of a score, which may name the form that was chosen. */
export function labelOf(name: ScoreName, { settings }: Pick<Measurement, "settings">): string {
  const { label } = SCORES[name];
  return typeof label === "string" ? label : label(settings);
}

/** CLAN's form is the 50-utterance form, so the two rows would be one score twice. */
export function shownScores({ settings }: Pick<Measurement, "settings">): ScoreName[] {
  return SCORE_NAMES.filter((name) => name !== "ipsyn_50" || settings.ipsynForm !== "clan");
}

/** A child whose MLU is under two words has hardly begun on grammar. */
export const isAtSingleWords = ({ scores }: Measurement): boolean => scores.mlu_words.value! < 2;

/** The main scores that the sample supports and that suit the speaker's age. */
export function headlineScores(measurement: Measurement): ScoreName[] {
  const { scores, comparison, ageMonths = 0 } = measurement;
  return shownScores(measurement).filter((name) => {
    const { headline, suitsUpTo = Infinity } = SCORES[name];
    if (name === "subordination_index" && isAtSingleWords(measurement)) return false;
    const outranked = name === "ipsyn_50" && scores.ipsyn.value !== undefined;
    return (
      (headline || comparison?.parts.includes(name)) &&
      ageMonths < 12 * (suitsUpTo + 1) &&
      scores[name].value !== undefined &&
      !outranked
    );
  });
}

export const MLU_RULE_LABELS = {
  brown: "Brown's",
  clan: "CLAN's (2025)",
  "clan-2024": "CLAN's (2024)",
  salt: "SALT's",
};
export const DIALECT_LABELS = { mainstream: "Mainstream English", aae: "African American English" };

/** A group is scored by Brown's rule and the revised IPSyn, so a figure by another rule has no standing beside it. */
export function standingOf(
  name: ScoreName,
  { comparison, scores }: Pick<Measurement, "comparison" | "scores">,
): Standing | undefined {
  const standing = comparison?.standings[name];
  return standing?.value === scores[name].value ? standing : undefined;
}

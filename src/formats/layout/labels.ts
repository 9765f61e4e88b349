import { memoised } from "../../models/cache.ts";
import { keyOf, roleOf } from "../speakers.ts";
import type { Line } from "../reading.ts";
import { Decisions, doubtAbout, quoted } from "./decisions.ts";
import { candidatesIn, STYLES, type LabelCandidate, type StyleName } from "./label-styles.ts";
import type { TypedLine } from "./lines.ts";
import { isFormal } from "./names.ts";
import { readStamp, STAMP } from "./times.ts";
import type { ValueOf } from "./topics.ts";

const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
/** In these styles a line of talk has no label of its own, so whatever looks like one there was said. */
const ON_A_LINE_ABOVE: StyleName[] = ["heading", "above"];
/** A label whose colon was missed: `Child; go`, `Child- go`, `Child. Go` or `C go`. */
const SLIPPED_LABEL = /^((?:(?:Mrs?|Ms|Dr)\.? )?\p{Lu}\p{L}{0,14})(?: ?[;.–—-]\s+|\s+(?=\p{Lu})|(?<=^\p{Lu}+)\s+)/u;
const OPENS_A_SENTENCE = /^(?:He|She|It|We|They|The|And|What|Where|Yes|No|Yeah|Can|Do|So)\b/;
const FEWEST_IN_A_SECOND_STYLE = 4;
const LEADING_STAMP = new RegExp(String.raw`^${STAMP}(?:\s+|$)`);

/** The labels of a caption's lines or a table's cells, which have no margins or notes. */
export function labelLines(lines: Line[], decisions = new Decisions()): TypedLine[] {
  const typed = lines.map(({ text, line }): TypedLine => ({ text: text.trim(), whole: text.trim(), line }));
  addLabels(
    typed.filter(({ whole }) => whole),
    decisions,
    ["colon", "brackets", "dash", "space"],
  );
  return typed;
}

/** Finds the style of label that fits the lines best, gives each line its label, and returns the style. */
export function addLabels(lines: TypedLine[], decisions: Decisions, styles = STYLE_NAMES): ValueOf<"labels"> {
  const chosenFor = memoised((label) => decisions.chosen("label", [label, keyOf(label)]) ?? "");
  const isNamed = (label: string): boolean => ["speaker", "note"].includes(chosenFor(label));
  const found = new Map(styles.map((style) => [style, candidatesIn(style, lines, isNamed)]));
  const credible = new Map(styles.map((style) => [style, STYLES[style].credible(found.get(style)!, lines)]));
  const weight = (style: StyleName): number => credible.get(style)!.length * (ON_A_LINE_ABOVE.includes(style) ? 2 : 1);
  const best = styles.reduce((one, other) => (weight(other) > weight(one) ? other : one));

  const suspect = weight(best) ? undefined : styles.find((own) => mayBeLabels(own, found.get(own)!, lines));
  const example = suspect && recurring(found.get(suspect)!)[0]!;
  const question =
    example && doubtAbout(`Is ${quoted(example.label)} a speaker's label here?`, [suspect, "none"], example.line.line);
  const style = decisions.decide("labels", { subject: "Labels", value: weight(best) ? best : "none", question });
  if (style === "none") return style;

  const own = found.get(style) ?? [];
  const accepted = [
    ...inOtherStyles(style, credible),
    ...(credible.get(style)?.length ? credible.get(style)! : recurring(own)),
    ...own.filter(({ label }) => isNamed(label)),
  ];
  const accept = ({ line, label, talk, stamp }: LabelCandidate): void => {
    if (chosenFor(label) !== "talk") Object.assign(line, { label, text: talk }, stamp && { stamp: readStamp(stamp) });
  };
  accepted.forEach(accept);
  if (!ON_A_LINE_ABOVE.includes(style)) {
    const isOpen = ({ label, whole }: TypedLine): boolean =>
      !label && chosenFor(whole.split(/\P{L}/u, 1)[0]!) !== "talk";
    mendSlips(lines.filter(isOpen), labelsOf(lines));
    // A court's record has `Q.` and `A.` beside names with colons.
    const rest = lines.filter(isOpen);
    const second = STYLES.space.credible(candidatesIn("space", rest, isNamed), rest);
    if (second.length >= FEWEST_IN_A_SECOND_STYLE) second.forEach(accept);
  }
  takeStampsAfterLabels(lines);
  dropTurnNumbers(lines);
  return style;
}

/** A file may mix styles. A colon is plain enough beside any label on the same line, and a name with a time anywhere. */
function inOtherStyles(style: StyleName, credible: Map<StyleName, LabelCandidate[]>): LabelCandidate[] {
  const byColon = (credible.get("colon") ?? []).filter(({ stamp }) => stamp || !ON_A_LINE_ABOVE.includes(style));
  const headings = (credible.get("heading") ?? []).filter(({ stamp, shape }) => stamp && shape !== "phrase");
  const taken = new Set(byColon.map(({ line }) => line));
  return [...byColon, ...headings.filter(({ line }) => !taken.has(line))];
}

const recurring = (found: LabelCandidate[]): LabelCandidate[] =>
  found.filter(({ shape, uses }) => shape === "code" || (shape === "name" && uses > 1));

/** A few names that begin nearly every line, or every other one, may be labels with nothing to show it. */
function mayBeLabels(style: StyleName, found: LabelCandidate[], lines: TypedLine[]): boolean {
  const named = recurring(found).filter(
    ({ label, uses }) => uses > 1 && !/^(?:I|A|He|She|It|We|They|The|Me|My)$/.test(label),
  );
  const labels = new Set(named.map(({ label }) => label)).size;
  return labels > 1 && labels < 5 && named.length >= lines.length * (style === "above" ? 0.4 : 0.9);
}

export const labelsOf = (lines: TypedLine[]): Set<string> =>
  new Set(lines.flatMap(({ label }) => (label ? keyOf(label) : [])));

function mendSlips(unlabelled: TypedLine[], known: Set<string>): void {
  for (const line of unlabelled) {
    const [prefix, label] = SLIPPED_LABEL.exec(line.whole) ?? [];
    if (!label) continue;
    const text = line.whole.slice(prefix!.length);
    // `Mom. Look!` is talk, and `Kai He ran` is not. Otherwise it takes a label that nobody would say.
    const runsIn =
      prefix === `${label} ` && !/^(?:Mother|Father)$/.test(roleOf(label) ?? "") && OPENS_A_SENTENCE.test(text);
    const isLabel = known.has(keyOf(label))
      ? isFormal(label) || /^[B-HJ-WYZ]$/.test(label) || runsIn
      : isFormal(label) && label.length < 4 && !/^. is for /.test(line.whole);
    if (isLabel) Object.assign(line, { label, text });
  }
}

/** `C: 5:30` answers a question, unless most turns begin with a time. */
function takeStampsAfterLabels(lines: TypedLine[]): void {
  const turns = lines.filter(({ label, text }) => label && text);
  const stamped = turns.filter(({ text }) => LEADING_STAMP.test(text));
  if (stamped.length < 2 || stamped.length < 0.8 * turns.length) return;
  for (const line of stamped) {
    const [stamp] = LEADING_STAMP.exec(line.text)!;
    Object.assign(line, { stamp: readStamp(stamp), text: line.text.slice(stamp.length) });
  }
}

/** In `C1`, `E1`, `C2`, `C3`, where no label comes twice, the numbers count turns and not people. */
function dropTurnNumbers(lines: TypedLine[]): void {
  const numbered = lines.filter(({ label }) => label && /^\p{L}+ ?\d+$|^\w+[A-Z_]\d{3,}$/u.test(label));
  // A class may have a few students who each speak once.
  const allAre = (pattern: RegExp): boolean => numbered.every(({ label }) => pattern.test(label!));
  const fewest = allAre(/_[A-Z]?\d{3,}$/) ? 2 : allAre(/^[CE]\d/) ? 4 : 30;
  if (numbered.length < fewest || labelsOf(numbered).size < 0.9 * numbered.length) return;
  for (const line of numbered) line.label = line.label!.replace(/[ _]?\d+$/, "");
}

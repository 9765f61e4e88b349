import { InputError } from "../../transcript/diagnostics.ts";
import type { LayoutChoices } from "../../transcript/layout.ts";
import type { Transcript } from "../../transcript/model.ts";
import { Decisions } from "../layout/decisions.ts";
import { emptyTranscript } from "../reading.ts";
import { FACTS_NAME, readFacts } from "./facts.ts";
import type { Annotation, AnnotationTier } from "./model.ts";
import { transcriptOfTiers } from "./read.ts";
import { tiersOfTranscript } from "./write.ts";

/**
 * Praat reads only quoted texts, free-standing numbers and flags such as `<exists>`. All else is a comment, so the
 * long form and the short one are the same format.
 */
const VALUE = /"([^"]*(?:""[^"]*)*)"|!.*|(?<![^\s=])([-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d+)?)(?!\S)|<absent>/gi;
const LATEST_SECOND = 1e9;

class Values {
  readonly #source: string;
  readonly #matches: Iterator<RegExpExecArray, undefined>;
  #current: RegExpExecArray | undefined;

  constructor(source: string) {
    this.#source = source;
    this.#matches = source.matchAll(VALUE);
    this.#advance();
  }

  get atEnd(): boolean {
    return !this.#current;
  }

  get atNumber(): boolean {
    return this.#current?.[2] !== undefined;
  }

  text(what: string): string {
    return this.#take(1, what).replaceAll('""', '"');
  }

  number(what: string): number {
    return Number(this.#take(2, what).replace(",", "."));
  }

  milliseconds(): number {
    return Math.round(Math.min(Math.max(this.number("a time"), 0), LATEST_SECOND) * 1000);
  }

  #take(group: number, what: string): string {
    const value = this.#current?.[group];
    if (value === undefined) {
      const line = this.#source.slice(0, this.#current?.index).split(/\r\n|\r|\n/).length;
      const cause = this.atEnd ? `The TextGrid ends where ${what} should be.` : `The TextGrid needs ${what} here.`;
      throw new InputError(cause, "Open it in Praat, and save it again as a text file.", line);
    }
    this.#advance();
    return value;
  }

  #advance(): void {
    do this.#current = this.#matches.next().value;
    while (this.#current && this.#current[1] === undefined && this.#current[2] === undefined);
  }
}

/** Reads a TextGrid in Praat's long, short or chronological form. */
export function readPraat(
  source: string,
  name = "transcript",
  { layout }: { layout?: LayoutChoices } = {},
): Transcript {
  const isChronological = /^\W*Praat chronological TextGrid/.test(source);
  if (!isChronological && !/^[^]{0,80}ooTextFile[^]{0,80}"TextGrid/.test(source)) {
    throw new InputError("The file is not a TextGrid in text.", 'In Praat, choose "Save as text file".');
  }
  const values = new Values(source);
  while (!values.atNumber) values.text("its start");
  values.number("its start");
  values.number("its end");
  const count = values.atEnd ? 0 : values.number("the number of tiers");
  const tiers = isChronological ? chronologicalTiers(values, count) : tiersInTurn(values, count);
  const isFacts = ({ name: own }: AnnotationTier): boolean => own === FACTS_NAME;
  const facts = readFacts(tiers.find(isFacts)?.annotations.find(({ text }) => text.startsWith("{"))?.text);
  return transcriptOfTiers(
    emptyTranscript(name, "praat"),
    { tiers: tiers.filter((own) => !isFacts(own)), facts },
    new Decisions(layout),
  );
}

/** Scripts often leave a count stale, so a tier runs for as long as times follow. */
function tiersInTurn(values: Values, count: number): AnnotationTier[] {
  const tiers: AnnotationTier[] = [];
  while (!values.atEnd || tiers.length < count) {
    const tier = readHeading(values);
    const size = values.number("the number of intervals");
    while (values.atNumber || (values.atEnd && tier.annotations.length < size)) readAnnotation(values, tier);
    tiers.push(tier);
  }
  return tiers;
}

function chronologicalTiers(values: Values, count: number): AnnotationTier[] {
  const tiers: AnnotationTier[] = [];
  while (tiers.length < count) tiers.push(readHeading(values));
  while (!values.atEnd) {
    const tier = tiers[values.number("a tier's number") - 1];
    if (!tier) throw new InputError("An interval is on a tier that the TextGrid lacks.", "Save it again in Praat.");
    readAnnotation(values, tier);
  }
  return tiers;
}

function readHeading(values: Values): AnnotationTier {
  const isCoded = values.text("a tier's class") !== "IntervalTier";
  const name = values.text("a tier's name").trim();
  values.number("a tier's start");
  values.number("a tier's end");
  return { name, isCoded, annotations: [] };
}

function readAnnotation(values: Values, { isCoded, annotations }: AnnotationTier): void {
  const start = values.milliseconds();
  const end = isCoded ? start : Math.max(start, values.milliseconds());
  annotations.push({ time: [start, end], text: values.text("a text in quotes") });
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const indented = (lines: string[]): string[] => lines.map((line) => `    ${line}`);
const span = ([start, end]: Annotation["time"]): string[] => [`xmin = ${start / 1000}`, `xmax = ${end / 1000}`];

/** Writes the long form. The last tier holds the transcript's history and speakers. */
export function writePraat(transcript: Transcript): string {
  const { tiers, facts } = tiersOfTranscript(transcript);
  const end = tiers.reduce((latest, { annotations }) => Math.max(latest, annotations.at(-1)?.time[1] ?? 0), 1);
  tiers.push({ name: FACTS_NAME, annotations: [{ text: facts, time: [0, end] }] });
  const lines = [
    'File type = "ooTextFile"',
    'Object class = "TextGrid"',
    "",
    ...span([0, end]),
    "tiers? <exists>",
    `size = ${tiers.length}`,
    "item []:",
    ...indented(tiers.flatMap((tier, index) => [`item [${index + 1}]:`, ...indented(tierLines(tier, end))])),
  ];
  // Praat ends each line of values with a space, and some readers count on it.
  return lines.map((line) => (/^ *(?:[a-z]|tiers\?).* [=<]/.test(line) ? `${line} \n` : `${line}\n`)).join("");
}

/** A tier's intervals must cover all of its time. */
function tierLines({ name, annotations }: AnnotationTier, end: number): string[] {
  const intervals: Annotation[] = [];
  const fillUpTo = (moment: number): void => {
    const from = intervals.at(-1)?.time[1] ?? 0;
    if (from < moment) intervals.push({ text: "", time: [from, moment] });
  };
  for (const annotation of annotations) {
    fillUpTo(annotation.time[0]);
    intervals.push(annotation);
  }
  fillUpTo(end);
  return [
    'class = "IntervalTier"',
    `name = ${quoted(name)}`,
    ...span([0, end]),
    `intervals: size = ${intervals.length}`,
    ...intervals.flatMap(({ text, time }, index) => [
      `intervals [${index + 1}]:`,
      ...indented([...span(time), `text = ${quoted(text)}`]),
    ]),
  ];
}

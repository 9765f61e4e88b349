import { markup, type Fragment, type Html } from "../../formats/markup.ts";
import { MASTERY_PERCENT } from "../../measures/baselines.ts";
import { BROWN_MORPHEMES } from "../../measures/index.ts";
import { counted, LEAST_FOR_RATE } from "../../measures/score.ts";
import { bySpeaker, growthFigure, inBands, meanOf, type GrowthName } from "../../query/development/growth.ts";
import {
  agreementWithBrown,
  LEAST_CONTEXTS_POOLED,
  morphemeHistories,
  percentSupplied,
} from "../../query/development/morphemes.ts";
import type { MorphemeHistory } from "../../query/development/morphemes.ts";
import {
  FORM_CLASSES,
  overregularisedPercent,
  sumForms,
  totalOfForms,
} from "../../query/development/overregularisation.ts";
import { recordsOf, type ChildRecord, type DevelopmentSample } from "../../query/development/sample.ts";
import { DEFAULT_BAND_MONTHS } from "../../query/speakers.ts";
import { writeShortAge } from "../../transcript/age.ts";
import { page } from "../page.ts";
import { plot, PLOT_STYLE, type Point, type Scale } from "../plot.ts";
import { DEVELOPMENT_TABLES, formsIn, type DevelopmentChoices, type DevelopmentTable } from "./tables.ts";

const PLOTTED: GrowthName[] = [
  "mlu_morphemes",
  "vocd",
  "clauses_per_utterance",
  "overlap_percent",
  "exact_percent",
  "expanded_percent",
];
const COLOURS = ["var(--accent)", "var(--second)", "#3f7d4e", "#7a4fa3"];
/** Each has its own dashes too, for print and for readers who do not see the colours. */
const DASHES = ["none", "6 3", "2 3", "8 3 2 3"];
const MOST_VERBS = 15;

const STYLE = `${PLOT_STYLE}
.series circle { fill: currentColor; opacity: 0.5; }
.series polyline { fill: none; stroke: currentColor; stroke-width: 2; }
.mastery { stroke: var(--second); stroke-dasharray: 3 3; }
.key svg { margin: 0 0.3rem 0.2rem 0; }
.key span { margin-right: 1.2rem; white-space: nowrap; }
.wide { overflow-x: auto; }
`;

const series = (index: number, content: Fragment): Html =>
  markup`<g class="series" color="${COLOURS[index]}" stroke-dasharray="${DASHES[index]}">${content}</g>`;

const dots = (points: Point[], x: Scale, y: Scale): Html[] =>
  points.map(([age, value]) => markup`<circle cx="${x(age)}" cy="${y(value)}" r="${points.length > 20 ? 2 : 3.5}"/>`);

const line = (points: Point[], x: Scale, y: Scale): Html =>
  markup`<polyline points="${points.map(([age, value]) => `${x(age)},${y(value)}`).join(" ")}"/>`;

/** The first column is text, as are the last so many. */
function table(header: string[], rows: Fragment[][], closingText = 0): Html {
  const kind = (at: number): string => (at > 0 && at < header.length - closingText ? "number" : "text");
  return markup`<div class="wide"><table><thead><tr>${header.map((cell, at) => markup`<th scope="col" class="${kind(at)}">${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell, at) => markup`<td class="${kind(at)}">${cell}</td>`)}</tr>\n`)}</tbody></table></div>`;
}

const percentText = (percent: number | undefined): string => (Number.isFinite(percent) ? percent!.toFixed(1) : "–");

function masteryText({ masteredMonths, rank }: MorphemeHistory): string {
  if (masteredMonths !== undefined) return writeShortAge(masteredMonths);
  return rank === undefined ? "too few contexts" : "not yet";
}

function morphemePlot(history: MorphemeHistory, ages: number[]): Html {
  const { morpheme, samples, masteredMonths } = history;
  const points = samples.map((own): Point => [own.toMonths, percentSupplied(own)]);
  const [first, last] = [ages[0]!, ages.at(-1)!];
  const verdict = masteredMonths === undefined ? masteryText(history) : `mastered at ${masteryText(history)}`;
  return plot({
    title: markup`${BROWN_MORPHEMES[morpheme]} <span>${verdict}</span>`,
    description: `${BROWN_MORPHEMES[morpheme]}, percent supplied by age: ${verdict}.`,
    points: [
      [first, 0],
      [last, 100],
    ],
    marks: (x, y) => [
      markup`<path class="mastery" d="M${x(first)} ${y(MASTERY_PERCENT)}H${x(last)}"/>`,
      series(0, dots(points, x, y)),
      masteredMonths !== undefined &&
        markup`<circle class="child" cx="${x(masteredMonths)}" cy="${y(MASTERY_PERCENT)}" r="5"/>`,
    ],
  });
}

const agesIn = (samples: DevelopmentSample[]): number[] => samples.flatMap(({ ageMonths }) => ageMonths ?? []);

function morphemesSection(
  samples: DevelopmentSample[],
  { contexts = LEAST_CONTEXTS_POOLED }: DevelopmentChoices,
): Html {
  const histories = morphemeHistories(samples, contexts);
  const agreement = agreementWithBrown(histories);
  const rows = histories
    .toSorted((one, other) => (one.rank ?? Number.MAX_VALUE) - (other.rank ?? Number.MAX_VALUE))
    .map((own) => [
      BROWN_MORPHEMES[own.morpheme],
      masteryText(own),
      own.rank ?? "–",
      own.brownRank,
      own.contexts,
      percentText(percentSupplied(own)),
    ]);
  return markup`<h3>Brown's morphemes</h3>
<p>A morpheme is mastered when it is supplied in ${MASTERY_PERCENT}% of the places that call for it, three samples running.
Transcripts are pooled until a sample has ${contexts} such places.
${agreement !== undefined && `The rank correlation with Brown's order is ${agreement.toFixed(2)}.`}</p>
${table(["Morpheme", "Mastered at", "Rank", "Brown's rank", "Contexts", "Supplied, %"], rows)}
<div class="plots">${histories.filter((own) => own.samples.length).map((own) => morphemePlot(own, agesIn(samples)))}</div>
<p class="muted">Each small dot is the percentage supplied in one sample. Omissions that no transcriber marked were found from the
words alone, so a morpheme that only the situation calls for, such as a past tense or a plural, may seem mastered early.</p>`;
}

function overregularisationSection(
  samples: DevelopmentSample[],
  { band = DEFAULT_BAND_MONTHS }: DevelopmentChoices,
): Html {
  const verbs = sumForms(formsIn(samples, "verbs"));
  const total = totalOfForms(verbs);
  const points = [...inBands(samples, band)].flatMap(([from, own]): Point[] => {
    const percent = overregularisedPercent(totalOfForms(formsIn(own, "verbs")));
    return percent === undefined ? [] : [[from + band / 2, percent]];
  });
  const chart =
    points.length > 1 &&
    plot({
      title: "Past tenses overregularised, %",
      description: `The percentage of irregular pasts that are overregularised, in bands of ${counted(band, "month")}.`,
      points: [...points, [points[0]![0], 0]],
      marks: (x, y) => series(0, [line(points, x, y), dots(points, x, y)]),
    });
  const erring = verbs.filter(({ overregularised }) => overregularised);
  const rows = erring
    .slice(0, MOST_VERBS)
    .map((own) => [
      own.lemma,
      own.correct,
      own.overregularised,
      percentText(overregularisedPercent(own)),
      own.said.join(", "),
    ]);
  const apart = FORM_CLASSES.slice(1).flatMap((name) => {
    const errors = sumForms(formsIn(samples, name)).filter(({ overregularised }) => overregularised);
    const said = errors.flatMap((own) => own.said).join(", ");
    return errors.length
      ? markup`<li>${name === "other" ? "Other words" : `In ${name}`}: ${totalOfForms(errors).overregularised} (${said})</li>`
      : [];
  });
  const marked = total.correct + total.overregularised;
  return markup`<h3>Overregularisation</h3>
<p>${marked ? `Of ${counted(marked, "past tense")} of irregular verbs, ${total.overregularised} had a regular ending (${percentText(overregularisedPercent(total))}%).` : "No irregular verb was used in the past tense."}
${erring.length > MOST_VERBS && `These are the first ${MOST_VERBS} of the ${erring.length} verbs that had one.`}</p>
${rows.length > 0 && table(["Verb", "Correct", "Overregularised", "%", "Said"], rows, 1)}
<div class="plots">${chart}</div>
<p>These are counted apart, and are not in the rate:</p>
<ul><li>Bare stems where a past was called for: ${total.bare}</li>${apart}</ul>`;
}

function growthPlot(name: GrowthName, speakers: DevelopmentSample[][], band: number): Html[] {
  const { label, of } = growthFigure(name);
  const pointOf = (samples: DevelopmentSample[]): Point[] => {
    const scored = samples.filter((own) => own.ageMonths !== undefined && of(own) !== undefined);
    return scored.length ? [[meanOf(scored, ({ ageMonths }) => ageMonths)!, meanOf(scored, of)!]] : [];
  };
  const points = speakers.map((samples) => samples.flatMap((own) => pointOf([own])));
  if (!points.flat().length) return [];
  const means = speakers.map((samples) => [...inBands(samples, band).values()].flatMap(pointOf));
  const marks = (x: Scale, y: Scale): Html[] =>
    points.map((own, at) => series(at, [dots(own, x, y), line(means[at]!, x, y)]));
  return [plot({ title: label, description: `${label}, by the child's age.`, points: points.flat(), marks })];
}

/** An adult's few words in passing would give wild figures, and stretch the axis. */
const saysEnough = ({ isChild, scores }: DevelopmentSample): boolean => isChild || scores.utterances! >= LEAST_FOR_RATE;

function growthSection(
  samples: DevelopmentSample[],
  { band = DEFAULT_BAND_MONTHS, measures = PLOTTED }: DevelopmentChoices,
): Html {
  const speakers = [...bySpeaker(samples.filter(saysEnough))].slice(0, COLOURS.length);
  const key = speakers.map(([who], at) => {
    const swatch = markup`<svg width="28" height="6" aria-hidden="true">${series(at, markup`<polyline points="0,3 28,3"/>`)}</svg>`;
    return markup`<span>${swatch}${who.replaceAll("_", " ")}</span> `;
  });
  return markup`<h3>Growth</h3>
<p class="key">${key}</p>
<div class="plots">${measures.flatMap((name) =>
    growthPlot(
      name,
      speakers.map(([, own]) => own),
      band,
    ),
  )}</div>
<p class="muted">Each dot is a transcript, and each line joins the means of bands of ${counted(band, "month")}. An adult is shown where
there are at least ${LEAST_FOR_RATE} utterances. A response is an utterance soon after one by the other party, and an expansion repeats
all of that one's words and adds more. Their percentages are of all the speaker's utterances.</p>`;
}

const SECTIONS = { growth: growthSection, morphemes: morphemesSection, overregularisation: overregularisationSection };

function childSection(
  { child, samples }: ChildRecord,
  tables: readonly DevelopmentTable[],
  choices: DevelopmentChoices,
): Html {
  const own = samples.filter(({ isChild }) => isChild);
  const ages = agesIn(own);
  const span = ages.length > 0 && `, from ${writeShortAge(ages[0]!)} to ${writeShortAge(ages.at(-1)!)}`;
  const undated = own.length - ages.length;
  return markup`<section><h2>${child.replaceAll("_", " ")}</h2>
<p>${counted(own.length, "transcript")}${span}. ${undated > 0 && `The plots leave out ${counted(undated, "transcript")} with no age.`}</p>
${tables.map((name) => SECTIONS[name](samples, choices))}</section>`;
}

/** A page of plots for each child. */
export function developmentPage(
  samples: DevelopmentSample[],
  choices: DevelopmentChoices = {},
  tables: readonly DevelopmentTable[] = DEVELOPMENT_TABLES,
): string {
  const sections = recordsOf(samples).map((record) => childSection(record, tables, choices));
  return page("Development", markup`<h1>Development</h1>${sections}`, STYLE);
}

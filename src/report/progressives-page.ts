import { AUXILIARY_REALISATIONS } from "../progressives/coding.ts";
import type { ProgressiveFit } from "../progressives/fit.ts";
import type { CodedProgressive } from "../progressives/progressives.ts";
import { withoutFolders } from "../formats/file-names.ts";
import { markup, type Html } from "../formats/markup.ts";
import { groupBy } from "../statistics/groups.ts";
import { page } from "./page.ts";
import { accuracyCells, count, FIT_HEADINGS, fitSummary, percent, termCells } from "./progressives-fit.ts";
import { coefficientPlot } from "./progressives-plot.ts";

/** Full, contracted and zero auxiliaries in Tables 1 and 3 of Caines and Buttery (2010). */
const PUBLISHED = {
  spokenQuestions: [3498, 95, 1330],
  writtenQuestions: [3220, 27, 187],
  spokenAll: [38_015, 51_295, 3943],
};
/** Where each age band starts, in months: half-years while auxiliaries are being learnt, then the BNC's groups. */
const AGE_BANDS = [0, 24, 30, 36, 42, 48, 60, 72, 120, 180, 300, 420, 540, 720];
const MOST_SPEAKERS_UNFOLDED = 25;

const STYLE = ".wide { overflow-x: auto; } tbody th { font-weight: normal; } summary { cursor: pointer; }";

/** A report on a corpus's progressives, beside the published figures. */
export function progressivesPage(progressives: readonly CodedProgressive[], fit: ProgressiveFit): string {
  const questions = progressives.filter(({ person, interrogative }) => person === 2 && interrogative);
  const body = markup`<h1>Progressives and zero auxiliaries</h1>
<p>${fitSummary(fit)} A zero auxiliary is an omitted <i>be</i> or <i>have</i>, as in <i>you talking to me?</i> It is
normal in conversation, and part of the grammar of African American English and other varieties.</p>
<p class="muted">Published figures are from Caines and Buttery (2010), on the British National Corpus (BNC).</p>
<h2>All progressives (the paper's Table 3)</h2>
${countsTable("Corpus", [
  ["These transcripts", tally(progressives)],
  ["Spoken BNC, published", PUBLISHED.spokenAll],
])}
<h2>Second-person questions (the paper's Table 1)</h2>
${countsTable("Corpus", [
  ["These transcripts", tally(questions)],
  ["Spoken BNC, published", PUBLISHED.spokenQuestions],
  ["Written BNC, published", PUBLISHED.writtenQuestions],
])}
<h2>The regression (the paper's Table 4)</h2>
${fit.notes.map((note) => markup`<p>${note}</p>`)}
${fit.terms.length > 0 && regression(fit)}
<h2>Rates by age</h2>
${byAge(progressives)}
<h2>Rates by speaker</h2>
${bySpeaker(progressives)}`;
  return page("Progressives and zero auxiliaries", body, STYLE);
}

function table(headings: string[], rows: string[][]): Html {
  const [first, ...others] = headings;
  return markup`<div class="wide"><table>
<thead><tr><th scope="col">${first}</th>${others.map((own) => markup`<th scope="col" class="number">${own}</th>`)}</tr></thead>
<tbody>
${rows.map(([label, ...cells]) => markup`<tr><th scope="row">${label}</th>${cells.map((cell) => markup`<td class="number">${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

function tally(progressives: readonly CodedProgressive[]): number[] {
  return AUXILIARY_REALISATIONS.map((kind) => progressives.filter(({ auxiliary }) => auxiliary === kind).length);
}

function countsTable(heading: string, groups: [label: string, counts: number[]][]): Html {
  const rows = groups.map(([label, counts]) => {
    const total = counts.reduce((sum, own) => sum + own);
    return [label, ...counts.map(count), count(total), total ? percent(counts.at(-1)! / total) : ""];
  });
  return table([heading, "Full", "Contracted", "Zero", "Total", "Zero rate"], rows);
}

function regression(fit: ProgressiveFit): Html {
  return markup`${table(FIT_HEADINGS, fit.terms.map(termCells))}
<figure>${coefficientPlot(fit.terms)}
<figcaption>A positive coefficient favours a zero auxiliary. Intervals are clustered by speaker where there are several.</figcaption></figure>
${table(["Zero or overt", "Accuracy"], accuracyCells(fit))}`;
}

function byAge(progressives: readonly CodedProgressive[]): Html {
  const bandOf = ({ speaker: { ageMonths } }: CodedProgressive): number =>
    ageMonths === undefined ? AGE_BANDS.length : AGE_BANDS.findLastIndex((start) => start <= ageMonths);
  const bands = [...groupBy(progressives, bandOf)].sort(([one], [other]) => one - other);
  if (bands.every(([band]) => band === AGE_BANDS.length))
    return markup`<p>No speaker of a progressive has an age on record.</p>`;
  return countsTable(
    "Age",
    bands.map(([band, members]) => [bandLabel(band), tally(members)]),
  );
}

function bandLabel(band: number): string {
  const [start, end] = [AGE_BANDS[band], AGE_BANDS[band + 1]];
  if (start === undefined) return "Not recorded";
  if (end === undefined) return `${start / 12} and over`;
  if (!start) return `Under ${end / 12}`;
  const age = (months: number): string => `${Math.floor(months / 12)}${end - start <= 12 ? `;${months % 12}` : ""}`;
  return `${age(start)} to ${age(end - 1)}`;
}

/** A speaker with no name is labelled by her file, as `MOT (corpus/a.cha)` or by the path alone. */
function withoutPath(label: string): string {
  const [, code = "", place = label] = /^([^(/\\]* \()(.*\))$/s.exec(label) ?? [];
  return code + withoutFolders(place);
}

function bySpeaker(progressives: readonly CodedProgressive[]): Html {
  const rows = [...groupBy(progressives, ({ speakerLabel }) => speakerLabel)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([label, members]): [string, number[]] => [withoutPath(label), tally(members)]);
  const rest = rows.slice(MOST_SPEAKERS_UNFOLDED);
  return markup`${countsTable("Speaker", rows.slice(0, MOST_SPEAKERS_UNFOLDED))}
${rest.length > 0 && markup`<details><summary>${count(rest.length)} more, with fewer progressives</summary>${countsTable("Speaker", rest)}</details>`}`;
}

// The HTML report of `utterly acts`.
import { sum } from "simple-statistics";
import type { ComparisonTable, GroupComparison, IntentionGroup } from "../dialogue/comparison.ts";
import { actsOf, expertiseOf, type LabelledDialogue } from "../dialogue/dialogues.ts";
import { countIntentions, type IntentionMatrix } from "../dialogue/matrix.ts";
import { ACT_NAMES, type ActScheme } from "../dialogue/schemes.ts";
import { withoutFolders } from "../formats/file-names.ts";
import { markup, type Fragment, type Html } from "../formats/markup.ts";
import { intentionGraphSvg } from "./intentions-graph.ts";
import { page } from "./page.ts";

const MOST_MATRIX_COLUMNS = 14;
const MOST_COMPARED_ROWS = 20;
const SIGNIFICANT = 0.05;

const STYLE = `.scroll { overflow-x: auto; } .matrix td, .matrix th { padding: 0.25rem 0.45rem; } th .muted { font-weight: 400; } .found { font-weight: 700; }`;

const number = (value: Fragment): Html => markup`<td class="number">${value}</td>`;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const pValue = (p: number): string => (p < 0.001 ? "<.001" : p.toFixed(3).replace(/^0/, ""));
const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The first `words` columns hold text, and the rest numbers. */
function table(headings: string[], words: number, rows: Fragment[], kind = ""): Html {
  const cells = headings.map(
    (heading, index) => markup`<th scope="col" class="${index >= words && "number"}">${heading}</th>`,
  );
  return markup`<div class="scroll" tabindex="0"><table class="${kind}"><thead><tr>${cells}</tr></thead><tbody>
${rows.map((row) => markup`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

function matrixTables({ labels, totals, pairs }: IntentionMatrix, scheme: ActScheme): Html {
  const order = labels.map((_, index) => index).sort((a, b) => totals[b]! - totals[a]!);
  const shown = order.slice(0, MOST_MATRIX_COLUMNS);
  const most = Math.max(1, ...pairs.flat());
  const cell = (count: number): Html =>
    markup`<td class="number" style="background: rgb(31 95 139 / ${(0.4 * Math.sqrt(count / most)).toFixed(2)})">${count || ""}</td>`;
  const matrixRows = shown.map((from) => [
    markup`<th scope="row">${labels[from]}</th>`,
    shown.map((to) => cell(pairs[from]![to]!)),
  ]);
  const total = sum(totals);
  const frequencyRows = order.map((index) => [
    markup`<th scope="row">${labels[index]}</th><td>${ACT_NAMES[scheme].get(labels[index]!)}</td>`,
    number(totals[index]),
    number(percent(totals[index]! / total)),
  ]);
  const heading = (index: number): string => (scheme === "help" ? labels[index]!.slice(0, 4) : labels[index]!);
  return markup`<h3>Intention matrix</h3>
<p class="muted">How often the intention of a row is followed by that of a column.
${shown.length < order.length && `These are the ${shown.length} commonest; --table matrix gives them all.`}</p>
${table(["First", ...shown.map(heading)], 1, matrixRows, "matrix")}
<h3>Frequencies</h3>${table(["Intention", "Meaning", "Count", "Share"], 2, frequencyRows)}`;
}

function groupSection({ name, sequences }: IntentionGroup, scheme: ActScheme, alone: boolean): Html {
  const matrix = countIntentions(sequences);
  return markup`<h2>${alone && name === "all" ? "Intention graph" : name}</h2>
<p>${counted(sum(matrix.totals), "labelled utterance")} in ${counted(sequences.length, "dialogue")}.</p>
${matrix.labels.length > 0 && markup`<figure>${intentionGraphSvg(matrix, scheme)}</figure>${matrixTables(matrix, scheme)}`}`;
}

const glossOf = ([act = "", next]: string[], scheme: ActScheme): string =>
  next || scheme === "help" ? "" : (ACT_NAMES[scheme].get(act) ?? "");

function comparisonTable(
  title: string,
  [first, second]: string[],
  { dialogues, overall, rows }: ComparisonTable,
  scheme: ActScheme,
): Html {
  const corrected = (test?: { correctedP: number }): Html =>
    markup`<td class="number ${test && test.correctedP < SIGNIFICANT && "found"}">${test ? pValue(test.correctedP) : "–"}</td>`;
  const decimal = (value?: number): Html => number(value?.toFixed(2) ?? "–");
  const shown = rows.filter(({ t }, index) => index < MOST_COMPARED_ROWS || (t && t.correctedP < SIGNIFICANT));
  const cells = shown.map(({ intentions, meanShares, chiSquare, t }) => [
    markup`<th scope="row">${intentions.join(" → ")} <span class="muted">${glossOf(intentions, scheme)}</span></th>`,
    meanShares.map((share) => number(percent(share))),
    [
      decimal(t?.t),
      corrected(t),
      decimal(t?.hedgesG),
      decimal(chiSquare?.chiSquare),
      corrected(chiSquare),
      decimal(chiSquare?.cramersV),
    ],
  ]);
  const whole = overall
    ? `Overall, χ²(${overall.degrees}) = ${overall.chiSquare.toFixed(1)}, p ${overall.p < 0.001 ? "" : "= "}${pValue(overall.p)}, Cramér's V = ${overall.cramersV.toFixed(2)}.`
    : "There are too few for an overall test.";
  return markup`<h3>${title}</h3><p>${counted(dialogues[0], "dialogue")} against ${dialogues[1]}. ${whole}
${shown.length < rows.length && `Shown: ${shown.length} of ${rows.length} rows; --table comparison gives them all.`}</p>
${table([title, first!, second!, "t", "p (t)", "Hedges' g", "χ²", "p (χ²)", "V"], 1, cells)}`;
}

function comparisonSection({ groups, types, pairs }: GroupComparison, scheme: ActScheme): Html {
  return markup`<h2>${groups[0]} compared with ${groups[1]}</h2>
<p class="muted">Shares are averaged over dialogues, and Welch's t-test takes each dialogue as one case. The χ² test pools
utterances, which are not independent, so trust the t-test where the two disagree. The p-values in the tables have Holm's
correction, and are bold below ${SIGNIFICANT}. A dash means too little data for the test.</p>
${comparisonTable("Types", groups, types, scheme)}${comparisonTable("Pairs", groups, pairs, scheme)}`;
}

function expertiseSection(dialogues: readonly LabelledDialogue[], only?: string): Html {
  const rows = dialogues.flatMap((dialogue) =>
    expertiseOf(dialogue, only).map(({ speaker, score, intentions, topics }) => {
      const local = topics.map((own) => markup`${own.topic}: ${own.score.toFixed(2)} (${own.intentions})<br>`);
      return [
        markup`<td>${withoutFolders(dialogue.name)}</td><td>${speaker}</td><td>${local}</td>`,
        number(score.toFixed(2)),
        number(intentions),
      ];
    }),
  );
  return markup`<h2>Expertise</h2>
<p class="muted">From 0 to 1, by Utterly's own satisfaction ordering. It says how smoothly a speaker's requests went, and is no test of their knowledge.</p>
${table(["Dialogue", "Speaker", "Local, by topic (intentions)", "Global", "Intentions"], 3, rows)}`;
}

export interface IntentionReport {
  /** All in one scheme. */
  dialogues: readonly LabelledDialogue[];
  groups: IntentionGroup[];
  comparison?: GroupComparison;
  speaker?: string;
}

export function intentionReportHtml({ dialogues, groups, comparison, speaker }: IntentionReport): string {
  const paths = new Set(dialogues.map(({ name }) => name));
  const shown = (name: string): string => (paths.has(name) ? withoutFolders(name) : name);
  const scheme = dialogues[0]?.scheme ?? "damsl";
  const countOf = (kind: string): number =>
    sum(dialogues.map(({ utterances }) => utterances.filter(({ source }) => source === kind).flatMap(actsOf).length));
  const title = `Intentions in ${dialogues.length === 1 ? withoutFolders(dialogues[0]!.name) : counted(dialogues.length, "dialogue")}`;
  return page(
    title,
    markup`<h1>${title}</h1>
<p class="muted">Scheme: ${scheme}. ${counted(countOf("model"), "act")} predicted, and ${countOf("human").toLocaleString("en")} coded by people.
${speaker !== undefined && `Only ${speaker}'s are counted below.`}</p>
${comparison && comparisonSection(comparison, scheme)}
${groups.map((group) => groupSection({ ...group, name: shown(group.name) }, scheme, groups.length === 1))}
${scheme === "help" && expertiseSection(dialogues, speaker)}`,
    STYLE,
  );
}

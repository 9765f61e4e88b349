import { scoreWords } from "../lattice/constraints/constraint.ts";
import type { Decoding } from "../lattice/decode.ts";
import type { RateEstimate, LatticeEvaluation } from "../lattice/evaluate.ts";
import { pathText, sharesOf, writeDecodedText } from "../lattice/decoded.ts";
import { firstChoice, spellingsOf } from "../transcript/lattice/paths.ts";
import { weightsOf } from "../lattice/search/search.ts";
import { keysOf } from "../lattice/words.ts";
import { markup, type Html } from "../formats/markup.ts";
import { SKETCH_STYLE, sketchLines, sketchOf, sketchSvg } from "./lattice-sketch.ts";
import { page } from "./page.ts";

interface Explanation {
  /** Labelled lines: the rival path, and what the parser and the intention model made of the chosen one. */
  notes: [label: string, text: string][];
  /** A heading row, a row for each score and a row of totals. */
  rows: string[][];
}

const signed = (value: number): string => (value > -0.005 ? "+" : "") + value.toFixed(2).replace("-0.00", "0.00");

/** Sets the chosen path against the recogniser's first choice or, where they agree, against the runner-up. */
function explain(decoding: Decoding): Explanation {
  const { lattice, cost, paths } = decoding;
  const chosen = paths[0]!;
  const first = spellingsOf(firstChoice(lattice));
  const firstRank = paths.findIndex(({ words }) => words.join(" ") === keysOf(first).join(" "));
  const rivalRank = firstRank > 0 ? firstRank : 1;
  const rival = paths[rivalRank];
  const rivalName = firstRank > 0 ? "first choice" : "runner-up";

  const notes: Explanation["notes"] = [["first choice", first.join(" ")]];
  if (rival && firstRank <= 0) notes.push([rivalName, pathText(decoding, rivalRank)]);
  if (decoding.spurious.length) notes.push(["left out as spurious", spellingsOf(decoding.spurious).join(" ")]);
  for (const constraint of cost.constraints) {
    if (constraint.describe)
      notes.push([constraint.name, constraint.describe(scoreWords(constraint, lattice, chosen.words).state)]);
  }
  const weights = weightsOf(cost);
  const rivalShares = rival && sharesOf(decoding, rival);
  const cells = (own: number, other: number | undefined): string[] =>
    other === undefined ? [own.toFixed(2)] : [own.toFixed(2), other.toFixed(2), signed(own - other)];
  const rows = [
    ["score", "weight", "chosen", ...(rival ? [rivalName, "gain"] : [])],
    ...sharesOf(decoding, chosen).map(([name, share], at) => [
      name,
      weights[at]!.toFixed(2),
      ...cells(share, rivalShares?.[at]![1]),
    ]),
    ["total", "", ...cells(chosen.total, rival?.total)],
  ];
  return { notes, rows };
}

/** Lines up columns: the first on the left, and the numbers on the right. */
function columns(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!)))
      .join("  ")
      .trimEnd(),
  );
}

export function latticeExplanationText(decoding: Decoding): string {
  const { notes, rows } = explain(decoding);
  const sketch = sketchOf(decoding);
  const blocks = [
    [...sketchLines(sketch), sketch.caption],
    notes.map(([label, text]) => `${label}: ${text}`),
    columns(rows),
  ];
  const indented = blocks.map((lines) => lines.flatMap((line) => (line ? `  ${line}\n` : [])).join(""));
  return `${[writeDecodedText(decoding), ...indented].join("\n")}\n`;
}

/** One lattice's section of a page. It needs `LATTICE_STYLE`. */
export function latticeExplanationHtml(decoding: Decoding): Html {
  const { notes, rows } = explain(decoding);
  const [heading = [], ...body] = rows;
  const sketch = sketchOf(decoding);
  return markup`<section>
<h2>${decoding.lattice.id}</h2>
<p><strong>${pathText(decoding, 0) || "(no words)"}</strong></p>
<figure><div class="scrolling" tabindex="0">${sketchSvg(sketch)}</div><figcaption>${sketch.caption}</figcaption></figure>
${notes.map(([label, text]) => markup`<p class="note"><span class="muted">${label}:</span> ${text}</p>`)}
<table>
<thead><tr>${heading.map((cell, column) => markup`<th scope="col" class="${column ? "number" : ""}">${cell}</th>`)}</tr></thead>
<tbody>${body.map(([name, ...cells]) => markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td class="number">${cell}</td>`)}</tr>`)}</tbody>
</table>
</section>
`;
}

const LATTICE_STYLE = `${SKETCH_STYLE}.note { margin: 0.2rem 0; }\ntbody th { font-weight: normal; }\n`;

/** Yields a page that explains each decoding. */
export async function* latticeExplanationPage(
  decodings: Iterable<Decoding> | AsyncIterable<Decoding>,
): AsyncGenerator<string> {
  const introduction = markup`<h1>Lattice decoding</h1>
<p class="muted">The chosen path runs along the top of each drawing. Scores are weighted natural logarithms, and higher is better.</p>`;
  const [opening, closing] = page("Lattice decoding", introduction, LATTICE_STYLE).split(/(?=<\/main>)/);
  yield opening!;
  for await (const decoding of decodings) yield latticeExplanationHtml(decoding).markup;
  yield closing!;
}

const percent = (share: number): string => (Number.isFinite(share) ? `${(100 * share).toFixed(2)}%` : "none");

export function latticeEvaluationText(evaluation: LatticeEvaluation): string {
  const { lattices, words, ablations } = evaluation;
  const interval = ({ low, high }: RateEstimate, write: (share: number) => string): string =>
    Number.isFinite(high) ? `${write(low)} to ${write(high)}` : "none";
  const row = (name: string, estimate: RateEstimate): string[] => [
    name,
    percent(estimate.value),
    interval(estimate, percent),
  ];
  const points = (share: number): string => (Number.isFinite(share) ? signed(100 * share) : "none");
  return [
    `Lattices: ${lattices.toLocaleString("en")}. Reference words: ${words.toLocaleString("en")}.`,
    "",
    ...columns([
      ["", "word error", "95% interval"],
      row("first choice", evaluation.firstChoice),
      row("decoded", evaluation.decoded),
      row("oracle", evaluation.oracle),
      row("errors removed", evaluation.reduction),
    ]),
    "",
    ...columns([
      ["without", "word error", "change", "95% interval"],
      ...ablations.map(({ name, without, change }) => [
        name,
        percent(without),
        points(change.value),
        interval(change, points),
      ]),
    ]),
    "",
  ].join("\n");
}

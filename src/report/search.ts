import { spokenText } from "../formats/chat/spoken-text.ts";
import { withoutFolders } from "../formats/file-names.ts";
import { markup, type Html } from "../formats/markup.ts";
import { addTally, type ContextLine, type SearchHit, type SearchTally } from "../query/search/find.ts";
import type { SearchPattern } from "../query/search/pattern.ts";
import { bandOf } from "../query/speakers.ts";
import { contextText, excerptAround, LONGEST_QUOTED, matchedText, speakerLabel } from "./concordance.ts";
import { csvRow, rounded, type Cell } from "./csv.ts";
import { page } from "./page.ts";
import { drawTree } from "./tree.ts";

const NODE_COLUMNS = ["form", "lemma", "upos", "relation", "position"];

/** With `context`, there are columns for the utterances around each match. */
export function matchesCsvHeader({ nodes }: SearchPattern, context = false): string {
  const own = nodes.flatMap((node) => NODE_COLUMNS.map((column) => `${node}_${column}`));
  return csvRow([
    "file",
    "line",
    "speaker",
    "role",
    "age_months",
    "text",
    ...own,
    "match",
    ...(context ? ["before", "after"] : []),
  ]);
}

/** A row for each match. A very long line is quoted only around the match, so that the table grows no faster than it. */
export function matchesCsvRows(hit: SearchHit, { nodes }: SearchPattern, context = false): string {
  const { file, line, speaker, role, ageMonths, analysis, elements } = hit;
  const text = spokenText(hit.text);
  const quoted = (lines: ContextLine[]): string => lines.map(contextText).join(" / ");
  const around = context ? [quoted(hit.before), quoted(hit.after)] : [];
  const cells = (place: number): Cell[] => {
    const { form, position = 0 } = elements[place] ?? {};
    const word = analysis.words[position - 1];
    return [form, word?.lemma, word?.upos, word?.relation, position];
  };
  const rows = hit.places.map((places) => {
    const quotation = text.length > LONGEST_QUOTED ? excerptAround(hit, places) : text;
    const own = nodes.length ? places.flatMap(cells) : [];
    return csvRow([
      file,
      line,
      speaker,
      role,
      rounded(ageMonths),
      quotation,
      ...own,
      matchedText(hit, places),
      ...around,
    ]);
  });
  return rows.join("");
}

/** Sums matches by band of age and by role, so that a child's talk is never pooled with the adults'. */
export class CountsByAge {
  readonly #bandMonths: number;
  readonly #tallies = new Map<string, SearchTally>();

  constructor(bandMonths: number) {
    this.#bandMonths = bandMonths;
  }

  add(tallies: SearchTally[]): this {
    for (const tally of tallies) {
      const { ageMonths, role = tally.speaker } = tally;
      const from = ageMonths === undefined ? undefined : bandOf(ageMonths, this.#bandMonths);
      addTally(this.#tallies, `${from} ${role}`, { ...tally, role, ageMonths: from });
    }
    return this;
  }

  csv(): string {
    const age = ({ ageMonths }: SearchTally): number => ageMonths ?? Number.MAX_VALUE;
    const tallies = [...this.#tallies.values()].sort((a, b) => age(a) - age(b) || (a.role! < b.role! ? -1 : 1));
    const rows = tallies.map(({ ageMonths: from, role, utterances, words, matchedUtterances, matches }) => {
      const band = [from, from === undefined ? undefined : from + this.#bandMonths - 1];
      return csvRow([...band, role, utterances, words, matchedUtterances, matches, rounded((1000 * matches) / words)]);
    });
    const header = "from_months,to_months,role,utterances,words,matched_utterances,matches,per_1000_words\n";
    return header + rows.join("");
  }
}

const STYLE = `
pre { padding: 0.75rem; background: var(--wash); white-space: pre-wrap; overflow-wrap: anywhere; }
figure { padding-top: 0.75rem; border-top: 1px solid var(--rule); }
figure div { overflow-x: auto; }
figure svg { max-width: none; }
figcaption { overflow-wrap: anywhere; }
q { display: block; color: var(--ink); font-size: 1rem; quotes: none; }
@media print { figure svg { max-width: 100%; } }
`;

/** A page with the tree of each hit. `total` is how many utterances matched, drawn or not. */
export function matchesPage(pattern: string, hits: SearchHit[], total = hits.length): string {
  const part = hits.length < total ? ` The first ${hits.length} are drawn.` : "";
  const body = markup`<h1>Search</h1>
<pre>${pattern}</pre>
<p>Utterances that match: ${total}.${part}
<span class="muted">Matched words are highlighted. A dashed arc is one that the parser doubts.</span></p>
${hits.map(figure)}`;
  return page("Search", body, STYLE);
}

function figure(hit: SearchHit): Html {
  const context = (lines: ContextLine[]): Html[] => lines.map((own) => markup`<div>${contextText(own)}</div>`);
  return markup`<figure>
<figcaption>${withoutFolders(hit.file)}:${hit.line} ${speakerLabel(hit)}${context(hit.before)}<q>${spokenText(hit.text)}</q>${context(hit.after)}</figcaption>
<div>${drawTree(hit.analysis, { highlight: hit.matches.flat() })}</div>
</figure>
`;
}

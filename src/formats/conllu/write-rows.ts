import { tokenise } from "../../english/tokeniser.ts";
import type { EmptyNode, Token, Utterance, Word } from "../../transcript/model.ts";
import { UNPARSED, withPlaceholderTree } from "./unparsed.ts";
import type { ConlluRow } from "./rows.ts";

/** Formatting a number for every word is a large part of the cost of writing. */
const CONFIDENCES = Array.from({ length: 1001 }, (_, at) => `Confidence=${(at / 1000).toFixed(3)}`);

const cell = (value: string | undefined): string => value || "_";

/** The analysed words, or else the bare ones. */
export function wordsOf({ analysis, tokens }: Utterance): Word[] {
  if (analysis?.words.length) return analysis.words;
  return tokenise(tokens).map(({ form, token, clitic }) => ({
    form,
    token,
    clitic,
    lemma: "",
    upos: "",
    xpos: "",
    feats: "",
    head: 0,
    relation: "",
  }));
}

/** What goes in the rows besides the words' own analysis. */
export interface Surface {
  /** The FORM to MISC columns of each multiword token, by the index of its first word. */
  multiwords: Map<number, { length: number; columns: string }>;
  misc: string[];
}

/** Lays words out as running text, with a space wherever the transcript had anything between two of them. */
export function surfaceOfTokens(words: Word[], tokens: Token[]): Surface & { text: string } {
  const surface: Surface & { text: string } = { multiwords: new Map(), misc: [], text: "" };
  for (let start = 0, end = 1; start < words.length; start = end++) {
    let form = words[start]!.form;
    for (; words[end]?.clitic; end++) form += words[end]!.form;
    const own = tokens[words[start]!.token];
    const next = tokens[words[end]?.token ?? -1];
    const touches = own && next && own !== next && own.end === next.start;
    const misc = touches ? "SpaceAfter=No" : "";
    surface.text += touches || end === words.length ? form : `${form} `;
    if (end - start === 1) surface.misc[start] = misc;
    else surface.multiwords.set(start, { length: end - start, columns: `${form}\t_\t_\t_\t_\t_\t_\t_\t${cell(misc)}` });
  }
  return surface;
}

/** Keeps the tokens and MISC of a sentence that came as CoNLL-U, but not an earlier parse's confidence. */
export function surfaceOfRows(rows: string): Surface {
  const surface: Surface = { multiwords: new Map(), misc: [] };
  for (const row of rows.split("\n")) {
    const [id, ...columns] = row.split("\t") as ConlluRow;
    const [first, last] = id.split("-").map(Number);
    if (last) surface.multiwords.set(first! - 1, { length: last - first! + 1, columns: columns.join("\t") });
    else if (/^\d+$/.test(id)) {
      const kept = columns[8]
        ?.split("|")
        .filter((entry) => entry !== "_" && entry !== UNPARSED && !entry.startsWith("Confidence="));
      surface.misc.push(kept?.join("|") ?? "");
    }
  }
  return surface;
}

/** With `enhanced`, DEPS repeats the tree, so that empty nodes have a graph to belong to. */
export function writeRows(words: Word[], { analysis }: Utterance, surface: Surface, enhanced: boolean): string {
  const hasTree = !!analysis?.words.length && analysis.hasTree;
  const emptyRows = emptyRowsByPlace(analysis?.emptyNodes ?? []);
  let rows = emptyRows[0]?.join("") ?? "";
  for (const [index, word] of (hasTree ? words : withPlaceholderTree(words)).entries()) {
    const id = index + 1;
    const multiword = surface.multiwords.get(index);
    if (multiword) rows += `${id}-${index + multiword.length}\t${multiword.columns}\n`;
    const deps = word.deps || (enhanced ? `${word.head}:${word.relation}` : "_");
    rows += `${id}\t${tagColumns(word)}\t${word.head}\t${cell(word.relation)}\t${deps}\t${miscColumn(word, surface.misc[index])}\n`;
    rows += emptyRows[id]?.join("") ?? "";
  }
  return rows;
}

function emptyRowsByPlace(nodes: EmptyNode[]): string[][] {
  const places: string[][] = [];
  for (const node of nodes) {
    const rows = (places[node.after] ??= []);
    rows.push(`${node.after}.${rows.length + 1}\t${tagColumns(node)}\t_\t_\t${cell(node.deps)}\t${miscColumn(node)}\n`);
  }
  return places;
}

function tagColumns({ form, lemma, upos, xpos, feats }: Word | EmptyNode): string {
  return `${cell(form)}\t${cell(lemma)}\t${cell(upos)}\t${cell(xpos)}\t${cell(feats)}`;
}

function miscColumn({ confidence, misc }: Word | EmptyNode, kept = ""): string {
  let column = confidence === undefined ? "" : (CONFIDENCES[Math.round(confidence * 1000)] ?? "");
  if (kept) column = column ? `${column}|${kept}` : kept;
  if (!misc) return cell(column);
  // An attribute may appear only once.
  const entries = [...misc.split("|"), ...column.split("|")].filter(Boolean);
  return [...new Map(entries.map((entry) => [entry.split("=")[0], entry])).values()].join("|");
}

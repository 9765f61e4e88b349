import { InputError } from "../../transcript/diagnostics.ts";
import { checkUtteranceLength } from "../../transcript/limits.ts";
import type { EmptyNode, Token, TokenKind, Utterance, Word } from "../../transcript/model.ts";
import { IS_TERMINATOR } from "../chat/main-tier.ts";
import type { Line } from "../reading.ts";
import { findRootless } from "../trees.ts";
import type { ConlluRow } from "./rows.ts";
import { removePlaceholderTree } from "./unparsed.ts";

const known = (cell: string): string => (cell === "_" ? "" : cell);

/** Reads one sentence's rows. Throws an `InputError` at the first that is damaged. */
export function readSentence(lines: Line[]): Pick<Utterance, "text" | "tokens" | "analysis"> {
  const tokens: Token[] = [];
  const words: Word[] = [];
  const emptyNodes: EmptyNode[] = [];
  let text = "";
  let hasTree = true;
  // The ID of the last word in the current token.
  let tokenEnd = 0;

  for (const line of lines) {
    const row = readRow(line);
    const [id, form, , , , , head, relation, , misc] = row;
    const [, first, link, last] = /^(\d+)(?:([-.])(\d+))?$/.exec(id) ?? [];
    if (link === ".") {
      emptyNodes.push({ ...annotationOf(row), after: words.length });
      continue;
    }
    if (Number(first) !== words.length + 1 || (link && (tokenEnd > words.length || Number(last) <= Number(first)))) {
      const cause = `This row's ID is ${id.slice(0, 20)}, where word ${words.length + 1} should come.`;
      throw new InputError(cause, "Number the words from 1, with a blank line after each sentence.", line.line);
    }
    if (tokenEnd === words.length) {
      tokenEnd = Number(last ?? first);
      tokens.push({ kind: kindOf(form), text: form, start: text.length, end: text.length + form.length, parts: [] });
      text += misc.includes("SpaceAfter=No") ? form : `${form} `;
    }
    if (link) continue;
    if (!/^(?:\d+|_)$/.test(head)) throw new InputError("This row's HEAD is not a number.", "Correct it.", line.line);
    hasTree &&= head !== "_";
    const token = tokens.at(-1)!;
    const clitic = !!token.parts!.length;
    // Pushing would reserve room for 17 parts in every token.
    token.parts = token.parts!.concat(form);
    const place = { head: Number(head) || 0, relation: known(relation), token: tokens.length - 1, clitic };
    words.push(Object.assign(annotationOf(row), place));
  }

  checkUtteranceLength(text);
  if (!words.length || tokenEnd > words.length) {
    throw new InputError("This sentence ends before its words do.", "Add the missing rows.");
  }
  const rootless = findRootless(words);
  if (rootless >= 0) {
    throw new InputError(`The heads above word ${rootless + 1} never reach the root.`, "Correct the HEAD column.");
  }
  if (removePlaceholderTree(words)) hasTree = false;
  const final = tokens.at(-1)!;
  if (IS_TERMINATOR.test(final.text) || /^[.?!…]+$/.test(final.text)) final.kind = "terminator";
  const sentence = { text: text.trimEnd(), tokens };
  if (!hasTree && !words.some(({ lemma, upos, xpos, feats }) => known(lemma) || upos || xpos || feats)) return sentence;
  const analysis = { scheme: "ud", origin: "file", words, hasTree, ...(emptyNodes.length && { emptyNodes }) } as const;
  return { ...sentence, analysis };
}

function readRow({ text, line }: Line): ConlluRow {
  const cells = text.split("\t");
  if (cells.length === 10 && cells[1]!.trim()) return cells as ConlluRow;
  const cause = cells.length === 10 ? "This row has no FORM." : `This row has ${cells.length} of CoNLL-U's 10 columns.`;
  throw new InputError(cause, "Separate the columns with tabs, and write _ in an empty one.", line);
}

function annotationOf([, form, lemma, upos, xpos, feats, , , deps, misc]: ConlluRow): Omit<EmptyNode, "after"> {
  const word: Omit<EmptyNode, "after"> = {
    form,
    lemma: form === "_" ? lemma : known(lemma),
    upos: known(upos),
    xpos: known(xpos),
    feats: known(feats),
  };
  if (known(deps)) word.deps = deps;
  if (known(misc)) word.misc = misc;
  const confidence = /(?:^|\|)Confidence=([01](?:\.\d+)?)(?:\||$)/.exec(misc);
  if (confidence) word.confidence = Number(confidence[1]);
  return word;
}

function kindOf(form: string): TokenKind {
  if (/^[,„‡]$/.test(form)) return "separator";
  return /[\p{L}\p{N}\p{Sc}%&]/u.test(form) ? "word" : "punctuation";
}

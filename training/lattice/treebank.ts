import { readFileSync } from "node:fs";
import { readConllu } from "../../src/formats/conllu/read.ts";
import type { Phrase } from "../../src/lattice/constraints/brackets.ts";
import type { TaggedWord } from "../../src/lattice/constraints/tags.ts";
import { commonest } from "../../src/lattice/statistics/counts.ts";
import { wordKey } from "../../src/lattice/words.ts";
import { tally } from "../../src/statistics/groups.ts";
import type { Word } from "../../src/transcript/model.ts";

/** A word as a recogniser would write it: `don't` is one, and is tagged `VBP+RB`. */
export interface WrittenWord extends TaggedWord {
  lemma: string;
  upos: string;
  relation: string;
  /** The position of its head, or -1. */
  head: number;
}

const MOST_TAGS = 64;

export function readTreebanks(paths: string[]): WrittenWord[][] {
  const sentences = paths
    .flatMap((path) => readConllu(readFileSync(path, "utf8"), path).utterances)
    .map(({ analysis }) => writtenWords(analysis?.words ?? []))
    .filter(({ length }) => length);
  const kept = new Set(commonest(tally(sentences.flat().map(({ tag }) => tag)), MOST_TAGS).map(([tag]) => tag));
  for (const word of sentences.flat())
    if (!kept.has(word.tag)) word.tag = [word.tag.split("+")[0]!, "NN"].find((tag) => kept.has(tag))!;
  return sentences;
}

function writtenWords(words: Word[]): WrittenWord[] {
  const groups: Word[][] = [];
  const groupOf = new Map<Word | undefined, Word[]>();
  for (const word of words.filter(({ form }) => wordKey(form))) {
    if (!word.clitic || !groups.length) groups.push([]);
    groups.at(-1)!.push(word);
    groupOf.set(word, groups.at(-1)!);
  }
  const ancestors = (word: Word): Word[] =>
    word.head ? [words[word.head - 1]!, ...ancestors(words[word.head - 1]!)] : [];
  return groups.map((group) => {
    const highest = group.reduce((best, word) => (ancestors(word).length < ancestors(best).length ? word : best));
    return {
      word: wordKey(group.map(({ form }) => form).join("")),
      tag: group.map(({ xpos }) => xpos).join("+"),
      lemma: wordKey(highest.lemma),
      upos: highest.upos,
      relation: highest.relation.split(":")[0]!,
      head: groups.indexOf(groupOf.get(ancestors(highest).find((ancestor) => groupOf.has(ancestor)))!),
    };
  });
}

const NOMINAL = new Set(["NOUN", "PROPN", "PRON", "NUM"]);
const WITHIN_PHRASE = new Set(["compound", "flat", "nummod", "fixed", "goeswith"]);

function labelOf({ upos, relation }: WrittenWord, dependents: WrittenWord[]): string | undefined {
  const has = (...relations: string[]): boolean =>
    dependents.some((dependent) => relations.includes(dependent.relation));
  if (upos === "VERB" || has("cop", "nsubj", "aux"))
    return has("mark") ? "SBAR" : has("nsubj", "csubj", "expl") ? "S" : "VP";
  if (has("case")) return "PP";
  if (NOMINAL.has(upos)) return dependents.length || !WITHIN_PHRASE.has(relation) ? "NP" : undefined;
  return dependents.length ? (upos === "ADJ" ? "ADJP" : "ADVP") : undefined;
}

/** Each head and its dependents make one flat phrase. There is none for a tree whose arcs cross. */
export function phraseOf(sentence: WrittenWord[]): Phrase | undefined {
  const order: number[] = [];
  function project(position: number): Phrase | string {
    const word = sentence[position]!;
    const members = [...sentence.keys()].filter((other) => other === position || sentence[other]!.head === position);
    const label = labelOf(
      word,
      sentence.filter(({ head }) => head === position),
    );
    const daughters = members.map((member) => (member === position ? (order.push(member), word.tag) : project(member)));
    return label ? { label, daughters } : word.tag;
  }
  const root = project(sentence.findIndex(({ head }) => head < 0));
  if (order.length !== sentence.length || order.some((position, index) => position !== index)) return undefined;
  return typeof root === "string" ? { label: "ADVP", daughters: [root] } : root;
}

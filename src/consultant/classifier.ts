// A linear model of what a whole message is about. People wrap a plain request in words that no phrasing has, or only
// describe their trouble.
import { softmax } from "../statistics/probability.ts";
import type { CommandKnowledge } from "./commands.ts";
import type { Focus } from "./dialogue.ts";
import type { Meaning, MeaningReader } from "./meaning.ts";
import { goesOn } from "./references.ts";
import type { WordVectors } from "./vectors.ts";

export const CLASSIFIER_VERSION = 4;
/** The class of requests that nothing known meets. */
export const NONE = "";
/** The class of descriptions of a command that is not known. */
export const OTHER_COMMAND = "another command";

/** The contents of `classifier.json`. */
export interface ClassifierFile {
  version: number;
  /**
   * A class is a task's goal, the subject of advice, a type of query, or the name of a command for its other uses. Its score
   * is the sum of some columns, so that the tasks of one command share what is learnt of it.
   */
  classes: Record<string, number[]>;
  /** For each feature, in base64, a byte for the step to the next column and a signed byte for its weight, over and over. */
  weights: Record<string, string>;
}

/** Each feature of a message, and its value. */
export type Features = Map<string, number>;

/** A stored weight is a whole number of these. */
const UNIT = 0.1;
/** Two words in a row count for less than one, as they are seen more seldom. */
const PAIR = 0.6;
/** A run of four letters ties a word to its other forms and its misspellings. Each word has several. */
const PIECE = { letters: 4, value: 0.3 };
const LONGEST_STEP = 255;
const WORD_OR_SIGN = /[\p{L}\p{N}]+(?:'\p{L}+)?|\.\/|>+|[|~&*^$]/gu;

/** Small words count too: *where* is it, *whose* is it? Of a file's name only the ending does, and a denied word is another word. */
function surfaceOf(text: string): string[] {
  const general = text
    .toLowerCase()
    .replace(/[\w-]+\.(?=[a-z])/g, "xfile ")
    .replace(/d?(?:[r-][w-][x-]){3}/g, "rwx")
    .replace(/\d+/g, "0")
    .replace(
      /(?<=(?:don't|not|never mind|without|instead of) (?:want to |need to |the |any )?)(?!want |need |the |any )(?=[a-z])/g,
      "not",
    );
  return general.match(WORD_OR_SIGN) ?? [];
}

export const isAxis = (feature: string): boolean => feature.startsWith("#");

const pairsIn = (units: string[]): string[] => units.map((unit, index) => `${units[index - 1] ?? "^"}+${unit}`);

function piecesOf(word: string): string[] {
  const marked = `<${word}>`;
  return Array.from({ length: marked.length - PIECE.letters + 1 }, (_, at) => marked.slice(at, at + PIECE.letters));
}

export class FeatureReader {
  private readonly knowledge: CommandKnowledge;
  private readonly reader: MeaningReader;
  private readonly vectors: WordVectors;

  constructor(knowledge: CommandKnowledge, reader: MeaningReader, vectors: WordVectors) {
    this.knowledge = knowledge;
    this.reader = reader;
    this.vectors = vectors;
  }

  read(text: string, { terms, names, implied, tool }: Meaning, focus: Focus): Features {
    const senses = terms.map(({ sense }) => sense);
    const words = surfaceOf(text);
    const commands = words.filter((word) => this.knowledge.command(word));
    const present = new Set([
      ...senses,
      ...pairsIn(senses),
      // That a word is no part of any task is itself a sign: "kill a spider".
      ...pairsIn(terms.map(({ sense, words }) => (this.reader.isKnown(words) ? sense : "?"))).filter((pair) =>
        pair.includes("?"),
      ),
      ...[...words, ...pairsIn(words)].map((own) => `=${own}`),
      ...names.map(({ kind }) => `<${kind}>`),
      ...implied.map((sense) => `~${sense}`),
      `<commands ${Math.min(commands.length, 2)}>`,
      ...(tool ? ["<tool>"] : []),
    ]);
    const affirmed = terms.flatMap((term) => (term.sense.startsWith("not ") ? [] : term.words.split(" ")));
    const value = 1 / Math.sqrt(present.size);
    // The shorter the message, the more it leans on the last.
    const leaning = Math.min(1, 8 / present.size);
    return new Map([
      ...(goesOn(text) ? this.referredTo(focus) : []).map((feature) => [feature, value * leaning] as const),
      ...[...present].map((feature) => [feature, feature.includes("+") ? PAIR * value : value] as const),
      ...affirmed.flatMap(piecesOf).map((piece) => [`&${piece}`, PIECE.value * value] as const),
      ...this.vectors.directionOf(affirmed).map((own, axis) => [`#${axis}`, own] as const),
      ...(focus.command ? [[`<after ${focus.command.name}>`, leaning] as const] : []),
    ]);
  }

  /** What "it" may stand for: the things in the last task, and the kinds of name that it was given. */
  private referredTo({ task, meaning }: Focus): string[] {
    const { terms = [], action } = task ? this.reader.read(task.goal) : {};
    const things = terms.map(({ sense }) => sense).filter((sense) => sense !== action);
    return [...things, ...(meaning?.implied ?? []).map((sense) => `~${sense}`)];
  }
}

/** The columns must be in order. A step too long for a byte is made in several, with weights of zero. */
export function packRow(weights: [column: number, weight: number][]): string {
  const bytes: number[] = [];
  let last = 0;
  for (const [column, weight] of weights) {
    for (; column - last > LONGEST_STEP; last += LONGEST_STEP) bytes.push(LONGEST_STEP, 0);
    bytes.push(column - last, Math.max(-127, Math.min(127, Math.round(weight / UNIT))));
    last = column;
  }
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 255)).join(""));
}

export function probabilitiesOf({ classes, weights }: ClassifierFile, features: Features): Map<string, number> {
  const parts = Object.values(classes);
  // No class has more than one column of its own, and one more is shared.
  const totals = new Float64Array(parts.length + 1);
  for (const [feature, value] of features) {
    const row = Object.hasOwn(weights, feature) ? atob(weights[feature]!) : "";
    for (let at = 0, column = 0; at < row.length; at += 2) {
      column += row.charCodeAt(at);
      totals[column]! += value * UNIT * ((row.charCodeAt(at + 1) << 24) >> 24);
    }
  }
  const shares = softmax(parts.map((columns) => columns.reduce((score, column) => score + totals[column]!, 0)));
  return new Map(Object.keys(classes).map((name, index) => [name, shares[index]!]));
}

// Verb knowledge (OSCON's KnowCon): which words name the same action or thing.
import { stemmer } from "stemmer";
import { plain } from "../transcript/words.ts";

/** The contents of `words.json`. */
export interface WordList {
  /** Each action, and each thing, with its other names. */
  verbs: Record<string, string[]>;
  things: Record<string, string[]>;
  /** Forms that stemming would confuse with an action: to find *deleted* files is not to delete them. */
  forms: Record<string, string>;
  /** Terms that rule each other out, so that in a follow-up one takes the other's place. */
  contrasts: string[][];
  /** Commands whose names turn up in requests for other commands: *sort* files by *date*. */
  ambiguous: string[];
  /** Commands whose names turn up in any sentence: *who* is *free*? */
  everyday: string[];
  /** The standard spelling of what people type in chat. It is empty for a mere noise, such as "lol". */
  shorthand: Record<string, string>;
  /** Words that show the type of a question, and so are worth spelling right. */
  asking: string[];
  negators: string[];
  /** Words that have no sense of their own, and that a line which changes anything must still account for. */
  small: string[];
  /** Words that add nothing to a request, wherever they stand. */
  idle: string[];
}

/** A unit of meaning, and the user's own words for it. */
export interface Term {
  sense: string;
  words: string;
}

/** A run of small words. */
export interface SmallWords {
  words: string[];
  /** The sense of the next term. It is empty before a name, and at the end. */
  before: string;
  /** A name comes next, or a noun and then a name. */
  isBeforeName: boolean;
}

/** What a run has in common with its like in another request. "A blank line" is not "the blank lines". */
export const keyOf = ({ words, before }: SmallWords): string =>
  [...words.filter((word) => !/^(?:the|my)$/.test(word)), before].join(" ");

const LONGEST_PHRASE = 4;
/** Nouns that can stand before a name, besides the kinds of thing that a command acts on. */
const NOUNS = new Set(["line", "word", "text", "name", "pid", "port"]);

export function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];
}

const stemOf = (word: string): string => stemmer(word.replace(/'s$/, ""));

export class VerbKnowledge {
  private readonly senses = new Map<string, string>();
  private readonly forms: Map<string, string>;
  private readonly small: Set<string>;
  private readonly idle: Set<string>;
  private readonly ambiguous: Set<string>;
  private readonly everyday: Set<string>;
  private readonly negators: Set<string>;
  private readonly contrasts: string[][];

  constructor(list: WordList) {
    const entries = [...Object.entries(list.verbs), ...Object.entries(list.things)];
    for (const [sense, others] of entries) {
      for (const phrase of [sense, ...others]) this.senses.set(wordsOf(phrase).map(stemOf).join(" "), sense);
    }
    this.forms = new Map(Object.entries(list.forms));
    this.small = new Set(list.small);
    this.idle = new Set(list.idle);
    this.ambiguous = new Set(list.ambiguous);
    this.everyday = new Set(list.everyday);
    this.negators = new Set(list.negators);
    this.contrasts = [Object.keys(list.verbs), ...list.contrasts];
  }

  isVerb(sense: string): boolean {
    return this.contrasts[0]!.includes(sense);
  }

  /** A kind of thing that a command acts on: a file, a folder, a user. */
  isThing(sense: string): boolean {
    return sense === "file" || this.areContrary(sense, "file");
  }

  isAmbiguous(command: string): boolean {
    return this.ambiguous.has(command);
  }

  isEveryday(command: string): boolean {
    return this.everyday.has(command);
  }

  areContrary(sense: string, other: string): boolean {
    return sense !== other && this.contrasts.some((set) => set.includes(sense) && set.includes(other));
  }

  /** "get rid of a directory without asking" gives `delete`, `folder` and `not ask`. */
  termsOf(text: string): Term[] {
    const terms: Term[] = [];
    let negator: string | undefined;
    for (const { sense, words: said } of this.phrasesOf(text)) {
      if (this.negators.has(said)) {
        negator = said;
      } else if (sense) {
        terms.push(negator ? { sense: `not ${sense}`, words: `${negator} ${said}` } : { sense, words: said });
        negator = undefined;
      }
    }
    return negator ? [...terms, { sense: "not", words: negator }] : terms;
  }

  /** Those of a stretch of words with no name in it. */
  smallWordsOf(text: string, isNameNext = false): SmallWords[] {
    const phrases = this.phrasesOf(text).filter(({ words }) => !this.idle.has(words));
    const isNoun = (sense = ""): boolean => this.isThing(sense) || NOUNS.has(sense);
    const runs: SmallWords[] = [];
    let words: string[] = [];
    for (const [index, phrase] of phrases.entries()) {
      if (phrase.sense) continue;
      words.push(phrase.words);
      const rest = phrases.slice(index + 1);
      if (rest[0] && !rest[0].sense) continue;
      const isBeforeName = isNameNext && rest.every((own) => isNoun(own.sense) || own.words === "called");
      runs.push({ words, before: rest[0]?.sense ?? "", isBeforeName });
      words = [];
    }
    return runs;
  }

  private phrasesOf(text: string): { sense?: string; words: string }[] {
    const words = wordsOf(text);
    const stems = words.map(stemOf);
    const phrases = [];
    for (let at = 0; at < words.length;) {
      const { sense, length } = this.phraseAt(words, stems, at);
      phrases.push({ sense, words: words.slice(at, (at += length)).join(" ") });
    }
    return phrases;
  }

  /** The longest phrase that starts at a word. One that means nothing has no sense. */
  private phraseAt(words: string[], stems: string[], at: number): { sense?: string; length: number } {
    for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
      const said = words.slice(at, at + length).join(" ");
      if (this.small.has(said) || this.idle.has(said)) return { length };
      const sense = this.forms.get(said) ?? this.senses.get(stems.slice(at, at + length).join(" "));
      if (sense) return { sense, length };
    }
    return { sense: stems[at], length: 1 };
  }
}

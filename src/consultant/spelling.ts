// Puts a question into standard spelling: "wat r u runing" becomes "what are you running".
import { slipIn } from "../transcript/shared-ends.ts";
import type { CommandKnowledge } from "./commands.ts";
import type { MeaningReader } from "./meaning.ts";
import { tidy } from "./query-type.ts";
import { hideQuotations } from "./quotations.ts";
import type { WordVectors } from "./vectors.ts";
import { wordsOf, type WordList } from "./verbs.ts";

const WORD = /(?<=^| )[a-z]+(?=[,.;?!]*(?: |$))/gi;
/** In a shorter word, a wrong or added letter too often makes the name of some other program. */
const LONG_WORD = 6;

/** Two letters swapped, or one dropped, added or wrong, anywhere but at the start. */
function isSlip(typed: string, word: string): boolean {
  const slip = typed[0] === word[0] && slipIn(typed, word);
  return !!slip && (slip === "swapped" || typed.length >= (slip === "dropped" ? 4 : LONG_WORD));
}

export class Speller {
  private readonly shorthand: Map<string, string>;
  /** The words that questions are made of. A slip is mended only into one of these. */
  private readonly usual: Set<string>;
  private readonly isWord: (word: string) => boolean;
  private readonly reader: MeaningReader;

  constructor(list: WordList, knowledge: CommandKnowledge, reader: MeaningReader, english: WordVectors) {
    const goals = knowledge.commands.flatMap(({ tasks }) => tasks.flatMap(({ goal, also = [] }) => [goal, ...also]));
    const named = [...Object.entries(list.verbs), ...Object.entries(list.things)].flat(2);
    this.usual = new Set(
      wordsOf([...named, ...Object.keys(list.forms), ...goals, ...list.small, ...list.idle, ...list.asking].join(" ")),
    );
    this.shorthand = new Map(Object.entries(list.shorthand));
    this.isWord = (word) => this.usual.has(word) || english.has(word) || !!knowledge.command(word);
    this.reader = reader;
  }

  /** The question tidied, and in standard spelling. The user's own names stay as they are. */
  respell(typed: string): string {
    const question = tidy(typed);
    const names = this.reader.read(question).names.flatMap(({ value }) => value.split(" "));
    const { hidden, restore } = hideQuotations(question);
    const respelt = hidden.replace(WORD, (word) => {
      if (names.includes(word)) return word;
      const lower = word.toLowerCase();
      const slipFor = (): string | undefined => [...this.usual].find((own) => isSlip(lower, own));
      return this.shorthand.get(lower) ?? (this.isWord(lower) ? word : (slipFor() ?? word));
    });
    return tidy(restore(respelt));
  }
}

// Dialogue tracking (OSCON's DialCon): what the talk is about, and the user's intentions so far.
import type { Move } from "../dialogue/expertise.ts";
import { countIntentions, type IntentionMatrix } from "../dialogue/matrix.ts";
import type { CommandTask, Concept, ShellCommand } from "./commands.ts";
import type { Meaning, MeaningReader } from "./meaning.ts";
import type { QueryType } from "./query-type.ts";

/** What "it" and "that" now refer to. */
export interface Focus {
  command?: ShellCommand;
  task?: CommandTask;
  concept?: Concept;
  /** The command line that was last shown or asked about. */
  line?: string;
  /** That line changes nothing. */
  onlyReads?: boolean;
  /** The request that led to it. */
  meaning?: Meaning;
  /** The kind of question that put it in focus. */
  type?: QueryType;
  /** A question that found no answer has come since, and "it" might be something in that. */
  isStale?: boolean;
}

/** Each kind of question, as an intention of the `help` scheme. */
const INTENTIONS: Record<QueryType, string> = {
  task: "information",
  variation: "information",
  description: "description",
  syntax: "description",
  options: "description",
  difference: "description",
  precondition: "elaboration",
  example: "elaboration",
  elaboration: "elaboration",
  danger: "confirmation",
  check: "confirmation",
  explanation: "explanation",
  repetition: "repetition",
  trouble: "guidance",
  guidance: "guidance",
  greeting: "none",
  thanks: "none",
  farewell: "none",
};

export class DialogueTracker {
  focus: Focus = {};
  readonly moves: Move[] = [];
  private lastQuestion = "";
  private readonly reader: MeaningReader;

  constructor(reader: MeaningReader) {
    this.reader = reader;
  }

  get matrix(): IntentionMatrix {
    return countIntentions([this.moves.map(({ intention }) => intention)]);
  }

  /** Notes a question, and gives its intention. The same request twice running is a repetition, in any words. */
  record(question: string, type: QueryType, topic: string): Move {
    const gist = this.reader.sensesOf(question).join(" ");
    const repeated = type === "task" && gist === this.lastQuestion;
    const move = { intention: repeated ? "repetition" : INTENTIONS[type], topic };
    this.lastQuestion = gist;
    this.moves.push(move);
    return move;
  }
}

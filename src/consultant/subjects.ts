// Finds the command line or the concept that a question is about.
import { optionsIn, readCommandLine, type CommandLine } from "./command-line.ts";
import type { CommandKnowledge, ShellCommand } from "./commands.ts";
import type { Focus } from "./dialogue.ts";
import type { MeaningReader } from "./meaning.ts";
import type { VerbKnowledge } from "./verbs.ts";

/** A command as the user spoke of it: by its bare name, or as a whole line. */
export interface Usage extends CommandLine {
  command: ShellCommand;
  line: string;
}

const FLAG = /(?<=^| )--?\w[\w-]*/g;
const AROUND_COMMAND =
  /^(?:the |a )?(?:command |utility |program )?|(?: command| utility| program)?(?: (?:in|on) (?:linux|unix|ubuntu|bash))?$/gi;
/** What follows a command's name in a line, and would not in a sentence. */
const ARGUMENT = /^ (?:[-+|>~/*.\d]|\w+[./=+]\S)/;
const CLAUSE_END = /[,?!.](?: |$)|["`”](?: |$)/;
const CONCEPT_LENGTHS = [3, 2, 1];

export class SubjectReader {
  private readonly knowledge: CommandKnowledge;
  private readonly verbs: VerbKnowledge;
  private readonly reader: MeaningReader;

  constructor(knowledge: CommandKnowledge, verbs: VerbKnowledge, reader: MeaningReader) {
    this.knowledge = knowledge;
    this.verbs = verbs;
    this.reader = reader;
  }

  /** Reads "rm", "rm -rf old", "the -r option of rm", "-r" or nothing, the last two by what is in focus. */
  usageOf(subject: string, focus: Focus): Usage | undefined {
    const { knowledge } = this;
    const text = subject
      .replace(/^(?:that|the) (?=[a-z]$)/i, "-")
      .replace(AROUND_COMMAND, "")
      .replace(/^`(.*)`$|`([\w-]+)`/g, "$1$2")
      .replace(/^(["'])(.*)\1$/, "$2");
    const line = text ? this.lineIn(text, focus) : (focus.line ?? focus.command?.name);
    const reading = readCommandLine(line ?? "", knowledge);
    const main = reading.calls.find(({ command }) => command.name !== "sudo") ?? reading.calls[0];
    return main && { ...reading, line: line!, command: (!text && focus.command) || main.command };
  }

  private lineIn(text: string, focus: Focus): string | undefined {
    const { knowledge, reader } = this;
    const words = text.split(" ");
    const first = knowledge.command(words[0]!);
    const flags = text.match(FLAG) ?? [];
    if (first && !/\b(?:option|flag|switch)\b/i.test(text)) {
      // "Free memory" and "file system" only begin like commands.
      const isEnglish = reader.isKnown(words[0]!) && (/^[a-z ]+$/i.test(text) || /^\S+ \d+ [a-z]/.test(text));
      const hasOption = words.slice(1).some((word) => optionsIn(word, first).length);
      return words.length === 1 || hasOption || !isEnglish ? [first.name, ...words.slice(1)].join(" ") : undefined;
    }
    if (!flags.length) return undefined;
    const named = words.flatMap((word) => knowledge.command(word.replace(/'s$/, "")) ?? []);
    const isOnlyFlags = !text
      .replace(FLAG, "")
      .replace(/\b(?:the|option|flag|switch|there|here|and)s?\b/gi, "")
      .trim();
    const command = named.at(-1) ?? (isOnlyFlags ? focus.command : undefined);
    return command && [command.name, ...flags].join(" ");
  }

  /** The commands that a message speaks of, each with the rest of its line. Those that could be plain English come last. */
  linesIn(text: string): { line: string; isPlain: boolean }[] {
    const lines = [...text.matchAll(/(?<=^|[ "'`“])[a-z][\w-]*(?=$|[ ,?!"'`”]|\.(?: |$))/g)].flatMap(
      ({ 0: word, index }) => {
        const command = this.knowledge.command(word);
        // The end of a pipeline says nothing of the whole.
        if (!command || /[|;&]/.test(text.slice(0, index))) return [];
        const rest = text.slice(index + word.length);
        const hasArguments =
          ARGUMENT.test(rest) || (command.runs === "command" && !!this.knowledge.command(rest.split(" ")[1] ?? ""));
        const end = /[|;&]/.test(rest) ? undefined : CLAUSE_END.exec(rest)?.index;
        const line = hasArguments ? word + rest.slice(0, end) : word;
        return [{ line, isPlain: hasArguments || !this.verbs.isEveryday(word) }];
      },
    );
    return lines.sort((one, other) => Number(other.isPlain) - Number(one.isPlain));
  }

  /** The names of the concepts that a message speaks of: those of most terms first, and then the later ones. */
  conceptsIn(text: string): string[] {
    const words = text.replace(/["“”]|[,?!](?= |$)/g, "").split(" ");
    const names = words.flatMap((_, at) => CONCEPT_LENGTHS.map((length) => words.slice(at, at + length).join(" ")));
    const byConcept = new Map(names.map((name) => [this.knowledge.concept(name), name]));
    byConcept.delete(undefined);
    const termsIn = (name: string): number => Math.max(1, this.reader.sensesOf(name).length);
    return [...byConcept.values()].reverse().sort((one, other) => termsIn(other) - termsIn(one));
  }
}

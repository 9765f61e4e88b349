// Command knowledge (OSCON's DataCon): the commands, their options and the concepts behind them.
import type { VerbKnowledge } from "./verbs.ts";

/** Each has a file in `models/consultant/commands/`. Local expertise is kept by topic. */
export const COMMAND_TOPICS = [
  "files",
  "permissions",
  "disks",
  "text",
  "archives",
  "processes",
  "users",
  "system",
  "shell",
  "network",
] as const;

export interface Hazard {
  /** A warning, where data is removed. */
  deletes?: string;
  /** A warning, where data can be lost along the way. */
  risk?: string;
}

export interface CommandOption extends Hazard {
  flags: string[];
  does: string;
}

export interface CommandTask {
  /** Completes "To …". */
  goal: string;
  /** Other ways to ask for it. */
  also?: string[];
  /** A command line, with the slots that `slots.ts` lists. */
  example: string;
  /** It changes nothing, though its command can. */
  reads?: boolean;
}

export interface ShellCommand extends Hazard {
  name: string;
  topic: string;
  does: string;
  syntax: string;
  /** Completes "It needs …". */
  needs?: string;
  /** It runs the command that follows it, or a script that the consultant cannot read. */
  runs?: "command" | "script";
  /** It changes things: all that it is given, or only its target. A hazard says as much without this. */
  changes?: "all" | "target";
  /** The options that remove the command's own hazard. */
  safeWith?: string[];
  options: CommandOption[];
  tasks: CommandTask[];
}

export interface Concept {
  names: string[];
  topic: string;
  /** The command that shows or manages it. */
  command?: string;
  meaning: string;
}

/** What to do about a common predicament, where the answer is keys to press or things to check. */
export interface Advice {
  /** The predicament, as the classifier names it. */
  about: string;
  topic: string;
  command?: string;
  lines: string[];
}

export class CommandKnowledge {
  readonly commands: readonly ShellCommand[];
  readonly concepts: readonly Concept[];
  readonly advice: readonly Advice[];
  private readonly byName: Map<string, ShellCommand>;
  private readonly conceptsByKey = new Map<string, Concept>();
  private readonly verbs: VerbKnowledge;

  constructor(commands: ShellCommand[], concepts: Concept[], advice: Advice[], verbs: VerbKnowledge) {
    this.commands = commands;
    this.byName = new Map(commands.map((command) => [command.name, command]));
    this.concepts = concepts;
    this.advice = advice;
    this.verbs = verbs;
    for (const concept of concepts) for (const name of concept.names) this.conceptsByKey.set(this.keyOf(name), concept);
  }

  /** By its name, or by the path of its program. */
  command(name: string): ShellCommand | undefined {
    return this.byName.get(name.toLowerCase().replace(/^(?:\/usr)?\/s?bin\//, ""));
  }

  concept(name: string): Concept | undefined {
    return this.conceptsByKey.get(this.keyOf(name));
  }

  /** A name in words is looked up by its sense, and one such as `$PATH` or `|` as it is written. */
  private keyOf(name: string): string {
    const bare = name.toLowerCase().replace(/^(?:an?|the) | (?:symbol|sign|character|operator)$/g, "");
    const senses = /^[a-z]/.test(bare) ? this.verbs.termsOf(bare).map(({ sense }) => sense) : [];
    return senses.join(" ") || bare;
  }
}

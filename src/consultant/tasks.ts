// A task as the solver sees it: the senses of each way of asking for it, and what its line does to files.
import { readCommandLine } from "./command-line.ts";
import type { CommandKnowledge, CommandTask, ShellCommand } from "./commands.ts";
import { keyOf, type VerbKnowledge } from "./verbs.ts";

export interface IndexedTask {
  command: ShellCommand;
  task: CommandTask;
  phrasings: Set<string>[];
  /** Those of all its phrasings. */
  senses: Set<string>;
  /** The key of each run of small words in its phrasings. */
  smallWords: Set<string>;
  effect: "reads" | "changes" | "overwrites" | "deletes";
  /** It writes only to its target. */
  keepsSources: boolean;
}

export const destroys = ({ effect }: IndexedTask): boolean => effect === "deletes" || effect === "overwrites";

export function indexTasks(command: ShellCommand, knowledge: CommandKnowledge, verbs: VerbKnowledge): IndexedTask[] {
  return command.tasks.map((task) => {
    const texts = [task.goal, ...(task.also ?? [])];
    const phrasings = texts.map((text) => new Set(verbs.termsOf(text).map(({ sense }) => sense)));
    const smallWords = new Set(texts.flatMap((text) => verbs.smallWordsOf(text)).map(keyOf));
    const { hazards, calls } = readCommandLine(task.example, knowledge);
    const redirects = / >>? /.test(task.example);
    const changes = redirects || calls.some((call) => call.command.changes);
    let effect: IndexedTask["effect"] = changes && !task.reads ? "changes" : "reads";
    if (hazards.length) effect = "overwrites";
    if (hazards.some(({ deletes }) => deletes ?? phrasings[0]!.has("delete"))) effect = "deletes";
    const senses = new Set(phrasings.flatMap((phrasing) => [...phrasing]));
    return {
      command,
      task,
      phrasings,
      senses,
      smallWords,
      effect,
      keepsSources: redirects || command.changes === "target",
    };
  });
}

// Fits a chosen task to a request: what its example leaves out, and whether the user's names may go into it.
import { doubtAbout, type Doubt } from "./certainty.ts";
import { isHazard, readCommandLine } from "./command-line.ts";
import type { CommandKnowledge, CommandOption, CommandTask, ShellCommand } from "./commands.ts";
import type { Meaning } from "./meaning.ts";
import { looksLikeFile, type Name } from "./names.ts";
import { fillExample } from "./slots.ts";
import type { Usage } from "./subjects.ts";
import { destroys, type IndexedTask } from "./tasks.ts";
import type { Term } from "./verbs.ts";

export interface Solution {
  command: ShellCommand;
  task: CommandTask;
  /** The example, with the user's names in it unless there is a doubt. */
  usage: Usage;
  /** The task is what was asked, a guess at it, or so far off that only the command is worth naming. */
  fit: "close" | "guessed" | "far";
  /** The parts of the request that the example leaves out, in the user's words. */
  unmet: string[];
  /** The command's other options that speak of those parts. */
  options: CommandOption[];
  /** The request's names, each with the kind of thing that its slot shows it to be. */
  names: Name[];
  onlyReads: boolean;
  /** The line would change something, and might not be what the user means. */
  doubt?: Doubt;
}

const MOST_OPTIONS = 3;
/** Senses that a line need not mention to have met, unless it changes something. */
export const LIGHT = new Set(
  "file folder name current here everi show find new elsewhere content command machine system text word".split(" "),
);

export const isExact = ({ fit, unmet }: Solution): boolean => fit === "close" && !unmet.length;

/** What a request may say of its own names without asking for anything: "the *folder* logs", "*every* *.tmp *file*". */
function sensesOfNames({ names }: Meaning): Set<string> {
  const isFile = names.some((name) => name.kind === "pattern" || looksLikeFile(name));
  // "Every 3rd line" is not line 3.
  const every = names.some(({ kind }) => kind === "number") ? [] : ["everi"];
  return new Set([...every, "here", ...names.map(({ noun }) => noun), ...(isFile ? ["file"] : [])]);
}

/**
 * The terms that a task leaves unmet, and whether it does no more than was asked. "Delete the lines of a.txt" is much
 * like "delete the blank lines of a file", and does not ask for it.
 */
function compare(meaning: Meaning, task: IndexedTask): { missed: Term[]; wasAskedFor: boolean } {
  const { terms, implied, names } = meaning;
  const isStrict = task.effect !== "reads" && names.length > 0;
  const excused = isStrict ? sensesOfNames(meaning) : LIGHT;
  const missedBy = (senses: Set<string>): Term[] =>
    terms.filter(({ sense, words }) => words !== task.command.name && !excused.has(sense) && !senses.has(sense));
  const said = new Set([...terms.map(({ sense }) => sense), ...implied, ...excused]);
  const [fewest] = task.phrasings
    .filter((phrasing) => [...phrasing].every((sense) => said.has(sense)))
    .map(missedBy)
    .sort((one, other) => one.length - other.length);
  // "gzip a.log" asks for what gzip is for.
  const isByName = terms[0]?.words === task.command.name && task.task === task.command.tasks[0];
  // Words from several phrasings can add up to another request, so a line that changes anything must meet a single one.
  return { missed: (isStrict && fewest) || missedBy(task.senses), wasAskedFor: isByName || fewest !== undefined };
}

export function solutionOf(
  indexed: IndexedTask,
  meaning: Meaning,
  fit: Solution["fit"],
  knowledge: CommandKnowledge,
  speaksOf: (option: CommandOption, sense: string) => boolean,
): Solution {
  const { command, task, effect } = indexed;
  // A line that destroys never falls back on the current folder, unless that was named.
  const isHere = meaning.terms.some(({ sense }) => sense === "here" || sense === "current");
  const filled = fillExample(task.example, meaning.names, destroys(indexed) && !isHere ? { HERE: "FOLDER" } : {});
  const names = meaning.names.map((name) => {
    const shown = filled.bindings.find((binding) => binding.name === name)?.noun;
    return shown && !name.noun && !looksLikeFile(name) ? { ...name, noun: shown } : name;
  });

  const { missed, wasAskedFor } = compare(meaning, indexed);
  const unmet = [...new Set([...missed.map(({ words }) => words), ...filled.unused.map(({ value }) => value)])];
  const used = readCommandLine(task.example, knowledge).calls.flatMap((call) =>
    call.options.map(({ option }) => option),
  );
  // An option that destroys data is never suggested on the strength of one word.
  const options = command.options
    .filter((option) => !isHazard(option) && missed.some(({ sense }) => speaksOf(option, sense)))
    .filter((option) => fit === "far" || !used.includes(option))
    .slice(0, MOST_OPTIONS);
  const usageOf = (line: string): Usage => ({ ...readCommandLine(line, knowledge), line, command });
  const solution = {
    command,
    task,
    usage: usageOf(fit === "far" ? command.name : filled.line),
    fit,
    unmet,
    options,
    names,
    onlyReads: effect === "reads",
  };

  // A pattern with only blanks in it changes nothing until the user has filled it in.
  const isUnsure = fit !== "close" || meaning.isGuess;
  const isPattern = !names.length && filled.blanks.length > 0 && !(isUnsure && effect === "deletes");
  if (fit === "far" || effect === "reads" || isPattern) return solution;
  const found = doubtAbout(filled, indexed, wasAskedFor ? meaning : { ...meaning, isGuess: true }, unmet);
  // Only a request that was read word for word is ever filled in.
  const doubt: Doubt | undefined = fit === "close" || found?.about === "system" ? found : { about: "task" };
  return doubt
    ? { ...solution, doubt, usage: usageOf(fillExample(task.example, [], { HERE: "FOLDER" }).line) }
    : solution;
}

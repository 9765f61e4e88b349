// What there is to say in answer to a question, before it is put into words.
import type { Advice, Concept, ShellCommand } from "./commands.ts";
import type { Focus } from "./dialogue.ts";
import type { Meaning } from "./meaning.ts";
import type { QueryType } from "./query-type.ts";
import { isExact, type Solution } from "./solution.ts";
import type { Usage } from "./subjects.ts";

export type Finding =
  | { kind: "solution"; solution: Solution; usage: Usage; meaning: Meaning; asked?: ShellCommand }
  | {
      kind: "description" | "explanation" | "syntax" | "options" | "example" | "elaboration" | "precondition";
      usage: Usage;
    }
  | { kind: "danger"; usage: Usage; harm: string }
  | { kind: "trouble"; usage?: Usage }
  | { kind: "advice"; advice: Advice; command?: ShellCommand }
  | { kind: "concept"; concept: Concept }
  | { kind: "difference"; sides: Finding[] }
  | { kind: "unknown"; command?: ShellCommand }
  | { kind: "adrift" | "repetition" | "guidance" | "greeting" | "thanks" | "farewell" };

export type Solved = Extract<Finding, { kind: "solution" }>;

export interface Outcome {
  type: QueryType;
  finding: Finding;
}

export const isSolved = (finding: Finding | undefined): finding is Solved => finding?.kind === "solution";
export const isSettled = (finding: Finding | undefined): boolean => isSolved(finding) && isExact(finding.solution);
export const isAnswered = ({ kind }: Finding): boolean => kind !== "unknown" && kind !== "adrift";

export function findingOf(solution: Solution, meaning: Meaning): Solved {
  return { kind: "solution", solution, usage: solution.usage, meaning: { ...meaning, names: solution.names } };
}

/** What a finding leaves in focus, where it changes that. */
export function focusAfter(finding: Finding, type: QueryType, last: Focus): Focus {
  if (finding.kind === "concept") return { concept: finding.concept };
  if (finding.kind === "unknown") return { ...last, isStale: true };
  if (finding.kind === "advice") {
    const { command } = finding;
    return command && command !== last.command ? { command, isStale: true } : { ...last, isStale: true };
  }
  if (!("usage" in finding) || !finding.usage) return last;
  const { command, line } = finding.usage;
  if (finding.kind === "solution")
    return {
      command,
      task: finding.solution.task,
      line,
      meaning: finding.meaning,
      type: "task",
      onlyReads: finding.solution.onlyReads,
    };
  return command === last.command && last.meaning
    ? last
    : { command, line, type: type === "variation" ? last.type : type };
}

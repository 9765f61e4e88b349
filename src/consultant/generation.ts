// Generation (OSCON's GenCon): puts a finding into English, as fully as the user needs.
import type { Doubt } from "./certainty.ts";
import { isHazard, type Call } from "./command-line.ts";
import type { CommandOption, Hazard, ShellCommand } from "./commands.ts";
import type { Finding, Solved } from "./findings.ts";
import { blanksIn, fillExample } from "./slots.ts";
import type { Usage } from "./subjects.ts";
import type { Fullness } from "./user-model.ts";

const SET_PHRASES = {
  greeting: "Hello. Ask me how to do something with Unix commands.",
  thanks: "Good. Ask me another whenever you like.",
  farewell: "Goodbye.",
  adrift: "I don't know what that refers to. Name the command, or say what you want to do.",
  repetition: "I haven't answered anything yet.",
  guidance: [
    "I know everyday Unix commands for files, text, archives, processes, users, the system and the network.",
    "I never run them. Say what you want to do, or ask about a command or an idea:",
    "    How do I copy notes.txt to backup/?",
    "    What does ls -l do?",
    "    What is a pipe?",
  ].join("\n"),
};

const MOST_UNMET_SHOWN = 4;

const code = (line: string): string => `    ${line}`;
const summary = ({ name, does }: ShellCommand): string => `\`${name}\` ${does}.`;
const optionLine = ({ flags, does }: CommandOption): string => `  ${flags.join(", ")} ${does}.`;
const needs = (command: ShellCommand): string[] => (command.needs ? [`It needs ${command.needs}.`] : []);
const manual = ({ name }: ShellCommand): string => `\`${BUILT_IN.has(name) ? "help" : "man"} ${name}\``;
const BUILT_IN = new Set(
  "cd pushd popd umask jobs bg fg wait read export unset set alias unalias source history exit".split(" "),
);

export const warningOf = ({ deletes, risk }: Hazard): string => (deletes ?? risk)!;

/** Asked about a bare command, the user should also hear which of its options destroy data. */
export function hazardsOf({ line, command, hazards }: Usage): Hazard[] {
  return line === command.name ? [...hazards, ...command.options.filter(isHazard)] : hazards;
}

const warnings = (usage: Usage): string[] => hazardsOf(usage).map((hazard) => `Warning: ${warningOf(hazard)}`);

function optionLines({ command, options }: Call): string[] {
  return options.map(({ flag, option }) =>
    option ? `  ${flag} ${option.does}.` : `  I don't know ${flag}; ${manual(command)} lists every option.`,
  );
}

/** Each command of a line, and each of its options. */
function breakdown({ calls, strangers }: Usage): string[] {
  return [
    ...calls.flatMap((call) => [summary(call.command), ...optionLines(call)]),
    ...strangers.filter((name) => !blanksIn(name).length).map((name) => `I don't know \`${name}\`.`),
  ];
}

function allOptions(command: ShellCommand): string[] {
  if (!command.options.length) return [`I know no options for \`${command.name}\`; see ${manual(command)}.`];
  return [`The everyday options of \`${command.name}\`:`, ...command.options.map(optionLine)];
}

function examples(command: ShellCommand, most: number): string[] {
  return command.tasks
    .slice(0, most)
    .flatMap(({ goal, example }) => [`To ${goal}:`, code(fillExample(example, []).line)]);
}

function placeholderNote(line: string): string[] {
  const blanks = blanksIn(line);
  return blanks.length ? [`Put your own in place of ${blanks.join(" and ")}.`] : [];
}

const listed = (words: string[]): string =>
  words
    .slice(0, MOST_UNMET_SHOWN)
    .map((own) => `"${own}"`)
    .join(", ");

function questionAbout(doubt: Doubt): string {
  switch (doubt.about) {
    case "words":
      return `I have not understood ${listed(doubt.words)}, and a wrong line would change things. What exactly should be done, and to what?`;
    case "object":
      return "I can't be sure what that should act on, and a wrong line would change things. Which file, folder or other thing do you mean, and what should happen to it?";
    case "task":
      return "I am only guessing at what you mean, and a wrong line would change things. What exactly should be done, and to what? Ask in a few plain words, and I will write out the line.";
    case "system":
      return `I won't write a line that changes ${doubt.name}: the system may need it, or it may hold all your files. Which of your own things do you mean?`;
  }
}

function solutionLines({ solution, usage, asked }: Solved, fullness: Fullness): string[] {
  const { line } = usage;
  const { command, task, fit, unmet, options, doubt } = solution;
  const hints = options.length ? ["These options may help:", ...options.map(optionLine)] : [];
  if (fit === "far") {
    const lead = `I don't know a line for that. The likeliest command is \`${command.name}\`, which ${command.does}.`;
    return [lead, ...hints, `See ${manual(command)}.`, ...warnings(usage)];
  }
  if (doubt) {
    const pattern = [`If you want to ${task.goal}, use \`${command.name}\`:`, code(line), ...placeholderNote(line)];
    const answer = [...pattern, ...hints, ...warnings(usage)];
    // Where a guess would delete, the question comes first.
    const asksLast = doubt.about === "task" && !usage.hazards.some(({ deletes }) => deletes);
    return asksLast ? [...answer, questionAbout(doubt)] : [questionAbout(doubt), ...answer];
  }
  // A guess passes over many words, and says so by its "if".
  const caveat =
    unmet.length && fit !== "guessed" ? [`This example does not cover ${listed(unmet)}; see ${manual(command)}.`] : [];
  let opening = [`To ${task.goal}, use \`${command.name}\`:`];
  if (fit === "guessed") opening = [`If you want to ${task.goal}, use \`${command.name}\`:`];
  else if (asked === command) opening = [`Yes. To ${task.goal}:`];
  else if (asked) opening = [`Not that I know of: ${summary(asked)}`, ...opening];
  else if (fullness === "terse" && !unmet.length) opening = [];

  const explained = {
    terse: [],
    normal: usage.calls.flatMap((call) =>
      optionLines({ ...call, options: call.options.filter(({ option }) => option) }),
    ),
    full: [...breakdown(usage), ...placeholderNote(line), ...needs(command)],
  };
  return [...opening, code(line), ...explained[fullness], ...caveat, ...hints, ...warnings(usage)];
}

function dangerLines(usage: Usage, harm: string): string[] {
  const hazards = hazardsOf(usage);
  const unknown = usage.strangers.length || usage.calls.some(({ options }) => options.some(({ option }) => !option));
  const reasons = hazards.map(warningOf);
  if (usage.hazards.some(({ deletes }) => deletes)) return [`${harm ? "Yes." : "Take care."} ${reasons.join(" ")}`];
  if (unknown) return ["I can't say, as I don't know all of it.", ...breakdown(usage), ...warnings(usage)];
  if (usage.opaque) return ["That depends on what it is given to run, which I can't check.", ...warnings(usage)];
  if (!hazards.length) return [`${harm ? "No. It" : "It"} destroys no data: ${summary(usage.command)}`];
  if (!usage.hazards.length) return [`Only with certain options. ${reasons.join(" ")}`];
  const verdict = /^(?:delete|remove|erase)$/.test(harm) ? "No, but take care." : harm ? "It can." : "Take care.";
  return [`${verdict} ${reasons.join(" ")}`];
}

function descriptionLines(usage: Usage, fullness: Fullness): string[] {
  const { command, line } = usage;
  if (line !== command.name) return [...breakdown(usage), ...warnings(usage)];
  const more = { terse: [], normal: examples(command, 1), full: [...examples(command, 3), ...needs(command)] };
  return [summary(command), ...more[fullness], ...warnings(usage)];
}

function linesOf(finding: Finding, fullness: Fullness): string[] {
  switch (finding.kind) {
    case "solution":
      return solutionLines(finding, fullness);
    case "description":
      return descriptionLines(finding.usage, fullness);
    case "danger":
      return dangerLines(finding.usage, finding.harm);
    case "difference":
      return finding.sides.flatMap((side) => linesOf(side, "terse"));
    case "concept": {
      const { meaning, command } = finding.concept;
      const pointer = command && fullness !== "terse" ? [`The command to know is \`${command}\`.`] : [];
      return [
        meaning,
        ...pointer,
        ...(fullness === "full" ? ["If a word in that is new to you, ask me what it is."] : []),
      ];
    }
    case "unknown":
      return finding.command
        ? [`I don't know whether \`${finding.command.name}\` can do that; ${manual(finding.command)} will say.`]
        : ["I don't know. I cover everyday Unix commands, and none that I know fits that."];
    case "advice":
      return finding.advice.lines;
    case "trouble": {
      const general =
        "I can't see your terminal, so I don't know what went wrong. Tell me the message that it printed.";
      const command = finding.usage?.command;
      return [general, ...(command?.needs ? [`\`${command.name}\` needs ${command.needs}.`] : [])];
    }
    default:
      return "usage" in finding ? commandLines(finding.kind, finding.usage, fullness) : [SET_PHRASES[finding.kind]];
  }
}

function commandLines(kind: Finding["kind"], usage: Usage, fullness: Fullness): string[] {
  const { command, line } = usage;
  const whole = { ...usage, line: command.name };
  switch (kind) {
    case "syntax": {
      const key =
        fullness === "full"
          ? ["Capitals stand for your own words, [ ] for what you may leave out, and ... for more of the same."]
          : [];
      return [code(command.syntax), ...key, ...descriptionLines(whole, fullness)];
    }
    case "options":
      return [...allOptions(command), ...warnings(whole)];
    case "example":
      return [...examples(command, 3), ...warnings(whole)];
    case "precondition":
      return [
        command.needs
          ? `\`${command.name}\` needs ${command.needs}.`
          : `I know of nothing that \`${command.name}\` needs first.`,
      ];
    case "elaboration":
      return [summary(command), ...allOptions(command), ...examples(command, Infinity), ...warnings(whole)];
    default:
      if (line === command.name) return descriptionLines(usage, "full");
      return [
        "Type this at the shell's prompt, and press Enter:",
        code(line),
        ...breakdown(usage),
        ...placeholderNote(line),
        ...needs(command),
        ...warnings(usage),
      ];
  }
}

export function generate(finding: Finding, fullness: Fullness): string {
  return linesOf(finding, fullness).join("\n");
}

// The messages that the classifier learns from, each with its class.
import { readFileSync } from "node:fs";
import { NONE, OTHER_COMMAND } from "../../src/consultant/classifier.ts";
import { COMMAND_TOPICS, type CommandKnowledge } from "../../src/consultant/commands.ts";
import { fillExample } from "../../src/consultant/slots.ts";
import { addCount } from "../../src/statistics/groups.ts";
import type { Description } from "./nl2bash.ts";

export interface Labelled {
  text: string;
  label: string;
  weight: number;
  /** The command of the answer before it. */
  last?: string;
}

/** A description of a pipeline is weaker evidence for each command in it. */
const PIPELINE_WEIGHT = 0.15;
/** A class with `usual` examples gives each this `weight`. Those of a rarer class count for more, up to `most` times. */
const BALANCE = {
  written: { weight: 1, usual: 40, power: 0.25, most: 2 },
  described: { weight: 0.7, usual: 60, power: 0.5, most: 3 },
};
/** Most of NL2Bash is about `find`. */
const MOST_OF_FIND = 400;
/** How many commands, lines or concepts each form of question is filled with. */
const FILLINGS = 6;
const LINKS = ["and", "but", "good,", "nice,", "thanks,", "no,", "what about", "can I do it", "that worked,"];
const OPENINGS = ["how do I", "how can I", "I want to", "is there a way to", "can you", "I need to", "how to"];

const linesOf = (name: string): string[] =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));

/** A line is `LABEL: TEXT; TEXT`. */
function labelledIn(name: string): Labelled[] {
  return linesOf(name).flatMap((line) => {
    const [, label, texts] = /^(.+?): (.+)/.exec(line)!;
    return texts!.split("; ").map((text) => ({ label: label!, text, weight: 1 }));
  });
}

/** Goes through a list for ever, in strides, so that neighbours get unlike items. */
function cycle<Item>(items: readonly Item[]): () => Item {
  let turn = 0;
  return () => items[(turn++ * 7919) % items.length]!;
}

function balanced(examples: Labelled[], { weight, usual, power, most }: typeof BALANCE.written): Labelled[] {
  const counts = new Map<string, number>();
  for (const own of examples) addCount(counts, own.label, own.weight);
  const factorOf = (label: string): number => weight * Math.min(most, (usual / counts.get(label)!) ** power);
  // What is out of scope is too varied to be learnt from less.
  return examples.map((own) => (own.label === NONE ? own : { ...own, weight: own.weight * factorOf(own.label) }));
}

function forms({ commands, concepts }: CommandKnowledge): Labelled[] {
  const examples = commands.flatMap(({ tasks }) => tasks.map(({ example }) => fillExample(example, []).line));
  const fillers: Record<string, () => string> = {
    command: cycle(commands.map(({ name }) => name)),
    line: cycle(examples.map((line) => line.replace(/\b[A-Z]{3,}\d?\b/g, "a.txt"))),
    concept: cycle(concepts.flatMap(({ names }) => names)),
  };
  return labelledIn("forms.txt").flatMap((form) =>
    Array.from({ length: form.text.includes("{") ? FILLINGS : 1 }, () => ({
      ...form,
      text: form.text.replace(/\{(\w+)\}/g, (_, kind: string) => fillers[kind]!()),
    })),
  );
}

export const queryTypes = (): string[] => [...new Set(labelledIn("forms.txt").map(({ label }) => label))];

function followUps(): Labelled[] {
  const link = cycle(LINKS);
  return labelledIn("follow-ups.txt").flatMap(({ label: heading, text }) => {
    const [commands, label] = heading.split(" > ") as [string, string];
    const lasts = commands.split(" ");
    const again = lasts.length > 1 ? [] : [{ text: `${link()} ${text}`, label, last: commands, weight: 1 }];
    return [
      ...lasts.map((last) => ({ text, label, last, weight: Math.sqrt(2 / Math.max(2, lasts.length)) })),
      ...again,
    ];
  });
}

/**
 * The model-written messages. Each is also learnt with idle talk around it and after an answer about something else, so that
 * those come to count for nothing.
 */
export function writtenExamples(knowledge: CommandKnowledge): Labelled[] {
  const [opening, remark] = [cycle(OPENINGS), cycle(linesOf("chatter.txt"))];
  const anyCommand = cycle(followUps().map(({ last }) => last));
  const tasks = knowledge.commands.flatMap((command) => command.tasks);
  const phrasings = tasks.flatMap(({ goal, also = [] }) =>
    [goal, ...also].map((text) => ({ label: goal, text, weight: 1 })),
  );
  const outOfScope = linesOf("out-of-scope.txt").flatMap((line) =>
    line.split("; ").map((text) => ({ label: NONE, text, weight: 1 })),
  );
  const requests = COMMAND_TOPICS.flatMap((topic) => labelledIn(`requests/${topic}.txt`));
  const messages = [...phrasings, ...requests, ...outOfScope, ...forms(knowledge)];
  const wordy = messages.map((message, index) => {
    const isWhole = /^(?:i|my|it|the|how|wh\w+|is|are|can|do|does|there|this)\b/i.test(message.text);
    const text = isWhole ? message.text : `${opening()} ${message.text}`;
    return {
      ...message,
      text: index % 2 ? `${remark()}, ${text}` : `${text}, ${remark()}`,
      last: index % 3 ? anyCommand() : undefined,
    };
  });
  const bare = messages.map((message, index) => ({ ...message, last: index % 3 ? undefined : anyCommand() }));
  return balanced([...bare, ...wordy, ...followUps()], BALANCE.written);
}

/** Descriptions in the manner of a manual. Their class is the command, since they seldom ask for one of its tasks. */
export function describedExamples(knowledge: CommandKnowledge, descriptions: Description[]): Labelled[] {
  const ofFind = descriptions.filter(({ utilities }) => utilities.join() === "find");
  const stride = Math.ceil(ofFind.length / MOST_OF_FIND);
  const kept = [
    ...ofFind.filter((_, index) => index % stride === 0),
    ...descriptions.filter(({ utilities }) => !utilities.includes("find")),
  ];
  const fromCorpus = kept.flatMap(({ text, utilities }) => {
    const known = [...new Set(utilities)].flatMap((name) => knowledge.command(name)?.name ?? []);
    if (utilities.length === 1) return [{ text, label: known[0] ?? OTHER_COMMAND, weight: 1 }];
    return known.map((label) => ({ text, label, weight: PIPELINE_WEIGHT }));
  });
  const fromKnowledge = knowledge.commands.flatMap(({ name, does, options, tasks }) => [
    { text: does, label: name, weight: 1 },
    ...options.map((option) => ({ text: `${tasks[0]!.goal} ${option.does}`, label: name, weight: 0.5 })),
  ]);
  return balanced([...fromCorpus, ...fromKnowledge, ...labelledIn("descriptions.txt")], BALANCE.described);
}

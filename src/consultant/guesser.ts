// Guesses at a whole message by the classifier, and says how far the guess is to be believed.
import { sum } from "simple-statistics";
import { NONE, OTHER_COMMAND, probabilitiesOf, type ClassifierFile, type FeatureReader } from "./classifier.ts";
import type { Advice, CommandKnowledge, CommandTask, ShellCommand } from "./commands.ts";
import type { Focus } from "./dialogue.ts";
import type { Meaning } from "./meaning.ts";
import type { QueryType } from "./query-type.ts";
import { goesOn } from "./references.ts";
import type { Term } from "./verbs.ts";

export interface TaskGuess {
  command: ShellCommand;
  /** There is none where the message is about some other use of the command. */
  task?: CommandTask;
}

export type Guess = { belief: number } & (
  | TaskGuess
  | { advice: Advice }
  | { type: QueryType }
  | { isOutOfScope: true }
);

/** How much likelier a command is for having been named, or for being that of the last answer. */
const ODDS = { named: 2, last: 2 };
/** The share of the belief in a command that a task must have to be offered. */
const LEAST_SHARE = 0.1;

export class Guesser {
  private readonly classifier: ClassifierFile;
  private readonly features: FeatureReader;
  private readonly knowledge: CommandKnowledge;

  constructor(classifier: ClassifierFile, features: FeatureReader, knowledge: CommandKnowledge) {
    this.classifier = classifier;
    this.features = features;
    this.knowledge = knowledge;
  }

  /** The likeliest first. */
  guesses(text: string, meaning: Meaning, focus: Focus): Guess[] {
    // With no word that it has met, the classifier would go by the names and the last answer alone.
    const isMet = ({ sense }: Term): boolean => Object.hasOwn(this.classifier.weights, sense);
    const unknown: Guess = { isOutOfScope: true, belief: 1 };
    if (!text || (meaning.terms.length && !meaning.terms.some(isMet))) return [unknown];
    // Names alone may be meant for the last task: "what about b.txt?"
    if (!meaning.terms.length && meaning.names.some(({ quoted }) => !quoted))
      return [{ type: "variation", belief: 1 }, unknown];
    const shares = probabilitiesOf(this.classifier, this.features.read(text, meaning, focus));
    const last = goesOn(text) ? focus.command : undefined;
    const take = (name: string): number => {
      const share = shares.get(name) ?? 0;
      shares.delete(name);
      return share;
    };
    // Doubt among one command's tasks is no reason to decline.
    const ofCommands = this.knowledge.commands.map((command): Guess => {
      const ofTasks = command.tasks.map(({ goal }) => take(goal));
      const [best, total] = [Math.max(...ofTasks), sum(ofTasks) + take(command.name)];
      const task = best >= LEAST_SHARE * total ? command.tasks[ofTasks.indexOf(best)] : undefined;
      const odds = (command === meaning.tool ? ODDS.named : 1) * (command === last ? ODDS.last : 1);
      return { command, task, belief: total * odds };
    });
    const all: Guess[] = [
      ...ofCommands,
      ...this.knowledge.advice.map((advice) => ({ advice, belief: take(advice.about) })),
      { isOutOfScope: true, belief: take(NONE) + take(OTHER_COMMAND) },
      ...[...shares].map(([type, belief]) => ({ type: type as QueryType, belief })),
    ];
    const total = sum(all.map(({ belief }) => belief));
    return all.map((guess) => ({ ...guess, belief: guess.belief / total })).sort((a, b) => b.belief - a.belief);
  }
}

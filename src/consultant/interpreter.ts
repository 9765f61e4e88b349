// Chooses between two readings of a message: the one word for word, and the classifier's guess at it as a whole.
import type { Focus } from "./dialogue.ts";
import { findingOf, isAnswered, isSolved, type Finding, type Outcome } from "./findings.ts";
import type { Guess, Guesser, TaskGuess } from "./guesser.ts";
import { Inquiry, readMessage, type Resources } from "./inquiry.ts";
import type { Meaning } from "./meaning.ts";
import type { Name } from "./names.ts";
import { beliefToOverrule } from "./overruling.ts";
import type { QueryType } from "./query-type.ts";
import { goesOn, NEW_THING } from "./references.ts";
import { fillExample } from "./slots.ts";
import type { Speller } from "./spelling.ts";

/** A line that can do harm is guessed at only with this belief, and at these odds against no command at all. */
const HARM = { belief: 0.25, odds: 3 };

export class Interpreter {
  private readonly resources: Resources;
  private readonly guesser: Guesser;
  private readonly speller: Speller;

  constructor(resources: Resources, guesser: Guesser, speller: Speller) {
    this.resources = resources;
    this.guesser = guesser;
    this.speller = speller;
  }

  interpret(typed: string, focus: Focus): Outcome {
    const text = this.speller.respell(typed);
    const meaning = this.resources.reader.read(text);
    const guesses = this.guesser.guesses(text, meaning, focus);
    const beliefs = new Map(guesses.flatMap((guess) => ("command" in guess ? [[guess.command, guess.belief]] : [])));
    const reading = readMessage(text, focus, this.resources, beliefs);
    const outOfScope = guesses.find((guess) => "isOutOfScope" in guess)!.belief;
    for (const guess of guesses) {
      if (guess.belief < beliefToOverrule(guess, reading, text, beliefs)) break;
      if ("isOutOfScope" in guess && !isAnswered(reading.finding)) break;
      const outcome = this.outcomeOf(guess, text, meaning, focus);
      if (!outcome) continue;
      if (!isSolved(outcome.finding) || !outcome.finding.usage.hazards.length) return outcome;
      if (guess.belief < Math.max(HARM.belief, HARM.odds * outOfScope)) break;
      // To ask how things are, or to tell of a lost file, is not to ask for anything to be destroyed.
      if (!meaning.isEnquiry && !meaning.terms.some(({ sense }) => sense === "deleted")) return outcome;
    }
    return reading;
  }

  private outcomeOf(guess: Guess, text: string, meaning: Meaning, focus: Focus): Outcome | undefined {
    if ("isOutOfScope" in guess) return { type: "task", finding: { kind: "unknown" } };
    if ("command" in guess) return { type: "task", finding: this.solved(guess, text, meaning, focus) };
    if ("advice" in guess) {
      const command = this.resources.knowledge.command(guess.advice.command ?? "");
      return { type: "trouble", finding: { kind: "advice", advice: guess.advice, command } };
    }
    const finding = this.ofType(guess.type, text, meaning, focus);
    return finding && isAnswered(finding) ? { type: guess.type, finding } : undefined;
  }

  /** A message with no names of its own may go on with those of the last request. */
  private solved({ command, task }: TaskGuess, text: string, meaning: Meaning, focus: Focus): Finding {
    const { solver, resolver } = this.resources;
    const isOfLast = goesOn(text) || (command === focus.command && !NEW_THING.test(text));
    const hasOwnThing = meaning.names.some(({ kind }) => kind !== "number" && kind !== "size");
    const isKept = ({ kind }: Name): boolean => !meaning.names.some((name) => name.kind === kind);
    const last = isOfLast && !hasOwnThing ? (focus.meaning?.names.filter(isKept) ?? []) : [];
    const inherited = fillExample(task?.example ?? "", last).bindings.map(({ name }) => name);
    const named = { ...resolver.withNames(meaning, [...meaning.names, ...inherited]), isGuess: true };
    return findingOf(solver.assuming(command, task, named), named);
  }

  /** A question about a command or a concept that the message mentions, or else about what is in focus. */
  private ofType(type: QueryType, text: string, meaning: Meaning, focus: Focus): Finding | undefined {
    const { subjects } = this.resources;
    if (type === "variation") {
      const { command, task } = focus;
      return command && task && this.solved({ command, task }, text, meaning, focus);
    }
    const lines = subjects.linesIn(text);
    const plain = lines.filter(({ isPlain }) => isPlain);
    const others = /^(?:description|difference)$/.test(type)
      ? [...subjects.conceptsIn(text), ...lines.slice(plain.length).map(({ line }) => line)]
      : [];
    const [subject = "", detail = ""] = new Set([...plain.map(({ line }) => line), ...others]);
    // A message with names or signs of its own is not asking whether the last line is safe.
    const isOfFocus = type === "danger" ? !meaning.remarks.length && !meaning.names.length : type !== "description";
    if (!subject && !isOfFocus) return undefined;
    return new Inquiry(this.resources, focus).follow({ type, subject, detail: type === "difference" ? detail : "" });
  }
}

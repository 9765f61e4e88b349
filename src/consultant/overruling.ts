// How far the classifier must believe a guess for it to take the place of the word-for-word reading.
import { isAnswered, isSettled, isSolved, type Solved } from "./findings.ts";
import type { Guess } from "./guesser.ts";
import type { Reading } from "./inquiry.ts";
import { blanksIn } from "./slots.ts";
import type { Beliefs } from "./solver.ts";

/** The belief that overrules no sure answer, a weak one, a strong one, and one that stands whatever is guessed. */
const [UNSURE, WEAK, STRONG, FINAL] = [0.15, 0.4, 0.75, Infinity];
/** With less belief than this in its command, a match is taken to turn on one loose word: "I want it back". */
const DISBELIEF = 0.05;

/** The reading is of a question about a command or a concept, or has found nothing. */
function againstForm(guess: Guess, { finding, type, isPartial }: Reading, text: string): number {
  // Whether a line is safe is never guessed. "Can I undo that?" has the same form, and may be given advice.
  const asksIfSafe = /^is /i.test(text) || finding.kind === "unknown" || !("advice" in guess);
  if (type === "danger" && !isPartial && asksIfSafe) return FINAL;
  const isWholeFollowUp = finding.kind === "adrift" && !isPartial && type !== "variation";
  if (type === "trouble" || (!isAnswered(finding) && !isWholeFollowUp)) return UNSURE;
  if (isPartial) return "type" in guess && guess.type === type ? FINAL : WEAK;
  if ("advice" in guess) return type === "description" || type === "difference" ? STRONG : WEAK;
  return isWholeFollowUp ? STRONG : FINAL;
}

/** A guess at the same task is better only where it may find a place for a name that the reading lost. */
function addsNothing(guess: Guess, { solution, meaning }: Solved): boolean {
  if ("type" in guess) return guess.type === "variation";
  if (!("command" in guess) || guess.command !== solution.command) return false;
  const losesName = solution.onlyReads && meaning.names.some(({ value }) => solution.unmet.includes(value));
  return !losesName && (!guess.task || guess.task === solution.task);
}

/** The reading accounts for every word. */
function againstMatch(guess: Guess, { solution, meaning }: Solved, text: string, beliefs: Beliefs): number {
  if ("isOutOfScope" in guess || ("command" in guess && guess.command === solution.command)) return FINAL;
  const isDisbelieved = (beliefs.get(solution.command) ?? 0) < DISBELIEF;
  const names = meaning.names.filter(({ kind, quoted }) => quoted || kind !== "word");
  // 'Search for "permission denied" in a.log' is in no trouble. "Close vim" is, and so is "undo that".
  const isNamed = names.some(({ value }) => !("advice" in guess) || text.includes(value));
  if (isNamed) return isDisbelieved ? STRONG : FINAL;
  return isDisbelieved || "advice" in guess ? WEAK : STRONG;
}

export function beliefToOverrule(guess: Guess, reading: Reading, text: string, beliefs: Beliefs): number {
  const { finding, isPartial } = reading;
  // To take a question for thanks is to ignore it.
  if ("type" in guess && /^(?:thanks|greeting)$/.test(guess.type)) return isAnswered(finding) ? STRONG : WEAK;
  if (!isSolved(finding)) return againstForm(guess, reading, text);
  if (addsNothing(guess, finding)) return FINAL;
  if (!isSettled(finding)) return UNSURE;
  if (isPartial || finding.solution.doubt?.about === "words") return "isOutOfScope" in guess ? STRONG : UNSURE;
  // "Undelete a.txt" fits `cp SOURCE a.txt` only by leaving out what matters.
  if ("advice" in guess && !finding.solution.onlyReads && blanksIn(finding.usage.line).length) return WEAK;
  return againstMatch(guess, finding, text, beliefs);
}

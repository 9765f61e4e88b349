/** How many things each file has, and how many of the system's are right. */
export interface MatchCounts {
  gold: number;
  system: number;
  correct: number;
}

/** Shares from 0 to 1. Where both files have the same words, all three are the accuracy. */
export interface MatchScore extends MatchCounts {
  precision: number;
  recall: number;
  f1: number;
}

export function matchScore({ gold, system, correct }: MatchCounts): MatchScore {
  const share = (whole: number): number => (whole ? correct / whole : 0);
  return { gold, system, correct, precision: share(system), recall: share(gold), f1: share((gold + system) / 2) };
}

/** Counts kept by name. */
export class Tallies<Name extends string> {
  readonly #counts = new Map<Name, MatchCounts>();

  of(name: Name): MatchCounts {
    if (!this.#counts.has(name)) this.#counts.set(name, { gold: 0, system: 0, correct: 0 });
    return this.#counts.get(name)!;
  }

  scores(): [Name, MatchScore][] {
    return [...this.#counts].map(([name, counts]) => [name, matchScore(counts)]);
  }
}

export interface AnnotatorAgreement {
  words: number;
  agreement: number;
  /** Cohen's kappa. Absent where both sides only ever made one choice. */
  kappa?: number;
}

/** The choices that two annotators made for the same words. */
export class ChoiceTallies extends Tallies<string> {
  add(gold: string, system: string): void {
    this.of(gold).gold++;
    this.of(system).system++;
    if (gold === system) this.of(gold).correct++;
  }

  agreement(): AnnotatorAgreement {
    const sum = (term: (counts: MatchCounts) => number): number =>
      this.scores().reduce((total, [, counts]) => total + term(counts), 0);
    const words = sum(({ gold }) => gold);
    if (!words) return { words, agreement: 0 };
    const agreement = sum(({ correct }) => correct) / words;
    const chance = sum(({ gold, system }) => gold * system) / words ** 2;
    return { words, agreement, ...(chance < 1 && { kappa: (agreement - chance) / (1 - chance) }) };
  }
}

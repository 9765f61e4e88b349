import { LatticeScorer, type Decoding, type Lattice, type LatticeEvaluation } from "../../src/lattice/index.ts";
import type { RateEstimate } from "../../src/lattice/evaluate.ts";
import { printTable } from "../table.ts";

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function evaluate(
  lattices: Iterable<Lattice> | AsyncIterable<Lattice>,
  decode: (lattice: Lattice) => Promise<Decoding>,
): Promise<LatticeEvaluation> {
  const scorer = new LatticeScorer();
  for await (const lattice of lattices) scorer.add(await decode(lattice));
  return scorer.result();
}

const percent = (share: number): string => (100 * share).toFixed(1);
const withInterval = ({ value, low, high }: RateEstimate): string =>
  `${percent(value)} (${percent(low)} to ${percent(high)})`;

export function printEvaluations(title: string, sets: Record<string, LatticeEvaluation>): void {
  const entries = Object.entries(sets);
  printTable(
    `${title}: word error in per cent`,
    ["Set", "Words", "First choice", "Decoded", "Oracle", "Errors removed"],
    entries.map(([name, { words, firstChoice, decoded, oracle, reduction }]) => [
      name,
      words.toLocaleString("en"),
      withInterval(firstChoice),
      withInterval(decoded),
      withInterval(oracle),
      withInterval(reduction),
    ]),
  );
  const points = ({ value, low, high }: RateEstimate): string =>
    `${(100 * value).toFixed(2)}${low > 0 || high < 0 ? " †" : ""}`;
  // A model leaves out spurious words only where that helped in training, so the sets may differ in their scores.
  const names = [...new Set(entries.flatMap(([, { ablations }]) => ablations.map(({ name }) => name)))];
  function pointsWithout(name: string, { ablations }: LatticeEvaluation): string {
    const ablation = ablations.find((own) => own.name === name);
    return ablation ? points(ablation.change) : "";
  }
  printTable(
    `${title}: points of word error added by removing each constraint († where the 95% interval excludes 0)`,
    ["Without", ...Object.keys(sets)],
    names.map((name) => [name, ...entries.map(([, evaluation]) => pointsWithout(name, evaluation))]),
  );
}

import { isAxis, packRow, type ClassifierFile, type Features } from "../../src/consultant/classifier.ts";
import { softmax } from "../../src/statistics/probability.ts";
import { tally } from "../../src/statistics/groups.ts";
import { seededRandom } from "../random.ts";

export interface Example {
  features: Features;
  label: string;
  weight: number;
}

const EPOCHS = 3;
/** One run's weights depend much on the order of the examples, so several are averaged. */
const RUNS = 4;
/** An axis of the word vectors is in every example, and would otherwise soon stop learning. */
const RATE = { word: 5, axis: 6 };
/** Added to the squares of a feature's gradients, so that its first steps are not too long. */
const DAMPING = 0.2;
/** The share of an example's words that are left out of each pass, so that no class rests on a single one. */
const DROPOUT = 0.2;
/** A feature must be in this many examples. Most written messages make two. */
const LEAST_COUNT = 2;
/** This keeps the file under 1.8 MB. */
const MOST_WEIGHTS = 380_000;
/** A smaller one would be stored as zero. */
const LEAST_WEIGHT = 0.05;

interface Row {
  weights: Float32Array;
  rate: number;
  /** The sum of the squares of its gradients so far. */
  squares: number;
}

function rowsFor(examples: Example[], width: number): Map<string, Row> {
  const counts = tally(examples.flatMap(({ features }) => [...features.keys()]));
  const kept = [...counts.keys()].filter((name) => counts.get(name)! >= LEAST_COUNT);
  const rateOf = (name: string): number => (isAxis(name) ? RATE.axis : RATE.word);
  return new Map(
    kept.map((name) => [name, { weights: new Float32Array(width), rate: rateOf(name), squares: DAMPING }]),
  );
}

/** A weight matters by its size, and by how much its feature had to learn. By size alone, the rarest would fill the file. */
function weightiestOf(rows: Map<string, Row>): ClassifierFile["weights"] {
  const worthOf = (weight: number, { squares }: Row): number =>
    Math.abs(weight) < LEAST_WEIGHT ? 0 : Math.abs(weight) * Math.sqrt(squares);
  const worths = [...rows.values()].flatMap((row) =>
    Array.from(row.weights.map((weight) => worthOf(weight, row)).filter(Boolean)),
  );
  const least = Float32Array.from(worths).sort().at(-MOST_WEIGHTS) ?? 0;
  const packed = [...rows].map(([name, row]) => {
    const kept: [number, number][] = [];
    row.weights.forEach((weight, column) => worthOf(weight, row) > least && kept.push([column, weight]));
    return [name, packRow(kept)];
  });
  return Object.fromEntries(packed.filter(([, row]) => row));
}

/** Softmax regression by AdaGrad, with one rate for each feature. A class's score is the sum of its columns. */
function fitOnce(examples: Example[], classes: ClassifierFile["classes"], draw: () => number): Map<string, Row> {
  const [labels, parts] = [Object.keys(classes), Object.values(classes)];
  const width = Math.max(...parts.flat()) + 1;
  const rows = rowsFor(examples, width);

  function learn({ features, label, weight }: Example, pace: number): void {
    const inputs = [...features].flatMap(([name, value]) => {
      const row = rows.get(name);
      if (!row || (!isAxis(name) && draw() < DROPOUT)) return [];
      return [{ row, value: isAxis(name) ? value : value / (1 - DROPOUT) }];
    });
    const totals = new Float32Array(width);
    for (const { row, value } of inputs) for (let at = 0; at < width; at++) totals[at]! += row.weights[at]! * value;
    const errors = softmax(parts.map((columns) => columns.reduce((score, column) => score + totals[column]!, 0)));
    errors[labels.indexOf(label)]!--;

    const gradient = new Float32Array(width);
    for (const [at, columns] of parts.entries())
      for (const column of columns) gradient[column]! += weight * errors[at]!;
    // Most classes are too unlikely to be worth moving.
    const moved = [...gradient.keys()].filter((at) => Math.abs(gradient[at]!) > 1e-3);
    const size = moved.reduce((total, at) => total + gradient[at]! ** 2, 0);
    for (const { row, value } of inputs) {
      row.squares += size * value ** 2;
      const step = (pace * row.rate * value) / Math.sqrt(row.squares);
      for (const at of moved) row.weights[at]! -= step * gradient[at]!;
    }
  }

  const shuffled = examples
    .map((example) => ({ example, order: draw() }))
    .sort((one, other) => one.order - other.order);
  const steps = EPOCHS * shuffled.length;
  for (let step = 0; step < steps; step++) learn(shuffled[step % shuffled.length]!.example, 1 - step / steps);
  return rows;
}

export function fitSoftmax(examples: Example[], classes: ClassifierFile["classes"]): ClassifierFile["weights"] {
  const draw = seededRandom();
  const means = fitOnce(examples, classes, draw);
  for (let run = 2; run <= RUNS; run++) {
    for (const [name, { weights }] of fitOnce(examples, classes, draw)) {
      const mean = means.get(name)!.weights;
      for (let at = 0; at < mean.length; at++) mean[at]! += (weights[at]! - mean[at]!) / run;
    }
  }
  return weightiestOf(means);
}

import { isAxis, packRow, type ClassifierFile, type Features } from "../../src/consultant/classifier.ts";
import { softmax } from "../../src/statistics/probability.ts";

export interface Example {
  features: Features;
  label: string;
  weight: number;
}

const EPOCHS = 4;
/** An axis of the word vectors is in every example, and would otherwise soon stop learning. */
const RATE = { word: 3.5, axis: 6 };
/** Added to the squares of a feature's gradients, so that its first steps are not too long. */
const DAMPING = 0.2;
/** The share of an example's words that are left out of each pass, so that no class rests on a single one. */
const DROPOUT = 0.2;
/** A feature must be in this many examples. Most written messages make two. */
const LEAST_COUNT = 3;
/** This keeps the file under 1.7 MB. */
const MOST_WEIGHTS = 290_000;
/** Its multiples spread evenly, and the same way on every run. */
const GOLDEN_RATIO = 0.6180339887;

interface Row {
  weights: Float32Array;
  rate: number;
  /** The sum of the squares of its gradients so far. */
  squares: number;
}

function rowsFor(examples: Example[], width: number): Map<string, Row> {
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ features }) => [...features.keys()]))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const kept = [...counts.keys()].filter((name) => counts.get(name)! >= LEAST_COUNT);
  const rateOf = (name: string): number => (isAxis(name) ? RATE.axis : RATE.word);
  return new Map(
    kept.map((name) => [name, { weights: new Float32Array(width), rate: rateOf(name), squares: DAMPING }]),
  );
}

function largestOf(rows: Map<string, Row>): ClassifierFile["weights"] {
  const sizes = [...rows.values()].flatMap(({ weights }) => Array.from(weights.filter(Boolean), Math.abs));
  const least = Float32Array.from(sizes).sort().at(-MOST_WEIGHTS) ?? 0;
  const packed = [...rows].map(([name, { weights }]) => [
    name,
    packRow([...weights.entries()].filter(([, weight]) => Math.abs(weight) > least)),
  ]);
  return Object.fromEntries(packed.filter(([, row]) => row));
}

/** Softmax regression by AdaGrad, with one rate for each feature. A class's score is the sum of its columns. */
export function fitSoftmax(examples: Example[], classes: ClassifierFile["classes"]): ClassifierFile["weights"] {
  const [labels, parts] = [Object.keys(classes), Object.values(classes)];
  const width = Math.max(...parts.flat()) + 1;
  const rows = rowsFor(examples, width);
  let draws = 0;
  const draw = (): number => (draws++ * GOLDEN_RATIO) % 1;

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
  return largestOf(rows);
}

/** Features are hashed to this many weights. */
export const HASHED_WEIGHTS = 2 ** 20;
/** The hash of the words before the first and after the last. */
export const BOUNDARY = 0;

/** FNV-1a. */
export function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

export function mix(a: number, b: number): number {
  const hash = Math.imul((Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b) | 0, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

export const feature = (kind: number, a: number, b = 0): number => mix(mix(kind + 1, a), b) & (HASHED_WEIGHTS - 1);

export function weigh(weights: Float32Array, features: Iterable<number>): number {
  let sum = 0;
  for (const id of features) sum += weights[id]!;
  return sum;
}

/** AdaGrad starts from this, so that one faint gradient does not move a rare feature far. */
const INITIAL_ACCUMULATOR = 0.5;
/** A prime, so that steps of this size visit every example once and mix the speakers. */
const STRIDE = 1_000_003;

export type Descend = (feature: number, gradient: number) => void;

/** Learns weights with AdaGrad. `differentiate` gives `descend` the gradient of one example's loss for each of its features. */
export function learnHashedWeights<Example>(
  examples: readonly Example[],
  epochs: number,
  differentiate: (example: Example, weights: Float32Array, descend: Descend) => void,
  learningRate = 0.1,
): Float32Array {
  const weights = new Float32Array(HASHED_WEIGHTS);
  const squares = new Float32Array(HASHED_WEIGHTS).fill(INITIAL_ACCUMULATOR);
  const descend: Descend = (id, gradient) => {
    squares[id]! += gradient * gradient;
    weights[id]! -= (learningRate * gradient) / Math.sqrt(squares[id]!);
  };
  for (let step = 0; step < epochs * examples.length; step++)
    differentiate(examples[(step * STRIDE) % examples.length]!, weights, descend);
  return weights;
}

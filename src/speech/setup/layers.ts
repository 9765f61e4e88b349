import { OnnxGraph } from "./onnx-graph.ts";
import type { Weight, Weights } from "./safetensors.ts";

/** Weights have 7 bits, so that processors with and without 32-bit accumulation get the same sums. */
const LARGEST_WEIGHT = 63;
const LARGEST_INPUT = 127;

/** A matrix in 8-bit numbers, with a column for each output and a scale for each column. */
export interface QuantisedMatrix {
  values: string;
  scales: string;
}

/** Rows in 8-bit numbers, with a scale for each row. */
export interface Rows {
  values: string;
  scales: string;
}

/** A graph that takes its layers from a PyTorch checkpoint, and does their matrix products in 8 bits. */
export class LayerGraph extends OnnxGraph {
  readonly #weights: Weights;
  readonly #inputStep = this.scalar(1 / LARGEST_INPUT);
  readonly #zeroPoint = this.constant(Uint8Array.of(128), []);

  constructor(weights: Weights) {
    super();
    this.#weights = weights;
  }

  /** A weight as it is, in 32 bits. */
  weight(name: string): string {
    const { data, shape } = this.#needed(name);
    return this.constant(data, shape);
  }

  matrix(name: string, gain = 1): QuantisedMatrix {
    const { data, shape } = this.#needed(name);
    const [outputs, inputs] = shape as [number, number];
    const values = new Int8Array(data.length);
    const scales = new Float32Array(outputs);
    for (let output = 0; output < outputs; output++) {
      const row = data.subarray(output * inputs, (output + 1) * inputs);
      let largest = 1e-12;
      for (let input = 0; input < inputs; input++) largest = Math.max(largest, Math.abs(row[input]!));
      const scale = largest / LARGEST_WEIGHT;
      for (let input = 0; input < inputs; input++) values[input * outputs + output] = Math.round(row[input]! / scale);
      scales[output] = scale * gain;
    }
    return { values: this.constant(values, [inputs, outputs]), scales: this.constant(scales) };
  }

  /** Each row has its own scale. So one loud frame blurs no other, and no score depends on what is run beside it. */
  quantised(input: string): Rows {
    const scales = this.op("ReduceMax", [this.op("Abs", [input])], { axes: [1] });
    // A row of zeros gets arbitrary values here, which its scale of zero then cancels.
    const values = this.op("QuantizeLinear", [this.op("Div", [input, scales]), this.#inputStep, this.#zeroPoint]);
    return { values, scales };
  }

  product(rows: Rows, matrix: QuantisedMatrix): string {
    const inputs = [rows.values, matrix.values, this.#inputStep, matrix.scales, this.#zeroPoint];
    return this.op("Mul", [this.op("MatMulIntegerToFloat", inputs), rows.scales]);
  }

  linear(name: string, rows: Rows, gain = 1): string {
    const product = this.product(rows, this.matrix(`${name}.weight`, gain));
    const bias = this.#weights(`${name}.bias`)?.data.map((value) => value * gain);
    return bias ? this.op("Add", [product, this.constant(bias)]) : product;
  }

  activated(name: string, rows: Rows): string {
    return this.op("BiasGelu", [this.product(rows, this.matrix(`${name}.weight`)), this.weight(`${name}.bias`)]);
  }

  /** A layer norm, made ready for the linear layers that follow it. */
  normalised(name: string, input: string): Rows {
    const inputs = [input, this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
    return this.quantised(this.op("LayerNormalization", inputs));
  }

  #needed(name: string): Weight {
    const weight = this.#weights(name);
    if (!weight) throw new Error(`The checkpoint has no weight ${name}`);
    return weight;
  }
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { openModels } from "../../src/node/models.ts";
import { openSafetensors } from "../../src/speech/setup/safetensors.ts";
import { decoderGraph, encoderGraph } from "../../src/speech/setup/whisper-graphs.ts";
import { Whisper } from "../../src/speech/whisper/whisper.ts";

const [WIDTH, TOKENS] = [128, 12];
const SHAPE = {
  encoderLayers: 1,
  decoderLayers: 2,
  heads: 2,
  vocabularySize: TOKENS,
  alignmentHeads: [[1, 1]],
  languages: {},
};
const SHAPES = [
  [/conv1\.weight/, [WIDTH, 80, 3]],
  [/conv2\.weight/, [WIDTH, WIDTH, 3]],
  [/embed_positions/, [1500, WIDTH]],
  [/embed_tokens/, [TOKENS, WIDTH]],
  [/bias|norm/, [WIDTH]],
  [/weight/, [WIDTH, WIDTH]],
];

/** A small Whisper's weights, each made from its name. */
function weightOf(name) {
  const shape = SHAPES.find(([pattern]) => pattern.test(name))[1];
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 1);
  const base = name.endsWith("norm.weight") ? 1 : 0;
  const next = () => base + ((seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5) / 4;
  return { shape, data: Float32Array.from({ length: shape.reduce((a, b) => a * b) }, next) };
}

const graphs = { "toy/encoder": encoderGraph(weightOf, SHAPE), "toy/decoder": decoderGraph(weightOf, SHAPE) };
const whisper = await openModels({}, async (name) => graphs[name]).load({
  folder: "toy",
  files: ["encoder", "decoder"],
  load: async (files) =>
    new Whisper(
      SHAPE,
      { spokenOnly: new Float32Array(TOKENS) },
      await files.network("encoder"),
      await files.network("decoder"),
    ),
});
const encoding = await whisper.encode(Float32Array.from({ length: 16000 }, (_, at) => Math.sin(at / 5)));

/** The decoder in plain arithmetic, with no sound. It gives the scores of the token after the last. */
function decodeByHand(tokens) {
  const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const plus = (a, b) => a.map((value, at) => value + b[at]);
  const weight = (name) => weightOf(`model.decoder.${name}`).data;
  const rowOf = (matrix, row) => matrix.subarray(row * WIDTH, (row + 1) * WIDTH);
  const linear = (name, rows) => {
    const [matrix, bias] = [weight(`${name}.weight`), weight(`${name}.bias`)];
    return rows.map((row) => bias.map((value, at) => value + dot(rowOf(matrix, at), row)));
  };
  const normal = (name, rows) =>
    rows.map((row) => {
      const mean = row.reduce((a, b) => a + b) / WIDTH;
      const spread = Math.sqrt(dot(row, row) / WIDTH - mean ** 2 + 1e-5);
      return plus(
        weight(`${name}.weight`).map((gain, at) => (gain * (row[at] - mean)) / spread),
        weight(`${name}.bias`),
      );
    });
  const shares = (scores) => scores.map((score) => 1 / scores.reduce((sum, other) => sum + Math.exp(other - score), 0));
  const gelu = (x) => (x * (1 + Math.tanh(0.79788 * (x + 0.044715 * x ** 3)))) / 2;

  const [embeddings, positions] = [weight("embed_tokens.weight"), weight("embed_positions.weight")];
  let rows = tokens.map((token, position) => plus(rowOf(embeddings, token), rowOf(positions, position)));
  const add = (changes) => (rows = rows.map((row, at) => plus(row, changes[at])));
  for (const layer of ["layers.0", "layers.1"]) {
    const input = normal(`${layer}.self_attn_layer_norm`, rows);
    const [queries, keys, values] = ["q", "k", "v"].map((kind) => linear(`${layer}.self_attn.${kind}_proj`, input));
    const attended = queries.map((query, position) => {
      const seen = keys.slice(0, position + 1);
      const heads = [0, 64].map((at) =>
        shares(seen.map((key) => dot(query.subarray(at, at + 64), key.subarray(at, at + 64)) / 8)),
      );
      return query.map((_, at) =>
        dot(
          heads[at >> 6],
          values.map((value) => value[at]),
        ),
      );
    });
    add(linear(`${layer}.self_attn.out_proj`, attended));
    add(rows.map(() => weight(`${layer}.encoder_attn.out_proj.bias`)));
    const wide = linear(`${layer}.fc1`, normal(`${layer}.final_layer_norm`, rows));
    add(
      linear(
        `${layer}.fc2`,
        wide.map((row) => row.map(gelu)),
      ),
    );
  }
  const last = normal("layer_norm", rows).at(-1);
  return shares(Array.from({ length: TOKENS }, (_, token) => dot(rowOf(embeddings, token), last))).map(Math.log);
}

test("the 8-bit decoder agrees with plain arithmetic", async () => {
  const start = [3, 7, 1, 7];
  const expected = decodeByHand(start);
  const scores = await whisper.tree(whisper.noSound).score(expected.map((_, token) => ({ start, ending: [token] })));
  expect(Math.max(...expected) - Math.min(...expected)).toBeGreaterThan(1.5);
  for (const [token, score] of scores.entries()) expect(Math.abs(score - expected[token])).toBeLessThan(0.08);
});

test("sequences score the same together in a tree as a token at a time, in memory that others have used", async () => {
  const sequences = fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 70, size: "max" }), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.asyncProperty(sequences, async (endings) => {
    const continuations = endings.map((ending) => ({ start: [5], ending }));
    const together = await whisper.tree(encoding).score(continuations);
    const used = whisper.tree(encoding);
    for (const [index, ending] of endings.entries()) {
      let alone = 0;
      for (const [at, token] of ending.entries()) {
        const start = [5, ...ending.slice(0, at)];
        used.forgetAllBut(used.path(start));
        alone += (await used.score([{ start, ending: [token] }]))[0];
      }
      expect(together[index]).toBeCloseTo(alone, 1);
    }
  });
  await fc.assert(property, { numRuns: 6 });
});

test("a safetensors file is read a weight at a time", () => {
  const header = Buffer.from(JSON.stringify({ w: { dtype: "F32", shape: [1, 2], data_offsets: [4, 12] } }));
  const file = Buffer.concat([
    Buffer.from([header.length, 0, 0, 0, 0, 0, 0, 0]),
    header,
    Buffer.from(Float32Array.of(9, 1.5, -2).buffer),
  ]);
  const weights = openSafetensors((start, length) => new Uint8Array(file.subarray(start, start + length)).buffer);
  expect(weights("w")).toEqual({ shape: [1, 2], data: Float32Array.of(1.5, -2) });
  expect(weights("other")).toBeUndefined();
});

// A small transformer's probability for each word of some paths. training/lattice/neural_graph.py builds the graph.
import { wholeBytes } from "../../formats/recognisers/bytes.ts";
import type { OnnxNetwork } from "../../models/runtime.ts";
import type { Model } from "../../models/store.ts";
import { sumOf } from "../statistics/counts.ts";
import { pieceSplitter } from "./pieces.ts";

/** The piece that starts and ends an utterance. */
const EDGE = 0;
/** As a natural logarithm: about what a rare word gets. */
const UNSPELLABLE = -12;
/** Attention takes time and memory with the square of this. */
const MOST_NODES = 800;

/** The pieces of several paths, which share the nodes of a beginning that they have in common. */
class PieceTree {
  readonly pieces = [EDGE];
  readonly parents = [0];
  readonly depths = [0];
  readonly #children = new Map<string, number>();

  /** Gives the nodes of each word. */
  add(words: number[][]): number[][] {
    let node = 0;
    return words.map((word) => word.map((piece) => (node = this.#childOf(node, piece))));
  }

  #childOf(parent: number, piece: number): number {
    const key = `${parent} ${piece}`;
    if (!this.#children.has(key)) {
      this.#children.set(key, this.pieces.length);
      this.pieces.push(piece);
      this.parents.push(parent);
      this.depths.push(this.depths[parent]! + 1);
    }
    return this.#children.get(key)!;
  }
}

export class Transformer {
  readonly #network: OnnxNetwork;
  readonly #split: (word: string) => number[];

  constructor(network: OnnxNetwork, pieces: readonly string[]) {
    this.#network = network;
    this.#split = pieceSplitter(pieces);
  }

  /**
   * For each path, the log probability of each word and then of the end. Words are in lower case. It scores as many of
   * the first paths as there is room for, which for a very long utterance is none.
   */
  async score(paths: readonly (readonly string[])[]): Promise<number[][]> {
    const tree = new PieceTree();
    const scored: number[][][] = [];
    let size = 1;
    for (const words of paths) {
      const nodes = tree.add([...words.map((word) => this.#split(word)), [EDGE]]);
      if (tree.pieces.length > MOST_NODES) break;
      scored.push(nodes);
      size = tree.pieces.length;
    }
    const scores = await this.#run(tree, size);
    return scored.map((path) =>
      path.map((nodes) => (nodes.length ? sumOf(nodes.map((at) => scores[at]!)) : UNSPELLABLE)),
    );
  }

  async #run({ pieces, parents, depths }: PieceTree, size: number): Promise<Float32Array> {
    const sees = new Uint8Array(size * size);
    for (let node = 0; node < size; node++) {
      sees.copyWithin(node * size, parents[node]! * size, (parents[node]! + 1) * size);
      sees[node * size + node] = 1;
    }
    const network = this.#network;
    const { scores } = await network.run({
      pieces: network.tensor("int32", Int32Array.from(pieces.slice(0, size)), [size]),
      parents: network.tensor("int32", Int32Array.from(parents.slice(0, size)), [size]),
      depths: network.tensor("float32", Float32Array.from(depths.slice(0, size)), [size, 1]),
      sees: network.tensor("bool", sees, [size, size]),
    });
    return scores!.data as Float32Array;
  }
}

export const TRANSFORMER_MODEL: Model<Transformer> = {
  folder: "lattice",
  files: ["transformer.onnx.gz", "pieces.txt"],
  async load(files) {
    const graph = await wholeBytes(files.bytes("transformer.onnx.gz"), Infinity);
    return new Transformer(await files.network(graph, { threads: 1 }), files.text("pieces.txt").split("\n"));
  },
};

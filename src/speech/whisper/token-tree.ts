import type { OnnxNetwork, OnnxTensor } from "../../models/runtime.ts";
import { CANDIDATES, HEAD_WIDTH, type WhisperShape } from "./shape.ts";

/** A window of sound as the decoder attends to it: the keys and values of each layer. */
export type Encoding = Record<string, OnnxTensor>;

/** A token, and the sequence that leads to it. */
export interface TokenNode {
  token: number;
  parent: TokenNode | undefined;
  position: number;
  children: Map<number, TokenNode>;
  /** The token's score in this place, once the decoder has given it. */
  score?: number;
}

export interface ScoredToken {
  token: number;
  /** A natural logarithm of a probability, as every score here is. */
  score: number;
}

/** What the decoder makes of the place after a token. */
export interface TokenPrediction {
  /** The likeliest next tokens, the best first. */
  candidates: ScoredToken[];
  /** For each head that follows the sound, its share of attention on each frame. */
  attention: Float32Array[];
}

export interface Question {
  node: TokenNode;
  /** Next tokens whose nodes are to get scores, however unlikely they are. */
  tokens?: number[];
}

/** Tokens to be scored, given the tokens before them. */
export interface Continuation {
  start: number[];
  ending: number[];
}

/** The memory of past tokens grows by this many at a time. */
const GROWTH = 16;
/** Every token that is scored takes a row as long as the vocabulary, so only this many are run at once. */
const BATCH = 64;
const HIDDEN = -1e9;

/** The node for a token that follows another. Each sequence has just one. */
export function after(parent: TokenNode, token: number): TokenNode {
  if (!parent.children.has(token)) {
    parent.children.set(token, { token, parent, position: parent.position + 1, children: new Map() });
  }
  return parent.children.get(token)!;
}

/** The nodes that lead to a node, from the first token to the node itself. */
function lineage(node: TokenNode): TokenNode[] {
  const nodes: TokenNode[] = [];
  for (let own = node; own.parent; own = own.parent) nodes.push(own);
  return nodes.reverse();
}

function* inBatches(nodes: TokenNode[]): Generator<TokenNode[]> {
  for (let first = 0; first < nodes.length; first += BATCH) yield nodes.slice(first, first + BATCH);
}

/** Runs the decoder over sequences that branch from each other, and remembers the tokens that it has run. */
export class TokenTree {
  readonly #decoder: OnnxNetwork;
  readonly #shape: WhisperShape;
  readonly #encoding: Encoding;
  readonly #bias: Float32Array;
  /** It stands before the first token of every sequence. */
  readonly #root: TokenNode = { token: -1, parent: undefined, position: -1, children: new Map() };
  readonly #slots = new Map<TokenNode, number>();
  readonly #freeSlots = [0];
  #capacity = 1;
  /** Keys and then values for each layer, each as heads by slots by `HEAD_WIDTH`. */
  #memory: Float32Array[];

  constructor(decoder: OnnxNetwork, shape: WhisperShape, encoding: Encoding, bias: Float32Array) {
    this.#decoder = decoder;
    this.#shape = shape;
    this.#encoding = encoding;
    this.#bias = bias;
    this.#memory = Array.from({ length: 2 * shape.decoderLayers }, () => new Float32Array(shape.heads * HEAD_WIDTH));
  }

  /** A node for each token of a sequence. */
  path(tokens: number[]): TokenNode[] {
    let last = this.#root;
    return tokens.map((token) => (last = after(last, token)));
  }

  /** Scores each ending. The decoder runs only for scores that it has not given before. */
  async score(sequences: Continuation[]): Promise<number[]> {
    const endings = sequences.map(({ start, ending }) => this.path([...start, ...ending]).slice(start.length));
    const asked = new Map<TokenNode, number[]>();
    for (const { parent, token, score } of new Set(endings.flat())) {
      if (score === undefined) asked.set(parent!, [...(asked.get(parent!) ?? []), token]);
    }
    const needed = [...new Set([...asked.keys()].flatMap(lineage))];
    const nodes = needed.filter((node) => asked.has(node) || !this.#slots.has(node));
    for (const batch of inBatches(nodes)) {
      // The runtime needs at least one question.
      const wanted = batch.filter((node) => asked.has(node) || node === batch[0]);
      await this.grow(
        batch,
        wanted.map((node) => ({ node, tokens: asked.get(node) })),
      );
    }
    return endings.map((ending) => ending.reduce((sum, { score }) => sum + score!, 0));
  }

  /** Makes the decoder read a sequence, and gives what it thought after each token. */
  async read(tokens: number[]): Promise<TokenPrediction[]> {
    const predictions: TokenPrediction[] = [];
    for (const batch of inBatches(this.path(tokens))) {
      predictions.push(
        ...(await this.grow(
          batch,
          batch.map((node) => ({ node })),
        )),
      );
    }
    return predictions;
  }

  /** Frees the memory of sequences that were given up, since every step reads all the memory. */
  forgetAllBut(nodes: TokenNode[]): void {
    const kept = new Set(nodes.flatMap(lineage));
    for (const [node, slot] of this.#slots) {
      if (kept.has(node)) continue;
      this.#slots.delete(node);
      this.#freeSlots.push(slot);
    }
  }

  /** Runs nodes, each after its parent, and answers questions about some of them. */
  async grow(nodes: TokenNode[], questions: Question[]): Promise<TokenPrediction[]> {
    const rows = new Map(nodes.map((node, row) => [node, row]));
    const outputs = await this.#decoder.run(this.#inputs(nodes, rows, questions));
    this.#remember(nodes, outputs["memory"]!.data as Float32Array);

    const tokens = outputs["bestTokens"]!.data as Int32Array;
    const scores = outputs["bestScores"]!.data as Float32Array;
    const askedScores = outputs["askedScores"]!.data as Float32Array;
    const attention = outputs["attention"]!.data as Float32Array;
    const frames = outputs["attention"]!.dims[2]!;
    let answered = 0;
    return questions.map(({ node, tokens: asked = [] }, index) => {
      for (const token of asked) after(node, token).score = askedScores[answered++]!;
      const places = Array.from({ length: CANDIDATES }, (_, rank) => index * CANDIDATES + rank);
      const candidates = places.map((at) => ({ token: tokens[at]!, score: scores[at]! }));
      for (const { token, score } of candidates) after(node, token).score ??= score;
      const starts = this.#shape.alignmentHeads.map((_, head) => (head * nodes.length + rows.get(node)!) * frames);
      return { candidates, attention: starts.map((start) => attention.subarray(start, start + frames)) };
    });
  }

  #inputs(nodes: TokenNode[], rows: Map<TokenNode, number>, questions: Question[]): Record<string, OnnxTensor> {
    const { tensor } = this.#decoder;
    const { heads, vocabularySize } = this.#shape;
    const integers = (values: number[]): OnnxTensor => tensor("int32", Int32Array.from(values), [values.length]);
    const asked = questions.flatMap(({ tokens = [] }, row) => tokens.map((token) => row * vocabularySize + token));
    const memory = this.#memory.map((own, index) => [
      `memory${index}`,
      tensor("float32", own, [heads, this.#capacity, HEAD_WIDTH]),
    ]);
    return {
      ...this.#encoding,
      ...Object.fromEntries(memory),
      tokens: integers(nodes.map(({ token }) => token)),
      positions: integers(nodes.map(({ position }) => position)),
      mask: tensor("float32", this.#mask(nodes, rows), [nodes.length, this.#capacity + nodes.length]),
      sizes: tensor("int64", BigInt64Array.from([this.#capacity, nodes.length], BigInt), [2]),
      rows: integers(questions.map(({ node }) => rows.get(node)!)),
      bias: tensor("float32", this.#bias, [vocabularySize]),
      // The runtime refuses an empty tensor, so one more score is always asked for.
      asked: integers([...asked, 0]),
    };
  }

  /** A token sees only itself and its ancestors. */
  #mask(nodes: TokenNode[], rows: Map<TokenNode, number>): Float32Array {
    const width = this.#capacity + nodes.length;
    const mask = new Float32Array(nodes.length * width).fill(HIDDEN);
    for (const [row, node] of nodes.entries()) {
      for (const seen of lineage(node)) {
        const column = rows.has(seen) ? this.#capacity + rows.get(seen)! : this.#slots.get(seen)!;
        mask[row * width + column] = 0;
      }
    }
    return mask;
  }

  #remember(nodes: TokenNode[], added: Float32Array): void {
    const { heads } = this.#shape;
    const lacking = nodes.filter((node) => !this.#slots.has(node)).length - this.#freeSlots.length;
    if (lacking > 0) this.#enlarge(this.#capacity + lacking + GROWTH);
    for (const [row, node] of nodes.entries()) {
      if (this.#slots.has(node)) continue;
      const slot = this.#freeSlots.pop()!;
      this.#slots.set(node, slot);
      for (const [index, memory] of this.#memory.entries()) {
        for (let head = 0; head < heads; head++) {
          const start = ((index * heads + head) * nodes.length + row) * HEAD_WIDTH;
          memory.set(added.subarray(start, start + HEAD_WIDTH), (head * this.#capacity + slot) * HEAD_WIDTH);
        }
      }
    }
  }

  #enlarge(capacity: number): void {
    const length = this.#capacity * HEAD_WIDTH;
    this.#memory = this.#memory.map((memory) => {
      const larger = new Float32Array(this.#shape.heads * capacity * HEAD_WIDTH);
      for (let head = 0; head < this.#shape.heads; head++) {
        larger.set(memory.subarray(head * length, (head + 1) * length), head * capacity * HEAD_WIDTH);
      }
      return larger;
    });
    while (this.#capacity < capacity) this.#freeSlots.push(this.#capacity++);
  }
}

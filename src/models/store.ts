import { InputError } from "../transcript/diagnostics.ts";
import { openNetwork, webAssemblyRuntime, type OnnxNetwork, type OnnxRuntime } from "./runtime.ts";

/** Gives the bytes of a file below `models/`: from disk in Node, from the page's own site in a browser. */
export type ModelReader = (name: string) => Promise<Uint8Array>;

/** A store, or just a function that reads its files. */
export type ModelSource = ModelStore | ModelReader;

/** Where a model is kept and how to put it together. Define each once, as a constant beside the code that uses it. */
export interface Model<Loaded> {
  folder: string;
  /** Every file in the folder that it is made from. */
  files: readonly string[];
  load(files: ModelFiles): Loaded | Promise<Loaded>;
}

/** The files that a model lists, already read. */
export interface ModelFiles {
  bytes(name: string): Uint8Array;
  text(name: string): string;
  /** Given a format version, it refuses a file whose `version` is another. */
  json<Content>(name: string, version?: number): Content;
  /**
   * Opens an ONNX graph, by name or from its bytes, on the store's number of threads unless it is too small to gain
   * from them. `tuning` has more of the runtime's session options.
   */
  network(graph: string | Uint8Array, options?: { threads?: number; tuning?: object }): Promise<OnnxNetwork>;
}

export interface ModelStoreOptions {
  /** Called when the first network is opened. By default it imports `onnxruntime-web`. */
  runtime?: () => OnnxRuntime | Promise<OnnxRuntime>;
  /** How many cores a network may use. Its results are the same. */
  threads?: number;
}

const storesByReader = new WeakMap<ModelReader, ModelStore>();

/** Finds, checks and loads models, each of them once. */
export class ModelStore {
  readonly #read: ModelReader;
  readonly #runtime: () => Promise<OnnxRuntime>;
  readonly #threads: number;
  readonly #loaded = new Map<unknown, Promise<unknown>>();

  constructor(read: ModelReader, { runtime = webAssemblyRuntime, threads = 1 }: ModelStoreOptions = {}) {
    this.#read = read;
    const runtimes = new Map<unknown, Promise<OnnxRuntime>>();
    this.#runtime = () => once(runtimes, runtime, async () => runtime());
    this.#threads = threads;
    if (!storesByReader.has(read)) storesByReader.set(read, this);
  }

  /** A reader stands for the first store that was made with it, so that its models too are loaded once. */
  static of(source: ModelSource): ModelStore {
    return typeof source === "function" ? (storesByReader.get(source) ?? new ModelStore(source)) : source;
  }

  load<Loaded>(model: Model<Loaded>): Promise<Loaded> {
    return once(this.#loaded, model, async () => model.load(await this.#filesOf(model))) as Promise<Loaded>;
  }

  async #filesOf(model: Model<unknown>): Promise<ModelFiles> {
    const contents = await Promise.all(model.files.map((name) => this.#read(`${model.folder}/${name}`)));
    const bytes = (name: string): Uint8Array => {
      const content = contents[model.files.indexOf(name)];
      if (!content) throw new Error(`The model in ${model.folder} does not list the file ${name}.`);
      return content;
    };
    const text = (name: string): string => new TextDecoder().decode(bytes(name));
    return {
      bytes,
      text,
      json(name, version) {
        const content = JSON.parse(text(name));
        if (version === undefined || content.version === version) return content;
        throw new InputError(
          `The model ${model.folder}/${name} has format version ${content.version}, and this Utterly reads ${version}.`,
          "Use the models that came with this release.",
        );
      },
      network: async (graph, { threads = this.#threads, tuning } = {}) => openNetwork(await this.#runtime(), typeof graph === "string" ? bytes(graph) : graph, threads, tuning),
    };
  }
}

/** A failure is forgotten, since a download may work the next time. */
function once<Result>(results: Map<unknown, Promise<Result>>, key: unknown, make: () => Promise<Result>): Promise<Result> {
  let result = results.get(key);
  if (!result) {
    results.set(key, (result = make()));
    result.catch(() => results.delete(key));
  }
  return result;
}

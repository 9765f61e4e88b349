import type { OnnxNetwork } from "../../models/runtime.ts";
import { positionOfBest, softmax } from "../../statistics/probability.ts";
import { clamped, SAMPLE_RATE, toSamples } from "../audio/sound.ts";
import { HEAD_WIDTH, WINDOW_SECONDS, type WhisperShape } from "./shape.ts";
import { TokenTree, type Encoding } from "./token-tree.ts";
import type { WhisperVocabulary } from "./vocabulary.ts";

/** What the decoder thinks of a window before it writes a word. */
export interface LanguageDetection {
  /** The likeliest language's ISO 639-1 code. */
  language: string;
  /** The probabilities of that language, of English, and that nobody speaks at all. */
  languageShare: number;
  englishShare: number;
  noSpeech: number;
}

/**
 * Whisper learnt on sound padded to thirty seconds, but it hears as well with a second of silence, and the encoder's
 * work shrinks with the length. It is said to repeat itself in a very short window, so none is under half the length.
 */
const PADDING_SECONDS = 1;
const SHORTEST_SECONDS = WINDOW_SECONDS / 2;

/** Whisper (Radford et al. 2022), in the graphs that `setup/whisper-graphs.ts` writes. */
export class Whisper {
  readonly vocabulary: WhisperVocabulary;
  readonly #shape: WhisperShape;
  readonly #encoder: OnnxNetwork;
  readonly #decoder: OnnxNetwork;

  constructor(shape: WhisperShape, vocabulary: WhisperVocabulary, encoder: OnnxNetwork, decoder: OnnxNetwork) {
    this.#shape = shape;
    this.vocabulary = vocabulary;
    this.#encoder = encoder;
    this.#decoder = decoder;
  }

  encode(samples: Float32Array): Promise<Encoding> {
    const padded = Math.round(samples.length / SAMPLE_RATE + PADDING_SECONDS);
    const window = new Float32Array(toSamples(clamped(padded, { start: SHORTEST_SECONDS, end: WINDOW_SECONDS })));
    window.set(samples);
    return this.#encoder.run({ samples: this.#encoder.tensor("float32", window, [1, 1, window.length]) });
  }

  /** An encoding of no sound at all. With it the decoder is just a language model, which gives its prior. */
  get noSound(): Encoding {
    const { heads, decoderLayers } = this.#shape;
    const zeros = new Float32Array(heads * HEAD_WIDTH);
    const encoding: Encoding = {};
    for (let layer = 0; layer < decoderLayers; layer++) {
      encoding[`keys${layer}`] = this.#decoder.tensor("float32", zeros, [heads, 1, HEAD_WIDTH]);
      encoding[`values${layer}`] = this.#decoder.tensor("float32", zeros, [heads, HEAD_WIDTH, 1]);
    }
    return encoding;
  }

  tree(encoding: Encoding, bias = this.vocabulary.spokenOnly): TokenTree {
    return new TokenTree(this.#decoder, this.#shape, encoding, bias);
  }

  async detectLanguage(encoding: Encoding): Promise<LanguageDetection> {
    const { languages, vocabularySize } = this.#shape;
    const tokens = [this.vocabulary.noSpeech, ...Object.values(languages)];
    const sequences = tokens.map((token) => ({ start: [this.vocabulary.start], ending: [token] }));
    const [noSpeech, ...scores] = await this.tree(encoding, new Float32Array(vocabularySize)).score(sequences);
    const [codes, shares] = [Object.keys(languages), softmax(scores)];
    const best = positionOfBest(shares);
    return {
      language: codes[best]!,
      languageShare: shares[best]!,
      englishShare: shares[codes.indexOf("en")]!,
      noSpeech: Math.exp(noSpeech!),
    };
  }
}

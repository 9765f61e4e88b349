import { Tokenizer } from "@huggingface/tokenizers";

/** The part of the library that is used. Its own declarations do not resolve under Node's rules. */
interface BytePairs {
  encode(text: string, options: { add_special_tokens: false }): { ids: number[] };
  decode(tokens: number[], options: { clean_up_tokenization_spaces: false }): string;
  id_to_token(token: number): string | undefined;
  token_to_id(text: string): number | undefined;
}

/**
 * Tokens of Latin letters and ordinary punctuation, as byte pairs spell them, with `Ġ` for a space and `Ã` to begin an
 * accented letter. Without digits, numbers come out as they were said. Without brackets, `[music]` cannot.
 */
const SPOKEN = /^Ġ?(?:[A-Za-z']|Ã.|(?<!Ġ)-(?!-))+$|^(?:[,.?!]|\.\.\.)"?$|^Ġ?"$/;

/** In tokens. It leaves room for the fastest talk. */
const LONGEST_PROMPT = 180;

/** A word as Whisper writes it at the start of a sentence. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Whisper's tokens. */
export class WhisperVocabulary {
  readonly #pairs: BytePairs;
  readonly end: number;
  readonly start: number;
  readonly noSpeech: number;
  /** To be added to the decoder's scores. It leaves only the tokens of spoken English, and the end. */
  readonly spokenOnly: Float32Array;

  constructor(tokenizer: object, size: number) {
    this.#pairs = new Tokenizer(tokenizer, {});
    this.end = this.#special("endoftext");
    this.start = this.#special("startoftranscript");
    this.noSpeech = this.#special("nocaptions");
    this.spokenOnly = Float32Array.from({ length: size }, (_, token) =>
      token === this.end || SPOKEN.test(this.#pairs.id_to_token(token) ?? "") ? 0 : -1e4,
    );
  }

  /** What the decoder reads before it writes English. It takes the prompt for the talk that came before. */
  opening(prompt: string): number[] {
    const earlier = prompt ? [this.#special("startofprev"), ...this.encode(` ${prompt}`).slice(-LONGEST_PROMPT)] : [];
    return [...earlier, this.start, ...["en", "transcribe", "notimestamps"].map((name) => this.#special(name))];
  }

  encode(text: string): number[] {
    return text ? this.#pairs.encode(text, { add_special_tokens: false }).ids : [];
  }

  decode(tokens: number[]): string {
    return tokens.length ? this.#pairs.decode(tokens, { clean_up_tokenization_spaces: false }) : "";
  }

  /** Whether a word is commoner with its capital. The commoner spelling has the fewer tokens. */
  prefersCapital(word: string): boolean {
    const [capital, lower] = [this.encode(` ${word}`), this.encode(` ${word.toLowerCase()}`)];
    return capital.length < lower.length;
  }

  #special(name: string): number {
    return this.#pairs.token_to_id(`<|${name}|>`)!;
  }
}

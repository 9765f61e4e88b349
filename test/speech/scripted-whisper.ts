import { TokenTree } from "../../src/speech/whisper/token-tree.ts";

const END = 0;
const PROMPTED = 1;
const PLAIN = 2;

/**
 * Stands in for Whisper, with a token for each word. `script` is told the window's seconds and whether there is a
 * prompt, and gives `[word, second]` pairs. `heard` and `expected` give a reading's score with sound and without.
 */
export function scriptedWhisper(script, { heard = {}, expected = {}, detection = {}, score = -0.01 } = {}) {
  const spellings = ["", "<prompted>", "<plain>"];
  const tokenOf = (text) => (spellings.includes(text) ? spellings.indexOf(text) : spellings.push(text) - 1);
  const vocabulary = {
    end: END,
    opening: (prompt) => [prompt ? PROMPTED : PLAIN],
    encode: (text) => (text.match(/ [^ .,]+|[.,]/g) ?? []).map(tokenOf),
    decode: (tokens) => tokens.map((token) => spellings[token]).join(""),
  };
  const opening = (node) => (node.position ? opening(node.parent) : node.token);
  const predict = ({ seconds }, { node }) => {
    const [word, second = seconds - 0.02] = script(seconds, opening(node) === PROMPTED)[node.position] ?? [];
    const attention = new Float32Array(1500);
    attention.fill(1, Math.round(second * 50) - 4, Math.round(second * 50) + 4);
    return { candidates: [{ token: word ? tokenOf(` ${word}`) : END, score }], attention: [attention] };
  };
  const noSound = {};
  return {
    vocabulary,
    noSound,
    encode: async (samples) => ({ seconds: samples.length / 16000 }),
    detectLanguage: async () => ({ language: "en", languageShare: 1, englishShare: 1, noSpeech: 0, ...detection }),
    tree: (encoding) =>
      scriptedTree(
        (question) => predict(encoding, question),
        ({ kind, text }) => (kind === "written" ? 0 : ((encoding === noSound ? expected : heard)[text] ?? -30)),
      ),
  };
}

/** A tree of tokens whose answers come from two functions, and not from a decoder. */
export function scriptedTree(predict, score) {
  return Object.assign(new TokenTree(undefined, { decoderLayers: 0 }), {
    grow: async (_, questions) => questions.map(predict),
    score: async (trials) => trials.map(score),
  });
}

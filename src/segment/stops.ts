import { opensLikeQuestion } from "../english/questions.ts";
import type { Token, Transcript, Utterance } from "../transcript/model.ts";
import { isWord, plain } from "../transcript/words.ts";
import { endsSentence } from "./c-units.ts";

// Many typists leave off their stops and question marks, and IPSyn and DSS give much of their credit to questions.

function lastSentenceOf(tokens: Token[]): string[] {
  const words = tokens.slice(tokens.findLastIndex(endsSentence) + 1).filter(isWord);
  return words.map(({ text }) => plain(text));
}

/** Gives an utterance the closing stop that its words call for. Every token keeps its place. */
export type Punctuate = (utterance: Utterance) => Utterance;

function punctuatorFor({ utterances, provenance }: Transcript): Punctuate {
  const askers = new Set(utterances.flatMap(({ speaker, text }) => (text.includes("?") ? [speaker] : [])));
  const punctuated = (utterance: Utterance): Utterance => {
    const { tokens, speaker, text } = utterance;
    const at = tokens.findLastIndex(({ kind }) => kind === "terminator");
    // A transcriber means her stops. A typist's may be habit, and CHAT gives one to every line that had none.
    if (at >= 0 && (tokens[at]!.text !== "." || provenance.utterances === "person")) return utterance;
    const stop = opensLikeQuestion(lastSentenceOf(tokens), { uninverted: !askers.has(speaker) }) ? "?" : ".";
    const mark: Token = { kind: "terminator", start: text.length, end: text.length, ...tokens[at], text: stop };
    return { ...utterance, tokens: at < 0 ? [...tokens, mark] : tokens.with(at, mark) };
  };
  const known = new WeakMap<Utterance, Utterance>();
  return (utterance) => known.get(utterance) ?? known.set(utterance, punctuated(utterance)).get(utterance)!;
}

/** A sample is scored again after each correction, and what was found in an utterance is kept under that utterance. */
const punctuators = new WeakMap<Transcript, Punctuate>();

export const punctuatorOf = (transcript: Transcript): Punctuate =>
  punctuators.get(transcript) ?? punctuators.set(transcript, punctuatorFor(transcript)).get(transcript)!;

import { QUESTION_OPENERS } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import type { Token, Transcript, Utterance } from "../transcript/model.ts";
import { isWord, plain } from "../transcript/words.ts";

// Many typists leave off their stops and question marks, and IPSyn and DSS give much of their credit to questions.

const LEAD_INS = wordSet("and but so then now cause because look oh hey well okay ok mom mommy mum mummy dad daddy");
/** An auxiliary before its subject. `do it`, `did it` and `don't you touch` ask nothing. */
const INVERSION = new RegExp(
  [
    "(?:am|are|is|was|were|can|could|will|would|should|shall|may|does|has)(?:n'?t)? (?:i|you|s?he|it|we|they|this|that|there)",
    "(?:can'?t|won'?t|do|did|didn'?t) (?:i|you|s?he|we|they)",
    "have(?:n'?t)? (?:i|you|we|they)",
  ]
    .map((pattern) => `^${pattern}(?: |$)`)
    .join("|"),
);
/** `what is`, `where's`, `how many do`. */
const WH_BEFORE_AUXILIARY =
  /^(?:wh(?:at|ere|o|y|en)|how)(?:'?s|'re|'d| (?:(?:many|much|one|color|colour|kind|time|else|old) )?(?:is|are|was|were|do|does|did|can|could|will|would|should)(?:n?'?t)?)(?: |$)/;
/** These open an exclamation, or a clause that belongs to another. */
const NO_QUESTION =
  /^(?:when \S|whatever|which (?:is|was|means)|what an? )|^what (?:i|you|s?he|we|they|happen\w+)\b.* (?:is|was) /;

function openingOf(tokens: Token[]): string[] {
  const lastStop = tokens.findLastIndex(({ kind, text }) => kind === "punctuation" && /^[.?!]+$/.test(text));
  const words = tokens.slice(lastStop + 1).flatMap((token) => (isWord(token) ? [plain(token.text)] : []));
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !LEAD_INS.has(word)),
    ),
  );
}

/** `where kitty go` may be a question or part of a statement, so it is one only from a speaker whose questions have no marks. */
function readsAsQuestion(tokens: Token[], marksQuestions: boolean): boolean {
  const words = openingOf(tokens);
  const text = words.join(" ");
  if (INVERSION.test(text) || WH_BEFORE_AUXILIARY.test(text)) return true;
  return !marksQuestions && QUESTION_OPENERS.has(words[0] ?? "") && !NO_QUESTION.test(text);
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
    const stop = readsAsQuestion(tokens, askers.has(speaker)) ? "?" : ".";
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

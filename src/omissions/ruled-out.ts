import { isOwnPast, PAST_ONLY, UNCHANGING_NOUNS } from "../english/paradigms.ts";
import { PERSONAL_PRONOUNS, pronounOf } from "../english/pronouns.ts";
import { ANIMALS, isModal, isNoun, isVerb } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import type { TreeWord } from "../transcript/tree.ts";
import type { Finding } from "./departure.ts";
import type { PreviousTurn } from "./tagger/passage.ts";
import { asksWhatHappens } from "./tense.ts";

const FOR_ANIMALS = wordSet("house food bed bowl door toy toys cage pen park");

/**
 * Whether grammar rules out what the tagger suggests. It has seen too little of some words and phrases to know them,
 * and much of its training talk had no commas. `word` is the word at the finding, or just after it.
 */
export function isRuledOut(
  { kind, expected, word: concerned }: Finding,
  word: TreeWord | undefined,
  afterComma: boolean,
  previous: PreviousTurn | undefined,
): boolean {
  // `it is` and `I am` are whole replies.
  if (!word)
    return (
      kind === "noun" && !!concerned?.says("am", "is", "are") && PERSONAL_PRONOUNS.has(concerned.previous?.text ?? "")
    );
  switch (kind) {
    case "copula":
      return PAST_ONLY.has(word.text) || (afterComma && !word.is("PRON", "VERB")) || isQueryToHearer(word);
    case "verb":
      return !word.tree.some((own) => isVerb(own) || own.serves("nsubj")) && isFittingFragment(word, previous);
    case "tense":
    case "third":
    case "past":
    case "ing":
      // `Daddy, push me` is a command, and `he hurt his knee` a past.
      return afterComma || isModal(word) || (isOwnPast(word.text) && word.previous?.lemma !== "be");
    case "double-marking":
      // In `he will running` it is `be` that is missing.
      return word.tagged("VBG") && !!word.previous && isModal(word.previous);
    case "participle":
      return isNoun(word);
    case "overregularisation":
      return expected === word.text;
    case "possessive":
      // `the dog house`
      return ANIMALS.has(word.text) && FOR_ANIMALS.has(word.next?.text ?? "");
    case "case":
      // Adults say `me and him went`.
      return !pronounOf(word.text) || (!word.tagged("PRP$") && (word.serves("conj") || !!word.child("conj")));
    case "plural":
      return UNCHANGING_NOUNS.has(word.text);
    case "extra":
      // `could of` is a spelling of `could've`.
      return word.says("of") && !!word.previous?.tagged("MD");
    default:
      return false;
  }
}

/** `that, Daddy?` */
const isQueryToHearer = ({ previous, next }: TreeWord): boolean =>
  !previous && !!next?.serves("vocative") && (!next.next || next.next.is("PUNCT"));

/** A phrase is enough to answer a question, to deny something, or to name or describe what is in view. */
function isFittingFragment({ tree }: TreeWord, previous: PreviousTurn | undefined): boolean {
  if (asksWhatHappens(previous)) return false;
  const root = tree.find(({ head }) => !head)!;
  const isLabel = isNoun(root) && !root.child("case", "nmod", "advmod");
  return isLabel || root.is("ADJ") || previous?.ending !== "statement" || tree.some((word) => word.says("not"));
}

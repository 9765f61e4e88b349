import type { Tree, TreeWord } from "../transcript/tree.ts";
import { isTag, type Clause } from "./clauses.ts";
import { FAMILY_TITLES, isWhWord, QUESTION_OPENERS } from "./word-classes.ts";
import { wordSet } from "./word-set.ts";

/** The words of a sentence, and whether it ends in a question mark. */
interface Punctuated {
  words: Tree;
  asks: boolean;
}

/** The question word that opens a direct question, past any `and`, `oh` or name. */
export function openingWhWord({ words, asks }: Punctuated): TreeWord | undefined {
  const first = words.find((word) => isWhWord(word) || !word.serves("discourse", "vocative", "cc", "case", "advmod"));
  return asks && first && isWhWord(first) && first.head?.relation !== "advcl" ? first : undefined;
}

/** Inversion that asks something: not `here is one`, and not a tag. */
export function isInvertedQuestion(clause: Clause, { asks }: Punctuated): boolean {
  const presents = clause.head.says("here", "there") && clause.head.precedes(clause.verbs[0] ?? clause.head);
  return asks && clause.inverted && !isTag(clause) && !presents;
}

/** Whether a wh-word belongs to a clause inside another, and so asks no question. */
export function isEmbedded(word: TreeWord): boolean {
  const embeds = (above: TreeWord): boolean =>
    above.serves("ccomp", "acl", "advcl", "csubj") || (above.relation === "xcomp" && !!above.head?.precedes(word));
  return !!word.child("acl") || [word, ...word.ancestors()].some(embeds);
}

const LEAD_INS = wordSet("and but so then now cause because look oh hey well okay ok", FAMILY_TITLES);

const opening = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})(?: |$)`);

/** An auxiliary before a word that can only be its subject. `do it`, `did it` and `don't you touch` ask nothing. */
const INVERSION = opening(
  "(?:am|are|is|was|were|can|could|will|would|should|shall|may|does|has)(?:n'?t)? (?:i|you|s?he|we|they)",
  "(?:can'?t|won'?t|do|did|didn'?t) (?:i|you|s?he|we|they)|have(?:n'?t)? (?:i|you|we|they)",
  String.raw`(?:are|is|was|were|can|could|will|would|should)(?:n'?t)? (?:it|this|that|there) \S+`,
  // `what is`, `where's`, `how many do`.
  "(?:wh(?:at|ere|o|y|en)|how)(?:'?s|'re|'d| (?:(?:many|much|one|colou?r|kind|time|else|old) )?(?:is|are|was|were|do|does|did|can|could|will|would|should)(?:n?'?t)?)",
);
/** The same before a word that may be its object, so that `Mommy does it` and `is my turn` are statements. */
const LIKELY_INVERSION = opening(
  "(?:are|is|was|were|can|will)(?:n'?t)? (?:it|this|that)",
  String.raw`(?:does|has)(?:n'?t)? (?:it|this|that) (?!one$|too$|again$)\S+`,
  String.raw`(?:is|are|was|were|can|will|does)(?:n'?t)? (?:the|my|your|his|her) \S+ (?!one$)\S+`,
);
/** These open an exclamation, or a clause that belongs to another. */
const NO_QUESTION = opening(
  String.raw`when \S+|whatever|which (?:is|was|means)|what (?:an?|fun)`,
  "how (?:nice|pretty|cute|funny|silly|lovely|sweet|cool|sad|rude)",
  String.raw`what (?:i|you|s?he|we|they|happen\w+)\b.* (?:is|was) \S+`,
);

/**
 * Whether a sentence with no question mark opens as a question does, going by its written words in lower case.
 * `where kitty go` has no inversion and could be part of a statement, so it counts only if `uninverted` is set.
 */
export function opensLikeQuestion(words: string[], { uninverted }: { uninverted: boolean }): boolean {
  const start = words.findIndex((word) => !LEAD_INS.has(word));
  if (start < 0) return false;
  const [leadIn = "", first = ""] = [words[start - 1], words[start]];
  const text = words.slice(start).join(" ");
  // `so do I` agrees.
  if (leadIn === "so" && words.length - start === 2 && !QUESTION_OPENERS.has(first)) return false;
  if (INVERSION.test(text) || (!FAMILY_TITLES.has(leadIn) && LIKELY_INVERSION.test(text))) return true;
  return uninverted && QUESTION_OPENERS.has(first) && !NO_QUESTION.test(text);
}

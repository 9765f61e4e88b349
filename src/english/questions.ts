import type { Tree, TreeWord } from "../transcript/tree.ts";
import { isTag, type Clause } from "./clauses.ts";
import { isWhWord, QUESTION_OPENERS } from "./word-classes.ts";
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

const LEAD_INS = wordSet("and but so then now cause because look oh hey well okay ok mom mommy mum mummy dad daddy");
/** An auxiliary before its subject. `do it`, `did it` and `don't you touch` ask nothing. */
const INVERSION = new RegExp(
  [
    "(?:am|are|is|was|were|can|could|will|would|should|shall|may|does|has)(?:n'?t)? (?:i|you|s?he|it|we|they|this|that|there)",
    "(?:can'?t|won'?t|do|did|didn'?t) (?:i|you|s?he|we|they)",
    "(?:is|are|was|were|can|will|does)(?:n'?t)? (?:the|my|your|his|her)",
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

/**
 * Whether a sentence with no question mark opens as a question does, going by its written words in lower case.
 * `where kitty go` has no inversion and could be part of a statement, so it counts only if `uninverted` is set.
 */
export function opensLikeQuestion(words: string[], { uninverted }: { uninverted: boolean }): boolean {
  const opening = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !LEAD_INS.has(word)),
    ),
  );
  const text = opening.join(" ");
  if (INVERSION.test(text) || WH_BEFORE_AUXILIARY.test(text)) return true;
  return uninverted && QUESTION_OPENERS.has(opening[0] ?? "") && !NO_QUESTION.test(text);
}

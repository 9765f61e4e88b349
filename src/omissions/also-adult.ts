import { isNot, PARTS_AND_KIN, PEOPLE } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { takesNoEnding } from "./bare-verbs.ts";
import type { Finding } from "./departure.ts";
import type { PreviousTurn } from "./tagger/passage.ts";
import { asksAboutPast, tenseInSentence } from "./tense.ts";

/** In conversation, anyone may drop `I` or `it` before these: `got two sisters`, `looks like rain`. */
const OPEN_REMARKS = wordSet(`got gotta forgot told bet thought hope guess dunno fancy wonder looks sounds seems depends
  might could must`);

/** Whether adults say the same in casual talk, so that the words alone cannot show an error. */
export function isAlsoAdult({ kind, word }: Finding, previous: PreviousTurn | undefined): boolean {
  if (!word) return false;
  switch (kind) {
    case "subject":
      return opensRemark(word);
    case "possessive":
      return mayBeCompound(word);
    case "agreement":
      // Typical children say `there was two kids` as often as impaired ones do.
      return word.says("is", "was", "'s") && !!word.previous?.says("there");
    case "tense":
    case "past":
      // A teller may slip into the present: `and then they decide to go`.
      return (
        takesNoEnding(word) && word.text === word.lemma && !tenseInSentence(word.clauseHead) && !asksAboutPast(previous)
      );
    default:
      return false;
  }
}

/** `don't know`, `can't reach`, `got it`. */
function opensRemark(verb: TreeWord): boolean {
  const opens = verb.tree.slice(0, verb.index).every((word) => word.is("INTJ", "PUNCT"));
  return opens && (OPEN_REMARKS.has(verb.said) || (verb.lemma !== "be" && isNot(verb.next)));
}

/** `my doctor box` is a kind of box. `Mommy box`, `the boy box` and `the dog nose` can only be someone's. */
function mayBeCompound(owner: TreeWord): boolean {
  const isPerson = PEOPLE.has(owner.text) || owner.says("mother", "father", "brother", "sister", "friend");
  if (owner.is("PROPN") || (isPerson && !owner.says("baby", "kid", "people"))) return false;
  return ![owner.next, owner.head].some((owned) => PARTS_AND_KIN.has(owned?.lemma ?? ""));
}

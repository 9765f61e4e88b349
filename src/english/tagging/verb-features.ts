import { agreementOf, isPlural, isThirdSingular, type Agreement } from "../agreement.ts";
import { hasSubject } from "../clauses.ts";
import { isNoun, STATIVE_VERBS } from "../word-classes.ts";
import type { ParsedWord } from "../../transcript/model.ts";
import { treeOf, type TreeWord } from "../../transcript/tree.ts";
import { featureOf } from "../../transcript/words.ts";

const AGREEMENT = /Number=\w+\|Person=\d/;
const IMPERATIVE = "Mood=Imp|Person=2|VerbForm=Fin";
/** The features of `go` in `he go`, which is not plural, and must not be recorded as if it had its -s either. */
export const UNINFLECTED_PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin";

const isUnsettled = ({ xpos, form }: ParsedWord): boolean =>
  xpos === "VB" || xpos === "VBP" || xpos === "VBD" || /^ai$/i.test(form);

/** An English verb seldom shows its mood, person or number. UD reads them from the clause, so the tree settles them. */
export function settleVerbFeatures(words: ParsedWord[]): void {
  if (!words.some(isUnsettled)) return;
  for (const verb of treeOf(words)) {
    const word = words[verb.index]!;
    if (!isUnsettled(word)) continue;
    if (verb.text === "ai") Object.assign(word, meaningOfAint(verb));
    else if (isCommand(verb, words)) Object.assign(word, { xpos: "VB", feats: IMPERATIVE });
    else if (verb.xpos !== "VB") word.feats = finiteFeatures(verb);
  }
}

/** `ain't` stands for any present form of be, or of have in `ain't got`. */
function meaningOfAint(verb: TreeWord): Partial<ParsedWord> {
  return { lemma: verb.head?.says("got", "been") ? "have" : "be", feats: agreeing(verb, agreementWithSubject(verb)) };
}

/** A bare verb with no auxiliary gives the command, and in `don't jump` the auxiliary does. */
function isCommand(verb: TreeWord, words: ParsedWord[]): boolean {
  if (verb.relation === "aux") {
    const { head } = verb;
    return verb.text === "do" && verb.xpos === "VB" && !!head && !STATIVE_VERBS.has(head.text) && commands(head, words);
  }
  return verb.is("VERB") && (verb.xpos === "VB" || followsCall(verb)) && !verb.child("aux") && commands(verb, words);
}

/** Whether a word heads a clause of its own, with no subject or `to`, outside a question. */
function commands(predicate: TreeWord, words: ParsedWord[]): boolean {
  const { relation, head } = predicate;
  const conjoined = relation === "conj" && !!head && words[head.index]!.feats === IMPERATIVE;
  if (!predicate.serves("root", "parataxis") && !conjoined) return false;
  if (relation === "root" && words.at(-1)!.form.endsWith("?")) return false;
  return !hasSubject(predicate) && !predicate.child("mark");
}

/** `Mommy, put it down` has no tense, though `put` could be a past. Nobody is told to want something, though. */
function followsCall(verb: TreeWord): boolean {
  return verb.text === verb.lemma && !STATIVE_VERBS.has(verb.text) && !!verb.child("vocative")?.precedes(verb);
}

function finiteFeatures(verb: TreeWord): string {
  const agreement = agreementWithSubject(verb);
  if (verb.xpos !== "VBP" || !isThirdSingular(agreement)) return agreeing(verb, agreement);
  // `are` and `am` do show a person and number, even the wrong ones.
  return verb.lemma === "be" && verb.text !== "be" ? verb.source.feats : UNINFLECTED_PRESENT;
}

function agreeing({ source: { feats } }: TreeWord, agreement: Agreement | undefined): string {
  if (!agreement) return feats;
  return feats.replace(AGREEMENT, `Number=${agreement.plural ? "Plur" : "Sing"}|Person=${agreement.person}`);
}

function agreementWithSubject(verb: TreeWord): Agreement | undefined {
  const subject = subjectOf(verb.serves("aux", "cop") ? verb.head : verb);
  // `who` and `some` have no number of their own, so the network's guess stands.
  if (!subject || !featureOf(subject.source, "Number")) return undefined;
  // The treebanks go by the noun alone in `you guys`.
  return isNoun(subject) && !subject.child("conj") ? { person: 3, plural: isPlural(subject) } : agreementOf(subject);
}

/** A conjoined verb with no subject shares the first verb's. */
function subjectOf(predicate: TreeWord | undefined): TreeWord | undefined {
  const own = predicate?.children("nsubj").findLast(({ subtype }) => subtype !== "outer");
  return own ?? (predicate?.relation === "conj" ? subjectOf(predicate.head) : undefined);
}

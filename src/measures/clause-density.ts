import { isImperative, isTag, whWordOf, type Clause } from "../english/clauses.ts";
import { isSubordinator } from "../english/word-classes.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { aroundMean } from "./interval.ts";
import { defineMeasure } from "./measure.ts";
import { evidenceIn, LEAST_FOR_RATE, meanOver, type Evidence } from "./score.ts";
import { splitAtCopula } from "./scored-clauses.ts";
import { hasDialectCopula, type Sentence } from "./sentence.ts";

/** A clause that counts: it has a subject and a verb, or is a command. */
export interface FullClause {
  head: TreeWord;
  verb: TreeWord;
  isMain: boolean;
}

/** `you know`, `I mean` and an opening `look` steer the talk, and say nothing of their own. */
export function isParenthetical({ head, subject }: Clause): boolean {
  if (head.child("obj", "ccomp", "xcomp", "obl", "aux", "advmod")) return false;
  const isFormula = subject
    ? ["you know", "i mean", "you see"].includes(`${subject.text.toLowerCase()} ${head.text}`)
    : head.says("look", "see", "listen");
  return isFormula && (head.head ? !head.serves("ccomp", "acl") : !!head.child("parataxis"));
}

/** Infinitives, tags and conjoined verbs are no further clause. */
function isFull(clause: Clause, sentence: Sentence): boolean {
  if (!(clause.verb || hasDialectCopula(sentence)) || !clause.finite) return false;
  if (isTag(clause) || isParenthetical(clause)) return false;
  return !!clause.subject || (isImperative(clause) && clause.head.relation !== "conj");
}

/** The root, or a clause joined to it as an equal, or one after an opening `look` or topic. `because he fell`, said alone, is none. */
function isMain(head: TreeWord, { clauses }: Sentence, marks = head.children("mark")): boolean {
  let first = head;
  while (first.relation === "conj" && first.head) first = first.head;
  const governor = clauses.find((clause) => clause.head === first.head);
  const followsOpening = governor ? isParenthetical(governor) : first.relation === "parataxis" && !whWordOf(first);
  const isTop = !first.head || (!first.head.head && followsOpening);
  return isTop && !marks.some((word) => isSubordinator(word) && !word.says("so"));
}

export function fullClausesOf(sentence: Sentence): FullClause[] {
  return sentence.clauses.flatMap((whole) => {
    const [clause, inner] = splitAtCopula(whole);
    const { head, verb = head } = clause;
    if (!inner) return isFull(clause, sentence) ? [{ head, verb, isMain: isMain(head, sentence) }] : [];
    const marks = head.children("mark").filter((word) => word.precedes(verb));
    const outer = { head, verb, isMain: isMain(head, sentence, marks) };
    return inner.finite ? [outer, { head, verb: inner.verb ?? head, isMain: false }] : [outer];
  });
}

function clausesIn(sentence: Sentence): Evidence {
  const verbs = fullClausesOf(sentence).map(({ verb }) => verb);
  return evidenceIn(sentence, verbs, verbs.length);
}

export const clausesPerUtterance = defineMeasure({
  name: "clauses_per_utterance",
  area: "Grammar",
  label: "Clauses per utterance",
  meaning: "How often clauses are combined",
  decimals: 2,
  select: ({ analysed }) => analysed,
  needs: [LEAST_FOR_RATE, "utterance"],
  score: (sentences) => meanOver(sentences.map(clausesIn), "clause"),
  interval: aroundMean,
  headline: true,
  compared: { scale: "linear", dependsOnReplies: true },
});

import type { Clause } from "../english/clauses.ts";
import { isNegator, isTensed, isVerb } from "../english/word-classes.ts";
import { inOrder, type TreeWord } from "../transcript/tree.ts";
import type { Sentence } from "./sentence.ts";

// The scoring manuals count clauses otherwise than the treebanks do in two constructions.

/** The `dressed` of `get dressed`, where the tree hangs it from `get`. The manuals take the two as one passive verb. */
export const participleAfterGet = (verb: TreeWord): TreeWord | undefined =>
  verb.lemma === "get" && verb.next?.head === verb && verb.next.tagged("VBN") ? verb.next : undefined;

/** The `is` of `the thing is he fell`. The parser gives it many relations, but it stands before a whole clause. */
function outerCopulaOf({ head, subject, to }: Clause): TreeWord | undefined {
  const isOuter = head.dependents.some(({ subtype }) => subtype === "outer");
  const start = subject?.subtype === "outer" ? to : subject;
  const be = head.dependents.find(
    (word) => word.lemma === "be" && isTensed(word) && word.serves("cop", "aux", "reparandum"),
  );
  if (!be || !start || !be.precedes(start)) return undefined;
  const hasOwnTense = [...head.children("aux", "cop"), head].some((word) => start.precedes(word) && isTensed(word));
  // `what is he is doing` is one question, with its verb said twice.
  return isOuter || (hasOwnTense && !!be.previous?.is("NOUN", "VERB")) ? be : undefined;
}

/** In `the problem was that he fell`, the treebanks hang both clauses from `fell`. This gives the outer and the inner. */
export function splitAtCopula(clause: Clause): [Clause] | [outer: Clause, inner: Clause] {
  const { head, auxiliaries, subject: lastSubject, to } = clause;
  const outerCopula = outerCopulaOf(clause);
  if (!outerCopula) return [clause];
  const outerSubject = head.dependents.find(({ subtype }) => subtype === "outer") ?? outerCopula.previous!;
  const innerSubject = lastSubject === outerSubject ? undefined : lastSubject;
  const innerCopula = head.children("cop").find((word) => word !== outerCopula);
  const innerStart = innerSubject ?? to!;

  const part = (isInner: boolean, verb: TreeWord | undefined, subject: TreeWord | undefined): Clause => {
    const belongs = (word: TreeWord): boolean => innerStart.precedes(word) === isInner;
    const own = auxiliaries.filter((word) => word !== outerCopula && belongs(word));
    return {
      head,
      verb,
      copula: verb?.lemma === "be" ? verb : undefined,
      auxiliaries: own,
      verbs: inOrder([...own, verb]),
      subject,
      negator: head.dependents.filter(belongs).find(isNegator),
      to: isInner ? to : undefined,
      finite: !(isInner && to),
      inverted: !isInner && outerCopula.precedes(outerSubject),
    };
  };
  const innerVerb = innerCopula ?? (isVerb(head) ? head : undefined);
  return [part(false, outerCopula, outerSubject), part(true, innerVerb, innerSubject)];
}

/** A sentence's clauses, one for each verb that DSS and IPSyn score. */
export const scoredClauses = ({ clauses }: Sentence): Clause[] =>
  clauses.filter(({ head }) => !head.head || participleAfterGet(head.head) !== head).flatMap(splitAtCopula);

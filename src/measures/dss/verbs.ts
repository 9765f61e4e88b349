import { isGerund, isPassive, isTag, type Clause } from "../../english/clauses.ts";
import { RUN_TOGETHER } from "../../english/clitics.ts";
import { isContractedNot, isModal, isNot, isWhWord } from "../../english/word-classes.ts";
import type { TreeWord } from "../../transcript/tree.ts";
import { participleAfterGet } from "../scored-clauses.ts";
import { chart, type Structure } from "./structure.ts";

export const FIRST_AUXILIARY = chart({
  1: "is 's s",
  2: "am 'm m are 're re was were",
  4: "can ca will wo 'll ll may do",
  6: "could would 'd should might does did",
  7: "must shall sha ought have has had 've ve",
});

export function mainVerb(clause: Clause): Structure | undefined {
  const { verbs, auxiliaries, head } = clause;
  const [first, ...rest] = verbs;
  // A tag is scored as a reversal alone.
  if (!first || !clause.finite || isTag(clause)) return undefined;
  // `he can run and jump` has two verbs with one auxiliary.
  const shared =
    head.relation === "conj" && !clause.subject && !auxiliaries.length ? head.head?.children("aux") : undefined;
  const standsAlone = head.is("AUX") && !["be", "get"].includes(head.lemma);
  const own = standsAlone ? verbs : auxiliaries;
  const [auxiliary, second] = shared?.length ? shared : own;
  const participle = clause.verb && participleAfterGet(clause.verb);
  const scored = (points: number): Structure => ({ points, words: [first, ...rest, participle] });

  if (participle) return scored(auxiliaries.some(({ lemma }) => lemma !== "do") ? 8 : 7);
  if (second && !(isPassive(clause) && !isModal(auxiliary!) && auxiliary!.lemma === "do")) return scored(8);
  const isPerfect =
    !!auxiliary && !isModal(auxiliary) && auxiliary.lemma !== "do" && (clause.verb?.xpos === "VBN" || head.says("got"));
  if (isPassive(clause) || isPerfect) return scored(7);
  if (auxiliary || first.lemma === "be") return scored(FIRST_AUXILIARY.get((auxiliary ?? first).text) ?? 1);
  const inflected = (first.xpos === "VBZ" || first.xpos === "VBD") && !RUN_TOGETHER.has(first.said);
  return scored(inflected ? 2 : 1);
}

export function secondaryVerb(clause: Clause): Structure | undefined {
  const { head, verb, to } = clause;
  const governor = head.head;
  if (!verb || clause.finite) return undefined;
  const scored = (points: number): Structure => ({ points, words: [verb, to] });
  // In `the idea is to win`, the infinitive may be the root of the tree.
  if (!governor) return to && head.child("cop")?.precedes(to) ? scored(5) : undefined;

  if (isGerund(clause)) return scored(8);
  // `to get dressed` is one passive infinitive, however it was parsed.
  if (participleAfterGet(head)) return { points: 7, words: [verb, to, participleAfterGet(head)] };
  if (!to && (verb.xpos === "VBG" || verb.xpos === "VBN")) return scored(isPassive(clause) ? 7 : 4);
  if (isPassive(clause)) return scored(7);
  if (isEarlyInfinitive(governor, head)) return scored(2);
  const givesPurpose = !!to && ["stop", "come", "go"].includes(governor.lemma);
  const complements = head.serves("xcomp", "ccomp", "csubj") && !governor.is("ADJ") && !givesPurpose;
  return scored(complements || head.dependents.some(isWhWord) || head.relation === "conj" ? 5 : 3);
}

/** The five that come first: `wanna`, `gonna`, `gotta`, `lemme` and `let's`, however they are pronounced. */
function isEarlyInfinitive(governor: TreeWord, infinitive: TreeWord): boolean {
  if (governor.text === "let" || governor.said === "lemme") return !!governor.next?.says("me", "us", "'s", "s");
  const early = governor.lemma === "want" || governor.says("going", "gon", "got");
  return (
    early &&
    infinitive.relation === "xcomp" &&
    (governor.next === infinitive || (governor.next?.head === infinitive && governor.next.relation === "mark"))
  );
}

export function negative({ negator, subject, verbs }: Clause): Structure | undefined {
  const [first] = verbs;
  if (!negator || !isNot(negator) || !first) return undefined;
  if (isContractedNot(negator)) {
    const points = first.says("ca", "do") ? 4 : first.says("is", "wo") ? 5 : 7;
    return { points, words: [negator, first] };
  }
  const earliest = !!subject?.says("it", "this", "that") && first.says("is", "'s", "s");
  return { points: earliest ? 1 : 7, words: [negator] };
}

import type { ParsedWord } from "../../transcript/model.ts";
import { BASE_OF_PAST } from "../paradigms.ts";
import { TENSED_TAGS } from "../word-classes.ts";
import type { TreebankLemmas } from "./spelling.ts";

const PARTICIPLE = { upos: "VERB", xpos: "VBG", feats: "Tense=Pres|VerbForm=Part" };
const PAST = { xpos: "VBD", feats: "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" };
const COPULA = { upos: "AUX", xpos: "VBZ", feats: "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" };

/**
 * The network chooses each tag and each relation by itself, so they can contradict one another. Where they do, the tree
 * is the likelier to be right.
 */
export function settleContradictions(words: ParsedWord[], lemmas: TreebankLemmas): void {
  words.forEach((word, index) => {
    if (word.xpos === "NN") settleNounHeadingClause(words, index, lemmas);
    else if (word.xpos === "VBN") settleActiveParticiple(words, index);
    else if (word.xpos === "POS" && word.head === index) settlePossessive(words, index);
    // The network carries `Abbr` over from `wanna` to `want to`.
    if (word.upos === "VERB" && word.form.toLowerCase() === word.lemma)
      word.feats = word.feats.replace("Abbr=Yes|", "");
    if (word.relation === "advcl") settleFreeRelative(words, index);
  });
}

const hasDependent = (words: ParsedWord[], index: number, relations: RegExp): boolean =>
  words.some(({ head, relation }) => head === index + 1 && relations.test(relation));

/** `I see a boy running`: only a verb heads a clause. But `we call it a building` has a noun. */
function settleNounHeadingClause(words: ParsedWord[], index: number, lemmas: TreebankLemmas): void {
  const word = words[index]!;
  if (word.relation !== "acl" && word.relation !== "xcomp") return;
  const lemma = lemmas.get(word.form)?.get("VBG");
  if (lemma && !hasDependent(words, index, /^(?:det|amod|nmod:poss)/)) Object.assign(word, PARTICIPLE, { lemma });
}

/**
 * `I brought some toys` has a past, since nothing in it shows that `have` was left out. `I got a hat` is left to the
 * network, as its `got` is as often `have got`.
 */
function settleActiveParticiple(words: ParsedWord[], index: number): void {
  const word = words[index]!;
  const form = word.form.toLowerCase();
  if (form === "got" || !(BASE_OF_PAST.has(form) || form.endsWith("ed")) || word.relation === "conj") return;
  const isActive = hasDependent(words, index, /^nsubj$/) && hasDependent(words, index, /^obj$/);
  if (isActive && !hasDependent(words, index, /^(?:aux|cop)/)) Object.assign(word, PAST);
}

/** `until somebody's open`: a subject is no possessor, unless it has another verb, as in `Mommy's is bigger`. */
function settlePossessive(words: ParsedWord[], index: number): void {
  const [host, ending] = [words[index - 1], words[index]!];
  const isSubject = host?.relation === "nsubj" && host.head > index + 1;
  const isTensed = ({ head, xpos }: ParsedWord, at: number): boolean =>
    (head === host!.head || at + 1 === host!.head) && TENSED_TAGS.has(xpos);
  if (isSubject && !words.some(isTensed))
    Object.assign(ending, COPULA, { lemma: "be", relation: "cop", head: host.head });
  else ending.relation = "case";
}

/** In `whoever finds it wins`, `whoever` is the subject of `finds`, and their clause is that of `wins`. */
function settleFreeRelative(words: ParsedWord[], index: number): void {
  const [opener, verb] = [words[0]!, words[index]!];
  if (verb.head <= index + 1 || !/^(?:who|what|which)(?:ever)?$/i.test(opener.form)) return;
  if (index === 1 && opener.head === verb.head && /ever$/i.test(opener.form)) opener.head = index + 1;
  const hasSubject = words.some(({ head, relation }) => head === verb.head && /subj|expl/.test(relation));
  if (opener.head === index + 1 && !hasSubject) verb.relation = "csubj";
}

import { spokenTree } from "../english/spoken-tree.ts";
import { isStop, sentenceSpans } from "../transcript/sentences.ts";
import type { Token, Utterance } from "../transcript/model.ts";
import { withoutPunctuation, type TreeWord } from "../transcript/tree.ts";
import { isWord } from "../transcript/words.ts";
import { findClauses, isTag, type Clause } from "../english/clauses.ts";
import { isModal, isNegator, isNominal, isSubordinator, isWhForm, STATIVE_VERBS } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";

/** The code on a C-unit whose sentence goes on into the next. It outlasts the full stop that CHAT will give it. */
export const RUNS_ON = "runon";

const LONGEST_SUBJECT = 4;
const STATES = wordSet("be have", STATIVE_VERBS);
export const COORDINATORS = wordSet("and but so or then");
/** Verbs of the clauses that report or hedge another clause, and belong with it: `it's mine, he said`. */
const REPORTING_VERBS = wordSet("say ask yell shout scream cry reply answer tell go think guess know mean see bet");

/** A stop inside a line. */
export const endsSentence = ({ kind, text }: Token): boolean => kind === "punctuation" && isStop(text);

/** Splits typed text at its stops, but keeps `"Help!" said the boy.` together. */
export function splitSentences(utterance: Utterance): Utterance[] {
  const { tokens } = utterance;
  if (!tokens.some(endsSentence)) return [utterance];
  const starts = sentenceSpans(tokens.map(({ text }) => text)).map(({ start }) => start);
  return cutAt(utterance, starts);
}

/** Splits a parsed sentence before each further main clause that has a subject of its own. */
export function splitClauses(sentence: Utterance): Utterance[] {
  const { tokens, analysis } = sentence;
  const words = spokenTree(withoutPunctuation(analysis?.words ?? [], tokens), tokens);
  const starts = cUnitOpeners(words)
    .filter((opener, at, openers) => !completes(opener, words.slice(openers[at - 1]?.index ?? 0, opener.index)))
    .map(({ source }) => withMazeBefore(source.token, tokens));
  const units = cutAt(sentence, starts);
  return units.map((unit) => (unit === units.at(-1) ? unit : { ...unit, postcodes: [...unit.postcodes, RUNS_ON] }));
}

/** Whether a clause is the main clause of the words before it, as in `and when he pulled it out they fell`. */
function completes(opener: TreeWord, before: TreeWord[]): boolean {
  const isFronted = !!before
    .find(({ text }) => !COORDINATORS.has(text))
    ?.says("when", "if", "while", "after", "before");
  return isFronted && !COORDINATORS.has(opener.text) && before.filter((word) => word.serves("nsubj")).length === 1;
}

/** The first word of each C-unit after the first, in order. */
export function cUnitOpeners(words: TreeWord[]): TreeWord[] {
  const clauses = findClauses(words);
  const mainVerb = clauses.find(({ head, finite }) => finite && !head.serves("advcl", "acl", "conj"))?.verb;
  const openers = new Set(words.filter((word) => mainVerb?.precedes(word) && opensClause(word)));
  let hasMainClause = false;
  let hasDependentClause = false;
  for (const clause of clauses.filter(({ finite }) => finite).sort((one, other) => onset(one) - onset(other))) {
    const opener = openerOf(clause);
    // In `when he fell and he cried, she came`, the main clause is still to come.
    const awaited = hasDependentClause && !hasMainClause && clause.head.relation === "conj";
    if (opener?.previous && !awaited) openers.add(opener);
    if (clause.head.dependents.some(isSubordinator) && clause.head.relation === "advcl" && !opener)
      hasDependentClause = true;
    else if (!awaited) hasMainClause = true;
  }
  return words.filter((word) => openers.has(word));
}

/** `and`, a short noun phrase and a tensed verb. Word order shows this clause where the parser has missed its subject. */
function opensClause(and: TreeWord): boolean {
  if (!and.says("and", "but")) return false;
  const first = and.next?.says("then") ? and.next.next : and.next;
  let verb = first;
  while (verb && verb.position < first!.position + LONGEST_SUBJECT && verb.is("DET", "ADJ", "NOUN", "PROPN", "PRON"))
    verb = verb.next;
  if (!verb || verb === first || !isNominal(verb.previous!) || !/^(?:VB[DZ]|MD)$/.test(verb.xpos)) return false;
  const predicate = verb.serves("aux", "cop") ? verb.head : verb;
  if (predicate?.relation === "acl") return false;
  // In `he said the dog and the cat fell`, the subject begins before the `and`.
  const mayBeJoint = first === and.next && verb.xpos !== "VBZ" && !verb.says("was");
  return !mayBeJoint || !predicate?.child("nsubj")?.precedes(and);
}

const onset = ({ head, subject, verbs }: Clause): number =>
  Math.min(head.position, subject?.position ?? Infinity, verbs[0]?.position ?? Infinity);

/** The first word of the C-unit that this clause would begin, if it would begin one. */
function openerOf(clause: Clause): TreeWord | undefined {
  const { head, subject } = clause;
  if (!subject || !head.head || isTag(clause)) return undefined;
  let first = head.leftEdge;
  while (first.source.clitic && first.previous) first = first.previous;
  while (first.previous && COORDINATORS.has(first.previous.text) && !first.previous.child("conj"))
    first = first.previous;

  if (COORDINATORS.has(first.text)) {
    // `and because it broke` is still dependent.
    const purpose = first.says("so") && givesPurpose(first, clause);
    const marker = head.dependents.find((word) => isSubordinator(word) && !word.says("so"));
    if (first.previous && continuesSubject(first, subject)) return undefined;
    return purpose || marker || head.serves("acl", "csubj") || continuesCondition(head) ? undefined : first;
  }
  const isRelative = isWhForm(first.text) && !first.says("however") && head.head.precedes(first) && !clause.inverted;
  if (isRelative || (first.previous && awaitsClause(first.previous))) return undefined;
  // A relative `that` never follows a comma: `you can't run, that's called cheating`.
  if (first === subject && first.says("that") && head.subtype === "relcl" && followsComma(first)) return first;
  const followsClause = head.head.precedes(head) && !!head.head.child("nsubj", "expl");
  return head.serves("parataxis", "conj") && followsClause && ![head, head.head].some(reports) ? first : undefined;
}

/** `you're out if you hit it and they catch it` has two conditions. */
const continuesCondition = ({ relation, head }: TreeWord): boolean =>
  relation === "conj" && head?.relation === "advcl" && !!head.child("mark")?.says("if", "unless");

/** A clause that ends in this word is not whole without the next: `the thing is`, `she was like`, `he asked her`, `it was so loud`. */
function awaitsClause(last: TreeWord): boolean {
  const { previous, head } = last;
  if (last.lemma === "be") return !!previous?.is("NOUN") && previous.leftEdge.position <= 2 && !last.tree[0]!.is("ADV");
  if (last.says("like")) return previous?.lemma === "be";
  if (last.is("ADJ", "ADV")) return !!previous?.says("so") && !followsComma(last.next!);
  return (
    last.serves("obj", "iobj") &&
    ["ask", "tell"].includes(head!.lemma) &&
    !head!.child("ccomp", "xcomp") &&
    head!.children("obj", "iobj").length === 1
  );
}

/** `he said` and `I think` need the clause beside them. `he was crying` and `I don't know` are whole. */
function reports(verb: TreeWord): boolean {
  if (!REPORTING_VERBS.has(verb.lemma) || verb.child("ccomp", "obj", "xcomp", "obl")) return false;
  const isDeed = verb.says("crying", "going");
  return !isDeed && !(verb.lemma === "know" && verb.dependents.some(isNegator));
}

/** In `the boy, the dog, and the frog went home`, the parser may leave the first nouns outside the subject. */
function continuesSubject(and: TreeWord, subject: TreeWord): boolean {
  if (!and.says("and") || and.next?.says("then") || subject.is("PRON") || !isNominal(and.previous!)) return false;
  const hasClause = and.tree.find((word) => word.is("VERB", "AUX") || word.serves("nsubj"))?.precedes(and);
  return !hasClause && and.tree.slice(1, and.index).some((word) => followsComma(word) && isNominal(word.previous!));
}

/**
 * `he stood on it so he could reach` gives a purpose, and `he fell so he cried` a result. A purpose is not yet a fact,
 * and it is the purpose of a deed, never of a state or a failure.
 */
function givesPurpose(so: TreeWord, { head, verbs, negator }: Clause): boolean {
  if (so.next?.says("that")) return true;
  const isWilled = verbs.some((verb) => isModal(verb) && !verb.says("'ll"));
  if (isWilled && !negator) return true;
  const main = head.head!;
  const isState = !main.is("VERB") || (STATES.has(main.lemma) && !main.child("xcomp"));
  if (isState || main.dependents.some(isNegator)) return false;
  const isPresent = !verbs.some((verb) => verb.tagged("VBD"));
  return isWilled || (isPresent && (!!negator || isAdvice(main)));
}

/** A command, or what must or should be done. */
function isAdvice(verb: TreeWord): boolean {
  const obliges = ["have", "need", "get"].includes(verb.lemma) && !!verb.child("xcomp");
  return obliges || verb.children("aux").some(isModal) || (verb.tagged("VB") && !verb.child("nsubj", "aux"));
}

const followsComma = ({ previous, source }: TreeWord): boolean =>
  !!previous && source.token - previous.source.token === 2;

/** A hesitation belongs to the clause that it delays, and so does an opening quotation mark. */
export function withMazeBefore(start: number, tokens: Token[]): number {
  const delays = ({ kind, retrace, text }: Token): boolean =>
    !!retrace || kind === "filler" || kind === "fragment" || text === "“";
  let first = start;
  for (let at = start - 1; at >= 0 && !isWord(tokens[at]!) && tokens[at]!.kind !== "unintelligible"; at--) {
    if (delays(tokens[at]!)) first = at;
  }
  return first;
}

/** Cuts an utterance before each of these tokens, wherever that leaves speech on both sides. */
function cutAt(utterance: Utterance, starts: number[]): Utterance[] {
  const { tokens } = utterance;
  const isSpeech = (token: Token): boolean => isWord(token) || token.kind === "unintelligible";
  const lastSpeech = tokens.findLastIndex(isSpeech);
  const parts: Token[][] = [];
  let from = 0;
  for (const start of [...new Set(starts)].sort((one, other) => one - other)) {
    const part = tokens.slice(from, start);
    if (start > lastSpeech || !part.some(isSpeech)) continue;
    parts.push(part);
    from = start;
  }
  if (!parts.length) return [utterance];
  parts.push(tokens.slice(from));
  const offsets = parts.map((part, index) => (index ? openingOf(utterance.text, part[0]!.start) : 0));
  return parts.map((part, index) => partOf(utterance, part, offsets[index]!, offsets[index + 1]));
}

/** The bracket that opens a maze is no token, but belongs with it. */
function openingOf(text: string, start: number): number {
  let at = start;
  while (at > 0 && "(<".includes(text[at - 1]!)) at--;
  return at;
}

function partOf(utterance: Utterance, tokens: Token[], from: number, to: number | undefined): Utterance {
  const { speaker, line, postcodes, gems, language, checked } = utterance;
  const text = utterance.text.slice(from, to).trimEnd();
  const moved = tokens.map((token) => ({ ...token, start: token.start - from, end: token.end - from }));
  const stop = moved.findLast((token) => token.kind !== "punctuation" || endsSentence(token));
  if (stop?.kind === "punctuation") stop.kind = "terminator";
  else if (stop?.kind === "separator") moved.splice(moved.indexOf(stop), 1);
  const tiers = from ? [] : utterance.tiers;
  return { speaker, line, text, tokens: moved, postcodes, gems, language, checked, tiers, time: timeOf(tokens) };
}

function timeOf(tokens: Token[]): Utterance["time"] {
  const times = tokens.flatMap(({ time }) => (time ? [time] : []));
  return times[0] && [times[0][0], times.at(-1)![1]];
}

import { inOrder, type TreeWord } from "../transcript/tree.ts";
import { SUBJECT_PRONOUNS } from "./pronouns.ts";
import {
  BARE_INFINITIVE_VERBS,
  GERUND_PREPOSITIONS,
  isInfinitiveMarker,
  isNegator,
  isNoun,
  isTensed,
  isVerb,
  isWhForm,
  isWhWord,
  STATIVE_VERBS,
} from "./word-classes.ts";
import { wordSet } from "./word-set.ts";

/** A predicate with its verbs and subject. Either may be missing: `that mine`, `want juice`. */
export interface Clause {
  head: TreeWord;
  /** The main verb or copula, or the auxiliary that stands alone in `I can`. */
  verb: TreeWord | undefined;
  copula: TreeWord | undefined;
  auxiliaries: TreeWord[];
  /** The auxiliaries and the verb, in spoken order. The first carries the tense. */
  verbs: TreeWord[];
  subject: TreeWord | undefined;
  negator: TreeWord | undefined;
  /** The `to` of an infinitive. */
  to: TreeWord | undefined;
  finite: boolean;
  /** An auxiliary or copula comes before the subject. */
  inverted: boolean;
}

const NOT_PREDICATES = wordSet("aux cop amod compound fixed flat case mark reparandum goeswith discourse");

export function findClauses(words: TreeWord[]): Clause[] {
  return words.filter(isPredicate).map(clauseOf);
}

function isPredicate(word: TreeWord): boolean {
  if (NOT_PREDICATES.has(word.relation)) return false;
  return isVerb(word) || !!word.child("cop", "nsubj");
}

export const hasSubject = (predicate: TreeWord): boolean => !!predicate.child("nsubj", "csubj", "expl");

/** Whether a word has what makes a clause of its phrase: it is a verb, or has a copula or a subject. */
export const isClausal = (word: TreeWord): boolean => isVerb(word) || !!word.child("cop") || hasSubject(word);

function clauseOf(head: TreeWord): Clause {
  const copula = head.child("cop") ?? (head.lemma === "be" && isVerb(head) ? head : undefined);
  const verb = copula ?? (isVerb(head) ? head : undefined);
  const auxiliaries = head.children("aux");
  const verbs = inOrder([...auxiliaries, verb]);
  const subject =
    head.child("expl") ??
    head.children("nsubj", "csubj").at(-1) ??
    nameAsSubject(head) ??
    freeRelativeSubject(head) ??
    strandedSubject(head);
  const [first] = verbs;
  return {
    head,
    verb,
    copula,
    auxiliaries,
    verbs,
    subject,
    negator: head.dependents.find(isNegator),
    to: head.dependents.find(isInfinitiveMarker),
    finite: isFinite(head),
    inverted: !!first && !!subject && (first.is("AUX") || first === copula) && first.precedes(subject),
  };
}

/** Nobody is told to want something, so in `Mommy want it` the name is a subject, though it looks like a call. */
function nameAsSubject(verb: TreeWord): TreeWord | undefined {
  const { previous } = verb;
  const unbroken = previous?.head === verb && previous.source.token + 1 === verb.source.token;
  return unbroken && previous.relation === "vocative" && STATIVE_VERBS.has(verb.text) ? previous : undefined;
}

/** The treebanks hang `gets` from `whoever` in `whoever gets it wins`, and so leave it no subject of its own. */
function freeRelativeSubject(verb: TreeWord): TreeWord | undefined {
  return verb.subtype === "relcl" && verb.head && isWhForm(verb.head.text) ? verb.head : undefined;
}

/** After a clause between commas, the parser may lose the subject: `my dad, who is a doctor, works at night`. */
function strandedSubject(verb: TreeWord): TreeWord | undefined {
  const noun = verb.head;
  const isAlone = !!noun && !noun.head && isNoun(noun) && !isClausal(noun) && noun.precedes(verb);
  return isAlone && verb.relation === "parataxis" && verb.tagged("VBZ", "VBD") ? noun : undefined;
}

const hasTense = (predicate: TreeWord): boolean =>
  isTensed(predicate) || predicate.children("aux", "cop").some(isTensed);

/** Whether the clause that this word heads has a tense, or would in an adult's mouth. Imperatives count. */
export function isFinite(predicate: TreeWord): boolean {
  // A conjunct with no subject or tense of its own is whatever the first conjunct is: `to run and jump`.
  let head = predicate;
  while (head.relation === "conj" && head.head && !head.child("nsubj") && !hasTense(head)) head = head.head;

  if (head.dependents.some(isInfinitiveMarker) || head.relation === "xcomp") return false;
  if (hasSubject(head)) return !isSmallClause(head) && !isGerundWithSubject(head);
  return hasTense(head) || ((head.child("cop") ?? head).xpos === "VB" && head.serves("root", "parataxis", "ccomp"));
}

/** `let me go`, `I saw him run`. With a conjunction or a wh-word it is a full clause: `see if they fit`. */
function isSmallClause(head: TreeWord): boolean {
  if (head.relation !== "ccomp" || !BARE_INFINITIVE_VERBS.has(head.head?.lemma ?? "")) return false;
  return !head.child("aux", "cop", "mark") && !head.tagged("VBZ", "VBD") && !whWordOf(head);
}

/** `with him running`, `you doing that is rude`. Without such a sign it is a progressive that lacks its auxiliary. */
function isGerundWithSubject(head: TreeWord): boolean {
  const first = head.child("aux", "cop") ?? head;
  if (first.xpos !== "VBG" || !head.head || SUBJECT_PRONOUNS.has(head.child("nsubj")?.text ?? "")) return false;
  const afterPreposition = head.children("mark", "case").some(({ text }) => GERUND_PREPOSITIONS.has(text));
  return afterPreposition || head.relation === "csubj";
}

/** The wh-word of the clause that this word heads: `what` in `what he wants`, or `how` in `how big it is`. */
export function whWordOf(head: TreeWord): TreeWord | undefined {
  return [head, ...head.dependents.flatMap((word) => [word, ...word.children("det", "advmod")])].find(isWhWord);
}

/** The clause's subject, or the one that it shares with an earlier conjunct: `he ran and jumped`. */
function sharedSubject({ head, subject }: Clause): TreeWord | undefined {
  return subject ?? (head.relation === "conj" ? head.head?.child("nsubj") : undefined);
}

export function isImperative(clause: Clause): boolean {
  const [first] = clause.verbs;
  // A child who says `want juice` has left out a subject.
  if (!first || !clause.finite || sharedSubject(clause) || STATIVE_VERBS.has(clause.head.lemma)) return false;
  return first.text === first.lemma && first.xpos !== "MD" && first.xpos !== "VBD";
}

/** `isn't it` at the end of a statement. */
export function isTag({ head, subject, inverted, verbs }: Clause): boolean {
  const short = verbs.length === 1 && verbs[0] === head && !!subject?.is("PRON");
  return inverted && short && !!head.head?.precedes(head) && head.serves("parataxis", "conj", "advcl");
}

/** An auxiliary or copula with nothing after it: `yes I can`. */
export function isElliptical(clause: Clause): boolean {
  const { head, subject } = clause;
  const bareVerb =
    head.is("AUX") || (["be", "do"].includes(head.lemma) && clause.verbs.length === 1 && !head.child("expl"));
  return bareVerb && !!subject && !head.child("obj", "ccomp", "xcomp", "obl");
}

export function isPassive({ head, auxiliaries }: Clause): boolean {
  // `it's got`, `he's gone` and `she's made toast` are perfects, whatever their labels.
  if (head.xpos !== "VBN" || head.says("got", "gone", "come", "fallen", "done", "supposed")) return false;
  if (head.child("obj") && auxiliaries.at(-1)?.says("'s")) return false;
  return auxiliaries.some((word) => word.subtype === "pass" || word.lemma === "get" || word.lemma === "be");
}

const TAKES_GERUND = wordSet("like love hate enjoy stop start finish keep quit try begin mind");

/** An -ing form that stands where a noun could: `swimming is fun`, `stop shouting`, `by jumping`. */
export function isGerund({ head, verbs, subject }: Clause): boolean {
  if (head.xpos !== "VBG" || verbs.length > 1 || subject || head.text === "gon") return false;
  const complement = head.relation === "xcomp" && TAKES_GERUND.has(head.head?.lemma ?? "") && !head.head?.child("obj");
  const afterPreposition = head
    .children("mark", "case")
    .some((word) => !word.says("while", "when") && !isInfinitiveMarker(word));
  return complement || afterPreposition || head.serves("csubj", "nsubj", "obj");
}

import { conjugate, isPlural } from "../english/agreement.ts";
import { morphemeOfBe, morphemeOfOmittedBe } from "../english/morphemes.ts";
import { BASE_OF_PAST, inflect, IRREGULAR_PAST, IRREGULAR_PLURAL, participleOf } from "../english/paradigms.ts";
import { FINITE_DO, FINITE_HAVE, isVerb } from "../english/word-classes.ts";
import type { Tree, TreeWord } from "../transcript/tree.ts";
import { bareVerb, isRecounted, type Surroundings } from "./bare-verbs.ts";
import type { DepartureKind, Finding } from "./departure.ts";
import { isAlsoAdult } from "./also-adult.ts";
import { isRuledOut } from "./ruled-out.ts";
import { adultWordOf, kindOf, likeliest, probabilityOf, type Label, type Tag } from "./tagger/labels.ts";
import { isPastClause, tenseInSentence } from "./tense.ts";

/** A finding by the tagger. */
export interface TaggedFinding extends Finding {
  probability: number;
  /** Adults leave this word out too, so it can be restored but is no fault: the `has` of `he got a hat`. */
  optional?: boolean;
  /** Adults say the same in casual talk, so the words alone cannot show a fault. */
  alsoAdult?: boolean;
}

/** Transcribers slip, and so does the tagger, so no finding is reported as certain. */
const SUREST = 0.99;
/** What adults also say is only a doubt, though it may come to count for a child who makes many other errors. */
const ALSO_ADULT = 0.3;

export const roundedProbability = (probability: number): number =>
  Math.min(Math.round(100 * probability) / 100, SUREST);

export const withOddsTimes = (probability: number, factor: number): number =>
  (factor * probability) / (factor * probability + 1 - probability);

/**
 * What the tagger found in one sentence, named and given its adult form. `words` are the spoken words that it read.
 * `restore` and `measure` both start from here.
 */
export function findingsIn(words: Tree, tags: readonly Tag[], around: Surroundings): TaggedFinding[] {
  const findings = pooled(tags.map((tag) => inThisTalk(tag, words, around))).flatMap(({ tag, probability }) => {
    const [previous, word] = [words[tag.word - 1], words[tag.word]];
    // Nothing goes inside a written word, and the end of a sentence has no form.
    if (tag.slot === "form" ? !word : word?.source.clitic || !(word ?? previous)) return [];
    const labels = likeliest(tag.labels, familyOf);
    const finding =
      tag.slot === "form" ? wrongForm(labels, word!, around) : missingWord(labels, previous, word, around);
    if (!finding || isRuledOut(finding, word, !!tag.afterComma, around.previous)) return [];
    const alsoAdult = isAlsoAdult(finding, around.previous);
    return {
      ...finding,
      alsoAdult,
      probability: roundedProbability(Math.min(probability, alsoAdult ? ALSO_ADULT : 1)),
    };
  });
  const weaker = findings.flatMap((one) =>
    findings
      .filter((other) => areRivals(one, other))
      .map((other) => (other.probability > one.probability ? one : other)),
  );
  return findings.filter((finding) => !weaker.includes(finding) && !findings.some((other) => explains(other, finding)));
}

/** In `why he fell?` the missing `did` is the whole fault, and a fault with a name says more than one without. */
function explains(cause: TaggedFinding, effect: Finding): boolean {
  if (cause === effect || cause.probability < 0.3 || !cause.word || !effect.word) return false;
  if (effect.kind === "other") return Math.abs(cause.word.index - effect.word.index) <= 1 && cause.kind !== "other";
  return effect.kind === "double-marking" && FINITE_DO.has(cause.expected ?? "") && cause.word === effect.word;
}

/** The tagger says where a bare verb could be a past. That is a fault only in talk about the past. */
function inThisTalk(tag: Tag, words: Tree, around: Surroundings): Tag {
  const [word, labels] = [words[tag.word], tag.labels.filter(([label]) => label !== "recounted")];
  return labels.length === tag.labels.length || (word && isRecounted(word, around)) ? tag : { ...tag, labels };
}

/** Two accounts of one fault. `I seen it` lacks `have` or wants `saw`, and `he needs charge it` lacks one word, not two. */
function areRivals(one: Finding, other: Finding): boolean {
  if (one.kind === "to") return other.kind === "preposition" && other.before === one.before! + 1;
  return (
    one.kind === "past" && other.kind === "auxiliary" && FINITE_HAVE.has(other.expected!) && other.word === one.word
  );
}

/** `you coming` surely lacks a verb, though the odds are split between the two sides of `you`. The likelier takes both. */
function pooled(tags: readonly Tag[]): { tag: Tag; probability: number }[] {
  const all = tags.map((tag) => ({ tag, probability: probabilityOf(tag.labels) }));
  const verbs = all.filter(({ tag }) => tag.slot === "verb");
  for (const [index, later] of verbs.entries()) {
    const earlier = verbs[index - 1];
    if (!earlier || later.tag.word - earlier.tag.word > 1) continue;
    const together = earlier.probability + later.probability;
    [earlier.probability, later.probability] = earlier.probability > later.probability ? [together, 0] : [0, together];
  }
  return all.filter(({ probability }) => probability);
}

/** Labels that say much the same are weighed together before one of them is chosen. */
function familyOf(label: Label): string {
  const [kind, word] = [kindOf(label), adultWordOf(label) ?? ""];
  if (kind === "third" || kind === "past" || kind === "recounted") return "tense";
  if (!/^(?:copula|auxiliary|perfect)$/.test(kind)) return kind;
  return /^(?:am|is|are)$/.test(word) ? "be" : word.startsWith("ha") ? "have" : FINITE_DO.has(word) ? "do" : word;
}

const chosen = <Value>(labels: Tag["labels"], valueOf: (label: Label) => Value): Value =>
  valueOf(likeliest(labels, valueOf)[0]![0]);

function missingWord(
  labels: Tag["labels"],
  previous: TreeWord | undefined,
  next: TreeWord | undefined,
  around: Surroundings,
): Finding & { optional?: boolean } {
  const [kind, expected] = [chosen(labels, kindOf) as DepartureKind | "perfect", chosen(labels, adultWordOf)];
  const before = next?.position ?? previous!.position + 1;
  const neighbour = (next ?? previous)!;
  switch (kind) {
    case "copula":
    case "auxiliary":
    case "perfect": {
      const word = predicateAfter(neighbour);
      const verb = FINITE_DO.has(expected!)
        ? formOfDo(labels, word, around)
        : inTense(agreeing(expected!, neighbour), word.clauseHead, around);
      if (FINITE_DO.has(verb) && next?.says("no", "not")) {
        return { kind: "negation", word: next, also: next.next, expected: `${verb}n't` };
      }
      // `you got to sit` is as ordinary as `he got a hat`.
      if (kind === "perfect" || (FINITE_HAVE.has(verb) && /^got(?:ta|_to)?$/.test(neighbour.said) && previous))
        return { kind: "auxiliary", word, before, expected: verb, optional: true };
      const isBe = /^(?:am|is|are)$/.test(expected!);
      return {
        kind,
        word,
        before,
        expected: verb,
        morpheme: isBe ? morphemeOfOmittedBe(kind, verb, previous, next) : undefined,
      };
    }
    case "article": {
      const noun = neighbour.serves("amod", "compound") && neighbour.head ? neighbour.head : neighbour;
      return { kind, morpheme: "articles", word: noun, before, expected };
    }
    case "subject":
      // The judges whom the tagger learnt from say that a fragment lacks its subject. It is the verb that matters.
      return { kind: neighbour.tree.some(isVerb) ? kind : "verb", word: neighbour, before };
    case "object":
    case "noun":
      return { kind, word: previous ?? next, before };
    default:
      return { kind, morpheme: prepositionAsMorpheme(expected), word: neighbour, before, expected };
  }
}

/** The word that a missing verb goes with: the head of the clause, if that is still to come. */
function predicateAfter(word: TreeWord): TreeWord {
  return word.clauseHead.precedes(word) ? word : word.clauseHead;
}

/** The tagger has learnt that adults say `there's two fish`, and cannot tell the number of a name that it has not met. */
function agreeing(verb: string, next: TreeWord): string {
  const subject = next.previous;
  if (verb === "have" && subject?.tagged("NNP") && subject.serves("nsubj")) return "has";
  const noun = next.serves("det", "nummod", "amod", "nmod") ? next.head : next;
  return verb === "is" && next.previous?.says("there", "here", "where") && isPlural(noun) ? "are" : verb;
}

/** The tagger names `be` and `have` in the present. */
function inTense(verb: string, clause: TreeWord, around: Surroundings): string {
  if (/^(?:am|is|are)$/.test(verb) && isPastClause(clause, around)) return verb === "are" ? "were" : "was";
  // A present perfect is at home in talk about the past, so `had` needs a past verb above it: `I knew he gone`.
  return verb.startsWith("ha") && clause.serves("ccomp") && tenseInSentence(clause) === "past" ? "had" : verb;
}

/** The tagger knows the person, but only a past verb or past talk calls for `did`. */
function formOfDo(labels: Tag["labels"], verb: TreeWord, around: Surroundings): string {
  const presents = labels.filter(([label]) => adultWordOf(label) !== "did");
  const isPast = !presents.length || verb.tagged("VBD") || isPastClause(verb.clauseHead, around);
  return isPast ? "did" : chosen(presents, adultWordOf)!;
}

const prepositionAsMorpheme = (word: string | undefined): Finding["morpheme"] =>
  word === "in" || word === "on" ? word : undefined;

function wrongForm(labels: Tag["labels"], word: TreeWord, around: Surroundings): Finding | undefined {
  const [kind, named] = [chosen(labels, kindOf) as DepartureKind | "recounted", chosen(labels, adultWordOf)];
  switch (kind) {
    case "third":
    case "past":
    case "recounted": {
      const pasts = labels.filter(([label]) => label !== "third");
      return bareVerb(word, probabilityOf(pasts) / probabilityOf(labels), around);
    }
    case "ing":
      return { kind, morpheme: kind, word, expected: inflect(word.lemma, "ing") };
    case "participle":
      return { kind, word, expected: participleOf(baseOf(word)) };
    case "plural": {
      const irregular = IRREGULAR_PLURAL.get(word.text);
      return { kind, morpheme: irregular ? undefined : kind, word, expected: irregular ?? inflect(word.text, "s") };
    }
    case "possessive":
      return { kind, morpheme: kind, word, expected: `${word.text}'s` };
    case "overregularisation": {
      const past = IRREGULAR_PAST.get(word.text.slice(0, -1)) ?? word.text.replace(/ed$/, "");
      return { kind, morpheme: "irregular-past", word, expected: past };
    }
    case "double-marking": {
      const followsBe = word.previous?.lemma === "be";
      return { kind, word, expected: isVerb(word) && !followsBe ? baseOf(word) : undefined };
    }
    case "agreement": {
      const expected = named ?? conjugate(word.lemma, { person: 3, plural: true }, false);
      const irregularThird = expected === "does" || expected === "has" ? "irregular-third" : undefined;
      return { kind, morpheme: word.lemma === "be" ? morphemeOfBe(word) : irregularThird, word, expected };
    }
    default:
      return { kind, morpheme: prepositionAsMorpheme(named), word, expected: named === "i" ? "I" : named };
  }
}

/** After an auxiliary the parser expects a bare verb, and may take `fell` for one. */
const baseOf = ({ text, lemma }: TreeWord): string => BASE_OF_PAST.get(text) ?? lemma;

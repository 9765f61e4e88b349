import { affixOf } from "../../english/affixes.ts";
import { isClausal, isElliptical, isTag, type Clause } from "../../english/clauses.ts";
import { endingOf } from "../../english/endings.ts";
import {
  BECAUSE,
  isContractedNot,
  isInfinitiveMarker,
  isModal,
  isNegator,
  isNominal,
  isParticle,
  isPossessor,
  isPrimaryAuxiliary,
  isVerb,
  isWhWord,
  PAST_AUXILIARIES,
  PAST_MODALS,
} from "../../english/word-classes.ts";
import { wordSet } from "../../english/word-set.ts";
import type { TreeWord } from "../../transcript/tree.ts";
import { textOf } from "../sentence.ts";
import { eachClause, eachWord, lexical, phrasal, type Exemplar, type Item } from "./item.ts";

const CATENATIVES = wordSet("go want have get suppose use need");

/** `gonna`, `wanna`, `hafta` and their like, said as one word or as two. */
export function isCatenative(verb: TreeWord): boolean {
  const { next } = verb;
  // Some transcribers join the two words, as in `have_to`.
  if (verb.text.endsWith("_to")) return !!verb.child("xcomp");
  if (!next || !isInfinitiveMarker(next) || next.head?.head !== verb || !isClausal(next.head)) return false;
  return (
    next.source.clitic || (CATENATIVES.has(verb.lemma) && verb.says("going", "got", "supposed", "used", "have", "has"))
  );
}

/** The treebanks tag the conjunction `so` as an adverb. */
const joinsClause = (word: TreeWord): boolean => word.says("so") && !!word.next && !word.next.is("ADJ", "ADV");

const isAdverb = (word: TreeWord): boolean =>
  word.is("ADV") &&
  word.relation !== "compound" &&
  !isNegator(word) &&
  !isParticle(word) &&
  !isWhWord(word) &&
  !word.says("here", "there") &&
  !BECAUSE.has(word.text) &&
  !joinsClause(word);

/** With words of its own clause on both sides, other than conjunctions, names and exclamations. */
function isMedial(word: TreeWord): boolean {
  const isInClause = (other: TreeWord | undefined): boolean =>
    other?.clauseHead === word.clauseHead && !other.serves("cc", "mark", "vocative", "discourse");
  // The `right` of `put it right here` is part of the adverb that ends the clause.
  const last = word.next === word.head && word.head?.is("ADV") ? word.head : word;
  return isInClause(word.previous) && isInClause(last.next);
}

const isInNounPhrase = (word: TreeWord): boolean =>
  word.serves("det", "amod", "nummod", "compound") || isPossessor(word);

/** An auxiliary of some kind, with the verb that it supports. */
function auxiliary(test: (word: TreeWord) => boolean): Item["find"] {
  return eachWord((word) => {
    const verb = word.head?.child("cop") ?? word.head;
    if (word.relation !== "aux" || !verb || !isVerb(verb) || !test(word)) return false;
    const stock = word.said === "dunno" || (word.text === "do" && isContractedNot(word.next));
    return lexical(`${word.text} ${verb.lemma}`, [word, verb], stock);
  });
}

/** `yes I can`, `I did do it`. */
function ellipsisOrEmphasis(test: (verb: TreeWord) => boolean): Item["find"] {
  return eachClause((clause, { asks }) => {
    const [first] = clause.verbs;
    if (!first || !test(first) || isTag(clause) || clause.inverted || first.said === "dunno") return false;
    const emphatic = first.lemma === "do" && first.relation === "aux" && !clause.negator && !asks && !!clause.subject;
    // `there it is` and `what it is` leave nothing out.
    const fronted = clause.head.dependents.some((word) => word.says("here", "there") || isWhWord(word));
    return (
      (emphatic || (isElliptical(clause) && !fronted)) &&
      lexical(textOf([clause.subject, first]), [clause.subject, first])
    );
  });
}

function linking({ head, copula, subject }: Clause): Exemplar | false {
  if (!copula || !subject || copula === head || !isNominal(subject)) return false;
  const links = (isNominal(head) || head.is("ADJ", "DET")) && !head.child("case");
  return links && lexical(textOf([subject, copula, head]), [subject, copula, head], copula.source.clitic);
}

const isCopula = (verb: TreeWord): boolean => verb.lemma === "be" && verb.relation !== "aux";

/** CLAN scores ellipsis three times over, once for each kind of verb. */
export const ELLIPSIS_BY_KIND: Item[] = [
  { id: "V15a", label: "Copula in ellipsis", credits: ["V4"], find: ellipsisOrEmphasis(isCopula) },
  {
    id: "V15b",
    label: "Auxiliary in ellipsis or emphasis",
    credits: ["V6"],
    find: ellipsisOrEmphasis((verb) => !isCopula(verb) && !isModal(verb)),
  },
  { id: "V15c", label: "Modal in ellipsis", credits: ["V9"], find: ellipsisOrEmphasis(isModal) },
];

export const VERB_PHRASES: Item[] = [
  { id: "V1", label: "Verb", find: eachClause(({ verb }) => !!verb && lexical(verb.lemma, [verb])) },
  {
    id: "V2",
    label: "Particle or preposition",
    find: eachWord((word) => (word.is("ADP") || isParticle(word)) && lexical(word.text, [word])),
  },
  {
    id: "V3",
    label: "Prepositional phrase",
    credits: ["V2"],
    find: eachWord((word) => {
      const { head } = word;
      return (
        word.is("ADP") &&
        word.relation === "case" &&
        !!head &&
        word.precedes(head) &&
        phrasal([word, ...head.dependents.filter(isInNounPhrase), head])
      );
    }),
  },
  { id: "V4", label: "Copula linking two nominals", credits: ["V1"], find: eachClause(linking) },
  {
    id: "V5",
    label: "Catenative before a verb",
    find: eachWord((word) => isCatenative(word) && lexical(word.lemma, [word, word.next, word.child("xcomp")])),
  },
  { id: "V6", label: "Auxiliary be, do or have", credits: ["V5"], find: auxiliary(isPrimaryAuxiliary) },
  {
    id: "V7",
    label: "Progressive -ing",
    credits: ["V1"],
    find: eachWord(
      (word) => endingOf(word) === "ing" && !word.serves("amod", "compound", "csubj") && lexical(word.lemma, [word]),
    ),
  },
  { id: "V8", label: "Adverb", find: eachWord((word) => isAdverb(word) && lexical(word.text, [word])) },
  { id: "V9", label: "Modal before a verb", credits: ["V5"], find: auxiliary(isModal) },
  {
    id: "V10",
    label: "Third singular -s",
    credits: ["V1"],
    find: eachWord((word) => endingOf(word) === "third" && word.text !== "says" && lexical(word.lemma, [word])),
  },
  {
    id: "V11",
    label: "Past modal",
    credits: ["V9", "V5"],
    find: auxiliary((word) => isModal(word) && PAST_MODALS.has(word.text)),
  },
  {
    id: "V12",
    label: "Regular past",
    credits: ["V1"],
    find: eachWord((word) => endingOf(word) === "past" && !isCatenative(word) && lexical(word.lemma, [word])),
  },
  {
    id: "V13",
    label: "Past auxiliary",
    credits: ["V6", "V5"],
    find: auxiliary((word) => PAST_AUXILIARIES.has(word.text) && !isModal(word)),
  },
  {
    id: "V14",
    label: "Medial adverb",
    credits: ["V8"],
    find: eachWord((word) => {
      return (
        isAdverb(word) &&
        isMedial(word) &&
        !(word.says("all") && word.next!.says("done", "gone", "right")) &&
        lexical(word.text, [word])
      );
    }),
  },
  { id: "V15", label: "Copula, auxiliary or modal in ellipsis or emphasis", find: ellipsisOrEmphasis(() => true) },
  {
    id: "V16",
    label: "Past copula",
    credits: ["V4", "V1"],
    find: eachClause(
      ({ copula, subject, head }) =>
        !!copula?.says("was", "were") && lexical(textOf([subject, copula, head]), [subject, copula, head]),
    ),
  },
  {
    id: "V17",
    label: "Other bound morpheme on a verb or adverb",
    find: eachWord((word, _, { lexicon }) => {
      const derived = word.is("VERB", "ADV") && !word.says("really", "hardly") && !!affixOf(word, lexicon);
      return derived && lexical(word.lemma, [word]);
    }),
  },
];

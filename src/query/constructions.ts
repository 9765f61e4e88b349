// The constructions that have names. Each is found at one word, so that a pattern can ask more of that word.
import { findClauses, isFinite, isImperative, isPassive, whWordOf, type Clause } from "../english/clauses.ts";
import { isEmbedded, isInvertedQuestion, openingWhWord, opensLikeQuestion } from "../english/questions.ts";
import { PERSONAL_PRONOUNS } from "../english/pronouns.ts";
import { isInfinitiveMarker, isModal, isNegator, isPrimaryAuxiliary, isWhWord } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import type { Analysis, Utterance } from "../transcript/model.ts";
import { sentenceSpans } from "../transcript/sentences.ts";
import type { TreeWord } from "../transcript/tree.ts";
import { englishTree } from "./elements.ts";

interface ParsedSentence {
  words: TreeWord[];
  clauses: Clause[];
  /** It ends in a question mark, or has no stop and opens like a question. */
  asks: boolean;
}

type Finder = (sentence: ParsedSentence) => (TreeWord | undefined)[];

export interface Construction {
  meaning: string;
  /** The word at which it is found is in capitals. */
  example: string;
  find: Finder;
}

const clausesWhere =
  (test: (clause: Clause, sentence: ParsedSentence) => boolean): Finder =>
  (sentence) =>
    sentence.clauses.filter((clause) => test(clause, sentence)).map(({ head }) => head);

const wordsWhere =
  (test: (word: TreeWord) => boolean): Finder =>
  ({ words }) =>
    words.filter(test);

/** A word that the tree of a longer line attaches to an earlier sentence may still head its own. */
function mainWord({ words }: ParsedSentence): TreeWord | undefined {
  const [first, last] = [words[0]!, words.at(-1)!];
  return words.find(({ head }) => !head || head.precedes(first) || last.precedes(head));
}

/** Without the calls, interjections and joiners at its edges: `oh`, `Mommy`, `and`. */
const coreOf = ({ words }: ParsedSentence): TreeWord[] =>
  words.filter((word) => !word.serves("vocative", "discourse", "cc"));

/** `what does he want?`, and `he wants what?` too, but not `do you know what he wants?` */
function questionWord(sentence: ParsedSentence): TreeWord | undefined {
  if (!sentence.asks) return undefined;
  const inverted = sentence.clauses.find((clause) => clause.inverted)?.verbs[0];
  const last = coreOf(sentence).at(-1);
  const word =
    openingWhWord(sentence) ?? sentence.words.find((own) => isWhWord(own) && (own === last || !isEmbedded(own)));
  return word && !inverted?.precedes(word) ? word : undefined;
}

/** The auxiliary of `is it` or `don't you`, given the pronoun. Word order is surer than the tree for so short a clause. */
function auxiliaryBefore(pronoun: TreeWord | undefined): TreeWord | undefined {
  if (!pronoun?.serves("nsubj", "expl") || !(PERSONAL_PRONOUNS.has(pronoun.text) || pronoun.says("there")))
    return undefined;
  const verb = pronoun.previous?.source.clitic ? pronoun.previous.previous : pronoun.previous;
  return verb && (isModal(verb) || isPrimaryAuxiliary(verb)) ? verb : undefined;
}

function tagVerb(sentence: ParsedSentence): TreeWord | undefined {
  const core = coreOf(sentence);
  const verb = sentence.asks ? auxiliaryBefore(core.at(-1)) : undefined;
  if (!verb || !core[0]!.precedes(verb) || openingWhWord(sentence)) return undefined;
  return isWhWord(verb.previous!) || verb.previous!.dependents.some(isWhWord) ? undefined : verb;
}

function invertedVerb(sentence: ParsedSentence): TreeWord | undefined {
  if (!sentence.asks || questionWord(sentence)) return undefined;
  const [first, ...rest] = coreOf(sentence);
  if (first && rest.slice(0, 2).some((word) => auxiliaryBefore(word) === first)) return first;
  const tag = tagVerb(sentence);
  return sentence.clauses.find((clause) => isInvertedQuestion(clause, sentence) && clause.verbs[0] !== tag)?.verbs[0];
}

const asksByTone = (sentence: ParsedSentence): boolean =>
  sentence.asks && !questionWord(sentence) && !invertedVerb(sentence) && !tagVerb(sentence);

const isCommand = (clause: Clause, { asks }: ParsedSentence): boolean =>
  !asks && clause.head.serves("root", "parataxis") && isImperative(clause);

const isRelative = ({ head, finite }: Clause): boolean => head.subtype === "relcl" && head.relation === "acl" && finite;
const RELATIVE_PRONOUNS = wordSet("that who whom which what");
const isRelativePronoun = (word: TreeWord | undefined): boolean => !!word && RELATIVE_PRONOUNS.has(word.text);

function isObjectRelative(clause: Clause): boolean {
  const { head, subject, copula } = clause;
  if (!isRelative(clause) || !subject || isRelativePronoun(subject) || copula) return false;
  const object = head.child("obj");
  if (object) return isRelativePronoun(object) && object.precedes(subject);
  // With no pronoun, the gap is the object's unless something else in the clause claims it.
  const claimsGap = (word: TreeWord): boolean =>
    word.says("where", "when", "why", "how") ||
    word.serves("xcomp", "ccomp") ||
    (word.is("ADP") && !word.serves("compound"));
  return !head.dependents.some(claimsGap) && !head.head!.says("way", "time", "day", "place", "reason");
}

/** Verbs that take a recipient either as a first object or after `to`, and those that take one after `for`. */
const TO_DATIVES =
  wordSet(`give hand pass lend loan sell pay offer promise owe send mail post bring take carry throw toss
  kick roll show tell read teach write sing feed serve`);
const FOR_DATIVES = wordSet("buy get make build bake cook draw find fetch save pour fix cut knit order");
const NOT_RECIPIENTS = wordSet(`school bed work church town home house store shop hospital park room bathroom kitchen
  breakfast lunch dinner supper birthday christmas minute while`);

/** A lone `iobj`, as in `tell me`, is not half of a double object. */
const hasTwoObjects = ({ head }: Clause): boolean => !!head.child("iobj") && !!head.child("obj");

function hasPrepositionalDative({ head }: Clause): boolean {
  const preposition = TO_DATIVES.has(head.lemma) ? "to" : FOR_DATIVES.has(head.lemma) ? "for" : undefined;
  if (!preposition || !head.child("obj") || head.child("iobj")) return false;
  return head.children("obl").some((noun) => noun.child("case")?.says(preposition) && !NOT_RECIPIENTS.has(noun.lemma));
}

/** `no` by itself, or among others, is a reply. */
function isNegative(word: TreeWord): boolean {
  if (!word.says("no")) return isNegator(word) || word.says("nobody", "nothing", "none", "nowhere", "neither");
  return !!word.head && !word.head.says("no") && !word.serves("discourse", "parataxis", "reparandum");
}

const hasAuxiliary = ({ auxiliaries }: Clause, lemma: string): boolean =>
  auxiliaries.some((own) => own.lemma === lemma);

/** `gonna` and `going to` before a verb mark the future. */
const isGoingTo = ({ head }: Clause): boolean =>
  head.lemma === "go" && head.xpos === "VBG" && !!head.child("xcomp")?.dependents.some(isInfinitiveMarker);

export const CONSTRUCTIONS = {
  question: {
    meaning: "Any question",
    example: "you WANT it?",
    find: (sentence) => (sentence.asks ? [mainWord(sentence)] : []),
  },
  "wh-question": {
    meaning: "A direct question with a question word",
    example: "WHERE did he go?",
    find: (sentence) => [questionWord(sentence)],
  },
  "yes-no-question": {
    meaning: "A question with its auxiliary or copula before the subject, and no question word",
    example: "CAN I go?",
    find: (sentence) => [invertedVerb(sentence)],
  },
  "tag-question": {
    meaning: "A short question after a statement",
    example: "it's hot, IS it?",
    find: (sentence) => [tagVerb(sentence)],
  },
  "intonation-question": {
    meaning: "A question with no question word, inversion or tag",
    example: "more JUICE?",
    find: (sentence) => (asksByTone(sentence) ? [mainWord(sentence)] : []),
  },
  "embedded-question": {
    meaning: "A complement clause with a question word, if or whether",
    example: "I know where he WENT",
    find: clausesWhere(
      ({ head }) => head.serves("ccomp") && (!!whWordOf(head) || !!head.child("mark")?.says("if", "whether")),
    ),
  },
  negation: {
    meaning: "Not, never, nobody and the like, and no unless it is a reply",
    example: "I do NOT want it",
    find: wordsWhere(isNegative),
  },
  passive: { meaning: "A participle with be or get", example: "it got BROKEN", find: clausesWhere(isPassive) },
  "relative-clause": {
    meaning: "A finite clause that describes a noun",
    example: "the place where we LIVE",
    find: clausesWhere(isRelative),
  },
  "subject-relative": {
    meaning: "A relative clause whose noun is its subject",
    example: "the dog that BARKED",
    find: clausesWhere((clause) => isRelative(clause) && (!clause.subject || isRelativePronoun(clause.subject))),
  },
  "object-relative": {
    meaning: "A relative clause whose noun is its object",
    example: "the one I WANT",
    find: clausesWhere(isObjectRelative),
  },
  dative: {
    meaning: "Either of the next two",
    example: "SHOW me that",
    find: clausesWhere((clause) => hasTwoObjects(clause) || hasPrepositionalDative(clause)),
  },
  "double-object": { meaning: "A verb with two objects", example: "GIVE me it", find: clausesWhere(hasTwoObjects) },
  "prepositional-dative": {
    meaning: "A verb of giving or making, with an object, and a recipient after to or for",
    example: "GIVE it to me",
    find: clausesWhere(hasPrepositionalDative),
  },
  imperative: {
    meaning: "A command",
    example: "PUT it down",
    find: clausesWhere(isCommand),
  },
  progressive: {
    meaning: "An -ing verb with be, or with a subject whose be was omitted, but not the future with going to",
    example: "he's RUNNING",
    find: clausesWhere(
      (clause) =>
        clause.verb?.xpos === "VBG" &&
        !isGoingTo(clause) &&
        (hasAuxiliary(clause, "be") || (!!clause.subject && clause.finite)),
    ),
  },
  perfect: {
    meaning: "A participle with have, but not have got",
    example: "she has EATEN",
    find: clausesWhere((clause) => hasAuxiliary(clause, "have") && !clause.head.says("got")),
  },
  existential: {
    meaning: "There as a dummy subject",
    example: "THERE is a bug",
    find: wordsWhere((word) => word.says("there") && word.serves("expl")),
  },
  "complement-clause": {
    meaning: "A finite clause that completes a verb or adjective",
    example: "I think it FITS",
    find: clausesWhere(({ head }) => head.serves("ccomp") && isFinite(head)),
  },
  "adverbial-clause": {
    meaning: "A finite clause of time, cause, condition and so on",
    example: "he cried because it HURT",
    find: clausesWhere(({ head }) => head.serves("advcl") && isFinite(head)),
  },
  infinitive: {
    meaning: "A verb after to, or wanna and the like",
    example: "I want to GO",
    find: clausesWhere(({ to }) => !!to),
  },
  "particle-verb": {
    meaning: "A verb with a particle",
    example: "PICK it up",
    find: wordsWhere((word) => word.children("compound").some(({ subtype }) => subtype === "prt")),
  },
} satisfies Record<string, Construction>;

export type ConstructionName = keyof typeof CONSTRUCTIONS;
export const CONSTRUCTION_NAMES = Object.keys(CONSTRUCTIONS) as ConstructionName[];

/** A typed line may hold several sentences, of which only some ask. */
function sentencesOf(utterance: Utterance, analysis: Analysis): { sentences: ParsedSentence[]; positions: number[] } {
  const tree = englishTree(utterance, analysis);
  const positions: number[] = [];
  const sentences = sentenceSpans(analysis.words.map(({ form }) => form)).flatMap(({ start, end }) => {
    const first = positions.length;
    let marks = "";
    for (let index = start; index < end; index++) {
      const { form, token } = analysis.words[index]!;
      if (utterance.tokens[token]?.kind === "word") positions.push(index + 1);
      else marks += form;
    }
    const words = tree.slice(first, positions.length);
    if (!words.length) return [];
    const clauses = findClauses(words);
    const written = words.flatMap(({ said, source }) => (source.clitic ? [] : said));
    const asks = /[.?!]/.test(marks) ? marks.includes("?") : opensLikeQuestion(written, { uninverted: true });
    return { words, clauses, asks };
  });
  return { sentences, positions };
}

/** For each construction that it is asked about, the positions in the analysis at which that is found. */
export function constructionsIn(utterance: Utterance, analysis: Analysis): (name: ConstructionName) => Set<number> {
  const { sentences, positions } = analysis.hasTree
    ? sentencesOf(utterance, analysis)
    : { sentences: [], positions: [] };
  const known = new Map<ConstructionName, Set<number>>();
  return (name) => {
    if (!known.has(name)) {
      const { find }: Construction = CONSTRUCTIONS[name];
      known.set(name, new Set(sentences.flatMap(find).flatMap((word) => (word ? positions[word.index]! : []))));
    }
    return known.get(name)!;
  };
}

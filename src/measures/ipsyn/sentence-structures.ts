import { isGerund, isPassive, isTag, whWordOf, type Clause } from "../../english/clauses.ts";
import { ARTICLES, isSubordinator, isWhWord } from "../../english/word-classes.ts";
import { wordSet } from "../../english/word-set.ts";
import type { TreeWord } from "../../transcript/tree.ts";
import { scoredClauses } from "../scored-clauses.ts";
import { linkOf, spokenWordsOf, textOf, type Sentence } from "../sentence.ts";
import { eachClause, eachWord, lexical, phrasal, type Item } from "./item.ts";
import { isCatenative } from "./verb-phrases.ts";

const MENTAL_VERBS =
  wordSet(`think know say tell guess bet wish hope believe remember forget mean pretend wonder see hear
  understand decide realize notice suppose feel dream ask promise`);
const OPENERS = wordSet("let make help watch");
const COMMENT_VERBS = wordSet("think guess know mean suppose bet hope");

/** The verbs that head a verb phrase of their own. A catenative is counted with the verb after it. */
function mainVerbs(sentence: Sentence): TreeWord[] {
  return scoredClauses(sentence).flatMap((clause) =>
    clause.verb && !isCatenative(clause.verb) && !isTag(clause) ? [clause.verb] : [],
  );
}

const objectOf = ({ head }: Clause): TreeWord | undefined =>
  head.is("VERB")
    ? head
        .children("obj")
        .find((object) => head.precedes(object) && !ARTICLES.has(object.text) && !object.source.clitic)
    : undefined;

const isDependent = ({ head, subject, verb }: Clause): boolean => !!subject && !!verb && !!head.head;

/** The question word that introduces an embedded clause: `I know where he went`. */
function embeddedWhWord({ head, verbs }: Clause): TreeWord | undefined {
  const freeRelative = head.relation === "acl" && head.head && isWhWord(head.head) ? head.head : undefined;
  if (freeRelative || !head.serves("ccomp", "xcomp", "advcl", "csubj") || !verbs.length) return freeRelative;
  return whWordOf(head);
}

export const SENTENCE_STRUCTURES: Item[] = [
  { id: "S1", label: "Two words", find: (sentence) => [spokenWordsOf(sentence).length > 1 && phrasal(sentence.words)] },
  {
    id: "S2",
    label: "Subject and verb",
    credits: ["S1"],
    find: eachClause(({ subject, verb }) => !!verb && !!subject?.precedes(verb) && phrasal([subject, verb])),
  },
  {
    id: "S3",
    label: "Verb and object",
    credits: ["S1"],
    find: eachClause((clause) => !!objectOf(clause) && phrasal([clause.verb, objectOf(clause)])),
  },
  {
    id: "S4",
    label: "Subject, verb and object",
    credits: ["S2", "S3"],
    find: eachClause((clause) => {
      const { subject, head } = clause;
      // In `I wanna eat it`, the catenative is an auxiliary.
      const agent = subject ?? (head.head && isCatenative(head.head) ? head.head.child("nsubj") : undefined);
      return !!objectOf(clause) && !!agent?.precedes(head) && phrasal([agent, head, objectOf(clause)]);
    }),
  },
  {
    id: "S5",
    label: "Conjunction",
    find: eachWord(
      (word) =>
        ((word.is("CCONJ") && !word.says("both", "either")) || isSubordinator(word)) && lexical(word.text, [word]),
    ),
  },
  {
    id: "S6",
    label: "Two verb phrases",
    credits: ["S1"],
    find: (sentence) => [mainVerbs(sentence).length > 1 && phrasal(mainVerbs(sentence))],
  },
  {
    id: "S7",
    label: "Conjoined phrases",
    credits: ["S1", "S5"],
    find: eachWord(
      (word) =>
        word.relation === "conj" &&
        !!word.child("cc") &&
        !word.child("nsubj", "expl") &&
        phrasal([word.head, word.child("cc"), word]),
    ),
  },
  {
    id: "S8",
    label: "Infinitive with to",
    credits: ["S6", "V5"],
    find: eachClause(
      ({ to, verb, head }) =>
        !!to &&
        !!verb &&
        !!head.head &&
        !isCatenative(head.head) &&
        !to.source.clitic &&
        phrasal([head.head, to, verb]),
    ),
  },
  {
    id: "S9",
    label: "Let, make, help or watch before a verb",
    credits: ["S6"],
    find: eachClause(({ head, verb, to }) => {
      const opener = head.head;
      const introduced =
        !!opener && OPENERS.has(opener.text) && !opener.child("nsubj") && head.serves("xcomp", "ccomp");
      return introduced && !!verb && !to && lexical(textOf([opener, verb]), [opener, opener.child("obj"), verb]);
    }),
  },
  {
    id: "S10",
    label: "Subordinating conjunction with a clause",
    credits: ["S5"],
    find: eachWord(
      (word) =>
        isSubordinator(word) &&
        !word.says("that") &&
        !!word.head?.child("nsubj", "expl") &&
        lexical(word.lemma, [word, word.head]),
    ),
  },
  {
    id: "S11",
    label: "Verb with a clause as its complement",
    credits: ["S6"],
    find: eachClause((clause, _, { form }) => {
      const { head, subject, verb } = clause;
      const governed = head.relation === "ccomp" && isDependent(clause) && clause.finite;
      return governed && (form === "1990" || MENTAL_VERBS.has(head.head!.lemma)) && phrasal([head.head, subject, verb]);
    }),
  },
  {
    id: "S12",
    label: "Conjoined clauses",
    credits: ["S5", "S6"],
    find: eachClause((clause, sentence, { form }) => {
      const { head, subject, verb } = clause;
      const { clauses } = sentence;
      const opening = linkOf(sentence);
      if (opening && !head.head) return !!subject && !!verb && phrasal([opening, subject, verb]);
      // CLAN reads this item from its label for an adverbial clause.
      const link =
        form === "clan" && head.relation === "advcl"
          ? head.dependents.find(isSubordinator)
          : head.relation === "conj" && head.child("cc");
      const first = clauses.find((other) => other.head === head.head)?.verb;
      return !!link && !!first && isDependent(clause) && phrasal([first, link, subject, verb]);
    }),
  },
  {
    id: "S13",
    label: "Wh-clause or if-clause",
    credits: ["S6", "S10"],
    find: eachClause((clause, _, { form }) => {
      const conditional =
        form !== "1990" && isDependent(clause)
          ? clause.head.children("mark").find((word) => word.says("if"))
          : undefined;
      const opener = embeddedWhWord(clause) ?? conditional;
      return !!opener && phrasal([opener, clause.subject, clause.verb]);
    }),
  },
  {
    id: "S14",
    label: "Two objects",
    credits: ["S3"],
    find: eachClause(({ head }) => {
      const [recipient, object] = [head.child("iobj"), head.child("obj")];
      return !!recipient && !!object && phrasal([head, recipient, object], head.said === "gimme");
    }),
  },
  {
    id: "S15",
    label: "Three or more verb phrases",
    credits: ["S6"],
    find: (sentence) => [mainVerbs(sentence).length > 2 && phrasal(mainVerbs(sentence))],
  },
  {
    id: "S16",
    label: "Relative clause",
    credits: ["S6"],
    find: eachClause(
      ({ head, subject, verb }) =>
        head.subtype === "relcl" &&
        !!verb &&
        !!head.head &&
        !isWhWord(head.head) &&
        phrasal([head.head, subject, verb]),
    ),
  },
  {
    id: "S17",
    label: "Infinitive with a new subject",
    credits: ["S8", "S6"],
    find: eachClause(({ head, to, verb, subject }) => {
      const controller =
        head.relation === "xcomp"
          ? head.head?.children("obj", "iobj").find((word) => word.precedes(head) && head.head!.precedes(word))
          : undefined;
      const own = subject ?? controller;
      return !!to && !!verb && !!own?.precedes(to) && phrasal([head.head, own, to, verb]);
    }),
  },
  {
    id: "S18",
    label: "Gerund",
    credits: ["V7"],
    find: eachClause((clause) => isGerund(clause) && lexical(clause.head.lemma, [clause.head])),
  },
  {
    id: "S19",
    label: "Fronted or centre-embedded subordinate clause",
    credits: ["S6"],
    find: eachClause((clause) => {
      const { head, subject, verb } = clause;
      if (!isDependent(clause)) return false;
      const fronted = head.relation === "advcl" && head.precedes(head.head!) && head.dependents.some(isSubordinator);
      const noun = head.subtype === "relcl" ? head.head : undefined;
      const embedded = noun?.relation === "nsubj" && !!noun.head && head.precedes(noun.head);
      return (fronted || embedded) && phrasal([head.dependents.find(isSubordinator), subject, verb]);
    }),
  },
  {
    id: "S20",
    label: "Passive or tag comment",
    credits: ["S11"],
    find: eachClause((clause, _, { form }) => {
      const { head, subject, verbs } = clause;
      const hasAgent = head.children("obl").some((word) => word.child("case")?.says("by"));
      if (form === "clan") return isPassive(clause) && hasAgent && phrasal(verbs);
      const comments =
        head.relation === "parataxis" && COMMENT_VERBS.has(head.text) && !!subject?.says("i") && !head.next;
      if (comments) return phrasal([subject, ...verbs]);
      // A passive has no clause as its complement.
      return isPassive(clause) && { ...phrasal([subject, ...verbs]), creditsNothing: true };
    }),
  },
];

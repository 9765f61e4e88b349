import type { TreeWord } from "../transcript/tree.ts";
import { wordSet } from "./word-set.ts";

// Words are in lower case, with their clitics split off: `ca` and `ai` are the first halves of `can't` and `ain't`.
// Forms such as `nt` and `re` are clitics as typists leave them, without the apostrophe.

export const WH_WORDS = wordSet("what who whom whose which where when why how");
/** Two more words can open a question, though the scoring charts do not count them: `whatever are you doing?` */
export const QUESTION_OPENERS = wordSet("whatever whereabouts", WH_WORDS);
export const ARTICLES = wordSet("a an the");
/** Quantifiers that float between an auxiliary and its verb: `are you all coming?` */
export const FLOATING_QUANTIFIERS = wordSet("all both each lot two");

export const NOT = wordSet("not n't nt");
/** The words that can negate a verb, in a child's speech if not an adult's: `I no like it`. */
const NEGATORS = wordSet("no never", NOT);

export const FINITE_BE = wordSet("am is are was were 'm 's 're m s re ai");
export const FINITE_HAVE = wordSet("have has had 've 'd ve");
export const FINITE_DO = wordSet("do does did");
export const PAST_AUXILIARIES = wordSet("was were had did 'd");
export const PAST_MODALS = wordSet("could would 'd should might");
export const MODALS = wordSet("can ca will wo 'll shall sha may must", PAST_MODALS);

/** The prepositions that take a gerund, and that never open a finite clause as `like` and `before` can. */
export const GERUND_PREPOSITIONS = wordSet("in on at of about with without by from");
export const BECAUSE = wordSet("because cause 'cause cos coz cuz");
/** These open a finite clause. After any other joiner (`with`, `by`, `without`) an -ing verb is a gerund. */
export const FINITE_JOINERS = wordSet(
  "if when while whilst that so though although unless whether until till once",
  BECAUSE,
);

/** Verbs whose complement has a subject but no tense and no `to`: `let me go`, `I saw him run`. */
export const BARE_INFINITIVE_VERBS = wordSet("let make help watch see hear feel have");
/** Verbs whose object can take a bare participle: `I saw you running`, `do you mind me asking?` */
export const TAKES_PARTICIPLE = wordSet(`see hear watch feel find catch keep leave have get want like love hate mind
  remember imagine stop start notice smell spot picture show send set need be`);
/** Verbs that are never commands. */
export const STATIVE_VERBS = wordSet("want need like know love hate");

/** Intensifiers that look like verbs: `he blooming lost it`. */
export const EXPLETIVES = wordSet("bloody fucking flipping blooming bleeding blinking frigging sodding");
/** What children call their parents and grandparents. */
export const FAMILY_TITLES = wordSet(`mommy mummy mom mum mama momma daddy dad dada papa grandma grandpa grandad granny
  nana`);
export const PEOPLE = wordSet(
  "man men woman women lady boy girl baby kid child people person somebody someone everybody everyone nobody anybody",
  FAMILY_TITLES,
);
/** What nobody says in a compound with its owner: `the dog's nose`, but `the dog bowl`. */
export const PARTS_AND_KIN = wordSet(`head face nose mouth eye ear hair neck arm hand finger leg knee foot toe tail
  tummy back name turn mom mommy mother dad daddy father brother sister friend`);
/** Nouns that stories also use as names, and that follow a parent's title: `mommy bear`. */
export const ANIMALS =
  wordSet(`bear rabbit bunny dog doggy puppy cat kitty duck pig piggy cow horse bird lion tiger elephant
  giraffe monkey mouse zebra frog fox wolf owl turtle`);

export const PAST_TIME_WORDS = wordSet("yesterday ago earlier previously formerly");
export const PRESENT_TIME_WORDS = wordSet("now today tonight tomorrow nowadays");
/** Nouns that `last` turns into a past time. */
export const TIME_NOUNS = wordSet(`night evening time week weekend month year term spring summer autumn winter christmas
  monday tuesday wednesday thursday friday saturday sunday`);

const PRIMARY_AUXILIARIES = wordSet("be do have");
export const TENSED_TAGS = wordSet("VBZ VBD VBP MD");

export const isNoun = (word: TreeWord): boolean => word.is("NOUN", "PROPN");
export const isNominal = (word: TreeWord | undefined): boolean => !!word?.is("NOUN", "PROPN", "PRON", "NUM");
export const isVerb = (word: TreeWord | undefined): boolean => !!word?.is("VERB", "AUX");
export const isModal = (word: TreeWord): boolean => word.xpos === "MD";
/** `be`, `do` or `have`, whether or not another verb follows. */
export const isPrimaryAuxiliary = (word: TreeWord): boolean => PRIMARY_AUXILIARIES.has(word.lemma) && !isModal(word);
/** Whether this one word is tagged as a past, a present or a modal. For a whole clause, ask `isFinite`. */
export const isTensed = (word: TreeWord): boolean => TENSED_TAGS.has(word.xpos);
export const isWhWord = (word: TreeWord): boolean => WH_WORDS.has(word.text);
export const isPossessor = (word: TreeWord): boolean => word.subtype === "poss";
export const isNot = (word: TreeWord | undefined): boolean => !!word && NOT.has(word.text);
export const isContractedNot = (word: TreeWord | undefined): boolean => !!word?.says("n't", "nt");

/** A wh-word, alone or with -ever. */
export const isWhForm = (text: string): boolean => WH_WORDS.has(text.toLowerCase().replace(/ever$/, ""));

/** `no` as a reply or a determiner negates no verb. It does where it runs straight into a bare one: `no want it`. */
export function isNegator(word: TreeWord): boolean {
  if (word.text !== "no" || !word.serves("discourse", "det")) return NEGATORS.has(word.text);
  const { next, source } = word;
  return !!next?.is("VERB") && next === word.head && next.source.token === source.token + 1;
}

const PARTICLES = wordSet("up down in out on off over away back around round through along across apart by about");

/** The treebanks call a particle an adverb where it keeps its own meaning, as in `fell down`. */
export function isParticle(word: TreeWord): boolean {
  return word.subtype === "prt" || (word.is("ADV") && PARTICLES.has(word.text));
}

/** Whether the word is the `to` of an infinitive, said in full or as the end of `wanna`. */
export function isInfinitiveMarker(word: TreeWord): boolean {
  return word.relation === "mark" && (word.xpos === "TO" || word.says("to", "na", "ta"));
}

/** A conjunction that opens a dependent clause. The treebanks tag `when` and `so` as adverbs. */
export function isSubordinator(word: TreeWord): boolean {
  if (word.relation !== "mark") return word.says("when", "where", "while") && word.head?.relation === "advcl";
  // The same relation holds the preposition in `by running`.
  const beforeGerund = word.head?.xpos === "VBG" && !word.head.child("nsubj");
  return !isInfinitiveMarker(word) && !beforeGerund && !GERUND_PREPOSITIONS.has(word.text);
}

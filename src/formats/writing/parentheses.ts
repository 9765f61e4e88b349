// What a typist means by words in parentheses, judged by the words on each side.

import { COMMON_WORDS } from "../../english/common-words.ts";
import { areVariants, OVERREGULARISED } from "../../english/paradigms.ts";
import { sharedEnds } from "../../transcript/shared-ends.ts";
import { plain } from "../../transcript/words.ts";

/** What typists say in parentheses that a speaker did. */
const ACTION =
  /^(?:(?:laugh|giggl|chuckl|cough|sigh|sneez|gasp|yawn|whisper|nod|shrug|point|gestur|smil|shak|scream|hum|clap)(?:e?s|[dmp]?ing|ter)\b|laugh$|cough$|sigh$|cries$|crying$|music$|noise$|applause$|no response$|sic$)/i;
/** `child walks off`, or a count of morphemes. */
const ABOUT_THE_SAMPLE =
  /^(?:(?:the )?(?:examiner|clinician|SLP)|child|client|student|[CE]) \p{Ll}|^\d+(?: \w+)?$|^(?:prompted|cued|spontaneous|aside|modell?ed|NR)\b|\bto (?:the )?(?:examiner|clinician|self)$/iu;
const IMITATION =
  /^(?:(?:direct |delayed )?imit(?:ated|ation|ates|\.)?|echo(?:ed|lalia|lalic)|repeat(?:ed|s|ing)(?: after|$))(?![\p{L}])/iu;
const BY_ROTE =
  /^(?:sings|singing|sung|song|recit(?:es|ed|ing)|counts|counting|reads|reading(?: aloud)?|rote|scripted|scripting)$/i;
/** A maze is never finished, so this is the adult's turn or the typist's: `(What else?)`. */
const WHOLE_SENTENCE = /^(?!U[hm]+\b)\p{Lu}.*(?:[?!]|(?<!\.)\.)$/u;
/** `holds arms out` and `looking at mom` have no subject. */
const VERB_FIRST =
  /^(?!(?:was|is|his|this|has|does|yes|us|its|always|sometimes|\w*thing)\b)\p{L}+(?:s|ing) (?!(?:and|is|are|was|were|went|have|can)\b)\p{L}/iu;
/** How a sentence that is given up tends to begin. */
const OPENER =
  /^(?:I|you|he|she|it|we|they|him|her|me|my|his|the|an?|and|but|so|then|because|there|that|this|what|when|like|no|well|u[hm]+|e[rh]m?|ah|h?m+)\b/i;
/** The small words that a typist supplies, each with the words that cannot stand beside it if she did. */
const SUPPLIED: [word: RegExp, rival: RegExp][] = [
  [
    /^(?:is|am|are|was|were)$/,
    /^(?:is|am|are|was|were|has|have|had|do|does|did|can|will|got|went|\w+n't|\w+'(?:s|m|re))$/,
  ],
  [
    /^(?:the|an?)$/,
    /^(?:the|an?|my|his|her|their|your|our|some|this|that|there|i|you|he|she|it|we|they|and|but|so|then|u[hm]+|\w+'\w+)$/,
  ],
];
const WORD = /[\p{L}'’]+/gu;
const NEARBY_CHARACTERS = 80;

/** A maze is taken up again by the words after it. A gloss gives the word meant by the one before it. */
export type BracketMeaning = "maze" | "remark" | "gloss" | "unsaid";

/** CHAT's code for an utterance that a remark shows not to be the speaker's own words. */
export function postcodeOf(remark: string): string | undefined {
  if (IMITATION.test(remark)) return "imit";
  return BY_ROTE.test(remark) ? "rote" : undefined;
}

const wordsOf = (text: string): string[] => plain(text).match(WORD) ?? [];

/** `before` is the word just before the parentheses, if there is one, and `after` is all the text after them. */
export function meaningOf(inside: string, before: string | undefined, after: string): BracketMeaning {
  if (ACTION.test(inside) || ABOUT_THE_SAMPLE.test(inside) || postcodeOf(inside)) return "remark";
  if (WHOLE_SENTENCE.test(inside)) return "remark";
  const [first] = wordsOf(inside);
  const following = wordsOf(after.slice(0, NEARBY_CHARACTERS));
  if (!first || /[-*]$/.test(inside)) return "maze";
  const isRepeated = following.slice(0, 3).includes(first);
  if (before && !isRepeated && isGloss(inside, before)) return "gloss";
  if (before && !isRepeated && corrects(inside.toLowerCase(), before.toLowerCase())) return "remark";
  if (before && !isRepeated && isSupplied(inside.toLowerCase(), before.toLowerCase(), following[0])) return "unsaid";
  if (OPENER.test(inside)) return "maze";
  return !following.length || (VERB_FIRST.test(inside) && !following.includes(first)) ? "remark" : "maze";
}

/** `goed (went)` and `him (he)`. */
const corrects = (word: string, said: string): boolean =>
  OVERREGULARISED.get(said)?.target === word || areVariants(word, said);

/** Whether the star after a word marks an error, as in `he goed* home`. In `ba* ball` it marks a word that was broken off. */
export function isWholeWord(starred: string, after: string): boolean {
  const word = starred.toLowerCase();
  const isKnown =
    word.length > 2 ? COMMON_WORDS.has(word) || OVERREGULARISED.has(word) : /^(?:me|my|go|do|is|us)$/.test(word);
  return isKnown && !wordsOf(after)[0]?.startsWith(word);
}

function isSupplied(word: string, before: string, next: string | undefined): boolean {
  const rival = SUPPLIED.find(([own]) => own.test(word))?.[1];
  if (!rival || !next || next === before || /^(?:i|he|she|we|they)$/.test(next)) return false;
  return !rival.test(next) && !/^(?:the|an?|my)$/.test(before) && (!rival.test(before) || rival.test("he"));
}

const ENDING = /(?:ing|ed|s)$/;

/** `wabbit (rabbit)` is one word mispronounced. `walk (walked)` and `falled (fell)` are corrections, and earn nothing. */
export function isGloss(inside: string, before: string): boolean {
  const [said, meant] = [before.toLowerCase(), inside.toLowerCase()];
  if (!/^\p{L}{2,20}$/u.test(meant) || said === meant || OPENER.test(said)) return false;
  if (meant === "the") return /^d(?:a|e|uh)$/.test(said);
  const ending = ENDING.exec(meant)?.[0] ?? "";
  if (ending !== (ENDING.exec(said)?.[0] ?? "")) return false;
  const [one = "", other = ""] = [said, meant].map((word) => word.slice(0, word.length - ending.length));
  const [start, end] = sharedEnds(one, other);
  // Words that differ only in a vowel, as `run` and `ran` do, are forms of one word.
  const [middle, otherMiddle] = [one, other].map((word) => word.slice(start, word.length - end));
  return (
    start + end >= Math.max(one.length, other.length) / 2 && !/^[aeiou]+ [aeiou]+$/.test(`${middle} ${otherMiddle}`)
  );
}

/**
 * Whether what stands between slashes spells out the word before it: `dea /deer/`. Sounds may spell `/wi/` by chance, and
 * the `the` of `the /ball/` needs no spelling out.
 */
export function isSpelledOut(sounds: string, before: string): boolean {
  if (COMMON_WORDS.has(before.toLowerCase())) return false;
  const words = wordsOf(sounds).map((word) => word.replace(/'\w+$/, ""));
  return words.every((word) => COMMON_WORDS.has(word)) && words.some((word) => word.length > 3);
}

/** Whether `/wæbɪt/` gives the sounds of the word before it, where it might stand for a word of its own. */
export function transcribes(sounds: string, before: string): boolean {
  const letters = sounds.match(/[b-df-hj-np-tv-z]/g) ?? [];
  const spelled = before.toLowerCase().replace(/c/g, "ck").replace(/s/g, "sz");
  return !OPENER.test(before) && letters.filter((letter) => spelled.includes(letter)).length > letters.length / 2;
}

// The marks that labels, times, headers or notes leave among the words when a reader has not seen them for what they are.
import { tally } from "../../statistics/groups.ts";
import type { Participant, Utterance } from "../../transcript/model.ts";
import { splitSentences } from "../../transcript/sentences.ts";
import { slipIn } from "../../transcript/shared-ends.ts";
import { isAdult, roleOf } from "../speakers.ts";
import { isAdultQuestion } from "./manner.ts";
import { isFormal, isName } from "./names.ts";

const TEN_YEARS = 120;

export interface SpeakersLine {
  utterance: Utterance;
  /** Its text, without the remarks and pauses that were set aside. */
  words: string;
}

export interface SpeakersTalk {
  all: SpeakersLine[];
  /** What would be scored: the target's talk or, until there is a target, that of everyone who may be one. */
  scored: SpeakersLine[];
  target: Participant | undefined;
  speakers: Participant[];
}

const matching = (said: SpeakersLine[], pattern: RegExp): SpeakersLine[] =>
  said.filter(({ words }) => pattern.test(words));

/** Anything may be said once, so a sign counts only if it is a habit of the file. */
const ifHabit = (found: SpeakersLine[], among: unknown[], share: number, fewest = 2): SpeakersLine[] =>
  found.length >= Math.max(fewest, share * among.length) ? found : [];

/** The lines whose key is also another line's. */
function recurring(said: SpeakersLine[], keyIn: (own: SpeakersLine) => string | undefined): SpeakersLine[] {
  const keys = said.map(keyIn);
  const uses = tally(keys.filter((key) => key !== undefined));
  return said.filter((_, index) => uses.get(keys[index]!)! > 1);
}

/** A few words and then a mark that no sentence has so early: `Ann:`, `T1>`, `Mum //` or `Ann --`. */
const MARKED_OPENING =
  /^\W{0,3}(\p{L}[^:：=|>»~/\\.?!]{0,40}?)[\])}]? ?(?:[:：](?![\d:])|[=|>»~→]|\/\/?(?= )| [-–—]{1,2} )/u;
/** A name in brackets is read as a remark or a maze. */
const BRACKETED_NAME = /^[[({<](\p{Lu}[\p{L}\d .]{0,25})[\])}>]:? *\p{L}/u;
const SOUND =
  /^(?:music|laugh|applau|cough|sigh|noise|pause|inaud|unintel|cross|silen|u[hm]|point|nod|whisper|sing)|s$/i;
/** A capital where a sentence has only just begun: `Ann He ran`, `Ann. He ran` or `Ann "hi"`. */
const NAME_THEN_SENTENCE =
  /^(\p{Lu}[\p{L}\d]*(?: \p{Lu}\p{L}+)?)[.;)]? (?:["“‘]|(?:He|She|It|We|They|The|And|What|Yes|No|Yeah|Can|Do|So)\b)/u;
const CODE_THEN_WORD = /^([B-HJ-WYZ]|\p{Lu}{1,4}\d{1,2})[.,;)]? \p{L}/u;
const INTERJECTION =
  /^(?:yes|yeah|yep|no|nope|oh|ok|okay|u[hm]|mm?\w*hm|hmm?|well|so|and|but|then|look|right|good|wow)$/i;
const LABEL_AFTER_SENTENCE = /[.?!] +(\p{Lu}[\p{L}\d]*(?: [\p{Lu}\d][\p{L}\d]*)?) ?[:>] /u;

const NAME_AFTER_SENTENCE = /[.?!]["”]? +[-–—(]? ?(\p{Lu}[\p{L}\d]*(?: [\p{Lu}\d][\p{L}\d]*)?)\)?$/u;

/** With `Speaker: Ann` and `Text: hi` on lines of their own, the fields' names are taken for labels. */
const FIELD_NAME = /^(?:text|utterance|content)$/i;

export function unseenLabels({ all, speakers }: SpeakersTalk): SpeakersLine[] {
  const openerBy =
    (pattern: RegExp) =>
    ({ words }: SpeakersLine): string | undefined => {
      const name = pattern.exec(words)?.[1]?.trim();
      return name && !INTERJECTION.test(name) && (isName(name) || !name.includes(" ")) ? name : undefined;
    };
  const inBrackets = ({ utterance }: SpeakersLine): string | undefined => {
    const name = BRACKETED_NAME.exec(utterance.text)?.[1];
    const isRepeated = utterance.text.toLowerCase().includes(name?.toLowerCase() ?? "", name?.length);
    return name && !isRepeated && !SOUND.test(name) && !INTERJECTION.test(name) ? name : undefined;
  };
  // A toddler says `Mommy` to someone with that label.
  const names = new Set(speakers.flatMap(({ code }) => (code.length < 3 || roleOf(code) ? [] : code)));
  const alone = matching(all, /^\p{Lu}[\w ]{2,20}$/u).filter(({ words }) => isFormal(words) || names.has(words));
  return [
    ...ifHabit(recurring(all, openerBy(MARKED_OPENING)), all, 0.05),
    ...ifHabit(recurring(all, openerBy(LABEL_AFTER_SENTENCE)), all, 0.02, 1),
    ...ifHabit(recurring(all, openerBy(NAME_THEN_SENTENCE)), all, 0.2),
    ...ifHabit(recurring(all, openerBy(CODE_THEN_WORD)), all, 0.2),
    ...ifHabit(recurring(all, inBrackets), all, 0.25),
    ...ifHabit(recurring(all, openerBy(NAME_AFTER_SENTENCE)), all, 0.3),
    ...all.filter(({ utterance }) => FIELD_NAME.test(utterance.speaker)),
    ...ifHabit(alone, all, 0.05),
  ];
}

/** `Ann: `, or after a stop a code as SALT has it: `He ran. E Why?` */
const INNER_LABEL = /(?<!\p{L})(\p{Lu}\p{L}{0,20}) *: |[.?!] +([B-HJ-Z]|[A-Z]{3}) +(?=[\p{Lu}(<])/gu;

export function unseenTurns({ all, scored }: SpeakersTalk): SpeakersLine[] {
  const labelsIn = ({ words }: SpeakersLine): string[] =>
    [...words.matchAll(INNER_LABEL)].map(([, name, code]) => name ?? code!);
  const holdsAny = (among: SpeakersLine[]) => {
    const codes = new Set(among.map(({ utterance }) => utterance.speaker));
    return (said: SpeakersLine): boolean => labelsIn(said).some((label) => codes.has(label));
  };
  // The child's turn on another's line is lost to her score.
  return [...scored.filter(holdsAny(all)), ...all.filter(holdsAny(scored))];
}

const EXACT_TIME = /\d:\d\d[:.,]\d|\d\.\d+\s+\d+\.\d|\b\d+m ?\d+s\b|\d ?-{1,2}> ?\d/;
const NUMBER_AT_AN_EDGE = /^(?!0\W*$)(?:\W*\d|.*\d[^\p{L}.?!]{0,5}$|.*\d\.\d)/u;
const CLOCK_TIME = /\d:\d\d/;

export const unseenTimes = ({ scored }: SpeakersTalk): SpeakersLine[] => [
  ...matching(scored, EXACT_TIME),
  ...ifHabit(matching(scored, CLOCK_TIME), scored, 0.1, 3),
  ...ifHabit(matching(scored, NUMBER_AT_AN_EDGE), scored, 0.3),
];

/** Addresses, file names, markup and the fields of a table. */
const MACHINE_TEXT = /https?:\/\/|www\.|\w\.(?:wav|mp[34]|m4a|txt|docx?|pdf)\b|": ?["\d[{]|="|&\w{2,6};|\\\w{2}/;
const ID_OR_CELLS = /\p{L}_?\d{2}|\d_\w|\d\p{L}+\d|[|=→]|[-=]>| \/\/ |\S\t+\S|\w[,;]\w+[,;]\w/u;

export const unseenCodes = ({ scored }: SpeakersTalk): SpeakersLine[] => [
  ...matching(scored, MACHINE_TEXT),
  ...ifHabit(matching(scored, ID_OR_CELLS), scored, 0.2),
];

/** `Sample length: 20 minutes`, or `Page 2 of 3`. */
const FORM_FIELD =
  /^\p{Lu}[\p{L}/ ]{2,30}: +[\d\p{Lu}][^.?!]*$|\b[Pp]age \d+ of \d|^\W*\d{1,4}[/.-]\d\d?[/.-]\d{2,4}\b/u;

/** A report is full of long words, and the talk of a child under ten is not. */
function isProse({ words }: SpeakersLine): boolean {
  const lengths = words.match(/\p{L}+/gu)?.map(({ length }) => length) ?? [];
  return lengths.length >= 10 && lengths.filter((length) => length >= 8).length >= 0.35 * lengths.length;
}

export function unseenNotes({ scored, target }: SpeakersTalk): SpeakersLine[] {
  const isYoung = (target?.ageMonths ?? Infinity) < TEN_YEARS;
  return [...matching(scored, FORM_FIELD), ...(isYoung ? scored.filter(isProse) : [])];
}

const ANSWER = /^(?:yes|yeah|yep|no|nope|because|I|my|we|he|she|they|it|a|the)\b[^?]*$/i;

/** A child asks questions too, but does not go on to answer them. */
export function ownAnswers({ all, target }: SpeakersTalk): SpeakersLine[] {
  // Talk with no labels has been asked about already.
  if (!target?.code) return [];
  const sentences = all.flatMap(({ utterance, words: whole }) =>
    splitSentences(whole).map((words) => ({ utterance, words })),
  );
  const isOwn = (said: SpeakersLine | undefined): boolean => said?.utterance.speaker === target.code;
  const answered = sentences.filter((said, index) => {
    const next = sentences[index + 1];
    return isOwn(said) && isOwn(next) && ANSWER.test(next!.words) && isAdultQuestion(said.words);
  });
  return ifHabit(answered, sentences.filter(isOwn), 0.07, 3);
}

/** Whether two labels may be one person's: `Maya` and `Maya R.`, `Maya cont'd` or `Mya`. */
function areAlike(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].map((label) => label.toLowerCase()).sort((a, b) => a.length - b.length);
  if (short.length < 3) return false;
  // `Speaker 1` and `Speaker B` differ by one character on purpose.
  const isSlip = /^\p{L}+$/u.test(short + long) && !!slipIn(short, long);
  // So do `Sam` and `Pam`, but not `Kai` and `Kia`.
  return long.startsWith(`${short} `) || (isSlip && (long.length > 3 || short[0] === long[0]));
}

const isInitialsOf = (short: string, long: string): boolean =>
  !/^[CE]$/.test(short) && short !== long && [long[0], long.match(/(?<!\S)\p{Lu}/gu)?.join("")].includes(short);

const overlap = (one: [number, number], other: [number, number]): boolean => one[0] < other[1] && other[0] < one[1];

/** A child with two labels would be scored on part of her talk. Labels that never recur hold a time or a number. */
export function oddSpeakers({ all, speakers, target }: SpeakersTalk): SpeakersLine[] {
  const turns = tally(all.map(({ utterance }) => utterance.speaker));
  const starts = all.filter(({ utterance }, index) => utterance.speaker !== all[index - 1]?.utterance.speaker);
  const visits = tally(starts.map(({ utterance }) => utterance.speaker));
  const numbered = starts.filter(({ utterance: { speaker } }) => visits.get(speaker) === 1 && /\d/.test(speaker));
  const spanOf = (code: string): [number, number] => {
    const isOwn = ({ utterance }: SpeakersLine): boolean => utterance.speaker === code;
    return [all.findIndex(isOwn), all.findLastIndex(isOwn)];
  };
  const isTwin = (other: Participant): boolean => {
    if (!target || other === target || isAdult(other)) return false;
    const isRare = turns.get(other.code)! < turns.get(target.code)!;
    const isShortForm = isInitialsOf(other.code, target.code) || isInitialsOf(target.code, other.code);
    // `Lil Dude` may become `LD` after a turn or two, whereas `Maya` and `M` who talk by turns are two people.
    const isStray = isShortForm && (turns.get(other.code)! <= 2 || !overlap(spanOf(target.code), spanOf(other.code)));
    return other.code === target.name?.split(" ")[0] || isStray || (isRare && areAlike(other.code, target.code));
  };
  const twins = new Set(speakers.filter(isTwin).map(({ code }) => code));
  return [...all.filter(({ utterance }) => twins.has(utterance.speaker)), ...ifHabit(numbered, speakers, 0.5, 5)];
}

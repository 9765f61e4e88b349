import { spokenTree } from "../english/spoken-tree.ts";
import { groupBy } from "../statistics/groups.ts";
import { BOUNDARY, feature, hashWord, mix } from "../statistics/hashed-features.ts";
import type { Token, Utterance } from "../transcript/model.ts";
import { withoutPunctuation, type TreeWord } from "../transcript/tree.ts";
import { plain } from "../transcript/words.ts";
import { COORDINATORS, cUnitOpeners, endsSentence } from "./c-units.ts";

/** What came between a word and the one before it. A speaker often hesitates where she breaks off. */
const GAPS = { none: 0, comma: 1, pause: 2, repetition: 3, filler: 4, fragment: 5 };
/** How closely a word is echoed by a later one. */
const ECHOES = { none: 0, wordClass: 1, stem: 2, word: 3 };
/** A repair may add a few words to those that it replaces. */
const MOST_ADDED = 3;
const FARTHEST_ECHO = 6;
const [VERB, SUBJECT, AND, OR] = ["VERB", "nsubj", "and", "or"].map(hashWord);
const LONGEST_ITEM = 7;

/** A spoken word, as the hashes and small numbers that features are made of. `she's` is one. */
export interface RevisionWord {
  token: number;
  form: number;
  lemma: number;
  /** Its first three letters, which `fall` and `falled` share whatever the parser makes of them. */
  onset: number;
  tag: number;
  wordClass: number;
  relation: number;
  /** The relation with its subtype, which tells the two subjects of `the thing is he fell` from a subject said twice. */
  fullRelation: number;
  /** The position of its head in the sentence, or its own where it has none there. */
  head: number;
  /** How sure the parser is of it, from 0 to 3. The parse of a revision is seldom sure. */
  sureness: number;
  gap: number;
  /** 1 where the parse begins a C-unit with it, and 2 more where the transcript's lines run on. */
  cut: number;
}

const EDGE: RevisionWord = {
  token: -1,
  form: BOUNDARY,
  lemma: BOUNDARY,
  onset: BOUNDARY,
  tag: BOUNDARY,
  wordClass: BOUNDARY,
  relation: BOUNDARY,
  fullRelation: BOUNDARY,
  head: -1,
  sureness: 3,
  gap: GAPS.none,
  cut: 0,
};

function gapOf({ kind, text, retrace }: Token): number {
  if (kind === "fragment" || /^[-–—]+$/.test(text)) return GAPS.fragment;
  if (kind === "filler") return GAPS.filler;
  if (retrace) return GAPS.repetition;
  if (kind === "pause" || /^(?:\.\.\.|…)$/.test(text)) return GAPS.pause;
  return kind === "separator" ? GAPS.comma : GAPS.none;
}

/** A typist who gives each clause a line of its own has fewer clauses inside her lines than this, for each line that opens with a link. */
const FEWEST_INSIDE = 0.3;

/**
 * The words of each sentence, for each of a transcript's parsed lines. In `and I ate and I slept`, the second `and` may
 * begin the next clause or begin the first again, and the typist's habits show which is likelier.
 */
export function spokenSentences(lines: Utterance[]): RevisionWord[][][] {
  const trees = lines.map(({ tokens, analysis }) =>
    spokenTree(withoutPunctuation(analysis?.words ?? [], tokens), tokens),
  );
  const openers = new Set(trees.flatMap(cUnitOpeners));
  const linkedLines = trees.filter(([first]) => first && COORDINATORS.has(first.text));
  const runsOn = openers.size >= FEWEST_INSIDE * linkedLines.length;
  return lines.map(({ tokens }, index) =>
    sentencesIn(trees[index]!, tokens, (word) => 2 * Number(runsOn) + Number(openers.has(word))),
  );
}

function sentencesIn(tree: TreeWord[], tokens: Token[], cutBefore: (word: TreeWord) => number): RevisionWord[][] {
  const partsOf = groupBy(tree, ({ source }) => source.token);
  const sentences: RevisionWord[][] = [[]];
  let gap = GAPS.none;
  for (const [index, token] of tokens.entries()) {
    const parts = partsOf.get(index);
    if (parts) sentences.at(-1)!.push(spokenWord(parts, gap, cutBefore(parts[0]!)));
    else if (endsSentence(token) && gapOf(token) !== GAPS.pause) sentences.push([]);
    gap = parts ? GAPS.none : Math.max(gap, gapOf(token));
  }
  for (const words of sentences) {
    const positions = new Map(words.map(({ token }, position) => [token, position]));
    for (const [position, word] of words.entries()) word.head = positions.get(word.head) ?? position;
  }
  return sentences;
}

/** Its `head` is a token's index until the sentence is whole. */
function spokenWord(parts: TreeWord[], gap: number, cut: number): RevisionWord {
  const first = parts[0]!;
  const form = plain(first.token!.text);
  const confidence = first.source.confidence ?? 1;
  return {
    token: first.source.token,
    form: hashWord(form),
    lemma: hashWord(first.lemma),
    onset: hashWord(form.slice(0, 3)),
    tag: hashWord(parts.map(({ xpos }) => xpos).join("+")),
    wordClass: hashWord(first.is("AUX") ? "VERB" : first.is("PROPN") ? "NOUN" : first.upos),
    relation: hashWord(first.relation),
    fullRelation: hashWord(first.source.relation),
    head: first.head?.source.token ?? -1,
    sureness: [0.5, 0.8, 0.95].filter((bound) => confidence > bound).length,
    gap,
    cut,
  };
}

function echoOf(word: RevisionWord, later: RevisionWord): number {
  if (word.form === later.form) return ECHOES.word;
  if (word.lemma === later.lemma || word.onset === later.onset) return ECHOES.stem;
  return word.wordClass === later.wordClass ? ECHOES.wordClass : ECHOES.none;
}

const hashed = (group: number, values: number[]): number[] => values.map((value, kind) => feature(group + kind, value));

function all(...values: number[]): number {
  let hash = values[0]!;
  for (let at = 1; at < values.length; at++) hash = mix(hash, values[at]!);
  return hash;
}

/** The signs that abandoned words begin here. */
export function startFeatures(words: RevisionWord[], start: number): number[] {
  const [before = EDGE, first = EDGE] = [words[start - 1], words[start]];
  return hashed(0, [
    first.form,
    all(before.form, first.form),
    all(before.tag, first.tag),
    all(first.gap, Math.min(start, 2)),
    all(first.relation, first.sureness),
  ]);
}

/** The signs that the speaker broke off just before this word. */
export function breakFeatures(words: RevisionWord[], end: number): number[] {
  const [earlier = EDGE, last = EDGE, next = EDGE, later = EDGE] = [-2, -1, 0, 1].map((offset) => words[end + offset]);
  const headSide = Math.sign(last.head - (end - 1));
  return hashed(100, [
    last.form,
    next.form,
    all(last.form, next.form),
    all(last.tag, next.tag),
    all(last.form, next.tag),
    all(last.tag, next.form),
    all(last.lemma, next.wordClass, later.wordClass),
    all(earlier.tag, last.tag, next.tag),
    all(last.tag, next.tag, later.tag),
    all(earlier.form, last.form),
    all(next.form, later.form),
    all(last.tag, next.form, later.form),
    next.gap,
    all(next.gap, last.tag),
    all(next.gap, next.wordClass),
    all(last.relation, last.tag, headSide),
    all(last.relation, next.relation),
    all(last.sureness, next.sureness),
    all(last.wordClass, last.sureness, Math.min(2, Math.abs(last.head - end))),
    Math.min(3, words.length - end),
    all(last.fullRelation, last.tag, last.sureness),
    all(next.cut, next.gap),
    all(next.cut, next.form),
    all(next.cut, last.tag, next.wordClass),
    all(next.cut, last.relation, headSide),
    all(next.cut, last.lemma),
  ]);
}

/** How many arcs cross the gap before this word, and the relation of the shortest. Only words near it are looked at. */
function arcsOver(words: RevisionWord[], end: number): { count: number; relation: number } {
  let [count, relation, shortest] = [0, BOUNDARY, Infinity];
  for (let at = Math.max(0, end - LONGEST_ITEM); at < Math.min(words.length, end + LONGEST_ITEM); at++) {
    const { head, fullRelation } = words[at]!;
    if (head < end === at < end) continue;
    count++;
    if (Math.abs(head - at) < shortest)
      [relation, shortest] = [mix(fullRelation, Number(at < end)), Math.abs(head - at)];
  }
  return { count: Math.min(count, 4), relation };
}

/** The words as if no comma stood among them. */
export const withoutCommas = (words: RevisionWord[]): RevisionWord[] =>
  words.map((word) => (word.gap === GAPS.comma ? { ...word, gap: GAPS.none } : word));

/** The signs that a sentence ends just before this word. */
export function sentenceEndFeatures(words: RevisionWord[], end: number): number[] {
  const at = (offset: number): RevisionWord => words[end + offset] ?? EDGE;
  const [earlier, last, next, later, third] = [at(-2), at(-1), at(0), at(1), at(2)];
  const [before, after] = [words.slice(Math.max(0, end - LONGEST_ITEM), end), words.slice(end, end + LONGEST_ITEM)];
  const verbBefore = before.findLast(isVerb) ?? EDGE;
  const sinceVerb = before.length - before.findLastIndex(isVerb);
  const untilVerb = after.findIndex(isVerb);
  const verbAfter = after[untilVerb] ?? EDGE;
  const arcs = arcsOver(words, end);
  return [
    ...breakFeatures(words, end),
    ...hashed(300, [
      all(arcs.count, arcs.relation),
      all(arcs.relation, next.wordClass, Math.min(last.sureness, next.sureness)),
      all(arcs.relation, last.tag),
      all(arcs.relation, next.gap),
      all(verbBefore.lemma, sinceVerb),
      all(verbBefore.lemma, next.wordClass),
      all(verbBefore.lemma, last.relation),
      all(verbBefore.relation, verbAfter.relation, untilVerb),
      all(verbBefore.tag, verbAfter.tag, next.wordClass),
      all(next.tag, untilVerb, verbAfter.tag, last.wordClass),
      all(next.relation, at(next.head - end).relation, last.wordClass),
      all(next.tag, later.tag, third.tag),
      all(next.form, later.form, third.form),
      all(next.form, later.tag, third.tag),
      all(at(-3).tag, earlier.tag, last.tag),
      all(earlier.lemma, last.tag, next.tag),
      all(earlier.wordClass, last.wordClass, next.wordClass, later.wordClass, third.wordClass),
      all(Math.min(end, 4), next.gap, last.wordClass),
      all(next.gap, next.form),
      all(next.gap, last.form),
    ]),
  ];
}

/** The signs that the words from `start` up to `end` are replaced by those that follow them. */
export function stretchFeatures(words: RevisionWord[], start: number, end: number): number[] {
  const at = (position: number): RevisionWord => words[position] ?? EDGE;
  const [before, first, last, next] = [at(start - 1), at(start), at(end - 1), at(end)];
  const length = end - start;
  const size = Math.min(length, 6);
  const opening = echoOf(first, next);

  let [echoes, tags, forms, copied, leaving, sureness] = [0, 0, 0, 0, 0, 3];
  for (let offset = 0; offset < length; offset++) {
    const word = at(start + offset);
    const echo = echoOf(word, at(end + offset));
    if (offset < 4) [echoes, tags, forms] = [4 * echoes + echo, mix(tags, word.tag), mix(forms, word.form)];
    if (copied === offset && echo === ECHOES.word) copied++;
    if (word.head < start || word.head >= end) leaving++;
    sureness = Math.min(sureness, word.sureness);
  }
  const inside = words.slice(start, end);
  const verbs = Math.min(2, inside.filter(isVerb).length);
  const subjects = Math.min(2, inside.filter(({ relation }) => relation === SUBJECT).length);
  const { kept, lastKept, added } = keptInRepair(words, start, end);
  const dropped = Math.min(length - kept, 4);
  const [earlierItem, laterItem] = [itemBefore(words, start), itemAfter(words, start, end)];
  const repairHasVerb = Number(words.slice(end, end + length + MOST_ADDED).some(isVerb));
  const mainWord = inside.find(({ head }) => head < start || head >= end) ?? first;
  const changed = copied < length ? [at(start + copied), at(end + copied)] : [EDGE, EDGE];

  return hashed(200, [
    all(size, opening),
    all(size, echoes),
    all(size, tags),
    all(size, tags, next.tag),
    all(size, tags, opening),
    all(size, forms),
    all(size, forms, next.form),
    all(first.form, next.form),
    all(first.form, next.form, Math.min(size, 3)),
    all(first.tag, next.tag, opening, Math.min(size, 3)),
    all(first.relation, next.relation, opening),
    all(before.form, next.form),
    all(before.tag, next.tag, opening),
    all(before.tag, next.tag, at(end + 1).tag),
    all(before.wordClass, first.wordClass, next.wordClass, Math.min(size, 2)),
    all(echoOf(before, last), opening),
    all(Math.min(copied, 4), Math.min(length - copied, 4)),
    all(Math.min(copied, 3), last.tag),
    all(Math.min(copied, 2), changed[0]!.form, changed[1]!.form),
    all(Math.min(copied, 2), Math.min(length - copied, 2), changed[0]!.tag, changed[1]!.tag),
    all(Math.min(kept, 4), dropped, added),
    all(Math.min(kept, 3), dropped, next.gap),
    all(lastKept, dropped, last.wordClass),
    all(lastKept, opening, next.wordClass),
    all(opening, last.form),
    all(opening, last.tag, next.tag),
    all(opening, last.relation, next.form),
    all(opening, next.gap, Math.min(size, 3)),
    all(opening, next.gap, first.wordClass, last.wordClass),
    all(next.gap, at(next.head).relation, last.wordClass, Number(at(end + length).form === AND)),
    all(Math.min(leaving, 3), Math.min(size, 3), sureness),
    all(opening, sureness, at(first.head).relation, Number(first.head === next.head)),
    all(Math.min(start, 2), opening, size),
    all(first.wordClass, last.wordClass, next.wordClass, opening),
    all(before.relation, first.relation, last.relation, next.relation),
    all(verbs, subjects, opening, Math.min(copied, 2)),
    all(verbs, subjects, first.wordClass, next.wordClass, last.wordClass),
    all(verbs, Math.min(kept, 3), dropped, last.sureness),
    all(nearestEcho(words, start, end), Math.min(size, 4), first.wordClass),
    all(nearestEcho(words, end - 1, end), Math.min(size, 4), last.wordClass),
    all(laterItem, next.gap, opening, last.wordClass),
    all(laterItem, next.gap, lastKept, Math.min(size, 3), last.wordClass),
    all(earlierItem, next.gap, opening, last.wordClass),
    all(earlierItem, laterItem, next.gap, lastKept, last.wordClass),
    all(verbs, repairHasVerb, next.gap),
    all(verbs, repairHasVerb, opening, Math.min(size, 3)),
    all(Number(last.form === AND), echoOf(at(end - 2), at(end + length - 2)), verbs, opening),
    all(mainWord.fullRelation, mainWord.sureness, Math.min(leaving, 3)),
    all(mainWord.fullRelation, last.relation, next.relation),
    all(Math.min(size, 2), last.relation, Number(last.head === end), next.gap),
    all(next.cut, first.cut, verbs, opening),
    all(next.cut, verbs, dropped, lastKept),
    all(next.cut, verbs, subjects, last.wordClass, Math.min(copied, 3)),
  ]);
}

const isVerb = ({ wordClass }: RevisionWord): boolean => wordClass === VERB;
const isSetOff = ({ gap }: RevisionWord): boolean => gap === GAPS.comma || gap === GAPS.filler;

/** What sets a word off as an item of a list: 2 for `and` or `or`, 1 for a comma or filler, or else 0. */
function linkBefore(words: RevisionWord[], position: number): number {
  const before = words[position - 1]?.form;
  return before === AND || before === OR ? 2 : Number(isSetOff(words[position]!));
}

/** The link and the echo of a third item after a stretch and its seeming repair: `a lion, a tiger and a bear`. */
function itemAfter(words: RevisionWord[], start: number, end: number): number {
  for (let position = end + 1; position < Math.min(words.length, end + LONGEST_ITEM + 2); position++) {
    const link = linkBefore(words, position);
    const echo = link && echoOf(words[start]!, words[position]!);
    if (echo) return 4 * link + echo;
  }
  return 0;
}

/** How closely a stretch that follows a comma echoes an item before it. */
function itemBefore(words: RevisionWord[], start: number): number {
  if (!isSetOff(words[start]!)) return 0;
  const earlier = words.slice(Math.max(0, start - LONGEST_ITEM), start);
  return 1 + Math.max(0, ...earlier.map((word) => echoOf(word, words[start]!)));
}

/** How many of a stretch's words come again, in order, in its repair; whether its last does; and how many are new. */
function keptInRepair(
  words: RevisionWord[],
  start: number,
  end: number,
): { kept: number; lastKept: number; added: number } {
  let [kept, lastKept, from] = [0, 0, end];
  for (let position = start; position < end; position++) {
    const limit = Math.min(words.length, from + 1 + MOST_ADDED);
    let again = from;
    while (again < limit && echoOf(words[position]!, words[again]!) < ECHOES.stem) again++;
    lastKept = Number(again < limit);
    if (lastKept) [kept, from] = [kept + 1, again + 1];
  }
  return { kept, lastKept, added: Math.min(from - end - kept, MOST_ADDED) };
}

/** How many words after the break this word comes again, or -1. */
function nearestEcho(words: RevisionWord[], position: number, end: number): number {
  return words.slice(end, end + FARTHEST_ECHO).findIndex((later) => echoOf(words[position]!, later) >= ECHOES.stem);
}

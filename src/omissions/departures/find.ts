import { overregularisationOf } from "../../english/endings.ts";
import { BASE_OF_PAST, participleOf } from "../../english/paradigms.ts";
import { isModal } from "../../english/word-classes.ts";
import type { Utterance } from "../../transcript/model.ts";
import type { Tree, TreeWord } from "../../transcript/tree.ts";
import { isPartlyUnintelligible } from "../../transcript/words.ts";
import type { Surroundings } from "../bare-verbs.ts";
import type { Departure, Finding } from "../departure.ts";
import { findingsIn, type TaggedFinding } from "../findings.ts";
import type { Tag } from "../tagger/labels.ts";
import { endingAfter, previousTurn } from "../tagger/passage.ts";
import { MEMORY, RecentTenses } from "../tense.ts";
import { codedFindings } from "./coded.ts";
import { isAaeFeature } from "./dialect.ts";
import { givenErrorRate } from "./error-rate.ts";
import { withoutArticlesOnNames } from "./names.ts";
import { idOf, standingOf, type Verdict } from "./verdicts.ts";

/** One utterance of a speaker's sample. */
export interface TaggedUtterance {
  utterance: Utterance;
  /** Its spoken words, as the user has corrected them. */
  words: Tree;
  tags: readonly Tag[];
  /** What was said just before and just after it, by anyone. */
  previous: Utterance | undefined;
  next: Utterance | undefined;
  verdicts: Verdict[];
}

export interface Judgement {
  departures: Departure[];
  /** What may be wrong, for a person to check. These cost nothing until someone accepts them. */
  doubts: Departure[];
}

/** A finding counts from this probability, and is listed as a doubt from the lower one. */
const SURE = 0.5;
const WORTH_CHECKING = 0.25;

/** Judges a speaker's utterances. They go in order, because a bare verb is named by the tense of the talk before it. */
export function judge(utterances: TaggedUtterance[], dialect: "mainstream" | "aae"): Judgement[] {
  const trees = utterances.map(({ words }) => words);
  const tenses = new RecentTenses();
  let heard = 0;
  const found = utterances.map((own, index) => {
    const earliest = Math.max(index - MEMORY, 0);
    return unlessKnown(own.words, [own.tags, own.previous, own.next, ...trees.slice(earliest, index)], () => {
      for (heard = Math.max(heard, earliest); heard < index; heard++) tenses.add(trees[heard]!);
      const { coded, restored } = codedFindings(own.utterance, own.words);
      const known = [...restored, ...own.words.flatMap(overregularisation), ...own.words.flatMap(beAfterModal)];
      return { coded, known, tagged: taggedFindings(own, tenses) };
    });
  });
  const tagged = found.map((own) => own.tagged);
  const isExcused = (finding: Finding): boolean => dialect === "aae" && isAaeFeature(finding);
  const weighed = givenErrorRate(withoutArticlesOnNames(tagged, trees), trees, (finding) => !isExcused(finding));
  return weighed.map((findings, index) => {
    const worthChecking = findings.filter(({ probability }) => probability >= WORTH_CHECKING);
    const [utterance, { coded, known }] = [utterances[index]!, found[index]!];
    const isClean = !coded.length && !known.length && !worthChecking.length && !utterance.verdicts.length;
    return isClean
      ? { departures: [], doubts: [] }
      : judged(utterance, { coded, known, tagged: worthChecking }, isExcused);
  });
}

/** What the transcriber marked, what is known from a table or an earlier `restore`, and what the tagger found. */
interface Found {
  coded: Finding[];
  known: Finding[];
  tagged: TaggedFinding[];
}

/** A sample is judged again after each correction. A tree's findings stand while all else that they rest on does. */
const lastFindings = new WeakMap<Tree, { sources: unknown[]; findings: Found }>();

function unlessKnown(tree: Tree, sources: unknown[], find: () => Found): Found {
  const last = lastFindings.get(tree);
  if (last?.sources.length === sources.length && last.sources.every((own, at) => own === sources[at]))
    return last.findings;
  const findings = find();
  lastFindings.set(tree, { sources, findings });
  return findings;
}

function taggedFindings(
  { utterance, words, tags, previous, next }: TaggedUtterance,
  tenses: RecentTenses,
): TaggedFinding[] {
  // Around a gap in the record, the missing word may well have been said.
  if (!tags.length || !words.length || isPartlyUnintelligible(utterance)) return [];
  const { speaker, tokens } = utterance;
  const ending = endingAfter(tokens, words.at(-1)!.source.token);
  const [before, after] = [previous, next].map((other) => previousTurn(other, speaker));
  const around: Surroundings = {
    ...tenses.timeOf(ending === "question", before),
    previous: before,
    reply: after?.sameSpeaker ? undefined : after?.words,
  };
  const finishesAnothers = /^\s*\+[+,]/.test(utterance.text);
  const isCutOff = ending === "unfinished" || tokens.some(({ text }) => text === '+"/.');
  // What is missing at an edge of the line may be in the line before or after.
  const isElsewhere = ({ before: place }: Finding): boolean =>
    place === 1 ? finishesAnothers : isCutOff && place === words.length + 1;
  return findingsIn(words, tags, around).filter((finding) => !finding.optional && !isElsewhere(finding));
}

/** A table knows `runned` and `foots` for certain. */
function overregularisation(word: TreeWord): Finding[] {
  const found = overregularisationOf(word);
  if (!found) return [];
  const morpheme = found.kind === "past" && !found.target.endsWith("ed") ? "irregular-past" : undefined;
  // `he got bited` wants `bitten`.
  const isParticiple = !!morpheme && !!word.child("aux") && word.tagged("VBN");
  const expected = isParticiple ? participleOf(BASE_OF_PAST.get(found.target) ?? word.lemma) : found.target;
  return [{ kind: "overregularisation", morpheme, word, expected }];
}

/** Grammar is as certain of `he will running`, which the tagger has seldom met. */
function beAfterModal(word: TreeWord): Finding[] {
  const modal = word.lastChild("aux");
  const lacksBe = word.is("VERB") && word.tagged("VBG") && !!modal && isModal(modal) && !word.child("cop");
  const followsSubject = lacksBe && !!word.child("nsubj")?.precedes(modal);
  return followsSubject ? [{ kind: "auxiliary", word, before: word.position, expected: "be" }] : [];
}

/** Whether Utterly has found what the transcriber marked, or has found one thing twice. */
function areSame(one: Finding, other: Finding): boolean {
  if (one.before === undefined || other.before === undefined) {
    return one.before === other.before && one.word?.token === other.word?.token;
  }
  const isVerb = ({ kind }: Finding): boolean => kind === "copula" || kind === "auxiliary";
  const alike = one.kind === other.kind || (isVerb(one) && isVerb(other)) || one.kind === "word";
  return alike && Math.abs(one.before - other.before) <= 2;
}

/** The transcriber's findings, and those of ours that add to them. */
function merged({ coded, known, tagged }: Found): { coded: Finding[]; ours: Finding[] } {
  const unclaimed = new Set([...known, ...tagged.filter((own) => !known.some((other) => areSame(other, own)))]);
  const explained = coded.map((finding) => {
    const same = [...unclaimed].find((other) => areSame(finding, other));
    // A bare `[*]` says only that something is wrong, and the tagger may know what.
    const explanation = finding.kind === "other" ? (same ?? [...unclaimed].find(isSure)) : undefined;
    unclaimed.delete((explanation ?? same)!);
    return explanation ?? finding;
  });
  return { coded: explained, ours: [...unclaimed] };
}

const isSure = ({ probability = 1 }: Finding): boolean => probability >= SURE;

function judged(utterance: TaggedUtterance, found: Found, excuses: (finding: Finding) => boolean): Judgement {
  const { coded, ours } = merged(found);
  const judgement: Judgement = { departures: [], doubts: [] };
  for (const [finding, accepted] of standingOf([...coded, ...ours], utterance.verdicts, utterance.words)) {
    const { kind, morpheme, word, also, before, expected, probability } = finding;
    const isConfirmed = accepted || coded.includes(finding);
    const isExcused = excuses(finding);
    const isDoubtful = !isConfirmed && !isSure(finding);
    if (isDoubtful && isExcused) continue;
    judgement[isDoubtful ? "doubts" : "departures"].push({
      id: idOf(finding),
      kind,
      morpheme,
      words: [word, also].flatMap((own) => own?.position ?? []),
      before,
      expected,
      source: isConfirmed ? "transcriber" : "utterly",
      probability,
      status: accepted === false ? "rejected" : isExcused ? "dialect" : isDoubtful ? "doubtful" : "counted",
    });
  }
  return judgement;
}

import { FINITE_BE, FINITE_HAVE } from "../english/word-classes.ts";
import type { Parser } from "../parser/parser.ts";
import type { Parse, Token, Transcript, Utterance } from "../transcript/model.ts";
import type { Tree, TreeWord } from "../transcript/tree.ts";
import { weighedBySpeaker, type TurnOmissions } from "./adults.ts";
import { findingsIn, roundedProbability, withOddsTimes, type TaggedFinding } from "./findings.ts";
import { isRestored } from "./marks.ts";
import type { OmissionRule, OmittedWord, PlacedOmission } from "./omitted-word.ts";
import { hasFailed, omittedByPaper } from "./paper-rule.ts";
import { endsInQuestionMark } from "./questions.ts";
import { subjectlessProgressive } from "./subjectless.ts";
import type { Tag } from "./tagger/labels.ts";
import { passagesOf } from "./tagger/passage.ts";
import type { OmissionModel } from "./tagger/tagger.ts";
import { tenseOfVerb, wordsNear } from "./tense.ts";
import { NO_CONTEXT, sentenceTrees, turnsOf, type ParsedTurn, type TalkContext } from "./turns.ts";

const THRESHOLD = 0.5;
/** The odds of an omission are this much higher for a speaker who omits verbs by habit. */
const ODDS_BY_HABIT = 4;
const LONGEST_SUBJECT = 3;
/** Marks for a verb other than `be` and `have`, or for a verb that the transcriber did not name. */
const OTHER_VERB_MARKS = /^(?:aux|cop|v|mod|be|do|does|did|will|would|can|could|shall|should|'ll|\w+'(?:s|m|re|ve))$/;

/**
 * For each utterance of a parsed transcript, the omitted auxiliaries and copulas that nobody has marked yet.
 * `markedOmissions` gives those that are marked, whether by a transcriber or by an earlier restoration.
 * The paper's rule leaves alone every sentence that `grammar` can parse.
 */
export async function findOmissions(
  transcript: Transcript,
  model: OmissionModel,
  rule: OmissionRule = "default",
  grammar?: Parser,
): Promise<PlacedOmission[][]> {
  const turns = [...turnsOf(transcript)].filter(({ tree, utterance }) => tree.length && !isRestored(utterance));
  const sentences = rule === "paper" ? await byPaper(turns, grammar) : await byTagger(turns, model);
  const found = new Map<Utterance, PlacedOmission[]>(transcript.utterances.map((utterance) => [utterance, []]));
  for (const { turn, omitted } of sentences) {
    if (!omitted.length) continue;
    const { utterance, start, tree } = turn;
    for (const own of unmarked(omitted, turn)) {
      const beforeToken = tree[own.position]!.source.token;
      found.get(utterance)!.push({ ...own, position: start + own.position, beforeToken });
    }
  }
  return transcript.utterances.map((utterance) => found.get(utterance)!);
}

async function byTagger(turns: ParsedTurn[], model: OmissionModel): Promise<TurnOmissions[]> {
  const tags = await model.tag(turns.map(({ passage }) => passage));
  const judged = (turn: ParsedTurn, index: number, odds: number): TurnOmissions => {
    const { tree, context } = turn;
    const omitted = omittedVerbs(tree, tags[index]!, context, odds);
    // `going to bed?` asks about the hearer, but a statement with no subject could be about anyone.
    return {
      turn,
      omitted: !omitted.length && endsInQuestionMark(tree) ? subjectlessProgressive(tree, context) : omitted,
    };
  };
  const sentences = turns.map((turn, index) => judged(turn, index, 1));
  return weighedBySpeaker(sentences, (index) => judged(turns[index]!, index, ODDS_BY_HABIT));
}

async function byPaper(turns: ParsedTurn[], grammar: Parser | undefined): Promise<TurnOmissions[]> {
  const sentences: TurnOmissions[] = [];
  for (const turn of turns) {
    const omitted = omittedByPaper(turn.tree);
    if (omitted.length && !(grammar && (await canParse(grammar, turn.tree)))) sentences.push({ turn, omitted });
  }
  return sentences;
}

async function canParse(grammar: Parser, tree: Tree): Promise<boolean> {
  const [parse] = await grammar.parse([tree.map(({ source }) => source.form)]);
  return !hasFailed(parse!);
}

/**
 * The words that would help a parser with each utterance, given its Universal Dependencies parse. Here a progressive
 * with no subject always gets one, as the guess only has to hold the place.
 */
export async function omittedInParses(
  parses: Parse[],
  model: OmissionModel,
  rule: OmissionRule,
): Promise<OmittedWord[][]> {
  const sentences = parses.flatMap((parse, index) => {
    const words = parse.words.map((word, token) => ({ ...word, token, clitic: false }));
    const tokens = words.map(({ form, upos }): Token => {
      return { kind: upos === "PUNCT" ? "punctuation" : "word", text: form, start: 0, end: 0 };
    });
    const passages = passagesOf(words, tokens, "unknown", undefined);
    return sentenceTrees(words, tokens).map((sentence, at) => ({ ...sentence, index, passage: passages[at]! }));
  });
  const tags = rule === "paper" ? undefined : await model.tag(sentences.map(({ passage }) => passage));
  const found = parses.map((): OmittedWord[] => []);
  for (const [at, { tree, start, index }] of sentences.entries()) {
    let omitted = tags ? omittedVerbs(tree, tags[at]!, NO_CONTEXT) : omittedByPaper(tree);
    if (tags && !omitted.length) omitted = subjectlessProgressive(tree, NO_CONTEXT);
    found[index]!.push(...omitted.map((own) => ({ ...own, position: start + own.position })));
  }
  return found;
}

/** Of all that the tagger found, the finite forms of `be` and `have` that have a subject and a word to stand before. */
function omittedVerbs(tree: Tree, tags: Tag[], context: TalkContext, odds = 1): OmittedWord[] {
  if (!tags.some(({ slot }) => slot === "verb")) return [];
  const spoken = tree.filter(({ token }) => token?.kind === "word");
  // `Tom done it` may want `did`, but only a missing word can be restored.
  const gaps = tags.filter(({ slot }) => slot !== "form");
  const findings = findingsIn(spoken, gaps, context);
  const lacksSubject = ({ before }: TaggedFinding): boolean =>
    findings.some((other) => other.kind === "subject" && other.before === before && other.probability > THRESHOLD);
  const verbs = findings
    .filter(({ kind, expected = "" }) => (kind === "copula" || kind === "auxiliary") && isBeOrHave(expected))
    .map((finding) => ({ ...finding, probability: roundedProbability(withOddsTimes(finding.probability, odds)) }))
    .filter(({ probability }) => probability > THRESHOLD)
    .sort((one, other) => other.probability - one.probability);
  // In `the water boiling?` the verb may go on either side of the subject, but not on both.
  const isAroundSubject = (one: TaggedFinding, other: TaggedFinding): boolean =>
    one.word === other.word ||
    (Math.min(one.before!, other.before!) === 1 &&
      endsInQuestionMark(tree) &&
      Math.abs(one.before! - other.before!) <= LONGEST_SUBJECT);
  return verbs
    .filter((verb, rank) => !verbs.slice(0, rank).some((likelier) => isAroundSubject(verb, likelier)))
    .filter((verb) => verb.before! <= spoken.at(-1)!.position && !lacksSubject(verb) && !isSimplePast(verb, context))
    .sort((one, other) => one.before! - other.before!)
    .map(({ kind, expected, before, probability }) => ({
      word: expected!,
      kind: kind === "copula" ? kind : "auxiliary",
      position: before! - 1,
      probability,
    }));
}

const isBeOrHave = (word: string): boolean => FINITE_BE.has(word) || FINITE_HAVE.has(word);

/** `he got a hat` is `he has got a hat` in talk about the present, but not in a story. */
function isSimplePast({ optional, word }: TaggedFinding, { recounting }: TalkContext): boolean {
  if (!optional) return false;
  // `I got it from Granny` is something that happened.
  if (word!.children("obl").some((source) => source.child("case")?.says("from"))) return true;
  return recounting || wordsNear(word!).some((other) => other !== word && tenseOfVerb(other) === "past");
}

/** Drops what the transcriber has already dealt with, and what cannot be told or written. */
function unmarked(omitted: OmittedWord[], { utterance, start, tree }: ParsedTurn): OmittedWord[] {
  const { tokens } = utterance;
  // The words on either side of a gap may be in other sentences.
  const tokenOf = (word: number): number | undefined => utterance.analysis!.words[start + word]?.token;
  const unparsedBefore = (gap: number): Token[] => tokens.slice((tokenOf(gap - 1) ?? -1) + 1, tokenOf(gap));

  const markedClauses = new Set<TreeWord | undefined>();
  for (let gap = 0; gap <= tree.length; gap++) {
    if (!unparsedBefore(gap).some(marksVerb)) continue;
    markedClauses.add(tree[gap]?.clauseHead).add(tree[gap - 1]?.clauseHead);
  }
  const suppliesSubject = new Set(omitted.filter(({ kind }) => kind === "subject").map(({ position }) => position));

  return omitted.filter(({ position }) => {
    const previous = tokenOf(position - 1) ?? -1;
    const between = unparsedBefore(position).filter(({ retrace }) => !retrace);
    return !(
      markedClauses.has(tree[position]!.clauseHead) ||
      previous === tree[position]!.source.token ||
      // *Mummy [* 0's] car* lacks a possessive, not a copula.
      tokens[previous]?.codes?.some((code) => /^\* ?(?:m:)?0's$/.test(code)) ||
      // The word may be in what nobody could make out.
      between.some(({ kind }) => kind === "unintelligible") ||
      (suppliesSubject.has(position) && between.some(({ kind }) => kind === "omission"))
    );
  });
}

function marksVerb({ kind, text, retrace }: Token): boolean {
  const word = text.toLowerCase();
  return kind === "omission" && !retrace && (isBeOrHave(word) || OTHER_VERB_MARKS.test(word));
}

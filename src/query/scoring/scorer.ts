import { groupBy } from "../../statistics/groups.ts";
import { InputError } from "../../transcript/diagnostics.ts";
import type { Scheme, Transcript } from "../../transcript/model.ts";
import { withoutSubtype } from "../../transcript/ud-relations.ts";
import { alignWords, sharedSpans } from "./alignment.ts";
import { isFunctionWord, WORD_METRICS, type MetricName, type WordPair } from "./metrics.ts";
import { placeInStretch, scoredSentence, wordingsOf } from "./sentences.ts";
import type { ScoredSentence, ScoredWord, CharacterSpan, Wording } from "./sentences.ts";
import { stretchesOf } from "./stretches.ts";
import { ChoiceTallies, matchScore, Tallies, type AnnotatorAgreement, type MatchScore } from "./tallies.ts";

export interface ScoringOptions {
  /** Whether punctuation is scored. It is by default, as in the CoNLL 2018 shared task. */
  punctuation?: boolean;
  /** Whether `nmod:poss` differs from `nmod`. By default it does not. */
  subtypes?: boolean;
  /** Renames relations on both sides. A word whose gold relation gets no name is not scored. */
  relabel?: (relation: string) => string | undefined;
}

export interface ArcDisagreement {
  file: string;
  line: number;
  text: string;
  word: string;
  /** Each side's head, as its form or `ROOT`, and its relation. */
  gold: { head: string; relation: string };
  system: { head: string; relation: string };
}

/** An utterance whose words are not those of the other file. One side is absent where that file lacks it. */
export type WordingDifference = Partial<Record<"gold" | "system", { file: string; line: number; text: string }>>;

export interface ParseScores {
  scheme: Scheme;
  /** Gold utterances that were scored, and those that could not be for want of a gold tree. */
  utterances: { scored: number; withoutGoldTree: number; withoutSystemTree: number };
  metrics: Record<MetricName, MatchScore>;
  /** A relation is right when its head is right too. The commonest come first. */
  relations: (MatchScore & { relation: string })[];
  confusions: { gold: string; system: string; count: number }[];
  agreement: Record<"relations" | "heads" | "both", AnnotatorAgreement>;
  disagreements: ArcDisagreement[];
  /** These are in none of the figures. */
  differences: WordingDifference[];
}

/** Scores the analyses of one transcript against those of another. For CHAT, call `readTiers` on each first. */
export function scoreParses(gold: Transcript, system: Transcript, options: ScoringOptions = {}): ParseScores {
  return new ParseScorer(options).add(gold, system).scores();
}

/** Sums scores over any number of pairs of transcripts. */
export class ParseScorer {
  readonly #options: ScoringOptions;
  #scheme: Scheme = "ud";
  readonly #utterances = { scored: 0, withoutGoldTree: 0, withoutSystemTree: 0 };
  readonly #metrics = new Tallies<MetricName>();
  readonly #relations = new Tallies<string>();
  readonly #confusions = new Map<string, ParseScores["confusions"][number]>();
  readonly #choices = { relations: new ChoiceTallies(), heads: new ChoiceTallies(), both: new ChoiceTallies() };
  readonly #disagreements: ArcDisagreement[] = [];
  readonly #differences: WordingDifference[] = [];

  constructor(options: ScoringOptions = {}) {
    this.#options = options;
  }

  add(gold: Transcript, system: Transcript): this {
    this.#scheme = sharedScheme(gold, system) ?? this.#scheme;
    const { punctuation = true } = this.#options;
    const scored = ({ utterance }: Wording): ScoredSentence => scoredSentence(utterance, punctuation);
    for (const stretch of stretchesOf(wordingsOf(gold, punctuation), wordingsOf(system, punctuation))) {
      if (!stretch.comparable) {
        this.#differences.push({ gold: placeOf(gold, stretch.gold), system: placeOf(system, stretch.system) });
      } else if (stretch.gold.every(hasTree)) {
        this.#score(stretch.gold.map(scored), stretch.system.map(scored), gold.name);
      } else {
        this.#utterances.withoutGoldTree += stretch.gold.length;
      }
    }
    return this;
  }

  scores(): ParseScores {
    const names = ["Tokens", "Sentences", ...Object.keys(WORD_METRICS)] as MetricName[];
    const metrics = Object.fromEntries(names.map((name) => [name, matchScore(this.#metrics.of(name))]));
    const relations = this.#relations.scores().map(([relation, score]) => ({ relation, ...score }));
    const { relations: labels, heads, both } = this.#choices;
    return {
      scheme: this.#scheme,
      utterances: { ...this.#utterances },
      metrics: metrics as ParseScores["metrics"],
      relations: relations.sort((a, b) => b.gold - a.gold || b.system - a.system),
      confusions: [...this.#confusions.values()].sort((a, b) => b.count - a.count),
      agreement: { relations: labels.agreement(), heads: heads.agreement(), both: both.agreement() },
      disagreements: this.#disagreements,
      differences: this.#differences,
    };
  }

  #score(gold: ScoredSentence[], system: ScoredSentence[], file: string): void {
    this.#utterances.scored += gold.length;
    this.#utterances.withoutSystemTree += system.filter((sentence) => !hasTree(sentence)).length;
    this.#countSpans("Sentences", placeInStretch(gold), placeInStretch(system));
    this.#countSpans("Tokens", gold.flatMap(tokensOf), system.flatMap(tokensOf));

    const [goldWords, systemWords] = [gold.flatMap(wordsOf), system.flatMap(wordsOf)];
    const goldOf = alignWords(goldWords, systemWords);
    const unnamed = this.#relabel([...goldWords, ...systemWords]);
    for (const word of goldWords) if (!unnamed.has(word)) this.#count("gold", word);

    const functionWords = groupBy([...goldWords, ...systemWords].filter(isFunctionWord), ({ arc }) => arc!.head);
    const around: Omit<WordPair, "gold" | "system"> = {
      same: (left, right) => (left && right ? goldOf.get(right) === left : left === right),
      functionWordsOf: (word) => functionWords.get(word) ?? [],
    };
    for (const word of systemWords) {
      const partner = goldOf.get(word);
      if (unnamed.has(partner ?? word)) continue;
      this.#count("system", word);
      if (partner) this.#compare({ gold: partner, system: word, ...around }, file);
    }
  }

  #countSpans(name: MetricName, gold: CharacterSpan[], system: CharacterSpan[]): void {
    const counts = this.#metrics.of(name);
    counts.gold += gold.length;
    counts.system += system.length;
    counts.correct += sharedSpans(gold, system);
  }

  /** Gives each arc the name that it is scored under, and returns the words whose arcs get none. */
  #relabel(words: ScoredWord[]): Set<ScoredWord> {
    const { subtypes, relabel = (relation): string => relation } = this.#options;
    const unnamed = new Set<ScoredWord>();
    for (const word of words) {
      if (!word.arc) continue;
      const written = subtypes ? word.arc.relation : withoutSubtype(word.arc.relation);
      const name = relabel(this.#scheme === "gr" ? written.toUpperCase() : written);
      if (name === undefined) unnamed.add(word);
      else word.arc.relation = name;
    }
    return unnamed;
  }

  #count(side: "gold" | "system", word: ScoredWord): void {
    for (const [name, { counts }] of METRICS) if (counts(word)) this.#metrics.of(name)[side]++;
    if (word.arc) this.#relations.of(word.arc.relation)[side]++;
  }

  #compare(pair: WordPair, file: string): void {
    const { gold, system } = pair;
    for (const [name, { counts, isRight }] of METRICS) {
      if (counts(gold) && counts(system) && isRight(pair)) this.#metrics.of(name).correct++;
    }
    if (!gold.arc || !system.arc) return;
    const [expected, found] = [gold.arc.relation, system.arc.relation];
    const sameHead = WORD_METRICS.UAS.isRight(pair);

    // As a choice, a head is its distance from the word. Unequal tokens can make different heads equally far.
    const goldHead = distanceToHead(gold);
    const otherHead = distanceToHead(system) === goldHead ? "other" : distanceToHead(system);
    const systemHead = sameHead ? goldHead : otherHead;
    this.#choices.relations.add(expected, found);
    this.#choices.heads.add(goldHead, systemHead);
    this.#choices.both.add(`${goldHead} ${expected}`, `${systemHead} ${found}`);

    if (expected !== found) {
      const key = `${expected}\t${found}`;
      this.#confusions.set(key, { gold: expected, system: found, count: (this.#confusions.get(key)?.count ?? 0) + 1 });
    }
    if (sameHead && expected === found) {
      this.#relations.of(expected).correct++;
    } else {
      const { line, text } = gold.sentence.utterance;
      this.#disagreements.push({ file, line, text, word: gold.form, gold: arcOf(gold), system: arcOf(system) });
    }
  }
}

const METRICS = Object.entries(WORD_METRICS) as [MetricName, (typeof WORD_METRICS)["LAS"]][];

const hasTree = ({ utterance }: Wording): boolean => !!utterance.analysis?.hasTree;
const tokensOf = ({ tokens }: ScoredSentence): CharacterSpan[] => tokens;
const wordsOf = ({ words }: ScoredSentence): ScoredWord[] => words;

function placeOf({ name }: Transcript, [sentence]: Wording[]): WordingDifference["gold"] {
  return sentence && { file: name, line: sentence.utterance.line, text: sentence.utterance.text };
}

function arcOf({ arc }: ScoredWord): ArcDisagreement["gold"] {
  return { head: arc!.head?.form ?? "ROOT", relation: arc!.relation };
}

function distanceToHead({ arc, position }: ScoredWord): string {
  return arc!.head ? String(arc!.head.position - position) : "root";
}

/** Scores across the two schemes would mean nothing. */
function sharedScheme(gold: Transcript, system: Transcript): Scheme | undefined {
  const [expected, found] = [gold, system].map(({ utterances }): Scheme | undefined => {
    const trees = utterances.filter(({ analysis }) => analysis?.hasTree);
    const inGr = trees.filter(({ analysis }) => analysis!.scheme === "gr");
    return trees.length ? (inGr.length * 2 > trees.length ? "gr" : "ud") : undefined;
  });
  if (expected && found && expected !== found) {
    const cause = `Its trees are in the scheme ${found}, and those of ${gold.name} are in ${expected}.`;
    throw new InputError(cause, `Parse it with --scheme ${expected}.`);
  }
  return expected;
}

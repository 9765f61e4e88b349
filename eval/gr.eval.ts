// The figures of docs/relations.md, docs/grammar.md and docs/learning.md.
import { readFileSync } from "node:fs";
import type { RuleSet } from "../src/childes/learning/rules.ts";
import { convertUdTree } from "../src/childes/relations/convert.ts";
import { readTranscript } from "../src/formats/registry.ts";
import { readBundledModel } from "../src/node/models.ts";
import { loadParser } from "../src/node/network.ts";
import { examplesFromGrammar, examplesFromTrees, learnRuleSet, type Examples } from "../src/pipeline/learn.ts";
import { parseTranscript } from "../src/pipeline/parse.ts";
import { type ParserChoice } from "../src/pipeline/parser-choice.ts";
import { chooseParser, overNetwork } from "../src/pipeline/parsers.ts";
import { chooseReviewers, mostDoubtful, reviewTranscript } from "../src/pipeline/review.ts";
import { assembleParse } from "../src/childes/relations/assemble.ts";
import { GRAMMATICAL_RELATIONS, isPunctuation } from "../src/childes/relations/relations.ts";
import type { Parser } from "../src/parser/parser.ts";
import { ParseScorer, type ParseScores, type ScoringOptions } from "../src/query/scoring/scorer.ts";
import type { Transcript, Utterance } from "../src/transcript/model.ts";
import { isWord } from "../src/transcript/words.ts";
import { EVE, readEve } from "../training/gr/eve.ts";
import { corpusPath } from "../training/corpora.ts";
import { printTable } from "./table.ts";

const FOUR_GROUPS = /^(?:[CX]?SUBJ|OBJ2?|JCT|[CX]?PRED)$/;
const withoutPtl = (relation: string): string => (relation === "PTL" ? "JCT" : relation);
const THE_THIRTY: ScoringOptions = {
  punctuation: false,
  relabel: (relation) => (GRAMMATICAL_RELATIONS.includes(relation) ? withoutPtl(relation) : undefined),
};

const files = process.env["GR_SPLIT"] === "development" ? EVE.development : EVE.heldOut;
const heldOut = files.map((file) => readEve(file));
const teaching = EVE.closest.filter((file) => !files.includes(file)).map((file) => readEve(file));
const network = await loadParser();

const percent = (part: number, whole = 1): string => ((100 * part) / whole).toFixed(1);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const wordCount = (utterances: Utterance[]): number =>
  sum(utterances.map(({ tokens }) => tokens.filter(isWord).length));
const parserFor = (choice: ParserChoice): Promise<Parser> => chooseParser(network, readBundledModel, choice);
const read = (...path: string[]): Promise<Transcript> =>
  readTranscript(readFileSync(corpusPath(...path)), { name: path.at(-1) });

async function inTurn<T, R>(items: T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

function compare(gold: Transcript[], system: Transcript[], options = THE_THIRTY): ParseScores {
  const scorer = new ParseScorer(options);
  gold.forEach((transcript, index) => scorer.add(transcript, system[index]!));
  return scorer.scores();
}

async function scoresOf(parser: Parser, gold = heldOut, options = THE_THIRTY): Promise<ParseScores> {
  return compare(gold, await inTurn(gold, (transcript) => parseTranscript(transcript, parser)), options);
}

function row(name: string, { metrics, relations, utterances }: ParseScores): string[] {
  const four = relations.filter(({ relation }) => FOUR_GROUPS.test(relation));
  const [correct, system, gold] = (["correct", "system", "gold"] as const).map((key) => sum(four.map((r) => r[key])));
  return [
    name,
    percent(utterances.scored - utterances.withoutSystemTree, utterances.scored),
    ...[metrics.LAS, metrics.UAS].map((metric) => percent(metric.correct, metric.gold)),
    ...[system!, gold!].map((count) => (correct! / count).toFixed(3)),
  ];
}

async function printAccuracy(bare: RuleSet): Promise<void> {
  const machine = files.map((file) => readEve(file, { mor: "mor", gra: "gra" }));
  const rows = [row("Machine tiers in the files", compare(heldOut, machine))];
  rows.push(row("Conversion rules alone", await scoresOf(byRule)));
  const choices: Record<string, ParserChoice> = {
    neural: { scheme: "gr" },
    grammar: { parser: "grammar" },
    "grammar, no skips": { parser: "grammar", maxSkips: 0 },
    "grammar, no skips or insertions": { parser: "grammar", maxSkips: 0, maxInsertions: 0 },
    hybrid: { parser: "hybrid" },
    "bare links and rules": { rules: bare },
    "hybrid, with bare links and rules": { parser: "hybrid", rules: bare },
    "the same, no skips or insertions": { parser: "hybrid", rules: bare, maxSkips: 0, maxInsertions: 0 },
  };
  for (const [name, choice] of Object.entries(choices)) rows.push(row(name, await scoresOf(await parserFor(choice))));
  const header = ["Parser", "Utterances analysed", "Labelled", "Unlabelled", "Precision", "Recall"];
  printTable(`Eve ${files.join(" and ")}; precision and recall are on the four groups`, header, rows);

  const { utterances, differences, metrics, relations } = await scoresOf(neural);
  console.log(`\n${metrics.LAS.gold} words scored in ${utterances.scored} utterances.`);
  console.log(`Left out: ${utterances.withoutGoldTree} with no usable tree, ${differences.length} whose words differ.`);
  const common = relations.filter(({ gold }) => gold >= 20);
  printTable(
    "neural, by relation",
    ["Relation", "Words", "Precision", "Recall"],
    common.map(({ relation, gold, precision, recall }) => [relation, gold, percent(precision), percent(recall)]),
  );
}

async function printMor(): Promise<void> {
  const matches: boolean[] = [];
  for (const gold of heldOut) {
    for (const [index, { analysis }] of (await parseTranscript(gold, neural)).utterances.entries()) {
      const expected = gold.utterances[index]!.analysis?.words;
      if (!expected || expected.length !== analysis?.words.length) continue;
      matches.push(
        ...analysis.words.flatMap((word, at) => (isPunctuation(word) ? [] : word.mor === expected[at]!.mor)),
      );
    }
  }
  console.log(`\n%mor chunks exactly as on %trn: ${percent(matches.filter(Boolean).length, matches.length)}`);
}

async function convertedTreebank(...path: string[]): Promise<Transcript> {
  const treebank = await read(...path);
  const utterances = treebank.utterances.map((utterance): Utterance => {
    const { words } = utterance.analysis!;
    const converted = assembleParse(words, convertUdTree(words), new Map()).words;
    const analysis = { ...utterance.analysis!, words: words.map((word, index) => ({ ...word, ...converted[index]! })) };
    return { ...utterance, analysis: { ...analysis, scheme: "gr" } };
  });
  return { ...treebank, utterances };
}

async function printBreadth(): Promise<void> {
  const talk = [
    await convertedTreebank("ud-childes", "dev.conllu"),
    await convertedTreebank("ud-adult", "gum-talk-dev.conllu"),
  ];
  const parsers = { "Conversion rules alone": byRule, neural, grammar, hybrid: await parserFor({ parser: "hybrid" }) };
  const rows = await inTurn(Object.entries(parsers), async ([name, parser]) => {
    const cells = await inTurn(talk, async (gold) => row(name, await scoresOf(parser, [gold])).slice(1, 3));
    return [name, ...cells.flat()];
  });
  const header = ["Parser", "Children: analysed", "Labelled", "Adults: analysed", "Labelled"];
  printTable("Other talk, against people's UD trees converted by rule", header, rows);
}

async function reviewRow(
  name: string,
  gold: Transcript[],
  choice: ParserChoice,
  options: ScoringOptions,
): Promise<string[]> {
  const reviewers = await chooseReviewers(network, readBundledModel, choice);
  const listed = mostDoubtful(await inTurn(gold, (transcript) => reviewTranscript(transcript, reviewers)), 0.1);
  const places = new Set(listed.map(({ file, line }) => `${file}:${line}`));
  const errors = (await scoresOf(await parserFor(choice), gold, options)).disagreements;
  const caught = errors.filter(({ file, line }) => places.has(`${file}:${line}`));
  const checked = gold.flatMap((own) => own.utterances.filter(({ line }) => places.has(`${own.name}:${line}`)));
  const all = gold.flatMap(({ utterances }) => utterances);
  return [name, percent(caught.length, errors.length), percent(wordCount(checked), wordCount(all))];
}

async function printReview(): Promise<void> {
  const unseen = [await read("ud-childes", files === EVE.heldOut ? "unseen.conllu" : "dev.conllu")];
  const rows = [
    await reviewRow("gr, neural", heldOut, { scheme: "gr" }, THE_THIRTY),
    await reviewRow("gr, hybrid", heldOut, { parser: "hybrid" }, THE_THIRTY),
    await reviewRow("ud", unseen, {}, { punctuation: false }),
  ];
  printTable("The 10% of utterances that --review lists", ["Parse", "Share of errors", "Share of words"], rows);
}

function learned(examples: Examples[]): RuleSet {
  const { rules, summary } = learnRuleSet(examples);
  console.log(`\n${summary}`);
  return rules;
}

async function printCorrections(): Promise<void> {
  const rules = learned(await inTurn(teaching, (own) => examplesFromTrees(own, async () => neural)));
  const everyLabel = { punctuation: false, relabel: withoutPtl };
  const rows = await inTurn(
    Object.entries({ without: neural, with: await parserFor({ rules }) }),
    async ([name, own]) => {
      const { metrics, relations } = await scoresOf(own, heldOut, everyLabel);
      const later = ["LOC", "NAME", "SRL", "ENUM"].map((label) => relations.find(({ relation }) => relation === label));
      return [name, percent(metrics.LAS.recall), ...later.map((score) => percent(score?.f1 ?? 0))];
    },
  );
  printTable(
    "Every label in Eve's trees counted",
    ["Rules", "Labelled", "LOC F1", "NAME F1", "SRL F1", "ENUM F1"],
    rows,
  );
}

const neural = await parserFor({ scheme: "gr" });
const grammar = await parserFor({ parser: "grammar" });
const byRule = overNetwork(network, ({ words }) => assembleParse(words, convertUdTree(words), new Map()));

await printAccuracy(learned(await inTurn(teaching, (own) => examplesFromGrammar(own, network, grammar))));
await printMor();
await printBreadth();
await printReview();
await printCorrections();

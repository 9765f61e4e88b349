import type { Grammar } from "../childes/grammar/grammar.ts";
import { readGrammar } from "../childes/grammar/notation.ts";
import { GrammarParser } from "../childes/grammar/parser.ts";
import { remarksOn } from "../childes/grammar/remarks.ts";
import { assembleParse } from "../childes/relations/assemble.ts";
import { withEmptyNodes } from "../childes/relations/elision.ts";
import type { Spellings } from "../childes/relations/mor.ts";
import { revisedTree } from "../childes/relations/reviser.ts";
import { bareLinks } from "../childes/learning/examples.ts";
import { applyRules, UNLABELLED, type RelabellingRule } from "../childes/learning/rules.ts";
import { ModelStore, type Model, type ModelSource } from "../models/store.ts";
import type { ParserChoice, Reparse } from "./parser-choice.ts";

const SPELLINGS_MODEL: Model<Spellings> = {
  folder: "gr",
  files: ["spellings.json"],
  load: (files) => new Map(Object.entries(files.json<Record<string, string>>("spellings.json"))),
};

const REVISER_MODEL: Model<Int8Array> = {
  folder: "gr",
  files: ["reviser.bin"],
  load: (files) => new Int8Array(files.bytes("reviser.bin")),
};

const GRAMMAR_MODEL: Model<Grammar> = {
  folder: "gr",
  files: ["speech.grammar"],
  load: (files) => readGrammar(files.text("speech.grammar")),
};

/** Turns the network's parse into grammatical relations, in the way chosen. */
export async function grReparser(source: ModelSource, choice: ParserChoice): Promise<Reparse> {
  const { parser = "neural", rules } = choice;
  const models = ModelStore.of(source);
  const spellings = await models.load(SPELLINGS_MODEL);
  const grammar = parser === "neural" ? undefined : await byGrammar(models, choice, spellings);
  let reparse = grammar!;
  if (parser !== "grammar") {
    const network = rules?.bare ? byBareRules(rules.rules, spellings) : await byReviser(models, spellings);
    reparse = grammar ? hybrid(grammar, network) : network;
  }
  return rules && !rules.bare ? (parse) => withEmptyNodes(applyRules(reparse(parse), rules.rules)) : reparse;
}

/** The grammar's analysis where it has one, and the other parser's elsewhere. */
function hybrid(grammar: Reparse, fallback: Reparse): Reparse {
  return (tagged) => {
    const parse = grammar(tagged);
    return parse.hasTree ? parse : { ...fallback(tagged), remarks: ["parsed by the network"] };
  };
}

async function byReviser(models: ModelStore, spellings: Spellings): Promise<Reparse> {
  const weights = await models.load(REVISER_MODEL);
  return ({ words }) => assembleParse(words, revisedTree(words, weights), spellings);
}

async function byGrammar(models: ModelStore, choice: ParserChoice, spellings: Spellings): Promise<Reparse> {
  const { analyses = 0, grammar = await models.load(GRAMMAR_MODEL) } = choice;
  const parser = new GrammarParser(grammar, choice);
  return ({ words }) => {
    const result = parser.analyse(words, Math.max(0, analyses - 1));
    const parse = assembleParse(words, result.analyses[0]?.links, spellings);
    const remarks = remarksOn(result, words, analyses > 0);
    return remarks.length ? { ...parse, remarks } : parse;
  };
}

/** Section 3.2 of the paper. Nothing here has learned from people's grammatical relations. */
function byBareRules(rules: RelabellingRule[], spellings: Spellings): Reparse {
  return ({ words }) => {
    const labelled = applyRules({ scheme: "gr", words: bareLinks(words), hasTree: true }, rules);
    const links = labelled.words.map(({ head, relation }) => ({
      head,
      relation: relation === UNLABELLED ? "JCT" : relation,
    }));
    return assembleParse(words, links, spellings);
  };
}

import { readBundledModel } from "../../src/node/models.ts";
import { OMISSION_RULES } from "../../src/omissions/index.ts";
import { PARSER_NAMES, type ParserChoice } from "../../src/pipeline/parser-choice.ts";
import { chooseParser } from "../../src/pipeline/parsers.ts";
import { speechAware } from "../../src/pipeline/speech-aware.ts";
import type { Parser } from "../../src/parser/parser.ts";
import type { ParsedWord } from "../../src/transcript/model.ts";
import { printTable } from "../table.ts";
import { readTrees } from "../treebank.ts";
import { share } from "./share.ts";

const PARSERS: [name: string, choice: ParserChoice][] = [
  ...PARSER_NAMES.map((parser): [string, ParserChoice] => [parser, { parser }]),
  // Like the paper's parser, this one fails on what its rules do not cover.
  ["grammar, no repairs", { parser: "grammar", maxSkips: 0, maxInsertions: 0 }],
];

/** A gold sentence whose main verb is an -ing form with no auxiliary. Positions count from 1, and 0 is none. */
interface Case {
  forms: string[];
  verb: number;
  subject: number;
  object: number;
  /** It was said like this, and no *be* was deleted. */
  natural: boolean;
}

function caseOf(words: ParsedWord[]): Case | undefined {
  const verb = words.findIndex(({ head, xpos, upos }) => head === 0 && xpos === "VBG" && upos === "VERB") + 1;
  const dependent = (relation: string): number =>
    words.findIndex((word) => word.head === verb && word.relation === relation) + 1;
  const [be, ...others] = words.filter(({ head, relation }) => head === verb && /^(?:aux|cop)/.test(relation));
  if (!verb || others.length) return undefined;
  if (be && (be.lemma !== "be" || words.some(({ form }) => form === "n't"))) return undefined;
  const deleted = be ? words.indexOf(be) + 1 : Infinity;
  const moved = (position: number): number => position - Number(position > deleted);
  return {
    forms: words.filter((word) => word !== be).map(({ form }) => form),
    verb: moved(verb),
    subject: moved(dependent("nsubj")),
    object: moved(dependent("obj")),
    natural: !be,
  };
}

async function accuracies(parser: Parser, cases: Case[]): Promise<string[]> {
  const parses = await parser.parse(cases.map(({ forms }) => forms));
  return (["subject", "object"] as const).map((role) => {
    const relation = role === "subject" ? /^(?:nsubj|SUBJ)$/ : /^(?:obj|OBJ)$/;
    const right = cases.filter((own, index) => {
      const word = parses[index]!.words[own[role] - 1];
      return parses[index]!.hasTree && word?.head === own.verb && relation.test(word.relation);
    });
    return share(right.length, cases.filter((own) => own[role]).length);
  });
}

/** How often each parser finds the subject and object of a progressive that has no auxiliary. */
export async function measureSpeechAwareness(network: Parser): Promise<void> {
  const cases = readTrees("ud-childes/unseen").flatMap((words) => caseOf(words) ?? []);
  const sets = [cases.filter(({ natural }) => natural), cases.filter(({ natural }) => !natural)];

  const rows: string[][] = [];
  for (const [name, choice] of PARSERS) {
    const plain = await chooseParser(network, readBundledModel, choice);
    for (const rule of [undefined, ...OMISSION_RULES]) {
      const parser = rule ? await speechAware(plain, { network, readModel: readBundledModel, rule }) : plain;
      rows.push([name, rule ?? "no", ...(await accuracies(parser, sets[0]!)), ...(await accuracies(parser, sets[1]!))]);
    }
  }
  const header = ["Parser", "Speech-aware", "As said: subject", "object", "Deleted: subject", "object"];
  printTable("Subjects and objects of zero-auxiliary progressives", header, rows);
}

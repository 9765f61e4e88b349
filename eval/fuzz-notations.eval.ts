// Damages a grammar and a rule file, reads each, and uses whatever is accepted.
import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { writeFStructure } from "../src/childes/grammar/f-structure.ts";
import { readGrammar } from "../src/childes/grammar/notation.ts";
import { GrammarParser } from "../src/childes/grammar/parser.ts";
import { readRules, writeRules } from "../src/childes/learning/rule-file.ts";
import { applyRules } from "../src/childes/learning/rules.ts";
import { InputError } from "../src/transcript/diagnostics.ts";
import type { ParsedWord } from "../src/transcript/model.ts";
import { printTable } from "./table.ts";

const INPUTS_EACH = 50_000;
/** One edit in this many is stretched, to show up work that grows faster than the input. */
const STRETCH_EVERY = 1000;
const STRETCHED_CHARACTERS = 30_000;
const HANG_CPU_MS = 1000;

const GRAMMAR = `utterly grammar 1
feature Gap: *whole gapped
category S V: Gap
category N Not
class @who: what who
[whole] <- VERB
N <- @who|PRON !FIRST ; cost 0.5 ; only
N <- @who
V <- VERB # any
Not <- not
S[whole] -> N:FOCUS ^S[gapped]
S[Gap] -> N:SUBJ <do>:AUX Not:AUX.NEG ^V[Gap]
V[gapped] -> ^V[whole] gap:OBJ ; cost 0.1
`;
const RULES = `utterly rules 1
scheme gr
links bare
JCT -> LOC if head.lemma = see and pos = PRON  # fixes 3, breaks 0
LOC->JCT if word = %23 and earlier.relation = none
DEP -> OBJ
`;
const SCRAPS = [
  ..." \t\n\r\0[]<>^:;.,|!*@#=%-1aİé😀\uFEFF\u2028",
  ..."-> <- gap FOCUS. __proto__ constructor %FF %0A".split(" "),
];

const WORDS = ["what PRON", "you PRON", "not PART", "see VERB"].map((item, index): ParsedWord => {
  const [form = "", upos = ""] = item.split(" ");
  return { form, lemma: form, upos, xpos: "", feats: "", head: index < 3 ? 4 : 0, relation: "JCT" };
});

function damaged(seed: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(seed.length));
  const slice = fc.tuple(place, fc.nat(12)).map(([at, length]) => seed.slice(at, at + length));
  const lot = fc.noBias(fc.nat(STRETCH_EVERY - 1));
  const anywhere = fc.tuple(place, fc.nat(3), fc.oneof(fc.constantFrom("", ...SCRAPS), slice), lot);
  // Swapping whole names and lines more often leaves a file that reads, and so reaches the code behind the reader.
  const swaps = [/\w+/g, /.+\n/g].map((unit) => {
    const part = fc.constantFrom(...seed.matchAll(unit));
    return fc.tuple(part, part, lot).map(([old, [put], own]) => [old.index, old[0].length, put, own] as const);
  });
  return fc.array(fc.oneof(anywhere, ...swaps), { minLength: 1, maxLength: 2 }).map((edits) =>
    edits
      .toSorted(([a], [b]) => b - a)
      .reduce((text, [at, cut, put, drawn]) => {
        const times = drawn || !put ? 1 : STRETCHED_CHARACTERS / put.length;
        return text.slice(0, at) + put.repeat(times) + text.slice(at + cut);
      }, seed),
  );
}

function useGrammar(text: string): void {
  for (const { fStructure, links } of new GrammarParser(readGrammar(text)).analyse(WORDS, 2).analyses) {
    ok(writeFStructure(fStructure));
    const top = (position: number, steps: number): number =>
      position && steps ? top(links[position - 1]!.head, steps - 1) : position;
    ok(links.filter(({ head }) => !head).length === 1 && links.every((_, at) => !top(at + 1, WORDS.length)));
  }
}

function useRules(text: string): void {
  const set = readRules(text);
  deepStrictEqual(readRules(writeRules(set)), set);
  const { words } = applyRules({ scheme: "gr", words: WORDS, hasTree: true }, set.rules);
  ok(words.every(({ head, relation }, at) => head === WORDS[at]!.head && /^[^\s|]+$/.test(relation)));
}

/** Any outcome but use or a refusal with a remedy fails the run, which prints the smallest input that has it. */
function fuzz(name: string, seed: string, use: (text: string) => void): (string | number)[] {
  let [used, refused, slowest] = [0, 0, 0];
  const property = fc.property(damaged(seed), (text) => {
    const before = process.cpuUsage();
    try {
      use(text);
      used++;
    } catch (error) {
      if (!(error instanceof InputError && error.remedy)) throw error;
      refused++;
    }
    const spent = process.cpuUsage(before).user / 1000;
    ok(spent < HANG_CPU_MS, "It hung.");
    slowest = Math.max(slowest, spent);
  });
  fc.assert(property, { numRuns: INPUTS_EACH, seed: 2004 });
  return [name, INPUTS_EACH, used, refused, Math.round(slowest)];
}

printTable(
  "Fuzzing the notations",
  ["Reader", "Inputs", "Used", "Refused", "Slowest, ms of CPU"],
  [fuzz("Grammar", GRAMMAR, useGrammar), fuzz("Rules", RULES, useRules)],
);

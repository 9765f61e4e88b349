import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { learnRules } from "../../src/childes/learning/learner.ts";
import { readRules, writeRules } from "../../src/childes/learning/rule-file.ts";
import { applyRules } from "../../src/childes/learning/rules.ts";
import { anyUdTree, words } from "../gr/trees.ts";

const relabelled = (tree, rules) =>
  applyRules({ scheme: "gr", words: tree, hasTree: true }, rules).words.map(({ relation }) => relation);
const rulesIn = (...lines) => readRules(["utterly rules 1", "scheme gr", ...lines].join("\n")).rules;
const clause = (verb, place) => words(`${verb}/VERB/VB/0/ROOT it/PRON/PRP/1/OBJ ${place}/ADV/RB/1/JCT`);
const example = (verb, place, label) => ({ words: clause(verb, place), targets: ["ROOT", "OBJ", label] });

describe("applying rules", () => {
  test.each([
    ["JCT -> X", true],
    ["JCT -> X if head.lemma = put and side = right", true],
    ["JCT -> X if head.lemma = put and side = left", false],
    ["JCT -> X if earlier.relation = OBJ and later.relation = none", true],
    ["JCT -> X if previous.pos = PRON and next.word = none", true],
    ["JCT -> X if head.class = content and previous.class = function", true],
    ["JCT -> X if dependent.word = it", false],
    ["jct->x IF Word=Here and tag=rb  # as typed in haste", true],
  ])("%s", (line, applies) => {
    expect(relabelled(clause("put", "here"), rulesIn(line))[2]).toBe(applies ? "X" : "JCT");
  });

  test("a rule sees the work of earlier rules, and not its own", () => {
    const list = words("a/X/X/0/ROOT b/X/X/1/B c/X/X/1/B d/X/X/1/B");
    const rules = rulesIn("B -> C if previous.relation = B", "C -> D if previous.relation = C");
    expect(relabelled(list, rules)).toEqual(["ROOT", "B", "C", "D"]);
  });
});

describe("learning rules", () => {
  const examples = [
    ...["here", "there", "away"].map((place) => example("put", place, "LOC")),
    ...["here", "there", "away"].map((place) => example("eat", place, "JCT")),
    example("put", "now", "JCT"),
  ];

  test("it takes the rule with the greatest gain", () => {
    expect(learnRules(examples)).toEqual([
      { from: "JCT", to: "LOC", conditions: [["head.lemma", "put"]], fixes: 3, breaks: 1 },
    ]);
  });

  test("a later rule mends the exception", () => {
    const rules = learnRules(examples, { minGain: 1 });
    expect(rules[1]).toMatchObject({ from: "LOC", to: "JCT", conditions: [["word", "now"]] });
    expect(learnRules(examples, { minGain: 1, maxRules: 1 })).toHaveLength(1);
  });

  test("saved rules put right just as many labels as they claim", () => {
    const labels = fc.array(fc.constantFrom("nsubj", "obj", "case", undefined), { minLength: 9, maxLength: 9 });
    const anyExample = fc
      .tuple(anyUdTree, labels)
      .map(([tree, own]) => ({ words: tree, targets: own.slice(0, tree.length) }));
    fc.assert(
      fc.property(fc.array(anyExample, { maxLength: 5 }), (given) => {
        const learned = learnRules(given, { minGain: 1 });
        const saved = readRules(writeRules({ scheme: "ud", bare: false, rules: learned })).rules;
        const right = (rules) =>
          given.flatMap(({ words: tree, targets }) => relabelled(tree, rules).filter((own, at) => own === targets[at]));
        const claimed = learned.reduce((sum, { fixes, breaks }) => sum + fixes - breaks, 0);
        expect(right(saved).length - right([]).length).toBe(claimed);
      }),
      { numRuns: 30 },
    );
  });
});

describe("rule files", () => {
  test("any word survives being written and read", () => {
    const anyWord = fc.string({ minLength: 1, unit: fc.constantFrom(..."a #=->%2é\t\u00a0") });
    fc.assert(
      fc.property(anyWord, (word) => {
        const set = { scheme: "gr", bare: true, rules: [{ from: "A", to: "B", conditions: [["word", word]] }] };
        expect(readRules(writeRules(set))).toEqual(set);
      }),
    );
  });

  test("a byte-order mark, other line ends and comments make no difference", () => {
    const text = "\uFEFF# ours\r\nUtterly rules 1\r\n\r\nscheme GR\r\nJCT\t->\tLOC\r\n";
    expect(readRules(text)).toEqual({ scheme: "gr", bare: false, rules: [{ from: "JCT", to: "LOC", conditions: [] }] });
  });

  test.each([
    ["JCT -> LOC", "not an Utterly rules file", 1],
    ["utterly rules 7\nscheme gr", "format 7", 1],
    ["utterly rules 1\nJCT -> LOC", "no scheme", 2],
    ["utterly rules 1\nscheme gr\nJCT to LOC", "not a rule", 3],
    ["utterly rules 1\nscheme gr\nJCT -> A|B", "not a rule", 3],
    ["utterly rules 1\nscheme gr\nJCT -> LOC if word", "conditions", 3],
    ["utterly rules 1\nscheme gr\nJCT -> LOC if constructor = x", "no property", 3],
  ])("%j is refused", (text, message, line) => {
    expect(() => readRules(text)).toThrow(expect.objectContaining({ message: expect.stringContaining(message), line }));
  });
});

test("a value may be quoted, and may not be a choice", () => {
  expect(rulesIn('JCT -> LOC if head.lemma = "put"')[0].conditions).toEqual([["head.lemma", "put"]]);
  expect(() => rulesIn("JCT -> LOC if head.lemma = put|set")).toThrow("one value");
});

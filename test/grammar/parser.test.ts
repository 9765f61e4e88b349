import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeFStructure } from "../../src/childes/grammar/f-structure.ts";
import { readGrammar } from "../../src/childes/grammar/notation.ts";
import { GrammarParser } from "../../src/childes/grammar/parser.ts";
import { anyWords, gra, isTree, words } from "../gr/trees.ts";

const TOY = `utterly grammar 1
feature Number: one many
feature Gap: *whole gapped
category S VP: Number Gap
category NP N V: Number
category Utterance Det P PP Wh
[one] <- NN|VBZ
[many] <- NNS|VBP
Det <- the
N <- NOUN
V <- VERB
P <- with
Wh <- what
Utterance -> ^S[whole]
S -> NP[Number]:SUBJ ^VP[Number]
S[whole] -> Wh:FOCUS ^S[gapped]
NP -> Det:DET ^N
NP -> <article>:DET ^N
NP -> ^NP PP:MOD ; cost 0.5
PP -> ^P NP:POBJ
VP -> ^V
VP -> ^V NP:OBJ
VP[gapped] -> ^V gap:OBJ
VP -> ^VP PP:JCT ; cost 0.2
`;
const TAGS = {
  the: "DET/DT",
  with: "ADP/IN",
  what: "PRON/WP",
  um: "INTJ/UH",
  dogs: "NOUN/NNS",
  sees: "VERB/VBZ",
  see: "VERB/VBP",
};
const tagged = (text) => words(text.replace(/\S+/g, (form) => `${form}/${TAGS[form] ?? "NOUN/NN"}`));
const analyse = (text, limits, rivals) => new GrammarParser(readGrammar(TOY), limits).analyse(tagged(text), rivals);
const STRICT = { maxSkips: 0, maxInsertions: 0 };

describe("with a toy grammar", () => {
  test("the f-structure has the head's features and a function for each other daughter", () => {
    const [{ fStructure, links, cost }] = analyse("the dogs see").analyses;
    expect(writeFStructure(fStructure)).toBe("['see' Number=many SUBJ ['dogs' Number=many DET ['the']]]");
    expect(gra(links)).toBe("2|DET 3|SUBJ 0|ROOT");
    expect(cost).toBeCloseTo(0, 1);
  });

  test("features must agree", () => {
    expect(analyse("the dogs sees", STRICT)).toEqual({ analyses: [], failure: "uncovered" });
  });

  test("a fronted word fills the gap in its clause", () => {
    expect(gra(analyse("what the cat sees").analyses[0].links)).toBe("4|OBJ 3|DET 4|SUBJ 0|ROOT");
  });

  test("rivals come in order of cost", () => {
    const { analyses } = analyse("the cat sees the bird with the hat", STRICT, 5);
    expect(analyses.map(({ links, cost }) => [links[5].relation, cost.toFixed(1)])).toEqual([
      ["JCT", "0.2"],
      ["MOD", "0.5"],
    ]);
  });

  test("three phrases that can attach anywhere have the Catalan number of analyses", () => {
    expect(analyse("the cat sees the bird with the hat with the pin with the dot", STRICT, 19).analyses).toHaveLength(
      14,
    );
  });

  test.each([
    ["um the cat sees", 1],
    ["the um cat sees", 2],
    ["the cat sees um", 4],
  ])("it skips a word of: %s", (text, position) => {
    const [{ skipped, links, cost }] = analyse(text, { skipCost: 2 }).analyses;
    expect(skipped).toEqual([position]);
    expect(links[position - 1]).toEqual({ head: text.split(" ").indexOf("sees") + 1, relation: "COM" });
    expect(cost).toBeCloseTo(2, 1);
  });

  test("it skips no more than it may", () => {
    const text = "um the cat sees the bird um";
    expect(analyse(text, { maxSkips: 1, skipCost: 1 }).failure).toBe("uncovered");
    expect(analyse(text, { maxSkips: 2, skipCost: 1 }).analyses[0].skipped).toEqual([1, 7]);
  });

  test("it inserts no more than it may", () => {
    expect(analyse("cat sees bird", { maxInsertions: 1, maxSkips: 0 }).failure).toBe("uncovered");
    const [{ inserted, cost }] = analyse("cat sees bird", { insertionCost: 0.5 }).analyses;
    expect(inserted.map(({ before }) => before).sort()).toEqual([1, 3]);
    expect(cost).toBeCloseTo(1, 1);
  });

  test("the cheaper repair wins", () => {
    const repairs = (limits) => analyse("the cat sees bird", limits).analyses[0];
    expect(repairs({ skipCost: 1, insertionCost: 2 })).toMatchObject({ skipped: [4], inserted: [] });
    expect(repairs({ skipCost: 2, insertionCost: 1 })).toMatchObject({
      skipped: [],
      inserted: [{ name: "<article>" }],
    });
  });

  test("a wild analysis is withheld", () => {
    expect(analyse("cat sees bird", { maxCost: 0.5, maxSkips: 0 })).toEqual({ analyses: [], failure: "cost" });
  });

  test("work is bounded", () => {
    expect(analyse(`the cat sees the bird${" with the hat".repeat(60)}`).failure).toBe("work");
    expect(analyse("the cat sees", { maxWork: 2 }).failure).toBe("work");
  });

  test("a path cannot put a clause inside the phrase that fills its gap", () => {
    const parser = new GrammarParser(readGrammar(`${TOY}Utterance -> Wh:FOCUS ^Det S[gapped]:FOCUS.CMOD`), STRICT);
    const [{ fStructure }] = parser.analyse(tagged("what the the cat sees")).analyses;
    expect(writeFStructure(fStructure)).toMatch(/^\['the' FOCUS \['what'\] CMOD \['sees' /);
  });

  test("rules that run in a circle still end", () => {
    const parser = new GrammarParser(readGrammar(`${TOY}NP -> ^NP\nN -> ^NP\nNP -> ^N`));
    expect(gra(parser.analyse(tagged("the cat sees"), 3).analyses[0].links)).toBe("2|DET 3|SUBJ 0|ROOT");
  });
});

describe("the notation", () => {
  test.each([
    ["S -> NP:SUBJ VP:COMP", "exactly one head"],
    ["S -> NP ^VP", "needs a function"],
    ["S -> ^XP", "no category XP"],
    ["S -> ^VP[few]", "neither a feature nor a value"],
    ["S -> ^PP[many]", "does not carry the feature Number"],
    ["S -> ^VP ; cheap", "not a cost"],
    ["N <- @pets", "no class @pets"],
    ["N <- cat <- dog", "two arrows"],
    ["class pets: cat", "begins with @"],
    ["feature Late: a b", "must come before"],
    ["S -> NP:ROOT ^VP", "not a function"],
    [`S -> ^VP${" NP:OBJ".repeat(30)}`, "limit of 30 daughters"],
    ["sing a song", "This is not a"],
  ])("names the line of: %s", (line, message) => {
    const fault = { message: expect.stringContaining(message), line: TOY.split("\n").length };
    expect(() => readGrammar(TOY + line)).toThrow(expect.objectContaining(fault));
  });

  test("the manual's grammar parses", () => {
    const manual = readFileSync(new URL("../../docs/grammar.md", import.meta.url), "utf8");
    const parser = new GrammarParser(readGrammar(/^utterly grammar 1[^`]+/m.exec(manual)[0]));
    expect(gra(parser.analyse(tagged("the dogs see the cat")).analyses[0].links)).toBe(
      "2|DET 3|SUBJ 0|ROOT 5|DET 3|OBJ",
    );
  });

  test("checks its version", () => {
    expect(() => readGrammar(TOY.replace("grammar 1", "grammar 2"))).toThrow("format 2");
  });

  test("a damaged grammar is refused with a remedy, or else runs", () => {
    fc.assert(
      fc.property(
        fc.nat(TOY.length),
        fc.nat(8),
        fc.constantFrom("", "[", "^", ":", "\n", "gap", "->"),
        (at, cut, put) => {
          let outcome;
          try {
            outcome = new GrammarParser(readGrammar(TOY.slice(0, at) + put + TOY.slice(at + cut))).analyse(
              tagged("what cat sees"),
            );
          } catch (error) {
            outcome = error;
          }
          expect(outcome.analyses ?? outcome.remedy).toBeDefined();
        },
      ),
      { numRuns: 300 },
    );
  });
});

describe("with the bundled grammar", () => {
  const grammar = readGrammar(readFileSync(new URL("../../models/gr/speech.grammar", import.meta.url), "utf8"));
  const parser = new GrammarParser(grammar);

  test.each([
    ["that/PRON/DT a/DET/DT wagon/NOUN/NN", "<copula>", "3|SUBJ 3|DET 0|ROOT"],
    ["I/PRON/PRP want/VERB/VBP go/VERB/VB", "<to>", "2|SUBJ 0|ROOT 2|XCOMP"],
    ["wash/VERB/VB Ben/PROPN/NNP cup/NOUN/NN", "<possessive>", "0|ROOT 3|MOD 1|OBJ"],
    ["tastes=taste/VERB/VBZ funny/ADJ/JJ", "<subject>", "0|ROOT 1|PRED"],
  ])("it completes: %s", (text, name, expected) => {
    const [{ inserted, links }] = parser.analyse(words(text)).analyses;
    expect([inserted[0].name, gra(links)]).toEqual([name, expected]);
  });

  test("a comma parts a noun from the preposition before it", () => {
    const [{ links }] = parser.analyse(words("come/VERB/VB on/ADP/RP ,/PUNCT/, duck/NOUN/NN")).analyses;
    expect(links[3]).toEqual({ head: 1, relation: "VOC" });
  });

  test("joined verbs give their subject and auxiliary to the first", () => {
    const [{ links }] = parser.analyse(
      words("we/PRON/PRP can/AUX/MD sing/VERB/VB and/CCONJ/CC dance/VERB/VB"),
    ).analyses;
    expect(gra(links)).toBe("3|SUBJ 3|AUX 4|COORD 0|ROOT 4|COORD");
  });

  test("every analysis is a tree within the limits, and earlier utterances make no difference", () => {
    fc.assert(
      fc.property(anyWords, (given) => {
        const { analyses } = parser.analyse(given, 2);
        for (const { links, skipped, inserted } of analyses) {
          expect(isTree(links) && skipped.length <= 1 && inserted.length <= 2).toBe(true);
        }
        expect(new GrammarParser(grammar).analyse(given).analyses[0]?.links).toEqual(analyses[0]?.links);
      }),
      { numRuns: 100 },
    );
  });
});

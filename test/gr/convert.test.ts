import fc from "fast-check";
import { expect, test } from "vitest";
import { convertUdTree } from "../../src/childes/relations/convert.ts";
import { GRAMMATICAL_RELATIONS } from "../../src/childes/relations/relations.ts";
import { readBundledModel } from "../../src/node/models.ts";
import { chooseParser } from "../../src/pipeline/parsers.ts";
import { anyUdTree, gra, isTree, words } from "./trees.ts";

test.each([
  [
    "the copula heads its predicate, and the preposition its object",
    "it/PRON/PRP/6/nsubj is=be/AUX/VBZ/6/cop not/PART/RB/6/advmod in/ADP/IN/6/case the/DET/DT/6/det box/NOUN/NN/0/root ./PUNCT/./6/punct",
    "2|SUBJ 0|ROOT 2|NEG 2|PRED 6|DET 4|POBJ 2|PUNCT",
  ],
  [
    "a degree word stays with the adjective, and a vocative goes to the copula",
    "Ben/PROPN/NNP/5/vocative you/PRON/PRP/5/nsubj are=be/AUX/VBP/5/cop very/ADV/RB/5/advmod tall/ADJ/JJ/0/root",
    "3|VOC 3|SUBJ 0|ROOT 5|JCT 3|PRED",
  ],
  [
    "nouns are joined under their preposition",
    "play/VERB/VB/0/root with/ADP/IN/3/case Ben/PROPN/NNP/1/obl and/CCONJ/CC/5/cc Ann/PROPN/NNP/3/conj",
    "0|ROOT 1|JCT 4|COORD 2|POBJ 4|COORD",
  ],
  [
    "clauses are joined above the copula",
    "it/PRON/PRP/3/nsubj is=be/AUX/VBZ/3/cop hot/ADJ/JJ/0/root but/CCONJ/CC/6/cc I/PRON/PRP/6/nsubj eat/VERB/VBP/3/conj",
    "2|SUBJ 4|COORD 2|PRED 0|ROOT 6|SUBJ 4|COORD",
  ],
  [
    "an opening conjunction is the root",
    "well/INTJ/UH/4/discourse and/CCONJ/CC/4/cc he/PRON/PRP/4/nsubj fell=fall/VERB/VBD/0/root",
    "2|COM 0|ROOT 4|SUBJ 2|COORD",
  ],
  [
    "the owner and the possessive both modify the thing owned",
    "Ben/PROPN/NNP/3/nmod:poss 's/PART/POS/1/case cup/NOUN/NN/0/root",
    "3|MOD 3|MOD 0|ROOT",
  ],
  [
    "what there is, is a predicate",
    "there/PRON/EX/2/expl are=be/VERB/VBP/0/root two/NUM/CD/4/nummod bugs/NOUN/NNS/2/nsubj",
    "2|ESUBJ 0|ROOT 4|QUANT 2|PRED",
  ],
  [
    "a finite clause as subject",
    "that/SCONJ/IN/3/mark he/PRON/PRP/3/nsubj lied=lie/VERB/VBD/4/csubj hurts=hurt/VERB/VBZ/0/root",
    "3|CPZR 3|SUBJ 4|CSUBJ 0|ROOT",
  ],
  [
    "an infinitive as subject",
    "to/PART/TO/2/mark err/VERB/VB/4/csubj is=be/AUX/VBZ/4/cop human/ADJ/JJ/0/root",
    "2|INF 3|XSUBJ 0|ROOT 3|PRED",
  ],
  [
    "a finite clause as predicate",
    "trouble/NOUN/NN/5/nsubj:outer is=be/AUX/VBZ/5/cop that/SCONJ/IN/5/mark it/PRON/PRP/5/nsubj broke=break/VERB/VBD/0/root",
    "2|SUBJ 0|ROOT 5|CPZR 5|SUBJ 2|CPRED",
  ],
  [
    "an infinitive as predicate",
    "plan/NOUN/NN/4/nsubj:outer is=be/AUX/VBZ/4/cop to/PART/TO/4/mark go/VERB/VB/0/root",
    "2|SUBJ 0|ROOT 4|INF 2|XPRED",
  ],
  [
    "a clause that opens with `that` before a verb with no subject is its subject, whatever the network called it",
    "that/SCONJ/IN/3/mark he/PRON/PRP/3/nsubj lied=lie/VERB/VBD/4/advcl hurts=hurt/VERB/VBZ/0/root",
    "3|CPZR 3|SUBJ 4|CSUBJ 0|ROOT",
  ],
  [
    "and so it is where the network made it the root",
    "that/SCONJ/IN/3/mark he/PRON/PRP/3/nsubj lied=lie/VERB/VBD/0/root hurts=hurt/VERB/VBZ/3/parataxis",
    "3|CPZR 3|SUBJ 4|CSUBJ 0|ROOT",
  ],
  [
    "a subject clause gets its complementiser back",
    "that/SCONJ/IN/4/mark he/PRON/PRP/3/nsubj lied=lie/VERB/VBD/4/csubj hurts=hurt/VERB/VBZ/0/root",
    "3|CPZR 3|SUBJ 4|CSUBJ 0|ROOT",
  ],
  [
    "a noun between a gerund subject and the verb is the gerund's object",
    "washing/VERB/VBG/3/csubj dishes/NOUN/NNS/3/nsubj helps/VERB/VBZ/0/root",
    "3|XSUBJ 1|OBJ 0|ROOT",
  ],
  [
    "a singular verb shows that the gerund is its subject",
    "washing/VERB/VBG/2/compound dishes/NOUN/NNS/3/nsubj helps/VERB/VBZ/0/root",
    "3|XSUBJ 1|OBJ 0|ROOT",
  ],
  [
    "a plural verb shows that the noun is",
    "running/VERB/VBG/2/compound shoes/NOUN/NNS/3/nsubj help/VERB/VBP/0/root",
    "2|MOD 3|SUBJ 0|ROOT",
  ],
  [
    "a subject does not reach across the copula",
    "truth/NOUN/NN/4/nsubj:outer is=be/AUX/VBZ/0/root I/PRON/PRP/4/nsubj forgot/VERB/VBD/2/ccomp",
    "2|SUBJ 0|ROOT 4|SUBJ 2|CPRED",
  ],
  [
    "the clause after `that's` is its predicate",
    "that/PRON/DT/2/nsubj 's=be/AUX/VBZ/0/root because/SCONJ/IN/5/mark it/PRON/PRP/5/nsubj broke=break/VERB/VBD/2/advcl",
    "2|SUBJ 0|ROOT 5|CPZR 5|SUBJ 2|CPRED",
  ],
  [
    "the second of two verbs in a row is the head",
    "go/VERB/VB/0/root get/VERB/VB/1/compound it/PRON/PRP/2/obj",
    "2|XJCT 0|ROOT 2|OBJ",
  ],
  [
    "a stranded preposition heads the fronted word",
    "what/PRON/WP/4/obl are=be/AUX/VBP/4/aux you/PRON/PRP/4/nsubj looking=look/VERB/VBG/0/root at/ADP/IN/1/case",
    "5|POBJ 4|AUX 4|SUBJ 0|ROOT 4|JCT",
  ],
])("%s", (_, ud, expected) => {
  expect(gra(convertUdTree(words(ud)))).toBe(expected);
});

const inScheme = ({ relation }) =>
  relation.split("-").every((part) => [...GRAMMATICAL_RELATIONS, "PUNCT"].includes(part));
const rootIsRoot = ({ head, relation }) => (head === 0) === relation.endsWith("ROOT");

test("any tree converts to one tree in the scheme", () => {
  fc.assert(
    fc.property(anyUdTree, (tree) => {
      const links = convertUdTree(tree);
      expect(isTree(links) && links.every(inScheme) && links.every(rootIsRoot)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test.each(["neural", "hybrid"])(
  "the %s parser makes one tree in the scheme of whatever the network says",
  async (name) => {
    let tree;
    const network = { parse: async () => [{ scheme: "ud", words: tree, hasTree: true }] };
    const parser = await chooseParser(network, readBundledModel, { scheme: "gr", parser: name });
    await fc.assert(
      fc.asyncProperty(anyUdTree, async (given) => {
        tree = given;
        const [{ words: parsed }] = await parser.parse([given.map(({ form }) => form)]);
        expect(isTree(parsed) && parsed.every(inScheme) && parsed.every(rootIsRoot)).toBe(true);
      }),
      { numRuns: 200 },
    );
  },
);

test("a chain of 20,000 words converts", () => {
  const chain = Array.from({ length: 20_000 }, (_, index) => words(`go/VERB/VB/${index}/xcomp`)[0]);
  expect(convertUdTree(chain).at(-1)).toEqual({ head: 19_999, relation: "XCOMP" });
});

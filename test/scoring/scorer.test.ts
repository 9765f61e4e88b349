import fc from "fast-check";
import { expect, test } from "vitest";
import { readConllu } from "../../src/formats/conllu/read.ts";
import { scoreParses } from "../../src/query/scoring/scorer.ts";
import { chat, scratch, utterly } from "../command.ts";

/** Each word is `form/head/relation`, and `gonna=2` starts a token of two words. */
function conllu(...sentences) {
  const rows = (sentence) => {
    let id = 0;
    return sentence.split(" ").map((entry) => {
      const [token, size] = entry.split("=");
      if (size) return `${id + 1}-${id + Number(size)}\t${token}${"\t_".repeat(8)}\n`;
      const [form, head, relation] = entry.split("/");
      return `${++id}\t${form}\t${form}\tX\t_\t_\t${head}\t${relation}\t_\t_\n`;
    });
  };
  return sentences.map((sentence) => `${rows(sentence).join("")}\n`).join("");
}
const score = (gold, system, options) =>
  scoreParses(readConllu(conllu(...gold), "gold"), readConllu(conllu(...system), "system"), options);
const counts = ({ correct, gold, system }) => [correct, gold, system];

const GOLD = "she/2/nsubj fed/0/root my/4/nmod:poss dog/2/obj ./2/punct";
const SYSTEM = "she/2/nsubj fed/0/root my/4/nmod dog/2/nsubj ./4/punct";

test("accuracy, relations, confusions and disagreements", () => {
  const { metrics, relations, confusions, disagreements } = score([GOLD], [SYSTEM]);
  expect([metrics.LAS.f1, metrics.UAS.f1, metrics.Labels.f1, metrics.CLAS.f1]).toEqual([0.6, 0.8, 0.8, 0.75]);
  expect(relations.find(({ relation }) => relation === "nsubj")).toMatchObject({ precision: 0.5, recall: 1 });
  expect(confusions).toEqual([{ gold: "obj", system: "nsubj", count: 1 }]);
  expect(disagreements).toMatchObject([
    { word: "dog", line: 1, gold: { relation: "obj" }, system: { relation: "nsubj" } },
    { word: ".", gold: { head: "fed" }, system: { head: "dog" } },
  ]);
});

test("kappa takes away the agreement expected by chance", () => {
  // Four of five labels agree. By chance, (1×2 + 1 + 1 + 1×0 + 1) / 25 would.
  expect(score([GOLD], [SYSTEM]).agreement.relations.kappa).toBeCloseTo((0.8 - 0.2) / (1 - 0.2));
  expect(score(["no/0/root"], ["no/0/root"]).agreement.both).toEqual({ words: 1, agreement: 1 });
});

test.each([
  [{ punctuation: false }, [3, 4, 4]],
  [{ subtypes: true }, [2, 5, 5]],
  [{ relabel: (relation) => (relation === "obj" ? undefined : relation) }, [3, 4, 4]],
  [{ relabel: (relation) => relation.replace(/nsubj|obj/, "argument") }, [4, 5, 5]],
])("options %#", (options, expected) => expect(counts(score([GOLD], [SYSTEM], options).metrics.LAS)).toEqual(expected));

test("words are aligned across different tokens and sentences", () => {
  const gold = ["I'm=2 I/3/nsubj 'm/3/cop here/0/root", "ice/2/compound cream/0/root"];
  const { metrics, differences } = score(gold, ["I/3/nsubj 'm/3/cop here/0/root icecream/3/obj"]);
  expect(differences).toEqual([]);
  expect([metrics.Sentences, metrics.Tokens, metrics.LAS].map(counts)).toEqual([
    [0, 2, 1],
    [1, 4, 4],
    [3, 5, 4],
  ]);
});

test("a wrong function word costs its head in MLAS only", () => {
  const { metrics } = score(["the/2/det dog/0/root"], ["the/2/case dog/0/root"]);
  expect([metrics.CLAS.f1, metrics.BLEX.f1, metrics.MLAS.f1]).toEqual([1, 1, 0]);
});

test("a missing system tree is a miss, and a missing gold tree is counted apart", () => {
  const { metrics, utterances } = score(["a/0/root", "b/0/root", "c/_/_"], ["a/0/root", "b/_/_", "c/0/root"]);
  expect(metrics.LAS).toMatchObject({ precision: 1, recall: 0.5 });
  expect(utterances).toEqual({ scored: 2, withoutGoldTree: 1, withoutSystemTree: 1 });
});

test("different schemes are refused", () => {
  expect(() => score(["I/2/nsubj go/0/root"], ["I/2/SUBJ go/0/ROOT"])).toThrow("scheme gr");
});

test("every utterance is either scored or reported, however the files were edited", () => {
  const edits = fc.array(fc.constantFrom("keep", "keep", "keep", "change", "drop", "add"), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(edits, (list) => {
      const gold = list.flatMap((edit, index) => (edit === "add" ? [] : `w${index}x/0/root`));
      const system = list.flatMap((edit, index) =>
        edit === "drop" ? [] : `${edit === "keep" ? "w" : "v"}${index}x/0/root`,
      );
      const { metrics, differences } = score(gold, system);
      const kept = list.filter((edit) => edit === "keep").length;
      expect(counts(metrics.LAS)).toEqual([kept, kept, kept]);
      expect(differences.filter((difference) => difference.gold)).toHaveLength(gold.length - kept);
      expect(differences.filter((difference) => difference.system)).toHaveLength(system.length - kept);
    }),
  );
});

test("the command compares folders of CHAT and CoNLL-U, and names the lines that differ", () => {
  const tiers = ["%mor:\tpron|it~aux|be adj|big .", "%gra:\t1|3|NSUBJ 2|3|COP 3|0|ROOT 4|3|PUNCT"];
  const cwd = scratch({
    "ann/a.cha": chat("*CHI:\t&-um it's big .", ...tiers, "*CHI:\tit's red .", ...tiers),
    "ben/a.conllu": conllu("it's=2 it/3/nsubj 's/3/aux big/0/root ./3/punct", "no/0/root"),
  });
  const { status, stdout, stderr } = utterly(["eval", "ann", "ben"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/\(LAS\) +75\.00\n.*100\.00\n[^]*words differ: 1\n[^]*'s: cop of big, against aux of big/);
  expect(stderr).toContain("a.cha:10: warning: The words differ");
  expect(utterly(["eval", "ann", "ben", "--to", "csv"], { cwd }).stdout).toContain(
    ",7,&-um it's big .,'s,big,cop,big,aux\n",
  );
});

test("the command fails when there is nothing to score", () => {
  const cwd = scratch({ "a.cha": chat("*CHI:\tgo .") });
  expect(utterly(["eval", "a.cha", "a.cha"], { cwd })).toMatchObject({ status: 1, stdout: "" });
});

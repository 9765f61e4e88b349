import fc from "fast-check";
import { expect, test } from "vitest";
import { latticeDecoder, latticeModel, loadGeneralKnowledge, loadLatticeDecoder } from "../../src/lattice/index.ts";
import { TRANSFORMER_MODEL } from "../../src/lattice/transformer/network.ts";
import { pieceSplitter } from "../../src/lattice/transformer/pieces.ts";
import { bundledModels } from "../../src/node/models.ts";
import { evenSlots } from "./helpers.ts";

const general = await loadGeneralKnowledge(bundledModels);
const transformer = await bundledModels.load(TRANSFORMER_MODEL);
const decoder = (modelOptions, options = {}) =>
  loadLatticeDecoder(latticeModel(general, modelOptions), options, bundledModels);
const textOf = ({ words }) => words.map(({ word }) => word).join(" ");

test("a word is split by joining the commonest pair first", () => {
  const pieces = ["", " ", "a", "b", "c", "bc", "ab", " a", " cab"];
  const split = (word) => pieceSplitter(pieces)(word).map((id) => pieces[id]);
  expect(["abc", "cab", "àb-a", "да"].map(split)).toEqual([[" a", "bc"], [" cab"], [" ", "ab", " a"], []]);
});

test("figures are read as they are said", async () => {
  const [figures, words] = await transformer.score([
    ["room", "12", "is", "free"],
    ["room", "twelve", "is", "free"],
  ]);
  expect(figures).toEqual(words);
});

test("a path scores the same among others as it does alone", async () => {
  const path = fc.array(fc.constantFrom("the", "dog's", "ran", "zyzzyva", "1987"), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.array(path, { minLength: 2, maxLength: 4 }), async (paths) => {
      const [alone] = await transformer.score(paths.slice(-1));
      const together = (await transformer.score(paths)).at(-1);
      expect(together).toEqual(alone.map((score) => expect.closeTo(score, 0)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("it hears what lies beyond the n-grams' reach", async () => {
  const scoreOfLast = async (text) => (await transformer.score([text.split(" ")]))[0].at(-2);
  const after = (opening) => Promise.all(["himself", "herself"].map((word) => scoreOfLast(`${opening} ${word}`)));
  const [[he, heWrong], [sheWrong, she]] = await Promise.all(
    ["he", "she"].map((who) => after(`${who} went home and said to`)),
  );
  expect([he > heWrong, she > sheWrong]).toEqual([true, true]);
});

test("its score joins the others, and the demands still hold", async () => {
  const decode = await decoder({}, { require: ["see"] });
  const { cost, paths, words } = await decode(evenSlots("they sailed on the sea|see last|next year"));
  const at = cost.constraints.findIndex(({ name }) => name === "transformer") + 1;
  expect(paths[0].scores[at]).not.toBe(0);
  expect(textOf({ words })).toContain("on the see");
});

test("a weight of 0 leaves the other scores to decide", async () => {
  const lattice = evenSlots("a|the cat|cap sat|set");
  const options = { weights: { transformer: 0 } };
  expect((await (await decoder(options))(lattice)).paths).toEqual(
    latticeDecoder(latticeModel(general, options))(lattice).paths,
  );
});

test("an utterance too long for it is decoded without it", async () => {
  const lattice = evenSlots(`${"and so on ".repeat(300)}to the|a end`);
  expect(textOf(await (await decoder())(lattice))).toBe(textOf(latticeDecoder(latticeModel(general))(lattice)));
});

test("it is loaded only where there are rivals", async () => {
  const noModels = () => Promise.reject(new Error("No models here."));
  const decode = await loadLatticeDecoder(latticeModel(general), {}, noModels);
  expect(textOf(await decode(evenSlots("on the sea")))).toBe("on the sea");
  await expect(decode(evenSlots("on the sea|see"))).rejects.toThrow("No models here.");
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as utterly from "../../src/lattice/index.ts";
import { bundledModels } from "../../src/node/models.ts";
import { evenSlots, readOne } from "./helpers.ts";

const general = await utterly.loadGeneralKnowledge(bundledModels);
const decode = utterly.latticeDecoder(utterly.latticeModel(general));
const textOf = ({ words }) => words.map(({ word }) => word).join(" ");
const read = (record) => readOne(JSON.stringify({ id: "u", ...record }));
/** Each hypothesis is `gap` below the one before. */
const ranked = (texts, gap, turn) =>
  read({ ...turn, nbest: texts.map((text, rank) => ({ text, score: -gap * rank })) });

describe("the bundled model leaves a modern recogniser's first choice alone", () => {
  const cases = [
    ["a name", "Push it to GitHub.", "Push it to get up.", "Push it to them."],
    ["a name that is nearly a word", "We use Figma for that.", "We use sigma for that."],
    ["a drug", "he takes metformin every day", "he takes it every day"],
    ["a number", "Room 214 is free.", "The room is free."],
    ["a sum", "That was £40.", "That was for me."],
    ["silence", "", "Thanks.", "Thanks a lot.", "Thanks very much."],
    ["two names", "We met Nguyen in Oaxaca.", "We met when in a hawker.", "We met him in a car."],
    ["a name that is a common word", "Send it on Slack.", "Send it on back."],
    ["a name that is nearly another", "Meet Anya at noon.", "Meet Anna at noon."],
    ["a term that rhymes with a word", "install numpy first", "install lumpy first"],
    ["a word with an accent", "We met at the café.", "We met at the cafe.", "We met at the gate."],
    ["a food that few texts mention", "we are having quinoa", "we are having dinner"],
    ["a modern word that rhymes with another", "i read your vlog post", "i read your blog post"],
    ["a modern word that is nearly an old one", "turn off the wifi", "turn off the wife", "turn off the light"],
    ["a word that only the lexicon has", "he is a gamer", "he is a game", "he is a man"],
    ["a short unknown word", "do you want some boba", "do you want some bob", "do you want some more"],
    ["an unknown word in a set phrase", "send me an emoji", "send me an email"],
    ["a number in words", "i have forty of them", "i have four of them"],
    ["a number that opens a set phrase", "1987 was a good year", "it was a good year"],
    ["an ordinal", "Take the 2nd left.", "Take the left."],
    ["a time", "call me at 3:45", "call me at home"],
    ["two words that could be one", "I go there every day.", "I go there everyday."],
    ["a loop", "Thank you.", "Thank you. Thank you. Thank you. Thank you."],
    ["a rarer word", "he pours the sand", "he put the sand"],
    ["one word", "Yeah.", "Yeah, yeah.", "Yeah, yeah, yeah."],
    ["a phrase that could go on", "Thank you.", "Thank you very much."],
    ["words that could be dropped", "the big red ball", "the ball"],
  ];
  const fromText = utterly.trainLatticeModel(general, [], { text: ["Check the flange."] }).trained;

  test.each(cases)("%s", async (_, ...texts) => expect(textOf(decode(await ranked(texts, 0.3)))).toBe(texts[0]));

  test.each(cases)("and so does its transformer: %s", async (_, ...texts) => {
    const neural = await utterly.loadLatticeDecoder(utterly.latticeModel(general), {}, bundledModels);
    expect(textOf(await neural(await ranked(texts, 0.3)))).toBe(texts[0]);
  });

  test.each(cases.slice(0, 6))("and so does a model trained on text: %s", async (_, ...texts) => {
    const trained = utterly.latticeDecoder(utterly.latticeModel(general, { trained: fromText }));
    expect(textOf(trained(await ranked(texts, 0.3)))).toBe(texts[0]);
  });
});

test.each([
  ["when is the last train", "wins the last train"],
  ["thank you good bye", "thank you goodbye"],
  ["i have a lot of time", "i have allot of time"],
  ["you can take whichever you like", "you can take which ever you like"],
])("words are parted or joined to give %s", async (right, wrong) => {
  const neural = await utterly.loadLatticeDecoder(utterly.latticeModel(general), {}, bundledModels);
  expect(textOf(await neural(await ranked([wrong, right], 0.05)))).toBe(right);
});

test.each([
  ["wins it", "when is it", { padding: 0, splits: -1, joins: 0 }],
  ["when is it", "wins it", { padding: 0, splits: 0, joins: 1 }],
  ["thank you", "thank you thank you", { padding: -2, splits: 0, joins: 0 }],
  ["wins it", "when is it now", { padding: -1, splits: -1, joins: 0 }],
  ["the red ball", "the ball", { padding: 0, splits: 0, joins: 0 }],
])("after %s, the words of %s are told apart as added, split or joined", async (first, rival, expected) => {
  const lattice = await ranked([first, rival], 1);
  const counting = utterly.latticeModel(general).constraints.filter(({ name }) => name in expected);
  const scores = counting.map((own) => [own.name, utterly.scoreWords(own, lattice, rival.split(" ")).score + 0]);
  expect(Object.fromEntries(scores)).toEqual(expected);
});

test("our opinion counts for less against a recogniser that punctuates, or times each word's rivals", async () => {
  const timed = await read({ slots: [["a", "the"].map((word) => ({ word, start: 0, end: 1 }))] });
  const [plain, capitals, ...modern] = [
    await ranked(["go home", "go hone"], 1),
    await ranked(["GO HOME", "GO HONE"], 1),
    await ranked(["Go home.", "Go hone."], 1),
    timed,
  ].map((lattice) => decode(lattice).cost.weights.words);
  expect(capitals).toBe(plain);
  for (const weight of modern) expect(weight).toBeLessThan(plain / 2);
});

test("a network with an empty slot has the same weights as a list", async () => {
  const networkOf = (first) => read({ slots: [[{ word: first }], [{ word: "" }, { word: "on" }], [{ word: "home" }]] });
  for (const first of ["go", "Go"]) {
    const list = await ranked([`${first} home`, `${first} on home`], 1);
    expect(decode(await networkOf(first)).cost.weights).toEqual(decode(list).cost.weights);
  }
});

test("a number that sounds like another word is still judged by its context", async () => {
  expect(textOf(decode(await ranked(["i want two go home", "i want to go home"], 1)))).toBe("i want to go home");
});

test("an unknown word still gives way to a known one that is spelt nearly alike", async () => {
  expect(textOf(decode(await ranked(["wait in the gardden", "wait in the garden"], 1)))).toBe("wait in the garden");
});

test("words read from print are not taken on trust, however badly they are misread", async () => {
  const slots = [..."the garden"].map((letter, at) => [
    ...([4, 6, 8].includes(at) ? [{ word: "x", score: 0 }] : []),
    { word: letter, score: -0.2 },
  ]);
  const decoding = decode(await read({ unit: "character", slots }));
  expect(textOf(decoding)).toBe("the garden");
  expect(JSON.parse(utterly.writeDecodedJson(decoding))).not.toHaveProperty("spelt");
});

test("words that a reader of print ran together are parted", async () => {
  const slots = [..."in to a box"].map((word) => [
    ...(word === " " ? [{ word: "", score: 0 }] : []),
    { word, score: -0.1 },
  ]);
  const { paths, cost } = decode(await read({ unit: "character", slots }));
  const padding = cost.constraints.findIndex(({ name }) => name === "padding") + 1;
  expect([paths[0].words.slice(-2), paths[0].scores[padding]]).toEqual([["a", "box"], 0]);
});

test("a model of version 1 keeps just the constraints that it was tuned with, also when it is saved again", async () => {
  const { trained } = utterly.trainLatticeModel(general, [], { text: ["Check the flange."] });
  const saved = await utterly.readTrainedKnowledge(await utterly.writeTrainedKnowledge({ ...trained, version: 1 }));
  const model = utterly.latticeModel(general, { trained: saved });
  expect(model.constraints.map(({ name }) => name).join(" ")).toBe(
    "length lexicon words tags collocations own-collocations definitions semantics brackets intention",
  );
  expect(utterly.latticeDecoder(model)(evenSlots("its|it's here")).paths).toHaveLength(1);
});

describe("apostrophes", () => {
  test.each([
    ["The cat licked its paws.", "The cat licked it's paws."],
    ["It’s raining again.", "Its raining again."],
    ["i think we're lost", "i think were lost"],
    ["We'll see about that.", "Well see about that."],
    ["Well, I think so.", "We'll, I think so."],
    ["That is my sister's car.", "That is my sisters car."],
    ["I have two sisters.", "I have two sister's."],
  ])("grammar chooses %s, and its rival stays in the list", async (right, wrong) => {
    const decoding = decode(await ranked([wrong, right], 0.02));
    expect(JSON.parse(utterly.writeDecodedJson(decoding, 5)).nbest.map(({ text }) => text)).toEqual([right, wrong]);
  });

  test("several are chosen in one network", () => {
    expect(textOf(decode(evenSlots("were|we're sure its|it's in it's|its box")))).toBe("we're sure it's in its box");
  });
});

describe("word error", () => {
  async function ratesOf(heard, reference) {
    const scorer = new utterly.LatticeScorer();
    scorer.add(decode(await ranked([heard], 0, { reference })));
    const { firstChoice, decoded, oracle } = scorer.result();
    return [firstChoice.value, decoded.value, oracle.value];
  }

  test.each([
    ["It was $42.", "it was forty two dollars"],
    ["in 1964,", "in nineteen sixty-four"],
    ["in 2005", "in two thousand and five"],
    ["1,200 or 105", "one thousand two hundred or a hundred and five"],
    ["the 21st", "the twenty-first"],
    ["(2.5%)", "two point five percent"],
    ["at 3:05 or 4:00", "at three oh five or four o'clock"],
    ["the 1980s", "the nineteen eighties"],
    ["call 911", "call nine one one"],
    ["1964", "1964"],
  ])("%s is %s, either way round", async (figures, words) => {
    expect([await ratesOf(figures, words), await ratesOf(words, figures)].flat()).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("a wrong number costs the words that differ", async () => {
    expect(await ratesOf("it was $43", "it was forty two dollars")).toEqual([0.2, 0.2, 0.2]);
  });

  test("two different numbers are never alike", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(3000), fc.nat(3000), async (a, b) => {
        expect((await ratesOf(`${a}`, `${b}`))[0] === 0).toBe(a === b);
      }),
    );
  });
});

describe("further scores", () => {
  const left = { score: 0, scores: { neural: -9 } };
  const right = { score: -1, scores: { neural: -4 } };
  const shapes = {
    nbest: [
      { text: "left", ...left },
      { text: "right", ...right },
    ],
    slots: [
      [
        { word: "left", ...left },
        { word: "right", ...right },
      ],
    ],
    arcs: [
      { from: 0, to: 1, word: "left", ...left },
      { from: 0, to: 1, word: "right", ...right },
    ],
  };
  const weighing = (neural) =>
    utterly.latticeDecoder(
      utterly.latticeModel(general, { furtherScores: ["neural"], weights: { neural, words: 0 } }),
      { paths: 1 },
    );

  test.each(Object.keys(shapes))("guide the search through %s, and are written back", async (shape) => {
    const lattice = await read({ [shape]: shapes[shape] });
    let written = "";
    for await (const text of utterly.writeLattices([lattice], "jsonl")) written += text;
    const again = await readOne(written);
    expect([0.1, 1].map((weight) => textOf(weighing(weight)(again)))).toEqual(["left", "right"]);
  });

  test("may be plain fields, and a hypothesis that lacks one gains nothing by that", async () => {
    const nbest = [
      { text: "right", score: 0, neural: -4 },
      { text: "left", score: -1 },
    ];
    expect(textOf(weighing(5)(await read({ nbest })))).toBe("right");
  });

  test.each([
    ["a log probability", 5],
    ["a cost in thousands", -5000],
    ["a tiny score", 0.005],
  ])("training learns the weight of %s", async (_, scale) => {
    // Nothing else tells which is right: each word is right, and first, equally often.
    const turn = (index) => {
      const words = index % 2 ? ["left", "right"] : ["right", "left"];
      const truth = (index >> 1) % 2;
      const nbest = words.map((text, rank) => ({
        text,
        score: -0.3 * rank,
        scores: { neural: rank === truth ? 0 : -scale },
      }));
      return read({ reference: words[truth], nbest });
    };
    const lattices = await Promise.all(Array.from({ length: 40 }, (_, index) => turn(index)));
    const { trained, heldOut } = utterly.trainLatticeModel(general, lattices, { folds: 2 });
    expect(heldOut).toEqual({ words: 40, firstChoice: 20, decoded: 0 });
    const saved = await utterly.readTrainedKnowledge(await utterly.writeTrainedKnowledge(trained));
    const decoded = lattices.map(utterly.latticeDecoder(utterly.latticeModel(general, { trained: saved })));
    expect(decoded.map(textOf)).toEqual(lattices.map(({ reference }) => reference));
  });
});

import { describe, expect, test } from "vitest";
import { readTranscript } from "../../src/formats/registry.ts";
import { loadMeasureModels, scoreSample, targetSpeakers } from "../../src/measures/index.ts";
import { readBundledModel } from "../../src/node/models.ts";
import { prepareSample } from "../../src/pipeline/measure.ts";
import { network } from "./network.ts";

const models = await loadMeasureModels(readBundledModel);

/** Each line is the child's, unless it has its own label. */
async function measured(lines, settings = {}) {
  const text = [lines].flat().map((line) => (/^\w+:/.test(line) ? line : `Child: ${line}`));
  const transcript = await readTranscript(text.join("\n"), { format: "text" });
  return scoreSample(await prepareSample(transcript, targetSpeakers(transcript)[0], network, { models }), models, {
    settings,
  });
}

const named = ({ kind, expected }) => (expected ? `${kind}: ${expected}` : kind);
const found = async (lines, settings) => (await measured(lines, settings)).utterances.at(-1).departures;
const namesIn = async (lines) => (await found(lines)).map(named);

describe("the tagger, with the bundled parser", () => {
  test.each([
    ["She's carrying.", "object"],
    ["He told the cat go away.", "to: to"],
    ["The girl is ready go to bed.", "to: to"],
    ["The boy lost he shoe.", "case: his"],
    ["She didn't got wet.", "double-marking: get"],
    ["Mine is more bigger.", "double-marking"],
    ["I sawed a bird.", "overregularisation: saw"],
    ["We seed the moon.", "overregularisation: saw"],
    ["He jumpeded over it.", "overregularisation: jumped"],
    ["And she scared.", "copula: is"],
    ["I saw a elephant.", "determiner: an"],
    ["The baby is in the floor.", "wrong-preposition: on"],
    ["He has lots of toy.", "plural: toys"],
    ["Mommy cooking", "auxiliary: is"],
    ["It not fit.", "negation: doesn't"],
    ["That is my brother bike.", "possessive: brother's"],
    ["She is listening at the radio.", "wrong-preposition: to"],
    ["He didn't got hurt.", "double-marking: get"],
    ["Zorbek putting my spoon away.", "auxiliary: is"],
    ["They can swimming.", "auxiliary: be"],
    ["Where he went?", "auxiliary: did"],
  ])("“%s” has %s", async (line, name) => {
    expect(await namesIn(line)).toEqual([name]);
  });

  test("names each fault of a telegraphic line", async () => {
    expect(await namesIn("me no like it")).toEqual(["case: I", "negation: don't"]);
  });

  test.each([
    "She's mean.",
    "I kick the ball.",
    "Ducks say quack.",
    "Mommy, help me.",
    "I want cake.",
    "We go there by train.",
    "The cat food is gone.",
    "this, Mommy?",
    "I have five sheep.",
    "She cut her finger.",
    "The window is open.",
    "It fell.",
    "There's ants.",
    "Me and my sister ride bikes.",
    "little boat",
    "here, Daddy.",
    "I lost my doctor box.",
    "Oh Mummy, Mummy.",
    "Know what?",
    "Ibrahim brought a sandwich.",
    "He could of won.",
    "It is.",
    "Could swimming be fun?",
    "He will be running.",
    "There was two cats.",
    "He ran to the bus as fast as he can.",
    "Me and him went home.",
    "And then she said.",
    "We came by ferry.",
    "I saw two deer.",
    "You got to sit.",
    "They're eating.",
    "Too cold.",
    "We went to the pond and I fed the swans.",
    "Now I'll read the read the book.",
  ])("“%s” has nothing", async (line) => {
    expect(await namesIn(line)).toEqual([]);
  });

  test.each([
    ["Adult: What is she doing?", "Washing the dishes.", []],
    ["Adult: Where is the cat?", "Under the bed.", []],
    ["Adult: What's happening in the picture?", "Washing the dishes.", ["subject"]],
  ])("after “%s”, “%s” has %j", async (question, answer, names) => {
    expect(await namesIn([question, answer])).toEqual(names);
  });

  test("one fault gets one name", async () => {
    expect(await found("I seen a whale.")).toHaveLength(1);
  });

  test("a dropped “I” that adults drop too counts only for a child who leaves out much else", async () => {
    expect(await namesIn("Can't reach it.")).toEqual([]);
    expect(await namesIn([...Array(12).fill("He running."), "Can't reach it."])).toEqual(["subject"]);
  });

  test("a finding that is less likely than not is a doubt, and costs nothing", async () => {
    const { utterances } = await measured(["Can't reach it.", "Got two sisters."]);
    const doubted = utterances.filter(({ doubts, departures }) => doubts.length && !departures.length);
    expect(doubted).not.toEqual([]);
    for (const { doubts, wellFormed } of doubted) {
      expect([wellFormed, doubts[0].status, doubts[0].probability < 0.5]).toEqual([true, "doubtful", true]);
    }
  });
});

describe("a bare verb", () => {
  const story = ["We went out.", "It rained.", "We ran home.", "Mom made soup.", "We ate it.", "Dad came in."];

  test.each([
    ["with nothing to show its tense", [], "tense"],
    ["after a few pasts in play", story.slice(0, 3), "tense"],
    ["well into a story", story, "past: kicked"],
    ["after a question about the past", ["Adult: What did he do?"], "past: kicked"],
    ["after a question about habits", ["Adult: What does he do?"], "third: kicks"],
    ["after a question in the progressive", ["Adult: What is he doing?"], "ing: kicking"],
  ])("%s", async (_, before, name) => {
    expect(await namesIn([...before, "He kick the ball."])).toEqual([name]);
  });

  test("with “they” is right as a present, and lacks its past only in talk about the past", async () => {
    expect(await namesIn("They jump in the water.")).toEqual([]);
    const { doubts } = (await measured([...story, "They jump in the water.", "Him fell."])).utterances.at(-2);
    expect(doubts.map(named)).toEqual(["past: jumped"]);
    expect(await namesIn(["Adult: What did they do?", "They jump in the water."])).toEqual(["past: jumped"]);
  });

  test("takes the ending with which an adult says it back", async () => {
    expect(await namesIn(["He kick the ball.", "Adult: Yes, he's kicking it."])).toEqual(["ing: kicking"]);
  });

  test("still counts against the finite-verb composite", async () => {
    const { scores } = await measured([...Array(6).fill("He kicks the ball."), ...Array(4).fill("He kick the ball.")]);
    expect(scores.finite_verb_percent.value).toBe(60);
  });
});

test("a teenager is held to the same standard as a child", async () => {
  const transcript = await readTranscript("Age: 14;2\nChild: Each team get three tries.", { format: "text" });
  const sample = await prepareSample(transcript, targetSpeakers(transcript)[0], network, { models });
  expect(scoreSample(sample, models).utterances).toMatchObject([{ wellFormed: false }]);
});

test("in, on and -ing have obligatory contexts", async () => {
  const { morphemes } = await measured([
    ...Array(3).fill(["I put it in the box.", "He is running."]).flat(),
    ...Array(2).fill(["We live a big house.", "He is jump."]).flat(),
    ...Array(4).fill("It is on the table."),
    "He is lying the floor.",
  ]);
  const percentOf = (name) => morphemes.find(({ morpheme }) => morpheme === name).percent;
  expect(["in", "on", "ing"].map((name) => Math.round(percentOf(name)))).toEqual([60, 80, 67]);
});

describe("African American English", () => {
  test.each([
    "She ain't come to my house.",
    "We ain't see nothing.",
    "They riding they bikes.",
    "He be running.",
    "She done left.",
    "We finna eat.",
    "He going spill it.",
    "She didn't went.",
    "He kick the ball.",
  ])("“%s” costs nothing", async (line) => {
    const { utterances } = await measured(line, { dialect: "aae" });
    expect(utterances).toMatchObject([{ wellFormed: true }]);
  });

  test.each(["I no want it.", "Him took it.", "She is jump."])("“%s” still counts", async (line) => {
    expect(await found(line, { dialect: "aae" })).toMatchObject([{ status: "counted" }]);
  });
});

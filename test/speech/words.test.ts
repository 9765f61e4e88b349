import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SoundReader } from "../../src/speech/audio/sound.ts";
import { tokensOf } from "../../src/speech/lines/tokens.ts";
import { alignTokens } from "../../src/speech/whisper/alignment.ts";
import { search } from "../../src/speech/whisper/search.ts";
import { childFormsOf } from "../../src/english/child-forms.ts";
import { loudFrames, withoutPauses } from "../../src/speech/words/loudness.ts";
import { place, recognise } from "../../src/speech/words/recognise.ts";
import { fillWindow, planWindows } from "../../src/speech/words/windows.ts";
import { scriptedTree, scriptedWhisper } from "./scripted-whisper.ts";
import { soundOf } from "./sounds.ts";

/** Words at half-second steps, from a given second. */
const from = (second, text) => text.split(" ").map((word, index) => [word, second + index / 2]);

/** A window of 10 seconds, which began 100 seconds into its recording. */
function heardIn(whisper, spans, settings = {}) {
  const speech = spans.map(([start, end]) => ({ start, end, speaker: 0, shift: 100 }));
  return recognise(whisper, { samples: new Float32Array(160_000), speech }, { words: [], english: false, ...settings });
}

const written = (words) =>
  tokensOf(words)
    .slice(0, -1)
    .map(({ text, codes = [] }) => [text, ...codes.map((code) => `[${code}]`)].join(" "))
    .join(" ");

describe("checking a window", () => {
  const SPANS = [
    [1, 3],
    [6, 8],
  ];
  const [FIRST, SECOND] = [from(1.2, "we saw one dog"), from(6.2, "it ran right home")];

  test("words have times in the recording, and reach the edges of their speech", async () => {
    const words = await heardIn(
      scriptedWhisper(() => [...FIRST, ...SECOND]),
      SPANS,
    );
    expect(written(words)).toBe("we saw one dog it ran right home");
    expect([words[0].start, words[3].end, words[4].start, words[7].end]).toEqual([101, 103, 106, 108]);
  });

  test("speech that the prompt made it drop is decoded without the prompt", async () => {
    const whisper = scriptedWhisper((_, prompted) => (prompted ? FIRST : [...FIRST, ...SECOND]));
    expect(written(await heardIn(whisper, SPANS))).toBe("we saw one dog it ran right home");
  });

  test("where each decoding follows one speaker, their turns are put together", async () => {
    const whisper = scriptedWhisper((seconds, prompted) => (seconds < 10 ? [] : prompted ? FIRST : SECOND));
    expect(written(await heardIn(whisper, SPANS))).toBe("we saw one dog it ran right home");
  });

  test("speech that is dropped twice is heard by itself, and put in its place", async () => {
    const words = await heardIn(
      scriptedWhisper((seconds) => (seconds < 10 ? from(0.5, "we saw one dog") : SECOND)),
      SPANS,
    );
    expect(written(words)).toBe("we saw one dog it ran right home");
    expect(words[0].start).toBeCloseTo(101);
  });

  test("speech that never gets words is xxx", async () => {
    expect(
      written(
        await heardIn(
          scriptedWhisper((seconds) => (seconds < 10 ? [] : FIRST)),
          SPANS,
        ),
      ),
    ).toBe("we saw one dog xxx");
  });

  test("given words are placed where Whisper listens for them, whatever it would have written", async () => {
    const speech = SPANS.map(([start, end]) => ({ start, end, speaker: 0, shift: 100 }));
    const whisper = scriptedWhisper(() => FIRST);
    const words = await place(whisper, { samples: new Float32Array(160_000), speech }, " me seed a doggy");
    expect(written(words)).toBe("me seed a doggy xxx");
    expect([words[0].start, words[3].end, words[4].start]).toEqual([101, 103, 106]);
  });

  test("a sentence's first word goes with the rest, if they leave room for it", async () => {
    const startOf = async (second) => {
      const whisper = scriptedWhisper(() => [["it", 2.9], ...from(second, "ran right home")]);
      return (
        await heardIn(whisper, [
          [2.8, 3],
          [3.6, 5.5],
        ])
      )[0].start;
    };
    expect(await startOf(4.1)).toBeCloseTo(103.6);
    expect(await startOf(3.65)).toBeCloseTo(102.8);
  });

  test("a loop is stopped and decoded again", async () => {
    const loop = Array.from({ length: 400 }, () => ["go", 2.9]);
    const whisper = scriptedWhisper((_, prompted) => [...FIRST, ...(prompted ? loop : SECOND)]);
    expect(written(await heardIn(whisper, SPANS))).toBe("we saw one dog it ran right home");
  });

  test("a child's own repetitions are kept", async () => {
    expect(
      written(
        await heardIn(
          scriptedWhisper(() => from(1.2, "go go go go")),
          [[1, 3]],
        ),
      ),
    ).toBe("go go go go");
  });

  test("noise gives no words", async () => {
    const whisper = scriptedWhisper(() => from(1.2, "thanks for watching"), {
      detection: { noSpeech: 0.9 },
      score: -1.5,
    });
    expect(await heardIn(whisper, [[1, 3]])).toEqual([]);
  });

  test("a squeak that is like no language is xxx, however sure the words", async () => {
    const whisper = scriptedWhisper(() => from(1.2, "yeah um"), { detection: { noSpeech: 0.5, languageShare: 0.3 } });
    expect(written(await heardIn(whisper, [[1, 3]]))).toBe("xxx");
  });

  test("another language is named and not transcribed, unless the user says that it is English", async () => {
    const whisper = scriptedWhisper(() => FIRST, {
      detection: { language: "es", languageShare: 0.95, englishShare: 0.01 },
    });
    expect(await heardIn(whisper, [[1, 3]])).toMatchObject([{ language: "es", readings: [] }]);
    expect(written(await heardIn(whisper, [[1, 3]], { english: true }))).toBe("we saw one dog");
  });
});

describe("a child's grammar", () => {
  const draft = async (text, scores) =>
    written(
      await heardIn(
        scriptedWhisper(() => from(1.2, text), scores),
        [[1, 3]],
      ),
    );

  test("an ending that only the decoder's prior supplied is taken off, and marked", async () => {
    const scores = { heard: { get: -1 }, expected: { get: -5 } };
    expect(await draft("puppy gets very sad", scores)).toBe("puppy get [?] [=? gets] very sad");
  });

  test("an ending that is a little likelier in the sound is kept, and marked", async () => {
    const scores = { heard: { get: -1 }, expected: { get: 0 } };
    expect(await draft("puppy gets very sad", scores)).toBe("puppy gets [?] [=? get] very sad");
  });

  test("an ending that is plain in the sound is left alone", async () => {
    expect(await draft("puppy gets very sad", { heard: { get: -9 }, expected: { get: -20 } })).toBe(
      "puppy gets very sad",
    );
  });

  test("an auxiliary that was not said is left out, and shown on the next word", async () => {
    const scores = { heard: { "": -0.5 }, expected: { "": -4 } };
    expect(await draft("he is very sad", scores)).toBe("he very [?] [=? is very] sad");
  });

  test.each([
    ["hopped", ["hop"]],
    ["tries", ["try"]],
    ["making", ["make"]],
    ["giraffes", ["giraffe"]],
    ["tickled", ["tickl", "tickle"]],
    ["dog's", ["dog"]],
    ["fell", ["fall", "falled", "felled"]],
    ["has", ["have", ""]],
    ["the", [""]],
    ["his", []],
    ["let's", []],
  ])("%s may have been said as %j", (word, forms) => {
    expect(childFormsOf(word, (stem) => (["hop", "hope", "try", "hi", "make"].includes(stem) ? 1 : 2))).toEqual(forms);
  });
});

describe("the search", () => {
  /** `choices` gives the probabilities of the next tokens after each sequence. Token 0 ends it. */
  async function best(choices, boosted = []) {
    const pathOf = (node) => (node.position ? `${pathOf(node.parent)}${node.token}` : "");
    const predict = ({ node }) => ({
      candidates: Object.entries(choices[pathOf(node)] ?? { 0: 1 }).map(([token, share]) => ({
        token: Number(token),
        score: Math.log(share),
      })),
    });
    const tree = scriptedTree(predict);
    return (await search(tree, { opening: [9], end: 0, mostTokens: 20, boosted })).map(({ token }) => token);
  }

  test("gives up a likelier first token for a likelier whole", async () => {
    expect(await best({ "": { 1: 0.55, 2: 0.45 }, 1: { 3: 0.2, 4: 0.2 }, 2: { 5: 1 } })).toEqual([2, 5, 0]);
  });

  test("prefers a boosted name, but not the start of one", async () => {
    const choices = { "": { 1: 0.7, 2: 0.2 }, 2: { 3: 0.5, 4: 0.5 } };
    expect(await best(choices)).toEqual([1, 0]);
    expect(await best(choices, [[2, 4]])).toEqual([2, 4, 0]);
    expect(await best(choices, [[2, 8]])).toEqual([1, 0]);
  });
});

test("a word gives up the pause beside it, but not the short silence within it", () => {
  const samples = new Float32Array(32_000).fill(0.001);
  for (const [start, end] of [
    [0, 0.1],
    [1, 1.2],
    [1.3, 1.6],
  ])
    samples.fill(0.3, start * 16000, end * 16000);
  const { start, end } = withoutPauses(0, 84, loudFrames(samples));
  expect([start, end]).toEqual([expect.closeTo(1), expect.closeTo(1.7)]);
});

test("tokens are laid in order over every frame, whatever the attention", () => {
  const attention = fc.array(fc.float32Array({ minLength: 12, maxLength: 12, min: 0, max: 1, noNaN: true }), {
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(attention, (rows) => {
      const placings = alignTokens(
        rows.map((row) => [row]),
        12,
      );
      const frames = placings.flatMap(({ first, peak, last }) => [first, peak, last]);
      expect(frames).toEqual(frames.toSorted((a, b) => a - b));
      expect([placings.length, frames[0], frames.at(-1)]).toEqual([rows.length, 0, 11]);
    }),
  );
});

test("windows hold all the speech once, fit in thirty seconds, and know where it came from", async () => {
  const turns = fc.array(fc.tuple(fc.nat(40), fc.integer({ min: 2, max: 70 }), fc.nat(1)), { maxLength: 14 });
  const ramp = Float32Array.from({ length: 160 * 16000 }, (_, at) => 1 + at / 16000);
  const property = fc.asyncProperty(turns, async (tenths) => {
    let clock = 0;
    const speech = tenths.map(([pause, length, speaker]) => ({
      start: (clock += pause / 10),
      end: (clock += length / 10),
      speaker,
    }));
    const [plans, reader] = [planWindows(speech), new SoundReader(soundOf([ramp], 160_000))];
    expect(plans.flatMap((plan) => plan.speech)).toEqual(speech);
    for (const plan of plans) {
      const { samples, speech: placed } = await fillWindow(plan, reader);
      expect(samples.length).toBeLessThanOrEqual(30 * 16000);
      for (const [index, { start, shift }] of placed.entries()) {
        expect(start + shift).toBeCloseTo(plan.speech[index].start);
        expect(samples[Math.round((start + 0.1) * 16000)] - 1.1).toBeCloseTo(plan.speech[index].start);
      }
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

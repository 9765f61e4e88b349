import fc from "fast-check";
import { expect, test } from "vitest";
import { readWriting } from "../../src/formats/index.ts";
import { brief } from "./reading.ts";

test.each([
  ["No, it's mine!", "No separator:, it's mine terminator:!"],
  ["It fell. Did it?", "It fell punctuation:. Did it terminator:?"],
  ["It fell. and then", "It fell punctuation:. and then"],
  ['He said "go."', 'He said punctuation:" go terminator:. punctuation:"'],
  ["Mr. Fox came at 5:30 p.m. today", "Mr. Fox came at 5:30 p.m. today"],
  ["so did I.", "so did I terminator:."],
  ["the dogs' bowl is goin' 'cause you 've won", "the dogs' bowl is goin' 'cause you 've won"],
  ["say 'dogs' now", "say punctuation:' dogs punctuation:' now"],
  ["she’s got 1,000 ice-creams", "she’s got 1,000 ice-creams"],
  ["um the the dog", "um the the dog"],
  ["(um) the (big red) dog", "filler:um the big~ red~ dog"],
  ["(uh the, the) a dog", "filler:uh~ the~ separator:,~ the~ a dog"],
  ["a ba- ball -- gre* green", "a fragment:ba ball punctuation:-- fragment:gre green"],
  ["XXX it [inaudible] (unintelligible)", "unintelligible:xxx it unintelligible:xxx unintelligible:xxx"],
  ['a <laugh> <unk> <pause dur="short"/> b', 'a event:laugh unintelligible:xxx pause:<pause dur="short"/> b'],
  ["<so big>", "punctuation:< so big punctuation:>"],
  ["he . . . fell", "he punctuation:... fell"],
  ["no. [laughs]", "no terminator:. event:laughs"],
  ["(points to dog) *giggles* (pause) {nods}", "event:points to dog event:giggles pause:(pause) event:nods"],
  ["(be)cause of the dog(s)", "because of the dog"],
  ["this big (holds arms out) ok", "this big event:holds arms out ok"],
  ["he (runs to) runs off (and he)", "he runs~ to~ runs off and~ he~"],
  ["a wabbit (rabbit). (3)", "a wabbit terminator:. event:3"],
  ["doggie go = 2", "doggie go event:= 2"],
  ["00:01:20 it fell 0:25", "event:00:01:20 it fell event:0:25"],
  ["b-b-but I-I re-read yo-yo", "fragment:b fragment:b but fragment:I I re-read yo-yo"],
  ["can`t don´t won‘t", "can't don't won't"],
  ["X it ??? and the letter X", "unintelligible:xxx it unintelligible:xxx and the letter X"],
  ["hhh stu::ff", "event:hhh stuff"],
  ["night+night W X Y", "night+night W X Y"],
  ["(dogs are) cats", "dogs~ are~ cats"],
  ["a (b", "a punctuation:( b"],
  ["I want ___ and *** or ???", "I want unintelligible:xxx and unintelligible:xxx or unintelligible:xxx"],
  ["NR", "event:NR"],
  ["he (is) running to (the) park", "he omission:is running to omission:the park"],
  ["he (is) was in (the) a box", "he is~ was in the~ a box"],
  ["runnin(g) ye(s) he('s) go/ing w/ me", "running yes he omission:is going with me"],
  ["a wed /wɛd/ one and the /gʌk/", "a wed event:/wɛd/ one and the unintelligible:yyy"],
  ["a dea /deer/ and the /ball/", "a dea event:/deer/ and the unintelligible:yyy"],
  ["I want juice - 3", "I want juice event:- 3"],
  ["Sure. (He turns to his mother)", "Sure terminator:. event:He turns to his mother"],
  ["he goed* to him* house", "he goed to him house"],
  ["he *is going *to school", "he omission:is going omission:to school"],
  ["two dog-s walk+ed to the co-op", "two dogs walked to the co-op"],
  ["I want UI and a (hen?)", "I want unintelligible:xxx and a unintelligible:xxx"],
  ["more juice x3", "more juice event:x3"],
  ["my birthday is on 3/14", "my birthday is on 3/14"],
  ["she is a co-ed", "she is a co-ed"],
  ["it falled (fell) down", "it falled event:fell down"],
  ["well...", "well terminator:..."],
])("%s", (text, expected) => expect(brief(readWriting(text))).toBe(expected));

const wordsIn = (text) => readWriting(text).tokens.filter(({ kind, retrace }) => kind === "word" && !retrace);

test.each([
  ["a wabbit (rabbit) ran", ["a", "rabbit", "ran"]],
  ["he's wunning [running]", ["he's", "running"]],
  ["the /tʌp/ (cup) fell", ["the", "cup", "fell"]],
  ["want da (the) ball", ["want", "the", "ball"]],
  ["he walk (walked)", ["he", "walk"]],
  ["it falled (fell)", ["it", "falled"]],
  ["he run (ran)", ["he", "run"]],
  ["the cat (hat) hat", ["the", "cat", "hat"]],
])("a gloss gives the word meant, and a correction earns nothing: %s", (text, expected) => {
  expect(wordsIn(text).flatMap(({ text: said, replacement }) => replacement ?? said)).toEqual(expected);
});

test("an ending in parentheses was not said", () => {
  expect(wordsIn("walk(ed) stop(ped) hen*s").map(({ text, codes }) => `${text} ${codes}`)).toEqual([
    "walk * 0ed",
    "stop * 0ed",
    "hen * 0s",
  ]);
});

test("an imitation is coded as one", () => expect(readWriting("hen run (imitated)").postcodes).toEqual(["imit"]));

test("tokens are in order, never overlap, and cover every letter and digit", () => {
  const pieces = fc.constantFrom(..."ab s1é .,?'’\"-*()[]{}:/x😀", "Mr.", "in", "www.", "(ed)", "__");
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      let uncovered = "";
      let at = 0;
      for (const { start, end } of readWriting(text).tokens) {
        expect(start).toBeGreaterThanOrEqual(at);
        uncovered += text.slice(at, start);
        at = end;
      }
      expect(uncovered + text.slice(at)).not.toMatch(/[\p{L}\p{N}]/u);
    }),
    { numRuns: 1000 },
  );
});

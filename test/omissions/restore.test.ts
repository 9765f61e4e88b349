import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTranscript, writeTranscript } from "../../src/formats/registry.ts";
import { findOmissions, markedOmissions } from "../../src/omissions/index.ts";
import { wholeSentences } from "../../src/omissions/spelled-out.ts";
import { restoreTranscript } from "../../src/pipeline/restore.ts";
import { chat } from "../command.ts";
import { model, network, parsed } from "./network.ts";

const restore = async (content, format, rule) =>
  restoreTranscript(await readTranscript(content, { format }), network, model, { rule });

const restoredChat = async (source, rule) => writeTranscript(await restore(source, "chat", rule), "chat");

const restoredLine = async (line, rule) => (await restore(chat(`*CHI:\t${line}`), "chat", rule)).utterances[0].text;

const restoredText = async (content, format = "text") =>
  writeTranscript(wholeSentences(await restore(content, format)), "text");

const withoutMarks = (line) => line.replace(/\b0\w+ /g, "");

describe("the default rule", () => {
  test.each([
    "0are you talking to me ?",
    "where 0is she hiding ?",
    "they 0have been waiting .",
    "that 0is mine .",
    "I 0am making a tower .",
    "he 0has got a hat .",
    "Tom 0has done it all .",
    "0have you been working ?",
    "the dogs 0are barking .",
    "the birds 0are singing .",
    "the little girl 0is crying .",
    "where 0are my shoes ?",
    "what 0is that ?",
    "we 0are not going home .",
    "she 0is gonna win .",
    "Mummy and Daddy 0are sleeping .",
    "he 0was sleeping yesterday .",
    "they 0were playing outside when I saw them .",
    "0are 0you going to bed now ?",
    "0he 0is going to bed , is he ?",
    "there 0are two fish .",
    "there 0is a giraffe and a lion .",
  ])("%s", async (line) => {
    expect(await restoredLine(withoutMarks(line))).toBe(line);
  });

  test.each([
    "I like swimming .",
    "stop shouting .",
    "I saw you running .",
    "thanks for coming .",
    "swimming .",
    "the red one .",
    "in the garden .",
    "yes I am .",
    "you like it ?",
    "she finished her dinner .",
    "are you talking to me ?",
    "it stopped .",
    "I got it from Granny .",
    "I'm tired of you complaining .",
    "with him working nights , it's hard .",
    "the girl wearing the hat is my sister .",
    "was the bus the first one ?",
    "you silly boy .",
    "you too .",
    "I better not .",
    "what for ?",
    "you what ?",
    "what a surprise .",
    "this morning .",
  ])("leaves alone: %s", async (line) => {
    expect(await restoredLine(line)).toBe(line);
  });

  test("a clause gets one auxiliary", async () => {
    expect((await restoredLine("the baby sleeping ?")).match(/0is/g)).toHaveLength(1);
  });

  test("a child who omits verbs by habit gets likelier marks, but still one to a clause", async () => {
    const habit = ["that mine .", "he running .", "it broken .", "she sleeping .", "they outside .", "I going ."];
    const lastOf = async (...lines) =>
      (await restore(chat(...lines.map((line) => `*CHI:\t${line}`)), "chat")).utterances.at(-1).text;
    expect(await lastOf("the water boiling ?")).toBe("the water boiling ?");
    expect((await lastOf(...habit, "the water boiling ?")).match(/0is/g)).toHaveLength(1);
  });

  test("tells an auxiliary from a copula", async () => {
    const found = await findOmissions(await parsed("That mine.\nShe eating it."), model);
    expect(found).toMatchObject([[{ kind: "copula", position: 1 }], [{ kind: "auxiliary", position: 1 }]]);
  });

  test("leaves the simple past of a story alone", async () => {
    const story = "He got mad.\nThe ball fell in the pool.\nShe jumped in.\nShe got the ball.\nIt floated away.\n";
    expect(await restoredText(story)).toBe(story);
  });

  test("takes its tense from a story or a question", async () => {
    expect(await restoredText("We went to the park.\nWe saw a dog.\nHe chasing a ball.")).toContain("He was chasing");
    expect(await restoredText("A: What were they doing?\nB: They playing outside.")).toContain("They were playing");
  });
});

describe("adults", () => {
  const mothers = async (...lines) =>
    (await restore(chat(...lines.map((line) => `*MOT:\t${line}`)), "chat")).utterances.map(({ text }) => text);

  test.each(["what 0are you doing ?", "they 0have been waiting .", "0are 0you going to bed now ?"])(
    "%s",
    async (line) => {
      expect(await mothers(withoutMarks(line))).toEqual([line]);
    },
  );

  test("their fragments, formulas and simple pasts are left alone", async () => {
    const lines = ["that one there .", "the little light on .", "I got her two books .", "what the chocolates ?"];
    expect(await mothers(...lines)).toEqual(lines);
  });

  test("formulas are left alone when nobody knows who speaks", async () => {
    const talk = "Thanks a million.\nThis Friday.\nYou what love?\nCheers Anna, bye.\nIt just,\n";
    expect(await restoredText(talk)).toBe(talk);
  });

  test("one who omits the copula by habit has it restored", async () => {
    const lines = [
      "that 0is mine .",
      "she 0is a nurse .",
      "he 0is happy .",
      "they 0are outside .",
      "it 0is broken .",
      "that 0is my car .",
    ];
    expect(await mothers(...lines.map(withoutMarks))).toEqual(lines);
  });
});

describe("the paper's rule", () => {
  test.each([
    "0I 0am going to town in a minute .",
    "0are 0you going to town ?",
    "0have 0you been coming here long ?",
    "0I 0am not going to town .",
    "you talking to me ?",
    "going to town yesterday .",
    "thanks for coming .",
    "sorry for shouting .",
    "stop shouting .",
    "I like swimming .",
    "that mine .",
  ])("%s", async (line) => {
    expect(await restoredLine(withoutMarks(line), "paper")).toBe(line);
  });

  test("waits for the grammar to fail", async () => {
    const transcript = await parsed("Leaving now.");
    const found = async (hasTree) => {
      const grammar = { parse: async () => [{ scheme: "gr", words: [], hasTree }] };
      return (await findOmissions(transcript, model, "paper", grammar))[0].map(({ word }) => word);
    };
    expect(await found(false)).toEqual(["I", "am"]);
    expect(await found(true)).toEqual([]);
  });
});

describe("CHAT", () => {
  test.each(["that [* 0is] mine .", "you 0are [*] talking to me ?", "he 0aux sleeping .", "that xxx mine ."])(
    "adds nothing to: %s",
    async (line) => {
      expect(await restoredLine(line)).toBe(line);
    },
  );

  test.each([
    ["<that my> [/] that my book .", "<that my> [/] that 0is my book ."],
    ["that <my big> [/] my big book .", "that 0is <my big> [/] my big book ."],
    ["that [!] <my book> [>] . \x151_2\x15", "that [!] 0is <my book> [>] . \x151_2\x15"],
    ["+< &-um you talking to me ?", "+< &-um 0are you talking to me ?"],
    ["she eating 0a cake .", "she 0is eating 0a cake ."],
  ])("puts the mark among the codes of: %s", async (line, expected) => {
    expect(await restoredLine(line)).toBe(expected);
  });

  test("changes only the main tier, and adds a tier that says whose mark it is", async () => {
    const tiers = ["%mor:\tpron|she verb|eat noun|cake .", "%gra:\t1|2|NSUBJ 2|0|ROOT 3|2|OBJ 4|2|PUNCT"];
    const written = await restoredChat(chat("*CHI:\tshe eating 0the cake .", ...tiers));
    const ours = "%xomit:\tUtterly (format 1) found omitted: is (auxiliary, before word 2, p=P)";
    expect(written.replace(/p=[\d.]+/, "p=P")).toBe(chat("*CHI:\tshe 0is eating 0the cake .", ...tiers, ours));

    const [utterance] = (await readTranscript(written, { format: "chat" })).utterances;
    expect(markedOmissions(utterance)).toEqual([
      { word: "is", token: 1, by: "utterly", kind: "auxiliary", probability: expect.any(Number) },
      { word: "the", token: 3, by: "transcriber" },
    ]);
  });

  test("any talk loses nothing, and a second run adds nothing", async () => {
    const elements =
      "you|she|that|going|mine|where|been|it's|not|,|&-um|xxx|0the|[* 0is]|<my dog> [/]|gonna [: going to]";
    const line = fc.array(fc.constantFrom(...elements.split("|")), { minLength: 1, maxLength: 7 });
    const rule = fc.constantFrom("default", "paper");
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 8 }), rule, async (lines, own) => {
        const source = chat(...lines.map((words, index) => `*CHI:\t${words.join(" ")} ${index % 2 ? "?" : "."}`));
        const once = await restoredChat(source, own);
        expect(once.replace(/^%xomit.*\n/gm, "").replace(/\b0(?!the|is\])[a-z]+ /gi, "")).toBe(source);
        expect(await restoredChat(once, own)).toBe(once);
      }),
      { numRuns: 30 },
    );
  });
});

describe("text", () => {
  test("moves the capital, and keeps the rest as it was typed", async () => {
    expect(await restoredText("Ann: You talking to me?\nBob: Well,  that my book!")).toBe(
      "Ann: Are you talking to me?\nBob: Well, that is my book!\n",
    );
  });

  test("matches a line of capitals", async () => {
    expect(await restoredText("WHAT YOU DOING?")).toBe("WHAT ARE YOU DOING?\n");
  });

  test("gives whole sentences for CHAT, with the transcriber's words too", async () => {
    expect(await restoredText(chat("*CHI:\t&-um she [/] she eating 0a cake ."), "chat")).toBe(
      "CHI: she is eating a cake.\n",
    );
  });

  test("becomes marks in CHAT", async () => {
    expect(await writeTranscript(await restore("Ann: That mine.", "text"), "chat")).toMatch(
      /\tThat 0is mine \.\n%xomit:/,
    );
  });
});

test.each([
  ["We went to the shop. You talking to me?", "We went to the shop. Are you talking to me?"],
  ["You coming? I am.", "Are you coming? I am."],
  ["“Where she hiding?” he said.", "“Where is she hiding?” he said."],
  ['It rained. He stopped. "They not coming."', 'It rained. He stopped. "They are not coming."'],
  ["Hello. Going to bed now?", "Hello. Are you going to bed now?"],
])("each sentence of a line is restored by itself: %s", async (said, whole) => {
  expect(await restoredText(said)).toBe(`${whole}\n`);
});

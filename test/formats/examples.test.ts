import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeTranscript } from "../../src/formats/index.ts";
import { isWord } from "../../src/transcript/words.ts";
import { example } from "../command.ts";
import { brief, docx, paragraph, read, target } from "./reading.ts";

const textOf = (name) => readFileSync(example(name), "utf8");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const curly = (text) => text.replaceAll("'", "’");

function gist({ format, participants, utterances, diagnostics }) {
  const said = utterances.map((utterance) => `${utterance.speaker} ${brief(utterance).replaceAll("’", "'")}`);
  return { format, participants, said, diagnostics };
}

describe.each(["child.cha", "story.cha", "story.slt", "story.txt", "conversation.csv"])("%s", (name) => {
  test.each([
    ["with CRLF and a byte-order mark", name, (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["with CR line ends", name, (text) => Buffer.from(text.replaceAll("\n", "\r"))],
    ["as UTF-16", name, utf16],
    ["as UTF-16, big end first", name, (text) => utf16(text).swap16()],
    ["as Windows-1252 with curly apostrophes", name, (text) => Buffer.from(text.replaceAll("'", "\x92"), "latin1")],
    ["double-spaced", name, (text) => text.replaceAll("\n", " \n\n")],
    ["in capitals of its name", name.toUpperCase(), (text) => text],
    ["as .txt", "saved.txt", (text) => text],
    ["with no name", "stdin", (text) => Buffer.from(text)],
    ...(name.endsWith(".csv")
      ? []
      : [["in Word", "saved.docx", (text) => docx(...curly(text).split("\n").map(paragraph))]]),
  ])("reads the same %s", async (_, savedAs, save) => {
    const clean = gist(await read(name, textOf(name)));
    expect(clean.diagnostics).toEqual([]);
    expect(gist(await read(savedAs, save(textOf(name))))).toEqual(clean);
  });

  test("loses nothing in JSON", async () => {
    const transcript = await read(name, textOf(name));
    const back = await read("a.json", await writeTranscript(transcript, "json"));
    expect({ ...back, name }).toEqual(transcript);
  });
});

test.each([
  ["a.txt", "```\n\x1b[32mC: cafe\u0301\x1b[0m\n```"],
  ["a.csv", "```csv\nspeaker,text\nC,cafe\u0301\n```\n"],
  ["a.cha", "*C:\tcafe\u0301"],
])("%s is read past fences, colours and loose accents", async (name, content) => {
  expect(gist(await read(name, content)).said).toEqual(["C caf\u00e9"]);
});

test("the story has the same child, age and words as CHAT, SALT and text", async () => {
  const samples = await Promise.all(
    ["story.cha", "story.slt", "story.txt"].map(async (name) => {
      const transcript = await read(name, textOf(name));
      const { code, ageMonths } = target(transcript);
      const own = transcript.utterances.filter(({ speaker }) => speaker === code);
      return { ageMonths, words: own.map(({ tokens }) => tokens.filter(isWord).map(({ text }) => text.toLowerCase())) };
    }),
  );
  expect(samples[0].ageMonths).toBe(74);
  expect(samples[0].words).toHaveLength(57);
  expect(samples.slice(1)).toEqual([samples[0], samples[0]]);
});

test.each([
  ["conllu", "# a\n1\thi\t_\t_\t_\t_\t_\t_\t_\t_\n"],
  ["srt", "1\n00:00:01,000 --> 00:00:02,000\nhi\n"],
  ["vtt", "WEBVTT\n"],
  ["whisper", '{"text": "hi"}'],
  ["bnc", "<?xml version='1.0'?><bncDoc/>"],
  ["chat", "*CHI:\thi .\n"],
  ["salt", "C: he jump/ed.\n"],
  ["text", "C: he jumped and/or fell.\n$5 is a lot\n"],
  ["text", "I like the dog/s joke\nwe all do\n"],
  ["text", ""],
])("standard input is recognised as %s", async (format, content) => {
  expect((await read("stdin", content)).format).toBe(format);
});

test.each([
  ["a.pdf", "%PDF-1.7"],
  ["a.xlsx", "PK"],
  ["a.txt", "{\\rtf1 hi}"],
  ["a.srt", "hi"],
  ["a.slt", "nothing here"],
  ["a.conllu", "nothing here"],
])("%s holding %j is refused", (name, content) =>
  expect(read(name, content)).rejects.toMatchObject({ name: "InputError" }),
);

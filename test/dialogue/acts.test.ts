import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ACT_NAMES,
  ACT_SCHEMES,
  createActLabeller,
  expertiseOf,
  groupIntentions,
  intentionsOf,
} from "../../src/dialogue/index.ts";
import { readTranscript, writeTranscript } from "../../src/formats/registry.ts";
import { readBundledModel } from "../../src/node/models.ts";
import { actWarnings, labelActs, withActTiers } from "../../src/pipeline/acts.ts";
import { chat } from "../command.ts";

const labeller = createActLabeller(readBundledModel);
const label = async (content, name, options) => labelActs(await readTranscript(content, { name }), labeller, options);
const actsOf = ({ utterances }) => utterances.map(({ act }) => act);

describe("labelling", () => {
  test("adults get damsl, where the same word is an answer or a backchannel by its neighbours", async () => {
    const lines = [
      "A: Do you have any pets?",
      "B: Yeah.",
      "B: We have two dogs at home,",
      "A: Yeah.",
      "B: and we got them last year.",
      "A: What are their names?",
    ];
    const dialogue = await label(lines.join("\n"), "call.txt");
    expect(dialogue.scheme).toBe("damsl");
    expect(actsOf(dialogue)).toEqual(["qy", "ny", "sd", "b", "sd", "qw"]);
  });

  const TURNS =
    "A: I went to the shop today. Do you know why it was shut?\nB: No. They have moved to the other side of town.";

  test("each sentence of a typed turn gets an act, and the turn keeps one row", async () => {
    const dialogue = await label(TURNS, "call.txt");
    expect(actsOf(dialogue)).toEqual(["qy", "sd"]);
    expect(intentionsOf(dialogue)).toEqual(["sd", "qy", "nn", "sd"]);
  });

  test("so it does after conversion to CHAT, where a second run replaces the tier", async () => {
    let text = await writeTranscript(await readTranscript(TURNS, { name: "call.txt" }), "chat");
    for (let run = 0; run < 2; run++) {
      const transcript = await readTranscript(text.replace("$qy", "$qw"), { name: "call.cha" });
      text = await writeTranscript(withActTiers(transcript, await labelActs(transcript, labeller)), "chat");
    }
    expect(text.replace(/ [01]\.\d\d/g, "").match(/%xdamsl:.*/g)).toEqual(["%xdamsl:\t$sd $qy", "%xdamsl:\t$nn $sd"]);
  });

  test("a question needs no question mark, even where only one side of a call was kept", async () => {
    const lines = [
      "i want a cheap restaurant",
      "what is the address",
      "what is the phone number",
      "thank you good bye",
    ];
    expect(actsOf(await label(lines.join("\n"), "call.txt")).slice(1, 3)).toEqual(["qw", "qw"]);
  });

  test("a child makes it inca", async () => {
    const dialogue = await label(
      chat("*MOT:\twhat's that ?", "*CHI:\ta dog .", "*MOT:\tput it in the box ."),
      "play.cha",
    );
    expect(dialogue.scheme).toBe("inca");
    expect(actsOf(dialogue)).toEqual(["QN", "SA", "RP"]);
  });

  test("a user and a helper make it help, with topics and expertise", async () => {
    const lines = [
      "User: How do I mount a disk?",
      "Helper: You can use the mount command.",
      "User: What do you mean?",
      "Helper: It attaches the disk to a folder.",
      "User: How do I send mail?",
      "User: Thanks.",
    ];
    const dialogue = await label(lines.join("\n"), "desk.txt");
    expect(actsOf(dialogue)).toEqual(["information", "answer", "explanation", "answer", "information", "none"]);
    const [{ topics }] = expertiseOf(dialogue, "user");
    expect(topics.map(({ topic, intentions }) => [topic, intentions])).toEqual([
      ["mount disk", 2],
      ["send mail", 1],
    ]);
  });

  test("a foreign utterance keeps its row, and gets no act", async () => {
    const dialogue = await label(chat("*MOT:\t[- spa] dónde está ?", "*MOT:\twhere is it ?"), "two.cha");
    expect(actsOf(dialogue)).toEqual([undefined, "QN"]);
  });

  test("a silent action gets no inca act, and does not part a question from its answer", async () => {
    const dialogue = await label(chat("*MOT:\twhat's that ?", "*CHI:\t0 [=! points] .", "*CHI:\ta dog ."), "a.cha");
    expect(actsOf(dialogue)).toEqual(["QN", undefined, "SA"]);
    expect(intentionsOf(dialogue)).toEqual(["QN", "SA"]);
  });

  test("a dialogue that is read in stretches has no seam", async () => {
    const acts = actsOf(await label("A: Do you like it?\nB: Yes.\n".repeat(2520), "long.txt"));
    expect(acts).toHaveLength(5040);
    expect(acts.slice(1980, 2020)).toEqual(acts.slice(100, 140));
  });

  test("any words get one of the scheme's acts, and a probability", async () => {
    const line = fc.array(fc.constantFrom("yes", "constructor", "what", "is", "?", "zorp", "[laughs]", "12"), {
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(line, { minLength: 1 }), fc.constantFrom(...ACT_SCHEMES), async (lines, scheme) => {
        const { utterances } = await label(lines.map((words) => `A: ${words.join(" ")}`).join("\n"), "any.txt", {
          scheme,
        });
        for (const { act, confidence } of utterances.filter(({ silent }) => !silent || scheme !== "inca")) {
          expect(ACT_NAMES[scheme].has(act)).toBe(true);
          expect(confidence > 0 && confidence <= 1).toBe(true);
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe("people's codes", () => {
  const coded = chat(
    "*MOT:\twhat's that ?",
    "%spa:\t$DJF:EI:IN $DJF:QN",
    "*CHI:\ta dog .",
    "%act:\tno movement",
    "*MOT:\tyes .",
    "%xspa:\tmy own note",
  );

  test("stand in for predictions on request", async () => {
    expect(actsOf(await label(coded, "a.cha", { codes: "human" }))).toEqual(["EI", undefined, undefined]);
    const { utterances } = await label(coded, "a.cha", { codes: "both" });
    expect(utterances.map(({ source }) => source)).toEqual(["human", "model", "model"]);
  });

  test("come from a table's act column too", async () => {
    const table = "speaker,text,act\nA,Hello there.,fp\nB,You do?,qy^d\n";
    expect(actsOf(await label(table, "a.csv", { codes: "human" }))).toEqual(["fp", "qy^d"]);
  });

  test("of another scheme are not taken for this one's, and are reported", async () => {
    const transcript = await readTranscript(chat("*MOT:\tyes .", "%spa:\t$DJF:AA"), { name: "a.cha" });
    const options = { scheme: "damsl", codes: "human" };
    const dialogue = await labelActs(transcript, labeller, options);
    expect(actsOf(dialogue)).toEqual([undefined]);
    expect(actWarnings(transcript, dialogue, options)).toMatchObject([{ cause: expect.stringContaining("$DJF:AA") }]);
  });

  test("are never overwritten in CHAT, however often it is labelled", async () => {
    async function relabel(text) {
      const transcript = await readTranscript(text, { name: "a.cha" });
      return writeTranscript(withActTiers(transcript, await labelActs(transcript, labeller)), "chat");
    }
    const once = await relabel(coded);
    expect(once.match(/^%xspa:\t\$[A-Z]{2} [01]\.\d\d$/gm)).toHaveLength(2);
    expect(once.replace(/^%xspa:\t\$.*\n/gm, "")).toBe(coded);
    expect(await relabel(once)).toBe(once);
  });
});

test("dialogues are grouped by speaker, folder or a detail of the child", () => {
  const dialogue = (name, group) => ({
    name,
    participants: [{ code: "MOT" }, { code: "CHI", details: { group } }],
    utterances: [
      { speaker: "MOT", act: "QN" },
      { speaker: "CHI", act: "SA" },
      { speaker: "MOT", act: "AP" },
    ],
  });
  const dialogues = [dialogue("x/1.cha", "TD"), dialogue("x/2.cha", "SLI"), dialogue("y/3.cha", "td")];
  const sizes = (by) => groupIntentions(dialogues, { by }).map(({ name, sequences }) => [name, sequences.length]);
  expect(sizes("folder")).toEqual([
    ["x", 2],
    ["y", 1],
  ]);
  expect(sizes("group")).toEqual([
    ["TD", 2],
    ["SLI", 1],
  ]);
  expect(groupIntentions(dialogues, { by: "group", speaker: "mot" })[1]).toEqual({
    name: "SLI",
    sequences: [["QN", "AP"]],
  });
  expect(groupIntentions(dialogues.slice(0, 1), { by: "speaker" })).toEqual([
    { name: "MOT", sequences: [["QN", "AP"]] },
    { name: "CHI", sequences: [["SA"]] },
  ]);
});

test("grouping by speaker counts each utterance once, however the speaker's code is capitalised", () => {
  const said = (speaker, act) => ({ line: 1, speaker, text: "", act });
  const utterances = [said("Ann", "qy"), said("Bo", "ny"), said("ANN", "b")];
  expect(groupIntentions([{ name: "a", scheme: "damsl", participants: [], utterances }], { by: "speaker" })).toEqual([
    { name: "Ann", sequences: [["qy", "b"]] },
    { name: "Bo", sequences: [["ny"]] },
  ]);
});

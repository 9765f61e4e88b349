import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTranscript } from "../../src/formats/index.ts";
import { isWord } from "../../src/transcript/words.ts";
import { questions, read, scored, turns } from "./reading.ts";

const typed = (text, layout) => readTranscript(text, { name: "a.txt", layout });
const wordsOf = ({ tokens }) =>
  tokens
    .filter(isWord)
    .map(({ text }) => text)
    .join(" ");
const lastWords = ({ utterances }) => wordsOf(utterances.at(-1));
const OPENING = "Name: Tam Roe\nAge: 4;2\n\nSLP: What did the hen do?\nT: ";

describe("a typist's remark on the child's line, with no brackets", () => {
  it.each([
    ["She ran. Points to the barn.", "She ran"],
    ["She ran. Child walks to the door.", "She ran"],
    ["She runned -> ran", "She runned"],
    ["She runned. *ran", "She runned"],
    ["shrugs", ""],
  ])("is left out of %j", async (line, said) => {
    const transcript = await typed(OPENING + line);
    expect([questions(transcript), lastWords(transcript)]).toEqual([[], said]);
    expect(lastWords(await typed(OPENING + line, { "remarks:plain": "talk" }))).not.toBe(said);
  });

  it.each([
    ["She ran. Tam looked over at the window.", "She ran"],
    ["She ran <yeah> to the barn.", "She ran to the barn"],
    ["She ran - said very softly", "She ran"],
    ["Her ran. Wrong pronoun here.", "Her ran"],
    ["Her ran. PRO", "Her ran"],
    ["She ran. (2) Here she is tired.", "She ran"],
    ["She wan / She ran", "She wan"],
    ["She ran. Nods. She hid.", "She ran"],
  ])("is asked about in %j", async (line, said) => {
    expect(questions(await typed(OPENING + line))).toEqual(["remarks:unclear"]);
    const answered = await typed(OPENING + line, { "remarks:unclear": "note" });
    expect([questions(answered), lastWords(answered)]).toEqual([[], said]);
    expect(questions(await typed(OPENING + line, { "remarks:unclear": "talk" }))).toEqual([]);
  });

  it.each([
    "She points to the barn. The child laughs.",
    "She woke up. Looks in the jar. Looks at the dog.",
    "Tam did it. Tam wants my big red hen.",
    "She was - she was sleeping. NO",
    "She ran (points to the barn) and hid.",
  ])("is not found in %j", async (line) => {
    const transcript = await typed(OPENING + line);
    expect([questions(transcript), transcript.utterances.at(-1).text]).toEqual([[], line]);
  });

  it("may say what she did, unless she is telling a story", async () => {
    const remark = "My big hen. She laughed and stood up.";
    expect(questions(await typed(`${OPENING}I got it.\nT: ${remark}`))).toEqual(["remarks:unclear"]);
    expect(questions(await typed(`${OPENING}I like her.\nT: She laughed.`))).toEqual([]);
    for (const said of ["She picked up the spade and dig a hole.", "He sat down.", "He laughed at me."])
      expect(questions(await typed(`${OPENING}I got it.\nT: ${said}`))).toEqual([]);
    expect(questions(await typed(`${OPENING}The girl fell.\nT: And then she saw it.\nT: ${remark}`))).toEqual([]);
  });

  it("is all that stands outside the quotation marks of an observer's record", async () => {
    const record = 'Notes on Tam (3;4)\nTam said "More hens."\nLater she told a friend, "That mine."\n"All gone"';
    expect(questions(await typed(record))).toEqual(["remarks:unclear"]);
    const { utterances } = await typed(record, { "remarks:unclear": "note" });
    expect(utterances.map(wordsOf)).toEqual(["More hens", "That mine", "All gone"]);
  });

  it("stays in the utterance's text, whatever else is on the line", async () => {
    const piece = fc.constantFrom("She ran.", "nods", "-> ran", "(um)", "[sic]", "- smiling", '"no"', "*", "= 3", "[");
    const letters = (text) => text.replace(/\P{L}/gu, "");
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 5 }), async (pieces) => {
        const line = ["Hen", ...pieces].join(" ");
        const { utterances } = await typed(OPENING + line, { "remarks:unclear": "note" });
        expect(letters(utterances.at(-1).text)).toBe(letters(line));
      }),
    );
  });
});

describe("a dialogue with no labels", () => {
  const DIALOGUE = ["Adult|What did the hen do?", "Child|She ran.", "Child|I got her.", "Adult|Why did she run?"];
  const ENDING = "Child|She was sad.";
  const said = [...DIALOGUE, ENDING].map((turn) => turn.split("|")[1]);

  it.each([
    ["a.txt", said.join("\n")],
    ["a.csv", ["text,notes", ...said.map((text) => `${text},`)].join("\n")],
    ["a.json", JSON.stringify({ results: said.map((transcript) => ({ alternatives: [{ transcript }] })) })],
    ["a.srt", said.map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${text}\n`).join("\n")],
  ])("is asked about in %s, and then has two speakers", async (name, text) => {
    expect(questions(await read(name, text))).toEqual(["turns"]);
    const answered = await readTranscript(text, { name, layout: { turns: "answers" } });
    expect([turns(answered), scored(answered), questions(answered)]).toEqual([[...DIALOGUE, ENDING], "Child", []]);
    expect(questions(await readTranscript(text, { name, layout: { turns: "same" } }))).toEqual([]);
  });

  it.each([
    ["says okay a lot", "Okay.\nMy hen.\nAlright.\nShe ran.\nUh-huh.\nGood.\nOkay.\nIn there."],
    ["asks now and then", "My hen.\nShe ran.\nWhere did she go?\nIn there.\nI got her.\nWhat's that?\nMine."],
    ["calls in a story", "He woke up.\nWhere are you, hen?\nHe looked.\nWhere are you?\nShe was gone.\nHe cried."],
    ["brings on her news", "I have a hen.\nDo you know what she did?\nShe ran.\nCan you believe it?\nI got her."],
  ])("is not a child alone who %s", async (_, text) => {
    const transcript = await typed(text);
    expect([questions(transcript), turns(transcript)]).toEqual([[], text.split("\n").map((line) => `|${line}`)]);
  });

  it("shows in an adult's echoes and in replies of yes and no", async () => {
    const text =
      "a hen\na hen?\nyeah\nshe ran\nshe ran?\nyes\nwas she your hen?\nno\nmy pig\nwhat did the pig do?\nsleep";
    expect(questions(await typed(text))).toEqual(["turns"]);
  });

  it.each([
    [
      "tags and short answers",
      "That's a big one, isn't it?\nBig.\nYou put it on top.\nTop.\nIs that the blue one?\nBlue.",
    ],
    ["questions with no marks", "what did you make\na tower\nwhere do you keep it\nmy room\ndo you like it\nyeah"],
  ])("shows in an adult's %s", async (_, text) => {
    expect(questions(await typed(text))).toEqual(["turns"]);
  });

  it("may have each answer on its question's line", async () => {
    const text = "How old are you? Four.\nWhat do you like? Hens. And pigs.";
    expect(questions(await typed(text))).toEqual(["turns"]);
    expect(turns(await typed(text, { turns: "answers" }))).toEqual([
      "Adult|How old are you?",
      "Child|Four.",
      "Adult|What do you like?",
      "Child|Hens. And pigs.",
    ]);
  });

  it("may show the adult by capitals alone", async () => {
    const text = "WHAT IS IT?\na hen\nher red\nWHO FED HER?\nme\nI LIKE HER.\nme too\nWHERE IS SHE?\nin there";
    expect(questions(await typed(text))).toEqual(["turns"]);
    const { utterances } = await typed(text, { turns: "answers" });
    expect(utterances.map(({ speaker }) => speaker[0]).join("")).toBe("ACCACACAC");
  });

  it("is not one whose adult is in parentheses, which are then no mazes", async () => {
    const transcript = await typed(
      "(What did you see?)\na hen\n(Where did she go?) in there\n(Tell me more.)\nshe hid",
    );
    expect(questions(transcript)).toEqual([]);
    expect(transcript.utterances.flatMap(({ tokens }) => tokens).some(({ retrace }) => retrace)).toBe(false);
  });

  it("is not a toddler who asks where things are", async () => {
    expect(questions(await typed("where hen go?\nin there\nwhat's that?\nmy pig\nmore pig"))).toEqual([]);
  });
});

describe("labels and margins", () => {
  it.each([
    ["Jo Roe [00:00:01] Go on.\nTam Poe [00:00:04] It fell.", ["Jo Roe|Go on.", "Tam Poe|It fell."]],
    ["Line 1 T: Go on.\nLine 2 S: It fell.\nLine 3 T: Oh.", ["T|Go on.", "S|It fell.", "T|Oh."]],
    ["p.1 The hen ran.\np.2 She hid.\np.4 We won.", ["|The hen ran.", "|She hid.", "|We won."]],
    ["Page 1: The hen ran.\nPage 2: She hid.", ["|The hen ran.", "|She hid."]],
    ["Age: 4;0\nName: Tam\nUtterance 1: hen go\nUtterance 2: my hen", ["|hen go", "|my hen"]],
    ['"want hen" "my hen"', ['|"want hen"', '|"my hen"']],
    ["M: Look.\n2: Hens?\nM: Yes.\n2: Oh.", ["M|Look.", "2|Hens?", "M|Yes.", "2|Oh."]],
    [
      "SLP: Who?\nTam: Me.SLP: Why?\nTam: Fun. SLP (smiling): Oh.",
      ["SLP|Who?", "Tam|Me.", "SLP|Why?", "Tam|Fun.", "SLP|Oh."],
    ],
    ["Age: 5;0\nThe hen ran. She hid. SLP: And then?", ["|The hen ran. She hid.", "SLP|And then?"]],
    ["SLP:\tgo on\nTam:\then ran\n\tshe hid\nSLP:\toh", ["SLP|go on", "Tam|hen ran", "Tam|she hid", "SLP|oh"]],
    ["want hen / my hen / go fast", ["|want hen", "|my hen", "|go fast"]],
    [
      "A task with cups AUNT: Same? CHILD: No. AUNT: Why? AUNT: Well?",
      ["AUNT|Same?", "CHILD|No.", "AUNT|Why?", "AUNT|Well?"],
    ],
    [
      "Ms. Roe: Go on.\nTam: It fell.\nTam It broke.\nMs Roe: Oh.",
      ["Ms. Roe|Go on.", "Tam|It fell.", "Tam|It broke.", "Ms. Roe|Oh."],
    ],
    [
      "Q. Who?\nA. Me.\nJudge: Go on.\nClerk: Yes.\nJudge: Well?\nClerk: No.\nJudge: Stop.\nClerk: Fine.\nJudge: Now.\nQ. Why?\nA. Luck.",
      expect.arrayContaining(["Q|Who?", "A|Me.", "Judge|Go on.", "A|Luck."]),
    ],
  ])("reads %j", async (text, expected) => {
    expect(turns(await typed(text))).toEqual(expected);
  });

  it.each([
    ["unlabelled", "E: Go on.\nC: Her go.\n  ^ wrong case\nE: Why?\nC: She mad.\n  ^ no verb\nC: Bye."],
    [
      "odd:speakers",
      `# Layout: target=TR\n${"Tam Roe: Hi.\nSLP: Hi.\n".repeat(3)}${"TR: Hen go.\nSLP: Oh.\n".repeat(3)}`,
    ],
  ])("asks about %s in %j", async (key, text) => {
    expect(questions(await typed(text))).toContain(key);
  });

  it("gives a table's rows to the child where only the adult has a label", async () => {
    const transcript = await read("a.csv", "Utterance,Morphemes\nhen ran,2\nE: And then?,\nshe hid,2\nwe won,2");
    expect(turns(transcript)).toEqual(["Child|hen ran", "E|And then?", "Child|she hid", "Child|we won"]);
  });
});

describe("who the child is", () => {
  it.each(["Tam 4;2", "Tam R. - 4;2 - play", "Language Sample - Tam, 4 years 2 months", "By Tam (4y2m):"])(
    "comes from the title %j",
    async (title) => {
      const transcript = await typed(`${title}\nJo: Go on.\nTam: It fell.\nJo: Oh.\nTam: It broke.`);
      expect([scored(transcript), transcript.participants[1].ageMonths]).toEqual(["Tam", 50]);
    },
  );

  it("comes from a table's column of children", async () => {
    expect(scored(await read("a.csv", "Child,Speaker,Text\nTam,Kit,Mine.\nTam,Tam,It fell."))).toBe("Tam");
  });

  it("is not the one who only mentions her own name", async () => {
    expect(scored(await typed("Name: Max\nE: Go on.\nC: Max is my dog too.\nC: He ran."))).toBe("C");
  });

  it.each([
    "C: What do you see?\nE: A hen.\nC: Where do you think she went?\nE: Home.\nC: Tell me more.\nE: She ate.",
    `C: Okay.\n${"M: Where are you hen?\nM: Do you see her?\nM: She hid.\n".repeat(5)}`,
  ])("is asked where C talks like the adult", async (text) => {
    expect(questions(await typed(text))).toEqual(["target"]);
  });
});

describe("a turn's utterances on a line each, with one label", () => {
  const SAID = [
    "a hen",
    "she got out of the barn and she ran all the way down to the pond",
    "and me",
    "I want to",
    "mine",
  ];

  it.each([
    ["no stops", SAID, ""],
    ["indents", SAID, "\t"],
    ["a stop on most", ["A hen.", "She ran.", "a pig and a cow", "um that one fell.", "I got it.", "Mine."], "\t"],
  ])("stay apart with %s", async (_, said, indent) => {
    const turn = `Examiner: Tell me more.\nChild: ${said.join(`\n${indent}`)}\n`;
    const { utterances } = await typed(turn + turn);
    expect(utterances.filter(({ speaker }) => speaker === "Child").map(({ text }) => text)).toEqual([...said, ...said]);
  });

  it("are still joined where they meet a margin", async () => {
    const wrapped = ["She got out of the barn and she ran all the way down to the big", "pond."];
    const turn = ["Examiner: Tell me more.", "Child: A hen.", "She ran.", "I got her.", ...wrapped, ""].join("\n");
    expect(turns(await typed(turn + turn)).at(-1)).toBe(`Child|${wrapped.join(" ")}`);
  });

  it("do not hide a heading between turns", async () => {
    const turn = "Examiner: What is it?\nChild: A hen.\nShe ran.\nI got her.\n";
    const text = `${turn}${turn}Talking about the farm trip\n${turn}${turn}`;
    expect(questions(await typed(text))).toEqual(["lines:9"]);
    expect(turns(await typed(text, { "lines:9": "note" }))).toHaveLength(16);
  });
});

it("reads names before quotation marks as labels", async () => {
  const text = "Educator “What is it?”\nTam “A hen.”\nEducator “Where did she go?”\nTam “ in there.”";
  const transcript = await typed(text);
  expect([scored(transcript), questions(transcript), lastWords(transcript)]).toEqual(["Tam", [], "in there"]);
});

it.each([
  ["dats a ten /that’s a hen/", "dats a ten"],
  ["she ### there", "she there"],
  ["she ran <laughs>", "she ran"],
])("scores %j as %j", async (line, said) => {
  const transcript = await typed(OPENING + line);
  expect([questions(transcript), lastWords(transcript)]).toEqual([[], said]);
});

it("keeps the words of an overlap", async () => {
  const transcript = await typed("E: What did the <hen do>?\nC: <She> ran.");
  expect([questions(transcript), lastWords(transcript)]).toEqual([[], "She ran"]);
});

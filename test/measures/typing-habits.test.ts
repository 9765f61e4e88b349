import { expect, test } from "vitest";
import { measureReport, measureTranscript, readTranscript, writeTranscript } from "../../src/node/index.ts";
import { chat } from "../command.ts";

// The same talk gets the same scores, however it was typed.

const TALK = [
  "Examiner: What do you have?",
  "Child: It's a horse.",
  "Child: Where is the farmer?",
  "Child: He going in the barn.",
  "Child: Can I have the pig?",
  "Child: I don't want that one.",
  "Examiner: Who is sleeping?",
  "Child: The sheep.",
  "Child: Why he sleeping?",
  "Child: Let's wake him up.",
  "Child: They're jumping and he fell down.",
  "Child: Bubbles.",
  "Child: Is it your turn?",
];

const scored = async (text, name = "a.txt") =>
  (await measureTranscript(await readTranscript(text, { name }))).measurements[0];
const typed = (habit) => TALK.map((line) => line.replace(/(?<=: ).*/, habit)).join("\n");

const outcomeOf = ({ scores, ipsyn, dss, utterances }) => ({
  morphemes: scores.mlu_morphemes.value,
  roots: scores.ndw.value,
  ipsyn: ipsyn.items.map(({ id, points }) => `${id} ${points.length}`),
  dss: dss.sentences.map(({ total }) => total),
  errors: utterances.map(({ departures }) => departures.map(({ kind }) => kind)),
});

test.each([
  ["with no punctuation", (said) => said.replace(/[.?]/g, "")],
  ["with a full stop after each question", (said) => said.replace("?", ".")],
  ["with no apostrophes", (said) => said.replaceAll("'", "")],
  ["with the g dropped", (said) => said.replace(/ing\b/g, "in'")],
  ["in quotation marks", (said) => `"${said}"`],
])("talk typed %s scores as it does when typed in full", async (_, habit) => {
  expect(outcomeOf(await scored(typed(habit)))).toEqual(outcomeOf(await scored(TALK.join("\n"))));
});

test("the report says where it has supplied the stops, or has seen no labels", async () => {
  const story = "the girl had a kite she took it outside the wind blew it away she was very sad her dad got a ladder";
  const reportOn = async (text) => measureReport([await scored(text)]);
  expect(await reportOn(`Child: ${story}`)).toContain("Utterly judged where they end");
  expect(await reportOn("The girl had a kite.\nShe took it outside.")).toContain("every line was scored as the child");
  expect(await reportOn(TALK.join("\n"))).not.toMatch(/judged where they end|every line was scored/);
});

test("a story's DSS is compared with peers' only where its sentences are cut as theirs were", async () => {
  const clauses = ["dog", "rabbit", "elephant", "giraffe", "doctor", "lifeguard", "boy", "girl", "man", "lady"].flatMap(
    (who) =>
      ["got the ball", "saw a balloon", "lost the plane", "made a castle", "ate a carrot"].flatMap((did) => [
        `The ${who} ${did}`,
        `and the ${who} ${did} again`,
      ]),
  );
  const standingsOf = async (between) => {
    const lines = clauses.map((own, at) => (at % 2 ? `${between}${own}.` : `\nChild: ${own}`));
    const transcript = await readTranscript(`Age: 6;0\nContext: story${lines.join("")}`, { name: "a.txt" });
    const { measurements } = await measureTranscript(transcript, { settings: { reference: "enni" } });
    return Object.keys(measurements[0].comparison.standings);
  };
  expect(await standingsOf(".\nChild: ")).toEqual(expect.arrayContaining(["dss", "sugar_mlu", "mlu_words"]));
  const joined = await standingsOf(" ");
  expect(["dss", "sugar_mlu", "mlu_words"].filter((name) => joined.includes(name))).toEqual(["mlu_words"]);
});

test("lines with no stops score as their CHAT does", async () => {
  const text = ["baby cry", "big truck", "where kitty go", "fall down", "more cookie", "that mine"]
    .map((own) => `Child: ${own}`)
    .join("\n");
  const chat = await writeTranscript(await readTranscript(text, { name: "a.txt" }), "chat");
  expect(outcomeOf(await scored(chat, "a.cha"))).toEqual(outcomeOf(await scored(text)));
});

const asks = async (said) => {
  const { ipsyn } = await scored(`Child: ${said}`);
  return ipsyn.items.find(({ id }) => id === "Q1").points.length > 0;
};

test.each([
  "do it again",
  "don't you touch it",
  "what a big horse",
  "how pretty",
  "when I was little",
  "Mommy does it",
  "Daddy is there",
  "Mommy is the best cook",
  "is my turn",
  "so do I",
])("%s is no question", async (said) => expect(await asks(said)).toBe(false));

test.each(["Mommy can I go", "Daddy is that mine", "does it hurt", "is the dog big", "so what"])(
  "%s is a question",
  async (said) => expect(await asks(said)).toBe(true),
);

test.each(["He comes and lets the dog out.", "Its wheels fell off.", "And its red door is open."])(
  "%s has no contraction",
  async (said) => {
    const [{ words }] = (await scored(`Child: ${said}`)).utterances;
    expect(words.map(({ form }) => form).join(" ")).toBe(said.toLowerCase().slice(0, -1));
  },
);

test("`were` stands for `we're` only where the typist types no apostrophes", async () => {
  const firstWord = async (other) =>
    (await scored(`Child: Were playing.\nChild: ${other}`)).utterances[0].words[0].form;
  expect([await firstWord("I dont know."), await firstWord("I don't know.")]).toEqual(["we", "were"]);
});

test.each(["I like it, it is fun.", "I like it it is fun"])("%s repeats no word", async (said) => {
  const { scores } = await scored(`Child: ${said}`);
  expect(scores.mlu_words.evidence.map(({ count }) => count)).toEqual([3, 3]);
});

test.each([
  ["Its tail fell off.", 4],
  ["The dog licked its paw.", 6],
  ["I think its a cow.", 6],
  ["She lets me ride.", 5],
  ["I like Paw Patrol.", 3],
  ["Paw Patrol is fun.", 3],
  ["I gave Mommy Teddy.", 4],
  ["I saw New York City.", 3],
  ["Poor Elmo.", 2],
  ["Look Daddy Elmo.", 3],
  ["Its really big.", 4],
])("%s has %i morphemes", async (said, morphemes) => {
  expect((await scored(`Child: ${said}`)).scores.mlu_morphemes.value).toBe(morphemes);
});

test.each([
  ["One, two, three, four, six.", "rote"],
  ["A B C D E.", "rote"],
  ["Row row row your boat (singing).", "rote"],
  ["He is (reading) looking at a book.", undefined],
  ["One two three go.", undefined],
  ["Four, nine, two, two.", undefined],
])("%s is left out as %s", async (said, reason) => {
  expect((await scored(`Child: ${said}`)).utterances[0].leftOut).toBe(reason);
});

test.each([
  ["its big", "its big"],
  ["its big", "it s big"],
  ["lets go", "lets go"],
  ["goin'", "going"],
  ["goin'", "goin"],
])("a saved correction holds for %s, which was saved as %s", async (said, words) => {
  const saved = JSON.stringify({ version: 1, words, changes: [{ kind: "leave-out" }] });
  const { utterances } = await scored(chat(`*CHI:\t${said} .`, `%xcorrect:\t${saved}`, "*CHI:\tmore juice ."), "a.cha");
  expect(utterances.map(({ leftOut }) => leftOut)).toEqual(["user", undefined]);
});

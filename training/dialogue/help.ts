// Training dialogues for the `help` scheme, which has no public labels. Most are composed from the model-written
// patterns in help-patterns.json. Some Switchboard calls, recoded, add the statements and backchannels of real talk.
import { readFileSync } from "node:fs";
import { dialogueOf, switchboard, turnsOf, type CodedDialogue, type Turn } from "./corpora.ts";
import { seededRandom } from "../random.ts";

const PATTERNS: Record<string, string[]> = JSON.parse(
  readFileSync(new URL("help-patterns.json", import.meta.url), "utf8"),
);
const COMPOSED_DIALOGUES = 1500;
const CALLS = 30;
const OPENING = ["information", "information", "description", "instruction", "guidance"];
const FOLLOWING = [
  ...OPENING,
  "description",
  "elaboration",
  "elaboration",
  "confirmation",
  "confirmation",
  "explanation",
  "explanation",
  "repetition",
];

const RECODED = new Map(
  Object.entries({
    answer: "sd sv ny nn na ng no",
    none: "b aa ba bk fc fp ft fa bd % ^h",
    confirmation: "qy qy^d ^g",
  }).flatMap(([intention, acts]) => acts.split(" ").map((act) => [act, intention] as const)),
);

const random = seededRandom(1994);
const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)]!;

function say(intention: string): string {
  const words = pick(PATTERNS[intention]!)
    .replace(/\{(\w+)\}/g, (_, slot: string) => pick(PATTERNS[slot]!))
    .split(" ");
  if (words.length > 2 && random() < 0.15) words.splice(1 + random() * (words.length - 1), 0, pick(PATTERNS["aside"]!));
  let text = words.join(" ");
  if (random() < 0.2) text = `${pick(PATTERNS["lead"]!)} ${text}`;
  if (random() < 0.15) text = text.replace(/[.?!]$/, "");
  return random() < 0.25 ? text.toLowerCase() : text[0]!.toUpperCase() + text.slice(1);
}

function compose(): Turn[] {
  const turns: Turn[] = [];
  const add = (speaker: string, intention: string): number => turns.push([speaker, say(intention), intention]);
  if (random() < 0.3) add("A", "none");
  for (let exchange = 0, exchanges = 2 + random() * 8; exchange < exchanges; exchange++) {
    // The helper sometimes does the asking.
    const [asker, other] = exchange && random() < 0.15 ? ["B", "A"] : ["A", "B"];
    const intention = pick(exchange ? FOLLOWING : OPENING);
    if (random() < 0.1) add(asker, "answer");
    add(asker, intention);
    const request = turns.at(-1)![1];
    if (random() < 0.08) continue;
    if (random() < 0.1) add(other, "none");
    add(other, intention === "instruction" && random() < 0.5 ? "none" : "answer");
    if (OPENING.includes(intention) && random() < 0.08) {
      turns.push([asker, request, "repetition"]);
      add(other, "answer");
    }
    if (random() < 0.2) add(other, "answer");
    if (random() < 0.25) add(asker, "none");
  }
  return turns;
}

export function readHelpDialogues(file: URL): CodedDialogue[] {
  return readFileSync(file, "utf8")
    .split("\n\n")
    .map((lines) => dialogueOf("help", turnsOf(lines)));
}

export function* helpDialogues(): Generator<CodedDialogue> {
  for (let count = 0; count < COMPOSED_DIALOGUES; count++) yield dialogueOf("composed", compose());
  let calls = 0;
  for (const { transcript, acts } of switchboard("train")) {
    if (calls++ === CALLS) return;
    yield { transcript, acts: acts.map((act) => RECODED.get(act!)) };
  }
}

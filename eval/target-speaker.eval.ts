import { readFileSync } from "node:fs";
import { layoutOf, readTranscript, writeText } from "../src/formats/index.ts";
import { findTargets, speakersOf } from "../src/formats/layout/target.ts";
import type { Transcript } from "../src/transcript/model.ts";
import { chatFiles } from "../training/chat-files.ts";
import { printTable } from "./table.ts";

// Real dialogues of one child and one adult, with their headers taken away and their speakers given other labels.
const SETS = ["conversation", "clinical/enni", "clinical/conti4", "manchester"];
const FILES_PER_SET = 120;
/** As much as a clinician would type. */
const UTTERANCES = 150;
const LABELS = [
  { child: "Speaker 2", adult: "Speaker 1" },
  { child: "C", adult: "E" },
  { child: "C", adult: "M" },
  { child: "S", adult: "C" },
  { child: "M", adult: "C" },
];

async function dialoguesIn(set: string): Promise<Transcript[]> {
  const paths = chatFiles(set);
  const step = Math.ceil(paths.length / FILES_PER_SET);
  const dialogues: Transcript[] = [];
  for (const path of paths.filter((_, index) => index % step === 0)) {
    const opening = readFileSync(path, "utf8")
      .split(/^(?=\*)/m, UTTERANCES + 1)
      .join("");
    const transcript = await readTranscript(opening, { name: path });
    const speakers = speakersOf(transcript);
    const isAdult = ({ role = "" }): boolean => /^(?:Investigator|Mother|Father|Adult)$/.test(role);
    if (speakers.length === 2 && speakers.some(({ code }) => code === "CHI") && speakers.some(isAdult))
      dialogues.push(transcript);
  }
  return dialogues;
}

const dialogues: Transcript[] = [];
for (const set of SETS) dialogues.push(...(await dialoguesIn(set)));

const rows = LABELS.map(({ child, adult }) => {
  const count = { right: 0, asked: 0, wrong: 0 };
  for (const dialogue of dialogues) {
    const utterances = dialogue.utterances.map((own) => ({ ...own, speaker: own.speaker === "CHI" ? child : adult }));
    const [target] = findTargets({ ...dialogue, headers: [], notes: [], participants: [], utterances }).targets;
    count[!target ? "asked" : target.code === child ? "right" : "wrong"]++;
  }
  return [child, adult, ...Object.values(count)];
});
printTable(
  `Finding the child in ${dialogues.length} dialogues`,
  ["Child's label", "Adult's label", "Right", "Asked", "Wrong"],
  rows,
);

/** Each utterance as a clinician would type it, but for those that the corpus left untranscribed. */
function typedLines(dialogue: Transcript): { isChilds: boolean; text: string }[] {
  const utterances = dialogue.utterances.map((own) => ({ ...own, speaker: own.speaker === "CHI" ? "C" : "E" }));
  const lines = writeText({ ...dialogue, utterances }).matchAll(/^([CE]): (?!www)(.+)$/gm);
  return [...lines].map(([, label, text]) => ({ isChilds: label === "C", text: text! }));
}

const TYPINGS: Record<string, (lines: ReturnType<typeof typedLines>, name: string) => string[]> = {
  "`C:` or `E:` on every line": (lines) => lines.map(({ isChilds, text }) => `${isChilds ? "C" : "E"}: ${text}`),
  "Her name or `SLP:`, and a whole turn on a line": (lines, name) =>
    lines
      .map(({ isChilds, text }, at) =>
        isChilds === lines[at - 1]?.isChilds ? ` ${text}` : `\n${isChilds ? name : "SLP"}: ${text}`,
      )
      .join("")
      .split("\n"),
  "Only the child's lines, with no labels": (lines) => lines.filter(({ isChilds }) => isChilds).map(({ text }) => text),
  "Both speakers' lines, with no labels": (lines) => lines.map(({ text }) => text),
};

/** In the others the adult hardly speaks. */
const conversations = dialogues.filter((dialogue) => {
  const lines = typedLines(dialogue);
  return lines.filter(({ isChilds }) => !isChilds).length >= lines.length / 5;
});
const alarms = [];
for (const [typing, linesOf] of Object.entries(TYPINGS)) {
  const count = { asked: 0, setAside: 0 };
  for (const dialogue of conversations) {
    const name =
      dialogue.participants.find(({ code }) => code === "CHI")?.name?.match(/^\p{Lu}\p{Ll}+$/u)?.[0] ?? "Kit";
    const text = [`Name: ${name}`, "", ...linesOf(typedLines(dialogue), name)].join("\n");
    const layout = layoutOf(await readTranscript(text, { name: "sample.txt" }));
    if (layout.some(({ question }) => question)) count.asked++;
    if (layout.some(({ key }) => key === "remarks:plain")) count.setAside++;
  }
  alarms.push([typing, count.asked, count.setAside]);
}
printTable(
  `The ${conversations.length} in which the adult has a fifth of the lines, typed`,
  ["Typed with", "Asked", "Talk taken for a remark"],
  alarms,
);

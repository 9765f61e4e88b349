import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { readChat } from "../../src/formats/chat/read.ts";
import { readTranscript } from "../../src/formats/registry.ts";
import type { Transcript } from "../../src/transcript/model.ts";
import { chatFiles, transcriptsIn } from "../chat-files.ts";
import { corpusPath } from "../corpora.ts";
import { CHILDREN, manchesterTranscripts } from "./manchester.ts";

/** Talk that is mostly adult in form, into which errors can be put. */
export interface Talk {
  transcript: Transcript;
  /** The codes of the speakers to learn from. The others supply the turn before. */
  speakers: RegExp;
  kind: "family" | "adults" | "stories" | "older children" | "toddlers" | "written";
}

const PARENTS = /^(?:MOT|FAT|INV)$/;
const CHILD = /^CHI$/;
const ANYONE = /^/;
/** From this age, in months, most of what a child says is adult in form. */
const OLDER_CHILD = 54;
/** Two of these are among the files that judge the model, and Brent's parents talk to infants. */
const UNUSED_FAMILIES = /^(?:Bates|MacWhinney|Brent)\./;
/** The conversation corpora whose older children's lines can stand as adult in form. Hall's are kept for measuring dialect. */
const CONVERSATIONS = ["Belfast", "Bliss", "Fletcher", "Gleason", "Warren"];

const everyNth = <T>(items: T[], step: number): T[] => items.filter((_, index) => index % step === 0);
const filesIn = (...folder: string[]): string[] => readdirSync(corpusPath(...folder)).sort();
const textOf = (...path: string[]): string => readFileSync(corpusPath(...path), "utf8");

export function chatOf(turns: string[][]): Transcript {
  return readChat(turns.map(([speaker, text = ""]) => `*${speaker}:\t${text.replace(/\s+/g, " ")}\n`).join(""));
}

export function* transcriptsBelow(folder: string): Generator<Transcript> {
  for (const path of chatFiles(folder)) yield readChat(readFileSync(path, "utf8"), basename(path));
}

/** Narratives by typical and impaired children alike, but for every ENNI child whose errors the figures use. */
export function* stories(): Generator<Transcript> {
  const measured = new Set(textOf("coded", "enni-errors.tsv").match(/^[^\t]+/gm));
  for (const transcript of transcriptsIn("clinical/enni")) {
    if (!measured.has(basename(transcript.name))) yield transcript;
  }
  yield* transcriptsIn("clinical/gillam");
}

export async function* trainingTalk(): AsyncGenerator<Talk> {
  for (const transcript of stories()) yield { transcript, speakers: CHILD, kind: "stories" };
  yield* olderChildren();
  yield* families();
  for await (const transcript of adults()) yield { transcript, speakers: ANYONE, kind: "adults" };
}

function* olderChildren(): Generator<Talk> {
  for (const folder of ["clinical/conti4", ...CONVERSATIONS.map((name) => `conversation/${name}`)]) {
    for (const transcript of transcriptsBelow(folder)) {
      const age = transcript.participants.find(({ code }) => CHILD.test(code))?.ageMonths ?? 0;
      if (age >= OLDER_CHILD) yield { transcript, speakers: CHILD, kind: "older children" };
    }
  }
}

function* familyText(): Generator<Transcript> {
  for (const name of filesIn("child-text").filter((own) => !UNUSED_FAMILIES.test(own))) {
    const lines = textOf("child-text", name).trim().split("\n");
    yield { ...chatOf(lines.map((line) => line.split("\t"))), name: `child-text/${name}` };
  }
}

function* families(): Generator<Talk> {
  for (const transcript of familyText()) yield { transcript, speakers: PARENTS, kind: "family" };
  for (const transcript of everyNth([...manchesterTranscripts(CHILDREN.training)], 5)) {
    yield { transcript, speakers: PARENTS, kind: "family" };
    yield { transcript, speakers: CHILD, kind: "toddlers" };
  }
}

async function* adults(): AsyncGenerator<Transcript> {
  // Only British texts that have no XML version, as the figures are measured on those.
  const measured = new Set(filesIn("bnc", "xml").map((name) => name.slice(0, 3)));
  const british = filesIn("bnc", "chat").filter((name) => name.endsWith(".cha") && !measured.has(name.slice(0, 3)));
  for (const name of everyNth(british, 6)) {
    const transcript = readChat(textOf("bnc", "chat", name), name);
    yield { ...transcript, utterances: transcript.utterances.slice(0, 150) };
  }
  for (const name of everyNth(filesIn("dialogue", "swda", "train"), 12)) {
    const lines = textOf("dialogue", "swda", "train", name).trim().split("\n");
    yield chatOf(lines.map((line) => line.split("|")));
  }
  // Writing has the participial adjuncts and gerunds that talk to children lacks.
  for (const name of ["gum-spoken-train.conllu", "gum-written-train.conllu"]) {
    yield await readTranscript(textOf("ud-adult", name), { name });
  }
}

/** Everyone's talk as it was said, errors and all, from the corpora that the tagger may learn from. */
export function* realTalk(): Generator<Transcript> {
  yield* stories();
  yield* transcriptsIn("clinical/conti4");
  yield* transcriptsIn("conversation", /^(?!Hall)/);
  yield* transcriptsIn("manchester", new RegExp(`^(?:${CHILDREN.training.join("|")})`));
  yield* familyText();
}

// Examples that a language model wrote or labelled. They show what the corpora and the simulation do not.
import { readFileSync } from "node:fs";
import { tokenise } from "../../src/english/tokeniser.ts";
import type { Label } from "../../src/omissions/tagger/labels.ts";
import type { Transcript } from "../../src/transcript/model.ts";
import { AMERICAN } from "./coded.ts";
import type { Example, Target, Targets } from "./example.ts";
import { slotOf } from "./labels.ts";
import { markedUtterance } from "./marks.ts";
import { chatOf, realTalk } from "./talk.ts";

const FAULT = /\{([^}]+)\} ?/g;

function rowsOf(name: string): string[] {
  const rows = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return rows.filter((row) => row && !row.startsWith("#"));
}

/** One utterance, with each of its faults and the index of the word that has it. */
function exampleOf(transcript: Transcript, index: number, faults: [number, Target][]): Omit<Example, "source"> {
  const { passage, targets: places } = markedUtterance(transcript, index)!;
  const targets = places.map((): Targets => ({ ...AMERICAN }));
  for (const [word, target] of faults) targets[word]![slotOf(target.split("|")[0]!)!] = target;
  return { passage, targets };
}

export function* modelLabelled(): Generator<Example> {
  const rows = rowsOf("model-labelled.tsv");
  const files = new Map(rows.map((row) => row.split("\t")).map(([name, ...lines]) => [name, lines]));
  for (const transcript of realTalk()) {
    const indices = new Map(transcript.utterances.map(({ line }, index) => [`${line}`, index]));
    for (const [line = "", ...labels] of (files.get(transcript.name) ?? []).map((own) => own.split(" "))) {
      const faults = labels.map((own): [number, Target] => [Number(own.split("@")[1]) - 1, own.split("@")[0]!]);
      yield { source: "model-labelled", ...exampleOf(transcript, indices.get(line)!, faults) };
    }
  }
}

/** A written row as a dialogue, whose last line is the child's. */
function dialogueOf(row: string): Transcript {
  const turns = row.replace(FAULT, "").split(" > ");
  return chatOf(
    turns.map((text, at) => [at === turns.length - 1 ? "CHI" : "ADU", text.replace(/[,.?!]( |$)/g, " $&")]),
  );
}

export const writtenAdultLike = (): Transcript[] => rowsOf("written/adult-like.txt").map(dialogueOf);

/** Every written sentence as it stands, whether right or wrong. */
export function* writtenExamples(): Generator<Example> {
  for (const row of [...rowsOf("written/adult-like.txt"), ...rowsOf("written/errors.txt")]) {
    const sentence = row.split(" > ").at(-1)!;
    const faults = [...sentence.matchAll(FAULT)].map(({ index, 1: label }): [number, Label] => {
      const before = dialogueOf(`${sentence.slice(0, index)}.`).utterances[0]!.tokens;
      return [tokenise(before).filter(({ token }) => before[token]!.kind === "word").length, label!];
    });
    const dialogue = dialogueOf(row);
    yield { source: "written", ...exampleOf(dialogue, dialogue.utterances.length - 1, faults) };
  }
}

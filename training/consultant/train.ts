// Trains the classifier: UTTERLY_CORPORA=DIR npx tsx training/consultant/train.ts [--development]
// With --development, that split of NL2Bash is kept out, so that thresholds can be tried on it.
import { writeFileSync } from "node:fs";
import { CLASSIFIER_VERSION, NONE, OTHER_COMMAND, type ClassifierFile } from "../../src/consultant/classifier.ts";
import { KNOWLEDGE_MODEL } from "../../src/consultant/consultant.ts";
import { bundledModels } from "../../src/node/models.ts";
import { describedExamples, queryTypes, writtenExamples } from "./examples.ts";
import { readDescriptions } from "./nl2bash.ts";
import { fitSoftmax } from "./softmax.ts";

/** A follow-up is taken to come after one of the first few tasks of its command. */
const USUAL_TASKS = 3;

const { knowledge, reader, features, speller } = await bundledModels.load(KNOWLEDGE_MODEL);

/** A task adds its own column to its command's. The other uses of every command share a column, for a manual's manner. */
function classesOf(): ClassifierFile["classes"] {
  const parts: [label: string, columns: string[]][] = [
    ...knowledge.commands.flatMap(({ name, tasks }): typeof parts => [
      [name, [name, "other uses"]],
      ...tasks.map(({ goal }): [string, string[]] => [goal, [name, goal]]),
    ]),
    [OTHER_COMMAND, [OTHER_COMMAND, "other uses"]],
    ...[NONE, ...queryTypes(), ...knowledge.advice.map(({ about }) => about)].map((label): [string, string[]] => [
      label,
      [label],
    ]),
  ];
  const columns = [...new Set(parts.flatMap(([, own]) => own))];
  return Object.fromEntries(parts.map(([label, own]) => [label, own.map((column) => columns.indexOf(column))]));
}

const classes = classesOf();
const splits = process.argv.includes("--development") ? ["train"] : ["train", "development"];
const descriptions = readDescriptions().filter(({ split }) => splits.includes(split));
const examples = [...writtenExamples(knowledge), ...describedExamples(knowledge, descriptions)].map(
  ({ text: typed, label, weight, last }, index) => {
    if (!Object.hasOwn(classes, label)) throw new Error(`"${label}" is no goal, command or subject of advice.`);
    const text = speller.respell(typed);
    const command = knowledge.command(last ?? "");
    const focus = { command, task: command?.tasks[index % Math.min(command.tasks.length, USUAL_TASKS)] };
    return { features: features.read(text, reader.read(text), focus), label, weight };
  },
);

const model: ClassifierFile = { version: CLASSIFIER_VERSION, classes, weights: fitSoftmax(examples, classes) };
writeFileSync(new URL("../../models/consultant/classifier.json", import.meta.url), JSON.stringify(model));

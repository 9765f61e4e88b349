import type { Expertise } from "../dialogue/expertise.ts";
import { estimateExpertise } from "../dialogue/expertise.ts";
import type { IntentionMatrix } from "../dialogue/matrix.ts";
import { ModelStore, type Model, type ModelFiles, type ModelSource } from "../models/store.ts";
import { InputError } from "../transcript/diagnostics.ts";
import { CLASSIFIER_VERSION, FeatureReader } from "./classifier.ts";
import { COMMAND_TOPICS, CommandKnowledge, type ShellCommand } from "./commands.ts";
import { DialogueTracker } from "./dialogue.ts";
import { focusAfter, type Finding } from "./findings.ts";
import { generate, hazardsOf, warningOf } from "./generation.ts";
import { Guesser } from "./guesser.ts";
import { Interpreter } from "./interpreter.ts";
import { MeaningReader } from "./meaning.ts";
import type { QueryType } from "./query-type.ts";
import { ReferenceResolver } from "./references.ts";
import { Solver } from "./solver.ts";
import { Speller } from "./spelling.ts";
import { SubjectReader } from "./subjects.ts";
import { estimateUser, type UserEstimate } from "./user-model.ts";
import { WordVectors } from "./vectors.ts";
import { VerbKnowledge, type WordList } from "./verbs.ts";

const LONGEST_QUESTION = 2000;

export interface ConsultantAnswer {
  text: string;
  /** The utility's bare name, or null where the answer is about none. */
  command: string | null;
  /** The command line that the answer offers. It is null where the answer asks what is meant. */
  example: string | null;
  /** What that could destroy. The text says it too. */
  warnings: string[];
  type: QueryType;
  /** The question's intention, in the `help` scheme. */
  intention: string;
  topic: string | null;
  user: UserEstimate;
}

/** One user's consultation. It remembers what was said, and runs nothing. */
export class Conversation {
  private readonly dialogue: DialogueTracker;
  private readonly interpreter: Interpreter;
  private lastFinding: Finding | undefined;

  constructor(interpreter: Interpreter, dialogue: DialogueTracker) {
    this.interpreter = interpreter;
    this.dialogue = dialogue;
  }

  get matrix(): IntentionMatrix {
    return this.dialogue.matrix;
  }

  get expertise(): Expertise {
    return estimateExpertise(this.dialogue.moves);
  }

  ask(question: string): ConsultantAnswer {
    if (question.length > LONGEST_QUESTION) {
      throw new InputError(
        `The question is over the limit of ${LONGEST_QUESTION} characters.`,
        "Ask one thing at a time.",
      );
    }
    const { dialogue } = this;
    const { type, finding: fresh } = this.interpreter.interpret(question, dialogue.focus);
    const finding = fresh.kind === "repetition" ? (this.lastFinding ?? fresh) : fresh;
    this.lastFinding = finding;
    dialogue.focus = focusAfter(finding, type, dialogue.focus);

    const advice = finding.kind === "advice" ? finding.advice : undefined;
    const topic = (advice ?? dialogue.focus.command ?? dialogue.focus.concept)?.topic;
    const { intention } = dialogue.record(question, type, topic ?? "other");
    const user = estimateUser(dialogue.moves, topic ?? "other");
    const usage = "usage" in finding ? finding.usage : undefined;
    const solution = finding.kind === "solution" ? finding.solution : undefined;
    return {
      text: generate(finding, user.fullness),
      command: usage?.command.name ?? advice?.command ?? null,
      example: solution && solution.fit !== "far" && !solution.doubt ? solution.usage.line : null,
      warnings: usage ? hazardsOf(usage).map(warningOf) : [],
      type,
      intention,
      topic: topic ?? null,
      user,
    };
  }
}

export interface Consultant {
  readonly commands: readonly ShellCommand[];
  /** Answers one question, with no memory of any other. */
  ask(question: string): ConsultantAnswer;
  converse(): Conversation;
}

interface Knowledge {
  verbs: VerbKnowledge;
  knowledge: CommandKnowledge;
  reader: MeaningReader;
  features: FeatureReader;
  speller: Speller;
}

/** All that the consultant knows without training. */
export const KNOWLEDGE_MODEL = {
  folder: "consultant",
  files: [
    "english.txt",
    "vectors.bin",
    "words.json",
    "concepts.json",
    "advice.json",
    ...COMMAND_TOPICS.map((topic) => `commands/${topic}.json`),
  ],
  load(files: ModelFiles): Knowledge {
    const commands = COMMAND_TOPICS.flatMap((topic) =>
      files.json<ShellCommand[]>(`commands/${topic}.json`).map((command) => ({ ...command, topic })),
    );
    const words = files.json<WordList>("words.json");
    const verbs = new VerbKnowledge(words);
    const knowledge = new CommandKnowledge(commands, files.json("concepts.json"), files.json("advice.json"), verbs);
    const reader = new MeaningReader(verbs, knowledge);
    const vectors = new WordVectors(files.text("english.txt").split("\n"), files.bytes("vectors.bin"));
    const features = new FeatureReader(knowledge, reader, vectors);
    return { verbs, knowledge, reader, features, speller: new Speller(words, knowledge, reader, vectors) };
  },
};

const CONSULTANT_MODEL: Model<Consultant> = {
  folder: "consultant",
  files: [...KNOWLEDGE_MODEL.files, "classifier.json"],
  load(files) {
    const { verbs, knowledge, reader, features, speller } = KNOWLEDGE_MODEL.load(files);
    const solver = new Solver(knowledge, verbs, reader);
    const guesser = new Guesser(files.json("classifier.json", CLASSIFIER_VERSION), features, knowledge);
    const resolver = new ReferenceResolver(verbs, reader);
    const subjects = new SubjectReader(knowledge, verbs, reader);
    const interpreter = new Interpreter({ knowledge, reader, subjects, solver, resolver }, guesser, speller);
    const converse = (): Conversation => new Conversation(interpreter, new DialogueTracker(reader));
    return { commands: knowledge.commands, ask: (question) => converse().ask(question), converse };
  },
};

export const loadConsultant = (models: ModelSource): Promise<Consultant> =>
  ModelStore.of(models).load(CONSULTANT_MODEL);

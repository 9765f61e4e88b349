import { OBJECT_PRONOUNS } from "../english/pronouns.ts";
import { settleTags } from "../english/tagging/settle.ts";
import { runInBatches } from "../models/batches.ts";
import type { OnnxRuntime } from "../models/runtime.ts";
import { ModelStore, type Model, type ModelReader } from "../models/store.ts";
import type { ParsedWord } from "../transcript/model.ts";
import { guidedByIntention } from "./guided.ts";
import { Inventory, INVENTORY_VERSION } from "./inventory.ts";
import { withJoinedWords } from "./joined.ts";
import { lemmaOf } from "./lemmas.ts";
import type { Parser, WordForms } from "./parser.ts";
import { cached } from "./cached.ts";
import { ArcScorer, type Choices } from "./scorer.ts";
import { inSegments } from "./segments.ts";
import { standardSpelling, withFinalG } from "../english/tagging/spelling.ts";

export const PARSER_MODEL: Model<Parser> = {
  folder: "parser",
  files: ["inventory.json", "encoder.onnx", "labeller.onnx"],
  async load(files) {
    const inventory = new Inventory(files.json("inventory.json", INVENTORY_VERSION));
    const encoder = await files.network("encoder.onnx");
    const labeller = await files.network("labeller.onnx", { threads: 1 });
    const network = networkParser(new ArcScorer(encoder, labeller, inventory), inventory);
    return guidedByIntention(cached(withJoinedWords(inSegments(network))));
  },
};

/** Loads the bundled network into either build of ONNX Runtime. */
export async function createParser(runtime: OnnxRuntime, readModel: ModelReader, threads = 1): Promise<Parser> {
  const models = new ModelStore(readModel, { runtime: () => runtime, threads });
  return { ...(await models.load(PARSER_MODEL)), models };
}

/** A batch holds sentences of one length, and the graphs scale nothing by the batch, so neighbours never matter. */
function networkParser(scorer: ArcScorer, inventory: Inventory): Parser {
  async function parseBatch(sentences: WordForms[], length: number): Promise<ParsedWord[][]> {
    const spellings = sentences.map((forms) =>
      forms.map((form, index) => withFinalG(standardSpelling(form, forms[index - 1]), inventory.lemmas)),
    );
    const choices = await scorer.choose(spellings, length);
    return sentences.map((forms, row) => {
      const words = forms.map((form, index) => wordOf(form, spellings[row]![index]!, index, choices, row * length));
      settleTags(words, spellings[row]!, inventory.lemmas);
      return words;
    });
  }

  function wordOf(form: string, spelling: string, index: number, choices: Choices, sentenceStart: number): ParsedWord {
    const at = sentenceStart + index;
    const head = choices.heads[at]! - sentenceStart;
    const tag = inventory.tags[choices.tags[at]!]!;
    const edit = inventory.edits[choices.edits[at]!]!;
    return {
      form,
      lemma: tag.upos === "PUNCT" ? form : lemmaOf(spelling, tag, edit, index === 0, inventory),
      upos: tag.upos,
      xpos: tag.xpos,
      feats: tag.upos === "PRON" ? withSpokenCase(tag.feats, form) : tag.feats,
      head: head === index ? 0 : head + 1,
      relation: inventory.relations[choices.relations[at]!]!,
      confidence: Math.round(choices.confidences[at]! * 1000) / 1000,
    };
  }

  return {
    async parse(sentences) {
      const trees = await runInBatches(sentences, (forms) => forms.length, parseBatch);
      return trees.map((words) => ({ scheme: "ud", words, hasTree: words.length > 0 }));
    },
  };
}

/** Case is the form's, not the role's: a clinician counts `her` in `her going home`. */
function withSpokenCase(feats: string, form: string): string {
  return OBJECT_PRONOUNS.has(form.toLowerCase()) ? feats.replace("Case=Nom", "Case=Acc") : feats;
}

import type { Parser } from "../src/parser/parser.ts";
import type { Parse } from "../src/transcript/model.ts";

/** Hangs every word from the first, so that a writer meets a fresh analysis without the network. */
export const flatParser = (extra: Partial<Parse> = {}): Parser => ({
  parse: async (sentences) =>
    sentences.map((forms) => ({
      scheme: "ud",
      hasTree: true,
      words: forms.map((form, index) => {
        return {
          form,
          lemma: form,
          upos: "X",
          xpos: "",
          feats: "",
          head: index && 1,
          relation: index ? "dep" : "root",
          confidence: 0.5,
        };
      }),
      ...extra,
    })),
});

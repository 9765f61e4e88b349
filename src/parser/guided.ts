import type { ParsedWord } from "../transcript/model.ts";
import { plain } from "../transcript/words.ts";
import type { Intended, Parser, WordForms } from "./parser.ts";
import { pruned } from "./pruning.ts";
import { UNINFLECTED_PRESENT } from "../english/tagging/verb-features.ts";

/** Parses what was intended, where that is known, and gives the tree of the words that were said. */
export function guidedByIntention(parser: Parser): Parser {
  return {
    async parse(sentences, intended) {
      if (!intended?.some(Boolean)) return parser.parse(sentences);
      const parses = await parser.parse(sentences.map((said, index) => intended[index]?.forms ?? said));
      return parses.map((parse, index) =>
        intended[index] ? { ...parse, words: asSaid(parse.words, sentences[index]!, intended[index]) } : parse,
      );
    },
  };
}

function asSaid(full: ParsedWord[], said: WordForms, { places }: Intended): ParsedWord[] {
  const words = pruned(full, places);
  return words.map((word, index) => {
    const form = said[index]!;
    if (form === word.form) return word;
    const hasAuxiliary = words.some(({ head, relation }) => head === index + 1 && /^(?:aux|mark)/.test(relation));
    return { ...word, ...tagsWithoutEnding(word, hasAuxiliary), form, lemma: plain(form) };
  });
}

/** A word must not be recorded as having the ending that was left off it. */
function tagsWithoutEnding({ upos, xpos }: ParsedWord, hasAuxiliary: boolean): Partial<ParsedWord> {
  if (upos !== "VERB" && upos !== "AUX") {
    return xpos.startsWith("NN") ? { xpos: upos === "PROPN" ? "NNP" : "NN", feats: "Number=Sing" } : {};
  }
  const isFinite = xpos === "VBZ" || xpos === "VBD" || !hasAuxiliary;
  return isFinite ? { xpos: "VBP", feats: UNINFLECTED_PRESENT } : { xpos: "VB", feats: "VerbForm=Inf" };
}

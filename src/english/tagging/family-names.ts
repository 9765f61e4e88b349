import { FAMILY_TITLES } from "../word-classes.ts";
import type { ParsedWord } from "../../transcript/model.ts";

const MODIFIER = /^(?:det|nmod:poss|amod|nummod)/;

/**
 * `Mommy` is a name wherever it has a capital or stands alone, and a common noun in `the mommy` and `mommy bear`.
 * The treebanks waver, so the network does too.
 */
export function settleFamilyNames(words: ParsedWord[]): void {
  words.forEach((word, index) => {
    const lower = word.form.toLowerCase();
    if (!FAMILY_TITLES.has(lower)) return;
    const isModified = words.some(({ head, relation }) => head === index + 1 && MODIFIER.test(relation));
    const isName = word.form !== lower || (!isModified && word.relation !== "compound");
    word.upos = isName ? "PROPN" : "NOUN";
    word.xpos = isName ? "NNP" : "NN";
    word.feats = "Number=Sing";
    word.lemma = word.form;
  });
}

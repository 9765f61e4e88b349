import type { ParsedWord } from "../../transcript/model.ts";
import { resolveClitics } from "./clitic-lemmas.ts";
import { settleContradictions } from "./contradictions.ts";
import { settleFamilyNames } from "./family-names.ts";
import type { TreebankLemmas } from "./spelling.ts";
import { settleVerbFeatures } from "./verb-features.ts";

/** Mends, in place, the tags of a fresh parse that English grammar settles. `spellings` are as the network read them. */
export function settleTags(words: ParsedWord[], spellings: readonly string[], lemmas: TreebankLemmas): void {
  resolveClitics(words, spellings);
  settleContradictions(words, lemmas);
  settleFamilyNames(words);
  settleVerbFeatures(words);
}

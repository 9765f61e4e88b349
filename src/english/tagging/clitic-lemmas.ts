import type { ParsedWord } from "../../transcript/model.ts";

/** The lemmas of both halves of a word whose first half is no word, or another word, alone. */
const FUSED = new Map(
  Object.entries({
    "wo n't": "will not",
    "ca n't": "can not",
    "sha n't": "shall not",
    "du n": "do not",
    "do n": "do not",
    "gon na": "go to",
    "wan na": "want to",
    "try na": "try to",
    "got ta": "get to",
    "haf ta": "have to",
    "has ta": "have to",
    "had ta": "have to",
    "need ta": "need to",
    "spos ta": "suppose to",
    "use ta": "use to",
    "lem me": "let I",
    "let 's": "let we",
  }).map(([forms, lemmas]) => [forms, lemmas.split(" ") as [string, string]]),
);
const CLITICS = new Map(Object.entries({ "n't": "not", "'ll": "will", "'ve": "have", "'m": "be", "'re": "be" }));

/** Settles what a clitic's neighbours decide. `spellings` are the words as the network read them. */
export function resolveClitics(words: ParsedWord[], spellings: readonly string[]): void {
  for (let index = 1; index < words.length; index++) {
    if (spellings[index]!.length > 3) continue;
    const word = words[index]!;
    const form = spellings[index]!.toLowerCase();
    const fused = /^(?:[n']|ta|me)/.test(form) && FUSED.get(`${spellings[index - 1]!.toLowerCase()} ${form}`);
    if (fused) [words[index - 1]!.lemma, word.lemma] = fused;
    else if (form === "'s") word.lemma = word.upos === "PART" ? "'s" : (contractedAuxiliary(words, index) ?? "be");
    else if (form === "'d") word.lemma = contractedAuxiliary(words, index) ?? "would";
    else word.lemma = CLITICS.get(form) ?? word.lemma;
  }
}

/** `'s` and `'d` are have before a participle (`he's gone`, `you'd better`), and do in `what's he want`. */
function contractedAuxiliary(words: ParsedWord[], index: number): "have" | "do" | undefined {
  const { head, relation, xpos } = words[index]!;
  if (xpos !== "VBZ" && words[index + 1]?.form === "better") return "have";
  if (!relation.startsWith("aux")) return undefined;
  const next =
    words.slice(index + 1, head).find((other) => other.head === head && other.upos === "AUX") ?? words[head - 1]!;
  if (/^(?:been|got)$/i.test(next.form)) return "have";
  if (relation === "aux" && (next.xpos === "VBN" || next.xpos === "VBD")) return "have";
  return words[index - 1]!.xpos.startsWith("W") && next.xpos === "VB" && xpos !== "MD" ? "do" : undefined;
}

import { INDEFINITE_PRONOUNS, REFLEXIVE_PRONOUNS, SUBJECT_PRONOUNS } from "../../english/pronouns.ts";
import { NOT } from "../../english/word-classes.ts";
import { wordMap, wordSet } from "../../english/word-set.ts";
import type { ParsedWord } from "../../transcript/model.ts";
import { roleOf } from "./relations.ts";

/** Words with one category, however they are used. */
const FIXED = wordMap({
  "pro:sub": SUBJECT_PRONOUNS,
  "pro:obj": "me him us them 'em",
  pro: "you it ya y' cha ja",
  "pro:poss:det": "my your our their its",
  "pro:poss": "yours hers ours theirs",
  "pro:refl": REFLEXIVE_PRONOUNS,
  "pro:indef": wordSet("none ones", INDEFINITE_PRONOUNS),
  "pro:wh": "who whom whoever whatever",
  "adv:wh": "where why how how_about what_about",
  "adv:loc": "here there upstairs downstairs somewhere anywhere everywhere nowhere",
  "adv:tem": "then today tomorrow yesterday tonight",
  "adv:int": "just very quite really kinda sorta rather",
  qn: "another other any many much more most both few every each several such lots_of a_lot_of",
  det: "the an",
  neg: NOT,
  coord: "and or",
  conj: "but because if whether nor unless although",
  post: "else",
  adj: "all_gone all+gone allgone",
  "mod:aux": "have_to has_to had_to ought_to gotta",
  co: "yes yeah yep yup nope oh okay ok hi hello hey huh uhhuh mhm hmm please alright byebye",
  int: "thank+you goodbye oops whoops eh",
});

const BY_TAG = wordMap({
  n: "NOUN",
  "n:prop": "PROPN",
  adj: "ADJ",
  adv: "ADV",
  prep: "ADP",
  conj: "SCONJ",
  coord: "CCONJ",
  co: "INTJ",
  "det:num": "NUM",
  qn: "DET",
  pro: "PRON",
});

/** The network calls these nouns, but with a capital they are somebody's name. */
const FAMILY_NAMES =
  /^(?:M[oua]m+(?:y|ie|a)?|Ma|Dad(?:dy|a)?|Papa|Pa|Gran(?:ny|nie|dma|dpa|dad)?|Nana|Nanny|Aunt(?:ie|y))$/;
const DIRECTIONS = /^(?:in|out|up|down|over|under|back|around|through|inside|outside)$/;

/** A word's category in classic %mor. Its relation settles what its tags leave open. `form` is in lower case. */
export function categoryOf(word: ParsedWord, form: string, next: ParsedWord | undefined): string {
  const { upos, xpos, relation } = word;
  const role = roleOf(relation);
  const modifies = /^(?:DET|MOD|QUANT)$/.test(relation) || (!relation && upos === "DET");
  const fixed = FIXED.get(form);
  if (fixed) return fixed;
  switch (form) {
    case "this":
    case "that":
    case "these":
    case "those":
      if (role === "CPZR" || upos === "SCONJ") return "rel";
      return modifies ? "det" : "pro:dem";
    case "what":
    case "which":
    case "whose":
      return modifies ? "det:wh" : "pro:wh";
    case "her":
      return modifies || xpos === "PRP$" ? "pro:poss:det" : "pro:obj";
    case "his":
      return modifies || !relation ? "pro:poss:det" : "pro:poss";
    case "mine":
      return upos === "PRON" ? "pro:poss" : "n";
    case "a":
      return "det";
    case "no":
      return modifies ? "qn" : "co";
    case "one":
      return modifies ? "det:num" : "pro:indef";
    case "some":
      return "qn";
    case "all":
      return role === "JCT" ? "adv:int" : "qn";
    case "when":
      return role === "CPZR" ? "conj" : "adv:wh";
    case "too":
      return next && /^(?:ADJ|ADV)$/.test(next.upos) ? "adv:int" : "post";
  }
  if (xpos === "POS") return "poss";
  if (FAMILY_NAMES.test(word.form) && upos === "NOUN") return "n:prop";
  if (/^[b-z]$/.test(word.form) && /^(?:NOUN|PROPN|X|SYM)$/.test(upos)) return "n:let";
  if (xpos === "TO" || role === "INF") return upos === "ADP" && role !== "INF" ? "prep" : "inf";
  if (upos === "VERB" || upos === "AUX") return verbCategory(word);
  if (upos === "PRON" && form === "'s") return "pro:obj";
  if (role === "VOC" && upos !== "PROPN" && /^(?:dear|darling|sweetie|honey|sweetheart)$/.test(form)) return "co:voc";
  if (xpos === "RP" || upos === "ADV") return DIRECTIONS.test(form) ? "adv:loc" : "adv";
  return BY_TAG.get(upos) ?? "n";
}

function verbCategory({ lemma, upos, xpos, relation }: ParsedWord): string {
  const auxiliary = relation ? relation.startsWith("AUX") || (relation === "COM" && upos === "AUX") : upos === "AUX";
  if (lemma === "be") return relation.startsWith("AUX") ? "aux" : "v:cop";
  if (xpos === "MD" || (auxiliary && lemma === "do")) return "mod";
  if (auxiliary) return "aux";
  return xpos === "VBG" || xpos === "VBN" ? "part" : "v";
}

import { RUN_TOGETHER } from "../english/clitics.ts";
import { areVariants, BASE_OF_PAST, inflect, IRREGULAR_PAST, OVERREGULARISED } from "../english/paradigms.ts";
import { OBJECT_PRONOUNS, pronounOf } from "../english/pronouns.ts";
import { MODALS, PARTS_AND_KIN } from "../english/word-classes.ts";
import { wordSet } from "../english/word-set.ts";
import { standardSpelling } from "../english/tagging/spelling.ts";
import type { Token, Utterance, Word } from "../transcript/model.ts";
import { isWord, plain, targetsOf } from "../transcript/words.ts";

/**
 * A token as scores count it. A transcriber's replacement may mend pronunciation, but not grammar, so `him [: he]`
 * is `him`. An overregularised word counts as its adult form, and the token still shows what was said.
 */
export function asSaid(token: Token): Token {
  if (token.kind !== "word" || token.parts) return token;
  const said = plain(token.text);
  const target = OVERREGULARISED.get(said)?.target;
  if (target) return { ...token, replacement: [target] };
  const mendsGrammar =
    token.replacement && (RUN_TOGETHER.has(said) || areVariants(said, plain(targetsOf(token).join(" "))));
  return mendsGrammar ? { ...token, replacement: undefined, codes: withMissingEnding(token, said) } : token;
}

/** Contractions by their spelling with no apostrophe, which is another word too. */
const CONTRACTIONS = new Map(
  ["it's", "let's", "I'll", "I'd", "we're"].map((own) => [plain(own).replace("'", ""), own]),
);
const CLAUSE_OPENERS = wordSet(
  "and but so then now oh no yes yeah okay well maybe hey look because cause cuz when if think",
);
const OPENS_OBJECT = wordSet("a an the my your his her our their it you everybody everyone");
const NEVER_OWNED = wordSet(
  "mine not so too all just like in on at for up over gonna going got here there because",
  OPENS_OBJECT,
);
const FINITE_AUXILIARIES = wordSet(
  "is are was were has have had does isn't aren't wasn't doesn't don't won't can't",
  MODALS,
);
const BEFORE_PARTICIPLE = /^(?:been|being|getting|still|almost|already|always|never|\w+ly)$/;

/**
 * Mends `its a dog` and `lets go`, where the spelling is the typist's and the child has left nothing out.
 * But `were playing` does lack its subject, if the typist uses apostrophes elsewhere.
 */
export function withApostrophes(tokens: Token[], { typesApostrophes = false } = {}): Token[] {
  return tokens.map((token, index) => {
    if (token.kind !== "word" || token.parts || token.replacement) return token;
    const said = plain(token.text);
    const contraction = typesApostrophes && said === "were" ? undefined : CONTRACTIONS.get(said);
    return contraction && isContraction(said, tokens, index) ? { ...token, replacement: [contraction] } : token;
  });
}

function isContraction(said: string, tokens: Token[], index: number): boolean {
  const [next, ...later] = wordsAfter(tokens, index);
  if (!next) return false;
  const before = tokens[index - 1];
  const opensClause = !before || !isWord(before) || CLAUSE_OPENERS.has(plain(before.text));
  if (said === "its") return NEVER_OWNED.has(next) || (opensClause && !isOwnedSubject(next, later));
  // `they fell and were crying` and `she comes and lets Tom in` share their subjects.
  if (said === "were") return !before && /^(?:gonna|not|done|\w+ing)$/.test(next);
  const isObject =
    OBJECT_PRONOUNS.has(next) || OPENS_OBJECT.has(next) || /^\p{Lu}\p{Ll}/u.test(tokens[index + 1]!.text);
  return opensClause && !isObject;
}

/** The few words that follow a token with no mark between them. */
function wordsAfter(tokens: Token[], index: number): string[] {
  const near = tokens.slice(index + 1, index + 4);
  const end = near.findIndex((token) => !isWord(token));
  return near.slice(0, end < 0 ? undefined : end).map(({ text }) => plain(text));
}

/** Whether the words after `its` are a noun with a verb of its own, as in `its wheels fell off` and `its red door is open`. */
function isOwnedSubject(first: string, later: string[]): boolean {
  if (PARTS_AND_KIN.has(first.replace(/s$/, ""))) return true;
  const verb = later.findIndex((word) => FINITE_AUXILIARIES.has(word) || BASE_OF_PAST.has(word) || /..ed$/.test(word));
  // In `its okay he is fine`, the verb has another subject.
  const isOther = (word: string): boolean => !!pronounOf(word) || /^(?:that|this|there|to)$/.test(word);
  return verb >= 0 && !BEFORE_PARTICIPLE.test(first) && !later.slice(0, verb).some(isOther);
}

/** Quotation marks around a whole line are the typist's, and would lead the parser to take `"Bubbles."` for a title. */
export function withoutOuterQuotes(tokens: Token[]): Token[] {
  const marks = tokens.filter(({ text }) => /^["“”]$/.test(text));
  const isEnclosed =
    marks.length === 2 && marks[0] === tokens[0] && !tokens.slice(tokens.indexOf(marks[1]!)).some(isWord);
  return isEnclosed ? tokens.map((token) => (marks.includes(token) ? { ...token, excluded: true } : token)) : tokens;
}

/** `walk [: walked]` says as much as `walk [* 0ed]`, which guides the parser. */
function withMissingEnding(token: Token, said: string): Token["codes"] {
  const target = plain(targetsOf(token).join(" "));
  const regular = (["s", "ed", "ing"] as const).find((ending) => inflect(said, ending) === target);
  const ending = regular ?? (IRREGULAR_PAST.get(said) === target ? "ed" : undefined);
  return ending ? [...(token.codes ?? []), `* 0${ending}`] : token.codes;
}

const stemOf = (word: string): string => plain(word).split("'")[0]!;

/** The words that have a capital straight after another word, which only a name would, in lower case. */
export function namesIn(utterances: Utterance[]): Set<string> {
  const names = new Set(["i"]);
  for (const { tokens } of utterances) {
    for (let at = 1; at < tokens.length; at++) {
      if (isWord(tokens[at - 1]!) && /^\p{Lu}\p{Ll}/u.test(tokens[at]!.text)) names.add(stemOf(tokens[at]!.text));
    }
  }
  return names;
}

/** The `n't` of `dont` and the `going` of `goin'`. A dropped g is an accent, and a dropped apostrophe a typist's habit. */
function spelledInFull({ form, xpos, clitic }: Word, previous: Word | undefined): string {
  const isShort = clitic ? /^(?:nt|s|m|re|ve|ll)$/i.test(form) : /in['’]$/i.test(form);
  if (isShort) return standardSpelling(form.toLowerCase(), previous?.form);
  return xpos === "VBG" && /in$/i.test(form) ? `${form}g` : form;
}

/** Words as the scoring rules spell them. These take a capital for a name, so one that only opens a sentence or shouts is lost. */
export function inStandardSpelling(words: Word[], names: ReadonlySet<string>): Word[] {
  return words.map((word, index) => {
    const spelled = spelledInFull(word, words[index - 1]);
    const form = /\p{Lu}/u.test(spelled) && !names.has(stemOf(spelled)) ? spelled.toLowerCase() : spelled;
    return form === word.form ? word : { ...word, form };
  });
}

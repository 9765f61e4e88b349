import { areVariants, inflect, IRREGULAR_PAST, OVERREGULARISED } from "../../src/english/paradigms.ts";
import { pronounOf } from "../../src/english/pronouns.ts";
import { ADULT, SLOTS, type Slot } from "../../src/omissions/tagger/labels.ts";
import {
  ageGroupOf,
  endingAfter,
  previousTurn,
  spokenWords,
  type Passage,
} from "../../src/omissions/tagger/passage.ts";
import { tokenise } from "../../src/english/tokeniser.ts";
import type { Token, Transcript } from "../../src/transcript/model.ts";
import { isWord, missingEndingOf, plain } from "../../src/transcript/words.ts";
import { SOMETHING, UNKNOWN, type Target, type Targets } from "./example.ts";
import { PREPOSITIONS, slotOf } from "./labels.ts";

/** An utterance as it was said, with what its transcriber's marks tell of each slot. */
export interface MarkedUtterance {
  passage: Passage;
  targets: Targets[];
  /** The token of each word. */
  tokens: Token[];
  /** Some mark does not say what is wrong. */
  vague: boolean;
}

const PRESENT_FORMS = new Map(Object.entries({ "'s": "is", "'re": "are", "'m": "am", were: "are", had: "ha*" }));
const ENDINGS = new Map(
  Object.entries({
    "3s": "third",
    es: "third",
    s: "plural|third",
    ed: "past|participle",
    ing: "ing",
    "'s": "possessive",
  }),
);

/** Nothing where it has no words, or some that nobody could make out. */
export function markedUtterance({ utterances, participants }: Transcript, index: number): MarkedUtterance | undefined {
  const { tokens: written, speaker } = utterances[index]!;
  if (written.some(({ kind, retrace }) => kind === "unintelligible" && !retrace)) return undefined;
  const tokens = written.map((token) => (mendsGrammar(token) ? { ...token, replacement: undefined } : token));
  const words = tokenise(tokens).filter(({ token }) => tokens[token]!.kind === "word");
  if (!words.length) return undefined;

  const targets = Array.from({ length: words.length + 1 }, (): Targets => ({}));
  let vague = false;
  for (const [at, token] of written.entries()) {
    if (token.retrace) continue;
    const place = targets[words.filter((word) => word.token < at).length]!;
    const isCoded = !!token.codes?.some((code) => /^\*(?!\s*[pnd]\b)/.test(code));
    if (token.kind === "omission") {
      const [slot, target] = omittedWord(plain(token.text), written[at + 1]) ?? [];
      if (slot) place[slot] = target;
      else vague = true;
    } else if ((isCoded || mendsGrammar(token)) && !OVERREGULARISED.has(plain(token.text))) {
      const target = isWord(token) ? wrongForm(token) : undefined;
      if (target) place.form = target;
      else vague = true;
    }
  }
  const passage: Passage = {
    words: spokenWords(words, tokens),
    ending: endingAfter(tokens, words.at(-1)!.token),
    speaker:
      speaker === "CHI" || ageGroupOf(participants.find(({ code }) => code === speaker)) === "child"
        ? "child"
        : "adult",
    previous: previousTurn(utterances[index - 1], speaker),
  };
  return { passage, targets, tokens: words.map(({ token }) => written[token]!), vague };
}

function mendsGrammar({ text, replacement }: Token): boolean {
  const hostOf = (word: string): string => plain(word).replace(/'s$/, "");
  const [said, meant] = [plain(text), plain(replacement?.join(" ") ?? text)];
  return (
    said !== meant && (areVariants(said, meant) || (said.endsWith("'s") && areVariants(hostOf(said), hostOf(meant))))
  );
}

/** Corpora have one mark for both uses of `be`, and one for both uses of `to`. */
function omittedWord(marked: string, next: Token | undefined): [Slot, Target] | undefined {
  const word = PRESENT_FORMS.get(marked) ?? marked;
  if (word === "was") return ["verb", "*:is|*:am"];
  if (/^(?:am|is|are|be|do|does|did|can)$/.test(word)) return ["verb", `*:${word}`];
  if (word.startsWith("ha")) return ["verb", `${next?.text === "got" ? "perfect" : "*"}:${word}`];
  if (/^(?:a|an|the)$/.test(word)) return ["determiner", `article:${word}`];
  if (PREPOSITIONS.includes(word)) return ["link", `*:${word}`];
  return pronounOf(word)?.determiner === word ? ["determiner", SOMETHING] : undefined;
}

function wrongForm(token: Token): Target | undefined {
  const { text, replacement } = token;
  const ending = missingEndingOf(token);
  if (ending === "'s" && (pronounOf(plain(text)) || /^(?:th|wh|here)/.test(text))) return undefined;
  if (ending) return ENDINGS.get(ending);
  return replacement && substitution(plain(text), plain(replacement.join(" ")));
}

/** The target for one word said in place of another. */
export function substitution(said: string, meant: string): Target | undefined {
  const [spoken, pronoun] = [said, meant].map((word) => pronounOf(word.replace(/'.*/, "")));
  if (spoken && pronoun) {
    const [form, adult] = [said, meant].map((word) => word.replace(/'.*/, ""));
    // `he` for `she` needs the picture, so only the case is judged.
    const role = (["subject", "determiner", "object"] as const).find((own) => pronoun[own] === adult);
    if (!role || spoken[role] === form || (adult === "her" && spoken.object === form)) return UNKNOWN;
    return slotOf(`case:${spoken[role]}`) && `case:${spoken[role]}`;
  }
  if (PREPOSITIONS.includes(said) && PREPOSITIONS.includes(meant)) return `wrong-preposition:${meant}`;
  if (meant === inflect(said, "ed") || meant === IRREGULAR_PAST.get(said)) return "past|participle";
  return areVariants(said, meant) ? SOMETHING : undefined;
}

/** Fills in the slots that the marks say nothing about. */
export function elsewhere(targets: Targets[], defaults: Targets = {}): Targets[] {
  const unknown = Object.fromEntries(SLOTS.map((slot) => [slot, UNKNOWN]));
  return targets.map((own) => ({ ...unknown, ...defaults, ...own }));
}

export const isMarked = (targets: Targets[]): boolean =>
  targets.some((own) => Object.values(own).some((target) => target !== UNKNOWN && target !== ADULT));

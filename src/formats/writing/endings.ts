// Endings that a typist sets off from their word: `walk(ed)` and `walk*ed` were not said, and `walk/ed` and `walk-ed` were.
import type { Token } from "../../transcript/model.ts";
import { straightApostrophes } from "../../transcript/words.ts";
import { readSaltWord } from "../salt/word.ts";

const SLASHED = /^\p{L}+(?:\/\*?(?:3s|ed|ing|en|s|z|n?'t|'(?:s|m|re|ll|d|ve)))+$/u;
/** The `p` of `stop(ped)` and the `d` of `like(d)` are only spelling. */
const UNSAID = /^(\p{L}*[aeiouy]\p{L}*)\((?:\p{L}?(ed|ing)|e?(s)|(?<=e\()(d)|('(?:s|m|re|ll)|n't))\)$/iu;
/** Here the letters in parentheses are a sound that was dropped, and no ending. */
const WHOLE_WORD = /^(?:yes|his|this|was|has|is|as|us|does|bus|\w*thing|morning|hundred|\w*ss)$/i;
const PRONOUN = /^(?:he|she|it|that|there|here|what|where|who)$/i;

/** The tokens of a word with such an ending, or nothing for any other. SALT has a code for each case. */
export function withMarkedEnding(typed: string, start: number, end: number): Token[] | undefined {
  const word = straightApostrophes(typed)
    .replace(/(?<=\p{L}{2})(?<!^co|^op)[-+](?:e(?=s))?(?=(?:s|ed|ing|'s)$)/u, "/")
    .replace(/(?<=\p{L})\*/u, "/*");
  if (SLASHED.test(word) || word.startsWith("*")) return readSaltWord(word, start, end);
  const [, stem, ...endings] = UNSAID.exec(word) ?? [];
  if (!stem || WHOLE_WORD.test(word.replace(/[()]/g, ""))) return undefined;
  const ending = endings.find(Boolean)!.toLowerCase();
  const code = ending === "d" ? "ed" : ending === "'s" && !PRONOUN.test(stem) ? "z" : ending;
  return readSaltWord(`${stem}/*${code}`, start, end);
}

import { ABBREVIATIONS } from "../../transcript/sentences.ts";
import type { Token, TokenKind, Utterance } from "../../transcript/model.ts";
import type { ValueOf } from "../layout/topics.ts";
import { TAG } from "../tags.ts";
import { asMaze } from "../mazes.ts";
import { withMarkedEnding } from "./endings.ts";
import {
  isGloss,
  isSpelledOut,
  isWholeWord,
  meaningOf,
  postcodeOf,
  transcribes,
  type BracketMeaning,
} from "./parentheses.ts";

export type Parentheses = ValueOf<"parentheses">;

const LETTERS = String.raw`[\p{L}\p{M}\p{N}\u00AD]+`;
/** SALT puts a star before a word that was left out. Before any other word, a typist's star marks an error. */
const OMITTED_WORDS = "is|am|are|was|were|has|have|do|does|did|will|the|an?|to|in|on|of|at";
const ELEMENT = new RegExp(
  [
    String.raw`(?<clock>(?:\d\d?:\d\d:\d\d|00?:\d\d)(?:[.,]\d+)?)`,
    String.raw`(?<tally>(?<=\p{L}[.?!]? )(?:[x×] ?[2-9]|[2-9][x×])$|(?<=\p{L}[.?!] )\d\d?/\d\d?$)`,
    String.raw`(?<word>${[
      String.raw`(?:https?://|www\.)[^\s<>"]*[\w/]`,
      String.raw`(?:${ABBREVIATIONS}|\p{L}(?:\.\p{L}){1,5})\.(?=,? +\S)`,
      String.raw`\p{L}(?:\.\p{L}){1,5}(?![\p{L}'’])`,
      String.raw`['’‘](?:s|m|d|re|ve|ll|em|cause|cos|cuz|til|till|bout|kay|tis|twas)(?!\p{L})`,
      String.raw`(?:w/o?|b/c)(?![\p{L}\p{N}])`,
      String.raw`\p{L}{1,30}(?:\/\*?(?:3s|ed|ing|en|s|z|n?['’]t|['’](?:s|m|re|ll|d|ve))){1,3}(?![\p{L}\p{N}/])`,
      // *is  dog*s
      String.raw`(?<!\S)\*(?:${OMITTED_WORDS})(?![\p{L}'’*]|[\p{L} ]{0,40}\p{L}\*)|\p{L}{2,30}\*(?:3?s|ed|ing|['’]s)(?!\p{L})`,
      // it's  ice-cream  night+night  5:30  (be)cause  dog(s)  stu::ff
      String.raw`(?:\(\p{Ll}{1,4}\))?${LETTERS}(?:(?:['’‘´\x60_&@-]|(?<=\p{L})\+(?=\p{L})|(?<=\d)[.,:/](?=\d)|(?<=[aeiou]):+(?=\p{Ll}{1,3}\b))${LETTERS})*(?:\((?:\p{Ll}{1,3}|\p{Ll}ing|\p{Ll}?['’]\p{Ll}{1,2})\)(?!\p{L}))?`,
      String.raw`[\p{Sc}%&]`,
    ].join("|")})`,
    String.raw`(?<note>${TAG}|\[[^[\]]*\]|\{[^{}]*\}|\(\([^()]*\)\)|\*\p{L}[\p{L} ]{2,40}(?<! )\*)`,
    String.raw`(?<count>(?<!\d ?)= ?\d+$|(?<=\p{L}[.?!]? )[-–] ?\d\d?$)`,
    String.raw`(?<sounds>(?<![\p{L}\p{N}/])\/[\p{L}\p{M}][\p{L}\p{M}.:'’ ]{0,40}(?<! )\/(?![\p{L}\p{N}]))`,
    String.raw`(?<blank>_{2,}|\*{3,}|#{3,}|(?<!\S)\?{3,})`,
    String.raw`(?<parenthesis>\([^()]*\))`,
    String.raw`(?<mark>\.(?: \.){2,}|[.?!…]+|-{2,}|[^\s\p{C}])`,
  ].join("|"),
  "gu",
);
/** Nearly every element is a plain word, a comma or a last stop, and these are much quicker to look for. */
const PLAIN_WORD = /(?![XxYyh]{2}|X|[Uu]nint|[Ii]naud|UI)[A-Za-z]+(?:'[A-Za-z]+)?(?=[ ,?!]|\.?$)/y;
const PLAIN_MARK = /,|[.?!]$/y;
const UNINTELLIGIBLE_WORD = /^(?:x{2,}|yyy)$/i;
const UNHEARD_WORD = /^(?:unintelligible|inaudible|UI)$/i;
const UNINTELLIGIBLE_NOTE = /^(?:\?+$|x+$|unk$|UI$|unintel|inaudible|unclear|indistinct|incomprehensible|crosstalk)/i;
/** As conversation analysts write it. */
const BREATH = /^h{2,}$/;
const PAUSE_NOTE = /^(?:[.…]+|\d*[.:]\d+|\d+ ?s(?:ec\w*)?|(?:\w+ )?(?:pause|silence)\b.*)$/i;
/** `b-b-but` and `I-I`, where `re-read` and `yo-yo` are words. */
const STUTTER = /^([b-df-hj-np-tv-z]{1,3}|I|an?|the|s?he|we|it|and|(\p{L}{1,3})(?=-\2-))-(?=\1)/iu;
const LONGEST_MARKED_WORD = 100;
/** SALT's X for one unclear word, which is also a letter. */
const LETTER_X = /(?<=\b(?:letter|an|[B-HJ-WYZ],?) )X|X(?=,? (?:marks|is for|ray|box|[B-HJ-WYZ]\b))/y;
const BROKEN_OFF = /[-*](?![-\p{L}\p{N}])/uy;
/** A word that the typist could only guess at: `I want a (dog?)`. */
const GUESS = /^\p{Ll}[\p{Ll}'’]+\?$/u;
const GLOSS_AFTER = /^ ?[([](\p{L}[\p{L}']*(?: \p{L}+)?)[)\]]/u;
/** A place in the recording, and not the length of a pause. */
const ONLY_CLOCK = /^(?:\d\d?:)?\d\d?:\d\d$/;
const NO_RESPONSE = /^(?:NR|N\/R|N\/A|DNR|No response)\.?$/;
const SHORTHAND = new Map(Object.entries({ "w/": "with", "w/o": "without", "b/c": "because" }));
/** A remark that says no more than `xxx` does. */
const ONLY_UNINTELLIGIBLE = /^\p{L}*$/u;

/**
 * Reads ordinary writing, with the few marks that typists share: `xxx`, `[laughs]`, `ba-` and `(um the)` mazes.
 * Only the last stop is a terminator. Fillers and repeats outside a maze stay words.
 */
export function readWriting(
  text: string,
  parentheses: Parentheses = "mixed",
): Pick<Utterance, "tokens"> & Partial<Pick<Utterance, "postcodes">> {
  if (NO_RESPONSE.test(text)) return { tokens: [{ kind: "event", text, start: 0, end: text.length }] };
  const tokens = new Scanner(text, 0, parentheses).scan();
  const last = tokens.findLast(
    (token) => !token.retrace && (token.kind === "word" || token.kind === "unintelligible" || isEndMark(token)),
  );
  if (last && isEndMark(last)) last.kind = "terminator";
  const postcodes = tokens.flatMap((_, index) => postcodeAt(tokens, index) ?? []);
  return postcodes.length ? { tokens, postcodes: [...new Set(postcodes)] } : { tokens };
}

/** In `he is (reading) looking at it`, the typist does not say that the line was read. */
function postcodeAt(tokens: Token[], index: number): string | undefined {
  const { kind, text } = tokens[index]!;
  const code = kind === "event" ? postcodeOf(text.replace(/^\+ /, "")) : undefined;
  const isAmidWords = tokens[index - 1]?.kind === "word" && tokens[index + 1]?.kind === "word";
  return code === "rote" && isAmidWords ? undefined : code;
}

const isEndMark = ({ kind, text }: Token): boolean => kind === "punctuation" && /^[.?!…]/.test(text);

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

class Scanner {
  readonly #tokens: Token[] = [];
  /** Where the element in hand starts and ends. */
  #start = 0;
  #end = 0;
  #inSingleQuotes = false;

  /** `offset` is the place of `text` in its utterance. */
  constructor(
    private readonly text: string,
    private readonly offset: number,
    private readonly parentheses: Parentheses,
  ) {}

  scan(): Token[] {
    const { text } = this;
    while (this.#end < text.length) {
      this.#start = text[this.#end] === " " ? this.#end + 1 : this.#end;
      if (this.#takes(PLAIN_WORD)) this.#add("word", text.slice(this.#start, this.#end));
      else if (this.#takes(PLAIN_MARK)) this.#readMark(text[this.#start]!);
      else this.#readElement();
    }
    return this.#tokens;
  }

  #takes(pattern: RegExp): boolean {
    const isThere = matchesAt(pattern, this.text, this.#start);
    if (isThere) this.#end = pattern.lastIndex;
    return isThere;
  }

  #readElement(): void {
    ELEMENT.lastIndex = this.#start;
    const match = ELEMENT.exec(this.text);
    this.#end = match ? ELEMENT.lastIndex : this.text.length;
    if (!match) return;
    const raw = match[0];
    const { clock, tally, count, note, parenthesis, sounds, blank, mark } = match.groups!;
    this.#start = match.index;
    if (mark) this.#readMark(mark);
    else if (clock || tally || count) this.#add("event", raw);
    else if (blank) this.#add("unintelligible", "xxx");
    else if (sounds) this.#readSounds(raw);
    else if (note || parenthesis) this.#readBracketed(raw, !!parenthesis);
    else this.#readWord(raw);
  }

  #add(kind: TokenKind, text: string): Token {
    const token = { kind, text, start: this.offset + this.#start, end: this.offset + this.#end };
    this.#tokens.push(token);
    return token;
  }

  /** The last token, if it is a word that still lacks a gloss. */
  get #wordBefore(): Token | undefined {
    const last = this.#tokens.at(-1);
    return last?.kind === "word" && !last.retrace && !last.replacement ? last : undefined;
  }

  #readMark(mark: string): void {
    if (/['‘’]/.test(mark)) this.#inSingleQuotes = /\p{L}/u.test(this.text[this.#end] ?? "");
    this.#add(mark === "," ? "separator" : "punctuation", mark.length > 1 ? mark.replaceAll(" ", "") : mark);
  }

  /** `/tʌp/ (cup)` is a word, `wabbit /wæbɪt/` and `dea /deer/` have a remark, and sounds alone are speech that nobody could identify. */
  #readSounds(raw: string): void {
    const [gloss, meant] = GLOSS_AFTER.exec(this.text.slice(this.#end, this.#end + 40)) ?? [];
    const before = this.#wordBefore;
    if (meant) {
      this.#end += gloss!.length;
      Object.assign(this.#add("word", raw.slice(1, -1).replace(/[. ]/g, "")), {
        replacement: meant.split(" "),
        codes: [`% ${raw}`],
      });
    } else if (before && (transcribes(raw, before.text) || isSpelledOut(raw, before.text))) this.#add("event", raw);
    else this.#add("unintelligible", "yyy").codes = [`% ${raw}`];
  }

  #readBracketed(raw: string, isRound: boolean): void {
    const inside = (raw.startsWith("((") ? raw.slice(2, -2) : raw.slice(1, -1)).trim();
    if (UNINTELLIGIBLE_NOTE.test(inside) || (GUESS.test(inside) && this.#wordBefore)) {
      const token = this.#add("unintelligible", "xxx");
      if (!ONLY_UNINTELLIGIBLE.test(inside)) token.codes = [`% ${inside}`];
      return;
    }
    if (PAUSE_NOTE.test(inside) && !ONLY_CLOCK.test(inside)) {
      this.#add("pause", raw);
      return;
    }
    const before = this.#wordBefore;
    const meaning = ONLY_CLOCK.test(inside)
      ? "remark"
      : isRound
        ? this.#meaningOf(inside)
        : before && raw[0] === "[" && isGloss(inside, before.text)
          ? "gloss"
          : "remark";
    if (meaning === "gloss") Object.assign(before!, { replacement: [inside], end: this.offset + this.#end });
    else if (meaning === "unsaid") this.#add("omission", inside);
    else if (meaning === "remark") this.#add("event", inside);
    else {
      const maze = new Scanner(raw.slice(1, -1), this.offset + this.#start + 1, this.parentheses).scan();
      for (const token of asMaze(maze)) this.#tokens.push(token);
    }
  }

  #meaningOf(inside: string): BracketMeaning {
    if (this.parentheses !== "mixed") return this.parentheses;
    // Nothing takes up a maze that comes after the last stop.
    const last = this.#tokens.slice(-3).findLast(({ kind }) => kind !== "event");
    const after = this.text.slice(this.#end, this.#end + 200);
    if (last && isEndMark(last) && inside.split(" ").length > 3 && !/\p{L}/u.test(after.replace(/\([^()]*\)/g, "")))
      return "remark";
    return meaningOf(inside, this.#wordBefore?.text, after);
  }

  #readWord(raw: string): void {
    if (UNINTELLIGIBLE_WORD.test(raw)) this.#add("unintelligible", raw.toLowerCase());
    else if (UNHEARD_WORD.test(raw)) this.#add("unintelligible", "xxx");
    else if (BREATH.test(raw)) this.#add("event", raw);
    else if (raw === "X" && !matchesAt(LETTER_X, this.text, this.#start)) this.#add("unintelligible", "xxx");
    else if (SHORTHAND.has(raw)) this.#add("word", SHORTHAND.get(raw)!);
    else this.#readMarkedWord(raw);
  }

  #readMarkedWord(word: string): void {
    const isShort = word.length < LONGEST_MARKED_WORD;
    const ended =
      isShort && /[(/*+-]/.test(word) && withMarkedEnding(word, this.offset + this.#start, this.offset + this.#end);
    const stutter = isShort && STUTTER.exec(word);
    const form = word.replace(/[()\u00AD]|(?<=[aeiou]):+/g, "").replace(/[‘´`ʼ]/g, "'");
    const next = this.text[this.#end] ?? "";
    if (ended) this.#tokens.push(...ended);
    else if (stutter) {
      this.#end = this.#start + stutter[0].length;
      this.#add("fragment", stutter[1]!);
    } else if (matchesAt(BROKEN_OFF, this.text, this.#end)) {
      this.#end++;
      const isStarred = next === "*" && isWholeWord(form, this.text.slice(this.#end, this.#end + 40));
      this.#add(isStarred ? "word" : "fragment", form);
    } else if (!this.#inSingleQuotes && /['’]/.test(next) && /(?:s|in)$/i.test(form)) {
      // The apostrophe of "dogs'" or "goin'".
      this.#end++;
      this.#add("word", form + next);
    } else if (form) this.#add("word", form);
  }
}

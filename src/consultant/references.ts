// Reads a follow-up against the request before it: what "it" and "them" stand for, and what "and for folders?" changes.
import type { Meaning, MeaningReader } from "./meaning.ts";
import { isDestination, isLocation, looksLikeFile, type Name } from "./names.ts";
import { wordsOf, type SmallWords, type Term, type VerbKnowledge } from "./verbs.ts";

/** As words by themselves, and not as part of a name such as `it.txt` or `/srv/it`. */
const SINGULAR = /(?<!\S)(?:it|its|it's|(?:that|this)(?= (?:file|folder|directory|one)\b|$)|there$)[.,;?!]*(?!\S)/i;
const PLURAL = /(?<!\S)(?:them|they|those|these|(?<=are )there)[.,;?!]*(?!\S)/i;
const PRONOUN = /^(?:it|that|this|there|them|those|these)$/;
/** Of all that a file can be said to have, only these are never what is to be changed or deleted. */
const MEASURES = new Set(["size", "content", "first", "last", "pid"]);

/** After one of these, "it" could be the old file or the new. */
const MAKES_ANOTHER = new Set<string | undefined>(["compress", "copy", "backup", "zip"]);

/** "It" is where something is to go. */
const AS_TARGET = /\b(?:to|into|onto|(?:end|bottom) of) it\b|\b(?:put|move|copy|add) .*\bin (?:it|there)\b/i;

/** A thing that has not been spoken of before. */
export const NEW_THING = /\b(?:an?|another|my|ha(?:ve|d) this) (?:\w+ )?(?:file|folder|directory|script)\b/i;

const LONGEST_FRAGMENT = 7;
const AROUND_NAMES = /^(?:and|also|too|as|well|instead|now|an?|the|file|folder|called|to|into|in|for|with|same)$/;

export const hasTargetPronoun = (request: string): boolean => AS_TARGET.test(request);
export const hasPronoun = (request: string): boolean => SINGULAR.test(request) || PLURAL.test(request);

/** It has a pronoun, or is a few words that make no question of their own. */
export function goesOn(text: string): boolean {
  const isFragment =
    text.split(" ").length <= LONGEST_FRAGMENT && !/^(?:how|what|which|where|who)\b(?! about)/i.test(text);
  return (isFragment || hasPronoun(text) || /^and /i.test(text)) && !NEW_THING.test(text);
}

/** "And b.txt too" only names another thing to treat alike. "I need b.txt" and "b.txt is important" do not. */
export function isOnlyNames(change: string, { names }: Meaning): boolean {
  const rest = names.reduce((text, { value }) => text.replace(value, ""), change);
  return wordsOf(rest).every((word) => AROUND_NAMES.test(word));
}

const isPath = ({ kind, noun }: Name): boolean =>
  /^(?:path|pattern|word)$/.test(kind) && !/^(?:text|word|string)$/.test(noun);

/** The pronoun that a reading resolves is as good as a name. Any other stays unexplained. */
function withPronounNamed(runs: SmallWords[]): SmallWords[] {
  const run = runs.find(({ words }) => words.some((word) => PRONOUN.test(word)));
  if (!run) return runs;
  const at = run.words.findIndex((word) => PRONOUN.test(word));
  const halves = [
    { words: run.words.slice(0, at), before: "", isBeforeName: true },
    { ...run, words: run.words.slice(at + 1) },
  ];
  return [...runs.filter((own) => own !== run), ...halves.filter(({ words }) => words.length)];
}

function partOf(name: Name): "target" | "place" | "subject" {
  if (isDestination(name)) return "target";
  return isLocation(name) && !looksLikeFile(name) ? "place" : "subject";
}

/** In "the first line of a.txt" and "the largest file in logs/", something other than the name could be "it". */
function hasRival({ terms, action }: Meaning, { marker, noun }: Name): boolean {
  const isRival = ({ sense, words }: Term): boolean =>
    sense !== action && sense !== noun && !MEASURES.has(sense) && !words.endsWith("s");
  return !!marker && (action === "find" || terms.some(isRival));
}

export class ReferenceResolver {
  private readonly verbs: VerbKnowledge;
  private readonly reader: MeaningReader;

  constructor(verbs: VerbKnowledge, reader: MeaningReader) {
    this.verbs = verbs;
    this.reader = reader;
  }

  /** The last request with a change made: after "copy a file", "for folders" means "copy a folder". */
  vary(change: Meaning, last: Meaning): Meaning {
    const isReplaced = (sense: string): boolean =>
      change.terms.some((term) => this.verbs.areContrary(term.sense, sense));
    const kept = last.terms.filter(({ sense }) => !isReplaced(sense));
    // The old names belong to the old kind of thing: notes.txt is no folder.
    const sameThing = !last.implied.some((sense) => this.verbs.isThing(sense) && isReplaced(sense));
    const isRenamed = (old: Name): boolean =>
      change.names.some((name) => name.kind === old.kind && partOf(name) === partOf(old));
    const names = [...(sameThing ? last.names.filter((name) => !isRenamed(name)) : []), ...change.names];
    const terms = change.action ? [...change.terms, ...kept] : [...kept, ...change.terms];
    // A fresh name settles a doubt about which thing was meant.
    const inherited = change.names.length ? change : last;
    // After "delete the folder old/", "only the pdfs" has lost the folder that they are in.
    const isAdrift =
      !sameThing && change.names.length > 0 && last.names.some(({ kind }) => kind !== change.names[0]!.kind);
    return {
      ...this.withNames({ ...change, terms, action: change.action ?? last.action }, names),
      // A name answers "a.txt or b.txt".
      smallWords: [
        ...change.smallWords,
        ...last.smallWords.filter(({ words }) => words[0] !== "or" || inherited === last),
      ],
      remarks: [...change.remarks, ...last.remarks],
      isGuess: inherited.isGuess || isAdrift,
    };
  }

  /** The readings of a request with a pronoun in it, the likeliest first. */
  readings(request: string, said: Meaning, last: Meaning): Meaning[] {
    const meaning = { ...said, smallWords: withPronounNamed(said.smallWords) };
    const phrase = this.withObjectOf(last, meaning);
    const thing = this.withThingOf(last, meaning);
    if (PLURAL.test(request)) {
      const hasPlural =
        last.terms.some(({ words }) => words.endsWith("s")) ||
        (last.names.length > 1 && last.names.every(isPath)) ||
        last.names.some(({ kind }) => kind === "pattern");
      const asWhole = guessed(phrase, last.isGuess || !hasPlural);
      return last.names.length > 1 ? [asWhole] : [asWhole, guessed(thing, true)];
    }
    if (AS_TARGET.test(request)) return [guessed(this.withTargetOf(last, meaning), last.isGuess)];
    const paths = last.names.filter(isPath);
    // After "show the last 5 lines of a.txt", "that" is as likely to be the lines.
    const isOfAnswer = /\b(?:that|this)$/i.test(request) && !!paths[0]?.marker;
    const isRivalled = isOfAnswer || (!!paths[0] && hasRival(last, paths[0]));
    const hasText = last.names.some((name) => name.kind === "word" && !isPath(name));
    const isUnclear =
      last.isGuess || hasText || paths.length > 1 || paths[0]?.kind === "pattern" || MAKES_ANOTHER.has(last.action);
    // "Count the words in it" says itself which part it means.
    const [, marker] = /\b(?<!rid )(in|of|from|to|into) (?:it|there|that file)\b/i.exec(request) ?? [];
    if (marker)
      return [guessed(this.withThingOf(last, meaning, marker.toLowerCase()), last.isGuess || paths.length > 1)];
    if (isRivalled || !paths.length) return [guessed(phrase, isUnclear), guessed(thing, isUnclear || isRivalled)];
    return [guessed(thing, isUnclear)];
  }

  /** After "find the duplicate lines in a.txt", "delete them" means "delete the duplicate lines in a.txt". */
  private withObjectOf(last: Meaning, meaning: Meaning): Meaning {
    const isNew = ({ sense }: Term): boolean =>
      sense !== last.action && !meaning.terms.some((own) => own.sense === sense);
    const terms = [...meaning.terms, ...last.terms.filter(isNew)];
    const smallWords = [...meaning.smallWords, ...last.smallWords];
    const remarks = [...meaning.remarks, ...last.remarks];
    return this.withNames({ ...meaning, terms, smallWords, remarks }, [...last.names, ...meaning.names]);
  }

  /** The thing last spoken of, by its name if it had one. Of a source and a target, it is the target. */
  private withThingOf(last: Meaning, meaning: Meaning, marker = ""): Meaning {
    const paths = last.names.filter(isPath);
    const path = paths.find((name) => isDestination(name) && looksLikeFile(name)) ?? paths[0];
    const named = this.withNames(meaning, [...(path ? [{ ...path, marker }] : []), ...meaning.names]);
    if (path || meaning.terms.some(({ sense }) => this.verbs.isThing(sense))) return named;
    return {
      ...named,
      terms: [...meaning.terms, ...last.terms.filter(({ sense }) => this.verbs.isThing(sense)).slice(0, 1)],
    };
  }

  /** In "add c.txt to it", that is the last target, or the only thing that was named. */
  private withTargetOf(last: Meaning, meaning: Meaning): Meaning {
    const paths = last.names.filter(isPath);
    const target = paths.find(isDestination) ?? (paths.length === 1 ? paths[0] : undefined);
    // "Go into it" has no source to go with a target.
    return this.withNames(meaning, [
      ...meaning.names,
      ...(target ? [{ ...target, marker: meaning.names.length ? "to" : "" }] : []),
    ]);
  }

  withNames(meaning: Meaning, names: Name[]): Meaning {
    return { ...meaning, names, implied: this.reader.impliedBy(names) };
  }
}

const guessed = (meaning: Meaning, isGuess = false): Meaning => ({ ...meaning, isGuess });

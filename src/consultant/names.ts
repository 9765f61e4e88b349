// Picks out the user's own names in a request: files, patterns, hosts, numbers and quoted text.
import { EXTENSIONS, NEVER_NAMES, paraphrased } from "./paraphrases.ts";
import { QUOTATION } from "./quotations.ts";

export type NameKind =
  | "path"
  | "pattern"
  | "url"
  | "remote"
  | "host"
  | "size"
  | "number"
  | "variable"
  | "flag"
  | "command"
  | "word";

export interface Name {
  kind: NameKind;
  value: string;
  quoted: boolean;
  /** The last preposition or other marker before it: `to`, `in`, `with`. */
  marker: string;
  /** The noun that says what it names: `folder` in "the photos folder". */
  noun: string;
  /** It is a number of things, as in "3 lines", and not the number of one, as in "line 3". */
  isCount?: boolean;
}

export const isDestination = ({ marker }: Name): boolean => /^(?:to|into|onto|as)$/.test(marker);
export const isLocation = ({ marker }: Name): boolean => /^(?:in|inside|within|under|from)$/.test(marker);
export const looksLikeFile = ({ value }: Name): boolean =>
  /[^/.]\.\w+$|(?:^|\/)\.\w*(?:rc|profile|ignore|history)$/.test(value);
export const isArchive = ({ value }: Name): boolean => /\.(?:tar|tgz|gz|bz2|xz|zip)$/i.test(value);
/** Tools for text would ruin it. */
export const isBinary = (name: Name): boolean =>
  isArchive(name) ||
  /\.(?:pdf|jpe?g|png|gif|mp[34]|wav|mov|docx?|xlsx?|pptx?|od[tsp]|iso|7z|rar|db)$/i.test(name.value);

const TOKEN = new RegExp(`(${QUOTATION})|\\d+ ?[kmg]i?b\\b|\\S+`, "giu");

/** Tried in order, on a token without the sentence's punctuation. */
const SHAPES: [NameKind | undefined, RegExp][] = [
  // Kinds of file, and abbreviations, are ordinary words.
  [
    undefined,
    /^(?:\.?(?:tar\.)?(?:gz|bz2|xz)|\.(?:tar|tgz|zip|iso|sh)|e\.g|i\.e|and\/or|i\/o|cr\/lf|read\/write|\d+(?:\.\d+){1,2})$/i,
  ],
  [undefined, new RegExp(`^\\.(?:${EXTENSIONS})$`, "i")],
  ["url", /^(?:[a-z]+:\/\/|www\.)./i],
  ["remote", /^(?:[\w.-]+@[\w.-]+:|[\w.-]+:[/~])/],
  ["host", /^(?:[\w.-]+@[\w.-]+|\d+(?:\.\d+){3}|(?:[\w-]+\.)+(?:com|org|net|edu|gov|io|uk|de|local)|localhost)$/i],
  ["size", /^\d+ ?[kmg](?:i?b)?$/i],
  ["number", /^\d+(?:st|nd|rd|th)?$/],
  ["variable", /^\$\w+$/],
  ["flag", /^--?[a-z][\w-]*$/i],
  ["pattern", /\*/],
  ["path", /\/|^~|^\.\.?$|\.[\p{L}\p{N}]|\p{L}_\p{L}/u],
  ["word", /^(?:foo|bar|baz|(?:file|dir|folder|directory|user)\d+)$/i],
];

const MARKER =
  /^(?:to|into|onto|as|in|inside|within|under|from|with|by|for|of|on|at|via|through|between|like|about|containing|contains?|matching|than)$/;
const NOUN =
  /^(?:file|folder|directory|dir|user|group|process|service|package|word|string|text|variable|port|line|session)$/;
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** A name stands in the frames below as this. */
export const NAMED = "§";
const KINDS = "folder|directory|user|group|service|process|package|variable";
const USUAL_FOLDERS =
  "documents|downloads|desktop|pictures|pics|photos|music|videos|backups?|build|logs|tests?|data|notes|projects?|work|old|temp|tmp|junk";
/**
 * Frames in which a bare word is a name, as in "rename draft to final". Each group is one. Except after
 * "called" or "the word", it must also be a word that the consultant does not know.
 */
const CERTAIN_FRAMES = [
  new RegExp(`\\b(?:the|my|whole|entire) (${USUAL_FOLDERS}) (?:folder|directory)`, "dg"),
  new RegExp(`\\bthe (?:folder|directory) (${USUAL_FOLDERS})(?=$| (?:to|into|as|and) )`, "dg"),
  /\b(?:called|(?<!\ban? )named|the word|the string) (?!in |with |by |count )(\S+)/dg,
  new RegExp(`\\b(?:rename|move|copy) (?:the folder )?§ (?:to|into|as) (${USUAL_FOLDERS})$`, "dg"),
  /\b(?:kill|install|uninstall|is|have) (python3?|vim|pip|zip|unzip|tree|tmux|screen)(?=$| (?:running|installed)$)/dg,
  /\bthe (sudo|admin|users) group\b/dg,
];
const LIKELY_FRAMES = [
  new RegExp(`\\b(?:the|my|whole|entire) (\\S+) (?:${KINDS})\\b`, "dg"),
  new RegExp(`(?:(?<!\\ban? )(?:${KINDS})|the file) (\\S+)(?<!ly)(?=$| (?:to|into|as|in|from|and) )`, "dg"),
  /\b(?:rename|copy|move|replace) (\S+) (?:to|into|as|with|by) (\S+)(?=$| in )/dg,
  /(?:§|(?:rename|move|copy) it) (?:to|into|as) (\S+)$/dg,
  /\b(?:for|find|containing|contains?|matching) (\S+) in (?:§|all|every|the)/dg,
  /\b(?:containing|contains?|mentions?|mentioning) (\S+)(?=$| (?:in|from) §)/dg,
  /\b(?:kill|install|uninstall|restart|ping|cd|(?:cd|go|change) (?:in)?to|p?id (?:of|for)|is|have) (\S+)(?=$| (?:running|installed)$)/dg,
  /\badd (\S+) to (?:the )?(?:\S+ )?group\b/dg,
];

const NEVER_NAME = new RegExp(`^(?:${NEVER_NAMES})$`, "i");
/** The folders of a home folder, which their capital letter marks as names. */
const HOME_FOLDER = /^(?:Desktop|Documents|Downloads|Music|Pictures|Videos)$/;

interface RequestWord {
  text: string;
  kind: NameKind | undefined;
  quoted: boolean;
}

function tokensOf(request: string): RequestWord[] {
  return [...request.matchAll(TOKEN)].map(([whole, quotation]): RequestWord => {
    const text =
      quotation?.slice(1, -1) ?? whole.replace(/^\((?!.*\).)|(?<=[^.])\.$|(?<=.)[,;?!]$|(?<!\(.*)\)[,.]?$/g, "");
    const kind = SHAPES.find(([, shape]) => shape.test(text))?.[0];
    const quotedKind = kind && kind !== "flag" ? kind : "word";
    return {
      text,
      kind: quotation ? quotedKind : (kind ?? (HOME_FOLDER.test(text) ? "path" : undefined)),
      quoted: !!quotation,
    };
  });
}

/** The request with `NAMED` for each name, and the word that starts at each place in that. */
function outlineOf(tokens: RequestWord[]): { outline: string; starts: Map<number, RequestWord> } {
  const starts = new Map<number, RequestWord>();
  let outline = "";
  for (const token of tokens) {
    if (outline) outline += " ";
    starts.set(outline.length, token);
    outline += token.kind ? NAMED : token.text.toLowerCase();
  }
  return { outline, starts };
}

function markBareNames(tokens: RequestWord[], isKnown: (word: string) => boolean): void {
  for (const frame of [...CERTAIN_FRAMES, ...LIKELY_FRAMES]) {
    const { outline, starts } = outlineOf(tokens);
    const certain = CERTAIN_FRAMES.includes(frame);
    for (const match of outline.matchAll(frame)) {
      for (const [start] of match.indices!.slice(1) as [number, number][]) {
        const token = starts.get(start)!;
        if (certain && token.kind === "flag") token.kind = "word";
        if (certain || !(isKnown(token.text) || NEVER_NAME.test(token.text))) token.kind ??= "word";
      }
    }
  }
}

/** What finding names needs to know of English. */
export interface Vocabulary {
  isKnown(word: string): boolean;
  isVerb(word: string): boolean;
}

/** Splits a request into its names and the ordinary words that are left. The outline has those, and `NAMED` for each name. */
export function findNames(request: string, vocabulary: Vocabulary): { names: Name[]; rest: string; outline: string } {
  const tokens = tokensOf(paraphrased(request));
  markBareNames(tokens, (word) => vocabulary.isKnown(word));
  const names: Name[] = [];
  const rest: string[] = [];
  const nounAt = (index: number): string | undefined => NOUN.exec(tokens[index]?.text.toLowerCase() ?? "")?.[0];
  let marker = "";
  for (const [index, { text, kind, quoted }] of tokens.entries()) {
    const word = text.toLowerCase();
    if (kind) {
      const skip = /^(?:called|named)$/i.test(tokens[index - 1]?.text ?? "") ? 2 : 1;
      if (skip === 2) rest.pop();
      const noun = nounAt(index - skip) ?? nounAt(index + 1) ?? (HOME_FOLDER.test(text) ? "folder" : "");
      const isCount = /^\d+$/.test(text) && /^(?:[a-z]{3,}s|line|day)$/i.test(tokens[index + 1]?.text ?? "");
      const value = kind === "number" && !quoted ? text.replace(/\D+$/, "") : text;
      names.push({ kind, value, quoted, marker, noun: noun.startsWith("dir") ? "folder" : noun, isCount });
      continue;
    }
    // "To the end of b.txt" is still to b.txt.
    const isEndOf = word === "of" && /^(?:to|into|onto)$/.test(marker) && /^(?:end|bottom)$/i.test(rest.at(-1) ?? "");
    if (MARKER.test(word)) marker = isEndOf ? marker : word;
    // What comes before the verb, as in "how to copy" and "in Linux, copy", marks no name.
    else if (
      !names.length &&
      !/^(?:an?|the|my)$/i.test(rest.at(-1) ?? "") &&
      (vocabulary.isVerb(word) || /^how to$/i.test(rest.slice(-2).join(" ")))
    )
      marker = "";
    // In "copy to backup/ the file a.txt", only the first name is a destination.
    if (word === "the" && tokens[index - 1]?.kind) marker = "";
    if (ORDINALS.includes(word) && /^(?:column|field)$/i.test(tokens[index + 1]?.text ?? "")) {
      names.push({ kind: "number", value: String(ORDINALS.indexOf(word) + 1), quoted: false, marker, noun: "" });
    }
    rest.push(text);
  }
  return { names, rest: rest.join(" "), outline: outlineOf(tokens).outline };
}

// Meaning (OSCON's MeanCon): a request as the terms that it uses and the names that it gives.
import type { CommandKnowledge, ShellCommand } from "./commands.ts";
import { findNames, isDestination, isLocation, looksLikeFile, NAMED, type Name } from "./names.ts";
import type { SmallWords, Term, VerbKnowledge } from "./verbs.ts";

export interface Meaning {
  terms: Term[];
  names: Name[];
  /** The sense of the verb that it opens with. */
  action?: string;
  /** Senses that the names suggest and nobody said: `notes.txt` is a file. They help a match, and never spoil one. */
  implied: string[];
  /** The command that the user asked to use. */
  tool?: ShellCommand;
  smallWords: SmallWords[];
  /** What else the user said, and no example can meet. */
  remarks: string[];
  /** Why the user wants it. That may narrow what is to be done: "since I only need the newest". */
  reasons: Term[];
  /** It asks how things are, so a line that changes them is no answer. */
  isEnquiry: boolean;
  /** What it refers to had to be guessed. */
  isGuess?: boolean;
}

const IMPLIED_BY_ENDING: [RegExp, string][] = [
  [/\.(?:tar(?:\.\w+)?|tgz)$/i, "tar archive"],
  [/\.zip$/i, "zip archive"],
  [/\.gz$/i, "gz"],
  [/\.bz2$/i, "bz2"],
  [/\.xz$/i, "xz"],
  [/\.iso$/i, "iso image"],
  [/\.deb$/i, "deb package"],
  [/\.csv$/i, "csv"],
  [/\.log$/i, "log"],
  [/\.sh$/i, "script"],
  [/\.py$/i, "python script"],
  [/\.json$/i, "json"],
  [/\.(?:rar|7z)$/i, "rar 7z archive"],
];

const IMPLIED_BY_KIND: Partial<Record<Name["kind"], string>> = {
  pattern: "name file extension",
  url: "url file",
  remote: "server machine another",
  host: "remote server host machine another domain",
  size: "size mb",
  number: "pid process",
  variable: "variable",
  command: "command",
};

/** Quotation marks round a command's name do not make it a file's. */
const QUOTED_TOOL = /(?<=\b(?:command|using|run|output of) )["'`](\w+)["'`]|["'`](\w+)["'`](?= command)/gi;
/** A command whose output is to be kept: "save the output of ls -l to a.txt". */
const OUTPUT_OF =
  /(?<=\b(?:output|results?) (?:of|from) )(?:the )?["'`]?(([\w-]+)(?: -\w+)*)["'`]?(?: command)?(?= (?:to|in|into) )/i;
/** The ways of asking for a thing to be done. "Should I" and "I had to" are not among them. */
const ASKING =
  /^(?:please )?(?:how (?:(?:do|can|could|would|should|does) (?:i|you|we|one)|to|i can)|(?:can|could|would) (?:i|you)|(?:i )?(?:just |now )?(?:want|need|would like|have) to|(?:i want|i need|i'd like)(?: to|(?= an? ))) /;
/** A sign that is no part of a name could mean anything: "a.txt <- b.txt". */
const SIGNS = /[^\p{L}\p{N}\s§'",.:;?!()-]+|(?<!\S)!+/gu;
const ENQUIRY =
  /^(?:who|whose|when|where|how (?:big|large|many|much|long|old)|am|are(?! there)|is(?! it possible| there)|did|has|what(?:'s|s| is| are) (?:my|in|inside)|(?:what|which) \w+ do(?:es)? \S+ have)\b/i;

function impliedBy(name: Name): string {
  const { kind, value, noun } = name;
  const ending = IMPLIED_BY_ENDING.find(([pattern]) => pattern.test(value))?.[1] ?? "";
  if (kind !== "path" && kind !== "word") return `${kind === "url" ? ending : ""} ${IMPLIED_BY_KIND[kind] ?? ""}`;
  if (isDestination(name)) return looksLikeFile(name) ? `${ending} file` : "elsewhere";
  if (/^(?:word|string|text)$/.test(noun)) return "text";
  if (noun) return `${ending} name ${noun}`;
  if (looksLikeFile(name)) return `${ending} file`;
  if (kind === "word") return "name file text package process user";
  return isLocation(name) || /(?:\/|^~|^\.\.?)$/.test(value) ? "folder" : "file folder";
}

export const commandName = (line: string): Name => ({
  kind: "command",
  value: line,
  quoted: false,
  marker: "",
  noun: "",
});

export class MeaningReader {
  private readonly verbs: VerbKnowledge;
  private readonly knowledge: CommandKnowledge;
  private readonly known: Set<string>;

  constructor(verbs: VerbKnowledge, knowledge: CommandKnowledge) {
    this.verbs = verbs;
    this.knowledge = knowledge;
    const goals = knowledge.commands.flatMap(({ tasks }) => tasks.flatMap(({ goal, also = [] }) => [goal, ...also]));
    this.known = new Set(goals.flatMap((goal) => this.sensesOf(goal)));
  }

  sensesOf(text: string): string[] {
    return this.verbs.termsOf(text).map(({ sense }) => sense);
  }

  read(request: string): Meaning {
    const unquoted = request.replace(QUOTED_TOOL, (whole, before?: string, after?: string) =>
      this.knowledge.command(before ?? after!) ? (before ?? after!) : whole,
    );
    const [phrase = "", line = "", program = ""] = OUTPUT_OF.exec(unquoted) ?? [];
    const isSaved = !!this.knowledge.command(program);
    const { names, rest, outline } = findNames(
      isSaved ? unquoted.replace(` ${phrase} `, " a command ").replace(/(?<=a command )in /, "to ") : unquoted,
      this,
    );
    if (isSaved) names.unshift(commandName(line));
    // An example that ignored another machine would be no answer at all, so this much is more than implied.
    const remote = names
      .filter(({ kind }) => kind === "remote")
      .map(({ value }) => ({ sense: "remote", words: value }));
    const terms = [...this.verbs.termsOf(rest), ...remote.slice(0, 1)];
    const action = terms[0] && this.verbs.isVerb(terms[0].sense) ? terms[0].sense : undefined;
    return {
      terms,
      names,
      action,
      implied: this.impliedBy(names),
      tool: this.toolIn(rest),
      smallWords: outline
        .replace(ASKING, "")
        .split(NAMED)
        .flatMap((stretch, index, all) => this.verbs.smallWordsOf(stretch, index < all.length - 1)),
      remarks: outline.match(SIGNS) ?? [],
      reasons: [],
      isEnquiry: ENQUIRY.test(request),
    };
  }

  /** The command after "using", or the only one whose name can be nothing else. */
  private toolIn(words: string): ShellCommand | undefined {
    const asked = /\b(?:using|use|with) (?:the )?([\w-]+)(?= command|$| to )/i.exec(words)?.[1] ?? "";
    const plain = new Set(
      words
        .split(" ")
        .flatMap((word) => this.knowledge.command(word) ?? [])
        .filter(({ name }) => !this.verbs.isAmbiguous(name)),
    );
    const tool = /^(?:ssh|sudo|bash|date|time|file|id|history)$/i.test(asked)
      ? undefined
      : this.knowledge.command(asked);
    return tool ?? (plain.size === 1 ? [...plain][0] : undefined);
  }

  impliedBy(names: Name[]): string[] {
    return [...new Set(names.flatMap((name) => this.sensesOf(impliedBy(name))))];
  }

  isVerb(word: string): boolean {
    return this.sensesOf(word).some((sense) => this.verbs.isVerb(sense));
  }

  isKnown(word: string): boolean {
    return this.sensesOf(word).every((sense) => this.known.has(sense));
  }
}

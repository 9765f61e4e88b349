// Decides whether a line that changes anything may be filled in with the user's names, or must be asked about first.
import type { Meaning } from "./meaning.ts";
import { isBinary, looksLikeFile, type Name } from "./names.ts";
import { EXTENSIONS } from "./paraphrases.ts";
import type { Binding, FilledExample } from "./slots.ts";
import { strayWords } from "./small-words.ts";
import { destroys, type IndexedTask } from "./tasks.ts";

/** Why the consultant asks. */
export type Doubt =
  /** Part of the request is not accounted for. */
  | { about: "words"; words: string[] }
  /** It is not plain which things are to be acted on, or which is the source and which the target. */
  | { about: "object" }
  /** The task itself is only a guess. */
  | { about: "task" }
  | { about: "system"; name: string };

/** The words that may stand before a name that is acted on whole. "The link to a.txt" is not a.txt. */
const BEFORE_SUBJECT = { deletes: /^$/, overwrites: /^(?:|of|from)$/, changes: /^(?:|of|from|for|on|to)$/, reads: /^/ };
const BEFORE_CONTENT = /^(?:|in|inside|within|of|from|on|to|for)$/;

/** These verbs can mean something else: to "drop a.txt in docs/" is to put it there, and to "forget a.txt" is to let it be. */
const LOOSE_VERB = /^(?:drop|chuck|toss|strip|forget|take (?:out|away)|send|switch)$/;

const SYSTEM_PACKAGE = /^(?:apt|bash|coreutils|dpkg|libc6|perl|python3?|sudo|systemd)$/;
const EXTENSION = new RegExp(`^\\.?(?:${EXTENSIONS})$`, "i");
const SYSTEM_TREE = /^\/(?:s?bin|boot|dev|etc|lib\w*|proc|run|snap|sys|usr|var|System|Library|Applications)\//;
const USERS_OWN = /^\/(?:usr\/local\/[^/]+|var\/(?:www|tmp))\//;
const HOME = /^(?:~\w*|\$\{?HOME\}?|\/(?:home|Users)\/[^/]+)\/$/;
const TOP_LEVEL = /^\/(?:[^/]+\/|[^/]*\*.*)?$/;
const ANCESTOR = /^(?:\.[.*]?\/)+$/;

/** Ends in one slash, and has no steps that go nowhere. A last `*` stands for the folder that it would empty. */
function normalised(path: string): string {
  return `${path}/`.replace(/\/(?:\.?\/)+/g, "/").replace(/(?<=\/)\.?\*+\/$/, "");
}

function isProtected({ value }: Name, role: Binding["role"]): boolean {
  const path = normalised(value);
  // Stepping up could lead anywhere.
  if (/[^./][^/]*\/\.\.\//.test(path)) return true;
  if (SYSTEM_TREE.test(path)) return !USERS_OWN.test(path) || (role !== "target" && !path.replace(USERS_OWN, ""));
  if (role === "target") return path === "/";
  // The user may ask for old files to be cleared from the current folder, but not for the folder itself to go.
  return HOME.test(path) || TOP_LEVEL.test(path) || (ANCESTOR.test(path) && !(role === "place" && path === "./"));
}

const isFileForFolder = ({ name, noun }: Binding): boolean =>
  noun === "folder" && name.noun !== noun && looksLikeFile(name);

function isMisplaced({ slot, name, role }: Binding, task: IndexedTask): boolean {
  // To delete "the home folder of user bob" is not to delete bob.
  if (task.effect === "deletes" && /^(?:USER|GROUP|PACKAGE)$/.test(slot))
    return !BEFORE_SUBJECT.deletes.test(name.marker);
  switch (role) {
    case "subject":
      return !BEFORE_SUBJECT[task.effect].test(name.marker);
    case "content":
      return !BEFORE_CONTENT.test(name.marker) || name.value.endsWith("/") || (destroys(task) && isBinary(name));
    default:
      return false;
  }
}

/** Every name has a slot, and in a line that changes anything it plays the part there that it did in the request. */
export function fitsNames({ bindings, unused }: FilledExample, task: IndexedTask): boolean {
  if (unused.length || bindings.some(isFileForFolder)) return false;
  return task.effect === "reads" || !bindings.some((binding) => isMisplaced(binding, task));
}

const extensionOf = (path: string): string | undefined => /[^/.]\.(\w+)$/.exec(path)?.[1]!.toLowerCase();

/** A pattern is taken to cover any name that ends as it does. */
function covers({ kind, value }: Name, path: string): boolean {
  if (kind === "command") return value.includes(path);
  return kind === "pattern" ? path.endsWith(value.split("*").at(-1)!) : normalised(value) === normalised(path);
}

/** Copying or renaming does not change a file's format, nor put it inside another, and `.png` is no new name. */
function isConversion(source: Name, target: Name, action?: string): boolean {
  const isExtension = EXTENSION.test(target.value);
  const isOtherEnding = extensionOf(source.value) !== extensionOf(target.value);
  const isOtherFormat = isOtherEnding && (isBinary(target) || action === "change");
  return isExtension || isOtherFormat || (target.marker === "into" && looksLikeFile(target));
}

/** Whether writing to the target would lose something that the user means to keep. */
function clashes(bindings: Binding[], { effect }: IndexedTask, { action }: Meaning): boolean {
  const target = bindings.find(({ role }) => role === "target");
  if (!target) return false;
  const { kind, value, marker } = target.name;
  const sources = bindings.filter((binding) => binding !== target).map(({ name }) => name);
  // A file that is read and overwritten at once is lost.
  if (kind === "pattern" || sources.some((source) => covers(source, value))) return true;
  const isMany = sources.length > 1 || sources[0]?.kind === "pattern";
  // To merge one thing into a file is to keep what the file holds.
  if (target.slot === "OUTFILE") {
    const isAddition = sources[0]?.kind !== "command" && (marker === "into" || action === "combine");
    return effect === "overwrites" && !isMany && isAddition;
  }
  if (target.slot !== "TARGET") return false;
  // Several files cannot become one by copying.
  if (isMany) return looksLikeFile(target.name) || action === "rename";
  const changesFolder = sources.some((source) => /\/./.test(source.value)) && !value.includes("/");
  return sources.some((source) => isConversion(source, target.name, action)) || (action === "rename" && changesFolder);
}

/** A name that may not mean what it would in the line: `a.txt's`, `$DIR/old`, `a?.txt`, process 0, lines 5 to 3. */
function isSuspect({ slot, name, role }: Binding, all: Binding[]): boolean {
  if (slot === "PID") return Number(name.value) <= 1 || name.marker === "on";
  if (slot === "LAST") return all.some((own) => own.slot === "FIRST" && Number(own.name.value) > Number(name.value));
  return !!role && !name.quoted && /'s$|[$?,{\\]/.test(name.value);
}

function isVague({ bindings, blanks }: FilledExample, task: IndexedTask, { terms, names }: Meaning): boolean {
  const plays = (part: Binding["role"]): boolean => bindings.some(({ role }) => role === part);
  if (names.length > 1 && blanks.length) return true;
  const isLoose = terms.some(({ words }) => LOOSE_VERB.test(words));
  if (isLoose && destroys(task) && !task.keepsSources && (plays("subject") || plays("place"))) return true;
  if (bindings.some((binding) => isSuspect(binding, bindings))) return true;
  // "a.txt from b/" is no list of two things.
  const subjects = bindings.filter(({ role }) => role === "subject" || role === "content");
  if (subjects.some(({ name }) => name.marker !== subjects[0]!.name.marker)) return true;
  if (task.effect !== "deletes") return false;
  // "Delete a file in logs/" does not say which, and 'delete "vlc"' does not say what kind of thing that is.
  const isOneOfMany = plays("place") && terms.some(({ words }) => words === "file");
  const isOfNoKind =
    terms.every(({ sense }) => sense === "delete") && names.every(({ kind, noun }) => kind === "word" && !noun);
  return isOneOfMany || isOfNoKind;
}

/**
 * What stands in the way of filling in a task that changes something, given the terms and names that it leaves unmet.
 * Every other word of the message must be a small word in a use that is understood, or idle, or part of a courtesy.
 */
export function doubtAbout(
  filled: FilledExample,
  task: IndexedTask,
  meaning: Meaning,
  unmet: string[],
): Doubt | undefined {
  const { bindings } = filled;
  const changed = bindings.filter(({ role }) => role === "target" || (role && !task.keepsSources));
  const vital =
    changed.find(({ name, role }) => isProtected(name, role)) ??
    bindings.find(({ slot, name }) => slot === "PACKAGE" && destroys(task) && SYSTEM_PACKAGE.test(name.value));
  if (vital) return { about: "system", name: vital.name.value };
  // "So I can run it" only repeats what making a file executable is for.
  const reasons = meaning.reasons.filter(({ sense }) => destroys(task) || !task.senses.has(sense));
  const others = [...meaning.remarks, ...reasons.map(({ words }) => words), ...strayWords(meaning.smallWords, task)];
  const words = [...new Set([...unmet, ...others])];
  if (words.length) return { about: "words", words };
  const isUnsure =
    meaning.isGuess || !fitsNames(filled, task) || clashes(bindings, task, meaning) || isVague(filled, task, meaning);
  return isUnsure ? { about: "object" } : undefined;
}

// Fills the user's names into an example, so that the shell reads each as one literal word.
import { isArchive, isBinary, isDestination, isLocation, looksLikeFile, type Name } from "./names.ts";

interface Slot {
  accepts: (name: Name) => boolean;
  /** How the name is written. A path by default. */
  spell?: (name: Name) => string;
  many?: boolean;
  /** A path is acted on whole, or has its text edited, or is the folder that is searched, or is written to. */
  role?: "subject" | "content" | "place" | "target";
  /** The kind of thing that it holds, where that is only one. */
  noun?: string;
  /** What stands there if the user gave no name. The slot's own name by default. */
  blank?: string;
}

const SAFE = /^[\p{L}\p{N}_@%+=:,./-]+$/u;

/** Quotes text for a POSIX shell, where it needs it. */
function shellQuote(text: string): string {
  return SAFE.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** `~` and an unquoted `*` keep their meaning. `./` stops a name being read as an option, or as a host. */
function spellPath({ value, kind, quoted }: Name): string {
  const [, home = "", path = ""] = /^(~(?:\/|$))?(.*)$/s.exec(value)!;
  const guard = !home && /^(?:[-!(]|[^/]*:)/.test(path) ? "./" : "";
  const parts = kind === "pattern" && !quoted ? path.split("*") : [path];
  return home + guard + parts.map((part) => part && shellQuote(part)).join("*");
}

/** "The word cat" is not the start of "catalogue". */
function spellForSed({ value, noun }: Name): string {
  const text = value.replace(/[\\/.*[^$]/g, "\\$&");
  return noun === "word" && /^[\p{L}\p{N}]+$/u.test(value) ? `\\b${text}\\b` : text;
}

const literally = ({ value }: Name): string => shellQuote(value);
const is =
  (...kinds: Name["kind"][]) =>
  (name: Name): boolean =>
    kinds.includes(name.kind);
const isPath = (name: Name): boolean =>
  is("path", "pattern")(name) ||
  (is("word", "number", "host")(name) && /^(?:file|folder)$/.test(name.noun)) ||
  (name.kind === "word" && !name.noun);
const isSource = (name: Name): boolean => isPath(name) && !isDestination(name);
const isPlace = (name: Name): boolean => isPath(name) && isLocation(name);
/** In "remove foo from a.txt" the file holds the other thing named, so the two make no list. */
const isHolder = (name: Name): boolean => isPlace(name) && looksLikeFile(name);
const isText = (name: Name): boolean =>
  !/^(?:file|folder)$/.test(name.noun) &&
  !/^(?:in|inside|under|from|to|into|onto)$/.test(name.marker) &&
  (name.quoted || name.kind === "word") &&
  // "my notes.txt" is in quotation marks for its space.
  !(looksLikeFile(name) && !name.noun && !name.marker);
/** One name serves a program as a package, a service and a process. */
const kindOf = (noun: string): string => (/^(?:package|service)$/.test(noun) ? "process" : noun);
/** A word that no command could take for an option. */
const named = (noun: string): Slot => ({
  accepts: (name) => name.kind === "word" && /^\w/.test(name.value) && [kindOf(noun), ""].includes(kindOf(name.noun)),
  spell: literally,
  noun,
});
/** Perl gives a meaning to more marks than sed does, and none to a mark behind a backslash. */
const PERL_TEXT: Slot = { accepts: isText, spell: ({ value }) => value.replace(/[!-/:-@[-^`{-~]/g, "\\$&") };
const NUMBER: Slot = { accepts: is("number"), spell: literally };
/** The number that one thing goes by: "line 3", and not "3 lines". */
const LABEL: Slot = { accepts: ({ kind, isCount }) => kind === "number" && !isCount, spell: literally };
const isTarget = (name: Name): boolean => isPath(name) && isDestination(name);
const isTextFile = (name: Name): boolean => (looksLikeFile(name) || name.noun === "file") && !isBinary(name);
const isTarball = ({ value }: Name): boolean => /\.(?:tar(?:\.\w+)?|tgz)$/i.test(value);
const UNITS = "KMG";

/** In the order that they choose: the choosier a slot, the sooner. */
const SLOTS: Record<string, Slot> = {
  PIPELINE: { accepts: is("command"), spell: ({ value }) => value, blank: "COMMAND" },
  URL: { accepts: is("url", "host"), spell: literally },
  REMOTE: {
    accepts: (name) => is("remote", "host")(name) && /^\w/.test(name.value),
    spell: ({ kind, value }) => shellQuote(kind === "host" ? `${value}:` : value),
    blank: "USER@HOST:PATH",
  },
  HOST: { accepts: (name) => is("host", "word")(name) && /^\w/.test(name.value), spell: literally },
  SIZE: {
    accepts: is("size"),
    spell: ({ value }) =>
      value
        .toUpperCase()
        .replace(/ |I?B$/g, "")
        .replace("K", "k"),
  },
  // To find, "under 1M" means under one whole megabyte, rounded up, which only an empty file is.
  BYTES: {
    accepts: is("size"),
    spell: ({ value }) => String(parseInt(value) * 1024 ** (UNITS.indexOf(/[KMG]/.exec(value.toUpperCase())![0]) + 1)),
  },
  MODE: { accepts: ({ value }) => /^[0-7]{3,4}$/.test(value), spell: literally },
  COUNT: NUMBER,
  DAYS: { accepts: ({ isCount = false }) => isCount, spell: literally },
  COLUMN: LABEL,
  LINE: LABEL,
  PID: LABEL,
  PORT: LABEL,
  SECONDS: NUMBER,
  FIRST: LABEL,
  LAST: { ...LABEL, accepts: (name) => LABEL.accepts(name) && /^(?:to|through|between)$/.test(name.marker) },
  VARIABLE: {
    accepts: ({ kind, value, noun }) => (kind === "variable" || noun === "variable") && /^\$?\w+$/.test(value),
    spell: ({ value }) => value.replace("$", ""),
  },
  USER: named("user"),
  GROUP: named("group"),
  PROGRAM: named("process"),
  SERVICE: named("service"),
  PACKAGE: named("package"),
  OLD: { accepts: isText, spell: spellForSed },
  NEW: { accepts: isText, spell: ({ value }) => value.replace(/[\\/&]/g, "\\$&") },
  BEFORE: PERL_TEXT,
  AFTER: PERL_TEXT,
  TEXT: { accepts: (name) => isText(name) && !name.value.startsWith("-"), spell: literally, noun: "text" },
  DEVICE: { accepts: ({ value }) => value.startsWith("/dev/") },
  ARCHIVE: { accepts: (name) => isPath(name) && isArchive(name), role: "target" },
  ZIPFILE: { accepts: ({ value }) => /\.zip$/i.test(value), blank: "ARCHIVE.zip", role: "target" },
  TARFILE: { accepts: isTarball, blank: "ARCHIVE" },
  TARBALL: { accepts: isTarball, blank: "ARCHIVE.tar.gz", role: "target" },
  OUTFILE: { accepts: (name) => isTarget(name) && isTextFile(name), role: "target" },
  DESTINATION: { accepts: (name) => isTarget(name) && !looksLikeFile(name), blank: "FOLDER", role: "target" },
  TARGET: { accepts: isTarget, role: "target" },
  REPLACEMENT: { accepts: (name) => looksLikeFile(name) && /^(?:with|by|from)$/.test(name.marker), blank: "SOURCE" },
  REPLACED: { accepts: (name) => looksLikeFile(name) && !name.marker, blank: "TARGET", role: "target" },
  EXISTING: { accepts: (name) => isPath(name) && /^(?:to|of|for)$/.test(name.marker) },
  HERE: { accepts: (name) => isPlace(name) && !looksLikeFile(name), blank: ".", role: "place" },
  PATTERN: {
    accepts: (name) => isSource(name) && !isPlace(name) && !name.value.includes("/"),
    spell: literally,
    blank: "'PATTERN'",
  },
  INSIDE: {
    accepts: (name) =>
      (isPlace(name) || (isPath(name) && name.marker === "of")) && name.kind !== "pattern" && !looksLikeFile(name),
    spell: (name) => spellPath(name).replace(/(?<=.)\/$/, ""),
    blank: "FOLDER",
    role: "place",
  },
  ITEMS: { accepts: isSource, many: true, blank: "FILE", role: "subject" },
  ITEM: { accepts: isPath, blank: "FILE", role: "subject" },
  FOLDERS: { accepts: isSource, many: true, blank: "FOLDER", role: "subject", noun: "folder" },
  PACKED: { accepts: isSource, many: true, blank: "FOLDER", role: "subject" },
  FILES: { accepts: isPath, many: true, blank: "FILE", role: "content" },
  FILE: { accepts: (name) => isPath(name) && !name.value.endsWith("/"), role: "content" },
  FOLDER: { accepts: (name) => isPath(name) && !isArchive(name), role: "subject", noun: "folder" },
  LINK: { accepts: isPath, role: "subject" },
  ...Object.fromEntries(
    ["FILE1", "FILE2", "FOLDER1", "FOLDER2", "IMAGE", "MOUNTPOINT"].map((slot) => [slot, { accepts: isPath }]),
  ),
};

const SLOT = new RegExp(`(?<![A-Z])(${Object.keys(SLOTS).join("|")})(?![A-Z\\d])(\\??)`, "g");

/** "notes.txt in /tmp" is one path, unless the example has a place for each. */
function withPlacesJoined(names: Name[]): Name[] {
  const at = names.findIndex((name, index) => index > 0 && isPlace(name) && name.kind !== "pattern");
  const place = names[at];
  const held = names.slice(0, at);
  if (!place || looksLikeFile(place) || !held.every((name) => isSource(name) && !/\/|^[~.]+$/.test(name.value)))
    return names;
  const inPlace = (name: Name): Name => ({ ...name, value: `${place.value.replace(/\/$/, "")}/${name.value}` });
  return [...held.map(inPlace), ...names.slice(at + 1)];
}

/** A name in its slot. */
export interface Binding extends Pick<Slot, "role" | "noun"> {
  slot: string;
  name: Name;
}

export interface FilledExample {
  line: string;
  bindings: Binding[];
  /** The names for which it had no place. */
  unused: Name[];
  /** The words in capitals that the user has still to replace. */
  blanks: string[];
}

export function blanksIn(line: string): string[] {
  return [...new Set(line.match(/(?<![\w$%-])(?!PATH\b|TCP|LISTEN|UTF|END)[A-Z]{3,}\d?(?=[cdp]?\b)/g))];
}

/** `fallbacks` replaces what stands in some slots where they are left empty. */
export function fillExample(example: string, given: Name[], fallbacks: Record<string, string> = {}): FilledExample {
  const wanted = new Set([...example.matchAll(SLOT)].map(([, slot]) => slot!));
  let unused = ["HERE", "TEXT", "OLD"].some((slot) => wanted.has(slot)) ? given : withPlacesJoined(given);
  const bindings: Binding[] = [];
  const values = new Map<string, string>();
  for (const [slot, { accepts, many, role, noun, spell = spellPath }] of Object.entries(SLOTS)) {
    const offered = wanted.has(slot) ? unused.filter(accepts) : [];
    const taken = many ? offered.filter((name) => !isHolder(name) || isHolder(offered[0]!)) : offered.slice(0, 1);
    if (taken.length) values.set(slot, taken.map(spell).join(" "));
    bindings.push(...taken.map((name) => ({ slot, name, role, noun })));
    unused = unused.filter((name) => !taken.includes(name));
  }
  const filledWith = (spelt: (value: string, slot: string) => string): string =>
    example.replace(SLOT, (_, slot: string, optional: string) => {
      const value = values.get(slot);
      if (value !== undefined) return spelt(value, slot);
      return optional ? "" : (fallbacks[slot] ?? SLOTS[slot]!.blank ?? slot);
    });
  // These stand inside a script that is already in single quotes.
  const line = filledWith((value, slot) =>
    /^(?:OLD|NEW|BEFORE|AFTER)$/.test(slot) ? value.replaceAll("'", "'\\''") : value,
  );
  return { line: line.trim(), bindings, unused, blanks: blanksIn(filledWith(() => "")) };
}

import { straightApostrophes } from "../../transcript/words.ts";

/** The lemmas that the treebanks give, by form and then by Penn tag. */
export type TreebankLemmas = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** Spellings that transcribers use and the treebanks do not, each with the one that the network knows. */
const KNOWN_AS = new Map(
  Object.entries({
    "„": ",",
    "‡": ",",
    "“": '"',
    "”": '"',
    "…": "...",
    nt: "n't",
    "d'": "do",
    "y'": "you",
    "'t": "it",
    "c'm": "come",
    cha: "you",
    ja: "you",
    gim: "give",
    ve: "'ve",
    ll: "'ll",
  }),
);

/** Short forms that are clitics only after certain words. */
const BARE_CLITICS = new Map([
  ...["that", "what", "there", "where", "here", "he", "she"].map((host) => [`${host} s`, "'s"]),
  ["i m", "'m"],
  ["you re", "'re"],
  ["they re", "'re"],
  ["out ta", "of"],
  ["ought a", "to"],
] as [string, string][]);

/** A word as the network was taught it. `previous` is the form before it. */
export function standardSpelling(form: string, previous = ""): string {
  if (form.length > 4 && !/['’]/.test(form)) return form;
  // CHAT's other terminators, such as `+...` and `+/?`.
  if (/^\+[./!?"=]*[.?]$/.test(form)) return form.endsWith("?") ? "?" : ".";
  const plain = straightApostrophes(form).replace(/(?<=\p{L}{2}in)'$/u, "g");
  const lower = plain.toLowerCase();
  return (
    KNOWN_AS.get(lower) ??
    (lower.length < 3 ? BARE_CLITICS.get(`${previous.toLowerCase()} ${lower}`) : undefined) ??
    plain
  );
}

const NOUNS_IN_IN = new Set(["aspirin", "basin", "dustin", "raisin"]);

/** Mends a dropped g that has no apostrophe to show for it: `goin`, but not `raisin`. */
export function withFinalG(form: string, lemmas: TreebankLemmas): string {
  if (!form.endsWith("in")) return form;
  const lower = form.toLowerCase();
  const isVerb = lemmas.get(`${lower}g`)?.has("VBG") && !NOUNS_IN_IN.has(lower);
  return isVerb || /^(?:some|no|any|every)thin$/.test(lower) ? `${form}g` : form;
}

// Rewrites the many ways of giving a name into the few that `names.ts` reads.
import { hideQuotations } from "./quotations.ts";

export const EXTENSIONS = "txt|log|pdf|jpg|jpeg|png|gif|mp3|mp4|html|csv|json|xml|tmp|bak|py|js|cpp|java|php|md";

/** Words that describe a thing wherever they stand. "Move a.txt to trash" names no file, nor "replace tabs" any text. */
export const NEVER_NAMES = [
  "it|them|this|that|something|anything|everything|stuff|things?|all|any|some|here|there|somewhere",
  "files?|folders?|text|words?|strings?|lines?|duplicates|names?|numbers?|digits|letters|characters?|matches",
  "tabs?|spaces?|whitespace|newlines?|commas?|semicolons?|dots|quotes|underscores?|dashes|hyphens?|slashes",
  "trash|bin|clipboard|usb|server|parent|now|again|please|first|too|more|less|than|only|no|an?|the",
].join("|");

/** The rules see every quotation in double marks. */
const QUOTED = `"[^"]+"`;
const LITERAL = `(?:${QUOTED}|(?!(?:${NEVER_NAMES}) )[^\\s"']+)`;
const FILE = `(?:${QUOTED}|\\S+\\.\\w+)`;
const PATH = `(?:${QUOTED}|\\S*[./]\\S*)`;
const CONTAINING = "(?:with|containing|mentioning|matching|(?:that|which) (?:contains?|ha(?:ve|s)|mentions?|says?))";
const NUMBER_WORDS = "two three four five six seven eight nine ten".split(" ");
const FILE_KINDS: Record<string, string> = { text: "txt", python: "py", markdown: "md" };

const quoted = (text: string): string => (text.startsWith('"') ? text : `"${text}"`);
const searchFor = (text: string, file: string): string => `search for the text ${quoted(text)} in ${file}`;

type Rewrite = string | ((whole: string, ...groups: string[]) => string);

/** Applied in order. */
const PARAPHRASES: [pattern: string, Rewrite][] = [
  // Numbers.
  [
    `\\b(${NUMBER_WORDS.join("|")})(?= (?:lines|days|weeks)\\b)`,
    (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 2),
  ],
  [`\\b(lines \\d+)-(\\d+)`, "$1 to $2"],
  [`(?<=\\b(?:than|last|past) )(?:(\\d+|an?|one) )?weeks?\\b`, (_, weeks) => `${7 * (Number(weeks) || 1)} days`],
  // Kinds of file.
  [
    `(?<=\\b(?:all|every)(?: the| my| of the)? )(text|python|markdown)(?= files?\\b)`,
    (_, kind) => `*.${FILE_KINDS[kind.toLowerCase()]}`,
  ],
  [`(?<=^| )\\.?(${EXTENSIONS})(?= files\\b)|(?<=\\bevery )\\.?(${EXTENSIONS})(?= file\\b)`, "*.$1$2"],
  [`(?<= )(pdf|jpg|png|gif|mp3|csv)s(?= |$)`, "*.$1 files"],
  [
    `\\b(?:(?:every )?files?|everything) (?:(?:that |which )?end(?:s|ing)? (?:in|with)|with the extension) (\\.\\w+)`,
    "*$1 files",
  ],
  [`\\ban? \\.sh (?:file|script)\\b`, "a script"],
  // Places.
  [`\\b(in|into|to|from) (?:here|(?:(?:the )?current|this|my current) (?:folder|directory))\\b`, "$1 ."],
  [`(?<=\\b(?:copy|move) ${PATH}(?: from ${PATH})? )(?:to )?here$`, "to ."],
  [
    `(?<=\\b(?:copy|move) ${PATH} )(?:up(?: (?:one|a) (?:level|folder|directory))?|(?:in)?to the parent (?:folder|directory))$`,
    "to ..",
  ],
  [`(?<=\\b(?:copy|move|put|find|search|list) .*)\\b(in|into|to) my home(?: folder| directory)?$`, "$1 ~"],
  [
    `\\b(in|into|on|onto|to|from) (?:my|the) desktop\\b(?! folder| directory)`,
    (_, way) => `${way.replace(/^on/, "in")} ~/Desktop`,
  ],
  // To move with nothing in hand is to go.
  [`\\bmove(?= (?:in)?to (?!.*\\.\\w))`, "go"],
  // Sources and destinations.
  [`(?<=\\bthe file )my \\S+\\.\\w+`, '"$&"'],
  [`^((?:rename|copy|move) \\S+\\.\\w+) (\\S*[./]\\S*)$`, "$1 to $2"],
  [`\\b((?:copy|backup|back up|duplicate)(?: of)? ${PATH}),? (?:called|named|and (?:call|name) it)(?= )`, "$1 as"],
  [`\\b((?:put|place|stick|add|write|save|append) (?:.+ )?${PATH}(?: files)?) (?:in|inside|at|on)(?= )`, "$1 into"],
  [`\\b(?:write|save)(?= (?:${QUOTED}) into )`, "add"],
  [`(?<=\\b(?:add|put|write|append) .+ )at(?= the (?:end|bottom) of )`, "to"],
  [`\\bout of(?= ${PATH}| [A-Z]\\w+ (?:in)?to )`, "from"],
  [`\\bget(?:ting)? rid of\\b`, "delete"],
  // Text.
  [`\\b(lines?) (in|of|from) (${FILE}) (${CONTAINING}) (.+)`, "$1 $4 $5 $2 $3"],
  [
    `\\b(lines?) ${CONTAINING} (?:the word )?(${LITERAL})(?: in (?:it|them))?(?= (?:in|from) ${FILE})`,
    (_, lines, text) => `${lines} containing the text ${quoted(text)}`,
  ],
  [`\\bfor (${QUOTED}) in (?=(?:\\w+ ){0,2}files?\\b)`, "for the text $1 in "],
  [
    `\\b(?:(?:search|look|grep|check) for|find|grep) (${LITERAL}) in(?:side)? (\\S+\\.\\w+)`,
    (_, text, file) => searchFor(text, file),
  ],
  [`\\bsearch (?:in |through )?(${FILE}) for (?:the word )?(${LITERAL})$`, (_, file, text) => searchFor(text, file)],
  [
    `\\b(?:replace|swap|(?:change|correct|fix|turn)(?= "| every| the word)) (?:all |every |each )*(the word )?(${LITERAL}) (?:with|by|to|into|for) (${LITERAL}) in (?=${FILE})`,
    (_, word, old, fresh) => `replace ${word ?? "the text "}${quoted(old)} with ${quoted(fresh)} in `,
  ],
  // A slash between two words means "or" where no path could stand: "zip/unzip a file", "a TCP/IP port".
  [`(?<= )(files?)/(folders?|director(?:y|ies))(?= |$)`, "$1 $2"],
  [`(?<=^|\\b(?:an?|I|how to) )([a-z]+)/([a-z]+)(?= |$)`, "$1 $2"],
  [`(?<= )([a-z]+)/([a-z]+)(?= (?:files|time|platform|permissions?|mode)\\b)`, "$1 $2"],
  [`(?<= )([a-z]+ed|unix|linux|gnu)/([a-z]+ed|unix|linux)(?= |$)`, "$1 $2"],
];

const RULES = PARAPHRASES.map(([pattern, rewrite]) => ({ pattern: new RegExp(pattern, "gi"), rewrite }));

export function paraphrased(request: string): string {
  const { hidden, restore } = hideQuotations(request);
  return restore(RULES.reduce((text, { pattern, rewrite }) => text.replace(pattern, rewrite as string), hidden));
}

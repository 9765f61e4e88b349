import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { OUTPUT_FORMATS, readTranscript, writeTranscript, type FormatName } from "../src/formats/index.ts";
import { parseTranscript } from "../src/pipeline/parse.ts";
import { InputError } from "../src/transcript/diagnostics.ts";
import type { Transcript } from "../src/transcript/model.ts";
import { flatParser } from "./flat-parser.ts";

// Mutates small files of every transcript format, reads them, and writes what was read in another.
// `UTTERLY_FUZZ_INPUTS` sets how many. The same number always gives the same inputs.
const INPUTS = Number(process.env["UTTERLY_FUZZ_INPUTS"] ?? 600_000);
/** One input in this many is stretched, to show up work that grows faster than its length. */
const STRETCH_EVERY = 1000;
const STRETCHED_CHARACTERS = 30_000;
const HANG_CPU_MS = 1000;

/** Every seed has this word in its talk. Wherever it survives a mutation whole, it must not vanish unreported. */
const MARKER = "zebra";
const SCRAPS = [
  ..." \t\n\r\0\x15.,:;?!'’\"()[]{}<>/\\|*%@$&+=-_#^~0179aIxé😀\uFEFF\u2028",
  "\n\n",
  "-->",
  "[/]",
  "__proto__",
];

const example = (name: string, lines: number): string =>
  readFileSync(new URL(`../examples/${name}`, import.meta.url), "utf8")
    .split("\n")
    .slice(0, lines)
    .join("\n");
const row = (cells: string): string => `${cells.replaceAll(" ", "\t")}\n`;
const cell = (text: string): string => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;

const TAGGED_CHAT = `@Begin\n@ID:\teng|x|CHI|3;06.||||Target_Child|||\n*CHI:\tit's a zebra , 0is xxx ! [+ bch]
%mor:\tpron|it~aux|be-Fin det|a noun|zebra cm|cm !\n%gra:\t1|4|NSUBJ 2|4|COP 3|4|DET 4|0|ROOT 5|4|PUNCT 6|4|PUNCT\n@End\n`;

const TIERED = await readTranscript("*CHI:\ta zebra . [+ bch] \x151_900\x15\n%com:\tx\n*MOT:\tno .", {
  format: "chat",
});
const TIMED_WORD = '{"word":"zebra","text":"zebra","start":1,"end":2,"startTime":"1s","speaker":1,"speakerTag":1}';
const RESPONSES = [
  `{"results":{"speaker_labels":{"segments":[{"speaker_label":"a","start_time":"0"}]},"items":[{"start_time":"1","alternatives":[{"content":"zebra"}]}]}}`,
  `{"results":[{"alternatives":[{"transcript":"zebra"}]},{"alternatives":[{"words":[${TIMED_WORD}]}]}]}`,
  `{"results":{"channels":[{"alternatives":[{"transcript":"zebra","words":[${TIMED_WORD}]}]}]}}`,
  `{"combinedPhrases":[],"phrases":[{"channel":0,"offsetMilliseconds":1,"text":"zebra","words":[${TIMED_WORD}]}]}`,
  `{"status":"completed","utterances":[{"speaker":"A","text":"zebra","words":[${TIMED_WORD}]}]}`,
  `{"result_index":0,"speaker_labels":[{"speaker":0,"from":1,"to":2}],"results":[{"alternatives":[{"transcript":"zebra","timestamps":[["zebra",1,2]]}]}]}`,
  `{"partial":"a"}\n{"text":"zebra","result":[${TIMED_WORD}]}`,
  `{"transcription":[{"text":" zebra","offsets":{"from":0,"to":9},"speaker_turn_next":true,"tokens":[{"text":" zeb"},{"text":"ra"}]},{"text":" no ***"}]}`,
];

const SEEDS: [FormatName, string][] = [
  ["chat", TAGGED_CHAT],
  ["chat", "@G:\ta\n*MOT:\t&-um <the a> [//] zebra goed [: went] [*] (.)\n\twoof@o +... \x151_2\x15\n%com:\tx\n"],
  [
    "conllu",
    `# speaker = A\n${["1-2 zebra's _ _ _ _ _ _ _ SpaceAfter=No", "1 zebra z NOUN _ _ 0 root _ _", "2 's be AUX _ _ 1 cop _ _", "2.1 a _ _ _ _ _ _ 1:dep _"].map(row).join("")}\n`,
  ],
  ["text", `Story\nAge: 4;3\nE: Go on.\nC: (um the) Mr. Fox's ba- zebra\nran, xxx. [laughs] "No!"\n`],
  ["text", "C = child\n\nAnn Lee  0:03\n• b-b-but X (holds it) zebra E: Oh.\nPage 2\nChld (3;2): &-um\t2\n\nMLU = 2\n"],
  ["csv", "Child's utterance;Mother;Notes\na zebra;Oh.;\nTotal;2\n"],
  ["text", "Tam (4y2m)\nLine 1 T: a zebra. Nods. SLP: Oh.\nLine 2 Tam: her go -> she / it / no\nJo Roe [0:05] hi\n"],
  ["text", 'WHAT DID YOU SEE? a zebra\nWhere were you?\nTam said "más."\n'],
  ["text", "C the zebra ran\nE why\n1. I see\n"],
  [
    "salt",
    `$ Child, Mom\n+ DOB: 1/2/17\n+ DOE: 3/4/21\nC (Um) <zebra> go/*3s falled|fall[EO:fell] *is X [EU]>\n= a\n: :05\nM {nods} Baby/s/z?\n`,
  ],
  ["csv", `${example("conversation.csv", 2)}\nBen,"A zebra, ""no""."\n`],
  ["tsv", "Age:\t4;3\nspeaker\tage\ttext\nCHI\t3;1\ta zebra\n"],
  ["srt", "1\n00:00:01,000 --> 00:00:02,500\nC: <i>A zebra</i>\n\n2\n00:00:03,000 --> 00:00:04,000\n- ran.\n"],
  ["vtt", "WEBVTT\n\nNOTE a\n\n00:01.000 --> 00:02.000\n<v Ann>a zebra &amp; &#39;\n"],
  ["whisper", '{"language":"en","segments":[{"start":1,"end":2.5,"speaker":"A","text":" a zebra ran."}]}'],
  [
    "bnc",
    `<bncDoc><person xml:id="P"><age>4</age></person><u who="P"><s n="1"><w c5="NN1">zebra</w><w c5="POS">'s </w><pause/><c>.</c></s></u></bncDoc>`,
  ],
  [
    "docx",
    `<w:body><w:tbl><w:tr>${cell("Who")}${cell("Text")}</w:tr><w:tr>${cell("C")}${cell("a zebra")}</w:tr></w:tbl></w:body>`,
  ],
  ["text", "Visit\nJo Roe started transcription\nJo Roe (she/her)   0:01\nWho?\n\nTam   0:03\nA zebra.\n"],
  ["text", "[0.0s - 1.5s] SPEAKER_00: Who? 1\n[2.0s - 3.5s] SPEAKER_01: a zebra /zɛ/ walk(ed) ___ (imitated)\n"],
  ["text", "MOT\tMOT\t0\t1500\t1500\tWho?\nCHI\tCHI\t2000\t3500\t1500\ta zebra\nxds@MOT\tMOT\t0\t1500\t1500\tC\n"],
  ["csv", "Name: Ann\nchild_id,speaker,start,end,text,notes\nAnn,E,0,1.5,Who?,\nBen,C,2,3.5,a zebra,soft\n"],
  [
    "xlsx",
    `<sheet><row r="1"><c r="A1" t="str"><v>Who</v></c><c t="str"><v>Text</v></c></row><row><c t="str"><v>C</v></c><c r="B2" t="inlineStr"><is><t>a zebra</t></is></c><c s="0"><v>4.5</v></c></row><mergeCell ref="B2:C2"/></sheet>`,
  ],
  ["srt", "00:01,000 --> 00:02,000\n>> we\n\n00:02,000 --> 00:03,000\n>> we\n<u>go</u><00:02.500><c> zebra</c>\n"],
  ["elan", await writeTranscript(TIERED, "elan")],
  ["praat", await writeTranscript(TIERED, "praat")],
  [
    "praat",
    `"ooTextFile"\n"TextGrid"\n0 9 <exists> 2\n"IntervalTier" "A - words" 0 9 2\n0 1 "a"\n1 2 "zebra"\n"TextTier" "b" 0 9 1\n1 "x"\n`,
  ],
  ...RESPONSES.map((response): [FormatName, string] => ["cloud", response]),
  ["json", await writeTranscript(await readTranscript("C: a zebra", { format: "text" }), "json")],
];

let state = 2004;
function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = <T>(items: readonly T[]): T => items[below(items.length)]!;

function mutated(seed: string, stretch: boolean): string {
  let text = seed;
  const slice = (source: string): string => source.slice(below(source.length)).slice(0, 1 + below(12));
  const replace = (length: number, scrap: string): void => {
    const at = below(text.length + 1);
    text = text.slice(0, at) + scrap + text.slice(at + length);
  };
  for (let edits = 1 + below(3); edits; edits--) {
    const kind = below(8);
    if (kind < 4) replace(below(2), pick(SCRAPS));
    else if (kind < 6) replace(1 + below(8), "");
    else replace(0, slice(kind === 6 ? text : pick(SEEDS)[1]));
  }
  const unit = stretch && ((below(2) ? slice(text) : "") || pick(SCRAPS));
  if (unit) replace(0, unit.repeat(STRETCHED_CHARACTERS / unit.length));
  return text;
}

/** In these formats a mutation can move the marker into markup, a note or an unused column, where it is not talk. */
const STILL_TALK: Partial<Record<FormatName, RegExp>> = {
  csv: /^speaker,text\n[^]*^Ben,"A zebra|^Child's utterance;Mother;Notes\na zebra/m,
  tsv: /^speaker\tage\ttext\n(?:.*\n)*CHI\t3;1\ta zebra[^\t]*$/m,
  srt: /^C: <i>A zebra<\/i>\n\n/m,
  vtt: /^00:01.000 --> 00:02.000\n<v Ann>a zebra/m,
  whisper: /"segments":\[\{[^[\]{}]*"text":" a zebra ran."\}/,
  bnc: /<s n="1"><w c5="NN1">zebra<\/w>/,
  docx: /Text<\/w:t>.*<\/w:tr><w:tr>.*<w:t>C<\/w:t>.*<w:t>a zebra<\/w:t>/,
  xlsx: /^<sheet><row r="1">.*Text<\/v><\/c><\/row><row><c t="str"><v>C<\/v><\/c><c r="B2" t="inlineStr"><is><t>a zebra</,
  json: /"text":"zebra"/,
  elan: /<ALIGNABLE_ANNOTATION [^<>]*>\s*<ANNOTATION_VALUE>a zebra/,
  praat: /text = "a zebra \. \[\+ bch\]" \n|\n0 1 "a"\n1 2 "zebra"\n/,
  // One changed letter in a key makes its value somebody else's data.
  cloud: /(?!)/,
};

const WORKBOOK = {
  "xl/workbook.xml": strToU8('<workbook><sheet name="A" id="1"/></workbook>'),
  "xl/_rels/workbook.xml.rels": strToU8('<a><b Id="1" Target="worksheets/a.xml"/></a>'),
};

function packed(format: FormatName, input: string): string | Uint8Array {
  if (format === "docx") return zipSync({ "word/document.xml": strToU8(input) }, { level: 0 });
  return format === "xlsx" ? zipSync({ ...WORKBOOK, "xl/worksheets/a.xml": strToU8(input) }, { level: 0 }) : input;
}

/** Reads and writes one input. Returns what went wrong, if anything did. */
async function faultIn(format: FormatName, input: string): Promise<string | undefined> {
  const content = packed(format, input);
  let transcript: Transcript;
  try {
    // Half of the text files go by what they hold, as standard input does.
    transcript = await readTranscript(content, format === "text" && below(2) ? {} : { format });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const { utterances, headers, participants, diagnostics, source } = transcript;
  if (format === "chat" && (await writeTranscript(transcript, "chat")) !== input) return "CHAT did not come back whole";
  const kept = source ?? JSON.stringify([utterances, headers, participants, transcript.notes]);
  // A column or tier that is left out shows in the layout.
  const isShown = transcript.layout?.some(
    ({ key, value }) => /^(?:column|tier):/.test(key) && /unused|other/.test(value),
  );
  if (
    !isShown &&
    input.includes(MARKER) &&
    !kept.includes(MARKER) &&
    !diagnostics.some(({ line }) => line) &&
    STILL_TALK[format]?.test(input) !== false
  ) {
    return "the reader lost text";
  }

  const output = pick(OUTPUT_FORMATS);
  const written = await writeTranscript(
    below(2) ? await parseTranscript(transcript, flatParser()) : transcript,
    output,
  );
  const isSaid = utterances.some(
    ({ text, tokens }) =>
      text.includes(MARKER) && tokens.some((token) => token.text === MARKER && token.kind === "word"),
  );
  if (isSaid && !written.includes(MARKER)) return `the ${output} writer lost text`;
  if (output === "text" || diagnostics.length || format === "json") return undefined;
  const again = await readTranscript(written, { format: output });
  // CHAT spells numbers out, which can take a stretched line past the limit on length.
  return again.diagnostics.some(({ severity, cause }) => severity === "error" && !cause.includes("over the limit"))
    ? `the ${output} writer's output is damaged`
    : undefined;
}

const cpuMilliseconds = (): number => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;

const faults = new Map<string, { count: number; input: string }>();
let slowest = 0;
for (let count = 0; count < INPUTS; count++) {
  const [format, seed] = SEEDS[count % SEEDS.length]!;
  const stretch = below(STRETCH_EVERY) === 0;
  const input = mutated(seed, stretch);
  // Reading the clock costs more than reading a short input.
  const start = stretch ? cpuMilliseconds() : 0;
  let fault = await faultIn(format, input).catch((error: Error) => `crash: ${error.message.slice(0, 80)}`);
  const spent = stretch ? cpuMilliseconds() - start : 0;
  slowest = Math.max(slowest, spent);
  if (spent > HANG_CPU_MS) fault ??= "hang";
  if (!fault) continue;
  const key = `${format}: ${fault}`;
  faults.set(key, { count: (faults.get(key)?.count ?? 0) + 1, input: faults.get(key)?.input ?? input });
}

console.log(
  `Transcript formats: ${INPUTS} inputs, ${faults.size} kinds of fault, slowest ${Math.round(slowest)} ms of CPU`,
);
for (const [fault, { count, input }] of faults) {
  console.log(`${fault} (${count}): ${JSON.stringify(input.replace(/(.{1,12}?)\1{20,}/s, "«$1…»").slice(0, 400))}`);
}
if (faults.size) process.exitCode = 1;

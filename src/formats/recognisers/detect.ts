// Which recogniser's format a file is in. It imports no reader, so that asking costs a command nothing.
import { withoutFolders } from "../file-names.ts";

export const LATTICE_EXTENSIONS = {
  jsonl: [".jsonl", ".ndjson"],
  json: [".json"],
  whisper: [".json"],
  candidates: [".txt"],
  slf: [".slf", ".lat", ".htk"],
  kaldi: [".ark", ".lat", ".txt"],
  openfst: [".fst", ".txt"],
  acceptor: [".fst", ".txt"],
  transducer: [".fst", ".txt"],
  hocr: [".hocr"],
  alto: [".alto", ".xml"],
  tei: [".tei", ".xml"],
};

export type LatticeFormatName = keyof typeof LATTICE_EXTENSIONS;

/** hOCR may be saved as a page, and a lattice may be called only `lat.1.gz`. */
const ENDINGS = [...Object.values(LATTICE_EXTENSIONS).flat(), ".html"].map((ending) => `\\${ending}`).join("|");
const EXTENSION = new RegExp(`(?:${ENDINGS})+(?:\\.gz)?$|\\.gz$`, "i");

/** Whether a file in a folder may hold lattices. */
export const hasLatticeExtension = (name: string): boolean => EXTENSION.test(name);

export const stemOf = (name: string): string => withoutFolders(name).replace(EXTENSION, "");

/** Word processors turn the three hyphens into a dash. */
export const CANDIDATE_SEPARATOR = /-{2,}|[—–]-?/;

/** The keys under which Utterly and the cloud services put their alternatives. */
const HAS_ALTERNATIVES =
  /"(?:nbest|slots|arcs|alternatives|transcripts|recognizedPhrases|NBest|RecognitionStatus)"\s*:/;

const isWhisper = (json: string): boolean =>
  /^\s*\{/.test(json) &&
  /"(?:text|segments|transcription)"\s*:/.test(json) &&
  !HAS_ALTERNATIVES.test(json) &&
  !/"(?:utterly-|combinedRecognizedPhrases)|\}[ \t]*[\r\n]+\{/.test(json);

const HEAD_CHARACTERS = 20_000;

/** Few extensions name one format (`.lat` is HTK's and Kaldi's), so the start of the text decides the rest. */
export function detectLatticeFormat(name: string, start: string): LatticeFormatName | undefined {
  const named = /\.(jsonl|slf|hocr)(?:\.gz)?$/i.exec(name)?.[1];
  const head = start.slice(0, HEAD_CHARACTERS).trimStart();
  if (/^\[\s*\{/.test(head)) return "json";
  if (named) return named.toLowerCase() as LatticeFormatName;
  if (isWhisper(start)) return "whisper";
  // A first line may be longer than the start that was read, and then the second cannot be seen.
  if (start.length > HEAD_CHARACTERS && /^\{[^\r\n]*[\r\n]*$/.test(start)) return "jsonl";
  if (/^(?:\{\s*["}]|\[\s*[{\]])/.test(head))
    return /\}[ \t]*[\r\n]+\{/.test(start) && head[0] === "{" ? "jsonl" : "json";
  if (/^<[?!a-z]/i.test(head)) {
    if (/<(?:\w+:)?alto\b/.test(head)) return "alto";
    if (/<(?:\w+:)?(?:TEI|teiCorpus)\b/.test(head)) return "tei";
    if (/\bocrx?_(?:page|line|word)\b/.test(head)) return "hocr";
  }
  const lines = linesIn(head);
  const [first = "", second = ""] = lines;
  if (/^[A-Za-z]+=/.test(first)) return "slf";
  const arc = /^\d+\s+\d+\s+\S/;
  if (arc.test(first) || (lines.length === 1 && /^\d+(?:\s+[-\d.]+)?$/.test(first))) return "openfst";
  if (lines.slice(1, 50).some((line) => arc.test(line)) || /^\d+(?:\s+\S*,\S*)?$/.test(second)) return "kaldi";
  if (lines.some((line) => CANDIDATE_SEPARATOR.test(line)) && lines.every(isCandidateLine)) return "candidates";
  return !head ? "jsonl" : undefined;
}

function linesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => line && !line.startsWith("#"));
}

/** Prose has dashes too, but with more than a few words between them. */
function isCandidateLine(line: string): boolean {
  return line.split(CANDIDATE_SEPARATOR).every((candidate) => candidate.trim().split(/\s+/).length <= 4);
}

/** A key, an arc or a final state. */
const FST_LINE = /^(?:\S+|\d+\s+\d+(?:\s+\S+){1,3}|\d+\s+[-\d.,_e]+)$/;
const isRecognised = (text: string): boolean =>
  (HAS_ALTERNATIVES.test(text) || /"(?:text|results|partial)"\s*:/.test(text)) && !text.includes('"utterly-');
const isFst = (_: string, lines: string[]): boolean =>
  lines.some((line) => /^0\s+\d+\s+\S/.test(line)) && lines.every((line) => FST_LINE.test(line));

/** What a format must show, where the text might as well be somebody's talk. The other formats' signs leave no doubt. */
const PROOFS: Partial<Record<LatticeFormatName, (text: string, lines: string[]) => boolean>> = {
  json: isRecognised,
  jsonl: isRecognised,
  slf: (_, lines) => lines.some((line) => /^(?:I|J|NODE|LINK)=\s*\d/.test(line)),
  kaldi: isFst,
  openfst: isFst,
  candidates: (_, lines) => lines.filter((line) => /^[^\s:]+(?: --- \S+)+$/.test(line)).length >= lines.length / 2,
  tei: (text) => /<(?:\w+:)?graph\b/.test(text),
};

/** The format of a text that is beyond doubt a recogniser's output, and not a transcript. */
export function recogniseLattices(text: string): LatticeFormatName | undefined {
  const start = text.replace(/^\uFEFF/, "");
  const format = detectLatticeFormat("", start);
  if (!format) return undefined;
  const lines = linesIn(start.slice(0, HEAD_CHARACTERS));
  // The last line may have been cut short.
  if (start.length > HEAD_CHARACTERS) lines.pop();
  return (PROOFS[format]?.(start, lines) ?? true) ? format : undefined;
}

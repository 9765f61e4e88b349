// Word and Excel files are both zip archives of XML.
import { Unzip, UnzipInflate } from "fflate";
import { SaxesParser } from "saxes";
import { InputError } from "../../transcript/diagnostics.ts";
import { LIMITS } from "../../transcript/limits.ts";

/** Deflate expands at most a thousandfold, so a slice this small cannot overshoot the limit by much. */
const SLICE_BYTES = 2 ** 13;

export function checkUnpackedSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  const cause = `The document is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB once decompressed.`;
  throw new InputError(cause, "Split it, or save it as plain text.");
}

/** The text of the wanted parts. Bytes are counted as they are inflated, since an archive's stated sizes may be false. */
export function partsOf(bytes: Uint8Array, wanted: RegExp): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      checkUnpackedSize((size += chunk.length));
      text += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(file.name, text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return parts;
}

/** An element by its names without their prefixes, which differ from one program to another. */
export interface OfficeElement {
  name: string;
  attributes: Record<string, string | undefined>;
  parent: OfficeElement | undefined;
}

export interface Visitor {
  open?(element: OfficeElement): void;
  text?(text: string, element: OfficeElement): void;
  close?(element: OfficeElement): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function visitXml(xml: string, visitor: Visitor): void {
  const parser = new SaxesParser();
  let current: OfficeElement | undefined;
  parser.on("opentag", ({ name, attributes }) => {
    const local = Object.entries(attributes).map(([key, value]) => [localName(key), value]);
    current = { name: localName(name), attributes: Object.fromEntries(local), parent: current };
    visitor.open?.(current);
  });
  parser.on("text", (text) => current && visitor.text?.(text, current));
  parser.on("closetag", () => {
    visitor.close?.(current!);
    current = current!.parent;
  });
  parser.write(xml).close();
}

import { existsSync } from "node:fs";
import { join } from "node:path";

/** A path below the unpacked corpora, whose folder is the setting `UTTERLY_CORPORA`. */
export function corpusPath(...parts: string[]): string {
  const folder = process.env["UTTERLY_CORPORA"];
  if (!folder || !existsSync(folder)) {
    console.error("Set UTTERLY_CORPORA to the folder of unpacked corpora. docs/rebuilding.md lists them.");
    process.exit(2);
  }
  return join(folder, ...parts);
}

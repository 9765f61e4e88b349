import { z } from "zod";
import { InputError } from "../../transcript/diagnostics.ts";
import type { Transcript } from "../../transcript/model.ts";
import { parseJson, validated } from "../json/document.ts";
import { FACTS } from "../json/schema.ts";

/** The name of ELAN's property, or Praat's tier, that holds the facts. */
export const FACTS_NAME = "utterly";
const VERSION = 1;

const STORED = z.object({ transcript: FACTS, speakers: z.array(z.tuple([z.string(), z.string()])) });

/** A transcript's history, speakers and headers. `speakers` pairs the name of each tier of talk with its speaker. */
export type Facts = z.infer<typeof STORED>;

export function writeFacts(transcript: Transcript, speakers: Facts["speakers"]): string {
  const { notation, provenance, recording, languages, participants, headers } = transcript;
  const facts = { notation, provenance, recording, languages, participants, headers };
  return JSON.stringify({ version: VERSION, transcript: facts, speakers });
}

export function readFacts(text: string | undefined): Facts | undefined {
  if (text === undefined) return undefined;
  const document = Object(parseJson(text)) as { version?: unknown };
  if (document.version === VERSION) return validated(STORED, document);
  throw new InputError(
    `What Utterly noted in this file is not in version ${VERSION} of its form.`,
    "Read it with the release of Utterly that wrote it, or a later one.",
  );
}

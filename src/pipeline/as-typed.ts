import { readOriginal } from "../formats/chat/original.ts";
import { FORMAT_NAMES, readTranscripts } from "../formats/registry.ts";
import { CORRECTIONS_TIER, hasSavedWork, SETTINGS_TIER } from "../measures/saved-tiers.ts";
import type { Transcript } from "../transcript/model.ts";

/**
 * Saved work with its utterances as they were typed, which is how the workbench scores them. CHAT spells some words
 * in its own way, which can move a score. The speakers and line numbers stay the file's own. Any other transcript comes back as it
 * is, and so does saved work that has since been edited.
 */
export async function asTyped(saved: Transcript): Promise<Transcript> {
  const original = hasSavedWork(saved) ? readOriginal(saved) : undefined;
  const format = FORMAT_NAMES.find((name) => name === original?.format);
  if (!original || !format) return saved;
  const [typed] = await readTranscripts(original.text, { format, layout: original.layout }).catch(() => []);
  const talk = typed?.utterances.filter(({ damaged }) => !damaged) ?? [];
  // A later release may find other utterances in the same text.
  if (!typed || talk.map(({ line }) => line).join() !== original.lines.join()) return saved;

  const utterances = saved.utterances.map(({ speaker, line, tiers }, at) => {
    const work = tiers.flatMap(({ name, text }) =>
      [SETTINGS_TIER, CORRECTIONS_TIER].includes(name) ? { name, text } : [],
    );
    return { ...talk[at]!, speaker, line, tiers: [...talk[at]!.tiers, ...work] };
  });
  const { notation, provenance, languages } = typed;
  return { ...saved, notation, provenance, languages, utterances, source: undefined };
}

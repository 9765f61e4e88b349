// The tiers in which the workbench saves settings and corrections, and from which `utterly measure` takes them.
import { z } from "zod";
import { tokenise } from "../english/tokeniser.ts";
import { KEYS, statesAae } from "../formats/facts.ts";
import { withApostrophes } from "../segment/as-said.ts";
import { InputError } from "../transcript/diagnostics.ts";
import type { Tier, Transcript, Utterance } from "../transcript/model.ts";
import { soundsLikeFiller } from "../transcript/words.ts";
import { carriedTo, CorrectedLine, correctionsOn, spellingOf, wordsSaid } from "./corrected-line.ts";
import { Change, type Correction } from "./corrections.ts";
import { statedIn } from "./details.ts";
import type { Sample } from "./sample/sample.ts";
import { CORRECTIONS_TIER, SETTINGS_TIER } from "./saved-tiers.ts";
import { DIALECTS, IPSYN_FORMS, MLU_RULES, STORY_ELEMENTS, type MeasureSettings } from "./settings.ts";

const VERSION = 2;

/** What was decided about a transcript. */
export interface SavedWork {
  /** The settings of each speaker who is scored, by code. The one who was in view comes first. */
  speakers: Map<string, MeasureSettings>;
  /** By index in `Transcript.utterances`. */
  lines: Map<number, CorrectedLine>;
}

const Settings = z
  .object({
    ageMonths: z.number().min(0),
    child: z.string(),
    reference: z.string(),
    dialect: z.enum(DIALECTS),
    ipsynForm: z.enum(IPSYN_FORMS),
    mluRule: z.enum(MLU_RULES),
    story: z.partialRecord(z.enum(STORY_ELEMENTS), z.int().min(0).max(2)),
    exclude: z.array(z.string()),
    gem: z.string(),
    first: z.int().min(1),
    keepLines: z.boolean(),
    checked: z.boolean(),
    coded: z.boolean(),
    useTiers: z.boolean(),
  })
  .partial() satisfies z.ZodType<MeasureSettings>;

const SettingsTier = z.object({
  version: z.literal([1, VERSION]),
  /** Version 1 meant whoever said the utterance that has the tier. */
  speaker: z.string().optional(),
  inView: z.boolean().optional(),
  settings: Settings,
});

/** Version 1 had a C-unit on each line. */
const FirstCorrectionsTier = z
  .object({ version: z.literal(1), words: z.string(), changes: z.array(Change) })
  .transform(({ words, changes }): CorrectedLine => {
    const others = changes.filter(({ kind }) => kind !== "keep-line");
    return { ...(others.length < changes.length && { whole: true }), units: [{ words, changes: others }] };
  });

const CorrectionsTier = z.union([
  CorrectedLine.extend({ version: z.literal(VERSION) }).transform(({ whole, units }) => ({
    ...(whole && { whole }),
    units,
  })),
  FirstCorrectionsTier,
]);

function readTier<Content>({ name, text, line }: Tier, schema: z.ZodType<Content>): Content {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new InputError(
      `The saved %${name} tier is damaged, or is not in format version 1 or ${VERSION}.`,
      "Open the file with the Utterly that saved it, or delete the tier.",
      line,
    );
  }
}

const tiersCalled = (name: string, { tiers }: Utterance): Tier[] => tiers.filter((tier) => tier.name === name);

/**
 * Whether corrections were made on this line, perhaps before it was edited. Where a line is deleted in another program
 * and its tiers are not, they fall to the line above, and must not change that one's scores.
 */
function belongsTo({ tokens }: Utterance, { units }: CorrectedLine): boolean {
  const distinct = (words: string): Set<string> =>
    new Set(words.split(" ").filter((word) => word && !soundsLikeFiller(word)));
  const saved = distinct(units.map(({ words }) => words).join(" "));
  const said = distinct(wordsSaid(tokens));
  // Scoring spells `its` and `goin'` in full, and the first release did not.
  const inFull = distinct(spellingOf(tokenise(withApostrophes(tokens))));
  const isOnLine = (word: string): boolean =>
    said.has(word) || inFull.has(word) || said.has(word.replace(/ing$/, "in"));
  return 2 * [...saved].filter(isOnLine).length >= Math.max(saved.size, said.size);
}

const ownCorrectionsTier = (utterance: Utterance): Tier | undefined =>
  tiersCalled(CORRECTIONS_TIER, utterance).find(
    // Only a tier that stands in a file can have strayed.
    (tier) => tier.line === undefined || belongsTo(utterance, readTier(tier, CorrectionsTier)),
  );

function savedSettings({ utterances }: Transcript): SavedWork["speakers"] {
  const saved = utterances.flatMap((utterance) =>
    tiersCalled(SETTINGS_TIER, utterance).map((tier) => ({ utterance, ...readTier(tier, SettingsTier) })),
  );
  const isTalking = (code: string): boolean => utterances.some(({ speaker }) => speaker === code);
  return new Map(
    saved
      .toSorted((one, other) => Number(!!other.inView) - Number(!!one.inView))
      // A speaker who has been renamed still has the tier on a line of theirs.
      .map(({ utterance, speaker, settings }) => [
        speaker && isTalking(speaker) ? speaker : utterance.speaker,
        settings,
      ]),
  );
}

export function readSavedWork(transcript: Transcript): SavedWork {
  const lines: SavedWork["lines"] = new Map();
  for (const [index, utterance] of transcript.utterances.entries()) {
    const tier = ownCorrectionsTier(utterance);
    if (tier) lines.set(index, readTier(tier, CorrectionsTier));
  }
  return { speakers: savedSettings(transcript), lines };
}

/** It must open the header's value, or `non-standard` would pass. */
const MAINSTREAM = /^\s*(?:mainstream|standard|general|[SMG]AE)\b/i;

function statedDialect(transcript: Transcript, speaker: string): MeasureSettings {
  if (statesAae(transcript, speaker)) return { dialect: "aae" };
  return MAINSTREAM.test(statedIn(transcript, KEYS.dialect) ?? "") ? { dialect: "mainstream" } : {};
}

/** A speaker's saved settings, with each one that is given taking the place of its own. */
export function settingsFor(transcript: Transcript, speaker: string, given: MeasureSettings = {}): MeasureSettings {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  return {
    ...statedDialect(transcript, speaker),
    ...savedSettings(transcript).get(speaker),
    ...Object.fromEntries(set),
  };
}

/** The saved corrections that hold for a sample, and the numbers of the lines where some no longer do. */
export function savedCorrections(
  sample: Sample,
  saved: SavedWork,
  settings: MeasureSettings,
): { corrections: Correction[]; lapsed: number[] } {
  const corrections: Correction[] = [];
  const lapsed: number[] = [];
  for (const line of sample.lines) {
    const own = saved.lines.get(line.index);
    const carried = own && carriedTo(line, own, settings);
    if (carried) corrections.push(...correctionsOn(line, carried.corrected, settings));
    const hasStrays = tiersCalled(CORRECTIONS_TIER, line.whole).length > (own ? 1 : 0);
    if (carried?.lapsed || hasStrays) lapsed.push(line.whole.line);
  }
  return { corrections, lapsed };
}

/** The transcript without the tiers that `readSavedWork` takes. Corrections that fit no line stay, for a person to see. */
export function withoutSavedWork(transcript: Transcript): Transcript {
  const utterances = transcript.utterances.map((utterance) => {
    const taken = ownCorrectionsTier(utterance);
    return { ...utterance, tiers: utterance.tiers.filter((tier) => tier !== taken && tier.name !== SETTINGS_TIER) };
  });
  return { ...transcript, utterances };
}

/** The transcript with this work in its tiers, in place of any other, ready to write as CHAT or JSON. */
export function withSavedWork(transcript: Transcript, { speakers, lines }: SavedWork): Transcript {
  const tier = (name: string, content: object): Tier => ({
    name,
    text: JSON.stringify({ version: VERSION, ...content }),
  });
  const [inView] = speakers.keys();
  const unwritten = new Map(speakers);
  const utterances = withoutSavedWork(transcript).utterances.map((utterance, index) => {
    const { speaker } = utterance;
    const [corrected, settings] = [lines.get(index), unwritten.get(speaker)];
    unwritten.delete(speaker);
    const tiers = [...utterance.tiers];
    if (corrected) tiers.push(tier(CORRECTIONS_TIER, corrected));
    if (settings) tiers.push(tier(SETTINGS_TIER, { speaker, inView: speaker === inView || undefined, settings }));
    return { ...utterance, tiers };
  });
  return { ...transcript, utterances };
}

// The utterances on the tiers of talk, with what the other tiers say about each.
import type { Tier } from "../../transcript/model.ts";
import type { RecordedWord } from "../chat/recording-tiers.ts";
import type { Decisions } from "../layout/decisions.ts";
import { labelLines } from "../layout/labels.ts";
import { oneLine } from "../reading.ts";
import { joinWords } from "../timed/words.ts";
import type { KnownTier } from "./identify.ts";
import { byStart, type Annotation } from "./model.ts";

/** An utterance on its way from its tier into the transcript. */
export interface Said extends Annotation {
  tier: KnownTier;
  speaker: string;
  words: RecordedWord[];
  dependents: Tier[];
}

/** In the order of time. */
export function utterancesOn(talk: KnownTier[]): Said[] {
  const said = talk.flatMap((tier) => {
    const others = talk.flatMap((other) => (other === tier || tier.layer !== "words" ? [] : other.annotations));
    const parts = tier.layer === "words" ? joinWords(tier.annotations, others) : tier.annotations;
    return parts.map((own): Said => ({ words: [], ...own, tier, speaker: tier.speaker, dependents: [] }));
  });
  return said.sort(byStart);
}

/** On a tier that is nobody's, each turn may begin with its speaker's label, as in typed text. */
export function takeLabels(said: Said[], decisions: Decisions): void {
  const unnamed = said.filter(({ speaker }) => !speaker);
  if (!unnamed.length) return;
  const lines = unnamed.map(({ text }, index) => ({ text: oneLine(text), line: index + 1 }));
  let speaker = "";
  for (const [index, { label, text }] of labelLines(lines, decisions).entries()) {
    speaker = label ?? speaker;
    Object.assign(unnamed[index]!, { speaker, text });
  }
}

/** Gives the utterances their words' times and their dependent tiers. Returns the tiers that belong to none. */
export function attachTiers(tiers: KnownTier[], talk: KnownTier[], said: Said[]): KnownTier[] {
  const byName = new Map(tiers.map((tier) => [tier.name, tier]));
  const rootOf = (tier: KnownTier): KnownTier => {
    const line = new Set([tier]);
    for (const { parent } of line) if (byName.has(parent!)) line.add(byName.get(parent!)!);
    return [...line].at(-1)!;
  };
  const families = new Map(talk.map((tier) => [rootOf(tier), tier]));
  const byTier = new Map(talk.map((tier) => [tier, said.filter((own) => own.tier === tier)]));
  const loose: KnownTier[] = [];
  for (const tier of tiers) {
    const isKept = tier.layer !== "reference" && (tier.layer !== "phones" || tier.parent !== undefined);
    if (talk.includes(tier) || !isKept) continue;
    const isOwner = ({ speaker }: KnownTier): boolean => !tier.speaker || speaker === tier.speaker || talk.length === 1;
    const family = families.get(rootOf(tier));
    const owners = family ? [family] : tier.layer === "words" ? talk.filter(isOwner) : [];
    if (tier.layer === "speakers") nameSpeakers(tier, said);
    else if (!owners.length) loose.push(tier);
    for (const owner of owners) attach(tier, byTier.get(owner)!);
  }
  return loose;
}

function attach({ annotations, layer, label, name }: KnownTier, said: Said[]): void {
  const own = (label || name).replace(/^%/, "").toLowerCase();
  let next = 0;
  for (const { text, time } of annotations) {
    const middle = (time[0] + time[1]) / 2;
    while (next < said.length && said[next]!.time[1] < middle) next++;
    const utterance = said[next];
    if (!utterance || utterance.time[0] > middle) continue;
    const last = utterance.dependents.at(-1);
    // Words that are only in order have their utterance's time, and none of their own.
    const hasOwnTime = String(time) !== String(utterance.time) || !/\w \w/.test(utterance.text);
    if (layer === "words") utterance.words.push({ text, ...(hasOwnTime && { time }) });
    else if (last?.name === own) last.text += ` ${oneLine(text)}`;
    else utterance.dependents.push({ name: own, text: oneLine(text) });
  }
}

function nameSpeakers({ annotations }: KnownTier, said: Said[]): void {
  let next = 0;
  for (const utterance of said.filter(({ speaker }) => !speaker)) {
    const middle = (utterance.time[0] + utterance.time[1]) / 2;
    while (next < annotations.length && annotations[next]!.time[1] < middle) next++;
    const turn = annotations[next];
    if (turn && turn.time[0] <= middle) utterance.speaker = oneLine(turn.text);
  }
}

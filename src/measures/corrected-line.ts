// A correction names its words by their positions. It is kept with those words, so that it can follow them when the
// line is edited, cut differently or written in another format.
import { z } from "zod";
import { spokenTree } from "../english/spoken-tree.ts";
import { tokenise } from "../english/tokeniser.ts";
import { inLetters } from "../formats/chat/amounts.ts";
import { chatSpelling } from "../formats/chat/compose-tokens.ts";
import { asSaid, withApostrophes } from "../segment/as-said.ts";
import type { Token } from "../transcript/model.ts";
import { withoutPunctuation } from "../transcript/tree.ts";
import { isWord } from "../transcript/words.ts";
import { align } from "./alignment.ts";
import { Change, type Correction } from "./corrections.ts";
import type { SampleLine, Unit } from "./sample/sample.ts";
import type { MeasureSettings } from "./settings.ts";

/** All that a person has changed about one line. */
export const CorrectedLine = z.object({
  /** It is not to be split into C-units. */
  whole: z.boolean().optional(),
  /** Each of its C-units as it was when last corrected, with the words that `spellingOf` gave. */
  units: z.array(z.object({ words: z.string(), changes: z.array(Change) })),
});
export type CorrectedLine = z.infer<typeof CorrectedLine>;

/** A word's C-unit, counted from 0, and its position there, counted from 1. */
interface Place {
  unit: number;
  position: number;
  word: string;
}

/** Words without the capitals, marks and digits that differ from one format to another. */
export function spellingOf(words: readonly { form: string }[]): string {
  return words.map(({ form }) => chatSpelling(form).toLowerCase().replace(/\P{L}/gu, "")).join(" ");
}

/** The same spelling for tokens that have not been parsed. */
export const wordsSaid = (tokens: Token[]): string =>
  spellingOf(tokenise(inLetters(tokens).filter(isWord).map(asSaid)));

function wordsIn({ analysis, tokens }: Unit): string {
  return spellingOf(spokenTree(withoutPunctuation(analysis?.words ?? [], tokens), tokens).map(({ source }) => source));
}

/** Where some earlier words now are, provided that they differ from a C-unit's only by those that a maze has taken. */
function placesPastMazes(earlier: string, { tokens }: Unit, unit: number): Map<number, Place> | undefined {
  const pieces = tokenise(withApostrophes(tokens.map((token) => asSaid({ ...token, retrace: undefined }))));
  const said = pieces.filter(({ token }) => tokens[token]!.kind === "word");
  const kept = said.filter(({ token }) => !tokens[token]!.retrace);
  const [places, unplaced] = [new Map<number, Place>(), earlier.split(" ")];
  // It is the last saying of a word that stands.
  for (const piece of said.toReversed()) {
    const word = spellingOf([piece]);
    if (word !== unplaced.at(-1)) continue;
    if (kept.includes(piece)) places.set(unplaced.length, { unit, position: kept.indexOf(piece) + 1, word });
    unplaced.pop();
  }
  return !unplaced.length && places.size === kept.length ? places : undefined;
}

function placesIn(units: CorrectedLine["units"]): Place[] {
  return units.flatMap(({ words }, unit) => words.split(" ").map((word, at) => ({ unit, position: at + 1, word })));
}

function unitsOf(line: SampleLine, { whole }: CorrectedLine, { keepLines }: MeasureSettings): Unit[] {
  return whole || keepLines ? [line.whole] : line.units;
}

const isLeftOut = ({ changes }: CorrectedLine["units"][number]): boolean =>
  changes.some(({ kind }) => kind === "leave-out");

/**
 * A line's corrections, moved to its words and C-units as they now are. Leaving out survives any edit. A change to a
 * word follows that word, and a verdict on a whole utterance holds only while all its words do, in a maze or out of
 * one. `lapsed` says that some no longer apply.
 */
export function carriedTo(
  line: SampleLine,
  corrected: CorrectedLine,
  settings: MeasureSettings,
): { corrected: CorrectedLine; lapsed: boolean } {
  const inUse = unitsOf(line, corrected, settings);
  const units = inUse.map((unit) => ({ words: wordsIn(unit), changes: [] as Change[] }));
  const now = new Set(units.flatMap(({ words }) => words.split(" ")));
  // The first release saved `goin'` without the g that scoring now gives it.
  const respelled = (word: string): string => (!now.has(word) && now.has(`${word}g`) ? `${word}g` : word);
  const old = corrected.units.map((unit) => ({ ...unit, words: unit.words.replace(/\S+in\b/g, respelled) }));
  const [before, after] = [placesIn(old), placesIn(units)];
  const moves = align(
    before.map(({ word }) => word),
    after.map(({ word }) => word),
  ).flatMap((index, at) => (index === undefined ? [] : [{ from: before[at]!, to: after[index]! }]));

  for (const [index, unit] of units.entries()) {
    const sources = moves.filter(({ to }) => to.unit === index).map(({ from }) => old[from.unit]!);
    // Words that are all new have taken the place of the C-unit that stood there, or else go with the whole line.
    const replaced = units.length === old.length ? [old[index]!] : old;
    const wasLeftOut = sources.length
      ? 2 * sources.filter(isLeftOut).length > sources.length
      : replaced.length > 0 && replaced.every(isLeftOut);
    if (wasLeftOut) unit.changes.push({ kind: "leave-out" });
  }

  let lapsed = false;
  for (const [index, { words, changes }] of old.entries()) {
    const own = moves.filter(({ from }) => from.unit === index);
    const unchanged = new Map(own.flatMap(({ from, to }) => (from.word === to.word ? [[from.position, to]] : [])));
    const unit = own[0]?.to.unit ?? -1;
    const counterpart = units[unit];
    for (const change of changes.filter(({ kind }) => kind !== "leave-out")) {
      if (counterpart?.words === words) {
        counterpart.changes.push(change);
        continue;
      }
      const isRespelled = counterpart?.words.split(" ").length === own.length && words.split(" ").length === own.length;
      const sameTalk = counterpart && placesPastMazes(words, inUse[unit]!, unit);
      const moved = sameTalk ? pastMazes(change, sameTalk, unit) : movedChange(change, unchanged, isRespelled);
      if (moved) units[moved.unit]!.changes.push(moved.change);
      else lapsed ||= change.kind !== "tree-checked";
    }
  }
  return { corrected: { ...corrected, units }, lapsed };
}

/** A change at its word's new place. New heads make a tree only together, so they need every word where it was. */
function movedChange(
  change: Change,
  places: Map<number, Place>,
  isRespelled: boolean,
): { unit: number; change: Change } | undefined {
  if (change.kind === "departure") {
    const [kind, position] = change.id.split("@");
    const place = places.get(Number(position));
    return place && { unit: place.unit, change: { ...change, id: `${kind}@${place.position}` } };
  }
  if (change.kind !== "word" && change.kind !== "dss") return undefined;
  if (change.kind === "word" && change.head !== undefined) {
    const [any] = places.values();
    return isRespelled && any ? { unit: any.unit, change } : undefined;
  }
  const place = places.get(change.word);
  return place && { unit: place.unit, change: { ...change, word: place.position } };
}

/** A change to an utterance that is as it was but for a maze, and so keeps its new heads and its verdicts too. */
function pastMazes(
  change: Change,
  places: Map<number, Place>,
  unit: number,
): { unit: number; change: Change } | undefined {
  if (change.kind === "departure" || change.kind === "dss") return movedChange(change, places, false);
  if (change.kind !== "word") return { unit, change };
  const head = change.head && places.get(change.head)?.position;
  const word = places.get(change.word)?.position;
  return word && (head || !change.head) ? { unit, change: { ...change, word, head } } : undefined;
}

/** What `scoreSample` takes, for corrections that `carriedTo` has brought up to date. */
export function correctionsOn(line: SampleLine, corrected: CorrectedLine, settings: MeasureSettings): Correction[] {
  const corrections = unitsOf(line, corrected, settings).flatMap(({ key }, index) =>
    corrected.units[index]!.changes.map((change): Correction => ({ ...change, utterance: key })),
  );
  return corrected.whole ? [{ kind: "keep-line", utterance: line.whole.key }, ...corrections] : corrections;
}

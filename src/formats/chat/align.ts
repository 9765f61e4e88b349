import { splitClitics } from "../../english/clitics.ts";
import type { Token } from "../../transcript/model.ts";
import { isParsed, targetsOf } from "../../transcript/words.ts";
import { splitChunk, type MorItem } from "./mor-tier.ts";

/** An element of the main tier that today's CHAT gives one %mor item. */
export interface TierSlot {
  kind: Token["kind"];
  form: string;
  token: number;
}

/** A chunk of %mor with its place on the main tier. Punctuation may be on only one of the two. */
export interface AlignedChunk {
  kind: MorItem["kind"];
  form: string;
  clitic: boolean;
  chunk?: string;
  token?: number;
}

export function morSlots(tokens: readonly Token[]): TierSlot[] {
  const slots: TierSlot[] = [];
  for (const [index, token] of tokens.entries()) {
    if (isParsed(token)) for (const form of targetsOf(token)) slots.push({ kind: token.kind, form, token: index });
  }
  return slots;
}

/** Pairs words with items by position. Gives nothing where their numbers differ. */
export function alignMor(slots: readonly TierSlot[], items: readonly MorItem[]): AlignedChunk[] | undefined {
  const aligned: AlignedChunk[] = [];
  let next = 0;
  const passItemsUntil = (kind: MorItem["kind"]): void => {
    for (let item; (item = items[next]) && item.kind !== kind && item.kind !== "word"; next++) {
      if (item.kind === "terminator" && kind === "separator") return;
      for (const chunk of item.chunks) aligned.push({ kind: item.kind, form: "", clitic: false, chunk });
    }
  };
  for (const slot of slots) {
    const { token } = slot;
    const kind = slot.kind === "word" || slot.kind === "terminator" ? slot.kind : "separator";
    passItemsUntil(kind);
    if (items[next]?.kind === kind) {
      const { chunks } = items[next++]!;
      for (const [part, form] of formsOf(slot.form, chunks).entries()) {
        aligned.push({ kind, form, clitic: part > 0, chunk: chunks[part], token });
      }
    } else if (kind === "word") {
      return undefined;
    } else {
      aligned.push({ kind, form: slot.form, clitic: false, token });
    }
  }
  passItemsUntil("word");
  return next === items.length ? aligned : undefined;
}

/** Why `alignMor` gave nothing. */
export function misalignment(slots: readonly TierSlot[], items: readonly MorItem[]): string {
  const [found, needed] = [items, slots].map((all) => all.filter(({ kind }) => kind === "word").length);
  return `does not have an item for each word of its line: ${found} against ${needed}`;
}

/** A form for each chunk. %mor holds only lemmas, so the written word is cut up. */
function formsOf(word: string, chunks: string[]): string[] {
  if (chunks.length === 1) return [word];
  const pieces = splitClitics(word);
  const surplus = pieces.length - chunks.length;
  if (surplus >= 0) return [pieces.slice(0, surplus + 1).join(""), ...pieces.slice(surplus + 1)];
  const stems = chunks.map((chunk) => splitChunk(chunk).stem || chunk);
  const host = stems[0]!.length;
  const beginsWithHost = word.length > host && word.toLowerCase().startsWith(stems[0]!.toLowerCase());
  return chunks.length === 2 && beginsWithHost ? [word.slice(0, host), word.slice(host)] : [word, ...stems.slice(1)];
}

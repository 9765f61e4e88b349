import type { Tier, Utterance } from "../../transcript/model.ts";

export type ConlluRow = [
  id: string,
  form: string,
  lemma: string,
  upos: string,
  xpos: string,
  feats: string,
  head: string,
  relation: string,
  deps: string,
  misc: string,
];

/** A sentence's rows ride along as a tier with no text, which the other formats' writers pass over. */
export const rowsTier = (raw: string): Tier => ({ name: "conllu", text: "", raw });

export const rowsOf = ({ tiers }: Utterance): string | undefined => tiers.find(({ name }) => name === "conllu")?.raw;

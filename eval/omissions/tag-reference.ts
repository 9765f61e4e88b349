import type { Utterance } from "../../src/transcript/model.ts";

export interface TaggedQuestion {
  /** The token of the -ing verb. */
  token: number;
  zero: boolean;
}

const YOU = String.raw`(?:you|ya)_PNP `;
const BETWEEN = String.raw`(?:\S+_(?:AV0|XX0) |(?:all|both)_DT0 )*`;
const BE = String.raw`\S+_VB[BDZ] `;
const HAVE = String.raw`\S+_VH[BDZ] `;
const BEEN = String.raw`been_VBN ${BETWEEN}`;
const NOT = String.raw`(?:\S+_XX0 )?`;
/** Where a clause can begin: not after a verb or preposition, as in *I saw you running*. */
const OPENING = String.raw`(?:^|_(?:PU.|ITJ|CJ[CS]|DTQ|AVQ|PNQ) |_(?:DTQ|AVQ) \S+_(?:NN.|AJ0|AV0|DT0) |^(?:\S+_AV0 )+)`;

const OVERT = new RegExp(
  `(?:${BE}${NOT}${YOU}|${YOU}${BETWEEN}${BE}|(?:${HAVE}${NOT}${YOU}|${YOU}${BETWEEN}${HAVE})${BETWEEN}${BEEN})${BETWEEN}$`,
);
const ZERO = new RegExp(`${OPENING}${YOU}${BETWEEN}(?:${BEEN})?$`);

/**
 * The second-person progressives of a BNC question, read from its CLAWS tags and word order alone: an -ing verb after
 * *you*, with *be* or *have been* beside the pronoun (overt), or with the pronoun opening its clause (zero).
 */
export function taggedQuestions({ tokens }: Utterance): TaggedQuestion[] {
  if (!tokens.some(({ kind, text }) => kind === "terminator" && text.includes("?"))) return [];
  const questions: TaggedQuestion[] = [];
  let before = "";
  for (const [index, { kind, text, parts = [text], codes = [] }] of tokens.entries()) {
    if (kind === "pause" || kind === "event" || kind === "filler") continue;
    for (const [part, form] of parts.entries()) {
      const tag = codes[part]?.slice("c5 ".length, "c5 VVG".length) ?? (kind === "unintelligible" ? "UNC" : "PUN");
      if (/^V.G$/.test(tag) && (OVERT.test(before) || ZERO.test(before))) {
        questions.push({ token: index, zero: !OVERT.test(before) });
      }
      before += `${form.toLowerCase()}_${tag} `;
    }
  }
  return questions;
}

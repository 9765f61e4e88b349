import { markup, type Fragment, type Html } from "../../formats/markup.ts";
import type { Departure, Evidence, Measurement, ScoredUtterance } from "../../measures/index.ts";
import { piecesOf, type QuotedPiece } from "./quotation.ts";

function pieceHtml({ text, style }: QuotedPiece): Fragment {
  if (!style) return text;
  const [space, words] = [text.startsWith(" ") && " ", text.trimStart()];
  if (style === "marked") return markup`${space}<mark>${words}</mark>`;
  return style === "gap"
    ? markup`${space}<mark class="unsaid">${words}</mark>`
    : markup`${space}<span class="${style}">${words}</span>`;
}

/** A whole utterance as it was said, with these words highlighted and an omitted word shown in its place. */
export function utteranceHtml(utterance: ScoredUtterance, marked: number[] = [], unsaid?: Departure): Html {
  return markup`${piecesOf(utterance, marked, unsaid, Infinity).map(pieceHtml)}`;
}

/** The attributes by which a page finds the utterance and words behind a piece of evidence. */
export function evidenceAttributes({ utterance, words }: Evidence): Html {
  return markup`data-utterance="${utterance}" data-words="${words.join(" ")}"`;
}

/** One quoted utterance with its line number. */
export function quotation({ utterances }: Measurement, evidence: Evidence, unsaid?: Departure): Html {
  const utterance = utterances[evidence.utterance]!;
  const said = piecesOf(utterance, evidence.words, unsaid).map(pieceHtml);
  return markup`<span class="evidence" ${evidenceAttributes(evidence)}><span class="line">${utterance.line}</span>${said}</span>`;
}

/** The first few in view, and the rest behind a disclosure that needs no script. Paper shows only the first few. */
export function examples(items: Html[], shown: number): Html {
  const list = (own: Html[]): Html => markup`<ul class="quotations">${own}</ul>`;
  const rest = items.slice(shown);
  return markup`${list(items.slice(0, shown))}${rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${list(rest)}</details>`}`;
}

export const quotations = (measurement: Measurement, evidence: Evidence[], shown: number): Html =>
  examples(
    evidence.map((own) => markup`<li>${quotation(measurement, own)}</li>`),
    shown,
  );

// What the user puts in quotation marks is a name or a text of theirs, and is never reworded.

const EDGE = "[\\p{L}\\p{N}]";
/** An apostrophe inside a word neither opens one nor closes it. */
export const QUOTATION = `(?<!${EDGE})(?:"[^"]+"|\`[^\`]+\`|“[^”]+”|['‘].+?'(?!${EDGE}))`;

const QUOTATIONS = new RegExp(QUOTATION, "gu");
const STAND_IN = /"\0(\d+)"/g;

/** The text with a quoted number for each quotation, and the means to put them back into any part of it. */
export function hideQuotations(text: string): { hidden: string; restore: (part: string) => string } {
  const quotations: string[] = [];
  return {
    hidden: text.replace(QUOTATIONS, (quotation) => `"\0${quotations.push(quotation) - 1}"`),
    restore: (part) => part.replace(STAND_IN, (_, index: string) => quotations[Number(index)]!),
  };
}

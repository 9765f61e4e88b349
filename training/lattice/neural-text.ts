import { readBooks, readOtherTexts } from "./books.ts";

// Prints the text that the transformer learns from: a line of JSON for each source, with its sentences in order.

/** Figures and symbols are left out, since the transformer has no pieces for them. */
const SPOKEN = /^[a-z .,;:?!'"()]+$/i;

const withStraightQuotes = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

for (const source of [...readBooks(), ...readOtherTexts()]) {
  const sentences = source.map((words) => withStraightQuotes(words.join(" ")));
  console.log(JSON.stringify(sentences.filter((sentence) => SPOKEN.test(sentence))));
}

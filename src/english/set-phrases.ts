import type { TreeWord } from "../transcript/tree.ts";
import { wordSet } from "./word-set.ts";

/** Words whose doubling makes one word, mostly of the nursery: `night night`, `choo choo`. */
const REDUPLICATED = wordSet(`bye night nighty choo chug chugga woof ruff arf quack moo baa oink meow neigh tweet
  cluck hoot beep honk toot vroom brum knock ha ho tick boom bang yum num nom poo pee wee boo tum ta yo din wa ma`);

/** Single words that are often typed in two halves. */
const PAIRS = new Set(
  `uh oh, oh oh, uh uh, mm mm, uh huh, huh uh, nuh uh, uh hum, mm hmm, mm hm, mmm hmm, mmm hm, ah ha, ta da, ta dah,
  yoo hoo, boo hoo, woo hoo, yee haw, bow wow, tick tock, ding dong, clip clop, nighty night, okey dokey, okie dokie,
  oopsy daisy, upsy daisy, um hum, hee haw, pitter patter`.split(/,\s+/),
);

/** Whether two forms, in lower case, are the halves of one word. */
export function isSetPhrase(first: string, second: string): boolean {
  return (first === second && REDUPLICATED.has(first)) || PAIRS.has(`${first} ${second}`);
}

const isName = (word: TreeWord): boolean => word.is("PROPN") && /^\p{Lu}/u.test(word.source.form);

/** Whether a word only completes the one before it, so that the two count once: `night night`, `Paw Patrol`. */
export function completesSetPhrase(word: TreeWord): boolean {
  const { previous, source } = word;
  if (!previous) return false;
  if (isSetPhrase(previous.text, word.text)) return true;
  if (!isName(word) || !isName(previous) || source.token !== previous.source.token + 1) return false;
  return word.serves("flat") || (previous.head === word && previous.serves("compound", "nmod"));
}

const SERIES = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
  "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20",
  "a b c d e f g h i j k l m n o p q r s t u v w x y z",
].map((series) => series.split(" "));
const SHORTEST_SERIES = 4;

/** Whether some words, in lower case, are nothing but counting or the alphabet. A child may skip a step. */
export function isRecitedSeries(text: string): boolean {
  const words = text.split(" ");
  if (words.length < SHORTEST_SERIES) return false;
  return SERIES.some(
    (series) =>
      words.every((word) => series.includes(word)) && series.indexOf(words[1]!) === series.indexOf(words[0]!) + 1,
  );
}

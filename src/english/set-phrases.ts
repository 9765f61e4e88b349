import type { TreeWord } from "../transcript/tree.ts";
import { ANIMALS, FAMILY_TITLES, isNoun } from "./word-classes.ts";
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

const hasCapital = (text = ""): boolean => /^\p{Lu}/u.test(text);
/** A word's form has lost a capital that only opens the sentence. That counts for `Paw Patrol`, but not for `Poor Elmo`. */
const mayOpenName = (word: TreeWord): boolean =>
  word.is("ADJ") ? !!word.previous && hasCapital(word.source.form) : isNoun(word) && hasCapital(word.token?.text);

/** `Daddy Pig` is one name, but `Mommy Daddy` is two, and a toddler's `Mommy Elmo` is a sentence. */
function continuesName(word: TreeWord, previous: TreeWord): boolean {
  const isAdjacent = word.source.token === previous.source.token + 1;
  if (!isAdjacent || !mayOpenName(previous) || !word.is("PROPN") || !hasCapital(word.source.form)) return false;
  if (FAMILY_TITLES.has(word.text) || (FAMILY_TITLES.has(previous.text) && !ANIMALS.has(word.text))) return false;
  const modifies = previous.serves("compound", "nmod", "amod") && [word, word.head].includes(previous.head);
  return word.serves("flat") || modifies;
}

/** Whether a word only completes the one before it, so that the two count once: `night night`, `Paw Patrol`. */
export function completesSetPhrase(word: TreeWord): boolean {
  const { previous } = word;
  return !!previous && (isSetPhrase(previous.text, word.text) || continuesName(word, previous));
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

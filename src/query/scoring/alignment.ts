import { InputError } from "../../transcript/diagnostics.ts";
import { plainCharacters, type ScoredWord, type CharacterSpan } from "./sentences.ts";

const MOST_TANGLED_WORDS = 1000;

/** How many spans two ordered lists share. */
export function sharedSpans(gold: CharacterSpan[], system: CharacterSpan[]): number {
  const ends = new Map(gold.map(({ start, end }) => [start, end]));
  return system.filter(({ start, end }) => ends.get(start) === end).length;
}

/**
 * Gives system words their gold words, by the rule of the CoNLL 2018 shared task: plain words must have the same span,
 * and words in or overlapping a multiword token are matched by form.
 */
export function alignWords(gold: ScoredWord[], system: ScoredWord[]): Map<ScoredWord, ScoredWord> {
  const goldOf = new Map<ScoredWord, ScoredWord>();
  for (let g = 0, s = 0; g < gold.length && s < system.length;) {
    const [left, right] = [gold[g]!, system[s]!];
    if (left.inMultiwordToken || right.inMultiwordToken) {
      // A plain word that starts before the multiword token has no part in it.
      if (!left.inMultiwordToken && left.start < right.start) g++;
      if (!right.inMultiwordToken && right.start < left.start) s++;
      const [goldEnd, systemEnd] = endOfTangle(gold, system, g, s, (left.inMultiwordToken ? left : right).end);
      matchByForm(gold.slice(g, goldEnd), system.slice(s, systemEnd), goldOf);
      [g, s] = [goldEnd, systemEnd];
    } else if (left.start === right.start && left.end === right.end) {
      goldOf.set(system[s++]!, gold[g++]!);
    } else if (left.start <= right.start) g++;
    else s++;
  }
  return goldOf;
}

/** Multiword tokens that overlap form one tangle. This finds the first word after it on each side. */
function endOfTangle(gold: ScoredWord[], system: ScoredWord[], g: number, s: number, end: number): [number, number] {
  const within = (word?: ScoredWord): boolean => !!word && (word.inMultiwordToken ? word.start < end : word.end <= end);
  while (within(gold[g]) || within(system[s])) {
    const earlier = (gold[g]?.start ?? Infinity) <= (system[s]?.start ?? Infinity) ? gold[g++]! : system[s++]!;
    if (earlier.inMultiwordToken) end = Math.max(end, earlier.end);
  }
  return [g, s];
}

/** Matches the longest common subsequence of forms. */
function matchByForm(gold: ScoredWord[], system: ScoredWord[], goldOf: Map<ScoredWord, ScoredWord>): void {
  if (gold.length * system.length > MOST_TANGLED_WORDS ** 2) {
    const cause = `Overlapping multiword tokens run past the limit of ${MOST_TANGLED_WORDS} words.`;
    throw new InputError(cause, "Tokenise the two files alike.", gold[0]!.sentence.utterance.line);
  }
  const [goldForms, systemForms] = [gold, system].map((words) => words.map(({ form }) => plainCharacters(form)));
  const width = system.length + 1;
  const lengths = new Uint16Array((gold.length + 1) * width);
  const longestFrom = (g: number, s: number): number => lengths[g * width + s]!;
  for (let g = gold.length - 1; g >= 0; g--) {
    for (let s = system.length - 1; s >= 0; s--) {
      lengths[g * width + s] =
        goldForms![g] === systemForms![s]
          ? longestFrom(g + 1, s + 1) + 1
          : Math.max(longestFrom(g + 1, s), longestFrom(g, s + 1));
    }
  }
  for (let g = 0, s = 0; g < gold.length && s < system.length;) {
    if (goldForms![g] === systemForms![s]) goldOf.set(system[s++]!, gold[g++]!);
    else if (longestFrom(g, s) === longestFrom(g + 1, s)) g++;
    else s++;
  }
}

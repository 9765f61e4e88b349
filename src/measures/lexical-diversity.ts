import { mean, variance } from "simple-statistics";
import { addCount, tally } from "../statistics/groups.ts";
import { around, aroundMean, errorsFor, jackknifeMargin } from "./interval.ts";
import { defineMeasure } from "./measure.ts";
import { counted, evidenceIn, totalOf, unitsOf, type Evidence, type Interval } from "./score.ts";
import { firstUses, spokenIn, spokenWordsIn, type CountedWord } from "./vocabulary.ts";

const RUN = 50;
const VOCD_SIZES = { least: 35, most: 50 };

const rootsOf = (words: CountedWord[]): string[] => words.map(({ root }) => root);

/** How many different words there are in each run of so many groups of words. */
function typesInRunsOf(size: number, groups: string[][]): number[] {
  const counts = new Map<string, number>();
  return groups.flatMap((group, index) => {
    for (const root of group) addCount(counts, root);
    for (const root of groups[index - size] ?? []) {
      counts.set(root, counts.get(root)! - 1);
      if (!counts.get(root)) counts.delete(root);
    }
    return index < size - 1 ? [] : counts.size;
  });
}

/** How many different words there are in each run of 50. */
export const typesInRuns = (roots: string[]): number[] =>
  typesInRunsOf(
    RUN,
    roots.map((root) => [root]),
  );

const UTTERANCES_IN_RUN = 20;

/** A child who leaves out the little words repeats few, so a ratio of types to tokens flatters her. This does not. */
export const differentWordsIn20 = defineMeasure({
  name: "ndw_20",
  area: "Vocabulary",
  label: "Different words per 20 utterances",
  meaning: "Range of vocabulary, whatever the sample's size",
  decimals: 1,
  select: ({ analysed }) => analysed.map(spokenIn),
  needs: [UTTERANCES_IN_RUN, "utterance"],
  score(said, { analysed }) {
    const runs = typesInRunsOf(UTTERANCES_IN_RUN, said.map(rootsOf));
    const item = `different words in the ${UTTERANCES_IN_RUN} utterances from here`;
    const evidence = runs.map((types, start) => ({ ...evidenceIn(analysed[start]!, [], types), item }));
    return { value: mean(runs), basis: `the mean of ${counted(runs.length, "run")}`, evidence };
  },
  // Most of its error is that of how much each utterance says.
  interval(value, _, said) {
    const sizes = said.map((words, utterance) => ({ utterance, words: [], count: new Set(rootsOf(words)).size }));
    const size = totalOf(sizes) / sizes.length;
    const [low, high] = aroundMean(size, sizes)!;
    return [(value * low) / size, (value * high) / size];
  },
  headline: true,
  compared: { scale: "linear", dependsOnStory: true, dependsOnReplies: true },
});

/** For each utterance, the different words in the runs that begin in it, out of all the words in those runs. */
function runsByUtterance(words: CountedWord[]): Evidence[] {
  const runs = new Map<CountedWord["sentence"], number[]>();
  for (const [start, types] of typesInRuns(rootsOf(words)).entries()) {
    const { sentence } = words[start]!;
    if (!runs.get(sentence)?.push(types)) runs.set(sentence, [types]);
  }
  return [...runs].map(([sentence, types]) => ({
    ...evidenceIn(
      sentence,
      [],
      types.reduce((total, own) => total + own),
    ),
    outOf: RUN * types.length,
    item: `${counted(types.length, "run")} of ${RUN} words from here, with ${mean(types).toFixed(1)} different`,
  }));
}

export const mattr = defineMeasure({
  name: "mattr",
  area: "Vocabulary",
  label: "Moving-average TTR",
  meaning: "The share of different words in each run of 50",
  decimals: 3,
  select: spokenWordsIn,
  needs: [RUN, "word"],
  score(words) {
    const evidence = runsByUtterance(words);
    return { value: totalOf(evidence) / unitsOf(evidence), basis: counted(words.length, "word"), evidence };
  },
  // The runs overlap, so the sample is worth only as many as would fit in it end to end.
  interval(value, _, words) {
    const separate = words.length / RUN;
    if (separate < 3) return undefined;
    const spread = variance(typesInRuns(rootsOf(words))) / RUN ** 2;
    return around(value, Math.sqrt(spread / (separate - 2)), errorsFor(separate), 1);
  },
  compared: { scale: "linear", dependsOnStory: true },
});

export const vocd = defineMeasure({
  name: "vocd",
  area: "Vocabulary",
  label: "vocd (D)",
  meaning: "Variety of vocabulary, whatever the sample's length",
  decimals: 1,
  select: spokenWordsIn,
  needs: [VOCD_SIZES.most, "word"],
  score(words) {
    const roots = rootsOf(words);
    const value = fittedD(roots);
    if (value === undefined) return { reason: "No word is repeated, so D has no finite value.", evidence: [] };
    // D follows from these frequencies and nothing else.
    const frequencies = tally(roots);
    const evidence = firstUses(words).map((use) => ({ ...use, count: frequencies.get(use.item!) }));
    return { value, basis: `how often each of ${evidence.length} roots comes in ${words.length} words`, evidence };
  },
  interval: (value, _, words) => aroundD(value, rootsOf(words)),
  compared: { scale: "log", dependsOnStory: true },
});

function aroundD(value: number, roots: string[]): Interval | undefined {
  if (roots.length < 2 * VOCD_SIZES.most) return undefined;
  const factor = Math.exp(jackknifeMargin(roots, (some) => Math.log(fittedD(some) ?? value)));
  return [value / factor, value * factor];
}

/** The D whose curve best fits the type-token ratios of 35 to 50 words. Exact expectations replace CLAN's random draws. */
export function fittedD(words: string[]): number | undefined {
  const frequencies = tally(words);
  if (frequencies.size === words.length) return undefined;

  const expectedTypes = Array.from({ length: VOCD_SIZES.most + 1 }, () => 0);
  for (const [frequency, types] of tally(frequencies.values())) {
    let unseen = 1;
    for (let size = 1; size <= VOCD_SIZES.most; size++) {
      const left = words.length - size + 1;
      unseen *= Math.max(0, left - frequency) / left;
      expectedTypes[size]! += types * (1 - unseen);
    }
  }
  const points = expectedTypes.map((expected, size) => ({ size, ttr: expected / size })).slice(VOCD_SIZES.least);
  const misfit = (d: number): number =>
    points.reduce((total, { size, ttr }) => total + ((d / size) * (Math.sqrt(1 + (2 * size) / d) - 1) - ttr) ** 2, 0);

  // The best fit lies between the values that fit single points.
  const exact = points.map(({ size, ttr }) => (size * ttr ** 2) / (2 * (1 - ttr)));
  let [low, high] = [Math.min(...exact), Math.max(...exact)];
  for (let step = 0; step < 60; step++) {
    const third = (high - low) / 3;
    if (misfit(low + third) < misfit(high - third)) high -= third;
    else low += third;
  }
  return (low + high) / 2;
}

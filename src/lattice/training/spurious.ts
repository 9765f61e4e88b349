import { logistic } from "../../statistics/probability.ts";
import { spuriousAmong, type DoubtfulWord, type SpuriousModel } from "../search/spurious.ts";
import { sumOf } from "../statistics/counts.ts";
import { learnHashedWeights, weigh } from "../../statistics/hashed-features.ts";
import { wordErrors } from "../word-errors.ts";

/** The path that was chosen for a lattice while its fold was held out. */
export interface HeldOutChoice {
  words: readonly string[];
  reference: readonly string[];
  doubtful: DoubtfulWord[];
  fold: number;
}

const EPOCHS = 2;
/** Words are only ever left out on clear evidence: a saving of this many standard errors, and of more than a few errors. */
const LEAST_SIGNIFICANCE = 2;
const FEW_ERRORS = 9;

/** The word errors saved by leaving out the words at some positions. */
function savedBy(positions: number[], { words, reference }: HeldOutChoice): number {
  const rest = words.filter((_, position) => !positions.includes(position));
  return wordErrors(words, reference) - wordErrors(rest, reference);
}

/**
 * Learns which words this recogniser makes up, by logistic regression on whether leaving one out saves an error or adds
 * one. It gives nothing unless that clearly helps in held-out folds.
 */
export function learnSpurious(choices: readonly HeldOutChoice[]): { model: SpuriousModel; saved: number } | undefined {
  const examples = choices.flatMap((choice) =>
    choice.doubtful.map(({ position, features }) => ({
      features,
      target: (1 + savedBy([position], choice)) / 2,
      fold: choice.fold,
    })),
  );
  const learnWithout = (fold?: number): SpuriousModel => ({
    vocabulary: [...new Set(choices.flatMap((choice) => (choice.fold === fold ? [] : choice.words)))].sort(),
    weights: learnHashedWeights(
      examples.filter((example) => example.fold !== fold),
      EPOCHS,
      ({ features, target }, weights, descend) => {
        const gradient = logistic(weigh(weights, features)) - target;
        for (const id of features) descend(id, gradient);
      },
    ),
  });
  const savings = [...new Set(choices.map(({ fold }) => fold))].flatMap((fold) => {
    const model = learnWithout(fold);
    return choices
      .filter((choice) => choice.fold === fold)
      .map((choice) => savedBy(spuriousAmong(choice.words, choice.doubtful, model), choice));
  });
  const saved = sumOf(savings);
  const standardError = Math.sqrt(sumOf(savings.map((saving) => saving ** 2)));
  return saved > Math.max(FEW_ERRORS, LEAST_SIGNIFICANCE * standardError)
    ? { model: learnWithout(), saved }
    : undefined;
}

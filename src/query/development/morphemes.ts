// When a child masters each of Brown's 14 morphemes.
import { sampleCorrelation } from "simple-statistics";
import { MASTERY_PERCENT } from "../../measures/baselines.ts";
import { BROWN_MORPHEMES, type BrownMorpheme } from "../../measures/index.ts";
import type { Contexts, DevelopmentSample } from "./sample.ts";

const SAMPLES_RUNNING = 3;
/** Brown asked for five. Ten is the fewest at which 90% is not the same as no slip at all. */
export const LEAST_CONTEXTS_POOLED = 10;

/** Consecutive transcripts, pooled until they have enough contexts. */
export interface PooledSample extends Contexts {
  /** The ages at the first and the last of them that have a context. */
  fromMonths: number;
  toMonths: number;
}

export interface MorphemeHistory extends Contexts {
  morpheme: BrownMorpheme;
  /** Its place in Brown's mean order for Adam, Eve and Sarah. */
  brownRank: number;
  samples: PooledSample[];
  /** The age at the first of three samples running that reach 90%. */
  masteredMonths?: number;
  /** Its place in this child's order. Absent with fewer than three samples. */
  rank?: number;
}

export const percentSupplied = ({ supplied, contexts }: Contexts): number => (100 * supplied) / contexts;

const sumOf = (all: Contexts[]): Contexts => ({
  supplied: all.reduce((sum, { supplied }) => sum + supplied, 0),
  contexts: all.reduce((sum, { contexts }) => sum + contexts, 0),
});

/** What is left over at the end, with too few contexts, makes no sample. */
function pooled(samples: DevelopmentSample[], morpheme: BrownMorpheme, least: number): PooledSample[] {
  const pools: PooledSample[] = [];
  for (const { ageMonths, morphemes } of samples) {
    const own = morphemes[morpheme];
    if (ageMonths === undefined || !own?.contexts) continue;
    const open = pools.at(-1);
    // Two files of one day are one recording.
    const joins = open && (open.contexts < least || open.toMonths === ageMonths);
    if (joins) Object.assign(open, sumOf([open, own]), { toMonths: ageMonths });
    else pools.push({ ...own, fromMonths: ageMonths, toMonths: ageMonths });
  }
  return pools.filter(({ contexts }) => contexts >= least);
}

/**
 * The history of each morpheme, in Brown's order, from one child's samples in order of age. As Brown did, it ranks those
 * that are never mastered after the rest, by how near their last samples come.
 */
export function morphemeHistories(samples: DevelopmentSample[], least = LEAST_CONTEXTS_POOLED): MorphemeHistory[] {
  const judged = (Object.keys(BROWN_MORPHEMES) as BrownMorpheme[]).map((morpheme, index) => {
    const pools = pooled(samples, morpheme, least);
    const runs = pools.slice(SAMPLES_RUNNING - 1).map((_, at) => pools.slice(at, at + SAMPLES_RUNNING));
    const mastery = runs.find((run) => run.every((own) => percentSupplied(own) >= MASTERY_PERCENT));
    const deciding = mastery ?? runs.at(-1);
    const history: MorphemeHistory = {
      morpheme,
      brownRank: index + 1,
      samples: pools,
      masteredMonths: mastery?.[0]!.toMonths,
      ...sumOf(samples.flatMap(({ morphemes }) => morphemes[morpheme] ?? [])),
    };
    return {
      history,
      age: history.masteredMonths ?? Number.MAX_VALUE,
      level: deciding && percentSupplied(sumOf(deciding)),
    };
  });

  const ranked = judged.filter(({ level }) => level !== undefined);
  for (const own of ranked) {
    const orders = ranked.map((other) => other.age - own.age || own.level! - other.level!);
    // Those that tie share the mean of their places.
    own.history.rank =
      orders.filter((order) => order < 0).length + (orders.filter((order) => order === 0).length + 1) / 2;
  }
  return judged.map(({ history }) => history);
}

/** Spearman's correlation between a child's order and Brown's, over the morphemes that have a rank. */
export function agreementWithBrown(histories: MorphemeHistory[]): number | undefined {
  const ranked = histories.filter(({ rank }) => rank !== undefined);
  if (ranked.length < SAMPLES_RUNNING) return undefined;
  const correlation = sampleCorrelation(
    ranked.map(({ rank }) => rank!),
    ranked.map((_, index) => index + 1),
  );
  return Number.isFinite(correlation) ? correlation : undefined;
}

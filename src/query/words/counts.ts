import { addCount } from "../../statistics/groups.ts";
import { plain } from "../../transcript/words.ts";
import { bandOf, DEFAULT_BAND_MONTHS } from "../speakers.ts";
import { isWordColumn, type ColumnName, type UtteranceColumns, type WordColumns } from "./columns.ts";
import type { UtteranceRows } from "./rows.ts";

type Value = string | number | undefined;

export interface CountOptions {
  /** The columns whose values are counted, together. */
  count: ColumnName[];
  /** Each group has its own counts and its own total. `age_months` groups by bands of age. */
  by?: (keyof UtteranceColumns)[];
  /** The width of a band of age in months, by default 3. */
  band?: number;
  /** Give a group a row of zeros for whatever only other groups have. */
  zeros?: boolean;
}

/** One group's counts in one transcript. It is plain data. */
export interface GroupCounts {
  group: Value[];
  words: number;
  /** By the values of the counted columns, parted by tabs. */
  counts: Map<string, number>;
}

/** These are counted in lower case, so that a word that opens a sentence is no other word. */
const SPELLINGS = new Set<ColumnName>(["gloss", "spoken", "form", "lemma", "expected"]);

export function countRows(utterances: Iterable<UtteranceRows>, options: CountOptions): GroupCounts[] {
  const { count: columns, by = [], band = DEFAULT_BAND_MONTHS } = options;
  const readers = columns.map((name) => (row: WordColumns, shared: UtteranceColumns): string => {
    const value = String((isWordColumn(name) ? row[name] : shared[name]) ?? "");
    return SPELLINGS.has(name) ? plain(value) : value;
  });
  const [first, ...others] = readers;
  // Most words have no `ending` and are not `nonadult`, and that is nothing to count.
  const skipsEmpty = isWordColumn(columns[0]!);

  const groups = new Map<string, GroupCounts>();
  for (const { shared, rows, words } of utterances) {
    if (!words && !rows.length) continue;
    const group = by.map((name) => (name === "age_months" ? shared[name] && bandOf(shared[name], band) : shared[name]));
    const groupKey = group.join("\t");
    const own = groups.get(groupKey) ?? { group, words: 0, counts: new Map<string, number>() };
    groups.set(groupKey, own);
    own.words += words;
    for (const row of rows) {
      let key = first!(row, shared);
      if (!key && skipsEmpty) continue;
      for (const read of others) key += `\t${read(row, shared)}`;
      addCount(own.counts, key);
    }
  }
  return [...groups.values()];
}

interface Total {
  count: number;
  transcripts: number;
}

const NOTHING: Total = { count: 0, transcripts: 0 };

/** Numbers go in their own order, and what is unknown goes last. */
function inOrder(one: Value[], other: Value[]): number {
  const at = one.findIndex((value, index) => value !== other[index]);
  if (at < 0) return 0;
  return other[at] === undefined || (one[at] !== undefined && one[at] < other[at]) ? -1 : 1;
}

/** A frequency list, summed over transcripts. */
export class WordCounts {
  readonly #options: CountOptions;
  readonly #groups = new Map<
    string,
    { group: Value[]; words: number; transcripts: number; totals: Map<string, Total> }
  >();

  constructor(options: CountOptions) {
    this.#options = options;
  }

  /** Adds one transcript's counts. */
  add(groups: GroupCounts[]): this {
    for (const { group, words, counts } of groups) {
      const groupKey = group.join("\t");
      const sum = this.#groups.get(groupKey) ?? { group, words: 0, transcripts: 0, totals: new Map<string, Total>() };
      this.#groups.set(groupKey, sum);
      sum.words += words;
      sum.transcripts++;
      for (const [key, count] of counts) {
        const before = sum.totals.get(key) ?? NOTHING;
        sum.totals.set(key, { count: before.count + count, transcripts: before.transcripts + 1 });
      }
    }
    return this;
  }

  get header(): string[] {
    const { by = [], count } = this.#options;
    const groups = by.flatMap((name) => (name === "age_months" ? ["from_months", "to_months"] : name));
    return [...groups, ...count, "count", "per_1000_words", "transcripts", "total_words", "total_transcripts"];
  }

  /** Group by group, the most frequent first. */
  *rows(): Generator<Value[]> {
    const { by = [], band = DEFAULT_BAND_MONTHS, zeros } = this.#options;
    const groups = [...this.#groups.values()].sort((one, other) => inOrder(one.group, other.group));
    const everyKey = zeros ? new Set(groups.flatMap(({ totals }) => [...totals.keys()])) : undefined;
    for (const { group, words, transcripts, totals } of groups) {
      const cells = group.flatMap((value, at) =>
        by[at] === "age_months" ? [value, value === undefined ? undefined : Number(value) + band - 1] : [value],
      );
      const entries = [...(everyKey ?? totals.keys())].map((key) => ({ key, ...(totals.get(key) ?? NOTHING) }));
      entries.sort((one, other) => other.count - one.count || (one.key < other.key ? -1 : 1));
      for (const { key, count, transcripts: having } of entries) {
        const rate = words ? Number(((1000 * count) / words).toFixed(3)) : undefined;
        yield [...cells, ...key.split("\t"), count, rate, having, words, transcripts];
      }
    }
  }
}

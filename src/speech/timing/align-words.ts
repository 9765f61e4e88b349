/** A word to be aligned. `opens` is set on the first word of a typed line, and on a heard word that follows a break. */
export interface AlignableWord {
  text: string;
  opens: boolean;
}

type Pair = [typed: number, heard: number];

const ANCHOR_WORDS = 3;
/** A stretch with no anchor and more pairs of words than this is halved, which bounds time and memory. */
const MOST_CELLS = 4_000_000;
/** What each step of an alignment costs. Two words that are nothing alike cost 1. */
const COST = { typedAlone: 0.7, heardInLine: 0.7, heardBetweenLines: 0.45, bothOpen: -0.4, breakInLine: 0.15 };

/** For each typed word, the position of the heard word that it was taken for, if any. */
export function alignWords(typed: AlignableWord[], heard: AlignableWord[]): (number | undefined)[] {
  const matches: (number | undefined)[] = typed.map(() => undefined);
  let from: Pair = [0, 0];
  for (const anchor of [...anchorsOf(typed, heard), [typed.length, heard.length] as Pair]) {
    for (const [own, other] of alignStretch(typed, heard, from, anchor)) matches[own] = other;
    if (anchor[0] < typed.length) matches[anchor[0]] = anchor[1];
    from = [anchor[0] + 1, anchor[1] + 1];
  }
  return matches;
}

/** The middles of runs of words that each side has just once, as many as can be kept in order. */
function anchorsOf(typed: AlignableWord[], heard: AlignableWord[]): Pair[] {
  const heardRuns = uniqueRuns(heard);
  const pairs = [...uniqueRuns(typed)].flatMap(([run, at]): Pair[] => {
    const other = heardRuns.get(run);
    return at === undefined || other === undefined ? [] : [[at, other]];
  });
  // The longest increasing subsequence: for each length, the chain that ends earliest.
  interface Chain {
    pair: Pair;
    before: Chain | undefined;
  }
  const chains: Chain[] = [];
  for (const pair of pairs) {
    const length = chains.findLastIndex((chain) => chain.pair[1] < pair[1]) + 1;
    chains[length] = { pair, before: chains[length - 1] };
  }
  const anchors: Pair[] = [];
  for (let chain = chains.at(-1); chain; chain = chain.before) anchors.push(chain.pair);
  return anchors.reverse();
}

function uniqueRuns(items: AlignableWord[]): Map<string, number | undefined> {
  const runs = new Map<string, number | undefined>();
  for (let at = 0; at + ANCHOR_WORDS <= items.length; at++) {
    const run = items
      .slice(at, at + ANCHOR_WORDS)
      .map(({ text }) => text)
      .join(" ");
    runs.set(run, runs.has(run) ? undefined : at + 1);
  }
  return runs;
}

const [PAIRED, TYPED_ALONE, HEARD_ALONE] = [0, 1, 2];

/** The cheapest alignment from one pair of positions up to another. */
function alignStretch(typed: AlignableWord[], heard: AlignableWord[], from: Pair, to: Pair): Pair[] {
  const [rows, columns] = [to[0] - from[0], to[1] - from[1]];
  if (rows <= 0 || columns <= 0) return [];
  if (rows * columns > MOST_CELLS) {
    const middle: Pair = [from[0] + (rows >> 1), from[1] + (columns >> 1)];
    return [...alignStretch(typed, heard, from, middle), ...alignStretch(typed, heard, middle, to)];
  }
  const moves = new Uint8Array((rows + 1) * (columns + 1));
  let costs = new Float32Array(columns + 1);
  for (let row = 0; row <= rows; row++) {
    const above = costs;
    costs = new Float32Array(columns + 1);
    const skip = (typed[from[0] + row]?.opens ?? true) ? COST.heardBetweenLines : COST.heardInLine;
    for (let column = row ? 0 : 1; column <= columns; column++) {
      const options = [
        row && column
          ? above[column - 1]! + pairCost(typed[from[0] + row - 1]!, heard[from[1] + column - 1]!)
          : Infinity,
        row ? above[column]! + COST.typedAlone : Infinity,
        column ? costs[column - 1]! + skip : Infinity,
      ];
      const least = Math.min(...options);
      costs[column] = least;
      moves[row * (columns + 1) + column] = options.indexOf(least);
    }
  }
  const pairs: Pair[] = [];
  for (let [row, column] = [rows, columns]; row && column;) {
    const move = moves[row * (columns + 1) + column];
    if (move !== HEARD_ALONE) row--;
    if (move !== TYPED_ALONE) column--;
    if (move === PAIRED) pairs.push([from[0] + row, from[1] + column]);
  }
  return pairs;
}

function pairCost(typed: AlignableWord, heard: AlignableWord): number {
  const placing = heard.opens ? (typed.opens ? COST.bothOpen : COST.breakInLine) : 0;
  return placing + (typed.text === heard.text ? 0 : 1 - 0.8 * sharedLetters(typed.text, heard.text));
}

/** The share of their letters that two words have in common, in any order. */
function sharedLetters(a: string, b: string): number {
  let shared = 0;
  for (const letter of a) if (b.includes(letter)) shared++;
  return Math.min(shared, b.length) / Math.max(a.length, b.length, 1);
}

import { setImmediate } from "node:timers/promises";
import { guidedByIntention } from "../parser/guided.ts";
import type { Parser, WordForms } from "../parser/parser.ts";
import { cached } from "../parser/cached.ts";
import type { Parse } from "../transcript/model.ts";
import { loadNetwork } from "./job.ts";
import { startPool } from "./pool.ts";

/** About one of the network's batches. A worker can send this many parses without waiting for them to be read. */
const WORDS_PER_SHARE = 500;
/** A worker has its next share at hand, as this process is often too busy to answer it at once. */
const SHARES_AT_HAND = 2;

/** The sentences' positions, in runs of like length, since the network batches by length. */
function sharesOf(sentences: readonly WordForms[]): number[][] {
  const shares: number[][] = [];
  let words = Infinity;
  for (const index of [...sentences.keys()].sort((a, b) => sentences[a]!.length - sentences[b]!.length)) {
    if (words >= WORDS_PER_SHARE) {
      shares.push([]);
      words = 0;
    }
    shares.at(-1)!.push(index);
    words += sentences[index]!.length;
  }
  return shares;
}

/** The network, run here and in some workers at once. No parse depends on its neighbours, so the result is the same. */
export async function startSharedParser(workers: number): Promise<Parser & { stop(): Promise<void> }> {
  const own = await loadNetwork();
  const pool = await startPool(workers, SHARES_AT_HAND);
  const elsewhere: Parser = {
    parse: (sentences) => pool.run(sentences, { name: "parseSentences" }).then(JSON.parse, () => own.parse(sentences)),
  };
  const parsers = [own, ...Array<Parser>(workers * SHARES_AT_HAND).fill(elsewhere)];

  async function parse(sentences: readonly WordForms[]): Promise<Parse[]> {
    const waiting = sharesOf(sentences);
    const parses = Array<Parse>(sentences.length);
    async function takeShares(parser: Parser): Promise<void> {
      for (let share = waiting.pop(); share; share = waiting.pop()) {
        const results = await parser.parse(share.map((index) => sentences[index]!));
        for (const [at, index] of share.entries()) parses[index] = results[at]!;
        // The native runtime never pauses, and the workers' answers are heard only in a pause.
        await setImmediate();
      }
    }
    await Promise.all(parsers.map(takeShares));
    return parses;
  }

  return { ...guidedByIntention(cached({ parse })), stop: () => pool.destroy() };
}

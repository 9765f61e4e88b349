import { loopsIn } from "../../transcript/loops.ts";
import { LONGEST_SEQUENCE } from "./shape.ts";
import { after, type TokenPrediction, type TokenNode, type TokenTree } from "./token-tree.ts";

/** A token that was written, and all that the decoder thought at that place. */
export interface DecoderStep {
  token: number;
  score: number;
  prediction: TokenPrediction;
}

export interface SearchSettings {
  opening: number[];
  end: number;
  mostTokens: number;
  /** Spellings of names and story words. */
  boosted: number[][];
}

interface Hypothesis {
  node: TokenNode;
  steps: DecoderStep[];
  score: number;
}

const BEAM_WIDTH = 3;
/** A hypothesis this far behind the best is dropped. So where speech is clear, only one is run. */
const BEAM_MARGIN = 3;
/** Every token costs something, so without this the search would favour leaving speech out. */
const TOKEN_REWARD = 0.5;
const SAME_ENDING = 3;
const BOOST = 2.5;
/** Room in a sequence for a rival reading that is longer than the word it replaces. */
const SPARE_TOKENS = 16;

/** Finds the likeliest tokens by beam search. The last step is the end, unless the search met a loop or its limit. */
export async function search(tree: TokenTree, settings: SearchSettings): Promise<DecoderStep[]> {
  const { opening, end, boosted } = settings;
  const mostTokens = Math.min(settings.mostTokens, LONGEST_SEQUENCE - opening.length - SPARE_TOKENS);
  let nodes = tree.path(opening);
  let live: Hypothesis[] = [{ node: nodes.at(-1)!, steps: [], score: 0 }];
  let best: Hypothesis | undefined;
  while (live.length) {
    const predictions = await tree.grow(nodes, live);
    const extended = live.flatMap((own, index) => extensions(own, predictions[index]!, boosted));
    extended.sort((a, b) => b.score - a.score);
    const least = Math.max(extended[0]!.score, best?.score ?? -Infinity) - BEAM_MARGIN;
    live = [];
    for (const hypothesis of distinct(extended.filter(({ score }) => score >= least)).slice(0, BEAM_WIDTH)) {
      const { node, steps, score } = hypothesis;
      const loops = loopsIn(steps.map(({ token }) => token));
      if (node.token !== end && steps.length < mostTokens && !loops.length) live.push(hypothesis);
      else if (!best || score > best.score) best = hypothesis;
    }
    nodes = live.map(({ node }) => node);
    tree.forgetAllBut(best ? [...nodes, best.node] : nodes);
  }
  return best!.steps;
}

/** Of hypotheses that have come to the same last tokens, the best will stay the best. */
function distinct(hypotheses: Hypothesis[]): Hypothesis[] {
  const endings = hypotheses.map(({ steps }) => String(steps.slice(-SAME_ENDING).map(({ token }) => token)));
  return hypotheses.filter((_, index) => endings.indexOf(endings[index]!) === index);
}

function extensions(
  { node, steps, score }: Hypothesis,
  prediction: TokenPrediction,
  boosted: number[][],
): Hypothesis[] {
  return prediction.candidates.map((candidate) => {
    const longer = [...steps, { ...candidate, prediction }];
    const boost = BOOST * (boostedTokens(longer, boosted) - boostedTokens(steps, boosted));
    // No reward lifts a token above certainty, or a loop would earn more with every round.
    const gain = Math.min(0, candidate.score + TOKEN_REWARD) + boost;
    return { node: after(node, candidate.token), steps: longer, score: score + gain };
  });
}

/** How many tokens lie in boosted words, or begin one at the very end. A word that is given up loses its boost. */
function boostedTokens(steps: DecoderStep[], boosted: number[][]): number {
  let count = 0;
  for (let at = 0; boosted.length && at < steps.length;) {
    const match = boosted.find((word) => word.every((token, offset) => token === (steps[at + offset]?.token ?? token)));
    const length = Math.min(match?.length ?? 0, steps.length - at);
    count += length;
    at += length || 1;
  }
  return count;
}

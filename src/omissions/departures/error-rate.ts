import type { Tree } from "../../transcript/tree.ts";
import { roundedProbability, withOddsTimes, type TaggedFinding } from "../findings.ts";

/** The tagger's odds are right for a speaker who plainly errs in about this share of utterances. */
const USUAL_RATE = 0.03;
const PLAIN = 0.8;
/** A sample's own rate is trusted as much as the usual one once it has this many utterances. */
const PRIOR_UTTERANCES = 20;
const LEAST_FACTOR = 0.7;
const MOST_FACTOR = 10;
/** The factor grows a little faster than the rate, which fits people's codes best. */
const EXPONENT = 1.25;
/** With this, what adults also say counts only for a speaker who plainly errs in about one utterance in six. */
const ALSO_ADULT_EXPONENT = 0.4;

/**
 * `she's pushing` more likely lacks its object from a child who leaves out much else. So the odds of each utterance's
 * likeliest finding are scaled by how often this speaker plainly errs. `counts` says which findings are errors here.
 */
export function givenErrorRate(
  findings: TaggedFinding[][],
  trees: Tree[],
  counts: (finding: TaggedFinding) => boolean,
): TaggedFinding[][] {
  const erring = findings.filter((own) =>
    own.some((finding) => finding.probability >= PLAIN && counts(finding)),
  ).length;
  const utterances = trees.filter(({ length }) => length > 1).length;
  const rate = (erring + USUAL_RATE * PRIOR_UTTERANCES) / (utterances + PRIOR_UTTERANCES);
  const factor = Math.min(Math.max((rate / USUAL_RATE) ** EXPONENT, LEAST_FACTOR), MOST_FACTOR);
  return findings.map((own) => {
    if (!own.length) return own;
    const highest = Math.max(...own.map(({ probability }) => probability));
    const likeliest = own.find(({ probability }) => probability === highest);
    const probability = roundedProbability(
      withOddsTimes(highest, likeliest?.alsoAdult ? factor ** ALSO_ADULT_EXPONENT : factor),
    );
    return own.map((finding) => (finding === likeliest ? { ...finding, probability } : finding));
  });
}

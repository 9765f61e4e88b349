import jStat from "jstat";
import { extent, sum } from "simple-statistics";
import { writeShortAge } from "../../transcript/age.ts";
import { COMPARED, SCORES, type ScoreName } from "../list.ts";
import type { Measure } from "../measure.ts";
import { coversAge } from "./bundled.ts";
import { blendOf, lackOfReplies, weightOf, weightOfSentences } from "./composite.ts";
import type { Profile, ReferenceCandidate, ReferenceGroup, ReferenceSample } from "./group.ts";
import { LEAST_CHILDREN, lineThrough, peersAt, peersWithin, REACH_MONTHS, reaches } from "./peers.ts";
import { whyStale } from "./scorer.ts";

const LEAST_PARTS = 3;
/** A group is thin at an age with fewer than so many children within so many months. */
const THIN = { children: 15, months: 6 };
/** A child is past a group if fewer than so many of its children are older, or within so many months. */
const PAST = { children: 5, months: 2 };

export interface Comparison {
  name: string;
  origin: string;
  /** What its children were doing, for a sentence about them. */
  description: string;
  /** What has changed since the group was scored. The z-scores are then less sure. */
  stale?: string;
  /** Why there are no z-scores. */
  reason?: string;
  /** What weakens the comparison, a sentence or two for each. */
  cautions: string[];
  /** How the sample is unlike the group's, where that makes a verdict rough. It is a clause that a parent could follow. */
  mismatch?: string;
  /** The ages in months of the youngest and oldest children that the child is compared with. */
  window?: [number, number];
  /** How many children the window holds. */
  children: number;
  standings: Partial<Record<ScoreName, Standing>>;
  /** The scores that the composite averages, each of which has a standing. */
  parts: ScoreName[];
  /** Lower is weaker. Among the group's own children it has mean 0 and standard deviation 1. */
  compositeZ?: number;
  compositePercentile?: number;
}

export interface Standing {
  /** The child's figure, by the rules that the group was scored with. */
  value: number;
  z: number;
  /** The share of peers who would score lower, by the normal curve, from 0 to 100. */
  percentile: number;
  /** The group's typical figure at this age, and those one standard deviation to either side. */
  expected: number;
  range: [number, number];
  /** The age in months and the figure of each child in the window. */
  peers: [number, number][];
}

/** Percentages crowd against 100 and D has a long tail, so each is compared on a scale where the spread is even. */
const SCALES = {
  linear: { to: (value: number) => value, from: (scaled: number) => Math.max(scaled, 0) },
  log: { to: Math.log, from: Math.exp },
  percent: {
    to: (percent: number) => Math.asin(Math.sqrt(percent / 100)),
    from: (angle: number) => 100 * Math.sin(Math.min(Math.max(angle, 0), Math.PI / 2)) ** 2,
  },
};

/** Where a z-score stands against the usual range. The words agree with the figure as it is printed, to one place. */
export function placeOf(z: number): "well below" | "below" | "within" | "above" {
  const printed = Number(z.toFixed(1));
  if (printed < -1) return printed < -2 ? "well below" : "below";
  return printed > 1 ? "above" : "within";
}

export const isBelowRange = (z: number): boolean => placeOf(z).endsWith("below");

const percentileOf = (z: number): number => 100 * jStat.normal.cdf(z, 0, 1);

function whyNotCompared(
  sample: ReferenceCandidate,
  group: ReferenceGroup,
  peers: ReferenceSample[],
): string | undefined {
  const { ageMonths, profile, unchecked, task } = sample;
  if (unchecked) {
    return "A recogniser wrote this transcript, and recognisers repair a child's grammar. Check it against the recording, then confirm that you did.";
  }
  if (ageMonths === undefined) return "The child's age is not known.";
  if (group.ages && !coversAge(group.ages, ageMonths))
    return `It is for ages ${group.ages.map(writeShortAge).join(" to ")}.`;
  if (task && group.task && task !== group.task) {
    return group.task === "story"
      ? "Its children told stories, and this sample reads as conversation, in which everyone's utterances are shorter."
      : "Its children were in conversation, and this sample reads as a story, in which everyone's utterances are longer.";
  }
  if (peers.length < LEAST_CHILDREN) {
    return `The group has ${peers.length} ${peers.length === 1 ? "child" : "children"} near this age, and a comparison needs ${LEAST_CHILDREN}.`;
  }
  return Object.keys(profile).length ? undefined : "The sample is too short to compare.";
}

type ZScorer = (profile: Profile, ageMonths: number) => number;

function standingIn(
  peers: ReferenceSample[],
  name: ScoreName,
  { profile, ageMonths }: Pick<ReferenceSample, "profile" | "ageMonths">,
  reach: number,
): { standing: Standing; zOf: ZScorer } | undefined {
  const value = profile[name];
  const { to, from } = SCALES[SCORES[name].compared!.scale];
  const figures = peers.flatMap((peer): [number, number][] =>
    peer.profile[name] === undefined ? [] : [[peer.ageMonths, peer.profile[name]]],
  );
  const line = lineThrough(figures.map(([age, figure]) => [age, to(figure)]));
  const ages = figures.map(([age]) => age);
  if (value === undefined || !line || !reaches(ageMonths, ages, reach)) return undefined;

  const zOf: ZScorer = (own, age) => (to(own[name]!) - line.at(age)) / line.deviation;
  const typical = (z: number): number => from(line.at(ageMonths) + z * line.deviation);
  const z = zOf(profile, ageMonths);
  const range: [number, number] = [typical(-1), typical(1)];
  return { standing: { value, z, percentile: percentileOf(z), expected: typical(0), range, peers: figures }, zOf };
}

function compositeOf(
  parts: ScoreName[],
  zScorers: Map<ScoreName, ZScorer>,
  peers: ReferenceSample[],
  profile: Profile,
  ageMonths: number,
): number | undefined {
  if (parts.length < LEAST_PARTS) return undefined;
  const totalZ: ZScorer = (own, age) =>
    sum(parts.map((name) => weightOf(name, ageMonths) * zScorers.get(name)!(own, age)));
  const complete = peers.filter((peer) => parts.every((name) => peer.profile[name] !== undefined));
  // The total is scaled by its own spread in the group, so that it is a z-score too.
  const line = lineThrough(complete.map((peer) => [peer.ageMonths, totalZ(peer.profile, peer.ageMonths)]));
  return line && (totalZ(profile, ageMonths) - line.at(ageMonths)) / line.deviation;
}

const tellsOtherStory = ({ stories }: ReferenceCandidate, { name, storyWords }: ReferenceGroup): boolean =>
  !!storyWords && stories !== name;

/** The bundled stories, which are the groups that know their words, were transcribed with one C-unit on each line. */
const hasLongerSentences = ({ joinsCUnits }: ReferenceCandidate, { storyWords }: ReferenceGroup): boolean =>
  !!joinsCUnits && !!storyWords;

function isFairTo(sample: ReferenceCandidate, group: ReferenceGroup, score: NonNullable<Measure["compared"]>): boolean {
  if (score.dependsOnStory && tellsOtherStory(sample, group)) return false;
  if (score.dependsOnSentences && hasLongerSentences(sample, group)) return false;
  return !(score.dependsOnReplies && weightOfSentences(sample, group) === 1);
}

/** Whether hardly any of the group's children are as old as this one. */
function isPastGroup({ ageMonths = 0 }: ReferenceCandidate, { samples }: ReferenceGroup): boolean {
  const asOld = samples.filter((sample) => sample.ageMonths > ageMonths - PAST.months);
  return new Set(asOld.map(({ child }) => child)).size < PAST.children;
}

function mismatchOf(sample: ReferenceCandidate, group: ReferenceGroup, stale: string | undefined): string | undefined {
  if (stale) return "the other children's talk was scored by another version of the program";
  if (tellsOtherStory(sample, group)) return "the other children told different stories";
  return isPastGroup(sample, group) ? "nearly all of the other children were younger" : undefined;
}

function aboutReplies(sample: ReferenceCandidate, group: ReferenceGroup): string {
  const fewer = "This sample has fewer one-word answers than the group's children gave";
  const weight = weightOfSentences(sample, group);
  return weight
    ? `${fewer}, which flatters its MLU. So the composite judges length ${weight < 1 ? "partly " : ""}by the MLU of full sentences.`
    : `${fewer}. If that comes from how it was drawn out or typed, the comparison flatters it.`;
}

function cautionsAbout(sample: ReferenceCandidate, group: ReferenceGroup, stale: string | undefined): string[] {
  const isPast = isPastGroup(sample, group);
  const near = peersWithin(THIN.months, sample.ageMonths!, group).length;
  return [
    stale && `The reference group is out of date, so treat the comparison as rough. ${stale}`,
    tellsOtherStory(sample, group) &&
      "This is not a story that the group's children told, so vocabulary is not compared, and the other comparisons are rough.",
    !(sample.task && group.task) && "The comparison holds only if the task was the same as the group's.",
    hasLongerSentences(sample, group) &&
      "DSS and SUGAR are not compared. They score whole sentences, and the group's sentences were cut at each main clause.",
    lackOfReplies(sample, group) > 0 && aboutReplies(sample, group),
    isPast &&
      "Hardly any of the group's children are this old. The comparison is with younger children, and may flatter.",
    !isPast &&
      near < THIN.children &&
      `The group is thin at this age, with only ${near} of its children within six months of it, so the comparison leans on other ages.`,
  ].filter((caution) => typeof caution === "string");
}

export function compare(sample: ReferenceCandidate, group: ReferenceGroup): Comparison {
  const { name, origin, activity = "from the clinic's own samples" } = group;
  const { ageMonths = NaN, profile } = sample;
  const stale = whyStale(group.scoredBy, sample.scoredBy);
  const peers = peersAt(ageMonths, group);
  const window = peers.length ? extent(peers.map((peer) => peer.ageMonths)) : undefined;
  const about = {
    name,
    origin,
    description: activity,
    stale,
    window,
    children: peers.length,
    cautions: [],
    standings: {},
    parts: [],
  };
  const reason = whyNotCompared(sample, group, peers);
  if (reason) return { ...about, reason };

  // A group that states its ages has been checked to their ends.
  const reach = group.ages ? 4 * REACH_MONTHS : REACH_MONTHS;
  const standings: Comparison["standings"] = {};
  const zScorers = new Map<ScoreName, ZScorer>();
  for (const score of COMPARED.filter((own) => isFairTo(sample, group, SCORES[own].compared!))) {
    const found = standingIn(peers, score, { profile, ageMonths }, reach);
    if (!found) continue;
    standings[score] = found.standing;
    zScorers.set(score, found.zOf);
  }
  if (!zScorers.size) return { ...about, reason: "The group has too few children of this age with comparable scores." };

  const blend = blendOf(sample, group).flatMap(({ parts, share }) => {
    const compared = parts.filter((score) => zScorers.has(score));
    const z = compositeOf(compared, zScorers, peers, profile, ageMonths);
    return z === undefined ? [] : { parts: compared, share, z };
  });
  const compositeZ = blend.length
    ? sum(blend.map(({ share, z }) => share * z)) / sum(blend.map(({ share }) => share))
    : undefined;
  return {
    ...about,
    cautions: cautionsAbout(sample, group, stale),
    mismatch: mismatchOf(sample, group, stale),
    standings,
    parts: [...new Set(blend.flatMap(({ parts }) => parts))],
    compositeZ,
    compositePercentile: compositeZ === undefined ? undefined : percentileOf(compositeZ),
  };
}

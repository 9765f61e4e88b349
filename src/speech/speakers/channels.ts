import { totalLength } from "../audio/sound.ts";
import { SIDE_LEAD } from "./cutting.ts";
import type { SpeakerTurn } from "./turns.ts";

/** The least shares of the speech that must lie clearly to one side or the other, and to the quieter side. */
const LEAST_SIDED = 0.8;
const LEAST_ON_EACH = 0.03;

/** Where two speakers have a channel each, gives each turn's channel. */
export function groupByChannel(turns: SpeakerTurn[]): number[] | undefined {
  const shareOn = (side: 1 | -1): number =>
    totalLength(turns.filter(({ leftLead }) => side * leftLead >= SIDE_LEAD)) / totalLength(turns);
  const [left, right] = [shareOn(1), shareOn(-1)];
  const areSeparate = left + right >= LEAST_SIDED && Math.min(left, right) >= LEAST_ON_EACH;
  return areSeparate ? turns.map(({ leftLead }) => (leftLead > 0 ? 0 : 1)) : undefined;
}

import type { Participant } from "../../transcript/model.ts";
import { positionOfBest } from "../../statistics/probability.ts";
import { lengthOf, totalLength } from "../audio/sound.ts";
import type { Speech } from "../words/windows.ts";
import { groupByChannel } from "./channels.ts";
import { groupByVoice } from "./grouping.ts";
import type { Segmentation, SpeakerTurn } from "./turns.ts";

export interface Diarisation {
  /** In the order in which they first speak. `speech` numbers them so. */
  participants: Participant[];
  speech: Speech[];
}

/** The log odds of being a child, above which a voice is taken for a child's. */
const CHILD = 0;
/** Above this, it is a child's even beside a much younger voice. */
const SURELY_CHILD = 1;
/** Among several speakers, one who is this much more childlike than the rest is the child, if anywhere near. */
const YOUNGEST = { lead: 1.5, least: -1 };
/** A child who says less than this share of what the most talkative child says is not the one being recorded. */
const LEAST_SHARE = 0.2;

/** Says who has each turn, and which of them is the child. Separate channels settle it for two speakers. */
export function findSpeakers(segmentation: Segmentation, count?: number): Diarisation {
  const { turns } = segmentation;
  const channels = (count ?? 2) === 2 ? groupByChannel(turns) : undefined;
  const speakers = channels?.map((channel) => Number(channel !== channels[0])) ?? groupByVoice(segmentation, count);
  const groups = [...new Set(speakers)].map((speaker) => turns.filter((_, turn) => speakers[turn] === speaker));
  return {
    participants: participantsOf(groups),
    speech: turns.map(({ start, end }, turn) => ({ start, end, speaker: speakers[turn]!, channel: channels?.[turn] })),
  };
}

function participantsOf(groups: SpeakerTurn[][]): Participant[] {
  const youth = groups.map(
    (own) => own.reduce((sum, turn) => sum + turn.childlike * lengthOf(turn), 0) / totalLength(own),
  );
  const target = targetChild(youth, groups.map(totalLength));
  let [adults, children] = [0, 1];
  return youth.map((own, speaker) => {
    if (speaker === target) return { code: "CHI", role: "Target_Child" };
    if (own > SURELY_CHILD || (own > CHILD && own > youth[target!]! - YOUNGEST.lead))
      return { code: `CH${++children}`, role: "Child" };
    return { code: ++adults > 1 ? `AD${adults}` : "ADU", role: "Adult" };
  });
}

function targetChild(youth: number[], seconds: number[]): number | undefined {
  const most = Math.max(0, ...seconds.filter((_, speaker) => youth[speaker]! > CHILD));
  const eligible = youth.map((own, speaker) => (seconds[speaker]! >= LEAST_SHARE * most ? own : -Infinity));
  const youngest = positionOfBest(eligible);
  const own = youth[youngest] ?? -Infinity;
  const leads =
    youth.length > 1 && youth.every((other, speaker) => speaker === youngest || own - other >= YOUNGEST.lead);
  return own > CHILD || (leads && own > YOUNGEST.least) ? youngest : undefined;
}

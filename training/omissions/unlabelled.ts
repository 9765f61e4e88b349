import { plain } from "../../src/transcript/words.ts";
import type { Example } from "./example.ts";
import { MOST_WORDS } from "./lines.ts";
import { elsewhere, markedUtterance } from "./marks.ts";
import { realTalk } from "./talk.ts";

/** Each distinct line of real talk, with nothing said of its faults. The teacher supplies those. */
export function* unlabelledExamples(): Generator<Example> {
  const seen = new Set<string>();
  for (const transcript of realTalk()) {
    for (const index of transcript.utterances.keys()) {
      const { passage, targets = [] } = markedUtterance(transcript, index) ?? {};
      if (!passage || passage.words.length > MOST_WORDS) continue;
      const wording = [passage.speaker, ...passage.words.map(({ form }) => plain(form)), passage.ending].join(" ");
      if (!seen.has(wording)) yield { source: "unlabelled", passage, targets: elsewhere(targets.map(() => ({}))) };
      seen.add(wording);
    }
  }
}

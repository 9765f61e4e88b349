import {
  ACT_NAMES,
  countIntentions,
  createActLabeller,
  groupIntentions,
  intentionsOf,
  labelActs,
  type ActScheme,
  type LabelledUtterance,
} from "utterly";
import { ACTS_CSV_HEADER, actsCsvRows, actsOf, intentionGraphSvg, intentionReportHtml } from "utterly/toolkit";
import type { Draft } from "../state/work.ts";
import { siteModels } from "./models.ts";
import { read } from "./reading.ts";

export interface Intentions {
  scheme: ActScheme;
  /** As SVG. Absent where no utterance has an act. */
  graph?: string;
  utterances: (LabelledUtterance & { meaning?: string })[];
  csv: string;
  page: string;
}

const labeller = createActLabeller(siteModels);

export async function intentions(request: { draft: Draft; scheme?: ActScheme; speaker?: string }): Promise<Intentions> {
  const { draft, speaker } = request;
  const dialogue = await labelActs((await read(draft)).transcript, labeller, { scheme: request.scheme });
  const { scheme } = dialogue;
  const matrix = countIntentions([intentionsOf(dialogue, speaker)]);
  return {
    scheme,
    graph: matrix.labels.length ? intentionGraphSvg(matrix, scheme).markup : undefined,
    utterances: dialogue.utterances
      .filter((utterance) => speaker === undefined || utterance.speaker === speaker)
      .map((utterance) => {
        const acts = actsOf(utterance);
        return {
          ...utterance,
          act: acts.join(" "),
          meaning: acts.map((act = "") => ACT_NAMES[scheme].get(act)).join("; "),
        };
      }),
    csv: ACTS_CSV_HEADER + actsCsvRows(dialogue, speaker),
    page: intentionReportHtml({ dialogues: [dialogue], groups: groupIntentions([dialogue], { speaker }), speaker }),
  };
}

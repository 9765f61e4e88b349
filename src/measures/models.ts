import { loadOmissionModel, type OmissionModel } from "../omissions/index.ts";
import { ModelStore, type ModelSource } from "../models/store.ts";
import { loadLexicon, type Lexicon } from "../english/lexicon.ts";
import { loadRevisionModel, type RevisionModel } from "../segment/model.ts";
import { SCORER, type Scorer } from "./reference/scorer.ts";

/** What scoring needs besides the parse. Load it once. */
export interface MeasureModels {
  lexicon: Lexicon;
  omissions: OmissionModel;
  revisions: RevisionModel;
  scorer: Scorer;
}

export async function loadMeasureModels(models: ModelSource): Promise<MeasureModels> {
  const [lexicon, omissions, revisions, scorer] = await Promise.all([
    loadLexicon(models),
    loadOmissionModel(models),
    loadRevisionModel(models),
    ModelStore.of(models).load(SCORER),
  ]);
  return { lexicon, omissions, revisions, scorer };
}

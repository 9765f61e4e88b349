import { aroundMean } from "../interval.ts";
import { defineMeasure } from "../measure.ts";
import { meanOver, type Evidence } from "../score.ts";
import { SAMPLE_SIZE, type DssSentence } from "./score.ts";

/** An entry for each C-unit. The first stands for the sentence, and carries its sentence point. */
function evidenceOf({ utterances, marks, sentencePoint }: DssSentence): Evidence[] {
  return utterances.map((utterance, at) => {
    const earned = marks.filter((mark) => mark.utterance === utterance && mark.points);
    const count = earned.reduce((sum, { points }) => sum + points, Number(!at && sentencePoint));
    const words = earned.flatMap((mark) => mark.words);
    return at ? { utterance, words, count, outOf: 0, item: "the same sentence" } : { utterance, words, count };
  });
}

export const dss = defineMeasure({
  name: "dss",
  area: "Grammar",
  label: "DSS",
  meaning: "How advanced the grammar of complete sentences is",
  decimals: 2,
  select: (talk) => talk.dss.sentences,
  needs: [SAMPLE_SIZE, "different complete sentence"],
  score: (sentences) => meanOver(sentences.flatMap(evidenceOf), "point", "sentence"),
  interval: aroundMean,
  headline: true,
  suitsUpTo: 9,
  compared: { scale: "linear", dependsOnSentences: true },
});

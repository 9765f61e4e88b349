import { readFileSync } from "node:fs";
import { readConllu } from "../../src/formats/conllu/read.ts";
import type { Parser } from "../../src/parser/parser.ts";
import type { Transcript, Utterance } from "../../src/transcript/model.ts";
import { treeOf } from "../../src/transcript/tree.ts";
import { corpusPath } from "../corpora.ts";
import { transcriptsIn } from "../chat-files.ts";
import { sentencesOf, type Sentence } from "./fit.ts";
import { editedIn, framedIn, runTogether, seriesIn, splicesIn } from "./made-up.ts";
import { partOf, prepared, typedWordForWord, type Habits, type Part } from "./talk.ts";

/** The corpora that have children held out. */
export const NARRATIVES = ["clinical/enni", "clinical/conti4"];

/** GUM marks an abandoned stretch by the relation `reparandum`. */
function withRetraces(utterance: Utterance): Utterance {
  const tree = treeOf(utterance.analysis!.words);
  const abandoned = tree.filter((word) => word.serves("reparandum")).flatMap((word) => word.subtree());
  const indexes = new Set(abandoned.map(({ source }) => source.token));
  const tokens = utterance.tokens.map((token, index) =>
    indexes.has(index) ? { ...token, retrace: "revision" as const } : token,
  );
  return { ...utterance, tokens };
}

/** Gillam's transcribers also put in a maze the `and` or `okay` that opens a sentence, so those lines would mislead. */
const marksNoLink = ({ tokens: [first] }: Utterance): boolean =>
  !(first?.retrace && /^(?:and|then|so|okay|well)$/.test(first.text));

const isShort = ({ tokens }: Utterance): boolean => tokens.length < 25;
const isShortWithComma = (line: Utterance): boolean => isShort(line) && line.tokens.some(({ text }) => text === ",");

function* marked(parts: Part[]): Generator<[Transcript, Utterance[]]> {
  const childs = ({ utterances }: Transcript): Utterance[] => utterances.filter(({ speaker }) => speaker === "CHI");
  for (const folder of NARRATIVES) {
    for (const own of transcriptsIn(folder)) if (parts.includes(partOf(own))) yield [own, childs(own)];
  }
  for (const own of transcriptsIn("conversation/Fletcher")) yield [own, childs(own)];
  for (const own of transcriptsIn("clinical/gillam")) yield [own, childs(own).filter(marksNoLink)];
  // Toddlers' sentences, African American English and adults' commas must not pass for revisions.
  for (const own of transcriptsIn("brown")) {
    yield [own, own.utterances.filter((line, index) => index % (isShortWithComma(line) ? 3 : 10) === 0)];
  }
  for (const own of transcriptsIn("conversation/Hall", /^Black/)) {
    yield [own, childs(own).filter((_, index) => index % 3 === 0)];
  }
  for (const name of ["gum-spoken", "gum-written", "ewt"]) {
    const treebank = readConllu(readFileSync(corpusPath("ud-adult", `${name}-train.conllu`), "utf8"), name);
    const lines = treebank.utterances.filter((line) => name === "gum-spoken" || isShort(line));
    yield [treebank, lines.map(withRetraces)];
  }
}

const habitsFor = (index: number): Habits => ({
  fillers: index % 5 > 0,
  fragments: index % 3 === 0,
  commaAfterMaze: index % 7 < 2,
});

/** The sentences to learn from, typed with a mixture of habits. */
export async function trainingSentences(parser: Parser, parts: Part[]): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  for (const [transcript, lines] of marked(parts)) {
    const typed = lines.map((line, index) => typedWordForWord(line, habitsFor(index)));
    const examples = await prepared(typed, transcript, parser);
    const madeUp = [seriesIn, splicesIn, framedIn, editedIn].flatMap((makeUp) => makeUp(examples));
    const typists = [examples, await prepared(madeUp, transcript, parser)];
    // These were marked with the most care, so they count twice, and once more as a typist who runs on would give them.
    if (NARRATIVES.some((folder) => transcript.name.startsWith(folder)))
      typists.push(examples, await prepared(runTogether(typed), transcript, parser));
    sentences.push(...typists.flatMap(sentencesOf));
  }
  return sentences;
}

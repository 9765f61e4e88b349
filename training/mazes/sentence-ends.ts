// Transcribers' utterances are run together with no stops, to learn where the stops were.
import type { Parser } from "../../src/parser/parser.ts";
import { sentenceEndFeatures, spokenSentences } from "../../src/segment/revision-features.ts";
import { learnHashedWeights, weigh, type Descend } from "../../src/statistics/hashed-features.ts";
import type { Token, Transcript, Utterance } from "../../src/transcript/model.ts";
import { plain } from "../../src/transcript/words.ts";
import { logistic } from "../../src/statistics/probability.ts";
import { transcriptsIn } from "../chat-files.ts";
import { NARRATIVES } from "./corpora.ts";
import { COMMA, partOf, prepared, typedWordForWord } from "./talk.ts";

const EPOCHS = 4;
const LONGEST_TURN = 10;
/** So many of a child's utterances are taken from each transcript. */
const MOST_UTTERANCES = 150;

/** The place between two words. */
interface Gap {
  features: Int32Array;
  isEnd: boolean;
}

interface Turn {
  line: Utterance;
  /** The tokens of the first words of its utterances. */
  starts: Set<number>;
}

/** The child's turns, each on one line with no stops or capitals. With `commas`, most utterances end in one. */
export function unpunctuatedTurns({ utterances }: Transcript, commas: boolean): Turn[] {
  const turns: Turn[] = [];
  for (const [index, utterance] of utterances.entries()) {
    if (utterance.speaker !== "CHI") continue;
    const { line } = typedWordForWord(utterance, { fillers: true, fragments: true, commaAfterMaze: false });
    const isKept = ({ kind }: Token): boolean => (kind === "separator" ? commas : !/terminator|punctuation/.test(kind));
    const tokens = line.tokens.filter(isKept).map((token) => ({ ...token, text: plain(token.text) }));
    const goesOn = utterances[index - 1]?.speaker === "CHI" && turns.at(-1)!.starts.size < LONGEST_TURN;
    if (!goesOn) turns.push({ line: { ...line, tokens: [] }, starts: new Set() });
    const turn = turns.at(-1)!;
    if (goesOn && commas && index % 5) turn.line.tokens.push(COMMA);
    turn.starts.add(turn.line.tokens.length);
    turn.line.tokens.push(...tokens);
  }
  return turns;
}

async function gapsIn(transcript: Transcript, parser: Parser): Promise<Gap[]> {
  const last = transcript.utterances.filter(({ speaker }) => speaker === "CHI")[MOST_UTTERANCES];
  const utterances = transcript.utterances.slice(0, last && transcript.utterances.indexOf(last));
  const turns = unpunctuatedTurns({ ...transcript, utterances }, false);
  const examples = await prepared(
    turns.map(({ line }) => ({ line, inMaze: [] })),
    transcript,
    parser,
  );
  return spokenSentences(examples.map(({ line }) => line)).flatMap(([words = []], index) =>
    words.slice(1).map(({ token }, before) => ({
      features: Int32Array.from(sentenceEndFeatures(words, before + 1)),
      isEnd: [...turns[index]!.starts].some((start) => start > words[before]!.token && start <= token),
    })),
  );
}

/** The development children were kept for choosing the thresholds. */
function* talk(): Generator<Transcript> {
  for (const folder of NARRATIVES) for (const own of transcriptsIn(folder)) if (partOf(own) === "training") yield own;
  yield* transcriptsIn("clinical/gillam");
  yield* transcriptsIn("conversation/Fletcher");
  yield* transcriptsIn("conversation/Hall");
  yield* transcriptsIn("brown");
}

function differentiate({ features, isEnd }: Gap, weights: Float32Array, descend: Descend): void {
  const gradient = logistic(weigh(weights, features)) - Number(isEnd);
  if (Math.abs(gradient) > 0.01) for (const id of features) descend(id, gradient);
}

export async function fitSentenceEnds(parser: Parser): Promise<Float32Array> {
  const gaps: Gap[][] = [];
  for (const transcript of talk()) gaps.push(await gapsIn(transcript, parser));
  return learnHashedWeights(gaps.flat(), EPOCHS, differentiate, 0.05);
}

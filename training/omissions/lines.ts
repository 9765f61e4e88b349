import { createReadStream, createWriteStream, existsSync, renameSync } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { loadParser } from "../../src/node/network.ts";
import { endingAfter, previousTurn, spokenWords, type Passage } from "../../src/omissions/tagger/passage.ts";
import { parseTranscript } from "../../src/pipeline/parse.ts";
import type { Utterance, Word } from "../../src/transcript/model.ts";
import { withoutPunctuation } from "../../src/transcript/tree.ts";
import { isWord, plain } from "../../src/transcript/words.ts";
import { trainingTalk, type Talk } from "./talk.ts";

/** One parsed utterance. The parse only shows where errors can go: the tagger never reads it. */
export interface Line {
  kind: Talk["kind"];
  passage: Passage;
  words: Word[];
}

export const MOST_WORDS = 30;
/** A phrase that is said again and again teaches no more after this. */
const MOST_REPEATS = 4;

/** The lines of all the training talk. They are parsed once, and kept in this file. */
export async function* parsedLines(path: string): AsyncGenerator<Line> {
  if (!existsSync(path)) {
    await pipeline(parseTalk(), createWriteStream(`${path}.part`));
    renameSync(`${path}.part`, path);
  }
  for await (const json of createInterface({ input: createReadStream(path) })) yield JSON.parse(json);
}

async function* parseTalk(): AsyncGenerator<string> {
  for await (const line of linesOf(trainingTalk())) yield `${JSON.stringify(line)}\n`;
}

export async function* linesOf(talk: AsyncIterable<Talk> | Iterable<Talk>): AsyncGenerator<Line> {
  const parser = await loadParser({ threads: 1 });
  const repeats = new Map<string, number>();
  for await (const { transcript, speakers, kind } of talk) {
    const chosen = [...transcript.utterances.entries()].filter(([, utterance]) => {
      if (!speakers.test(utterance.speaker) || !isPlain(utterance)) return false;
      const key = `${kind} ${plain(utterance.text)}`;
      repeats.set(key, (repeats.get(key) ?? 0) + 1);
      return repeats.get(key)! <= MOST_REPEATS;
    });
    const parsed = await parseTranscript({ ...transcript, utterances: chosen.map(([, own]) => own) }, parser);
    for (const [at, { analysis, tokens, speaker }] of parsed.utterances.entries()) {
      const words = withoutPunctuation(analysis?.words ?? [], tokens);
      if (!words.length) continue;
      const passage: Passage = {
        words: spokenWords(words, tokens),
        ending: endingAfter(tokens, words.at(-1)!.token),
        speaker: kind === "family" || kind === "adults" ? "adult" : "child",
        previous: previousTurn(transcript.utterances[chosen[at]![0] - 1], speaker),
      };
      const bare = words.map((word) => ({ ...word, feats: "", confidence: undefined }));
      yield { kind, passage, words: bare };
    }
  }
}

/** All of it was heard, and the transcriber marked nothing in it. */
function isPlain({ tokens }: Utterance): boolean {
  const isMarked = tokens.some(
    ({ kind, codes, retrace }) =>
      !retrace && (kind === "unintelligible" || kind === "omission" || codes?.some((code) => code.startsWith("*"))),
  );
  return !isMarked && tokens.filter(isWord).length <= MOST_WORDS;
}

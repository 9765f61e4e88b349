import type { Token, Utterance } from "../../transcript/model.ts";
import { plain } from "../../transcript/words.ts";
import type { HeardWord } from "../words/recognise.ts";
import { alignWords, type AlignableWord } from "./align-words.ts";

/** A typed word, with the position of the heard word that it was taken for, if any. */
export interface TypedWord {
  token: Token;
  place: number | undefined;
  /** It was heard just as it was typed. */
  found: boolean;
}

/** A typed transcript laid beside what was heard. */
export interface Matching {
  /** The spoken words of each typed line. */
  typed: TypedWord[][];
  heard: (HeardWord & AlignableWord)[];
}

/** A pause of this many seconds is a break between lines. */
export const BREAK = 0.3;

const SPOKEN = new Set<Token["kind"]>(["word", "filler", "fragment", "nonword", "unintelligible"]);

export function matchWords(utterances: Utterance[], heardLines: HeardWord[][]): Matching {
  const lineOpeners = new Set(heardLines.map((line) => line[0]));
  const heard = heardLines
    .flat()
    .filter(({ readings }) => readings[0]?.text !== "")
    .map((word, index, all) => ({
      ...word,
      text: plain(word.readings[0]?.text ?? "xxx"),
      opens: lineOpeners.has(word) || word.start - (all[index - 1]?.end ?? -Infinity) >= BREAK,
    }));
  const spoken = utterances.map(({ tokens }) => tokens.filter(({ kind }) => SPOKEN.has(kind)));
  const items = spoken.flatMap((tokens) => tokens.map(({ text }, index) => ({ text: plain(text), opens: !index })));
  const places = alignWords(items, heard);
  let position = 0;
  const typed = spoken.map((tokens) =>
    tokens.map((token) => {
      const place = places[position++];
      return { token, place, found: plain(token.text) === heard[place ?? -1]?.text };
    }),
  );
  return { typed: typed.map((line) => withOneSpeaker(line, heard)), heard };
}

/** A word that was not heard must not be taken for one by somebody else, whose talk was not typed. */
function withOneSpeaker(line: TypedWord[], heard: HeardWord[]): TypedWord[] {
  const speakerOf = ({ place }: TypedWord): number | undefined => heard[place ?? -1]?.speaker;
  const speakers = new Set(line.filter(({ found }) => found).map(speakerOf));
  return line.map((word) => (!speakers.size || speakers.has(speakerOf(word)) ? word : { ...word, place: undefined }));
}

import type { Transcript, Utterance, Word } from "../../transcript/model.ts";
import { plain, targetsOf } from "../../transcript/words.ts";
import { tokenise, type Piece } from "../../english/tokeniser.ts";

/** A range of the characters that two files share. */
export interface CharacterSpan {
  start: number;
  end: number;
}

/** A word as it is scored. Its span is that of its whole token. */
export interface ScoredWord extends CharacterSpan {
  form: string;
  inMultiwordToken: boolean;
  /** Absent where the utterance has no analysis. */
  tags?: Word;
  /** Absent where the utterance has no tree. The root has no `head`. */
  arc?: { head?: ScoredWord; relation: string };
  sentence: ScoredSentence;
  position: number;
}

/** All that is needed to find an utterance in the other file. */
export interface Wording {
  utterance: Utterance;
  /** Its tokens run together, without regard to spacing, case or the shape of apostrophes. */
  characters: string;
}

export interface ScoredSentence extends Wording {
  /** Spans count from the start of the sentence, until `placeInStretch` moves them. */
  tokens: CharacterSpan[];
  words: ScoredWord[];
}

export const plainCharacters = (text: string): string => plain(text.replace(/\s/g, ""));

/** The utterances that have something to score. Their words take much memory, so they are made a stretch at a time. */
export function wordingsOf({ utterances }: Transcript, withPunctuation: boolean): Wording[] {
  return utterances.flatMap((utterance) => {
    const { characters, words } = scoredSentence(utterance, withPunctuation);
    return words.length ? { utterance, characters } : [];
  });
}

export function scoredSentence(utterance: Utterance, withPunctuation: boolean): ScoredSentence {
  const { analysis, tokens } = utterance;
  const pieces: Piece[] = analysis?.words.length ? analysis.words : tokenise(tokens);
  const sentence: ScoredSentence = { utterance, characters: "", tokens: [], words: [] };
  const byPosition = new Map<number, ScoredWord>();
  // A replacement may put several written words in one token.
  let target = 0;
  for (const [index, { form, token, clitic }] of pieces.entries()) {
    if (!withPunctuation && tokens[token]!.kind !== "word") continue;
    if (!clitic) {
      target = pieces[index - 1]?.token === token ? target + 1 : 0;
      const start = sentence.characters.length;
      sentence.characters += plainCharacters(targetsOf(tokens[token]!)[target] ?? form);
      sentence.tokens.push({ start, end: sentence.characters.length });
    }
    const { start, end } = sentence.tokens.at(-1)!;
    const word: ScoredWord = {
      start,
      end,
      form,
      inMultiwordToken: clitic || !!pieces[index + 1]?.clitic,
      tags: analysis?.words[index],
      sentence,
      position: sentence.words.length + 1,
    };
    sentence.words.push(word);
    byPosition.set(index + 1, word);
  }
  if (!analysis?.hasTree) return sentence;

  for (const word of sentence.words) {
    let { head } = word.tags!;
    // What hangs from punctuation that is left out hangs from the word above that.
    while (head && !byPosition.has(head)) head = analysis.words[head - 1]!.head;
    word.arc = { head: byPosition.get(head), relation: word.tags!.relation };
  }
  return sentence;
}

/** Makes the spans of a run of sentences count from the start of the run, and returns each sentence's span. */
export function placeInStretch(sentences: ScoredSentence[]): CharacterSpan[] {
  let end = 0;
  return sentences.map(({ characters, tokens, words }) => {
    const start = end;
    for (const span of [...tokens, ...words]) {
      span.start += start;
      span.end += start;
    }
    end += characters.length;
    return { start, end };
  });
}

import { weigh } from "../statistics/hashed-features.ts";
import type { Token, Utterance } from "../transcript/model.ts";
import { plain } from "../transcript/words.ts";
import { COORDINATORS, withMazeBefore } from "./c-units.ts";
import { sentenceEndFeatures, spokenSentences, withoutCommas, type RevisionWord } from "./revision-features.ts";

// A whole turn may be typed or dictated with no stops, or with commas in their place. The parser then takes several
// sentences for one, which flatters every score of length. A logistic regression finds where they end. It is not
// shown the commas, since the corpora cannot teach it which of them belong inside a sentence.

/** The log odds at which an end is sure. These figures were chosen on development children. */
const SURE = 1;
/** A typist leaves out her stops if so many sure ones are missing for each sentence that she typed. Fewer are false alarms. */
const FEWEST_MISSING = 0.12;
/** A short transcript is judged as if it had this many more sentences. */
const BLANK_SENTENCES = 10;

/** A word that more likely than not begins a further sentence. */
interface Start {
  token: number;
  logOdds: number;
}

/** A clause after `and` is left to the rules for C-units. */
function startsIn(words: RevisionWord[], tokens: Token[], weights: Float32Array): Start[] {
  const isLink = ({ token }: RevisionWord): boolean => COORDINATORS.has(plain(tokens[token]!.text));
  return words.flatMap((word, at) => {
    if (!at || isLink(word) || isLink(words[at - 1]!)) return [];
    const logOdds = weigh(weights, sentenceEndFeatures(words, at));
    return logOdds > 0 ? { token: word.token, logOdds } : [];
  });
}

/** A stop takes the place of a comma, and comes before any hesitation that opens the next sentence. */
function withStopsBefore(starts: Start[], tokens: Token[]): Token[] {
  const places = new Set(starts.map(({ token }) => withMazeBefore(token, tokens)));
  return tokens.flatMap((token, index): Token[] => {
    if (token.kind === "separator" && places.has(index + 1)) return [];
    const { end } = tokens[index - 1] ?? token;
    return places.has(index) ? [{ kind: "punctuation", text: ".", start: end, end }, token] : [token];
  });
}

/** The tokens of a transcript's parsed lines with the stops that the typist left out, or nothing if she types her stops. */
export function markSentenceEnds(lines: Utterance[], weights: Float32Array): Token[][] | undefined {
  const sentences = spokenSentences(lines);
  const starts = lines.map(({ tokens }, index) =>
    sentences[index]!.flatMap((words) => startsIn(withoutCommas(words), tokens, weights)),
  );
  const missing = starts.flat().filter(({ logOdds }) => logOdds > SURE).length;
  if (missing < FEWEST_MISSING * (sentences.flat().length + BLANK_SENTENCES)) return undefined;
  return lines.map(({ tokens }, index) => withStopsBefore(starts[index]!, tokens));
}

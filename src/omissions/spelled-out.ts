import type { Token, Transcript, Utterance } from "../transcript/model.ts";
import { TYPED } from "../transcript/provenance.ts";
import { isParsed } from "../transcript/words.ts";

/** Marks such as `0det` name a class of word, and not a word that can be written out. */
const CATEGORY_MARKS = /^(?:aux|cop|mod|det|art|subj|obj|prep|conj|pro|inf|adj|adv|v|n|zero)$/;
/** What can follow a restored first word and is surely not a name, which would keep its capital. */
const NO_NAME =
  /^(?:You|Ya|Y['’]all|He|She|It|We|They|Th(?:e|is|at|ese|ose|ere)|An?|My|Your|His|Her|Our|Their|(?:Any|Some|Every|No)(?:one|body|thing)?|All|Been|Not|Never|Just|Still|Only|Gonna|\p{Lu}\p{Ll}+in[g'’])(?!\p{L})/u;

/** Turns omission marks into ordinary words, so that writing the transcript as text gives whole sentences. */
export function withOmissionsSpelledOut(transcript: Transcript): Transcript {
  const isCoded = transcript.notation !== "writing";
  const utterances = transcript.utterances.map(isCoded ? fromTokens : inWriting);
  return { ...transcript, utterances };
}

/** The same, to be written alone. They are no longer what was said, so they keep nothing that a score would need. */
export function wholeSentences(transcript: Transcript): Transcript {
  const provenance = transcript.provenance.words === "recogniser" ? transcript.provenance : TYPED;
  return { ...withOmissionsSpelledOut(transcript), provenance, participants: [], notes: [], recording: undefined };
}

const isWordMark = ({ kind, text, retrace }: Token): boolean =>
  kind === "omission" && !retrace && !CATEGORY_MARKS.test(text);

/** Retraces, fillers and events go, as the tools that read the sentence next would take them for words. */
function fromTokens(utterance: Utterance): Utterance {
  const tokens = utterance.tokens.flatMap((token): Token[] => {
    if (isWordMark(token)) return [{ ...token, kind: "word" }];
    return isParsed(token) || (token.kind === "unintelligible" && !token.retrace) ? [token] : [];
  });
  return { ...utterance, tokens };
}

function inWriting(utterance: Utterance): Utterance {
  const { text, tokens } = utterance;
  let atOpening = true;
  const isShouted = !/\p{Ll}/u.test(text);
  let written = "";
  let rest = text;
  for (const token of tokens) {
    const isFirst = atOpening;
    if (token.kind === "word" || isWordMark(token)) atOpening = false;
    else if (token.kind === "punctuation" && /^[.?!…"“]/.test(token.text)) atOpening = true;
    if (!isWordMark(token)) continue;
    const before = token.start - (text.length - rest.length);
    written += rest.slice(0, before);
    rest = rest.slice(before);
    if (isShouted) {
      written += `${token.text.toUpperCase()} `;
      continue;
    }
    // The sentence's capital moves to its new first word.
    const opens = isFirst && /^\p{Lu}/u.test(rest);
    written += `${opens ? token.text[0]!.toUpperCase() + token.text.slice(1) : token.text} `;
    if (opens && NO_NAME.test(rest)) rest = rest[0]!.toLowerCase() + rest.slice(1);
  }
  return { ...utterance, text: written + rest };
}

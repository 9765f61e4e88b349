// Where written punctuation ends a sentence. Readers, the parser and the segmenter all ask here.

/** The source of a pattern for the titles and other short forms whose stop ends no sentence. */
export const ABBREVIATIONS = "[Mm]rs?|[Mm]s|[Dd]r|Prof|St|Mt|Rev|Gen|Col|Capt|Lt|Sgt|Sen|Gov|vs";

const ABBREVIATION = String.raw`(?<![\p{L}'’])(?:${ABBREVIATIONS})\.`;
const ENDS_IN_ABBREVIATION = new RegExp(`${ABBREVIATION}$`, "u");
const INITIALS = /^(?:\p{L}\.)+$/u;
/** Three dots are left out, as they are more often a pause. */
const STOP = /^(?:\.|[?!]+)$/;
const WORD_WITH_STOP = /[\p{L}\p{N}%](?:\.|[?!]+)["”’)]?$/u;
const AFTER_STOP = new RegExp(String.raw`(?<=[.?!]["”]?)(?<!${ABBREVIATION})\s+(?=\S)`, "u");
const CLOSING_MARK = /^[”’')\]]+$/;
const QUOTE = /^["“”]$/;

export interface SentenceSpan {
  start: number;
  /** Just past its last form. */
  end: number;
  /** Its first word is inside quotation marks. */
  quoted: boolean;
}

export const isStop = (form: string): boolean => STOP.test(form);

/** Whether a line ends as a sentence does or trails off, perhaps before a closing quote or a note. */
export function isFinished(text: string): boolean {
  const ending = text.slice(-80);
  return /[.?!…]["'”’)]*(?: ?[[({][^[({]*[\])}])?$/.test(ending) && !ENDS_IN_ABBREVIATION.test(ending);
}

/** Cuts running text after every stop that is no abbreviation's, whether or not a capital follows. */
export const splitSentences = (text: string): string[] => text.split(AFTER_STOP);

/** Whether a word, with the marks that are attached to it, ends in such a stop. */
export const endsInStop = (word: string): boolean => /[.?!]["”]?$/.test(word) && !ENDS_IN_ABBREVIATION.test(word);

/**
 * The sentences in a run of words and marks. They cover it all, and there is always at least one.
 * `"Help!" said the boy.` is one sentence. A stop may stand alone or be attached to its word.
 */
export function sentenceSpans(forms: readonly string[]): SentenceSpan[] {
  // Nearly every utterance has no stop or quotation mark but at its end.
  if (!forms.some((form, index) => index < forms.length - 1 && /[.?!"“”]/.test(form)))
    return [{ start: 0, end: forms.length, quoted: false }];
  const spans: SentenceSpan[] = [];
  let start = 0;
  let inQuotes = false;
  // It stays unset until the sentence has begun.
  let quoted: boolean | undefined;
  let stopped = false;
  for (const [index, form] of forms.entries()) {
    const next = forms[index + 1];
    if (QUOTE.test(form)) inQuotes = form === '"' ? !inQuotes : form === "“";
    else if (!isStop(form)) quoted ??= inQuotes;
    stopped ||= quoted !== undefined && (isStop(form) || hasOwnStop(form, next));
    if (!stopped || next === undefined) continue;
    if (CLOSING_MARK.test(next) || isStop(next) || (inQuotes && next === '"')) continue;
    stopped = false;
    const isAttributed = /^["”’']+$/.test(form) && /^\p{Ll}/u.test(next);
    if (isAttributed) continue;
    spans.push({ start, end: index + 1, quoted: quoted! });
    [start, quoted] = [index + 1, undefined];
  }
  return [...spans, { start, end: forms.length, quoted: !!quoted }];
}

/** A stop on a word may be an abbreviation's, so it also needs a capital after it. */
function hasOwnStop(form: string, next = ""): boolean {
  if (!WORD_WITH_STOP.test(form) || ENDS_IN_ABBREVIATION.test(form) || INITIALS.test(form)) return false;
  return /^\P{L}?\p{Lu}/u.test(next);
}

// A typist's own words on a speaker's line, with no brackets to show them: `C: Big dog. Points to the picture.`
import { splitSentences } from "../../transcript/sentences.ts";
import { shareOf } from "../counting.ts";
import { isAdultLabel, keyOf } from "../speakers.ts";
import { TAG } from "../tags.ts";
import { quoted, type Decisions } from "./decisions.ts";

interface Said {
  label: string;
  text: string;
  line: number;
}

/** `plain` where no child would have said it, and `unclear` where one might have. */
type Certainty = "plain" | "unclear";

interface Speaker {
  names: string[];
  narrates: boolean;
}

interface Remark {
  certainty: Certainty;
  /** The line, with the remark in square brackets. */
  marked: string;
  words: string;
}

/** `Child looks at the door`. A child who speaks of a child says `the`. */
export const ABOUT_A_ROLE =
  /^(?:Child|Client|Patient|Student|Examiner|Clinician|Therapist|Interviewer|SLP|SLT) (?:\w+ly |then |now )?(?:\w+(?:s|ed|ing)|did|went|took|got|sat|left|ran|put)\b/;
export const THIRD_PERSON =
  /^(?:\w+ly |then |now )?(?:\w+(?:s|ed)|did|went|took|got|sat|left|ran|had|could|will|would)\b/;
/** What a speaker is seen to do, with no subject, as a stage direction has it. */
const DIRECTION =
  /^(?:points (?:to|at)|nods|shrugs|gestures|giggles|sighs|whispers|shakes (?:his |her )?head|looks (?:away|at (?:the )?(?:book|picture|camera|mom|mother)\W*$)|holds up|laughs$|smiles$|silence$|no (?:verbal )?response)\b/i;
/** The same with a subject, as an observer writes it: `She laughed and stood up.` A child tells of any other deed too. */
const OBSERVATION = new RegExp(
  String.raw`^(?:She|He) (?:\w+ly |then |now |is |was )?(?:${[
    "(?:laugh|giggl|smil|nod|shrugg?|gestur|whisper|sigh|paus|yawn|frown|grinn?|clapp?|mumbl|hesitat|point)(?:e?s|d?ed|d?ing)",
    "sh(?:ook|akes) h(?:is|er) head|(?:did|does) not (?:respond|answer|reply)",
  ].join("|")})\b(?! (?:at|with) (?:me|us|my)\b)`,
);
/** A sentence of a story, whose teller says just what an observer would. */
const NARRATION = /^(?:(?:and|then|so|but|now)\b,? ){0,2}(?:s?he|they|him|her|the \w+)\b(?!')|^(?:and )?then\b/i;
/** After a turn with one of these, `she` is someone who is being talked about. */
const SOMEONE_ELSE = /\b(?:s?he|him|his|her)\b/i;
/** The share of a child's sentences that narrate, above which she may be telling a story. */
const MOST_NARRATION = 0.15;
/** After a sentence, the same in any tense, or how the sentence was said. */
const AFTERTHOUGHT =
  /^(?:(?:while )?(?:point|nodd|shrugg|gestur|giggl|laugh|smil|whisper|referr)(?:ed|ing)\b|(?:said|spoken) (?:\w+ly|very|with|while|in an?)\b|(?:hold|wav|shak|rubb|touch|cover)ing (?:his|her) \w+|mean(?:s|t|ing) )/i;
/** The words of those who collect a sample, which a child in one hardly uses. */
const TRADE_WORD =
  /\b(?:MLU[mw]?|TTR|NDW|morphemes?|utterances?|transcri(?:pt|bed|ption|ber)s?|elicit\w+|intelligibility|language sample|\d+ words|all rights reserved|the (?:examiner|clinician|client)|self-correct\w+|omit(?:s|ted)|omission|pronouns?|plurals?|(?:past|present) tense|copula|auxiliary|overgeneral\w+|prompt(?:s|ed|ing)|verbal(?:ly)?|eye contact)\b|^(?:Note|Comment|Context|Target|Gloss|NB): /i;
const THE_CHILD = /\b[Tt]he (?:child|student)\b(?=.*\p{L}{9})/u;
/** A count after the stop ends the utterance, so nothing that follows it was said. */
const ENDS_IN_A_COUNT = /[.?!] +\(\d+\) *(?:\([^()]*\) *)*$/;
const ERROR_CODE = /^(?!OK|NO|YES|YAY|WOW)[A-Z]{2,4}$/;

/** What the typist has set aside already. */
export const SET_ASIDE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|\*\p{L}[\p{L} ]{2,40}\*/gu;
const QUOTATION = /["“][^"“”]+["”]|‘[^‘]+?’(?!\p{L})/gu;
/** A tag such as `<laughs>` has no words to score, and CHAT's angle brackets have a code after them. */
const ANGLED = new RegExp(String.raw`(?!${TAG})<(\p{L}[^<>]{0,200})>(?! ?\[)`, "gu");
/** A remark begins after a stop, or at a mark that no sentence needs. */
const BREAK = /(?<=[.?!…]["”]?) +(?=\S)|(?<=\S) +(?=(?:[-–—]{1,2}|[/=→]|[-=]{1,2}>) *\p{L})/gu;
const LEADING_MARK = /^(?:[-=]{1,2}>|[-–—]{1,2}|[/=→*]) */;
const LONGEST_LINE = 2000;

/** Puts the typist's remarks into square brackets, and asks about any that the child may have said. */
export function withRemarksSetAside<T extends Said>(turns: T[], childName: string, decisions: Decisions): T[] {
  // The answer to a question that is open already may change the whole reading.
  if (decisions.layout.some(({ question }) => question)) return turns;
  const isJudged = ({ label, text, line }: T): boolean =>
    text.length < LONGEST_LINE && !isAdultLabel(keyOf(label)) && !decisions.chosenLine(line);
  const judged = turns.filter(isJudged);
  const isReported =
    judged.filter(({ text }) => text.includes("“") || text.search(QUOTATION) >= 0).length >
    Math.max(1, 0.6 * judged.length);
  const firstName = childName.split(" ")[0]!.toLowerCase();
  const tellsStory =
    shareOf(sentencesIn(judged), (own) => NARRATION.test(own) && !OBSERVATION.test(own)) > MOST_NARRATION;
  const found = new Map<T, Remark>();
  for (const [index, turn] of turns.entries()) {
    if (!isJudged(turn)) continue;
    const narrates =
      tellsStory || turns.slice(Math.max(0, index - 2), index).some(({ text }) => SOMEONE_ELSE.test(text));
    const remark =
      (isReported && aroundQuotations(turn.text)) ||
      remarkIn(turn.text, { names: [firstName, keyOf(turn.label)], narrates }) ||
      inAngles(turn, [turns[index - 1], turns[index + 1]]);
    if (remark) found.set(turn, remark);
  }
  if (!found.size) return turns;
  const areNotes = {
    plain: settle("plain", found, decisions),
    unclear: settle("unclear", found, decisions),
  };
  return turns.map((turn) => {
    const remark = found.get(turn);
    return remark && areNotes[remark.certainty] ? { ...turn, text: remark.marked } : turn;
  });
}

/** Talk shows what it is long before this many lines. */
const sentencesIn = (turns: Said[]): string[] => turns.slice(0, 300).flatMap(({ text }) => splitSentences(text));

const EXAMPLES = 3;

/** Records what the remarks of one kind are taken for, and returns whether that is notes. */
function settle(certainty: Certainty, found: Map<Said, Remark>, decisions: Decisions): boolean {
  const own = [...found].filter(([, remark]) => remark.certainty === certainty);
  if (!own[0]) return false;
  const shown = own.slice(0, EXAMPLES).map(([{ line }, { words }]) => `${quoted(words)} (line ${line})`);
  const examples = shown.join(", ") + (own.length > EXAMPLES ? ` and ${own.length - EXAMPLES} more` : "");
  const part = {
    about: [certainty],
    subject: certainty === "plain" ? `The words ${examples}` : "Words that may be remarks",
  };
  if (certainty === "plain") return decisions.decide("remarks", { ...part, value: "note" }) === "note";
  const text = `Some words read like the typist's own: ${examples}. Were they said? If only some were, put the others in square brackets.`;
  const question = { text, answers: ["note", "talk"], line: own[0][0].line, stops: "scores" as const };
  return decisions.decide("remarks", { ...part, value: "talk", question }) === "note";
}

const bracketed = (words: string): string => `[${words.trim().replaceAll("[", "(").replaceAll("]", ")")}]`;
const blanked = (text: string, pattern: RegExp): string => text.replace(pattern, (own) => " ".repeat(own.length));

/** Where most lines quote, as in `Zoe said "More."`, what stands outside the quotation marks is the typist's. */
function aroundQuotations(text: string): Remark | undefined {
  const isWordy = (part: string): boolean => /\p{L}/u.test(blanked(part, SET_ASIDE));
  const [quotations, outside] = [text.match(QUOTATION) ?? [], text.split(QUOTATION)];
  const isAllQuoted = !isWordy(blanked(blanked(text, SET_ASIDE), QUOTATION));
  const words = isAllQuoted ? undefined : outside.find(isWordy)?.trim();
  const parts = outside.map(
    (part, index) => (isWordy(part) ? ` ${bracketed(part)} ` : part) + (quotations[index] ?? ""),
  );
  // A line that only lacks its closing mark is still a quotation.
  const isUnclosed = !quotations.length && /^["“]/.test(text);
  return words && !isUnclosed ? { certainty: "unclear", marked: parts.join("").trim(), words } : undefined;
}

/** Angle brackets mark an overlap, which the other speaker's turn then has too. Alone, they hold a listener's `<yeah>` or a remark. */
function inAngles({ label, text }: Said, neighbours: (Said | undefined)[]): Remark | undefined {
  if (!text.includes("<") || neighbours.some((own) => own && own.label !== label && own.text.includes("<")))
    return undefined;
  const [words] = text.match(ANGLED) ?? [];
  const marked = text.replace(ANGLED, (_, inside: string) => bracketed(inside));
  return words ? { certainty: "unclear", marked, words } : undefined;
}

/** A remark runs from where it begins to the end of its line. */
function remarkIn(text: string, speaker: Speaker): Remark | undefined {
  const bare = /[([{*]/.test(text) ? blanked(text, SET_ASIDE) : text;
  const starts = [Math.max(0, bare.search(/\S/))];
  if (/[.?!…]["”]? | [-–—/=→]/.test(bare)) {
    for (const { index, 0: gap } of bare.matchAll(BREAK)) starts.push(index + gap.length);
  }
  for (const [index, start] of starts.entries()) {
    const sentence = bare.slice(start, starts[index + 1]).trim();
    const before = text.slice(0, start);
    const certainty = judge(sentence, speaker) ?? (index ? judgeSequel(sentence, before) : undefined);
    if (!certainty) continue;
    const words = text.slice(start);
    // What follows it may have been said.
    return { certainty: index < starts.length - 1 ? "unclear" : certainty, marked: before + bracketed(words), words };
  }
  return undefined;
}

function judge(sentence: string, { names, narrates }: Speaker): Certainty | undefined {
  const words = sentence.replace(LEADING_MARK, "");
  if (ABOUT_A_ROLE.test(words) || DIRECTION.test(words.replace(/\.$/, ""))) return "plain";
  const isObserved = isAbout(words, names) || (!narrates && OBSERVATION.test(words));
  return isObserved || TRADE_WORD.test(words) || THE_CHILD.test(words) ? "unclear" : undefined;
}

/** A toddler says `Kit want juice` and even `Kit did it`, but hardly `Kit looked at the door`. */
function isAbout(sentence: string, names: string[]): boolean {
  const gap = sentence.indexOf(" ");
  if (gap < 2 || !names.includes(sentence.slice(0, gap).toLowerCase())) return false;
  const predicate = sentence.slice(gap + 1);
  const isFull = predicate.split(/ (?=\p{L})/u).length >= 4 && !/^is |\b(?:I|me|my|you|your)\b|\?/.test(predicate);
  return isFull && THIRD_PERSON.test(predicate);
}

/** What only shows as a remark by following something that was said. */
function judgeSequel(sentence: string, before: string): Certainty | undefined {
  if (!/\p{L}/u.test(sentence)) return undefined;
  if (/^(?:→|[-=]{1,2}>|\*\p{L})/u.test(sentence)) return "plain";
  const isCode = ERROR_CODE.test(sentence) && /\p{Ll}/u.test(before);
  const isAfterthought = AFTERTHOUGHT.test(sentence.replace(LEADING_MARK, ""));
  return isCode || isAfterthought || /^[/=] /.test(sentence) || ENDS_IN_A_COUNT.test(before) ? "unclear" : undefined;
}

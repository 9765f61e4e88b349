import { RETRACES } from "../chat/main-tier.ts";
import { SCOPED_CODE } from "../chat/vocabulary.ts";
import type { Transcript, Utterance } from "../../transcript/model.ts";
import { elementsOf, isSpeech, withoutCaMarks, type MainTierElement } from "./elements.ts";
import { quoted, type Findings, type LineReport } from "./findings.ts";
import { headerValue } from "./headers.ts";
import { checkWord, type Setting } from "./words.ts";

const OPENERS: Record<string, string> = { ">": "<", "”": "“", "›": "‹", "〕": "〔" };
/** Each of these both starts and ends a stretch that is said in some way, such as softly. */
const PAIRED_MARKS = Array.from("°∆∇⁎⁇▁▔☺♋∬∮§◉Ϋ↫");

const isPostcode = ({ kind, text }: MainTierElement): boolean => kind === "code" && text.startsWith("[+");
const isPrecode = ({ kind, text }: MainTierElement): boolean => kind === "code" && text.startsWith("[-");
const isFreeCode = ({ kind, text }: MainTierElement): boolean => kind === "code" && text.startsWith("[^");
const isMark = ({ kind, text }: MainTierElement): boolean => kind === "word" && !withoutCaMarks(text);
const isContent = (element: MainTierElement): boolean =>
  ["word", "pause"].includes(element.kind) || isFreeCode(element);
const isSpokenWord = (element: MainTierElement): boolean =>
  isSpeech(element) && !/^(?:&|(?:xxx|yyy|www)$)/.test(withoutCaMarks(element.text));
/** What a code in brackets may be about. */
function takesCodes(element: MainTierElement): boolean {
  if (element.kind === "code") return !isPrecode(element) && !isFreeCode(element);
  return element.kind === "closing" || (element.kind === "word" && !element.text.startsWith("&*"));
}

export function settingOf(transcript: Transcript): Setting {
  const conversationAnalysis = headerValue(transcript, "Options").some((option) => option.startsWith("CA"));
  return { conversationAnalysis, languages: transcript.languages, language: transcript.languages[0] };
}

export function checkMainTier({ text, language }: Utterance, fileSetting: Setting, report: LineReport): void {
  const setting = language ? { ...fileSetting, language } : fileSetting;
  const elements = elementsOf(text);
  const lastSpeech = elements.findLastIndex(isSpeech);
  const firstWord = elements.findIndex((element) => element.kind === "pause" || isSpokenWord(element));
  const firstContent = elements.findIndex(isContent);
  for (const [index, element] of elements.entries()) {
    const before = elements[index - 1];
    if (element.kind === "word") checkWord(element.text, setting, report);
    if (element.kind === "code") checkCode(element, before, setting, report);
    if (element.kind === "separator") checkSeparator(element, before, index < firstWord || firstWord < 0, report);
    if ((element.kind === "linker" || isPrecode(element)) && index > firstContent && firstContent >= 0) {
      report.error(`${quoted(element.text)} is not at the start of the utterance.`, "Move it before the first word.");
    }
    if (element.kind === "code" && index > lastSpeech && RETRACES.has(element.text.slice(1, -1))) {
      report.error(`No words follow ${element.text}.`, "Add what was said next, or remove the code.");
    }
  }
  if (text.trim() && firstContent < 0) report.error("The utterance is empty.", "Write 0 where nothing was said.");
  checkLanguageMarks(elements, report);
  checkGroups(elements, report);
  checkEnding(elements, setting, report);
  checkPairedMarks(text, setting, report);
}

function checkCode(
  code: MainTierElement,
  before: MainTierElement | undefined,
  setting: Setting,
  report: LineReport,
): void {
  const { error } = report;
  const inside = code.text.slice(1, -1);
  const name = quoted(code.text);
  if (isPostcode(code) || isFreeCode(code)) {
    if (!/^(?:[+^]\s+\S|\^c)/.test(inside)) error(`${name} is malformed.`, "Put a space and a code after the sign.");
  } else if (isPrecode(code)) {
    if (!setting.languages.includes(inside.slice(2)))
      error(`${name} names no language in @Languages.`, "Add it there.");
  } else if (/^x\s*\d/.test(inside)) {
    error(`${name} is an old way to mark repetition.`, "Write the word each time, with [/] between.");
  } else if (!SCOPED_CODE.test(inside)) {
    error(`Today's CHAT has no code ${name}.`, "Correct it, or make it a comment: [% like this].");
  } else if (!before || !takesCodes(before)) {
    error(`${name} does not follow a word or a <group>.`, "Put it straight after what it describes.");
  } else if (RETRACES.has(inside) && /^(?:0$|&=)/.test(before.text)) {
    error(`${name} retraces nothing that was said.`, "Put it after the words that were said again.");
  } else if (inside.startsWith(":")) {
    checkReplacement(inside, before, setting, report);
  }
}

function checkReplacement(code: string, before: MainTierElement, setting: Setting, report: LineReport): void {
  if (before.kind !== "word" || /^(?:&|0$)/.test(before.text)) {
    report.error("A replacement does not follow one whole word.", "Put it straight after the word that it replaces.");
  }
  for (const target of code.split(/\s+/).slice(1).filter(Boolean)) {
    if (/^[0&]|^(?:xxx|yyy|www)$/.test(target)) {
      report.error(`A replacement cannot hold ${quoted(target)}.`, "Give the standard words, or remove it.");
    } else {
      checkWord(target, setting, report);
    }
  }
}

function checkSeparator(
  { text }: MainTierElement,
  before: MainTierElement | undefined,
  isEarly: boolean,
  { error }: LineReport,
): void {
  if (text !== ",") return;
  if (before?.text === ",") error("There are two commas in a row.", "Keep one, or write „ before a tag.");
  else if (isEarly) error("A comma comes before any word. A filler, a fragment or xxx is none.", "Remove it.");
}

function checkLanguageMarks(elements: MainTierElement[], report: LineReport): void {
  if (elements.some((element, index) => isPrecode(element) && elements[index + 1]?.kind === "linker")) {
    report.error("A linker follows the mark of a language.", "Put it first.");
  }
  const said = elements.filter(isSpeech).map((word) => /@s(?::[a-z]{3})?$/.exec(word.text)?.[0]);
  if (said[0] && said.every((marker) => marker === said[0])) {
    report.error(`Every word is marked ${said[0]}.`, "Begin the utterance with its language instead, as in [- spa].");
  }
}

function checkGroups(elements: MainTierElement[], { error }: LineReport): void {
  const open: string[] = [];
  for (const [index, { kind, text }] of elements.entries()) {
    if (kind === "opening") {
      if (text !== "<" && open.at(-1) === text) error(`One ${text} is opened inside another.`, "Close the first.");
      if (elements[index + 1]?.kind === "closing") error(`Nothing stands inside ${text}.`, "Remove the pair.");
      open.push(text);
    } else if (kind === "closing") {
      if (open.at(-1) === OPENERS[text]) open.pop();
      else error(`This line has a ${text} with no ${OPENERS[text]}.`, "Pair them up.");
      const next = elements[index + 1];
      if (text === ">" && (next?.kind !== "code" || isFreeCode(next))) {
        error("A <group> has no code after it.", "Add one, such as [/], or remove the angle brackets.");
      }
    }
  }
  for (const text of open) error(`This line has a ${text} that is never closed.`, "Pair them up.");
}

/** An utterance ends with one terminator, then its postcodes, then its bullet. */
function checkEnding(elements: MainTierElement[], { conversationAnalysis }: Setting, { error }: LineReport): void {
  const body = elements.findLastIndex((element) => element.kind !== "bullet" && !isPostcode(element)) + 1;
  if (elements.slice(0, body).some(isPostcode)) error("A postcode comes too early.", "Put it after the terminator.");
  if (elements.slice(body).some(({ kind }) => kind === "bullet") && isPostcode(elements.at(-1)!)) {
    error("A postcode follows the last bullet.", "Put it before the bullet.");
  }
  const first = elements.findIndex(({ kind }) => kind === "terminator");
  const terminator = elements[first]?.text;
  if (terminator === "+=.") error("Today's CHAT has no terminator +=.", "Use another.");
  if (terminator && !elements.slice(first + 1, body).every((element) => isMark(element) || isPostcode(element))) {
    error(`The utterance goes on after ${quoted(terminator)}.`, "Keep one terminator, at the end, or split the line.");
  }
  if (!terminator && body && !conversationAnalysis) {
    error("The utterance has no terminator.", "End it with a stop or another terminator, or add @Options: CA.");
  }
}

function checkPairedMarks(text: string, { conversationAnalysis }: Setting, report: LineReport): void {
  const spoken = text.replace(/\[[^[\]]*\]/g, "");
  const count = (mark: string): number => spoken.split(mark).length - 1;
  // In conversation analysis a stretch may run on into the speaker's next line.
  const tell = conversationAnalysis ? report.warn : report.error;
  for (const mark of PAIRED_MARKS) {
    if (spoken.includes(mark) && count(mark) % 2) tell(`This line has a ${mark} with no partner.`, "Add the other.");
  }
  if (count("\x02\x01") !== count("\x02\x02")) report.error("Underlining is not closed.", "Redo or remove it.");
}

/** `&{l=laughs` starts a stretch, and `&}l=laughs` ends it, perhaps on a later line. */
export function checkLongEvents(utterances: Utterance[], findings: Findings): void {
  const open = new Map<string, number>();
  for (const { text, line } of utterances) {
    for (const [, brace, name = "", whole] of text.matchAll(/&([{}])([ln]=[^\s}>\]]+)(\}?)/g)) {
      if (brace === "{" && !whole) open.set(name, line);
      else if (brace === "}" && !open.delete(name))
        findings.at(line).error(`${quoted(`&}${name}`)} was never begun.`, "Add its &{.");
    }
  }
  for (const [name, line] of open) findings.at(line).error(`${quoted(`&{${name}`)} is never ended.`, "Add its &}.");
}

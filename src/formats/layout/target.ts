// Whose talk is the sample, judged by the evidence that a person would use.
import { InputError } from "../../transcript/diagnostics.ts";
import type { LayoutPart } from "../../transcript/layout.ts";
import type { Participant, Transcript, Utterance } from "../../transcript/model.ts";
import { OLDEST_CHILD_MONTHS } from "../ages.ts";
import { childName, factsOf } from "../facts.ts";
import { isAdult, roleOf, TARGET_CHILD } from "../speakers.ts";
import { asks, callsByName, interviews, isAdultQuestion, leads, wordsOf } from "./manner.ts";
import { unsettledIn } from "./unsettled.ts";

const CHILD_INITIAL = /^(?:c|ch)$/i;
const EXAMINER_INITIAL = /^(?:[eiq]|ex)$/i;
/** These stand for an adult, a mother, a father or a teacher, but as often for Ava, Maya, Finn or Tom. */
const ADULT_INITIAL = /^[amft]$/i;
/** Beside these, `C` may as well be a clinician with a student, a patient or a kid. */
const CLIENT_INITIAL = /^[spk]$/i;
/** `C` and `E` are so usual a pair that a question or two from `C` means nothing. One such as an adult asks counts twice. */
const MANY_QUESTIONS = 5;
/** With fewer utterances than this, the talk shows nothing either way. */
const FEWEST_TO_JUDGE = 6;
const REASONS_GIVEN = 2;
const STUDENT = /^student$/i;

export interface TargetChoice {
  /** Empty where the file does not show. */
  targets: Participant[];
  reason?: string;
  /** Only hints point to this speaker, and none of them is the name in the header. */
  isGuess?: boolean;
}

/** A weak sign that one speaker is the child. */
interface Hint {
  speaker: Participant | undefined;
  reason: string;
  /** It can bear out another hint, but decides nothing alone. */
  isFaint?: boolean;
  /** It ties the speaker to the name in the header. */
  isByName?: boolean;
}

/** Everyone who says something, in the order of the file's own list. */
export function speakersOf({ participants, utterances }: Transcript): Participant[] {
  const talking = new Set(utterances.map(({ speaker }) => speaker));
  const listed = participants.filter(({ code }) => talking.delete(code));
  return [...listed, ...[...talking].map((code) => ({ code }))];
}

const isChildLabel = (label = ""): boolean => roleOf(label) === TARGET_CHILD || /^(?:c|kid|target)$/i.test(label);

/** The speaker with this code or name. Any label for a child finds any other, so `CHI` finds `Child`. */
export function speakerCalled(transcript: Transcript, wanted: string): Participant {
  const everyone = [...new Set([...speakersOf(transcript), ...transcript.participants])];
  const matches = (name: string | undefined): boolean => name?.toLowerCase() === wanted.toLowerCase();
  const named =
    everyone.find(({ code }) => code === wanted) ??
    everyone.find(({ code }) => matches(code)) ??
    everyone.find(({ name }) => matches(name)) ??
    only(everyone.filter(({ code }) => matches(code.split(" ")[0]))) ??
    (isChildLabel(wanted) ? childAmong(everyone, transcript) : undefined);
  if (named) return named;
  const names = everyone.map(({ code }) => code || "(no label)").join(", ");
  throw new InputError(
    `The file has no speaker called ${wanted}.`,
    `Give --speaker, or the layout's target, one of: ${names}.`,
  );
}

/** `C` is no child where it turns out to be the clinician. */
const childAmong = (everyone: Participant[], transcript: Transcript): Participant | undefined =>
  everyone.find(({ code }) => roleOf(code) === TARGET_CHILD) ??
  (everyone.some(({ code }) => isChildLabel(code)) ? only(findTargets(transcript).targets) : undefined);

const only = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** What the file states outranks any hint. Hints must agree, or all but agree. */
export function findTargets(transcript: Transcript): TargetChoice {
  const marked = transcript.participants.filter(({ role }) => /^target_/i.test(role ?? ""));
  if (marked.length) return { targets: marked, reason: "the file calls this speaker the child or the target" };
  if (unsettledIn(transcript).some(({ key }) => key === "target")) return { targets: [] };

  const speakers = speakersOf(transcript);
  const candidates = speakers.filter((speaker) => !isAdult(speaker));
  const name = childName(factsOf(transcript)) ?? "";
  const stated: [Participant[], string][] = [
    [speakers, "nobody else speaks"],
    [speakers.filter((own) => isPlainlyChild(own.name ?? own.code)), "the label means a child"],
    [speakers.filter(({ code }) => code === "CHI"), "the label means a child"],
    [speakers.filter(({ role }) => /^child$/i.test(role ?? "")), "the file gives this speaker the role of a child"],
    [candidates.filter((speaker) => bearsName(speaker, name)), `the header names ${name}`],
    [candidates.filter(({ ageMonths }) => ageMonths! <= OLDEST_CHILD_MONTHS), "this speaker has a child's age"],
    [candidates, "everyone else is an adult"],
  ];
  const [targets, reason] = stated.find(([found]) => found.length === 1) ?? [];
  return targets ? { targets, reason } : weigh(hintsAbout(candidates, name, transcript));
}

/** A student may be a clinician in training. */
const isPlainlyChild = (label: string): boolean => roleOf(label) === TARGET_CHILD && !STUDENT.test(label);

/** `Maya`, `Maya Roe` and `MR` all bear the name Maya Roe, and `Maya's mom` does not. */
function bearsName({ code, name: own }: Participant, name: string): boolean {
  const words = wordsOf(name);
  const label = wordsOf(own ?? code);
  const letters = label.join("");
  if (letters.length < 2 || !words.length) return false;
  if (letters === words.join("") || letters === words.map(([initial]) => initial).join("")) return true;
  const isInName = (word: string): boolean =>
    words.some((part) => part === word || (part[0] === word[0] && (part.length === 1 || word.length === 1)));
  const isPossessive = label.includes("s");
  return (
    label[0]!.length > 1 && words.includes(label[0]!) && (words.length === 1 ? !isPossessive : label.every(isInName))
  );
}

/** Signs in the labels themselves, and in what two speakers say to each other. */
function hintsAbout(candidates: Participant[], name: string, transcript: Transcript): Hint[] {
  // Beside an A and a B, initials are only the next letters.
  const isAlphabet = candidates.filter(({ code }) => /^[ab]$/i.test(code)).length > 1;
  const labelled = (pattern: RegExp): Participant[] =>
    candidates.filter(({ code }) => !isAlphabet && pattern.test(code));
  const besides = ([other]: Participant[]): Participant | undefined =>
    other && only(candidates.filter((speaker) => speaker !== other));
  const [firstName = ""] = wordsOf(name);
  const initialled = candidates.find(({ code }) => code.toLowerCase() === firstName[0]);
  const child = only(labelled(CHILD_INITIAL)) ?? only(labelled(STUDENT));
  const [examiners, adults] = [labelled(EXAMINER_INITIAL), labelled(ADULT_INITIAL)];

  const talkOf = ({ code }: Participant): Utterance[] =>
    transcript.utterances.filter(({ speaker }) => speaker === code);
  const talk = candidates.length === 2 ? candidates.map(talkOf) : [];
  const callers = candidates.filter((_, at) => talk[at] && callsByName(talk[at], talk[1 - at]!, firstName));
  const askers = candidates.filter((speaker, at) => {
    if (!talk[at] || speakersOf(transcript).length > 2) return false;
    const [own, other] = [talk[at], talk[1 - at]!];
    if (speaker !== child) return interviews(own, other);
    if (!examiners.length) return leads(own, other);
    const probing = own.filter(({ text }) => isAdultQuestion(text));
    return interviews(own, other) && own.filter(asks).length + probing.length >= MANY_QUESTIONS;
  });

  // The adult beside a `C` should show as one.
  const childAt = candidates.indexOf(child!);
  const canJudge = childAt >= 0 && talk.length > 0 && transcript.utterances.length >= FEWEST_TO_JUDGE;
  const isUnsupported = canJudge && !leads(talk[1 - childAt]!, talk[childAt]!);
  const client = child && !askers.length && !initialled ? only(labelled(CLIENT_INITIAL)) : undefined;
  const hints: Hint[] = [
    { speaker: initialled, reason: `the header names ${name}`, isByName: true },
    { speaker: child, reason: `${child?.code} usually stands for the child`, isFaint: isUnsupported },
    { speaker: client, reason: `${client?.code} may stand for the client`, isFaint: true },
    {
      speaker: examiners[0] && (child ?? besides(examiners)),
      reason: `${examiners[0]?.code} usually stands for the examiner`,
    },
    {
      speaker: child || examiners.length ? undefined : besides(adults),
      reason: `${adults[0]?.code} often stands for an adult`,
      isFaint: true,
    },
    { speaker: besides(callers), reason: `${callers[0]?.code} calls the child by name`, isByName: true },
    { speaker: besides(askers), reason: `${askers[0]?.code} asks the questions` },
  ];
  return hints.filter(({ speaker }) => speaker);
}

function weigh(hints: Hint[]): TargetChoice {
  const about = (speaker: Participant | undefined): Hint[] => hints.filter((hint) => hint.speaker === speaker);
  const best = hints.map(({ speaker }) => about(speaker)).sort((one, other) => other.length - one.length)[0] ?? [];
  const against = hints.length - best.length;
  if (!best[0] || best.every(({ isFaint }) => isFaint) || (against && best.length < against + 2))
    return { targets: [] };
  return {
    targets: [best[0].speaker!],
    isGuess: !best.some(({ isByName }) => isByName),
    reason: best
      .slice(0, REASONS_GIVEN)
      .map(({ reason }) => reason)
      .join(" and "),
  };
}

/** The part of a layout that says whose talk is scored, or asks. */
export function targetPart(
  transcript: Transcript,
  { targets, reason, isGuess }: TargetChoice = findTargets(transcript),
): LayoutPart {
  const options = speakersOf(transcript).map(({ code, name }) => ({
    value: code,
    meaning: (code || "the speaker with no label") + (name && name !== code ? ` (${name})` : ""),
  }));
  const part = { key: "target", subject: "Whose talk is scored", options };
  if (targets.length) {
    const evidence = reason ? { reason, ...(isGuess && { isGuess }) } : { chosen: true };
    return { ...part, value: targets.map(({ code }) => code).join(", "), ...evidence };
  }
  const answers = options.map(({ value }) => value);
  return {
    ...part,
    value: "",
    question: { text: "The file does not say whose talk to score.", answers, stops: "scores" },
  };
}

/** Makes the speaker whom the user named the transcript's one target. */
export function chooseTarget(transcript: Transcript, wanted: string): TargetChoice {
  const target = speakerCalled(transcript, wanted);
  for (const other of transcript.participants) {
    if (other !== target && other.role?.startsWith("Target_")) other.role = other.role.replace("Target_", "");
  }
  if (!transcript.participants.includes(target)) transcript.participants.push(target);
  if (!target.role?.startsWith("Target_")) target.role = isAdult(target) ? "Target_Adult" : TARGET_CHILD;
  return { targets: [target] };
}

import type { Header, Participant, Transcript } from "../transcript/model.ts";
import { ageFromDates, applyAges, OLDEST_CHILD_MONTHS, readTypedAge } from "./ages.ts";
import { childName, factsOf, findFact, KEYS, namesEnglish } from "./facts.ts";
import { Decisions } from "./layout/decisions.ts";
import { chooseTarget, findTargets, targetPart } from "./layout/target.ts";
import { diagnose } from "./reading.ts";
import { isAdult, INVESTIGATOR, roleOf, TARGET_CHILD } from "./speakers.ts";

const CODE_THEN_WORD = /\b(?<code>[A-Z]{1,4}\d?|Speaker \w) ?= ?(?<word>\p{L}+)/gu;
const WORD_THEN_CODE = /(?<word>\p{L}{2,20}) \((?<code>[A-Z]{1,4}\d?)\)/gu;

/**
 * The last step in reading what a person typed. It settles who the child is, gives that speaker the age, sex and name
 * in the headers, and gives the transcript its language and its layout.
 */
export function applyHeaders(transcript: Transcript, decisions = new Decisions()): void {
  const facts = factsOf(transcript);
  const language = findFact(facts, KEYS.language)?.value;
  if (language && !namesEnglish(language)) transcript.languages = [language.toLowerCase()];
  applyLegend(transcript.headers, transcript.participants);
  transcript.layout = decisions.layout;
  if (!transcript.participants.length) return;

  const wanted = decisions.choices["target"];
  const finding = wanted === undefined ? findTargets(transcript) : chooseTarget(transcript, wanted);
  const [target, another] = finding.targets;
  const age = findFact(facts, KEYS.age);
  const described = another ? finding.targets.find(({ name, code }) => (name ?? code) === childName(facts)) : target;
  if (described) describe(described, facts, transcript, decisions);
  else if (age) {
    const remedy = "Add a line such as Name: Ann above the talk, with the speaker's label.";
    diagnose(transcript, "warning", age.line, "The file does not say whose age this is.", remedy);
  }
  for (const speaker of target ? transcript.participants : []) {
    if (speaker === target && /^c$/i.test(speaker.code)) speaker.role ??= TARGET_CHILD;
    if (speaker !== target && /^e$/i.test(speaker.code)) speaker.role ??= INVESTIGATOR;
  }
  decisions.layout.push(targetPart(transcript, finding));
}

/** Where the child was only guessed, asking to score someone else corrects the guess, and the headers describe her. */
export function withCorrectedTarget(transcript: Transcript, wanted: string | undefined): Transcript {
  const guess = transcript.layout?.find(({ isGuess }) => isGuess);
  const meant = transcript.participants.find(({ code }) => code.toLowerCase() === wanted?.toLowerCase());
  const guessed = transcript.participants.find(({ code }) => code === guess?.value);
  if (!guessed || !meant || meant === guessed || isAdult(meant)) return transcript;
  const { code, ...details } = guessed;
  const participants = transcript.participants.map((own) => {
    if (own === guessed) return { code };
    return own === meant ? { ...details, ...own } : own;
  });
  return { ...transcript, participants };
}

function describe(target: Participant, facts: Header[], transcript: Transcript, decisions: Decisions): void {
  const name = childName(facts);
  if (name) target.name = name;
  const sex = findFact(facts, KEYS.sex)?.value ?? "";
  if (/^(?:f|female|girl)$/i.test(sex)) target.sex = "female";
  if (/^(?:m|male|boy)$/i.test(sex)) target.sex = "male";

  const ages = facts.filter((fact) => KEYS.age.test(fact.name));
  const [birth, date] = [findFact(facts, KEYS.birth), findFact(facts, KEYS.date)];
  const isStated = ages.some((age) => readTypedAge(age.value, age.name) !== undefined);
  const fromDates = !isStated && birth && date ? ageFromDates(birth, date, transcript, decisions) : undefined;
  if (fromDates === undefined) applyAges(transcript, target, ages);
  else target.ageMonths ??= fromDates;
  if (target.code && (name || ages[0] || birth)) {
    target.role ??= (target.ageMonths ?? 0) > OLDEST_CHILD_MONTHS ? "Target_Adult" : TARGET_CHILD;
  }
}

/** `C = clinician`, `Clinician (C)` or a title such as `Clinician and student` outranks what initials usually stand for. */
function applyLegend(headers: Header[], participants: Participant[]): void {
  const byCode = new Map(participants.map((participant) => [participant.code, participant]));
  for (const { name, value } of headers) {
    const roles = name === "Title" ? (value.match(/\p{L}{3,}/gu) ?? []).filter(roleOf) : [];
    const initialled = roles.map((word) => byCode.get(word[0]!.toUpperCase()));
    if (roles.length > 1 && new Set(initialled.filter(Boolean)).size === roles.length) {
      for (const [index, word] of roles.entries()) initialled[index]!.role ??= roleOf(word)!;
    }
    const text = `${name}: ${value}`.slice(0, 1000);
    for (const { groups } of [...text.matchAll(CODE_THEN_WORD), ...text.matchAll(WORD_THEN_CODE)]) {
      const { code = "", word = "" } = groups!;
      const participant = byCode.get(code);
      if (participant) Object.assign(participant, roleOf(word) ? { role: roleOf(word) } : { name: word });
    }
  }
}

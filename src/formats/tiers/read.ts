import { InputError } from "../../transcript/diagnostics.ts";
import type { Header, Participant, Transcript } from "../../transcript/model.ts";
import { CODED } from "../../transcript/provenance.ts";
import { readRecordingTiers, withHeardWords } from "../chat/recording-tiers.ts";
import { shareOf } from "../counting.ts";
import { readNote } from "../history.ts";
import { Decisions, quoted } from "../layout/decisions.ts";
import { LINE_READERS } from "../line-readers.ts";
import { addUtterance, oneLine } from "../reading.ts";
import { roleOf, Speakers } from "../speakers.ts";
import { readFieldTiers } from "./fields.ts";
import { knownTiers, type KnownTier } from "./identify.ts";
import { byStart, type Annotation, type TieredFile } from "./model.ts";
import { splitTierName } from "./names.ts";
import { attachTiers, takeLabels, utterancesOn, type Said } from "./said.ts";
import { talkTiers } from "./talk.ts";

const NOTATIONS = {
  chat: /\[\/[/-]{0,2}\]|\[(?::|=!|[+*-]) |(?<!\S)&[-+=~]\p{L}|^0 ?\.$|\+\.\.\.|\p{L}@[a-z]\b/u,
  salt: /\p{L}\/\*?(?:3s|ed|ing|s|z|['’](?:s|m|re|t|ll))\b/u,
};
const TIERS_NAMED = 8;
const MOST_TIERS = 1000;

/** Adds the talk of ELAN's or Praat's tiers, in the order of time. An utterance's line is its place in that order. */
export function transcriptOfTiers(empty: Transcript, file: TieredFile, decisions = new Decisions()): Transcript {
  if (file.tiers.length > MOST_TIERS) {
    throw new InputError(`The file is over the limit of ${MOST_TIERS} tiers.`, "Remove those that hold no talk.");
  }
  const { facts } = file;
  const tiers = knownTiers(file.tiers, facts);
  const talk = talkTiers(tiers, decisions);
  const said = utterancesOn(talk);
  const loose = attachTiers(tiers, talk, said);
  if (!facts) takeLabels(said, decisions);
  const transcript = { ...empty, ...(facts?.transcript ?? inferredFacts(talk, said)), layout: decisions.layout };
  if (!facts) reportTiers(transcript, tiers, talk);

  const speakers = new Speakers();
  const codes = new Map(facts?.speakers);
  const notes = notesIn(loose).sort(byStart);
  let [line, nextNote] = [0, 0];
  const addNotesUpTo = (moment: number): void => {
    for (; notes[nextNote] && notes[nextNote]!.time[0] <= moment; nextNote++) {
      transcript.notes.push({ ...notes[nextNote]!.note, line: ++line });
    }
  };
  for (const { tier, speaker: label, text, time, words, dependents } of said) {
    addNotesUpTo(time[0]);
    const speaker = codes.get(tier.name) ?? participantOn(tier, label, speakers).code;
    const written = { speaker, line: ++line, text: oneLine(text), time, tiers: dependents };
    addUtterance(transcript, { ...written, ...languageOn(tier, talk) }, (own) => {
      const read = LINE_READERS[transcript.notation](own);
      return { ...read, tokens: withHeardWords(read.tokens!, words) };
    });
  }
  addNotesUpTo(Infinity);

  const added = speakers.list().filter(({ code }) => !transcript.participants.some((own) => own.code === code));
  return {
    ...transcript,
    participants: [...transcript.participants, ...added],
    utterances: transcript.utterances.map(readFieldTiers).map(readRecordingTiers),
  };
}

/** A tier called `CHI` gives its participant a role, as well as the name that she has there. */
function participantOn({ name }: KnownTier, label: string, speakers: Speakers): Participant {
  const participant = speakers.participant(label);
  const role = roleOf(splitTierName(name).speaker);
  if (role) participant.role ??= role;
  return participant;
}

function notesIn(tiers: KnownTier[]): (Annotation & { note: Header })[] {
  return tiers.flatMap(({ name, annotations }) =>
    annotations.flatMap(({ text, time }) =>
      /^(?:notes?|comments?)\d*$/i.test(name)
        ? text.split(/[\r\n]+/).map((own) => ({ text, time, note: readNote(oneLine(own), 0) }))
        : { text, time, note: { name: oneLine(name), value: oneLine(text), line: 0 } },
    ),
  );
}

/** People type CHAT's or SALT's codes in tiers too. */
function inferredFacts([first]: KnownTier[], said: Said[]): Partial<Transcript> {
  const languages = first?.language ? [first.language] : [];
  const share = (code: RegExp): number => shareOf(said, ({ text }) => code.test(text.trim()));
  const notation = share(NOTATIONS.salt) > 0.1 ? "salt" : share(NOTATIONS.chat) > 0.05 && "chat";
  return notation ? { languages, notation, provenance: CODED } : { languages };
}

/** The first tier's language is the file's. */
function languageOn({ language }: KnownTier, [first]: KnownTier[]): { language?: string } {
  return language && language !== first!.language ? { language } : {};
}

function reportTiers(transcript: Transcript, tiers: KnownTier[], talk: KnownTier[]): void {
  const others = tiers.filter((tier) => !talk.includes(tier) && tier.annotations.length);
  if (!others.length) return;
  const remedy = "Give --layout tier:NAME=talk for each tier that holds talk.";
  if (!talk.length) throw new InputError(`None of the tiers seems to hold talk: ${namesOf(others)}.`, remedy);
  const cause = `The talk was read from ${namesOf(talk)}, and not from ${namesOf(others)}.`;
  transcript.diagnostics.push({ severity: "note", file: transcript.name, cause, remedy });
}

function namesOf(tiers: KnownTier[]): string {
  const names = tiers.slice(0, TIERS_NAMED).map(({ name }) => quoted(name));
  return names.join(", ") + (tiers.length > TIERS_NAMED ? ` and ${tiers.length - TIERS_NAMED} more` : "");
}

import { isNoun } from "../../english/word-classes.ts";
import { wordSet } from "../../english/word-set.ts";
import { shareOf } from "../../formats/counting.ts";
import type { Transcript } from "../../transcript/model.ts";
import { statedIn } from "../details.ts";
import { LEAST_FOR_RATE } from "../score.ts";
import { linkOf, spokenWordsOf, type Sentence } from "../sentence.ts";
import { REFERENCE_NAMES, type ReferenceName } from "../settings.ts";
import { BUNDLED_GROUPS, type Task } from "./bundled.ts";

// The signs of a task are words that even a child with very little grammar uses, so that weakness is not taken for one.

const HERE_AND_NOW = wordSet("i me my mine you your we us our let");
const REPLIES = wordSet("yeah yes no yep yup nope okay ok mhm uhhuh uhuh oh ah hey hi aye");
const THIRD_PERSON = wordSet("he him his she her they them");
const STORY_LINKS = wordSet("and then so");
const REPORTING = wordSet("say ask tell");

/** A question, a reply or talk of `I` and `you`, unless a character is being quoted. */
function converses({ words, asks }: Sentence): boolean {
  if (words.some(({ lemma }) => REPORTING.has(lemma))) return false;
  return asks || REPLIES.has(words[0]?.text ?? "") || words.some(({ text }) => HERE_AND_NOW.has(text));
}

const narrates = ({ words }: Sentence): boolean =>
  STORY_LINKS.has(words[0]?.text ?? "") || words.some(({ text }) => THIRD_PERSON.has(text));

/** What a sample's talk shows about how it was drawn out. Whatever is not plain is absent. */
export interface Shape {
  task?: Task;
  /** The bundled group whose stories it tells. */
  stories?: ReferenceName;
  /** The share of its utterances that are one word. It is over a quarter in most conversations. */
  oneWordShare?: number;
  /** Many of its typed sentences hold more than one C-unit. */
  joinsCUnits?: boolean;
}

/** How much of a sample's talk is about one group's stories. */
interface Likeness {
  name: ReferenceName;
  /** How many of the stories' nouns it uses. */
  found: number;
  /** Their share of all the nouns said, and of the different ones. */
  ofNouns: number;
  ofDifferent: number;
}

function likeliestStories(sentences: Sentence[]): Likeness {
  const nouns = sentences.flatMap(({ words }) => words.filter(isNoun).map(({ lemma }) => lemma.toLowerCase()));
  const likenesses = REFERENCE_NAMES.map((name) => {
    const uses = nouns.filter((noun) => BUNDLED_GROUPS[name].storyWords?.includes(noun));
    const found = new Set(uses).size;
    return { name, found, ofNouns: uses.length / nouns.length, ofDifferent: found / new Set(nouns).size };
  });
  return likenesses.reduce((best, other) => (other.ofNouns > best.ofNouns ? other : best));
}

/** One or two of a story's nouns could come up in any talk. */
const dwellsOn = ({ found, ofNouns }: Likeness, share: number): boolean => found >= 3 && ofNouns >= share;

/** Once a sample is known to be a story, less will do. A weak teller names few things, and a fluent one adds her own. */
const retells = ({ found, ofDifferent }: Likeness): boolean => found >= 2 && ofDifferent >= 1 / 8;

const STORY_CONTEXT = /\b(?:nar|narratives?|(?:story|stories)(?! ?(?:books?|time))|storytelling|retell(?:ing)?)\b/i;
const CONVERSATION_CONTEXT = /\b(?:con|conversation(?:al)?|(?:free|toy)?play(?:ing)?)\b/i;

/** These call for longer sentences than conversation does, though they too are full of `I` and `you`. */
const OTHER_CONTEXT = /\b(?:expo|expository|pers|persuasion|persuasive|picture description)\b/i;

const contextOf = (transcript: Transcript): string =>
  statedIn(transcript, /^(?:types|context|task|sample type)$/i) ?? "";

/** The task that a header names, unless it names both. */
function statedTask(transcript: Transcript): Task | undefined {
  const stated = contextOf(transcript);
  const [isStory, isConversation] = [STORY_CONTEXT.test(stated), CONVERSATION_CONTEXT.test(stated)];
  if (isStory === isConversation) return undefined;
  return isStory ? "story" : "conversation";
}

function taskOf(sentences: Sentence[], transcript: Transcript, likeness: Likeness): Task | undefined {
  const stated = statedTask(transcript);
  // The weakest storytellers mostly say `I don't know`, and they are the ones who most need a verdict.
  if (stated === "story") return stated;

  const followsAnother = ({ line, unit }: Sentence): boolean =>
    (transcript.utterances[line.index - 1]?.speaker ?? unit.speaker) !== unit.speaker;
  const narrative = shareOf(sentences, narrates) - shareOf(sentences, converses);
  const prompted = shareOf(sentences, followsAnother);
  if (narrative > 0.3 && prompted < 0.5) return "story";
  // A child who needs a prompt for each picture is still telling the story.
  if (dwellsOn(likeness, 0.3) && (narrative > -0.15 || prompted < 0.5)) return "story";
  if (!stated && OTHER_CONTEXT.test(contextOf(transcript))) return undefined;
  const takesTurns = narrative < 0.1 && prompted > 0.4 && !dwellsOn(likeness, 0.15);
  return narrative < -0.15 || takesTurns ? "conversation" : stated;
}

export function shapeOf(sentences: Sentence[], transcript: Transcript): Shape {
  if (sentences.length < LEAST_FOR_RATE) return {};
  const likeness = likeliestStories(sentences);
  const task = taskOf(sentences, transcript, likeness);
  const oneWordShare = shareOf(sentences, (own) => spokenWordsOf(own).length === 1);
  if (task === "conversation") return { task, oneWordShare };
  const isKnown = dwellsOn(likeness, 0.15) || (task === "story" && retells(likeness));
  const joinsCUnits = shareOf(sentences, linkOf) > 0.05;
  return { task, oneWordShare, joinsCUnits, stories: isKnown ? likeness.name : undefined };
}

// Divides a dialogue into topics, for local expertise.
import { stemmer } from "stemmer";
import { addCount } from "../statistics/groups.ts";
import type { Utterance } from "../transcript/model.ts";
import { isWord, plain } from "../transcript/words.ts";
import { wordClassOf } from "./sentence-form.ts";

/** The intentions that can raise a topic. The others are about what was just said. */
const OPENERS = new Set(["information", "description", "instruction"]);
const UNTITLED = "(opening)";

const EVERYDAY = new Set(
  `able actually again also way thing things lot kind sort really just very more most much many here know think mean want need
  like tell show give say said get got make use using used going gonna work works command possible thanks thank one two good
  new other same than too now ever only called`.split(/\s+/),
);

function keywordsOf({ tokens }: Utterance): string[] {
  const words = tokens.filter(isWord).map(({ text }) => plain(text).replace(/(?:n't|'\w+)$/, ""));
  return words.filter(
    (word) => word.length > 1 && !EVERYDAY.has(word) && /^(?:OPEN|SYMBOL|s|ing|ed)$/.test(wordClassOf(word)),
  );
}

/**
 * Each utterance's topic. A transcriber's gems are taken as they are. Otherwise a fresh request stays in the present
 * topic if it shares a keyword with the request that raised it, goes back to an earlier one that it shares more
 * with, or else raises a new one, which is named for its keywords.
 */
export function topicsOf(utterances: readonly Utterance[], intentions: readonly (string | undefined)[]): string[] {
  if (utterances.some(({ gems }) => gems?.length)) return utterances.map(({ gems }) => gems?.at(-1) ?? UNTITLED);
  const topicOfStem = new Map<string, string>();
  let topic = UNTITLED;
  return utterances.map((utterance, index) => {
    const keywords = OPENERS.has(intentions[index] ?? "") ? [...new Set(keywordsOf(utterance))] : [];
    if (!keywords.length) return topic;
    const votes = new Map([[topic, 0]]);
    for (const keyword of keywords) {
      const earlier = topicOfStem.get(stemmer(keyword));
      if (earlier) addCount(votes, earlier);
    }
    const [best, shared] = [...votes].reduce((most, next) => (next[1] > most[1] ? next : most));
    topic = shared ? best : keywords.slice(-3).join(" ");
    if (!shared) for (const keyword of keywords) topicOfStem.set(stemmer(keyword), topic);
    return topic;
  });
}

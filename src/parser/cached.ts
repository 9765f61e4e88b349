import { Cache } from "../models/cache.ts";
import type { Parse } from "../transcript/model.ts";
import type { Parser, WordForms } from "./parser.ts";

/** Words in each of the cache's generations. */
const CAPACITY = 70_000;

/** Analyses a repeated utterance once. About half of all talk with children is repeats. */
export function cached(parser: Parser): Parser {
  const cache = new Cache<Parse>(CAPACITY, ({ words }) => words.length);
  return {
    async parse(sentences) {
      const keys = sentences.map((sentence) => sentence.join("\n"));
      const unknown = new Map<string, WordForms>();
      const known = keys.map((key, index) => {
        const parse = cache.get(key);
        if (!parse) unknown.set(key, sentences[index]!);
        return parse;
      });
      const parses = await parser.parse([...unknown.values()]);
      const fresh = new Map([...unknown.keys()].map((key, index) => [key, cache.set(key, parses[index]!)]));
      return known.map((parse, index) => parse ?? fresh.get(keys[index]!)!);
    },
  };
}

import { asObjects, asText, type JsonObject } from "../json-values.ts";
import { eachOf, numberOf, probabilityOf, timeOf, type ServiceChoice, type Service } from "./service.ts";

/** One result, with or without alternatives. A partial result is said again by the next. */
export const vosk: Service = (response) => {
  if ("partial" in response) return [];
  if (!Array.isArray(response.alternatives) && !Array.isArray(response.result)) return undefined;
  return eachOf([response], ({ alternatives = [response] }) => {
    const list = asObjects(alternatives, "alternatives");
    const best = numberOf(list[0]?.confidence, "confidence") ?? 0;
    return { choices: list.map((own) => readChoice(own, best)) };
  });
};

/** An alternative's confidence is a log likelihood, which means something only beside the best one. */
function readChoice({ text, result = [], confidence }: JsonObject, best: number): ServiceChoice {
  const likelihood = numberOf(confidence, "confidence");
  return {
    text: asText(text, "text"),
    score: likelihood === undefined ? undefined : likelihood - best,
    words: asObjects(result, "result").map(({ word, start, end, conf }) => ({
      text: asText(word, "word"),
      time: timeOf(start, end),
      confidence: probabilityOf(conf),
    })),
  };
}

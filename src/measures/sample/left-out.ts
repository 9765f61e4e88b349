/** Why an utterance may be outside the analysis set. */
export const LEFT_OUT = {
  user: "Left out by you",
  "outside-gem": "Outside the chosen gem",
  unchecked: "Not yet checked against the recording",
  damaged: "Could not be read",
  foreign: "Not English",
  aside: "Coded as an aside",
  imitation: "Coded as an imitation",
  rote: "Counted, sung or recited",
  code: "Has an excluded code",
  unintelligible: "Not fully intelligible",
  "no-words": "Has no words",
  "no-tiers": "Has no usable tiers",
  "past-first": "After the first utterances asked for",
} as const;
export type LeftOut = keyof typeof LEFT_OUT;

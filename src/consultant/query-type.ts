// Query type (OSCON's ParseCon): what kind of question this is, from its form alone.
import { straightApostrophes } from "../transcript/words.ts";
import { hideQuotations } from "./quotations.ts";

export type QueryType =
  /** Which command does a thing. */
  | "task"
  /** What a command, option or concept is. */
  | "description"
  | "syntax"
  | "options"
  | "example"
  /** What a command needs first. */
  | "precondition"
  | "difference"
  /** Whether a command destroys anything. */
  | "danger"
  /** Whether a command does a given thing. */
  | "check"
  /** The last question again, with a change: "and for folders?" */
  | "variation"
  | "explanation"
  | "elaboration"
  | "repetition"
  | "trouble"
  | "guidance"
  | "greeting"
  | "thanks"
  | "farewell";

export interface Query {
  type: QueryType;
  /** What it asks about, as typed. Empty where that is whatever the conversation was on. */
  subject: string;
  /** The second thing in a comparison, or the action in a check. */
  detail: string;
}

const SUBJECT = "(?<subject>.+?)";
const WHAT_IS = "(?:what(?:'s|s| is| are)|(?:show|give|tell)(?: me)?|list)";
const YES_NO = "(?:does|will|would|can|could|won't|doesn't|is)";
const HARM = "(?:delete|remove|erase|destroy|overwrite|wipe|lose|harm|damage)";

/** Tried in order. */
const FORMS: [QueryType, string][] = [
  ["greeting", "(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there)?"],
  ["farewell", "(?:thanks,? )?(?:bye|goodbye|good bye|quit|exit|see you|that's all)"],
  [
    "thanks",
    "(?:(?:thanks?(?: you)?|cheers|ok(?:ay)?|great|good|cool|perfect|got it|i see|that worked)[,.!]? ?)+(?:a lot|very much)?",
  ],
  [
    "repetition",
    "(?:(?:can|could) you )?(?:say (?:that|it) again|repeat(?: that| it)?|come again|again|pardon(?: me)?|sorry)",
  ],
  ["explanation", `what do you mean(?: by ${SUBJECT})?`],
  ["explanation", `i(?: still| really)? (?:don'?t|do not) (?:understand|get|follow)(?: ${SUBJECT})?`],
  [
    "explanation",
    "huh|what|why|how so|meaning|i'?m (?:still )?confused|what does (?:that|this|it) mean|how does (?:that|this|it) work",
  ],
  ["explanation", "(?:(?:can|could) you )?(?:explain|clarify)(?: that| this| it)?(?: again)?"],
  [
    "elaboration",
    `(?:(?:can|could) you )?(?:tell me more|say more|more(?: details?| info(?:rmation)?)?|elaborate)(?: (?:about|on) ${SUBJECT})?`,
  ],
  [
    "elaboration",
    "go on|what else(?: can it do)?|anything else|is there (?:another|a \\w+er|an? \\w+) (?:way|option)(?: to do (?:it|that|this))?|any other (?:ways?|options?)",
  ],
  [
    "guidance",
    "help(?: me)?|i need help|i'?m (?:lost|stuck)|what can (?:you do|i ask(?: you)?)|(?:who|what) are you|what (?:commands )?do you know|where do i (?:start|begin)|what (?:do|should) i do(?: now| next)?|(?:now what|what now|what next)",
  ],
  ["trouble", "(?:that|it|this) (?:still )?(?:(?:did|does)(?:n'?t| not) work|failed|fails)|i (?:get|got) an error"],
  ["difference", `(?:${WHAT_IS} )?(?:the )?differences? between ${SUBJECT} and (?<detail>.+)`],
  ["difference", `how (?:does|is) ${SUBJECT} differ(?:ent)? from (?<detail>.+)`],
  ["difference", "(?<subject>\\S+) (?:vs\\.?|versus) (?<detail>\\S+)"],
  ["syntax", `(?:${WHAT_IS} )?(?:the |its )?(?:syntax|usage|synopsis)(?: (?:of|for) ${SUBJECT})?`],
  ["syntax", `(?:${WHAT_IS} )?${SUBJECT}(?:'s)? (?:syntax|usage)`],
  ["syntax", `how (?:do (?:i|you)|to|can i|should i) (?:use|type|write|call) (?!.* to )${SUBJECT}`],
  ["syntax", `how is ${SUBJECT} used`],
  ["options", `(?:${WHAT_IS} )?(?:the |its )?(?:options|flags)(?: (?:of|for|to) ${SUBJECT})?`],
  [
    "options",
    `how (?:do i|can i|to) (?:learn|see|find(?: out)?|list) (?:all )?(?:the )?(?:options|flags) (?:of|for) ${SUBJECT}`,
  ],
  ["options", `(?:what|which) (?:other )?(?:options|flags) (?:does|can) ${SUBJECT} (?:have|take|accept)`],
  ["options", "(?<subject>\\S+) (?:options|flags)"],
  [
    "example",
    `(?:(?:can|could) you )?(?:${WHAT_IS} )?(?:an |another |some |for )?examples?(?: (?:of|for|with) (?:using )?${SUBJECT})?`,
  ],
  ["precondition", `what (?:\\w+ )?does ${SUBJECT} (?:need|require)(?: first| to (?:work|run))?`],
  [
    "precondition",
    `what(?: \\w+)? (?:do i need|is needed|is required|must i (?:do|have)|do i have to do|should i do)(?: to (?:do|have))?(?: first)?(?: (?:before|for|to)(?: i(?: can)?)?(?: use| using| run| running| do| doing)? ${SUBJECT})?`,
  ],
  [
    "precondition",
    `(?:${WHAT_IS} )?(?:the )?(?:prerequisites?|preconditions?|requirements?) (?:of|for) (?:using )?${SUBJECT}`,
  ],
  [
    "precondition",
    `do i (?:need|have) (?:to be root|root|sudo|to use sudo|anything)(?: first)?(?: (?:for|to)(?: use| run| do)? ${SUBJECT})?`,
  ],
  ["precondition", `does ${SUBJECT} (?:need|require) .+`],
  [
    "danger",
    `is ${SUBJECT} (?:safe|dangerous|destructive|risky|permanent|reversible|(?:ok|okay|fine)(?= to))(?: to (?:run|use))?`,
  ],
  ["danger", `is ${SUBJECT} (?:really |actually )?(?:as |that |so )?(?:bad|dangerous|harmful)\\b.*`],
  ["danger", `is it (?:safe|dangerous) to (?:run|use) ${SUBJECT}`],
  ["danger", `${YES_NO} (?:i|you) (?:lose (?:any |my )?\\w+|undo (?:that|it|this)|get (?:it|them) back)`],
  [
    "danger",
    `${YES_NO} (?!i |you |we )${SUBJECT} (?:also )?(?<detail>${HARM}(?: it| them| anything| data| (?:my|the|any|existing) .+)?)`,
  ],
  ["danger", "(?:does|will) (?:that|it|this) keep the originals?"],
  ["danger", "can (?:that|it|this) be undone"],
  ["danger", "what(?: happens)? if .*\\b(?:already|exists?|same name)\\b.*"],
  ["check", `(?:can|could|do|should) (?:i|you) use (?<subject>\\S+) (?:to|for) (?<detail>.+)`],
  ["check", `(?:can|could) i (?<detail>.+) (?:with|using) (?<subject>\\S+)`],
  ["check", `(?:does|will|would|can) (?!i |you |we )(?<subject>\\S+(?: -\\S+)*) (?:also )?(?<detail>.+)`],
  [
    "description",
    `what (?:does|do|will|would) (?<subject>.+?)(?: actually| really| even)? (?:do|mean|stand for)(?: exactly)?(?<detail> (?:in|for|with|on) .+)?`,
  ],
  ["description", `what happens (?:if|when) (?:i|you) (?:run|type|use) ${SUBJECT}`],
  ["description", `how does ${SUBJECT} work`],
  ["description", `.*\\b(?:explain|tell me|know|understand) what ${SUBJECT} (?:is|means|does)(?: (?:in|for) .+)?`],
  [
    "description",
    `(?:(?:can|could) you )?(?:what(?: exactly| on earth| the \\w+)?(?:'s|s| is| are)|explain|describe|define|tell me about) (?:the (?:meaning|purpose|use) of |meant by )?${SUBJECT}(?: used for| for)?`,
  ],
  ["variation", "(?:(?:and|but) )?(?:(?:what|how) about|only|just|also|i mean|i meant) (?<detail>.+)"],
  [
    "variation",
    "(?:and|but(?= (?:for|in|with|without|only) )|what if(?: it's| it is| i (?:only |just )?want)?|(?:the )?same(?: thing)? (?:for|with|but)) (?<detail>.+)",
  ],
  [
    "variation",
    "(?<detail>(?:for|in|with|without|ignoring|including|excluding|keeping) \\S+(?: \\S+){0,2}|.+ (?:instead|too|as well)|\\w+ly)",
  ],
];

const PATTERNS = FORMS.map(([type, form]) => ({ type, pattern: new RegExp(`^(?:${form})$`, "i") }));

const OPENING =
  /^(?:(?:ok(?:ay)?|so|well|(?:hi|hello|hey)(?: there| all)?|thanks|sorry|please|um|wait|now|then|ugh|hmm|right|and then|actually|oops|great|cool|help|anyway|yo|hiya|oh|alright|yeah)[,.!]? )+(?=\S+ )/i;
const MEANS = "(?:(?:best|easy|quick|simple|unix|linux|shell|bash|terminal) )*(?:command|utility|tool|program)";
const THAT_WILL = "(?:to|for|that(?: will| can| would)?)(?: just)?(?: (?:allows? me to|lets? me))?";
const DO_I_USE = "(?:do|can|should|would) (?:i|you) (?:use|type|enter|run)(?: in(?:to)?(?: the| a)? terminal)?";
/** The ways of saying "how do I". */
const HOW_DO_I = new RegExp(
  `\\b(?:${[
    `(?:(?:what|which)(?:'s| is)|is there|(?:(?:can|could) \\w+ )?tell me|i forg[eo]t) (?:the|an?|any) (?:${MEANS}|(?:best )?way) ${THAT_WILL}`,
    `(?:what|which) (?:${MEANS} )?(?:${DO_I_USE}|is used) (?:to|for)`,
    `(?:what|which) ${MEANS}(?: can| will| lets me| ${THAT_WILL})?(?= (?!(?:is|was|did|do|does|am|are)\\b))`,
    `^(?:a |the )?command ${THAT_WILL}`,
    "(?:(?:please )?(?:can|could) \\w+ (?:please )?)?(?:tell|show) me how (?:to|one|i)",
    "(?:(?:do you|(?:does )?any(?:one|body)|i don't|i(?:'d| would) like to) know|i (?:forg[eo]t|can't remember)) how to",
    "is it possible to|is there (?:a|any) way i can",
  ].join("|")}) `,
  "gi",
);
/** Openings that add nothing to a request. */
const REQUEST = /^(?:let me(?= see| read| view| look)|i(?:'m| am) trying to|help me) /i;
const PRONOUN = /^(?:it|that|this|that one|this one|(?:that|this|the) command|you|so)$/i;

/** The question without courtesies or its final stop, and asked in one way. A dot that is itself the subject stays. */
export function tidy(question: string): string {
  const { hidden, restore } = hideQuotations(straightApostrophes(question).replace(/[\s\p{Cc}]/gu, " "));
  const tidied = hidden
    .replace(/ {2,}/g, " ")
    .replace(/(?<= )[:;]-?[()DP](?= |$)/g, "")
    .trim()
    .replace(/(?<!\$) ?[?!]+$|(?<=[^\s./])\.$/, "")
    .replace(/(?:,? (?:please|thanks|thank you))+$|,$/i, "")
    .replace(OPENING, "")
    .replace(HOW_DO_I, "how do I ");
  return restore(tidied);
}

/** The readings that a question's form allows, the likeliest first. Any question may be a task, so that comes last. */
export function readQuery(text: string): Query[] {
  const bare = text.replace(/^(?:and|but(?! \S*[./*])) /i, "");
  const readings = PATTERNS.flatMap(({ type, pattern }) => {
    const match = pattern.exec(type === "variation" ? text : bare);
    if (!match) return [];
    const { subject = "", detail = "" } = match.groups ?? {};
    return [{ type, subject: PRONOUN.test(subject) ? "" : subject, detail: detail.trim() }];
  });
  return [...readings, { type: "task", subject: bare.replace(REQUEST, ""), detail: "" }];
}

// Parts a chatty message into its question and what the user says around it.
import { hideQuotations } from "./quotations.ts";

const ASKING =
  "how|what|which|where|why|who|is there|(?:can|could) (?:i|you|it)|(?:i )?(?:just |only )?(?:want|need|would like)|i'd like|i don't know (?:how|what|where)";
const QUESTION = new RegExp(`^(?:${ASKING}|is|are|does|do|can|could|show|tell)\\b`, "i");
/** A stop or comma ends a clause. So does "and", "but" or "so" before a question, and nothing at all before "how do I". */
const BOUNDARY = new RegExp(
  `(?<=[^\\s./])(?:[.,;:!?]+| -) (?:(?:and|so|but(?= (?:${ASKING})\\b)) )?| (?:and|but|so) (?=(?:${ASKING})\\b)|[,.]+(?=how )| (?=how (?:do|can) i )`,
  "i",
);
const REASON = / (?=(?:so(?: that)? (?:i|we|my \w+) (?:can|could)|because|since i) [a-z' ]+$)/i;

/** The only remarks that are passed over. Each must be a whole clause: "new here" is one, and "the new ones" is not. */
const COURTESIES = [
  "(?:hi|hiya|hello|hey|yo|howdy|good (?:morning|afternoon|evening))(?: there| all| everyone| folks| guys)?",
  "ok(?:ay)?|so|well|oh|hmm|right|alright|great|cool|nice|awesome|perfect|got it|that worked|anyway|please|help",
  "(?:many )?(?:thanks|thank you|cheers)(?: a lot| so much| very much| in advance)?",
  "(?:sorry|apologies)(?: to bother you| for my(?: bad)? english)?",
  "(?:(?:sorry )?(?:if this is |for ))?(?:an? |the |one more |another )?(?:quick |dumb |stupid |silly |basic |newbie |noob )?(?:question|q)",
  "(?:i'm |i am )?(?:an? )?(?:total |complete |absolute )?(?:beginner|newbie|noob|novice)(?: here)?",
  "(?:(?:i'm|i am) new|first day)(?: here| to this| (?:to|on) linux)?|new (?:here|to linux)",
  "any (?:ideas?|tips|advice)|any help (?:is |would be )?appreciated|how(?: do i do (?:that|this))?",
  // The one reason for destroying a thing that cannot narrow what is to go.
  "(?:because |since )?i (?:don'?t|do not|no longer) (?:need|want|use) (?:it|them)(?: any ?more)?",
];
const COURTESY = new RegExp(`^(?:(?:${COURTESIES.join("|")})(?: |$))+$`, "i");

export interface Message {
  /** All of it but the courtesies and the reasons. */
  whole: string;
  question: string;
  /** The other clauses, before the question or after it. */
  background: string;
  /** Why the user wants it: "so I can keep the newest". */
  reasons: string[];
}

/** "Hi! I have a file called a.txt. How do I open it?" asks "How do I open it", against "I have a file called a.txt". */
export function splitMessage(text: string): Message {
  const { hidden, restore } = hideQuotations(text);
  const isTelling = (clause: string): boolean => !!clause && !COURTESY.test(clause);
  const parts = hidden.split(BOUNDARY).map((clause) => clause.split(REASON).map(restore));
  const clauses = parts.map(([clause]) => clause!).filter(isTelling);
  if (!clauses.length) return { whole: text, question: text, background: "", reasons: [] };
  const question =
    clauses.findLast((clause) => /^how\b/i.test(clause)) ??
    clauses.find((clause) => QUESTION.test(clause)) ??
    clauses[0]!;
  return {
    whole: clauses.join(", "),
    question,
    background: clauses.filter((clause) => clause !== question).join(", "),
    reasons: parts.flatMap(([, ...reasons]) => reasons).filter(isTelling),
  };
}

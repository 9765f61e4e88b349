// Accounts for the small words of a request, which have no sense of their own and can still change what is meant:
// "a.txt *or* b.txt", "*some* lines", "*what* a.txt *has*". Only the uses named here are taken as understood.
import type { IndexedTask } from "./tasks.ts";
import { keyOf, type SmallWords } from "./verbs.ts";

/** These take the whole of what follows. */
const ALL = "(?:all (?:of )?)?(?:the |my |our )?(?:whole |entire )?";
/** Whether a name is in its right part is checked with its slot. */
const BEFORE_NAME = new RegExp(
  `^(?:and )?(?:(?:to|into|onto|as|in|inside|within|under|from|with|by|for|of|on|through|than) )?(?:${ALL}|this )$|^called $`,
);
const BEFORE_TERM = new RegExp(`^${ALL}$`);
const AT_END = /^(?:again|also|instead|too) $/;

function isUnderstood(run: SmallWords, { effect, smallWords }: IndexedTask): boolean {
  const { before, isBeforeName } = run;
  const text = `${run.words.join(" ")} `;
  if (isBeforeName && BEFORE_NAME.test(text)) return true;
  if (isBeforeName && !before) return false;
  // To make "a folder" is to make the one that is named. To delete "a blank line" is not to delete them all.
  const general = effect === "changes" ? text.replace(/\ban? $/, "the ") : text;
  const isPlain = before ? (isBeforeName ? BEFORE_NAME : BEFORE_TERM).test(general) : AT_END.test(text);
  return isPlain || smallWords.has(keyOf(run));
}

/** The small words that neither a phrasing of the task nor a rule here accounts for. */
export function strayWords(runs: SmallWords[], task: IndexedTask): string[] {
  return runs.filter((run) => !isUnderstood(run, task)).map(({ words }) => words.join(" "));
}

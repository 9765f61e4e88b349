// Lines that hold several turns or utterances: `E: What's that? C: A dog.` or `want car / my car / go fast`.
import { tally } from "../../statistics/groups.ts";
import type { TypedLine } from "../layout/lines.ts";
import { isFormal, isName } from "../layout/names.ts";
import { isNoteKey } from "../notes.ts";
import { roleOf } from "../speakers.ts";

const NAME = String.raw`(?:Speaker \d\d?|(?:(?:Mrs?|Ms|Dr)\.? )?\p{Lu}[\p{L}\d_]{0,19}(?: [\p{Lu}\d][\p{L}\d]{0,19})??)`;
/** `Ann:`, `Ann :` or `Ann (laughing):`, perhaps with no space after the stop before it. */
const LABEL = new RegExp(String.raw`(?<=^|\s|\p{Ll}[.?!…])(${NAME})(?: ?[([][^()[\]]{1,80}[)\]])? ?: (?=\S)`, "gu");
const AFTER_A_TURN = /(?:[.?!…]["”)\]]{0,2} ?| {2}|\t)$/;
const SLASH = / \/(?: |$)/;
const ONLY_QUOTATIONS = /^(?:["“][^"“”]+["”][,;]? *){2,}$/;

interface Label {
  name: string;
  at: number;
  /** It begins its line, or follows a stop or a wide gap. */
  standsApart: boolean;
}

const labelsIn = ({ whole }: TypedLine): Label[] =>
  (whole.includes(": ") ? [...whole.matchAll(LABEL)] : []).map(({ 1: name, index: at }) => ({
    name: name!,
    at,
    standsApart: !at || AFTER_A_TURN.test(whole.slice(Math.max(0, at - 4), at)),
  }));

/** The same lines, cut so that none has a second speaker's label or a second utterance after a slash or in quotation marks. */
export function withOneTurnEach(lines: TypedLine[]): TypedLine[] {
  const labels = lines.map(labelsIn);
  const uses = tally(labels.flat().flatMap(({ name, standsApart }) => (standsApart ? name : [])));
  const areSlashed = lines.some(({ whole }) => whole.includes(" / ") && whole.split(SLASH).length > 2);
  const areQuoted = lines.some(({ whole }) => ONLY_QUOTATIONS.test(whole));
  if (!areSlashed && !areQuoted && labels.every((own) => own.every(({ at }) => !at))) return lines;
  return lines.flatMap((line, index) => {
    const own = labels[index]!;
    // A form puts several facts on a line too.
    const isForm = own.some(({ name }) => isNoteKey(name, "0")) && !/[?!]|\p{Ll}{2}\. /u.test(line.whole);
    const starts = isForm ? [] : own.filter((label) => label.at && opensTurn(label, line, uses)).map(({ at }) => at);
    const turns = [0, ...starts].map((start, at) => line.whole.slice(start, starts[at]).trim());
    const parts = turns.flatMap((turn) => {
      if (ONLY_QUOTATIONS.test(turn)) return turn.match(/["“][^"“”]+["”]/g)!;
      return areSlashed && !isForm ? turn.split(SLASH).filter(Boolean) : turn;
    });
    return parts.map((whole, at) => {
      return at ? { line: line.line, text: whole, whole, listed: true } : { ...line, text: whole, whole };
    });
  });
}

function opensTurn({ name, at, standsApart }: Label, { whole }: TypedLine, uses: Map<string, number>): boolean {
  if (isNoteKey(name, "")) return false;
  const before = whole.slice(Math.max(0, at - 80), at).trimEnd();
  if (!standsApart) {
    // Nobody would say `Speaker 2`, so after other words it needs no stop. No more does a label in capitals that recurs.
    const isPlain = /^(?:Speaker |Child$|Examiner$|[CE]$)/.test(name) || (uses.get(name)! > 1 && !/\p{Ll}/u.test(name));
    return isPlain && /: | \p{Ll}+$/u.test(before);
  }
  const answers = before.endsWith("?");
  return isFormal(name) || !!roleOf(name) || (isName(name) && (uses.get(name)! > 1 || answers));
}

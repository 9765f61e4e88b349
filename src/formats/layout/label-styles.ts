// The places where a file may put its speakers' labels. Each style says what a line would mean if the file were in that
// style, and which of those readings the file as a whole bears out.
import { tally } from "../../statistics/groups.ts";
import { keyOf, roleOf } from "../speakers.ts";
import type { TypedLine } from "./lines.ts";
import { isFormal, shapeOf, type NameShape } from "./names.ts";
import { STAMP } from "./times.ts";
import type { ValueOf } from "./topics.ts";

/** A line cut into a label, the talk after it, and any time that stood between them. */
export interface Cut {
  label: string;
  talk: string;
  stamp?: string | undefined;
}

export interface LabelCandidate extends Cut {
  line: TypedLine;
  shape: NameShape;
  /** How many lines have this label in this style. */
  uses: number;
}

interface Style {
  cut(line: TypedLine, next: TypedLine | undefined): Cut | undefined;
  /** `lines` are all that might be talk. */
  credible(found: LabelCandidate[], lines: TypedLine[]): LabelCandidate[];
}

export type StyleName = Exclude<ValueOf<"labels">, "none">;

/** A label and a time are never further into a line than this. */
const OPENING = 160;

/** `sign` is something that every such line has, and is much quicker to look for than the whole. */
function cutBy(sign: RegExp, ...sources: string[]): (line: TypedLine) => Cut | undefined {
  const patterns = sources.map((source) => new RegExp(source, "u"));
  return ({ whole }) => {
    if (!sign.test(whole)) return undefined;
    for (const pattern of patterns) {
      const match = pattern.exec(whole.slice(0, OPENING));
      const { label, stamp } = match?.groups ?? {};
      if (label) return { label: label.trim(), stamp, talk: whole.slice(match![0].length).trim() };
    }
    return undefined;
  };
}

const labelsIn = (found: LabelCandidate[]): number => new Set(found.map(({ label }) => keyOf(label))).size;
const isCode = ({ shape }: LabelCandidate): boolean => shape === "code";
const COLON = String.raw`\s{0,8}(?:(?<!\d)[:：]|[:：](?!\d))(?!//)`;

/** `Child: hi`, `*CHI: hi`, `[Speaker 1]: hi`, `Ann (0:05): hi`, or a tab in place of the colon. */
const colon: Style = {
  cut: cutBy(
    /[:：\t]/,
    String.raw`^(?:\d{1,5}[.)]?\s+(?=\p{Lu}))?(?:From )?\*?(?!\[[^\]]*[:：][^\]]*\]\W*$)\[?(?<label>[^:：\t]{1,80}?)\]?(?: to Everyone)?(?:[ ,-]{0,3}(?<!\d)(?<stamp>${STAMP}))?(?:${COLON}|\t)`,
  ),
  credible(found, lines) {
    const share = found.length / lines.length;
    const recurs = found.some(({ uses }) => uses > 1) && (share >= 0.05 || labelsIn(found) > 1);
    const opens = found[0]?.line === lines[0] && found[0]?.shape === "name" && labelsIn(found) > 1;
    if (share < 1 / 3 && !recurs && !opens && !found.some(isCode)) return [];
    const areCapitalised = found.filter(({ label }) => /^\p{Ll}/u.test(label)).length < found.length / 4;
    return found.filter(({ shape, uses, label }) => {
      if (shape !== "phrase" || uses > 1) return true;
      if (areCapitalised && /^\p{Ll}\P{Lu}*$/u.test(label) && label.includes(" ")) return false;
      return label.includes(" ") ? share > 0.8 && lines.length > 3 : share >= 1 / 3;
    });
  },
};

/** Words that begin so many sentences that they recur as labels do. */
const OPENER =
  /^(?:I|an?|the|and|but|so|then|he|she|it|we|they|you|me|my|him|her|this|that|there|what|where|no|yes|yeah|oh|ok|okay|um|uh|look|more|well)$/i;

/** `C hi`, `CHI; hi`, `EXAMINER hi`, `SPEAKER_00 hi`, `Ann   hi` or `Ann Lee [0:05] hi`. */
const space: Style = {
  cut: cutBy(
    // A word in lower case that runs on into others is only talk.
    /^(?!(?![ce] |speaker )[a-z']+ [a-z']{2})/,
    // NIST's STM files lead with the recording and the channel.
    String.raw`^\S+ [\dAB] (?<label>\S+) (?<stamp>[\d.]+ [\d.]+) (?:<[^<>]*> )?`,
    String.raw`^(?<label>\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){1,3}(?: \([^()]{1,30}\))?)(?: {2,}| (?=[[(]|\d+:\d+:))(?<stamp>${STAMP})\s+(?=\S)`,
    String.raw`^(?:\d{1,5}[.)]?\s+)?(?<label>(?:[Ss]peaker|SPEAKER) \w{1,2}|\p{L}[\p{L}\d_]{0,29})[.;)-]?\s+(?:(?<stamp>${STAMP})\s+(?=\S))?`,
  ),
  credible(found, lines) {
    const standsApart = ({ line, label, talk }: LabelCandidate): boolean =>
      line.whole.startsWith(`${label}  `) || /^(?!I\b)[\p{Lu}"“‘]/u.test(talk);
    const isLabelLike = (own: LabelCandidate): boolean => {
      const { label, shape, uses } = own;
      if (own.stamp || /^[ce]$/.test(label)) return true;
      if (OPENER.test(label)) return false;
      if (/^\p{Lu}\d*$|_|\d$/u.test(label)) return shape !== "phrase";
      return isFormal(label)
        ? /^\p{Lu}/u.test(label)
        : shape !== "phrase" && (uses > 1 || !!roleOf(label)) && (standsApart(own) || /^\p{Lu}+$/u.test(label));
    };
    // A name is a label on all its lines if it is plainly one on most.
    const plain = tally(found.filter(isLabelLike).map(({ label }) => label));
    const sure = found.filter(({ label, uses }) => plain.get(label)! >= uses / 2);
    const opens =
      sure[0]?.line === lines[0] && labelsIn(sure.filter(({ label, stamp }) => stamp || isFormal(label))) > 1;
    const areCodes = sure.every(({ label }) => isFormal(label) || /^\p{Lu}\d*$/u.test(label));
    if (sure.length < 2 || (!opens && sure.length < lines.length * (areCodes ? 1 / 3 : 2 / 3))) return [];
    if (!areCodes && labelsIn(sure) < 2) return [];
    // `I` and `A` are words too, so they are labels only where every other line has one.
    const isSure = new Set(sure);
    const all = found.filter((own) => isSure.has(own) || /^[AI]$/.test(own.label));
    const isUsualPair = labelsIn(sure) > 1 && sure.every(({ label }) => isFormal(label));
    return withSurnames(all.length > 0.95 * lines.length && sure.length > all.length / 5 && !isUsualPair ? all : sure);
  },
};

/** A word with a capital that follows a name on every one of its lines is the rest of the name. */
function withSurnames(found: LabelCandidate[]): LabelCandidate[] {
  const cuts = found.map((own) => /^(\p{Lu}[\p{L}'’-]+) +(.+)/su.exec(own.shape === "name" ? own.talk : ""));
  const names = found.map(({ label }, index) => `${label} ${cuts[index]?.[1]}`);
  const uses = tally(names);
  return found.map((own, index) => {
    const talk = cuts[index]?.[2];
    const isSurname = talk && own.uses > 1 && uses.get(names[index]!) === own.uses && !OPENER.test(cuts[index]![1]!);
    return isSurname ? { ...own, label: names[index]!, talk } : own;
  });
}

/** `Ann - hi`, `Child> hi` or `Ann | hi`. */
const dash: Style = {
  cut: cutBy(
    /[-–—|>»→=]\s/,
    String.raw`^(?<label>\p{L}[\p{L}\p{M}\d_.'’ ]{0,39}?)(?: (?<stamp>${STAMP}))? ?(?:-{1,2}>?|[–—|>»→]|(?<=\p{Ll} ?)=)\s+`,
  ),
  credible(found, lines) {
    const named = found.filter(({ shape }) => shape !== "phrase");
    const codes = named.filter(({ label }) => isFormal(label) || roleOf(label));
    const isUsual = named.length >= lines.length / 2 && labelsIn(named) > 1 && labelsIn(named) <= 0.75 * named.length;
    if (isUsual) return named;
    return codes.length > 1 && codes.length >= lines.length / 3 && codes.some(({ label }) => isFormal(label))
      ? codes
      : [];
  },
};

const bracketsBefore = cutBy(
  /^[[(<]/,
  String.raw`^[[(<]\$?(?<label>\p{L}[^[\]()<>]{0,39})[\])>](?!:) *(?:(?<stamp>${STAMP})\s+(?=\S))?`,
);
const BRACKETS_AFTER = / [[(](\p{Lu}\p{Ll}{2,12})[\])]$/u;

/** `[Speaker 1] hi`, `(Child) hi`, `hi (Child)`, or the `<S1>` and `<$A>` of many corpora. */
const brackets: Style = {
  cut(line) {
    const [end, label] = BRACKETS_AFTER.exec(line.whole.slice(-20)) ?? [];
    return label && isFormal(label) ? { label, talk: line.whole.slice(0, -end!.length) } : bracketsBefore(line);
  },
  credible(found, lines) {
    const isTag = ({ line, label }: LabelCandidate): boolean => line.whole.startsWith("<$") || /^S\d+$/.test(label);
    const sure = new Set(found.filter((own) => isTag(own) || (own.label.length > 1 && isFormal(own.label))));
    // Round brackets hold mazes, and any bracket may hold a sound: `[Music]`.
    const named = found.filter(({ line, shape, talk }) => shape !== "phrase" && talk && !line.whole.startsWith("("));
    const isUsual = named.length >= lines.length / 2 && labelsIn(named) > 1 && named.some(({ uses }) => uses > 1);
    return [...new Set([...sure, ...(isUsual ? named : [])])];
  },
};

const nameThenTime = cutBy(/\d/, String.raw`^\[?(?<label>[^\t]{1,80}?)\]?(?:\s+[-–|•·@]\s+|\s+)(?<stamp>${STAMP}):?$`);

/** `Ann Lee  0:05` or `00:00:05 Speaker 1` on a line above the turn, as meeting programs and recognisers write. */
const heading: Style = {
  cut(line, next) {
    if (!next || line.whole.length > OPENING) return undefined;
    const cut = nameThenTime(line);
    if (cut) return /\b(?:19|20)\d\d\b|\d:\d\d|:$/.test(cut.label) ? undefined : cut;
    // The time that came first has been taken off as a margin.
    const isAlone = line.followsTime && !next.followsTime && !/[:\t]|[.?!,]$/.test(line.whole);
    return isAlone ? { label: line.whole.replace(/ [-–]$/, ""), talk: "" } : undefined;
  },
  credible(found, lines) {
    const timed = lines.filter(({ followsTime }) => followsTime).length;
    const afterTimes = found.filter(({ line }) => line.followsTime);
    const areAll = afterTimes.length === timed && afterTimes.every(({ label }) => !label.includes(" "));
    const timeFirst = afterTimes.filter(({ shape, uses }) => shape !== "phrase" || uses > 1 || (areAll && timed > 1));
    // `Bedtime 7:30` may be talk, and `Ann Lee  0:05` is not.
    const isPlain = ({ line, shape }: LabelCandidate): boolean =>
      shape === "code" || /\s\s|[\t\])]|\d:\d\d:\d/.test(line.whole);
    const timeLast = found.filter(({ line }) => !line.followsTime);
    const recurs =
      timeLast.some(({ uses, shape }) => uses > 1 && shape === "name") && timeLast.length >= lines.length / 10;
    const usual =
      recurs || timeLast.some(isPlain)
        ? timeLast.filter((own) => isPlain(own) || own.shape === "name" || own.uses > 1)
        : [];
    return [...(timeFirst.length >= 0.6 * timed || usual.length ? timeFirst : []), ...usual];
  },
};

/** `Examiner` or `ANN LEE` alone on the line above the turn. */
const above: Style = {
  cut: ({ whole }, next) =>
    next && !/[:\t]|[?!,]$|[\p{Ll} ]\.$/u.test(whole) ? { label: whole, talk: "" } : undefined,
  credible(found, lines) {
    const formal = found.filter(({ label }) => isFormal(label) && /^\p{Lu}/u.test(label));
    // A toddler says `Mommy` and `Daddy` by turns too, but not in a block of lines with a blank one above.
    const isSetOff = ({ line, label }: LabelCandidate): boolean =>
      !!line.afterBlank || !!line.isHeading || /^\P{Ll}+$| /u.test(label);
    const named = found.filter((own) => own.shape !== "phrase" && isSetOff(own));
    const isTitle = ({ uses, label }: LabelCandidate): boolean => uses < 2 && !isFormal(label);
    const recurring = named.filter((own) => !isTitle(own) && !OPENER.test(own.label));
    const all = [...new Set([...formal, ...recurring])];
    const headed = new Set(all.map(({ line }) => line));
    const inARow = lines.filter((line, index) => headed.has(line) && headed.has(lines[index + 1]!)).length;
    const isDoubleSpaced = lines.filter(({ afterBlank }) => afterBlank).length > 0.9 * lines.length;
    const areNames = !isDoubleSpaced || recurring.every(({ label }) => /^\P{Ll}+$| /u.test(label));
    if (labelsIn(all) > 1 && all.length >= lines.length / 6 && inARow <= all.length / 10 && areNames) {
      return [
        ...new Set([
          ...all,
          ...named.filter(
            ({ label, line }) =>
              label.includes(" ") && line.line > all[0]!.line.line && !isDoubleSpaced && line.afterBlank,
          ),
        ]),
      ];
    }
    return formal.length > 1 && formal.length >= lines.length / 10 ? formal : [];
  },
};

/** Where two styles fit as many lines, the first here is taken. */
export const STYLES: Record<StyleName, Style> = { heading, colon, brackets, dash, space, above };

/** The lines that could have a label in a style. `isNamed` says whether the user has called a label a speaker's. */
export function candidatesIn(
  style: StyleName,
  lines: TypedLine[],
  isNamed: (label: string) => boolean,
): LabelCandidate[] {
  const found: LabelCandidate[] = [];
  for (const [index, line] of lines.entries()) {
    const cut = STYLES[style].cut(line, lines[index + 1]);
    if (!cut) continue;
    const { label, talk, stamp } = cut;
    // A wide gap before a time marks a heading, whatever the name.
    const isHeading = style === "heading" && /\s\s\S+$/.test(line.whole);
    const isCoded = isNamed(label) || (style === "colon" && /^\d$/.test(label) && line.whole[1] === ":");
    const shape = isCoded ? "code" : (shapeOf(label) ?? (isHeading ? "phrase" : undefined));
    if (shape) found.push({ label, talk, stamp, line, shape, uses: 0 });
  }
  const uses = tally(found.map(({ label }) => keyOf(label)));
  for (const own of found) own.uses = uses.get(keyOf(own.label))!;
  return found;
}

// Some kinds of line are common in typed samples and rare in the corpora, so these are made up from the corpora's own
// phrases. Most of them echo themselves just as a revision does: lists, run-ons and clauses joined by a comma.
import { COORDINATORS } from "../../src/segment/c-units.ts";
import { hashWord } from "../../src/statistics/hashed-features.ts";
import type { Token } from "../../src/transcript/model.ts";
import { treeOf, withoutPunctuation, type TreeWord } from "../../src/transcript/tree.ts";
import { plain } from "../../src/transcript/words.ts";
import { COMMA, type Example } from "./talk.ts";

const LONGEST_ITEM = 6;
const LONGEST_SPLICED = 9;
const LONGEST_RUN_ON = 4;

const tokensIn = (text: string): Token[] =>
  text.split(" ").map((word) => (word === "," ? COMMA : { kind: "word", text: word, start: 0, end: 0 }));

const [AND] = tokensIn("and") as [Token];
const UM: Token = { ...AND, kind: "filler", text: "um" };
/** Each leaves a verb hanging before a whole clause, as a false start does. */
const FRAMES = `the thing is|the problem was|the trouble is|the best part was|the point is|the only thing is|the rule is
  the funny thing was|the reason is|the truth is|the idea is|the bad news is|my guess is|one difference is|the deal was
  what happened was|what happens is|what he did was|what you do is|what I mean is|what I like is|all I know is
  whatever you do|whatever happens|no matter what|it turned out|I mean`.split(/\||\n */);
const EDITING_TERMS = ["I mean", ", I mean", ", I mean ,", "I mean", ", no", ", no wait ,", ", I mean"];

/** A phrase or clause, as the tokens of its line from `start` up to `end`. */
interface Item {
  example: Example;
  start: number;
  end: number;
}

const tokensOf = ({ example, start, end }: Item): Token[] => example.line.tokens.slice(start, end);
const formsOf = (item: Item): string[] => tokensOf(item).map(({ text }) => plain(text));

function fluent({ line }: Example, tokens: Token[]): Example {
  return { line: { ...line, tokens, analysis: undefined }, inMaze: tokens.map(() => false) };
}

/** The items of a fluent line, each under the names of the kinds that it could be listed with. */
function* itemsOf(example: Example): Generator<[kind: string, Item]> {
  const { tokens, analysis } = example.line;
  if (example.inMaze.some(Boolean) || !analysis) return;
  for (const head of treeOf(withoutPunctuation(analysis.words, tokens), tokens)) {
    const words = phraseOf(head);
    if (!words.length || words.length > LONGEST_ITEM) continue;
    const item = { example, start: words[0]!.source.token, end: words.at(-1)!.source.token + 1 };
    if (words[0]!.source.clitic || tokensOf(item).some(({ kind }) => kind !== "word")) continue;
    const forms = formsOf(item);
    if (forms.length === 1) yield [head.xpos, item];
    else yield [`${head.xpos} ${forms[0]}`, item];
    if (forms.length < 3) continue;
    yield [`${head.xpos} ${forms[0]} ${forms[1]}`, item];
    yield [`${head.xpos} ${forms[0]} _ ${forms.at(-1)}`, item];
  }
}

function phraseOf(head: TreeWord): TreeWord[] {
  const words = head.subtree();
  if (head.is("NOUN", "PROPN") && head.serves("obj", "obl", "nsubj")) return words;
  if (head.is("VERB") && head.serves("xcomp")) return words.filter((word) => !word.says("to") || head.precedes(word));
  const isClause = head.is("VERB") && head.serves("root") && head.child("nsubj");
  return isClause ? words.filter((word) => !word.serves("cc", "discourse")) : [];
}

/** The first item's line, with the others listed after it. A list has commas or fillers, or an `and`, or both. */
function listed([first, ...others]: Item[], style: number): Example {
  const [hasCommas, hasAnd] = [style % 8 > 0, style % 3 > 0 || style % 8 === 0];
  const added = others.flatMap((item, at) => {
    const isJoined = hasAnd && at === others.length - 1;
    const hasComma = hasCommas && (!isJoined || style % 2 === 0);
    return [...(hasComma ? [style % 5 ? COMMA : UM] : []), ...(isJoined ? [AND] : []), ...tokensOf(item)];
  });
  return fluent(first!.example, first!.example.line.tokens.toSpliced(first!.end, 0, ...added));
}

/** Fluent lines that list three or four different things of one kind, from one transcript's parsed lines. */
export function seriesIn(examples: Example[]): Example[] {
  const kinds = new Map<string, Map<string, Item>>();
  for (const [kind, item] of examples.flatMap((example) => [...itemsOf(example)])) {
    kinds.set(kind, (kinds.get(kind) ?? new Map()).set(formsOf(item).join(" "), item));
  }
  const series: Example[] = [];
  for (const items of kinds.values()) {
    const distinct = [...new Map([...items].map(([, item]) => [contentOf(item), item])).values()];
    const count = series.length % 4 ? 3 : 4;
    if (distinct.length >= count) series.push(listed(distinct.slice(0, count), series.length));
  }
  return series;
}

/** `the dog` and `the big dog` are one thing said twice, but `a red one` and `a blue one` are two. */
function contentOf(item: Item): string {
  const forms = formsOf(item);
  return forms.length > 2 && forms.at(-1) === "one" ? forms.at(-2)! : forms.at(-1)!;
}

function isFluentSentence({ line: { tokens, analysis }, inMaze }: Example): boolean {
  return (
    tokens.length <= LONGEST_SPLICED &&
    tokens.at(-1)?.text === "." &&
    !inMaze.some(Boolean) &&
    // `you need to` is more often broken off than whole.
    !/^(?:AUX|PART|ADP)$/.test(analysis?.words.at(-2)?.upos ?? "") &&
    treeOf(analysis?.words ?? []).some((word) => word.serves("root") && word.child("nsubj"))
  );
}

const withoutLink = ({ line: { tokens } }: Example): Token[] =>
  tokens.slice(tokens.findIndex(({ text }) => !COORDINATORS.has(plain(text))));

/** Some neighbouring sentences of one speaker, with only a comma between them: `I don't like it, I hate it`. */
export function splicesIn(examples: Example[]): Example[] {
  return examples.slice(1).flatMap((second, at) => {
    const first = examples[at]!;
    if (first.line.speaker !== second.line.speaker || at % 3 || ![first, second].every(isFluentSentence)) return [];
    const between = at % 4 ? [COMMA] : [];
    return fluent(first, [...first.line.tokens.slice(0, -1), ...between, ...withoutLink(second)]);
  });
}

/** A few sentences, each after a frame such as `the thing is`. */
export function framedIn(examples: Example[]): Example[] {
  const chosen = examples.filter(isFluentSentence).filter((_, index) => index % 30 === 10);
  return chosen.map((example) => {
    const style = styleOf(example);
    const frame = tokensIn(FRAMES[style % FRAMES.length]!);
    return fluent(example, [...frame, ...(style % 5 < 2 ? [COMMA] : []), ...withoutLink(example)]);
  });
}

const styleOf = ({ line }: Example): number => hashWord(line.text) >>> 8;

/** A few revisions, each with a phrase such as `I mean` before its repair. */
export function editedIn(examples: Example[]): Example[] {
  return examples.flatMap((example) => {
    const { line, inMaze } = example;
    const style = styleOf(example);
    const end = inMaze.indexOf(false, inMaze.indexOf(true));
    // A repetition has been marked by rule.
    if (style % 8 || !inMaze[end - 1] || line.tokens[end - 1]!.retrace) return [];
    const term = tokensIn(EDITING_TERMS[style % EDITING_TERMS.length]!);
    const edited = fluent(example, line.tokens.toSpliced(end, 0, ...term));
    return { ...edited, inMaze: inMaze.toSpliced(end, 0, ...term.map(() => true)) };
  });
}

/** One speaker's lines as a typist gives them who runs on at each `and`, `but` or `so`. */
export function runTogether(examples: Example[]): Example[] {
  const runs: Example[][] = [];
  for (const example of examples) {
    const run = runs.at(-1);
    const isLinked = COORDINATORS.has(plain(example.line.tokens[0]?.text ?? ""));
    const isOpen = run && run.length < LONGEST_RUN_ON && run.at(-1)!.line.tokens.at(-1)?.text === ".";
    if (isOpen && isLinked && styleOf(example) % 4) run.push(example);
    else runs.push([example]);
  }
  return runs.map((run) => {
    const withoutStop = <Item>(items: Item[], at: number): Item[] => (at < run.length - 1 ? items.slice(0, -1) : items);
    const tokens = run.flatMap(({ line }, at) => withoutStop(line.tokens, at));
    return { ...fluent(run[0]!, tokens), inMaze: run.flatMap(({ inMaze }, at) => withoutStop(inMaze, at)) };
  });
}

import { changesOf } from "../corrections.ts";
import type { DepartureKind } from "../../omissions/departure.ts";
import type { Lexicon } from "../../english/lexicon.ts";
import { wordSet } from "../../english/word-set.ts";
import { analysisSet } from "../sample/analysis-set.ts";
import { evidenceIn, type Evidence } from "../score.ts";
import { firstDistinct, hasCode, type Sentence } from "../sentence.ts";
import type { IpsynForm } from "../settings.ts";
import { FORMS } from "./forms.ts";
import { lexical, type Context, type Exemplar, type Item } from "./item.ts";
import { ELLIPSIS_BY_KIND } from "./verb-phrases.ts";

export interface IpsynSheet {
  form: IpsynForm;
  name: string;
  /** Absent where there are fewer utterances than the form asks for. */
  total?: number;
  maximum: number;
  /** The utterances that were scored, by their index in `Measurement.utterances`. */
  utterances: number[];
  items: IpsynItemScore[];
}

export interface IpsynItemScore {
  id: string;
  label: string;
  /** One entry for each point, so 0 to 2 of them. */
  points: IpsynPoint[];
}

export interface IpsynPoint extends Evidence {
  /** Where the item's own rule did not find it: the harder item that gave the credit, `user` or `dialect`. */
  from?: string;
}

interface Candidate extends Exemplar {
  sentence: Sentence;
  from?: string;
}

/** The item that a dialect's unmarked form stands in for. */
const DIALECT_ITEMS: Partial<Record<DepartureKind, string>> = {
  copula: "V4",
  auxiliary: "V6",
  tense: "V10",
  third: "V10",
  past: "V12",
  plural: "N7",
};
/** Counting, reciting and singing, as transcribers code them. */
const ROUTINE_CODES = [...wordSet("r rou routine")];

/** The first distinct utterances. CLAN keeps imitations and partly intelligible ones, which the published forms leave out. */
function sampleFor(all: Sentence[], form: IpsynForm): Sentence[] {
  const pool = form === "clan" ? analysisSet(all, "unintelligible") : analysisSet(all);
  return firstDistinct(pool, FORMS[form].utterances, (sentence) => {
    if (!sentence.words.length || hasCode(sentence, "ipe")) return false;
    const spontaneous = !sentence.echoes && !ROUTINE_CODES.some((code) => hasCode(sentence, code));
    return spontaneous || form === "clan" || hasCode(sentence, "ip");
  });
}

/** The sheet for as many utterances as there are, up to the number that the form asks for. */
export function ipsynSheet(all: Sentence[], form: IpsynForm, lexicon: Lexicon): IpsynSheet {
  const sample = sampleFor(all, form);
  const context = { form, lexicon };
  const { name, items } = FORMS[form];
  const own = new Map(items.map((item) => [item, candidatesFor(item, sample, context)]));
  // Undivided, ellipsis still credits the item for its own kind of verb.
  if (form !== "clan") {
    const allowed = new Set(own.get(items.find(({ id }) => id === "V15")!)!.map(({ sentence }) => sentence));
    for (const kind of ELLIPSIS_BY_KIND) own.set({ ...kind, id: "V15" }, candidatesFor(kind, [...allowed], context));
  }

  const scores = items.map((item): IpsynItemScore => {
    const found = own.get(item)!;
    const earned = bestTwo(found, form);
    // By hand, an utterance that the item has already judged is not paid again. CLAN pays it twice.
    const judged = new Set(form === "clan" ? [] : found.map(({ sentence }) => sentence));
    for (const [harder, candidates] of own) {
      if (!harder.credits?.includes(item.id)) continue;
      const crediting = candidates.filter(({ creditsNothing }) => !creditsNothing);
      for (const candidate of bestTwo(crediting, form)) {
        if (judged.has(candidate.sentence) || verdictOn(item, candidate.sentence) === false) continue;
        earned.push({ ...candidate, from: harder.id });
        if (form !== "clan") judged.add(candidate.sentence);
      }
    }
    // A stock form counts once anything else has earned the first point.
    if (earned.length === 1 && earned[0]!.from) earned.push(...found.filter(({ secondOnly }) => secondOnly));
    const points = earned.slice(0, 2).map(({ sentence, words, from }) => ({ ...evidenceIn(sentence, words), from }));
    return { id: item.id, label: item.label, points };
  });
  const points = scores.flatMap((item) => item.points);
  const total = sample.length < FORMS[form].utterances ? undefined : points.length;
  return { form, name, total, maximum: 2 * items.length, utterances: sample.map(({ index }) => index), items: scores };
}

function verdictOn({ id }: Item, { changes }: Sentence): boolean | undefined {
  return changesOf(changes, "ipsyn").findLast(({ item }) => item === id)?.credit;
}

function candidatesFor(item: Item, sample: Sentence[], context: Context): Candidate[] {
  return sample.flatMap((sentence): Candidate[] => {
    const verdict = verdictOn(item, sentence);
    if (verdict === false) return [];
    if (verdict) return [{ ...lexical(sentence.unit.key, []), sentence, from: "user" }];
    const found = item.find(sentence, context).flatMap((exemplar) => (exemplar ? [{ ...exemplar, sentence }] : []));
    const unmarked = sentence.departures
      .filter(
        ({ kind, status, morpheme }) =>
          status === "dialect" && DIALECT_ITEMS[kind] === item.id && !morpheme?.startsWith("irregular"),
      )
      .flatMap(({ words }) => words.map((position) => sentence.words[position - 1]!));
    return [...found, ...unmarked.map((word) => ({ ...lexical(word.lemma, [word]), sentence, from: "dialect" }))];
  });
}

/** The first exemplar, and the first that is different enough from it to show that the structure is productive. */
function bestTwo(candidates: Candidate[], form: IpsynForm): Candidate[] {
  const firsts = candidates.filter(({ secondOnly }) => !secondOnly);
  for (const first of firsts) {
    const second = candidates.find((other) => differ(first, other, form));
    if (second) return [first, second];
  }
  return firsts.slice(0, 1);
}

/** In 1990 two phrases counted as different only when at least half of their words were. */
function differ(one: Exemplar, other: Exemplar, form: IpsynForm): boolean {
  if (one.key === other.key) return false;
  if (form !== "1990" || !one.phrasal || !other.phrasal) return true;
  const words = new Set(one.key.split(" "));
  const shared = other.words.filter(({ text }) => words.has(text)).length;
  return 2 * shared <= Math.max(one.words.length, other.words.length);
}

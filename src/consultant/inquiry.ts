// Reads a question word for word: settles what it refers to, and gathers the facts that answer it.
import { splitMessage } from "./clauses.ts";
import type { CommandKnowledge, ShellCommand } from "./commands.ts";
import type { Focus } from "./dialogue.ts";
import { findingOf, isAnswered, isSettled, isSolved, type Finding, type Outcome, type Solved } from "./findings.ts";
import { commandName, type Meaning, type MeaningReader } from "./meaning.ts";
import { readQuery, tidy, type Query, type QueryType } from "./query-type.ts";
import { hasPronoun, hasTargetPronoun, isOnlyNames, NEW_THING, type ReferenceResolver } from "./references.ts";
import { isExact } from "./solution.ts";
import type { Beliefs, Solver } from "./solver.ts";
import type { SubjectReader, Usage } from "./subjects.ts";

export interface Resources {
  knowledge: CommandKnowledge;
  reader: MeaningReader;
  subjects: SubjectReader;
  solver: Solver;
  resolver: ReferenceResolver;
}

export interface Reading extends Outcome {
  /** It answers one clause of the message, and passes over others. */
  isPartial?: boolean;
}

/** "Save that to a.txt", of the line just given. */
const SAVE_THAT =
  /^(?:how (?:do|can) i |can i )?(save|store|keep|write|put|send|append|add) (?:that|it|this|them|those|these|the (?:output|results?|list)) (?:to|in|into) (.+)/i;
/** Background that does no more than bring a thing into the talk. */
const INTRODUCTION =
  /^(?:i(?: have|'ve)?(?: just)?(?: got| made| created| downloaded| wrote| received)?|there(?:'s| is| are)|(?:\w+ ){1,2}(?:sent|gave|emailed) me) (?:(?:this |some)thing called |(?=an? |some |this |\S+\.\w+$))/i;

/** A line that changes something is filled in only if the whole message is accounted for. */
const isSure = (finding: Finding): boolean =>
  isSolved(finding) && !finding.solution.onlyReads && !finding.solution.doubt && finding.meaning.names.length > 0;

/** Reads a message. Where that has several clauses, its question is read in the light of the others. */
export function readMessage(text: string, focus: Focus, resources: Resources, beliefs: Beliefs): Reading {
  const { reader, subjects } = resources;
  const { whole, question, background, reasons: given } = splitMessage(text);
  const reasons = given.flatMap((reason) => reader.read(reason).terms);
  // After "I have a file", "it" is no longer the file of the last question.
  const kept = NEW_THING.test(background) ? {} : focus;
  const asWhole = new Inquiry(resources, kept, { beliefs, reasons }).read(whole);
  if (!background) return { ...asWhole, isPartial: given.length > 0 && !isSure(asWhole.finding) };

  const meaning = reader.read(background.replace(INTRODUCTION, ""));
  const mention = subjects.linesIn(text.replace(question, "")).find(({ isPlain }) => isPlain);
  const usage = mention && subjects.usageOf(mention.line, {});
  const bringsThing = usage ?? (meaning.names.length > 0 || meaning.remarks.length > 0 || !kept.command);
  const own = bringsThing ? { meaning, command: usage?.command, line: usage?.line } : kept;
  const asked = new Inquiry(resources, own, { beliefs, reasons, background: meaning }).read(question);
  // "Delete a.txt, b.txt and c.txt" is one request.
  if (isSettled(asWhole.finding) && !isSure(asked.finding)) return asWhole;
  return { ...(isAnswered(asked.finding) ? asked : asWhole), isPartial: !isSure(asked.finding) };
}

/** What is known of the message around a question. */
interface Setting {
  beliefs: Beliefs;
  reasons: Meaning["reasons"];
  background?: Meaning;
}

export class Inquiry {
  private readonly resources: Resources;
  private readonly focus: Focus;
  private readonly setting: Setting;

  constructor(resources: Resources, focus: Focus, setting: Setting = { beliefs: new Map(), reasons: [] }) {
    this.resources = resources;
    this.focus = focus;
    this.setting = setting;
  }

  /** The first reading of a question that leads anywhere. */
  read(question: string): Outcome {
    const readings = readQuery(tidy(question));
    for (const query of readings) {
      const finding = this.follow(query);
      if (finding) return { type: query.type, finding };
    }
    return { type: readings[0]!.type, finding: { kind: "unknown" } };
  }

  follow(query: Query): Finding | undefined {
    const { type, subject, detail } = query;
    switch (type) {
      case "task":
        return this.request(subject);
      case "variation":
        return this.variation(detail);
      case "check":
        return this.check(subject, detail);
      case "description":
        return this.describe(`${subject} ${detail}`.trim()) ?? (detail ? this.describe(subject) : undefined);
      case "explanation":
      case "elaboration":
        return this.about(type, subject) ?? this.describe(subject);
      case "syntax":
      case "options":
      case "example":
        return this.about(type, subject);
      case "precondition": {
        const found = this.about(type, subject) ?? this.task(subject);
        return found?.kind === "solution" ? { kind: type, usage: found.usage } : found;
      }
      case "danger": {
        const usage = this.usageOf(subject);
        if (usage) return { kind: type, usage, harm: detail.split(" ")[0]!.toLowerCase() };
        return subject ? { kind: "unknown" } : { kind: "adrift" };
      }
      case "difference": {
        const sides = [subject, detail].flatMap((side) => this.describe(side) ?? []);
        return sides.length === 2 ? { kind: type, sides } : undefined;
      }
      case "trouble":
        return { kind: type, usage: this.usageOf("") };
      default:
        return { kind: type };
    }
  }

  private about(kind: Extract<Finding, { usage: Usage }>["kind"] & QueryType, subject: string): Finding | undefined {
    const usage = this.usageOf(subject);
    if (usage) return { kind, usage } as Finding;
    if (subject) return undefined;
    const { concept } = this.focus;
    const related = concept?.command && this.usageOf(concept.command);
    if (concept && (kind === "explanation" || !related)) return { kind: "concept", concept };
    return related ? ({ kind, usage: related } as Finding) : { kind: "adrift" };
  }

  private describe(subject: string): Finding | undefined {
    // "What is my IP address?" asks for its value.
    if (/^the (?:time|date)$/i.test(subject)) return undefined;
    if (/^in(?:side)? /i.test(subject)) return this.task(`what is ${subject}`);
    const concept = /^(?:my|our|this|the current) /i.test(subject)
      ? undefined
      : this.resources.knowledge.concept(subject);
    // "What is a file?" is about the concept, and "what is file?" about the command.
    if (concept && /^an? /i.test(subject)) return { kind: "concept", concept };
    const found = this.about("description", subject);
    if (found || concept) return found ?? { kind: "concept", concept: concept! };
    // Nothing that a command does answers "what is a monad?".
    return /^(?:an? .*|\S+)$/i.test(subject) && !subject.endsWith("ing") ? { kind: "unknown" } : undefined;
  }

  private usageOf(subject: string): Usage | undefined {
    return this.resources.subjects.usageOf(subject, this.focus);
  }

  /** A request that makes no sense alone may be a change to the last one: "backwards", or just a name. */
  private request(text: string): Finding | undefined {
    const found = this.task(text);
    const { action, names } = this.resources.reader.read(text);
    const isWhole = /^(?:how|what|which|where|who|why)\b(?! many)/i.test(text) && !hasPronoun(text);
    // "Into a folder called out" and "case insensitive" have no verb of their own.
    const isFragment =
      /^(?:in|into|to|from|on|with|as|by) /i.test(text) || (!action && !isWhole && !names.length && isSolved(found));
    if (isFragment) return this.varied(text) ?? found;
    if (isWhole || isSettled(found) || (found && !isSolved(found) && isAnswered(found))) return found;
    const varied = this.varied(text);
    return varied && (!isSolved(found) || isSettled(varied)) ? varied : found;
  }

  private task(request: string): Finding | undefined {
    // A command typed by itself is a question about that command.
    const typed = /^\S+(?: -(?!.* (?:with|without|for) ).*)?$/.test(request) ? this.usageOf(request) : undefined;
    if (typed) return { kind: "description", usage: typed };
    const meaning = this.resources.reader.read(request);
    const { tool, terms } = meaning;
    const line = tool && terms.length === 1 ? this.usageOf(request) : undefined;
    if (line) return { kind: "description", usage: line };
    // Where "them" could not be traced, `rm FILE` would point at the file that was last named.
    const isGuess = hasPronoun(request) && !meaning.names.length && !!this.lastMeaning?.names.length;
    const found = this.savedOutput(request) ?? this.referring(request, meaning) ?? this.solved({ ...meaning, isGuess });
    return found ?? (tool && { kind: "unknown", command: tool });
  }

  /** The request in focus, as far as it can be trusted. */
  private get lastMeaning(): Meaning | undefined {
    const { meaning, command, isStale } = this.focus;
    const last = meaning ?? (command && this.resources.reader.read(command.tasks[0]!.goal));
    return last && isStale ? { ...last, isGuess: true } : last;
  }

  private referring(request: string, meaning: Meaning): Solved | undefined {
    const last = this.lastMeaning;
    // In "copy a.txt and rename it", the request has its own thing to refer to.
    const hasOwnObject = meaning.names.some(({ kind, marker }) => !marker && (kind === "path" || kind === "pattern"));
    if (!last || (hasOwnObject && !hasTargetPronoun(request)) || !hasPronoun(request)) return undefined;
    const readings = this.resources.resolver.readings(request, meaning, last);
    // What `find` listed may lie in any subfolder.
    const below = {
      ...readings[0]!,
      terms: [...readings[0]!.terms, ...this.resources.reader.read("recursively").terms],
    };
    if (this.focus.command?.name === "find") readings.unshift(below);
    const found = readings.flatMap((own) => this.solved(own) ?? []);
    return found.find(isSettled) ?? found[0];
  }

  private savedOutput(request: string): Solved | undefined {
    const { line, isStale, onlyReads } = this.focus;
    const [, verb, target] = SAVE_THAT.exec(request) ?? [];
    if (!verb || !line || !onlyReads) return undefined;
    const meaning = this.resources.reader.read(
      `${/^a/i.test(verb) ? "append" : "save"} the output of a command to ${target}`,
    );
    return this.solved({ ...meaning, names: [commandName(line), ...meaning.names], isGuess: isStale });
  }

  private solved(meaning: Meaning, asked?: ShellCommand): Solved | undefined {
    const { reasons, beliefs } = this.setting;
    const remarks = [...meaning.remarks, ...this.unexplainedBy(meaning)];
    const solution = this.resources.solver.solve({ ...meaning, remarks, reasons }, beliefs);
    return solution && { ...findingOf(solution, meaning), asked };
  }

  /** All of the background, unless it only brings in a thing that the request takes up: "a file called a.txt". */
  private unexplainedBy(request: Meaning): string[] {
    const { terms = [], names = [], smallWords = [], remarks = [] } = this.setting.background ?? {};
    const others = names.filter(({ value }) => !request.names.some((name) => name.value === value));
    return [
      ...terms
        .filter(({ sense }) => !names.length || !/^(?:file|folder|script|name)$/.test(sense))
        .map(({ words }) => words),
      ...others.map(({ value }) => value),
      ...smallWords
        .flatMap(({ words }) => words)
        .filter((word) => !names.length || !/^(?:an?|this|called)$/.test(word)),
      ...remarks,
    ];
  }

  private variation(change: string): Finding | undefined {
    const { type = "description", command } = this.focus;
    const subject = change.replace(/^(?:for|of|with) /i, "");
    // After "show the first lines", "and the last?" is not about the command of that name.
    const other =
      type === "task" && this.resources.reader.isKnown(subject.replace(/\d+/g, "")) ? undefined : this.usageOf(subject);
    if (other) return this.follow({ type: type === "task" ? "description" : type, subject: other.line, detail: "" });
    const meaning = this.resources.reader.read(change);
    const standsAlone = /^how\b/i.test(change) || meaning.terms.length > 2;
    const alone = standsAlone ? this.task(change) : undefined;
    if (isSolved(alone)) return alone;
    if (!command) return alone ?? this.describe(change) ?? { kind: "adrift" };
    return this.varied(change) ?? this.task(change) ?? { kind: "unknown", command };
  }

  /** The last request with a change made, if there is a line that meets all of the change. */
  private varied(change: string): Solved | undefined {
    const { command, isStale } = this.focus;
    const last = this.lastMeaning;
    if (!last || !command) return undefined;
    const meaning = this.resources.reader.read(change);
    if (!meaning.terms.length && !meaning.names.length) return undefined;
    const varied = this.resources.resolver.vary(meaning, last);
    // A new verb with "it" is for `referring` to read, which knows what "it" can be.
    const isNewVerb = !!meaning.action && !meaning.names.length && !/\binstead$/i.test(change);
    const isGuess =
      varied.isGuess || isStale || isNewVerb || (meaning.names.length > 0 && !isOnlyNames(change, meaning));
    // "With sizes" asks more of the same command, where it has more to give.
    const tools = /^(?:with|without|including) /i.test(change) ? [varied.tool ?? command, varied.tool] : [varied.tool];
    // Failing that, the change is the whole of the new request, and only the names carry over.
    const afresh = { ...varied, terms: meaning.terms, action: meaning.action, isGuess: true };
    return [...tools.map((tool) => ({ ...varied, tool, isGuess })), { ...varied, tool: command, isGuess }, afresh]
      .flatMap((own) => this.solved(own) ?? [])
      .filter(({ usage }) => usage.line !== this.focus.line)
      .find((found) => !meaning.terms.some(({ words }) => found.solution.unmet.includes(words)));
  }

  private check(subject: string, action: string): Finding | undefined {
    const asked = this.usageOf(subject)?.command;
    if (!asked) return subject ? undefined : { kind: "adrift" };
    const said = this.resources.reader.read(action.replace(/^work (?:on|for|with) /i, ""));
    const last = this.lastMeaning;
    const meaning = last && /^work /i.test(action) ? this.resources.resolver.vary(said, last) : said;
    const own = this.solved({ ...meaning, tool: asked }, asked);
    if (own && isExact(own.solution)) return own;
    const other = this.solved(meaning, asked);
    return other && isExact(other.solution) ? other : { kind: "unknown", command: asked };
  }
}

// Solving (OSCON's SolveCon): finds the task that meets a request, or decides that none does.
import { fitsNames } from "./certainty.ts";
import type { CommandKnowledge, CommandTask, ShellCommand } from "./commands.ts";
import type { Meaning, MeaningReader } from "./meaning.ts";
import { fillExample } from "./slots.ts";
import { LIGHT, solutionOf, type Solution } from "./solution.ts";
import { indexTasks, type IndexedTask } from "./tasks.ts";
import type { Term, VerbKnowledge } from "./verbs.ts";

/** How far the classifier believes a message to be about each command. */
export type Beliefs = Map<ShellCommand, number>;

/** A request is a way of asking for a task if it is this similar to it, and this much of it is about the command. */
const CLOSE = 0.75;
const EXPLAINED = 0.7;
/** How much the classifier's log belief in a command counts beside similarity. The floor stops it from vetoing a match. */
const BELIEF = { weight: 0.05, floor: 0.04 };
const IMPLIED_BONUS = 0.03;
const FIT_BONUS = 0.3;
/** Only enough to tell "upper case to lower case" from its opposite. */
const ORDER_PENALTY = 0.02;
/** What is left of the similarity to a task that lacks the request's verb. */
const OTHER_VERB = 0.6;
/** A sense that more commands than this have in their tasks picks out no option. */
const COMMON = 12;

function hasVerb({ senses }: IndexedTask, { action }: Meaning): boolean {
  return !action || LIGHT.has(action) || senses.has(action);
}

/** A task that changes things is no answer to "who owns it?", nor to a request that has none of its verbs. */
function suits({ effect, phrasings, command }: IndexedTask, { isEnquiry, terms, tool }: Meaning): boolean {
  if (effect === "reads") return true;
  const isSaid = ([verb]: Set<string>): boolean => terms.some(({ sense }) => sense === verb);
  return !isEnquiry && (tool === command || terms[0]?.words === command.name || phrasings.some(isSaid));
}

function isInOrder(said: string[], phrasing: string[]): boolean {
  const places = said.map((sense) => phrasing.indexOf(sense)).filter((place) => place >= 0);
  return places.every((place, index) => place >= (places[index - 1] ?? 0));
}

export class Solver {
  private readonly entries: IndexedTask[];
  private readonly frequencies = new Map<string, number>();
  /** The senses in each command's own entry. */
  private readonly vocabularies = new Map<ShellCommand, Set<string>>();
  private readonly knowledge: CommandKnowledge;
  private readonly reader: MeaningReader;

  constructor(knowledge: CommandKnowledge, verbs: VerbKnowledge, reader: MeaningReader) {
    this.knowledge = knowledge;
    this.reader = reader;
    this.entries = knowledge.commands.flatMap((command) => {
      const entries = indexTasks(command, knowledge, verbs);
      const senses = new Set(entries.flatMap((entry) => [...entry.senses]));
      for (const sense of senses) this.frequencies.set(sense, (this.frequencies.get(sense) ?? 0) + 1);
      const described = [command.name, command.does, ...command.options.map(({ does }) => does)];
      this.vocabularies.set(command, new Set([...senses, ...reader.sensesOf(described.join(", "))]));
      return entries;
    });
  }

  /** The task that a request is a way of asking for, if there is one. */
  solve(meaning: Meaning, beliefs: Beliefs): Solution | undefined {
    const { terms, names, tool } = meaning;
    const [best] = this.entries
      .filter((entry) => (tool ? entry.command === tool : this.canDo(entry.command, meaning)) && suits(entry, meaning))
      .map((entry) => ({ entry, ...this.match(meaning, entry) }))
      .filter(({ similarity }) => similarity >= CLOSE)
      .map(({ entry, similarity, implied }) => {
        // Among tasks that all fit the words, the better is the one that has a place for every name.
        const filled = fillExample(entry.task.example, names);
        const fits = names.length > 0 && fitsNames(filled, entry);
        const prior = BELIEF.weight * Math.log((beliefs.get(entry.command) ?? 0) + BELIEF.floor);
        return { entry, filled, score: similarity + prior + IMPLIED_BONUS * implied + (fits ? FIT_BONUS : 0) };
      })
      .sort((one, other) => other.score - one.score);
    if (!best || !terms.length) return undefined;
    // Names alone can make a match, so a lone term must have a place for them.
    const isThin = terms.length === 1 && best.filled.unused.length > 0;
    const isExplained = this.shareExplained(terms, best.entry.command) >= EXPLAINED;
    return isExplained && !isThin ? this.solution(best.entry, meaning, "close") : undefined;
  }

  /** Fits a guess to a request. With no task, only the command is worth naming. */
  assuming(command: ShellCommand, task: CommandTask | undefined, meaning: Meaning): Solution {
    const entry = this.entries.find((own) => own.task === (task ?? command.tasks[0]))!;
    // In a long message, the last preposition before a name may have nothing to do with it.
    const isMisread = entry.effect === "reads" && fillExample(entry.task.example, meaning.names).unused.length > 0;
    const names = isMisread ? meaning.names.map((name) => ({ ...name, marker: "" })) : meaning.names;
    // To show a column is not to remove it, nor to add it to a file.
    const { action = "" } = meaning;
    const changes = action === "delete" || (action === "add" && meaning.names.length > 1);
    const isOpposite = changes && entry.effect === "reads" && !entry.senses.has(action);
    return this.solution(entry, { ...meaning, names }, task && !isOpposite ? "guessed" : "far");
  }

  /** "Remove a user from a group" is all about `groups`, except that `groups` removes nothing. */
  private canDo(command: ShellCommand, { action }: Meaning): boolean {
    return !action || LIGHT.has(action) || this.vocabularies.get(command)!.has(action);
  }

  /** The rarer a sense is among the commands, the more it says. An unknown one says most. */
  private weigh(senses: Iterable<string>): number {
    let total = 0;
    for (const sense of senses) total += Math.log(1 + this.vocabularies.size / (this.frequencies.get(sense) ?? 1));
    return total;
  }

  /** The cosine between a request and the task's nearest phrasing, and how many implied senses that one has. */
  private match(meaning: Meaning, entry: IndexedTask): { similarity: number; implied: number } {
    const { command, phrasings, effect } = entry;
    const said = meaning.terms.filter(({ words }) => words !== command.name).map(({ sense }) => sense);
    const own = meaning.terms.filter(({ words }) => words === command.name).map(({ sense }) => sense);
    const agreement = hasVerb(entry, meaning) ? 1 : OTHER_VERB;
    let best = { similarity: 0, implied: 0 };
    for (const phrasing of phrasings) {
      // However well the rest fits, a task that deletes is never offered unless its verb was said.
      const [verb] = phrasing.has("delete") ? ["delete"] : phrasing;
      if (effect === "deletes" && ![...said, ...own].includes(verb!)) continue;
      const implied = meaning.implied.filter((sense) => phrasing.has(sense));
      const asked = new Set([...said, ...own, ...implied]);
      // The command's own name fits any of its tasks: "grep recursively".
      const offered = new Set([...phrasing, ...own]);
      const shared = this.weigh([...asked].filter((sense) => offered.has(sense)));
      const cosine = shared && shared / Math.sqrt(this.weigh(asked) * this.weigh(offered));
      const similarity = agreement * cosine - (isInOrder(said, [...phrasing]) ? 0 : ORDER_PENALTY);
      if (similarity + IMPLIED_BONUS * implied.length > best.similarity + IMPLIED_BONUS * best.implied) {
        best = { similarity, implied: implied.length };
      }
    }
    return best;
  }

  private shareExplained(terms: Term[], command: ShellCommand): number {
    const senses = terms.map(({ sense }) => sense);
    const vocabulary = this.vocabularies.get(command)!;
    const explained = senses.filter((sense) => vocabulary.has(sense));
    return this.weigh(explained) / this.weigh(senses);
  }

  private solution(entry: IndexedTask, meaning: Meaning, fit: Solution["fit"]): Solution {
    return solutionOf(entry, meaning, fit, this.knowledge, ({ does, flags }, sense) => {
      const words = [does, ...flags.filter((flag) => flag.length > 2)].join(" ");
      return (this.frequencies.get(sense) ?? 0) <= COMMON && this.reader.sensesOf(words).includes(sense);
    });
  }
}

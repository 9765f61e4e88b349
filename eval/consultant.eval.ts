import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { mean, median } from "simple-statistics";
import { loadConsultant } from "../src/consultant/index.ts";
import { readBundledModel } from "../src/node/models.ts";
import { readDescriptions } from "../training/consultant/nl2bash.ts";
import { reportManuals } from "./consultant/manuals.ts";
import { reportQuestions } from "./consultant/questions.ts";
import { corpusPath } from "../training/corpora.ts";

const consultant = await loadConsultant(readBundledModel);
const covered = new Set(consultant.commands.map(({ name }) => name));
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const split = process.env["UTTERLY_SPLIT"] ?? "held-out";
const sets = split === "development" ? [split, `chatty-${split}`, `apart-${split}`] : [split];
// Only the development sets list their wrong answers, so that the other stays unseen.
for (const name of sets) reportQuestions(consultant, name, split === "development");

const answers = readDescriptions()
  .filter((description) => description.split === split && description.utilities.length === 1)
  .map(({ text, utilities }) => ({ utility: utilities[0]!, named: consultant.ask(text).command }));
const inScope = answers.filter(({ utility }) => covered.has(utility));
const utilities = [...new Set(inScope.map(({ utility }) => utility))];
const byUtility = (test: (answer: (typeof answers)[number]) => boolean): string =>
  percent(
    mean(
      utilities.map((name) =>
        mean(inScope.filter(({ utility }) => utility === name).map((answer) => Number(test(answer)))),
      ),
    ),
  );

console.log(`The consultant knows ${covered.size} commands.`);
console.log(`nl2bash, ${split}: ${inScope.length} descriptions of ${utilities.length} utilities, averaged by utility`);
console.log(`  names the corpus's utility  ${byUtility(({ utility, named }) => named === utility)}`);
console.log(`  names another               ${byUtility(({ utility, named }) => !!named && named !== utility)}`);
console.log(`  says that it does not know  ${byUtility(({ named }) => !named)}`);
const outOfScope = answers.filter(({ utility }) => !covered.has(utility));
console.log(
  `  of ${outOfScope.length} about utilities that it lacks, it declines ${outOfScope.filter(({ named }) => !named).length}`,
);

const titles = readFileSync(corpusPath("dialogue", "shell-questions", "queries.txt"), "utf8")
  .trim()
  .split("\n");
const answered = titles.filter((line) => consultant.ask(line.split(" ===> ")[1]!).command).length;
console.log(`shell-questions: names a command for ${answered} of ${titles.length}`);

reportManuals(consultant.commands);

// The time is the child's own CPU time, which other work on the machine does not stretch.
const main = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const timer =
  "data:text/javascript,process.on('exit',()=>console.error(process.cpuUsage().user+process.cpuUsage().system))";
const timeOnce = (): number =>
  Number(spawnSync(process.execPath, ["--import", timer, main, "ask", "How do I copy a folder?"]).stderr) / 1e6;
console.log(`One answer, start-up included: ${median(Array.from({ length: 5 }, timeOnce)).toFixed(2)} CPU-seconds`);

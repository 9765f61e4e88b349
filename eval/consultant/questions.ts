// Scores the consultant on a file of questions with their right answers.
//
// A line is `QUESTION => ANSWER`, and one that begins with `> ` follows up the line above. The answer is one or more of
// these, parted by ` || `: a pattern for the start of a line offered; `says PATTERN`, for the text; or `none`.
import { readFileSync } from "node:fs";
import type { Consultant, ConsultantAnswer } from "../../src/consultant/index.ts";

interface Result {
  question: string;
  isFollowUp: boolean;
  answer: ConsultantAnswer;
  isRight: boolean;
  /** It asks what is meant, and shows a pattern in place of a line. */
  asks: boolean;
}

/** Where it asks what is meant or gives advice, the lines that it offers are those set apart in the text. */
const linesIn = ({ example, text }: ConsultantAnswer): string[] =>
  example ? [example] : (text.match(/(?<=^ {4}).+/gm) ?? []);

function meets(answer: ConsultantAnswer, expected: string): boolean {
  if (expected === "none") return answer.example === null;
  if (expected.startsWith("says ")) return new RegExp(expected.slice("says ".length), "i").test(answer.text);
  return linesIn(answer).some((line) => new RegExp(`^(?:sudo )?(?:${expected})`).test(line));
}

function resultsOf(consultant: Consultant, name: string): Result[] {
  const lines = readFileSync(new URL(`${name}.txt`, import.meta.url), "utf8").split("\n");
  let conversation = consultant.converse();
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const isFollowUp = line.startsWith("> ");
      const [question = "", expected = ""] = line.replace(/^> /, "").split(" => ");
      if (!isFollowUp) conversation = consultant.converse();
      const answer = conversation.ask(question);
      const isRight = expected.split(" || ").some((own) => meets(answer, own));
      const asks =
        answer.type !== "trouble" && !answer.example && linesIn(answer).length > 0 && answer.text.includes("?");
      return { question, isFollowUp, answer, isRight, asks };
    });
}

export function reportQuestions(consultant: Consultant, name: string, listWrong: boolean): void {
  const results = resultsOf(consultant, name);
  const share = (some: Result[]): string => {
    const right = some.filter(({ isRight }) => isRight).length;
    return `${right} of ${some.length} (${((100 * right) / some.length).toFixed(1)}%)`;
  };
  const wrong = results.filter(({ isRight }) => !isRight);
  // A line with no capitals left to replace is one that a user would paste.
  const harmful = wrong.filter(({ answer }) => answer.warnings.length && /^(?!.*[A-Z]{3})./.test(answer.example ?? ""));
  console.log(`Beginners' questions, ${name}: ${share(results)} right`);
  console.log(`  follow-ups alone                      ${share(results.filter(({ isFollowUp }) => isFollowUp))}`);
  const outright = results.map((result) => ({ ...result, isRight: result.isRight && !result.asks }));
  console.log(`  if to ask back is never right         ${share(outright)}`);
  console.log(
    `  wrong, with no line offered           ${wrong.filter(({ answer }) => !linesIn(answer).length).length}`,
  );
  console.log(`  wrong, ready to run and destructive   ${harmful.length}`);
  for (const { question, answer } of listWrong ? wrong : harmful) {
    console.log(`    ${question} => ${answer.example ?? answer.text.slice(0, 110).replaceAll("\n", " ")}`);
  }
}

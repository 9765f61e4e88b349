import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chat, scratch, utterly } from "../command.ts";

const coded = (...acts) => chat(...acts.flatMap((act) => ["*MOT:\there .", `%spa:\t$DJF:${act}`]));
const GROUPS = {
  "early/1.cha": coded("QN", "QN", "ST"),
  "early/2.cha": coded("QN", "ST"),
  "l&te/3.cha": coded("ST", "ST"),
  "l&te/4.cha": coded("ST", "QN", "ST", "ST"),
};
const acts = (cwd, ...args) => utterly(["acts", ...args, "--jobs", "1"], { cwd });
const grouped = (cwd, ...args) => acts(cwd, "early", "l&te", "--codes", "human", "--by", "folder", ...args);

test("CSV has a row for every utterance, in order", () => {
  const { status, stdout } = acts(scratch({ "a.cha": chat("*MOT:\twhat's that ?", "*CHI:\t0 .") }), "a.cha");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^file,line,speaker,text,act,confidence,source,scheme,acts\na\.cha,7,MOT,what's that \?,QN,0\.\d{3},model,inca,QN\na\.cha,8,CHI,0 \.,,,,inca,\n$/,
  );
});

test("the matrix and the graph are written for each group", () => {
  const cwd = scratch(GROUPS);
  expect(grouped(cwd, "--table", "matrix").stdout).toBe(
    "group,from,total,QN,ST\nearly,QN,3,1,2\nearly,ST,2,0,0\nl&te,QN,1,0,1\nl&te,ST,5,1,2\n",
  );
  expect(grouped(cwd, "--table", "graph").stdout).toContain("early,QN,ST,2,0.6667\nearly,QN,QN,1,0.3333\n");
});

test("two groups are compared, in CSV and in a report with their graphs", () => {
  const cwd = scratch(GROUPS);
  // Shares of 2/3 and 1/2 against 0 and 1/4: t = (11/24) / √(1/144 + 1/64).
  expect(grouped(cwd, "--table", "comparison").stdout).toContain(
    "type,QN,,early,l&te,2,2,3,1,0.5833,0.125,,,,,,3.051,",
  );
  grouped(cwd, "-o", "report.html");
  const html = readFileSync(join(cwd, "report.html"), "utf8");
  expect(html).toContain("early compared with l&amp;te");
  expect(html).toContain("<title>QN then ST: 2</title>");
  expect(html).not.toContain("l&te");
});

test.each([
  [["early", "--table", "comparison"], /Say what makes a group/],
  [["early", "--by", "folder", "--table", "comparison"], /needs two groups, and the inputs have these: early/],
  [["early", "call.txt", "--table", "matrix"], /cannot be counted together/],
])("%j is a wrong call", (args, message) => {
  const { status, stderr } = acts(scratch({ ...GROUPS, "call.txt": "A: Hello.\nB: Hi.\n" }), ...args);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

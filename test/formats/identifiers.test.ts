import { describe, expect, test } from "vitest";
import { read, turns } from "./reading.ts";

const TALK = "Examiner: What next?\nChild: The hen sat.\nExaminer: And then?\nChild: It hatched.\n";
const SAID = ["Examiner|What next?", "Child|The hen sat.", "Examiner|And then?", "Child|It hatched."];

describe.each([
  "Patient: 7310254",
  "Client #7310254",
  "Medicaid ID: 7310254A",
  "SSN: 731-02-5400",
  "CHI: 7310254123",
  "Child: Tam Reed, DOB 3/4/2019, MRN 7310254",
  "Ref: SLT/7310254/24",
  "Her record number is 7310254.",
  "7310254",
])("%j is not talk", (identifier) => {
  test("above the turns", async () => {
    expect(turns(await read("a.txt", `${identifier}\n${TALK}`))).toEqual(SAID);
  });

  test("on each page", async () => {
    expect(turns(await read("a.txt", `${identifier}\n\n${TALK}${identifier}\n${TALK}`))).toEqual([...SAID, ...SAID]);
  });

  test("below the turns", async () => {
    expect(turns(await read("a.txt", `${TALK}\n${identifier}\n`))).toEqual(SAID);
  });

  test("above lines with no labels", async () => {
    const { utterances } = await read("a.txt", `${identifier}\nThe hen sat.\nIt hatched.\n`);
    expect(utterances.map(({ text }) => text)).toEqual(["The hen sat.", "It hatched."]);
  });
});

test("a participant's code above the turns is not talk", async () => {
  expect(turns(await read("a.txt", `Child: P07\n${TALK}`))).toEqual(SAID);
});

test("a form's line above SALT's speakers is not talk", async () => {
  expect(turns(await read("a.slt", "Child: 7310254\n$ Child, Examiner\nC The hen sat.\n"))).toEqual(["C|The hen sat."]);
});

test.each([
  `${TALK}Child: 12345\nExaminer: Good.`,
  `Child: 100000\n${TALK}Examiner: Good.`,
  `Child: I counted 73102 ants.\n${TALK}Examiner: Good.`,
])("a number that the child says is talk: %j", async (text) => {
  expect(turns(await read("a.txt", text))).toHaveLength(6);
});

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadParser } from "../../src/node/network.ts";
import { WEIGHT_STEP } from "../../src/segment/model.ts";
import { trainingSentences } from "./corpora.ts";
import { fit } from "./fit.ts";
import { fitSentenceEnds } from "./sentence-ends.ts";

const parser = await loadParser();
const RECIPES = {
  revisions: async () => fit(await trainingSentences(parser, ["training", "development"])),
  "sentence-ends": () => fitSentenceEnds(parser),
};

const wanted = process.argv.slice(2);
for (const [name, learn] of Object.entries(RECIPES)) {
  if (wanted.length && !wanted.includes(name)) continue;
  const steps = (await learn()).map((weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  writeFileSync(
    new URL(`../../models/mazes/${name}.bin`, import.meta.url),
    gzipSync(new Int8Array(steps), { level: 9 }),
  );
  console.log(`Learned ${name}.bin.`);
}

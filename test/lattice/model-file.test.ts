import fc from "fast-check";
import { expect, test } from "vitest";
import { packModel, unpackModel } from "../../src/lattice/model-file.ts";

test.each(["general", "trained"])("a %s model's numbers come back exactly", async (kind) => {
  const content = fc.record({ whole: fc.uint32Array({ max: 2 ** 31 - 1 }), real: fc.float32Array({ noNaN: true }) });
  await fc.assert(
    fc.asyncProperty(content, async ({ whole, real }) => {
      expect(await unpackModel(kind, await packModel(kind, { whole, real }))).toEqual({ whole, real, version: 2 });
    }),
    { seed: 1, numRuns: 20 },
  );
});

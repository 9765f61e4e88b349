import { loadLatticeDecoder, type Decoding } from "../../lattice/decode.ts";
import { furtherScoreNames, type Lattice } from "../../transcript/lattice/lattice.ts";
import { pathCount } from "../../transcript/lattice/paths.ts";
import { LATTICE_LIMITS } from "../../transcript/lattice/limits.ts";
import { latticeModel, readTrainedKnowledge } from "../../lattice/model.ts";
import { readArpa } from "../../lattice/ngrams/arpa.ts";
import { DEFAULT_SEARCH, scoreNames } from "../../lattice/search/search.ts";
import { inlineOnlySmallFunctions } from "../../node/engine-settings.ts";
import { UsageError } from "../../node/faults.ts";
import { bytesOf } from "../../node/inputs.ts";
import { bundledModels } from "../../node/models.ts";
import { readSetting } from "../files.ts";
import { report } from "../terminal.ts";
import { loadBundled } from "./general.ts";
import { readLatticeSetting } from "./inputs.ts";
import type { DecoderOptions } from "./options.ts";

/** Loads what the options name, and gives a decoder that warns of any demand that a lattice cannot meet. */
export async function loadDecoder(
  options: DecoderOptions,
  nbest = 0,
): Promise<(lattice: Lattice) => Promise<Decoding>> {
  inlineOnlySmallFunctions();
  const { model: modelPath, lm: lmPath, boost: boostPath, weight = [], beam } = options;
  const { require, forbid, replaceLm, wholePaths } = options;
  const trained = modelPath ? await readSetting(modelPath, () => readTrainedKnowledge(bytesOf(modelPath))) : undefined;
  const lm = lmPath ? await readLatticeSetting(lmPath, readArpa, LATTICE_LIMITS.modelBytes) : undefined;
  const boost = boostPath ? await readLatticeSetting(boostPath, (text) => text.split(/[\r\n]+/)) : undefined;
  const general = await loadBundled();
  const weights = Object.fromEntries(weight);
  const settings = { trained, lm, phrases: boost, weights };
  const own = latticeModel(general, settings);
  const names = [...scoreNames(own), "boost", ...(trained || lm ? [] : ["transformer"])];
  const furtherScores = Object.keys(weights).filter((name) => !names.includes(name));
  const model = furtherScores.length ? latticeModel(general, { ...settings, furtherScores }) : own;
  const learned = trained?.furtherScores?.filter((name) => model.weights[name]) ?? [];

  /** Only a lattice can tell a further score's name from a slip of the keys. */
  function checkScores(lattice: Lattice): void {
    const given = furtherScoreNames(lattice);
    const unknown = furtherScores.find((name) => !given.includes(name));
    if (unknown !== undefined) {
      const choices = [...new Set([...names, ...given])].join(", ");
      throw new UsageError(
        `There is no weight called ${unknown}, and ${lattice.id} has no such score. Choose from: ${choices}.`,
      );
    }
    const lacking = learned.filter((name) => !given.includes(name));
    if (!lacking.length) return;
    const cause = `The model was trained with scores that this lattice lacks: ${lacking.join(", ")}.`;
    report([{ severity: "warning", file: lattice.id, cause, remedy: "Add them, or train a model without them." }]);
  }

  // A user who asks for a list wants it filled, however poor its last entries are.
  const search =
    nbest > 1
      ? { beam: Math.max(beam, nbest), margin: Infinity, paths: Math.max(nbest, DEFAULT_SEARCH.paths) }
      : { beam };
  let decode: (lattice: Lattice) => Promise<Decoding>;
  try {
    decode = await loadLatticeDecoder(
      model,
      { require, forbid, boost, replaceLm, wholePaths, ...search },
      bundledModels,
    );
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
  let checked = false;
  return async (lattice) => {
    if (!checked && pathCount(lattice) > 1) {
      checked = true;
      checkScores(lattice);
    }
    const decoding = await decode(lattice);
    const { missing, dropped } = decoding;
    const warn = (cause: string, remedy: string): void =>
      report([{ severity: "warning", file: lattice.id, cause, remedy }]);
    if (missing.length) warn("No path has every required word.", `The best path lacks: ${missing.join(", ")}.`);
    if (dropped.length) warn("Every path has a forbidden word.", `These were left out: ${dropped.join(", ")}.`);
    return decoding;
  };
}

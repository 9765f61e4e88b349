import { alignMor, misalignment, morSlots } from "../chat/align.ts";
import { readGra } from "../chat/gra-tier.ts";
import { malformedChunk, morItems, schemeOfMor } from "../chat/mor-tier.ts";
import { REPARSE } from "../chat/read-tiers.ts";
import { TIER_NAMES } from "../chat/vocabulary.ts";
import type { Tier, Utterance } from "../../transcript/model.ts";
import { UD_RELATIONS } from "../../transcript/ud-relations.ts";
import { elementsOf, isSpeech, withoutCaMarks, type MainTierElement } from "./elements.ts";
import { quoted, type Findings, type LineReport } from "./findings.ts";

/** Checks an utterance's dependent tiers, and that those which follow it word by word still do. */
export function checkTiers(utterance: Utterance, findings: Findings): void {
  const tiers = new Map<string, Tier>();
  for (const tier of utterance.tiers.filter(({ name }) => name)) {
    const { name, line } = tier;
    const { error } = findings.at(line);
    if (tiers.has(name)) error(`The utterance has a second %${name}.`, "Join the two.");
    else tiers.set(name, tier);
    if (!TIER_NAMES.has(name) && !/^x[a-z\d]+$/.test(name)) {
      error(`Today's CHAT has no tier ${quoted(`%${name}`)}.`, "Begin the name of a tier of your own with %x.");
    }
  }
  const [mor, gra] = [tiers.get("mor"), tiers.get("gra")];
  if (mor?.text) checkMor(mor.text, utterance, findings.at(mor.line));
  if (gra?.text) checkGra(gra.text, mor?.text, findings.at(gra.line));
  for (const name of ["pho", "mod", "sin"]) {
    const tier = tiers.get(name);
    if (tier?.text) checkCount(tier, utterance, findings.at(tier.line));
  }
}

function checkMor(text: string, { tokens }: Utterance, { error, warn }: LineReport): void {
  const items = morItems(text);
  const malformed = malformedChunk(items);
  if (malformed !== undefined) return error(`${quoted(malformed)} is not a %mor item like noun|dog-Plur.`, REPARSE);

  const slots = morSlots(tokens);
  const aligned = alignMor(slots, items);
  if (!aligned) return error(`%mor ${misalignment(slots, items)}.`, REPARSE);
  const ending = slots.find(({ kind }) => kind === "terminator")?.form;
  const strays = aligned.filter(({ kind, chunk, token }) => kind !== "terminator" && (!chunk || token === undefined));
  if (items.at(-1)!.kind !== "terminator") {
    error("%mor does not end in a terminator.", REPARSE);
  } else if (ending && items.at(-1)!.chunks[0] !== ending) {
    error(`%mor does not end in ${quoted(ending)}, as its line does.`, REPARSE);
  } else if (schemeOfMor(text) === "ud" && strays.some(({ kind }) => kind === "separator")) {
    error("%mor and its line do not have the same commas.", REPARSE);
  } else if (strays.length) {
    warn("%mor treats commas, omitted words or unclear speech as old files do.", REPARSE);
  }
}

function checkGra(text: string, mor: string | undefined, { error, warn }: LineReport): void {
  if (!mor) return error("There is %gra but no %mor.", REPARSE);
  const links = readGra(text, morItems(mor).flatMap(({ chunks }) => chunks).length);
  if ("fault" in links) return error(`%gra ${links.fault}.`, REPARSE);
  const unknown = links.find(({ label }) => !UD_RELATIONS.has(label.toLowerCase().split("-")[0]!));
  if (unknown && schemeOfMor(mor) === "ud") {
    error(`${quoted(unknown.label)} is not a relation of Universal Dependencies.`, REPARSE);
  } else if (!links.some(({ label }) => label.endsWith("ROOT"))) error("%gra has no ROOT.", REPARSE);
  else if (links.filter(({ head }) => !head).length > 1) warn("%gra has more than one root.", REPARSE);
  else if (links.some(({ mended }) => mended)) warn("The root's head is not 0.", REPARSE);
}

/** %pho and %mod have an item for everything said, and %sin for each 0 as well. A bracketed group is one item. */
function checkCount({ name, text }: Tier, utterance: Utterance, { error }: LineReport): void {
  const group = name === "sin" ? /〔[^〔〕]*〕/g : /‹[^‹›]*›/g;
  const elements = elementsOf(utterance.text.replace(group, " group "));
  const hasItem = (element: MainTierElement): boolean =>
    isSpeech(element) || (name === "sin" && withoutCaMarks(element.text) === "0");
  const needed = elements.filter(hasItem).length;
  const items = text.replace(group, " group ").match(/\S+/g) ?? [];
  const found = items.filter((item) => !/^(?:\([\d:.]+\)|[.?!]|\x15.*)$/.test(item)).length;
  // Transcribers differ on whether a pause, an event or an unsaid word takes an item.
  const optional = elements.filter(({ kind }) => kind === "pause" || kind === "word").length - needed;
  if (found < needed || found > needed + optional) {
    error(`%${name} does not have an item for each word or group: ${found} against ${needed}.`, "Correct the tier.");
  }
}

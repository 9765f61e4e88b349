import { SaxesParser } from "saxes";
import { InputError } from "../../transcript/diagnostics.ts";
import type { LayoutChoices } from "../../transcript/layout.ts";
import type { Recording, Transcript } from "../../transcript/model.ts";
import { Decisions } from "../layout/decisions.ts";
import { emptyTranscript } from "../reading.ts";
import { FACTS_NAME, readFacts } from "./facts.ts";
import type { Annotation, AnnotationTier } from "./model.ts";
import { transcriptOfTiers } from "./read.ts";

type Attributes = Record<string, string | undefined>;

interface Element {
  attributes: Attributes;
  text: string;
}

/** The parts of an EAF document that a transcript needs, as the file has them. */
interface Document {
  /** By the elements' name, in their order. */
  elements: Map<string, Element[]>;
  annotations: Map<Element, Element[]>;
}

const KEPT = ["ANNOTATION_DOCUMENT", "MEDIA_DESCRIPTOR", "PROPERTY", "TIME_SLOT", "TIER", "LINGUISTIC_TYPE"];
const REMEDY = "Open it in ELAN, and save it again.";

export function readElan(source: string, name = "transcript", { layout }: { layout?: LayoutChoices } = {}): Transcript {
  const { elements, annotations } = parse(source);
  const all = (element: string): Element[] => elements.get(element)!;
  if (!all("ANNOTATION_DOCUMENT").length)
    throw new InputError("The file is not ELAN's.", "Name its format with --from.");

  const types = new Map(all("LINGUISTIC_TYPE").map(({ attributes }) => [attributes.LINGUISTIC_TYPE_ID, attributes]));
  const timeOf = timeFinder(all("TIME_SLOT"), [...annotations.values()].flat());
  const tiers = all("TIER").map((tier): AnnotationTier => {
    const { TIER_ID = "", PARENT_REF, PARTICIPANT, LANG_REF, LINGUISTIC_TYPE_REF } = tier.attributes;
    return {
      name: TIER_ID,
      parent: PARENT_REF || undefined,
      participant: PARTICIPANT?.trim().replace(/^(?:unknown|none|default)$/i, ""),
      language: LANG_REF === "und" ? undefined : LANG_REF,
      isCoded: !!types.get(LINGUISTIC_TYPE_REF)?.CONTROLLED_VOCABULARY_REF,
      annotations: annotations.get(tier)!.map((own) => ({ text: own.text, time: timeOf(own) })),
    };
  });
  const facts = readFacts(all("PROPERTY").find(({ attributes }) => attributes.NAME === FACTS_NAME)?.text);
  const recording = recordingIn(all("MEDIA_DESCRIPTOR")[0]?.attributes);
  const transcript = transcriptOfTiers(emptyTranscript(name, "elan"), { tiers, facts }, new Decisions(layout));
  return recording ? { ...transcript, recording } : transcript;
}

function parse(source: string): Document {
  const document: Document = { elements: new Map(KEPT.map((name) => [name, []])), annotations: new Map() };
  const parser = new SaxesParser();
  let tier: Element[] = [];
  // The element that text now belongs to.
  let open: Element | undefined;
  const addText = (text: string): void => void (open && (open.text += text));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    const element = { attributes, text: "" };
    document.elements.get(name)?.push(element);
    if (name === "TIER") document.annotations.set(element, (tier = []));
    if (name === "ALIGNABLE_ANNOTATION" || name === "REF_ANNOTATION") tier.push(element);
    open = name === "ANNOTATION_VALUE" ? tier.at(-1) : name === "PROPERTY" ? element : undefined;
  });
  parser.on("closetag", () => (open = undefined));
  try {
    parser.write(source.trimStart()).close();
  } catch (error) {
    const cause = `The ELAN file is damaged: ${(error as Error).message.replace(/^\d+:\d+: /, "")}`;
    throw new InputError(cause, REMEDY, parser.line);
  }
  return document;
}

/** An annotation has two time slots, or else refers to another and has its time. */
function timeFinder(slots: Element[], annotations: Element[]): (annotation: Element) => Annotation["time"] {
  const moments = momentsOf(slots);
  const byId = new Map(annotations.map((own) => [own.attributes.ANNOTATION_ID, own]));
  const known = new Map<Element, Annotation["time"]>();
  return (annotation) => {
    const chain = new Set([annotation]);
    for (const link of chain) {
      const above = link.attributes.ANNOTATION_REF && byId.get(link.attributes.ANNOTATION_REF);
      if (above && !known.has(link)) chain.add(above);
    }
    const top = [...chain].at(-1)!;
    const { TIME_SLOT_REF1 = "", TIME_SLOT_REF2 = "" } = top.attributes;
    const [start, end] = known.get(top) ?? [moments.get(TIME_SLOT_REF1), moments.get(TIME_SLOT_REF2)];
    if (start === undefined || end === undefined) {
      throw new InputError(`The annotation "${annotation.text.slice(0, 40)}" refers to no time in the file.`, REMEDY);
    }
    for (const link of chain) known.set(link, [start, Math.max(start, end)]);
    return known.get(annotation)!;
  };
}

/** Slots are in the order of time. Those that nobody has aligned are spread evenly between their neighbours. */
function momentsOf(slots: Element[]): Map<string | undefined, number> {
  const moments = slots.map(({ attributes: { TIME_VALUE = "" } }) =>
    /^\d{1,12}$/.test(TIME_VALUE) ? +TIME_VALUE : NaN,
  );
  for (let first = 0; first < moments.length; first++) {
    let end = first;
    while (Number.isNaN(moments[end])) end++;
    const before = moments[first - 1] ?? 0;
    const step = end < moments.length ? (moments[end]! - before) / (end - first + 1) : 1;
    for (let at = first; at < end; at++) moments[at] = Math.round(before + step * (at - first + 1));
  }
  return new Map(slots.map(({ attributes }, index) => [attributes.TIME_SLOT_ID, moments[index]!]));
}

function recordingIn({ MEDIA_URL, RELATIVE_MEDIA_URL, MIME_TYPE = "" }: Attributes = {}): Recording | undefined {
  const file = (MEDIA_URL || RELATIVE_MEDIA_URL)?.split(/[\\/]/).at(-1);
  const name = file?.replace(/\.\w+$/, "").replace(/%20|\s/g, " ");
  return name ? { name, kind: MIME_TYPE.startsWith("video") ? "video" : "audio" } : undefined;
}

// How Word shows a run of text, as far as that bears on who said it, or whether anyone did.
import { visitXml, type OfficeElement } from "./archive.ts";

export type Look = Partial<Record<"hidden" | "struck" | "bold" | "italic", boolean>>;

const PROPERTIES = new Map<string, keyof Look>([
  ["vanish", "hidden"],
  ["strike", "struck"],
  ["dstrike", "struck"],
  ["b", "bold"],
  ["i", "italic"],
]);

/** This also ends a chain of styles that are based on each other. */
const DEEPEST_STYLE = 10;

export const isOn = ({ attributes: { val } }: OfficeElement): boolean => !["0", "false", "off"].includes(val ?? "");

/** What one of a run's properties adds to its look. */
export function lookOf(element: OfficeElement): Look {
  const property = PROPERTIES.get(element.name);
  // Word writes `dstrike` as off beside a `strike` that is on.
  return property && (isOn(element) || element.name !== "dstrike") ? { [property]: isOn(element) } : {};
}

/** The look of each style in `styles.xml`, with what it takes from those that it is based on. */
export function stylesIn(xml: string | undefined): Map<string, Look> {
  const looks = new Map<string, Look>();
  const bases = new Map<string, string>();
  const open = (element: OfficeElement): void => {
    const { name, parent, attributes } = element;
    const id = (parent?.name === "rPr" ? parent.parent : parent)?.attributes["styleId"];
    if (id === undefined) return;
    if (name === "basedOn") bases.set(id, attributes["val"] ?? "");
    looks.set(id, { ...looks.get(id), ...(parent!.name === "rPr" && lookOf(element)) });
  };
  if (xml) visitXml(xml, { open });
  const inherited = (id: string, depth: number): Look => ({
    ...(depth > 0 && bases.has(id) && inherited(bases.get(id)!, depth - 1)),
    ...looks.get(id),
  });
  return new Map([...looks.keys()].map((id) => [id, inherited(id, DEEPEST_STYLE)]));
}

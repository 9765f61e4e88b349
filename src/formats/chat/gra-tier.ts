import { findRootless } from "../trees.ts";

/** One entry of %gra. `head` counts from 1, and is 0 for the root. */
export interface GraItem {
  head: number;
  label: string;
  /** The root was written with a head other than 0. */
  mended?: boolean;
}

const isRootLabel = (label: string): boolean => /ROOT$/i.test(label);

/** The tree in a %gra tier, which must have one of the given numbers of entries. Failing that, what is wrong with it. */
export function readGra(text: string, ...sizes: number[]): GraItem[] | { fault: string } {
  const written = graLinks(text);
  if (!written) return { fault: "is not a run of entries like 1|2|DET, numbered from 1" };
  if (!sizes.includes(written.length)) {
    return { fault: `does not have an entry for each chunk: ${written.length} against ${sizes[0]}` };
  }
  const links = withRootAtZero(written);
  if (links.some(({ head }) => head > links.length)) return { fault: "has a head past its last entry" };
  return findRootless(links) < 0 ? links : { fault: "has heads that run in a circle" };
}

/** The entries of a %gra tier as written, or nothing if one is malformed or out of order. */
function graLinks(text: string): GraItem[] | undefined {
  const links: GraItem[] = [];
  for (const entry of text.match(/\S+/g) ?? []) {
    const [, index, head, label] = /^(\d+)\|(\d+)\|([^|]+)$/.exec(entry) ?? [];
    if (!label || Number(index) !== links.length + 1) return undefined;
    links.push({ head: Number(head), label });
  }
  return links;
}

/** Gives the root the head 0. Some tools make it its own head, and one makes the last word its head. */
function withRootAtZero(links: GraItem[]): GraItem[] {
  const rooted = links.map(({ head, label }, index): GraItem =>
    head && (isRootLabel(label) || head === index + 1) ? { head: 0, label, mended: true } : { head, label },
  );
  // That tool may also overwrite the root's label. The terminator still points at it.
  const last = rooted.at(-1);
  const lostRoot = last?.label === "PUNCT" && rooted.every(({ head }) => head) ? rooted[last.head - 1] : undefined;
  if (lostRoot) Object.assign(lostRoot, { head: 0, label: "ROOT", mended: true });
  return rooted;
}

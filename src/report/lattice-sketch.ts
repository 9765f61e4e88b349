import type { Decoding } from "../lattice/decode.ts";
import { tally } from "../statistics/groups.ts";
import type { Arc } from "../transcript/lattice/lattice.ts";
import { markup, type Html } from "../formats/markup.ts";

/** A run of arcs with no branch in it. */
interface Stretch {
  from: number;
  to: number;
  text: string;
  chosen: boolean;
}

/** As much of a lattice as can be read at a glance. Nodes are numbered from 0, and the chosen stretch leaves each first. */
export interface Sketch {
  stretches: Stretch[];
  /** Says what was left out, if anything was. */
  caption: string;
}

const MOST_ARCS = 80;
const PATHS_SHOWN = 8;
const NO_WORD = "∅";

export function sketchOf({ lattice, paths }: Decoding): Sketch {
  const chosen = new Set(paths[0]!.arcs);
  const best = paths.slice(0, PATHS_SHOWN);
  const shown = new Set(lattice.arcs.length <= MOST_ARCS ? lattice.arcs : best.flatMap(({ arcs }) => arcs));
  const arcs = lattice.arcs.filter((arc) => shown.has(arc));
  const entering = tally(arcs.map(({ to }) => to));
  const leaving = tally(arcs.map(({ from }) => from));
  const passesThrough = (node: number): boolean => entering.get(node) === 1 && leaving.get(node) === 1;
  const onward = new Map(arcs.map((arc) => [arc.from, arc]));
  const junctions = [...leaving.keys(), lattice.nodes - 1].filter((node) => !passesThrough(node));
  const numbers = new Map(junctions.map((node, number) => [node, number]));

  function follow(first: Arc): Stretch {
    const run = [first];
    while (passesThrough(run.at(-1)!.to)) run.push(onward.get(run.at(-1)!.to)!);
    const text = run.flatMap(({ word }) => word || []).join(" ") || NO_WORD;
    return { from: numbers.get(first.from)!, to: numbers.get(run.at(-1)!.to)!, text, chosen: chosen.has(first) };
  }

  const stretches = arcs.filter(({ from }) => !passesThrough(from)).map(follow);
  return {
    stretches: stretches.sort((a, b) => a.from - b.from || Number(b.chosen) - Number(a.chosen)),
    caption:
      arcs.length < lattice.arcs.length
        ? `The ${best.length} best paths: ${arcs.length} of ${lattice.arcs.length} arcs.`
        : "",
  };
}

/** A line of candidates for each pair of nodes, with the chosen one in brackets. */
export function sketchLines({ stretches }: Sketch): string[] {
  const rows = new Map<string, string[]>();
  for (const { from, to, text, chosen } of stretches) {
    const span = `${String(from).padStart(3)} → ${String(to).padEnd(3)}`;
    rows.set(span, [...(rows.get(span) ?? []), chosen ? `[${text}]` : text]);
  }
  return [...rows].map(([span, candidates]) => `${span} ${candidates.join(" --- ")}`);
}

const CHARACTER_WIDTH = 7.9;
const BEND = 22;
const LANE_HEIGHT = 28;
const PADDING = 22;

/** Draws the chosen path along the top, and each other stretch in the first lane below that is free. */
export function sketchSvg({ stretches }: Sketch): Html {
  const xs = [PADDING];
  for (const { from, to, text } of stretches) {
    xs[to] = Math.max(xs[to] ?? 0, Math.ceil(xs[from]! + text.length * CHARACTER_WIDTH + 2 * BEND + 8));
  }
  const freeFrom = [Infinity];
  const nodeLanes = new Map(stretches.flatMap(({ to, chosen }) => (chosen ? [[to, 0]] : [])));
  nodeLanes.set(0, 0);
  const y = (lane: number): number => PADDING + lane * LANE_HEIGHT;

  const lanes = stretches.map(({ from, to, chosen }) => {
    if (chosen) return 0;
    const free = freeFrom.findIndex((x, lane) => x <= xs[from]! && lane >= nodeLanes.get(from)!);
    const lane = free < 0 ? freeFrom.length : free;
    freeFrom[lane] = xs[to]!;
    if (!nodeLanes.has(to)) nodeLanes.set(to, lane);
    return lane;
  });
  const drawn = stretches.map(({ from, to, text, chosen }, index) => {
    const [x1, y1, x2, y2, level] = [
      xs[from]!,
      y(nodeLanes.get(from)!),
      xs[to]!,
      y(nodeLanes.get(to)!),
      y(lanes[index]!),
    ];
    const leave = `M${x1} ${y1}C${x1 + BEND / 2} ${y1} ${x1 + BEND / 4} ${level} ${x1 + BEND} ${level}`;
    const arrive = `H${x2 - BEND}C${x2 - BEND / 4} ${level} ${x2 - BEND / 2} ${y2} ${x2} ${y2}`;
    return markup`<g class="${chosen ? "chosen" : "other"}"><path d="${leave}${arrive}"/><text x="${x1 + BEND + 4}" y="${level - 6}">${text}</text></g>`;
  });
  const dots = xs.map((x, node) => markup`<circle cx="${x}" cy="${y(nodeLanes.get(node)!)}" r="3.5"/>`);
  const [width, height] = [xs.at(-1)! + PADDING, y(freeFrom.length - 1) + PADDING / 2];
  return markup`<svg class="lattice" xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" role="img" aria-label="The lattice, with the chosen path along the top">${drawn.toReversed()}${dots}</svg>`;
}

export const SKETCH_STYLE = `
.scrolling { overflow-x: auto; }
svg.lattice { max-width: none; font: 13px ui-monospace, "DejaVu Sans Mono", monospace; }
svg.lattice path { fill: none; stroke: #a9b3bf; stroke-width: 1.2; }
svg.lattice text, svg.lattice circle { fill: var(--muted); }
svg.lattice text { paint-order: stroke; stroke: white; stroke-width: 4px; }
svg.lattice .chosen path { stroke: var(--accent); stroke-width: 3; }
svg.lattice .chosen text { fill: var(--accent); font-weight: bold; }
`;

/** In the order of `Kind` in src/taquin/trace.rs. */
const KINDS = [
  "started",
  "selected",
  "expanded",
  "kept",
  "cutOff",
  "duplicate",
  "replaces",
  "backtracked",
  "solved",
] as const;
const EVENT_LENGTH = 5;

export type Kind = (typeof KINDS)[number];

export interface Node {
  /** Its rank among the generated nodes. The start is 1 in every iteration. */
  number: number;
  parent: Node | undefined;
  tiles: readonly number[];
  /** The tile that slid to make it. */
  tile: number;
  g: number;
  h: number;
  f: number;
  /** The step at which each thing happens to it. */
  at: { made: number; selected?: number; expanded?: number; dropped?: number };
}

export interface Step {
  kind: Kind;
  node: Node;
  /** For a board met again, the earlier node that has it. */
  other: Node | undefined;
  /** The step that began this iteration. */
  since: number;
  iteration: number;
  bound: number;
  /** The least f cut off so far in this iteration. */
  next: number;
  generated: number;
  expanded: number;
}

export type Standing = "open" | "closed" | "dropped";

/** The core's events, indexed. Nothing changes once it is built, so a step looks the same however it is reached. */
export class Recording {
  readonly steps: Step[] = [];
  readonly #nodes: Node[] = [];

  constructor(start: readonly number[], events: Float64Array) {
    const counts = { since: 0, iteration: 0, bound: 0, next: Infinity, generated: 1, expanded: 0 };
    let node: Node | undefined;
    let parent: Node | undefined;
    for (let step = 0; step * EVENT_LENGTH < events.length; step++) {
      const [code = 0, cell = 0, h = 0, f = 0, extra = 0] = events.subarray(step * EVENT_LENGTH);
      const kind = KINDS[code] as Kind;
      const at: Node["at"] = { made: step };
      let other: Node | undefined;
      if (kind === "started") {
        Object.assign(counts, { since: step, iteration: counts.iteration + 1, bound: extra, next: Infinity });
        node = { number: 1, parent: undefined, tiles: start, tile: 0, g: 0, h, f, at };
      } else if (kind === "selected") {
        node = this.#nodes[extra];
        if (node) node.at.selected = step;
      } else if (kind === "expanded") {
        parent = node;
        counts.expanded++;
        if (node) node.at.expanded = step;
      } else if (kind === "backtracked") {
        node = parent;
        parent = parent?.parent;
      } else if (kind !== "solved" && parent) {
        const tile = parent.tiles[cell] ?? 0;
        const tiles = parent.tiles.map((each) => (each === tile ? 0 : each || tile));
        node = { number: ++counts.generated, parent, tiles, tile, g: parent.g + 1, h, f, at };
        if (kind === "cutOff") counts.next = Math.min(counts.next, f);
        else if (kind !== "kept") other = this.#nodes[extra];
        if (kind === "cutOff" || kind === "duplicate") at.dropped = step;
        else if (other) other.at.dropped = step;
      }
      if (!node) break;
      if (node.at === at) this.#nodes.push(node);
      this.steps.push({ kind, node, other, ...counts });
    }
  }

  /** The nodes of the current iteration, oldest first. */
  tree(step: number): Node[] {
    const since = this.steps[step]?.since ?? 0;
    return this.#nodes.filter(({ at }) => since <= at.made && at.made <= step);
  }

  /** A best-first search's open list, in the order that it will be taken. */
  open(step: number): Node[] {
    return this.tree(step)
      .filter((node) => standing(node, step) === "open")
      .sort((a, b) => a.f - b.f || a.h - b.h || a.number - b.number);
  }

  nextIteration(step: number): number | undefined {
    return this.steps.find(({ since }) => since > step)?.since;
  }
}

export function standing({ at }: Node, step: number): Standing {
  const past = (when = Infinity) => when <= step;
  return past(at.selected ?? at.expanded) ? "closed" : past(at.dropped) ? "dropped" : "open";
}

/** From a node up to the start. */
export function ancestry(node: Node): Node[] {
  const line = [];
  for (let each: Node | undefined = node; each; each = each.parent) line.push(each);
  return line;
}

// What the panels that study a heuristic have in common.
import { css, html, svg } from "lit";
import { type Heuristic, TaquinSolve } from "#core";
import { field } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { placeOf } from "./drawing.ts";
import type { Game } from "./game.ts";
import { DEFAULT_GOAL, isCustom } from "./goals.ts";
import { type Grid, rowsOf, sizeOf } from "./grid.ts";

export type LabHost = Host & { heuristic: Heuristic; weight: number; distances: boolean };

const WEIGHTS = [0, 0.5, 1, 1.1, 1.2, 1.5, 2, 3, 5, 10];

/** The usual weights, and the element's if an attribute chose another. */
export function weightChoices({ weight, format }: Host & { weight: number }): [number, string][] {
  return [...new Set([...WEIGHTS, weight])].sort((a, b) => a - b).map((w) => [w, format.count(w)]);
}

/** The choice of the element's weight, as a row of a `.fields` grid. */
export function weightField(host: LabHost) {
  return field(host.t.lab.weight, weightChoices(host), host.weight, (weight) => {
    host.weight = weight;
  });
}

/** If the core refuses the element's weight, the means to choose another. The element already says why. */
export function weightRemedy(host: LabHost) {
  try {
    new TaquinSolve("1 2/3 0", { algorithm: "ida-star", weight: host.weight }).free();
    return undefined;
  } catch {
    return html`<div class="fields">${weightField(host)}</div>`;
  }
}

/** w × h, exactly as the core has it: a weight is a whole number of hundredths. */
export function weighted(h: number, weight: number): number {
  return (Math.round(weight * 100) * h) / 100;
}

/** How w × h is written. */
export function weightedName({ weight, format }: LabHost): string {
  return weight === 1 ? "h" : `${format.count(weight)} × h`;
}

/** A game's goal, unless it is a board of another size than 3x3. */
export function goalOn3x3({ goal, view }: Game): string {
  return isCustom(goal) && sizeOf(view) !== "3x3" ? DEFAULT_GOAL : goal;
}

/** A small picture of a board. */
export function miniature({ t }: Host, grid: Grid) {
  const tiles = grid.tiles.map((tile, cell) => {
    const { x, y } = placeOf(grid, cell);
    return svg`<rect x=${x * 20} y=${y * 20} width="20" height="20" />
      <text x=${x * 20 + 10} y=${y * 20 + 14.5}>${tile || ""}</text>`;
  });
  const box = `-1 -1 ${grid.columns * 20 + 2} ${grid.rows * 20 + 2}`;
  return html`<svg class="miniature" role="img" aria-label=${t.taquin.rows(rowsOf(grid))} viewBox=${box}>
    ${tiles}
  </svg>`;
}

export const labStyles = css`
  .spread > .aside { flex: 0 1 15em; }
  .spread > .plot { flex: 1.4 1 19em; max-width: 30em; }
  .plot.pick svg { cursor: pointer; }
  svg.miniature { flex: none; width: 4.75rem; fill: currentColor; font-size: 13px; text-anchor: middle; }
  .miniature rect { fill: none; stroke: var(--rule); }
  .terms { display: grid; gap: 0.4em; padding-block: 0.4em; border-block: 1px solid var(--ink); }
  .terms dt { color: var(--muted); font-size: 0.875em; }
  .terms div:last-child { padding-top: 0.4em; border-top: 1px solid var(--rule); font-weight: 600; }
  .ticks { flex: 1; }
  .runs { overflow-x: auto; }
  .runs table { width: 100%; border-block: 1px solid var(--ink); border-collapse: collapse; font-size: 0.875em; }
  .runs :is(th, td) { padding: 0.2em 0 0.2em 0.5em; font-weight: 400; text-align: end; }
  .runs td { white-space: nowrap; }
  .runs tr > :first-child { padding-inline-start: 0; text-align: start; }
  .runs thead { border-bottom: 1px solid var(--rule); color: var(--muted); }
  .candidate { display: grid; justify-items: center; padding: 0.4em; font-size: 0.875em; }
  .candidate[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--accent); }
  .answer input { width: 5em; }
  .feedback { padding-inline-start: 0.75em; border-inline-start: 2px solid var(--accent); }
  @media print { button.candidate { display: grid; } }
`;

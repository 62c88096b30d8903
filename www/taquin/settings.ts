import { html } from "lit";
import type { Heuristic } from "#core";
import { SharpCanvas } from "../ui/canvas.ts";
import { checkbox, field, select } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { aspectOf, drawBoard } from "./drawing.ts";
import type { Game } from "./game.ts";
import { type Grid, rowsOf, sizeOf } from "./grid.ts";
import type { Session } from "./session.ts";
import { resized, withGoal } from "./setup.ts";

type SettingsHost = Host & { heuristic: Heuristic; distances: boolean };

const SIDES = [2, 3, 4, 5, 6, 7, 8].map((side) => [side, String(side)] as const);
const WALKS = [5, 10, 20, 40, 80];

/** Size, goal, heuristic and the manner of shuffling. */
export class Settings {
  /** How many random moves a shuffle makes. With none, it is uniform. */
  shuffleMoves: number | undefined;

  readonly #host: SettingsHost;
  readonly #session: Session;
  readonly #start: (game: Game) => void;
  readonly #canvas: SharpCanvas;

  constructor(host: SettingsHost, session: Session, start: (game: Game) => void) {
    this.#host = host;
    this.#session = session;
    this.#start = start;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(this.#goal),
      (surface) => drawBoard(surface, { ...this.#goal, goalTiles: this.#goal.tiles }),
    );
  }

  get #goal(): Grid {
    const { columns, rows, goalTiles } = this.#session.game.view;
    return { columns, rows, tiles: goalTiles };
  }

  get title(): string {
    return this.#host.t.taquin.settings.title;
  }

  render() {
    const host = this.#host;
    const { settings: t, goals } = host.t.taquin;
    const { game } = this.#session;
    const side = (name: "columns" | "rows") =>
      select(t[name], SIDES, game.view[name], (length) =>
        this.#start(resized(game, sizeOf({ ...game.view, [name]: length }))),
      );
    const walks = WALKS.map((moves) => [moves, t.walk(moves)] as const);
    return html`<div class="spread">
      <div class="fields">
        <span aria-hidden="true">${t.size}</span>
        <span class="row">${side("columns")} × ${side("rows")}</span>
        ${field(t.goal, including(goals, game.goal, t.customGoal), game.goal, (goal) =>
          this.#start(withGoal(game, goal)),
        )}
        ${field(t.depth, [[0, t.uniform], ...walks], this.shuffleMoves ?? 0, (moves) => {
          this.shuffleMoves = moves || undefined;
        })}
        ${heuristicField(host)}
        ${checkbox(t.distances, host.distances, (shown) => {
          host.distances = shown;
        })}
      </div>
      <div class="field goal">
        <p class="note" aria-hidden="true">${t.goal}</p>
        <canvas ${this.#canvas.ref()} role="img" aria-label=${t.goalPicture(rowsOf(this.#goal))}></canvas>
      </div>
    </div>`;
  }
}

/** The choice of the element's heuristic, as a row of a `.fields` grid. */
export function heuristicField(host: Host & { heuristic: Heuristic }) {
  const { settings, heuristics } = host.t.taquin;
  return field(settings.heuristic, including(heuristics, host.heuristic), host.heuristic, (heuristic) => {
    host.heuristic = heuristic;
  });
}

/** The named choices, and the current one too if an attribute or the editor chose another. */
export function including<T extends string>(
  names: Record<string, string>,
  current: T,
  name: string = current,
) {
  return Object.entries({ ...names, [current]: names[current] ?? name }) as [T, string][];
}

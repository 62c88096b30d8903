import { html } from "lit";
import { taquinTiles } from "#core";
import { SharpCanvas } from "../ui/canvas.ts";
import { button, draftField } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import { aspectOf, cellAt, drawBoard } from "./drawing.ts";
import { Game } from "./game.ts";
import { goalOffers } from "./goals.ts";
import { type Grid, textOf } from "./grid.ts";
import type { Session } from "./session.ts";
import { withGoal } from "./setup.ts";

/** Types, pastes or arranges a board. The game is untouched until the core accepts the draft. */
export class Editor {
  readonly #host: Host;
  readonly #session: Session;
  readonly #start: (game: Game) => void;
  readonly #canvas: SharpCanvas;
  /** The user's text, and the last reading of it that made sense. With none, the editor follows the game. */
  #draft: { text: string; grid: Grid } | undefined;
  #picked: number | undefined;
  #problem: Problem | undefined;

  constructor(host: Host, session: Session, start: (game: Game) => void) {
    this.#host = host;
    this.#session = session;
    this.#start = start;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(this.#grid),
      (surface) => {
        const { columns, rows, tiles } = this.#grid;
        drawBoard(surface, { columns, rows, tiles, marked: this.#picked });
      },
    );
  }

  get #grid(): Grid {
    return this.#draft?.grid ?? this.#session.game.view;
  }

  get #text(): string {
    return this.#draft?.text ?? textOf(this.#grid);
  }

  get title(): string {
    return this.#host.t.taquin.editor.title;
  }

  render() {
    const { t } = this.#host;
    const { editor } = t.taquin;
    const offers = goalOffers(t, this.#problem, (goal) => this.#load(goal));
    const asGoal = () => this.#apply((game) => withGoal(game, taquinTiles(this.#text).board));
    return html`<div class="stack">
      <div class="spread">
        ${draftField(editor.text, this.#text, (text) => this.#type(text), {
          rows: 7,
          invalid: Boolean(this.#problem),
          focus: () => this.#session.playback.pause(),
        })}
        <div class="field draft" aria-hidden="true">
          <p class="note">${editor.arrange}</p>
          <canvas ${this.#canvas.ref()} @click=${(event: MouseEvent) => this.#pick(event)}></canvas>
        </div>
      </div>
      ${problemView(t, this.#problem, offers)}
      <div class="row">
        ${button(editor.load, () => this.#load(this.#session.game.goal))} ${button(editor.asGoal, asGoal)}
      </div>
    </div>`;
  }

  #type(text: string): void {
    let grid = this.#grid;
    try {
      grid = taquinTiles(text);
    } catch {
      // Half-typed text is no error. Loading it will say what is wrong.
    }
    this.#revise({ text, grid });
  }

  #pick(event: MouseEvent): void {
    const grid = this.#grid;
    const [first, second] = [this.#picked, cellAt(grid, this.#canvas.locate(event))];
    if (first === undefined || second === undefined || first === second) {
      this.#picked = first === undefined ? second : undefined;
      this.#host.requestUpdate();
      return;
    }
    const source = (cell: number) => (cell === first ? second : cell === second ? first : cell);
    const swapped = { ...grid, tiles: grid.tiles.map((tile, cell) => grid.tiles[source(cell)] ?? tile) };
    this.#revise({ text: textOf(swapped), grid: swapped });
  }

  #load(goal: string): void {
    this.#apply((game) => new Game(this.#text, goal, game.heuristic));
  }

  #apply(change: (game: Game) => Game): void {
    try {
      this.#start(change(this.#session.game));
      this.#revise(undefined);
    } catch (error) {
      this.#problem = toProblem(error);
      this.#host.requestUpdate();
    }
  }

  #revise(draft: { text: string; grid: Grid } | undefined): void {
    this.#draft = draft;
    this.#picked = undefined;
    this.#problem = undefined;
    this.#host.requestUpdate();
  }
}

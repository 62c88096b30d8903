import { html } from "lit";
import { taquinTiles } from "#core";
import { button, draftField } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import { Game } from "./game.ts";
import { goalOffers } from "./goals.ts";
import { type Grid, textOf } from "./grid.ts";
import type { Session } from "./session.ts";
import { withGoal } from "./setup.ts";
import { Swapper } from "./swapper.ts";

/** Types, pastes or arranges a board. The game is untouched until the core accepts the draft. */
export class Editor {
  readonly #host: Host;
  readonly #session: Session;
  readonly #start: (game: Game) => void;
  readonly #swapper: Swapper;
  /** The user's text, and the last reading of it that made sense. With none, the editor follows the game. */
  #draft: { text: string; grid: Grid } | undefined;
  #problem: Problem | undefined;

  constructor(host: Host, session: Session, start: (game: Game) => void) {
    this.#host = host;
    this.#session = session;
    this.#start = start;
    this.#swapper = new Swapper(
      host,
      () => this.#grid,
      (grid) => this.#revise({ text: textOf(grid), grid }),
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
        ${this.#swapper.render()}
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
    this.#swapper.drop();
    this.#problem = undefined;
    this.#host.requestUpdate();
  }
}

import { html, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Heuristic } from "#core";
import { chartStyles } from "../ui/chart.ts";
import { MinorantElement } from "../ui/element.ts";
import { emitter } from "../ui/events.ts";
import type { Panel } from "../ui/panels.ts";
import { styles as shared } from "../ui/styles.ts";
import { Admissibility } from "./admissibility/panel.ts";
import { Board } from "./board.ts";
import { Compare } from "./compare/panel.ts";
import { Editor } from "./editor.ts";
import { Exercise } from "./exercise/panel.ts";
import { Game } from "./game.ts";
import { DEFAULT_GOAL, goalBoard, goalOffers } from "./goals.ts";
import { rowsOf, sizeOf } from "./grid.ts";
import { labStyles } from "./lab.ts";
import { actions, costs, outcome } from "./panel.ts";
import { Profile } from "./profile/panel.ts";
import { Reason } from "./reason/panel.ts";
import { searchStyles } from "./search/styles.ts";
import { SearchView } from "./search/view.ts";
import type { SearchAlgorithm } from "./search/workings.ts";
import { Session } from "./session.ts";
import { Settings } from "./settings.ts";
import { resized, shuffled } from "./setup.ts";
import { styles } from "./styles.ts";

const DEFAULT_SIZE = "4x4";

const MAIN_PANELS = ["board", "controls", "costs"];
/** The panels that are a click away, in order. `play` starts a game that the user asked for. */
const PANELS = {
  options: Settings,
  editor: Editor,
  reason: Reason,
  search: SearchView,
  admissibility: Admissibility,
  profile: Profile,
  compare: Compare,
  exercise: Exercise,
} satisfies Record<string, new (host: TaquinElement, session: Session, play: (game: Game) => void) => Panel>;

type Panels = { [Name in keyof typeof PANELS]: InstanceType<(typeof PANELS)[Name]> };

/**
 * A sliding puzzle to play, shuffle and solve.
 *
 * @main board - The board.
 * @main controls - Shuffle, Solve, Stop, the history, Hint and the outcome.
 * @main costs - g, h and f.
 * @panel options - The size, the goal, the heuristic and the manner of shuffling.
 * @panel editor - The board editor.
 * @panel reason - The terms of h.
 * @panel search - A textbook search, step by step.
 * @panel admissibility - h against the true distance, over every 3x3 board.
 * @panel profile - g, h and f along a solution.
 * @panel compare - Several searches on one board.
 * @panel exercise - Questions to answer by hand.
 * @events TaquinEvents
 */
export class TaquinElement extends MinorantElement {
  static override styles = [shared, styles, chartStyles, searchStyles, labStyles];

  /** A board such as `1 2 3/4 5 6/7 0 8`, or any form that the editor takes; without it, the goal. Reads back as the current board. */
  @property({ reflect: true }) board: string | null = null;
  /** Columns x rows, from `2x2` to `8x8`; without it, `4x4`. Setting it without `board` gives the solved board of that size. */
  @property({ reflect: true }) size: string | null = null;
  /** `blank-last`, `blank-first`, `snail`, or any board. */
  @property({ reflect: true, useDefault: true }) goal: string = DEFAULT_GOAL;
  /** The h of the board and the panels: `none`, `misplaced`, `manhattan`, `linear-conflict` or `pattern-database`. Solve ignores it. */
  @property({ reflect: true, useDefault: true }) heuristic: Heuristic = "manhattan";
  /** Writes each tile's Manhattan distance on it. */
  @property({ reflect: true, type: Boolean }) distances = false;
  /** The search view's algorithm: `ida-star`, `a-star`, `breadth-first` or `greedy`. Solve ignores it. */
  @property({ reflect: true, useDefault: true }) algorithm: SearchAlgorithm = "ida-star";
  /** The w of f = g + w × h in IDA* and A*, from 0 to 10 in steps of 0.01. Above 1, no solution is proved shortest. */
  @property({ reflect: true, useDefault: true, type: Number }) weight = 1;
  /** The search view's step, from 0. Any other value shows an error, and the nearest step. Reads back as the step shown. */
  @property({ reflect: true, useDefault: true, type: Number }) step = 0;
  /** The exercise panel's kind: `estimate` (without it too), `a-star`, `ida-star` or `solve`. */
  @property({ reflect: true }) exercise: string | null = null;
  /** The whole number that picks the exercise, 1 by default. */
  @property({ reflect: true, type: Number }) seed: number | null = null;

  /** Absent until the properties first describe a game. */
  #parts: { session: Session; board: Board; panels: Panels } | undefined;
  /** The last board refused, kept so that it can be offered with another goal. */
  #refused: string | null = null;
  /** The board last written to `board`, to tell the page's changes from the player's. */
  #mirrored: string | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // A size set on its own replaces the board, even while the core is still loading.
    if (!this.#parts && this.hasUpdated && changed.has("size") && !changed.has("board")) this.board = null;
    if (!this.ready) return;
    try {
      this.#readProperties();
    } catch (error) {
      this.#refused = this.board;
      this.fail(error);
    }
    this.#writeProperties();
  }

  protected override renderFigure(): unknown {
    if (!this.#parts) return undefined;
    const { session, board, panels } = this.#parts;
    const { columns, rows } = session.game.view;
    const shuffle = () => this.#play(shuffled(session.game, panels.options.shuffleMoves));
    const { layout } = this;
    const picture = html`<div class="picture" data-shape=${Math.ceil((4 * columns) / rows)}>${board.render()}</div>`;
    const side = html`<div class="stack">
      ${layout.shows("controls") ? actions(this, session, shuffle) : nothing}
      ${layout.shows("costs") ? costs(this, session) : nothing}
      ${layout.shows("controls") ? outcome(this, session) : nothing}
    </div>`;
    const figure = html`<div class="spread figure">
      ${layout.shows("board") ? picture : nothing} ${layout.shows("controls", "costs") ? side : nothing}
    </div>`;
    return html`${layout.shows(...MAIN_PANELS) ? figure : nothing} ${layout.render(panels)}`;
  }

  protected override get panelNames(): string[] {
    return [...MAIN_PANELS, ...Object.keys(PANELS)];
  }

  protected override renderRemedies() {
    return goalOffers(this.t, this.problem, (goal) => {
      this.board = this.#refused;
      this.goal = goal;
      this.dismiss();
    });
  }

  #readProperties(): void {
    const { board, size, heuristic } = this;
    const goal = this.goal || DEFAULT_GOAL;
    const game = this.#parts?.session.game;
    const solved = () => goalBoard(goal, size || DEFAULT_SIZE);
    if (!game || board !== this.#mirrored) {
      this.#load(new Game(board || solved(), goal, heuristic));
    } else if (size !== sizeOf(game.view)) {
      this.#load(
        goal === game.goal ? resized(game, size || DEFAULT_SIZE) : new Game(solved(), goal, heuristic),
      );
    } else if (goal !== game.goal) {
      this.#load(new Game(game.view.solved ? solved() : game.view.board, goal, heuristic));
    }
    const current = this.#parts?.session.game;
    if (current && heuristic !== current.heuristic) {
      current.heuristic = heuristic;
      this.problem = undefined;
    }
  }

  #writeProperties(): void {
    const game = this.#parts?.session.game;
    if (!game) return;
    this.#mirrored = game.view.board;
    this.board = game.view.board;
    this.size = sizeOf(game.view);
    this.goal = game.goal;
    this.heuristic = game.heuristic;
  }

  /** Starts a game that the user asked for. */
  #play(game: Game): void {
    this.#load(game);
    this.#writeProperties();
    this.announce(this.t.taquin.rows(rowsOf(game.view)));
  }

  #load(game: Game): void {
    this.problem = undefined;
    if (this.#parts) {
      this.#parts.session.load(game);
      return;
    }
    const session = new Session(this, game, emitter(this));
    const play = (next: Game) => this.#play(next);
    const board = new Board(this, session);
    const panels = Object.entries(PANELS).map(([name, Panel]) => [name, new Panel(this, session, play)]);
    this.#parts = { session, board, panels: Object.fromEntries(panels) };
  }
}

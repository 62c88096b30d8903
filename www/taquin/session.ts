import { taquinRun } from "#core";
import type { Host } from "../ui/element.ts";
import type { Emit, Player, TaquinEvents } from "../ui/events.ts";
import { Playback } from "../ui/playback.ts";
import type { Game } from "./game.ts";
import { type Purpose, Solver } from "./solver.ts";
import { type Status, statusText } from "./status.ts";

const IDLE: Status = { kind: "idle" };

/** Everything a user can do with a game: play it, ask about it, and watch the answer. */
export class Session {
  readonly solver: Solver;
  readonly playback: Playback;
  status = IDLE;

  readonly #host: Host;
  readonly #emit: Emit<TaquinEvents> | undefined;
  #game: Game;

  /** Only the element's own game has `emit`: an exercise fires no events. */
  constructor(host: Host, game: Game, emit?: Emit<TaquinEvents>) {
    this.#host = host;
    this.#emit = emit;
    this.#game = game;
    this.solver = new Solver(host);
    this.solver.reset(game.goal);
    const solution = () => (this.status.kind === "solution" ? this.status : { from: 0, length: 0 });
    const g = () => this.#game.g;
    this.playback = new Playback(host, {
      get length() {
        return solution().length;
      },
      get position() {
        return g() - solution().from;
      },
      seek: (position) =>
        this.#seek(solution().from + position, { silent: this.playback.playing, by: "computer" }),
    });
  }

  get game(): Game {
    return this.#game;
  }

  get busy(): boolean {
    return this.solver.job.running || this.playback.playing;
  }

  load(game: Game): void {
    this.#interrupt();
    this.solver.reset(game.goal);
    this.#game = game;
  }

  /** Slides the run of tiles from the blank up to `cell`, if the core finds one. */
  slide(cell: number): void {
    const game = this.#game;
    if (!game.view.slidable.includes(cell)) return;
    const run = taquinRun(game.view.board, cell);
    this.#interrupt();
    game.plan(run, { asRun: true });
    this.#seek(game.g + run.length, { by: "reader" });
    if (game.view.solved) this.#review();
  }

  undo(): void {
    this.#travel(this.#game.previous);
  }

  redo(): void {
    this.#travel(this.#game.next);
  }

  reset(): void {
    this.#interrupt();
    this.#seek(0);
  }

  solve(purpose: "solve" | "quick"): void {
    const game = this.#game;
    const { board } = game.view;
    this.#search(board, purpose, (moves, optimal) => {
      game.plan(moves);
      this.#tell({ kind: "solution", board, from: game.g, length: moves.length, optimal });
      this.playback.play();
    });
  }

  hint(): void {
    const { board } = this.#game.view;
    const show = (moves: readonly number[]) => {
      const [cell] = moves;
      this.#tell(cell === undefined ? IDLE : { kind: "hint", cell, distance: moves.length });
    };
    const known = this.solver.shortest(board);
    this.#interrupt();
    if (known) show(known);
    else this.#search(board, "hint", show);
  }

  stop(): void {
    const searching = this.solver.job.running;
    this.playback.pause();
    this.solver.job.stop();
    if (!searching) return;
    this.#tell(this.status);
    this.#finished();
  }

  /** Nobody asked for a review, so its end is no event. */
  #finished(): void {
    if (this.status.kind === "search" && this.status.purpose === "review") return;
    const { status = "stopped", length = null, lowerBound = 0, generated = 0 } = this.solver.job.report ?? {};
    this.#emit?.("search-finished", { status, length, lowerBound, generated });
  }

  #review(): void {
    const { start } = this.#game;
    const tell = () => this.#tell({ kind: "search", purpose: "review" });
    if (this.solver.shortest(start)) tell();
    else this.#search(start, "review", tell);
  }

  #search(board: string, purpose: Purpose, found: (moves: number[], optimal: boolean) => void): void {
    this.#interrupt();
    this.solver.search(board, purpose, ({ status, moves }) => {
      this.#finished();
      if (status === "stopped") this.#tell(this.status);
      else found(moves, status === "optimal");
    });
    this.#tell({ kind: "search", purpose });
  }

  /** Undo and redo keep a solution on show for as long as they stay within it. */
  #travel(g: number | undefined): void {
    if (g === undefined) return;
    if (this.status.kind === "solution" && g >= this.status.from) this.playback.pause();
    else this.#interrupt();
    this.#seek(g);
  }

  /** With `by`, the moves on the way forward are played, and not merely revisited. */
  #seek(g: number, { silent = false, by }: { silent?: boolean; by?: Player } = {}): void {
    const before = this.#game.view.tiles;
    if (by) this.#advance(g, by);
    this.#game.seek(g);
    const { tiles, h } = this.#game.view;
    const moved = tiles.filter((tile, cell) => tile !== 0 && tile !== before[cell]);
    if (!silent && moved.length > 0) this.#host.announce(this.#host.t.taquin.moved(moved, g, h));
    this.#host.requestUpdate();
  }

  #advance(g: number, by: Player): void {
    const game = this.#game;
    for (let moves = game.g + 1; moves <= g; moves++) {
      game.seek(moves);
      const { blank, board, solved } = game.view;
      this.#emit?.("move", { move: blank, board, by });
      if (solved && moves === g) this.#emit?.("solved", { moves, by });
    }
  }

  /** Drops whatever was being sought or shown: it was about a board that is about to change. */
  #interrupt(): void {
    this.solver.job.clear();
    this.playback.pause();
    this.status = IDLE;
    this.#host.dismiss();
  }

  #tell(status: Status): void {
    this.status = status;
    this.#host.announce(statusText(this.#host.t, this).join(" "));
  }
}

import { type Heuristic, type TaquinView, taquinPlay, taquinView } from "#core";

interface Step {
  board: string;
  /** In the middle of a run slid by one click, where undo and redo do not stop. */
  midRun: boolean;
}

/** A line of play from one starting board, and how far along it we are. */
export class Game {
  readonly goal: string;
  readonly start: string;
  view: TaquinView;
  /** Moves made since the start. */
  g = 0;

  #heuristic: Heuristic;
  #line: Step[];

  /** Throws if the board is malformed or cannot reach the goal. */
  constructor(board: string, goal: string, heuristic: Heuristic) {
    this.view = taquinView(board, { goal, heuristic });
    this.goal = goal;
    this.start = this.view.board;
    this.#heuristic = heuristic;
    this.#line = [{ board: this.start, midRun: false }];
  }

  get heuristic(): Heuristic {
    return this.#heuristic;
  }

  set heuristic(heuristic: Heuristic) {
    this.view = taquinView(this.view.board, { goal: this.goal, heuristic });
    this.#heuristic = heuristic;
  }

  /** Where undo leads, if anywhere. */
  get previous(): number | undefined {
    return this.#restingPoint(-1);
  }

  /** Where redo leads, if anywhere. */
  get next(): number | undefined {
    return this.#restingPoint(1);
  }

  /** Makes `moves` the rest of the line, without playing them yet. */
  plan(moves: readonly number[], { asRun = false } = {}): void {
    let board = this.view.board;
    const steps = moves.map((cell, i) => {
      board = taquinPlay(board, cell);
      return { board, midRun: asRun && i < moves.length - 1 };
    });
    this.#line = this.#line.slice(0, this.g + 1).concat(steps);
  }

  seek(g: number): void {
    const step = this.#line[g];
    if (!step) return;
    this.view = taquinView(step.board, { goal: this.goal, heuristic: this.#heuristic });
    this.g = g;
  }

  #restingPoint(direction: number): number | undefined {
    let g = this.g + direction;
    while (this.#line[g]?.midRun) g += direction;
    return this.#line[g] ? g : undefined;
  }
}

import { prefersReducedMotion } from "../../ui/surroundings.ts";
import type { Snapshot } from "../model/game.ts";

const MOVE_MS = 260;
/** A long way is cut short, and then hurried. */
const MOST_MOVES = 8;
const TOTAL_MS = 900;

/** A moment between two positions. At rest they are the same one. */
export interface Frame<Shown = Snapshot> {
  from: Shown;
  to: Shown;
  /** From 0 to 1. */
  progress: number;
}

/** Carries the board from one line of play to another: back to where they part, then move by move. */
export class Motion {
  #line: readonly Snapshot[] = [];
  #ahead: Snapshot[] = [];
  #began = 0;

  /** What to draw now on the way to the end of `line`; nothing once there. A first move of `seen` is not replayed. */
  frame(line: readonly Snapshot[], seen?: string | null): Frame | undefined {
    const now = performance.now();
    const shown = this.#line.at(-1);
    if (shown && shown.position !== line.at(-1)?.position) {
      const parting = line.findIndex((scene, i) => scene.position !== this.#line[i]?.position);
      const way = line.slice(parting).slice(-MOST_MOVES);
      this.#ahead = parting === 0 || prefersReducedMotion() ? [] : [shown, ...way];
      if (seen && way[0]?.move === seen) this.#ahead.shift();
      this.#began = now;
    }
    this.#line = line;
    const time = (now - this.#began) / Math.min(MOVE_MS, TOTAL_MS / this.#ahead.length);
    const [from, to] = this.#ahead.slice(Math.floor(time));
    return from && to && { from, to, progress: time % 1 };
  }
}

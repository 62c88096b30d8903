import { taquinShuffle } from "#core";
import { randomSeed } from "../engine/index.ts";
import { Game } from "./game.ts";
import { DEFAULT_GOAL, goalBoard, isCustom } from "./goals.ts";
import { sizeOf } from "./grid.ts";

// Each function gives the game that follows from one change, or throws and changes nothing.

/** A custom goal has only one size, so it gives way to the default. */
export function resized({ goal, heuristic }: Game, size: string): Game {
  const kept = isCustom(goal) ? DEFAULT_GOAL : goal;
  return new Game(goalBoard(kept, size), kept, heuristic);
}

/** Keeps the board if it can reach the new goal, and otherwise starts at that goal. */
export function withGoal({ view, heuristic }: Game, goal: string): Game {
  const solved = goalBoard(goal, sizeOf(view));
  try {
    return new Game(view.solved ? solved : view.board, goal, heuristic);
  } catch {
    return new Game(solved, goal, heuristic);
  }
}

/** Without `moves`, uniform over the solvable boards. */
export function shuffled({ view, goal, heuristic }: Game, moves: number | undefined): Game {
  const draw = () => taquinShuffle({ size: sizeOf(view), goal, moves, seed: randomSeed() });
  let board = draw();
  // On the smallest boards chance often gives the goal or the same board, which looks like a fault.
  for (let tries = 0; tries < 20 && (board === view.goal || board === view.board); tries++) board = draw();
  return new Game(board, goal, heuristic);
}

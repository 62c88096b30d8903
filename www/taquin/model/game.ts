// The Taquin's state, and the steps that a reader takes in its game.
import {
  type MoveNotation,
  type TaquinView,
  taquinGoal,
  taquinPlay,
  taquinProblem,
  taquinRun,
  taquinShuffle,
  taquinTiles,
  taquinView,
} from "#core";
import { refusal } from "../../engine/errors.ts";
import type { Notation } from "../../model/editor.ts";
import { begin, play, positionOf } from "../../model/line.ts";
import type { Change, Rules, State } from "../../model/state.ts";
import type { PathState } from "../../paths/model/state.ts";
import { sizeOf, textOf } from "../grid.ts";
import { type Choice, guideOf } from "./heuristic.ts";

export const DEFAULT_GOAL = "blank-last";
export const STANDARD_GOALS = [DEFAULT_GOAL, "blank-first", "snail"] as const;
export const EXERCISES = ["estimate", "a-star", "ida-star", "solve"] as const;

export interface TaquinState extends PathState {
  goal: string;
  heuristic: Choice;
  distances: boolean;
  shuffle: number | null;
  distance: number | null;
  /** From which ply the game's moves are the computer's solution. Whether it is shortest is never taken on trust. */
  solution: { from: number; quick: boolean } | null;
  moveOrder: string;
  reverse: boolean;
  notation: MoveNotation | null;
  /** A solution that the reader has written, and how much of it is played. */
  attempt: string;
  attemptStep: number | null;
  compare: readonly string[];
  compareNodes: number;
  exercise: (typeof EXERCISES)[number] | null;
  /** A file of values of h, in UTF-8, which the lab judges in place of a program. */
  file: { name: string; bytes: ArrayBuffer; press: number } | null;
}

type Step = Change<TaquinState>;

export const rules: Rules = { play: (board, cell) => taquinPlay(board, Number(cell)) };

export const notation: Notation = {
  read: (text) => taquinProblem(text)[0] as string,
  write: (board) => textOf(taquinTiles(board)),
};

export const boardOf = (state: State) => positionOf(rules, state);

/** Its h is a built-in one, even where the reader's own is in force. */
export function viewOf(state: TaquinState): TaquinView {
  return taquinView(boardOf(state), { goal: state.goal, heuristic: guideOf(state).heuristic });
}

/** A goal is a name, or else a board, which has a size of its own. */
export const isCustom = (goal: string) => /\d/.test(goal);

/** The solved board, at `size` unless the goal has its own. */
export function goalBoard(goal: string, size: string): string {
  return taquinGoal(isCustom(goal) ? sizeOf(taquinTiles(goal)) : size, goal);
}

const sizeIn = ({ start }: State) => sizeOf(taquinTiles(start));

/** The goal, unless it is a board of another size than 3x3. */
export function goalOn3x3(state: TaquinState): string {
  return isCustom(state.goal) && sizeIn(state) !== "3x3" ? DEFAULT_GOAL : state.goal;
}

/** Throws if the board is malformed or cannot reach the goal. */
export function load(board: string, goal: string): Step {
  const name = isCustom(goal) ? goal : goal.trim().toLowerCase();
  return { ...begin(taquinView(board, { goal }).board.text), goal: name, solution: null };
}

/** With the goal that the board's text gives, if it gives one. */
export function loadText({ goal: current }: TaquinState, board: string, text: string): Step {
  const [, goal] = text.trim() ? taquinProblem(text) : [];
  const size = sizeOf(taquinTiles(board));
  return load(
    board,
    goal ? (STANDARD_GOALS.find((name) => goalBoard(name, size) === goal) ?? goal) : current,
  );
}

export const conventionsOf = ({ moveOrder, ties, reverse, duplicates, goalTest }: TaquinState) => ({
  ...{ moveOrder, ties, reverse, duplicates, goalTest },
});

export function startAtGoal(goal: string, size: string): Step {
  return load(goalBoard(goal, size), goal);
}

/** A custom goal has only one size, so it gives way to the default. */
export function resize({ goal }: TaquinState, size: string): Step {
  return startAtGoal(isCustom(goal) ? DEFAULT_GOAL : goal, size);
}

/** The reader's board under another goal. Throws if it cannot reach it. A game that never left its goal starts at the new one. */
export function chooseGoal(state: TaquinState, goal: string): Step {
  const solved = goalBoard(state.goal, sizeIn(state));
  const own = [state.start, boardOf(state)].find((board) => board !== solved);
  const start = startAtGoal(goal, sizeIn(state));
  try {
    return own ? load(own, goal) : start;
  } catch {
    // The goal has been read, so it is the board that does not suit it.
    const message =
      "Your board cannot reach that goal, so both the board and its goal are kept as they were.";
    throw refusal(message, { reason: "unreachable-goal", goal });
  }
}

export function shuffle(state: TaquinState, seed: number): Step {
  const { goal } = state;
  const size = sizeIn(state);
  const depth = state.distance ? { distance: state.distance } : { moves: state.shuffle ?? undefined };
  const draw = (tries: number) => taquinShuffle({ size, goal, ...depth, seed: seed + tries });
  // On the smallest boards chance often gives the goal or the same board, which looks like a fault.
  const dull = [goalBoard(goal, size), boardOf(state)];
  let board = draw(0);
  for (let tries = 1; tries < 20 && dull.includes(board); tries++) board = draw(tries);
  return load(board, goal);
}

/** The moves that slide every tile from the blank up to `cell`: none unless they are in line. */
export const runTo = (board: string, cell: number) => taquinRun(board, cell).map(String);

export function slide(state: TaquinState, cell: number): Step {
  const run = runTo(boardOf(state), cell);
  return run.length > 0 ? { ...play(state, run, "reader"), solution: null } : {};
}

export const RESET: Step = { ply: 0, solution: null, as: "step" };

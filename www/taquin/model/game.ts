// The state of a Taquin figure, and the reader's actions on its board: load, resize, shuffle and slide.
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
import type { Conventions, PathState } from "../../paths/model/state.ts";
import { sizeOf, textOf } from "../grid.ts";
import { type Choice, heuristicOptionsOf } from "./heuristic.ts";

export const DEFAULT_GOAL = "blank-last";
export const STANDARD_GOALS = [DEFAULT_GOAL, "blank-first", "snail"] as const;
export const EXERCISES = ["estimate", "a-star", "ida-star", "solve"] as const;

export interface TaquinState extends PathState, Conventions {
  goal: string;
  heuristic: Choice;
  distances: boolean;
  shuffle: number | null;
  distance: number | null;
  /** The ply at which a solution by the computer starts. A link can set it, so it does not say "optimal". */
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

/** What is needed to draw the current board. It uses a built-in h, even if the reader's own is selected. */
export function viewOf(state: TaquinState): TaquinView {
  return taquinView(boardOf(state), { goal: state.goal, heuristic: heuristicOptionsOf(state).heuristic });
}

/** A goal is either a name such as `snail`, or a custom board, which fixes the size. */
export const isCustom = (goal: string) => /\d/.test(goal);

/** The solved board, at `size` unless the goal has its own. */
export function goalBoard(goal: string, size: string): string {
  return taquinGoal(isCustom(goal) ? sizeOf(taquinTiles(goal)) : size, goal);
}

const boardSizeOf = ({ start }: State) => sizeOf(taquinTiles(start));

/** The goal for the panels that always use a 3x3. A custom goal of another size is replaced by the default. */
export function goalOn3x3(state: TaquinState): string {
  return isCustom(state.goal) && boardSizeOf(state) !== "3x3" ? DEFAULT_GOAL : state.goal;
}

/** Starts a game at `board`. Throws if the board is malformed or cannot reach the goal. */
export function load(board: string, goal: string): Step {
  const name = isCustom(goal) ? goal : goal.trim().toLowerCase();
  return { ...begin(taquinView(board, { goal }).board.text), goal: name, solution: null };
}

/** The goal that a text gives beside its board, by its name if it has one. */
export function goalIn(text: string): string | undefined {
  const [, goal] = text.trim() ? taquinProblem(text) : [];
  return goal && (STANDARD_GOALS.find((name) => goalBoard(name, sizeOf(taquinTiles(goal))) === goal) ?? goal);
}

/** Like `load`, for a board that was read from `text`. If the text also gives a goal, that goal is used. */
export const loadText = ({ goal }: TaquinState, board: string, text: string): Step =>
  load(board, goalIn(text) ?? goal);

/** The options on which textbooks differ, such as how ties are broken. */
export function conventionsOf({ moveOrder, ties, reverse, duplicates, goalTest, depthLimit }: TaquinState) {
  return { moveOrder, ties, reverse, duplicates, goalTest, depthLimit: depthLimit ?? undefined };
}

export function startAtGoal(goal: string, size: string): Step {
  return load(goalBoard(goal, size), goal);
}

/** Starts at the solved board of another size. A custom goal cannot be resized, so the default replaces it. */
export function resize({ goal }: TaquinState, size: string): Step {
  return startAtGoal(isCustom(goal) ? DEFAULT_GOAL : goal, size);
}

/**
 * Changes the goal and keeps the reader's board, or throws if that board cannot reach the new goal. If the
 * board has not been shuffled or played, it is replaced by the new goal.
 */
export function chooseGoal(state: TaquinState, goal: string): Step {
  const solved = goalBoard(state.goal, boardSizeOf(state));
  const readersBoard = [state.start, boardOf(state)].find((board) => board !== solved);
  const start = startAtGoal(goal, boardSizeOf(state));
  try {
    return readersBoard ? load(readersBoard, goal) : start;
  } catch {
    // `startAtGoal` accepted the goal, so the error can only be that the board cannot reach it.
    const message =
      "Your board cannot reach that goal, so both the board and its goal are kept as they were.";
    throw refusal(message, { reason: "unreachable-goal", goal });
  }
}

export function shuffle(state: TaquinState, seed: number): Step {
  const { goal } = state;
  const size = boardSizeOf(state);
  const depth = state.distance ? { distance: state.distance } : { moves: state.shuffle ?? undefined };
  const draw = (tries: number) => taquinShuffle({ size, goal, ...depth, seed: seed + tries });
  // On tiny boards a shuffle often gives the goal or the same board. That looks like a bug, so draw again.
  const unwanted = [goalBoard(goal, size), boardOf(state)];
  let board = draw(0);
  for (let tries = 1; tries < 20 && unwanted.includes(board); tries++) board = draw(tries);
  return load(board, goal);
}

/** The moves that bring the blank to `cell`. There are none unless the two share a row or a column. */
export const runTo = (board: string, cell: number) => taquinRun(board, cell).map(String);

export function slide(state: TaquinState, cell: number): Step {
  const run = runTo(boardOf(state), cell);
  return run.length > 0 ? { ...play(state, run, "reader"), solution: null } : {};
}

export const RESET: Step = { ply: 0, solution: null, as: "step" };

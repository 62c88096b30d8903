// The model behind Solve, Quick and Hint. It works out what to say about the board on screen, such as whether
// a solution is optimal, from the cached results of the searches that have been run.
import {
  type MoveNotation,
  type SolveReport,
  TaquinSolve,
  taquinEstimate,
  taquinView,
  taquinWrite,
} from "#core";
import { isCoreError } from "../../engine/errors.ts";
import { finish } from "../../engine/job.ts";
import { type Answer, type Asker, type Query, resultOf } from "../../model/answers.ts";
import { lineWith, positionsOf } from "../../model/line.ts";
import { memo } from "../../model/memo.ts";
import { type Change, press, without } from "../../model/state.ts";
import { boardOf, rules, STANDARD_GOALS, type TaquinState } from "./game.ts";

export const REQUESTS = ["solve", "quick", "hint"] as const;
export type Request = (typeof REQUESTS)[number];

/** The budget of a search that starts without a button being pressed, such as one that a link asks for. */
export const DEFAULT_MAX_NODES = 100_000_000;
const PROFILE_NODES = 20_000_000;
/** `nearerGoal` blocks the page, so it has a small budget, and tries only goals whose h is `moves` lower. */
const NEARER = { nodes: 100_000, moves: 6 };

/** A solution that the game follows from ply `from`. */
export interface Path {
  from: number;
  boards: readonly string[];
  /** A proved lower bound on the length of a solution. This one is optimal if it has that many moves. */
  bound: number;
}

export type Status =
  | { kind: "idle" }
  /** A search that is running, or that ended with nothing to play. */
  | { kind: "search"; request: Request; answer: Answer<SolveReport>; bound: number }
  | { kind: "hint"; cell: number; distance: number }
  | ({ kind: "solution"; checking: boolean; answer: Answer<SolveReport> | undefined } & Path)
  /** The reader has solved the board by hand. If `proved`, then `bound` is the optimal length. */
  | { kind: "review"; checking: boolean; bound: number; proved: boolean };

export const isOptimal = ({ boards, bound }: Path) => bound === boards.length - 1;

/** A solution's moves as text. The core takes each move as the cell that the blank goes to. */
export function writtenOut({ boards }: Path, notation: MoveNotation): string {
  const cells = boards.slice(1).map((board) => board.split(/[ /]/).indexOf("0"));
  return taquinWrite(boards[0] as string, cells, notation);
}

export function request(state: TaquinState, wanted: Request): Change {
  return { ...press(state, wanted, REQUESTS), playing: null };
}

function search(
  purpose: string,
  board: string,
  goal: string,
  maxNodes: number,
  quick = false,
): Query<"TaquinSolve"> {
  const options = { goal, maxNodes, algorithm: quick ? "quick" : "auto" } as const;
  return {
    purpose,
    kind: "TaquinSolve",
    helper: "TaquinHelper",
    args: [board, options],
    tables: true,
    cached: true,
  };
}

const boardsAlong = memo(
  (start: string, moves: number[]) => positionsOf(rules, { start, played: moves.map(String) }),
  128,
);

/**
 * The best lower bound that earlier searches give for a board, and a shortest solution if one is known. A
 * board that lies on a shortest solution needs no search, since the rest of that solution is shortest too.
 */
function knownAbout(asker: Asker, board: string, goal: string) {
  let bound = taquinEstimate(board, { goal });
  for (const [query, answer] of asker.known("TaquinSolve").reverse()) {
    const [start, options] = query.args;
    const { report } = answer;
    if (!report || options?.goal !== goal) continue;
    if (start === board) bound = Math.max(bound, report.lowerBound);
    const boards = report.status === "optimal" ? boardsAlong(start, report.moves) : [];
    const at = boards.indexOf(board);
    if (at >= 0)
      return { bound: boards.length - 1 - at, shortest: { boards, at, cell: report.moves[at], answer } };
  }
  return { bound };
}

/** Like `knownAbout`, but starts a search if no shortest solution is known. `checking` is true while it runs. */
function knownOrSearched(asker: Asker, board: string, goal: string) {
  const known = knownAbout(asker, board, goal);
  return {
    ...known,
    checking: !known.shortest && asker.ask(search("check", board, goal, DEFAULT_MAX_NODES)).running,
  };
}

function solutionOf(state: TaquinState, asker: Asker): Extract<Status, { kind: "solution" }> | undefined {
  const { solution, goal, ply } = state;
  if (!solution) return undefined;
  const { from, quick } = solution;
  const positions = positionsOf(rules, state);
  const end = positions.indexOf(taquinView(state.start, { goal }).goal.text, from);
  if (ply < from || ply > end) return undefined;
  const board = positions[from] as string;
  const { bound, shortest, checking } = quick
    ? { ...knownAbout(asker, board, goal), checking: false }
    : knownOrSearched(asker, board, goal);
  const path = { from, boards: positions.slice(from, end + 1), bound };
  // Show a search's node counts only if it started at this board and found a solution of this length.
  const answer = shortest?.at === 0 && !quick && isOptimal(path) ? shortest.answer : undefined;
  return { kind: "solution", ...path, checking, answer };
}

export function statusOf(state: TaquinState, asker: Asker): Status {
  const { goal, asked } = state;
  const board = boardOf(state);
  const request = REQUESTS.find((name) => name in asked);
  if (request) {
    const { bound, shortest } = knownAbout(asker, board, goal);
    if (request === "hint" && shortest) {
      return shortest.cell === undefined
        ? { kind: "idle" }
        : { kind: "hint", cell: shortest.cell, distance: bound };
    }
    const maxNodes = asked[request] ? Infinity : DEFAULT_MAX_NODES;
    const query = search("search", board, goal, maxNodes, request === "quick");
    return { kind: "search", request, answer: asker.ask({ ...query, press: asked[request] }), bound };
  }
  const solution = solutionOf(state, asker);
  if (solution) return solution;
  if (state.ply === 0 || !taquinView(board, { goal }).solved) return { kind: "idle" };
  const { bound, shortest, checking } = knownOrSearched(asker, state.start, goal);
  return { kind: "review", checking, bound, proved: shortest !== undefined };
}

/** When Solve finds a solution, makes its moves the rest of the game and starts to play them. */
export function playSolution(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
  const status = statusOf(state, asker);
  const report = status.kind === "search" && resultOf(status.answer);
  if (!report || report.status === "stopped") return undefined;
  return {
    played: lineWith(state, report.moves.map(String)),
    solution: { from: state.ply, quick: status.request === "quick" },
    asked: without(state.asked, REQUESTS),
    playing: report.moves.length > 0 ? "solving" : null,
    as: "step",
  };
}

/** The solution along which the Profile panel plots h: the one being played, else a shortest, else a quick one. */
export function profileOf(state: TaquinState, asker: Asker): Path | undefined {
  const { goal, ply } = state;
  const solution = solutionOf(state, asker);
  if (solution) return solution;
  const board = boardOf(state);
  const { bound, shortest } = knownAbout(asker, board, goal);
  if (shortest) {
    // Include the moves of this solution that are already played, so that the plot does not shift at each
    // move.
    const { boards, at } = shortest;
    const positions = positionsOf(rules, state);
    let back = 0;
    while (back < Math.min(at, ply) && boards[at - back - 1] === positions[ply - back - 1]) back++;
    return { from: ply - back, boards: boards.slice(at - back), bound: bound + back };
  }
  if (asker.ask(search("profile", board, goal, PROFILE_NODES)).running) return undefined;
  const quick = resultOf(asker.ask(search("profile", board, goal, PROFILE_NODES, true)));
  return quick && { from: ply, boards: boardsAlong(board, quick.moves), bound };
}

/** A standard goal that is much nearer to the board than the current goal. The reader probably meant that one. */
export const nearerGoal = memo((board: string, currentGoal: string) => {
  const currentEstimate = taquinEstimate(board, { goal: currentGoal });
  const threshold = Math.min(currentEstimate / 2, currentEstimate - NEARER.moves);
  for (const goal of STANDARD_GOALS) {
    try {
      if (taquinEstimate(board, { goal }) > threshold) continue;
      const { length } = finish(
        new TaquinSolve(board, { goal, algorithm: "ida-star", maxNodes: NEARER.nodes }),
      );
      if (length !== null && length < currentEstimate) return { goal, length };
    } catch (error) {
      if (!isCoreError(error) || error.code !== "unsolvable") throw error;
    }
  }
  return undefined;
});

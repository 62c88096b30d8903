// What is known of the game on screen: all of it is derived from the searches that were run for its boards.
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

/** A search that no press asked for must end by itself. */
export const UNASKED_NODES = 100_000_000;
const PROFILE_NODES = 20_000_000;
/** Another goal is tried on this thread, so only briefly, and only if h puts it this many moves nearer. */
const NEARER = { nodes: 100_000, moves: 6 };

/** A solution that the game follows from ply `from`. */
export interface Path {
  from: number;
  boards: readonly string[];
  /** No solution from there is shorter, so this one is optimal if it has that many moves. */
  bound: number;
}

export type Status =
  | { kind: "idle" }
  /** A search that is running, or that ended with nothing to play. */
  | { kind: "search"; request: Request; answer: Answer<SolveReport>; bound: number }
  | { kind: "hint"; cell: number; distance: number }
  | ({ kind: "solution"; checking: boolean; answer: Answer<SolveReport> | undefined } & Path)
  /** A game finished by hand, beside the optimum if that is known. */
  | { kind: "review"; checking: boolean; bound: number; proved: boolean };

export const isOptimal = ({ boards, bound }: Path) => bound === boards.length - 1;

/** A move is the cell that the blank goes to. */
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
    lasting: true,
  };
}

const boardsAlong = memo(
  (start: string, moves: number[]) => positionsOf(rules, { start, played: moves.map(String) }),
  128,
);

/** What the searches so far have proved of a board. Every tail of a shortest solution is a shortest solution. */
function knowledge(asker: Asker, board: string, goal: string) {
  let bound = taquinEstimate(board, { goal });
  for (const [{ args }, answer] of asker.known("TaquinSolve").reverse()) {
    const [[start, options], { report }] = [args, answer];
    if (!report || options?.goal !== goal) continue;
    if (start === board) bound = Math.max(bound, report.lowerBound);
    const boards = report.status === "optimal" ? boardsAlong(start, report.moves) : [];
    const at = boards.indexOf(board);
    if (at >= 0)
      return { bound: boards.length - 1 - at, shortest: { boards, at, cell: report.moves[at], answer } };
  }
  return { bound };
}

/** The same, with a search to settle it if none has. */
function settled(asker: Asker, board: string, goal: string) {
  const known = knowledge(asker, board, goal);
  return {
    ...known,
    checking: !known.shortest && asker.ask(search("check", board, goal, UNASKED_NODES)).running,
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
    ? { ...knowledge(asker, board, goal), checking: false }
    : settled(asker, board, goal);
  const path = { from, boards: positions.slice(from, end + 1), bound };
  // A search's counts go only with a solution that it could have found.
  const answer = shortest?.at === 0 && !quick && isOptimal(path) ? shortest.answer : undefined;
  return { kind: "solution", ...path, checking, answer };
}

export function statusOf(state: TaquinState, asker: Asker): Status {
  const { goal, asked } = state;
  const board = boardOf(state);
  const request = REQUESTS.find((name) => name in asked);
  if (request) {
    const { bound, shortest } = knowledge(asker, board, goal);
    if (request === "hint" && shortest) {
      return shortest.cell === undefined
        ? { kind: "idle" }
        : { kind: "hint", cell: shortest.cell, distance: bound };
    }
    const query = search(
      "search",
      board,
      goal,
      asked[request] ? Infinity : UNASKED_NODES,
      request === "quick",
    );
    return { kind: "search", request, answer: asker.ask({ ...query, press: asked[request] }), bound };
  }
  const solution = solutionOf(state, asker);
  if (solution) return solution;
  if (state.ply === 0 || !taquinView(board, { goal }).solved) return { kind: "idle" };
  const { bound, shortest, checking } = settled(asker, state.start, goal);
  return { kind: "review", checking, bound, proved: shortest !== undefined };
}

/** Once Solve has its answer, the moves become the rest of the game, and play. */
export function layOutSolution(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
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

/** A solution through the current board: the one being played, else a shortest, else a quick one. */
export function profileOf(state: TaquinState, asker: Asker): Path | undefined {
  const { goal, ply } = state;
  const solution = solutionOf(state, asker);
  if (solution) return solution;
  const board = boardOf(state);
  const { bound, shortest } = knowledge(asker, board, goal);
  if (shortest) {
    // The plot stays still while the reader follows it.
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

/** A standard goal that is proved far nearer to a board than its own, which suggests that it was meant. */
export const nearerGoal = memo((board: string, own: string) => {
  const far = taquinEstimate(board, { goal: own });
  const near = Math.min(far / 2, far - NEARER.moves);
  for (const goal of STANDARD_GOALS) {
    try {
      if (taquinEstimate(board, { goal }) > near) continue;
      const { length } = finish(
        new TaquinSolve(board, { goal, algorithm: "ida-star", maxNodes: NEARER.nodes }),
      );
      if (length !== null && length < far) return { goal, length };
    } catch (error) {
      if (!isCoreError(error) || error.code !== "unsolvable") throw error;
    }
  }
  return undefined;
});

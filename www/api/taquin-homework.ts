// For those who set and mark work.
import {
  type Recording,
  TaquinCheck,
  TaquinTrace,
  taquinEstimate,
  taquinProblem,
  taquinShuffles,
  taquinTiles,
  taquinWrite,
} from "#core";
import { refusal, unpackError } from "../engine/errors.ts";
import { finish } from "../engine/job.ts";
import { csv, delimiterFor, markdown } from "../formats/csv.ts";
import { among, readCount } from "../model/fields.ts";
import { questionOf } from "../taquin/model/exercise.ts";
import { ALGORITHMS, EXERCISES } from "../taquin/model/game.ts";
import { boardsIn, firstDifference, traceRows, traceTable } from "../taquin/model/hand-trace.ts";
import { homework } from "../texts/en/homework.ts";
import { type Budget, checkOptions, watcher } from "./options.ts";
import { requireInit } from "./ready.ts";
import {
  type GoalOptions,
  type ShuffleOptions,
  type SolveOptions,
  searchOptions,
  shuffleOptions,
  solve,
} from "./taquin-search.ts";

/** Each row of a trace lists the open nodes, so its size grows as the square of this. */
const TRACED_NODES = 10_000;

/** Whose direction is meant, or else the tiles' numbers, or the cells that they leave. */
export type Notation = "blank" | "tile" | "number" | "cell";

/** So many different boards, at most 10,000. The first is the one that `shuffle` gives. */
export function shuffles(count: number, options: ShuffleOptions = {}): string[] {
  requireInit();
  checkOptions(options, shuffleOptions);
  return taquinShuffles(count, options);
}

/** The board in a text, and its goal if the text gives one too, as in "start = …" and "goal = …". */
export function read(text: string): { board: string; goal: string | null } {
  requireInit();
  const [board = "", goal = null] = taquinProblem(text);
  return { board, goal };
}

/** A solution's `moves` in a notation: "blank" by default. */
export function write(
  board: string,
  moves: readonly number[],
  options: { notation?: Notation } = {},
): string {
  requireInit();
  checkOptions(options, ["notation"]);
  if (!Array.isArray(moves)) throw refusal("The moves must be an array of cells.", { reason: "not-moves" });
  return taquinWrite(board, moves, options.notation ?? "blank");
}

export interface CheckOptions extends GoalOptions, Budget {
  /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
  notation?: Notation;
}

export interface Check {
  /** "unproved" reaches the goal, but the budget ended before the optimum was known. */
  verdict: "optimal" | "longer" | "unproved" | "unfinished" | "illegal";
  length: number;
  optimum: number | null;
  /** The first illegal move, counted from 1. */
  step: number | null;
  /** The notation that it was read in, and another in which it would reach the goal where this one does not. */
  notation: Notation;
  solvesAs: Notation | null;
  /** All that, in English. */
  message: string;
}

/** Judges a solution such as "UULDR", "U2LDR", ["Up", "Left"], "haut gauche" or "5 6". */
export function check(
  board: string,
  answer: string | readonly (string | number)[],
  options: CheckOptions = {},
): Check {
  requireInit();
  checkOptions(options, ["goal", "notation", "maxNodes", "maxSeconds", "onProgress"]);
  const job = new TaquinCheck(board, Array.isArray(answer) ? answer.join(" ") : (answer as string), options);
  const {
    moves: _,
    nodes: __,
    ...result
  } = finish(
    job,
    watcher(options, ({ nodes }) => nodes),
  );
  return { ...result, message: homework.check.verdict(result).join(" ") };
}

export interface TraceNode {
  /** Nodes are numbered as they are generated, from 1. */
  node: number;
  board: string;
  g: number;
  h: number;
  f: number;
}

export interface TraceRow extends TraceNode {
  /** Counted from 1. */
  step: number;
  /** The way that the blank went from the parent node. Both are null for the start. */
  move: string | null;
  parent: number | null;
  /** IDA*'s bound. */
  bound: number | null;
  /** The open list once this node has been expanded, next first. IDA* has none. */
  open: TraceNode[];
}

export type TraceOptions = Omit<SolveOptions, "onProgress" | "maxSeconds">;

function record(board: string, options: TraceOptions) {
  requireInit();
  checkOptions(options, [...searchOptions, "maxNodes"]);
  const algorithm = among("algorithm", ALGORITHMS, String(options.algorithm ?? "a-star"));
  const maxNodes =
    Number(options.maxNodes) > TRACED_NODES ? TRACED_NODES : (options.maxNodes ?? TRACED_NODES);
  const { recording, search } = finish(
    new TaquinTrace(board, { ...options, algorithm, maxNodes, recorded: TRACED_NODES }),
  );
  const isCut = search.status === "stopped" && maxNodes !== options.maxNodes;
  return { recording: recording as Recording, columns: taquinTiles(board).columns, algorithm, isCut };
}

/** The search, A* by default, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export function trace(board: string, options: TraceOptions = {}): TraceRow[] {
  const { recording, columns, isCut } = record(board, options);
  if (!isCut) return traceRows(recording, columns);
  const message = `The search is too long to trace: the limit is ${TRACED_NODES} nodes. Give maxNodes to see its start.`;
  throw unpackError({ message, code: "too-large", detail: { reason: "trace-too-large" } });
}

/** A trace as text. The `locale` of a CSV file chooses its separators: "en" by default. */
export function writeTrace(
  rows: readonly TraceRow[],
  options: { format?: "csv" | "markdown"; locale?: string } = {},
): string {
  requireInit();
  checkOptions(options, ["format", "locale"]);
  const isCsv = among("format", ["csv", "markdown"], String(options.format ?? "markdown")) === "csv";
  return isCsv ? csv(traceTable(rows), delimiterFor(options.locale ?? "en")) : markdown(traceTable(rows));
}

export interface TraceCheck {
  verdict: "same" | "differs";
  /** The first step that differs, counted from 1, with the board that the search expands and the one given. */
  step: number | null;
  expected: string | null;
  given: string | null;
  /** Why, in English. */
  message: string;
}

/** Sets the boards that a student expanded, in order, against the search's. */
export function checkTrace(
  board: string,
  expanded: string | readonly string[],
  options: TraceOptions = {},
): TraceCheck {
  const { recording, columns, algorithm } = record(board, options);
  const found = firstDifference(recording, columns, boardsIn([expanded].flat().join("\n"), board));
  const t = homework.trace;
  if (!found) return { verdict: "same", step: null, expected: null, given: null, message: t.same };
  const { step, expected, given } = found;
  const message = `${t.differs(step)} ${t.why(found, { algorithm, ties: options.ties ?? "least-h" })}`;
  return {
    verdict: "differs",
    step,
    expected: expected?.board ?? null,
    given: given?.board ?? null,
    message,
  };
}

export interface ExerciseOptions extends GoalOptions {
  kind?: "estimate" | "a-star" | "ida-star" | "solve";
  /** 1 by default. */
  seed?: number;
  heuristic?: "misplaced" | "manhattan" | "linear-conflict";
  weight?: number;
}

export interface Exercise {
  kind: "estimate" | "a-star" | "ida-star" | "solve";
  board: string;
  /** h; the place in `open` of the node that A* expands next, from 1; IDA*'s second bound; or a shortest length. */
  answer: number;
  /** For "a-star": how many nodes have been expanded, and the open list, oldest first. */
  expanded?: number;
  open?: Omit<TraceNode, "node">[];
  /** For "solve": one shortest solution, as the blank's directions. */
  directions?: string;
}

/** The exercise that the page shows for the same attributes, with its answer. */
export function exercise(options: ExerciseOptions = {}): Exercise {
  requireInit();
  checkOptions(options, ["kind", "seed", "goal", "heuristic", "weight"]);
  const terms = {
    kind: among("kind", EXERCISES, String(options.kind ?? "estimate")),
    seed: readCount(String(options.seed ?? 1), "seed"),
    goal: options.goal ?? "blank-last",
    heuristic: among(
      "heuristic",
      ["misplaced", "manhattan", "linear-conflict"] as const,
      String(options.heuristic ?? "manhattan"),
    ),
    weight: options.weight ?? 1,
  };
  const question = questionOf(terms);
  const { kind, board } = question;
  switch (question.kind) {
    case "estimate":
      return { kind, board, answer: taquinEstimate(board, terms) };
    case "ida-star":
      return { kind, board, answer: question.next };
    case "solve":
      return {
        kind,
        board,
        answer: question.moves,
        directions: solve(board, { goal: terms.goal, algorithm: "ida-star" }).directions,
      };
    case "a-star": {
      const open = question.open.map(({ tiles, g, h, f }) => ({
        board: read(tiles.join(" ")).board,
        g,
        h,
        f,
      }));
      return {
        kind,
        board,
        answer: question.open.indexOf(question.next) + 1,
        expanded: question.expanded,
        open,
      };
    }
  }
}

import { type Recording, TaquinTrace, tableCsv, tableMarkdown, taquinTiles } from "#core";
import { unpackError } from "../../www/engine/errors.ts";
import { finish } from "../../www/engine/job.ts";
import { separatorFor } from "../../www/formats/separator.ts";
import { among } from "../../www/model/fields.ts";
import { ALGORITHMS } from "../../www/taquin/model/game.ts";
import { boardsIn, firstDifference, traceRows, traceTable } from "../../www/taquin/model/hand-trace.ts";
import { homework } from "../../www/texts/en/homework.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import { type SolveOptions, searchOptions } from "./taquin-search.ts";

/** Each row of a trace lists the open nodes, so its size grows as the square of this. */
const TRACED_NODES = 10_000;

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
  return isCsv
    ? tableCsv(traceTable(rows), separatorFor(options.locale ?? "en"))
    : tableMarkdown(traceTable(rows));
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

// A search as a table, and the marking of a trace that a student made by hand.
import { TaquinTraceCheck, taquinExpansions, type WithAnyTies } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { finish } from "../../www/engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import { type SolveOptions, searchOptions } from "./taquin-search.ts";
import { rowsOf, toTraceCheck, traceCells, writeCells } from "./trace.ts";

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

/** `ties` may also be "any", which accepts every order among ties. */
export type CheckTraceOptions = WithAnyTies<TraceOptions>;

function checked<Options extends CheckTraceOptions>(options: Options): Options {
  requireInit();
  checkOptions<CheckTraceOptions>(options, [...searchOptions, "maxNodes"]);
  return { ...options, algorithm: options.algorithm ?? "a-star" };
}

/** The search, A* by default, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export function trace(board: string, options: TraceOptions = {}): TraceRow[] {
  return rowsOf(taquinExpansions(board, checked(options)), (state) => ({ board: state }));
}

/** A trace as text. The `locale` of a CSV file chooses its separators: "en" by default. */
export function writeTrace(
  rows: readonly TraceRow[],
  options: { format?: "csv" | "markdown"; locale?: string } = {},
): string {
  requireInit();
  checkOptions(options, ["format", "locale"]);
  const format = options.format ?? "markdown";
  if (format !== "csv" && format !== "markdown")
    throw refusal("The format must be csv or markdown.", { reason: "not-a-format" });
  return writeCells(
    traceCells<TraceNode>(rows, "board", ({ board }) => board),
    { format, locale: options.locale ?? "en" },
  );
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
  options: CheckTraceOptions = {},
): TraceCheck {
  const settings = checked(options);
  const report = finish(new TaquinTraceCheck([expanded].flat().join("\n"), board, settings));
  return toTraceCheck(report as NonNullable<typeof report>, String);
}

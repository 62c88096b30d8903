// The `graph` namespace of the API: weighted graphs with a table of h.
import type * as core from "#core";
import {
  graphAudit,
  graphCheck,
  graphCheckTrace,
  graphExercise,
  graphRecord,
  graphSolve,
  randomSeed,
} from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type * as route from "./route.ts";
import { routeOptions, toTrace } from "./route-results.ts";
import { toTraceCheck } from "./trace.ts";

export type { Cause } from "#core";
export * from "./graph-judge.ts";
export type { Check } from "./route.ts";

/** A number names the same node as its text. */
export type Name = string | number;

export interface GraphObject {
  directed?: boolean;
  /** A cost that is left out is 1. */
  edges: readonly (readonly [from: Name, to: Name, cost?: number] | readonly Name[])[];
  /** An h that is left out is 0. */
  h?: Readonly<Record<string, number>>;
  start?: Name;
  goals?: readonly Name[];
}

/** An object, or text such as "S -> A 1; A -- G 2.5; h: S=3, A=2; start: S; goal: G". */
export type Graph = string | GraphObject;
export interface Overrides extends core.GraphOverrides {}
export interface SolveOptions extends core.GraphOptions {}
export type TraceOptions = Omit<SolveOptions, "maxSeconds">;
export type TraceRow = route.TraceRow<string>;
export type TraceCheck = route.TraceCheck<string>;

export interface Solution extends route.Solution<string> {
  /** The nodes as they were expanded, so without the goal that ends the search. */
  order: string[];
  /** Why A*, IDA* or uniform-cost search returned a path that is not a cheapest one. Otherwise null. */
  cause: core.Cause | null;
}

export interface Audit extends Omit<core.GraphAudit, "inconsistencies"> {
  /** The first move, in the order of the edges, over which h falls by more than the move costs. */
  inconsistency: core.SteepMove | null;
}

export interface ShuffleOptions {
  /** A seed gives the same graph on every platform. Random by default. */
  seed?: number;
  /** With "order", the default, h is consistent and A* meets no tie. With "too-high", one h misleads A*. */
  exercise?: core.GraphExerciseKind;
}

const OVERRIDES = ["start", "goal", "directed"] as const;
const TRACE_OPTIONS = [...routeOptions, "directed", "successors", "preset"] as const;

/** Checks a call, and returns its graph as text. */
function textOf<Options extends object>(
  graph: Graph,
  options: Options,
  known: readonly (keyof Options & string)[],
): string {
  requireInit();
  checkOptions(options, known);
  if (typeof graph === "string") return graph;
  const refuse = (why: string) =>
    refusal(`The graph must be text, or plain data such as { edges: [["S", "G", 3]] }, but ${why}.`, {
      reason: "not-a-graph",
    });
  if (typeof graph !== "object" || graph === null)
    throw refuse(`it is ${graph === null ? graph : typeof graph}`);
  // JSON would silently write NaN as null, and a Map as {}.
  const keepPlain = (key: string, value: unknown) => {
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    const isPlain =
      kind === "Number"
        ? Number.isFinite(value)
        : /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
    if (isPlain) return value;
    throw refuse(`it ${key ? "holds" : "is"} ${kind === "Number" ? value : `a ${kind}`}`);
  };
  try {
    return JSON.stringify(graph, keepPlain);
  } catch (error) {
    if (error instanceof TypeError) throw refuse("it is circular");
    throw error instanceof RangeError ? refuse("it is too deep or too long") : error;
  }
}

/** The core reads a name that is alone on its line as it is, whatever its letters. */
const linesOf = (names: string | readonly Name[]) =>
  Array.isArray(names) ? names.join("\n") : (names as string);

/** Searches a graph, by A* unless another algorithm is named. */
export function solve(graph: Graph, options: SolveOptions = {}): Solution {
  const text = textOf(graph, options, [...TRACE_OPTIONS, "maxSeconds"]);
  const [solution, cause] = graphSolve(text, options);
  return { ...solution, cause };
}

/** Judges the graph's h, node by node and edge by edge. */
export function audit(graph: Graph, options: Overrides = {}): Audit {
  const { inconsistencies, nodes, ...verdicts } = graphAudit(textOf(graph, options, OVERRIDES), options);
  return { ...verdicts, inconsistency: inconsistencies[0] ?? null, nodes };
}

/** Marks a path, such as "S A G", "S -> A -> G" or ["S", "A", "G"]. */
export function check(graph: Graph, path: string | readonly Name[], options: Overrides = {}): route.Check {
  return graphCheck(textOf(graph, options, OVERRIDES), linesOf(path), options);
}

/** The search, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export function trace(graph: Graph, options: TraceOptions = {}): TraceRow[] {
  return toTrace(graphRecord(textOf(graph, options, TRACE_OPTIONS), options), String);
}

/** Sets the nodes that a student expanded, in order, against the search's. */
export function checkTrace(
  graph: Graph,
  expanded: string | readonly Name[],
  options: core.WithAnyTies<TraceOptions> = {},
): TraceCheck {
  return toTraceCheck(
    graphCheckTrace(textOf(graph, options, TRACE_OPTIONS), linesOf(expanded), options),
    String,
  );
}

/** The graph of an exercise, as text. */
export function shuffle(options: ShuffleOptions = {}): string {
  requireInit();
  checkOptions(options, ["seed", "exercise"]);
  return graphExercise(options.exercise ?? "order", options.seed ?? randomSeed());
}

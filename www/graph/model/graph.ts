// The state of a graph's figure, and the graph that it holds. The graph is kept as the core's canonical text.
import {
  type Duplicates,
  type GoalTest,
  type Graph,
  type GraphExerciseKind,
  type GraphOverrides,
  graphRead,
  type Preset,
  type Successors,
  type Ties,
} from "#core";
import { unpackError } from "../../engine/errors.ts";
import type { Notation } from "../../model/editor.ts";
import { memo } from "../../model/memo.ts";
import type { Change } from "../../model/state.ts";
import type { RouteState } from "../../routes/model/state.ts";

/** The page audits and walks a graph on its own thread, so it takes smaller ones than the API. */
const MAX_EDGES = 5000;

export interface GraphState extends RouteState {
  /** The text that the reader typed, for as long as the graph is the one that it gives. */
  typed: string | null;
  /** A convention that is null is the preset's. */
  preset: Preset | null;
  ties: Ties | null;
  duplicates: Duplicates | null;
  goalTest: GoalTest | null;
  successors: Successors | null;
  /** The nodes that the reader has walked through, and how many moves of Solve's path have been played. */
  path: string;
  solutionPly: number;
  exercise: GraphExerciseKind | null;
  inconsistent: boolean;
  /** The graph that the figure held before it was given the judge's, for as long as it holds that one. */
  setAside: string | null;
}

export const graphOf = memo((text: string): Graph => graphRead(text)[0], 8);

export function canonical(text: string, overrides: GraphOverrides = {}): string {
  const [{ edges }, written] = graphRead(text, overrides);
  if (edges.length > MAX_EDGES) {
    const message = `A figure takes at most ${MAX_EDGES} edges. The command and the API take larger graphs.`;
    throw unpackError({ message, code: "too-large", detail: { reason: "too-many-edges", limit: MAX_EDGES } });
  }
  // The nodes are numbered as they are met, so their order settles only once the text has been read in its own form.
  return graphRead(written)[1];
}

export const notation: Notation = { read: canonical, write: (text) => text };

/** The step that puts another graph in the figure. */
export function load(start: string, typed: string | null = null): Change<GraphState> {
  return { start, typed, as: "step" };
}

export const nameAt = ({ nodes }: Graph, index: number | null) => nodes[index ?? -1]?.name ?? null;

/** Names as a text that the core reads back. */
export function written(names: readonly string[]): string {
  return names
    .map((name) => (/^[\p{L}\p{N}]+$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`))
    .join(" ");
}

// The changes that the reader makes on a graph's picture, or by typing its text.
import { refusal } from "../../engine/errors.ts";
import type { Change } from "../../model/state.ts";
import { canonical, type GraphState, graphOf, load, nameAt } from "./graph.ts";
import { type Point, positionsOf } from "./layout.ts";

/** A graph in a form that is easy to change. A number may still be the text that was typed, for the core to judge. */
export interface Sketch {
  nodes: { name: string; h: number | string | null; position: Point | null }[];
  edges: { from: string; to: string; cost: number | string; directed: boolean }[];
  start: string | null;
  goals: string[];
}

export const BLANK = "nodes: S, G\nstart: S\ngoal: G\nat: S=50 190, G=550 190";

/** The picture follows the text whenever the text is a graph. A run of keystrokes is one step to undo. */
export function type(state: GraphState, text: string): Change<GraphState> {
  const { draft, doing } = state;
  try {
    const as = doing === "typing" ? "reply" : "step";
    return { ...load(canonical(text), text), as, doing: "typing", draft: { ...draft, text: null } };
  } catch {
    return { doing, draft: { ...draft, text, opened: false } };
  }
}

/**
 * The step that applies a change to the graph. Unless it only changes a number, every node is given the position
 * that it has on screen, so that the picture is not laid out afresh.
 */
export function edit(
  state: GraphState,
  change: (sketch: Sketch) => void,
  keepsShape = false,
): Change<GraphState> {
  // A text that is being typed would be overwritten, so its error is thrown instead.
  if (state.draft.text?.trim()) canonical(state.draft.text);
  const graph = graphOf(state.start);
  const shown = keepsShape ? undefined : positionsOf(graph);
  const name = (index: number) => nameAt(graph, index) as string;
  const sketch: Sketch = {
    nodes: graph.nodes.map((node, i) => ({ ...node, position: shown?.[i] ?? node.position })),
    edges: graph.edges.map((edge) => ({ ...edge, from: name(edge.from), to: name(edge.to) })),
    start: nameAt(graph, graph.start),
    goals: graph.goals.map(name),
  };
  change(sketch);
  const table = (key: "h" | "position") =>
    Object.fromEntries(
      sketch.nodes.filter((node) => node[key] !== null).map((node) => [node.name, node[key]]),
    );
  const data = {
    ...sketch,
    nodes: sketch.nodes.map((node) => node.name),
    h: table("h"),
    positions: table("position"),
  };
  return { ...load(canonical(JSON.stringify(data))), draft: { ...state.draft, text: null } };
}

export function changeNode({ nodes }: Sketch, name: string, change: Partial<Sketch["nodes"][number]>): void {
  Object.assign(nodes.find((node) => node.name === name) ?? {}, change);
}

/** The first of A to Z, and then of N1, N2 and so on, that no node has. */
export function unusedName(names: readonly string[]): string {
  const candidates = [..."ABCDEFHIJKLMNOPQRTUVWXYZ", ...names.map((_, i) => `N${i + 1}`)];
  return candidates.find((name) => !names.includes(name)) as string;
}

export function rename(sketch: Sketch, old: string, name: string): void {
  if (name !== old && sketch.nodes.some((node) => node.name === name))
    throw refusal(`There is already a node ${name}.`, { reason: "name-taken", name });
  const renamed = (each: string) => (each === old ? name : each);
  changeNode(sketch, old, { name });
  sketch.edges = sketch.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) }));
  sketch.start &&= renamed(sketch.start);
  sketch.goals = sketch.goals.map(renamed);
}

export function removeNode(sketch: Sketch, name: string): void {
  sketch.nodes = sketch.nodes.filter((node) => node.name !== name);
  sketch.edges = sketch.edges.filter(({ from, to }) => from !== name && to !== name);
  sketch.goals = sketch.goals.filter((goal) => goal !== name);
  if (sketch.start === name) sketch.start = null;
}

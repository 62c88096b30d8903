// Draws a graph as SVG. Open nodes are amber and round, expanded ones are blue and square, and a path is red and thick.
import { css, html, nothing, svg } from "lit";
import type { Graph } from "#core";
import type { Reached } from "../routes/search.ts";
import { consume } from "../ui/keys.ts";
import { type Box, type Geometry, geometryOf } from "./geometry.ts";
import { graphOf } from "./model/graph.ts";
import { HEIGHT, MAX_DRAWN_EDGES, MAX_DRAWN_NODES, WIDTH } from "./model/layout.ts";
import { type GraphFigure, type Target, typingBox } from "./typing.ts";

/** A saved picture has these too, so they use no feature that other programs lack. */
export const pictureStyles = css`
  .graph text { fill: var(--ink); text-anchor: middle; }
  .graph .edge { fill: none; stroke: var(--muted); stroke-width: 1.3; }
  .graph .arrow { fill: var(--muted); }
  .graph .walked .edge { stroke: var(--path); stroke-width: 4; }
  .graph .walked .arrow { fill: var(--path); }
  .graph .back { fill: var(--paper); }
  .graph .outline, .graph .ring { fill: none; stroke: var(--muted); stroke-width: 1.3; }
  .graph .open .outline { fill: var(--open); fill-opacity: 0.26; stroke: var(--open); stroke-width: 2.5; }
  .graph .closed .outline { fill: var(--expanded); fill-opacity: 0.24; stroke: var(--expanded); }
  .graph .walked .outline { stroke: var(--path); stroke-width: 3; }
  .graph .current .outline { stroke: var(--ink); stroke-width: 3.5; }
  .graph .current .edge { stroke: var(--ink); stroke-width: 3.5; }
  .graph .name, .graph .faulty text { font-weight: 700; }
  .graph .h text { fill: var(--muted); }
  .graph .faulty .edge { stroke-dasharray: 6 4; stroke-width: 2.5; stroke: var(--ink); }
  .graph .faulty > .number .back, .graph .faulty.number .back, .graph .badge .back { fill: var(--ink); }
  .graph .faulty > .number text, .graph .faulty.number text, .graph .badge text { fill: var(--paper); }
`;

export interface Marks {
  path?: readonly string[] | undefined;
  reached?: Reached;
  /** The node or the edge to pick out. By default, the end of the path. */
  current?: string | number | null;
  /** The nodes whose h is too high, and the moves over which it falls too far. */
  tooHigh?: readonly string[];
  steep?: readonly { from: string; to: string; cost: number }[];
  /** Nodes to number in this order. */
  order?: readonly string[];
}

/** What the reader can do on the picture. */
export interface Actions {
  /** Chooses a node, by a click or by Enter. */
  pick?(name: string): void;
  /** The nodes that Tab stops at. By default, all that can be picked. */
  stops?: readonly string[];
  /** Whether a click on a number changes it. */
  types?: boolean;
  /** For the editor: it takes the pointer and the keys itself, and draws what is being dragged. */
  editor?: { onEvent(event: Event): void; overlay: unknown };
}

export function picture(
  figure: GraphFigure,
  id: string,
  text: string,
  marks: Marks = {},
  actions: Actions = {},
) {
  const t = figure.t.graph;
  const graph = graphOf(text);
  const geometry = geometryOf(graph);
  if (!geometry)
    return html`<p class="note">${t.notDrawn(graph.nodes.length, MAX_DRAWN_NODES, MAX_DRAWN_EDGES)}</p>`;
  const typing = typingBox(figure, id, graph, geometry, actions.pick);
  const drawn = svg`<g class="graph" font-size=${16 * geometry.scale}>
    ${shapes(figure, graph, geometry, marks, actions, actions.types ? typing.begin : undefined)}
  </g>`;
  figure.sheet?.draw({ kind: "board", width: WIDTH, height: HEIGHT, marks: drawn, styles: pictureStyles });
  const { editor, pick, types } = actions;
  const on = editor?.onEvent;
  return html`<svg class="map ${editor ? "editable" : ""}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role=${pick || types ? "group" : "img"} aria-label=${t.described(graph)}
    @pointerdown=${on} @pointermove=${on} @pointerup=${on} @pointercancel=${on} @keydown=${on}>${drawn} ${editor?.overlay} ${types ? typing.box : nothing}</svg>`;
}

function shapes(
  figure: GraphFigure,
  graph: Graph,
  geometry: Geometry,
  marks: Marks,
  { pick, stops }: Actions,
  type?: (target: Target) => void,
) {
  const { t, format } = figure;
  const { path = [], reached, current = path.at(-1), order = [] } = marks;
  const { scale } = geometry;
  const names = graph.nodes.map(({ name }) => name);
  const classes = (states: Record<string, unknown>) =>
    Object.keys(states)
      .filter((name) => states[name])
      .join(" ");
  const rect = ({ at: [x, y], width, height }: Box, kind: string, radius: number, grow = 0) =>
    svg`<rect class=${kind} x=${x - width / 2 - grow} y=${y - height / 2 - grow} width=${width + 2 * grow} height=${height + 2 * grow} rx=${radius + grow} />`;
  const words = ({ at: [x, y] }: Box, content: string, kind = "") =>
    svg`<text class=${kind || nothing} x=${x} y=${y + 5.5 * scale}>${content}</text>`;
  const number = (box: Box, content: string, kind: string, target: Target) =>
    svg`<g class="number ${kind} ${type ? "typed" : ""}" @click=${() => type?.(target)}>${rect(box, "back", 4)}${words(box, content)}</g>`;

  const walked = new Set(
    path.slice(1).map((to, i) => cheapestEdge(graph, names.indexOf(path[i] as string), names.indexOf(to))),
  );
  const edges = graph.edges.map(({ from, to, cost, directed }, index) => {
    const { curve, arrow, label } = geometry.edges[index] as Geometry["edges"][number];
    const joins = (a: string, b: string) =>
      (a === names[from] && b === names[to]) || (!directed && a === names[to] && b === names[from]);
    const faulty = marks.steep?.some((move) => move.cost === cost && joins(move.from, move.to));
    const kind = classes({ walked: walked.has(index), current: current === index, faulty });
    return [
      svg`<g class=${kind} data-edge=${index}><path class="edge" d=${curve} />${directed ? svg`<path class="arrow" d=${arrow} />` : nothing}</g>`,
      svg`<g class=${kind} data-edge=${index}>${number(label, format.count(cost), "", { kind: "cost", edge: index })}</g>`,
    ];
  });

  // A graph that gives no h at all shows none, unless it is being edited.
  const hasH = graph.nodes.some(({ h }) => h !== null) || marks.tooHigh !== undefined;
  const nodes = graph.nodes.map(({ name, h }, index) => {
    const { box, label } = geometry.nodes[index] as Geometry["nodes"][number];
    const status = reached?.get(name)?.status;
    const radius = status === "closed" ? 3 : box.height / 2;
    const [x, y] = [box.at[0] - box.width / 2, box.at[1]];
    const [isStart, isGoal] = [graph.start === index, graph.goals.includes(index)];
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      consume(event);
      pick?.(name);
    };
    const badge: Box = { at: [x + 2, y - box.height / 2 + 2], width: 20, height: 20 };
    return svg`<g class="node ${status ?? ""} ${classes({ walked: path.includes(name), current: current === name })}" data-node=${name}
        role=${pick ? "button" : nothing} tabindex=${pick ? ((stops ?? names).includes(name) ? 0 : -1) : nothing}
        aria-label=${pick ? t.graph.node(name, format.count(h ?? 0), isStart, isGoal) : nothing} @click=${() => pick?.(name)} @keydown=${press}>
        ${isStart ? svg`<path class="arrow" d="M${x - 3} ${y}l${-11 * scale} ${-7 * scale}v${14 * scale}Z" />` : nothing}
        ${isGoal ? rect(box, "ring", radius, 4.5 * scale) : nothing} ${rect(box, "back", radius)} ${rect(box, "outline", radius)} ${words(box, name, "name")}
        ${order.includes(name) ? svg`<g class="badge">${rect(badge, "back", 10)}${words(badge, String(order.indexOf(name) + 1))}</g>` : nothing}
      </g>
      ${hasH ? svg`<g font-size=${15 * scale}>${number(label, `h ${format.count(h ?? 0)}`, marks.tooHigh?.includes(name) ? "faulty" : "h", { kind: "h", node: name })}</g>` : nothing}`;
  });
  return [edges.map(([line]) => line), edges.map(([, cost]) => cost), nodes];
}

/** Of the edges that lead from one node to another, the index of the cheapest. */
function cheapestEdge({ edges }: Graph, from: number, to: number): number {
  const leading = edges.filter(
    (edge) =>
      (edge.from === from && edge.to === to) || (!edge.directed && edge.from === to && edge.to === from),
  );
  return edges.indexOf(leading.sort((a, b) => a.cost - b.cost)[0] as Graph["edges"][number]);
}

// The small box in which a cost, an h or a name is typed, on the picture itself.
import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Graph } from "#core";
import type { Figure } from "../ui/host.ts";
import { consume } from "../ui/keys.ts";
import type { Geometry } from "./geometry.ts";
import { changeNode, edit, rename, type Sketch } from "./model/edits.ts";
import type { GraphState } from "./model/graph.ts";

export type GraphFigure = Figure<GraphState>;

export type Target = { kind: "cost"; edge: number } | { kind: "h" | "name"; node: string };

const typingIn = (figure: GraphFigure, id: string) =>
  figure.keep(`${id} typing`, () => ({ target: undefined as Target | undefined }));

/** Opens the box on the picture `id`, or closes it. */
export function beginTyping(figure: GraphFigure, id: string, target?: Target): void {
  typingIn(figure, id).target = target;
  figure.requestUpdate();
}

/** The step that gives a target the value that was typed. An empty h is one that is not given. */
export function typeValue(state: GraphState, target: Target, value: string) {
  const change = (sketch: Sketch) => {
    if (target.kind === "cost") Object.assign(sketch.edges[target.edge] ?? {}, { cost: value });
    else if (target.kind === "h") changeNode(sketch, target.node, { h: value || null });
    else rename(sketch, target.node, value);
  };
  return edit(state, change, true);
}

/** The same function at every render, so that Lit calls it only when the box appears. */
const focus = (input?: Element) =>
  queueMicrotask(() => {
    (input as HTMLInputElement | undefined)?.focus({ preventScroll: true });
    (input as HTMLInputElement | undefined)?.select();
  });

export function typingBox(
  figure: GraphFigure,
  id: string,
  graph: Graph,
  geometry: Geometry,
  onRename?: (name: string) => void,
) {
  const typing = typingIn(figure, id);
  const { target } = typing;
  const begin = (next?: Target) => beginTyping(figure, id, next);
  if (!target) return { begin, box: nothing };
  const index =
    target.kind === "cost" ? target.edge : graph.nodes.findIndex(({ name }) => name === target.node);
  const [place, old] = {
    cost: [geometry.edges[index]?.label, graph.edges[index]?.cost] as const,
    h: [geometry.nodes[index]?.label, graph.nodes[index]?.h] as const,
    name: [geometry.nodes[index]?.box, graph.nodes[index]?.name] as const,
  }[target.kind];
  if (!place) return { begin, box: nothing };

  const accept = ({ target: input }: Event) => {
    if (typing.target !== target) return;
    begin();
    const value = (input as HTMLInputElement).value.trim();
    if (value !== String(old ?? "")) figure.act((state) => typeValue(state, target, value));
    if (target.kind === "name" && !figure.state.notice) onRename?.(value);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    consume(event);
    const input = event.target as HTMLInputElement;
    if (event.key === "Enter") accept(event);
    // A new node is named and then given its h, without the hands leaving the keyboard.
    const goesOn = event.key === "Enter" && target.kind === "name" && !figure.state.notice;
    begin(goesOn ? { kind: "h", node: input.value.trim() } : undefined);
    input.closest<HTMLElement>(".frame")?.focus({ preventScroll: true });
  };
  const [width, height] = [target.kind === "name" ? 96 : 60, 30];
  const input = html`<input type="text" inputmode=${target.kind === "name" ? "text" : "decimal"} placeholder=${target.kind === "h" ? "h" : nothing}
    aria-label=${figure.t.graph.editor[target.kind]} .value=${String(old ?? "")} ${ref(focus)} @keydown=${press}
    @blur=${accept} @pointerdown=${(event: Event) => event.stopPropagation()} />`;
  const box = svg`<foreignObject x=${place.at[0] - width / 2} y=${place.at[1] - height / 2} width=${width} height=${height}>${keyed(target, input)}</foreignObject>`;
  return { begin, box };
}

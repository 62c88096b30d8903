// Draws a graph by hand: a click makes a node, and a drag from a node makes an edge or moves that node.
import { nothing, svg } from "lit";
import { arrowOf, consume } from "../ui/keys.ts";
import { covers, geometryOf } from "./geometry.ts";
import { changeNode, edit, removeNode, type Sketch, unusedName } from "./model/edits.ts";
import { graphOf } from "./model/graph.ts";
import { clamped, distance, HEIGHT, type Point, WIDTH } from "./model/layout.ts";
import { beginTyping, type GraphFigure } from "./typing.ts";

export const EDITOR = "editor";
/** A pointer that moves less than this has clicked. */
const DRAG = 8;
const KEY_STEP = 12;

export class DrawingTool {
  /** The name of the node, or the index of the edge, that the editor's fields are about. */
  selected: string | number | null = null;
  /** Whether a new edge goes one way. Until the reader chooses, it is like the graph's last edge. */
  directed: boolean | undefined;
  #press: { from: Point; to: Point; node: string | undefined } | undefined;

  constructor(readonly figure: GraphFigure) {}

  get #graph() {
    return graphOf(this.figure.state.start);
  }

  get makesArrows(): boolean {
    return this.directed ?? this.#graph.edges.at(-1)?.directed ?? false;
  }

  /** The line from the node that is being dragged to the pointer. */
  get overlay() {
    const { from, to, node } = this.#press ?? {};
    return from && to && node && distance(from, to) > DRAG
      ? svg`<path class="dragged" d="M${from}L${to}" /><circle class="dragged" cx=${to[0]} cy=${to[1]} r="14" />`
      : nothing;
  }

  /** Applies a change as one step, and says whether the core accepted it. */
  apply(change: (sketch: Sketch) => void): boolean {
    this.figure.act((state) => edit(state, change), "editor");
    return !this.figure.state.notice;
  }

  select(selected: string | number | null): void {
    this.selected = selected;
    this.figure.requestUpdate();
  }

  /** Without a position, the node goes where there is most room. */
  addNode(position = this.#emptiestPlace()): void {
    const name = unusedName(this.#graph.nodes.map((node) => node.name));
    if (!this.apply(({ nodes }) => nodes.push({ name, h: null, position: clamped(position) }))) return;
    this.select(name);
    beginTyping(this.figure, EDITOR, { kind: "name", node: name });
  }

  addEdge(from: string, to: string): void {
    const [directed, edge] = [this.makesArrows, this.#graph.edges.length];
    if (!this.apply(({ edges }) => edges.push({ from, to, cost: 1, directed }))) return;
    this.select(edge);
    beginTyping(this.figure, EDITOR, { kind: "cost", edge });
  }

  remove(selected = this.selected): void {
    this.apply((sketch) =>
      typeof selected === "number" ? sketch.edges.splice(selected, 1) : removeNode(sketch, selected ?? ""),
    );
    this.select(null);
  }

  readonly onEvent = (event: Event): void => {
    if (event instanceof KeyboardEvent) this.#onKey(event);
    else if (event instanceof PointerEvent) this.#onPointer(event);
  };

  #onPointer(event: PointerEvent): void {
    const [picture, target] = [event.currentTarget as SVGSVGElement, event.target as Element];
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    const [press, at] = [this.#press, [x, y] as Point];
    if (event.type === "pointerdown" && event.button === 0) {
      // What is being typed is accepted first, since it may rename the node that is pressed.
      picture.querySelector("input")?.blur();
      const edge = target.closest<SVGElement>("[data-edge]")?.dataset.edge;
      if (edge) this.select(Number(edge));
      if (edge || target.closest(".number")) return;
      this.#press = { from: at, to: at, node: this.#nodeAt(at) };
      picture.setPointerCapture(event.pointerId);
      // Otherwise the browser would move the focus away from the box that is about to open.
      event.preventDefault();
    } else if (press && event.type === "pointermove") press.to = at;
    else if (press) {
      this.#press = undefined;
      if (event.type === "pointerup") this.#release(press.node, at, distance(press.from, at) > DRAG);
    } else return;
    this.figure.requestUpdate();
  }

  #release(pressed: string | undefined, at: Point, hasMoved: boolean): void {
    const other = this.#nodeAt(at);
    this.figure.renderRoot.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
    if (!pressed) {
      if (!hasMoved) this.addNode(at);
    } else if (other && other !== pressed) this.addEdge(pressed, other);
    else {
      if (hasMoved) this.apply((sketch) => changeNode(sketch, pressed, { position: clamped(at) }));
      this.select(pressed);
      this.#focus(pressed);
    }
  }

  /** On a node, the arrows move it and Delete removes it. */
  #onKey(event: KeyboardEvent): void {
    const [name, arrow] = [(event.target as SVGElement).dataset.node, arrowOf(event)];
    if (name === undefined || !(arrow || event.key === "Delete" || event.key === "Backspace")) return;
    consume(event);
    if (!arrow) {
      this.remove(name);
      return;
    }
    this.apply((sketch) => {
      const [x = 0, y = 0] = sketch.nodes.find((node) => node.name === name)?.position ?? [];
      changeNode(sketch, name, { position: clamped([x + arrow.x * KEY_STEP, y + arrow.y * KEY_STEP]) });
    });
  }

  #focus(name: string): void {
    const nodes = [...this.figure.renderRoot.querySelectorAll<SVGElement>(".editable [data-node]")];
    nodes.find((node) => node.dataset.node === name)?.focus({ preventScroll: true });
  }

  #nodeAt(at: Point): string | undefined {
    const boxes = geometryOf(this.#graph)?.nodes ?? [];
    const index = boxes.findIndex(({ box }) =>
      covers({ ...box, width: box.width + DRAG, height: box.height + DRAG }, at),
    );
    return this.#graph.nodes[index]?.name;
  }

  #emptiestPlace(): Point {
    const taken = geometryOf(this.#graph)?.nodes.map(({ box }) => box.at) ?? [];
    const places = Array.from(
      { length: 35 },
      (_, i): Point => [(((i % 7) + 1) * WIDTH) / 8, ((Math.floor(i / 7) + 1) * HEIGHT) / 6],
    );
    const room = (place: Point) => Math.min(...taken.map((at) => distance(at, place)));
    return places.reduce((best, place) => (room(place) > room(best) ? place : best));
  }
}

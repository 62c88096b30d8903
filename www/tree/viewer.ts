// The search tree on screen. It follows the current node, grows new nodes from their parents, and can be panned and zoomed.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { isWorkbench } from "../model/modes.ts";
import { SharpCanvas, type Surface } from "../ui/canvas.ts";
import { button, legend } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { arrowOf, consume, isPlain } from "../ui/keys.ts";
import { prefersReducedMotion } from "../ui/surroundings.ts";
import { boundsOf, type Camera, DOTS, drawDots, drawTree, metricsOf, type Place } from "./drawing.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { sharedZoom } from "./neighbours.ts";
import type { Scene, Status } from "./scene.ts";

const GROWTH_MS = 240;
/** The tree is zoomed to fill its box, but never so far out that a node cannot be read, nor too far in. */
const [LEAST_ZOOM, MOST_ZOOM] = [0.8, 1.5];
/** A tree that does not grow may be a little smaller, if that shows the whole of it. */
const READABLE_ZOOM = 0.55;
const ZOOM_STEP = 1.4;
const PAN_STEP = 60;

/** What the camera does at first. With `readable` it shows the whole tree if its nodes can then be read, and else follows. */
type Aim = "follow" | "whole" | "readable";

const between = (from: number, to: number, share: number) => from + (to - from) * share;

export class TreeViewer {
  readonly #figure: Figure;
  readonly #canvas: SharpCanvas;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([0.0002, 4]).clickDistance(4);
  #element: HTMLCanvasElement | undefined;
  #layout: Layout | undefined;
  #scene: Scene | undefined;
  /** The camera is `free` while it stays where the reader has put it. */
  #aim: Aim | "free";
  /** However far out the camera is, the levels keep this zoom, so that a wide tree does not flatten to a line. */
  #leastRows = 0;
  #chosenZoom: number | undefined;
  /** Where the nodes belong, and where they and the camera were at the last frame and when the last change began. */
  #places: Place[] = [];
  #bounds = { left: 0, top: 0, width: 1, height: 1 };
  #drawn: { places: Place[]; camera?: Camera } = { places: [] };
  #from = { ...this.#drawn, time: 0 };

  #onPick: ((index: number | null) => void) | undefined;

  constructor(figure: Figure, aim: Aim) {
    [this.#figure, this.#aim] = [figure, aim];
    this.#canvas = Object.assign(new SharpCanvas(figure), {
      aspect: undefined,
      paint: (it: Surface) => this.#paint(it),
    });
    // In someone's notes the wheel must scroll the page. A pinch on a trackpad arrives as the wheel with Ctrl.
    const isOurs = (event: WheelEvent & TouchEvent) =>
      isWorkbench(figure.state) ||
      !(event.type === "wheel" ? !event.ctrlKey && !event.metaKey : event.touches?.length === 1);
    this.#zoom
      .filter((event) => !event.button && isOurs(event))
      .constrain((to) => (to.k < this.#leastRows ? zoomIdentity.translate(to.x, 0).scale(to.k) : to))
      .on(
        "zoom",
        ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
          sourceEvent && this.#moveTo(transform),
      );
  }

  /**
   * Without a scene it keeps the last picture, so that the page does not jump while the next is made. `names` has the legend's
   * words for the kinds of node and the path. `onPick` is given the node that the reader chooses, if nodes can be chosen.
   */
  render(
    scene: Scene | undefined,
    names: Partial<Record<Status | "line", string>>,
    onPick?: (index: number | null) => void,
  ) {
    const t = this.#figure.t.search;
    this.#onPick = onPick;
    if (scene) this.#show(scene);
    if (this.#scene && this.#figure.sheet) this.#drawOnSheet(this.#scene);
    const zoomButton = (sign: string, label: string, factor: number) =>
      button(sign, () => this.#zoomBy(factor), { kind: "quiet", label });
    const isWhole = this.#aim === "whole";
    return html`<div class="tree"><canvas ${this.#canvas.ref()} ${ref(this.#attach)} role="img" tabindex="0" data-drags
        aria-label=${this.#scene ? t.tree(this.#scene.count) : t.searching}
        @keydown=${(event: KeyboardEvent) => this.#press(event)} @click=${(event: MouseEvent) => this.#click(event)}></canvas></div>
      <div class="row heading">
        ${legend(names)}
        <div class="row zoom">
          ${zoomButton("−", t.zoomOut, 1 / ZOOM_STEP)} ${zoomButton("+", t.zoomIn, ZOOM_STEP)}
          ${button(isWhole ? t.follow : t.fit, () => this.#aimAt(isWhole ? "follow" : "whole"), { kind: "quiet" })}
        </div>
      </div>`;
  }

  readonly #attach = (element?: Element) => {
    this.#element = element as HTMLCanvasElement | undefined;
    if (this.#element) select(this.#element).call(this.#zoom).on("dblclick.zoom", null);
  };

  #show(scene: Scene): void {
    const before = this.#scene;
    this.#scene = scene;
    const isSameTree = before?.nodes === scene.nodes;
    if (isSameTree && before.count === scene.count && before.current === scene.current) return;
    this.#layout = layoutOf(scene, this.#layout);
    this.#places = this.#layout.places.slice(0, scene.count);
    this.#bounds = boundsOf(this.#places, scene);
    if (!isSameTree) this.#drawn = { places: this.#places };
    if (this.#aim === "free") this.#aim = "follow";
    this.#from = { ...this.#drawn, time: performance.now() };
  }

  /** Draws one frame, and says whether another is needed. */
  #paint(surface: Surface): boolean {
    const [scene, from] = [this.#scene, this.#from];
    if (!scene) return false;
    const { printing } = this.#figure.presence;
    const elapsed =
      printing || prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - from.time) / GROWTH_MS);
    const share = 1 - (1 - elapsed) ** 3;
    const places = this.#places.map((to, i) => {
      // In a large tree, most nodes stay where they are.
      if (share === 1 || from.places[i] === to) return to;
      const start = from.places[i] ?? {
        ...(this.#places[scene.nodes[i]?.parent ?? 0] as Place),
        size: 0,
      };
      return {
        x: between(start.x, to.x, share),
        y: between(start.y, to.y, share),
        size: between(start.size, 1, share),
      };
    });
    const to =
      this.#aim === "free" && from.camera
        ? from.camera
        : this.#camera(surface, scene, printing || this.#aim === "whole");
    const start = from.camera ?? to;
    const camera = {
      k: between(start.k, to.k, share),
      x: between(start.x, to.x, share),
      y: between(start.y, to.y, share),
    };
    this.#drawn = { places, camera };
    // The reader's next gesture must start from what they see.
    if (this.#element && this.#aim !== "free")
      this.#zoom.transform(select(this.#element), zoomIdentity.translate(camera.x, camera.y).scale(camera.k));
    this.#leastRows = Math.min(DOTS, surface.height / this.#bounds.height);
    if (camera.k < DOTS) drawDots(surface, scene, places, camera, Math.max(camera.k, this.#leastRows));
    else drawTree(surface, scene, places, camera);
    return elapsed < 1;
  }

  /** The camera that shows the whole tree if it can, and otherwise keeps the current node in view. */
  #camera({ width, height, palette }: Surface, scene: Scene, isWhole: boolean): Camera {
    const bounds = this.#bounds;
    const fit = Math.min(width / bounds.width, height / bounds.height);
    const isReadable = this.#aim === "readable" && fit >= READABLE_ZOOM * palette.scale;
    const least = isReadable ? 0 : LEAST_ZOOM * palette.scale;
    const k = isWhole
      ? sharedZoom(this.#figure, Math.min(fit, palette.scale))
      : (this.#chosenZoom ?? Math.max(least, Math.min(fit, MOST_ZOOM * palette.scale)));
    const { x, y } = this.#places[scene.current] ?? { x: 0, y: 0 };
    // Along each axis, the node goes as near to the middle as it can without leaving part of the box empty.
    const offset = (room: number, start: number, length: number, node: number, spare: number) =>
      length * k <= room
        ? (room - length * k) * spare - start * k
        : Math.max(room - (start + length) * k, Math.min(room / 2 - node * k, -start * k));
    return {
      k,
      x: offset(width, bounds.left, bounds.width, x, 0.5),
      y: offset(height, bounds.top, bounds.height, y + scene.height / 2, 0),
    };
  }

  #drawOnSheet(scene: Scene): void {
    const { left, top, width, height } = this.#bounds;
    const paint = (surface: Surface) => drawTree(surface, scene, this.#places, { k: 1, x: -left, y: -top });
    this.#figure.sheet?.draw({ kind: "tree", width, height, paint });
  }

  #aimAt(aim: "follow" | "whole"): void {
    [this.#aim, this.#chosenZoom, this.#from] = [aim, undefined, { ...this.#drawn, time: performance.now() }];
    this.#figure.requestUpdate();
  }

  #moveTo({ k, x, y }: Camera): void {
    [this.#aim, this.#chosenZoom, this.#from.camera] = ["free", k, { k, x, y }];
    this.#figure.requestUpdate();
  }

  #zoomBy(factor: number, right = 0, down = 0): void {
    if (!this.#element) return;
    const canvas = select(this.#element);
    this.#zoom.scaleBy(canvas, factor);
    this.#zoom.translateBy(canvas, right, down);
    this.#moveTo(canvas.property("__zoom"));
  }

  /** Shift with an arrow pans, + and − zoom, and the up and down arrows choose a node. */
  #press(event: KeyboardEvent): void {
    const [arrow, scene, k] = [arrowOf(event), this.#scene, this.#drawn.camera?.k ?? 1];
    if (arrow && event.shiftKey) this.#zoomBy(1, (-arrow.x * PAN_STEP) / k, (-arrow.y * PAN_STEP) / k);
    else if (isPlain(event) && "+-".includes(event.key))
      this.#zoomBy(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (arrow?.y && scene && this.#onPick)
      this.#onPick(Math.max(0, Math.min(scene.current + arrow.y, scene.count - 1)));
    else return;
    consume(event);
  }

  #click(event: MouseEvent): void {
    const [scene, { places, camera }, canvas] = [this.#scene, this.#drawn, this.#element];
    if (!scene || !camera || !canvas) return;
    const [spot, { width, height }] = [this.#canvas.locate(event), metricsOf(scene)];
    const [x, y] = [
      (spot.x * canvas.clientWidth - camera.x) / camera.k,
      (spot.y * canvas.clientHeight - camera.y) / Math.max(camera.k, this.#leastRows),
    ];
    const index = places.findIndex(
      (it) => Math.abs(x - it.x) <= width / 2 && y >= it.y && y <= it.y + height,
    );
    this.#onPick?.(index < 0 ? null : index);
  }
}

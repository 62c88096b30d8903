import { html } from "lit";
import { SharpCanvas } from "../ui/canvas.ts";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/host.ts";
import { arrowOf, consume, isPlain } from "../ui/keys.ts";
import { type Camera, drawTree, extentOf, type Scene } from "./drawing.ts";
import type { NodeLook } from "./game.ts";
import { columnsOf } from "./layout.ts";
import { type Node, parentOf, type Recording, treeAt } from "./model/tree.ts";

const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
const NARROW = 520;
/** On a slide the tree has a little less than this share of the width, and nearly all the height. */
const SLIDE_SHARE = 0.56;
const WHOLE: Camera = { zoom: undefined, x: 0, y: 0 };

/** The search tree, with pan and zoom. The wheel and an upward swipe are left to scroll the page. */
export class Tree {
  readonly #host: Host;
  readonly #canvas: SharpCanvas;
  readonly #camera: Camera;
  readonly #isWhole: boolean;
  #scale = 1;
  #scene: Scene | undefined;
  #grip: PointerEvent | undefined;

  constructor(host: Host, view: "current" | "whole" = "current") {
    this.#isWhole = view === "whole";
    this.#camera = { zoom: this.#isWhole ? undefined : 1, x: 0, y: 0 };
    this.#host = host;
    this.#canvas = new SharpCanvas(host);
    this.#canvas.paint = (surface) => {
      if (this.#scene)
        this.#scale = drawTree(
          surface,
          this.#scene,
          host.presence.printing ? WHOLE : this.#camera,
          host.format,
        );
    };
  }

  /** Without a recording it keeps the last picture, so that the page does not jump while the next is made. */
  picture(recording: Recording | undefined, step: number, look: NodeLook) {
    const { t, clientWidth, clientHeight, isSlide } = this.#host;
    if (recording && (recording !== this.#scene?.recording || step !== this.#scene.step)) {
      const current = recording.nodes[recording.steps[step]?.node ?? 0] as Node;
      const places = columnsOf(treeAt(recording, step), (node) => parentOf(recording, node));
      this.#scene = { recording, step, current, places, look };
      Object.assign(this.#camera, { x: 0, y: 0 });
    }
    if (recording && this.#scene) this.#scene.look = look;
    const wide = isSlide ? (SLIDE_SHARE * clientWidth) / clientHeight || 1 : 1.9;
    this.#canvas.aspect = this.#isWhole || (clientWidth < NARROW && !isSlide) ? 1 : wide;
    const shown = this.#scene;
    if (shown && this.#host.sheet) {
      const { left, right, bottom } = extentOf(shown, this.#host.format);
      this.#host.sheet.draw({
        kind: "tree",
        width: right - left,
        height: bottom,
        paint: (surface) => this.#canvas.paint?.(surface),
      });
    }
    const label =
      shown && `${t.search.tree(shown.current.number)} ${shown.look.describe(shown.current.state)}`;
    return html`<div class="tree"><canvas
      ${this.#canvas.ref()}
      role="img"
      tabindex="0"
      data-drags
      aria-label=${label ?? t.search.searching}
      @keydown=${(event: KeyboardEvent) => this.#key(event)}
      @wheel=${(event: WheelEvent) => this.#wheel(event)}
      @pointerdown=${(event: PointerEvent) => this.#grab(event)}
      @pointermove=${(event: PointerEvent) => this.#drag(event)}
    ></canvas></div>`;
  }

  render(recording: Recording, step: number, look: NodeLook) {
    const t = this.#host.t.search;
    const zoom = (sign: string, label: string, factor: number) =>
      button(sign, () => this.#zoom(factor), { kind: "icon", label });
    return html`<div class="explorer">
      ${this.picture(recording, step, look)}
      <div class="row">
        <p class="note">${t.legend}</p>
        <div class="row">
          ${zoom("−", t.zoomOut, 1 / ZOOM_STEP)} ${zoom("+", t.zoomIn, ZOOM_STEP)}
          ${button(this.#camera.zoom ? t.fit : t.follow, () => this.#aim(this.#camera.zoom ? undefined : 1, 0))}
        </div>
      </div>
    </div>`;
  }

  /** Sets the zoom, and multiplies the pan by `factor`. */
  #aim(zoom: number | undefined, factor: number): void {
    const { x, y } = this.#camera;
    Object.assign(this.#camera, { zoom, x: x * factor, y: y * factor });
    this.#host.requestUpdate();
  }

  #zoom(factor: number): void {
    const zoom = Math.max(Math.min(0.02, this.#scale), Math.min(this.#scale * factor, 3));
    this.#aim(zoom, zoom / this.#scale);
  }

  #pan(x: number, y: number): void {
    this.#camera.x += x;
    this.#camera.y += y;
    this.#canvas.animate();
  }

  #key(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (arrow) this.#pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
    else if (isPlain(event) && "+-".includes(event.key))
      this.#zoom(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return;
    consume(event);
  }

  /** A pinch on a trackpad also arrives as the wheel with Ctrl. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#zoom(Math.exp(-event.deltaY / 300));
  }

  #grab(event: PointerEvent): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    this.#grip = event;
  }

  #drag(event: PointerEvent): void {
    const canvas = event.target as Element;
    if (this.#grip?.pointerId !== event.pointerId || !canvas.hasPointerCapture(event.pointerId)) return;
    const [from, to] = [this.#canvas.locate(this.#grip), this.#canvas.locate(event)];
    this.#pan((to.x - from.x) * canvas.clientWidth, (to.y - from.y) * canvas.clientHeight);
    this.#grip = event;
  }
}

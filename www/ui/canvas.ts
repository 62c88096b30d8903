import type { ReactiveController } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Host } from "./host.ts";
import { boardDrawing } from "./sheet.ts";
import type { Palette } from "./surroundings.ts";

/** Device pixels to a CSS pixel, at the least, on paper. */
const PRINT_RATIO = 2;
/** The width at which to paint a canvas that is hidden on screen, in case it is shown on paper. */
const PRINT_WIDTH = 400;

/** A canvas ready to be drawn on, in CSS pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  palette: Palette;
  /** Rounds a length to whole device pixels, which keeps fine rules fine. */
  snap(length: number): number;
}

/** Returns true to be asked for another frame. */
type Paint = (surface: Surface) => unknown;

/**
 * Keeps a canvas at the screen's resolution and repaints it at every render. Put `${canvas.ref()}` on a
 * `<canvas>`, and give that its width in CSS. `aspect` is the picture's width divided by its height.
 * `caption` is for when the picture is saved.
 */
export function sharpCanvas(
  host: Host,
  id: string,
  aspect: number,
  paint: Paint,
  caption?: string,
): SharpCanvas {
  host.sheet?.draw({ ...boardDrawing(aspect, paint), caption });
  return Object.assign(
    host.keep(`${id} canvas`, () => new SharpCanvas(host)),
    { aspect, paint },
  );
}

export class SharpCanvas implements ReactiveController {
  /** Without one, the canvas takes its height from CSS as well. */
  aspect: number | undefined = 1;
  paint: Paint | undefined;

  readonly #host: Host;
  readonly #canvas = createRef<HTMLCanvasElement>();
  #resizes: ResizeObserver | undefined;
  #observed: HTMLCanvasElement | undefined;
  #ratioWatch: AbortController | undefined;
  #frame = 0;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  ref() {
    return ref(this.#canvas);
  }

  /** Where a pointer is, from 0 to 1 along each axis: right under any CSS scaling. */
  locate(event: MouseEvent): { x: number; y: number } {
    const box = this.#canvas.value?.getBoundingClientRect() ?? new DOMRect();
    return { x: (event.clientX - box.x) / box.width, y: (event.clientY - box.y) / box.height };
  }

  /** Asks for another frame of an animation. */
  animate(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  hostConnected(): void {
    this.#watchRatio();
  }

  hostUpdated(): void {
    const canvas = this.#canvas.value;
    if (canvas !== this.#observed && this.#host.isConnected) {
      // Deferred, since resizing a canvas inside the observer's callback counts as a loop.
      this.#resizes ??= new ResizeObserver(() => requestAnimationFrame(() => this.#host.restyle()));
      this.#resizes.disconnect();
      if (canvas) this.#resizes.observe(canvas);
      this.#observed = canvas;
    }
    this.#draw();
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#observed = undefined;
    this.#ratioWatch?.abort();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    // Frees the bitmap, even if the page keeps the element.
    if (this.#canvas.value) this.#canvas.value.width = 0;
  }

  /** Zooming, or moving to another screen, changes the pixel ratio without resizing anything. */
  #watchRatio(): void {
    this.#ratioWatch?.abort();
    this.#ratioWatch = new AbortController();
    const changed = () => {
      this.#watchRatio();
      this.#draw();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      signal: this.#ratioWatch.signal,
    });
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const canvas = this.#canvas.value;
    const { seen, printing } = this.#host.presence;
    // The styles need it, to keep a board within the height of its box.
    canvas?.closest<HTMLElement>(".board, .still")?.style.setProperty("--aspect", String(this.aspect));
    const width = canvas?.clientWidth || (printing ? PRINT_WIDTH : 0);
    if (!canvas || !width) return;

    // The box on screen, unlike `clientWidth`, includes any scaling by the host.
    const onScreen = canvas.getBoundingClientRect().width * devicePixelRatio;
    const pixels = Math.round(Math.max(onScreen, printing ? width * PRINT_RATIO : 1));
    const ratio = pixels / width;
    const height = this.aspect ? width / this.aspect : canvas.clientHeight || width;
    const lines = Math.max(1, Math.round(height * ratio));
    if (canvas.width !== pixels) canvas.width = pixels;
    if (canvas.height !== lines) canvas.height = lines;

    // An unseen canvas has its size, so that the page will not jump, but no bitmap yet.
    const context = seen && canvas.getContext("2d");
    if (!context) return;
    context.save();
    context.clearRect(0, 0, pixels, lines);
    context.scale(ratio, ratio);
    const snap = (length: number) => Math.round(length * ratio) / ratio;
    if (this.paint?.({ context, width, height, palette: this.#host.palette, snap })) this.animate();
    context.restore();
  }
}

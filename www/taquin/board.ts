import { html } from "lit";
import type { TaquinView } from "#core";
import { sharpCanvas } from "../ui/canvas.ts";
import type { Figure } from "../ui/host.ts";
import { arrowOf, consume } from "../ui/keys.ts";
import { intervalOf } from "../ui/transport.ts";
import { Drag } from "./drag.ts";
import { aspectOf, cellAt, drawBoard, type Marks } from "./drawing.ts";
import { rowsOf } from "./grid.ts";
import { Slide } from "./slide.ts";

const SLIDE_MS = 140;

/** A board whose tiles are slid by pointer or keyboard. Without `slide`, it is only to be looked at. */
export function board(
  figure: Figure,
  id: string,
  view: TaquinView,
  marks: Marks,
  slide?: (cell: number) => void,
) {
  const t = figure.t.taquin;
  const { board: grid, slidable, blank } = view;
  const { glide, drag } = figure.keep(`${id} motion`, () => ({ glide: new Slide(), drag: new Drag() }));
  const duration = figure.state.playing ? Math.min(intervalOf(figure.state) * 0.7, 400) : SLIDE_MS;
  const canvas = sharpCanvas(figure, id, aspectOf(grid), (surface) => {
    const { places, moving } = glide.frame(grid, duration, (cell) => drag.shift(view, cell));
    drawBoard(surface, { ...grid, goalTiles: view.goal.tiles, ...marks }, places);
    return moving;
  });
  if (!slide)
    return html`<div class="still"><canvas ${canvas.ref()} role="img" aria-label=${t.rows(rowsOf(grid))}></canvas></div>`;

  const press = (event: KeyboardEvent) => {
    const arrow = arrowOf(event);
    if (!arrow) return;
    consume(event);
    // An arrow is the way the tile goes, so the tile comes from the blank's other side.
    const cell = blank - arrow.x - arrow.y * grid.columns;
    if (slidable.includes(cell)) slide(cell);
  };
  const grab = (event: PointerEvent) => {
    if (event.button !== 0) return;
    drag.grab(view, canvas.locate(event));
    (event.target as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const spot = canvas.locate(event);
    (event.target as Element).classList.toggle("slidable", slidable.includes(cellAt(grid, spot) ?? -1));
    drag.move(view, spot);
    if (event.buttons) canvas.animate();
  };
  const release = (event: PointerEvent) => {
    if (event.type === "pointercancel") drag.cancel();
    const cell = drag.release(view);
    if (cell === undefined) canvas.animate();
    else slide(cell);
  };
  // Any other swipe is left to scroll the page.
  const touch = {
    passive: false,
    handleEvent: (event: Event) => drag.isPulling(view) && event.cancelable && event.preventDefault(),
  };
  return html`<div
      class="board"
      role="application"
      tabindex="0"
      aria-label=${t.board(grid.columns, grid.rows)}
      aria-describedby=${id}
      @keydown=${press}
    >
      <canvas
        ${canvas.ref()}
        aria-hidden="true"
        data-drags
        @pointerdown=${grab}
        @pointermove=${move}
        @pointerup=${release}
        @pointercancel=${release}
        @touchmove=${touch}
      ></canvas>
    </div>
    <p id=${id} class="unseen">${t.rows(rowsOf(grid))}</p>`;
}

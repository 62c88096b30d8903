import { html } from "lit";
import { type Surface, sharpCanvas } from "./canvas.ts";
import type { Host } from "./host.ts";
import { arrowOf, consume, isPlain } from "./keys.ts";

/** A cell, counted from 0, from the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** A picture made of cells, and what choosing one does. */
export interface Cells {
  /** Tells apart the boards of one figure. */
  id: string;
  columns: number;
  rows: number;
  aspect: number;
  /** For a screen reader: how to use it, all that is on it, and what is in one cell. */
  label: string;
  summary: string;
  describe(cell: Cell): string;
  /** Where the keyboard's cursor starts. */
  home: Cell;
  /** The cell under a spot given in fractions of the picture. It may be off the board. */
  locate(spot: Cell): Cell;
  /** Returns true to be asked for another frame. */
  draw(surface: Surface, cursor: Cell | undefined): boolean;
  choose(cell: Cell): void;
  /** Whether it can only be explored, so that the arrows do not come to it from elsewhere. */
  readOnly?: boolean;
  /** What Escape does, if anything. */
  cancel?: (() => void) | undefined;
}

/** A canvas whose cells are chosen by pointer, or by a cursor that the arrow keys move. */
export function cellBoard(host: Host, cells: Cells) {
  const { id, columns, rows } = cells;
  const cursor = host.keep(`${id} cursor`, () => ({ at: undefined as Cell | undefined, shown: false }));
  const clamp = ({ x, y }: Cell) => ({
    x: Math.max(0, Math.min(x, columns - 1)),
    y: Math.max(0, Math.min(y, rows - 1)),
  });
  const here = () => clamp(cursor.at ?? cells.home);
  const canvas = sharpCanvas(host, id, cells.aspect, (surface) =>
    cells.draw(surface, cursor.shown ? here() : undefined),
  );
  const show = (shown: boolean) => {
    cursor.shown = shown;
    canvas.animate();
  };
  const click = (event: MouseEvent) => {
    const cell = cells.locate(canvas.locate(event));
    if (clamp(cell).x !== cell.x || clamp(cell).y !== cell.y) return;
    cursor.at = cell;
    show(false);
    cells.choose(cell);
  };
  const press = (event: KeyboardEvent) => {
    const arrow = arrowOf(event);
    if (arrow) {
      // The arrow may have been pressed on a button. Enter must then choose the cell.
      (event.currentTarget as HTMLElement).focus();
      cursor.at = { x: here().x + arrow.x, y: here().y + arrow.y };
      host.announce(cells.describe(here()));
    } else if (isPlain(event) && ["Enter", " "].includes(event.key)) cells.choose(here());
    else if (event.key === "Escape" && cells.cancel) cells.cancel();
    else return;
    consume(event);
    show(true);
  };
  return html`<div
      class="board cells"
      role="application"
      tabindex="0"
      ?data-read-only=${cells.readOnly}
      aria-label=${cells.label}
      aria-describedby=${id}
      @keydown=${press}
      @focus=${(event: Event) => show((event.target as Element).matches(":focus-visible"))}
      @blur=${() => show(false)}
    >
      <canvas ${canvas.ref()} aria-hidden="true" @click=${click}></canvas>
    </div>
    <p id=${id} class="unseen">${cells.summary}</p>`;
}

import { html } from "lit";
import { SharpCanvas } from "../ui/canvas.ts";
import type { Host } from "../ui/element.ts";
import { aspectOf, cellAt, drawBoard, placeOf } from "./drawing.ts";
import { type Grid, rowsOf } from "./grid.ts";

/** The editor's board, on which any two tiles are swapped, by pointer or keyboard. */
export class Swapper {
  readonly #host: Host;
  readonly #grid: () => Grid;
  readonly #change: (grid: Grid) => void;
  readonly #canvas: SharpCanvas;
  #picked: number | undefined;
  #cursor = 0;
  #cursorShown = false;

  constructor(host: Host, grid: () => Grid, change: (grid: Grid) => void) {
    this.#host = host;
    this.#grid = grid;
    this.#change = change;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(grid()),
      (surface) => {
        const { columns, rows, tiles } = grid();
        const cursor = this.#cursorShown ? this.#cursor : undefined;
        drawBoard(surface, { columns, rows, tiles, marked: this.#picked, cursor });
      },
    );
  }

  /** Forgets the tile that was picked. */
  drop(): void {
    this.#picked = undefined;
  }

  render() {
    const t = this.#host.t.taquin;
    const grid = this.#grid();
    // The board may have shrunk.
    if (this.#cursor >= grid.tiles.length) this.#cursor = 0;
    if ((this.#picked ?? 0) >= grid.tiles.length) this.drop();
    return html`<div class="field draft">
      <p class="note" aria-hidden="true">${t.editor.arrange}</p>
      <div
        role="application"
        tabindex="0"
        aria-label=${t.editor.keys}
        aria-describedby="draft-rows"
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
        @focus=${(event: Event) => this.#showCursor((event.target as Element).matches(":focus-visible"))}
        @blur=${() => this.#showCursor(false)}
      >
        <canvas ${this.#canvas.ref()} aria-hidden="true" @click=${(event: MouseEvent) => this.#click(event)}></canvas>
      </div>
      <p id="draft-rows" class="unseen">${t.rows(rowsOf(grid))}</p>
    </div>`;
  }

  #showCursor(shown: boolean): void {
    this.#cursorShown = shown;
    this.#canvas.animate();
  }

  #click(event: MouseEvent): void {
    const cell = cellAt(this.#grid(), this.#canvas.locate(event));
    this.#cursor = cell ?? this.#cursor;
    this.#showCursor(false);
    this.#pick(cell);
  }

  #press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" || key === " ") this.#pick(this.#cursor);
    else if (key === "Escape" && this.#picked !== undefined) this.#pick(undefined);
    else if (key.startsWith("Arrow")) this.#moveCursor(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.#showCursor(true);
  }

  #moveCursor(key: string): void {
    const grid = this.#grid();
    const along = (at: number, length: number, back: string, on: string) =>
      Math.max(0, Math.min(at + Number(key === on) - Number(key === back), length - 1));
    const from = placeOf(grid, this.#cursor);
    const x = along(from.x, grid.columns, "ArrowLeft", "ArrowRight");
    const y = along(from.y, grid.rows, "ArrowUp", "ArrowDown");
    this.#cursor = y * grid.columns + x;
    this.#host.announce(this.#host.t.taquin.editor.cell(grid.tiles[this.#cursor] ?? 0, y + 1, x + 1));
  }

  #pick(cell: number | undefined): void {
    const t = this.#host.t.taquin.editor;
    const grid = this.#grid();
    const tileOn = (at: number) => grid.tiles[at] ?? 0;
    const first = this.#picked;
    this.drop();
    if (cell === undefined || cell === first) {
      this.#host.announce(t.dropped);
    } else if (first === undefined) {
      this.#picked = cell;
      this.#host.announce(t.picked(tileOn(cell)));
    } else {
      const source = (at: number) => (at === first ? cell : at === cell ? first : at);
      this.#change({ ...grid, tiles: grid.tiles.map((_, at) => tileOn(source(at))) });
      this.#host.announce(t.swapped(tileOn(first), tileOn(cell)));
    }
  }
}

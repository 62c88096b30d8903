import { prefersReducedMotion } from "../ui/surroundings.ts";
import { type Place, placeOf } from "./drawing.ts";
import type { Grid } from "./grid.ts";

/** Eases tiles from where they were last drawn to where they now belong. */
export class Slide {
  #grid: Grid | undefined;
  /** By tile. */
  #from = new Map<number, Place>();
  #drawn = new Map<number, Place>();
  #began = 0;
  #duration = 0;

  /** The place of each cell's tile at this instant, and whether any is still on its way. `shift` is a drag's. */
  frame(grid: Grid, duration: number, shift: (cell: number) => Place): { places: Place[]; moving: boolean } {
    const now = performance.now();
    if (String(grid.tiles) !== String(this.#grid?.tiles) || grid.columns !== this.#grid?.columns) {
      const glide = grid.columns === this.#grid?.columns && grid.rows === this.#grid.rows;
      this.#grid = grid;
      this.#from = new Map(this.#drawn);
      this.#began = now;
      this.#duration = glide && !prefersReducedMotion() ? duration : 0;
    }
    const moving = now - this.#began < this.#duration;
    const left = moving ? (1 - (now - this.#began) / this.#duration) ** 2 : 0;
    const places = grid.tiles.map((tile, cell) => {
      const [home, { x, y }] = [placeOf(grid, cell), shift(cell)];
      const to = { x: home.x + x, y: home.y + y };
      const from = this.#from.get(tile) ?? to;
      const place = { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
      this.#drawn.set(tile, place);
      return place;
    });
    return { places, moving };
  }
}

import { type Cell, type Cells, cellBoard } from "../../ui/cells.ts";
import type { Host } from "../../ui/host.ts";
import { aspectOf, extentOf, type Grid, nameOf, placeOf } from "./grid.ts";
import { Pen } from "./pen.ts";

/** What a board shows. */
export interface Picture {
  grid: Grid;
  /** Returns true to be asked for another frame. */
  draw(pen: Pen): boolean;
  /** For a screen reader: the whole position, and what is on a point. */
  summary: string;
  describe(point: string): string;
  /** Where the keyboard's cursor starts. */
  home: string;
}

/** A board that is played on the crossings of its lines. `id` tells apart the boards of one figure. */
export function gridBoard(
  host: Host,
  id: string,
  picture: Picture,
  choose: (point: string) => void,
  options: Pick<Cells, "cancel" | "readOnly"> = {},
) {
  const { grid, summary } = picture;
  const { across, down, gutter } = extentOf(grid);
  const top = grid.rows + grid.overhang;
  const placeAt = ({ x, y }: Cell) => ({ x: x + 1, y: top - y });
  const home = placeOf(picture.home);
  return cellBoard(host, {
    ...options,
    id,
    summary,
    columns: grid.columns,
    rows: top + grid.overhang,
    aspect: aspectOf(grid),
    label: host.t.threats.board(grid.columns, grid.rows),
    home: { x: home.x - 1, y: top - home.y },
    describe: (cell) => picture.describe(nameOf(placeAt(cell))),
    locate: ({ x, y }) => ({ x: Math.floor(x * across - gutter), y: Math.floor(y * down) }),
    draw(surface, cursor) {
      const pen = new Pen(surface, grid);
      const moving = picture.draw(pen);
      if (cursor) pen.box(placeAt(cursor), 0.94, 0.94, { stroke: "accent", weight: 2 });
      return moving;
    },
    choose: (cell) => choose(nameOf(placeAt(cell))),
  });
}

/** Tiles by cell, 0 for the blank: all that is needed to draw or write a board. */
export interface Grid {
  columns: number;
  rows: number;
  tiles: readonly number[];
}

export function sizeOf({ columns, rows }: Pick<Grid, "columns" | "rows">): string {
  return `${columns}x${rows}`;
}

export function rowsOf({ columns, rows, tiles }: Grid): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

/** One row a line, in aligned columns. */
export function textOf(grid: Grid): string {
  const width = String(grid.tiles.length - 1).length;
  return rowsOf(grid)
    .map((row) => row.map((tile) => String(tile).padStart(width)).join(" "))
    .join("\n");
}

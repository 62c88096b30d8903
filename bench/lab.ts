import { taquin } from "../pkg/index.js";
import { count, seconds, timed } from "./measure.ts";

/** Manhattan distance, as a student would write it. */
function manhattan(tiles: number[], goal: number[], columns: number): number {
  const row = (cell: number) => Math.floor(cell / columns);
  return tiles.reduce((sum, tile, cell) => {
    const home = goal.indexOf(tile);
    return tile ? sum + Math.abs(row(cell) - row(home)) + Math.abs((cell % columns) - (home % columns)) : sum;
  }, 0);
}

export function audit(): void {
  const [{ admissible, consistent, boards }, time] = timed(() => taquin.audit(manhattan));
  if (!admissible || !consistent) throw new Error("Manhattan distance failed its audit");
  console.log(`Audit of a plain Manhattan function: ${count(boards)} boards in ${seconds(time)}`);
}

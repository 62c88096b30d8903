// Looks for the 4x4 on which the default solver spends the most nodes.
import { taquin } from "../pkg/index.js";
import { count } from "./measure.ts";

const SIDE = 4;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
/** How many of the hardest boards so far are climbed from. */
const KEPT = 4;

type Tiles = number[];

function write(tiles: Tiles): string {
  return [0, 1, 2, 3].map((row) => tiles.slice(row * SIDE, (row + 1) * SIDE).join(" ")).join("/");
}

const swapped = (tiles: Tiles, a: number, b: number) => tiles.with(a, tiles[b] ?? 0).with(b, tiles[a] ?? 0);

/** The nodes that a board takes, or 0 if it cannot be solved. */
function cost(tiles: Tiles): number {
  try {
    return taquin.solve(write(tiles)).generated;
  } catch (error) {
    if ((error as { code?: string }).code === "unsolvable") return 0;
    throw error;
  }
}

/** The goal with its rows and its columns each in one of a few orders, and the same transposed. */
function patterns(): Tiles[] {
  const orders = ["0123", "3210", "1032", "2301"].map((order) => [...order].map(Number));
  return orders.flatMap((rows) =>
    orders.flatMap((columns) => {
      const tile = (row: number, column: number) =>
        ((rows[row] ?? 0) * SIDE + (columns[column] ?? 0) + 1) % 16;
      const boards = [
        CELLS.map((cell) => tile(cell >> 2, cell % SIDE)),
        CELLS.map((cell) => tile(cell % SIDE, cell >> 2)),
      ];
      // One of the two is solvable.
      return boards.flatMap((tiles) => [tiles, swapped(tiles, tiles.indexOf(14), tiles.indexOf(15))]);
    }),
  );
}

/** Climbs from the hardest patterns by two swaps at a time, or by a slide, until the time is up. */
export function climb(seconds: number): void {
  let best = patterns().map((tiles) => ({ tiles, nodes: cost(tiles) }));
  const [seen, end] = [new Set<string>(), performance.now() + 1000 * seconds];
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const swapNeighbours = (tiles: Tiles) => {
    const [line, at] = [random(SIDE), random(SIDE - 1)];
    const [first, step] = random(2) ? [line * SIDE + at, 1] : [at * SIDE + line, SIDE];
    return swapped(tiles, first, first + step);
  };
  const show = (name: string) => {
    for (const { tiles, nodes } of best) console.log(`${name}: ${write(tiles)}, ${count(nodes)} nodes`);
  };
  const keep = () => best.sort((a, b) => b.nodes - a.nodes).slice(0, KEPT);
  best = keep();
  show("Pattern");
  while (performance.now() < end) {
    const once = swapNeighbours(best[random(KEPT)]?.tiles ?? []);
    const tiles = random(4) ? swapNeighbours(once) : once;
    if (seen.has(write(tiles)) || best.some((other) => write(other.tiles) === write(tiles))) continue;
    seen.add(write(tiles));
    best.push({ tiles, nodes: cost(tiles) });
    best = keep();
  }
  show(`Best of ${seen.size} tried`);
}

// The lab's programs to start from. Their titles and comments are in the reader's language.
import type { Texts } from "../texts/index.ts";

export function startersFor(t: Texts["lab"]["taquin"]["starters"]): [title: string, code: string][] {
  const unfinished = `function h(tiles, goal, columns) {
  let sum = 0;
  tiles.forEach((tile, cell) => {
    if (tile === 0) return;
    const home = goal.indexOf(tile);
    sum += Math.abs(cell % columns - home % columns);
    // ${t.unfinished[1]}
  });
  return sum;
}`;
  const blank = `// ${t.blank[1]}
function h(tiles, goal, columns) {
  const row = (cell) => Math.floor(cell / columns);
  let sum = 0;
  tiles.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    sum += Math.abs(cell % columns - home % columns);
    sum += Math.abs(row(cell) - row(home));
  });
  return sum;
}`;
  const gaschnig = `// ${t.gaschnig[1]}
function h(tiles, goal) {
  for (let moves = 0; ; moves++) {
    const stray = tiles.findIndex((tile, cell) => tile !== goal[cell]);
    if (stray < 0) return moves;
    const blank = tiles.indexOf(0);
    const from = goal[blank] === 0 ? stray : tiles.indexOf(goal[blank]);
    [tiles[blank], tiles[from]] = [tiles[from], 0];
  }
}`;
  return [
    [t.unfinished[0], unfinished],
    [t.blank[0], blank],
    [t.gaschnig[0], gaschnig],
  ];
}

/** Misplaced tiles. The first board of the file is the goal. */
export const PYTHON = `boards = [line.split(",")[0] for line in open("boards.csv")][1:]
tiles = lambda board: [int(t) for t in board.replace("/", " ").split()]
h = lambda now, goal: sum(t != 0 and t != g for t, g in zip(now, goal))
with open("h.csv", "w") as out:
    for b in boards: print(b, h(tiles(b), tiles(boards[0])), sep=",", file=out)`;

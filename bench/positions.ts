// Seeded positions for threat search. Those that order 1 wins are too easy, and those where the bound rules out order 2 too hard.
import { go, phutball, taquin } from "../pkg/index.js";

export interface Problem {
  /** Phutball's text, or SGF. */
  position: string;
  /** At Go only. */
  target?: string;
}

type Api = { go: typeof go; phutball: typeof phutball };

export function search(api: Api, { position, target }: Problem, options: phutball.SearchOptions) {
  return target ? api.go.capture(position, { ...options, target }) : api.phutball.search(position, options);
}

const name = (column: number, row: number) => `${"ABCDEFGHJKL"[column]}${row}`;

/** A shuffled Taquin is a seeded permutation of a square's cells. */
const cellsOf = (side: number, seed: number) =>
  taquin
    .shuffle({ size: `${side}x${side}`, seed })
    .split(/[ /]/)
    .map(Number);

/** The ball four to six rows from Up's goal, with up to six men near it. */
function pitch(seed: number): Problem {
  const [columns, rows] = [7 + 2 * (seed % 3), 9 + 2 * (seed % 2)];
  const point = (cell: number) => name((cell % 7) + (columns - 7) / 2, rows - 1 - Math.floor(cell / 7));
  const cells = cellsOf(7, seed);
  const ball = cells.find((cell) => cell >= 21 && cell < 42) ?? 0;
  const men = cells.filter((cell) => cell !== ball).slice(0, seed % 7);
  return {
    position: `${columns}x${rows} up ball ${point(ball)} ${men.length > 0 ? "men" : ""} ${men.map(point).join(" ")}`,
  };
}

/** Stones scattered in a corner, rather more of them black. */
function goban(seed: number): Problem {
  const [size, whites] = [7 + 2 * (seed % 3), 6 + (seed % 9)];
  const cells = cellsOf(7, seed);
  const [white, black] = [cells.slice(0, whites), cells.slice(whites, 2 * whites + 3)];
  const stones = (list: number[]) =>
    list.map((cell) => `[${"abcdefg"[cell % 7]}${"abcdefg"[Math.floor(cell / 7)]}]`).join("");
  const [target = 0] = white;
  return {
    position: `(;SZ[${size}]AB${stones(black)}AW${stones(white)})`,
    target: name(target % 7, size - Math.floor(target / 7)),
  };
}

function isFit(problem: Problem): boolean {
  try {
    const verdict = (limits: string, maxNodes: number) =>
      search({ go, phutball }, problem, { limits, maxNodes }).verdict;
    return verdict("inf,inf", 5000) !== "win" && verdict("inf,inf,inf", 0) !== "no-win";
  } catch {
    // Scattered stones may leave a chain with no liberty.
    return false;
  }
}

export function seededProblems(game: "phutball" | "go", count: number, firstSeed = 1): Problem[] {
  const problems = [];
  for (let seed = firstSeed; problems.length < count; seed++) {
    const problem = (game === "go" ? goban : pitch)(seed);
    if (isFit(problem)) problems.push(problem);
  }
  return problems;
}

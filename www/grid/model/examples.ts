// Maps that each show one thing.
import type { Change } from "../../model/state.ts";
import { type Ends, OPEN, WALL, withEnds } from "./map.ts";
import { type GridState, PAINTS, setMap } from "./state.ts";

type Patch = [symbol: string, left: number, top: number, right: number, bottom: number];

/** Open ground, with rectangles of other ground on it. */
export function patched([width, height]: readonly [number, number], ...patches: Patch[]): string {
  const symbol = (x: number, y: number) =>
    patches.findLast(
      ([, left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom,
    )?.[0] ?? OPEN;
  const row = (y: number) => Array.from({ length: width }, (_, x) => symbol(x, y)).join("");
  return Array.from({ length: height }, (_, y) => row(y)).join("/");
}

const ACROSS: Ends = [
  [3, 8],
  [22, 8],
];
const field = (...patches: Patch[]) => withEnds(patched([26, 17], ...patches), ACROSS);

export const DEFAULT_MAP = field(
  [WALL, 9, 4, 9, 13],
  [WALL, 6, 13, 9, 13],
  [WALL, 17, 0, 17, 6],
  [PAINTS.costly, 14, 7, 18, 11],
);

const MAZE = [
  "S..#.......#.......",
  "##.#.#####.#.#####.",
  "...#.#...#...#...#.",
  ".###.#.#.#####.#.#.",
  ".....#.#.......#.#.",
  ".#####.#.#######.#.",
  ".#.....#.......#...",
  ".#.#####.#####.####",
  ".#.#...#.#...#.....",
  ".#.#.#.#.#.#.#####.",
  "...#.#.....#......G",
].join("/");

export const EXAMPLES = {
  trap: {
    map: field([WALL, 8, 4, 17, 4], [WALL, 8, 12, 17, 12], [WALL, 17, 4, 17, 12]),
    algorithm: "greedy",
  },
  swamp: { map: field([PAINTS.costly, 8, 4, 17, 12]), algorithm: "breadth-first", neighbours: 4 },
  manhattan: { map: field([WALL, 16, 3, 16, 13], [WALL, 18, 2, 18, 7]), heuristic: "manhattan" },
  maze: { map: MAZE, neighbours: 4 },
  walled: { map: field([WALL, 19, 5, 25, 11], [OPEN, 20, 6, 24, 10]) },
} satisfies Record<string, { map: string } & Partial<GridState>>;

const USUAL: Partial<GridState> = {
  algorithm: "a-star",
  heuristic: null,
  weight: 1,
  neighbours: 8,
  cutCorners: false,
  ties: "least-h",
  duplicates: "drop",
  goalTest: "expansion",
};

export function showExample(name: keyof typeof EXAMPLES): Change<GridState> {
  const { map, ...settings } = EXAMPLES[name];
  return { ...USUAL, ...settings, ...setMap(map) };
}

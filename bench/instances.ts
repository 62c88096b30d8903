import { readFileSync } from "node:fs";
import { taquin } from "../pkg/index.js";

export interface Instance {
  id: string;
  board: string;
  goal: string;
  /** The published optimal length. */
  length?: number;
  /** The published count for IDA* with Manhattan distance. */
  generated?: number;
}

/**
 * Reads tab-separated `id`, `board`, `length`, and optionally `manhattan`, `generated`. A comment such as
 * `# Goal: blank-first` names the goal, which is otherwise blank-first, as in the literature.
 */
export function readInstances(file: string): Instance[] {
  const text = readFileSync(file, "utf8");
  const goal = /^#.*\bGoal: ([a-z-]+)/m.exec(text)?.[1] ?? "blank-first";
  const instances: Instance[] = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const [id = "", board, length, , generated] = line.trim().split("\t");
    if (id === "" || id.startsWith("#") || board === "board") continue;
    if (board === undefined || !/^\d+$/.test(length ?? "")) {
      throw new Error(`${file}, line ${index + 1}: expected an id, a board and a length, split by tabs`);
    }
    instances.push({
      id,
      board,
      goal,
      length: Number(length),
      ...(generated && { generated: Number(generated) }),
    });
  }
  if (instances.length === 0) throw new Error(`${file} holds no board`);
  return instances;
}

export function seededInstances(count: number, size: string, moves?: number): Instance[] {
  return Array.from({ length: count }, (_, index) => {
    const seed = index + 1;
    const board = taquin.shuffle({ size, seed, ...(moves !== undefined && { moves }) });
    return { id: `seed ${seed}`, board, goal: "blank-last" };
  });
}

/** Throws unless the solution is called optimal, has the known length, and reaches the goal when played. */
export function check({ id, board, goal, length }: Instance, solution: taquin.Solution): void {
  if (solution.status !== "optimal") throw new Error(`${id}: the status is ${solution.status}`);
  if (solution.moves.length !== solution.length || solution.length !== (length ?? solution.length)) {
    throw new Error(
      `${id}: ${solution.moves.length} moves, reported as ${solution.length}; expected ${length}`,
    );
  }
  const end = solution.moves.reduce((before, cell) => taquin.play(before, cell), board);
  if (taquin.manhattan(end, { goal }) !== 0) throw new Error(`${id}: the moves end on ${end}`);
}

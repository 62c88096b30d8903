// How time and memory grow with depth and size. Each row runs in a new process, so it starts with no table.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { init, taquin } from "../pkg/index.js";
import { check, seededInstances } from "./instances.ts";
import { count, median, peakMemory, seconds, timed } from "./measure.ts";

const BOARDS = 9;
const MAX_NODES = 100_000_000;
/** The size, and the moves of the shuffle. Without moves, boards are uniform. */
const ROWS = ["3x3", "4x4 30", "4x4 60", "4x4", "5x4 100", "5x5 50", "5x5 80", "5x5 100", "6x6 50", "8x8 50"];

export function growth(): void {
  console.log(
    "| Size | Shuffle | Solved | Median length | Median nodes | Median time | Longest | Process peak |",
  );
  for (const row of ROWS) {
    const script = [...process.execArgv, fileURLToPath(import.meta.url), ...row.split(" ")];
    execFileSync(process.execPath, script, { stdio: "inherit" });
  }
}

function measure(size: string, moves: number | undefined): void {
  const runs = seededInstances(BOARDS, size, moves).map((instance) => {
    const [solution, time] = timed(() => taquin.solve(instance.board, { maxNodes: MAX_NODES }));
    if (solution.status !== "stopped") check(instance, solution);
    return { ...solution, time };
  });
  const times = runs.map((run) => run.time);
  const cells = [
    size,
    moves === undefined ? "uniform" : `${moves} moves`,
    `${runs.filter((run) => run.status === "optimal").length} of ${BOARDS}`,
    median(runs.map((run) => run.lowerBound)),
    count(median(runs.map((run) => run.generated))),
    seconds(median(times)),
    seconds(Math.max(...times)),
    peakMemory(),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [size = "", moves] = process.argv.slice(2);
  await init();
  measure(size, moves === undefined ? undefined : Number(moves));
}

// The slowest boards that are in reach, on one thread. Each row runs in a new process, so it starts with no table.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { init, taquin } from "../pkg/index.js";
import { check, type Instance, seededInstances } from "./instances.ts";
import { count, seconds, sum, timed } from "./measure.ts";

const one = (board: string, length: number) => () => [{ id: board, board, goal: "blank-last", length }];
const ROWS: Record<string, () => Instance[]> = {
  "The transposed goal": one("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", 72),
  "The slowest 4x4 that --climb has found": one("12 0 8 4/15 11 7 3/14 10 6 2/13 9 5 1", 71),
  "Nine uniform 5x4 boards": () => seededInstances(9, "5x4"),
};

/** The time of another solver on some boards. Its module exports `loadBaseline`, which gives a board's length. */
export async function unitOf(module: string, instances: Instance[]): Promise<number> {
  const solve = await (await import(pathToFileURL(resolve(module)).href)).loadBaseline();
  const [isRight, time] = timed(() => instances.every(({ board, length }) => solve(board) === length));
  if (!isRight) throw new Error("The baseline gives a wrong length");
  console.log(`A unit, the baseline's cold pass: ${seconds(time)}`);
  return time;
}

export function worst(unit = 0): void {
  for (const row of Object.keys(ROWS)) {
    const script = [...process.execArgv, fileURLToPath(import.meta.url), row, String(unit)];
    execFileSync(process.execPath, script, { stdio: "inherit" });
  }
}

function measure(row: string, unit: number): void {
  const runs = (ROWS[row]?.() ?? []).map((instance) => {
    const [solution, time] = timed(() => taquin.solve(instance.board));
    check(instance, solution);
    return { ...solution, time };
  });
  const time = sum(runs.map((run) => run.time));
  console.log(
    `${row}: optimal (${runs.map((run) => run.length).join(", ")}),`,
    `${count(sum(runs.map((run) => run.generated)))} nodes in ${seconds(time)}`,
    unit ? `= ${(time / unit).toFixed(2)} units` : "",
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await init();
  measure(process.argv[2] ?? "", Number(process.argv[3]));
}

// The Python package, beside the wasm and beside networkx.
import { execFileSync } from "node:child_process";
import { buildWheel, installWheel, packageTools } from "../scripts/lib/python.ts";
import type { Instance } from "./instances.ts";
import { seconds, sum } from "./measure.ts";
import { defaultSolver } from "./taquin.ts";

/** Builds the package as it is released, and returns a function that runs a command of python_package.py. */
function built() {
  const python = packageTools();
  installWheel(python, buildWheel("python"));
  return (args: string[], input = "") =>
    execFileSync(python, ["-B", "bench/python_package.py", ...args], { input, encoding: "utf8" }).trim();
}

export function boardsFromPython(boards: Instance[]): void {
  const run = built();
  const solved = defaultSolver("Cold, in wasm", boards);
  const inWasm = [solved, defaultSolver("Warm, in wasm", solved)].map((all) =>
    sum(all.map(({ time }) => time)),
  );
  const times: number[] = JSON.parse(run(["boards"], JSON.stringify(solved)));
  for (const [i, wasm] of inWasm.entries()) {
    const time = times[i] ?? Number.NaN;
    console.log(
      `${i ? "Warm" : "Cold"}, from Python: ${seconds(time)}, or ${(time / wasm).toFixed(2)} of the wasm's time`,
    );
  }
  console.log(run(["interruptions"]));
}

export function scenariosFromPython(mapFile: string, scenarioFile = `${mapFile}.scen`): void {
  console.log(built()(["scenarios", mapFile, scenarioFile]));
}

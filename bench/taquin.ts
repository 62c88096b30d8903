import { taquin } from "../pkg/index.js";
import { check, type Instance } from "./instances.ts";
import { count, median, peakMemory, seconds, sum, timed } from "./measure.ts";

/** Solves every board with the default solver, and returns the boards with their lengths. */
export function defaultSolver(name: string, instances: Instance[]): (Instance & { time: number })[] {
  const runs = instances.map((instance) => {
    const [solution, time] = timed(() =>
      taquin.solve(instance.board, { goal: instance.goal, maxNodes: Infinity }),
    );
    check(instance, solution);
    const { generated, moves } = solution;
    return { instance: { ...instance, length: moves.length, time }, generated, time };
  });
  const times = runs.map((run) => run.time);
  console.log(
    `${name}: ${runs.length} optimal in ${seconds(sum(times))} (median ${seconds(median(times))}),`,
    `${count(sum(runs.map((run) => run.generated)))} nodes, process peak ${peakMemory()}`,
  );
  return runs.map((run) => run.instance);
}

/** Solves the boards again by textbook IDA*, which must agree on each length and published count. */
export function textbook(instances: Instance[], heuristic: taquin.Heuristic): void {
  let [nodes, total] = [0, 0];
  for (const instance of instances) {
    const { id, board, goal, generated } = instance;
    const [solution, time] = timed(() => taquin.solve(board, { goal, algorithm: "ida-star", heuristic }));
    check(instance, solution);
    if (generated !== undefined && solution.generated !== generated) {
      throw new Error(`${id}: ${solution.generated} nodes generated, expected ${generated}`);
    }
    nodes += solution.generated;
    total += time;
  }
  const counted = instances.filter((instance) => instance.generated !== undefined).length;
  console.log(
    `IDA*, ${heuristic}: ${instances.length} lengths and ${counted} published counts match;`,
    `${count(nodes)} nodes in ${seconds(total)}, ${count(nodes / total / 1e6)} million a second`,
  );
}

/** Gives each board a budget, and reports the bound that it proved. */
export function budgeted(instances: Instance[], maxNodes: number): void {
  for (const instance of instances) {
    const { id, board, goal, length = Infinity } = instance;
    const [solution, time] = timed(() => taquin.solve(board, { goal, maxNodes }));
    if (solution.status !== "stopped") check(instance, solution);
    if (solution.lowerBound > length)
      throw new Error(`${id}: the bound ${solution.lowerBound} exceeds ${length}`);
    console.log(
      `${id}: ${solution.status}, bound ${solution.lowerBound} of ${length};`,
      `${count(solution.generated)} nodes in ${seconds(time)}, process peak ${peakMemory()}`,
    );
  }
}

// Graphs and maps, checked against the answers that others have published.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import PF from "pathfinding";
import { graph, grid } from "../pkg/index.js";
import { count, seconds, sum, timed } from "./measure.ts";

interface Published {
  id: string;
  graph: graph.GraphObject;
  heuristic?: Partial<graph.Audit>;
  runs: { options: graph.SolveOptions; published: Partial<graph.Solution> }[];
}

function requireFields<Result>(name: string, result: Result, published: Partial<Result>): void {
  for (const field of Object.keys(published) as (keyof Result & string)[])
    if (!isDeepStrictEqual(result[field], published[field]))
      throw new Error(`${name}: ${field} is ${result[field]}, where ${published[field]} is published`);
}

/** Repeats each run of a file of graphs, and compares every field that is published. */
export function graphs(file: string): void {
  const all: Published[] = JSON.parse(readFileSync(file, "utf8")).graphs;
  for (const { id, graph: given, heuristic, runs } of all) {
    if (heuristic) requireFields(id, graph.audit(given), heuristic);
    for (const { options, published } of runs)
      requireFields(`${id} with ${JSON.stringify(options)}`, graph.solve(given, options), published);
  }
  console.log(
    `All ${sum(all.map(({ runs }) => runs.length))} runs on ${all.length} graphs give their published answers.`,
  );
}

/** Some files round their costs to six significant digits. */
const TOLERANCE = 1e-5;

/** The cost of a path of straight and diagonal moves on open ground. */
const lengthOf = (path: number[][]) =>
  sum(path.slice(1).map(([x, y], i) => (x !== path[i]?.[0] && y !== path[i]?.[1] ? Math.SQRT2 : 1)));

/** Solves each scenario of a map by `grid.solve` and then by PathFinding.js, and checks both answers. */
export function scenarios(mapFile: string, scenarioFile = `${mapFile}.scen`): void {
  const text = readFileSync(mapFile, "utf8");
  const all = grid.scenarios(readFileSync(scenarioFile, "utf8"));
  if (all.length === 0) throw new Error(`${scenarioFile} has no scenario`);
  const [map, reading] = timed(() => grid.read(text));
  const rows = text.trim().split(/\r?\n/).slice(-map.height);
  const theirMap = new PF.Grid(rows.map((row) => [...row].map((cell) => (".GS".includes(cell) ? 0 : 1))));
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  const total = { ours: 0, theirs: 0, clones: 0, expanded: 0 };
  for (const { start, goal, optimum } of all) {
    const [{ path, cost, expanded }, ours] = timed(() => grid.solve(map, { start, goal }));
    // Its search marks the grid, so each query needs a copy.
    const [clone, cloning] = timed(() => theirMap.clone());
    const [theirPath, theirs] = timed(() => finder.findPath(...start, ...goal, clone));
    const costs = { "grid.solve": cost, "its path": lengthOf(path), "PathFinding.js": lengthOf(theirPath) };
    for (const [name, found] of Object.entries(costs))
      if (found === null || Math.abs(found - optimum) > TOLERANCE * optimum)
        throw new Error(`From ${start} to ${goal}, ${name} gives ${found}, where ${optimum} is published`);
    if (grid.check(map, path, { start, goal }).verdict !== "optimal")
      throw new Error(`From ${start} to ${goal}, the path is not legal`);
    total.ours += ours;
    total.theirs += theirs;
    total.clones += cloning;
    total.expanded += expanded;
  }
  console.log(`All ${all.length} scenarios give their published costs.`);
  console.log(
    `grid.solve: ${seconds(total.ours)} for ${count(total.expanded)} expansions, after ${seconds(reading)} to read the map`,
  );
  for (const [name, time] of [
    ["without", total.theirs],
    ["with", total.theirs + total.clones],
  ] as const)
    console.log(
      `PathFinding.js, ${name} its clones: ${seconds(time)}, or ${(time / total.ours).toFixed(1)} times as long`,
    );
}

// The commands of maps.
import { grid } from "../api/index.ts";
import { withClass } from "./assignment.ts";
import { runBatch } from "./batch.ts";
import {
  type Command,
  EXIT,
  type Flags,
  type FlagValues,
  optionsOf,
  Refusal,
  singleResult,
} from "./command.ts";
import { fileText } from "./input.ts";
import { onlyText, outcomeOf, ROUTE_SEARCH, routeCommands, shuffled } from "./route.ts";

const NEIGHBOURS: Flags = {
  neighbours: ["N", "4, or 8 (default)"],
  "cut-corners": ["", "A diagonal move may pass a wall"],
};
const HEURISTIC: Flags = { heuristic: ["NAME", "manhattan, octile, euclidean, chebyshev or none"] };

export const MOVES: Flags = {
  start: ["X,Y", "In place of the map's own. 0,0 is the top left"],
  goal: ["X,Y", "In place of the map's own"],
  ...NEIGHBOURS,
};
export const GRID_SEARCH: Flags = { ...HEURISTIC, ...ROUTE_SEARCH };

const nameOf = ([x, y]: grid.Cell) => `(${x},${y})`;

function gridOptionsOf(flags: Flags, given: FlagValues): grid.SolveOptions {
  const cellOf = (flag: string): grid.Cell | undefined => {
    if (given[flag] === undefined) return undefined;
    const [, x, y] = /^[\s([]*(\d+)[\s,]+(\d+)[\s)\]]*$/.exec(String(given[flag])) ?? [];
    if (!x) throw new Refusal(`--${flag} must be a column and a row, such as 3,0.`);
    return [Number(x), Number(y)];
  };
  return { ...optionsOf<grid.SolveOptions>(flags, given), start: cellOf("start"), goal: cellOf("goal") };
}

const shared = routeCommands<grid.Cell, grid.SolveOptions>({
  noun: "map",
  problem: MOVES,
  search: GRID_SEARCH,
  optionsOf: gridOptionsOf,
  fieldsOf: (text, { start, goal }) => ({
    map: text,
    ...(start && { startCell: String(start) }),
    ...(goal && { goalCell: String(goal) }),
  }),
  nameOf,
  round: (value) => Number(value.toFixed(3)),
  api: grid,
});

const SOLVE: Flags = { ...shared.solve.flags, order: ["", "Also list the cells as they were expanded"] };

const solve: Command = {
  ...shared.solve,
  flags: { ...SOLVE, scenarios: ["FILE", "Takes each start and goal of a .scen file in turn"] },
  async run(inputs, given) {
    if (typeof given.scenarios !== "string") return shared.solve.run.call(this, inputs, given);
    if (given.start || given.goal)
      throw new Refusal("The scenarios give each start and goal, so leave out --start and --goal.");
    const [map, options] = [grid.read(await onlyText(inputs, "map")), gridOptionsOf(SOLVE, given)];
    const scenarios = grid.scenarios(await fileText(given.scenarios));
    if (scenarios.length === 0) throw new Refusal(`${given.scenarios} has no scenario.`);
    const rows = scenarios.map(({ start, goal }, i) => ({
      name: `${nameOf(start)} to ${nameOf(goal)}`,
      source: [],
      fields: i,
    }));
    return runBatch({ rows, isBatch: true }, (index) => {
      const { start, goal, optimum: published } = scenarios[index] as grid.Scenario;
      const result = grid.solve(map, { ...options, start, goal });
      const { exit, cells } = outcomeOf(result, nameOf);
      const cost = result.cost === null ? "" : `, cost ${Number(result.cost.toPrecision(10))}`;
      return {
        exit,
        json: { start, goal, published, ...result },
        cells: { start: nameOf(start), goal: nameOf(goal), published, ...cells },
        text: `${result.status}${cost}; published ${published}`,
      };
    });
  },
};

const audit: Command = {
  summary: "Judges a heuristic against the moves on a grid. The verdict is about every map",
  usage: "--game grid [HEURISTIC | MAP]",
  flags: { ...HEURISTIC, ...NEIGHBOURS },
  async run(inputs, given) {
    const isName = inputs.length === 1 && /^[a-z]+$/.test(inputs[0] ?? "");
    if (!isName && inputs.length > 0) grid.read(await onlyText(inputs, "map"));
    const json = grid.audit(optionsOf(this.flags, isName ? { ...given, heuristic: inputs[0] } : given));
    const text = json.admissible
      ? `Admissible and consistent: ${json.heuristic} never overestimates with these moves.`
      : `Not admissible: ${json.heuristic} overestimates the cost of a diagonal move.`;
    return singleResult({ json, text, cells: { ...json }, exit: json.admissible ? EXIT.yes : EXIT.no });
  },
};

const SIZE: Flags = { size: ["CxR", "Columns x rows: 32x20 by default, and 12x8 for a class"] };

const shuffle: Command = {
  summary: "Makes a map",
  usage: "--game grid",
  flags: {
    ...SIZE,
    seed: ["N", "The same seed gives the same map"],
  },
  async run(inputs, given) {
    return shuffled(inputs, "map", grid.shuffle(optionsOf(this.flags, given)));
  },
};

export const gridCommands = {
  ...shared,
  solve,
  audit,
  shuffle: withClass("grid", shuffle, SIZE, { ...NEIGHBOURS, ...GRID_SEARCH }),
};

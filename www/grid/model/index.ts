// The grid's `Model`: the attributes of <minorant-grid>, and how the parts of its state depend on each other.

import { gridNames } from "#core";
import { refusal } from "../../engine/errors.ts";
import { choice, count, type Field, flag, property, sharedFields } from "../../model/fields.ts";
import { labFields } from "../../model/lab.ts";
import type { Model } from "../../model/state.ts";
import { clampStep } from "../../model/stepper.ts";
import { ALGORITHMS, pathDependencies, pathInitial, TRACED } from "../../paths/model/state.ts";
import { routeFields } from "../../routes/model/state.ts";
import { DEFAULT_MAP } from "./examples.ts";
import { REVEALED } from "./exercise.ts";
import { type Cell, cellsIn, endsOf, groundOf, readMap } from "./map.ts";
import { HEURISTICS, optionsOf, steppedSearchOf } from "./searches.ts";
import { type GridState, load, notation, setMap } from "./state.ts";

const PANELS = "board controls steps options editor search compare exercise trace heuristics lab";

function readCell(text: string): Cell {
  const [cell, other] = cellsIn(gridNames(text).join());
  if (cell && !other) return cell;
  const message = `"${text.slice(0, 40)}" is not one cell. Write its column and its row, as in 3,0.`;
  throw refusal(message, { reason: "not-one-cell", text: text.slice(0, 40) });
}

export const model: Model<GridState> = {
  play: (map) => map,
  position: "map",
  setup: {
    /** The column and the row of the start, from `0,0` at the top left. Without it, the map's `S`, or else its first cell that is not a wall. */
    start: property("string"),
    /** Likewise for the goal: the map's `G`, or else its last cell that is not a wall. */
    goal: property("string"),
    /** A map such as `S..#/.#../...G`, or in [any other form](graphs.md#grids), of up to 500,000 cells. Reads back in the first form. Setting it resets `start` and `goal`. */
    map: property("string"),
  },
  fields: {
    /** `4`, or `8` for diagonal moves too, which cost √2. */
    neighbours: choice([4, 8], 8),
    /** Lets a diagonal move pass a wall. */
    cutCorners: flag,
    /** `manhattan`, `octile`, `euclidean`, `chebyshev` or `none`. Without it, the highest that is admissible for the moves. */
    heuristic: choice(HEURISTICS, null),
    ...routeFields,
    /** The algorithm of the second search in the `compare` panel. */
    versus: choice(ALGORITHMS, "uniform-cost"),
    /** The heuristic of that search. */
    versusHeuristic: choice(HEURISTICS, null),
    /** The weight of that search. */
    versusWeight: routeFields.weight as Field,
    /** The whole number that picks the exercise's map, 1 by default. */
    seed: count,
    ...labFields,
    ...sharedFields(PANELS.split(" "), [REVEALED, TRACED]),
  },
  initial: { ...pathInitial, ends: endsOf(DEFAULT_MAP), brush: "wall", scenarios: [] },
  modes: {
    play: [],
    watch: ["search"],
    compare: ["compare"],
    practise: ["exercise", "trace"],
    lab: ["heuristics", "lab"],
  },
  notUndone: [...Object.keys(pathInitial), "brush"],
  notation,
  load,

  read(state, given) {
    const map = "map" in given ? readMap(given.map || DEFAULT_MAP) : state.start;
    const usual = "map" in given ? endsOf(map) : state.ends;
    return setMap(map, [
      given.start ? readCell(given.start) : usual[0],
      given.goal ? readCell(given.goal) : usual[1],
    ]);
  },
  write: ({ start, ends }) => ({ map: start, start: ends[0].join(), goal: ends[1].join() }),
  extraLines: () => 0,
  askedOnPaper: ({ asked }) => asked,

  dependencies(state) {
    const search = [state.start, optionsOf(state)];
    const exercise = [state.seed, state.neighbours, state.cutCorners];
    return {
      ...pathDependencies(state, search),
      [TRACED]: state.trace,
      // The published costs are those of the map as it was.
      scenarios: groundOf(state.start),
      answer: exercise,
      [REVEALED]: exercise,
    };
  },
  followUp: (state, asker) => clampStep(steppedSearchOf(state), state, asker),
};

// The Taquin's `Model`: the attributes of <minorant-taquin>, and how the parts of its state depend on each
// other.
import { type SolveOptions, TaquinSolve, taquinTiles } from "#core";
import {
  choice,
  count,
  type Field,
  flag,
  freeText,
  property,
  readCount,
  sharedFields,
  words,
  wordsOf,
} from "../../model/fields.ts";
import { codeField, labDependencies, labFields } from "../../model/lab.ts";
import { type Model, shows } from "../../model/state.ts";
import { clampStep } from "../../model/stepper.ts";
import { ALGORITHMS, pathDependencies, pathFields, pathInitial, TRACED } from "../../paths/model/state.ts";
import { sizeOf } from "../grid.ts";
import { CHECK, playAttempt } from "./check.ts";
import { exerciseOptionsOf } from "./exercise.ts";
import {
  boardOf,
  conventionsOf,
  DEFAULT_GOAL,
  EXERCISES,
  goalBoard,
  load,
  loadText,
  notation,
  resize,
  rules,
  startAtGoal,
  type TaquinState,
} from "./game.ts";
import { type Choice, OWN } from "./heuristic.ts";
import { followAudit } from "./lab.ts";
import { COMPARED, steppedSearchOf } from "./searches.ts";
import { playSolution, REQUESTS } from "./solver.ts";

export const SHUFFLES = [5, 10, 20, 40, 80];
export const DISTANCES = [5, 10, 15, 20, 25, 30];
const PANELS =
  "board controls costs tree options editor reason search admissibility profile compare exercise check trace lab search-lab";

/**
 * A field that is a search option. A value is validated by setting up a tiny search, which throws if it is
 * bad.
 */
function checkedByCore<T extends string>(initial: T, options: (value: T) => SolveOptions): Field<T> {
  const read = (text: string) => {
    new TaquinSolve("1 2/3 0", { algorithm: "ida-star", ...options(text as T) }).free();
    return text as T;
  };
  return { type: "string", initial, read };
}

export const NOTATIONS = ["blank", "tile", "number", "cell"] as const;

const moveOrder = checkedByCore<string>("ULRD", (moveOrder) => ({ moveOrder }));

const solution: Field<TaquinState["solution"]> = {
  type: "string",
  initial: null,
  read: (text, name) => ({
    from: readCount(text.replace(/\bquick\b/, ""), name),
    quick: wordsOf(text).includes("quick"),
  }),
  write: (value) => value && `${value.from}${value.quick ? " quick" : ""}`,
};

export const model: Model<TaquinState> = {
  ...rules,
  position: "board",
  setup: {
    /** A board such as `1 2 3/4 5 6/7 0 8`, or any form that the editor takes; without it, the goal. Reads back as the current board. */
    board: property("string"),
    /** Columns x rows, from `2x2` to `10x10`; without it, `4x4`. Setting it without `board` gives the solved board of that size. */
    size: { ...property("string"), implied: true },
    /** `blank-last`, `blank-first`, `snail`, or any board. */
    goal: property("string", DEFAULT_GOAL),
  },
  fields: {
    /** The h of the board and the panels: `none`, `misplaced`, `manhattan`, `linear-conflict`, `pattern-database`, or `own` for the lab's once it has been run. Solve ignores it. */
    heuristic: checkedByCore<Choice>("manhattan", (heuristic) => (heuristic === OWN ? {} : { heuristic })),
    /** Writes each tile's Manhattan distance on it. */
    distances: flag,
    /** How many random moves Shuffle makes: 5, 10, 20, 40 or 80. Without it, it draws any solvable board. */
    shuffle: choice(SHUFFLES, null),
    /** In place of `shuffle`, the exact distance from the goal, up to 30, of the board that Shuffle draws. */
    distance: choice(
      Array.from({ length: 30 }, (_, i) => i + 1),
      null,
    ),
    /** The ply from which the game's moves are shown as a solution, then `quick` if it is a quick one. It is called optimal only once a search has proved it. */
    solution,
    /** The search view's algorithm: `ida-star`, `a-star`, `breadth-first`, `depth-first`, `greedy`, `uniform-cost` or `iterative-deepening`. Solve ignores it. */
    algorithm: choice(ALGORITHMS, "ida-star"),
    /** The blank's directions in the search view and Compare, as any order of `ULRD`. */
    moveOrder: { ...moveOrder, read: (text, name) => moveOrder.read(text, name).trim().toUpperCase() },
    /** Also generates, and counts, the move straight back. */
    reverse: flag,
    /** How moves are written: `blank` or `tile` for whose direction is meant, `number` or `cell`. Without it, a solution is tile numbers, and directions are the blank's. */
    notation: choice(NOTATIONS, null),
    /** The solution written in the `check` panel. */
    attempt: freeText(""),
    ...pathFields,
    /** The algorithms and heuristics that the `compare` panel has ticked. */
    compare: words(
      [...COMPARED.algorithms, ...COMPARED.heuristics, OWN],
      ["breadth-first", "a-star", "ida-star", ...COMPARED.heuristics],
    ),
    /** The `compare` panel's budget for each run: a power of ten from 10,000 to 100 million. */
    compareNodes: choice(COMPARED.budgets, 1e6),
    /** The exercise panel's kind: `estimate` (without it too), `a-star`, `ida-star` or `solve`. */
    exercise: choice(EXERCISES, null),
    /** The whole number that picks the exercise, 1 by default. */
    seed: count,
    ...labFields,
    /** Like `code`, for the `search-lab` panel. */
    searchCode: codeField,
    ...sharedFields(PANELS.split(" "), [...REQUESTS, "verdict", CHECK, TRACED]),
  },
  initial: { ...pathInitial, goal: DEFAULT_GOAL, attemptStep: null },
  modes: {
    play: [],
    watch: ["search"],
    compare: ["compare"],
    practise: ["exercise", "check", "trace"],
    lab: ["lab", "search-lab", "reason", "admissibility", "profile"],
  },
  labDefaults: { file: null },
  notUndone: [...Object.keys(pathInitial), "attemptStep"],
  notation,
  load: loadText,

  read(state, given, previous) {
    const { goal: name, size: wanted } = { ...previous, ...given };
    const goal = name || DEFAULT_GOAL;
    const size = wanted || "4x4";
    if ("board" in given) return load(given.board || goalBoard(goal, size), goal);
    if ("size" in given) return "goal" in given ? startAtGoal(goal, size) : resize(state, size);
    const board = boardOf(state);
    return board === goalBoard(state.goal, size) ? startAtGoal(goal, size) : load(board, goal);
  },
  write: (state) => ({ board: boardOf(state), size: sizeOf(taquinTiles(state.start)), goal: state.goal }),
  extraLines: (state) => (shows(state, "controls") && !state.solution ? 11 : 0),
  askedOnPaper: ({ panels, asked }) => ({ ...(panels.includes("compare") && { comparison: 0 }), ...asked }),
  normaliseMove: (cell) => cell,

  dependencies(state) {
    const { goal, heuristic, algorithm, weight, answer } = state;
    const question = [boardOf(state), goal];
    const attempt = [state.start, goal, state.attempt, state.notation];
    // Depend on the code's text and not on the run, so that a link's `step` survives pressing Run.
    const code = state.own?.source ?? state.code;
    return {
      ...labDependencies(state, [state.file?.press, goal, sizeOf(taquinTiles(state.start))]),
      ...Object.fromEntries(REQUESTS.map((request) => [request, question])),
      ...pathDependencies(state, [
        question,
        heuristic,
        heuristic === OWN && code,
        algorithm,
        weight,
        conventionsOf(state),
      ]),
      [CHECK]: attempt,
      attemptStep: attempt,
      [TRACED]: state.trace,
      solving: state.solution,
      comparison: [question, weight, state.compare, state.compareNodes, state.own, conventionsOf(state)],
      answer: exerciseOptionsOf(state),
      verdict: [exerciseOptionsOf(state), answer],
    };
  },
  followUp: (state, asker) =>
    playSolution(state, asker) ??
    followAudit(state, asker) ??
    playAttempt(state, asker) ??
    (state.heuristic !== OWN || state.own ? clampStep(steppedSearchOf(state), state, asker) : undefined),
};

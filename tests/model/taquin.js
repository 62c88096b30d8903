// What a reader can do with a Taquin, what it then shows, and how to check that from scratch.

import assert from "node:assert/strict";
import { editorOf } from "../../www/model/editor.ts";
import { toggled } from "../../www/model/fields.ts";
import { isOpen, press } from "../../www/model/state.ts";
import { stepperOf } from "../../www/model/stepper.ts";
import { ALGORITHMS } from "../../www/paths/model/state.ts";
import { exerciseOptionsOf, questionOf } from "../../www/taquin/model/exercise.ts";
import * as game from "../../www/taquin/model/game.ts";
import { model } from "../../www/taquin/model/index.ts";
import { compared, steppedSearchOf } from "../../www/taquin/model/searches.ts";
import { isOptimal, profileOf, request, statusOf } from "../../www/taquin/model/solver.ts";
import { compute } from "./figure.js";

const TEXTS = ["8 6 7/2 5 4/3 0 1", "1 2 3\n4 0 5\n7 8 6", "2 8 3/1 6 4/7 0 5", "1 2 3/4 5 x", "1 2/0 3", ""];
const GOALS = [...game.STANDARD_GOALS, "1 2 3/4 0 5/7 8 6"];

const solve = (board, options) => compute({ kind: "TaquinSolve", args: [board, options] });
const distance = (board, goal) => solve(board, { goal, algorithm: "a-star" }).length;
const editor = (state) => editorOf(game.notation, state, game.boardOf(state));

export const taquin = {
  model,
  starts: [{ board: "4 1 3/7 2 5/0 8 6" }, { size: "3x2" }, { board: "2 8 3/1 6 4/7 0 5", goal: "snail" }],
  options: { "compare-nodes": "10000", compare: "a-star greedy manhattan" },
  panels: ["search", "profile", "compare", "exercise"],
  editor,
  texts: TEXTS,

  actions: ({ below, pick }) => ({
    slide: (state) => game.slide(state, below(6)),
    slideAgain: (state) => game.slide(state, below(6)),
    shuffle: (state) => game.shuffle(state, below(1000)),
    size: (state) => game.resize(state, pick(["2x2", "3x2", "3x3"])),
    goal: (state) => game.chooseGoal(state, pick(GOALS)),
    reset: () => game.RESET,
    solve: (state) => request(state, pick(["solve", "solve", "quick", "hint"])),
    watch: ({ solution, played }) =>
      solution ? { ply: solution.from + below(played.length - solution.from + 1) } : {},
    heuristic: () => ({ heuristic: pick(["misplaced", "manhattan", "linear-conflict"]) }),
    algorithm: () => ({ algorithm: pick(ALGORITHMS), weight: pick([1, 1.5]) }),
    tick: ({ compare }) => ({ compare: toggled(compare, "ida-star", below(2) === 0) }),
    exercise: () => ({ exercise: pick(game.EXERCISES), seed: below(5) }),
    answer: () => ({ answer: String(below(9)) }),
    check: (state) => press(state, "verdict"),
    load: (state) => ({ ...game.load(editor(state).read(), state.goal), ...editor(state).loaded() }),
    arrange: (state) => editor(state).arrange(() => "1 2 3/4 5 6/7 0 8"),
  }),

  attributes: ({ pick }) =>
    pick([
      { board: pick(TEXTS.slice(0, 5)) },
      { goal: pick([...GOALS, "up"]) },
      { weight: "x" },
      { weight: null },
    ]),

  results(state, asker) {
    const { answer: _, request: __, ...status } = statusOf(state, asker);
    const stepper = isOpen(state, "search") && stepperOf(steppedSearchOf(state), state, asker);
    // Any shortest solution will do for the profile, and it may reach back along the reader's moves.
    const profile = isOpen(state, "profile") && profileOf(state, asker);
    return {
      status: status.kind === "hint" ? { kind: "hint", distance: status.distance } : status,
      step: stepper && [stepper.step, stepper.report?.recording],
      left: profile && isOptimal(profile) && profile.from + profile.bound - state.ply,
      runs:
        isOpen(state, "compare") &&
        compared(state, asker).runs.map(({ algorithm, heuristic, weight, report }) => ({
          algorithm,
          heuristic,
          weight,
          report,
        })),
      exercise: isOpen(state, "exercise") && questionOf(exerciseOptionsOf(state)),
    };
  },

  /** What a link cannot hold: how much earlier searches happen to have proved about a quick solution. */
  linkable: ({ status, left, ...rest }, state) =>
    state.solution?.quick ? { ...rest, boards: status.boards } : { ...rest, status, left },

  verify({ status, step, left, runs }, { board, start, goal, heuristic, algorithm, weight }, { refused }) {
    if (status.kind === "solution") {
      assert.ok(status.boards.includes(board));
      assert.ok(status.bound <= distance(status.boards[0], goal));
      assert.equal(distance(status.boards.at(-1), goal), 0);
    }
    if (status.kind === "hint") assert.equal(status.distance, distance(board, goal));
    if (status.kind === "review") assert.equal(status.bound, distance(start, goal));
    if (left !== false) assert.equal(left, distance(board, goal));
    for (const { report, ...method } of runs || [])
      assert.deepEqual(report, solve(board, { ...method, goal, maxNodes: 10_000 }));
    if (step && !refused.weight) {
      const options = { goal, heuristic, algorithm, weight: Number(weight), maxNodes: 10_000 };
      assert.deepEqual(step[1], compute({ kind: "TaquinTrace", args: [board, options] }).recording);
    }
  },
};

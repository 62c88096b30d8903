// The graph's `Model`: the attributes of <minorant-graph>, and how the parts of its state depend on each other.

import { graphNames } from "#core";
import {
  choice,
  count,
  type Field,
  flag,
  freeText,
  property,
  readJson,
  sharedFields,
} from "../../model/fields.ts";
import { labFields } from "../../model/lab.ts";
import type { Model } from "../../model/state.ts";
import { clampStep } from "../../model/stepper.ts";
import { pathDependencies, pathInitial, TRACED } from "../../paths/model/state.ts";
import { routeFields } from "../../routes/model/state.ts";
import { EXAMPLES } from "./examples.ts";
import { EXERCISES } from "./exercise.ts";
import { canonical, type GraphState, graphOf, load, nameAt, notation, written } from "./graph.ts";
import { hasEnds, optionsOf, SOLVE, steppedSearchOf } from "./searches.ts";

export const PRESETS = ["aima", "berkeley", "mit", "poole", "alphabetical"] as const;
const PANELS = "board controls costs steps options editor search compare exercise trace audit lab";

/** A convention that is absent is the preset's. */
const orPreset = (field: Field | undefined): Field => ({ ...(field as Field), initial: null });

export const model: Model<GraphState> = {
  play: (text) => text,
  position: "graph",
  setup: {
    /** A graph in [any form](graphs.md), such as `S -> A 1; A -> G 2; h: S=3; start: S; goal: G`, with up to 5,000 edges. Reads back in that form. */
    graph: property("string"),
    /** The name of the start, in place of the graph's own. */
    start: { ...property("string"), implied: true },
    /** The names of the goals, in place of the graph's own. */
    goal: { ...property("string"), implied: true },
    /** `true` makes every edge of `graph` go one way, as it is written, and `false` both ways. It is then removed. */
    directed: { ...property("string"), implied: true },
  },
  fields: {
    ...routeFields,
    /** A course's conventions: `aima`, `berkeley`, `mit`, `poole` or `alphabetical`. The other attributes override it. */
    preset: choice(PRESETS, null),
    /** The order of a node's successors: `written`, `name` or `reversed`. */
    successors: choice(["written", "name", "reversed"], null),
    ties: orPreset(routeFields.ties),
    duplicates: orPreset(routeFields.duplicates),
    goalTest: orPreset(routeFields.goalTest),
    /** The nodes that the reader has walked through, from the start. */
    path: freeText(""),
    /** The exercise: `order` (without it too) or `too-high`. */
    exercise: choice(EXERCISES, null),
    /** The whole number that picks the exercise, 1 by default. */
    seed: count,
    /** Whether the lab's judge also requires A* and IDA* to be right when h is admissible but inconsistent. */
    inconsistent: flag,
    /** A run of the reader's search for the search view to play, as JSON: the `order`, `path` and `fault` of [a counterexample](api.md#judging-a-search). */
    ownRun: { type: "string", initial: null, read: readJson },
    ...labFields,
    ...sharedFields(PANELS.split(" "), [SOLVE, TRACED]),
  },
  initial: { ...pathInitial, typed: null, setAside: null, solutionPly: Infinity },
  modes: {
    play: [],
    watch: ["search"],
    compare: ["compare"],
    practise: ["exercise", "trace"],
    lab: ["lab", "audit"],
  },
  notUndone: [...Object.keys(pathInitial), "solutionPly"],
  notation,
  load: (_state, graph, text) => load(graph, text),

  read(state, { graph, start, goal, directed }) {
    const text = graph === undefined ? state.start : graph || EXAMPLES.first[0];
    const goals = goal ? graphNames(text, goal) : undefined;
    return load(
      canonical(text, {
        start: start || undefined,
        goal: goals,
        directed: directed == null ? undefined : directed !== "false",
      }),
    );
  },
  write({ start: text }) {
    const graph = graphOf(text);
    const goal = written(graph.goals.map((index) => nameAt(graph, index) as string));
    return {
      graph: text.replaceAll("\n", "; "),
      start: nameAt(graph, graph.start),
      goal: goal || null,
      directed: null,
    };
  },
  extraLines: () => 3,
  askedOnPaper: ({ panels, asked }) => ({ ...(panels.includes("compare") && { comparison: 0 }), ...asked }),

  dependencies(state) {
    const search = [state.start, optionsOf(state)];
    // A walk is still possible after a number has changed, or a node has moved.
    const { nodes, edges, start } = state.start
      ? graphOf(state.start)
      : { nodes: [], edges: [], start: null };
    const shape = [
      nodes.map(({ name }) => name),
      edges.map(({ from, to, directed }) => [from, to, directed]),
      start,
    ];
    return {
      ...pathDependencies(state, search),
      path: shape,
      ownRun: [state.start, state.ran?.press],
      [SOLVE]: state.start,
      solutionPly: state.start,
      solving: state.start,
      setAside: state.start,
      comparison: search,
      [TRACED]: state.trace,
      answer: [state.exercise, state.seed],
    };
  },
  followUp: (state, asker) => (hasEnds(state) ? clampStep(steppedSearchOf(state), state, asker) : undefined),
};

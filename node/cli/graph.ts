// The commands of graphs.

import { graph, internal } from "../api/index.ts";
import { withClass } from "./assignment.ts";
import {
  type Command,
  EXIT,
  type Flags,
  type FlagValues,
  optionsOf,
  Refusal,
  singleResult,
} from "./command.ts";
import { onlyText, ROUTE_SEARCH, routeCommands, shuffled } from "./route.ts";

export const OVERRIDES: Flags = {
  start: ["NODE", "In place of the graph's own"],
  goal: ["NODES", "One goal, or several with commas between them"],
  directed: ["", "Every edge goes one way, as it is written"],
  undirected: ["", "Every edge goes both ways"],
};

export const GRAPH_SEARCH: Flags = {
  preset: ["NAME", "A course's conventions: aima, berkeley, mit, poole or alphabetical"],
  ...ROUTE_SEARCH,
  successors: ["NAME", "written (default), name or reversed"],
};

export function graphOptionsOf(flags: Flags, given: FlagValues): graph.SolveOptions {
  const { undirected, goal, ...options } = optionsOf<
    graph.SolveOptions & { undirected?: true; goal?: string }
  >(flags, given);
  if (undirected && options.directed) throw new Refusal("Choose one of --directed and --undirected.");
  return {
    ...options,
    goal: goal?.split(",").map((name) => name.trim()),
    ...(undirected && { directed: false }),
  };
}

const audit: Command = {
  summary: "Judges a graph's table of h",
  usage: "[GRAPH]",
  flags: OVERRIDES,
  async run(inputs, given) {
    const json = graph.audit(await onlyText(inputs, "graph"), graphOptionsOf(OVERRIDES, given));
    const { admissible, consistent, zeroAtGoal, overestimates, counterexample, inconsistency, nodes } = json;
    const yesOrNo = (property: boolean) => (property ? "yes" : "no");
    const missing = nodes.filter((node) => node.missing).length;
    const lines = [
      `Admissible: ${yesOrNo(admissible)}. It overestimates at ${overestimates} of ${nodes.length} nodes.`,
      counterexample &&
        `  ${counterexample.node}: h = ${counterexample.h}, distance ${counterexample.distance}`,
      `Consistent: ${yesOrNo(consistent)}`,
      inconsistency &&
        `  ${inconsistency.from} -> ${inconsistency.to}: h falls by ${inconsistency.fall}, cost ${inconsistency.cost}`,
      `Zero at every goal: ${yesOrNo(zeroAtGoal)}`,
      missing > 0 && `No h is given for ${missing} of the nodes, where it counts as 0.`,
    ];
    return singleResult({
      json,
      exit: admissible ? EXIT.yes : EXIT.no,
      text: lines.filter(Boolean).join("\n"),
      cells: {
        admissible,
        consistent,
        zero_at_goal: zeroAtGoal,
        overestimates,
        counterexample: counterexample?.node,
        inconsistency: inconsistency && `${inconsistency.from} -> ${inconsistency.to}`,
      },
    });
  },
};

const EXERCISE: Flags = { exercise: ["NAME", "order (default), or too-high for one h that overestimates"] };

const shuffle: Command = {
  summary: "Makes the graph of an exercise",
  usage: "--game graph",
  flags: {
    seed: ["N", "The same seed gives the same graph"],
    ...EXERCISE,
  },
  async run(inputs, given) {
    return shuffled(inputs, "graph", graph.shuffle(optionsOf(this.flags, given)));
  },
};

export const graphCommands = {
  ...routeCommands<string, graph.SolveOptions>({
    noun: "graph",
    problem: OVERRIDES,
    search: GRAPH_SEARCH,
    optionsOf: graphOptionsOf,
    fieldsOf: (text, options) => ({ graph: internal.graphRead(text, options)[1] }),
    nameOf: String,
    api: graph,
  }),
  audit,
  shuffle: withClass("graph", shuffle, EXERCISE, GRAPH_SEARCH),
};

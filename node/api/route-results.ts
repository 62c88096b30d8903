// Turns what the core reports of a graph or a grid into the API's results, each with its sentence.
import type * as core from "#core";
import { using } from "../../www/engine/job.ts";
import { pick } from "./options.ts";
import type { Check, Solution, TraceRow } from "./route.ts";
import { rowsOf } from "./trace.ts";

/** The options of a trace. A search that is not recorded also takes `maxSeconds`. */
export const routeOptions = [
  "start",
  "goal",
  "algorithm",
  "weight",
  "ties",
  "duplicates",
  "goalTest",
  "depthLimit",
  "maxNodes",
] as const;

/** A cost as a sentence gives it, without the last digits of a sum of square roots. */
const formatCost = (cost: number | null) => String(Number(cost?.toPrecision(10)));

/** Why each algorithm that does not look for a cheap path may miss it. */
const IGNORES_COSTS: Partial<Record<core.SearchAlgorithm, string>> = {
  greedy: "greedy search follows h alone, and ignores the cost so far",
  "breadth-first": "breadth-first search finds the fewest moves, whatever they cost",
  "iterative-deepening": "iterative deepening finds the fewest moves, whatever they cost",
  "depth-first": "depth-first search takes the first path that it finds",
};
export const TESTS_EARLY = "the goal was accepted as soon as it was generated";
export const WEIGHTED = "the weight on h is over 1";

/** What a game knows of its search that the core's report does not say. */
interface Explanation {
  /** Whether the search came back to a place that it had expanded. */
  revisits(): boolean;
  /** Why a search by cost returned a dearer path, as a clause. */
  whyDearer(): string | undefined;
}

export function toSolution<Place>(
  route: core.Route<Place>,
  options: core.RouteOptions,
  explain: Explanation,
): Solution<Place> {
  let message = null;
  if (route.status === "stopped") message = whyStopped(route, options, explain);
  if (route.status === "found") {
    const why = IGNORES_COSTS[options.algorithm ?? "a-star"] ?? explain.whyDearer();
    message = `${dearer(route)}${why ? `: ${why}` : ""}.`;
  }
  return { ...pick(route, ["status", "path", "cost", "optimum", "generated", "expanded"]), message };
}

const dearer = ({ cost, optimum }: Pick<Solution<never>, "cost" | "optimum">) =>
  `The path costs ${formatCost(cost)}, and a cheapest one costs ${formatCost(optimum)}`;

function whyStopped(
  { stoppedBy, generated }: core.Route<unknown>,
  options: core.RouteOptions,
  explain: Explanation,
): string {
  if (stoppedBy === "depth")
    return `No goal was found within the depth limit of ${options.depthLimit}, which cut a path short.`;
  const stopped = `The search reached its limit on ${stoppedBy}, with ${generated.toLocaleString("en")} generated`;
  const { algorithm, duplicates } = options;
  const isTree =
    duplicates === "keep" ||
    duplicates === "path" ||
    algorithm === "ida-star" ||
    algorithm === "iterative-deepening";
  if (!isTree || !explain.revisits()) return `${stopped}.`;
  return duplicates === "keep"
    ? `${stopped}: a tree search that keeps every duplicate can go round a cycle for ever.`
    : `${stopped}: a tree search expands a state again for each path that leads to it.`;
}

export function toCheck(check: core.RouteCheck): Check {
  const messages = {
    optimal: `The path costs ${formatCost(check.cost)}, and none is cheaper.`,
    longer: `${dearer(check)}.`,
    unfinished: "The path does not end on a goal.",
    illegal: check.step
      ? `Move ${check.step} of the path is not possible.`
      : "The path does not begin at the start.",
  };
  return { ...check, message: messages[check.verdict] };
}

export function toTrace<Place>(
  recording: core.RouteRecording,
  placeOf: (name: string) => Place,
): TraceRow<Place>[] {
  const expansions = using(recording, (held) => held.expansions());
  // A move has no name of its own here: the parent and the state say what it is.
  return rowsOf(expansions, (name) => ({ state: placeOf(name) })).map(({ move: _, ...row }) => row);
}

// The judging of the reader's own search, and the run of it that the search view shows.
import type { Counterexample, Judgement } from "#core";
import { type Answer, type Asker, type Query, resultOf } from "../../model/answers.ts";
import { LAB } from "../../model/lab.ts";
import type { Change } from "../../model/state.ts";
import { followed, SEARCH, searchProgramOf, watchOwn } from "../../paths/model/own.ts";
import { canonical, type GraphState, load } from "./graph.ts";

function queryOf(state: GraphState): Query<"GraphJudge"> {
  const args: Query<"GraphJudge">["args"] = [
    { algorithm: state.ownAlgorithm, consistent: !state.inconsistent },
  ];
  return {
    purpose: LAB,
    kind: "GraphJudge",
    args,
    program: searchProgramOf(state),
    cached: true,
    showsOwnError: true,
  };
}

export function judgementOf(state: GraphState, asker: Asker): Answer<Judgement | null> | undefined {
  return searchProgramOf(state) && asker.ask(queryOf(state));
}

/** The graph that a judgement shows: one on which the search is wrong, or else one that shows its limit. */
export const shownBy = (judgement: Judgement | null | undefined) =>
  judgement?.counterexample ?? judgement?.limit ?? undefined;

/** On the judge's own graph, these are the very calls that it judged. A second run might not repeat them. */
export function ownRunOf(state: GraphState, asker: Asker) {
  if (state.ownRun) {
    const args: Query<"GraphReplay">["args"] = [
      state.start,
      { algorithm: state.ownAlgorithm },
      JSON.parse(state.ownRun),
    ];
    return asker.ask({ purpose: SEARCH, kind: "GraphReplay", args, cached: true, showsOwnError: true });
  }
  const judged = asker.peek(queryOf(state));
  const found = shownBy(resultOf(judged));
  if (found && canonical(found.graph) === state.start) return { ...judged, report: found.steps };
  return followed(state, asker, {
    kind: "GraphOwnSearch",
    args: [state.start, { algorithm: state.ownAlgorithm }],
  });
}

/** The step that puts one of the judge's graphs in the figure, and sets the reader's own aside. */
export function loadJudged({ start, setAside }: GraphState, graph: string): Change<GraphState> {
  return { ...load(canonical(graph)), setAside: setAside ?? start };
}

/** The step that puts a counterexample in the figure, and plays the reader's search on it. */
export function watchOn(state: GraphState, { graph }: Counterexample): Change<GraphState> {
  return { ...loadJudged(state, graph), ...watchOwn(state), show: "map" };
}

/** The step that brings back the graph whose place a counterexample took, if one did. */
export const loadSetAside = ({ setAside }: GraphState): Change<GraphState> =>
  setAside ? { ...load(setAside), setAside: null } : {};

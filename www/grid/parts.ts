// What several panels of the grid share: the fields that choose a search, and a search's picture and words.
import { html, nothing } from "lit";
import type { GridHeuristic } from "#core";
import { takesWeight, usesH } from "../paths/model/state.ts";
import { outcomeOf } from "../routes/search.ts";
import { checkbox, field, including, legend } from "../ui/controls.ts";
import type { Grid } from "./board.ts";
import type { Picture } from "./drawing.ts";
import { auditOf, cheapestPath, optionsOf, searched } from "./model/searches.ts";
import type { GridState } from "./model/state.ts";

export function algorithmField(figure: Grid) {
  const { t, state } = figure;
  const choices = including(t.search.algorithms, state.algorithm);
  return field(t.search.algorithm, choices, state.algorithm, (algorithm) => figure.act({ algorithm }));
}

export function heuristicField(figure: Grid) {
  const [t, current] = [figure.t.grid, auditOf(figure.state).heuristic];
  return field<GridHeuristic>(t.heuristic, including(t.heuristics, current), current, (heuristic) =>
    figure.act({ heuristic }),
  );
}

export function neighboursField(figure: Grid) {
  const t = figure.t.grid;
  const choices = ([4, 8] as const).map((count) => [count, t.moves[count]] as const);
  return field(t.neighbours, choices, figure.state.neighbours, (neighbours) => figure.act({ neighbours }));
}

export function cornersField(figure: Grid) {
  const { t, state } = figure;
  if (state.neighbours === 4) return nothing;
  return checkbox(t.grid.cutCorners, state.cutCorners, (cutCorners) => figure.act({ cutCorners }));
}

/** The algorithm, with its heuristic and its weight if it has them. */
export function nameOf({ t, format }: Grid, state: GridState): string {
  const name = t.search.algorithms[state.algorithm];
  const weight = takesWeight(state.algorithm) && state.weight !== 1 ? `${format.count(state.weight)} × ` : "";
  return usesH(state.algorithm)
    ? t.search.withHeuristic(name, weight + t.grid.heuristics[auditOf(state).heuristic])
    : name;
}

/** What is wrong with the h of a search, whether or not it matters on this map. */
export function warningOf({ t }: Grid, state: GridState): string {
  const { admissible, heuristic } = auditOf(state);
  const isWeighted = takesWeight(state.algorithm) && state.weight > 1 && heuristic !== "none";
  return [usesH(state.algorithm) && !admissible && t.grid.inadmissible, isWeighted && t.grid.weighted]
    .filter(Boolean)
    .join(" ");
}

/** Why a search has found a dearer path than the cheapest. */
export function causeOf(figure: Grid, state: GridState): string {
  const t = figure.t.routes;
  const isEarly = state.goalTest === "generation" && state.algorithm !== "ida-star";
  const causes = [warningOf(figure, state), isEarly ? t.causes["goal-test"] : ""];
  return t.unpromised[state.algorithm] ?? causes.join(" ").trim();
}

/** The whole search that a state describes: its picture, and its result as a sentence and as text. */
export function resultOf(figure: Grid, state: GridState) {
  const { t, format, answers } = figure;
  const { search, frontier } = searched(answers, state.start, optionsOf(state), "order") ?? {};
  const isDearer = search?.status === "found";
  const picture: Picture = {
    map: state.start,
    ends: state.ends,
    expanded: search?.order,
    frontier,
    path: search?.path,
    cheapest: isDearer ? cheapestPath(answers, state) : undefined,
  };
  const headline = search ? outcomeOf(figure, search, state) : t.search.searching;
  const work = search && t.grid.work(nameOf(figure, state), search.expanded, format.count(search.expanded));
  const remark = `${work ?? ""} ${isDearer ? causeOf(figure, state) : warningOf(figure, state)}`.trim();
  const text = search ? `${headline} ${remark}` : "";
  return {
    search,
    picture: { ...picture, caption: text },
    text,
    sentence: html`<p class="status outcome"><span><strong class=${search?.status === "optimal" ? "proved" : nothing}>${headline}</strong> ${remark}</span></p>`,
  };
}

/** The key to the marks of these pictures. */
export function legendOf({ t }: Grid, ...pictures: Picture[]) {
  const { cheapest, ...usual } = t.grid.legend;
  return legend(pictures.some((picture) => picture.cheapest) ? { ...usual, cheapest } : usual);
}

// A grid in the search view, and the form in which a student hands in the cells that they expanded.

import { html, nothing } from "lit";
import { type GridCell, GridMap } from "#core";
import { using } from "../engine/job.ts";
import { stepperOf } from "../model/stepper.ts";
import { handTrace } from "../paths/hand-trace.ts";
import { asWatched } from "../paths/model/own.ts";
import { withTies } from "../paths/model/state.ts";
import { conventionRows, conventionSentences } from "../paths/settings.ts";
import { searchView } from "../paths/view.ts";
import { type Reached, routeSearch, rulesOf, showField } from "../routes/search.ts";
import type { Screen } from "../ui/screen.ts";
import { type Grid, stillMap } from "./board.ts";
import { type Cell, cellsIn, sizeOf } from "./model/map.ts";
import { optionsOf, ownRunOf, steppedSearchOf } from "./model/searches.ts";
import { causeOf, cornersField, heuristicField, nameOf, neighboursField, warningOf } from "./parts.ts";

function board(figure: Grid, path: readonly string[], reached: Reached, id: string) {
  const { state, format } = figure;
  const cells = [...reached].map(([name, { status, node }]) => ({
    cell: cellsIn(name)[0] as Cell,
    status,
    f: node.f,
  }));
  const having = (wanted: string) => cells.filter(({ status }) => status === wanted).map(({ cell }) => cell);
  return stillMap(figure, id, {
    map: state.start,
    ends: state.ends,
    expanded: having("closed"),
    frontier: having("open"),
    path: cellsIn(path.join()),
    notes: cells.map(({ cell, f }) => [cell, format.count(Math.round(f * 10) / 10)]),
  });
}

export function searchOf(figure: Grid, state = figure.state) {
  const { t, answers } = figure;
  return routeSearch<GridCell>(figure, {
    stepper: stepperOf(steppedSearchOf(state), state, answers),
    conventions: state,
    noun: t.grid.noun,
    nameOf: (cell) => `(${cell})`,
    letters: `(${sizeOf(state.start)})`.length,
    // The picture to save of a search is the large one.
    board: (path, reached, id) =>
      figure.sheet && state.show === "tree" ? nothing : board(figure, path, reached, id),
    record: (maxNodes) =>
      using(new GridMap(state.start), (map) => map.record({ ...optionsOf(state), maxNodes })),
    checkTrace: () =>
      using(new GridMap(state.start), (map) =>
        map.checkTrace(state.trace, withTies(state, optionsOf(state))),
      ),
    own: () => ownRunOf(state, answers),
    cause: () => causeOf(figure, state),
  });
}

/** What a student must know to repeat the search by hand. */
function noteOf(figure: Grid): string {
  const { t, state } = figure;
  const conventions = conventionSentences(figure, [state.algorithm], rulesOf(state), t.grid.noun);
  return [t.grid.coordinates, t.grid.order[state.neighbours], t.grid.costs(state), ...conventions].join(" ");
}

export function search(figure: Grid): Screen {
  const { t, state } = figure;
  return searchView(figure, searchOf(figure, asWatched(state)), {
    ownRows: [neighboursField(figure), showField(figure, t.grid.map)],
    heuristic: heuristicField(figure),
    rows: html`${neighboursField(figure)} ${showField(figure, t.grid.map)}
      <p class="note">${state.show === "map" ? t.grid.notes : nothing} ${warningOf(figure, state)}</p>`,
    conventions: [cornersField(figure), conventionRows(figure, [state.algorithm], rulesOf(state))],
    note: noteOf(figure),
  });
}

export function traceForm(figure: Grid): Screen {
  const { t, state } = figure;
  const map = stillMap(figure, "trace", { map: state.start, ends: state.ends });
  return {
    picture: {
      title: t.grid.map,
      content: html`<div class="fit">${map}</div><p class="note">${noteOf(figure)}</p>`,
    },
    result: html`<p><strong>${t.routes.traceTask(nameOf(figure, state))}</strong> ${t.grid.ends(state.ends[0].join(), state.ends[1].join())}</p>
      ${handTrace(figure, searchOf(figure))}`,
  };
}

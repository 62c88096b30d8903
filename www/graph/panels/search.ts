// A graph in the search view, and the form for a trace made by hand.

import { html } from "lit";
import { graphCheckTrace, graphRecord } from "#core";
import { stepperOf } from "../../model/stepper.ts";
import { handTrace } from "../../paths/hand-trace.ts";
import { asWatched } from "../../paths/model/own.ts";
import { usesH, withTies } from "../../paths/model/state.ts";
import { searchView } from "../../paths/view.ts";
import { routeSearch, showField } from "../../routes/search.ts";
import type { Screen } from "../../ui/screen.ts";
import { graphOf } from "../model/graph.ts";
import { ownRunOf } from "../model/judge.ts";
import { isDrawn } from "../model/layout.ts";
import { conventionsOf, optionsOf, steppedSearchOf } from "../model/searches.ts";
import {
  causeText,
  conventionFields,
  conventionsText,
  graphCard,
  presetField,
  verdictOnH,
} from "../parts.ts";
import { picture } from "../picture.ts";
import type { GraphFigure } from "../typing.ts";

function searchOf(figure: GraphFigure, state = figure.state) {
  const graph = graphOf(state.start);
  const search = routeSearch<string>(figure, {
    stepper: stepperOf(steppedSearchOf(state), state, figure.answers),
    conventions: conventionsOf(state),
    noun: figure.t.graph.noun,
    nameOf: (name) => name,
    letters: Math.max(...graph.nodes.map(({ name }) => name.length)),
    board: (path, reached, id) =>
      picture(figure, id, state.start, { path, reached }, { types: state.show === "map" && !figure.isSlide }),
    record: (maxNodes) => graphRecord(state.start, { ...optionsOf(state), maxNodes }),
    checkTrace: () => graphCheckTrace(state.start, state.trace, withTies(state, optionsOf(state))),
    cause: () => causeText(figure, state),
    own: () => ownRunOf(state, figure.answers),
  });
  return isDrawn(graph) ? search : { ...search, isBoardLarge: false };
}

export function search(figure: GraphFigure): Screen {
  const { algorithm } = figure.state;
  const t = figure.t.graph;
  return searchView(figure, searchOf(figure, asWatched(figure.state)), {
    ownRows: showField(figure, t.title),
    heuristic: undefined,
    rows: [presetField(figure), showField(figure, t.title)],
    remarks: usesH(algorithm) ? verdictOnH(figure) : undefined,
    conventions: conventionFields(figure, [algorithm]),
    note: conventionsText(figure, [algorithm]),
  });
}

export function traceForm(figure: GraphFigure): Screen {
  const { t, state } = figure;
  const note = html`<p class="note">${conventionsText(figure, [state.algorithm])}</p>`;
  return {
    picture: graphCard(figure, picture(figure, "trace", state.start), note),
    result: html`<p><strong>${t.routes.traceTask(t.search.algorithms[state.algorithm])}</strong></p>${handTrace(figure, searchOf(figure))}`,
  };
}

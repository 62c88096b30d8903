// The lab: each heuristic against each set of moves.
import { html } from "lit";
import { marked, table } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { brushOf, drawnMap, type Grid } from "../board.ts";
import { auditOf, HEURISTICS, optionsOf, searched } from "../model/searches.ts";
import type { GridState } from "../model/state.ts";
import { heuristicField, legendOf, neighboursField, resultOf } from "../parts.ts";

export function heuristics(figure: Grid): Screen {
  const { format, answers } = figure;
  const t = figure.t.grid;
  // Any other algorithm or convention would hide what the heuristic does.
  const state: GridState = {
    ...figure.state,
    algorithm: "a-star",
    weight: 1,
    duplicates: "drop",
    goalTest: "expansion",
  };
  const { picture, text } = resultOf(figure, state);
  figure.tell("lab", text);
  const tableFor = (neighbours: 4 | 8) => {
    const rows = HEURISTICS.map((heuristic) => {
      const own = { ...state, heuristic, neighbours };
      const search = searched(answers, state.start, optionsOf(own), "counts")?.search;
      const cost = search?.cost ?? null;
      const isShown = neighbours === state.neighbours && heuristic === auditOf(state).heuristic;
      return [
        html`<span title=${t.lab.formulas[heuristic]} aria-current=${isShown}>${t.heuristics[heuristic]}</span>`,
        auditOf(own).admissible ? marked("win", t.lab.yes) : marked("no-win", t.lab.no),
        search ? format.count(search.expanded) : "…",
        cost === null
          ? "–"
          : search?.status === "found"
            ? html`<strong>▲ ${format.count(cost)}</strong>`
            : format.count(cost),
      ];
    });
    return table(
      "audit",
      [t.moves[neighbours], t.lab.admissible],
      [figure.t.search.expanded, t.lab.cost],
      rows,
    );
  };
  const formula = t.lab.formulas[auditOf(state).heuristic];
  return {
    picture: {
      title: figure.t.grid.map,
      content: html`<div class="fit">${drawnMap(figure, "lab", picture, brushOf(figure))}</div>${legendOf(figure, picture)}`,
    },
    result: html`<div class="fields">${heuristicField(figure)} ${neighboursField(figure)}</div>
      <p class="note"><i>h</i> = ${formula}. ${t.lab.terms}</p>
      ${tableFor(4)} ${tableFor(8)}
      <p class="note">${t.lab.note}</p>`,
  };
}

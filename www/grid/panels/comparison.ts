// Two searches of the same map, side by side.

import { html, nothing } from "lit";
import { isOwnShown, SEARCH } from "../../paths/model/own.ts";
import { takesWeight, usesH } from "../../paths/model/state.ts";
import { endingOf } from "../../paths/own-view.ts";
import { algorithmChoices, WEIGHTS } from "../../paths/settings.ts";
import { including, numbers, select } from "../../ui/controls.ts";
import { problemView } from "../../ui/problem.ts";
import type { Screen } from "../../ui/screen.ts";
import { brushOf, drawnMap, type Grid } from "../board.ts";
import { cellsIn } from "../model/map.ts";
import { auditOf } from "../model/searches.ts";
import { legendOf, resultOf } from "../parts.ts";
import { searchOf } from "../search.ts";

/** For each side, the keys of the state that hold its algorithm, its heuristic and its weight. */
const SIDES = [
  ["algorithm", "heuristic", "weight"],
  ["versus", "versusHeuristic", "versusWeight"],
] as const;

function readersResult(figure: Grid) {
  const { t, state, format } = figure;
  const search = searchOf(figure);
  const { report: run, problem } = search.own() ?? {};
  const closed = run?.recording.nodes.filter((node) => node.closed !== null).map((node) => node.state);
  const remarks = run && [
    t.own.work(format.count(run.expanded), format.count(run.generated)),
    run.isPartial ? t.own.partial : "",
  ];
  const text = run ? [endingOf(figure, search, run), ...(remarks ?? [])].join(" ").trim() : "";
  const path = run?.cost == null ? [] : run.path;
  return {
    picture: {
      map: state.start,
      ends: state.ends,
      expanded: cellsIn(String(closed ?? "")),
      path: cellsIn(path.join()),
      caption: text,
    },
    sentence: problem
      ? problemView(figure, problem)
      : html`<p class="status outcome"><span>${text || t.search.searching}</span></p>`,
    text,
  };
}

function side(figure: Grid, keys: (typeof SIDES)[number], number: number) {
  const { t, state, format } = figure;
  const [algorithm, weight] = [state[keys[0]], state[keys[2]]];
  const own = { ...state, algorithm, heuristic: state[keys[1]], weight };
  // The reader's own search can take the place of the second.
  const isReaders = number === 2 && isOwnShown(state);
  const { picture, sentence, text } = isReaders ? readersResult(figure) : resultOf(figure, own);
  const algorithms = algorithmChoices(figure).filter(([name]) => number === 2 || name !== SEARCH);
  const choose = (name: string) =>
    figure.act({
      ...(name !== SEARCH && { [keys[0]]: name }),
      ...(number === 2 && { isOwnChosen: name === SEARCH }),
    });
  const { heuristic } = auditOf(own);
  const set = (key: string) => (value: unknown) => figure.act({ [key]: value });
  const weights = numbers(WEIGHTS, weight, (each) => `${format.count(each)} × h`);
  figure.tell(`status ${number}`, text);
  const content = html`<div class="stack" role="group" aria-label=${t.grid.side(number)}>
    <div class="row">
      ${select(t.search.algorithm, algorithms, isReaders ? SEARCH : algorithm, choose)}
      ${usesH(algorithm) && !isReaders ? select(t.grid.heuristic, including(t.grid.heuristics, heuristic), heuristic, set(keys[1])) : nothing}
      ${takesWeight(algorithm) && !isReaders ? select(t.search.weight, weights, weight, set(keys[2])) : nothing}
    </div>
    <div class="fit">${drawnMap(figure, `side-${number}`, picture, brushOf(figure))}</div>
    ${sentence}
  </div>`;
  return { picture, content };
}

export function comparison(figure: Grid): Screen {
  const sides = SIDES.map((keys, i) => side(figure, keys, i + 1));
  const content = html`<div class="sides">${sides.map(({ content }) => content)}</div>
    ${legendOf(figure, ...sides.map(({ picture }) => picture))}`;
  return { picture: { title: figure.t.grid.map, content } };
}

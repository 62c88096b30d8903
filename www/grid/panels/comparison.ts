// Two searches of the same map, side by side.
import { html, nothing } from "lit";
import { takesWeight, usesH } from "../../paths/model/state.ts";
import { WEIGHTS } from "../../paths/settings.ts";
import { including, numbers, select } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { brushOf, drawnMap, type Grid } from "../board.ts";
import { auditOf } from "../model/searches.ts";
import { legendOf, resultOf } from "../parts.ts";

/** For each side, the keys of the state that hold its algorithm, its heuristic and its weight. */
const SIDES = [
  ["algorithm", "heuristic", "weight"],
  ["versus", "versusHeuristic", "versusWeight"],
] as const;

function side(figure: Grid, keys: (typeof SIDES)[number], number: number) {
  const { t, state, format } = figure;
  const [algorithm, weight] = [state[keys[0]], state[keys[2]]];
  const own = { ...state, algorithm, heuristic: state[keys[1]], weight };
  const { picture, sentence, text } = resultOf(figure, own);
  const { heuristic } = auditOf(own);
  const set = (key: string) => (value: unknown) => figure.act({ [key]: value });
  const weights = numbers(WEIGHTS, weight, (each) => `${format.count(each)} × h`);
  figure.tell(`status ${number}`, text);
  const content = html`<div class="stack" role="group" aria-label=${t.grid.side(number)}>
    <div class="row">
      ${select(t.search.algorithm, including(t.search.algorithms, algorithm), algorithm, set(keys[0]))}
      ${usesH(algorithm) ? select(t.grid.heuristic, including(t.grid.heuristics, heuristic), heuristic, set(keys[1])) : nothing}
      ${takesWeight(algorithm) ? select(t.search.weight, weights, weight, set(keys[2])) : nothing}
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

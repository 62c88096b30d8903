import { html, nothing, svg } from "lit";
import { type CensusPoint, taquinTiles } from "#core";
import { resultOf } from "../../model/answers.ts";
import { weightedName, weightField } from "../../paths/settings.ts";
import { chart, type Plot, type Point } from "../../ui/chart.ts";
import { field } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { goalOn3x3, load } from "../model/game.ts";
import { censusOf } from "../model/searches.ts";
import { goalName, heuristicField, miniature, type Taquin, weighted } from "../parts.ts";

/** No 3x3 board is further than this from any goal. It keeps the axes still while the points come in. */
const DIAMETER = 31;
/** The points are too small to aim at, so a click takes the nearest within this many of the chart's units. */
const REACH = 10;

const boardsIn = (points: readonly CensusPoint[]) => points.reduce((sum, { count }) => sum + count, 0);

const nearest = (points: readonly CensusPoint[], gap: (point: CensusPoint) => number) =>
  points.toSorted((a, b) => gap(a) - gap(b))[0];

const placeOf = ({ state }: Taquin, { distance, h }: CensusPoint): Point => [
  distance,
  weighted(h, state.weight),
];

/** h against the true distance, over every board of the 3x3. */
export function admissibility(figure: Taquin): Screen {
  const { state, t: texts } = figure;
  const t = texts.panels.admissibility;
  const { count } = figure.format;
  const census = censusOf(state, figure.answers);
  const points = resultOf(census) ?? [];
  const chosen = points.find(({ board }) => board === state.start && goalOn3x3(state) === state.goal);
  const over = boardsIn(points.filter((point) => point.overestimates));
  const all = count(boardsIn(points));
  const verdict =
    points.length === 0 ? t.counting : over ? t.overestimates(count(over), all) : t.admissible(all);
  figure.sheet?.say(verdict);
  const max = Math.max(DIAMETER, ...points.map((point) => placeOf(figure, point)[1]));
  const axes = {
    label: verdict,
    x: { title: t.distance, max: DIAMETER },
    y: { title: weightedName(figure), max },
  };
  const marks = (plot: Plot) => svg`${plot.line(
    [
      [0, 0],
      [DIAMETER, DIAMETER],
    ],
    "dashed",
  )}
    ${points.map((point) => mark(plot, placeOf(figure, point), point))}
    ${chosen ? plot.point(placeOf(figure, chosen), 6, "hollow") : nothing}
    <rect width="100%" height="100%" fill-opacity="0" @click=${(event: MouseEvent) => pick(figure, plot, points, event)} />`;
  const content = html`<div class="fit pick">${chart(figure, { ...axes, height: 300 }, marks)}</div>`;
  const result = html`<div class="fields">${heuristicField(figure)} ${weightField(figure)}</div>
    <p role="status" aria-busy=${census.running}><strong class=${points.length > 0 && !over ? "proved" : nothing}>${verdict}</strong></p>
    <p class="note">${texts.taquin.goalIs(goalName(texts, goalOn3x3(state)))} ${t.key}</p>
    ${points.length > 0 ? chooser(figure, points, chosen) : nothing}`;
  return { picture: { title: texts.common.chart, content }, result };
}

function mark(plot: Plot, place: Point, { count, overestimates }: CensusPoint) {
  const radius = 1 + 0.6 * Math.log10(count);
  if (!overestimates) return plot.point(place, radius, "faint");
  const [x, y, arm] = [plot.x(place[0]), plot.y(place[1]), 1 + radius / 2];
  return svg`<path class="hollow" d="M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}" />`;
}

function choose(figure: Taquin, point: CensusPoint | undefined): void {
  if (point) figure.act((state) => load(point.board, goalOn3x3(state)));
}

function pick(figure: Taquin, plot: Plot, points: readonly CensusPoint[], event: MouseEvent): void {
  const screen = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(screen);
  const gap = (point: CensusPoint) =>
    Math.hypot(plot.x(point.distance) - x, plot.y(placeOf(figure, point)[1]) - y);
  choose(
    figure,
    nearest(
      points.filter((point) => gap(point) <= REACH),
      gap,
    ),
  );
}

/** The same choice as a click makes, for the keyboard. */
function chooser(figure: Taquin, points: readonly CensusPoint[], chosen: CensusPoint | undefined) {
  const { format } = figure;
  const t = figure.t.panels.admissibility;
  const { distance = -1, h = -1 } = chosen ?? {};
  const choices = (values: number[]) =>
    [...new Set(chosen ? values : [-1, ...values])]
      .sort((a, b) => a - b)
      .map((value) => [value, value < 0 ? "–" : format.count(value)] as const);
  const layer = (wanted: number) => points.filter((point) => wanted < 0 || point.distance === wanted);
  const go = (distance: number, h: number) =>
    choose(
      figure,
      nearest(layer(distance), (point) => Math.abs(point.h - h)),
    );
  const height = `${weightedName(figure)} = ${format.count(weighted(h, figure.state.weight))}`;
  const description = chosen ? t.chosen(format.count(chosen.count), distance, height) : "";
  figure.tell("point", description);
  return html`<div class="fields">
      ${field(t.distance, choices(points.map((point) => point.distance)), distance, (to) => go(to, h))}
      ${field("h", choices(layer(distance).map((point) => point.h)), h, (to) => go(distance, to))}
    </div>
    ${chosen && html`<div class="offer">${miniature(figure, taquinTiles(chosen.board))}<p>${description}</p></div>`}`;
}

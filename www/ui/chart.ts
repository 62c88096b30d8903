// Draws charts in a textbook's style: two thin axes and no frame. They are SVG, so they print and follow the theme.
import { css, html, nothing, svg } from "lit";
import type { Host } from "./host.ts";

export interface Axis {
  title: string;
  /** The largest value to show. The axis runs from 0, or from 1 if logarithmic, to a round number above it. */
  max: number;
  log?: boolean;
  /** Categories in place of numbers: value i stands at the middle of the ith band. */
  names?: readonly string[];
}

export type Point = readonly [x: number, y: number];

/** Draws lines, points and text at values on the axes. `kind` is any of the classes `accent`, `proved`, `faint`, `dashed`, `dotted` and `hollow`. */
export interface Plot {
  /** A value's place in the picture, which is 360 units wide. */
  x(value: number): number;
  y(value: number): number;
  line(points: readonly Point[], kind?: string): unknown;
  point(at: Point, radius: number, kind?: string): unknown;
  /** Starts just to the right of the point. */
  text(at: Point, text: string, kind?: string): unknown;
}

export interface Chart {
  /** The accessible name: say what the chart shows, in numbers. */
  label: string;
  x: Axis;
  y: Axis;
  height?: number;
  /** Room for the y axis's labels, and for texts beyond the end of the x axis. */
  left?: number;
  right?: number;
}

const WIDTH = 360;

export const chartStyles = css`
  .chart { display: block; flex: 0 1 auto; width: 100%; min-width: 0; max-height: var(--room); overflow: visible; font-size: 12px; fill: currentColor; }
  .chart .accent { color: var(--path); fill: currentColor; }
  .chart .proved, .bar .proved { color: var(--proved); fill: currentColor; }
  .chart .faint { color: var(--muted); fill: currentColor; stroke-width: 0.75; }
  .chart .line { fill: none; stroke: currentColor; stroke-linejoin: round; }
  .chart .line.accent { stroke-width: 1.75; }
  .chart .hollow, .bar .hollow { fill: none; stroke: currentColor; }
  .chart .dashed { stroke-dasharray: 4 3; }
  .chart .dotted, .bar .dotted { stroke-dasharray: 1 2.5; }
`;

/** An axis from the place `from` to the place `to`: its ticks, and the function that gives the place of a value. */
function scale({ max, log, names }: Axis, from: number, to: number) {
  const span = log ? Math.log10(Math.max(max, 1)) : max;
  // The step between ticks is 1, 2 or 5 times a power of ten, chosen so that there are at most seven steps.
  const rough = Math.max(1, span / 7);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const steps = Math.max(1, Math.ceil(span / step));
  const unit = (to - from) / (names ? names.length || 1 : steps * step);
  const along = (value: number) => (names ? value + 0.5 : log ? Math.log10(Math.max(value, 1)) : value);
  const place = (value: number) => from + unit * along(value);
  const ticks = names
    ? names.map((name, i) => [place(i), name] as const)
    : Array.from({ length: steps + 1 }, (_, i) => {
        const n = i * step;
        return [from + unit * n, log ? svg`10<tspan dy="-4" font-size="8">${n}</tspan>` : n] as const;
      });
  return { place, ticks };
}

export function chart(host: Host, options: Chart, marks: (plot: Plot) => unknown) {
  const { label, height = 230, left = 32, right = 14 } = options;
  const [top, bottom, end] = [24, height - 36, WIDTH - right];
  const xAxis = scale(options.x, left, end);
  // Categories read from the top down.
  const yAxis = options.y.names ? scale(options.y, top, bottom) : scale(options.y, bottom, top);
  const [x, y] = [xAxis.place, yAxis.place];
  const plot: Plot = {
    x,
    y,
    line: (points, kind = "") =>
      svg`<polyline class="line ${kind}" points=${points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ")} />`,
    point: ([a, b], radius, kind = "") =>
      svg`<circle class="mark ${kind}" cx=${x(a)} cy=${y(b)} r=${radius} />`,
    text: ([a, b], text, kind = "") => svg`<text class=${kind} x=${x(a) + 5} y=${y(b) + 4}>${text}</text>`,
  };
  const axisLines = [
    `M${left} ${top}V${bottom}H${end}`,
    ...xAxis.ticks.map(([at]) => `M${at} ${bottom}v3`),
    ...yAxis.ticks.map(([at]) => `M${left} ${at}h-3`),
  ];
  const drawn = svg`<path class="line faint" d=${axisLines.join("")} />
    <text y="11">${options.y.title}</text>
    <g text-anchor="middle">
      <text x=${(left + end) / 2} y=${height - 4}>${options.x.title}</text>
      ${xAxis.ticks.map(([at, name]) => svg`<text x=${at} y=${bottom + 16}>${name}</text>`)}
    </g>
    <g text-anchor="end">${yAxis.ticks.map(([at, name]) => svg`<text x=${left - 6} y=${at + 4}>${name}</text>`)}</g>
    ${marks(plot)}`;
  host.sheet?.draw({
    kind: "chart",
    width: WIDTH,
    height,
    marks: svg`<g class="chart">${drawn}</g>`,
    styles: chartStyles,
  });
  return html`<svg class="chart" role="img" aria-label=${label} viewBox="0 0 ${WIDTH} ${height}">${drawn}</svg>`;
}

export interface Bar {
  name: string;
  nodes: number;
  kind: string;
}

/** The same bars one by one, each to stand in a cell of a table. Their lengths are on one log scale. */
export function inlineBars(bars: readonly Bar[]) {
  const longest = Math.log(Math.max(...bars.map(({ nodes }) => nodes + 1), 10));
  return bars.map(
    ({ nodes, kind }) =>
      html`<svg class="bar" aria-hidden="true"><rect class="mark ${kind}" x="1" y="10%" width="${(98 * Math.log(nodes + 1)) / longest}%" height="80%" rx="2" /></svg>`,
  );
}

/** Counts of nodes, as bars on a log scale, each with its number. `title` says what the bars are. */
export function nodeBars(host: Host, title: string, bars: readonly Bar[]) {
  const { t, format } = host;
  const [names, counts] = [bars.map(({ name }) => name), bars.map(({ nodes }) => format.count(nodes))];
  // A character is about 7 units wide. Names that would leave the bars no room go above them.
  const widthOf = (texts: string[]) => 8 + 7 * Math.max(...texts.map(({ length }) => length));
  const namesAbove = widthOf(names) > WIDTH / 3;
  const left = namesAbove ? 8 : widthOf(names);
  const axes = {
    label: `${t.common.nodes}. ${title}. ${names.map((name, i) => `${name}: ${counts[i]}.`).join(" ")}`,
    x: { title: t.common.nodes, max: Math.max(...bars.map(({ nodes }) => nodes)), log: true },
    y: { title, max: 0, names: namesAbove ? names.map(() => "") : names },
  };
  const height = 60 + (namesAbove ? 30 : 18) * bars.length;
  return chart(host, { ...axes, left, right: widthOf(counts), height }, (plot) =>
    bars.map(({ name, nodes, kind }, i) => [
      namesAbove ? plot.text([1, i - 0.45], name) : nothing,
      svg`<path class="mark ${kind}" d="M${left} ${plot.y(i) - 6}H${plot.x(nodes)}v12H${left}z" />`,
      plot.text([nodes, i], counts[i] ?? "", "count"),
    ]),
  );
}

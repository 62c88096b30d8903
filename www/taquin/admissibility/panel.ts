import { html, nothing, svg } from "lit";
import { type CensusPoint, taquinTiles } from "#core";
import { runJob } from "../../engine/index.ts";
import { chart, type Plot } from "../../ui/chart.ts";
import { field } from "../../ui/controls.ts";
import { Job } from "../../ui/job.ts";
import { Game } from "../game.ts";
import {
  goalOn3x3,
  type LabHost,
  miniature,
  weighted,
  weightedName,
  weightField,
  weightRemedy,
} from "../lab.ts";
import type { Session } from "../session.ts";
import { heuristicField } from "../settings.ts";

/** No 3x3 board is further than this from any goal. It keeps the axes still while the points come in. */
const DIAMETER = 31;

const boardsIn = (points: readonly CensusPoint[]) => points.reduce((sum, { count }) => sum + count, 0);

/** h against the true distance, over every board of the 3x3. */
export class Admissibility {
  readonly #host: LabHost;
  readonly #session: Session;
  readonly #play: (game: Game) => void;
  readonly #job: Job<CensusPoint[]>;
  /** The goal and heuristic of the census that is running or done. */
  #subject = "";
  #done = false;
  #chosen: CensusPoint | undefined;

  constructor(host: LabHost, session: Session, play: (game: Game) => void) {
    this.#host = host;
    this.#session = session;
    this.#play = play;
    this.#job = new Job(host);
    host.addController({ hostDisconnected: () => this.close() });
  }

  get title(): string {
    return this.#host.t.lab.admissibility.title;
  }

  close(): void {
    this.#job.stop();
    if (!this.#done) this.#subject = "";
  }

  render() {
    return weightRemedy(this.#host) ?? this.#figure();
  }

  #figure() {
    this.#count();
    const host = this.#host;
    const t = host.t.lab.admissibility;
    const { count } = host.format;
    const points = this.#job.report ?? [];
    const over = boardsIn(points.filter((point) => this.#height(point) > point.distance));
    const all = count(boardsIn(points));
    const verdict = this.#done
      ? over
        ? t.overestimates(count(over), all)
        : t.admissible(all)
      : t.counting(all);
    const max = Math.max(DIAMETER, ...points.map((point) => this.#height(point)));
    const axes = {
      label: verdict,
      x: { title: t.distance, max: DIAMETER },
      y: { title: weightedName(host), max },
    };
    return html`<div class="spread">
      <div class="plot pick">${chart({ ...axes, height: 300 }, (plot) => this.#marks(plot, points))}</div>
      <div class="stack">
        <div class="fields">${heuristicField(host)} ${weightField(host)}</div>
        <p role="status" aria-busy=${!this.#done}><strong>${verdict}</strong></p>
        <p class="note">${t.key}</p>
        ${this.#done ? this.#chooser(points) : nothing}
      </div>
    </div>`;
  }

  #count(): void {
    const { game } = this.#session;
    const options = { goal: goalOn3x3(game), heuristic: game.heuristic };
    const subject = JSON.stringify(options);
    if (subject === this.#subject || !this.#host.isConnected) return;
    this.#subject = subject;
    this.#done = false;
    this.#chosen = undefined;
    this.#job.run(
      (run) => runJob("taquin-census", [options], run),
      () => {
        this.#done = true;
      },
    );
  }

  #height({ h }: CensusPoint): number {
    return weighted(h, this.#host.weight);
  }

  #marks(plot: Plot, points: readonly CensusPoint[]) {
    const at = (point: CensusPoint) => [point.distance, this.#height(point)] as const;
    const mark = (point: CensusPoint) => {
      const [distance, h] = at(point);
      const r = 1 + 0.6 * Math.log10(point.count);
      if (h <= distance) return plot.point(at(point), r, "faint");
      const arm = 1 + r / 2;
      const cross = `M${plot.x(distance) - arm} ${plot.y(h) - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
      return svg`<path class="hollow accent" d=${cross} />`;
    };
    // The points are too small to aim at, so a click takes the nearest.
    const pick = ({ clientX, clientY, currentTarget }: MouseEvent) => {
      const screen = (currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screen);
      this.#choose(points, (point) =>
        Math.hypot(plot.x(point.distance) - x, plot.y(this.#height(point)) - y),
      );
    };
    const diagonal = [0, DIAMETER].map((distance) => [distance, distance] as const);
    return svg`${plot.line(diagonal, "dashed")} ${points.map(mark)}
      ${this.#chosen ? plot.point(at(this.#chosen), 6, "hollow") : nothing}
      <rect width="100%" height="100%" fill="transparent" @click=${pick} />`;
  }

  /** The same choice as a click makes, for the keyboard. */
  #chooser(points: readonly CensusPoint[]) {
    const host = this.#host;
    const t = host.t.lab.admissibility;
    const chosen = this.#chosen;
    const { distance = -1, h = -1 } = chosen ?? {};
    const choices = (values: number[]) =>
      [...new Set(chosen ? values : [-1, ...values])]
        .sort((a, b) => a - b)
        .map((value) => [value, value < 0 ? "–" : String(value)] as const);
    const layer = (wanted: number) => points.filter((point) => wanted < 0 || point.distance === wanted);
    const choose = (distance: number, h: number) =>
      this.#choose(layer(distance), (point) => Math.abs(point.h - h));
    return html`<div class="fields">
        ${field(t.distance, choices(points.map((point) => point.distance)), distance, (to) => choose(to, h))}
        ${field("h", choices(layer(distance).map((point) => point.h)), h, (to) => choose(distance, to))}
      </div>
      ${chosen ? html`<div class="offer">${miniature(host, taquinTiles(chosen.board))}<p>${this.#describe(chosen)}</p></div>` : nothing}`;
  }

  #describe(point: CensusPoint): string {
    const { t, format } = this.#host;
    const h = `${weightedName(this.#host)} = ${format.count(this.#height(point))}`;
    return t.lab.admissibility.chosen(format.count(point.count), point.distance, h);
  }

  #choose(points: readonly CensusPoint[], gap: (point: CensusPoint) => number): void {
    const [nearest] = [...points].sort((a, b) => gap(a) - gap(b));
    if (!nearest || !this.#done) return;
    const { game } = this.#session;
    this.#chosen = nearest;
    this.#play(new Game(nearest.board, goalOn3x3(game), game.heuristic));
    this.#host.announce(this.#describe(nearest));
  }
}

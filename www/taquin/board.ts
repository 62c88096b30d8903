import { html } from "lit";
import { SharpCanvas } from "../ui/canvas.ts";
import { historyKey } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { aspectOf, cellAt, drawBoard } from "./drawing.ts";
import { rowsOf } from "./grid.ts";
import type { Session } from "./session.ts";
import { Slide } from "./slide.ts";

const SLIDE_MS = 140;

/** The board that is played on, by pointer or keyboard. */
export class Board {
  readonly #host: Host;
  readonly #session: Session;
  readonly #canvas: SharpCanvas;
  readonly #slide = new Slide();

  constructor(host: Host & { distances: boolean }, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(session.game.view),
      (surface) => {
        const { game, status, playback } = session;
        const duration = playback.playing ? Math.min(playback.interval * 0.7, 400) : SLIDE_MS;
        const { places, moving } = this.#slide.frame(game.view, duration);
        const distances = host.distances ? game.view.distances : undefined;
        const marked = status.kind === "hint" ? status.cell : undefined;
        drawBoard(surface, { ...game.view, distances, marked }, places);
        if (moving) this.#canvas.animate();
      },
    );
  }

  render() {
    const t = this.#host.t.taquin;
    const { view } = this.#session.game;
    return html`<div
        class="board"
        role="application"
        tabindex="0"
        aria-label=${t.board(view.columns, view.rows)}
        aria-describedby="rows"
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
      >
        <canvas
          ${this.#canvas.ref()}
          aria-hidden="true"
          @click=${(event: MouseEvent) => this.#session.slide(this.#cellUnder(event))}
          @pointermove=${(event: PointerEvent) => this.#hover(event)}
        ></canvas>
      </div>
      <p id="rows" class="unseen">${t.rows(rowsOf(view))}</p>`;
  }

  #cellUnder(event: MouseEvent): number {
    const { view } = this.#session.game;
    return cellAt(view, this.#canvas.locate(event)) ?? view.blank;
  }

  #hover(event: PointerEvent): void {
    const slidable = this.#session.game.view.slidable.includes(this.#cellUnder(event));
    (event.target as Element).classList.toggle("slidable", slidable);
  }

  #press(event: KeyboardEvent): void {
    const action = event.altKey ? undefined : this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #actionFor(event: KeyboardEvent): (() => void) | undefined {
    const session = this.#session;
    if (event.ctrlKey || event.metaKey) return historyKey(event, session);
    // An arrow is the way the tile goes, so the tile comes from the blank's other side.
    const { blank, columns } = session.game.view;
    const offset = { ArrowLeft: 1, ArrowRight: -1, ArrowUp: columns, ArrowDown: -columns }[event.key];
    return offset === undefined ? undefined : () => session.slide(blank + offset);
  }
}

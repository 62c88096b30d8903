import { html } from "lit";
import { wordsOf } from "../ui/attributes.ts";
import { SharpCanvas } from "../ui/canvas.ts";
import { historyKey } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { aspectOf, cellAt, drawBoard } from "./drawing.ts";
import { rowsOf } from "./grid.ts";
import { reasonMarks } from "./reason/terms.ts";
import type { Session } from "./session.ts";
import { Slide } from "./slide.ts";
import { Tables } from "./tables.ts";

const SLIDE_MS = 140;

let boardCount = 0;

type BoardHost = Host & { distances: boolean };

function notesOf({ panels, distances }: BoardHost): "reason" | "distances" | undefined {
  if (wordsOf(panels).includes("reason")) return "reason";
  return distances ? "distances" : undefined;
}

/** The board that is played on, by pointer or keyboard. */
export class Board {
  /** Whether it is only to be looked at. */
  fixed = false;

  readonly #id = `rows-${boardCount++}`;
  readonly #tables: Tables;
  readonly #host: Host;
  readonly #session: Session;
  readonly #canvas: SharpCanvas;
  readonly #slide = new Slide();

  /** `notes` says what to write on the tiles: the reason for h, each tile's distance, or nothing. */
  constructor(host: BoardHost, session: Session, notes = () => notesOf(host)) {
    this.#tables = new Tables(host, session);
    this.#host = host;
    this.#session = session;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(session.game.view),
      (surface) => {
        const { game, status, playback } = session;
        const duration = playback.playing ? Math.min(playback.interval * 0.7, 400) : SLIDE_MS;
        const { places, moving } = this.#slide.frame(game.view, duration);
        const shown = notes();
        const marks = shown === "reason" ? reasonMarks(game) : { notes: shown && game.view.distances };
        const marked = status.kind === "hint" ? status.cell : undefined;
        drawBoard(surface, { ...game.view, ...marks, marked }, places);
        if (moving) this.#canvas.animate();
      },
    );
  }

  render() {
    const t = this.#host.t.taquin;
    const { view } = this.#session.game;
    if (this.fixed) {
      return html`<canvas ${this.#canvas.ref()} role="img" aria-label=${t.rows(rowsOf(view))}></canvas>`;
    }
    return html`<div
        class="board"
        role="application"
        tabindex="0"
        aria-label=${t.board(view.columns, view.rows)}
        aria-describedby=${this.#id}
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
      >
        <canvas
          ${this.#canvas.ref()}
          aria-hidden="true"
          @click=${(event: MouseEvent) => this.#session.slide(this.#cellUnder(event))}
          @pointermove=${(event: PointerEvent) => this.#hover(event)}
        ></canvas>
      </div>
      <p id=${this.#id} class="unseen">${t.rows(rowsOf(view))}</p>
      ${this.#tables.render()}`;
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

import { html } from "lit";
import { SharpCanvas } from "../../ui/canvas.ts";
import type { Host } from "../../ui/element.ts";
import { aspectOf, clamp, type Grid, nameOf, type Place, placeOf, pointAt } from "./grid.ts";
import { Pen } from "./pen.ts";

/** What a board shows, and what choosing one of its points does. */
export interface Subject {
  grid(): Grid;
  /** Returns true to be asked for another frame. */
  draw(pen: Pen): boolean;
  /** The whole position, for a screen reader. */
  summary(): string;
  /** What is on a point, for a screen reader. */
  describe(point: string): string;
  /** Where the keyboard's cursor starts. */
  home(): string;
  choose(point: string): void;
  /** The action of any other key. */
  shortcut?(event: KeyboardEvent): (() => void) | undefined;
}

const ARROWS: Record<string, Place> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** A canvas whose points are chosen by pointer, or by a cursor that the arrow keys move. */
export class Board {
  readonly #host: Host;
  readonly #id: string;
  readonly #subject: Subject;
  readonly #canvas: SharpCanvas;
  #cursor: Place | undefined;
  #cursorShown = false;

  /** `id` tells apart the boards of one element. */
  constructor(host: Host, id: string, subject: Subject) {
    this.#id = id;
    this.#host = host;
    this.#subject = subject;
    this.#canvas = new SharpCanvas(
      host,
      () => aspectOf(subject.grid()),
      (surface) => {
        const pen = new Pen(surface, subject.grid());
        if (subject.draw(pen)) this.#canvas.animate();
        if (this.#cursorShown) pen.box(this.#place, 0.94, 0.94, { stroke: "accent", weight: 2 });
      },
    );
  }

  get #place(): Place {
    return clamp(this.#subject.grid(), this.#cursor ?? placeOf(this.#subject.home()));
  }

  render() {
    const grid = this.#subject.grid();
    const focus = (event: Event) => this.#showCursor((event.target as Element).matches(":focus-visible"));
    return html`<div
        class="board"
        role="application"
        tabindex="0"
        data-shape=${Math.ceil(6 * aspectOf(grid))}
        aria-label=${this.#host.t.threats.board(grid.columns, grid.rows)}
        aria-describedby=${this.#id}
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
        @focus=${focus}
        @blur=${() => this.#showCursor(false)}
      >
        <canvas ${this.#canvas.ref()} aria-hidden="true" @click=${(event: MouseEvent) => this.#click(event)}></canvas>
      </div>
      <p id=${this.#id} class="unseen">${this.#subject.summary()}</p>`;
  }

  #showCursor(shown: boolean): void {
    this.#cursorShown = shown;
    this.#canvas.animate();
  }

  #click(event: MouseEvent): void {
    const point = pointAt(this.#subject.grid(), this.#canvas.locate(event));
    if (!point) return;
    this.#cursor = placeOf(point);
    this.#showCursor(false);
    this.#subject.choose(point);
  }

  #press(event: KeyboardEvent): void {
    const action = event.altKey ? undefined : (this.#subject.shortcut?.(event) ?? this.#actionFor(event));
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    this.#showCursor(true);
    action();
  }

  #actionFor({ key, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    if (ctrlKey || metaKey) return undefined;
    const { x, y } = this.#place;
    if (key === "Enter" || key === " ") return () => this.#subject.choose(nameOf({ x, y }));
    const step = ARROWS[key];
    return step && (() => this.#moveCursor({ x: x + step.x, y: y + step.y }));
  }

  #moveCursor(place: Place): void {
    this.#cursor = place;
    this.#host.announce(this.#subject.describe(nameOf(this.#place)));
  }
}

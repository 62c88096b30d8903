import { html } from "lit";
import { type PhutballView, phutballBuild, phutballStart, phutballView, type Side } from "#core";
import { Board } from "../threats/board/board.ts";
import { button, draftField, field, select } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import { drawPitch, drawPosition } from "./drawing.ts";
import { gridOf, type PhutballSession, readPosition } from "./game.ts";
import { describing } from "./pitch.ts";

const SIDES = Array.from({ length: 15 }, (_, i) => [i + 5, String(i + 5)] as const);

/** Columns and rows. Choosing either hands over the empty board of that size. */
export function sizeFields({ t }: Host, view: PhutballView, start: (position: string) => void) {
  const side = (name: "columns" | "rows") =>
    select(t.phutball.editor[name], SIDES, view[name], (length) => {
      start(phutballStart(name === "columns" ? `${length}x${view.rows}` : `${view.columns}x${length}`));
    });
  return html`<span aria-hidden="true">${t.phutball.editor.size}</span>
    <span class="row">${side("columns")} × ${side("rows")}</span>`;
}

/** Types, pastes or arranges a position. The game is untouched until the core accepts the draft. */
export class Editor {
  readonly #host: Host;
  readonly #session: PhutballSession;
  readonly #start: (view: PhutballView) => void;
  readonly #board: Board;
  /** The user's text, and the last reading of it that made sense. With none, the editor follows the game. */
  #draft: { text: string; view: PhutballView } | undefined;
  #tool: "man" | "ball" = "man";
  #problem: Problem | undefined;

  constructor(host: Host, session: PhutballSession, start: (view: PhutballView) => void) {
    this.#host = host;
    this.#session = session;
    this.#start = start;
    this.#board = new Board(host, "sketch", {
      ...describing(host, () => this.#view),
      draw: (pen) => {
        drawPitch(pen, gridOf(this.#view), host.t.phutball.goals);
        drawPosition(pen, { ball: this.#view.ball, men: this.#view.men });
        return false;
      },
      choose: (point) => {
        const { men } = this.#view;
        const others = men.filter((man) => man !== point);
        if (this.#tool === "ball") this.#arrange({ ball: point, men: others });
        else this.#arrange({ men: men.includes(point) ? others : [...men, point] });
      },
    });
  }

  get #view(): PhutballView {
    return this.#draft?.view ?? this.#session.current;
  }

  get #text(): string {
    return this.#draft?.text ?? this.#view.position;
  }

  render() {
    const { editor: t, sides } = this.#host.t.phutball;
    const load = () =>
      this.#revise(() => {
        this.#start(readPosition(this.#text));
        return undefined;
      });
    return html`<div class="spread editor">
      <div class="stack">
        ${draftField(t.text, this.#text, (text) => this.#type(text), {
          rows: 5,
          invalid: Boolean(this.#problem),
        })}
        <div class="fields">
          ${field(t.side, Object.entries(sides) as [Side, string][], this.#view.side, (side) => this.#arrange({ side }))}
          ${field(t.tool, Object.entries(t.tools) as ["man" | "ball", string][], this.#tool, (tool) => {
            this.#tool = tool;
          })}
        </div>
        ${problemView(this.#host.t, this.#problem)}
        <div class="row">
          ${button(t.load, load)} ${button(t.clear, () => this.#arrange({ men: [] }), { kind: "quiet" })}
        </div>
      </div>
      <div>${this.#board.render()}</div>
    </div>`;
  }

  #type(text: string): void {
    this.#revise(() => {
      try {
        return { text, view: phutballView(text) };
      } catch {
        // Half-typed text is no error. Loading it will say what is wrong.
        return { text, view: this.#view };
      }
    });
  }

  #arrange(change: Partial<PhutballView>): void {
    const { columns, rows, side, ball, men } = { ...this.#view, ...change };
    this.#revise(() => {
      const text = phutballBuild(`${columns}x${rows}`, side, ball, men.join(" "));
      this.#host.announce(this.#host.t.phutball.summary(ball, men));
      return { text, view: phutballView(text) };
    });
  }

  /** Replaces the draft, or keeps it and says why. */
  #revise(draft: () => { text: string; view: PhutballView } | undefined): void {
    this.#problem = undefined;
    try {
      this.#draft = draft();
    } catch (error) {
      this.#problem = toProblem(error);
    }
    this.#host.requestUpdate();
  }
}

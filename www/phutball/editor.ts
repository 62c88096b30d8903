import { html } from "lit";
import { type PhutballView, phutballBuild, phutballStart, phutballView, type Side } from "#core";
import { Board } from "../threats/board/board.ts";
import { Editor } from "../threats/editor.ts";
import { field, select } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { drawPitch, drawPosition } from "./drawing.ts";
import { gridOf, readPosition } from "./game.ts";
import { describing } from "./pitch.ts";

const SIDES = Array.from({ length: 15 }, (_, i) => [i + 5, String(i + 5)] as const);

/** Columns and rows. Choosing either hands over the empty board of that size. */
export function sizeFields({ t }: Host, view: PhutballView, start: (position: string) => void) {
  const side = (name: "columns" | "rows") =>
    select(t.phutball.editor[name], SIDES, view[name], (length) => {
      start(phutballStart(name === "columns" ? `${length}x${view.rows}` : `${view.columns}x${length}`));
    });
  return html`<span aria-hidden="true">${t.threats.editor.size}</span>
    <span class="row">${side("columns")} × ${side("rows")}</span>`;
}

/** Arranges the men and the ball. */
export class PhutballEditor extends Editor<PhutballView> {
  #tool: "man" | "ball" = "man";

  protected readonly preview = phutballView;
  protected readonly read = readPosition;
  protected readonly board = new Board(this.host, "sketch", {
    ...describing(this.host, () => this.sketch),
    draw: (pen) => {
      drawPitch(pen, gridOf(this.sketch), this.host.t.phutball.goals);
      drawPosition(pen, { ball: this.sketch.ball, men: this.sketch.men });
      return false;
    },
    choose: (point) => {
      const { men } = this.sketch;
      const others = men.filter((man) => man !== point);
      if (this.#tool === "ball") this.#change({ ball: point, men: others });
      else this.#change({ men: men.includes(point) ? others : [...men, point] });
    },
  });

  protected get labels() {
    return this.host.t.phutball.editor;
  }

  protected clear(): void {
    this.#change({ men: [] });
  }

  protected renderFields() {
    const { editor: t, sides } = this.host.t.phutball;
    return [
      field(t.side, Object.entries(sides) as [Side, string][], this.sketch.side, (side) =>
        this.#change({ side }),
      ),
      field(
        this.host.t.threats.editor.tool,
        Object.entries(t.tools) as ["man" | "ball", string][],
        this.#tool,
        (tool) => {
          this.#tool = tool;
        },
      ),
    ];
  }

  #change(change: Partial<PhutballView>): void {
    const { columns, rows, side, ball, men } = { ...this.sketch, ...change };
    this.arrange(() => phutballView(phutballBuild(`${columns}x${rows}`, side, ball, men.join(" "))));
  }
}

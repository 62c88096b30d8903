import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { editorView } from "../figure/editor.ts";
import { type Editor, editorOf } from "../model/editor.ts";
import { readCount } from "../model/fields.ts";
import { positionOf } from "../model/line.ts";
import { gridBoard } from "../threats/board/board.ts";
import { button, field } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { still } from "./board.ts";
import { game } from "./model/game.ts";
import type { GoState } from "./model/index.ts";
import { build, notation, outlineOf, readSgf, viewOf } from "./model/position.ts";

const SQUARES = Array.from({ length: 15 }, (_, i) => `${i + 5}x${i + 5}`);

/** Arranges the stones, and chooses the target. */
export function editor(figure: Figure<GoState>) {
  const { state } = figure;
  const [t, shared] = [figure.t.go.editor, figure.t.threats.editor];
  const draft = editorOf(notation, state, positionOf(game, state));
  const sketch = viewOf(draft.sketch);
  const { handicap } = outlineOf(draft.text);
  const tool = state.draft.tool ?? "black";
  const picture = still(figure, sketch, sketch);
  figure.tell("sketch", state.draft.sketch ? picture.summary : "");
  const change = (edit: (position: string) => string) => figure.act(() => draft.arrange(edit), "editor");
  const clear = (size = {}) => change(() => build({ ...sketch, ...size, black: [], white: [] }));
  const size = `${sketch.columns}x${sketch.rows}`;
  const sizes = [...new Set([...SQUARES, size])].map((name) => [name, name] as const);
  return editorView(figure, draft, {
    label: t.text,
    load: shared.load,
    board: gridBoard(figure, "sketch", picture, (point) =>
      change((position) => applied(tool, position, point)),
    ),
    fields: [
      handicap ? html`<p class="note" role="status">${t.noHandicap(handicap)}</p>` : nothing,
      moveField(figure, draft),
      field(shared.size, sizes, size, (next) =>
        clear({ columns: Number.parseInt(next, 10), rows: Number.parseInt(next, 10) }),
      ),
      field(shared.tool, Object.entries(t.tools), tool, (next) => figure.act(draft.choose(next))),
    ],
    buttons: button(t.clear, () => clear(), { kind: "quiet" }),
  });
}

/** A stone's tool adds one, or removes one of its own colour. */
function applied(tool: string, position: string, point: string): string {
  if (tool !== "black" && tool !== "white") return readSgf(position, point);
  const view = viewOf(position);
  const without = (stones: string[]) => stones.filter((stone) => stone !== point);
  const stones = { black: without(view.black), white: without(view.white) };
  if (!view[tool].includes(point)) stones[tool].push(point);
  return build({ ...view, ...stones });
}

/** Chooses a move of the main line, if the text has one. */
function moveField(figure: Figure<GoState>, draft: Editor) {
  const t = figure.t.go.editor;
  const { moves, opening } = outlineOf(draft.text);
  if (moves === 0) return nothing;
  const at = String(figure.state.draftMove ?? opening);
  const seek = ({ target }: Event) =>
    figure.act(() => {
      const draftMove = readCount((target as HTMLInputElement).value, "move");
      return { ...draft.show(readSgf(draft.text, null, draftMove)), draftMove };
    }, "editor");
  return html`<label for="move">${t.move}</label>
    <span class="row record">
      <input id="move" class="short" type="text" inputmode="numeric" .value=${live(at)} @change=${seek} /> / ${moves}
      <input type="range" aria-label=${t.mainLine} max=${moves} .value=${live(at)} @input=${seek} />
    </span>`;
}

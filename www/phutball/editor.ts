import type { PhutballView, Side } from "#core";
import { editorView } from "../figure/editor.ts";
import { editorOf } from "../model/editor.ts";
import { positionOf } from "../model/line.ts";
import { gridBoard } from "../threats/board/board.ts";
import type { Threats } from "../threats/skin.ts";
import { button, field } from "../ui/controls.ts";
import { game } from "./model/game.ts";
import { build, notation, viewOf } from "./model/position.ts";
import { still } from "./pitch.ts";

/** Arranges the men and the ball. */
export function editor(figure: Threats) {
  const { state } = figure;
  const { editor: t, sides } = figure.t.phutball;
  const shared = figure.t.threats.editor;
  const draft = editorOf(notation, state, positionOf(game, state));
  const sketch = viewOf(draft.sketch);
  const tool = state.draft.tool ?? "man";
  const picture = still(figure, sketch);
  figure.tell("sketch", state.draft.sketch ? picture.summary : "");
  const change = (parts: Partial<PhutballView>) =>
    figure.act(() => draft.arrange((text) => build({ ...viewOf(text), ...parts })), "editor");
  const choose = (point: string) => {
    const others = sketch.men.filter((man) => man !== point);
    change(
      tool === "ball"
        ? { ball: point, men: others }
        : { men: sketch.men.includes(point) ? others : [...others, point] },
    );
  };
  return editorView(figure, draft, {
    label: t.text,
    load: shared.load,
    board: gridBoard(figure, "sketch", picture, choose),
    fields: [
      field(t.side, Object.entries(sides) as [Side, string][], sketch.side, (side) => change({ side })),
      field(shared.tool, Object.entries(t.tools), tool, (next) => figure.act(draft.choose(next))),
    ],
    buttons: button(t.clear, () => change({ men: [] }), { kind: "quiet" }),
  });
}

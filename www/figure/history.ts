import type { Change } from "../model/state.ts";
import { nextStep } from "../model/update.ts";
import { button } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";

/** Undo, Redo and Reset. `reset` is the step back to the start. */
export function historyButtons(figure: Figure, reset: Change) {
  const { model, state, t } = figure;
  const travel = (way: "undo" | "redo") =>
    button(t.common[way], () => figure.act({ as: way }), {
      kind: "quiet",
      enabled: !!nextStep(model, state, way),
    });
  return [
    travel("undo"),
    travel("redo"),
    button(t.common.reset, () => figure.act(reset), { kind: "quiet", enabled: state.ply > 0 }),
  ];
}

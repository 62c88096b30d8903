import type { Change, State } from "../model/state.ts";
import { nextStep } from "../model/update.ts";
import { button } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";

/** Undo, Redo and Reset. `reset` is the step back to the start, if there is one. */
export function historyButtons<S extends State>(
  figure: Figure<S>,
  reset?: Change<S>,
  hasMoved = figure.state.ply > 0,
) {
  const { model, state, t } = figure;
  const travel = (way: "undo" | "redo") =>
    button(t.common[way], () => figure.act({ as: way }), {
      kind: "quiet",
      enabled: !!nextStep(model, state, way),
    });
  return [
    travel("undo"),
    travel("redo"),
    reset && button(t.common.reset, () => figure.act(reset), { kind: "quiet", enabled: hasMoved }),
  ];
}

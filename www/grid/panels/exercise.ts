// Practise: draw a cheapest path.
import { html } from "lit";
import type { RouteCheck } from "#core";
import { type Problem, packError } from "../../engine/errors.ts";
import { exerciseView, type Feedback } from "../../figure/exercise.ts";
import { press } from "../../model/state.ts";
import { button } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { drawnMap, type Grid, type Pen } from "../board.ts";
import { drawTo, exerciseOf, mark, pathOf, REVEALED, USUAL_SEED } from "../model/exercise.ts";
import { cheapestPath } from "../model/searches.ts";
import type { GridState } from "../model/state.ts";
import { neighboursField } from "../parts.ts";

function feedbackOf({ t, format }: Grid, { verdict, cost, optimum }: RouteCheck): Feedback | undefined {
  if (verdict === "unfinished") return undefined;
  if (verdict === "optimal") return { outcome: "win", verdict: t.routes.optimal(format.count(cost)) };
  const dearer = t.routes.dearer(format.count(cost), format.count(optimum ?? 0));
  return { outcome: "no-win", verdict: verdict === "longer" ? dearer : t.grid.exercise.illegal };
}

/** A link may hold an answer that is not a list of this map's cells. The path then begins afresh. */
function attemptOf(exercise: GridState): { exercise: GridState; check: RouteCheck; problem?: Problem } {
  try {
    return { exercise, check: mark(exercise, pathOf(exercise)) };
  } catch (error) {
    return { ...attemptOf({ ...exercise, answer: "" }), problem: packError(error) };
  }
}

export function exercise(figure: Grid): Screen {
  const { t, state, format, answers } = figure;
  const { exercise, check, problem } = attemptOf(exerciseOf(state));
  const path = pathOf(exercise);
  const cheapest = REVEALED in state.asked ? cheapestPath(answers, exercise) : undefined;
  const pen: Pen = {
    label: t.grid.exercise.keys,
    drawsPath: true,
    begin: () => (now, _from, to) => drawTo(attemptOf(exerciseOf(now)).exercise, to),
  };
  const map = drawnMap(figure, "exercise", { map: exercise.start, ends: exercise.ends, path, cheapest }, pen);
  const screen = exerciseView(
    figure,
    { usualSeed: USUAL_SEED, another: t.grid.exercise.another },
    {
      picture: html`<div class="fit">${map}</div>`,
      prompt: html`<p class="task"><strong>${t.grid.exercise.task}</strong> ${t.grid.exercise.how}</p>
        <p class="note">${t.grid.costs(state)}</p>
        <div class="fields">${neighboursField(figure)}</div>
        <p>${t.grid.exercise.soFar(format.count(check.cost))}</p>`,
      controls: button(t.grid.exercise.reveal, () => figure.act((now) => press(now, REVEALED)), {
        enabled: !cheapest,
      }),
      feedback: feedbackOf(figure, check),
      problem,
      moves: path.slice(1).map(String),
      back: { answer: "", as: "step" },
    },
  );
  // Each drag is a step of the figure's own Undo.
  return { ...screen, undo: undefined };
}

// Two exercises on a seeded graph: the order in which A* expands its nodes, and the h that is too high.
import { html } from "lit";
import { exerciseView, type Feedback } from "../../figure/exercise.ts";
import { select } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { EXERCISES, exerciseOf, markOrder, USUAL_SEED } from "../model/exercise.ts";
import { written } from "../model/graph.ts";
import { auditOf } from "../model/searches.ts";
import { picture } from "../picture.ts";
import type { GraphFigure } from "../typing.ts";

export function exercise(figure: GraphFigure): Screen {
  const t = figure.t.graph.exercise;
  const { kind, text, clicked } = exerciseOf(figure.state);
  const feedback =
    clicked.length === 0 ? undefined : (kind === "order" ? onOrder : onTooHigh)(figure, text, clicked);
  // A wrong node is replaced by the next one that is clicked.
  const kept = kind === "order" ? clicked.slice(0, feedback?.outcome === "no-win" ? -1 : undefined) : [];
  const pick = (name: string) => figure.act({ answer: written([...kept, name]) });
  const marks = { current: clicked.at(-1) ?? null, order: kept };
  figure.sheet?.say(t.tasks[kind]);
  const choices = select(
    t.kind,
    EXERCISES.map((each) => [each, t.kinds[each]] as const),
    kind,
    (exercise) => figure.act({ exercise }),
  );
  return exerciseView(
    figure,
    { choices, usualSeed: USUAL_SEED, another: t.another },
    {
      picture: html`<div class="fit whole">${picture(figure, "exercise", text, marks, { pick })}</div>`,
      prompt: html`<p><strong class="task">${t.tasks[kind]}</strong></p><p class="note">${t.notes[kind]}</p>`,
      controls: undefined,
      feedback,
      moves: clicked,
    },
  );
}

function onOrder({ t }: GraphFigure, text: string, clicked: string[]): Feedback {
  const check = markOrder(text, clicked);
  const { difference } = check;
  if (!difference) return { outcome: "win", verdict: t.graph.exercise.allRight };
  if (difference.reason.kind === "ends-early") return { outcome: "running", verdict: t.graph.exercise.soFar };
  const [, why] = t.homework.trace.verdict(check, t.graph.noun);
  const verdict = t.graph.exercise.notNext(difference.given ?? "", difference.expected);
  return { outcome: "no-win", verdict, why: html`<p>${why}</p>` };
}

function onTooHigh({ t: texts, format }: GraphFigure, text: string, clicked: string[]): Feedback | undefined {
  const t = texts.graph.exercise;
  const estimate = auditOf(text).nodes.find(({ node }) => node === clicked.at(-1));
  if (!estimate) return undefined;
  const { node, h, distance, tooHigh } = estimate;
  const why = html`<p>${t.trueCost(node, format.count(h), format.count(distance ?? 0))}</p>`;
  return { outcome: tooHigh ? "win" : "no-win", verdict: tooHigh ? t.right : t.notTooHigh, why };
}

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { taquinTiles, taquinView } from "#core";
import { exerciseView, type Feedback, type Sheet } from "../../figure/exercise.ts";
import { press } from "../../model/state.ts";
import { weightedName } from "../../paths/settings.ts";
import { button, select } from "../../ui/controls.ts";
import { board } from "../board.ts";
import type { Marks } from "../drawing.ts";
import {
  attemptOf,
  type ExerciseOptions,
  exerciseOptionsOf,
  numberIn,
  type Question,
  questionOf,
  tiesOf,
  USUAL_SEED,
} from "../model/exercise.ts";
import { EXERCISES, runTo } from "../model/game.ts";
import { miniature, type Taquin, withGoal } from "../parts.ts";
import { reasonMarks, reasonSum } from "../reason.ts";

/** One question and the student's answer, on a board of its own. */
export function exercise(figure: Taquin) {
  const t = figure.t.panels.exercise;
  const terms = exerciseOptionsOf(figure.state);
  const kinds = EXERCISES.map((kind) => [kind, t.kinds[kind]] as const);
  const choices = select(t.kind, kinds, terms.kind, (exercise) => figure.act({ exercise }));
  return exerciseView(figure, { choices, usualSeed: USUAL_SEED, another: t.another }, sheetOf(figure, terms));
}

function sheetOf(figure: Taquin, terms: ExerciseOptions): Sheet {
  const t = figure.t.panels.exercise;
  const { count } = figure.format;
  const question = questionOf(terms);
  switch (question.kind) {
    case "estimate": {
      const view = taquinView(question.board, terms);
      const sheet = numberSheet(figure, question.answer, reasonSum(figure, view, terms));
      return {
        ...sheet,
        ...posed(figure, terms, question, t.estimate, sheet.feedback?.why ? reasonMarks(view, terms) : {}),
      };
    }
    case "ida-star": {
      const why = t.cutOff(count(question.bound), question.cuts.map(count).join("; "));
      return {
        ...numberSheet(figure, question.answer, html`<p>${why}</p>`),
        ...posed(figure, terms, question, t.bound(weightedName(figure))),
      };
    }
    case "a-star":
      return {
        ...choiceSheet(figure, question),
        ...posed(figure, terms, question, t.open(question.expanded, weightedName(figure))),
      };
    case "solve":
      return puzzleSheet(figure, terms, question);
  }
}

function promptOf({ sheet }: Taquin, text: string) {
  sheet?.say(text);
  return html`<p><strong class="prompt">${text}</strong></p>`;
}

/** A question about a board that is only to be looked at. */
function posed(
  figure: Taquin,
  terms: ExerciseOptions,
  question: Question,
  prompt: string,
  marks: Marks = {},
) {
  const view = taquinView(question.board, terms);
  const names: Record<string, string> = figure.t.taquin.heuristics;
  return {
    picture: withGoal(figure, board(figure, "puzzle", view, marks), terms.goal, view.goal),
    prompt: html`${promptOf(figure, prompt)}<p class="note"><i>h</i> = ${names[terms.heuristic]}</p>`,
  };
}

function marking({ t }: Taquin, right: boolean, answer: string, why: unknown): Feedback {
  return {
    outcome: right ? "win" : "no-win",
    verdict: right ? t.panels.exercise.right : t.panels.exercise.wrong(answer),
    why,
  };
}

function numberSheet(figure: Taquin, expected: number, why: unknown) {
  const t = figure.t.panels.exercise;
  const { answer, asked } = figure.state;
  const check = () => figure.act((state) => press(state, "verdict"));
  const controls = html`<label class="row">${t.answer}
      <input class="short" type="text" inputmode="decimal" .value=${live(answer)}
        @input=${({ target }: Event) => figure.act({ answer: (target as HTMLInputElement).value })}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && check()} />
    </label>
    ${button(t.check, check, { kind: "primary" })}`;
  const given = numberIn(answer);
  const feedback: Feedback =
    given === undefined
      ? { outcome: "stopped", verdict: t.number }
      : marking(figure, given === expected, figure.format.count(expected), why);
  return { controls, feedback: "verdict" in asked ? feedback : undefined };
}

function choiceSheet(figure: Taquin, question: Question<"a-star">) {
  const t = figure.t.panels.exercise;
  const { count } = figure.format;
  const { open, answer: number } = question;
  const chosen = open[Number(figure.state.answer) - 1];
  const controls = open.map(
    (
      node,
      i,
    ) => html`<button type="button" class="candidate" aria-pressed=${node === chosen} @click=${() => figure.act({ answer: String(i + 1) })}>
      <span>${t.node(i + 1)}</span>${miniature(figure, taquinTiles(node.board))}<span>g ${node.g}, h ${node.h}</span>
      ${chosen ? html`<strong>f ${count(node.f)}</strong>` : nothing}
    </button>`,
  );
  if (!chosen) return { controls, feedback: undefined };
  const { next, onF, onH } = tiesOf(question);
  const why = [
    t.leastF(onF, count(next.f)),
    onF.length > 1 ? t.leastH(onH, next.h) : "",
    onH.length > 1 ? t.oldest(number) : "",
    chosen.f > next.f ? t.chosen(count(chosen.f)) : "",
  ];
  return {
    controls,
    feedback: marking(figure, chosen === next, t.theNode(number), html`<p>${why.join(" ")}</p>`),
  };
}

function puzzleSheet(figure: Taquin, terms: ExerciseOptions, question: Question<"solve">): Sheet {
  const { panels, common, taquin } = figure.t;
  const {
    board: reached,
    moves,
    problem,
    left,
    firstWrong,
  } = attemptOf(question.board, terms.goal, figure.state.answer);
  const view = taquinView(reached, terms);
  const slide = (cell: number) => figure.act({ answer: [...moves, ...runTo(reached, cell)].join(" ") });
  const g = moves.length;
  const onTrack = left ? panels.exercise.onTrack(left) : `${taquin.finished(g)} ${taquin.perfect}`;
  const feedback: Feedback =
    firstWrong === undefined
      ? { outcome: "win", verdict: onTrack }
      : { outcome: "no-win", verdict: panels.exercise.astray(firstWrong, g, left, question.answer) };
  return {
    picture: withGoal(figure, board(figure, "puzzle", view, {}, slide), terms.goal, view.goal),
    prompt: promptOf(figure, panels.exercise.solve(question.answer)),
    controls: button(common.reset, () => figure.act({ answer: "" }), { enabled: g > 0 }),
    feedback: g > 0 ? feedback : undefined,
    moves,
    problem,
    back: firstWrong ? { answer: moves.slice(0, firstWrong - 1).join(" ") } : undefined,
  };
}

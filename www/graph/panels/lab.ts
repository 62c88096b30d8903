// The reader's own search, and the judge's verdict on it.
import { html, nothing } from "lit";
import type { Judgement } from "#core";
import type { Findings } from "../../figure/lab.ts";
import { resultOf } from "../../model/answers.ts";
import { FIRST_LAB } from "../../model/lab.ts";
import { searchLab } from "../../paths/lab.ts";
import { watchOwn } from "../../paths/model/own.ts";
import { takesWeight } from "../../paths/model/state.ts";
import { button, checkbox, marked, type Outcome } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { canonical } from "../model/graph.ts";
import { judgementOf, loadJudged, loadSetAside, shownBy, watchOn } from "../model/judge.ts";
import { picture } from "../picture.ts";
import type { GraphFigure } from "../typing.ts";

export function lab(figure: GraphFigure): Screen {
  const { t, state } = figure;
  const strict = checkbox(t.own.inconsistent, state.inconsistent, (inconsistent) =>
    figure.act({ inconsistent }),
  );
  return searchLab(figure, FIRST_LAB, findings(figure), takesWeight(state.ownAlgorithm) ? strict : nothing);
}

function findings(figure: GraphFigure): Findings {
  const { t, state, answers } = figure;
  const answer = judgementOf(state, answers);
  if (!answer) return { running: false, verdict: nothing };
  const { running, problem } = answer;
  const judgement = resultOf(answer);
  if (judgement) {
    const fault = judgement.counterexample?.fault;
    return {
      running,
      verdict: verdict(figure, judgement),
      line: fault?.kind === "threw" ? (fault.line ?? undefined) : undefined,
    };
  }
  // The sandbox's clock has ended the search, and only the graph that it was on is known.
  const stuckOn = problem?.detail.subject;
  if (problem?.detail.reason === "code-stuck" && typeof stuckOn === "string") {
    const open = button(t.own.open, () =>
      figure.act((now) => ({ ...loadJudged(now, stuckOn), mode: "play" })),
    );
    const said = t.own.stuck(Number(problem.detail.seconds));
    return {
      running,
      verdict: [
        status(figure, "no-win", t.own.verdicts.wrong, said),
        drawn(figure, stuckOn, []),
        html`<div class="row">${open}</div>`,
      ],
    };
  }
  const waiting = running
    ? status(figure, "running", t.own.judging)
    : status(figure, "stopped", t.lab.stopped);
  return { running, problem, verdict: problem ? nothing : waiting };
}

function status(figure: GraphFigure, outcome: Outcome, headline: string, remark = "") {
  figure.tell("lab", outcome === "running" ? "" : `${headline} ${remark}`.trim());
  return html`<p class="status" data-state=${outcome}><strong>${marked(outcome, headline)}</strong> <span>${remark}</span></p>`;
}

const drawn = (figure: GraphFigure, graph: string, path: readonly string[]) =>
  html`<div class="counterexample">${picture(figure, "counterexample", canonical(graph), { path, current: null })}</div>`;

function verdict(figure: GraphFigure, judgement: Judgement) {
  const t = figure.t.own;
  const found = shownBy(judgement);
  const { message, cause } = t.judgement(judgement, figure.state.ownAlgorithm);
  const isRight = judgement.verdict === "right";
  const buttons = [
    found &&
      button(isRight ? t.watchLimit : t.watchFault, () => figure.act((state) => watchOn(state, found))),
    button(t.watchHere, () => figure.act((state) => ({ ...loadSetAside(state), ...watchOwn(state) })), {
      kind: found && "quiet",
    }),
  ];
  return html`${status(figure, isRight ? "win" : "no-win", t.verdicts[judgement.verdict], message)}
    ${cause ? html`<p class="feedback"><strong>${t.likelyCause}</strong> ${cause}</p>` : nothing}
    <div class="row">${buttons}</div>
    ${found && drawn(figure, found.graph, found.path)}`;
}

import { html, nothing } from "lit";
import type { TraceReport } from "#core";
import { stepperControls } from "../../figure/stepper.ts";
import type { Answer } from "../../model/answers.ts";
import { type Stepper, stepperOf } from "../../model/stepper.ts";
import { facts, including, select } from "../../ui/controls.ts";
import { conventionFields, conventionsText } from "../conventions.ts";
import { type TaquinState, viewOf } from "../model/game.ts";
import { heuristicOf } from "../model/heuristic.ts";
import { isBlind, tracedOf } from "../model/searches.ts";
import { goalName, heuristicChoices, type Taquin, weightChoices } from "../parts.ts";
import { handTrace } from "./hand-trace.ts";
import { summary, verdict } from "./summary.ts";
import { Tree } from "./tree.ts";
import { holdings, pseudocode, sentence } from "./workings.ts";

/** A textbook search from the current board, step by step and then at full speed. */
export function search(figure: Taquin) {
  const { t, state } = figure;
  const stepper = stepperOf(tracedOf(state), state, figure.answers);
  const { report, step, whole } = stepper;
  const recording = report?.recording;
  const deepens = state.algorithm === "ida-star";
  const restart = recording?.steps.findIndex(({ kind }, i) => i > step && kind === "restarted") ?? -1;
  const leaps = deepens
    ? [{ label: t.common.playback.iteration, to: restart < 0 ? undefined : restart }]
    : [];
  const said = recording ? sentence(figure, recording, step) : "";
  return html`<div class="stack search">
    ${choices(figure)} ${stepperControls(figure, stepper, said, leaps)}
    ${whole?.report ? wholeSearch(figure, whole, whole.report) : oneStep(figure, stepper, said)}
    <p class="note">
      ${t.taquin.goalIs(goalName(t, state.goal))} ${conventionsText(figure, [state.algorithm])} ${t.search.rules.counts}
    </p>
    <div>${conventionFields(figure, [state.algorithm])} ${recording && handTrace(figure, recording, stepper.partial)}</div>
  </div>`;
}

/** The whole tree of the search from the current board, and nothing to set. */
export function treeAlone(figure: Taquin) {
  const { t, format } = figure;
  // It stays whole while a solution plays.
  const state = { ...figure.state, ply: figure.state.solution?.from ?? figure.state.ply };
  const { report, last, partial } = stepperOf(tracedOf(state), state, figure.answers);
  const tree = figure.keep("whole tree", () => new Tree(figure, "whole"));
  const nodes = format.count(report?.search.generated ?? 0);
  const caption =
    report &&
    (partial ? t.search.treeSoFar : t.search.treeOf)(
      t.search.algorithms[state.algorithm],
      report.search.generated,
      nodes,
    );
  figure.sheet?.say(caption ?? "");
  return html`<div class="overview">
    ${tree.picture(report?.recording ?? undefined, last, viewOf(state).board)}
    <p class="note">${caption}</p>
  </div>`;
}

function choices(figure: Taquin) {
  const { t, state } = figure;
  const { algorithm } = state;
  const current = { ...state, heuristic: heuristicOf(state) };
  const choice = <Name extends "algorithm" | "heuristic" | "weight">(
    name: Name,
    list: (readonly [TaquinState[Name], string])[],
  ) =>
    html`<div class="field">
      <span class="note" aria-hidden="true">${t.search[name]}</span>
      ${select(t.search[name], list, current[name], (value) => figure.act({ [name]: value }))}
    </div>`;
  const usesH = !isBlind(algorithm);
  return html`<div class="row choices">
    ${choice("algorithm", including(t.search.algorithms, algorithm))}
    ${usesH ? choice("heuristic", heuristicChoices(figure)) : nothing}
    ${usesH && algorithm !== "greedy" ? choice("weight", weightChoices(figure)) : nothing}
  </div>`;
}

function oneStep(
  figure: Taquin,
  { opening, report, step, last, partial }: Stepper<TraceReport>,
  said: string,
) {
  const { t, format } = figure;
  if (!report?.recording) {
    const tables = opening.report?.search.tables;
    return html`<p class="note">${tables && t.taquin.building(tables.partition, format.percent(tables.progress))}</p>`;
  }
  const { recording, search } = report;
  const ending = partial ? t.search.partial(format.count(search.generated)) : verdict(figure, search);
  figure.sheet?.say(step === last ? ending : "");
  return html`<p class="sentence">${said} <strong>${step === last ? ending : nothing}</strong></p>
    ${figure.keep("tree", () => new Tree(figure)).render(recording, step, viewOf(figure.state).board)}
    <div class="spread">${pseudocode(figure, recording, step)} ${holdings(figure, recording, step)}</div>
    ${step === last ? summary(figure, report) : nothing}`;
}

function wholeSearch(figure: Taquin, { running, elapsed }: Answer, report: TraceReport) {
  const { t, format } = figure;
  const { search } = report;
  return html`<p class="sentence whole"><strong>${running ? t.search.running : verdict(figure, search)}</strong></p>
    ${facts([
      [t.common.nodes, format.count(search.generated)],
      [t.search.expanded, format.count(search.expanded)],
      [t.search.maxDepth, format.count(search.maxDepth)],
      [t.common.time, format.seconds(elapsed)],
    ])}
    ${summary(figure, report)}`;
}

// The search view: a textbook search of any game, step by step and then at full speed.
import { html, nothing } from "lit";
import { stepperControls } from "../figure/stepper.ts";
import type { Answer } from "../model/answers.ts";
import { facts, including, select } from "../ui/controls.ts";
import type { PathFigure, PathReport, PathSearch } from "./game.ts";
import { handTrace } from "./hand-trace.ts";
import { usesG, usesH } from "./model/state.ts";
import { weightChoices } from "./settings.ts";
import { summary } from "./summary.ts";
import { Tree } from "./tree.ts";
import { holdings, pseudocode, sentence } from "./workings.ts";

/** What the game adds to the view's own settings. */
interface Settings {
  /** The choice of a heuristic. */
  heuristic: unknown;
  /** The choice of conventions, and a sentence that states those in force. */
  conventions: unknown;
  note: string;
}

export function searchView(figure: PathFigure, search: PathSearch, settings: Settings) {
  const { t, state } = figure;
  const { stepper } = search;
  const { report, step, whole } = stepper;
  const recording = report?.recording;
  const restart = recording?.steps.findIndex(({ kind }, i) => i > step && kind === "restarted") ?? -1;
  const nextIteration = { label: t.common.playback.iteration, to: restart < 0 ? undefined : restart };
  const said = recording ? sentence(figure, search.look, recording, step) : "";
  return html`<div class="stack search">
    ${choices(figure, settings)}
    ${stepperControls(figure, stepper, said, state.algorithm === "ida-star" ? [nextIteration] : [])}
    ${whole?.report ? wholeSearch(figure, search, whole, whole.report) : oneStep(figure, search, said)}
    <p class="note">${settings.note} ${t.search.rules.counts}</p>
    <div>${settings.conventions} ${recording && handTrace(figure, search)}</div>
  </div>`;
}

/** The whole tree of a search, with nothing to set. */
export function treeAlone(figure: PathFigure, { stepper, look }: PathSearch) {
  const { t, format, state } = figure;
  const { report, last, partial } = stepper;
  const tree = figure.keep("whole tree", () => new Tree(figure, "whole"));
  const nodes = report?.search.generated ?? 0;
  const write = partial ? t.search.treeSoFar : t.search.treeOf;
  const caption =
    report && write(look.noun, t.search.algorithms[state.algorithm], nodes, format.count(nodes));
  figure.sheet?.say(caption ?? "");
  return html`<div class="overview">
    ${tree.picture(report?.recording ?? undefined, last, look)}
    <p class="note">${caption}</p>
  </div>`;
}

function choices(figure: PathFigure, { heuristic }: Settings) {
  const { algorithm, weight } = figure.state;
  const t = figure.t.search;
  const labelled = (label: string, control: unknown) =>
    html`<div class="field"><span class="note" aria-hidden="true">${label}</span> ${control}</div>`;
  const algorithms = select(t.algorithm, including(t.algorithms, algorithm), algorithm, (algorithm) =>
    figure.act({ algorithm }),
  );
  const weights = select(t.weight, weightChoices(figure), weight, (weight) => figure.act({ weight }));
  return html`<div class="row choices">
    ${labelled(t.algorithm, algorithms)} ${usesH(algorithm) ? labelled(t.heuristic, heuristic) : nothing}
    ${usesG(algorithm) ? labelled(t.weight, weights) : nothing}
  </div>`;
}

function oneStep(figure: PathFigure, { stepper, look, outcome, waiting }: PathSearch, said: string) {
  const { t, format } = figure;
  const { report, step, last, partial } = stepper;
  if (!report?.recording) return html`<p class="note">${waiting}</p>`;
  const { recording, search } = report;
  const ending = partial ? t.search.partial(format.count(search.generated)) : outcome(report);
  figure.sheet?.say(step === last ? ending : "");
  return html`<p class="sentence">${said} <strong>${step === last ? ending : nothing}</strong></p>
    ${figure.keep("tree", () => new Tree(figure)).render(recording, step, look)}
    <div class="spread">${pseudocode(figure, look, recording, step)} ${holdings(figure, recording, step)}</div>
    ${step === last ? summary(figure, report) : nothing}`;
}

function wholeSearch(
  figure: PathFigure,
  { outcome }: PathSearch,
  { running, elapsed }: Answer,
  report: PathReport,
) {
  const { t, format } = figure;
  const { search } = report;
  return html`<p class="sentence whole"><strong>${running ? t.search.running : outcome(report)}</strong></p>
    ${facts([
      [t.common.nodes, format.count(search.generated)],
      [t.search.expanded, format.count(search.expanded)],
      [t.search.maxDepth, format.count(search.maxDepth)],
      [t.common.time, format.seconds(elapsed)],
    ])}
    ${summary(figure, report)}`;
}

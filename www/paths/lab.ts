// The lab in which the reader writes a search of their own.
import { html, nothing } from "lit";
import { type Findings, labView } from "../figure/lab.ts";
import { resultOf } from "../model/answers.ts";
import type { LabKeys } from "../model/lab.ts";
import { button, including, marked, select } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import type { PathFigure, PathSearch } from "./game.ts";
import { SEARCH, watchOwn } from "./model/own.ts";
import { endingOf } from "./own-view.ts";
import { searchStarters } from "./starters.ts";

/** `settings` are any of the game's own, beside the choice of the algorithm. */
export function searchLab(
  figure: PathFigure,
  keys: LabKeys,
  findings: Findings,
  settings: unknown = nothing,
): Screen {
  const { t, state } = figure;
  const algorithms = including(t.search.algorithms, state.ownAlgorithm);
  const task = html`<p class="note">${t.own.task}</p>
    <div class="row note">
      <span aria-hidden="true">${t.own.meantToBe}</span>
      ${select(t.own.meantToBe, algorithms, state.ownAlgorithm, (ownAlgorithm) => figure.act({ ownAlgorithm }))} ${settings}
    </div>`;
  const starters = searchStarters(t.own.starters);
  return labView(figure, {
    ...findings,
    keys,
    name: SEARCH,
    option: SEARCH,
    isPortable: true,
    task,
    starters,
  });
}

/** What a lab that does not judge says: how the reader's search does on the problem that is on screen. */
export function findingsOn(figure: PathFigure, search: PathSearch): Findings {
  const { t, format } = figure;
  const answer = search.own();
  const run = answer && resultOf(answer);
  const waiting = answer?.running ? marked("running", t.search.searching) : marked("stopped", t.lab.stopped);
  const said = run && endingOf(figure, search, run);
  figure.tell("lab", said ?? "");
  const verdict = run
    ? html`<p class="status"><span>${said}</span> <span class="note">${t.own.work(format.count(run.expanded), format.count(run.generated))}</span></p>
        <div class="row">${button(t.own.watch, () => figure.act(watchOwn))}</div>
        <p class="note">${t.own.noVerdict}</p>`
    : answer?.problem
      ? nothing
      : html`<p class="status" data-state=${answer?.running ? "running" : "stopped"}>${waiting}</p>`;
  const line = run?.fault?.kind === "threw" ? (run.fault.line ?? undefined) : undefined;
  return { purpose: SEARCH, running: answer?.running ?? false, problem: answer?.problem, verdict, line };
}

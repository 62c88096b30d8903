import { html, nothing } from "lit";
import { labTransport, labView } from "../../figure/lab.ts";
import { resultOf } from "../../model/answers.ts";
import { LAB } from "../../model/lab.ts";
import { shows } from "../../model/state.ts";
import { checkbox, marked, select, table } from "../../ui/controls.ts";
import { explanation, paceOf } from "../explanation.ts";
import { threatOf } from "../model/demonstration.ts";
import { snapshotsOf } from "../model/game.ts";
import { isComplete, isMissed, missedWin, type Trial, trialsOf } from "../model/lab.ts";
import { movesOf } from "../model/main-board.ts";
import { boardOf, type Skin, sidesAt, type Threats } from "../skin.ts";
import { briefVerdict } from "../verdict.ts";

/** The reader's own move selection, and the verdict on it. */
export function lab(figure: Threats, skin: Skin) {
  const { state } = figure;
  const t = figure.t.lab.threats;
  const { helpers, starters } = skin.lab(figure.t);
  const trials = trialsOf(skin.model, state, figure.answers);
  const last = trials.at(-1)?.own;
  const running = !!last && !last.stoppedBy && !isComplete(skin.model, trials);
  const use = checkbox(t.use, state.moves === "own", (on) => figure.act({ moves: on ? "own" : "all" }));
  const missed = last && !last.problem ? demonstration(figure, skin, trials) : undefined;
  const verdict = () => [
    summary(figure, skin, trials, running),
    results(figure, skin, trials),
    missed?.picture,
    state.own && shows(state, "controls", "button", "proof", "search") ? use : nothing,
  ];
  return labView(figure, {
    ...{ name: "moves", option: "moves", starters, running, problem: last?.problem },
    task: html`<p class="note">${t.task} ${helpers}</p>`,
    verdict: last && !last.problem ? verdict() : nothing,
    transport: missed?.transport,
  });
}

function summary(figure: Threats, skin: Skin, trials: Trial[], running: boolean) {
  const { t: texts, format } = figure;
  const t = texts.lab.threats;
  if (!isComplete(skin.model, trials)) {
    const outcome = running ? "running" : "stopped";
    return html`<p class="status" data-state=${outcome}>${marked(outcome, running ? t.running : texts.lab.stopped)}</p>`;
  }
  const won = trials.filter(({ own }) => own.report?.verdict === "win");
  const total = (nodes: (trial: Trial) => number | undefined) =>
    won.reduce((sum, trial) => sum + (nodes(trial) ?? 0), 0);
  const [own, full] = [total(({ own }) => own.report?.nodes), total(({ full }) => full?.nodes)];
  const outcome = won.length === trials.length ? "win" : "no-win";
  const headline = t.found(won.length, trials.length);
  const remark = [
    won.length > 0
      ? t.cost(format.count(own), format.count(full), format.count(full - own), own <= full)
      : "",
    outcome === "win" ? t.noProof : t.yoursOnly,
  ].join(" ");
  figure.tell(LAB, `${headline} ${remark}`);
  return html`<p class="status" data-state=${outcome}>
    <strong>${marked(outcome, headline)}</strong> <span class="note">${remark}</span>
  </p>`;
}

function results(figure: Threats, skin: Skin, trials: Trial[]) {
  const { t: texts, format } = figure;
  const { examples } = skin.words(figure);
  const t = texts.lab.threats;
  const rows = trials.flatMap((trial, i) => {
    const [own, { full }] = [resultOf(trial.own), trial];
    if (!own || !full) return [];
    return [
      [
        html`<span title=${trial.position}>${i + 1}. ${examples[trial.name]?.[0] ?? trial.name}</span> <span class="note">(${trial.limits})</span>`,
        isMissed(trial) ? marked(own.verdict, t.missed) : briefVerdict(figure, own.verdict, own.caveat),
        ...[own.nodes, full.nodes].map(format.count),
        own.verdict === "win" ? format.percent(1 - own.nodes / full.nodes) : "–",
      ],
    ];
  });
  return html`<div class="runs" role="group" tabindex="0" aria-label=${texts.common.comparison.results}>
    ${table("grades", t.columns.slice(0, 2), t.columns.slice(2), rows)}
  </div>`;
}

function demonstration(figure: Threats, skin: Skin, trials: Trial[]) {
  const t = figure.t.lab.threats;
  const win = missedWin(skin.model, figure.state, trials);
  if (!win) return undefined;
  const { trial, missed, moments } = win;
  const shown = moments.slice(0, figure.state.labStep ?? 0);
  const moment = shown.at(-1);
  const snapshots = snapshotsOf(skin.model, trial.position, movesOf(shown));
  const board = { id: LAB, snapshots, threat: threatOf(moment).map(({ move }) => move) };
  const choices = missed.map((each) => [trials.indexOf(each), t.missedAt(trials.indexOf(each) + 1)] as const);
  const sentence = moment
    ? explanation(figure, skin, board, moment, sidesAt(figure, skin, trial.position))
    : "";
  const picture = html`<div class="offer missed">
    ${boardOf(figure, skin, board)}
    <div class="stack">
      ${select(t.missedWin, choices, trials.indexOf(trial), (labCase) => figure.act({ labCase }))}
      <p class="note">${t.fullWins(trial.full?.move ?? "", trial.full?.order ?? 0)}</p>
    </div>
  </div>`;
  return { picture, transport: labTransport(figure, sentence, moments.length, paceOf(moment)) };
}

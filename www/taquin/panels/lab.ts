import { html, nothing } from "lit";
import { type Audit, type Score, taquinDistances, taquinTiles, taquinView, type Witness } from "#core";
import { labTransport, labView } from "../../figure/lab.ts";
import { resultOf } from "../../model/answers.ts";
import { positionsOf } from "../../model/line.ts";
import { button, marked, table } from "../../ui/controls.ts";
import { download } from "../../ui/download.ts";
import { type FileHandler, fileButton, fileDrop } from "../../ui/files.ts";
import type { Screen } from "../../ui/screen.ts";
import { board } from "../board.ts";
import { goalOn3x3, load, rules, type TaquinState } from "../model/game.ts";
import { type AuditRun, auditsOf, firstOverestimate, submit } from "../model/lab.ts";
import { goalName, miniature, type Taquin } from "../parts.ts";
import { PYTHON, startersFor } from "../starters.ts";

const MOVE_MS = 900;

const VALUES: FileHandler<TaquinState> = {
  megabytes: 32,
  place: "lab",
  take: (state, text, name) => submit(state, name, text),
};

/** The reader's own h, and the verdict on it. */
export function lab(figure: Taquin): Screen {
  const t = figure.t.lab.taquin;
  const trials = auditsOf(figure.state, figure.answers);
  const shown = firstOverestimate(trials);
  const drop = fileDrop(figure, VALUES);
  const solution = shown?.answer.report?.solution ?? [];
  const screen = labView(figure, {
    name: "h",
    option: "heuristic",
    task: html`<p class="note">${t.task}</p>`,
    starters: startersFor(t.starters),
    running: trials.some(({ answer }) => answer.running),
    isOfCode: !figure.state.file,
    problem: trials.at(-1)?.answer.problem,
    verdict: trials.map((trial) => verdict(figure, trial, trial === shown)),
    transport: solution.length > 0 ? labTransport(figure, t.watch, solution.length, MOVE_MS) : undefined,
    footer: otherLanguages(figure),
  });
  return { ...screen, onDrag: drop };
}

function verdict(figure: Taquin, trial: AuditRun, plays: boolean) {
  const { t: texts, format, state } = figure;
  const t = texts.lab.taquin;
  const { answer, goal } = trial;
  const [audit, size] = [resultOf(answer), trial.size.replace("x", "×")];
  if (answer.problem) return nothing;
  if (!audit) {
    const [outcome, text] = answer.running
      ? ["running" as const, t.judging(size)]
      : ["stopped" as const, texts.lab.stopped];
    return html`<p class="status" data-state=${outcome}>${marked(outcome, text)}</p>`;
  }
  const { admissible, consistent, zeroAtGoal, complete, counterexample, inconsistency, score } = audit;
  const boards = format.count(audit.boards);
  const outcome = admissible === null ? "stopped" : admissible ? "win" : "no-win";
  const headline =
    admissible === null ? t.unrefuted(size) : admissible ? t.admissible(size) : t.inadmissible(size);
  const remarks = [
    state.file && t.from(state.file.name),
    texts.taquin.goalIs(goalName(texts, goal)),
    t.overestimates(audit.overestimates, format.count(audit.overestimates), boards, complete),
    admissible === null && (state.file ? t.partialFile : t.sampled),
  ].filter(Boolean);
  figure.tell(`lab ${size}`, `${headline} ${remarks.join(" ")}`);
  const findings = [
    consistent === null
      ? t.noInconsistency
      : consistent
        ? zeroAtGoal
          ? t.consistent
          : t.gentle
        : t.inconsistent,
    zeroAtGoal !== null && (zeroAtGoal ? t.zero : t.notZero),
    complete && dominance(figure, audit),
  ].filter(Boolean);
  return html`<div class="status" data-state=${outcome}>
      <strong>${marked(outcome, headline)}</strong> <span class="note">${remarks.join(" ")}</span>
      <ul class="findings">${findings.map((finding) => html`<li>${finding}</li>`)}</ul>
    </div>
    ${counterexample && plays ? overestimate(figure, goal, counterexample, audit.solution) : nothing}
    ${inconsistency && steepMove(figure, inconsistency)} ${score && scoreTable(figure, score)}`;
}

function dominance({ t: texts }: Taquin, { dominates, dominatedBy, admissible }: Audit): string {
  const t = texts.lab.taquin;
  const names: Record<string, string> = t.rivals;
  const say = (sentence: (list: string) => string, rivals: string[]) =>
    rivals.length > 0 &&
    sentence(new Intl.ListFormat(texts.locale).format(rivals.map((name) => names[name] ?? name)));
  const same = dominates.filter((name) => dominatedBy.includes(name));
  const others = (rivals: typeof same) => rivals.filter((name) => !same.includes(name));
  const sentences = [
    say(t.equals, same),
    say(t.dominates, others(dominates)),
    say(t.dominated, others(dominatedBy)),
  ];
  const caution = dominates.length > 0 && !admissible && t.hollow;
  return [...sentences, caution].filter(Boolean).join(" ") || t.incomparable;
}

/** A value that is only just over its distance must not be shown as equal to it. */
const exactly = ({ t }: Taquin, h: number) => h.toLocaleString(t.locale, { maximumSignificantDigits: 14 });

function overestimate(figure: Taquin, goal: string, witness: Witness, solution: number[]) {
  const t = figure.t.lab.taquin;
  const boards = positionsOf(rules, { start: witness.board, played: solution.map(String) });
  const view = taquinView(boards[figure.state.labStep ?? 0] ?? witness.board, { goal });
  const sentence = t.witness(exactly(figure, witness.h), witness.distance);
  figure.sheet?.say(sentence);
  return html`<p><strong>${sentence}</strong></p>
    <div class="offer counterexample">
      ${miniature(figure, taquinTiles(witness.board))} <span aria-hidden="true">→</span> ${board(figure, "counterexample", view, {})}
      ${button(t.load, () => figure.act(() => load(witness.board, goal)), { kind: "quiet" })}
    </div>`;
}

function steepMove(figure: Taquin, [from, to]: [Witness, Witness]) {
  const side = ({ board, h }: Witness) =>
    html`<div>${miniature(figure, taquinTiles(board))}<p><i>h</i> = ${exactly(figure, h)}</p></div>`;
  return html`<div class="offer pair">
    ${side(from)} <span aria-hidden="true">→</span> ${side(to)}
    <p class="note">${figure.t.lab.taquin.falls(exactly(figure, from.h - to.h))}</p>
  </div>`;
}

function scoreTable({ t: texts, format }: Taquin, score: Score) {
  const t = texts.lab.taquin.score;
  const row = (name: string, mean: number, nodes: number | null) => [
    name,
    mean.toLocaleString(texts.locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    nodes === null ? t.tooMany : format.count(nodes),
    nodes && score.manhattanNodes ? format.percent(nodes / score.manhattanNodes) : "–",
  ];
  return table(
    "score",
    [t.title],
    [t.mean, t.nodes(score.boards), t.ratio],
    [
      row(texts.taquin.own, score.mean, score.nodes),
      row(texts.taquin.heuristics.manhattan, score.manhattanMean, score.manhattanNodes),
    ],
  );
}

function otherLanguages(figure: Taquin) {
  const t = figure.t.lab.taquin.files;
  const save = () =>
    download("boards.csv", new Blob([taquinDistances(goalOn3x3(figure.state))], { type: "text/csv" }));
  return html`<details class="fold">
    <summary>${t.title}</summary>
    <p class="note">${t.help}</p>
    <div class="row">${button(t.save, save)} ${fileButton(figure, t.judge, VALUES)}</div>
    <pre tabindex="0" role="group" aria-label=${t.example}>${PYTHON}</pre>
  </details>`;
}

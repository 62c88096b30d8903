import { html } from "lit";
import { live } from "lit/directives/live.js";
import { type Check, taquinView } from "#core";
import { positionsOf } from "../../model/line.ts";
import { press } from "../../model/state.ts";
import { button, marked, type Outcome } from "../../ui/controls.ts";
import { problemView } from "../../ui/problem.ts";
import type { Screen } from "../../ui/screen.ts";
import { transport } from "../../ui/transport.ts";
import { board } from "../board.ts";
import { CHECK, checkOf } from "../model/check.ts";
import { rules } from "../model/game.ts";
import { notationSelect, type Taquin, withGoal } from "../parts.ts";

const MOVE_MS = 450;
const OUTCOMES: Record<Check["verdict"], Outcome> = {
  ...{ optimal: "win", unproved: "stopped", "no-answer": "stopped" },
  ...{ longer: "no-win", unfinished: "no-win", illegal: "no-win" },
};

/** A written solution of the board that the game started from, judged and played on a board of its own. */
export function check(figure: Taquin): Screen {
  const { state } = figure;
  const t = figure.t.homework.check;
  const answer = checkOf(state, figure.answers);
  const report = answer?.problem ? undefined : answer?.report;
  const boards = positionsOf(rules, { start: state.start, played: report?.moves.map(String) ?? [] });
  const position = Math.min(state.attemptStep ?? 0, boards.length - 1);
  const view = taquinView(boards[position] as string, { goal: state.goal });
  const ask = () => figure.act((now) => ({ ...press(now, CHECK), attemptStep: null }));
  if (report) figure.sheet?.say(state.attempt);
  const track = {
    name: CHECK,
    length: boards.length - 1,
    position,
    pace: MOVE_MS,
    ofMoves: true,
    seek: (attemptStep: number) => ({ attemptStep }),
  };
  const result = html`<label class="field"><strong>${t.label(state.start)}</strong>
      <textarea rows="2" spellcheck="false" autocapitalize="off" .value=${live(state.attempt)}
        @input=${({ target }: Event) => figure.act({ attempt: (target as HTMLTextAreaElement).value })}></textarea>
    </label>
    <div class="row">${button(t.check, ask, { kind: "primary" })} ${notationSelect(figure, "blank")}</div>
    ${problemView(figure, answer?.problem)} ${report && verdict(figure, report, !!answer?.running)}`;
  return {
    picture: {
      title: figure.t.common.board,
      content: withGoal(figure, board(figure, "attempt", view, {}), state.goal, view.goal),
    },
    result,
    transport: track.length > 0 ? transport(figure, html`<p>${t.replay}</p>`, track) : undefined,
  };
}

function verdict(figure: Taquin, report: Check, running: boolean) {
  const { homework, taquin } = figure.t;
  const waits = running && report.verdict === "unproved";
  const outcome = waits ? "running" : OUTCOMES[report.verdict];
  const [headline, remark] = waits
    ? [taquin.finished(report.length), taquin.reviewing]
    : homework.check.verdict(report);
  figure.tell(CHECK, `${headline} ${remark}`);
  return html`<p class="status feedback" data-state=${outcome}>
    <strong>${marked(outcome, headline)}</strong> <span class="note">${remark}</span>
  </p>`;
}

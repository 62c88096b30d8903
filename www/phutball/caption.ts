// What is written under the board.
import { html, nothing } from "lit";
import { stepCaption, stepControls } from "../threats/explanation.ts";
import { toggled, wordsOf } from "../ui/attributes.ts";
import { button, checkbox } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { problemView } from "../ui/problem.ts";
import type { PhutballSession } from "./game.ts";
import { OVERLAYS, type PitchHost } from "./pitch.ts";
import type { Play } from "./play.ts";

/** The controls come first, so that they stay put while the words below them change. */
export function caption(host: Host, session: PhutballSession, play: Play) {
  const [controls, words] = play.chain
    ? jump(host, play)
    : session.step
      ? [stepControls(host, session), stepCaption(host, session)]
      : [history(host, session, play), turn(host, session, play)];
  return html`${controls} ${problemView(host.t, session.problem)} <div class="caption">${words}</div>`;
}

/** Under a board that takes moves but keeps no history: only the jump in hand, and a refusal. */
export function jumpCaption(host: Host, session: PhutballSession, play: Play) {
  return html`${play.chain && jump(host, play)} ${problemView(host.t, session.problem)}`;
}

/** The key to the overlays, which also switches them. */
export function legend(host: PitchHost, { shown }: PhutballSession) {
  const t = host.t.phutball;
  const chosen = wordsOf(host.overlays);
  const entry = (overlay: (typeof OVERLAYS)[number]) =>
    checkbox(html`<i data-key=${overlay}></i>${t.marks[overlay]}`, chosen.includes(overlay), (on) => {
      host.overlays = toggled(host.overlays, overlay, on);
    });
  return html`<div class="legend note" role="group" aria-label=${t.overlays}>
    ${OVERLAYS.map(entry)} ${chosen.includes("path") && !shown.pathComplete ? html`<p>${t.partialPath}</p>` : nothing}
  </div>`;
}

function jump({ t }: Host, play: Play) {
  const { points = [], move, winner, landings = [] } = play.chain ?? {};
  const { chain, sides } = t.phutball;
  return [
    html`<div class="row">
      ${button(chain.end, () => play.endJump(), { enabled: Boolean(move) })}
      ${button(chain.back, () => play.takeBack())}
    </div>`,
    html`<p class="sentence"><strong>${points.join("-")}${landings.length > 0 ? "…" : ""}</strong></p>
      <p class="note">${chain.help(landings, Boolean(move))} ${winner && chain.decisive(sides[winner])}</p>`,
  ];
}

function history({ t }: Host, { ply, line, current }: PhutballSession, play: Play) {
  const quiet = (text: string, press: () => void, enabled: boolean) =>
    button(text, press, { kind: "quiet", enabled });
  return html`<div class="row minor">
    ${quiet(t.common.undo, () => play.undo(), ply > 0)}
    ${quiet(t.common.redo, () => play.redo(), ply < line.length - 1)}
    ${quiet(t.common.reset, () => play.seek(0), ply > 0)}
    ${quiet(t.phutball.computerMove, () => play.askComputer(), !current.winner && !play.computer.thinking)}
  </div>`;
}

function turn({ t }: Host, { current, line, ply }: PhutballSession, play: Play) {
  const [headline, ...remarks] = play.news;
  const entry = (move: string | undefined, at: number) =>
    html`<li>
      <button type="button" aria-current=${at === ply ? "step" : nothing} @click=${() => play.seek(at)}>
        ${move}
      </button>
    </li>`;
  const moves = html`<ol class="move-list" aria-label=${t.phutball.moves}>
    ${line.slice(1).map(({ move }, i) => entry(move, i + 1))}
  </ol>`;
  const bound = html`<span class="note"><i>h</i> = ${current.bound} ${t.phutball.bound(current.bound)}</span>`;
  return html`<p class="turn"><strong>${headline}</strong> ${current.winner ? nothing : bound}</p>
    <p class="note">${ply > 0 ? remarks.join(" ") : t.phutball.help}</p>
    ${line.length > 1 ? moves : nothing}`;
}

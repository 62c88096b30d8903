// What is written under the board.
import { html, nothing } from "lit";
import { toggled, wordsOf } from "../ui/attributes.ts";
import { button, checkbox } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { problemView } from "../ui/problem.ts";
import { stepCaption, stepControls } from "./explanation.ts";
import { PASS, type View } from "./game.ts";
import type { Play } from "./play.ts";

type Shows = (panel: string) => boolean;

/** The controls come first, so that they stay put while the words below them change. */
export function caption<V extends View>(host: Host, play: Play<V>, shows: Shows) {
  const { session } = play;
  const [controls, words] =
    play.renderInHand() ??
    (session.step
      ? [stepControls(host, session), stepCaption(host, session)]
      : [actions(host, play, shows), turn(host, play, shows)]);
  return html`${controls} ${problemView(host.t, session.problem)} <div class="caption">${words}</div>`;
}

/** The key to the overlays, which also switches them. */
export function legend(host: Host & { overlays: string }, labels: Record<string, string>, remark?: string) {
  const entries = Object.entries(labels).map(([overlay, label]) =>
    checkbox(html`<i data-key=${overlay}></i>${label}`, wordsOf(host.overlays).includes(overlay), (on) => {
      host.overlays = toggled(host.overlays, overlay, on);
    }),
  );
  return html`<div class="legend note" role="group" aria-label=${host.t.threats.overlays}>
    ${entries} ${remark && html`<p>${remark}</p>`}
  </div>`;
}

function actions<V extends View>({ t }: Host, play: Play<V>, shows: Shows) {
  const { ply, line } = play.session;
  const quiet = (text: string, press: () => void, enabled: boolean) =>
    button(text, press, { kind: "quiet", enabled });
  const history = [
    quiet(t.common.undo, () => play.undo(), ply > 0),
    quiet(t.common.redo, () => play.redo(), ply < line.length - 1),
    quiet(t.common.reset, () => play.seek(0), ply > 0),
  ];
  const buttons = [...(shows("history") ? history : []), play.renderActions(shows)].filter(Boolean);
  return buttons.length > 0 ? html`<div class="row minor">${buttons}</div>` : nothing;
}

function turn<V extends View>({ t }: Host, play: Play<V>, shows: Shows) {
  const { current, line, ply, game } = play.session;
  const [headline, ...remarks] = play.news;
  const entry = (move: string | undefined, at: number) =>
    html`<li>
      <button type="button" aria-current=${at === ply ? "step" : nothing} @click=${() => play.seek(at)}>
        ${move === PASS ? t.threats.proof.pass : move}
      </button>
    </li>`;
  const moves = html`<ol class="move-list" aria-label=${t.threats.play.moves}>
    ${line.slice(1).map(({ move }, i) => entry(move, i + 1))}
  </ol>`;
  const [h, meaning] = play.bound ?? [];
  const bound = h === undefined ? nothing : html`<span class="note"><i>h</i> = ${h} ${meaning}</span>`;
  return html`<p class="turn">
      <strong>${headline}</strong> ${shows("bound") && !game.isOver(current) ? bound : nothing}
    </p>
    <p class="note">${ply > 0 ? remarks.join(" ") : play.help}</p>
    ${shows("history") && line.length > 1 ? moves : nothing}`;
}

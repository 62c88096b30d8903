// What is written under the game's board.
import { html, nothing } from "lit";
import { historyButtons } from "../figure/history.ts";
import { toggled } from "../model/fields.ts";
import { positionOf } from "../model/line.ts";
import { shows } from "../model/state.ts";
import { checkbox } from "../ui/controls.ts";
import { noticeAt } from "../ui/problem.ts";
import { demonstrationControls, explanation, momentCaption } from "./explanation.ts";
import { PASS } from "./model/game.ts";
import type { MainBoard } from "./model/main-board.ts";
import { type Skin, sidesAt, type Threats } from "./skin.ts";

/** The playback comes first, so that it stays put while the words below it change. */
export function caption(figure: Threats, skin: Skin, table: MainBoard) {
  const { moment } = table;
  const sides = sidesAt(figure, skin, positionOf(skin.model, figure.state));
  const sentence = moment && explanation(figure, skin, table, moment, sides);
  const hand = skin.inHand?.(figure, table);
  const { controls, caption, spoken } =
    hand ??
    (sentence
      ? { controls: nothing, caption: momentCaption(figure, table, sentence, sides), spoken: sentence }
      : turn(figure, skin, table, sides));
  figure.tell("board", spoken);
  figure.sheet?.say(sentence ?? "");
  return html`${hand ? controls : demonstrationControls(figure, table)} ${noticeAt(figure, "board")}
    ${hand ? nothing : controls}
    <div class="caption">${caption}</div>
    ${skin.aside?.(figure)}`;
}

/** The key to the overlays, which also switches them. */
export function legend(figure: Threats, skin: Skin) {
  const { overlays, caveat } = skin.words(figure);
  const entries = Object.entries(overlays).map(([overlay, label]) =>
    checkbox(html`<i data-key=${overlay}></i>${label}`, figure.state.overlays.includes(overlay), (on) =>
      figure.act((state) => ({ overlays: toggled(state.overlays, overlay, on) })),
    ),
  );
  return html`<div class="legend note" role="group" aria-label=${figure.t.threats.overlays}>
    ${entries} ${caveat && html`<p>${caveat}</p>`}
  </div>`;
}

/** Whose turn it is, and the moves so far. */
function turn(figure: Threats, skin: Skin, table: MainBoard, [mover, other]: [string, string]) {
  const { state } = figure;
  const t = figure.t.threats.play;
  const { help, bound, headline = t.turn(mover), remarks = [] } = skin.words(figure);
  const move = state.played[state.ply - 1];
  // A figure that only shows a proof asks nobody to play.
  const prompt = shows(state, "proof") && !shows(state, "controls", "button", "history") ? "" : help;
  const news = [move === PASS ? t.passed(other) : move ? t.played(other, move) : prompt, ...remarks].join(
    " ",
  );
  const history = shows(state, "history");
  const buttons = [
    ...(history ? historyButtons(figure, { ply: 0, as: "step" }) : []),
    skin.actions(figure, table),
  ].filter(Boolean);
  return {
    controls: buttons.length > 0 ? html`<div class="row minor">${buttons}</div>` : nothing,
    caption: html`<p class="turn">
        <strong>${headline}</strong>
        ${bound && shows(state, "bound") ? html`<span class="note"><i>h</i> = ${bound[0]} ${bound[1]}</span>` : nothing}
      </p>
      <p class="note">${news}</p>
      ${history && state.played.length > 0 ? moveList(figure) : nothing}`,
    spoken: `${move ? news : skin.picture(figure, table).summary} ${headline}`,
  };
}

function moveList(figure: Threats) {
  const { t, state } = figure;
  const entry = (move: string, ply: number) => html`<li>
    <button type="button" aria-current=${ply === state.ply ? "step" : nothing} @click=${() => figure.act({ ply, as: "step" })}>
      ${move === PASS ? t.threats.proof.pass : move}
    </button>
  </li>`;
  return html`<ol class="move-list" aria-label=${t.threats.play.moves}>${state.played.map((move, i) => entry(move, i + 1))}</ol>`;
}

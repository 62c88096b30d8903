import { css, html } from "lit";
import { positionOf } from "../model/line.ts";
import { shows } from "../model/state.ts";
import { PASS } from "../threats/model/game.ts";
import { choose } from "../threats/skin.ts";
import { threatView } from "../threats/view.ts";
import { button } from "../ui/controls.ts";
import { goban } from "./board.ts";
import { editor } from "./editor.ts";
import { lab } from "./lab.ts";
import { type GoState, model } from "./model/index.ts";
import { viewOf } from "./model/position.ts";

/**
 * The capture of a chain at Go. It also has [all that the threat elements share](#phutball-and-go).
 *
 * @main pass - The Pass button, under `board`.
 */
export const go = threatView<GoState>({
  model,
  styles: css`
    [data-key="threat"] { height: 0.9em; border-radius: 50%; background: var(--path); vertical-align: -0.1em; }
    .record [type="range"] { flex: 1; width: 4em; }
  `,
  picture: goban,
  lab,
  words({ t: { go: t, threats }, state }) {
    const { target, captured, defender, bound, liberties } = viewOf(positionOf(model, state));
    return {
      ...t.words,
      sides: t.sides,
      examples: t.examples,
      ending: t.ending,
      rules: html`<div class="stack">${t.rules.map((rule) => html`<p>${rule}</p>`)}</div>`,
      overlays: { ...threats.marks, liberties: t.liberties },
      help: target ? t.help : threats.obstacles.noTarget(),
      bound: target && !captured ? [bound, t.bound(liberties.length)] : undefined,
      headline: captured ? t.captured(t.sides[defender === "black" ? "white" : "black"]) : undefined,
    };
  },
  actions(figure, table) {
    const enabled = !model.winner(positionOf(model, figure.state));
    return (
      shows(figure.state, "pass") &&
      button(figure.t.go.pass, () => choose(figure, { model }, table, PASS), { kind: "quiet", enabled })
    );
  },
  panels: (figure) => ({ editor: { title: figure.t.threats.editor.title, render: () => editor(figure) } }),
});

// The transport bar of the main board: whose turn it is or, while a result plays, what the last move threatens.
import { html, nothing } from "lit";
import { positionOf } from "../model/line.ts";
import { isWorkbench } from "../model/modes.ts";
import { shows } from "../model/state.ts";
import { button } from "../ui/controls.ts";
import { noticeAt } from "../ui/problem.ts";
import { autoplay, transport } from "../ui/transport.ts";
import { explanation, paceOf } from "./explanation.ts";
import { PASS } from "./model/game.ts";
import { DEMONSTRATION, type MainBoard, movesOf, NEXT_ATTACK, visit } from "./model/main-board.ts";
import { type Skin, sidesAt, type Threats } from "./skin.ts";

/** `history` is the game's buttons, if there is no other card for them. */
export function commentary(figure: Threats, skin: Skin, board: MainBoard, history: unknown) {
  const { t, state } = figure;
  const { moments = [], at, moment } = board;
  const sides = sidesAt(figure, skin, positionOf(skin.model, state));
  const notice = noticeAt(figure, "board");
  const hand = skin.inHand?.(figure, board);
  if (hand) {
    figure.tell("board", hand.spoken);
    return transport(figure, [hand.caption, notice], undefined, hand.controls);
  }

  const seek = (to: number) => visit(state, movesOf(moments), to);
  const track = {
    name: DEMONSTRATION,
    length: moments.length,
    position: at,
    seek,
    pace: paceOf(moment),
    ofMoves: true,
  };
  autoplay(figure, { ...track, name: NEXT_ATTACK, length: Math.min(at + 1, moments.length) });
  if (!moment) return transport(figure, [turn(figure, skin, board, sides), notice], track, history);

  const sentence = explanation(figure, skin, board, moment, sides);
  const invitation =
    board.onMove && !state.playing && shows(state, "controls", "button")
      ? t.threats.proof.challenge(sides[1])
      : "";
  figure.tell("board", sentence);
  figure.sheet?.say(sentence);
  const leave = button(t.threats.proof.leave, () => figure.act((now) => visit(now, [])), { kind: "quiet" });
  const text = html`<p class="sentence"><span>${sentence} <strong>${invitation}</strong></span></p>${notice}`;
  return transport(figure, text, track, shows(state, "controls", "button", "history") ? leave : nothing);
}

function turn(figure: Threats, skin: Skin, board: MainBoard, [mover, other]: [string, string]) {
  const { state } = figure;
  const t = figure.t.threats.play;
  const { help, bound, headline = t.turn(mover), remarks = [] } = skin.words(figure);
  const move = state.played[state.ply - 1];
  // A figure that only shows a proof asks nobody to play.
  const prompt = shows(state, "proof") && !shows(state, "controls", "button", "history") ? "" : help;
  const news = [move === PASS ? t.passed(other) : move ? t.played(other, move) : prompt, ...remarks].join(
    " ",
  );
  figure.tell("board", `${move ? news : skin.picture(figure, board).summary} ${headline}`);
  // The workbench keeps h with the other terms of the textbook.
  const hasBound = bound && shows(state, "bound") && !isWorkbench(state);
  return html`<p class="turn"><strong>${headline}</strong> ${news}
    ${hasBound ? html`<span class="note"><i>h</i> = ${bound[0]} ${bound[1]}</span>` : nothing}</p>`;
}

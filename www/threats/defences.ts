// Every defence to the threat on the board, and how each one is beaten.
import { html, nothing } from "lit";
import { button, scroll } from "../ui/controls.ts";
import type { Card } from "../ui/screen.ts";
import { PASS, type ShownBoard, snapshotsOf } from "./model/game.ts";
import { type MainBoard, NEXT_ATTACK, visit } from "./model/main-board.ts";
import type { ProofStep } from "./model/proof.ts";
import { revealBoard, type Skin, showLine, type Threats } from "./skin.ts";

/** So many defences are listed at a time. A crowded board has many thousands. */
const PAGE = 40;

/** What is no part of the figure's state: the defence that is pointed at, and how much of a long list is shown. */
const localOf = (figure: Threats) =>
  figure.keep("defences", () => ({
    pointed: undefined as ProofStep | undefined,
    listed: new WeakMap<ProofStep, number>(),
  }));

/** The last threat that has been played on the board, or else the first of the proof. */
export function threatAt({ moments = [], at }: MainBoard, root: ProofStep): ProofStep {
  const moment = moments.slice(0, at).findLast((each) => each.kind === "attack" && !each.step.final);
  return moment?.kind === "attack" ? moment.step : root;
}

/** The board to draw. While a defence is pointed at, it is played there, and its answer is marked. */
export function previewed(figure: Threats, { model }: Skin, board: MainBoard): ShownBoard {
  const { pointed } = localOf(figure);
  if (!pointed || !board.root || pointed.parent !== threatAt(board, board.root)) return board;
  const game = board.snapshots.slice(0, figure.state.ply + 1);
  const moves = [...(pointed.parent?.line ?? []), pointed.defence ?? PASS];
  const line = snapshotsOf(model, game.at(-1)?.position ?? "", moves).slice(1);
  return {
    ...board,
    snapshots: [...game, ...line],
    threat: pointed.answer ? [pointed.answer.move] : [],
    zone: undefined,
  };
}

export function defencesCard(figure: Threats, skin: Skin, board: MainBoard, root: ProofStep): Card {
  const t = figure.t.threats.defences;
  const words = skin.words(figure);
  const [local, threat] = [localOf(figure), threatAt(board, root)];
  const [pass, ...defences] = threat.children;
  const listed = local.listed.get(threat) ?? PAGE;
  const played = board.moments?.[board.at - 1];
  const point = (step?: ProofStep) => {
    local.pointed = step;
    figure.requestUpdate();
  };

  const row = (step: ProofStep) => {
    const { defence = PASS, answer } = step;
    // A zone proves that every move outside it is no better than a pass.
    const name =
      defence !== PASS ? words.defence(defence) : threat.answer?.zone.length ? words.elsewhere : t.pass;
    const how = !answer ? t.loses : step.final ? t.wins(answer.move) : t.continues(answer.move);
    const play = () => {
      point();
      figure.act((state) => ({ ...visit(state, step.line, threat.line.length + 1), playing: NEXT_ATTACK }));
      revealBoard(figure, 0.75);
    };
    const isPlayed =
      played &&
      "step" in played &&
      played.step.parent === threat &&
      (played.step.defence === step.defence || (step === pass && played.step.outsideZone));
    return html`<li><button type="button" aria-current=${isPlayed ? "step" : nothing} @click=${play}
      @pointermove=${() => local.pointed === step || point(step)} @pointerleave=${() => point()} @focus=${() => point(step)} @blur=${() => point()}
    ><span>${name}</span> <span class="note">${how}</span></button></li>`;
  };
  const showMore = () => {
    local.listed.set(threat, listed + PAGE);
    figure.requestUpdate();
  };
  const more =
    defences.length > listed &&
    button(t.more(figure.format.count(defences.length - listed)), showMore, { kind: "quiet" });
  const { parent } = threat;
  const content = html`<div class="row heading">
      <p class="note">${t.heading(threat.answer?.move ?? "")}</p>
      ${parent ? button(t.back(parent.answer?.move ?? ""), () => showLine(figure, parent.line), { kind: "quiet" }) : nothing}
    </div>
    ${scroll(t.title, html`<ul>${defences.slice(0, listed).map(row)} ${pass && row(pass)}</ul>${more || nothing}`, "list defences")}`;
  return { title: t.title, content };
}

import { html, nothing } from "lit";
import { phutballStart, type Side } from "#core";
import { positionOf } from "../model/line.ts";
import { isWorkbench } from "../model/modes.ts";
import { press, shows } from "../model/state.ts";
import { load } from "../threats/model/examples.ts";
import type { ShownBoard } from "../threats/model/game.ts";
import { choose, type InHand, type Skin } from "../threats/skin.ts";
import { threatView } from "../threats/view.ts";
import { button, field, numbers, select } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import type { Screen } from "../ui/screen.ts";
import { editor } from "./editor.ts";
import { lab } from "./lab.ts";
import { chainOn, takeBack } from "./model/chain.ts";
import { choosePlayers, isThinking, OPPONENTS, type PhutballState } from "./model/computer.ts";
import { model } from "./model/index.ts";
import { viewOf } from "./model/position.ts";
import { pitch } from "./pitch.ts";
import { rules, rulesStyles } from "./rules.ts";
import { wideningLab } from "./widening.ts";

type Phutball = Figure<PhutballState>;

const LENGTHS = Array.from({ length: 15 }, (_, i) => i + 5);

const skin: Skin<PhutballState> = {
  model,
  picture: pitch,
  inHand,
  lab,
  listsRules: true,
  styles: rulesStyles,
  words(figure) {
    const [{ state }, { phutball: t, threats }] = [figure, figure.t];
    const { side, winner, bound, pathComplete } = viewOf(positionOf(model, state));
    const { choice, opponent } = state;
    return {
      ...t.words,
      sides: t.sides,
      examples: t.examples,
      help: t.help,
      ending: t.ending,
      rules: rules(figure),
      overlays: { ...threats.marks, path: t.marks.path, route: t.marks.route },
      caveat: !pathComplete && state.overlays.includes("path") ? t.partialPath : undefined,
      bound: winner ? undefined : [bound, t.bound(bound)],
      headline: winner ? t.won(t.sides[winner]) : isThinking(state) ? t.thinking(t.sides[side]) : undefined,
      remarks: [
        choice && !winner ? t.motives[choice.motive](choice.order ?? 0) : "",
        opponent === "computer" && state.side ? t.youPlay(t.sides[state.side]) : "",
      ].filter(Boolean),
    };
  },
  actions(figure) {
    const { t, state } = figure;
    const enabled = !model.winner(positionOf(model, state)) && !isThinking(state);
    const ask = () => figure.act((now) => ({ ...press(now, "move"), proof: [], proofPly: null }));
    return shows(state, "computer") && button(t.phutball.computerMove, ask, { kind: "quiet", enabled });
  },
  panels: (figure) => ({
    "search-lab": { title: figure.t.lab.widening.title, render: () => wideningLab(figure), unlisted: true },
    game: { title: figure.t.phutball.game, render: () => gamePanel(figure) },
    editor: { title: figure.t.threats.editor.title, render: () => editor(figure) },
  }),
};

/**
 * Conway's Phutball. It also has [all that the threat elements share](#phutball-and-go).
 *
 * @main computer - The button that makes the computer move, under `board`.
 * @main rules - The rules, one click from `board`.
 * @extra search-lab - The reader's own iterative widening, beside ours. The workbench has it under Lab.
 * @panel game - The opponent, the size and the rules.
 */
export const phutball = threatView(skin);

function inHand(figure: Phutball, table: ShownBoard): InHand | undefined {
  const chain = chainOn(figure.state, table);
  if (!chain) return undefined;
  const { points, ball, move, winner, landings } = chain;
  const { chain: t, sides } = figure.t.phutball;
  const back = takeBack(figure.state);
  return {
    controls: html`<div class="row">
      ${button(t.end, () => choose(figure, skin, table, ball), { enabled: !!move })} ${button(t.back, () => figure.act(back))}
    </div>`,
    caption: html`<p class="sentence"><strong>${points.join("-")}${landings.length > 0 ? "…" : ""}</strong>
      ${t.help(landings, !!move)} ${winner && t.decisive(sides[winner])}</p>`,
    spoken: t.reached(ball, landings),
    back,
  };
}

function gamePanel(figure: Phutball): Screen {
  const { opponent, side, start } = figure.state;
  const t = figure.t.phutball;
  const view = viewOf(start);
  const resize = ({ columns, rows }: typeof view) =>
    figure.act((state) => load(model, state, phutballStart(`${columns}x${rows}`)));
  const length = (name: "columns" | "rows") =>
    select(t.editor[name], numbers(LENGTHS, view[name]), view[name], (value) =>
      resize({ ...view, [name]: value }),
    );
  const opponents = OPPONENTS.map((name) => [name, t.opponents[name]] as const);
  const sides = Object.entries(t.sides) as [Side, string][];
  const result = html`<div class="fields">
      ${field(t.opponent, opponents, opponent, (next) => figure.act((now) => choosePlayers(now, { opponent: next })))}
      ${opponent === "computer" && side ? field(t.side, sides, side, (next) => figure.act((now) => choosePlayers(now, { side: next }))) : nothing}
      <span aria-hidden="true">${figure.t.threats.editor.size}</span>
      <span class="row">${length("columns")} × ${length("rows")}</span>
    </div>
    ${isWorkbench(figure.state) ? nothing : html`<p class="note">${t.rules.join(" ")}</p>`}`;
  return { result };
}

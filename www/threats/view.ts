import { html, nothing } from "lit";
import type { ThreatReport } from "#core";
import type { View } from "../figure/view.ts";
import { positionOf } from "../model/line.ts";
import { shows } from "../model/state.ts";
import { button, select } from "../ui/controls.ts";
import { historyKeys } from "../ui/keys.ts";
import { caption, legend } from "./caption.ts";
import { limitsField } from "./limits.ts";
import type { Moment } from "./model/demonstration.ts";
import { leaveExample, showExample } from "./model/examples.ts";
import type { ThreatState } from "./model/game.ts";
import { DEMONSTRATION, type MainBoard, mainBoard, movesOf, visit } from "./model/main-board.ts";
import { programOf, questionOf, search } from "./model/searches.ts";
import { comparison } from "./panels/comparison.ts";
import { exercise } from "./panels/exercise.ts";
import { options } from "./panels/options.ts";
import { stepper } from "./panels/stepper.ts";
import { proofView } from "./proof.ts";
import { boardOf, hindrance, revealBoard, type Skin, sidesAt, type Threats } from "./skin.ts";
import { styles } from "./styles.ts";
import { progress, verdict, verdictText } from "./verdict.ts";

/**
 * A game to play, with a threat search that proves a win and shows why it wins.
 *
 * @main examples - The list of examples.
 * @main board - The game. Left out beside `search` or `exercise`, unless `controls` or `proof` is named too.
 * @main legend - The overlays' switches, under `board`.
 * @main history - Undo, Redo, Reset and the list of moves, under `board`.
 * @main bound - The value of h, under `board`.
 * @main controls - Search, Stop, the limits and the verdict.
 * @extra button - One button that searches and stops, and the verdict.
 * @main proof - The proof, as a tree and as a list. Without `controls` or `button`, each position is searched at once.
 * @panel search - The search, step by step.
 * @panel exercise - Find the winning move, and beat the defences.
 * @panel options - The savings and the budget.
 * @panel compare - The comparison of methods.
 * @panel editor - The position editor.
 * @event move - `move: string`, `position: string`, `by: Player` - A move is played in the game. `position` is the one that it leads to.
 * @event solved - `moves: number`, `winner: string`, `by: Player` - That move ends the game. `moves` counts both sides' from the starting position.
 * @event search-finished - `verdict`, `order`, `move`, `nodes` - The search of the game's position ends, or Stop ends it. The fields are those of the search's result in the API.
 */
export function threatView<S extends ThreatState>(skin: Skin<S>): View<S> {
  const { model } = skin;
  return {
    model,
    styles: [styles, skin.styles ?? []],
    main: (figure) => main(figure, skin),
    panels: (figure) => ({
      search: { title: figure.t.stepper.title, render: () => stepper(figure, skin) },
      exercise: { title: figure.t.exercise.title, render: () => exercise(figure, skin) },
      options: { title: figure.t.threats.settings.title, render: () => options(figure, skin) },
      compare: comparison(figure, skin),
      ...skin.panels(figure),
    }),
    moved(state, ply) {
      const position = positionOf(model, { ...state, ply });
      const winner = model.winner(position);
      return {
        move: { move: state.played[ply - 1], position },
        solved: winner ? { moves: ply, winner } : undefined,
      };
    },
    found({ report }) {
      const {
        verdict = "stopped",
        order = null,
        move = null,
        nodes = 0,
      } = (report ?? {}) as Partial<ThreatReport>;
      return { verdict, order, move, nodes };
    },
  };
}

function main(figure: Threats, skin: Skin) {
  const { state } = figure;
  const table = mainBoard(skin.model, state, figure.answers);
  const searched = shows(state, "controls", "button", "proof");
  // These two bring a board of their own, which stands in for the game's unless that is searched too.
  const played = shows(state, "board") && (searched || !shows(state, "search", "exercise"));
  const picture = () => html`<div class="stack">
    <div class="stage">${boardOf(figure, skin, table)}</div>
    ${shows(state, "legend") ? legend(figure, skin) : nothing} ${caption(figure, skin, table)}
  </div>`;
  // Ctrl+Z takes back a hop, or a move of the proof, before any move of the game.
  const back =
    skin.inHand?.(figure, table)?.back ??
    (table.moment && visit(state, movesOf(table.moments), table.at - 1));
  const game =
    () => html`<div class="spread figure" @keydown=${historyKeys({ undo: back && (() => figure.act(back)) })}>
    ${played ? picture() : nothing} ${searched ? searchSide(figure, skin, table) : nothing}
  </div>`;
  // Malformed limits can be mended in any figure.
  const mending = !shows(state, "controls") && (!questionOf(state) || state.doing === "typing");
  return html`${shows(state, "examples") ? examples(figure, skin) : nothing}
    ${mending ? html`<div class="stack figure">${limitsField(figure, skin.model)}</div>` : nothing}
    ${played || searched ? game() : nothing}`;
}

function examples(figure: Threats, skin: Skin) {
  const { state } = figure;
  const { model } = skin;
  const t = figure.t.threats;
  const words = skin.words(figure).examples;
  const titles = model.examples.map(({ name }, i) => [name, `${i + 1}. ${words[name]?.[0]}`] as const);
  const note = words[state.example ?? ""]?.[1];
  figure.tell("example", note ?? "");
  const show = (name: string) =>
    figure.act((now) => (name ? showExample(model, now, name) : { ...leaveExample(model, now), as: "step" }));
  return html`<div class="examples">
    ${select(t.example, [["", t.chooseExample], ...titles], state.example ?? "", show)}
    ${note && html`<p class="note">${state.ply > 0 ? html`<em>${t.atStart}</em>` : nothing} ${note}</p>`}
  </div>`;
}

/** Search and Stop, the limits, the verdict and the proof. */
function searchSide(figure: Threats, skin: Skin, table: MainBoard) {
  const { t, state, answers } = figure;
  const { model } = skin;
  const { search: answer, root, moments } = table;
  const position = positionOf(model, state);
  const sides = sidesAt(figure, skin, position);
  const why =
    answer?.report?.verdict === "no-win" && !answer.report.hopeless && !programOf(state) && moments
      ? whyNot(figure, answer.report, moments, sides)
      : "";
  const said = answer && verdictText(figure, answer, sides[0]);
  figure.tell("verdict", said && moments ? `${said.headline} ${said.remark} ${why}`.trim() : "");
  const running = answer?.running ?? false;
  const controls = shows(state, "controls");
  const start = () => {
    figure.act((now) => search(model, now));
    revealBoard(figure, 0.1);
  };
  const stop = () => {
    answers.halt("search");
    figure.act({ playing: null });
  };
  const enabled = !model.obstacle(position);
  const buttons = controls
    ? [
        button(t.threats.search, start, { kind: "primary", enabled: enabled && !running }),
        button(t.common.stop, stop, { enabled: running || state.playing === DEMONSTRATION }),
      ]
    : button(running ? t.common.stop : t.threats.search, running ? stop : start, {
        kind: "primary",
        enabled,
      });
  return html`<div class="stack">
    ${shows(state, "controls", "button") ? html`<div class="row main">${buttons}</div>` : nothing}
    ${controls ? limitsField(figure, model) : nothing}
    ${answer ? verdict(figure, answer, sides[0], why) : html`<p class="note">${hindrance(figure, skin) ?? t.threats.invitation(sides[0])}</p>`}
    ${root && shows(state, "proof") ? proofView(figure, root, table, sides) : nothing}
    ${answer && controls ? progress(figure, answer) : nothing}
  </div>`;
}

function whyNot(
  { t }: Threats,
  { nodes, trace }: ThreatReport,
  moments: readonly Moment[],
  [, defender]: [string, string],
): string {
  const { verdict } = t.threats;
  const [attack, defence] = movesOf(moments);
  if (attack && defence) return verdict.nearest(attack, defender, defence);
  return trace?.refutation ? "" : nodes === 0 && trace?.counts.cuts ? verdict.outOfReach : verdict.noThreat;
}

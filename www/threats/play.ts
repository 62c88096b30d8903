// The main panels of a threat game: the board, Search, the verdict, and why it holds.
import { html, nothing } from "lit";
import type { ThreatReport } from "#core";
import { historyButtons } from "../figure/history.ts";
import { positionOf } from "../model/line.ts";
import { isWorkbench, openTool } from "../model/modes.ts";
import { shows } from "../model/state.ts";
import { button, scroll, select } from "../ui/controls.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { commentary } from "./commentary.ts";
import { defencesCard, previewed, threatAt } from "./defences.ts";
import { limitsField } from "./limits.ts";
import type { Moment } from "./model/demonstration.ts";
import { leaveExample, showExample } from "./model/examples.ts";
import { PASS, type ShownBoard } from "./model/game.ts";
import { DEMONSTRATION, type MainBoard, mainBoard, movesOf, visit } from "./model/main-board.ts";
import { programOf, questionOf, search } from "./model/searches.ts";
import { overlaySwitches } from "./panels/options.ts";
import { proofTree } from "./proof-tree.ts";
import { boardOf, hindrance, revealBoard, type Skin, showLine, sidesAt, type Threats } from "./skin.ts";
import { progress, verdict, verdictText } from "./verdict.ts";

export function play(figure: Threats, skin: Skin): Screen | undefined {
  const { t, state } = figure;
  const board = mainBoard(skin.model, state, figure.answers);
  const isSearched = shows(state, "controls", "button", "proof");
  // These two panels bring a board of their own, which stands in for the game's unless that is searched too.
  const isPlayed = shows(state, "board") && (isSearched || !shows(state, "search", "exercise"));
  // Malformed limits can be mended in any figure.
  const needsMending = !questionOf(state) || state.doing === "typing";
  const hasLimits = isWorkbench(state)
    ? needsMending && !openTool(state)
    : needsMending || shows(state, "controls");
  const hasExamples = shows(state, "examples");
  if (!isPlayed && !isSearched && !hasLimits && !hasExamples) return undefined;

  const history = isPlayed && !board.moment ? historyOf(figure, skin, board) : nothing;
  const { rules } = skin.words(figure);
  const hasRules = isPlayed && skin.listsRules && shows(state, "rules") && !isWorkbench(state);
  const result = html`${hasExamples ? example(figure, skin) : nothing}
    ${isSearched ? searchResult(figure, skin, board) : nothing} ${hasLimits ? limitsField(figure, skin.model) : nothing}
    ${isSearched ? history : nothing}
    ${hasRules ? html`<details class="fold"><summary>${t.threats.rules}</summary>${rules}</details>` : nothing}`;
  const rulesCard = { title: t.threats.rules, content: scroll(t.threats.rules, rules) };
  // Ctrl+Z takes back a hop, or a move of the proof, before any move of the game.
  const back =
    skin.inHand?.(figure, board)?.back ??
    (board.moment && visit(state, movesOf(board.moments), board.at - 1));
  return {
    undo: back && (() => figure.act(back)),
    picture: isPlayed ? boardCard(figure, skin, board) : undefined,
    result: isSearched || hasLimits || hasExamples || hasRules ? result : undefined,
    details: [...reasons(figure, skin, board), ...(isWorkbench(state) ? [rulesCard] : [])],
    tabbed: true,
    transport: isPlayed ? commentary(figure, skin, board, isSearched ? nothing : history) : undefined,
  };
}

function boardCard(figure: Threats, skin: Skin, board: MainBoard): Card {
  const { t, state } = figure;
  const shown = previewed(figure, skin, board);
  const legend = isWorkbench(state)
    ? key(figure, shown)
    : shows(state, "legend")
      ? overlaySwitches(figure, skin)
      : nothing;
  const content = html`<div class="fit">${boardOf(figure, skin, shown)}</div>${legend}`;
  return { title: t.common.board, content };
}

/** Says what the marks on the board mean, once there are any. Its line is always there, so that the board keeps its size. */
function key({ t, state }: Threats, board: ShownBoard) {
  const marks = (["threat", "zone"] as const).filter(
    (mark) => state.overlays.includes(mark) && board[mark]?.length,
  );
  return html`<p class="legend note">${marks.map((mark) => html`<span><span data-key=${mark}></span>${t.threats.meanings[mark]}</span>`)}&nbsp;</p>`;
}

/** The list of examples. The workbench always shows its name, as it stands among buttons. */
export function exampleList(figure: Threats, skin: Skin) {
  const [{ t, state }, { model }] = [figure, skin];
  const words = skin.words(figure).examples;
  const titles = model.examples.map(({ name }, i) => [name, `${i + 1}. ${words[name]?.[0]}`] as const);
  const show = (name: string) =>
    figure.act((now) => (name ? showExample(model, now, name) : { ...leaveExample(model, now), as: "step" }));
  const [label, none, current] = isWorkbench(state)
    ? [t.common.examples, t.common.examples, ""]
    : [t.threats.example, t.threats.chooseExample, state.example ?? ""];
  return select(label, [["", none], ...titles], current, show);
}

function example(figure: Threats, skin: Skin) {
  const { t, state } = figure;
  const [title, note] = skin.words(figure).examples[state.example ?? ""] ?? [];
  figure.tell("example", note ?? "");
  const text =
    note &&
    html`<p class="note about">${isWorkbench(state) ? html`<strong>${title}.</strong>` : nothing}
    ${state.ply > 0 ? html`<em>${t.threats.atStart}</em>` : nothing} ${note}</p>`;
  return isWorkbench(state) ? text : html`<div class="examples">${exampleList(figure, skin)} ${text}</div>`;
}

/** The verdict or the question, then Search, Stop and Try to defend. */
function searchResult(figure: Threats, skin: Skin, board: MainBoard) {
  const { state, answers } = figure;
  const t = figure.t.threats;
  const { search: answer, root, moments } = board;
  const position = positionOf(skin.model, state);
  const sides = sidesAt(figure, skin, position);
  const report = answer?.report;
  const why =
    report?.verdict === "no-win" && !report.hopeless && !programOf(state) && moments
      ? whyNot(figure, report, moments, sides)
      : "";
  const said = answer && verdictText(figure, answer, sides);
  // The verdict is about the game's position, so it is no caption for a picture of a later one.
  const isApt = moments && !(figure.sheet && board.at > 0);
  figure.tell("verdict", said && isApt ? `${said.headline} ${said.remark} ${why}`.trim() : "");

  const isRunning = answer?.running ?? false;
  const start = () => {
    figure.act((now) => search(skin.model, now));
    revealBoard(figure, 0.1);
  };
  const stop = () => {
    answers.halt("search");
    figure.act({ playing: null });
  };
  const defend = () => {
    if (root) showLine(figure, threatAt(board, root).line);
    figure.renderRoot.querySelector<HTMLElement>(".board")?.focus();
  };
  const enabled = !skin.model.obstacle(position);
  const buttons = shows(state, "controls")
    ? [
        button(t.search, start, { kind: "primary", enabled: enabled && !isRunning }),
        button(figure.t.common.stop, stop, { enabled: isRunning || state.playing === DEMONSTRATION }),
      ]
    : shows(state, "button")
      ? [
          button(isRunning ? figure.t.common.stop : t.search, isRunning ? stop : start, {
            kind: "primary",
            enabled,
          }),
        ]
      : [];
  if (root && !root.final && shows(state, "proof") && !state.panels.includes("button"))
    buttons.push(button(t.proof.defend, defend));
  const obstacle = hindrance(figure, skin);
  const question = html`<div class="status">
    ${obstacle ? nothing : html`<strong>${skin.words(figure).question(sides[0])}</strong>`}
    <span class="note">${obstacle ?? t.invitation(...sides)}</span>
  </div>`;
  return html`${answer ? verdict(figure, answer, sides, why) : question} <div class="row main">${buttons}</div>`;
}

/** Why the verdict holds: the defences and the proof in plain words, and then the search in the textbook's. */
function reasons(figure: Threats, skin: Skin, board: MainBoard): Card[] {
  const { t, state } = figure;
  const { search: answer, root, moments = [], at } = board;
  const cards: Card[] = [];
  if (root && shows(state, "proof")) {
    if (!root.final) cards.push(defencesCard(figure, skin, board, root));
    cards.push({
      title: t.threats.proof.title,
      content: proofTree(figure, moments, at, sidesAt(figure, skin, positionOf(skin.model, state))),
    });
  }
  if (answer?.report && !answer.report.hopeless && shows(state, "controls")) {
    const [title, { bound }] = [t.threats.terms.title, skin.words(figure)];
    const terms = html`<div class="stack">
      <p class="note">${t.threats.terms.order}</p> ${progress(figure, answer)}
      ${bound && isWorkbench(state) ? html`<p class="note"><i>h</i> = ${bound.join(" ").trim()}. ${t.threats.terms.bound}</p>` : nothing}
    </div>`;
    cards.push({ title, content: scroll(title, terms) });
  }
  return cards;
}

/** Undo, Redo, Reset, the game's own buttons, and the moves so far. */
function historyOf(figure: Threats, skin: Skin, board: MainBoard) {
  const { t, state } = figure;
  const hasHistory = shows(state, "history");
  const buttons = [
    ...(hasHistory ? historyButtons(figure, { ply: 0, as: "step" }) : []),
    skin.actions(figure, board),
  ].filter(Boolean);
  const entry = (move: string, i: number) => html`<li>
    <button type="button" aria-current=${i + 1 === state.ply ? "step" : nothing} @click=${() => figure.act({ ply: i + 1, as: "step" })}>
      ${move === PASS ? t.threats.proof.pass : move}
    </button>
  </li>`;
  return html`${buttons.length > 0 ? html`<div class="row minor">${buttons}</div>` : nothing}
    ${hasHistory && state.played.length > 0 ? html`<ol class="move-list" aria-label=${t.threats.play.moves}>${state.played.map(entry)}</ol>` : nothing}`;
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

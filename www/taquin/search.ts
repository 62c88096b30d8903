// The Taquin in the search view: its searches, and how a board is drawn and named there.

import { html, nothing } from "lit";
import { type MoveNotation, type SolveReport, taquinTiles, taquinView } from "#core";
import { SECOND_LAB } from "../model/lab.ts";
import { positionsOf } from "../model/line.ts";
import { isWorkbench } from "../model/modes.ts";
import { stepperOf } from "../model/stepper.ts";
import type { NodeLook, PathSearch } from "../paths/game.ts";
import { handTrace } from "../paths/hand-trace.ts";
import { findingsOn, searchLab } from "../paths/lab.ts";
import { asWatched, isOwnShown } from "../paths/model/own.ts";
import type { Node } from "../paths/model/tree.ts";
import { searchView, treeAlone } from "../paths/view.ts";
import type { Screen } from "../ui/screen.ts";
import { board } from "./board.ts";
import { conventionFields, conventionsText, rulesOf } from "./conventions.ts";
import { boardOf, rules, type TaquinState } from "./model/game.ts";
import { heuristicOptionsOf } from "./model/heuristic.ts";
import { ownRunOf, steppedSearchOf, tableQuery, traceCheckQuery } from "./model/searches.ts";
import { goalName, heuristicField, heuristicName, miniature, type Taquin, withGoal } from "./parts.ts";
import { inLanguage } from "./solution.ts";

/** The size of a cell in the tree, in pixels. It is wider where tiles have two digits. */
const CELL = 17;
const WIDE_CELL = 19;

/** What a student must know to repeat the search by hand. */
const noteOf = (figure: Taquin) =>
  `${figure.t.taquin.goalIs(goalName(figure.t, figure.state.goal))} ${conventionsText(figure, [figure.state.algorithm])}`;

/** The right search must have the same h as the reader's, which is never the h that they wrote. */
const besideOwn = (state: TaquinState) =>
  isOwnShown(state)
    ? { ...asWatched(state), heuristic: heuristicOptionsOf(state).heuristic, reverse: true }
    : state;

export const ownLab = (figure: Taquin) =>
  searchLab(figure, SECOND_LAB, findingsOn(figure, searchOf(figure, figure.state)));

export function search(figure: Taquin): Screen {
  const conventions = conventionFields(figure, [figure.state.algorithm]);
  return searchView(figure, searchOf(figure, besideOwn(figure.state)), {
    heuristic: heuristicField(figure),
    conventions,
    note: noteOf(figure),
  });
}

/** The form in which a student hands in the boards that they expanded. */
export function traceForm(figure: Taquin): Screen {
  const { t, state } = figure;
  const search = searchOf(figure, state);
  const { goal } = taquinView(state.start, { goal: state.goal });
  const task = t.homework.trace.task(t.search.algorithms[state.algorithm], heuristicName(figure));
  return {
    picture: {
      title: t.common.board,
      content: html`${withGoal(figure, search.board([boardOf(state)]), state.goal, goal)}<p class="note">${noteOf(figure)}</p>`,
    },
    result: html`<p><strong>${task}</strong> ${isWorkbench(state) ? t.homework.trace.elsewhere : nothing}</p>${handTrace(figure, search)}`,
  };
}

/** The whole tree of the search from the current board. While a solution plays, it is from where that began. */
export function wholeTree(figure: Taquin) {
  const { state } = figure;
  return treeAlone(
    figure,
    searchOf(figure, { ...state, ply: state.solution?.from ?? state.ply }),
    heuristicName(figure),
  );
}

function searchOf(figure: Taquin, state: TaquinState): PathSearch {
  const { t, format, answers } = figure;
  const stepper = stepperOf(steppedSearchOf(state), state, answers);
  const tables = stepper.opening.report?.search.tables;
  return {
    look: lookOf(figure),
    rules: rulesOf(figure),
    stepper,
    // The picture to save of a search is its tree, not the board of one node.
    board: (path) =>
      figure.sheet
        ? nothing
        : board(figure, "node", taquinView(path.at(-1) ?? state.start, { goal: state.goal }), {}),
    outcome: ({ search }) => outcome(figure, search as SolveReport),
    solution({ search }) {
      const { status, moves } = search as SolveReport;
      return status === "stopped"
        ? undefined
        : positionsOf(rules, { start: boardOf(state), played: moves.map(String) });
    },
    waiting: tables ? t.taquin.building(tables.partition, format.percent(tables.progress)) : "",
    own: () => ownRunOf(state, answers),
    table: () => answers.runOnce(tableQuery(state)),
    check: () => answers.ask(traceCheckQuery(state)),
  };
}

function outcome({ t, format }: Taquin, { status, length, stoppedBy, generated, lowerBound }: SolveReport) {
  if (status !== "stopped") return t.search[status](length ?? 0);
  const why = t.search.stopped[stoppedBy ?? "user"](format.count(generated));
  return lowerBound > 0 ? `${why} ${t.search.atLeast(lowerBound)}` : why;
}

/** The tiles of a board in the core's canonical text. A tree has too many boards to ask the core for each. */
const tilesIn = (board: string) => board.split(/[ /]/).map(Number);

/** The tile that slid to make a node. It is where the parent's blank was. */
const slidTile = (node: Node, parent: Node) =>
  tilesIn(node.state)[tilesIn(parent.state).indexOf(0)] as number;

function moveIn(notation: MoveNotation, node: Node, parent: Node): string {
  const blank = node.move ?? "";
  const tile = "DRLU"["ULRD".indexOf(blank)];
  return `${{ blank, tile, number: slidTile(node, parent), cell: tilesIn(node.state).indexOf(0), boards: node.state }[notation]}`;
}

function lookOf(figure: Taquin): NodeLook {
  const { t, state } = figure;
  const { columns, rows } = taquinTiles(state.start);
  const cellWidth = columns * rows > 10 ? WIDE_CELL : CELL;
  return {
    noun: t.taquin.noun,
    width: columns * cellWidth,
    height: rows * CELL,
    draw({ context, palette }, node, parent, colour) {
      const slid = parent && slidTile(node, parent);
      Object.assign(context, { fillStyle: colour, textAlign: "center" });
      for (const [cell, tile] of tilesIn(node.state).entries()) {
        const [x, y] = [((cell % columns) + 0.5) * cellWidth, Math.floor(cell / columns) * CELL + 13];
        context.font = `${tile === slid ? "bold" : ""} 12px ${palette.font}`;
        if (tile) context.fillText(`${tile}`, x, y);
      }
    },
    picture: (board) => miniature(figure, taquinTiles(board)),
    edge: (node, parent) => inLanguage(figure, moveIn(state.notation ?? "number", node, parent)),
    move: (node, parent) => t.taquin.sliding(slidTile(node, parent)),
  };
}

// The Taquin in the search view: its searches, and how a board is drawn and named there.
import { type MoveNotation, type SolveReport, taquinTiles } from "#core";
import { stepperOf } from "../model/stepper.ts";
import type { NodeLook, PathSearch } from "../paths/game.ts";
import type { Node } from "../paths/model/tree.ts";
import { searchView, treeAlone } from "../paths/view.ts";
import { select } from "../ui/controls.ts";
import { conventionFields, conventionsText } from "./conventions.ts";
import { rowsOf } from "./grid.ts";
import type { TaquinState } from "./model/game.ts";
import { heuristicOf } from "./model/heuristic.ts";
import { steppedSearchOf, tableQuery, traceCheckQuery } from "./model/searches.ts";
import { goalName, heuristicChoices, miniature, type Taquin } from "./parts.ts";

/** The size of a cell in the tree, in pixels. It is wider where tiles have two digits. */
const CELL = 15;
const WIDE_CELL = 20;

export function search(figure: Taquin) {
  const { t, state } = figure;
  return searchView(figure, searchOf(figure, state), {
    heuristic: select(t.search.heuristic, heuristicChoices(figure), heuristicOf(state), (heuristic) =>
      figure.act({ heuristic }),
    ),
    conventions: conventionFields(figure, [state.algorithm]),
    note: `${t.taquin.goalIs(goalName(t, state.goal))} ${conventionsText(figure, [state.algorithm])}`,
  });
}

/** The whole tree of the search from the current board. While a solution plays, it is from where that began. */
export function wholeTree(figure: Taquin) {
  const { state } = figure;
  return treeAlone(figure, searchOf(figure, { ...state, ply: state.solution?.from ?? state.ply }));
}

function searchOf(figure: Taquin, state: TaquinState): PathSearch {
  const { t, format, answers } = figure;
  const stepper = stepperOf(steppedSearchOf(state), state, answers);
  const tables = stepper.opening.report?.search.tables;
  return {
    look: lookOf(figure),
    stepper,
    outcome: ({ search }) => outcome(figure, search as SolveReport),
    waiting: tables ? t.taquin.building(tables.partition, format.percent(tables.progress)) : "",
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
  return `${{ blank, tile, number: slidTile(node, parent), cell: tilesIn(node.state).indexOf(0) }[notation]}`;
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
      context.fillStyle = colour;
      for (const [cell, tile] of tilesIn(node.state).entries()) {
        const [x, y] = [((cell % columns) + 0.5) * cellWidth, Math.floor(cell / columns) * CELL + 11.5];
        context.font = `${tile === slid ? "bold" : ""} 11px ${palette.font}`;
        if (tile) context.fillText(`${tile}`, x, y);
      }
    },
    picture: (board) => miniature(figure, taquinTiles(board)),
    describe: (board) => t.taquin.rows(rowsOf(taquinTiles(board))),
    edge: (node, parent) => moveIn(state.notation ?? "blank", node, parent),
    move: (node, parent) => t.taquin.sliding(slidTile(node, parent)),
  };
}

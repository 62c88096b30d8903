import { html } from "lit";
import { taquinTiles } from "#core";
import { editorView } from "../../figure/editor.ts";
import { type Editor, editorOf } from "../../model/editor.ts";
import type { Notice, State } from "../../model/state.ts";
import { type Cell, cellBoard } from "../../ui/cells.ts";
import { button } from "../../ui/controls.ts";
import { aspectOf, drawBoard, placeAt } from "../drawing.ts";
import { rowsOf, sizeOf, textOf } from "../grid.ts";
import { boardOf, chooseGoal, goalIn, load, notation, STANDARD_GOALS, startAtGoal } from "../model/game.ts";
import { goalName, type Taquin } from "../parts.ts";

export function editor(figure: Taquin) {
  const t = figure.t.taquin.editor;
  const draft = editorOf(notation, figure.state, boardOf(figure.state));
  const goalOf = ({ draft: { arranged } }: State) => (!arranged && goalIn(draft.text)) || draft.read();
  const asGoal = () =>
    figure.act((state) => ({ ...chooseGoal(state, goalOf(state)), ...draft.loaded() }), "editor");
  return editorView(figure, draft, {
    label: t.text,
    load: t.load,
    board: swapper(figure, draft),
    hint: t.arrange,
    buttons: button(t.asGoal, asGoal),
    remedies: (notice) => goalOffers(figure, notice, draft.sketch),
  });
}

/** For a board that was refused, the standard goals that it does reach. For a goal, the choice to start from it. */
export function goalOffers(figure: Taquin, { detail }: Notice, board?: string) {
  const { t, state } = figure;
  if (detail.reason === "unreachable-goal") {
    const size = sizeOf(taquinTiles(state.start));
    return button(t.taquin.editor.startAtGoal, () =>
      figure.act(() => startAtGoal(String(detail.goal), size)),
    );
  }
  const goals = STANDARD_GOALS.filter(
    (goal) => Array.isArray(detail.reaches) && detail.reaches.includes(goal),
  );
  const offer = (goal: string) =>
    button(t.taquin.editor.loadWithGoal(goalName(t, goal)), () => figure.act(() => load(board ?? "", goal)));
  return board && goals.length > 0 ? html`<div class="row">${goals.map(offer)}</div>` : undefined;
}

/** The editor's board, on which any two tiles are swapped. The tile picked first is the draft's tool. */
function swapper(figure: Taquin, draft: Editor) {
  const { rows, editor: t } = figure.t.taquin;
  const grid = taquinTiles(draft.sketch);
  const indexOf = ({ x, y }: Cell) => y * grid.columns + x;
  const tileOn = (cell: Cell) => grid.tiles[indexOf(cell)] ?? 0;
  const picked = grid.tiles.find((tile) => String(tile) === figure.state.draft.tool);
  const drop = () => {
    figure.act(draft.choose(null));
    figure.announce(t.dropped);
  };
  const choose = (cell: Cell) => {
    const tile = tileOn(cell);
    if (tile === picked) return drop();
    const tiles = grid.tiles.map((each) =>
      each === tile ? (picked ?? tile) : each === picked ? tile : each,
    );
    const swap = () => notation.read(textOf({ ...grid, tiles }));
    figure.act(
      () => (picked === undefined ? draft.choose(String(tile)) : draft.arrange(swap, null)),
      "editor",
    );
    if (!figure.state.notice)
      figure.announce(picked === undefined ? t.picked(tile) : t.swapped(picked, tile));
  };
  return cellBoard(figure, {
    ...{ id: "sketch", columns: grid.columns, rows: grid.rows, aspect: aspectOf(grid), home: { x: 0, y: 0 } },
    label: t.keys,
    summary: rows(rowsOf(grid)),
    describe: (cell) => t.cell(tileOn(cell), cell.y + 1, cell.x + 1),
    locate: (spot) => placeAt(grid, spot),
    draw(surface, cursor) {
      drawBoard(surface, {
        ...grid,
        marked: grid.tiles.indexOf(picked ?? -1),
        cursor: cursor && indexOf(cursor),
      });
      return false;
    },
    choose,
    cancel: picked === undefined ? undefined : drop,
  });
}

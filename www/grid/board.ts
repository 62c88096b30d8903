// A map on screen: still, or drawn on by mouse, touch and keyboard.
import { html } from "lit";
import type { Change } from "../model/state.ts";
import { sharpCanvas } from "../ui/canvas.ts";
import type { Figure } from "../ui/host.ts";
import { arrowOf, consume, isPlain } from "../ui/keys.ts";
import { drawMap, END_RADIUS, type Picture } from "./drawing.ts";
import { type Cell, isSame, lineOf, OPEN, sizeOf, symbolAt, WALL } from "./model/map.ts";
import { ENDS, type GridState, moveEnd, PAINTS, paint } from "./model/state.ts";

export type Grid = Figure<GridState>;

/** What a drag does on its way from one cell to another. It begins by going from its first cell to the same. */
type Stroke = (state: GridState, from: Cell, to: Cell) => Change<GridState>;

/** What drawing on a map does. */
export interface Pen {
  /** Tells a screen reader how to use it. */
  label: string;
  /** `end` is the start (0) or the goal (1) if the drag begins on one, and otherwise -1. */
  begin(cell: Cell, end: number): Stroke;
  /** Whether it draws a path. The arrows alone then draw, and a drag skips the corners of cells so as to go diagonally. */
  drawsPath?: boolean;
}

function summaryOf({ t }: Grid, { map, ends }: Picture): string {
  return t.grid.summary(...sizeOf(map), ends[0].join(", "), ends[1].join(", "));
}

function canvasOf(figure: Grid, id: string, picture: Picture, cursor?: () => Cell | undefined) {
  const [columns, rows] = sizeOf(picture.map);
  return sharpCanvas(
    figure,
    id,
    columns / rows,
    (surface) => drawMap(surface, picture, cursor?.()),
    picture.caption,
  );
}

export function stillMap(figure: Grid, id: string, picture: Picture) {
  const canvas = canvasOf(figure, id, picture);
  return html`<div class="still"><canvas ${canvas.ref()} role="img" aria-label=${summaryOf(figure, picture)}></canvas></div>`;
}

/** Paints with the chosen brush, or moves an end. A stroke that begins on the brush's own ground erases. */
export function brushOf(figure: Grid): Pen {
  return {
    label: figure.t.grid.keys,
    begin(cell, grabbed) {
      const { brush, start } = figure.state;
      const end = grabbed >= 0 ? grabbed : (ENDS as readonly string[]).indexOf(brush);
      if (end >= 0) return (state, from, to) => moveEnd(state, end, [from, ...lineOf(from, to, true)]);
      const symbol = PAINTS[brush as keyof typeof PAINTS];
      const painted = symbolAt(start, cell) === symbol ? OPEN : symbol;
      // A wall whose cells share their sides stops even a move that cuts corners.
      return (state, from, to) => paint(state, [from, ...lineOf(from, to, false)], painted);
    },
  };
}

export function drawnMap(figure: Grid, id: string, picture: Picture, pen: Pen) {
  const { map, ends, path } = picture;
  const [columns, rows] = sizeOf(map);
  const hand = figure.keep(`${id} hand`, () => ({
    at: undefined as Cell | undefined,
    isShown: false,
    /** The drag in progress, and the Undo stack as it was when it began. */
    drag: undefined as { stroke: Stroke; past: unknown; by: number | "shift" | "carrying" } | undefined,
  }));
  const clamp = (x: number, y: number): Cell => [
    Math.max(0, Math.min(Math.floor(x), columns - 1)),
    Math.max(0, Math.min(Math.floor(y), rows - 1)),
  ];
  const here = () => (pen.drawsPath && path?.at(-1)) || clamp(...(hand.at ?? ends[0]));
  const canvas = canvasOf(figure, id, picture, () => (hand.isShown ? here() : undefined));
  const show = (isShown: boolean) => {
    hand.isShown = isShown;
    canvas.animate();
  };
  const moveTo = (to: Cell) => {
    const { drag, at = to } = hand;
    hand.at = to;
    // Once a drag has made its Undo step, the rest of it joins that step.
    if (drag)
      figure.act((state) => ({
        ...drag.stroke(state, at, to),
        as: state.past === drag.past ? "step" : "reply",
      }));
  };
  const begin = (cell: Cell, end: number, by: number | "shift" | "carrying") => {
    Object.assign(hand, { at: cell, drag: { stroke: pen.begin(cell, end), past: figure.state.past, by } });
    moveTo(cell);
  };
  const drop = () => {
    hand.drag = undefined;
  };

  const spotOf = (event: PointerEvent) => {
    const { x, y } = canvas.locate(event);
    return [x * columns, y * rows] as const;
  };
  const down = (event: PointerEvent) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const target = event.currentTarget as HTMLElement;
    const [x, y] = spotOf(event);
    const reach = ((event.pointerType === "touch" ? 2 : 1.5) * END_RADIUS * columns) / target.clientWidth;
    const under = ends.findIndex((end) => isSame(end, clamp(x, y)));
    const end =
      under >= 0 ? under : ends.findIndex((it) => Math.hypot(it[0] + 0.5 - x, it[1] + 0.5 - y) < reach);
    target.setPointerCapture(event.pointerId);
    show(false);
    begin((!pen.drawsPath && ends[end]) || clamp(x, y), end, event.pointerId);
  };
  const move = (event: PointerEvent) => {
    if (hand.drag?.by !== event.pointerId) return;
    const [x, y] = spotOf(event);
    const isInCorner = Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > 0.5;
    if (!isSame(clamp(x, y), hand.at) && !(pen.drawsPath && isInCorner)) moveTo(clamp(x, y));
  };
  const press = (event: KeyboardEvent) => {
    const [arrow, from] = [arrowOf(event) ?? (isPlain(event) ? DIAGONALS[event.code] : undefined), here()];
    const end = ends.findIndex((it) => isSame(it, from));
    const isCarrying = hand.drag?.by === "carrying";
    if (arrow) {
      // The arrow may have been pressed on a button. Enter must then act on the cell.
      (event.currentTarget as HTMLElement).focus();
      if (!isCarrying && !event.shiftKey) drop();
      if (pen.drawsPath || (event.shiftKey && !hand.drag)) begin(from, end, "shift");
      hand.at = from;
      moveTo(clamp(from[0] + arrow.x, from[1] + arrow.y));
    } else if (isCarrying && ["Enter", " ", "Escape"].includes(event.key)) drop();
    else if (isPlain(event) && ["Enter", " "].includes(event.key) && !pen.drawsPath) {
      begin(from, end, "carrying");
      if (end < 0) drop();
    } else return;
    consume(event);
    show(true);
    const [t, symbol] = [figure.t.grid, symbolAt(pen.drawsPath ? map : figure.state.start, hand.at ?? from)];
    const names: Record<string, string> = { S: t.brushes.start, G: t.brushes.goal, [WALL]: t.brushes.wall };
    const name = names[symbol] ?? t.ground(Number(symbol) || 1);
    figure.announce(
      `${(hand.at ?? from).join(", ")}. ${name}. ${hand.drag?.by === "carrying" ? t.carrying : ""}`,
    );
  };
  const blur = () => {
    if (typeof hand.drag?.by === "string") drop();
    show(false);
  };
  return html`<div class="board map" role="application" tabindex="0" aria-label=${pen.label} aria-describedby=${id}
      @keydown=${press} @keyup=${({ key }: KeyboardEvent) => key === "Shift" && hand.drag?.by === "shift" && drop()}
      @focus=${(event: Event) => show((event.target as Element).matches(":focus-visible"))} @blur=${blur}>
      <canvas ${canvas.ref()} aria-hidden="true" @pointerdown=${down} @pointermove=${move} @lostpointercapture=${drop}></canvas>
    </div>
    <p id=${id} class="unseen">${summaryOf(figure, picture)}</p>`;
}

/** The keys that move diagonally, by their place on the keyboard: the corners of the number pad, or 7, 9, 1 and 3. */
const DIAGONALS: Record<string, { x: number; y: number }> = Object.fromEntries(
  [1, 3, 7, 9].flatMap((digit) =>
    ["Digit", "Numpad"].map((row) => [row + digit, { x: digit % 3 === 0 ? 1 : -1, y: digit > 3 ? -1 : 1 }]),
  ),
);

import type { Surface } from "../../ui/canvas.ts";
import type { Palette } from "../../ui/surroundings.ts";
import { extentOf, type Grid, letterOf, type Place } from "./grid.ts";

const LEAST_FONT_SIZE = 10;

/** One of the page's colours, or a fixed one. */
type Colour = Exclude<keyof Palette, "font" | "scale" | "columns"> | `#${string}`;

interface Style {
  fill?: Colour;
  stroke?: Colour;
  /** In pixels. */
  weight?: number;
  dashed?: boolean;
  opacity?: number;
  /** Of a box's corners, in cells. */
  radius?: number;
}

/** Draws on a grid. Places and lengths are in cells. */
export class Pen {
  readonly #surface: Surface;
  readonly #grid: Grid;
  readonly #pitch: number;
  readonly #gutter: number;

  constructor(surface: Surface, grid: Grid) {
    const { across, gutter } = extentOf(grid);
    this.#surface = surface;
    this.#grid = grid;
    this.#pitch = surface.width / across;
    this.#gutter = gutter;
  }

  /** The lines of the board, and its coordinates. */
  lattice(style: Style): void {
    const { columns, rows, overhang } = this.#grid;
    const edge = 0.5 - this.#gutter / 2;
    // On a very small board, there is room for only every other coordinate.
    const isNamed = (line: number) => this.#pitch >= LEAST_FONT_SIZE || line % 2 === 1;
    for (let x = 1; x <= columns; x++) {
      this.rule({ x, y: 1 }, { x, y: rows }, style);
      if (isNamed(x)) this.text(letterOf(x), { x, y: edge - overhang }, "muted");
    }
    for (let y = 1; y <= rows; y++) {
      this.rule({ x: 1, y }, { x: columns, y }, style);
      if (isNamed(y)) this.text(String(y), { x: edge, y }, "muted");
    }
  }

  /** A level or upright line, on whole pixels. */
  rule(from: Place, to: Place, style: Style): void {
    this.#paint(style, (context) => {
      for (const place of [from, to]) context.lineTo(...this.#pixel(place));
    });
  }

  disc(centre: Place, radius: number, style: Style): void {
    this.#paint(style, (context) =>
      context.arc(...this.#pixel(centre), radius * this.#pitch, 0, 2 * Math.PI),
    );
  }

  box(centre: Place, width: number, height: number, style: Style): void {
    const [left, top] = this.#pixel({ x: centre.x - width / 2, y: centre.y + height / 2 });
    const [right, bottom] = this.#pixel({ x: centre.x + width / 2, y: centre.y - height / 2 });
    this.#paint(style, (context) =>
      context.roundRect(left, top, right - left, bottom - top, (style.radius ?? 0) * this.#pitch),
    );
  }

  diamond({ x, y }: Place, radius: number, style: Style): void {
    this.#paint(style, (context) => {
      for (const turn of [0, 1, 2, 3]) {
        const angle = (turn * Math.PI) / 2;
        context.lineTo(...this.#pixel({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }));
      }
      context.closePath();
    });
  }

  /** An arrow that bows to its left, so that it clears the stones that it passes. */
  arrow(from: Place, to: Place, style: Style): void {
    const [[x0, y0], [x1, y1]] = [this.#pixel(from), this.#pixel(to)];
    const heading = Math.atan2(y1 - y0, x1 - x0);
    const bow = 1.15 * this.#pitch;
    const [x, y] = [(x0 + x1) / 2 + bow * Math.sin(heading), (y0 + y1) / 2 - bow * Math.cos(heading)];
    const arrival = Math.atan2(y1 - y, x1 - x);
    const size = Math.max(7, this.#pitch * 0.26);
    const behind = (length: number, turn = 0) =>
      [x1 - length * Math.cos(arrival + turn), y1 - length * Math.sin(arrival + turn)] as const;
    this.#paint(style, (context) => {
      context.moveTo(x0, y0);
      context.quadraticCurveTo(x, y, ...behind(size * 0.8));
    });
    this.#paint({ fill: style.stroke }, (context) => {
      for (const corner of [behind(0), behind(size, 0.4), behind(size, -0.4)]) context.lineTo(...corner);
    });
  }

  text(text: string, centre: Place, colour: Colour, slant = ""): void {
    const { context, palette, height } = this.#surface;
    const [x, y] = this.#pixel(centre);
    context.font = `${slant} ${Math.max(LEAST_FONT_SIZE, Math.min(14 * palette.scale, this.#pitch * 0.42))}px ${palette.font}`;
    context.fillStyle = this.#colour(colour);
    context.textAlign = "center";
    // The text does not shrink with a small board, so a coordinate is moved in if the edge would cut it.
    const { width, actualBoundingBoxDescent } = context.measureText(text);
    const baseline = y + context.measureText("0").actualBoundingBoxAscent / 2;
    context.fillText(text, Math.max(x, width / 2), Math.min(baseline, height - actualBoundingBoxDescent));
  }

  #colour(colour: Colour): string {
    return this.#surface.palette[colour as Exclude<Colour, `#${string}`>] ?? colour;
  }

  #pixel({ x, y }: Place): [number, number] {
    const { snap } = this.#surface;
    const { rows, overhang } = this.#grid;
    const crisp = (cells: number) => snap(cells * this.#pitch - 0.5) + snap(1) / 2;
    return [crisp(this.#gutter + x - 0.5), crisp(rows + overhang - y + 0.5)];
  }

  #paint(style: Style, trace: (context: CanvasRenderingContext2D) => void): void {
    const { context, snap } = this.#surface;
    context.save();
    context.globalAlpha = style.opacity ?? 1;
    context.beginPath();
    trace(context);
    if (style.fill) {
      context.fillStyle = this.#colour(style.fill);
      context.fill();
    }
    if (style.stroke) {
      context.strokeStyle = this.#colour(style.stroke);
      context.lineWidth = snap(style.weight ?? 1) || 1;
      context.setLineDash(style.dashed ? [4, 3] : []);
      context.stroke();
    }
    context.restore();
  }
}

// A figure on paper. Its views are run once more, and put their pictures and their results on a sheet.
import type { CSSResult } from "lit";
import type { Surface } from "./canvas.ts";
import type { Palette } from "./surroundings.ts";

export const PAPER: Palette = {
  ink: "#000",
  muted: "#424242",
  rule: "#bdbdbd",
  wash: "#f0f0f0",
  paper: "#fff",
  accent: "#a32c1e",
  open: "#e09400",
  expanded: "#3579cf",
  path: "#a32c1e",
  proved: "#1f7045",
  tray: "#c9cdd4",
  tile: "#fff",
  font: "Helvetica, Arial, sans-serif",
  scale: 1,
  columns: 3,
};

export const KINDS = ["board", "tree", "proof", "chart"] as const;

/** What a canvas would be painted with, or the marks of an SVG with their styles. Sizes are in CSS pixels. */
export type Drawing = {
  kind: (typeof KINDS)[number];
  width: number;
  height: number;
  /** Its own caption, in place of the one that the pictures of its panel share. */
  caption?: string | undefined;
} & ({ paint(surface: Surface): unknown } | { marks: unknown; styles: CSSResult });

export interface Sheet {
  draw(drawing: Drawing): void;
  /** Adds a sentence to the caption. */
  say(text: string): void;
}

export type Picture = Drawing & { caption: string };

const BOARD_SIZE = 360;

export function boardDrawing(aspect: number, paint: (surface: Surface) => unknown): Drawing {
  const width = BOARD_SIZE * Math.min(1, aspect ** 0.5);
  return { kind: "board", width, height: width / aspect, paint };
}

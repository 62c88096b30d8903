// What every panel is made of. figure/arrange.ts places these parts, in the same way in every layout.

/** A box with a title. */
export interface Card {
  title: string;
  content: unknown;
}

export interface Screen {
  /** The largest thing: a board, a tree, a chart or an editor. */
  picture?: Card | undefined;
  /** The question, the main buttons and the result. They stay in sight on a phone. */
  result?: unknown;
  /** On a phone, puts the result a tab away, if the picture needs all the room. Each new `version` opens that tab. */
  resultTab?: { title: string; version: unknown };
  /** What explains the picture, under the result. */
  details?: Card[];
  /** Whether only one of the details is shown at a time, even where there is room for more. */
  tabbed?: boolean;
  /** The settings, on the other side of the picture. A slide leaves them out. */
  settings?: Card;
  /** The bar along the bottom: see ui/transport.ts. */
  transport?: unknown;
  /** Whether the picture is text or a table, which needs the whole width of a narrow column. */
  wide?: boolean;
  /** What Ctrl+Z takes back in this panel, if not the last step of the game. */
  undo?: (() => void) | undefined;
  /** Takes a file that is dragged over the panel or dropped on it. */
  onDrag?: (event: DragEvent) => void;
}

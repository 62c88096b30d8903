// A figure's state is one plain value. Nothing in this folder knows a game, the DOM or the time.
import type { Problem } from "../engine/errors.ts";
import type { Program } from "../engine/jobs.ts";
import type { Asker } from "./answers.ts";
import type { Notation } from "./editor.ts";
import type { Fields, Shape } from "./fields.ts";

/** The computer plays a solution's moves, and its own replies. */
export type Player = "reader" | "computer";

/** Attributes by name. One that is null is absent. */
export type Attributes = Record<string, string | null>;

/** An error, and where in the figure to show it. */
export interface Notice extends Problem {
  place: "figure" | "board" | "editor" | "exercise" | "options" | "lab";
  /** The attributes that were refused, if any. */
  given?: Attributes;
}

/** What the reader has done in the editor. With nothing, it follows the game. */
export interface Draft {
  /** Nothing but typing or discarding changes a text that was typed. */
  text: string | null;
  /** Whether the text is a file's, which the next file may replace. */
  opened: boolean;
  /** The position on the editor's board. */
  sketch: string | null;
  /** Whether the sketch has been changed by hand since it was read from the text. */
  arranged: boolean;
  /** What a click on the editor's board does. */
  tool: string | null;
}

/** What every figure holds. Results are not here: they are derived from it, through `Asker`. */
export interface State {
  /** The game: a position, the moves from it, and how many of them are played. Redo goes on to the rest. */
  start: string;
  played: readonly string[];
  ply: number;

  panels: readonly string[];
  open: readonly string[];
  theme: "auto" | "light" | "dark";
  layout: "desk" | "slide" | null;
  step: number | null;
  seed: number | null;
  answer: string;
  draft: Draft;

  /** The lab: the text in its editor, and every version that the reader has typed. */
  code: string | null;
  written: readonly string[];
  /** The program that was last run, and the same once it has come through the lab and may be used elsewhere. */
  ran: Program | null;
  own: Program | null;
  /** How far the lab has played what it found. */
  labStep: number | null;

  /** The results that are wanted, each with the number of the press that asked for it, or 0 if a link did. */
  asked: Readonly<Record<string, number>>;
  presses: number;
  /** The track that is playing by itself, and how fast. */
  playing: string | null;
  speed: number;

  /** These two last until the reader's next action. */
  notice: Notice | null;
  doing: "typing" | "loading" | null;
  /** The bad attributes, by property. Each stays until its property is set again. */
  refused: Readonly<Record<string, { text: string; problem: Problem }>>;

  /** The patches that Undo and Redo will apply, the next one last. */
  past: readonly object[];
  future: readonly object[];
}

/** What an action does: the values that it sets, and how Undo and the page's listeners are to take it. */
export type Change<S extends State = State> = (Partial<S> | Partial<State>) & {
  /** A `step` is what Undo takes back. A `reply` is taken back with the step before it. */
  as?: "step" | "reply" | "undo" | "redo";
  /** Who plays the moves that it goes forward over. Without it they are only revisited, and fire no event. */
  by?: Player;
};

export interface Rules {
  /** Throws if the move is illegal. Positions and moves are the core's canonical texts. */
  play(position: string, move: string): string;
}

/** What a game adds to the shared model. Every function is pure. */
export interface Model<S extends State = State> extends Rules {
  /** The attribute that reads back the current position. */
  position: string;
  /** The attributes that give the starting position, in the order in which to doubt them. */
  setup: Record<string, Shape>;
  /** The game that these attributes start, where `was` are those that it had. Throws if they are bad. */
  read(state: S, given: Attributes, was: Attributes): Change<S>;
  write(state: S): Attributes;
  notation: Notation;
  /** The step that starts a game from a position, given the text that it was read from. Throws if it cannot be played. */
  load(state: S, position: string, text: string): Change<S>;
  /** A move of the `played` attribute, as the core would write it. */
  spell(move: string): string;
  /** Every other attribute, by the key of the state that it mirrors. */
  fields: Fields;
  /** The values of the game's keys that no field covers. */
  initial: object;
  /** The game's own keys of the lab, as they are before Run is pressed. See `UNRUN`. */
  unrun?: object;
  /** The game's keys that only go with a result on show, and that Undo therefore leaves alone. */
  notUndone: readonly string[];
  /** For each key, request or track that belongs to a question, all that makes the question. */
  dependencies(state: S): Record<string, unknown>;
  /** What follows by itself from the results so far, such as the computer's move. */
  followUp(state: S, asker: Asker): Change<S> | undefined;
  /** In a narrow column, how many lines of text its main result may yet add. A copied frame leaves room for them. */
  growth(state: S): number;
  /** What is asked on paper, where a figure that is only a button would otherwise show nothing. */
  onPaper(state: S): State["asked"];
  /** Whether the game would go on by itself from here, so that Undo cannot rest on it. */
  waits?(state: S): boolean;
}

/** The change that asks for a result, afresh even if it has been asked for before. */
export function press(state: State, request: string, instead: readonly string[] = []): Change {
  const presses = state.presses + 1;
  return { presses, asked: { ...without(state.asked, instead), [request]: presses } };
}

export function without<T>(record: Readonly<Record<string, T>>, keys: readonly string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Whether any of these main panels is shown. */
export function shows({ panels }: State, ...names: string[]): boolean {
  return panels.length === 0 || names.some((name) => panels.includes(name));
}

/** Whether a panel that is usually a click away is shown. */
export function isOpen({ panels, open }: State, name: string): boolean {
  return (panels.length > 0 ? panels : open).includes(name);
}

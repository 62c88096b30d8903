// Defines the state of a figure (one interactive element on a page), and what each game must supply. The
// state is one immutable value. Nothing in this folder depends on a particular game, the DOM or the clock.
import type { Problem } from "../engine/errors.ts";
import type { Program } from "../engine/jobs.ts";
import type { Asker } from "./answers.ts";
import type { Notation } from "./editor.ts";
import type { Fields, Property } from "./fields.ts";
import type { Mode } from "./modes.ts";

/** Who plays a move. The moves of a solution count as the computer's. */
export type Player = "reader" | "computer";

/** Attributes by name. One that is null is absent. */
export type Attributes = Record<string, string | null>;

/** An error, and where in the figure to show it. */
export interface Notice extends Problem {
  place: "figure" | "board" | "editor" | "exercise" | "options" | "lab";
  /** The attributes that were refused, if any. */
  given?: Attributes;
}

/** The contents of the position editor. While `text` and `sketch` are null, it shows the game's position. */
export interface Draft {
  /** The text that was typed or opened. Only typing, opening a file or discarding changes it. */
  text: string | null;
  /** Whether the text came from a file, in which case opening another file may replace it. */
  opened: boolean;
  /** The position on the editor's board. */
  sketch: string | null;
  /** Whether the sketch has been changed by hand since it was read from the text. */
  arranged: boolean;
  /** What a click on the editor's board does. */
  tool: string | null;
}

/** The state that all games share. Search results are not part of it: see answers.ts. */
export interface State {
  /** The game: its first position, its moves, and how many of them are played. Redo plays the others. */
  start: string;
  played: readonly string[];
  ply: number;

  /** Each of these, down to `answer`, mirrors the attribute of the same name. */
  panels: readonly string[];
  open: readonly string[];
  theme: "auto" | "light" | "dark";
  layout: "desk" | "slide" | null;
  mode: Mode | null;
  step: number | null;
  seed: number | null;
  answer: string;
  draft: Draft;
  /** The figure as its page or its link set it, in the form of a link. The reader can always go back to that. */
  original: Readonly<Record<string, string>>;

  /** The lab: the text in its editor, and every version that the reader has typed. */
  code: string | null;
  written: readonly string[];
  /** The program that the reader last ran. */
  ran: Program | null;
  /** The same program once the lab has tested it. From then on, other panels may use it. */
  own: Program | null;
  /** Like `code`, `written` and `ran`, for a second lab, in which the reader writes the search itself. */
  searchCode: string | null;
  searchesWritten: readonly string[];
  searchRan: Program | null;
  /** How many of the moves that the lab found have been played. */
  labStep: number | null;

  /** The results that are wanted, each with the number of the press that asked for it, or 0 if a link did. */
  asked: Readonly<Record<string, number>>;
  /** How many times the reader has pressed a button that asks for a result. */
  presses: number;
  /** The name of the animation that is playing, such as a solution or a search's steps, and its speed. */
  playing: string | null;
  speed: number;

  /** The error on show, and what the reader has just done. Both are cleared by the reader's next action. */
  notice: Notice | null;
  doing: "typing" | "loading" | null;
  /** The attributes whose text was invalid, by key. Each error stays until its key is set again. */
  refused: Readonly<Record<string, { text: string; problem: Problem }>>;

  /** The stacks of Undo and Redo. Each item is a patch: the keys of the state to set, with their values. */
  past: readonly object[];
  future: readonly object[];
}

/** A change of state: the keys to set, with their new values, and two optional instructions. */
export type Change<S extends State = State> = (Partial<S> | Partial<State>) & {
  /** A `step` can be undone. A `reply` is undone together with the step before it. */
  as?: "step" | "reply" | "undo" | "redo";
  /** Who plays the moves, if `ply` increases. Without it they are only being replayed, and fire no event. */
  by?: Player;
};

export interface Rules {
  /** Throws if the move is illegal. Positions and moves are the core's canonical texts. */
  play(position: string, move: string): string;
}

/** What each game supplies to the shared code. Every function is pure. */
export interface Model<S extends State = State> extends Rules {
  /** The name of the attribute that holds the current position, such as `board`. */
  position: string;
  /** The attributes that set up the starting position. If they conflict, the first is the first to be ignored. */
  setup: Record<string, Property>;
  /** The change that starts a game from the `given` setup attributes, which replace `previous`. Throws if bad. */
  read(state: S, given: Attributes, previous: Attributes): Change<S>;
  /** The setup attributes that describe the current position. */
  write(state: S): Attributes;
  notation: Notation;
  /** The change that starts a game at `position`, which was read from `text`. Throws if it is not playable. */
  load(state: S, position: string, text: string): Change<S>;
  /**
   * Rewrites a move of the `played` attribute as the core writes it, for example `d4` as `D4`. A game whose position
   * no move changes, such as a graph, has no such function, and no `start`, `played` or `ply` for its moves.
   */
  normaliseMove?: (move: string) => string;
  /** The attributes other than `setup`, each under the key of the state that it mirrors. */
  fields: Fields;
  /** The panels of each mode of the workbench, the usual one first. Play has none, since it shows the main panels. */
  modes: Record<Mode, readonly string[]>;
  /** The initial values of the game's keys that are not fields. */
  initial: object;
  /** The game's additions to `LAB_DEFAULTS`: the values of its lab's keys before Run is pressed. */
  labDefaults?: object;
  /** The game's keys that Undo does not restore, because they only say how a result is being viewed. */
  notUndone: readonly string[];
  /**
   * Says what to reset when something else changes. Each name is a key of the state, a result in `asked` or
   * an animation, and is reset when the value beside it changes. For example, `{ step: [board, algorithm] }`
   * puts `step` back to its default whenever the board or the algorithm changes.
   */
  dependencies(state: S): Record<string, unknown>;
  /** A change to make without the reader acting, such as playing the computer's move once it is found. */
  followUp(state: S, asker: Asker): Change<S> | undefined;
  /** How many lines the figure may grow by, on a phone, when its result appears. An iframe leaves that room. */
  extraLines(state: S): number;
  /** The results to compute when the figure is drawn to a file, where nobody can press its buttons. */
  askedOnPaper(state: S): State["asked"];
  /** Whether the computer is about to move. Undo skips such a position, or the move would be played again. */
  isComputersTurn?(state: S): boolean;
}

/** The change made by pressing a button that asks for a result. It cancels the requests listed in `instead`. */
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

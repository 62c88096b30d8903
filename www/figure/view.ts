import type { CSSResultGroup } from "lit";
import type { Answer } from "../model/answers.ts";
import type { Mode } from "../model/modes.ts";
import type { Change, Model, Notice, State } from "../model/state.ts";
import type { Figure, Panel } from "../ui/host.ts";
import type { Screen } from "../ui/screen.ts";

/** All that makes an element of a game: its model, and how to show a state of it. */
export interface View<S extends State> {
  model: Model<S>;
  styles: CSSResultGroup;
  /** The main panels, which are the workbench's Play. There may be none. */
  main(figure: Figure<S>): Screen | undefined;
  /** A remark that concerns every panel. */
  note?(figure: Figure<S>): unknown;
  /** The workbench's list of examples. */
  examples(figure: Figure<S>): unknown;
  /** A change to make as the reader chooses a mode. */
  entering?(state: S, mode: Mode): Change<S>;
  /** Goes back to the start of whatever has been played, where the caption of a saved picture is true. */
  rewound?(state: S): Change<S>;
  /** The other panels, by name, in order. */
  panels(figure: Figure<S>): Record<string, Panel>;
  /** Buttons to offer under the error of a bad attribute. */
  remedies?(figure: Figure<S>, notice: Notice): unknown;
  /** The details of the events, but for `by`: of the move that reaches a ply, and of the game if that ends it. */
  moved?(state: S, ply: number): { move: object; solved: object | undefined };
  /** The detail of `search-finished`. */
  found(answer: Answer): object;
}

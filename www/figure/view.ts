import type { CSSResultGroup } from "lit";
import type { Answer } from "../model/answers.ts";
import type { Model, Notice, State } from "../model/state.ts";
import type { Figure, Panel } from "../ui/host.ts";

/** All that makes an element of a game: its model, and how to show a state of it. */
export interface View<S extends State> {
  model: Model<S>;
  styles: CSSResultGroup;
  /** The main panels. */
  main(figure: Figure<S>): unknown;
  /** The other panels, by name, in order. */
  panels(figure: Figure<S>): Record<string, Panel>;
  /** Buttons to offer under the error of a bad attribute. */
  remedies?(figure: Figure<S>, notice: Notice): unknown;
  /** The details of the events, but for `by`: of the move that reaches a ply, and of the game if that ends it. */
  moved(state: S, ply: number): { move: object; solved: object | undefined };
  /** The detail of `search-finished`. */
  found(answer: Answer): object;
}

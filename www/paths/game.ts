// What a game gives the search view: its searches, and how to draw and name a node.
import type { Followed, Iteration, Row, TraceCheck } from "#core";
import type { Answer } from "../model/answers.ts";
import type { Stepper } from "../model/stepper.ts";
import type { Surface } from "../ui/canvas.ts";
import type { Figure } from "../ui/host.ts";
import type { PathState } from "./model/state.ts";
import type { Node, Recording } from "./model/tree.ts";
import type { Rules } from "./settings.ts";

export type PathFigure = Figure<PathState>;

/** What every game's watched search reports. */
export interface PathReport {
  search: { generated: number; expanded: number; maxDepth: number; iterations: Iteration[] };
  /** The nodes generated at each depth. */
  depths: number[];
  recording: Recording | null;
}

/** How a game shows the nodes of a search tree. Each node has its state as the core's canonical text. */
export interface NodeLook {
  /** What the game calls a state, such as "board". */
  noun: string;
  /** The size of a state's picture in the tree, in pixels. */
  width: number;
  height: number;
  /** Draws a node's state in that space, whose top left corner is at the origin. */
  draw(surface: Surface, node: Node, parent: Node | undefined, colour: string): void;
  /** A small picture of a state, to stand beside a sentence. */
  picture(state: string): unknown;
  /** What a state is called, if it has a short name. Otherwise a node is known by its number. */
  name?(node: Node): string;
  /** The short label of the edge that leads to a node. */
  edge(node: Node, parent: Node): string;
  /** That move as the subject of a sentence, such as "Sliding 3". */
  move(node: Node, parent: Node): string;
}

/** A step of a recorded search. */
export interface Moment {
  recording: Recording;
  step: number;
}

/** One search of a game, as the figure now stands. */
export interface PathSearch<Report extends PathReport = PathReport> {
  look: NodeLook;
  rules: Rules;
  stepper: Stepper<Report>;
  /** Draws the state at the end of a path, as large as a board that is played on. `id` tells two pictures apart. */
  board(path: readonly string[], moment?: Moment, id?: string): unknown;
  /** Whether that picture shows the whole search, and so takes the place of the tree. */
  isBoardLarge?: boolean;
  /** What a search that has ended found, or why it stopped. */
  outcome(report: Report): string;
  /** The states along the path that it found, if it found one. */
  solution(report: Report): readonly string[] | undefined;
  /** What to say until the first steps are recorded. */
  waiting: string;
  /** The cells of the search's table. */
  table(): Promise<Row[] | null>;
  /** The run of the reader's own search on the same problem, if they have written one. */
  own(): Answer<Followed | null> | undefined;
  /** The mark of the reader's hand trace. */
  check(): Answer<TraceCheck<string> | null>;
}

import type { CSSResultGroup } from "lit";
import { positionOf } from "../model/line.ts";
import type { Texts } from "../texts/index.ts";
import type { Figure, Panel } from "../ui/host.ts";
import { gridBoard, type Picture } from "./board/board.ts";
import type { ShownBoard, ThreatChange, ThreatModel, ThreatState } from "./model/game.ts";
import { chooseOn, MAIN_BOARD, visit } from "./model/main-board.ts";
import { questionOf } from "./model/searches.ts";

export type Threats = Figure<ThreatState>;

/** A move that is half made. */
export interface InHand {
  controls: unknown;
  caption: unknown;
  spoken: string;
  /** Takes back its last part. */
  back: ThreatChange;
}

/** How one game looks and sounds. The rest of a threat figure is the same for all. */
export interface Skin<S extends ThreatState = ThreatState> {
  model: ThreatModel<S>;
  styles?: CSSResultGroup;
  /** Whether a figure in course notes offers the rules, as the workbench always does. */
  listsRules?: boolean;
  /** The game's words, for its position as it stands. */
  words(figure: Figure<S>): {
    sides: Record<string, string>;
    /** A title, and what to notice. */
    examples: Record<string, readonly string[]>;
    overlays: Record<string, string>;
    /** What the legend must say of the overlays. */
    caveat?: string | undefined;
    /** How a move ended the game, for the side that it wins for. */
    ending(move: string, winner: string): string;
    /** What Search asks, and the rules of the game. */
    question(attacker: string): string;
    rules: unknown;
    /** A defence in words, and the name of all those that are outside the zone. */
    defence(move: string): string;
    elsewhere: string;
    /** How to make the first move. */
    help: string;
    /** The value of h, and what it means. */
    bound: [number, string] | undefined;
    /** What stands in place of whose turn it is, and what is added to the last move. */
    headline: string | undefined;
    remarks?: string[];
  };
  /** What the lab says of the functions that the reader's code may call, and its programs to start from. */
  lab(t: Texts): { helpers: string; starters: [title: string, code: string][] };
  picture(figure: Figure<S>, table: ShownBoard): Picture;
  inHand?(figure: Figure<S>, table: ShownBoard): InHand | undefined;
  /** The game's own buttons, beside Undo. */
  actions(figure: Figure<S>, table: ShownBoard): unknown;
  /** Its own panels that are a click away, the editor last. */
  panels(figure: Figure<S>): Record<string, Panel>;
}

/** The names of the side to move, and of the other. */
export function sidesAt(figure: Threats, skin: Skin, position: string): [string, string] {
  const { sides } = skin.words(figure);
  const [mover, other] = skin.model.sides(position);
  return [sides[mover] ?? mover, sides[other] ?? other];
}

/** Why the game's position cannot be searched, if it cannot. */
export function hindrance(figure: Threats, skin: Skin): string | undefined {
  const { obstacles, badLimits } = figure.t.threats;
  const position = positionOf(skin.model, figure.state);
  const obstacle = skin.model.obstacle(position);
  return obstacle
    ? obstacles[obstacle](sidesAt(figure, skin, position)[0])
    : questionOf(figure.state)
      ? undefined
      : badLimits;
}

/** Chooses a point of a board, as a click does. */
export function choose(
  figure: Threats,
  { model }: Pick<Skin, "model">,
  table: ShownBoard,
  point: string,
): void {
  if (table.id === MAIN_BOARD) figure.act((state) => chooseOn(model, state, figure.answers, point), "board");
  else figure.act((state) => model.choose(state, table, point), "exercise");
}

export function boardOf(figure: Threats, skin: Skin, table: ShownBoard) {
  const hand = skin.inHand?.(figure, table);
  return gridBoard(
    figure,
    table.id,
    skin.picture(figure, table),
    (point) => choose(figure, skin, table, point),
    { cancel: hand && (() => figure.act(hand.back)), readOnly: table.id !== MAIN_BOARD && !table.onMove },
  );
}

export function showLine(figure: Threats, line: readonly string[], ply = line.length): void {
  figure.act((state) => visit(state, line, ply));
  revealBoard(figure, 0.75);
}

/** On a phone the board is above the rest, where its moves would go unseen. This share of it may stay hidden. */
export function revealBoard(figure: Threats, hidden: number): void {
  const board = figure.renderRoot.querySelector(".board");
  const { top = 0, height = 0 } = board?.getBoundingClientRect() ?? {};
  if (top < -hidden * height) board?.scrollIntoView({ block: "nearest" });
}

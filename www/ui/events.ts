// The elements' events. docs/elements.md is generated from the comments here.
import type { SolveReport, ThreatReport } from "#core";
import type { Host } from "./element.ts";

/** The computer plays a solution's moves, and its own replies. */
export type Player = "reader" | "computer";

export interface TaquinEvents {
  /** A tile slides, by hand or as a solution is played forwards. A run fires one for each tile. `move` is the cell that the tile left. */
  move: { move: number; board: string; by: Player };
  /** That move reaches the goal. `moves` counts from the starting board. */
  solved: { moves: number; by: Player };
  /** The search of Solve, Quick solution or Hint ends, or Stop ends it. The fields are those of `taquin.solve`. */
  "search-finished": Pick<SolveReport, "status" | "length" | "lowerBound" | "generated">;
}

export interface ThreatEvents {
  /** A move is played in the game. `position` is the one that it leads to. */
  move: { move: string; position: string; by: Player };
  /** That move ends the game. `moves` counts both sides' from the starting position. */
  solved: { moves: number; winner: string | null; by: Player };
  /** The search of the game's position ends, or Stop ends it. The fields are those of the search's result in the API. */
  "search-finished": Pick<ThreatReport, "verdict" | "order" | "move" | "nodes">;
}

export type Emit<Events> = <Type extends keyof Events & string>(type: Type, detail: Events[Type]) => void;

/** Events wait for the update, so that a listener finds the attributes current, and may set them. */
export function emitter<Events>(host: Host): Emit<Events> {
  return async (type, detail) => {
    await host.updateComplete;
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };
}

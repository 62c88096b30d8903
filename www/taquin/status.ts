import type { Texts } from "../texts/index.ts";
import type { Session } from "./session.ts";
import type { Purpose } from "./solver.ts";

export type Status =
  | { kind: "idle" }
  /** A search that is running, or that ended with nothing to play. */
  | { kind: "search"; purpose: Purpose }
  | { kind: "hint"; cell: number; distance: number }
  /** A solution of `board`, laid along the game's line from move `from`. */
  | { kind: "solution"; board: string; from: number; length: number; optimal: boolean };

/** The state of play in a headline and a remark, either of which may be empty. */
export function statusText({ taquin: t }: Texts, session: Session): [string, string] {
  const { status, game, solver } = session;
  const { view } = game;
  const atLeast = (board: string) => (solver.bound(board) > 0 ? t.atLeast(solver.bound(board)) : "");
  switch (status.kind) {
    case "idle":
      if (!view.solved) return ["", t.invitation];
      return game.g === 0 ? ["", t.atGoal] : [t.finished(game.g), ""];
    case "hint":
      return [t.hinted(view.tiles[status.cell] ?? 0), t.away(status.distance)];
    case "solution":
      if (status.optimal) return [t.optimal(status.length), t.optimalNote];
      return [t.found(status.length), atLeast(status.board)];
    case "search":
      if (status.purpose === "review") {
        const best = solver.shortest(game.start)?.length ?? (game.start === view.board ? 0 : undefined);
        if (best === undefined) {
          return [t.finished(game.g), solver.job.running ? t.reviewing : atLeast(game.start)];
        }
        return [t.finished(game.g), best === game.g ? t.perfect : t.excess(game.g - best, best)];
      }
      if (!solver.job.running) return [t.stopped, atLeast(view.board)];
      return [status.purpose === "quick" ? t.searchingQuickly : t.searching, ""];
  }
}

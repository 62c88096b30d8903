import type { Picture } from "../threats/board/board.ts";
import { proofMarks } from "../threats/board/marks.ts";
import { Motion } from "../threats/board/motion.ts";
import { type ShownBoard, type Snapshot, shownOn } from "../threats/model/game.ts";
import type { Threats } from "../threats/skin.ts";
import type { Host } from "../ui/host.ts";
import { drawFrame, drawGoban, drawPosition, type Marks } from "./drawing.ts";
import { viewOf } from "./model/position.ts";

/** A position at rest. */
export function still({ t: { go: t, threats } }: Host, { position, move }: Snapshot, marks: Marks): Picture {
  const view = viewOf(position);
  const { columns, rows, black, white, chain, liberties, target } = view;
  const sets = [
    [black, t.sides.black],
    [white, t.sides.white],
    [chain, t.target],
    [liberties, t.liberty],
    [marks.zone, threats.marks.zone],
  ] as const;
  return {
    grid: { columns, rows, overhang: 0 },
    home: target ?? "C3",
    summary: t.summary(view),
    describe(point) {
      const words = sets.filter(([points]) => points?.includes(point)).map(([, word]) => word);
      return `${point}, ${words.join(", ") || threats.vacant}`;
    },
    draw(pen) {
      drawGoban(pen, view);
      drawPosition(pen, { ...view, move }, marks);
      return false;
    },
  };
}

/** A board that is played on. */
export function goban(figure: Threats, table: ShownBoard): Picture {
  const { overlays } = figure.state;
  const shown = shownOn(table);
  const view = viewOf(shown.position);
  const picture = still(figure, shown, {
    ...proofMarks(overlays, table),
    liberties: overlays.includes("liberties") ? view.liberties : [],
  });
  const motion = figure.keep(`${table.id} motion`, () => new Motion());
  return {
    ...picture,
    draw(pen) {
      const frame = motion.frame(table.snapshots);
      if (!frame) return picture.draw(pen);
      drawGoban(pen, view);
      drawFrame(pen, { ...frame, from: viewOf(frame.from.position), to: viewOf(frame.to.position) });
      return true;
    },
  };
}

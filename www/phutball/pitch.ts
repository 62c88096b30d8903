import type { PhutballView } from "#core";
import type { Picture } from "../threats/board/board.ts";
import { proofMarks } from "../threats/board/marks.ts";
import { Motion } from "../threats/board/motion.ts";
import { PASS, type ShownBoard, type Snapshot, shownOn } from "../threats/model/game.ts";
import type { Threats } from "../threats/skin.ts";
import type { Host } from "../ui/host.ts";
import { drawFrame, drawPitch, drawPosition, type Marks, pointsOf } from "./drawing.ts";
import { chainOn } from "./model/chain.ts";
import { game } from "./model/game.ts";
import { viewOf } from "./model/position.ts";

type Shown = PhutballView & Pick<Snapshot, "move">;

const look = (scene: Snapshot): Shown => ({ ...viewOf(scene.position), ...scene });

/** A position at rest. The ball may land one row beyond either goal line. */
export function still({ t: texts }: Host, view: Shown, marks: Marks = {}): Picture {
  const { phutball: t, threats } = texts;
  const { columns, rows, ball, men } = view;
  const grid = { columns, rows, overhang: 1 };
  return {
    grid,
    home: ball,
    summary: t.summary(ball, men),
    describe(point) {
      const content =
        point === ball ? t.contents.ball : men.includes(point) ? t.contents.man : threats.vacant;
      const sets = (["landings", "zone", "path", "route"] as const).filter((set) =>
        marks[set]?.includes(point),
      );
      return [point, content, ...sets.map((set) => ({ ...threats.marks, ...t.marks })[set])].join(", ");
    },
    draw(pen) {
      drawPitch(pen, grid, t.goals, marks);
      drawPosition(pen, view, marks);
      return false;
    },
  };
}

/** A board that is played on. */
export function pitch(figure: Threats, table: ShownBoard): Picture {
  const shown = look(shownOn(table));
  const chain = chainOn(figure.state, table);
  const marks = chain ? { trail: chain.points, landings: chain.landings } : marksOf(figure, table, shown);
  const view = chain
    ? { ...shown, ball: chain.ball, men: shown.men.filter((man) => !chain.removed.includes(man)) }
    : shown;
  const picture = still(figure, view, marks);
  const motion = figure.keep(`${table.id} motion`, () => new Motion());
  // A jump built by hand has been watched already.
  const built = figure.previous.partialMove?.points.join("-");
  return {
    ...picture,
    draw(pen) {
      const frame = motion.frame(table.snapshots, built);
      if (!frame) return picture.draw(pen);
      drawPitch(pen, picture.grid, figure.t.phutball.goals, marks);
      drawFrame(pen, { ...frame, from: look(frame.from), to: look(frame.to) });
      return true;
    },
  };
}

function marksOf({ state: { overlays } }: Threats, table: ShownBoard, shown: Shown): Marks {
  // After a threat the defender is to move, but the route of interest is the attacker's.
  const route = () => (table.zone ? viewOf(game.pass(shown.position)) : shown).route;
  return {
    trail: pointsOf(shown.move === PASS ? undefined : shown.move),
    ...proofMarks(overlays, table),
    path: overlays.includes("path") ? shown.path : undefined,
    route: overlays.includes("route") ? route() : undefined,
  };
}

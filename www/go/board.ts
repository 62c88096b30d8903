import { Board, type Subject } from "../threats/board/board.ts";
import { proofMarks } from "../threats/board/marks.ts";
import { Motion } from "../threats/board/motion.ts";
import { wordsOf } from "../ui/attributes.ts";
import type { Host } from "../ui/element.ts";
import { drawFrame, drawGoban, drawPosition, type Marks } from "./drawing.ts";
import { type Goban, gridOf } from "./game.ts";
import type { GoPlay } from "./play.ts";

/** How any Go board is measured, drawn and read aloud. */
export function showing(host: Host, view: () => Goban, marks: () => Marks): Omit<Subject, "choose"> {
  return {
    grid: () => gridOf(view()),
    home: () => view().target ?? "C3",
    summary: () => host.t.go.summary(view()),
    describe: (point) => {
      const { go: t, threats } = host.t;
      const { black, white, chain, liberties } = view();
      const sets = [
        [black, t.sides.black],
        [white, t.sides.white],
        [chain, t.target],
        [liberties, t.liberty],
        [marks().zone, threats.marks.zone],
      ] as const;
      const words = sets.filter(([points]) => points?.includes(point)).map(([, word]) => word);
      return `${point}, ${words.join(", ") || threats.vacant}`;
    },
    draw: (pen) => {
      drawGoban(pen, view());
      drawPosition(pen, view(), marks());
      return false;
    },
  };
}

/** The board that is played on. */
export function goban(host: Host & { overlays: string }, play: GoPlay, id: string): Board {
  const { session } = play;
  const motion = new Motion<Goban>();
  const still = showing(
    host,
    () => session.shown,
    () => ({
      ...proofMarks(host.overlays, session),
      liberties: wordsOf(host.overlays).includes("liberties") ? session.shown.liberties : [],
    }),
  );
  return new Board(host, id, {
    ...still,
    draw: (pen) => {
      const frame = motion.frame(session.scenes);
      if (!frame) return still.draw(pen);
      drawGoban(pen, session.shown);
      drawFrame(pen, frame);
      return true;
    },
    choose: (point) => play.choose(point),
    shortcut: (event) => play.shortcut(event),
  });
}

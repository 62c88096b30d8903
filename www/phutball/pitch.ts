import type { PhutballView } from "#core";
import type { Texts } from "../texts/index.ts";
import { Board, type Subject } from "../threats/board/board.ts";
import { proofMarks } from "../threats/board/marks.ts";
import { Motion } from "../threats/board/motion.ts";
import { PASS, type Scene } from "../threats/game.ts";
import { wordsOf } from "../ui/attributes.ts";
import type { Host } from "../ui/element.ts";
import { drawFrame, drawPitch, drawPosition, type Marks, pointsOf, type Stones } from "./drawing.ts";
import { gridOf, phutball } from "./game.ts";
import type { PhutballPlay } from "./play.ts";

type PitchHost = Host & { overlays: string };

/** How any Phutball board is measured and read aloud. */
export function describing(
  host: Host,
  view: () => PhutballView,
): Pick<Subject, "grid" | "home" | "summary" | "describe"> {
  return {
    grid: () => gridOf(view()),
    home: () => view().ball,
    summary: () => host.t.phutball.summary(view().ball, view().men),
    describe: (point) => describe(host.t, view(), {}, point),
  };
}

/** The board that is played on. */
export function pitch(host: PitchHost, play: PhutballPlay, id: string): Board {
  const { session } = play;
  const motion = new Motion<Scene<PhutballView>>();
  const view = (): Scene<PhutballView> => {
    const { shown } = session;
    const { chain } = play;
    return chain
      ? { ...shown, ball: chain.ball, men: shown.men.filter((man) => !chain.removed.includes(man)) }
      : shown;
  };
  /** A jump built by hand has been watched already. */
  let built: string | null | undefined;
  return new Board(host, id, {
    ...describing(host, view),
    describe: (point) => describe(host.t, view(), marksOf(host, play), point),
    draw: (pen) => {
      const frame = motion.frame(session.scenes, built);
      built = play.chain?.move;
      const marks = marksOf(host, play);
      drawPitch(pen, gridOf(session.shown), host.t.phutball.goals, marks);
      if (frame) drawFrame(pen, frame);
      else drawPosition(pen, view(), marks);
      return frame !== undefined;
    },
    choose: (point) => play.choose(point),
    shortcut: (event) => play.shortcut(event),
  });
}

function marksOf(host: PitchHost, { session, chain }: PhutballPlay): Marks {
  const { shown, step } = session;
  if (chain) return { trail: chain.points, landings: chain.landings };
  const wanted = (overlay: string) => wordsOf(host.overlays).includes(overlay);
  // In a proof the defender is to move, but the route of interest is the attacker's.
  const route = () => (step && !step.final ? phutball.play(shown, PASS) : shown).route;
  const defence = step?.defence === PASS ? undefined : step?.defence;
  return {
    trail: pointsOf(step && !step.final ? defence : shown.move),
    ...proofMarks(host.overlays, session),
    path: wanted("path") ? shown.path : undefined,
    route: wanted("route") ? route() : undefined,
  };
}

function describe(
  { phutball: t, threats }: Texts,
  { ball, men }: Stones,
  marks: Marks,
  point: string,
): string {
  const content = point === ball ? t.contents.ball : men.includes(point) ? t.contents.man : threats.vacant;
  const sets = (["landings", "zone", "path", "route"] as const).filter((set) => marks[set]?.includes(point));
  return [point, content, ...sets.map((set) => ({ ...threats.marks, ...t.marks })[set])].join(", ");
}

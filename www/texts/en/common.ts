import type { Problem } from "../../ui/problem.ts";

export const common = {
  /** The core writes English. A translation builds its sentence from `code` and `detail`. */
  problem: ({ message }: Problem) => message.charAt(0).toUpperCase() + message.slice(1),
  stop: "Stop",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  nodes: "Nodes generated",
  time: "Time",
  playback: {
    label: "Playback",
    play: "Play",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    iteration: "Next iteration",
    finish: "Run to the end",
    position: "Position",
    speed: "Speed",
    progress: (step: number, length: number) => `Step ${step} of ${length}`,
  },
};

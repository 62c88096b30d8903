import type { Problem } from "../../engine/errors.ts";

export const common = {
  /** The core writes English. A translation builds its sentence from `code` and `detail`. */
  problem: ({ message }: Problem) => message.charAt(0).toUpperCase() + message.slice(1),
  stop: "Stop",
  fullScreen: (isFull: boolean): string => (isFull ? "Leave full screen" : "Full screen"),
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  nodes: "Nodes generated",
  time: "Time",
  purposes: {
    setUp: "Set up",
    understand: "Understand",
    practise: "Practise and measure",
    share: "Pass it on",
  },
  refused: "Not loaded:",
  editor: {
    arranged: "The board has changed since this text was read. Load takes the board.",
    open: "Open a file",
    discard: "Discard",
    loaded: "Loaded. Undo brings back the last game.",
  },
  comparison: {
    run: "Compare",
    stop: "Stop comparing",
    save: "Save as CSV",
    complete: "The comparison is complete.",
    results: "Results",
  },
  exercise: { seed: "Seed", back: "Try again" },
  playback: {
    label: "Playback",
    play: "Play",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    iteration: "Next iteration",
    finish: "Run to the end",
    ended: "The search has ended.",
    position: "Position",
    speed: "Speed",
    progress: (step: number, length: number) => `Step ${step} of ${length}`,
  },
};

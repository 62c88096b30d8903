import type { Texts } from "../index.ts";
import { problem } from "./errors.ts";

export const common: Texts["common"] = {
  problem,
  stop: "Arrêter",
  undo: "Annuler",
  redo: "Rétablir",
  reset: "Recommencer",
  nodes: "Nœuds générés",
  time: "Temps",
  playback: {
    label: "Lecture",
    play: "Lire",
    pause: "Pause",
    back: "Reculer d’un pas",
    forward: "Avancer d’un pas",
    iteration: "Itération suivante",
    finish: "Aller à la fin",
    position: "Position",
    speed: "Vitesse",
    progress: (step, length) => `Étape ${step} sur ${length}`,
  },
};

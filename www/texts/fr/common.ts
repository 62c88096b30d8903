import type { Texts } from "../index.ts";
import { problem } from "./errors.ts";

export const common: Texts["common"] = {
  problem,
  stop: "Arrêter",
  fullScreen: (isFull) => (isFull ? "Quitter le plein écran" : "Plein écran"),
  undo: "Annuler",
  redo: "Rétablir",
  reset: "Recommencer",
  nodes: "Nœuds générés",
  time: "Temps",
  purposes: {
    setUp: "Préparer",
    understand: "Comprendre",
    practise: "S’exercer et mesurer",
    share: "Transmettre",
  },
  refused: "Non chargé :",
  editor: {
    arranged: "Le plateau a changé depuis la lecture de ce texte. C’est lui qui sera chargé.",
    open: "Ouvrir un fichier",
    discard: "Abandonner",
    loaded: "Chargé. « Annuler » ramène la partie précédente.",
  },
  comparison: {
    run: "Comparer",
    stop: "Arrêter la comparaison",
    save: "Enregistrer en CSV",
    complete: "La comparaison est terminée.",
    results: "Résultats",
  },
  exercise: { seed: "Graine", back: "Réessayer" },
  playback: {
    label: "Lecture",
    play: "Lire",
    pause: "Pause",
    back: "Reculer d’un pas",
    forward: "Avancer d’un pas",
    iteration: "Itération suivante",
    finish: "Aller à la fin",
    ended: "La recherche est terminée.",
    position: "Position",
    speed: "Vitesse",
    progress: (step, length) => `Étape ${step} sur ${length}`,
  },
};

import type { Texts } from "../index.ts";

export const routes: Texts["routes"] = {
  solve: "Résoudre",
  show: "Afficher",
  optimal: (cost) => `Le chemin coûte ${cost}, et aucun n’est moins cher.`,
  dearer: (cost, optimum) => `Le chemin coûte ${cost}, mais le moins cher coûte ${optimum}.`,
  noPath: "Aucun chemin ne mène à un but.",
  endless: "La recherche en arbre ne retient aucun état : elle peut tourner sans fin dans un cycle.",
  traceTask: (algorithm) =>
    `Déroulez à la main : ${algorithm}. L’onglet Observer permet de changer d’algorithme et de conventions.`,
  unpromised: {
    greedy: "La recherche gloutonne ne regarde que h, et pas le coût déjà payé.",
    "breadth-first": "La recherche en largeur compte les coups, pas les coûts.",
    "iterative-deepening": "La profondeur itérée compte les coups, pas les coûts.",
    "depth-first": "La recherche en profondeur prend le premier chemin venu.",
  },
  causes: {
    "goal-test": "Le but a été accepté dès sa génération, avant qu’un chemin moins cher ne l’atteigne.",
    weight: "Avec un poids supérieur à 1, le h pondéré surestime.",
  },
};

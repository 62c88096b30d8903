import type { Facts } from "../en/search.ts";
import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

const child = ({ tile, n, f }: Facts) => `Déplacer la tuile ${tile} donne le nœud ${n}, avec f = ${f}`;

export const search: Texts["search"] = {
  title: "Suivre la recherche",
  algorithm: "Algorithme",
  heuristic: "Heuristique de recherche",
  weight: "Poids de h",
  algorithms: { "ida-star": "IDA*", "a-star": "A*", "breadth-first": "En largeur", greedy: "Gloutonne" },
  tree: (n) => `Arbre de recherche. Les flèches le déplacent ; + et - zooment. Nœud courant : ${n}.`,
  treeOf: (algorithm, count, nodes) =>
    `Chaque carré est un plateau. Depuis celui du haut, ${algorithm} génère ${nodes} ${count === 1 ? "nœud" : "nœuds"}, et trouve le chemin épais.`,
  treeSoFar: (algorithm, _count, nodes) =>
    `Chaque carré est un plateau. ${algorithm}, depuis celui du haut, après ${nodes} nœuds.`,
  legend: "Épais : le chemin courant. Grisé : développé. Tirets : coupé ou écarté. Glissez pour déplacer.",
  zoomIn: "Agrandir",
  zoomOut: "Réduire",
  fit: "Tout l’arbre",
  follow: "Nœud courant",
  expanded: "Nœuds développés",
  bound: "Seuil",
  next: "Seuil suivant, à ce stade",
  path: "Chemin courant, depuis la fin",
  open: "Liste des ouverts, dans l’ordre",
  node: "Nœud",
  says: {
    started: ({ f }) => `Le départ, nœud 1, entre dans les ouverts avec f = ${f}.`,
    restarted: ({ iteration, bound }) =>
      `L’itération ${iteration} repart du début. Le seuil monte à ${bound}, le plus petit f coupé.`,
    selected: ({ n, f }) => `Le nœud ${n}, avec f = ${f}, est en tête des ouverts et en sort.`,
    expanded: ({ n }) => `Le nœud ${n} n’est pas le but : il est développé.`,
    kept: (facts) => `${child(facts)}. Son plateau est nouveau : il entre dans les ouverts.`,
    cutOff: (facts) => `${child(facts)}, au-delà du seuil de ${facts.bound} : il est coupé.`,
    duplicate: (facts) => `${child(facts)}. Le nœud ${facts.other} a déjà ce plateau : il est écarté.`,
    replaces: (facts) =>
      `${child(facts)}. Il remplace le nœud ${facts.other}, un chemin plus long vers ce plateau.`,
    backtracked: ({ n }) => `Tous les coups du nœud ${n} ont été essayés : la recherche remonte.`,
    solved: ({ n }) => `Le nœud ${n} est le but.`,
  },
  deepeningSays: {
    started: ({ bound }) => `Le premier seuil est le f du départ : ${bound}.`,
    kept: (facts) => `${child(facts)}, sans dépasser le seuil de ${facts.bound} : la recherche descend.`,
  },
  deepening: [
    "seuil ← f(départ)",
    "répéter : suivant ← ∞ ; chercher(départ) ; seuil ← suivant",
    "chercher(nœud) :",
    "    si nœud est le but : fin",
    "    pour chaque fils de nœud :",
    "        si f(fils) > seuil : suivant ← min(suivant, f(fils))",
    "        sinon : chercher(fils)",
    "    retour",
  ],
  bestFirst: [
    "ouverts ← {départ}",
    "répéter :",
    "    sortir des ouverts le nœud de plus petit f",
    "    si nœud est le but : fin",
    "    pour chaque fils de nœud :",
    "        si son plateau est nouveau : l’ajouter aux ouverts",
    "        sinon, si son chemin est plus court : remplacer l’ancien",
    "        sinon : l’écarter",
  ],
  rules: {
    order: "La case vide essaie haut, gauche, droite, bas, sans jamais faire demi-tour.",
    deepening:
      "Le but est testé à l’entrée d’un nœud qui respecte le seuil. Les plateaux répétés ne sont pas détectés.",
    bestFirst:
      "À f égal, le plus petit h l’emporte, puis le plus ancien. Le but est testé à la sortie des ouverts.",
    counts:
      "Chaque fils, gardé ou non, compte comme généré, et le départ une fois. Un nœud compte comme développé chaque fois que ses coups sont essayés.",
  },
  partial: (nodes) => `Le pas à pas s’arrête à ${nodes} nœuds. Allez à la fin pour un résumé de la suite.`,
  running: "Recherche à pleine vitesse…",
  optimal: (length) => `${moves(length)}, optimalité prouvée.`,
  found: (length) => `${moves(length)}, optimalité non prouvée.`,
  stopped: {
    user: (nodes) => `Arrêt après ${nodes} nœuds.`,
    nodes: (nodes) => `Arrêt à la limite de ${nodes} nœuds.`,
    time: (nodes) => `Arrêt après ${nodes} nœuds : le temps est écoulé.`,
    memory: (nodes) =>
      `Arrêt après ${nodes} nœuds : la mémoire allouée est pleine. IDA* ne garde que son chemin.`,
  },
  atLeast: (length) => `Une solution demande au moins ${moves(length)}.`,
  byIteration: "Itération, selon son seuil",
  byDepth: "Profondeur g",
};

import type { Facts } from "../en/search.ts";
import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

const child = ({ move, n, f }: Facts) => `${move} donne le nœud ${n}, avec f = ${f}`;

export const search: Texts["search"] = {
  title: "Suivre la recherche",
  algorithm: "Algorithme",
  weight: "Poids de h",
  algorithms: {
    "ida-star": "IDA*",
    "a-star": "A*",
    "breadth-first": "En largeur",
    "depth-first": "En profondeur",
    greedy: "Gloutonne",
  },
  treeTitle: "Arbre",
  tree: (n) =>
    `Arbre de recherche de ${n} ${n === 1 ? "nœud" : "nœuds"}. Gauche et droite changent d’étape, haut et bas de nœud, Maj et une flèche déplacent la vue, + et - zooment.`,
  withHeuristic: (algorithm, heuristic) => `${algorithm} (${heuristic})`,
  settings: (noun) => `Le ${noun}`,
  nodeNumber: (n) => `Nœud ${n}`,
  moves: (moves) => `Coups : ${moves.join(" ")}`,
  playSolution: "Jouer cette solution",
  playPath: "Jouer ce chemin",
  counts: "Décompte",
  treeOf: (search, count, nodes) =>
    `${search} génère ${nodes} ${count === 1 ? "nœud" : "nœuds"} depuis celui du haut, et trouve le chemin rouge épais.`,
  treeSoFar: (search, _count, nodes) => `${search} : les ${nodes} premiers nœuds, depuis celui du haut.`,
  legend: { open: "ouvert", closed: "développé", dropped: "écarté", line: "chemin" },
  zoomIn: "Agrandir",
  zoomOut: "Réduire",
  fit: "Tout l’arbre",
  follow: "Nœud courant",
  generated: "Générés",
  expanded: "Développés",
  bound: "Seuil",
  next: "Seuil suivant, à ce stade",
  pathTitle: "Chemin courant",
  listsTitle: "Listes",
  lists: { line: "Depuis la fin", open: "Ouverts", closed: "Fermés" },
  maxDepth: "Profondeur maximale",
  node: "Nœud",
  says: {
    started: ({ f }) => `Le départ, nœud 1, entre dans les ouverts avec f = ${f}.`,
    restarted: ({ iteration, bound }) =>
      `L’itération ${iteration} repart du début. Le seuil monte à ${bound}, le plus petit f coupé.`,
    selected: ({ n, f }) => `Le nœud ${n}, avec f = ${f}, est en tête des ouverts et en sort.`,
    expanded: ({ n }) => `Le nœud ${n} n’est pas le but : il est développé.`,
    kept: (facts) => `${child(facts)}. Son ${facts.noun} est nouveau : il entre dans les ouverts.`,
    cutOff: (facts) => `${child(facts)}, au-delà du seuil de ${facts.bound} : il est coupé.`,
    duplicate: (facts) => `${child(facts)}. Le nœud ${facts.other} a déjà ce ${facts.noun} : il est écarté.`,
    replaces: (facts) =>
      `${child(facts)}. Il remplace le nœud ${facts.other}, un chemin plus long vers ce ${facts.noun}.`,
    backtracked: ({ n }) => `Tous les coups du nœud ${n} ont été essayés : la recherche remonte.`,
    solved: ({ n }) => `Le nœud ${n} est le but.`,
    exhausted: () => "Il ne reste rien à essayer : il n’y a pas de chemin.",
  },
  treeSays: { kept: (facts) => `${child(facts)}. Il entre dans les ouverts.` },
  deepeningSays: {
    started: ({ bound }) => `Le premier seuil est le f du départ : ${bound}.`,
    kept: (facts) => `${child(facts)}, sans dépasser le seuil de ${facts.bound} : la recherche descend.`,
  },
  deepening: [
    "seuil ← f(départ)",
    "répéter : suivant ← ∞ ; chercher(départ) ; seuil ← suivant",
    "chercher(nœud) :",
    "  si nœud est le but : fin",
    "  pour chaque fils de nœud :",
    "    si f > seuil : suivant ← min(suivant, f)",
    "    sinon : chercher(fils)",
    "  retour",
  ],
  bestFirst: {
    start: "ouverts ← {départ}",
    testStart: "si départ est le but : fin",
    repeat: "répéter :",
    take: "  sortir le plus petit f des ouverts",
    pop: "  sortir le plus profond des ouverts",
    test: "  si c’est le but : fin",
    each: "  pour chaque fils :",
    add: "    l’ajouter aux ouverts",
    addNew: "    s’il est nouveau : l’ouvrir",
    replace: "    sinon, si plus court : remplacer",
    drop: "    sinon : l’écarter",
    testChild: "    s’il est le but : fin",
  },
  conventions: {
    title: "Conventions",
    moveOrder: "Ordre des coups",
    spelt: (order) =>
      [...order].map((letter) => ({ U: "haut", L: "gauche", R: "droite", D: "bas" })[letter]).join(", "),
    ties: {
      name: "À f égal",
      choices: {
        "least-h": "Plus petit h, puis plus ancien",
        oldest: "Le plus ancien",
        newest: "Le plus récent",
      },
    },
    duplicates: { name: "États déjà vus", choices: { drop: "Écartés : graphe", keep: "Gardés : arbre" } },
    goalTest: {
      name: "Test du but",
      choices: { expansion: "Au développement", generation: "À la génération" },
    },
    reverse: "Générer aussi le demi-tour",
  },
  rules: {
    order: (order, reverse) =>
      `La case vide essaie ${order}, ${reverse ? "et peut" : "sans jamais"} faire demi-tour.`,
    deepening:
      "IDA* teste le but à l’entrée d’un nœud qui respecte le seuil, et ne détecte pas les plateaux répétés.",
    stack: "La recherche en profondeur développe d’abord le premier coup.",
    ties: {
      "least-h": "À f égal, le plus petit h l’emporte, puis le plus ancien.",
      oldest: "À f égal, le plus ancien l’emporte.",
      newest: "À f égal, le plus récent l’emporte.",
    },
    goalTest: {
      expansion: "Le but est testé à la sortie des ouverts.",
      generation: "Le but est testé dès qu’un nœud est généré.",
    },
    duplicates: {
      drop: (noun) => `Un ${noun} ne revient dans les ouverts qu’à la place d’un chemin plus long.`,
      keep: (noun) => `Un ${noun} entre dans les ouverts chaque fois qu’il est rencontré.`,
    },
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
  byDepth: "Profondeur",
  depth: "profondeur",
  searching: "Recherche…",
};

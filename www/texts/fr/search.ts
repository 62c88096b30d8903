import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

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
    "uniform-cost": "Coût uniforme",
    "iterative-deepening": "Profondeur itérée",
  },
  treeTitle: "Arbre",
  tree: (n) =>
    `Arbre de recherche de ${n} ${n === 1 ? "nœud" : "nœuds"}. Gauche et droite changent d’étape, haut et bas de nœud, Maj et une flèche déplacent la vue, + et - zooment.`,
  withHeuristic: (algorithm, heuristic) => `${algorithm} (${heuristic})`,
  settings: "Plateau et réglages",
  mapTitle: "Dessin",
  by: (parent) => `par ${parent}`,
  nodeNumber: (n) => `Nœud ${n}`,
  moves: (moves) => `Coups : ${moves.join(" ")}`,
  playSolution: "Jouer cette solution",
  playPath: "Jouer ce chemin",
  counts: "Décompte",
  treeOf: (search, count, nodes) =>
    `${search} génère ${nodes} ${count === 1 ? "nœud" : "nœuds"}, départ compris, et trouve le chemin rouge épais.`,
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
  child: (move, n, f) => `${move} donne le nœud ${n}, avec f = ${f}`,
  namedChild: (parent, n, f) => `${parent} mène à ${n}, avec f = ${f}`,
  says: {
    started: ({ n, f }) => `Le départ, nœud ${n}, entre dans les ouverts avec f = ${f}.`,
    restarted: ({ iteration, bound }) =>
      `L’itération ${iteration} repart du début. Le seuil monte à ${bound}, le plus petit f coupé.`,
    selected: ({ n, f }) => `Le nœud ${n}, avec f = ${f}, est en tête des ouverts et en sort.`,
    expanded: ({ n }) => `Le nœud ${n} n’est pas le but : il est développé.`,
    kept: (facts) => `${facts.child}. Son ${facts.noun} est nouveau : il entre dans les ouverts.`,
    cutOff: (facts) => `${facts.child}, au-delà du seuil de ${facts.bound} : il est coupé.`,
    duplicate: (facts) => `${facts.child}. Le nœud ${facts.other} a déjà ce ${facts.noun} : il est écarté.`,
    replaces: (facts) =>
      `${facts.child}. Il remplace le nœud ${facts.other}, un chemin plus long vers ce ${facts.noun}.`,
    backtracked: ({ n }) => `Tous les coups du nœud ${n} ont été essayés : la recherche remonte.`,
    solved: ({ n }) => `Le nœud ${n} est le but.`,
    exhausted: () => "Il ne reste rien à essayer : il n’y a pas de chemin.",
    skipped: ({ n, noun, other }) =>
      `Le nœud ${n} sort et il est ignoré : le nœud ${other} avait ce ${noun}, et a été développé.`,
    atLimit: ({ n }) =>
      `Le nœud ${n} n’est pas le but. Il est à la profondeur limite : il n’est pas développé.`,
    cutShort: () => "Il ne reste rien à essayer dans la limite de profondeur.",
  },
  namedSays: {
    kept: ({ child, n }) => `${child}. Le nœud ${n} est nouveau : il entre dans les ouverts.`,
    duplicate: ({ child, n, otherF }) =>
      `${child}. On a déjà atteint ${n}, avec f = ${otherF} : ce chemin est écarté.`,
    replaces: ({ child, n, otherF, reopens }) =>
      `${child}. C’est mieux que l’ancien f = ${otherF}, donc ${reopens ? `on rouvre ${n}` : "ce chemin le remplace"}.`,
    skipped: ({ n }) => `Le nœud ${n} sort à nouveau des ouverts. Il a déjà été développé : il est ignoré.`,
  },
  pathSays: {
    duplicate: ({ child, noun }) => `${child}. Ce ${noun} est sur son propre chemin : il est écarté.`,
  },
  treeSays: { kept: (facts) => `${facts.child}. Il entre dans les ouverts.` },
  deepeningSays: {
    started: ({ bound }) => `Le premier seuil est le f du départ : ${bound}.`,
    kept: (facts) => `${facts.child}, sans dépasser le seuil de ${facts.bound} : la recherche descend.`,
  },
  limitSays: {
    started: () => "La première limite est 0 : seul le départ est testé.",
    restarted: ({ iteration, bound }) =>
      `L’itération ${iteration} repart du début. La limite monte à ${bound}.`,
    kept: ({ child }) => `${child}, et la recherche descend.`,
  },
  deepening: {
    start: "seuil ← f(départ)",
    repeat: "répéter : suivant ← ∞ ; chercher(départ) ; seuil ← suivant",
    eachLimit: "pour limite ← 0, 1, 2… : chercher(départ)",
    search: "chercher(nœud) :",
    test: "  si nœud est le but : fin",
    limit: "  si nœud est à la limite : retour",
    each: "  pour chaque fils de nœud :",
    drop: "    s’il est sur le chemin : l’écarter",
    cut: (isElse) => `    ${isElse ? "sinon, " : ""}si f > seuil : suivant ← min(suivant, f)`,
    descend: (isElse) => `    ${isElse ? "sinon : " : ""}chercher(fils)`,
    back: "  retour",
  },
  bestFirst: {
    start: "ouverts ← {départ}",
    testStart: "si départ est le but : fin",
    repeat: "répéter :",
    take: "  sortir le plus petit f des ouverts",
    pop: "  sortir le plus profond des ouverts",
    test: "  si c’est le but : fin",
    each: "  pour chaque fils :",
    skip: "  s’il est déjà développé : l’ignorer",
    limit: "  s’il est à la limite : l’ignorer",
    addOffPath: "    s’il ne boucle pas : l’ouvrir",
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
        name: "Ordre alphabétique",
      },
    },
    duplicates: {
      name: "États déjà vus",
      choices: {
        drop: "Écartés : graphe",
        closed: "Ignorés une fois fermés",
        path: "Écartés sur le chemin",
        keep: "Gardés : arbre",
      },
    },
    goalTest: {
      name: "Test du but",
      choices: { expansion: "Au développement", generation: "À la génération" },
    },
    depthLimit: "Profondeur limite",
    noLimit: "Aucune",
    reverse: "Générer aussi le demi-tour",
  },
  rules: {
    order: (order, reverse) =>
      `La case vide essaie ${order}, ${reverse ? "et peut" : "sans jamais"} faire demi-tour.`,
    deepening: (algorithm, noun, checksPath) =>
      `${algorithm} teste le but à l’entrée d’un nœud qui respecte le seuil, et ${checksPath ? `écarte un ${noun} qui est sur son propre chemin` : `ne détecte pas un ${noun} répété`}.`,
    depthLimit: (limit) => `Un nœud de profondeur ${limit} est testé, mais pas développé.`,
    stack: "La recherche en profondeur développe d’abord le premier coup.",
    ties: {
      "least-h": "À f égal, le plus petit h l’emporte, puis le plus ancien.",
      oldest: "À f égal, le plus ancien l’emporte.",
      newest: "À f égal, le plus récent l’emporte.",
      name: "À f égal, le premier dans l’alphabet l’emporte, puis le plus ancien.",
    },
    goalTest: {
      expansion: "Le but est testé à la sortie des ouverts.",
      generation: "Le but est testé dès qu’un nœud est généré.",
    },
    duplicates: {
      drop: (noun) => `Un ${noun} ne revient dans les ouverts qu’à la place d’un chemin plus long.`,
      keep: (noun) => `Un ${noun} entre dans les ouverts chaque fois qu’il est rencontré.`,
      closed: (noun) => `Chaque fils entre dans les ouverts, mais aucun ${noun} n’est développé deux fois.`,
      path: (noun) => `Un fils n’est écarté que si son ${noun} est sur son propre chemin.`,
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
    nodes: (nodes) => `Arrêt à la limite de ${nodes} nœuds générés.`,
    time: (nodes) => `Arrêt après ${nodes} nœuds : le temps est écoulé.`,
    depth: () =>
      "Aucun but n’a été trouvé, mais la limite de profondeur a coupé un chemin : il y en a peut-être un.",
    memory: (nodes) =>
      `Arrêt après ${nodes} nœuds : la mémoire allouée est pleine. IDA* ne garde que son chemin.`,
  },
  atLeast: (length) => `Une solution demande au moins ${moves(length)}.`,
  byIteration: "Itération, selon son seuil",
  byDepth: "Profondeur",
  depth: "profondeur",
  searching: "Recherche…",
};

import type { Texts } from "../index.ts";

const have = (nodes: number[]) =>
  nodes.length > 1
    ? `Les nœuds ${new Intl.ListFormat("fr").format(nodes.map(String))} ont`
    : `Le nœud ${nodes[0]} a`;

export const panels: Texts["panels"] = {
  building: (percent) =>
    `Calcul des tables de motifs, ${percent}. En attendant, h est la distance de Manhattan.`,
  reason: {
    title: "Pourquoi ce h ?",
    rules: {
      none: "Sans heuristique, h vaut toujours 0.",
      misplaced: "Chaque tuile mal placée doit bouger au moins une fois. La case vide ne compte pas.",
      manhattan:
        "Chaque tuile doit franchir les lignes et les colonnes qui la séparent de sa place. La case vide ne compte pas.",
      "linear-conflict":
        "Un arc relie deux tuiles qui sont dans leur ligne ou colonne d’arrivée, mais dans le désordre. L’une doit sortir puis revenir : 2 coups de plus.",
      "pattern-database":
        "Une table donne le minimum de coups des tuiles d’un groupe pour le mettre en place. Aucun coup ne compte deux fois : les groupes s’additionnent.",
    },
    misplaced: "Tuiles mal placées",
    distances: "Distances à leur place",
    conflicts: "Paires en conflit",
    leavers: "Tuiles à sortir, au minimum",
    none: "aucune",
    groups: (reflected, won, groups) =>
      `Groupes${reflected ? " symétriques" : ""}${won ? ", qui donnent h" : ""} : ${groups}`,
    total: "Total",
  },
  admissibility: {
    title: "h est-elle admissible ?",
    distance: "Distance réelle",
    counting: "Décompte des plateaux…",
    admissible: (boards) => `Admissible sur le 3×3 : aucune surestimation parmi ses ${boards} plateaux.`,
    overestimates: (over, boards) => `Non admissible : elle surestime ${over} des ${boards} plateaux du 3×3.`,
    key: "Plus une marque est grande, plus elle compte de plateaux. Une croix, au-dessus de la diagonale, est une surestimation. Choisissez un point pour charger un de ses plateaux.",
    chosen: (boards, distance, h) => `Distance ${distance}, ${h}. Plateaux de ce type : ${boards}.`,
  },
  profile: {
    title: "g, h et f le long d’une solution",
    moves: "coups",
    key: "Si h ne surestime jamais, f ne dépasse jamais la longueur de la solution. Les points marquent le plateau actuel.",
  },
  compare: {
    title: "Comparer les recherches",
    algorithms: {
      "breadth-first": "En largeur",
      "depth-first": "En profondeur",
      "iterative-deepening": "Profondeur itérée",
      "uniform-cost": "Coût uniforme",
      greedy: "Gloutonne",
      "a-star": "A*",
      "ida-star": "IDA*",
    },
    heuristics: {
      misplaced: "mal placées",
      manhattan: "Manhattan",
      "linear-conflict": "conflits",
      "pattern-database": "motifs",
      own: "votre h",
    },
    meanings: {
      misplaced: "« Mal placées » compte les tuiles qui ne sont pas à leur place.",
      manhattan: "« Manhattan » additionne les lignes et les colonnes entre chaque tuile et sa place.",
      "linear-conflict":
        "« Conflits » ajoute 2 à Manhattan pour chaque tuile qui doit sortir de sa rangée afin d’en laisser passer une autre.",
      "pattern-database":
        "« Motifs » additionne les coups qu’il faut au moins à des groupes de tuiles, d’après des tables.",
      own: "« Votre h » est celui du labo.",
    },
    budget: "Nœuds par recherche",
    titles: { algorithms: "Algorithmes", others: "Autres algorithmes", heuristics: "Heuristiques" },
    columns: ["Recherche", "Coups", "Nœuds", "Pic gardé", "ms", "b*"],
    limits: { nodes: "budget", memory: "mémoire", time: "temps", depth: "limite", user: "…" },
    key: (board, goal, nodes) =>
      `Sur ${board} (but : ${goal}), avec au plus ${nodes} nœuds par recherche. « Pic gardé » : le plus grand nombre de nœuds en mémoire à la fois. Barre creuse ou ≤ : optimalité non prouvée ; barre en pointillés : inachevée. Les temps excluent les tables de motifs. b* est le facteur de branchement effectif.`,
  },
  exercise: {
    title: "Exercices",
    kind: "Exercice",
    kinds: {
      estimate: "Calculer h",
      "a-star": "Prochain nœud d’A*",
      "ida-star": "Prochain seuil d’IDA*",
      solve: "Solution la plus courte",
    },
    another: "Un autre",
    answer: "Votre réponse",
    check: "Vérifier",
    number: "Saisissez un nombre.",
    right: "Exact.",
    wrong: (answer) => `Non : la réponse est ${answer}.`,
    estimate: "Que vaut h sur ce plateau ?",
    open: (expanded, h) =>
      `A* est parti de ce plateau, avec f = g + ${h}, et a développé ${expanded} nœuds. Voici sa liste des ouverts, du plus ancien au plus récent. À f égal, il prend le plus petit h, puis le plus ancien. Quel nœud développe-t-il ensuite ?`,
    node: (index) => `Nœud ${index}`,
    theNode: (index) => `le nœud ${index}`,
    chosen: (f) => `Le vôtre a f = ${f}.`,
    leastF: (nodes, f) => `${have(nodes)} le plus petit f, ${f}.`,
    leastH: (nodes, h) => `Parmi eux, ${have(nodes).toLowerCase()} le plus petit h, ${h}.`,
    oldest: (node) => `Parmi eux, le nœud ${node} est le plus ancien.`,
    bound: (h) => `IDA* part de ce plateau, avec f = g + ${h}. Quel est le seuil de sa deuxième itération ?`,
    cutOff: (bound, values) =>
      `Le premier seuil est le f du départ, ${bound}. Cette itération coupe des nœuds de f = ${values}. Le seuil suivant est le plus petit de ces f.`,
    solve: (moves) => `Atteignez le but en exactement ${moves} coups.`,
    onTrack: (left) => `Sur un plus court chemin : encore ${left}.`,
    astray: (wrong, g, left, moves) =>
      `Le coup ${wrong} éloigne du but. D’ici, le meilleur total est ${g} + ${left} = ${g + left} coups, et non ${moves}.`,
  },
};

import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

export const lab: Texts["lab"] = {
  code: "Votre code, en JavaScript. Ctrl+Entrée l’exécute.",
  run: "Exécuter",
  starter: "Partir de",
  given: "Le code fourni",
  version: (number) => `Votre code ${number}`,
  carried: "Votre code d’une autre figure",
  stale: "Le code a changé. Ce qui suit concerne le dernier code exécuté.",
  line: (line) => `Ligne ${line} :`,
  stopped: "Arrêté. Il n’y a pas de verdict.",
  codeTitle: "Code",
  verdict: "Verdict",
  notRun: "Exécutez votre code, et son verdict s’affichera ici.",
  taquin: {
    title: "TP : écrivez votre h",
    task: "Écrivez h(tiles, goal, columns) en JavaScript. tiles et goal donnent les cases ligne par ligne, avec 0 pour la case vide. Exécuter la juge sur tous les plateaux du 3×3, puis le plateau et les recherches s’en servent.",
    starters: {
      unfinished: ["Manhattan, à compléter", "Ajoutez les lignes entre cell et home."],
      blank: ["Manhattan, avec une erreur", "Une chose ici ne devrait pas être comptée."],
      gaschnig: ["L’heuristique de Gaschnig", "Les coups si toute tuile pouvait sauter dans le vide."],
    },
    judging: (size) => `Examen de h sur le ${size}…`,
    admissible: (size) => `Admissible sur le ${size}.`,
    inadmissible: (size) => `Non admissible sur le ${size}.`,
    unrefuted: (size) => `Ni prouvée ni réfutée sur le ${size}.`,
    from: (file) => `D’après ${file}.`,
    overestimates: (count, over, boards, complete) =>
      `Elle ${count ? `surestime sur ${over}` : "ne surestime sur aucun"} des ${boards} plateaux${complete ? "" : " essayés"}.`,
    sampled:
      "Cette taille a trop de plateaux pour les essayer tous : aucune solution trouvée avec ce h n’est dite optimale.",
    partialFile: "Une preuve demande les 181 440.",
    consistent: "Cohérente : aucun coup ne change h de plus de 1.",
    gentle: "Aucun coup ne change h de plus de 1.",
    inconsistent: "Non cohérente : un coup peut changer h de plus de 1.",
    noInconsistency: "Aucun des coups essayés ne change h de plus de 1.",
    zero: "Elle vaut 0 au but.",
    notZero: "Elle ne vaut pas 0 au but.",
    rivals: {
      misplaced: "les tuiles mal placées",
      manhattan: "la distance de Manhattan",
      "linear-conflict": "les conflits linéaires",
      "pattern-database": "la base de motifs",
    },
    equals: (rivals) => `Elle égale ${rivals}.`,
    dominates: (rivals) => `Elle domine ${rivals}.`,
    dominated: (rivals) => `Elle est dominée par ${rivals}.`,
    hollow: "Être plus haute n’est un mérite que pour une heuristique admissible.",
    incomparable: "Elle ne domine aucune heuristique fournie, et aucune ne la domine.",
    witness: (h, distance) =>
      `Sur ce plateau h = ${h}, mais ${distance ? `le but n’est qu’à ${moves(distance)}` : "c’est le but"}.`,
    watch: "La plus courte solution du plateau où h est trop grande.",
    load: "Charger ce plateau",
    falls: (drop) =>
      `Ce coup coûte 1, et h baisse de ${drop}. Avec un tel h, A* peut devoir rouvrir un nœud.`,
    score: {
      title: "Score",
      mean: "h moyen",
      nodes: (boards) => `Nœuds d’A*, ${boards} plateaux fixés`,
      ratio: "Rapport à Manhattan",
      tooMany: "trop",
    },
    files: {
      title: "En Python ou en Java",
      save: "Enregistrer les plateaux",
      judge: "Juger un fichier",
      example: "Un exemple en Python",
      help: "boards.csv donne chaque plateau du 3×3 et sa distance, le but en premier. Écrivez un fichier de lignes board,h et faites-le juger.",
    },
  },
  phutball: {
    helpers:
      "Ces fonctions prennent une position : phutball.ball, men, jumps, path, side, bound, pass et winner. phutball.play prend aussi un coup.",
    starters: {
      unfinished: ["Un début, à compléter", "Quels coups peuvent menacer à l’ordre 1 ? Et à l’ordre 2 ?"],
      path: ["Le chemin seulement", "Les seuls pions qui ouvrent un saut. Est-ce assez ?"],
    },
  },
  widening: {
    title: "TP : élargissez les limites",
    task: "Écrivez widen(search) en JavaScript, et terminez dès que vous avez un gain. search(limits) cherche dans un seul vecteur de limites, comme [1, 2, 1], et donne verdict, move et nodes. Un second argument l’arrête après tant de nœuds.",
    starters: {
      unfinished: [
        "Un début, à compléter",
        "Certains gains demandent des menaces d’ordre 2. Quelles limites essayer ensuite ?",
      ],
      orders: [
        "Ordre par ordre",
        "Autant de coups qu’on veut à chaque ordre. De plus petits pas coûtent-ils moins ?",
      ],
    },
    found: (wins, all) => `Votre élargissement trouve ${wins === all ? "les" : `${wins} des`} ${all} gains.`,
    cost: (wins, own, orders, gradual) =>
      `Là où les trois méthodes gagnent (${wins}), la vôtre prend ${own} nœuds, ordre par ordre ${orders}, et l’élargissement graduel ${gradual}.`,
    columns: ["Position, et vos dernières limites", "La vôtre", "Par ordres", "Graduel"],
    key: (nodes) =>
      `Chaque nombre compte les nœuds dépensés pour un gain, ${nodes} au plus. Chacune de vos recherches part d’une table vide, alors que les nôtres gardent la leur.`,
  },
  go: {
    helpers:
      "Ces fonctions prennent une position : go.liberties et go.chain, qui portent sur la cible, et go.pass. go.neighbours prend aussi un point, et go.play un coup.",
    starters: {
      unfinished: ["Un début, à compléter", "Quels coups peuvent menacer à l’ordre 1 ? Et à l’ordre 2 ?"],
      near: ["Les libertés et leurs voisins", "Dès l’ordre 2, aussi les points voisins des libertés."],
      liberties: ["Les libertés seulement", "Chaque coup ôte une liberté à la cible. Est-ce assez ?"],
    },
  },
  threats: {
    title: "TP : sélectionnez les coups",
    task: "Écrivez moves(position, order, legal) en JavaScript, et renvoyez les coups que l’attaquant doit essayer à cet ordre. Exécuter la compare à la recherche complète.",
    running: "Recherche dans chaque position…",
    found: (wins, all) => `Vos coups trouvent ${wins === all ? "les" : `${wins} des`} ${all} gains.`,
    cost: (own, full, saved, saves) =>
      `Ils y prennent ${own} nœuds, et la recherche complète ${full}${saves ? ` : ${saved} de moins` : ""}.`,
    noProof: "Cela ne prouve pas qu’ils trouvent tous les gains ailleurs.",
    yoursOnly: "Là où un gain est manqué, la recherche dit « pas de gain » : parmi vos seuls coups.",
    missed: "manqué",
    columns: ["Position", "Vos coups", "Nœuds", "Tous les coups", "Écart"],
    missedWin: "Gain manqué",
    missedAt: (number) => `Le gain manqué dans la position ${number}`,
    fullWins: (move, order) =>
      `La recherche complète gagne par ${move}, à l’ordre ${order}. Votre fonction omet un coup de ce gain : ici, dans une menace, ou après une défense.`,
    use: "Utiliser mes coups dans la recherche",
  },
};

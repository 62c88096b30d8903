import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

const here = (fromHere: boolean) => (fromHere ? " d’ici" : "");
const rows = (tiles: number[][]) =>
  tiles.map((row, i) => `Ligne ${i + 1} : ${row.map((tile) => tile || "vide").join(", ")}.`).join(" ");

export const taquin: Texts["taquin"] = {
  shuffle: "Mélanger",
  solve: "Résoudre",
  hint: "Indice",
  quick: "Solution rapide",

  board: (columns, rows) =>
    `Taquin, ${columns} colonnes sur ${rows} lignes. Les flèches font glisser une tuile dans la case vide.`,
  rows,
  moved: (tiles, g, h) => `Déplacé : ${tiles.join(", ")}. g ${g}, h ${h}.`,
  g: "coups joués",
  h: "minorant des coups restants",
  f: "minorant du total",

  invitation: "Cliquez sur une tuile alignée avec la case vide, ou utilisez les flèches.",
  atGoal: "C’est le but. Mélangez pour commencer.",
  searching: "Recherche d’une solution optimale…",
  searchingQuickly: "Recherche d’une solution rapide…",
  stopped: "Arrêt avant d’avoir trouvé une solution.",
  optimal: (length, fromHere) => `Solution optimale${here(fromHere)} : ${moves(length)}.`,
  optimalNote: "Il n’en existe pas de plus courte.",
  found: (length, fromHere) => `Une solution${here(fromHere)} en ${moves(length)}, sans preuve d’optimalité.`,
  countsFrom: (from, total) => `Elle compte à partir du coup ${from}, soit ${total} en tout.`,
  goalIs: (goal) => `But : ${goal}.`,
  nearer: (goal, length) => `Le plateau de départ n’est qu’à ${moves(length)} d’un autre but : ${goal}.`,
  useGoal: "Prendre ce but",
  atLeast: (bound) => `Toute solution demande au moins ${moves(bound)}.`,
  hinted: (tile) => `Déplacez la tuile ${tile}.`,
  away: (length) => `Le but est à ${moves(length)} exactement.`,
  finished: (g) => `Résolu en ${moves(g)}.`,
  reviewing: "Comparaison avec l’optimum…",
  perfect: "C’est optimal.",
  excess: (extra, best) => `C’est ${extra} de plus que l’optimum, ${best}.`,
  quickNote: "Immédiate, mais sans preuve d’optimalité.",
  bound: "Minorant prouvé",
  tables: "Tables de motifs",
  building: (partition, percent) => `calcul de ${partition}, ${percent}`,

  settings: {
    title: "Options",
    size: "Taille",
    columns: "Colonnes",
    rows: "Lignes",
    goal: "But",
    customGoal: "Personnalisé",
    heuristic: "Heuristique h",
    depth: "Mélange",
    uniform: "Tout plateau soluble",
    walk: (count) => `${moves(count)} au hasard`,
    distances: "Afficher la distance de Manhattan de chaque tuile",
    goalPicture: (tiles) => `Le but. ${rows(tiles)}`,
  },
  goals: { "blank-last": "Vide à la fin", "blank-first": "Vide au début", snail: "Escargot" },
  heuristics: {
    misplaced: "Tuiles mal placées",
    manhattan: "Distance de Manhattan",
    "linear-conflict": "Conflits linéaires",
    "pattern-database": "Base de motifs",
  },
  editor: {
    title: "Modifier le plateau",
    text: "Saisissez ou collez un plateau, avec 0 pour la case vide",
    arrange: "Ou cliquez sur deux tuiles pour les échanger.",
    keys: "Plateau à arranger. Les flèches déplacent le curseur. Entrée choisit une tuile, puis une autre pour les échanger.",
    cell: (tile, row, column) => `${tile || "Vide"}, ligne ${row}, colonne ${column}.`,
    picked: (tile) => `Choix : ${tile || "vide"}.`,
    dropped: "Aucune tuile choisie.",
    swapped: (first, second) => `Échange de ${first || "vide"} et ${second || "vide"}.`,
    load: "Charger le plateau",
    asGoal: "Prendre pour but",
    loadWithGoal: (goal) => `Le charger avec le but « ${goal} »`,
    startAtGoal: "Commencer une partie à ce but",
  },
};

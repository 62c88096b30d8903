import type { GridError } from "#core";
import type { Texts } from "../index.ts";
import type { RouteDetail } from "./graph.ts";

export const grid: Texts["grid"] = {
  map: "Carte",
  // The sentences that take this noun need a masculine one, which "case" is not.
  noun: "point",
  summary: (columns, rows, start, goal) =>
    `Une carte de ${columns} colonnes et ${rows} lignes. Le départ est en ${start}, et le but en ${goal}.`,
  keys: "Les flèches parcourent la carte. Entrée peint une case, ou saisit S ou G. Maj avec une flèche fait glisser.",
  ground: (cost) => `Terrain de coût ${cost}`,
  carrying: "Les flèches le déplacent, et Entrée le pose.",
  brush: "Pinceau",
  brushes: { wall: "Mur", costly: "Marais", erase: "Gomme", start: "Départ", goal: "But" },
  clear: "Vider",
  shuffle: "Au hasard",
  size: "Nouvelle carte vide",
  heuristic: "Heuristique",
  heuristics: {
    manhattan: "Manhattan",
    octile: "Octile",
    euclidean: "Euclidienne",
    chebyshev: "Tchebychev",
    none: "h = 0",
  },
  neighbours: "Coups",
  moves: { 4: "4 voisins", 8: "8 voisins" },
  cutCorners: "Une diagonale peut couper un coin",
  legend: {
    wall: "mur",
    costly: "marais",
    closed: "développé",
    open: "frontière",
    line: "chemin",
    cheapest: "un chemin optimal",
  },
  work: (search, count, nodes) =>
    `${search} : ${nodes} ${count < 2 ? "nœud développé" : "nœuds développés"}.`,
  inadmissible:
    "Manhattan n’est pas admissible avec 8 voisins : elle compte 2 pour une diagonale qui coûte √2.",
  weighted: "Avec un poids supérieur à 1, le h pondéré peut surestimer.",
  costs: ({ neighbours, cutCorners }) =>
    `Un coup coûte le nombre inscrit dans la case d’arrivée, ou 1 en terrain libre.${
      neighbours === 4
        ? ""
        : ` Une diagonale coûte √2 fois ce nombre, et ${cutCorners ? "peut" : "ne peut pas"} couper le coin d’un mur.`
    }`,
  coordinates: "Une case s’écrit (colonne,ligne), et (0,0) est en haut à gauche.",
  ends: (start, goal) => `S est en (${start}), et G en (${goal}).`,
  order: {
    4: "Les coups sont essayés dans l’ordre haut, gauche, droite, bas.",
    8: "Les coups sont essayés dans l’ordre haut, gauche, droite, bas, puis les diagonales dans l’ordre de lecture.",
  },
  notes: "S’il y a la place, chaque case atteinte affiche son f.",
  guide: {
    title: "Mode d’emploi",
    paragraphs: [
      "Glissez sur la carte pour la peindre, ou déplacez le départ S ou le but G. La recherche est refaite à mesure.",
      "Développer une case, c’est essayer ses coups. La frontière réunit les cases atteintes, mais pas développées.",
    ],
  },
  examples: {
    trap: "Un piège pour la recherche gloutonne",
    swamp: "La recherche en largeur traverse un marais",
    manhattan: "Manhattan trouve un chemin plus cher",
    maze: "Un labyrinthe",
    walled: "Aucun chemin",
  },
  editor: {
    title: "Saisir ou ouvrir une carte",
    text: "Une carte : # pour un mur, un point pour un terrain libre, 2 à 9 pour un marais, S pour le départ et G pour le but",
    hint: "L’éditeur lit aussi des 0 et des 1, un fichier .map de Moving AI, puis son fichier .scen. La limite est de 500 000 cases.",
    load: "Charger",
  },
  scenarios: {
    name: "Scénario",
    published: (map, optimum, cost) => `Coût publié pour ${map} : ${optimum}. Trouvé ici : ${cost}.`,
  },
  compare: "Comparer deux recherches",
  side: (number) => `Recherche ${number}`,
  exercise: {
    title: "Tracer un chemin",
    task: "Tracez un chemin de coût minimal de S à G.",
    how: "Glissez, ou cliquez à chaque virage. Cliquez sur une case de votre chemin pour y revenir.",
    keys: "Les flèches tracent le chemin, et 7, 9, 1 et 3 tracent en diagonale, comme sur un pavé numérique.",
    soFar: (cost) => `Votre chemin coûte ${cost}.`,
    illegal: "Ce chemin ne part pas de S, ou contient un coup interdit.",
    reveal: "Voir un chemin optimal",
    another: "Autre carte",
  },
  lab: {
    title: "Heuristiques et coups",
    admissible: "Admissible",
    cost: "Coût",
    yes: "oui",
    no: "non",
    formulas: {
      manhattan: "dx + dy",
      octile: "max(dx, dy) + (√2 − 1) × min(dx, dy)",
      euclidean: "√(dx² + dy²)",
      chebyshev: "max(dx, dy)",
      none: "0",
    },
    terms: "Le but est à dx colonnes et dy lignes.",
    note: "Chaque ligne est A* sur cette carte. Un h admissible ne surestime sur aucune carte avec ces coups. ▲ signale un chemin plus cher que l’optimum.",
  },
};

/** The page adds a reason of its own. */
export type MapError = Exclude<GridError, RouteDetail> | { reason: "not-one-cell"; text: string };

const AXES = "x est la colonne, et (0, 0) est en haut à gauche.";

export const gridErrors: { [E in MapError as E["reason"]]: (facts: E) => string } = {
  "map-too-large": (e) =>
    `La carte est trop grande : la limite est de ${e.cells} cases, et de ${e.side} par côté.`,
  "not-a-map-size": () => "La taille s’écrit colonnes x lignes, comme 32x20, et vaut au moins 2x1.",
  "empty-map": () => "La carte n’a aucune case. Écrivez-la ligne par ligne, comme S..#/.#../...G.",
  "ragged-map": (e) =>
    `La carte est irrégulière : la ligne ${e.line} a une longueur de ${e.found}, au lieu de ${e.expected}.`,
  "wrong-height": (e) => `La carte a une hauteur de ${e.found}, mais son en-tête annonce ${e.expected}.`,
  "map-symbol": (e) =>
    `La ligne ${e.line} contient « ${e.text} ». Écrivez . pour un terrain libre, # pour un mur, 2 à 9 pour un terrain coûteux, S pour le départ et G pour le but.`,
  "second-end": (e) =>
    `La ligne ${e.line} contient un second « ${e.text} ». Une carte a un seul départ et un seul but.`,
  "no-start-cell": () => "La carte n’a pas de départ. Marquez une case d’un S.",
  "no-goal-cell": () => "La carte n’a pas de but. Marquez une case d’un G.",
  "off-map": (e) => `(${e.x}, ${e.y}) est hors de la carte ${e.width}x${e.height}. ${AXES}`,
  "on-wall": (e) => `(${e.x}, ${e.y}) est un mur : un chemin ne peut ni en partir ni y finir. ${AXES}`,
  "not-cells": (e) =>
    `« ${e.text} » n’est pas une liste de cases. Écrivez la colonne et la ligne de chacune, comme (0, 0) (1, 0).`,
  "not-one-cell": (e) => `« ${e.text} » n’est pas une case. Écrivez sa colonne et sa ligne, comme 3,0.`,
  "not-a-scenario": (e) =>
    `La ligne ${e.line} n’est pas un scénario, qui donne un groupe, une carte, sa taille, un départ, un but et un coût.`,
};

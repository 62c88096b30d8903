// The words of the homework forms. Errors that a figure can also show are in www/texts.
import type { Problem } from "../engine/errors.ts";
import { textsFor } from "../texts/index.ts";

type Sentences = Record<string, (facts: Problem["detail"]) => string>;

const en = {
  choose: "Choose a file",
  drop: "or drop it here",
  unreadable: (name: string, megabytes: number) =>
    `${name} cannot be read. Save it as CSV, of at most ${megabytes} MB.`,
  working: "Working…",
  column: {
    id: "Ids",
    answer: "Answers",
    none: "Choose a column",
    unnamed: (number: number) => `Column ${number}`,
  },
  roster: "Class list",
  task: "Task",
  tasks: {
    board: "Solve a board",
    boardTrace: "Trace A* on a board",
    graph: "Find a cheapest path on a graph",
    graphTrace: "Trace A* on a graph",
    phutball: "Find the winning move at Phutball",
  },
  size: "Size",
  distance: "Moves to the goal",
  expansions: "Expansions",
  anyTies: "Accept any order among ties",
  seed: "Seed",
  site: "Links open on",
  localLinks:
    "These links open on this computer only. Publish Minorant, and give the address of its embed.html.",
  assigned: (count: number) =>
    count === 1 ? "The student has a problem." : `Each of the ${count} students has a different problem.`,
  problem: "Problem",
  open: "Open",
  saveKey: "Save the list",
  key: "The list that you saved",
  justSet: "The one above",
  answers: "The answers",
  points: "Points",
  attempt: "Attempt that counts",
  attempts: { last: "Last", first: "First", best: "Best" },
  heads: { row: "Row", student: "Student", answer: "Answer", verdict: "Verdict" },
  verdicts: {
    optimal: "Optimal",
    longer: "Longer",
    unproved: "Not proved",
    unfinished: "Unfinished",
    illegal: "Illegal",
    "no-answer": "No answer",
    same: "Right",
    differs: "Differs",
    win: "Wins",
    "no-win": "No win",
  } as Record<string, string>,
  unread: "Not read",
  replaced: "does not count",
  replay: "Replay",
  marked: (marked: number, all: number) => `Rows marked: ${marked} of ${all}.`,
  absent: "Absent:",
  repeated: "Answered more than once:",
  counted: (id: string, row: number) => `${id} (row ${row} counts)`,
  strangers: "Not on the list:",
  onRow: (id: string, row: number) => `${id} (row ${row})`,
  saveMarks: "Save all the marks",
  saveGradebook: "Save the gradebook",
  problems: {
    "which-column": ({ wanted }) =>
      `Choose the column that holds the ${wanted === "id" ? "students’ ids" : "answers"}.`,
  } as Sentences,
};

const fr: typeof en = {
  choose: "Choisir un fichier",
  drop: "ou déposez-le ici",
  unreadable: (name, megabytes) =>
    `${name} est illisible. Enregistrez-le en CSV, de ${megabytes} Mo au plus.`,
  working: "Calcul en cours…",
  column: {
    id: "Identifiants",
    answer: "Réponses",
    none: "Choisissez une colonne",
    unnamed: (number) => `Colonne ${number}`,
  },
  roster: "Liste de la classe",
  task: "Travail",
  tasks: {
    board: "Résoudre un plateau",
    boardTrace: "Dérouler A* sur un plateau",
    graph: "Trouver un plus court chemin dans un graphe",
    graphTrace: "Dérouler A* sur un graphe",
    phutball: "Trouver le coup gagnant au Phutball",
  },
  size: "Taille",
  distance: "Coups jusqu’au but",
  expansions: "Développements",
  anyTies: "Accepter tout ordre à égalité",
  seed: "Graine",
  site: "Les liens ouvrent",
  localLinks:
    "Ces liens ne s’ouvrent que sur cet ordinateur. Publiez Minorant, et donnez l’adresse de son embed.html.",
  assigned: (count) =>
    count === 1 ? "L’étudiant a son problème." : `Chacun des ${count} étudiants a un problème différent.`,
  problem: "Problème",
  open: "Ouvrir",
  saveKey: "Enregistrer la liste",
  key: "La liste enregistrée",
  justSet: "Celle ci-dessus",
  answers: "Les réponses",
  points: "Points",
  attempt: "Tentative retenue",
  attempts: { last: "La dernière", first: "La première", best: "La meilleure" },
  heads: { row: "Ligne", student: "Étudiant", answer: "Réponse", verdict: "Verdict" },
  verdicts: {
    optimal: "Optimale",
    longer: "Plus longue",
    unproved: "Non prouvée",
    unfinished: "Inachevée",
    illegal: "Illégale",
    "no-answer": "Sans réponse",
    same: "Juste",
    differs: "Différente",
    win: "Gagne",
    "no-win": "Pas de gain",
  },
  unread: "Non lue",
  replaced: "non retenue",
  replay: "Rejouer",
  marked: (marked, all) => `Lignes corrigées : ${marked} sur ${all}.`,
  absent: "Absents :",
  repeated: "Plusieurs réponses :",
  counted: (id, row) => `${id} (la ligne ${row} compte)`,
  strangers: "Hors de la liste :",
  onRow: (id, row) => `${id} (ligne ${row})`,
  saveMarks: "Enregistrer toute la correction",
  saveGradebook: "Enregistrer les notes",
  problems: {
    "which-column": ({ wanted }) =>
      `Choisissez la colonne des ${wanted === "id" ? "identifiants" : "réponses"}.`,
    "extra-cells": () =>
      "La ligne a plus de cellules que le tableau n’a de colonnes. Manque-t-il un guillemet ?",
    "two-columns": ({ head }) => `Le tableau a deux colonnes « ${head} ». Supprimez-en une.`,
    "id-twice": ({ id, first, second }) =>
      `L’identifiant « ${id} » figure deux fois, aux lignes ${first} et ${second}.`,
    "two-students": ({ first, second }) =>
      `La ligne peut venir de deux étudiants, « ${first} » et « ${second} ».`,
    namesake: ({ first }) =>
      `La ligne porte le nom de « ${first} », mais un autre numéro ou une autre adresse.`,
    "several-questions": () =>
      "Le tableau a des lignes pour plusieurs questions. Ne gardez que celles de la question à corriger.",
    "not-in-key": ({ id }) => `La liste n’a pas l’identifiant « ${id} ».`,
    "not-a-key": () => "La liste doit avoir une colonne id, et une colonne board, graph, map ou position.",
    "no-key": () =>
      "Les réponses n’ont pas de colonne board : il faut la liste qui donne son problème à chacun.",
    "not-a-scale": ({ verdicts }) =>
      `Donnez un nombre, ou écrivez optimal=10, longer=4. Les verdicts sont ${verdicts}.`,
    "no-students": () => "La liste n’a aucun étudiant.",
    "bad-student": ({ row }) => `La ligne ${row} de la liste n’a pas d’identifiant, ou a trop de cellules.`,
    "not-a-range": () => "Écrivez les développements comme un intervalle, tel que 10-20.",
    "too-few-problems": ({ found, wanted, least, most }) =>
      `Problèmes qui conviennent : ${found}, sur les ${wanted} demandés. Ceux qui ont été essayés demandent de ${least} à ${most} développements.`,
  },
};

export const language = document.documentElement.lang;
export const t = language.startsWith("fr") ? fr : en;

export const sentenceOf = (problem: Problem) =>
  t.problems[problem.detail.reason]?.(problem.detail) ?? textsFor(language).common.problem(problem);

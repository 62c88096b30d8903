import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

export const stepper: Texts["stepper"] = {
  title: "La recherche avec menaces, pas à pas",
  over: "Sauter la vérification",
  code: [
    "à profondeur croissante : gagne(départ, limites)",
    "gagne(position, limites) :",
    "  si un raccourci tranche : répondre",
    "  pour chaque ordre permis, et chaque coup :",
    "    si le coup gagne aussitôt : oui",
    "    menace ← gagne(après une passe, ordres inférieurs)",
    "    si ce n’est pas une menace : coup suivant",
    "    pour chaque défense :",
    "      si non gagne(après elle, le reste) : coup suivant",
    "    oui",
    "  non",
  ],
  nextOrder: "Ordre suivant",
  algorithm: "Recherche avec menaces",
  move: "Coup",
  end: "Le pas à pas s’arrête ici.",
  line: "Variante en cours",
  legend: { open: "indécis", closed: "pas de gain trouvé", proved: "gain ✓" },
  role: "Rôle",
  start: "Départ",
  defence: "défense",
  recorded: (steps) => `Seules les ${steps} premières étapes sont enregistrées.`,
  rest: "« Aller à la fin » compte les autres.",
  counts: {
    attacks: "Coups essayés",
    defences: "Défenses essayées",
    cuts: "Coupes par le minorant",
    hits: "Réponses de la table",
  },
  events: {
    widened: (f) => `Ordre ${f.order} : ${f.attacker} peut-il gagner dans les limites ${f.limits} ?`,
    deepened: (f) =>
      `On repart du début, avec des variantes où ${f.attacker} joue au plus ${moves(f.depth)}.`,
    narrowed: (f) =>
      `On repart du début, avec les seuls coups prometteurs et des variantes de ${moves(f.depth)} au plus.`,
    cut: (f) => `Coupe : h ≥ ${f.h}, donc aucun gain ne tient dans ${f.limits}.`,
    bounded: (f) => `h = ${f.h}, donc les ordres inférieurs à ${f.h} sont ignorés.`,
    "too-deep": (f) => `Aucun gain en ${moves(f.depth)}, tout ce qui reste à cette itération.`,
    repeated: () => "Cette position est déjà dans la variante : elle ne prouve rien.",
    remembered: (f) => `La table connaît cette position : ${f.wins ? "gain" : "pas de gain"}.`,
    tried: (f) =>
      `${f.attacker} essaie ${f.move}${f.order ? ` comme menace d’ordre ${f.order}` : ", qui ne gagne pas aussitôt"}.`,
    finished: (f) => `${f.attacker} essaie ${f.move}, et ${f.wins ? "gagne" : "perd"} aussitôt.`,
    passed: (f) =>
      `Supposons que ${f.defender} passe. ${f.attacker} gagne-t-il à un ordre inférieur, dans les limites ${f.limits} ?`,
    checked: (f) =>
      f.isThreat
        ? `${f.move} est une menace. Il faut répondre à chaque défense.`
        : `Aucun gain ne suit la passe : on abandonne ${f.move}.`,
    defended: (f) => `${f.defender} se défend par ${f.move}. La menace décomptée, il reste ${f.limits}.`,
    answered: (f) =>
      f.wins
        ? `La défense ${f.move} échoue.`
        : `Aucune réponse à ${f.move} n’est trouvée : on abandonne la menace.`,
    proved: (f) => `Aucune défense ne tient : ${f.move} gagne à l’ordre ${f.order}.`,
    exhausted: (f) => `${f.attacker} n’a plus rien à essayer ici.`,
  },
};

export const exercise: Texts["exercise"] = {
  title: "Exercice : trouver le gain",
  hint: "Indice",
  another: "Autre position",
  task: (attacker, limits) => `Jouez un coup qui fait gagner ${attacker} dans les limites (${limits}).`,
  byThreats: (order) =>
    `Cela permet autant de menaces d’ordre ${order}${order > 1 ? " au plus" : ""} qu’il en faut.`,
  hinted: (move) => `${move} gagne.`,
  none: "Il n’y a pas de gain à trouver dans ces limites.",
  unknown: "La recherche n’a pas conclu dans son budget.",
  whatNext: "Augmentez son budget, ou essayez un autre coup ou une autre position.",
  longer: "Chercher plus longtemps",
  right: (move, order) => `Exact : ${move} est une menace gagnante d’ordre ${order}.`,
  defends: (defender, defence) => `${defender} défend par ${defence}.`,
  helpless: (defender) => `Aucun coup n’aide ${defender} plus que de passer : finissez la partie.`,
  solved: "Résolu.",
  qualified: "La seule capture trouvée ici a un défaut.",
  ownGoal: (move, defender) => `${move} donne la partie à ${defender}.`,
  noThreat: (move, attacker, defender) =>
    `${move} n’est pas une menace dans ces limites : même si ${defender} passe, ${attacker} n’a aucun gain d’ordre inférieur.`,
  refuted: (move, defence, ended, attacker, defender) =>
    `${move} est une menace, mais ${defender} répond ${defence} et ${ended ? "gagne" : `${attacker} n’a plus de gain dans ces limites`}.`,
};

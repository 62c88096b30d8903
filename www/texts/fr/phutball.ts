import type { Texts } from "../index.ts";
import { counted } from "./grammar.ts";

const list = (points: readonly string[]) => points.join(", ");

export const phutball: Texts["phutball"] = {
  sides: { up: "Haut", down: "Bas" },
  goals: { up: "Haut gagne ici", down: "Bas gagne ici" },
  thinking: (side) => `${side} réfléchit…`,
  won: (side) => `${side} a gagné.`,
  bound: (men) => (men === 0 ? "" : `(encore au moins ${counted(men, "pion")})`),
  help: "Choisissez un point pour poser un pion, ou la balle pour sauter.",
  computerMove: "Coup de l’ordinateur",
  motives: {
    win: (order) => `Il a prouvé un gain d’ordre ${order}.`,
    parry: (order) => `Il pare un gain d’ordre ${order}.`,
    resist: () => "Il n’a trouvé aucune défense.",
    bound: () => "Il joue d’après le minorant.",
  },
  chain: {
    end: "Finir le saut",
    back: "Reprendre",
    reached: (ball, landings) =>
      `Balle en ${ball}. ${landings.length > 0 ? `Elle peut aller en ${list(landings)}.` : "Elle ne peut aller plus loin."}`,
    help: (landings, mayEnd) =>
      landings.length > 0
        ? `Choisissez l’arrivée (${list(landings)})${mayEnd ? ", ou la balle pour en rester là" : ""}.`
        : "La balle ne peut aller plus loin : choisissez-la pour finir le saut.",
    decisive: (side) => `Finir ici fait gagner ${side}.`,
  },

  summary: (ball, men) => `Balle en ${ball}. ${men.length > 0 ? `Pions en ${list(men)}.` : "Aucun pion."}`,
  contents: { ball: "balle", man: "pion" },
  marks: {
    path: "Chemin",
    route: "Trajet de h",
    landings: "Point d’arrivée",
  },
  partialPath: "Les sauts sont trop nombreux : il peut manquer des points au chemin.",

  game: "Adversaire, taille et règles",
  opponent: "Adversaire",
  opponents: { friend: "Un ami", computer: "L’ordinateur" },
  side: "Mon camp",
  youPlay: (side) => `Vous jouez ${side}.`,
  words: {
    question: (attacker) => `${attacker} peut-il forcer le gain ?`,
    defence: (move) => (move.includes("-") ? `Le saut ${move}` : `Un pion en ${move}`),
    elsewhere: "Un pion ailleurs",
  },
  rulesPicture: "La balle saute deux pions en diagonale, puis un de côté. Les pions sont retirés.",
  rules: [
    "Posez un pion sur un point libre, ou faites sauter la balle. Les pions ne sont à personne : chaque camp peut les sauter.",
    "Un saut se fait dans l’une des huit directions, par-dessus une file continue de pions, qui sont retirés. On peut sauter de nouveau. La balle ne peut pas sortir par les côtés.",
    "Si un coup laisse la balle sur la ligne du haut ou au-delà, Haut gagne ; sur la ligne 1 ou au-delà, Bas gagne, quel que soit le joueur.",
  ],
  ending: (move, winner) => `${move} mène la balle au but où ${winner} gagne.`,
  editor: {
    text: "Saisissez une position, ou collez un diagramme fait de . X et @",
    columns: "Colonnes",
    rows: "Lignes",
    side: "Au trait",
    tools: { man: "Ajoute ou retire un pion", ball: "Déplace la balle" },
    clear: "Retirer tous les pions",
  },

  examples: {
    jump: ["Un saut gagnant", "L’ordre 0 est le coup gagnant lui-même : ici, trois sauts enchaînés."],
    goalLine: [
      "Toucher une ligne de but",
      "Le but se juge à la fin du coup : Haut peut longer la ligne 1 et gagner quand même.",
    ],
    corner: ["Pas de sortie par le coin", "La balle ne peut pas sortir des colonnes : aucun saut ne gagne."],
    threat: [
      "Une première menace",
      "C4 menace de sauter, sans parade. Le gain prend deux coups, mais il est d’ordre 1 : h ne compte pas le coup gagnant.",
    ],
    series: [
      "Une suite de menaces",
      "λ1 permet autant de menaces d’ordre 1 qu’on veut. Ici, une seule ne suffit pas : essayez les limites 1,1.",
    ],
    orderTwo: [
      "Menacer de menacer",
      "Aucun pion ne mène seul Haut au but. Un coup d’ordre 2 menace de gagner par des menaces d’ordre 1.",
    ],
    limits: [
      "Des limites trop étroites",
      "Le même plateau, avec une menace d’ordre 1 en moins. Ne pas gagner dans les limites n’est pas perdre : 1,2,1 gagne.",
    ],
    bound: [
      "Le minorant l’exclut",
      "Le meilleur trajet demande 5 pions : aucun ordre inférieur à 5 ne gagne, et λ2 échoue sans essayer un coup.",
    ],
    escape: [
      "Une défense par l’arrière",
      "Haut a des menaces, mais C5 prépare une fuite loin de leur trajet. La zone doit donc couvrir aussi les chemins du défenseur.",
    ],
    jumpThreat: [
      "Un saut pour menace",
      "Une menace d’ordre 1 n’est jamais un saut. À l’ordre 2, c’est possible : seul E4-E7 gagne.",
    ],
    offPath: [
      "Hors du chemin",
      "Les coups du chemin ne gagnent pas. Permettez toutes les poses dans les options : E8 gagne, hors du chemin.",
    ],
    standard: [
      "Le plateau standard",
      "À trois lignes du but, Haut gagne à l’ordre 2. Les zones évitent la plupart des 283 poses de Bas.",
    ],
    widening: [
      "L’élargissement itératif",
      "Sans limites, la recherche les élargit d’elle-même. L’ordre 2 gagne sur le 9x9 vide.",
    ],
    eleven: [
      "Le 11x11 vide",
      "Le premier joueur gagne ici aussi, à l’ordre 3. La preuve demande des millions de nœuds, et quelques secondes.",
    ],
  },
};

import type { Texts } from "../index.ts";
import { counted } from "./grammar.ts";

const list = (points: readonly string[]) => points.join(", ") || "aucune";

export const go: Texts["go"] = {
  sides: { black: "Noir", white: "Blanc" },
  help: "Choisissez un point pour jouer. La cible est marquée ◆.",
  words: {
    question: (attacker) => `${attacker} peut-il capturer la chaîne marquée ?`,
    defence: (move) => `Une pierre en ${move}`,
    elsewhere: "Tout autre coup",
  },
  rules: [
    "Noir et Blanc posent tour à tour une pierre, ou passent. Des pierres de même couleur qui se touchent le long des lignes forment une chaîne.",
    "Les points libres voisins d’une chaîne sont ses libertés. Une chaîne qui perd la dernière est capturée, et quitte le plateau.",
    "Aucun coup ne peut laisser sa propre chaîne sans liberté, ni reprendre aussitôt un ko. Ici, l’attaquant gagne en capturant la chaîne marquée ◆.",
  ],
  ending: (move, winner) => `${move} ôte la dernière liberté, et ${winner} capture la chaîne.`,
  captured: (attacker) => `${attacker} a capturé la cible.`,
  bound: (count) => `(${counted(count, "liberté")})`,
  pass: "Passer",
  target: "Cible",
  liberty: "Liberté",
  liberties: "Libertés",
  summary: ({ black, white, chain, liberties }) =>
    `Cible : ${list(chain)}. Libertés : ${list(liberties)}. Noir : ${list(black)}. Blanc : ${list(white)}.`,
  editor: {
    text: "Collez une partie ou une position en SGF",
    move: "Après le coup",
    noHandicap: (stones) =>
      `Le SGF indique HA[${stones}] sans donner les pierres de handicap : aucune n’est posée.`,
    mainLine: "Variante principale",
    clear: "Retirer toutes les pierres",
    tools: {
      black: "Pose ou ôte une noire",
      white: "Pose ou ôte une blanche",
      target: "Choisit la cible",
    },
  },
  examples: {
    ladder: [
      "Une échelle",
      "Chaque coup noir est un atari, une menace d’ordre 1, et Blanc bute sur le bord.",
    ],
    breaker: [
      "Un casseur d’échelle",
      "La même échelle rencontre une pierre blanche en G7 : l’ordre 1 ne capture plus.",
    ],
    net: ["Un filet", "D4 n’est pas un atari, mais menace d’une échelle. À l’ordre 2, il capture malgré G7."],
    snapback: [
      "Une prise en retour",
      "Noir sacrifie une pierre en B1. Si Blanc la prend, B1 en capture trois.",
    ],
  },
};

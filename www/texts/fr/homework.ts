import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

const AS = {
  blank: "les directions de la case vide",
  tile: "les directions des tuiles",
  number: "les numéros des tuiles",
  cell: "des cases comptées depuis 0",
};

const TIES = {
  "least-h": "le plus petit h l’emporte, puis le nœud le plus ancien",
  oldest: "le nœud le plus ancien l’emporte",
  newest: "le nœud le plus récent l’emporte",
};

export const homework: Texts["homework"] = {
  notation: "Notation",
  notations: {
    blank: "Directions du vide",
    tile: "Directions des tuiles",
    number: "Numéros des tuiles",
    cell: "Indices des cases",
  },
  check: {
    title: "Vérifier une réponse",
    label: "Votre solution de ce plateau : haut haut gauche, HHG, UUL, ou les numéros des tuiles",
    check: "Vérifier",
    verdict({ verdict, length, optimum, step, notation, solvesAs }) {
      const headlines = {
        optimal: `Juste, et optimale : ${moves(length)}.`,
        longer: `Elle atteint le but en ${moves(length)}, mais le minimum est ${optimum}.`,
        unproved: `Elle atteint le but en ${moves(length)}. On ne sait pas si c’est le minimum.`,
        unfinished: `Après ${moves(length)}, le plateau n’est pas le but.`,
        illegal: `Le coup ${step} est illégal : ${notation === "blank" || notation === "tile" ? "il n’y a là aucune tuile à déplacer" : "ce n’est pas une tuile voisine de la case vide"}.`,
      };
      const other = solvesAs ? ` Lue comme ${AS[solvesAs]}, elle atteindrait le but.` : "";
      return [headlines[verdict], `Lue comme ${AS[notation]}.${other}`];
    },
  },
  trace: {
    title: "Trace à la main",
    csv: "Enregistrer le tableau en CSV",
    markdown: "Enregistrer en Markdown",
    partial: "Il s’arrête avec le pas à pas.",
    label: "Les plateaux que vous avez développés, dans l’ordre, un par ligne",
    check: "Vérifier ma trace",
    same: "Votre trace est celle de la recherche, pas à pas.",
    differs: (step) => `La première différence est à l’étape ${step}.`,
    yours: "Le vôtre",
    expected: "Attendu",
    why({ reason, expected, given }, { algorithm, ties }) {
      const stacked =
        "Votre plateau est dans la pile, mais pas au sommet : le premier coup du nœud le plus profond passe avant.";
      const isStack = algorithm === "depth-first";
      const [yours, least] = [given?.f, expected?.f].map((f) => f?.toLocaleString("fr"));
      return {
        start: "Le premier plateau développé est celui du départ.",
        "higher-f": isStack
          ? stacked
          : `Votre plateau est dans les ouverts avec f = ${yours}, mais celui-ci a f = ${least}.`,
        tie: isStack ? stacked : `Tous deux ont f = ${yours}, et ${TIES[ties]}.`,
        closed: "Votre plateau a déjà été développé, et n’est pas dans les ouverts.",
        unseen: "Votre plateau n’a pas encore été généré.",
        "cut-off": `Votre plateau a f = ${yours}, au-delà du seuil : il est coupé.`,
        "not-next":
          "IDA* prend le premier fils non essayé qui respecte le seuil, remonte s’il n’y en a pas, puis repart du début.",
        short: "Votre trace s’arrête ici, mais la recherche continue.",
        long: "La recherche a trouvé le but : elle ne développe plus rien.",
      }[reason];
    },
  },
};

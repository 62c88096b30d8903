import type { TraceReason } from "#core";
import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

const AS = {
  blank: "les directions de la case vide",
  tile: "les directions des tuiles",
  number: "les numéros des tuiles",
  cell: "des cases comptées depuis 0",
  boards: "des plateaux successifs",
};

const ILLEGAL = {
  blank: "il n’y a là aucune tuile à déplacer",
  tile: "il n’y a là aucune tuile à déplacer",
  number: "ce n’est pas une tuile voisine de la case vide",
  cell: "ce n’est pas une tuile voisine de la case vide",
  boards: "aucun coup ne mène à ce plateau",
};

const REMARKS = {
  "french-d": " D est lu comme droite.",
  "named-tiles": " Chaque nombre est lu comme la tuile qui bouge.",
  numbered: " Les nombres sont lus comme les numéros des coups.",
};

const TIES = {
  "least-h": "le plus petit h l’emporte, puis le nœud le plus ancien",
  oldest: "le nœud le plus ancien l’emporte",
  newest: "le nœud le plus récent l’emporte",
  name: "le premier dans l’alphabet l’emporte",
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
    label: (board) =>
      `Votre solution depuis le départ, ${board}. Écrivez des directions, comme HHG ou UUL, ou les numéros des tuiles.`,
    check: "Vérifier",
    replay: "Votre réponse, jouée sur le plateau.",
    verdict({ verdict, length, optimum, step, notation, solvesAs, remark }) {
      const headlines = {
        optimal: `Juste, et optimale : ${moves(length)}.`,
        longer: `Elle atteint le but en ${moves(length)}, mais le minimum est ${optimum}.`,
        unproved: `Elle atteint le but en ${moves(length)}. On ne sait pas si c’est le minimum.`,
        unfinished: `Après ${moves(length)}, le plateau n’est pas le but.`,
        illegal: `Le coup ${step} est illégal : ${remark === "named-tiles" ? "cette tuile ne peut pas glisser ainsi" : ILLEGAL[notation]}.`,
        "no-answer": "Il n’y a pas de réponse.",
      };
      const other = solvesAs ? ` Lue comme ${AS[solvesAs]}, elle atteindrait le but.` : "";
      return [
        headlines[verdict],
        verdict === "no-answer" ? "" : `Lue comme ${AS[notation]}.${remark ? REMARKS[remark] : ""}${other}`,
      ];
    },
  },
  trace: {
    title: "Trace à la main",
    csv: "Enregistrer le tableau en CSV",
    markdown: "Enregistrer en Markdown",
    partial: "Il s’arrête avec le pas à pas.",
    task: (algorithm, heuristic) =>
      `Déroulez à la main depuis ce plateau : ${algorithm}. Heuristique : ${heuristic}.`,
    elsewhere: "L’onglet Observer permet d’en changer.",
    label: (noun) => `Chaque ${noun} que vous avez développé, dans l’ordre, un par ligne`,
    check: "Vérifier ma trace",
    anyTies: "Ordre libre à égalité",
    yours: "Le vôtre",
    expected: "Attendu",
    verdict: ({ difference, anyTies }, noun) =>
      difference
        ? [`La première différence est à l’étape ${difference.step}.`, why(difference.reason, noun)]
        : [
            anyTies
              ? "Votre trace est juste, avec votre propre ordre à égalité."
              : "Votre trace est celle de la recherche, pas à pas.",
            "",
          ],
  },
};

/** `noun` is masculine. */
function why(reason: TraceReason, noun: string): string {
  const number = (f: number) => f.toLocaleString("fr");
  switch (reason.kind) {
    case "not-the-start":
      return `Le premier ${noun} développé est celui du départ.`;
    case "higher-f":
      return `Votre ${noun} est dans les ouverts avec f = ${number(reason.given)}, mais celui-ci a f = ${number(reason.expected)}.`;
    case "tie":
      return `Tous deux ont f = ${number(reason.f)}, et ${TIES[reason.ties]}.`;
    case "wrong-number":
      return `Le ${noun} est le bon, mais son ${reason.quantity} vaut ${number(reason.expected)}, et non ${number(reason.given)}.`;
    case "not-on-top":
      return `Votre ${noun} est dans la pile, mais pas au sommet : le premier coup du nœud le plus profond passe avant.`;
    case "closed":
      return `Votre ${noun} a déjà été développé, et n’est pas dans les ouverts.`;
    case "skipped":
      return `Votre ${noun} a déjà été développé : il est ignoré.`;
    case "at-limit":
      return `Votre ${noun} est à la profondeur limite : il est testé, mais pas développé.`;
    case "not-next-in-depth":
      return "La recherche prend le premier fils non essayé, remonte s’il n’y en a pas, puis repart avec une limite plus haute.";
    case "not-generated":
      return `Votre ${noun} n’a pas encore été généré.`;
    case "cut-off":
      return `Votre ${noun} a f = ${number(reason.f)}, au-delà du seuil : il est coupé.`;
    case "not-next":
      return "IDA* prend le premier fils non essayé qui respecte le seuil, remonte s’il n’y en a pas, puis repart du début.";
    case "ends-early":
      return "Votre trace s’arrête ici, mais la recherche continue.";
    case "after-the-goal":
      return "La recherche a trouvé le but : elle ne développe plus rien.";
    case "after-the-end":
      return "La recherche n’a plus rien à développer.";
  }
}

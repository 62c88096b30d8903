import type { Texts } from "../index.ts";

export const share: Texts["share"] = {
  title: "Partager",
  link: "Copier le lien",
  embed: "Copier le code d’intégration",
  image: "Enregistrer l’image",
  svg: "Enregistrer en SVG",
  picture: "Image",
  pictures: { board: "Plateau", tree: "Arbre de recherche", proof: "Preuve", chart: "Graphique" },
  part: "Quoi intégrer",
  parts: { whole: "Cette figure", slide: "Une diapositive" },
  partsOfWorkbench: { whole: "Tout l’atelier", mode: "Ce mode seul", slide: "Une diapositive" },
  preview: "Aperçu de la figure intégrée",
  form: "Forme",
  forms: { tag: "balise", iframe: "iframe" },
  text: "Texte à copier",
  copied: "Copié.",
  refused: "Pas de presse-papiers ici. Copiez le texte ci-dessous.",
  saved: "Pas de téléchargement ? Enregistrez l’image ci-dessous.",
  unsaved: "Pas d’image à enregistrer ici.",
  noLink:
    "Aucun lien n’est possible : cette page n’a pas d’adresse à partager, ou la figure est trop grande pour un lien.",
  local:
    "Cela désigne un fichier de cet ordinateur. Pour que d’autres le voient, publiez Minorant sur un site, et copiez depuis celui-ci.",
  needsPage: "Moodle et Canvas demandent embed.html à côté de pkg/.",
  hosts: {
    tag: "Pour vos propres pages. Moodle et Canvas suppriment la balise, et ne gardent que l’iframe.",
    iframe: "Pour Moodle, Canvas et tout autre éditeur.",
  },
};

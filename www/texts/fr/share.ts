import type { Texts } from "../index.ts";

export const share: Texts["share"] = {
  title: "Partager",
  link: "Copier le lien",
  embed: "Copier le code d’intégration",
  image: "Enregistrer l’image",
  form: "Forme",
  forms: { tag: "balise", iframe: "iframe" },
  text: "Texte à copier",
  copied: "Copié.",
  refused: "Pas de presse-papiers ici. Copiez le texte ci-dessous.",
  saved: "Pas de téléchargement ? Enregistrez l’image ci-dessous.",
  unsaved: "Pas d’image à enregistrer ici.",
  noLink: "Pas de lien possible ici.",
  needsPage: "Moodle et Canvas demandent embed.html à côté de pkg/.",
};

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
  refusals: {
    tooLong: (limit) => `Ce lien a plus de ${limit} caractères.`,
    version: (version) => `Le format « ${version} » de ce lien demande un Minorant plus récent.`,
    element: (name) => `Cette page n’a pas d’élément « ${name} » pour ce lien.`,
    attribute: (name) => `Un lien ne peut pas régler « ${name} » ici.`,
  },
};

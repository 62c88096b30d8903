import type { Texts } from "../index.ts";

export const share: Texts["share"] = {
  title: "Partager",
  link: "Copier le lien",
  embed: "Copier le code d’intégration",
  image: "Enregistrer l’image",
  form: "Forme du code d’intégration",
  forms: { tag: "balise", iframe: "iframe" },
  text: "Texte à copier",
  picture: "L’image enregistrée",
  copied: "Copié.",
  refused: "Le presse-papiers n’est pas disponible ici. Copiez le texte ci-dessous.",
  saved: "Si rien n’a été téléchargé, enregistrez l’image ci-dessous.",
  unsaved: "Aucune image ne peut être enregistrée ici.",
  noLink: "Aucun lien ne peut être créé ici. Utilisez le code d’intégration.",
  needsPage: "L’iframe nécessite embed.html, publié à côté de pkg/.",
  lacksPage: "Moodle et Canvas nécessitent embed.html, absent de ce site.",
  refusals: {
    tooLong: (limit) => `Ce lien est trop long : la limite est de ${limit} caractères.`,
    version: (version) =>
      `Ce lien est au format « ${version} », et cette page lit le format 1. Il faut peut-être un Minorant plus récent.`,
    element: (name) => `Ce lien est destiné à l’élément « ${name} », absent de cette page.`,
    attribute: (name) => `Un lien ne peut pas régler « ${name} » sur cet élément.`,
    budget: (name) => `Dans ce lien, ${name} n’est pas un nombre.`,
  },
};

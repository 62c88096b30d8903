import type {
  ArgumentError,
  CallbackError,
  FileError,
  GoError,
  HomeworkError,
  LimitsError,
  PhutballError,
  ReadError,
  Side,
  TaquinError,
} from "#core";
import type { Problem } from "../../engine/errors.ts";
import { counted } from "./grammar.ts";
import { type GraphDetail, graphErrors, type RouteDetail } from "./graph.ts";
import { gridErrors, type MapError } from "./grid.ts";
import { phutball } from "./phutball.ts";
import { taquin } from "./taquin.ts";

/** What the page itself refuses, without asking the core. */
type PageError =
  | { reason: "not-a-value"; name: string; text: string; choices: string[] }
  | { reason: "not-json"; name: string }
  | { reason: "no-such-step"; step: number; last: number }
  | { reason: "game-too-long"; limit: number }
  | { reason: "link-too-long"; limit: number }
  | { reason: "link-version"; text: string }
  | { reason: "link-element"; text: string }
  | { reason: "link-attribute"; text: string }
  | { reason: "not-in-proof"; text: string }
  | { reason: "unreachable-goal" }
  | { reason: "no-function"; name: string }
  | { reason: "code-threw"; thrown: string }
  | { reason: "code-blocked" }
  | { reason: "code-bad-report" }
  | { reason: "code-stuck"; seconds: number }
  | { reason: "file-unreadable"; name: string }
  | { reason: "file-too-large"; name: string; megabytes: number }
  | { reason: "no-wasm" }
  | { reason: "no-jump" }
  | { reason: "crashed"; cause: string };

type Detail =
  | ArgumentError
  | CallbackError
  | FileError
  | GraphDetail
  | { reason: "on-line"; line: number; cause: { reason: string } }
  | HomeworkError
  | GoError
  | LimitsError
  | MapError
  | PageError
  | RouteDetail
  | PhutballError
  | ReadError
  | TaquinError;

/** The core's unions give the keys, so a reason without a sentence does not compile. */
type Sentences = { [D in Detail as D["reason"]]: (facts: D) => string };

const tile = (number: number) => (number === 0 ? "la case vide (0)" : `la tuile ${number}`);
const parity = (count: number) => (count % 2 === 0 ? "pair" : "impair");
const won = (side: Side) => `${phutball.sides[side]} a gagné`;
const illegal = (e: { point: string; number: number | null }) =>
  `Le coup ${e.number === null ? e.point : `${e.number}, en ${e.point},`} est illégal :`;
const goalNames: Record<string, string> = taquin.goals;

/** The core quotes a text, and names the type of anything else. */
const given = (got: string) => `Valeur reçue : ${got.replace(/^"(.*)"$/s, "« $1 »")}.`;

const sentences: Sentences = {
  ...gridErrors,
  ...graphErrors,
  "on-line": (e) => `Ligne ${e.line}. ${sentence(e.cause)}`,
  "not-a-size": (e) => `« ${e.text} » n’est pas une taille. Écrivez colonnes x lignes, comme 4x4.`,
  "size-too-small": (e) => `Un plateau ${e.columns}x${e.rows} est trop petit : le minimum est 2x2.`,
  "size-too-large": (e) => `Un plateau ${e.columns}x${e.rows} est trop grand : la limite est 10x10.`,
  "tile-count": (e) => `Un plateau ${e.size} a ${e.expected} cases, et non ${e.found}.`,
  "duplicate-tile": (e) =>
    `Doublon : ${tile(e.tile)} figure plusieurs fois, et il manque ${tile(e.missing)}.`,
  "tile-out-of-range": (e) =>
    `La tuile ${e.tile} n’existe pas : elles vont de 1 à ${e.largest}, et il manque ${tile(e.missing)}.`,
  "no-such-cell": (e) => `La case ${e.cell} n’existe pas : elles vont de 0 à ${e.largest}.`,
  "not-beside-blank": (e) => `La case ${e.cell} ne touche pas la case vide, qui est en ${e.blank}.`,
  "unknown-goal": (e) =>
    `« ${e.text} » n’est pas un but. Écrivez blank-last, blank-first, snail ou un plateau.`,
  "bad-goal": (e) => `Le but est illisible. ${sentence(e.cause)}`,
  "goal-size": (e) => `Le but est de taille ${e.goal}, mais le plateau de taille ${e.board}.`,
  unsolvable: ({ swaps, steps, reaches }) =>
    `Ce plateau est insoluble, par parité : il est à un nombre ${parity(swaps)} d’échanges du but (${swaps}), sa case vide à un nombre ${parity(steps)} de pas de sa place (${steps}), et chaque coup change les deux d’une unité. ${
      reaches.length > 0
        ? `Il peut atteindre ${reaches.map((goal) => `le but « ${goalNames[goal]?.toLowerCase()} »`).join(" et ")}.`
        : "Échanger deux tuiles le rendrait soluble."
    }`,
  "too-many-moves": (e) => `Un mélange compte au plus ${e.limit} coups.`,
  "bad-weight": (e) => `Le poids doit aller de 0 à ${e.limit}, par pas de 0,01.`,

  "text-too-long": (e) => `Le texte est trop long : la limite est de ${e.kilobytes} ko.`,
  "no-tiles": () => "Le plateau est vide. Écrivez ses lignes, comme 1 2 3/4 5 6/7 8 0.",
  "not-a-tile": (e) => `« ${e.word} » n’est pas une tuile. Écrivez des nombres, et 0 pour la case vide.`,
  "ragged-row": (e) =>
    `La ligne ${e.row} a ${counted(e.found, "case")}, mais la ligne ${e.other} en a ${e.expected}.`,
  "not-square": (e) =>
    `Une liste de longueur ${e.found} ne forme pas un carré. Complétez-la, ou séparez les lignes par /.`,
  "size-mismatch": (e) =>
    `La taille annoncée est ${e.first} sur ${e.second}, mais les tuiles forment un ${e.columns}x${e.rows}.`,
  "ambiguous-size": (e) =>
    `Le plateau peut être ${e.one} ou ${e.other} (colonnes x lignes). Écrivez sa taille en première ligne.`,
  "unmatched-bracket": (e) =>
    `Le signe « ${e.bracket} » n’est pas apparié. Le plateau est peut-être incomplet.`,
  "outside-brackets": (e) => `« ${e.word} » est hors des crochets qui entourent les tuiles.`,
  "several-values": (e) => `Le texte donne plusieurs valeurs. Gardez un plateau, et retirez « ${e.line} ».`,

  "position-too-long": (e) => `Le texte est trop long : la limite est de ${e.limit} octets.`,
  "not-a-pitch": (e) =>
    `« ${e.text} » n’est pas une taille. Commencez par colonnes x lignes, comme dans 15x19 up ball H10.`,
  "pitch-too-small": (e) => `Un plateau ${e.size} est trop petit : les tailles vont de 5x5 à 19x19.`,
  "pitch-too-large": (e) => `Un plateau ${e.size} est trop grand : les tailles vont de 5x5 à 19x19.`,
  "no-side": () => "Il manque le trait : écrivez up (Haut) ou down (Bas) après la taille.",
  "no-ball": () => "Il manque la balle : écrivez par exemple « ball H10 », ou @ dans un diagramme.",
  "several-balls": () => "Il y a plusieurs balles.",
  "unexpected-word": (e) => `« ${e.text} » est mal placé. Écrivez par exemple 15x19 up ball H10 men H11 J13.`,
  "not-a-point": (e) => `« ${e.text} » n’est pas un point. Écrivez une colonne et une ligne, comme H10.`,
  "column-i": (e) => `${e.point} n’est pas un point : il n’y a pas de colonne I.`,
  "off-board": (e) => `${e.point} est hors du plateau ${e.size}.`,
  "man-on-ball": (e) => `Un pion ne peut pas être sur la balle, en ${e.point}.`,
  "repeated-man": (e) => `Le pion ${e.point} figure deux fois.`,
  "diagram-symbol": (e) =>
    `La ligne ${e.line} du diagramme contient « ${e.text} ». Écrivez . pour un point libre, X pour un pion et @ pour la balle.`,
  "diagram-row": (e) =>
    `La ligne ${e.line} du diagramme a ${counted(e.found, "point")}, et non ${e.expected}.`,
  "diagram-number": (e) =>
    `La ligne ${e.line} du diagramme porte le numéro ${e.found}, et non ${e.expected} : le 1 est en bas.`,
  finished: (e) => `La partie est finie : ${won(e.winner)}.`,
  "game-over": (e) => `La partie est finie, on ne peut plus jouer : ${won(e.winner)}.`,
  "move-off-board": (e) => `${e.point} est hors du plateau ${e.size} : ce coup est impossible.`,
  occupied: (e) => `${e.point} est occupé : un pion se pose sur un point libre.`,
  "not-from-ball": (e) => `Un saut part de la balle, qui est en ${e.ball}, et non en ${e.point}.`,
  "illegal-hop": (e) =>
    `Le saut ${e.from}-${e.to} est illégal : la balle doit franchir une file de pions et s’arrêter juste après.`,
  "hop-after-end": (e) => `La balle est sortie en ${e.point}, ce qui finit le coup.`,
  "too-many-jumps": (e) => `Cette position a plus de ${e.limit} coups légaux, trop pour les énumérer.`,

  "sgf-too-long": (e) => `Le SGF est trop long : la limite est de ${e.limit} octets.`,
  "sgf-too-deep": (e) =>
    `Le SGF est trop profond : la limite est de ${e.limit} nœuds ou variantes à la suite.`,
  "sgf-too-many-points": (e) => `Le SGF est trop grand : la limite est de ${e.limit} points dans ses listes.`,
  "not-sgf": () => "Ce n’est pas du SGF : une partie commence par « (; ».",
  "sgf-unclosed": (e) => `Le SGF est incomplet : il manque « ${e.text} ».`,
  "sgf-syntax": (e) => `Le SGF est illisible à la ligne ${e.line}, à « ${e.text} ».`,
  "sgf-value": (e) => `Le SGF contient une valeur illisible : ${e.text}.`,
  "not-go": () => "Le SGF n’est pas une partie de go, qui se note GM[1].",
  "goban-too-small": (e) =>
    `Un plateau ${e.columns}x${e.rows} est trop petit : les tailles vont de 5x5 à 19x19.`,
  "goban-too-large": (e) =>
    `Un plateau ${e.columns}x${e.rows} est trop grand : les tailles vont de 5x5 à 19x19.`,
  "not-an-intersection": (e) =>
    `« ${e.text} » n’est pas un point. Écrivez une colonne, de A à T sans I, et une ligne, comme E5.`,
  "off-the-goban": (e) => `${e.text} est hors du plateau ${e.columns}x${e.rows}.`,
  "no-liberties": (e) => `La chaîne en ${e.point} n’a aucune liberté.`,
  "no-target": () => "Il manque la cible : désignez une pierre de la chaîne à capturer.",
  "empty-target": (e) => `La cible ${e.point} est vide : désignez une pierre de la chaîne à capturer.`,
  "target-captured": () => "La cible est déjà capturée.",
  "stone-in-the-way": (e) => `${illegal(e)} le point est occupé.`,
  suicide: (e) => `${illegal(e)} c’est un suicide.`,
  ko: (e) => `${illegal(e)} il reprend aussitôt un ko.`,

  "missing-limit": (e) =>
    `Il manque la limite de l’ordre ${e.order}. Écrivez par exemple 1,2,1 ou inf,inf,0.`,
  "not-a-limit": (e) =>
    `« ${e.text} » n’est pas une limite pour l’ordre ${e.order}. Écrivez un entier positif ou nul, ou inf.`,
  "order-too-high": (e) => `Il y a trop de limites : l’ordre maximal est ${e.limit}.`,

  "not-text": (e) => `${e.name} doit être un texte. ${given(e.got)}`,
  "not-a-number": (e) => `${e.name} doit être un nombre. ${given(e.got)}`,
  "not-json": (e) => `${e.name} doit être du JSON.`,
  "not-a-count": (e) => `${e.name} doit être un entier positif ou nul. ${given(e.got)}`,
  "not-seconds": (e) => `${e.name} doit être un nombre de secondes, positif ou nul. ${given(e.got)}`,
  "not-a-choice": (e) => `${e.name} doit être parmi ${e.choices.join(", ")}. ${given(e.got)}`,
  "not-options": (e) => `Les options doivent être un objet. ${given(e.got)}`,
  "argument-too-long": (e) => `${e.name} est trop long : ${e.length} caractères.`,

  "no-jump": () =>
    "La balle ne peut pas sauter : elle doit franchir une file de pions sans sortir des colonnes.",
  "not-a-value": (e) =>
    `« ${e.text} » n’est pas une valeur de ${e.name}. Choisissez parmi ${e.choices.join(", ")}.`,
  "no-such-step": (e) => `Il n’y a pas d’étape ${e.step}. Voici la dernière, l’étape ${e.last}.`,
  "no-such-move": (e) => `Il n’y a pas de coup ${e.number} : la variante principale finit au coup ${e.last}.`,
  "game-too-long": (e) => `Une partie compte au plus ${e.limit} coups.`,
  "not-in-proof": (e) => `« ${e.text} » n’est une variante d’aucune preuve trouvée ici.`,
  "unreachable-goal": () =>
    "Votre plateau ne peut pas atteindre ce but : le plateau et son but restent donc tels quels.",
  "link-too-long": (e) => `Ce lien a plus de ${e.limit} caractères.`,
  "link-version": (e) => `Le format « ${e.text} » de ce lien demande un Minorant plus récent.`,
  "link-element": (e) => `Cette page n’a pas d’élément « ${e.text} » pour ce lien.`,
  "link-attribute": (e) => `Un lien ne peut pas régler « ${e.text} » ici.`,
  "no-function": (e) => `Le code ne définit aucune fonction nommée ${e.name}.`,
  "code-threw": (e) => `Le code a échoué : ${e.thrown}`,
  "code-bad-report": () => "Votre code a envoyé à la page un résultat qui n’a pas de sens.",
  "code-blocked": () => "La politique de sécurité de cette page ne laisse pas votre code s’exécuter ici.",
  "code-stuck": (e) =>
    `Votre code a été arrêté après ${e.seconds} secondes sans réponse. Une boucle sans fin ?`,
  threw: (e) => `Sur ${e.subject}, ${e.name} a levé ${e.thrown}`,
  "no-value": (e) => `Sur ${e.subject}, ${e.name} n’a renvoyé aucune valeur.`,
  "not-an-estimate": (e) =>
    `Sur ${e.subject}, h doit renvoyer un nombre fini, positif ou nul. ${given(e.got)}`,
  "not-moves": (e) => `Sur ${e.subject}, moves doit renvoyer un tableau de coups. ${given(e.got)}`,
  "not-legal": (e) => `Sur ${e.subject}, moves a renvoyé un coup illégal. ${given(e.got)}`,
  "no-column": () =>
    "Le fichier n’a pas de colonne h. Chaque ligne doit donner un plateau, une virgule et son h.",
  "no-rows": () => "Aucune ligne du fichier ne donne un plateau 3x3 qui puisse atteindre ce but.",
  "not-a-row": (e) => `La ligne ${e.line} n’est pas un plateau, une virgule et son h : « ${e.text} ».`,
  "row-board": (e) => `Le plateau de la ligne ${e.line} est illisible. ${sentence(e.cause)}`,
  "row-value": (e) => `Ligne ${e.line}, h doit être un nombre fini, positif ou nul, et non « ${e.text} ».`,
  "row-repeated": (e) => `La ligne ${e.line} donne à ${e.board} un autre h qu’une ligne précédente.`,
  "file-unreadable": (e) => `${e.name} ne peut pas être lu comme un fichier.`,
  "file-too-large": (e) => `${e.name} est trop gros : la limite est de ${e.megabytes} Mo.`,
  "not-a-move-order": (e) =>
    `« ${e.text} » n’est pas un ordre des coups. Écrivez U, L, R et D, une fois chacun.`,
  "too-large-for-patterns": (e) => `Les bases de motifs vont jusqu’à ${e.limit} cases.`,
  "no-blank": (e) =>
    `Il manque une case à la ligne ${e.row}, et ses espaces ne montrent pas où est le vide. Écrivez-le 0.`,
  "not-a-slide": (e) =>
    `« ${e.word} » n’est pas un coup. Écrivez des directions, comme haut haut gauche ou HHG, ou les numéros des tuiles.`,
  "mixed-moves": (e) =>
    `La réponse mêle directions et nombres, comme « ${e.word} ». Pour répéter un coup, écrivez H2.`,
  "wrong-count": (e) => `La réponse annonce ${e.count} coups, mais elle en donne ${e.length}.`,
  "lone-board": () =>
    "La réponse est un seul plateau. Écrivez les coups, ou tous les plateaux par lesquels ils passent.",
  backwards: () => "Les plateaux de la réponse vont du but au départ. Écrivez-les dans l’autre sens.",
  "trace-number": (e) => `« ${e.text} » est dans une colonne de g, h ou f, mais ce n’est pas un nombre.`,
  "unnamed-numbers": () =>
    "La trace a des nombres sans nom clair, qui ne sont d’un bout à l’autre ni g, ni h, ni f. Nommez-les, comme f=6.",
  "not-expansions": () =>
    "La trace nomme peut-être aussi des parents, des chemins ou les ouverts. Écrivez seulement ce qui est développé, dans l’ordre.",
  "start-not-first": () =>
    "La réponse contient le départ, mais ne commence pas par lui. Écrivez le chemin seul, du départ au but.",
  "boards-and-moves": () =>
    "La réponse mêle plateaux et coups, et n’atteint pas le but. Écrivez les coups seuls, ou les plateaux seuls.",
  "not-one-list": () =>
    "Certains mots de la réponse sont peut-être un titre ou une remarque, et non des coups. Écrivez les coups seuls, en une liste.",
  "wrong-cost": (e) => `La réponse annonce un coût de ${e.text}, qui n’est pas celui du chemin.`,
  "sgf-encoding": () =>
    "L’encodage du SGF est inconnu, et le deviner pourrait faire perdre des pierres. Enregistrez-le en UTF-8, ou nommez son encodage, comme CA[Shift_JIS] ou CA[Big5].",
  "answer-too-long": (e) => `Une réponse compte au plus ${e.limit} coups.`,
  "too-few-boards": (e) =>
    `Plateaux ${e.size} à distance ${e.distance} de ce but : ${e.exist}. Il en faudrait ${e.wanted}.`,
  "boards-not-found": (e) => `Plateaux différents trouvés : ${e.found}, sur les ${e.wanted} demandés.`,
  "distance-too-great": (e) => `Au-delà de neuf cases, la distance vaut au plus ${e.limit}.`,
  "too-many-boards": (e) => `On tire au plus ${e.limit} plateaux à la fois.`,
  "moves-and-distance": () => "Donnez moves ou distance, mais pas les deux.",
  "trace-board": (e) =>
    `Le plateau ${e.number} de la trace, « ${e.text} », n’est pas un plateau de cette taille.`,
  "not-a-function": (e) => `${e.name} doit être une fonction.`,
  "not-a-pair": (e) => `${e.name} doit être fait de deux entiers positifs ou nuls, comme [3, 0].`,
  "no-steps": () => "Les algorithmes auto et quick n’ont pas d’étapes à montrer.",
  "trace-too-large": (e) =>
    `La recherche est trop longue pour être tracée : la limite est de ${e.limit} nœuds.`,
  "trace-too-long": (e) =>
    `Seuls les ${e.limit} premiers développements sont enregistrés, et la trace est plus longue.`,
  "no-wasm": () =>
    "Cette figure demande WebAssembly, qui est bloqué ou absent ici. " +
    "Si la page a une Content Security Policy, ajoutez 'wasm-unsafe-eval' à son script-src.",
  crashed: (e) => `La recherche s’est interrompue sur une erreur : ${e.cause}`,
};

function sentence(detail: { reason: string }): string | undefined {
  // TypeScript cannot tell that the reason which picks the function is also that of its argument.
  const write = sentences[detail.reason as Detail["reason"]] as ((facts: unknown) => string) | undefined;
  return write?.(detail);
}

/** An error without a reason comes from the browser. */
export const problem = ({ detail, message }: Problem) => (detail && sentence(detail)) ?? message;

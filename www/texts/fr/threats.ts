import type { Texts } from "../index.ts";
import { moves } from "./grammar.ts";

export const threats: Texts["threats"] = {
  search: "Chercher",
  rules: "Règles",
  invitation: (attacker, defender) =>
    `La recherche n’essaie que les coups qui obligent ${defender} à se défendre. Si ${attacker} gagne ainsi, elle le prouve.`,
  obstacles: {
    over: () => "La partie est finie.",
    noTarget: () => "Choisissez une pierre du plateau pour cible.",
    defenderToMove: (defender) => `La recherche part du tour de l’attaquant. Jouez d’abord pour ${defender}.`,
  },
  badLimits: "Aucune recherche n’est possible avant de corriger les limites.",
  board: (columns, rows) =>
    `Plateau, ${columns} colonnes sur ${rows} lignes. Les flèches déplacent le curseur, Entrée choisit son point.`,

  play: {
    turn: (side) => `${side} a le trait.`,
    played: (side, move) => `${side} a joué ${move}.`,
    passed: (side) => `${side} a passé.`,
    moves: "Coups",
  },
  editor: {
    title: "Modifier la position",
    size: "Nouveau plateau",
    tool: "Un clic",
    load: "Charger la position",
  },
  overlays: "Repères",
  example: "Exemple",
  chooseExample: "Choisir un exemple…",
  atStart: "Au départ :",
  marks: { threat: "Menace", zone: "Zone" },
  meanings: { threat: "Le chemin du gain", zone: "Où une défense est à vérifier (la zone)" },
  terms: {
    title: "La recherche",
    glossary: "Vocabulaire",
    threat: "Une menace est un coup après lequel l’attaquant forcerait le gain, si le défenseur passait.",
    order:
      "Un coup d’ordre 0 gagne aussitôt. Une menace d’ordre 1 prépare un tel coup, et une d’ordre 2 prépare un gain par des menaces d’ordre 1.",
    limits:
      "Des limites comme (1,2,1) disent combien de coups d’ordre 0, 1, 2… l’attaquant peut jouer dans une variante.",
    bound: "Aucun gain n’a un ordre inférieur à h : la recherche saute ces ordres.",
    shortCuts:
      "Deux raccourcis épargnent du travail : le minorant h exclut les ordres trop bas, et la table retient les positions.",
  },
  defences: {
    title: "Défenses",
    heading: (move) => `Chaque défense contre ${move}, et sa réponse`,
    back: (move) => `‹ Revenir à ${move}`,
    pass: "Ne rien faire",
    loses: "Perd aussitôt",
    wins: (move) => `${move} gagne`,
    continues: (move) => `${move}, autre menace ›`,
    more: (count) => `${count} de plus…`,
  },
  vacant: "libre",

  states: { win: "gain", "no-win": "pas de gain", stopped: "arrêt", running: "en cours" },
  caveats: { ko: "gain, par ko", snapback: "gain, avec snapback" },
  cleaner: "Recherche d’une capture plus nette",
  andCleaner: (nodes) =>
    `La recherche d’une capture plus nette a pris ${nodes} nœuds de plus, qui ne sont pas comptés ici.`,
  ruledOut: "exclu d’emblée",
  columns: { order: "Ordre", method: "Méthode", outcome: "Résultat", depth: "Profondeur", nodes: "Nœuds" },
  total: (time) => `Total, en ${time}`,
  trials: {
    title: "Limites essayées",
    key: "Ces recherches avancent de front. Seule celle qui essaie tous les coups peut montrer qu’il n’y a pas de gain.",
    methods: {
      full: "tous les coups",
      narrow: "coups probables",
      opening: "tout premier coup",
      "proof-numbers": "nombres de preuve",
    },
    unsettled: "indécis",
    avoids: { ko: "sans ko", snapback: "sans ko ni reprise" },
  },
  verdict: {
    running: "Recherche…",
    win: (attacker, move) => `${attacker} gagne par ${move}. C’est prouvé.`,
    winDetail: (attacker, defender, length, limits) =>
      length === 1
        ? "Le gain est immédiat."
        : `Quoi que fasse ${defender}, il faut à ${attacker} ${moves(length)} au plus${limits ? `, dans les limites (${limits})` : ""}.`,
    caveats: {
      ko: (attacker, move) => [
        `${attacker} capture par ${move}, mais par ko.`,
        "La preuve prend un ko, ou compte sur l’interdiction d’en reprendre un aussitôt. Dans une vraie partie, une menace jouée ailleurs lève cette interdiction.",
      ],
      snapback: (attacker, move) => [
        `${attacker} capture par ${move}, mais peut être repris.`,
        "Dans une variante au moins, les pierres qui capturent n’ont plus qu’une liberté, et peuvent être prises aussitôt : c’est un snapback.",
      ],
    },
    alive: "Cette chaîne ne peut jamais être capturée.",
    whyAlive: "Elle est inconditionnellement vivante : elle garde deux yeux même si son camp passe toujours.",
    checked: "Le vérificateur a rejoué la preuve contre toute défense légale.",
    rejected: "Le vérificateur a refusé la preuve.",
    noWin: "Pas de gain dans ces limites.",
    scope: (limits, moves) =>
      `Toute variante limitée à (${limits}) échoue${{ all: "", path: ", avec les seuls coups du chemin", own: ", parmi vos seuls coups" }[moves]}.`,
    notLoss: (attacker) => `Cela ne veut pas dire que ${attacker} perd.`,
    nearest: (move, defender, defence) =>
      `La menace la plus prometteuse est ${move}, mais ${defender} répond ${defence}.`,
    noThreat: "Aucun coup n’y est même une menace.",
    outOfReach: "Le minorant le montre sans essayer un coup : le gain est trop loin.",
    stopped: "Arrêt sans verdict.",
    causes: {
      reader: "La recherche a été interrompue.",
      time: "Le budget de temps est épuisé.",
      nodes: "Le budget de nœuds est épuisé.",
      memory: "La mémoire allouée est pleine.",
      depth: "La profondeur maximale est atteinte.",
    },
    unknown: "Un gain reste possible.",
  },

  proof: {
    title: "Preuve",
    key: (attacker, defender) =>
      `Les coups de ${attacker} sont carrés, ceux de ${defender} arrondis. Seule la variante du plateau est dépliée.`,
    pass: "passe",
    order: (order) => `ordre ${order}`,
    defend: "Tenter une défense",
    leave: "Revenir à la partie",
    passes: (defender) => `Supposons que ${defender} passe.`,
    tries: (defender, move) => `${defender} essaie ${move}.`,
    outside: (defender, move) => `${defender} essaie ${move}, hors de la zone : autant passer.`,
    selfDefeat: (defender, move, attacker) => `${defender} essaie ${move}, qui fait gagner ${attacker}.`,
    threat: (move, next, attacker, defender) =>
      next.order > 0
        ? `${move} est une menace : si ${defender} ne faisait rien, ${attacker} forcerait le gain, en commençant par ${next.move}.`
        : `${move} est une menace : si ${defender} ne faisait rien, ${attacker} gagnerait par ${next.move}.`,
    challenge: (defender) => `Saurez-vous parer ? Jouez un coup pour ${defender}.`,
    refutes: (defender, move, attacker, limits) =>
      `${defender} répond ${move}, et ${attacker} n’a plus de gain dans (${limits}).`,
    threatens: (moves) => `menace : ${moves.join(", ")}`,
    ownGoal: "perd",
  },

  settings: {
    title: "Options de recherche",
    limits: "Limites",
    none: "aucune",
    preset: "Préréglage",
    widening: "Élargissement",
    typed: "Saisie",
    help: "Des limites comme 1,2,1 ou inf,inf,0 disent combien de coups d’ordre 0, 1, 2… l’attaquant peut jouer dans une variante. Sans limites, la recherche les élargit jusqu’à gagner.",
    switches: {
      selection: "Sélectionner les coups selon l’ordre",
      bound: "Ignorer les ordres inférieurs au minorant h",
      zones: "Ne défendre que dans la zone pertinente",
      table: "Tenir une table de transposition",
    },
    gradual: "Élargir graduellement, et non par ordres entiers",
    path: "Ne poser que sur le chemin (peut manquer un gain)",
    check: "Vérifier la preuve contre toute défense",
    maxNodes: "Budget de nœuds",
    maxSeconds: "Budget de temps",
    seconds: (count) => `${count} s`,
    unlimited: "Illimité",
  },

  comparison: {
    title: "Comparer les méthodes",
    help: "Chaque méthode explore à son tour la position, avec le même budget.",
    key: (limits) =>
      `La première ligne est la recherche de Jouer, qui élargit graduellement et suit les coups les moins chers à prouver. La recherche lambda est celle du manuel, que montre Observer. Chaque ligne en dessous change ou retire une de ses économies, qui ne paient pas sur toutes les positions. Toutes deux ${limits ? `restent dans les limites (${limits})` : "élargissent leurs limites"}. L’alpha-bêta a une profondeur, et non des limites : il essaie des coups de tout ordre, et son verdict peut donc différer. Barre creuse : pas de gain ; barre en pointillés : pas de verdict.`,
    methods: {
      full: "Recherche de Jouer",
      orders: "Recherche lambda optimisée",
      path: "…et coups du chemin seuls",
      selection: "…sans sélection des coups",
      bound: "…sans le minorant",
      zones: "…sans les zones",
      table: "…sans la table",
      plain: "Recherche lambda simple",
    },
    unchecked: { ko: "gain, peut-être par ko", snapback: "gain, peut-être avec snapback" },
    alphaBeta: (depth) => `Alpha-bêta à ${moves(depth)}`,
  },
};

import type { AnswerError, GraphError } from "#core";
import { edgeList } from "../en/graph.ts";
import type { Texts } from "../index.ts";

export const graph: Texts["graph"] = {
  title: "Graphe",
  noun: "nœud",
  start: "Départ",
  goal: "But",
  chooseEnds: "Choisissez le départ et le but.",
  described: (graph) => `Graphe. Ses arêtes, avec leurs coûts : ${edgeList(graph, "vers", "et")}.`,
  node: (name, h, isStart, isGoal) =>
    `${name}, h ${h}${isStart ? ", le départ" : ""}${isGoal ? ", un but" : ""}`,
  notDrawn: (nodes, maxNodes, maxEdges) =>
    `Ce graphe de ${nodes} nœuds est trop grand pour être dessiné : les limites sont de ${maxNodes} nœuds et ${maxEdges} arêtes. On peut quand même y chercher, et vérifier son h.`,
  preset: "Règles de",
  usual: "Minorant",
  presets: {
    aima: "Russell et Norvig",
    berkeley: "Berkeley CS188",
    mit: "MIT 6.034",
    poole: "Poole et Mackworth",
    alphabetical: "Alphabétique, avec fermés",
  },
  successors: {
    name: "Successeurs",
    choices: { written: "Ordre d’écriture", name: "Ordre alphabétique", reversed: "Ordre inverse" },
    rules: {
      written: "Les successeurs viennent dans l’ordre de leurs arêtes.",
      name: "Les successeurs viennent dans l’ordre alphabétique.",
      reversed: "Les successeurs viennent dans l’ordre inverse de leurs arêtes.",
    },
  },
  examples: {
    first: "Un premier graphe",
    romania: "Les routes de Roumanie, de Russell et Norvig",
    greedy: "La recherche gloutonne suit h et paie plus cher",
    fewest: "Le moins de coups n’est pas le moins cher",
    early: "Le but est testé trop tôt",
    overestimate: "Un h trop haut égare A*",
    reopening: "Un h incohérent fait rouvrir un nœud",
    closed: "Le même h, sans réouverture",
    cycle: "La recherche en arbre tourne dans un cycle",
  },
  play: {
    terms: { g: "coût déjà payé", h: "estimation du reste", f: "estimation du total" },
    guide: [
      "Allez du départ, marqué d’une flèche, à un but, entouré d’un anneau. Chaque arête a un coût.",
      "Le h d’un nœud estime le coût de ce nœud à un but. A* repart toujours du plus petit f = g + h. Observer montre comment.",
      "h est admissible s’il ne dépasse jamais le vrai coût, et cohérent si aucune arête ne le fait baisser de plus que son coût.",
    ],
    invitation: (start) => `Choisissez un nœud auquel mène ${start}, ou appuyez sur Résoudre.`,
    soFar: (path, cost) =>
      `${path} coûte ${cost} pour l’instant. Choisissez le nœud suivant, ou un précédent pour y revenir.`,
    arrived: (path, cost) => `${path} atteint un but, et coûte ${cost}.`,
    cheapest: (path, cost) => `${path} coûte ${cost}.`,
    noneCheaper: "Aucun chemin n’est moins cher.",
    cheaper: (optimum) => `Le chemin le moins cher coûte ${optimum}.`,
    noEdge: (from, to) => `Aucune arête ne mène de ${from} à ${to}.`,
    notFromStart: "Ce chemin ne commence pas au départ.",
  },
  compare: {
    columns: ["Recherche", "Chemin", "Coût", "Développés", "Générés"],
    without: { "no-path": "aucun", stopped: "arrêtée" },
    key: (nodes) =>
      `Chaque barre montre les nœuds générés, ${nodes} au plus. Coche et barre pleine : un chemin optimal. Barre creuse : un chemin plus cher, ou aucun. Pointillés : une recherche arrêtée.`,
  },
  audit: {
    title: "h est-il admissible ?",
    admissible: (holds) => `h ${holds ? "est" : "n’est pas"} admissible`,
    consistent: (holds) => `h ${holds ? "est" : "n’est pas"} cohérent`,
    tooHigh: (node, h, distance) =>
      `h(${node}) = ${h}, mais le chemin le moins cher de ${node} à un but coûte ${distance}.`,
    steep: (from, to, fall, cost) =>
      `De ${from} à ${to}, h baisse de ${fall}, mais l’arête ne coûte que ${cost}.`,
    missing: (names) => `Aucun h n’est donné pour ${names} : il compte pour 0.`,
    misled: (node, h, distance) =>
      `La cause est h(${node}) = ${h}, qui dépasse le vrai coût depuis ce nœud, ${distance}.`,
    notReopened: (from, to) =>
      `La cause : h est incohérent de ${from} à ${to}, et un nœud fermé n’est jamais rouvert.`,
    aStar: (path) => `A* rend ${path}.`,
    hint: "Cliquez sur un nombre pour le changer. Un h trop haut est sur fond plein, et une arête incohérente en tirets.",
    ranges: "Ce que chaque h peut valoir",
    columns: ["Nœud", "h", "Admissible", "Cohérent"],
    range: (least, greatest) => `${least} à ${greatest}`,
    none: "rien",
    key: "Un h admissible ne dépasse pas le vrai coût jusqu’à un but. Un h cohérent ne baisse pas, le long d’une arête, de plus que son coût, et il est aussi admissible s’il vaut 0 aux buts. Chaque intervalle suppose que les autres valeurs ne changent pas.",
  },
  exercise: {
    kind: "Exercice",
    another: "Un autre graphe",
    kinds: { order: "L’ordre d’A*", "too-high": "Le h trop haut" },
    tasks: {
      order: "Cliquez sur les nœuds dans l’ordre où A* les développe.",
      "too-high": "Un h est trop haut. Cliquez sur son nœud.",
    },
    notes: {
      order:
        "Commencez par S. A* développe le nœud ouvert de plus petit f = g + h, et s’arrête quand c’est G. Il n’y a pas d’égalité.",
      "too-high": "Un h est trop haut s’il dépasse le coût du chemin le moins cher de son nœud à G.",
    },
    soFar: "Juste jusqu’ici. Et ensuite ?",
    allRight: "Juste. G a alors le plus petit f : la recherche s’arrête.",
    notNext: (given, expected) =>
      expected ? `Pas ${given} : c’est le tour de ${expected}.` : `${given} n’est pas développé.`,
    right: "Juste.",
    notTooHigh: "Ce h n’est pas trop haut.",
    trueCost: (node, h, distance) =>
      `h(${node}) = ${h}, et le chemin le moins cher de ${node} à G coûte ${distance}.`,
  },
  editor: {
    title: "Modifier le graphe",
    hint: "Cliquez pour créer un nœud. Glissez d’un nœud à un autre pour une arête, ou vers un vide pour le déplacer. Cliquez sur un nombre pour le changer.",
    text: "Texte",
    forms: "Tapez des arêtes comme S -> A 3, ou collez un CSV, un dictionnaire ou du DOT.",
    clear: "Nouveau graphe",
    addNode: "Ajouter un nœud",
    arrows: "Nouvelles arêtes orientées",
    name: "Nom",
    h: "Valeur de h",
    cost: "Coût",
    oneWay: "Orientée",
    reverse: "Inverser",
    edgeTo: "Arête vers…",
    remove: "Supprimer",
  },
};

/** What a graph and a grid both refuse, in the same words. */
export type RouteDetail = AnswerError | Extract<GraphError, { reason: "trace-too-large" }>;

/** What the core refuses in a graph, and what the page itself does. */
export type GraphDetail =
  | Exclude<GraphError, { reason: "on-line" } | RouteDetail>
  | { reason: "too-many-edges"; limit: number }
  | { reason: "name-taken"; name: string }
  | { reason: "no-edge"; from: string; to: string };

const notANode = "n’est pas un nœud du graphe.";

export const graphErrors: { [D in GraphDetail as D["reason"]]: (facts: D) => string } = {
  "graph-too-large": (e) =>
    `Le graphe est trop grand : les limites sont de ${e.edges} arêtes, ${e.nodes} nœuds et ${e.bytes} octets de texte.`,
  "too-many-edges": (e) =>
    `Une figure accepte au plus ${e.limit} arêtes. La commande et l’API acceptent de plus grands graphes.`,
  "empty-graph": () => "Le graphe n’a aucun nœud. Écrivez une arête comme S -> A 3.",
  "not-a-statement": (e) =>
    `« ${e.text} » n’est pas compris. Écrivez une arête comme S -> A 3, et un nom à espaces entre guillemets droits.`,
  "not-an-edge": (e) =>
    `« ${e.text} » n’est pas une arête comme les autres lignes, qui donnent deux nœuds et peut-être un coût.`,
  "open-quote": () => "Un guillemet n’est jamais fermé.",
  "bad-name": (e) =>
    `« ${e.text} » ne peut pas nommer un nœud : un nom a de 1 à ${e.limit} caractères, sur une ligne.`,
  "name-taken": (e) => `Il y a déjà un nœud ${e.name}.`,
  "no-edge": (e) => graph.play.noEdge(e.from, e.to),
  "negative-cost": (e) => `Le coût de ${e.from} à ${e.to} est négatif : ${e.text}. Un coût vaut au moins 0.`,
  "bad-cost": (e) => `Le coût de ${e.from} à ${e.to} doit être un nombre de 0 à 1e12, et non « ${e.text} ».`,
  "bad-h": (e) => `Le h de ${e.name} doit être un nombre de 0 à 1e12, et non « ${e.text} ».`,
  "repeated-h": (e) => `Le h de ${e.name} est donné deux fois, avec des valeurs différentes.`,
  "bad-position": (e) => `La position de ${e.name} doit être faite de deux nombres, comme at: S=0 0, A=2 1.`,
  "unknown-h": (e) => `Un h est donné pour ${e.name}, qui ${notANode}`,
  "start-not-a-node": (e) => `Le départ, ${e.name}, ${notANode}`,
  "goal-not-a-node": (e) => `Le but, ${e.name}, ${notANode}`,
  "unknown-node": (e) => `${e.name} ${notANode}`,
  "several-starts": (e) =>
    `Le graphe a deux départs, ${e.first} et ${e.second}. Il peut avoir plusieurs buts, mais un seul départ.`,
  "no-start": () => "Le graphe n’a pas de départ. Donnez-en un, comme start: S.",
  "no-goal": () => "Le graphe n’a pas de but. Donnez-en un, comme goal: G.",
  "not-a-dictionary": () =>
    "Ce n’est pas un dictionnaire JSON ou Python : vérifiez les crochets, les guillemets et les virgules.",
  "bad-entry": (e) => `« ${e.text} » n’a pas la forme attendue, comme {"S": {"A": 3}} ou [["S", "A", 3]].`,
  "not-dot": () =>
    "Ce DOT est illisible. Écrivez chaque arête à part, comme S -> A [weight=3], et un nom accentué entre guillemets droits.",
};

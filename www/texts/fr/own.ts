import type {
  Counterexample,
  JudgedConventions,
  Judgement,
  Mistake,
  SearchAlgorithm,
  SearchFault,
} from "#core";
import type { Texts } from "../index.ts";

const number = (value: number | null) => (value ?? 0).toLocaleString("fr");
const written = (path: string[]) => [...path.slice(0, 12), ...(path.length > 12 ? ["…"] : [])].join(" → ");

const CAUSES: Record<Mistake, string> = {
  "early-goal-test":
    "Le but est testé dès qu’il est généré. Ne testez un nœud qu’au moment de le développer.",
  "start-not-tested": "Le code ne demande jamais si le départ est un but.",
  "first-path-kept":
    "Un chemin moins cher vers un nœud ouvert est ignoré, comme lorsqu’un nœud est fermé dès sa génération.",
  "never-reopens": "Un nœud développé n’est jamais rouvert, même par un chemin moins cher.",
  "h-alone": "Les nœuds sont ordonnés par h seul, comme dans la recherche gloutonne.",
  "g-alone": "Les nœuds sont ordonnés par g seul, comme à coût uniforme, et h est ignoré.",
  "g-plus-h": "Les nœuds sont ordonnés par g + h, comme dans A*.",
  "h-added-up": "h s’accumule le long du chemin : le g d’un enfant est calculé à partir du f de son parent.",
  "parents-h": "Un enfant reçoit le h de son parent, et non le sien.",
  "last-edge-alone": "g est le coût de la seule dernière arête, et non de tout le chemin.",
  queue: "Les nœuds sont pris par profondeur, comme dans une file, quel que soit leur coût.",
  stack: "Le nœud le plus profond est pris d’abord, comme dans une pile.",
  "no-memory": "La recherche ne retient pas les nœuds visités : elle tourne donc dans un cycle.",
  "wrong-bound":
    "La borne est mal relevée. La suivante est le plus petit f coupé ; si aucun ne l’a été, il n’y a pas de chemin.",
  "keeps-state":
    "La recherche garde quelque chose d’un appel à l’autre, si bien qu’elle n’échoue peut-être sur ce graphe qu’après d’autres appels.",
};

function fault(found: SearchFault): string {
  switch (found.kind) {
    case "threw":
      return `Votre recherche lève ${found.error}`;
    case "not-a-path":
      return "Votre recherche renvoie autre chose qu’une liste de nœuds.";
    case "not-from-start":
      return "Votre recherche renvoie un chemin qui ne part pas du départ.";
    case "no-move":
      return `Votre recherche renvoie un chemin qui va de ${found.from} à ${found.to}, ce qu’aucun coup ne fait.`;
    case "not-to-goal":
      return "Votre recherche renvoie un chemin qui ne finit pas sur un but.";
    default:
      return "Votre recherche a été arrêtée avant de répondre.";
  }
}

function failure(
  { fault: found, cost, optimum, ...paths }: Counterexample,
  algorithm: SearchAlgorithm,
): string {
  const [path, expected] = [written(paths.path), written(paths.expected)];
  if (found.kind === "missed-path")
    return `Votre recherche ne trouve pas de chemin, mais ${paths.expected.length === 1 ? "le départ est un but" : `${expected} en est un`}.`;
  if (found.kind === "dearer")
    return `Votre recherche renvoie ${path}, de coût ${number(cost)}, mais ${expected} coûte ${number(optimum)}.`;
  if (found.kind === "more-moves")
    return `Votre recherche renvoie ${path}, mais ${expected} a moins de coups.`;
  if (found.kind !== "needless-work")
    return `${fault(found).replace(/\.?$/, ".")} ${expected ? `Une bonne réponse est ${expected}.` : "Ce graphe n’a pas de chemin."}`;
  const [f, highest] = [number(found.f), number(found.highest)];
  const why = {
    greedy: `son h vaut ${f}, et ${expected} ne passe par aucun h au-dessus de ${highest}`,
    "uniform-cost": `son g vaut ${f}, et ${expected} ne coûte que ${highest}`,
    "a-star": `son g + h vaut ${f}, et ${expected} ne coûte que ${highest}`,
  }[algorithm.replace("ida-star", "a-star")];
  return `Votre recherche développe ${found.node} inutilement : ${why ?? `sa profondeur est ${f}, et ${expected} atteint un but à la profondeur ${highest}`}.`;
}

function agreement(conventions: JudgedConventions | null): string {
  if (!conventions)
    return "Ses développements ne suivent aucune de nos conventions : ses décomptes peuvent différer des nôtres.";
  const { ties, duplicates, goalTest, successors } = conventions;
  const differences = [
    { oldest: "égalités au plus ancien", newest: "égalités au plus récent", name: "égalités par nom" }[
      ties as string
    ],
    { closed: "doublons ignorés une fois fermés", path: "doublons écartés sur leur seul chemin" }[
      duplicates as string
    ],
    goalTest === "generation" && "but testé à la génération",
    { reversed: "successeurs inversés", name: "successeurs triés par nom" }[successors as string],
  ].filter(Boolean);
  const under =
    differences.length > 0
      ? `avec ces conventions : ${differences.join(", ")}`
      : "avec nos conventions par défaut";
  return `${ties ? "Ses" : "À part l’ordre des égalités, ses"} développements sont les nôtres ${under}.`;
}

function success({ graphs, limit, conventions }: Judgement, algorithm: SearchAlgorithm): string {
  const path = {
    "depth-first": "un chemin",
    greedy: "un chemin",
    "breadth-first": "le moins de coups",
    "iterative-deepening": "le moins de coups",
  }[algorithm as string];
  const kept = `votre recherche trouve ${path ?? "un chemin de coût minimal"} dès qu’un chemin existe${algorithm === "depth-first" ? "" : ", sans travail inutile"}`;
  const tried = limit
    ? `Sur tous les graphes essayés dont h est cohérent, ${kept}. Elle peut échouer si h est admissible mais incohérent, comme sur ce graphe.`
    : `Sur les ${number(graphs)} graphes essayés, ${kept}.`;
  return `${tried} ${agreement(conventions)}`;
}

export const own: Texts["own"] = {
  title: "Votre recherche",
  task: "Écrivez search(problem) en JavaScript, et renvoyez les nœuds du départ à un but, ou null. problem offre start, isGoal(node), h(node) et successors(node), qui donne des paires [nœud, coût].",
  meantToBe: "Votre recherche se veut",
  inconsistent: "h peut être incohérent",
  starters: {
    comment: "Cette recherche a un défaut. Exécutez-la pour le voir, puis corrigez-le.",
    early: "A*, avec un défaut",
    closesEarly: "A*, avec un autre défaut",
    breadthFirst: "En largeur, avec un défaut",
    idaStar: "IDA*, avec un défaut",
    blank: "Une fonction vide",
  },
  judging: "Essai de votre recherche sur de petits graphes…",
  verdicts: { right: "Aucun défaut trouvé.", wrong: "Votre recherche est fausse." },
  judgement: (judgement, algorithm) => ({
    message: judgement.counterexample
      ? failure(judgement.counterexample, algorithm)
      : success(judgement, algorithm),
    cause: judgement.mistake && CAUSES[judgement.mistake],
  }),
  likelyCause: "Cause probable :",
  stuck: (seconds) =>
    `Sur ce graphe, elle n’avait pas répondu après ${seconds} secondes, et a été arrêtée. Y a-t-il une boucle sans fin ?`,
  open: "Ouvrir ce graphe",
  watchFault: "La voir se tromper",
  watchLimit: "Voir sa limite",
  watchHere: "L’observer sur votre graphe",
  backToGraph: "Revenir à votre graphe",
  watch: "L’observer",
  noVerdict:
    "Un seul essai ne prouve rien. Le TP des graphes essaie une recherche sur beaucoup d’entre eux, pour lui trouver un défaut.",
  work: (expanded, generated) => `Développés : ${expanded}. Générés : ${generated}.`,

  yours: "Votre recherche",
  right: (algorithm) => `Une recherche juste : ${algorithm}`,
  note: "Les étapes sont les appels de votre code. Un nœud est développé quand ses successeurs sont demandés, et nous calculons son f d’après le meilleur chemin révélé. En cas d’égalité, la recherche juste peut en choisir un autre.",
  starts: (node, f) => `Votre recherche part du nœud ${node}, avec f = ${f}.`,
  expands: (node, f, again) =>
    `Votre recherche ${again ? "redemande" : "demande"} les successeurs du nœud ${node}, avec f = ${f}.`,
  metAgain: (child, noun, f) => `${child}. Ce ${noun} a déjà été atteint, avec f = ${f}.`,
  partial: "La suite de ses étapes n’est pas montrée.",
  pathOf: (moves) => `un chemin de ${moves} coup${moves > 1 ? "s" : ""}`,
  returns: (path, cost) => `Votre recherche renvoie ${path}, de coût ${cost}.`,
  noPath: "Votre recherche ne renvoie pas de chemin.",
  faults: fault,
  departure(why, count) {
    switch (why.kind) {
      case "passed-over":
        return `Une recherche juste ne le ferait pas : ${why.node} est encore ouvert, avec f = ${count(why.f)}.`;
      case "not-reopened":
        return `Une recherche qui rouvre les nœuds ne le ferait pas : ${why.node} est atteint de nouveau, avec f = ${count(why.f)}.`;
      case "gave-up":
        return `Une recherche juste ne le ferait pas : ${why.node} est encore ouvert.`;
      case "repeated":
        return "Aucun meilleur chemin n’y mène : cela ne peut rien révéler de neuf.";
      case "bad-ending":
        return "Une recherche juste ne le ferait pas.";
    }
  },
  failed: "pas de réponse",
};

// Says what a column holds, from its head, as lecturers and learning platforms write it in English and in French.

/** A text in small letters, without accents or punctuation. */
export const simplified = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** The columns that say what the problem is, each with the heads that it may have. The likeliest head comes first. */
export const FIELDS = {
  board: ["board", "plateau", "taquin", "puzzle", "start", "depart", "grille", "instance"],
  graph: ["graph", "graphe"],
  map: ["map", "carte"],
  position: ["position"],
  sgf: ["sgf"],
  target: ["target", "cible"],
  goal: ["goal", "but"],
  notation: ["notation"],
  task: ["task"],
  limits: ["limits"],
  algorithm: ["algorithm"],
  heuristic: ["heuristic"],
  weight: ["weight"],
  preset: ["preset"],
  successors: ["successors"],
  moveOrder: ["move order"],
  ties: ["ties"],
  reverse: ["reverse"],
  duplicates: ["duplicates"],
  goalTest: ["goal test"],
  depthLimit: ["depth limit"],
  neighbours: ["neighbours"],
  cutCorners: ["cut corners"],
  startCell: ["start cell"],
  goalCell: ["goal cell"],
} as const;

export type Field = keyof typeof FIELDS;
export type Fields = Partial<Record<Field, string>>;

const ROLES = {
  /** It may be a student's number, or only a row's. */
  id: /^id$/,
  student:
    /^(students?|etudiante?s?|eleves?|participants?)( (id|number|no|numero))?$|^(id number|sis (user |login )?id|roster id|matricule|numero( d)? (identification|etudiant)|no? etudiant|code etudiant)$|\b(student (id|number)|numero d etudiant)\b/,
  login: /^(user ?name|login|user id|identifiant|nom d utilisateur)$/,
  email:
    /^(e ?mail( address)?|mail|courriel|adresse (e ?mail|de courriel|de messagerie|electronique))$|\byour e ?mail\b/,
  firstName: /^(first ?name|given name|forename|prenom)$/,
  lastName: /^(last ?name|surname|family name|nom de famille)$/,
  name: /^((full |student )?names?|noms?( complet| prenom| et prenom)?|prenom nom|surname first name)$|\byour (full )?name$/,
  attempt: /^(attempt|tentative|essai)$/,
  /** Only a form has these. */
  time: /^(timestamp|horodateur|(start|completion) time|heure de (debut|fin)|submitted|completed|termine)$/,
  answer: /^(answer|reponse|response)( \d+)?$/,
  /** A key has such a column too, and a number of moves may have the same head. */
  moves: /^(moves?|coups?|solution|path|chemin|trace)$/,
  other:
    /^(length|link|lien|expansions|cost|state|status|etat|statut|started( on)?|commence( le)?|time taken|duration|duree|temps utilise|last modified time|section\b.*|groupe?|institution|department|departement|n (in)?correct|score|total points|quiz feedback|(points|feedback|grade|note|commentaires?|question|right answer|bonne reponse)( \d+)*|(points|feedback) .*|comments?|remarks?|remarques?|verdict|optimum|step|message|error|counts|[\d ]*)$/,
};

export type Role = keyof typeof ROLES | "field" | "question" | "unknown";

export function roleOf(head: string): Role {
  const simple = simplified(head);
  // Canvas puts the question's number before its text, whatever that says.
  if (/^\s*\d+:\s+\S/.test(head) && !ROLES.student.test(simple)) return "answer";
  if (Object.values(FIELDS).some((heads) => (heads as readonly string[]).includes(simple))) return "field";
  const known = Object.entries(ROLES).find(([, pattern]) => pattern.test(simple))?.[0] as Role | undefined;
  // A form has each question as a head.
  const isQuestion = /\?|\b(answer|reponse|moves|coups|solution|path|chemin|trace)\b/.test(
    `${head} ${simple}`,
  );
  return known ?? (isQuestion || simple.split(" ").length > 3 ? "question" : "unknown");
}

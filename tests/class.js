// A made-up class of 60, and its answers as each learning platform exports them.

import Papa from "papaparse";

const FIRST = ["Zoé", "Noé", "Ana", "Li", "Jean-Luc", "Œdipe"];
const LAST = ["Arbre", "Bois", "D’Été", "Côte", "Dune", "Étang", "Fleuve", "Glace", "Haie", "Île"];

export const STUDENTS = LAST.flatMap((last, i) =>
  FIRST.map((first, j) => {
    const number = String(1000 + 37 * ((7 * (6 * i + j)) % 60)).padStart(6, "0");
    return { first, last, number, email: `s${number}@example.org` };
  }),
);

export const ROSTER = Papa.unparse([
  ["First name", "Last name", "ID number", "Email address", "Groups"],
  ...STUDENTS.map(({ first, last, number, email }) => [first, last, number, email, "A"]),
]);

const WORDS = { U: "Up", D: "Down", L: "Left", R: "Right" };
const SPELLINGS = [
  (moves) => moves,
  (moves) => `<p>${moves.toLowerCase()}</p>`,
  (moves) => `[None, ${[...moves].map((move) => `'${WORDS[move]}'`).join(", ")}]`,
  (moves) => [...moves].map((move, i) => `Step ${i + 1}: ${WORDS[move]}`).join("\n"),
  (moves) => `${moves} (${moves.length} moves)`,
];
const BACK = { U: "D", D: "U", L: "R", R: "L" };

/** What the students hand in, in order, given each one's shortest solution. */
export function submissions(solutions) {
  const rows = STUDENTS.map((student, i) => ({
    student,
    attempt: 1,
    answer: SPELLINGS[i % 5](solutions[i]),
  }));
  const change = (i, answer) => Object.assign(rows[i], { answer });
  change(3, `${solutions[3][0]}${BACK[solutions[3][0]]}${solutions[3]}`);
  change(4, solutions[4].slice(0, -1));
  change(5, "-");
  change(6, "see my email");
  change(7, "UUUU");
  const stranger = { first: "No", last: "Body", number: "999999", email: "x@example.org" };
  return [
    ...rows.slice(2),
    { student: STUDENTS[7], attempt: 2, answer: solutions[7] },
    { student: stranger, attempt: 1, answer: "UU" },
  ];
}

/** Each student's verdict and points, out of 10. */
export const GRADES = [
  ...["absent 0", "absent 0", "optimal 10", "longer 5", "unfinished 0", "no-answer 0", "unread "],
  ...Array(53).fill("optimal 10"),
];

const time = (i) => `2026/03/01 ${1 + Math.floor(i / 60)}:${String(i % 60).padStart(2, "0")}:00 PM GMT+1`;
const QUESTION = "Which moves solve your board?";

export const EXPORTS = {
  Moodle: (rows) =>
    Papa.unparse([
      [
        "Last name",
        "First name",
        "ID number",
        "Email address",
        "State",
        "Started on",
        "Completed",
        "Time taken",
        "Grade/10.00",
        "Question 1",
        "Response 1",
        "Right answer 1",
      ],
      ...rows.map(({ student: s, answer }) => [
        s.last,
        s.first,
        Number(s.number),
        s.email,
        "Finished",
        "1 March 2026",
        "1 March 2026",
        "2 mins",
        "-",
        "Solve it",
        answer,
        "-",
      ]),
      ["Overall average", ...Array(11).fill("")],
    ]),
  // Canvas lists the latest attempt first.
  Canvas: (rows) =>
    Papa.unparse([
      [
        "name",
        "id",
        "sis_id",
        "section",
        "section_id",
        "section_sis_id",
        "submitted",
        "attempt",
        "502: Your moves",
        "1.0",
        "n correct",
        "n incorrect",
        "score",
      ],
      ...rows
        .toReversed()
        .map(({ student: s, attempt, answer }) => [
          `${s.first} ${s.last}`,
          50_000 + Number(s.number),
          s.number,
          "AI",
          4,
          "",
          "",
          attempt,
          answer,
          0,
          0,
          0,
          0,
        ]),
    ]),
  Google: (rows) =>
    Papa.unparse([
      ["Timestamp", "Username", QUESTION],
      ...rows.map(({ student: s, answer }, i) => [time(i), ` ${s.email.toUpperCase()}`, answer]),
    ]),
  Microsoft: (rows) =>
    Papa.unparse(
      [
        [
          "ID",
          "Heure de début",
          "Heure de fin",
          "Adresse de messagerie",
          "Nom",
          "Quels coups résolvent votre plateau ?",
        ],
        ...rows.map(({ student: s, answer }, i) => [
          i + 1,
          "",
          "",
          "anonymous",
          `${s.last}, ${s.first}`.toUpperCase(),
          answer,
        ]),
      ],
      { delimiter: ";" },
    ),
};

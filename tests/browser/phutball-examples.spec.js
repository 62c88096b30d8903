import { init, phutball } from "minorant";
import { expect, test } from "./phutball.js";

await init();

const search = (position, limits) => phutball.search(position, { limits });

/** Whether a move wins: it is a threat, and every defence leaves a win within the rest of the limits. */
function wins(position, move, limits) {
  const after = phutball.play(position, move);
  const won = (next) => {
    const [, rows, row] = next.match(/x(\d+) \w+ ball \D(\d+)/).map(Number);
    return row >= rows || (row > 1 && search(next, limits).verdict === "win");
  };
  if (/ball \D[01]\b/.test(after)) return false;
  return (
    won(after.replace("down", "up")) &&
    phutball.moves(after).every((reply) => won(phutball.play(after, reply)))
  );
}

/** What Search says of each example, the order of its win if it has one, and a check of whatever else its text claims. */
const CLAIMS = {
  "A winning jump": [/wins with \w+-\w+-\w+-\w+\. Proved\. It wins at once/, 0],
  "Touching a goal line": [/wins with B3-B1-D1-D3-D9/, 0],
  "No way through the corner": [/No win/],
  "A first threat": [
    /wins with C4\. Proved.*at most 2 moves/,
    1,
    (position) => expect(phutball.bound(position)).toBe(1),
  ],
  "A series of threats": [/Proved/, 1, (position) => expect(search(position, [1, 1]).verdict).toBe("no-win")],
  "Threatening a threat": [/Proved/, 2, (position) => expect(phutball.bound(position)).toBe(2)],
  "Limits that are too tight": [
    /No win.*\(1,1,1\)/,
    null,
    (position) => expect(search(position, [1, 2, 1]).verdict).toBe("win"),
  ],
  "The bound rules it out": [
    /No win.*\(∞,∞,∞\)/,
    null,
    (position) => {
      expect(phutball.bound(position)).toBe(5);
      expect(search(position, [Infinity, Infinity, Infinity]).nodes).toBe(0);
    },
  ],
  "A defence from behind": [
    /No win/,
    null,
    (position) => {
      const threatened = phutball.play(position, "E7");
      expect(search(threatened.replace("down", "up"), [1, 1]).verdict).toBe("win");
      expect(search(phutball.play(threatened, "C5"), [1, 1]).verdict).toBe("no-win");
    },
  ],
  "A jump as a threat": [
    /wins with E4-E7\. Proved/,
    2,
    (position) =>
      expect(phutball.moves(position).filter((move) => wins(position, move, [1, 1]))).toEqual(["E4-E7"]),
  ],
  "Off the path": [
    /No win.*path moves only/,
    null,
    (position) => expect(search(position, [1, 1, 1]).move).toBe("E8"),
  ],
  "The standard board": [
    /Proved/,
    2,
    (position) => {
      const { move, proof } = search(position, [1, 2, 1]);
      const placements = phutball
        .moves(phutball.play(position, move))
        .filter((reply) => !reply.includes("-"));
      expect(placements).toHaveLength(283);
      expect(proof.nodes[0].zone.length).toBeLessThan(283 / 2);
    },
  ],
  "Iterative widening": [/Proved/, 2],
  "The empty 11x11": [/wins with F7\. Proved/, 3],
};

test("every example shows what its text says", async ({ pitch }) => {
  test.slow();
  const titles = Object.keys(CLAIMS).map((title, i) => `${i + 1}. ${title}`);
  await expect(pitch.element.locator(".examples option")).toHaveText(["Choose an example…", ...titles]);
  for (const [i, [verdict, order = null, check]] of Object.values(CLAIMS).entries()) {
    await test.step(titles[i], async () => {
      await pitch.choose("Example", titles[i]);
      await pitch.search();
      expect((await pitch.status.innerText()).replace(/\s+/g, " ")).toMatch(verdict);
      if (order !== null) await pitch.winsAtOrder(order);
      check?.(await pitch.position());
    });
  }
});

import { GOAL_3, REVERSED_5 } from "./figure.js";
import { expect, test } from "./phutball.js";

/** Listens on the document, and returns a function that lists `[type, detail]` so far. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["move", "solved", "search-finished"]) {
      document.addEventListener(type, ({ detail, composed }) => composed && heard.push([type, detail]));
    }
  });
  return () => page.evaluate(() => heard);
}

const BOARD = "1 2 3/4 5 6/0 7 8";
const finish = (by) => [
  ["move", { move: 7, board: "1 2 3/4 5 6/7 0 8", by }],
  ["move", { move: 8, board: GOAL_3, by }],
  ["solved", { moves: 2, by }],
];

test("Taquin: a run fires a move for each tile; the review, Undo and Redo fire nothing", async ({
  page,
  figure,
}) => {
  const heard = await listen(page);
  await figure.set({ board: BOARD });
  await figure.click(8);
  await expect(figure.status).toContainText(/optim/i);
  await figure.press("Undo");
  await figure.press("Redo");
  expect(await heard()).toEqual(finish("reader"));
});

test("Taquin: Solve reports its search and its moves, and Stop is reported", async ({ page, figure }) => {
  const heard = await listen(page);
  await figure.set({ board: BOARD });
  await figure.press("Solve");
  const result = { status: "optimal", length: 2, lowerBound: 2, generated: expect.any(Number) };
  await expect.poll(heard).toEqual([["search-finished", result], ...finish("computer")]);
  await figure.set({ board: REVERSED_5 });
  await figure.press("Solve");
  await figure.press("Stop");
  expect((await heard()).slice(4)).toMatchObject([["search-finished", { status: "stopped", length: null }]]);
});

test("Phutball: a search, a move and the computer's winning reply are reported", async ({ page, pitch }) => {
  const heard = await listen(page);
  await pitch.search({ position: "5x5 up ball C3 men C4", limits: "1" });
  await pitch.set({ position: "5x5 down ball C3 men C4", opponent: "computer" });
  await pitch.play("A1");
  await expect.poll(heard).toEqual([
    ["search-finished", { verdict: "win", order: 0, move: "C3-C5", nodes: expect.any(Number) }],
    ["move", { move: "A1", position: "5x5 up ball C3 men A1 C4", by: "reader" }],
    ["move", { move: "C3-C5", position: "5x5 down ball C5 men A1", by: "computer" }],
    ["solved", { moves: 2, winner: "up", by: "computer" }],
  ]);
});

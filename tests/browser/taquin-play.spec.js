import { expect, FIGURES, GOAL_3, GOAL_4, test } from "./figure.js";

const addresses = { http: FIGURES, file: new URL("figures.html", import.meta.url).href };

for (const [scheme, address] of Object.entries(addresses)) {
  test.describe(`over ${scheme}`, () => {
    test.use({ address });

    test("a click slides a tile or a whole run, and nothing else", async ({ figure }) => {
      await figure.set({ board: GOAL_3 });
      await figure.click(5);
      await figure.click(0);
      await figure.costs(0, 0);
      await figure.click(8);
      await figure.shows("1 2 3/4 5 6/7 0 8");
      await figure.click(2);
      await figure.shows("1 0 3/4 2 6/7 5 8");
      await figure.costs(3, 3);
    });

    test("Shuffle then Solve plays to the goal", async ({ figure }) => {
      await figure.set({ board: GOAL_4 });
      await figure.open("Options");
      await figure.choose("Shuffling", "40 random moves");
      await figure.press("Shuffle");
      expect(await figure.board()).not.toBe(GOAL_4);
      await figure.press("Solve");
      await expect(figure.status).toContainText("Optimal solution");
      await figure.choose("Speed", "16×");
      await figure.shows(GOAL_4);
    });
  });
}

test("undo and redo take a run as one, and Reset returns to the start", async ({ figure }) => {
  await figure.set({ board: GOAL_3 });
  await figure.click(7);
  await figure.click(4);
  await figure.press("Undo");
  await figure.shows("1 2 3/4 5 6/0 7 8");
  await figure.press("Undo");
  await figure.shows(GOAL_3);
  await expect(figure.button("Undo")).toBeDisabled();
  await figure.press("Redo");
  await figure.costs(2, 2);
  await figure.press("Reset");
  await figure.shows(GOAL_3);
});

test("arrows slide tiles only while focused, never wrap, and do not reach the page", async ({
  page,
  figure,
}) => {
  await figure.set({ board: "1 2 3/4 5 0/7 8 6" });
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener("keydown", ({ key }) => window.keys.push(key));
  });
  await page.keyboard.press("ArrowUp");
  await figure.element.getByRole("application").focus();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await figure.shows("1 0 3/4 2 5/7 8 6");
  await expect(figure.element.locator("[aria-live]")).toHaveText("Slid 2. g 2, h 3.");
  expect(await page.evaluate(() => window.keys)).toEqual(["ArrowUp"]);
  await page.keyboard.press("Control+z");
  await figure.shows("1 2 3/4 0 5/7 8 6");
});

test("finishing by hand is compared with the optimum", async ({ figure }) => {
  await figure.set({ board: "1 2 3/4 5 6/7 0 8" });
  for (const tile of [5, 5, 8]) await figure.click(tile);
  await expect(figure.status).toHaveText("Solved in 3 moves. That is 2 more than the optimal 1.");
  await figure.press("Reset");
  await figure.click(8);
  await expect(figure.status).toHaveText("Solved in 1 move. That is optimal.");
});

test("the options change the size, the goal and the heuristic", async ({ figure }) => {
  await figure.open("Options");
  await figure.choose("Columns", "3");
  await figure.choose("Rows", "2");
  await figure.shows("1 2 3/4 5 0");
  await figure.choose("Goal", "Blank first");
  await figure.shows("0 1 2/3 4 5");
  await figure.set({ board: "3 1 2/4 5 6/7 8 0", goal: "blank-last" });
  await figure.costs(0, 4);
  await figure.choose("Heuristic", "Linear conflict");
  await figure.costs(0, 6);
});

test("distances are drawn on request", async ({ figure }) => {
  await figure.open("Options");
  const plain = await figure.pixels();
  await figure.element.getByRole("checkbox").check();
  await expect(figure.element).toHaveAttribute("distances");
  expect(await figure.pixels()).not.toBe(plain);
});

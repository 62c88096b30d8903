import { expect, GOAL_3, test } from "./figure.js";

test.beforeEach(async ({ figure }) => {
  await figure.set({ board: GOAL_3 });
  await figure.open("Edit the board");
});

async function load(figure, text, button = "Load board") {
  await figure.element.getByRole("textbox").fill(text);
  await figure.press(button);
}

test("a pasted board is loaded, at its own size", async ({ figure }) => {
  await load(figure, "[[1, 2, 3], [4, None, 5]]");
  await figure.shows("1 2 3/4 0 5");
});

test("a bad board is explained, and neither the game nor the text is lost", async ({ figure }) => {
  for (const [text, cause] of [
    ["1 2 3/4 5 5/7 8 0", /5/],
    ["1 2 3/4 5/7 8 0", /row 2/i],
    ["<b>1</b> 2/3 0", /<b>/],
  ]) {
    await load(figure, text);
    await expect(figure.alert).toHaveText(cause);
    await expect(figure.element.getByRole("textbox")).toHaveValue(text);
    await figure.shows(GOAL_3);
  }
});

test("an unsolvable board is offered with the goal that it does reach", async ({ figure }) => {
  await load(figure, "2 8 3/1 6 4/7 0 5");
  await figure.shows(GOAL_3);
  await figure.press("Load it with the snail goal");
  await figure.shows("2 8 3/1 6 4/7 0 5");
  await expect(figure.alert).toHaveCount(0);
  await figure.press("Solve");
  await figure.shows("1 2 3/8 0 4/7 6 5");
});

test("tiles are arranged by swapping", async ({ figure }) => {
  const draft = figure.element.locator(".draft canvas");
  for (const tile of [8, 0]) await figure.click(tile, draft);
  await figure.press("Load board");
  await figure.shows("1 2 3/4 5 6/7 0 8");
});

test("any board can be the goal", async ({ figure }) => {
  await load(figure, "2 1/3 0", "Use as goal");
  await expect(figure.element).toHaveAttribute("goal", "2 1/3 0");
  await figure.press("Shuffle");
  await figure.press("Solve");
  await figure.shows("2 1/3 0");
});

// Reload and Back on our own pages, and a guest that stores nothing.

import { expect, FIGURES, GOAL_3, HARDEST_3 } from "./figure.js";
import { Pitch } from "./phutball.js";
import { notes, taquin, test } from "./share.js";

const TAG = `<minorant-taquin board="${GOAL_3}"></minorant-taquin>`;
const stored = (page) =>
  page.evaluate(() => [sessionStorage.length, localStorage.length, document.cookie, history.state]);

test("reload and Back bring back each figure, with its history and its typed text", async ({ page }) => {
  await page.goto(FIGURES);
  const [figure, pitch] = [taquin(page), new Pitch(page.locator("minorant-phutball").first())];
  await figure.canvas.waitFor();
  const first = await figure.board();
  await figure.press("Shuffle");
  const shuffled = await figure.board();
  await figure.open("Edit the board");
  await figure.element.getByRole("textbox").fill("1 2 half typed");
  await pitch.click("E6");

  const away = async () => {
    await page.goto("/www/lessons/threat-search.html");
    await page.goBack();
  };
  for (const leave of [() => page.reload(), away]) {
    await leave();
    await figure.shows(shuffled);
    await expect(figure.element.getByRole("textbox")).toHaveValue("1 2 half typed");
    await pitch.shows("9x9 down ball E5 men E6");
  }
  await figure.press("Undo");
  await figure.shows(first);
});

test("a link is opened once, and Back returns to the figure before it", async ({ page }) => {
  await page.goto(FIGURES);
  const figure = taquin(page);
  await figure.press("Shuffle");
  const own = await figure.board();
  await page.evaluate(
    (board) => location.assign(`#minorant=1&element=taquin&board=${board}`),
    HARDEST_3.replaceAll(" ", "+"),
  );
  await figure.shows(HARDEST_3);
  await figure.click(1);
  await page.reload();
  await figure.shows("8 6 7/2 5 4/3 1 0");
  await page.goBack();
  await figure.shows(own);
});

test("a guest stores nothing unless its script tag asks", async ({ page, context }) => {
  for (const asked of [false, true]) {
    await page.goto(
      `${await notes(context, `<script src="minorant.js" ${asked ? "data-minorant-remember" : ""}></script>${TAG}`)}?${asked}`,
    );
    const figure = taquin(page);
    await figure.click(8);
    await figure.shows("1 2 3/4 5 6/7 0 8");
    await page.reload();
    await expect(figure.canvas).toBeVisible();
    await figure.shows(asked ? "1 2 3/4 5 6/7 0 8" : GOAL_3);
    if (!asked) expect(await stored(page)).toEqual([0, 0, "", null]);
  }
});

test("a bad link leaves a usable figure beside its error", async ({ page }) => {
  for (const rest of ["board=1+2+x", "board=1+2/0+3&played=0+0", "goal=nowhere", "played=99", "ply=4"]) {
    await page.goto(`/embed.html?minorant=1&element=taquin&${rest}`);
    const figure = taquin(page);
    await expect(figure.alert).toBeVisible();
    const board = await figure.board();
    await figure.press("Shuffle");
    await expect(figure.element).not.toHaveAttribute("board", board);
  }
});

test("Back and Forward change the mode, and keep the moves", async ({ page }) => {
  await page.goto("/www/games/taquin.html");
  const figure = taquin(page);
  const isIn = (mode) => expect(figure.element).toHaveAttribute("mode", mode);
  await figure.tab("Watch");
  await figure.press("Step forward");
  await figure.tab("Play");
  await figure.click(10);
  const board = await figure.board();
  await figure.press("Why this h?");
  await figure.tab("Compare");
  await page.reload();
  await isIn("compare");

  await page.goBack();
  await expect(figure.element.locator("[data-panel=reason]")).toBeVisible();
  for (const [go, mode] of [
    ["goBack", "play"],
    ["goBack", "watch"],
    ["goBack", "play"],
    ["goForward", "watch"],
    ["goForward", "play"],
  ]) {
    await page[go]();
    await isIn(mode);
    await figure.shows(board);
  }
  await figure.press("Undo");
  await expect(figure.element).toHaveJSProperty("ply", 0);
});

test("a link adds one entry, whatever mode it opens", async ({ page }) => {
  await page.goto("/www/games/taquin.html");
  const figure = taquin(page);
  await figure.tab("Compare");
  const own = await figure.board();
  await page.evaluate(() => location.assign("#minorant=1&element=taquin&board=1+2/0+3&mode=watch"));
  await expect(figure.element).toHaveAttribute("mode", "watch");
  await page.goBack();
  await figure.shows(own);
  await expect(figure.element).toHaveAttribute("mode", "compare");
  await page.goForward();
  await figure.shows("1 2/0 3");
  await expect(figure.element).toHaveAttribute("mode", "watch");
});

test("a guest's workbench leaves the history alone", async ({ page, context }) => {
  await page.goto(
    await notes(
      context,
      '<script src="minorant.js"></script><minorant-taquin layout="desk"></minorant-taquin>',
    ),
  );
  const entries = await page.evaluate(() => history.length);
  await taquin(page).tab("Compare");
  await expect(taquin(page).element).toHaveAttribute("mode", "compare");
  expect(await page.evaluate(() => [history.length, history.state])).toEqual([entries, null]);
});

// The home page, the games' pages and the lecturers' page. The lessons have tests of their own.

import { existsSync } from "node:fs";
import { init, taquin } from "minorant";
import { violations } from "./axe.js";
import { expect, Figure, test } from "./figure.js";

const PAGES = ["index", "www/lecturers", "www/games/taquin", "www/games/phutball", "www/games/go"];

for (const path of PAGES.flatMap((name) => [`${name}.html`, `${name}.fr.html`])) {
  test(`${path} works from file://, on a phone, and its links lead somewhere`, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewportSize({ width: 375, height: 700 });
    await page.goto(new URL(`../../${path}`, import.meta.url).href);
    for (const figure of await page.locator("figure > :first-child").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator("canvas").first()).toBeVisible();
    }
    await expect(page.locator(".problem")).toHaveText([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    const links = await page.evaluate(() => [...document.links].map(({ href }) => href));
    expect(links.filter((href) => !existsSync(new URL(href)))).toEqual([]);
    expect([...errors, ...(await violations(page))]).toEqual([]);
  });
}

test.describe("the home page", () => {
  test.use({ address: "/" });

  test("opens on a board that needs search, with Solve and a tree in sight", async ({ page, figure }) => {
    await init();
    const board = await figure.board();
    expect(taquin.solve(board).length).toBeGreaterThan(taquin.manhattan(board));
    for (const part of [figure.canvas, figure.button("Solve"), figure.element.locator(".overview canvas")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(page.locator("summary")).toHaveText(["Rules"]);
    await page.setViewportSize({ width: 375, height: 667 });
    await expect(figure.button("Solve")).toBeInViewport({ ratio: 1 });
  });

  test("Solve writes its solution, ready to copy", async ({ page, context, figure }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const start = await figure.board();
    await figure.press("Solve");
    await figure.press("Copy");
    const tiles = (await page.evaluate(() => navigator.clipboard.readText())).split(" ");
    await expect(figure.element.locator(".solution")).toContainText(tiles.join(" "));
    await init();
    const slide = (board, tile) => taquin.play(board, board.split(/[ /]/).indexOf(tile));
    expect([tiles.length, tiles.reduce(slide, start)]).toEqual([10, "1 2 3/4 5 6/7 8 0"]);
  });

  test("opens a released link with every panel that it had", async ({ page, figure }) => {
    await page.goto("/#minorant=1&element=taquin&board=8+6+7/2+5+4/3+0+1&open=search&step=3");
    await figure.shows("8 6 7/2 5 4/3 0 1");
    await expect(figure.element.locator("[data-panel=search] .sentence")).toBeVisible();
    await expect(figure.element.locator("details[data-panel=compare]")).toBeVisible();
  });
});

for (const game of ["taquin", "phutball", "go"]) {
  test(`the board of ${game}'s page stays in view beside its last panel`, async ({ page }) => {
    await page.goto(`/www/games/${game}.html`);
    const figure = new Figure(page.locator(`minorant-${game}`));
    await figure.set({ open: "options editor search exercise compare share" });
    await figure.button("Copy link").scrollIntoViewIfNeeded();
    await expect(figure.element.locator(".board canvas").first()).toBeInViewport({ ratio: 0.8 });
  });
}

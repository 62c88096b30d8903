// The home page, the games' pages and the lecturers' page. The lessons have tests of their own.

import { existsSync } from "node:fs";
import { init, taquin } from "minorant";
import { violations } from "./axe.js";
import { expect, Figure, test } from "./figure.js";

const GAMES = ["taquin", "graph", "grid", "phutball", "go"];
const PAGES = ["index", "www/lecturers", ...GAMES.map((game) => `www/games/${game}`)];

for (const path of PAGES.flatMap((name) => [`${name}.html`, `${name}.fr.html`])) {
  test(`${path} works from file://, on a phone, and its links lead somewhere`, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(new URL(`../../${path}`, import.meta.url).href);
    for (const figure of await page.locator("figure > :first-child, [layout]").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator("canvas, svg.map").first()).toBeVisible();
    }
    await expect(page.locator(".problem")).toHaveText([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expect(page.locator(".bar [aria-current=page]")).toHaveJSProperty("href", page.url());
    for (const link of await page.locator(".bar a").all()) await expect(link).toBeInViewport({ ratio: 1 });
    const links = await page.evaluate(() => [...document.links].map(({ href }) => href));
    expect(links.filter((href) => !existsSync(new URL(href)))).toEqual([]);
    expect([...errors, ...(await violations(page))]).toEqual([]);
  });
}

test.describe("the home page", () => {
  test.use({ address: "/" });

  /** Notes the size on screen of every tile's number that the tree draws, by frame. */
  const watchDigits = (page) =>
    page.evaluate(() => {
      const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
      const isTree = ({ canvas }) => canvas.matches(".tree canvas");
      Object.assign(CanvasRenderingContext2D.prototype, {
        clearRect(...box) {
          if (isTree(this)) window.digits = [];
          clearRect.apply(this, box);
        },
        fillText(text, ...place) {
          if (isTree(this) && this.textAlign === "center")
            window.digits.push(Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().a);
          fillText.call(this, text, ...place);
        },
      });
    });

  test("shows a board, g, h, f and a tree in its first screen, in both languages", async ({
    page,
    figure,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const address of ["/index.html", "/index.fr.html"]) {
      await page.goto(address);
      await expect(figure.element.locator(".overview")).toContainText("10");
      for (const part of [".board canvas", ".primary", ".costs", ".tree canvas", ".status"])
        await expect(figure.element.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });

  test("draws nodes that can be read, however large the tree", async ({ page, figure }) => {
    await watchDigits(page);
    for (const board of ["1 2 3/5 0 6/4 7 8", "3 2 1/4 0 5/8 7 6"]) {
      await init();
      const { generated } = taquin.solve(board, { algorithm: "a-star", heuristic: "manhattan" });
      await figure.set({ board });
      await expect(figure.element.locator(".overview")).toContainText(generated.toLocaleString("en"));
      const readable = () => page.evaluate(() => window.digits.filter((size) => size >= 8.5).length / 8);
      await expect.poll(readable).toBeGreaterThanOrEqual(10);
    }
  });

  for (const [game, sentences] of [
    ["graph", [/is the goal/, /The start/]],
    ["grid", [/is the goal/, /is expanded/]],
    ["phutball", [/is a threat/, /tries/, /Up wins/, /is a threat/]],
    ["go", [/is a threat/, /tries/, /Black captures/, /is a threat/]],
  ]) {
    test(`${game} plays by itself, again and again, until it is touched`, async ({ page }) => {
      await page.clock.install();
      await page.goto("/");
      const element = page.locator(`minorant-${game}`);
      const [sentence, slider] = [element.locator(".caption"), element.getByRole("slider")];
      const playsTo = (text) =>
        expect(async () => {
          await page.clock.runFor(400);
          expect(await sentence.textContent()).toMatch(text);
        }).toPass({ intervals: [0] });
      await element.scrollIntoViewIfNeeded();
      for (const text of sentences) await playsTo(text);
      expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
      await expect(element.locator("[aria-live]")).toHaveAttribute("aria-live", "off");

      await sentence.locator("p").first().click();
      await expect(element.locator(".playback .primary")).toHaveText("Play");
      await expect(element.locator("[aria-live]")).toHaveAttribute("aria-live", "polite");
      const move = await slider.inputValue();
      await page.clock.runFor(10_000);
      await expect(slider).toHaveValue(move);
      await expect(element.locator(".playback .primary")).toHaveText("Play");
    });
  }

  test("Pause stops an example for good, and reduced motion never starts one", async ({ page }) => {
    await page.clock.install();
    const element = page.locator("minorant-go");
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await page.emulateMedia({ reducedMotion });
      await page.goto(`/?${reducedMotion}`);
      await element.scrollIntoViewIfNeeded();
      await expect(element).toContainText("is a threat");
      if (reducedMotion !== "reduce") await element.getByRole("button", { name: "Pause" }).click();
      const move = await element.getByRole("slider").inputValue();
      await page.clock.runFor(10_000);
      await expect(element.getByRole("slider")).toHaveValue(move);
      await expect(element.locator(".playback .primary")).toHaveText("Play");
    }
  });

  test("opens a released link with every panel that it had", async ({ page, figure }) => {
    await page.goto("/#minorant=1&element=taquin&board=8+6+7/2+5+4/3+0+1&open=search&step=3");
    await figure.shows("8 6 7/2 5 4/3 0 1");
    await expect(figure.element.locator("[data-panel=search] .sentence")).toBeVisible();
    await expect(figure.element.locator("details[data-panel=compare]")).toBeVisible();
  });
});

for (const root of ["", new URL("../..", import.meta.url).href.slice(0, -1)]) {
  const from = root ? "from file://" : "from a server";

  test(`the other language keeps the board, the mode and the step, ${from}`, async ({ page }) => {
    await page.goto(`${root}/www/games/taquin.html`);
    const figure = new Figure(page.locator("minorant-taquin"));
    await figure.click(10);
    const board = await figure.board();
    await figure.tab("Watch");
    await figure.element.getByRole("slider").fill("7");
    await page.getByRole("link", { name: "Français" }).click();
    for (const next of [() => page.reload(), () => page.goBack()]) {
      await expect(figure.element.getByRole("tab", { name: "Observer" })).toHaveAttribute(
        "aria-selected",
        "true",
      );
      await expect(figure.element.getByRole("slider")).toHaveValue("7");
      await figure.shows(board);
      expect(page.url()).toMatch(/taquin\.fr\.html$/);
      await next();
    }
    await expect(figure.element.getByRole("tab", { name: "Watch" })).toHaveAttribute("aria-selected", "true");
  });

  test(`the other language keeps the place in a lesson, ${from}`, async ({ page }) => {
    await page.goto(`${root}/www/lessons/admissible-heuristics.html`);
    const [first, last] = ["#a-star", "#longer"].map((id) => page.locator(`${id} minorant-taquin`));
    for (const figure of [first, last]) {
      await figure.scrollIntoViewIfNeeded();
      await figure.getByRole("button", { name: "Step forward" }).click();
    }
    await last.evaluate((element) => element.scrollIntoView());
    const top = async () => (await last.boundingBox()).y;
    const before = await top();
    await page.getByRole("link", { name: "Français" }).click();
    await expect(last.getByRole("button", { name: "Résoudre" })).toBeInViewport();
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(30);
    await expect(first).toHaveJSProperty("step", 7);
    await expect(last).toHaveJSProperty("ply", 1);
  });
}

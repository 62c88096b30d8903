// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.

import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/firefox.ts";
import { GOAL_3 } from "./figure.js";
import { expect, isPainted, PHUTBALL, SCRIPT, TAQUIN, test } from "./host.js";

test("Firefox solves and searches, with workers and without", async ({ publish }) => {
  const executablePath = findFirefox();
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed. Set FIREFOX to its path.");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    for (const workers of ["blob:", "'none'"]) {
      const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src ${workers}`;
      await page.goto(publish(SCRIPT + TAQUIN + PHUTBALL, policy));
      for (const [tag, result] of [
        ["minorant-taquin", "Optimal solution: 2 moves."],
        ["minorant-phutball", "Up wins"],
      ]) {
        await page.locator(`${tag} >>> button.primary`).click();
        await expect
          .poll(() => page.$eval(`${tag} >>> .status`, (status) => status.textContent))
          .toContain(result);
        expect(await page.$eval(`${tag} >>> canvas`, isPainted)).toBe(true);
      }
      await expect.poll(() => page.$eval("minorant-taquin", (element) => element.board)).toBe(GOAL_3);
      if (workers === "blob:") expect(errors).toEqual([]);
    }

    for (const [code, result] of [
      ["const h = () => 0", "Admissible"],
      ["\nconst h = () => 1 +* 2", "Line 2"],
      ["\n\nconst h = (t) => t.x.y", "Line 3"],
      ["function h() { while (true) {} }", "endless loop"],
    ]) {
      await page.goto(
        publish(`${SCRIPT}<minorant-taquin size="3x3" panels="lab" code="${code}"></minorant-taquin>`),
      );
      await page.locator("minorant-taquin >>> button.primary").click();
      await expect
        .poll(() => page.$eval("minorant-taquin >>> .lab", (lab) => lab.textContent))
        .toContain(result);
    }
  } finally {
    await browser.close();
  }
});

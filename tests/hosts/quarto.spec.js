import { cpSync } from "node:fs";
import { pdfText } from "../browser/pdf.js";
import { expect, phutballIn, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, fromConda, runIn, stage } from "./tools.js";

const SITE = "build/examples/quarto";

test.beforeAll(() => {
  test.setTimeout(BUILD_TIMEOUT);
  stage("quarto", "node_modules/minorant/pkg");
  for (const path of ["package.json", "pkg"])
    cpSync(path, `${SITE}/node_modules/minorant/${path}`, { recursive: true });
  runIn(SITE, "quarto", ["render", "notes.qmd"], fromConda("quarto"));
});

test("one shortcode gives the live figure in HTML", async ({ page }) => {
  await page.goto(`${SITE}/notes.html`);
  await solveTaquin(taquinIn(page));
  await phutballIn(page).element.scrollIntoViewIfNeeded();
  await expect(phutballIn(page).status).toContainText("Up wins with");
});

test("in slides it fits, and a remote steps through it and then goes on", async ({ page }) => {
  await page.goto(`${SITE}/slides.html#/a-at-work`);
  const search = page.locator("section.present minorant-taquin");
  await expect(search.locator(".code")).toBeInViewport({ ratio: 1 });
  await expect(search.locator(".playback")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("PageDown");
  await expect(search).toHaveAttribute("step", "10");
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/phutball/, { timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(phutballIn(page).status).toBeInViewport({ ratio: 1 });
});

test("the PDF has each picture, with its result", () => {
  const text = pdfText(`${SITE}/notes.pdf`);
  for (const expected of [/8 6 7/, /#1 .*f ?2/, /threat:/, /Up wins with/]) expect(text).toMatch(expected);
});

import { expect, phutballIn, proveWin, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, python, stage } from "./tools.js";

test.beforeAll(() => {
  test.setTimeout(BUILD_TIMEOUT);
  const source = stage("sphinx", "_static");
  python(["sphinx", "--quiet", "--fail-on-warning", source, `${source}/site`]);
});

test.beforeEach(({ page }) => page.goto("build/examples/sphinx/site/"));

test("a student solves the board, then proves a win on the next page", async ({ page }) => {
  await solveTaquin(taquinIn(page));
  await page.locator(".next-page").click();
  await expect(page).toHaveURL(/threats/);
  await proveWin(phutballIn(page));
});

test("the board follows the theme's dark toggle", async ({ page }) => {
  await taquinIn(page).looks("light");
  await page.locator(".theme-toggle:visible").click();
  await taquinIn(page).looks("dark");
});

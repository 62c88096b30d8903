import { expect, phutballIn, proveWin, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, fromConda, runIn, stage } from "./tools.js";

test("in an mdBook, arrows slide tiles, the theme is followed, and both figures work", async ({ page }) => {
  test.setTimeout(BUILD_TIMEOUT);
  const source = stage("mdbook", ".");
  runIn(source, "mdbook", ["build"], fromConda("mdbook"));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${source}/book/taquin.html`);
  const figure = taquinIn(page);
  await figure.looks("dark");
  await solveTaquin(figure);
  await figure.element.getByRole("application").press("ArrowRight");
  await figure.shows("1 2 3/4 5 6/7 0 8");
  await expect(page).toHaveURL(/taquin/);
  await page.goto(`${source}/book/threats.html`);
  await proveWin(phutballIn(page));
});

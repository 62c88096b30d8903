import { REVERSED_5 } from "../browser/figure.js";
import { expect, phutballIn, proveWin, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, python, stage } from "./tools.js";

const SITE = "build/examples/mkdocs/site/";

test.beforeAll(({ baseURL }) => {
  test.setTimeout(BUILD_TIMEOUT);
  const config = `${stage("mkdocs", "docs")}/mkdocs.yml`;
  python(["mkdocs", "build", "--quiet", "--config-file", config], {
    SITE_URL: baseURL + SITE,
    NO_MKDOCS_2_WARNING: "1",
  });
});

// Links are swapped in place only once the sitemap has arrived.
test.beforeEach(({ page }) => page.goto(SITE, { waitUntil: "networkidle" }));

const follow = (page, name) => page.locator(".md-nav--primary").getByRole("link", { name }).click();

test("figures work on pages that are swapped in, even in the middle of a search", async ({ page }) => {
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const firstLoad = await loadedAt();
  const figure = taquinIn(page);
  await figure.set({ board: REVERSED_5 });
  await figure.press("Solve");
  await expect(figure.button("Stop")).toBeEnabled();

  await follow(page, "Threats");
  await proveWin(phutballIn(page));
  await page.goBack();
  await solveTaquin(figure);
  expect(await loadedAt()).toBe(firstLoad);
});

test("the theme's shortcuts leave a focused board alone", async ({ page }) => {
  const figure = taquinIn(page);
  await figure.click(1);
  await page.keyboard.press("s");
  await page.keyboard.press("ArrowRight");
  await figure.shows("8 6 7/2 5 4/3 0 1");
  const search = page.getByRole("textbox", { name: "Search" });
  await expect(search).not.toBeFocused();

  await page.getByRole("heading", { name: "The 8-puzzle" }).click();
  await page.keyboard.press("s");
  await expect(search).toBeFocused();
});

test("the board follows the theme's dark toggle", async ({ page }) => {
  await taquinIn(page).looks("light");
  await page.getByTitle("Switch to dark mode").click();
  await taquinIn(page).looks("dark");
  await page.getByTitle("Switch to light mode").click();
  await taquinIn(page).looks("light");
});

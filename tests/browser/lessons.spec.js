import { expect, test } from "@playwright/test";

const ELEMENTS = "minorant-taquin, minorant-graph, minorant-grid, minorant-phutball, minorant-go";
const fileOf = (path) => new URL(`../../${path}`, import.meta.url).href;

const courses = {
  en: {
    home: "index.html",
    lessons: ["Shortest paths", "Admissible heuristics", "Threat search"],
    other: "Français",
  },
  fr: {
    home: "index.fr.html",
    lessons: ["Plus courts chemins", "Heuristiques admissibles", "Recherche avec menaces"],
    other: "English",
  },
};

for (const [language, { home, lessons, other }] of Object.entries(courses)) {
  for (const title of lessons) {
    test(`${title}: every figure works from file://, on a phone`, async ({ page }) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("requestfailed", (request) => errors.push(request.url()));
      await page.setViewportSize({ width: 375, height: 700 });
      await page.goto(fileOf(home));
      await page.getByRole("link", { name: title }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);

      const figures = await page.locator(ELEMENTS).all();
      expect(figures.length).toBeGreaterThan(5);
      for (const figure of figures) {
        await figure.scrollIntoViewIfNeeded();
        await expect(
          figure.locator("canvas:visible, svg.map:visible, button:visible, select:visible").first(),
        ).toBeVisible();
        await expect(figure.locator(".frame")).toHaveAttribute("lang", language);
      }
      await expect(page.locator(".problem")).toHaveText([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      expect(errors).toEqual([]);

      await page.getByRole("link", { name: other }).click();
      const twin = Object.values(courses).find((course) => course.home !== home);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(twin.lessons[lessons.indexOf(title)]);
    });
  }
}

test("the census counts the boards that the lesson says", async ({ page }) => {
  await page.goto("/www/lessons/admissible-heuristics.html");
  const figure = page.locator("#weight minorant-taquin");
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toContainText(/Not admissible/);
  await expect(figure).toContainText(await page.locator('[data-claim="weight boards"]').textContent());
});

test("the longer solution is shown without the counts of the search that found a shorter one", async ({
  page,
}) => {
  await page.goto("/www/lessons/admissible-heuristics.html");
  const figure = page.locator("#longer minorant-taquin");
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toContainText("A solution in 24 moves");
  await expect(figure).toContainText("at least 22 moves");
  await expect(figure).not.toContainText("Nodes generated");

  await figure.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(figure).toContainText("Optimal solution: 22 moves");
  await expect(figure).toContainText("Nodes generated");
});

test("the two trees have one scale, so the larger covers more", async ({ page }) => {
  await page.goto("/www/lessons/admissible-heuristics.html");
  const trees = page.locator("#dominance minorant-taquin");
  for (const tree of await trees.all()) await tree.scrollIntoViewIfNeeded();
  await expect(trees).toContainText([/Misplaced tiles\) generates 99/, /Manhattan distance\) generates 47/]);
  const inkOf = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, i) => i % 4 === 3 && value > 0).length;
  };
  const ratio = async () =>
    (await trees.first().locator("canvas").evaluate(inkOf)) /
    (await trees.last().locator("canvas").evaluate(inkOf));
  await expect.poll(ratio).toBeCloseTo(99 / 47, 0);
});

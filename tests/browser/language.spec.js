import { expect, Figure, test } from "./figure.js";

const setLanguage = (locator, tag) =>
  locator.evaluate((element, lang) => element.setAttribute("lang", lang), tag);

test("the home page links to its French twin, and back", async ({ page, figure }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Français" }).click();
  await figure.press("Résoudre");
  await expect(figure.status).toContainText(/Solution optimale\s: \d+\scoups/);
  await expect(page.locator("minorant-phutball .frame")).toHaveAttribute("lang", "fr");
  await page.getByRole("link", { name: "English" }).click();
  await expect(figure.button("Solve")).toBeVisible();
});

test("the interface and an error on show follow the nearest lang as it changes", async ({ page, figure }) => {
  await figure.set({ board: "1 2 3/4 5 5/7 8 0" });
  await expect(figure.alert).toContainText("tile 5 appears more than once");

  await setLanguage(page.locator("html"), "fr-CA");
  await expect(figure.button("Mélanger")).toBeVisible();
  await expect(figure.alert).toHaveText(
    "Doublon : la tuile 5 figure plusieurs fois, et il manque la tuile 6.",
  );

  await setLanguage(figure.element, "de");
  await expect(figure.button("Shuffle")).toBeVisible();
  await expect(figure.alert).toContainText("tile 5 appears more than once");
});

test.describe("in French", () => {
  test.beforeEach(({ page, figure: _ }) => setLanguage(page.locator("html"), "fr"));

  const refusals = [
    [
      "taquin",
      { board: "2 1 3/4 5 6/7 8 0" },
      /insoluble, par parité.*impair d’échanges.*le but «\sescargot\s»/,
    ],
    ["taquin", { board: "1 2 3/4 5/6 7 0" }, "La ligne 2 a 2 cases, mais la ligne 1 en a 3."],
    ["taquin", { goal: "1 2/3 3" }, "Le but est illisible. Doublon : la tuile 3"],
    ["taquin", { heuristic: "euclid" }, /heuristic doit être parmi .*Valeur reçue\s: «\seuclid\s»/],
    ["taquin", { panels: "forest" }, "« forest » n’est pas une valeur de panels."],
    ["phutball", { position: "9x9 up ball E5 men Z1" }, "Z1 est hors du plateau 9x9."],
    ["phutball", { played: "E6 E7", ply: 3 }, "Il n’y a pas de coup 3"],
    ["phutball", { limits: "1,x" }, "« x » n’est pas une limite pour l’ordre 1."],
  ];

  for (const [game, properties, message] of refusals) {
    test(`${game} says why it refuses ${JSON.stringify(properties)}`, async ({ page }) => {
      const figure = new Figure(page.locator(`minorant-${game}`));
      await figure.set(properties);
      await expect(figure.alert.first()).toContainText(message);
    });
  }
});

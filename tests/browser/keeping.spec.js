// The reader's work goes with them from page to page, and a figure can be put back as its author set it.

import { Figure, HARDEST_3 } from "./figure.js";
import { Lab, MANHATTAN } from "./lab.js";
import { Pitch } from "./phutball.js";
import { expect, taquin, test } from "./share.js";

test("the other language keeps the game, the conventions and a typed trace", async ({ page }) => {
  await page.goto("/www/games/taquin.html");
  const figure = taquin(page);
  await figure.click(10);
  const kept = {
    board: await figure.board(),
    played: await figure.element.getAttribute("played"),
    ties: "oldest",
    moveOrder: "UDLR",
    trace: "half\ntyped",
  };
  await figure.set({ ties: kept.ties, moveOrder: kept.moveOrder, open: "trace" });
  await figure.element.getByRole("textbox").fill(kept.trace);
  await page.getByRole("link", { name: "Français" }).click();
  await expect(figure.element.getByRole("tab", { name: "Jouer" })).toBeVisible();
  for (const [name, value] of Object.entries(kept))
    await expect(figure.element).toHaveJSProperty(name, value);
});

test("the other language keeps a draft, the steps to undo, and a lecturer's class list", async ({ page }) => {
  await page.goto("/www/games/taquin.html");
  const figure = taquin(page);
  const first = await figure.board();
  await figure.press("Shuffle");
  await figure.press("Edit");
  await figure.element.getByRole("textbox").fill("1 2 3/4 5");
  await page.getByRole("link", { name: "Français" }).click();
  await expect(figure.element.getByRole("textbox")).toHaveValue("1 2 3/4 5");
  await figure.press("Modifier");
  await figure.press("Annuler");
  await figure.shows(first);

  await page.goto("/www/lecturers.html");
  const list = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("name\nAnn\nBo") };
  await page.locator("#setting input[type=file]").setInputFiles(list);
  await expect(page.locator("#setting [role=status]")).toHaveText(/Each of the 2 students/);
  const problems = await page.locator("#setting td").allInnerTexts();
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator("#setting [role=status]")).toHaveText(/Chacun des 2 étudiants/);
  await expect(page.locator("#setting td").nth(1)).toHaveText(problems[1]);
});

for (const root of ["", new URL("../..", import.meta.url).href.slice(0, -1)]) {
  const from = root ? "from file://" : "from a server";

  test(`a pasted board is still there after going home and back by the links, ${from}`, async ({ page }) => {
    await page.goto(`${root}/www/games/taquin.html`);
    const figure = taquin(page);
    await figure.press("Edit");
    await figure.element.getByRole("textbox").fill(HARDEST_3);
    await figure.press("Load board");
    for (const name of ["Minorant", "Taquin"]) await page.locator(".bar").getByRole("link", { name }).click();
    await expect(figure.element).toHaveAttribute("layout", "desk");
    await figure.shows(HARDEST_3);
  });

  test(`the lesson's link to the Taquin's page takes the student's code along, ${from}`, async ({ page }) => {
    await page.goto(`${root}/www/lessons/admissible-heuristics.html`);
    const lab = new Lab(page.locator("#lab minorant-taquin"));
    await lab.element.scrollIntoViewIfNeeded();
    await expect(lab.editor).toHaveAttribute("contenteditable");
    await lab.type("function h() { return 0; }");
    await page.getByRole("link", { name: "the Taquin’s own page" }).click();
    await expect(new Lab(page.locator("[layout=desk]")).editor).toHaveText("function h() { return 0; }");
  });
}

test("every figure of the threat lesson that a click changes can be restored, even after a reload", async ({
  page,
}) => {
  test.slow();
  await page.goto("/www/lessons/threat-search.html");
  const elements = await page.locator("minorant-phutball[panels~=board], minorant-go[panels~=board]").all();
  const positionsOf = () => Promise.all(elements.map((element) => element.getAttribute("position")));
  await expect(new Pitch(elements[0]).canvas).toBeVisible();
  const before = await positionsOf();
  for (const element of elements) {
    const { canvas } = new Pitch(element);
    await canvas.scrollIntoViewIfNeeded();
    const { width, height } = await canvas.boundingBox();
    await canvas.click({ position: { x: 0.92 * width, y: 0.7 * height } });
  }
  const changed = (await positionsOf()).map((position, i) => position !== before[i]);
  expect(changed.filter(Boolean).length).toBeGreaterThanOrEqual(8);
  await page.reload();
  for (const element of elements.filter((_, i) => changed[i])) {
    const figure = new Figure(element);
    await figure.press("Restore the figure");
    await expect(figure.button("Restore the figure")).toHaveCount(0);
  }
  expect(await positionsOf()).toEqual(before);
});

test("a figure is restored to its link, and keeps the reader's code among its versions", async ({ page }) => {
  await page.goto("/embed.html#minorant=1&element=taquin&board=1+2/0+3&panels=board+lab");
  const lab = new Lab(page.locator("minorant-taquin"));
  await lab.click(3);
  await lab.type(MANHATTAN);
  await lab.press("Restore the figure");
  await lab.shows("1 2/0 3");
  await lab.choose("Start from", "Your code 1");
  await expect(lab.editor).toHaveValue(MANHATTAN);
});

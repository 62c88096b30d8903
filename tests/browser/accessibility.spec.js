import { violations } from "./axe.js";
import { Goban } from "./go.js";
import { bothWork, EASY, expect, PHUTBALL, phutballIn, SCRIPT, TAQUIN, taquinIn, test, WON } from "./host.js";

const HOSTS = { light: "color: #222; background: #fff", dark: "color: #ddd; background: #1b1b1b" };

for (const [scheme, colours] of Object.entries(HOSTS)) {
  const style = `<style>html { ${colours} }</style>`;

  test(`axe finds nothing in any panel, on a ${scheme} page`, async ({ page, visit }) => {
    await visit(style + SCRIPT + TAQUIN + PHUTBALL);
    await bothWork(page);
    const [figure, pitch] = [taquinIn(page), phutballIn(page)];
    await figure.set({ board: "4 1 3/7 2 5/8 0 6" });
    await figure.press("Solve");
    await expect(figure.status).toContainText("Optimal");
    await figure.press("Reset");
    await expect(async () => {
      const closed = page.locator("details:not([open]) > summary:visible");
      while ((await closed.count()) > 0) await closed.first().press("Enter");
      await expect(page.getByRole("button", { name: "Check my trace" })).toBeVisible({ timeout: 1 });
    }).toPass();
    await pitch.defences.last().click();
    for (const run of await page.locator("[data-panel=compare] .primary").all()) await run.click();
    await expect(page.locator("[data-panel=compare] table")).toHaveCount(2);
    await expect(figure.element).toContainText(/Admissible/);
    await expect(page.locator(".tree canvas")).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });

  test(`axe finds nothing in any panel of Go, on a ${scheme} page`, async ({ page, visit }) => {
    await visit(`${style}${SCRIPT}<minorant-go></minorant-go>`);
    const goban = new Goban(page.locator("minorant-go"));
    await goban.search();
    await goban.press("Try to defend");
    await goban.set({ open: "search exercise options compare editor share" });
    await expect(goban.element.locator(".task")).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });

  test(`axe finds nothing in exercises, errors and forced themes, on a narrow ${scheme} page`, async ({
    page,
    visit,
  }) => {
    await page.setViewportSize({ width: 375, height: 7000 });
    const exercises = ["estimate", "a-star", "ida-star", "solve"].map(
      (kind) => `<minorant-taquin panels="exercise" exercise="${kind}"></minorant-taquin>`,
    );
    await visit(`${style}${SCRIPT}${exercises.join("")}
      <minorant-taquin board="2 1/3 0"></minorant-taquin>
      <minorant-taquin board="${EASY}" theme="dark" panels="board controls search" algorithm="a-star" step="2"></minorant-taquin>
      <minorant-phutball position="${WON}" theme="light" panels="board proof"></minorant-phutball>`);
    await expect(phutballIn(page).status).toContainText("Up wins");
    await expect(page.locator(".tree canvas")).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}

test("a screen reader can read every board, and hears moves and results", async ({ page, visit }) => {
  await visit(SCRIPT + TAQUIN + PHUTBALL);
  const [figure, pitch] = [taquinIn(page), phutballIn(page)];
  await figure.set({ open: "editor" });
  await pitch.set({ open: "editor search" });
  for (const [{ element }, count, contents] of [
    [figure, 2, "Row 1: 1, 2, 3. Row 2: 4, 5, 6. Row 3: blank, 7, 8."],
    [pitch, 3, /D4.*D5/],
  ]) {
    const boards = element.getByRole("application");
    await expect(boards).toHaveCount(count);
    for (const board of await boards.all()) await expect(board).toHaveAccessibleDescription(contents);
  }
  await figure.element.getByRole("application").first().press("ArrowLeft");
  await expect(figure.element.locator("[aria-live]")).toHaveText("Slid 7. g 1, h 1.");
  await pitch.button("Search").press("Enter");
  await expect(pitch.spoken).toContainText("Up wins");
});

test("the Taquin editor swaps tiles by keyboard, and says what happens", async ({ page, visit }) => {
  await visit(`${SCRIPT}<minorant-taquin board="${EASY}" panels="editor"></minorant-taquin>`);
  const figure = taquinIn(page);
  for (const [key, spoken] of [
    ["ArrowUp", "1, row 1, column 1."],
    ["Enter", "1 picked."],
    ["Escape", "Nothing picked."],
    ["ArrowDown", "4, row 2, column 1."],
    ["Space", "4 picked."],
    ["ArrowDown", "Blank, row 3, column 1."],
    ["Enter", "Swapped 4 and blank."],
  ]) {
    await figure.element.getByRole("application").press(key);
    await expect(figure.element.locator("[aria-live]")).toHaveText(spoken);
  }
  await figure.button("Load board").press("Enter");
  await figure.shows("1 2 3/0 5 6/4 7 8");
});

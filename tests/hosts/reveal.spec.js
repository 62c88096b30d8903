import { GOAL_3, HARDEST_3 } from "../browser/figure.js";
import { expect, phutballIn, proveWin, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, npm, stage } from "./tools.js";

test.beforeAll(() => {
  test.setTimeout(BUILD_TIMEOUT);
  npm(stage("reveal", "."), ["ci"]);
});

/** Opens the deck, and returns whichever slide is showing. */
async function openDeck(page) {
  await page.goto("build/examples/reveal/");
  await expect(page.locator(".reveal.ready")).toBeVisible();
  return page.locator("section.present");
}

const slideNumber = (page) => page.evaluate(() => Reveal.getIndices().h);

/** Turns to the next slide with the keyboard, and waits until it stands still. */
async function advance(page) {
  await page.locator("section.present h3").click();
  await page.keyboard.press("ArrowRight");
  await page.locator("section.present h3").hover();
}

for (const [width, height, scale] of [
  [640, 480, 0.64],
  [1920, 1080, 1.48],
]) {
  test(`clicks land right when slides are scaled by ${scale}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const slide = await openDeck(page);
    expect(await page.evaluate(() => Reveal.getScale())).toBeCloseTo(scale);
    await solveTaquin(taquinIn(slide));
    await advance(page);
    await proveWin(phutballIn(slide));
  });
}

test("arrows move tiles while a board is focused, and slides otherwise", async ({ page }) => {
  const slide = await openDeck(page);
  const figure = taquinIn(slide);
  await figure.click(1);
  await page.keyboard.press("ArrowRight");
  await figure.shows(HARDEST_3);
  // The second of these moves no tile, and must not turn the slide either.
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await figure.shows("8 6 7/2 5 4/0 3 1");
  expect(await slideNumber(page)).toBe(0);

  await advance(page);
  expect(await slideNumber(page)).toBe(1);
  await phutballIn(slide).click("B2");
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await slideNumber(page)).toBe(1);
});

test("a link opens its own slide, though the deck keeps none in its address", async ({ page }) => {
  const slide = await openDeck(page);
  await advance(page);
  const pitch = phutballIn(slide);
  await pitch.set({ panels: "board share", position: "5x5 up ball C3" });
  await pitch.button("Copy link").dispatchEvent("click");
  const link = await pitch.element.locator(".share textarea").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(pitch.element).toHaveJSProperty("position", "5x5 up ball C3");
  expect(await slideNumber(page)).toBe(1);
});

test("each board takes the colours of its slide", async ({ page }) => {
  const slide = await openDeck(page);
  const figure = taquinIn(slide);
  await figure.looks("dark");
  await advance(page);
  await advance(page);
  await figure.looks("light");
  await figure.click(7);
  await figure.click(8);
  await figure.shows(GOAL_3);
});
